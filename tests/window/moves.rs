//! Moves as pictures, and the best there is.

use crate::support::level;
use crate::window::Window;
use eframe::egui::{Key, Modifiers};
use rensa::level::Level;
use rensa::rules::{Game, Move, MoveLimit};
use rensa::tr;

fn mayan(rows: &str, moves: MoveLimit) -> Level {
    let mut level = level(Game::Mayan, rows);
    level.moves = moves;
    level
}

#[test]
fn solutions_that_start_alike_fold_into_one_branch() {
    let mut window = Window::new(mayan("R.R.R", MoveLimit::Exactly(3)));
    window.unfold(tr!("solutions-title")).sees("from solution 1");
    assert!(!window.shows(tr!("solutions-moves", first = 2, last = 3)));
    let solutions = window.shown().analysis.result.solutions.clone().expect("a list");
    let alike = solutions.families.concat().into_iter().filter(|it| it[0] == Move::Right(0, 0));
    window.click(format!("{} solutions from solution 1", alike.count())).rest();
    window.click(tr!("solutions-name", family = 1)).rest().sees(tr!(
        "solutions-moves",
        first = 2,
        last = 3
    ));
    assert_eq!(window.shown().timeline.line(), solutions.families[0][0]);
}

#[test]
fn every_move_of_any_frame_is_marked_as_a_win_or_a_loss() {
    let mut window = Window::new(mayan("RR..R", MoveLimit::AtMost(2)));
    window.unfold(tr!("design-overlays")).click(tr!("ui-moves-title")).rest();
    window.sees("4, 0 left: wins in 2").sees("1, 0 right: loses");
    assert!(!window.shows(tr!("board-wins", moves = 1)));
    window.press(Modifiers::COMMAND, Key::ArrowUp).rest();
    window.sees("3, 0 left: wins in 1").sees("3, 0 right: loses");
}

#[test]
fn a_goal_that_is_out_of_reach_shows_the_best_there_is() {
    let link = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u04";
    let mut window = Window::new(rensa::formats::read(link.as_bytes()).expect("a link").pack);
    window.rest().sees("The best is 3 links.");
    assert_eq!(window.shown().timeline.analysis().expect("a trace").trace.longest_chain(), 3);
}

#[test]
fn the_right_board_shows_the_last_chain_of_a_win_and_can_be_hidden() {
    let mut window = Window::new(mayan("RR.R.", MoveLimit::Any));
    window.rest().sees(tr!("heading-solved-clearing", goal = true));
    window.press(Modifiers::SHIFT, Key::T).rest().sees("Start 0, 0");
    assert!(!window.shows(tr!("heading-solved-clearing", goal = true)));
    window.keys(&[Key::T]).sees(tr!("heading-solved-clearing", goal = true));
}
