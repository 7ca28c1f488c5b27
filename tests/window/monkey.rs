//! Random input. The window's benchmark does the same at length.

use crate::support::casual::random_casual_level;
use crate::support::mechanics::random_layered_level;
use crate::support::{LONG_FUSE, deep_level, level};
use crate::window::{Window, commented};
use eframe::egui::vec2;
use fastrand::Rng;
use rensa::board::Size;
use rensa::editor::{
    Action, DialogAction, Editor, FileCommand, PackCommand, PlaytestAction, Prompt,
    ScreenshotAction, SearchCommand, ViewCommand,
};
use rensa::level::Pack;
use rensa::picture::bitmap::Pixels;
use rensa::rules::Game;
use std::sync::Arc;

#[test]
fn random_input_breaks_nothing() {
    let mut nazo = level(Game::Tsu, "RRG*..");
    nazo.queue = ["RG", "* 0 1 0 0 0 1", "RG"].map(|step| step.parse().unwrap()).to_vec();
    let pack = Pack::new(vec![
        nazo,
        level(Game::Puyo, LONG_FUSE),
        deep_level(),
        level(Game::Vexed, "R.#.R"),
    ]);
    for (seed, size) in [(1, vec2(1440.0, 900.0)), (2, vec2(800.0, 600.0))] {
        let (mut window, mut rng) = (Window::opening(pack.clone(), size), Rng::with_seed(seed));
        let mut has_edited = false;
        for _ in 0..500 {
            window.rummage(&mut rng, 3);
            has_edited |= window.editor().document().is_edited();
        }
        assert!(has_edited, "the input never reached the document");
    }
}

/// Puts away whatever covers the boards.
fn uncover(editor: &mut Editor) {
    while let Some(safe) = editor.dialogs.prompt().map(Prompt::safe_answer) {
        editor.apply(DialogAction::Answer(safe));
    }
    editor.apply(DialogAction::Picked(None));
    editor.apply(DialogAction::Close);
    editor.apply(ScreenshotAction::Cancel);
    editor.apply(PlaytestAction::Leave);
}

/// Chance alone seldom gets to these places, and soon leaves them, so it is taken there.
#[test]
fn random_input_breaks_nothing_in_tabs_the_lane_a_playtest_or_a_picture() {
    let picture = Pixels::decode(include_bytes!("../fixtures/pictures/colour.png")).unwrap();
    type IsThere = fn(&Editor) -> bool;
    let places: [(Action, IsThere); _] = [
        (SearchCommand::StepThrough.into(), |it| {
            it.shown().is_some_and(|it| it.lane.stepper.is_some())
        }),
        (PackCommand::Playtest { from_here: true }.into(), |it| it.workspace.playtest.is_some()),
        (ScreenshotAction::Paste(Arc::new(picture)).into(), |it| it.dialogs.screenshot.is_some()),
        (FileCommand::NewAlike.into(), |it| it.workspace.tabs.packs().len() > 1),
    ];
    let mut frames = [0; 4];
    for (seed, game) in (0..).zip([Game::SameGame, Game::Match3, Game::Mayan, Game::Tsu]) {
        let rng = &mut Rng::with_seed(seed);
        let levels = (0..3).map(|_| random_layered_level(rng, game, Size::clamped(5, 5), 3));
        let size = if seed % 2 == 0 { vec2(1440.0, 900.0) } else { vec2(800.0, 600.0) };
        let mut window = Window::opening(Pack::new(levels.collect()), size);
        for ((way_in, is_there), frames) in places.iter().zip(&mut frames) {
            for _ in 0..60 {
                let editor = &mut window.harness.state_mut().editor;
                if !is_there(editor) {
                    uncover(editor);
                    editor.apply(way_in.clone());
                }
                *frames += usize::from(is_there(editor));
                window.rummage(rng, 3);
            }
        }
    }
    assert!(frames.iter().all(|&count| count >= 60), "too little was reached: {frames:?}");
}

#[test]
fn random_input_among_the_bots_and_the_pack_view_loses_no_comment() {
    let rng = &mut Rng::with_seed(3);
    let levels = (0..4).map(|_| random_casual_level(rng, Game::Casual));
    let text = commented(&Pack::new(levels.collect()));
    let mut window = Window::opening_text(&text, vec2(1024.0, 640.0));
    let mut saves = 0;
    for round in 0..12 {
        window.reopen(&text);
        let editor = &mut window.harness.state_mut().editor;
        uncover(editor);
        if editor.view.shows_pack != (round % 3 == 2) {
            editor.apply(ViewCommand::Pack);
        }
        (0..25).for_each(|_| window.rummage(rng, 3));
        let editor = &mut window.harness.state_mut().editor;
        uncover(editor);
        editor.apply(FileCommand::Save);
        window.wait_until(|it| {
            it.editor().dialogs.is_covering() || !it.editor().document().is_edited()
        });
        let saved = std::fs::read_to_string(window.folder.path().join("again.ron")).unwrap();
        assert!(saved.starts_with("// head\n"), "{saved}");
        saves += usize::from(saved != text);
    }
    assert!(saves > 0, "no edit was ever saved");
}
