//! Saving, opening, exporting, and changes from outside.

use crate::support::level;
use crate::{Desk, edited, file};
use rensa::editor::{
    Answer, Change, Destination, DialogAction, EditCommand, FileAction, FileCommand, FormAction,
    PackAction, Scope, WindowRequest,
};
use rensa::formats::{self, Format, Meaning};
use rensa::level::Pack;
use rensa::rules::Game;
use rensa::tr;
use std::fs;
use std::path::Path;

#[test]
fn closing_asks_before_it_drops_work() {
    for command in [FileCommand::CloseTab, FileCommand::Quit] {
        let mut desk = edited();
        assert_eq!(desk.apply(command).question(), tr!("prompt-save", name = "work.ron"));
        assert_eq!(desk.answer(Answer::Cancel).rows(), "GR.");
        assert!(desk.editor.take_requests().is_empty());
        assert_eq!(desk.apply(command).answer(Answer::Save).on_disk(), file("GR."));
        let has_quit = desk.editor.take_requests().contains(&WindowRequest::Close);
        assert_eq!(
            (has_quit, desk.editor.shown().is_some()),
            (command == FileCommand::Quit, has_quit)
        );
    }
}

#[test]
fn a_cancelled_dialog_is_not_a_save() {
    let mut desk = edited();
    desk.apply(FileCommand::Save).apply(FileCommand::New(Game::Mayan)).stroke(&[(0, 0)]);
    desk.apply(FileCommand::Quit).answer(Answer::Save).apply(DialogAction::Picked(None));
    assert!(
        desk.editor.document().is_edited()
            && !desk.editor.take_requests().contains(&WindowRequest::Close)
    );
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut desk = edited();
    let nowhere = desk.folder.path().join("missing").join("new.ron");
    desk.apply(FileCommand::SaveAs).apply(DialogAction::Picked(Some(nowhere)));
    assert_eq!(desk.question(), "new.ron could not be saved");
    desk.answer(Answer::Cancel);
    let mut read_only = fs::metadata(&desk.path).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(&desk.path, read_only).unwrap();
    assert!(
        desk.apply(FileCommand::Save).editor.dialogs.prompt().unwrap().body().contains("read-only")
    );
    assert!(desk.editor.document().is_edited());
    assert_eq!(
        (desk.on_disk(), desk.editor.pack().path()),
        (file("G.."), Some(desk.path.as_path()))
    );
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut desk = Desk::with_text(&file("G.."));
    let link = desk.folder.path().join("link.ron");
    symlink(&desk.path, &link).unwrap();
    fs::set_permissions(&desk.path, fs::Permissions::from_mode(0o640)).unwrap();
    desk.apply(FileCommand::CloseTab)
        .apply(FileAction::Open(link.clone()))
        .stroke(&[(1, 0)])
        .apply(FileCommand::Save);
    assert!(link.is_symlink());
    assert_eq!(
        (desk.on_disk(), fs::metadata(&link).unwrap().permissions().mode() & 0o777),
        (file("GR."), 0o640)
    );
}

#[test]
fn a_failed_open_leaves_the_document_and_its_path() {
    let mut desk = edited();
    let broken = desk.folder.path().join("broken.ron");
    fs::write(&broken, "Level(\n  rules: Mayan,\n  board: [\"Ré\"],\n)").unwrap();
    desk.apply(FileAction::Open(broken));
    assert!(desk.editor.dialogs.prompt().unwrap().body().contains("line 3"));
    desk.answer(Answer::Ok).apply(FileCommand::Save);
    assert_eq!(desk.on_disk(), file("GR."));
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_is_reading_the_file_gets_the_whole_old_version() {
    let mut desk = edited();
    let reader = fs::File::open(&desk.path).unwrap();
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), file("GR."));
    assert_eq!(std::io::read_to_string(reader).unwrap(), file("G.."));
}

#[test]
fn an_edit_during_a_save_is_not_marked_as_saved() {
    let mut desk = edited();
    desk.editor.apply(FileCommand::Save);
    desk.editor.apply(EditCommand::Mirror);
    assert_eq!(desk.finish_io().on_disk(), file("GR."));
    assert!(desk.editor.document().is_edited());
    assert!(!desk.apply(EditCommand::Undo).editor.document().is_edited());
}

#[test]
fn a_second_save_waits_for_the_first() {
    let mut desk = edited();
    desk.editor.apply(FileCommand::Save);
    desk.editor.apply(EditCommand::Mirror);
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), file(".RG"));
    assert_eq!((desk.question().as_str(), desk.editor.document().is_edited()), ("", false));
}

#[test]
fn a_new_level_is_offered_its_title_as_a_file_name() {
    let mut desk = edited();
    let mut titled = level(Game::Mayan, "R");
    titled.title = "Up/down".to_owned();
    desk.apply(FileCommand::NewAlike).apply(FormAction::SetLevel(Change::Title, Box::new(titled)));
    let pick = desk.apply(FileCommand::Save).editor.dialogs.file_pick.as_ref().unwrap();
    assert_eq!(pick.name.as_deref(), Some("Up down.ron"));
}

// Only Windows refuses to replace a file that is open.
#[cfg(windows)]
#[test]
fn a_save_works_while_a_program_is_reading_the_file() {
    let mut desk = edited();
    let reader = fs::File::open(desk.editor.pack().path().unwrap()).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(reader);
    });
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), file("GR."));
}

#[test]
fn after_save_as_the_old_file_is_never_written() {
    let mut desk = edited();
    let other = desk.folder.path().join("other.ron");
    fs::write(&other, "kept").unwrap();
    desk.apply(FileCommand::SaveAs).apply(DialogAction::Picked(Some(other.with_extension(""))));
    assert_eq!(desk.question(), "Replace other.ron?");
    desk.answer(Answer::Replace).stroke(&[(2, 0)]).apply(FileCommand::Save);
    assert_eq!((desk.on_disk(), fs::read_to_string(other).unwrap()), (file("G.."), file("GRR")));
}

#[test]
fn an_imported_file_is_never_overwritten() {
    let mut desk = Desk::with_text("RR..\nGG..\n");
    desk.answer(Answer::Ok).stroke(&[(3, 0)]).apply(FileCommand::Save);
    assert_eq!(desk.editor.dialogs.file_pick.as_ref().unwrap().name.as_deref(), Some("work.ron"));
    assert_eq!(desk.on_disk(), "RR..\nGG..\n");
}

#[test]
fn an_export_never_replaces_the_open_file() {
    let mut desk = edited();
    let path = desk.folder.path().join(".").join("work.ron");
    desk.apply(FileAction::Export(Format::Ron, Scope::Level, Destination::File))
        .apply(DialogAction::Picked(Some(path)));
    assert_eq!(
        (desk.question().as_str(), desk.on_disk()),
        ("work.ron is open in Rensa", file("G.."))
    );
}

#[test]
fn a_pack_that_is_named_by_its_file_goes_out_again_with_no_question() {
    let mut desk = Desk::new(level(Game::Puyo, "R"));
    let path = desk.folder.path().join("Mine.vxl");
    let pack = Pack::new(vec![level(Game::Vexed, "R.R"); 2]);
    fs::write(&path, formats::write(&pack, Format::VexedVxl).unwrap().text).unwrap();

    desk.apply(FileAction::Open(path));
    desk.apply(FileAction::Export(Format::VexedIni, Scope::Pack, Destination::File));
    assert_eq!(desk.editor.dialogs.file_pick.as_ref().unwrap().name.as_deref(), Some("Mine.ini"));
}

#[test]
fn one_untitled_level_is_not_offered_the_name_of_its_pack() {
    let mut desk = Desk::new(Pack::new(vec![level(Game::Puyo, "R"); 2]));
    desk.apply(PackAction::ShowLevel(1)).apply(FileAction::Export(
        Format::Ron,
        Scope::Level,
        Destination::File,
    ));
    let name = desk.editor.dialogs.file_pick.as_ref().unwrap().name.as_deref();
    assert_eq!(name, Some("work level 2.ron"));
}

#[test]
fn an_export_names_its_losses_first() {
    let mut titled = level(Game::Puyo, "RG");
    titled.title = "Mine".to_owned();
    let mut desk = Desk::new(titled);
    desk.apply(FileAction::Export(Format::Text, Scope::Level, Destination::Clipboard));
    assert!(
        desk.editor.dialogs.prompt().unwrap().body().contains("title")
            && desk.editor.take_requests().is_empty()
    );
    let requests = desk.answer(Answer::Continue).editor.take_requests();
    assert!(matches!(&requests[0], WindowRequest::CopyText(text) if text.ends_with("RG\n")));
}

#[test]
fn a_change_from_outside_reloads_an_unedited_document() {
    let mut desk = Desk::with_text(&file("G.."));
    fs::write(&desk.path, file("BB..")).unwrap();
    desk.wait_until(|editor| editor.document().undo_steps().len() == 1);
    assert_eq!((desk.rows().as_str(), desk.editor.document().is_edited()), ("BB..", false));
}

#[test]
fn a_save_never_silently_overwrites_a_change() {
    let mut desk = edited();
    fs::write(&desk.path, file("B..")).unwrap();
    assert_eq!(desk.apply(FileCommand::Save).question(), "work.ron was changed by another program");
    assert_eq!(desk.on_disk(), file("B.."));
    assert_eq!(desk.answer(Answer::KeepMine).apply(FileCommand::Save).on_disk(), file("GR."));
    fs::write(&desk.path, "Level(").unwrap();
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), "Level(");
    assert_eq!(desk.answer(Answer::Replace).on_disk(), file("GR."));
}

#[test]
fn a_deleted_or_broken_file_leaves_the_document_intact_and_reloads_once_mended() {
    let damages: [fn(&Path) -> _; 2] =
        [|path| fs::remove_file(path), |path| fs::write(path, "Level(")];
    for damage in damages {
        let mut desk = Desk::with_text(&file("G.."));
        damage(&desk.path).unwrap();
        assert_eq!(desk.wait_until(|editor| editor.document().is_edited()).rows(), "G..");
        assert!(desk.notices().starts_with("work.ron was"));
        fs::write(&desk.path, file("B..")).unwrap();
        assert_eq!(desk.wait_until(|editor| !editor.document().is_edited()).rows(), "B..");
    }
}

#[test]
fn text_that_did_not_decode_is_never_saved_over_its_source() {
    let mut desk = Desk::with_text(&file("G.."));
    let (path, bytes) =
        (desk.write("old.ron", ""), b"Level(title: \"\xe9\", rules: Puyo, board: [])");
    fs::write(&path, bytes).unwrap();
    desk.apply(FileAction::Open(path.clone())).answer(Answer::Ok).stroke(&[(1, 0)]);
    desk.apply(FileCommand::Save).apply(DialogAction::Picked(Some(path.clone())));
    assert_eq!(desk.question(), "old.ron could not be saved");
    desk.answer(Answer::Cancel).apply(FileAction::Export(
        Format::Ron,
        Scope::Pack,
        Destination::File,
    ));
    assert_eq!(
        desk.apply(DialogAction::Picked(Some(path.clone()))).question(),
        "old.ron was not replaced"
    );
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_typed_file_with_unknown_symbols_opens_once_each_has_a_meaning() {
    let mut desk = Desk::with_text(&file("G.."));
    let path = desk.write("board.txt", "A.....\nAAOO..");
    assert_eq!(desk.apply(FileAction::Open(path)).question(), tr!("prompt-legend"));
    assert_eq!(desk.editor.dialogs.prompt().unwrap().answers(), [Answer::Cancel]);
    let blue = Meaning::Piece(rensa::board::Colour::Blue.into());
    desk.apply(DialogAction::SetLegend(formats::Setting::Symbol('A', blue)))
        .answer(Answer::Continue);
    assert_eq!(desk.rows(), "B..... BB**..");
}
