//! Random sessions that leave the open document: tabs, files, the search lane, playtests and pictures.

use crate::Desk;
use crate::random::{run, some_action, some_cell, some_level};
use crate::support::pick;
use fastrand::Rng;
use rensa::board::{Colour, Piece, Side, Size};
use rensa::editor::{
    Action, Answer, Command, DialogAction, Editor, FileAction, FileCommand, LevelAction, OpenPack,
    PackCommand, PackId, PlaytestAction, Prompt, ScreenshotAction, SearchCommand, TimelineCommand,
};
use rensa::level::Pack;
use rensa::picture::bitmap::Pixels;
use rensa::picture::screenshot::{Field, Rect};
use rensa::play::Input;
use rensa::rules::Game;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

const PICTURE: &[u8] = include_bytes!("../fixtures/pictures/colour.png");

/// A new name, or any file that the session has left in its folder.
fn some_path(rng: &mut Rng, desk: &Desk, is_new: bool) -> PathBuf {
    let entries = fs::read_dir(desk.folder.path()).expect("a folder").flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    let fresh = desk.folder.path().join(format!("file-{}", paths.len()));
    rng.choice(paths).filter(|_| !is_new).unwrap_or(fresh)
}

fn in_playtest(rng: &mut Rng) -> Action {
    use PlaytestAction::*;
    let (cell, side, flag) = (some_cell(rng), pick(rng, &Side::ALL), rng.bool());
    let playing = [
        Play(Input::Press(cell)),
        Play(Input::Drag(cell)),
        Play(Input::Hover(cell)),
        Play(Input::Arrow(side)),
        Play(Input::Push(side)),
        Play(Input::Enter),
    ];
    let others = [
        Play(Input::Turn { clockwise: flag }),
        Browse { forwards: flag },
        Undo,
        Restart,
        Save,
        Leave,
    ];
    let choices: &[_] = if rng.u8(..4) == 0 { &others } else { &playing };
    pick(rng, choices).into()
}

/// Grids may be empty, or lie outside the picture.
fn in_picture(rng: &mut Rng) -> Action {
    let size = Size::clamped(rng.usize(..34), rng.usize(..34));
    let field = Field { rect: Rect::new([(); 4].map(|()| rng.u8(..130).into())), size };
    let piece = pick(rng, &[None, Some(Piece::Wall), Some(Colour::Brown.into())]);
    let action = match rng.u8(..10) {
        0 => ScreenshotAction::SetGame(pick(rng, Game::PRESETS)),
        1 => ScreenshotAction::ShowField(rng.usize(..3)),
        2..=3 => ScreenshotAction::SetGrid(field),
        4..=6 => ScreenshotAction::Correct { pos: some_cell(rng), piece, all_alike: rng.bool() },
        7..=8 => ScreenshotAction::Accept { all: rng.bool() },
        _ => ScreenshotAction::Cancel,
    };
    action.into()
}

fn in_lane(rng: &mut Rng, editor: &Editor) -> Action {
    let is_usable = |it: &Command| matches!(it, Command::Search(_)) && editor.is_enabled(*it);
    let usable: Vec<_> = Command::all().filter(is_usable).collect();
    match (rng.u8(..6), rng.choice(usable)) {
        (0, _) => LevelAction::ChooseInLane(rng.u64(..9)).into(),
        (1, _) => SearchCommand::StepThrough.into(),
        (_, Some(command)) => command.into(),
        (_, None) => TimelineCommand::Run.into(),
    }
}

fn anywhere(rng: &mut Rng, desk: &Desk) -> Action {
    let editor = &desk.editor;
    if let Some(prompt) = editor.dialogs.prompt() {
        return DialogAction::Answer(pick(rng, prompt.answers())).into();
    } else if let Some(asked) = &editor.dialogs.file_pick {
        let path = some_path(rng, desk, asked.name.is_some());
        return DialogAction::Picked(Some(path).filter(|_| rng.u8(..4) > 0)).into();
    } else if editor.workspace.playtest.is_some() {
        return in_playtest(rng);
    } else if editor.dialogs.screenshot.is_some() {
        return in_picture(rng);
    }
    let tabs: Vec<_> = editor.workspace.tabs.packs().iter().map(OpenPack::id).collect();
    match rng.u8(..60) {
        0 => FileCommand::New(pick(rng, Game::PRESETS)).into(),
        1 => pick(rng, &[FileCommand::Open, FileCommand::OpenFolder, FileCommand::SaveAs]).into(),
        2 => FileAction::Open(some_path(rng, desk, false)).into(),
        3 => FileAction::CloseTab(pick(rng, &tabs)).into(),
        4..=6 => FileAction::ShowTab(pick(rng, &tabs)).into(),
        7 => PackCommand::Playtest { from_here: rng.bool() }.into(),
        8 => PackCommand::OpenAttempts.into(),
        9 => ScreenshotAction::Paste(Arc::new(Pixels::decode(PICTURE).expect("a PNG"))).into(),
        10..=24 => in_lane(rng, editor),
        _ => some_action(rng, desk),
    }
}

fn contents(editor: &Editor) -> Vec<(PackId, Pack)> {
    editor.workspace.tabs.packs().iter().map(|it| (it.id(), it.document.pack())).collect()
}

fn unsaved(editor: &Editor) -> Vec<Pack> {
    let documents = editor.workspace.tabs.packs().iter().map(|it| &it.document);
    documents.filter(|it| it.is_edited()).map(|it| it.pack()).collect()
}

#[test]
fn only_the_tab_in_front_changes_and_a_crash_loses_none() {
    let (mut most_tabs, mut lanes, mut moves, mut pictures, mut recovered) = (0, 0, 0, 0, 0);
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let mut desk = Desk::new(Pack::new((0..3).map(|_| some_level(rng)).collect()));
        fs::write(desk.folder.path().join("shot.png"), PICTURE).unwrap();
        for _ in 0..300 {
            let (action, before) = (anywhere(rng, &desk), contents(&desk.editor));
            let front = desk.editor.pack().id();
            let is_accepted = matches!(action, Action::Screenshot(ScreenshotAction::Accept { .. }));
            let only_looks = !is_accepted
                && matches!(
                    action,
                    Action::Playtest(_)
                        | Action::Screenshot(_)
                        | Action::Command(Command::Search(_))
                );
            run(&mut desk, action.clone());
            desk.wait_until(|it| it.dialogs.screenshot.as_ref().is_none_or(|it| !it.is_reading()));
            for (id, now) in contents(&desk.editor) {
                let is_same = before.iter().all(|(old, was)| *old != id || *was == now);
                assert!(is_same || (id == front && !only_looks), "seed {seed}: {action:?}");
            }
            let editor = &desk.editor;
            let tested = editor.workspace.playtest.as_ref().map(|it| it.test.attempts().levels);
            most_tabs = most_tabs.max(before.len());
            lanes += usize::from(editor.shown().is_some_and(|it| it.lane.chosen.is_some()));
            moves += usize::from(tested.is_some_and(|levels| !levels.is_empty()));
            pictures += usize::from(is_accepted);
        }
        while let Some(safe) = desk.editor.dialogs.prompt().map(Prompt::safe_answer) {
            desk.apply(DialogAction::Answer(safe));
        }
        let lost = unsaved(&desk.apply(DialogAction::Picked(None)).editor);
        if !lost.is_empty() {
            let settings = desk.editor.settings_to_store();
            let found = unsaved(&desk.restart(settings).answer(Answer::Recover).editor);
            let is_whole = lost.len() == found.len() && lost.iter().all(|it| found.contains(it));
            assert!(is_whole, "seed {seed}: {lost:?} came back as {found:?}");
            recovered += lost.len();
        }
    }
    let reached = [most_tabs, lanes, moves, pictures, recovered];
    assert!(reached.iter().all(|&count| count >= 3), "too little was reached: {reached:?}");
}
