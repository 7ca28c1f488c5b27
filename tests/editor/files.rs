//! Saving, opening, changes from outside, and recovery.

use crate::Desk;
use crate::support::level;
use rensa::editor::{
    Action, Answer, Command, Destination, Editor, Request, Scope, Settings, Setup, Theme,
};
use rensa::formats::{self, Format};
use rensa::level::Pack;
use rensa::rules::Game;
use std::fs;
use std::path::{Path, PathBuf};

fn file(rows: &str) -> String {
    formats::to_ron(&level(Game::Mayan, rows).into())
}

/// `G..` on disk and `GR.` in the editor.
fn edited() -> Desk {
    let mut desk = Desk::with_text(&file("G.."));
    desk.stroke(&[(1, 0)]);
    desk
}

fn answer(desk: &mut Desk, answer: Answer) -> &mut Desk {
    assert!(
        desk.editor.prompt().is_some_and(|prompt| prompt.answers.contains(&answer)),
        "{answer:?} is not on offer"
    );
    desk.apply(Action::Answer(answer))
}

#[test]
fn leaving_asks_before_it_drops_work() {
    for command in [Command::NewAlike, Command::Open, Command::OpenExample(0), Command::Quit] {
        let mut desk = edited();
        assert_eq!(desk.apply(command).question(), "Save the changes to work.ron?");
        assert_eq!(answer(&mut desk, Answer::Cancel).rows(), "GR.");
        assert!(desk.editor.take_requests().is_empty());
        answer(desk.apply(command), Answer::Save);
        assert_eq!(desk.on_disk(), file("GR."));
    }
}

#[test]
fn a_cancelled_dialog_is_not_a_save() {
    let mut desk = edited();
    answer(desk.apply(Command::New(Game::Mayan)), Answer::Discard).stroke(&[(0, 0)]);
    answer(desk.apply(Command::Quit), Answer::Save).apply(Action::Picked(None));
    assert!(
        desk.editor.document.is_edited() && !desk.editor.take_requests().contains(&Request::Close)
    );
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut desk = edited();
    let nowhere = desk.folder.path().join("missing").join("new.ron");
    desk.apply(Command::SaveAs).apply(Action::Picked(Some(nowhere)));
    assert_eq!(desk.question(), "new.ron could not be saved");
    answer(&mut desk, Answer::Cancel);
    let mut read_only = fs::metadata(&desk.path).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(&desk.path, read_only).unwrap();
    assert!(desk.apply(Command::Save).editor.prompt().unwrap().body.contains("read-only"));
    assert!(desk.editor.document.is_edited());
    assert_eq!((desk.on_disk(), desk.editor.path()), (file("G.."), Some(desk.path.as_path())));
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut desk = Desk::with_text(&file("G.."));
    let link = desk.folder.path().join("link.ron");
    symlink(&desk.path, &link).unwrap();
    fs::set_permissions(&desk.path, fs::Permissions::from_mode(0o640)).unwrap();
    desk.apply(Action::Open(link.clone())).stroke(&[(1, 0)]).apply(Command::Save);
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
    fs::write(&broken, "Level(\n  rules: Mayan,\n  board: [\"R?\"],\n)").unwrap();
    answer(desk.apply(Action::Open(broken)), Answer::Discard);
    assert!(desk.editor.prompt().unwrap().body.contains("line 3"));
    answer(&mut desk, Answer::Ok).apply(Command::Save);
    assert_eq!(desk.on_disk(), file("GR."));
}

#[test]
fn a_save_outwaits_a_program_that_is_reading_the_file() {
    let mut desk = edited();
    let reader = fs::File::open(desk.editor.path().unwrap()).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(reader);
    });
    assert_eq!(desk.apply(Command::Save).on_disk(), file("GR."));
}

#[test]
fn after_save_as_the_old_file_is_never_written() {
    let mut desk = edited();
    let other = desk.folder.path().join("other.ron");
    fs::write(&other, "kept").unwrap();
    desk.apply(Command::SaveAs).apply(Action::Picked(Some(other.with_extension(""))));
    assert_eq!(desk.question(), "Replace other.ron?");
    answer(&mut desk, Answer::Replace).stroke(&[(2, 0)]).apply(Command::Save);
    assert_eq!((desk.on_disk(), fs::read_to_string(other).unwrap()), (file("G.."), file("GRR")));
}

#[test]
fn comments_are_mentioned_before_they_go() {
    let mut desk = Desk::with_text(&format!("// mine\n{}", file("G..")));
    assert_eq!(desk.apply(Command::Save).question(), "The comments in work.ron will go");
    assert!(desk.on_disk().starts_with("// mine"));
    assert_eq!(answer(&mut desk, Answer::Save).on_disk(), file("G.."));
}

#[test]
fn an_imported_file_is_never_overwritten() {
    let mut desk = Desk::with_text("RR..\nGG..\n");
    answer(&mut desk, Answer::Ok).stroke(&[(3, 0)]).apply(Command::Save);
    assert_eq!(desk.editor.file_pick.as_ref().unwrap().name.as_deref(), Some("work.ron"));
    assert_eq!(desk.on_disk(), "RR..\nGG..\n");
}

#[test]
fn an_export_never_replaces_the_open_file() {
    let mut desk = edited();
    let path = desk.folder.path().join(".").join("work.ron");
    desk.apply(Action::Export(Format::Ron, Scope::Level, Destination::File))
        .apply(Action::Picked(Some(path)));
    assert_eq!((desk.question(), desk.on_disk()), ("work.ron is the open document", file("G..")));
}

#[test]
fn a_pack_that_is_named_by_its_file_goes_out_again_with_no_question() {
    let mut desk = Desk::new(level(Game::Puyo, "R"));
    let path = desk.folder.path().join("Mine.vxl");
    let pack = Pack::new(vec![level(Game::Vexed, "R.R"); 2]);
    fs::write(&path, formats::write(&pack, Format::VexedVxl).unwrap().text).unwrap();

    desk.apply(Action::Open(path));
    desk.apply(Action::Export(Format::VexedIni, Scope::Pack, Destination::File));
    assert_eq!(desk.editor.file_pick.as_ref().unwrap().name.as_deref(), Some("Mine.ini"));
}

#[test]
fn one_untitled_level_is_not_offered_the_name_of_its_pack() {
    let mut desk = Desk::new(Pack::new(vec![level(Game::Puyo, "R"); 2]));
    desk.apply(Action::ShowLevel(1)).apply(Action::Export(
        Format::Ron,
        Scope::Level,
        Destination::File,
    ));
    let name = desk.editor.file_pick.as_ref().unwrap().name.as_deref();
    assert_eq!(name, Some("work level 2.ron"));
}

#[test]
fn an_export_names_its_losses_first() {
    let mut titled = level(Game::Puyo, "RG");
    titled.title = "Mine".to_owned();
    let mut desk = Desk::new(titled);
    desk.apply(Action::Export(Format::Text, Scope::Level, Destination::Clipboard));
    assert!(
        desk.editor.prompt().unwrap().body.contains("title")
            && desk.editor.take_requests().is_empty()
    );
    let requests = answer(&mut desk, Answer::Continue).editor.take_requests();
    assert!(matches!(&requests[0], Request::CopyText(text) if text.ends_with("RG\n")));
}

#[test]
fn a_change_from_outside_reloads_an_unedited_document() {
    let mut desk = Desk::with_text(&file("G.."));
    fs::write(&desk.path, file("BB..")).unwrap();
    desk.wait_until(|editor| editor.document.done().len() == 1);
    assert_eq!((desk.rows().as_str(), desk.editor.document.is_edited()), ("BB..", false));
}

#[test]
fn a_change_from_outside_asks_when_there_are_edits() {
    let mut desk = edited();
    fs::write(&desk.path, file("BB..")).unwrap();
    desk.wait_until(Editor::is_waiting);
    assert_eq!(answer(&mut desk, Answer::Reload).rows(), "BB..");
    assert_eq!(desk.apply(Command::Undo).rows(), "GR.");
}

#[test]
fn a_save_never_silently_overwrites_a_change() {
    let mut desk = edited();
    fs::write(&desk.path, file("B..")).unwrap();
    assert_eq!(desk.apply(Command::Save).question(), "work.ron was changed by another program");
    assert_eq!(desk.on_disk(), file("B.."));
    assert_eq!(answer(&mut desk, Answer::Replace).on_disk(), file("GR."));
}

#[test]
fn a_deleted_or_broken_file_leaves_the_document_intact_and_reloads_once_mended() {
    let damages: [fn(&Path) -> _; 2] =
        [|path| fs::remove_file(path), |path| fs::write(path, "Level(")];
    for damage in damages {
        let mut desk = Desk::with_text(&file("G.."));
        damage(&desk.path).unwrap();
        assert_eq!(desk.wait_until(|editor| editor.document.is_edited()).rows(), "G..");
        assert!(desk.notices().starts_with("work.ron was"));
        fs::write(&desk.path, file("B..")).unwrap();
        assert_eq!(desk.wait_until(|editor| !editor.document.is_edited()).rows(), "B..");
    }
}

fn recovery_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder.join("recovery"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
}

fn another_editor(folder: &Path) -> Editor {
    Editor::new(Setup { recovery_folder: Some(folder.join("recovery")), ..Setup::default() })
}

#[test]
fn unsaved_work_is_offered_only_once_its_editor_is_gone() {
    let mut desk = edited();
    let folder = desk.folder.path().to_owned();
    desk.wait_until(|_| recovery_files(&folder).len() == 1);
    assert_eq!(fs::read_to_string(&recovery_files(&folder)[0]).unwrap(), file("GR."));
    assert!(another_editor(&folder).prompt().is_none());

    desk.editor = Editor::new(Setup::default());
    desk.editor = another_editor(&folder);
    assert_eq!(answer(&mut desk, Answer::Recover).rows(), "GR.");
    assert!(desk.editor.document.is_edited() && another_editor(&folder).prompt().is_none());
    assert_eq!(desk.apply(Command::Save).on_disk(), file("GR."));
    desk.wait_until(|_| recovery_files(&folder).is_empty());
}

#[test]
fn recovery_files_of_the_first_release_still_open() {
    let mut desk = Desk::with_text(&file("G.."));
    let folder = desk.folder.path().to_owned();
    fs::create_dir_all(folder.join("recovery")).unwrap();
    fs::write(folder.join("recovery/unsaved-v1.ron"), include_str!("stored/unsaved-v1.ron"))
        .unwrap();
    fs::write(folder.join("recovery/unsaved-v1.origin"), include_str!("stored/unsaved-v1.origin"))
        .unwrap();
    desk.editor = another_editor(&folder);
    assert_eq!(answer(&mut desk, Answer::Later).question(), "");
    desk.editor = another_editor(&folder);
    assert_eq!(answer(&mut desk, Answer::Recover).rows(), "RR.R.");
    assert_eq!(desk.editor.name(), "draft.ron");
}

#[test]
fn settings_of_the_first_release_still_open() {
    let settings: Settings = ron::from_str(include_str!("stored/settings-v1.ron")).unwrap();
    let expected = Settings {
        theme: Theme::Light,
        reduced_motion: true,
        drop_as_you_paint: true,
        link_numbers: false,
        level_list: false,
        inspector: false,
        recent: vec!["levels/draft.ron".into()],
    };
    assert_eq!(settings, expected);
}
