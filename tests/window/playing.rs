//! Play mode.

use crate::support::level;
use crate::window::Window;
use eframe::egui::{Key, Modifiers, PointerButton};
use rensa::advise::LevelVerdict;
use rensa::board::Side;
use rensa::rules::{Game, Move, MoveLimit};
use rensa::tr;

fn two_moves() -> Window {
    let mut level = level(Game::Mayan, "RR..R");
    level.moves = MoveLimit::AtMost(2);
    let mut window = Window::new(level);
    window.keys(&[Key::P]).rest();
    window
}

#[test]
fn moves_are_marked_and_a_variation_keeps_the_old_line() {
    let mut window = two_moves();
    window.stroke("Frame", &[(4, 0), (3, 0)]).rest().sees(tr!(
        "links-move",
        number = 1,
        about = tr!("solver-winnable")
    ));
    window
        .stroke("Frame", &[(3, 0), (4, 0)])
        .rest()
        .sees(tr!("links-move", number = 2, about = tr!("solver-fatal")))
        .sees(tr!("heading-no-moves"))
        .sees(tr!("tester-no-moves"));
    assert!(
        !window.shows(tr!("capitalised", text = LevelVerdict::Solved { moves: 2, lines: None }))
    );
    window
        .click(tr!("links-move", number = 1, about = ""))
        .stroke("Frame", &[(3, 0)])
        .stroke("Frame", &[(2, 0)])
        .rest();
    window
        .sees("Line 1: 2 moves")
        .sees("Line 2: 2 moves")
        .sees("Solver's line: 2 moves")
        .sees("Frame 0, 0: empty");
    assert!(!window.editor().document().is_edited());
    assert_eq!(
        window.click(tr!("command-keep-as-the-solution")).level().solution,
        [Move::Left(4, 0), Move::Left(3, 0)]
    );
}

#[test]
fn keys_play_and_take_back() {
    let mut window = two_moves();
    window
        .keys(&[Key::ArrowUp, Key::ArrowRight])
        .press(Modifiers::SHIFT, Key::ArrowRight)
        .rest()
        .sees("Frame 2, 0: red");
    window
        .keys(&[Key::Backspace])
        .rest()
        .sees("Frame 2, 0: empty")
        .sees(tr!("playing-your-move", number = 1));
}

#[test]
fn the_solver_hints_and_finishes() {
    let mut window = two_moves();
    window.stroke("Frame", &[(4, 0), (3, 0)]).rest().click(tr!("command-hint")).rest();
    assert_eq!(window.shown().hint(), Some(Move::Left(3, 0)));
    window
        .click(tr!("command-solve-from-here"))
        .rest()
        .sees("Solved line 2: 2 moves")
        .sees("Frame 0, 0: empty");
    window
        .click(tr!("links-move", number = 1, about = ""))
        .command(tr!("command-make-this-frame-a-level"));
    assert_eq!((window.rows().as_str(), window.level().moves), ("RR.R.", MoveLimit::AtMost(1)));
}

#[test]
fn a_pair_follows_the_pointer_and_the_arrows() {
    let mut nazo = level(Game::Tsu, "G.....");
    nazo.queue = ["RB", "YY"].map(|step| step.parse().unwrap()).to_vec();
    let mut window = Window::new(nazo);
    let column = window.keys(&[Key::P]).rest().cell("Frame", 0, 5);
    window.flick(PointerButton::Secondary, Modifiers::NONE, &[column]);
    let landing = window.shown().held_pair().unwrap().landing.unwrap();
    assert_eq!(landing.map(|cell| (cell.x, cell.y)), [(0, 1), (1, 0)]);
    window.stroke("Frame", &[(0, 5)]).keys(&[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown]).rest();
    assert_eq!(
        window.shown().timeline.line(),
        [Move::Drop(0, Side::Right), Move::Drop(1, Side::Right)]
    );
}

#[test]
fn the_same_keys_play_the_same_line_in_play_mode_and_in_a_playtest() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, R, U, X, Z};
    let mut nazo = level(Game::Tsu, "G.....");
    nazo.queue = ["RB", "YY", "GP"].map(|step| step.parse().unwrap()).to_vec();
    let games = [
        (nazo, &[Enter, R, ArrowLeft, Z, ArrowDown, X, Enter, U, ArrowUp, ArrowUp, Enter][..]),
        (
            level(Game::Mayan, "RG.GR"),
            &[Enter, Enter, ArrowRight, R, Enter, ArrowRight, Enter, ArrowRight],
        ),
    ];
    for (level, keys) in games {
        let mut window = Window::new(level);
        window.keys(&[Key::P]).rest();
        keys.iter().for_each(|&key| _ = window.keys(&[key]).rest());
        let line = window.shown().timeline.line().to_vec();
        assert_eq!(line.len(), 2);
        let tested =
            window.keys(&[Key::P, Key::F4]).keys(keys).editor().workspace.playtest.as_ref();
        assert_eq!(tested.unwrap().test.running().line(), line);
    }
}
