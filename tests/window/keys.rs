//! Keys that do nothing say why, and the sheet lists them all.

use crate::support::{LONG_FUSE, level};
use crate::window::{Window, in_puyo};
use eframe::egui::{Key, Modifiers, vec2};
use rensa::board::{Board, Colour, Size};
use rensa::editor::{Command, Platform, Refusal};
use rensa::i18n::Worded;
use rensa::level::Level;
use rensa::rules::Game;
use rensa::tr;

#[test]
fn a_key_that_does_nothing_says_why() {
    let mut window = Window::new(level(Game::Puyo, "R....R"));
    for (key, refusal) in [
        (Key::P, Refusal::NoMoves),
        (Key::PageDown, Refusal::EndOfPack { forwards: true }),
        (Key::Space, Refusal::OneFrame),
        (Key::T, Refusal::TwoBoards),
        (Key::M, Refusal::NoChange),
        (Key::G, Refusal::NothingFloats),
        (Key::Minus, Refusal::NotZoomed),
        (Key::F9, Refusal::OneLevel),
    ] {
        window.keys(&[key]).sees(in_puyo(refusal));
    }
    window.press(Modifiers::COMMAND, Key::Z).sees(Refusal::NothingToUndo.worded());
    window
        .press(Modifiers::COMMAND, Key::K)
        .type_text(&tr!("command-free-play"))
        .sees(Refusal::NoPairs.worded());

    let mut window = Window::new(level(Game::Mayan, "RR.R"));
    window.keys(&[Key::H]).sees(Refusal::NotPlaying.worded());
    window.keys(&[Key::P, Key::B]).sees(tr!("refusal-playing", key = "P"));
}

#[test]
fn a_tool_that_does_nothing_says_why() {
    let mut window = Window::new(level(Game::Mayan, "R. G. R. G. R. G. R."));
    for (key, cell, refusal) in [
        (Key::I, (1, 3), Refusal::NoPiece),
        (Key::U, (0, 3), Refusal::NoRoom),
        (Key::V, (1, 3), Refusal::NoPiece),
        (Key::D, (1, 3), Refusal::NoChange),
    ] {
        window.keys(&[key]).stroke("Start", &[cell]).rest().sees(refusal.worded());
    }
    assert!(!window.editor().document().is_edited());
}

#[test]
fn no_command_loses_its_last_key_to_macos() {
    for command in Command::all() {
        let keys: Vec<_> =
            command.keys(Platform::Mac).map(|keys| Platform::Mac.spell(keys)).collect();
        assert!(
            !keys.iter().any(|it| ["⌘F5", "⌘Tab", "⌘⇧Tab", "⌘H", "⌘M", "⌘Space"].contains(&&**it))
        );
        assert_eq!(keys.is_empty(), command.keys(Platform::Other).count() == 0, "{command:?}");
    }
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
