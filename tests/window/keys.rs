//! Keys that do nothing say why, and the sheet lists them all.

use crate::support::{LONG_FUSE, level};
use crate::window::Window;
use eframe::egui::{Key, Modifiers, vec2};
use rensa::board::{Board, Colour, Size};
use rensa::level::Level;
use rensa::rules::Game;
use rensa::tr;

#[test]
fn a_key_that_does_nothing_says_why() {
    let mut window = Window::new(level(Game::Puyo, "RG"));
    window.keys(&[Key::P]).sees("This board runs by itself");
    window.keys(&[Key::PageDown]).sees(tr!("refusal-last-level"));
    window.keys(&[Key::Space]).sees(tr!("refusal-one-frame"));
    window.keys(&[Key::T]).sees("Both boards are on show");
    window.press(Modifiers::COMMAND, Key::Z).sees(tr!("refusal-nothing-to-undo"));
    window.press(Modifiers::COMMAND, Key::K).type_text("free play").sees("such as Tsu");

    let mut window = Window::new(level(Game::Mayan, "RR.R"));
    window.keys(&[Key::H]).sees("That is for play mode");
    window.keys(&[Key::P, Key::B]).sees("P goes back to editing");
}

#[test]
fn the_shortcut_sheet_fits_the_first_window() {
    let size = vec2(1400.0, 860.0);
    let mut window = Window::opening(level(Game::Puyo, LONG_FUSE), size);
    window.keys(&[Key::F1]).sees("Ctrl+Shift+Z / Ctrl+Y");
    for last_of_group in ["Quit", "Middle button", "Move level down", "Step to the next win"] {
        assert!(window.find(last_of_group).rect().bottom() < size.y - 40.0, "{last_of_group}");
    }
}

#[test]
fn a_large_board_names_the_cells_around_the_cursor() {
    let board = Board::from_fn(Size::clamped(32, 32), |pos| {
        Some(Colour::ALL[(pos.x + 2 * pos.y) % 5].into())
    });
    let mut window = Window::new(Level::new(Game::Puyo, board));
    assert!(window.shows("Start 0, 0: red") && !window.shows("Start 0, 10:"));
    window.keys(&[Key::ArrowUp; 10]).sees("Start 0, 10: red");
}
