//! The cause at the top of the Chain page, its fix, and repairs.

use crate::support::level;
use crate::window::{Window, in_puyo};
use eframe::egui::{Key, Modifiers};
use rensa::advise::LevelVerdict;
use rensa::level::Level;
use rensa::rules::{Game, Move, MoveLimit};
use rensa::solve::{Options, solve};
use rensa::tr;

const EARLY_POP: &str = ".R.... GR.... RR.... GY.... GG.... BY.R.R YYYBRR BRGYBB BBRGYB RRGGYY";

fn limited(game: Game, rows: &str, moves: MoveLimit) -> Level {
    let mut level = level(game, rows);
    level.moves = moves;
    level
}

fn frame(window: &Window) -> usize {
    window.shown().timeline.index()
}

#[test]
fn the_scrubber_goes_to_where_it_goes_wrong() {
    let mut window = Window::new(level(Game::Tsu, EARLY_POP));
    window.sees("Four yellows pop too early");
    assert!(!window.shows("Four yellows pop a link too early"));
    assert_eq!(frame(&window), 6);
    assert_eq!(frame(window.click(tr!("chain-show-where")).rest().sees(tr!("heading-wrong"))), 0);
    window.click("Remove the yellow at 3, 4: 9 links").rest().sees(tr!("ui-links", count = 9));
    assert!(!window.press(Modifiers::COMMAND, Key::Z).editor().document().is_edited());
}

#[test]
fn the_limit_is_raised_by_one_click() {
    let mut window = Window::new(limited(Game::Mayan, "GG... RR.RG", MoveLimit::AtMost(2)));
    window.sees(tr!("chain-why-no-win")).sees("It takes 3 moves, but the limit is 2.");
    window.click(tr!("repair-allow", moves = 3)).rest().sees_solved_in(3);
    assert_eq!(window.level().moves, MoveLimit::AtMost(3));
}

#[test]
fn what_is_proven_of_every_line_comes_first() {
    let lone = limited(Game::Panel, "RR.R.G", MoveLimit::AtMost(2));
    assert!(!Window::new(lone).sees("One green can never match").shows("Only one green"));
    Window::new(level(Game::Mayan, "RGR GRG"))
        .sees("No moves ever bring three of a colour into line.");
    let tower = format!("{}{}B.....", "R..... ".repeat(4), "G..... Y..... ".repeat(4));
    Window::new(level(Game::Tsu, &tower)).sees("one is in the hidden row");
}

#[test]
fn a_board_that_clears_itself_is_a_success() {
    let mut window = Window::new(level(Game::Puyo, "RRRR.."));
    window.sees_verdict(LevelVerdict::Runs { links: 1 }).sees(tr!("heading-solved-clearing"));
    assert!(!window.shows(tr!("chain-why-stops")) && !window.shows(tr!("heading-chain-stops")));
}

#[test]
fn a_repair_can_replace_a_stored_solution_that_fails() {
    let mut level = limited(Game::Mayan, "RR.G.", MoveLimit::Exactly(1));
    level.solution = vec![Move::Right(1, 0)];
    let mut window = Window::new(level.clone());
    window.sees("The stored solution still fails.").click(tr!("design-apply-and-store")).rest();
    assert_ne!(window.level().solution, level.solution);
    assert_eq!(window.level().solution, solve(window.level(), &Options::default()).line);
    assert_eq!(window.press(Modifiers::COMMAND, Key::Z).level(), &level);
}

#[test]
fn a_failing_stored_solution_is_one_step_away() {
    let mut level = level(Game::Mayan, "RR.R.");
    level.solution = vec![Move::Left(2, 0)];
    let mut window = Window::new(level);
    window.click(tr!("chain-show-failing")).rest().sees("there is no piece at 2, 0");
}

#[test]
fn scores_show_their_bonuses_and_totals() {
    let mut window = Window::new(level(Game::Tsu, "RR..GG RR..GG"));
    window
        .unfold(tr!("links-title"))
        .sees(tr!("links-points", points = 240, garbage = 3))
        .sees("80 × bonus 3: colour +3")
        .sees(tr!("links-garbage-sent"));
}

#[test]
fn a_number_says_whether_it_is_a_link_or_a_move() {
    Window::new(level(Game::Puyo, "RRRR.."))
        .sees(in_puyo(rensa::msg!("heading-by-link")))
        .sees("cleared by link 1");
    let mut window = Window::new(level(Game::Vexed, "R.R#G.G"));
    assert!(!window.shows("by move 2"), "they come with the arrows");
    window.hover(tr!("timeline-name")).sees(tr!("heading-by-move")).sees("by move 2");
}

#[test]
fn mirroring_warns_where_the_death_cell_matters() {
    let mirrored = |rows: &str| {
        let mut level = level(Game::Tsu, rows);
        level.queue = vec!["RR".parse().unwrap()];
        Window::new(level)
            .command(tr!("command-mirror"))
            .shows(tr!("notice-mirror", has_pairs = true))
    };
    assert!(mirrored(&format!("{}RR....", "X..... ".repeat(10))) && !mirrored("RR...."));
}

#[test]
fn two_mistakes_are_named_previewed_and_mended_by_one_click() {
    let mut window =
        Window::new(level(Game::Tsu, "RBYPG. BYPGR. BYRGRP BYPGRR RGBYPP RRGRYY GGBBYP"));
    window.sees(tr!("chain-likely", count = 2)).sees("The red at 4, 2 should be blue.");
    assert!(!window.shows("Add purple"));
    let fix = "Paint 3, 5 purple and paint 4, 2 blue: 10 links";
    window.hover(fix).wait_until(|it| it.shows(tr!("chain-parting-mended", count = 10)));
    window.click(fix).rest().sees_verdict(LevelVerdict::Runs { links: 10 });
}

#[test]
fn an_unlit_chain_plays_and_any_group_can_be_asked_about() {
    let mut window =
        Window::new(level(Game::Tsu, "RBYPG. BYPGR. BYRGR. BYPGRP RGBYPP RRGBYY GGBBYP"));
    let links = |window: &Window| window.shown().timeline.frames().last().map(|it| it.link);
    assert_eq!(links(window.sees(tr!("chain-why-would-stop"))), Some(9));
    window.click("Paint 3, 5 purple: 10 links").rest();
    assert_eq!((links(&window), window.shown().is_waiting_to_fire()), (Some(10), true));

    window.keys(&[Key::Q]).stroke("Start", &[(0, 3)]).rest().sees(tr!("chain-what-if"));
    assert!(links(&window) < Some(10));
    assert_eq!(links(window.click(tr!("chain-what-if-back")).rest()), Some(10));
}

#[test]
fn the_end_of_a_win_that_is_too_long_becomes_a_level() {
    let mut long = level(Game::Mayan, "RR..R");
    long.moves = rensa::rules::MoveLimit::Exactly(1);
    let mut window = Window::new(long);
    window.click(tr!("design-keep-ending", count = 1)).rest().sees_solved_in(1);
    assert_eq!((window.editor().document().levels().len(), window.level().solution.len()), (2, 1));
}

#[test]
fn the_colour_of_a_trigger_is_not_called_too_scarce() {
    let mut window = Window::new(level(Game::Puyo, "G..... RGG... RRG..."));
    window.sees("Would fire 2 links");
    let labels = window.labels().join("\n");
    assert!(!labels.contains("Only three reds") && !labels.contains("Difficulty"), "{labels}");
}
