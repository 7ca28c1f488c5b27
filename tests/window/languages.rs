//! Languages, their fonts and their input methods.

use crate::support::{LONG_FUSE, level};
use crate::window::Window;
use eframe::egui::{Event, ImeEvent, Key};
use rensa::i18n::Language;
use rensa::rules::Game;
use rensa::tr;

#[test]
fn without_a_font_the_window_says_so_and_stays_in_english() {
    let mut window = Window::new(level(Game::Puyo, LONG_FUSE));
    window.click(tr!("menu-view")).click(tr!("menu-language")).click("Korean");
    assert_eq!(window.editor().settings.language, Some(Language::Korean));
    window.sees("No Korean font was found").sees(tr!("chain-why-stops"));
}

#[test]
fn keys_belong_to_the_input_method_while_it_composes() {
    let mut window = Window::new(level(Game::Puyo, LONG_FUSE));
    let preedit = |text: &str| {
        Event::Ime(ImeEvent::Preedit { text: text.to_owned(), active_range_chars: None })
    };
    window.keys(&[Key::F2]).event(preedit("れんさ")).keys(&[Key::F10, Key::Enter]);
    assert!(window.editor().settings.inspector);
    window.event(preedit("連鎖")).event(Event::Ime(ImeEvent::Commit("連鎖".to_owned())));
    assert_eq!(window.level().title, "連鎖");
    window.keys(&[Key::F10]);
    assert!(!window.editor().settings.inspector);
}
