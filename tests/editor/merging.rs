//! Another program changes the file, and work that closing would lose.

use crate::{Desk, file};
use rensa::board::Side;
use rensa::editor::{
    Answer, DialogAction, EditCommand, Editor, FileCommand, PackAction, PackCommand, PlayCommand,
    PlaytestAction, Settings, WindowRequest,
};
use rensa::level::Level;
use rensa::play::Attempts;
use rensa::play::Input;
use rensa::rules::Game;
use rensa::tr;
use std::fs;

/// Untitled levels, of one row each.
fn pack(rows: &str) -> String {
    let line = |row| format!("    Level(board: [{row:?}]),\n");
    format!("Pack(rules: Mayan, levels: [\n{}])\n", rows.split(' ').map(line).collect::<String>())
}

impl Desk {
    fn all_rows(&self) -> String {
        let levels = self.editor.document().levels().iter();
        levels.map(|it| it.level.board.trimmed_rows().concat()).collect::<Vec<_>>().join(" ")
    }

    /// Waits until the editor has taken the text in, or asks about it.
    fn change_outside(&mut self, text: &str) -> &mut Self {
        let steps = self.editor.document().undo_steps().len();
        fs::write(&self.path, text).expect("a writable file");
        self.wait_until(|editor: &Editor| {
            editor.dialogs.is_waiting() || editor.document().undo_steps().len() > steps
        })
    }

    fn attempt(&mut self) -> &mut Self {
        self.apply(PackCommand::Playtest { from_here: true });
        self.apply(PlaytestAction::Play(Input::Press(rensa::board::Pos::new(0, 0))));
        self.apply(PlaytestAction::Play(Input::Drag(rensa::board::Pos::new(1, 0))))
    }
}

/// The second level is `GGR.` in the editor.
fn edited() -> Desk {
    let mut desk = Desk::with_text(&pack("BB.. GG.. YY.. PP.."));
    desk.apply(PackAction::ShowLevel(1)).stroke(&[(2, 0)]);
    desk
}

#[test]
fn changes_to_other_levels_merge_with_no_question() {
    for (theirs, merged) in [
        ("BB.. GG.. YYY. PP..", "BB.. GGR. YYY. PP.."),
        ("O... BB.. GG.. PP.P", "O... BB.. GGR. PP.P"),
        ("PP.. YY.. GG..", "PP.. YY.. GGR."),
        ("BB.. GGR. YY..", "BB.. GGR. YY.."),
    ] {
        let (mut desk, note) = (edited(), "// theirs\n");
        desk.change_outside(&(note.to_owned() + &pack(theirs)));
        assert_eq!((&*desk.question(), &*desk.all_rows(), &*desk.rows()), ("", merged, "GGR."));
        assert_eq!(desk.editor.document().is_edited(), theirs != merged);
        assert_eq!(desk.apply(FileCommand::Save).on_disk(), note.to_owned() + &pack(merged));
    }
}

#[test]
fn only_a_level_that_both_changed_is_asked_about() {
    for (theirs, answer, merged) in [
        ("BB.. GG.G YYY. PP..", Answer::KeepMine, "BB.. GGR. YYY. PP.."),
        ("BB.. GG.G YYY. PP..", Answer::TakeTheirs, "BB.. GG.G YYY. PP.."),
        ("BB.. GG.G YYY. PP..", Answer::KeepBoth, "BB.. GG.G GGR. YYY. PP.."),
        ("BB.. YYY. PP..", Answer::KeepMine, "BB.. GGR. YYY. PP.."),
        ("BB.. YYY. PP..", Answer::TakeTheirs, "BB.. YYY. PP.."),
    ] {
        let mut desk = edited();
        let body = desk.change_outside(&pack(theirs)).editor.dialogs.prompt().unwrap().body();
        assert!(body.contains("Level 2") && !body.contains("Level 3"), "{body}");
        assert_eq!(desk.answer(answer).all_rows(), merged);
        assert_eq!(desk.apply(EditCommand::Undo).all_rows(), "BB.. GGR. YY.. PP..");
    }
}

#[test]
fn a_save_merges_a_change_that_has_not_been_noticed_yet() {
    let mut desk = edited();
    fs::write(&desk.path, pack("BBB. GG.. YY.. PP..")).unwrap();
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), pack("BBB. GGR. YY.. PP.."));
    assert!(!desk.editor.document().is_edited());
}

#[test]
fn recovered_work_merges_too() {
    let mut desk = edited();
    desk.restart(Settings::default()).answer(Answer::Recover);
    assert_eq!(desk.change_outside(&pack("BB.. GG.. YYY.")).all_rows(), "BB.. GGR. YYY.");
}

#[test]
fn a_reload_stays_on_its_level_and_keeps_the_attempts() {
    let mut desk = Desk::with_text(&pack("BB.B G.GG"));
    desk.apply(PackAction::ShowLevel(1)).attempt().apply(PlaytestAction::Leave);
    desk.change_outside(&pack("YY.Y BB.B G.GG").replace("board", "notes: \"new\", board"));
    let shown = desk.editor.document().version().unwrap();
    assert_eq!((&*desk.rows(), &*shown.level.notes), ("G.GG", "new"));
    assert!(desk.editor.pack().playtests.of(shown.id).is_some());
}

#[test]
fn closing_asks_about_attempts_even_during_the_playtest() {
    let mut desk = Desk::with_text(&file("G.GG"));
    assert!(desk.attempt().editor.workspace.has_unsaved_work());
    let question = tr!("prompt-playtest", name = "work.ron");
    assert_eq!(desk.apply(FileCommand::Quit).question(), question);
    assert_eq!(desk.answer(Answer::Cancel).apply(FileCommand::CloseTab).question(), question);
    let path = desk.folder.path().join("work.attempts.json");
    desk.answer(Answer::Save).apply(DialogAction::Picked(Some(path.clone())));
    assert_eq!(Attempts::open(&path).unwrap().levels.len(), 1);
    assert!(desk.editor.shown().is_none());
}

#[test]
fn closing_asks_about_free_play_and_can_keep_it() {
    let play = || {
        let mut desk = Desk::new(Level::blank(Game::Tsu));
        desk.apply(PlayCommand::Free).rest().apply(PlayCommand::Turn { clockwise: true });
        desk.apply(rensa::editor::CursorCommand::Arrow(Side::Down)).rest().apply(FileCommand::Quit);
        assert_eq!(desk.question(), tr!("prompt-free-play", name = "work.ron"));
        desk
    };
    assert!(play().answer(Answer::Discard).editor.take_requests().contains(&WindowRequest::Close));
    let mut desk = play();
    assert!(desk.answer(Answer::Save).answer(Answer::Save).on_disk().contains("Drop("));
    assert!(desk.editor.take_requests().contains(&WindowRequest::Close));
}

/// Levels of one row each, from `title=row` pairs.
fn titled(levels: &str) -> String {
    let line = |level: &str| {
        let (title, row) = level.split_once('=').expect("title=row");
        format!("    Level(title: {title:?}, board: [{row:?}]),\n")
    };
    format!("Pack(rules: Mayan, levels: [\n{}])\n", levels.split(' ').map(line).collect::<String>())
}

fn titled_and_edited() -> Desk {
    let mut desk = Desk::with_text(&titled("1=BB.. 2=GG.. 3=YY.."));
    desk.apply(PackAction::ShowLevel(1)).stroke(&[(2, 0)]);
    desk
}

#[test]
fn renumbering_by_hand_merges_with_a_painted_board() {
    for (theirs, merged) in [
        ("1=PP.. 2=BB.. 3=GG.. 4=YY..", "1=PP.. 2=BB.. 3=GGR. 4=YY.."),
        ("1=BB.. 3=GG.. 2=YY..", "1=BB.. 3=GGR. 2=YY.."),
    ] {
        let mut desk = titled_and_edited();
        assert_eq!(desk.change_outside(&titled(theirs)).question(), "");
        assert_eq!(desk.apply(FileCommand::Save).on_disk(), titled(merged));
    }
}

#[test]
fn a_file_that_changed_after_a_crash_merges_with_the_recovered_work() {
    let mut desk = titled_and_edited();
    desk.restart(Settings::default()).answer(Answer::Later);
    fs::write(&desk.path, titled("3=YY.. one=BB.. 2=GG..")).unwrap();
    desk.restart(Settings::default()).answer(Answer::Recover);
    assert_eq!(desk.apply(FileCommand::Save).question(), "");
    assert_eq!(desk.on_disk(), titled("3=YY.. one=BB.. 2=GGR."));
}

#[test]
fn a_question_about_a_merge_goes_when_the_file_changes_back() {
    let mut desk = titled_and_edited();
    let body =
        desk.change_outside(&titled("1=BB.. 3=YY..")).editor.dialogs.prompt().unwrap().body();
    assert!(body.contains("deleted in the file"), "{body}");
    fs::write(&desk.path, titled("1=BB.. 2=GG.. 3=YY..")).unwrap();
    desk.wait_until(|editor: &Editor| !editor.dialogs.is_waiting());
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), titled("1=BB.. 2=GGR. 3=YY.."));
}

#[test]
fn a_new_comment_on_a_deleted_level_is_asked_about() {
    let mut desk = Desk::with_text(&titled("1=BB.. 2=GG.."));
    desk.apply(PackAction::ShowLevel(1)).apply(PackCommand::Delete);
    let theirs = titled("1=BB.. 2=GG..").replace("GG..\"]),", "GG..\"]), // do not cut");
    desk.change_outside(&theirs).answer(Answer::KeepBoth);
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), theirs);
}

#[test]
fn keeping_both_leaves_the_new_comment_on_the_copy_from_the_file() {
    let mut desk = titled_and_edited();
    let noted = |levels| titled(levels).replace("GG.G\"]),", "GG.G\"]), // a third");
    desk.change_outside(&noted("1=BB.. 2=GG.G 3=YY..")).answer(Answer::KeepBoth);
    assert_eq!(
        desk.apply(FileCommand::Save).on_disk(),
        noted("1=BB.. 2=GG.G mine=GGR. 3=YY..").replace("mine", "2 (mine)")
    );
}

#[test]
fn an_answer_settles_only_the_part_that_clashed() {
    let mut desk = titled_and_edited();
    desk.change_outside(&titled("1=BB.. 2=GG.G 3=YY..").replace("\"2\"", "\"2\", notes: \"n\""));
    desk.answer(Answer::KeepMine);
    assert_eq!((&*desk.rows(), &*desk.level().notes), ("GGR.", "n"));
}

#[test]
fn a_level_is_known_by_its_comments_beside_a_copy_of_it() {
    let noted =
        |levels| titled(levels).replace("    Level(title: \"A", "    // A\n    Level(title: \"A");
    let mut desk = Desk::with_text(&noted("A=GG.."));
    desk.stroke(&[(2, 0)]).change_outside(&noted("copy=GG.. A2=GG.."));
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), noted("copy=GG.. A2=GGR."));
}
