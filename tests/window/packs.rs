//! From a pack to a game: the table, a game's own data, sprites and playtests.

use crate::support::level;
use crate::window::Window;
use eframe::egui::{Key, Modifiers, PointerButton, vec2};
use rensa::board::Colour;
use rensa::editor::{DialogAction, FileAction};
use rensa::level::{Pack, Property};
use rensa::picture::{Palette, Rgb};
use rensa::play::{Attempts, Ending};
use rensa::rules::{Game, MoveLimit};
use rensa::tr;

fn pack() -> Pack {
    let mut levels = ["RR..R", "RR.R.", "B.PGP/BGPGB", "GG.G."].map(|it| level(Game::Mayan, it));
    levels[0].moves = MoveLimit::AtMost(2);
    Pack::new(levels.to_vec())
}

fn click_with(window: &mut Window, modifiers: Modifiers, name: &str) -> Vec<usize> {
    window.find(name).click_modifiers(modifiers);
    window.harness.run_steps(20);
    window.editor().document().selection()
}

fn enter(window: &mut Window, field: &str, text: &str) {
    window.click(field).type_text(text).keys(&[Key::Enter]);
}

#[test]
fn shift_and_ctrl_select_levels_to_tag_together() {
    let mut window = Window::new(pack());
    assert_eq!(click_with(&mut window, Modifiers::SHIFT, "Level 3:"), [0, 1, 2]);
    assert_eq!(click_with(&mut window, Modifiers::COMMAND, "Level 1:"), [1, 2]);
    assert_eq!(click_with(&mut window, Modifiers::COMMAND, "Level 4:"), [1, 2, 3]);
    window
        .sees(tr!("list-selected", count = 3))
        .click(tr!("list-tags"))
        .type_text("cave")
        .keys(&[Key::Enter]);
    let tags: Vec<_> =
        window.editor().document().pack().levels.iter().map(|it| it.tags.len()).collect();
    assert_eq!(tags, [0, 1, 1, 1]);
}

#[test]
fn the_table_filters_by_category_and_deletes_what_is_listed() {
    let mut window = Window::new(pack());
    window
        .press(Modifiers::COMMAND, Key::T)
        .rest()
        .sees(tr!("overview-all-known", count = 4))
        .sees("No. 2,");
    window.click("1 no solution").sees("No. 3,");
    assert!(!window.shows("No. 2,"));
    window.press(Modifiers::COMMAND, Key::A).press(Modifiers::COMMAND, Key::Delete).rest();
    window.sees(tr!("list-no-match")).press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.editor().document().pack(), pack());
}

#[test]
fn a_level_gets_an_id_tags_and_typed_properties() {
    let mut window = Window::new(pack());
    window.level_page().click(tr!("form-data")).rest();
    enter(&mut window, "Id", "first");
    enter(&mut window, "New tag", "easy");
    for (name, value) in [("par", "2"), ("code", "007")] {
        enter(&mut window, "New property", name);
        enter(&mut window, &format!("Value of {name}"), value);
    }
    let level = window.level();
    assert_eq!((&*level.id, &level.tags[..]), ("first", &["easy".to_owned()][..]));
    let values: Vec<_> = level.properties.values().cloned().collect();
    assert_eq!(values, [Property::Text("007".into()), Property::Integer(2)]);
}

#[test]
fn up_and_down_step_a_number() {
    let mut window = Window::new(pack());
    window.level_page().click(tr!("form-move-count")).keys(&[
        Key::ArrowUp,
        Key::ArrowUp,
        Key::ArrowDown,
    ]);
    assert_eq!(window.level().moves, MoveLimit::AtMost(3));
}

#[test]
fn a_chosen_sheet_gives_the_pieces_sprites_until_it_goes_missing() {
    let mut window = Window::new(pack());
    let sheet = window.folder.path().join("gems.png");
    std::fs::write(&sheet, include_bytes!("../fixtures/gems/art/gems.png")).unwrap();
    window.press(Modifiers::COMMAND, Key::P).rest().click(tr!("packform-choose-name"));
    window.harness.state_mut().editor.apply(DialogAction::Picked(Some(sheet.clone())));
    let red = |window: &mut Window| {
        Palette::DARK.with_look(window.rest().editor().look()).piece(Colour::Red.into())
    };
    assert_eq!(red(&mut window), Rgb([0xff, 0x00, 0x80]));
    let chosen = window.editor().document().metadata().skin.sheet.clone().unwrap();
    assert_eq!((&*chosen.path, chosen.tile), ("gems.png", (16, 16)));
    window
        .click(tr!("packform-sprite-of", piece = Colour::Red))
        .click(tr!("packform-sprite", index = 1));
    assert_eq!(red(&mut window), Rgb([0x00, 0xc0, 0x40]));

    std::fs::remove_file(sheet).unwrap();
    window.press(Modifiers::COMMAND, Key::P).press(Modifiers::COMMAND, Key::P);
    assert_eq!(red(&mut window), Palette::DARK.piece(Colour::Red.into()));
    assert_eq!(window.sees("is missing").editor().document().levels().len(), 4);
}

/// Drags a piece on the floor of a 5 × 7 board, and waits for the animation.
fn push(window: &mut Window, from: f32, to: f32) {
    let board = window.find(tr!("tester-board")).rect();
    let cell = |x: f32| board.left_bottom() + vec2(x + 0.5, -0.5) * board.width() / 5.0;
    window.flick(PointerButton::Primary, Modifiers::NONE, &[cell(from), cell(to)]);
    window.wait_until(|it| {
        it.editor().workspace.playtest.as_ref().is_some_and(|it| !it.is_animating())
    });
}

#[test]
fn a_playtest_gives_nothing_away_and_its_attempts_show_the_wrong_move() {
    let mut window = Window::new(pack());
    window
        .keys(&[Key::F4])
        .sees(tr!("tester-place", number = 1, count = 4))
        .sees(tr!("tester-left", count = 2));
    assert!(!["olvable", "no solution", "cleared by"].iter().any(|spoiler| window.shows(spoiler)));
    push(&mut window, 4.0, 3.0);
    push(&mut window, 3.0, 4.0);
    window.sees(tr!("tester-no-moves")).keys(&[Key::R]);
    push(&mut window, 4.0, 3.0);
    push(&mut window, 3.0, 2.0);
    window
        .sees(tr!("tester-solved"))
        .click(tr!("tester-next"))
        .sees(tr!("tester-place", number = 2, count = 4))
        .keys(&[Key::Delete, Key::M]);
    push(&mut window, 3.0, 4.0);

    let file = window.folder.path().join("tester.attempts.json");
    window.click(tr!("tester-save"));
    window.harness.state_mut().editor.apply(DialogAction::Picked(Some(file.clone())));
    window.rest().keys(&[Key::Escape]);
    assert!(!window.editor().document().is_edited());
    let saved = Attempts::open(&file).unwrap();
    let ends = saved.levels.iter().flat_map(|level| level.attempts.iter().map(|it| it.end));
    assert_eq!(ends.collect::<Vec<_>>(), [Ending::Restarted, Ending::Won, Ending::Left]);

    window.reopen(&rensa::formats::to_ron(&pack()));
    window.harness.state_mut().editor.apply(FileAction::Open(file));
    window.rest().press(Modifiers::COMMAND, Key::T).rest();
    window.sees("Won 1 of 1").sees("Restarts 1, Wrong at move 2, 1×").sees("1 given up");
    window
        .keys(&[Key::Enter])
        .click(tr!(
            "attempts-row",
            number = 1,
            outcome = tr!("attempts-wrong", number = 2, length = 2)
        ))
        .rest();
    assert_eq!(window.shown().timeline.line(), saved.levels[0].attempts[0].moves);
}
