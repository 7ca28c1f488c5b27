//! The design assistant in the window.

use crate::support::{LONG_FUSE, level};
use crate::window::Window;
use eframe::egui::{Key, Modifiers, PointerButton};
use rensa::advise::LevelVerdict;
use rensa::board::Pos;
use rensa::editor::Change;
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Move, MoveLimit};
use rensa::solve::{Options, Verdict, solve};
use rensa::tr;

fn mayan(rows: &str, moves: usize) -> Level {
    let mut level = level(Game::Mayan, rows);
    level.moves = MoveLimit::AtMost(moves);
    level
}

#[test]
fn solutions_are_listed_and_load_into_the_timeline() {
    let mut window = Window::new(mayan("R.R.R", 2));
    window.unfold(tr!("solutions-title")).sees("differ only in the order");
    window.click(tr!("solutions-order", family = 1, order = 2)).rest();
    assert_eq!(window.shown().timeline.line(), [Move::Left(4, 0), Move::Right(0, 0)]);
    window
        .unfold(tr!("solutions-title"))
        .unfold(tr!("design-difficulty"))
        .sees(tr!("design-estimate"));
    let moves = window
        .unfold(tr!("design-overlays"))
        .click(tr!("ui-moves-title"))
        .rest()
        .shown()
        .advice
        .first_moves
        .as_ref()
        .unwrap();
    assert_eq!(moves.items.iter().filter(|first| first.verdict == Verdict::Solved).count(), 2);
}

#[test]
fn a_repair_is_one_click_and_one_step() {
    let mut window = Window::new(mayan("RR.G.", 1));
    window
        .sees_verdict(LevelVerdict::Unsolvable)
        .click("Paint 3, 0 red")
        .rest()
        .sees_solved_in(1)
        .sees(tr!("inspector-one-solution"));
    assert_eq!(window.editor().document().undo_steps().collect::<Vec<_>>(), [Change::Repair]);
}

#[test]
fn an_aim_that_is_reached_says_so() {
    let mut window = Window::new(mayan("RR.G.", 1));
    window.click(tr!("design-aim")).click(tr!("aim-unique")).rest().sees("unique in 1");
    window.click("Paint 3, 0 red").rest().sees(tr!("design-done"));
}

#[test]
fn the_overlay_follows_the_colour_in_hand() {
    let mut window = Window::new(level(Game::Puyo, LONG_FUSE));
    window.unfold(tr!("design-overlays")).click(tr!("design-effects")).keys(&[Key::Num4]).rest();
    let (_, effects) = window.shown().advice.effects.as_ref().unwrap();
    assert_eq!(
        effects.items.iter().find(|painted| painted.pos == Pos::new(0, 3)).unwrap().after.chain,
        10
    );
}

#[test]
fn generated_candidates_are_picked_into_the_pack() {
    let mut window = Window::new(Level::blank(Game::Mayan));
    window
        .press(Modifiers::COMMAND, Key::G)
        .click(tr!("ui-moves-title"))
        .type_text("2")
        .keys(&[Key::Enter])
        .click(tr!("generate-start"))
        .rest();
    window.click("Seed 1, level 2").click(tr!("generate-add", count = 1)).rest().sees_solved_in(2);
    assert_eq!(
        (window.editor().document().levels().len(), &*window.level().title),
        (1, "Seed 1, level 2")
    );
    assert_eq!(solve(window.level(), &Options::default()).line, window.level().solution);
}

#[test]
fn a_pack_is_rated_sorted_and_searched_for_duplicates() {
    let mut window =
        Window::new(Pack::new(vec![mayan("R.R.R", 2), mayan("RR.R.", 1), mayan(".G.GG", 1)]));
    window.press(Modifiers::COMMAND, Key::P).rest().sees("2. Level 2").sees("3. Level 3");
    window.sees(tr!("overview-curve"));
    window.click(tr!("overview-reorder"));
    assert_eq!(window.editor().document().current(), 2);
}

#[test]
fn a_variation_is_played_in_the_gallery_and_taken_in_one_step() {
    let original = mayan("..... ..G.. .RB.. BBRB. RBGG.", 3);
    let mut window = Window::new(original.clone());
    window.command(tr!("command-more-like-this")).rest().click("(3)");
    let gallery = window.editor().pack().gallery.as_ref().unwrap();
    let variation = gallery.task.items[1].level.clone();
    let board = window.find(tr!("tester-board")).rect();
    let cell = |Pos { x, y }| {
        board.left_bottom()
            + board.width() / 5.0 * eframe::egui::vec2(x as f32 + 0.5, -(y as f32) - 0.5)
    };
    for played in &variation.solution {
        let (from, side) = played.shift().unwrap();
        let to = variation.board.size().neighbour(from, side).unwrap();
        window.flick(PointerButton::Primary, Modifiers::NONE, &[cell(from), cell(to)]);
    }
    window.wait_until(|window| window.shows(tr!("tester-solved")));
    assert_eq!(*window.level(), original);
    assert!(window.click(tr!("gallery-take")).rest().level().same_puzzle(&variation));
    assert_eq!(
        window.editor().document().undo_steps().collect::<Vec<_>>(),
        [Change::TakeVariation]
    );
}

#[test]
fn the_difficulty_shows_its_trap_and_a_click_plays_it() {
    let mut window = Window::new(mayan("..G. .RB. BBRB RBGG", 3));
    window.unfold(tr!("design-difficulty")).rest().sees(tr!("design-mistakes"));
    let trap = window.shown().advice.walkthrough.as_ref().unwrap().items[0].trap.clone().unwrap();
    window.click("Best trap").rest();
    assert_eq!(window.shown().timeline.line(), trap.line);
}
