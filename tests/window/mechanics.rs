//! Modelling a game: the rules panel, layers, the refill, several goals, taps and four-way swaps.

use crate::support::level;
use crate::window::Window;
use eframe::egui::{Key, Modifiers, PointerButton, vec2};
use rensa::board::{Colour, Layer, Piece, Pos};
use rensa::editor::{Editor, Setup};
use rensa::i18n::Worded;
use rensa::rules::{Game, Goal, Move, MoveKind};
use rensa::tr;

fn cells(window: &Window, layer: Layer) -> Vec<(usize, usize)> {
    window.level().layers.cells(layer).map(|Pos { x, y }| (x, y)).collect()
}

#[test]
fn a_senseless_choice_is_refused_with_its_reason_until_another_mends_it() {
    let mut window = Window::new(level(Game::SameGame, "RRGG"));
    window.level_page().click(tr!("rules-of-preset", game = Game::SameGame)).rest();
    window
        .click(tr!("rules-move.name"))
        .click(tr!("rules-four-way"))
        .sees("Not applied: matches wait");
    assert_eq!(window.level().game, Game::SameGame);
    window.click(tr!("rules-matches-wait")).rest();
    let rules = window.level().rules();
    assert_eq!((rules.moves, rules.matches_wait), (MoveKind::FourWay, false));
    window
        .click(tr!("rules-diagonals"))
        .sees(tr!("conflict-diagonal-groups"))
        .click(tr!("rules-revert"))
        .rest();
    assert!(!window.shows("Not applied") && window.level().rules() == rules);
}

#[test]
fn a_choice_is_explained_when_it_is_pointed_at() {
    let mut window = Window::new(level(Game::Custom(Game::Mayan.rules()), "RR.R"));
    window.level_page().hover(tr!("rules-columns-close"));
    window.wait_until(|window| window.shows(tr!("rules-columns-close.tip")));
}

#[test]
fn layers_are_painted_like_pieces_and_a_lock_goes_with_its_piece() {
    let mut window = Window::new(level(Game::Match3, "RGB."));
    window.click(tr!("command-paint", piece = Layer::Ice)).stroke("Start", &[(0, 0), (3, 0)]);
    window.click(tr!("command-paint", piece = Layer::Pin)).stroke("Start", &[(1, 0)]);
    window.click(tr!("command-paint", piece = Layer::Tile)).stroke("Start", &[(2, 0), (3, 0)]);
    assert_eq!(cells(&window, Layer::Ice), [(0, 0), (2, 0)]);
    assert_eq!(cells(&window, Layer::Pin), [(1, 0)]);
    window.sees("Start 2, 0: blue, ice, tiles");
    let tile = window.cell("Start", 3, 0);
    window.flick(PointerButton::Secondary, Modifiers::NONE, &[tile]);
    assert_eq!((cells(&window, Layer::Tile), window.rows().as_str()), (vec![(2, 0)], "RGB."));
    window.keys(&[Key::Num1, Key::E]).stroke("Start", &[(2, 0)]);
    assert_eq!(
        (cells(&window, Layer::Ice), cells(&window, Layer::Tile)),
        (vec![(0, 0)], vec![(2, 0)])
    );
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(cells(&window, Layer::Ice), [(0, 0), (2, 0)]);
    window
        .click(tr!("command-paint", piece = Layer::Pin))
        .stroke("Start", &[(3, 0)])
        .wait_until(|it| it.shows(tr!("notice-nothing-to-lock")));
}

#[test]
fn the_refill_is_painted_above_the_board() {
    let mut window = Window::new(level(Game::Match3, "RGB"));
    let side = window.cell("Start", 1, 7).x - window.cell("Start", 0, 7).x;
    let above = |x, row: f32| window.cell("Start", x, 7) - vec2(0.0, side * (1.1 + 0.6 * row));
    let (along, high) = ([above(0, 0.0), above(1, 0.0)], above(1, 1.0));
    window.keys(&[Key::Num2]).flick(PointerButton::Primary, Modifiers::NONE, &along);
    window.keys(&[Key::Num3]).flick(PointerButton::Primary, Modifiers::NONE, &[high]);
    let [green, blue] = [Colour::Green, Colour::Blue].map(Piece::Colour);
    assert_eq!(window.level().refill.columns(), [vec![green], vec![green, blue]]);
    window.flick(PointerButton::Secondary, Modifiers::NONE, &along[1..]);
    assert_eq!((window.level().refill.column(1), window.rows().as_str()), (&[blue][..], "RGB"));
}

#[test]
fn goals_are_added_and_removed_in_their_list() {
    let mut level = level(Game::Match3, "..R. RRGB");
    level.layers.insert(Pos::new(0, 0), Layer::Tile);
    let mut window = Window::new(level);
    window.level_page().click(tr!("goal-form.name")).click(tr!("rules-score"));
    window.click(tr!("goal-form.number")).type_text("30").keys(&[Key::Enter]);
    window.click(tr!("goal-form.name")).click(tr!("goal-form.add")).rest();
    window.sees("Goal: score at least 30 points and clear all tiles.").sees_solved_in(1);
    assert_eq!(window.level().more_goals, [Goal::ClearLayer(Layer::Tile)]);
    window.click(tr!("goal-form.name")).click(tr!("goal-form.remove"));
    assert_eq!(window.level().more_goals, []);
}

#[test]
fn a_piece_is_dragged_up_or_down_and_a_group_is_clicked() {
    let mut window = Window::new(level(Game::Match3, "..R. RRGB"));
    window
        .keys(&[Key::P])
        .rest()
        .stroke("Frame", &[(2, 0), (3, 0)])
        .wait_until(|it| it.shows(tr!("move-no-match")));
    window.stroke("Frame", &[(2, 1), (2, 0)]).rest().sees(tr!("board-score", score = 30));
    assert_eq!(window.shown().timeline.line(), [Move::Down(2, 1)]);

    let mut window = Window::new(level(Game::SameGame, "RRRGG"));
    window.keys(&[Key::P]).rest().stroke("Frame", &[(1, 0)]).rest();
    window.keys(&[Key::ArrowUp, Key::Enter]).rest().sees(tr!("board-score", score = 1001));
    assert_eq!(window.shown().timeline.line(), [Move::Tap(1, 0), Move::Tap(1, 0)]);
}

#[test]
fn the_first_screen_shows_every_game() {
    let mut window = Window::new(level(Game::Match3, "R"));
    window.harness.state_mut().editor = Editor::new(Setup::default());
    for game in [Game::Puyo, Game::Mayan, Game::Match3, Game::Panel, Game::Vexed] {
        window.rest().sees(game.worded());
    }
    window.click(tr!("command-new-game", game = Game::SameGame)).rest();
    assert_eq!(window.level().game, Game::SameGame);
}
