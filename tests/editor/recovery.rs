//! Work that was never saved, and what earlier versions stored.

use crate::{Desk, edited, file};
use rensa::editor::{Answer, Editor, FileAction, FileCommand, OpenPack, Settings, Setup, Theme};
use rensa::tr;
use std::fs;
use std::path::{Path, PathBuf};

fn recovery_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder.join("recovery"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
}

fn is_offered_to_another_editor(folder: &Path) -> bool {
    let mut other = Desk::with_text(&file("G"));
    let recovery_folder = Some(folder.join("recovery"));
    other.editor = Editor::new(Setup { recovery_folder, ..Setup::default() });
    !other.finish_io().question().is_empty()
}

#[test]
fn unsaved_work_is_offered_only_once_its_editor_is_gone() {
    let mut desk = edited();
    let folder = desk.folder.path().to_owned();
    desk.wait_until(|_| recovery_files(&folder).len() == 1);
    assert_eq!(fs::read_to_string(&recovery_files(&folder)[0]).unwrap(), file("GR."));
    assert!(!is_offered_to_another_editor(&folder));

    assert_eq!(desk.restart(Settings::default()).answer(Answer::Recover).rows(), "GR.");
    assert!(desk.editor.document().is_edited() && !is_offered_to_another_editor(&folder));
    assert_eq!(desk.apply(FileCommand::Save).on_disk(), file("GR."));
    desk.wait_until(|_| recovery_files(&folder).is_empty());
}

#[test]
fn a_failed_autosave_is_tried_again_and_its_file_is_private() {
    let mut desk = Desk::with_text(&file("G.."));
    let (folder, obstacle) = (desk.folder.path().to_owned(), desk.write("recovery", ""));
    desk.stroke(&[(1, 0)]);
    while !desk.wait_until(|_| true).notices().contains("recovery file") {
        std::thread::yield_now();
    }
    fs::remove_file(obstacle).unwrap();
    desk.wait_until(|_| recovery_files(&folder).len() == 1);
    #[cfg(unix)]
    for path in [&folder.join("recovery"), &recovery_files(&folder)[0]] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn three_edited_tabs_come_back_and_no_file_opens_twice() {
    let mut desk = edited();
    let other = desk.write("other.ron", &file("B.."));
    desk.apply(FileAction::Open(other)).stroke(&[(2, 0)]);
    desk.apply(FileCommand::NewAlike).stroke(&[(0, 0)]);
    let settings = desk.editor.settings_to_store();
    desk.restart(settings).answer(Answer::Recover);
    let packs = desk.editor.workspace.tabs.packs().iter();
    let rows = |pack: &OpenPack| pack.document.level().unwrap().board.trimmed_rows().concat();
    let mut found: Vec<_> = packs.map(|pack| format!("{} {}", pack.name(), rows(pack))).collect();
    found.sort();
    assert_eq!(found, ["Untitled R....", "other.ron B.R", "work.ron GR."]);
}

#[test]
fn discarded_work_is_not_offered_again() {
    for command in [FileCommand::CloseTab, FileCommand::Quit] {
        let mut desk = edited();
        let folder = desk.folder.path().to_owned();
        desk.wait_until(|_| recovery_files(&folder).len() == 1);
        desk.apply(command).answer(Answer::Discard);
        assert_eq!(desk.restart(Settings::default()).question(), "");
    }
}

#[test]
fn a_damaged_recovery_file_is_reported_and_kept() {
    let mut desk = Desk::with_text(&file("G.."));
    fs::create_dir_all(desk.folder.path().join("recovery")).unwrap();
    let damaged = desk.write("recovery/unsaved-x.ron", "Level(rules: Mayan, board: [\"RR");
    assert_eq!(desk.restart(Settings::default()).question(), tr!("prompt-damaged"));
    assert!(desk.editor.dialogs.prompt().unwrap().body().contains("unsaved-x.ron"));
    desk.answer(Answer::Later).restart(Settings::default());
    assert!(damaged.exists());
    desk.answer(Answer::Discard).wait_until(|_| !damaged.exists());
}

#[test]
fn recovery_files_of_the_first_release_still_open() {
    let mut desk = Desk::with_text(&file("G.."));
    fs::create_dir_all(desk.folder.path().join("recovery")).unwrap();
    desk.write("recovery/unsaved-v1.ron", include_str!("stored/unsaved-v1.ron"));
    desk.write("recovery/unsaved-v1.origin", include_str!("stored/unsaved-v1.origin"));
    assert_eq!(desk.restart(Settings::default()).answer(Answer::Later).question(), "");
    assert_eq!(desk.restart(Settings::default()).answer(Answer::Recover).rows(), "RR.R.");
    assert_eq!(desk.tabs(), ["draft.ron"]);
}

#[test]
fn recovery_files_of_the_second_release_still_open() {
    let mut desk = Desk::with_text(&file("G.."));
    let saved = include_str!("../promises/saved-v2/pack-v2.ron");
    fs::create_dir_all(desk.folder.path().join("recovery")).unwrap();
    desk.write("recovery/unsaved-v2.ron", saved);
    desk.write("recovery/unsaved-v2.origin", include_str!("stored/unsaved-v1.origin"));
    desk.restart(Settings::default()).answer(Answer::Recover);
    assert_eq!(rensa::formats::to_ron(&desk.editor.document().pack()), saved);
}

#[test]
fn settings_of_the_second_release_still_open() {
    let stored = include_str!("stored/settings-v1-with-tabs.ron");
    let settings: Settings = ron::from_str(stored).unwrap();
    let written = ron::to_string(&settings).unwrap();
    assert_eq!(settings.language, Some(rensa::i18n::Language::Korean));
    assert!(!settings.players_notation && settings.theme == Theme::Dark);
    assert!(
        written.contains(&stored[stored.find("recent:").unwrap()..stored.len() - 2]),
        "{written}"
    );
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
        ..Settings::default()
    };
    assert_eq!(settings, expected);
}
