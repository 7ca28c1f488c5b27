//! Several open packs.

use crate::support::{LONG_FUSE, level};
use crate::{Desk, edited, file};
use rensa::advise::GenerateRequest;
use rensa::editor::{
    Answer, DialogAction, EditCommand, Editor, FileAction, FileCommand, PackAction, Settings,
    Setup, TimelineCommand, WindowRequest,
};
use rensa::formats;
use rensa::level::{Level, Pack};
use rensa::rules::Game;
use rensa::tr;

#[test]
fn each_tab_has_its_own_history_and_file() {
    let mut desk = edited();
    let other = desk.write("other.ron", &file("B.."));
    desk.apply(FileAction::Open(other.clone())).stroke(&[(2, 0)]).apply(FileCommand::Save);
    assert_eq!(
        (desk.on_disk(), std::fs::read_to_string(other).unwrap()),
        (file("G.."), file("B.R"))
    );
    assert_eq!(desk.apply(FileCommand::SwitchTab { forwards: true }).rows(), "GR.");
    assert_eq!(desk.apply(EditCommand::Undo).rows(), "G..");
    assert_eq!(desk.apply(FileCommand::CloseTab).rows(), "B.R");
    assert!(desk.apply(FileCommand::CloseTab).editor.pack().is_start_screen());
}

#[test]
fn a_file_is_never_open_in_two_tabs() {
    let mut desk = edited();
    std::fs::create_dir(desk.folder.path().join("sub")).unwrap();
    let detour = desk.folder.path().join("sub/../work.ron");
    desk.apply(FileCommand::NewAlike).stroke(&[(0, 0)]).apply(FileCommand::SaveAs);
    desk.apply(DialogAction::Picked(Some(detour.clone())));
    assert!(desk.editor.dialogs.prompt().unwrap().body().contains("open in another tab"));
    desk.answer(Answer::Cancel).apply(FileAction::Open(detour));
    assert_eq!((desk.rows().as_str(), desk.on_disk()), ("GR.", file("G..")));
    assert_eq!(desk.tabs(), ["work.ron", "Untitled"]);
}

#[test]
fn a_cancelled_quit_drops_no_work_even_after_a_discard() {
    let mut desk = edited();
    desk.apply(FileCommand::NewAlike).stroke(&[(0, 0)]).apply(FileCommand::Quit);
    assert_eq!(
        desk.answer(Answer::Discard).question(),
        tr!("prompt-save", name = tr!("name-untitled"))
    );
    assert!(!desk.answer(Answer::Cancel).editor.take_requests().contains(&WindowRequest::Close));
    assert!(desk.editor.workspace.tabs.packs().iter().all(|pack| pack.document.is_edited()));
}

#[test]
fn the_next_start_is_where_this_one_ended() {
    let mut desk = Desk::new(Pack::new(["R", "G"].map(|rows| level(Game::Puyo, rows)).to_vec()));
    let gone = desk.write("gone.ron", &file("B"));
    desk.apply(PackAction::ShowLevel(1)).apply(FileCommand::OpenExample(1));
    desk.apply(FileAction::Open(gone.clone())).apply(FileCommand::SwitchTab { forwards: true });
    let stored = ron::to_string(&desk.editor.settings_to_store()).unwrap();
    std::fs::remove_file(gone).unwrap();
    assert_eq!(
        desk.restart(ron::from_str(&stored).unwrap()).tabs(),
        ["work.ron", "Mayan examples"]
    );
    assert_eq!(desk.rows(), "G");
    assert!(desk.notices().starts_with("gone.ron could not be opened again"));
}

#[test]
fn what_is_pasted_on_the_start_screen_becomes_a_pack() {
    let mut desk = Desk::with_text(&file("G"));
    desk.restart(Settings::default()).apply(FileAction::Paste(file("RR.R")));
    assert_eq!(desk.rows(), "RR.R");
    assert_eq!(desk.apply(FileCommand::NewAlike).apply(FileCommand::NewAlike).tabs().len(), 2);
}

#[test]
fn nothing_of_one_pack_shows_in_the_next() {
    let mut desk = Desk::new(level(Game::Puyo, LONG_FUSE));
    let mut request = GenerateRequest::new(Level::blank(Game::Puyo));
    (request.chain, request.count) = (Some(2), 1);
    desk.rest().apply(TimelineCommand::Pin).apply(EditCommand::Mirror);
    desk.apply(PackAction::Generate(Box::new(request))).apply(PackAction::Filtering(true));
    let leftovers = |desk: &mut Desk| {
        let timeline = &desk.rest().shown().timeline;
        let marks = [timeline.pinned().is_some(), timeline.divergence().is_some()];
        let jobs = &desk.editor.pack().jobs;
        [marks, [jobs.candidates.is_some(), desk.editor.pack().is_filtering]].concat()
    };
    assert_eq!(leftovers(&mut desk), [true; 4]);
    let other = desk.write("other.ron", &formats::to_ron(&level(Game::Puyo, LONG_FUSE).into()));
    assert_eq!(leftovers(desk.apply(FileAction::Open(other))), [false; 4]);
    desk.apply(FileCommand::CloseTab).apply(TimelineCommand::Pin);
    assert_eq!(leftovers(&mut desk), [false, false, true, false]);
}

#[test]
fn each_file_of_the_command_line_gets_one_tab() {
    let mut desk = Desk::with_text(&file("G.."));
    let other = desk.write("other.ron", &file("B.."));
    let files = vec![desk.path.clone(), other.clone(), other];
    desk.editor = Editor::new(Setup { files, ..Setup::default() });
    assert_eq!(desk.finish_io().tabs(), ["work.ron", "other.ron"]);
}
