//! The search lane, and stepping through the search.

use crate::support::{deep_level, level};
use crate::window::Window;
use eframe::egui::{Key, Modifiers, vec2};
use rensa::board::{Board, Colour, Size};
use rensa::editor::{LaneItem, LineId};
use rensa::level::Level;
use rensa::rules::{Game, MoveLimit};
use rensa::tr;

#[test]
fn a_search_is_scrubbed_while_it_runs_and_its_lane_outlasts_it() {
    let mut window = Window::opening(deep_level(), vec2(1440.0, 1000.0));
    let is_long =
        |window: &Window| window.shown().shows_lane() && window.shown().lane.items.len() > 3;
    window.keys(&[Key::F5]).wait_until(is_long);
    let best = |item: &LaneItem| match item {
        LaneItem::Snapshot(snapshot) => snapshot.best.unwrap().number,
        LaneItem::Step(_) => unreachable!(),
    };
    let left: Vec<_> = window.shown().lane.items.iter().map(best).collect();
    assert!(left.is_sorted_by(|one, next| one >= next) && left[0] > left[3], "each card is closer");
    let lane = window.find(tr!("lane-name")).rect().left_bottom() - vec2(0.0, 8.0);
    window.drag(lane + vec2(160.0, 0.0), lane + vec2(30.0, 0.0)).drop_at(lane + vec2(30.0, 0.0));
    let line = window.shown().lane.chosen.as_ref().unwrap().line().to_vec();
    let boards = window.shown().analysis.progress.boards;
    window.wait_until(|window| window.shown().analysis.progress.boards > boards);
    assert_eq!(window.shown().timeline.line(), line);
    assert_eq!(window.click(tr!("lane-follow")).shown().timeline.shown, LineId::Solver);

    window
        .click(tr!("toolbar-pause"))
        .rest()
        .sees(tr!("capitalised", text = tr!("ui-undecided-so-far")))
        .sees("F5 carries it on");
    window
        .keys(&[Key::F5, Key::Escape])
        .rest()
        .sees(tr!("capitalised", text = tr!("verdict-undecided")))
        .click(tr!("ui-search"))
        .sees("Stopped after")
        .sees(tr!("lane-name"));
    assert!(!window.shows(tr!("capitalised", text = tr!("standing-unsolvable"))));
}

#[test]
fn a_quick_answer_has_no_lane_until_it_is_stepped_through() {
    let mut puzzle = level(Game::Mayan, "RR..R");
    puzzle.moves = MoveLimit::AtMost(2);
    let mut window = Window::new(puzzle);
    assert!(!window.shows(tr!("lane-name")));
    window
        .unfold(tr!("solver-search"))
        .click(tr!("command-step-through-the-search"))
        .rest()
        .sees(tr!("lane-name"));
    window.sees("Cut: red needs at least 2 more moves, and 1 is left.");
    assert_eq!(window.shown().shown_cut().unwrap().cells.len(), 3);
    window
        .click(tr!("tree-to-win"))
        .rest()
        .sees(tr!("sentence", text = tr!("lane-wins")))
        .sees("Move 2: 3, 0 left, wins");
    window.sees("Frame 0, 0: empty").click("Move 1: 4, 0 left").rest().sees("Frame 3, 0: red");
    window.press(Modifiers::SHIFT, Key::F6).rest().sees(tr!("tree-last-solved", count = 2));
    assert!(!window.click(tr!("lane-stop-stepping")).shows(tr!("tree-title").to_uppercase()));
}

#[test]
fn better_scores_stream_into_the_lane_and_the_best_can_be_kept() {
    let mut rng = fastrand::Rng::with_seed(1);
    let board = Board::from_fn(Size::clamped(15, 15), |_| Some(Colour::ALL[rng.usize(..4)].into()));
    let mut window = Window::opening(Level::new(Game::SameGame, board), vec2(1440.0, 1000.0));
    let has_a_score = |window: &Window| {
        let analysis = &window.shown().analysis;
        let score = analysis.progress.best.map_or(0, |best| best.number);
        analysis.is_for_score && window.shown().has_lane && score > 2000
    };
    window.press(Modifiers::COMMAND, Key::F5).wait_until(has_a_score).sees(tr!("lane-name"));
    window.keys(&[Key::Escape]).rest().sees(tr!("name-highest-score").to_uppercase());
    let best = window.shown().best().unwrap().clone();
    assert!(best.amount.number > 2000 && !best.proven);
    assert_eq!(window.press(Modifiers::SHIFT, Key::K).level().variations[0].line, best.line);
}
