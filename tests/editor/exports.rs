//! The window exports as the command line does.

use crate::Desk;
use rensa::editor::{
    Answer, Destination, DialogAction, FileAction, FileCommand, PackAction, PuyoAction, Scope,
};
use rensa::formats::Format;
use rensa::i18n::Message;
use rensa::tr;
use std::fs;
use std::path::Path;
use std::process::Command;

const GEMS: &str = include_str!("../fixtures/gems/gems.ron");
const SHEET: &[u8] = include_bytes!("../fixtures/gems/art/gems.png");

impl Desk {
    fn export_to(&mut self, format: Format, scope: Scope, target: &Path) -> &mut Self {
        self.apply(FileAction::Export(format, scope, Destination::File));
        self.apply(DialogAction::Picked(Some(target.to_owned())))
    }

    fn page(&mut self) -> String {
        let path = self.folder.path().join("page.html");
        self.rest().apply(FileCommand::ExportPage).apply(DialogAction::Picked(Some(path.clone())));
        fs::read_to_string(path).expect("a page")
    }
}

#[test]
fn the_window_and_the_command_line_name_the_same_losses() {
    let files = [
        GEMS,
        r#"Level(title: "T", rules: SameGame, moves: AtMost(2), board: ["RRGG"])"#,
        r#"Level(title: "T", rules: Tsu, board: ["RR...."], queue: ["RR"], solution: [Drop(2, Up)])"#,
    ];
    let mut with_losses = 0;
    for (text, scope) in files.into_iter().flat_map(|it| [(it, Scope::Level), (it, Scope::Pack)]) {
        let mut desk = Desk::with_text(text);
        desk.apply(PuyoAction::ShareAnswers(true)).apply(PackAction::ReviewExport(scope)).rest();
        for fit in &desk.editor.pack().export_review(scope).unwrap().items[0].fits {
            let name = fit.format.name();
            let mut command = Command::new(env!("CARGO_BIN_EXE_rensa"));
            command.current_dir(desk.folder.path()).args(["convert", "work.ron", "--to", name]);
            command.args(["-o", &format!("{name}.out")]);
            if scope == Scope::Level {
                command.args(["--level", "1"]);
            }
            let errors = String::from_utf8(command.output().unwrap().stderr).unwrap();
            let start = format!("rensa: {}", tr!("cli-losses", format = name, losses = ""));
            let named = errors.lines().find_map(|line| line.strip_prefix(&start));
            assert_eq!(named.unwrap_or(""), Message::join(&fit.losses, "; ").to_string(), "{name}");
            with_losses += usize::from(named.is_some());
        }
    }
    assert!(with_losses > 15, "{with_losses}");
}

#[test]
fn a_link_that_drops_a_move_limit_says_so_first() {
    let mut desk = Desk::with_text(
        r#"Level(rules: Custom(matching: Groups(2), moves: Tap, scoring: Squares(2),
            matches_wait: true, columns_close: true), moves: AtMost(2), board: ["RRGG"])"#,
    );
    let body =
        desk.apply(FileCommand::CopyAs(Format::Tatham)).editor.dialogs.prompt().unwrap().body();
    assert!(body.contains(&tr!("loss-of-level", field = "moves")), "{body}");
}

#[test]
fn an_export_to_a_folder_names_its_files_and_spares_an_edited_one() {
    let mut desk = Desk::with_text(GEMS);
    let maps = desk.folder.path().join("maps");
    let notices = desk.export_to(Format::Tiled, Scope::Pack, &maps).notices();
    assert!(notices.contains("level-001.tmj, level-002.tmj, rensa-tiles.png"), "{notices}");
    fs::write(maps.join("level-002.tmj"), "edited").unwrap();
    assert_eq!(desk.export_to(Format::Tiled, Scope::Level, &maps).question(), "");
    let prompt = desk.export_to(Format::Tiled, Scope::Pack, &maps).editor.dialogs.prompt().unwrap();
    assert!(prompt.body().contains("level-002.tmj") && !prompt.body().contains("level-001.tmj"));
    assert_eq!(prompt.answers()[0], Answer::Cancel);
    assert_eq!(fs::read_to_string(maps.join("level-002.tmj")).unwrap(), "edited");
}

#[test]
fn a_page_can_hold_no_answer() {
    let mut desk =
        Desk::with_text(r#"Level(notes: "Push it left", rules: Mayan, board: ["RR.R."])"#);
    let tells = |page: String| [page.contains("Push it left"), page.contains("Move 1")];
    assert_eq!(tells(desk.page()), [true; 2]);
    assert_eq!(tells(desk.apply(FileAction::OmitAnswers(true)).page()), [false; 2]);
}

#[test]
fn a_sheet_outside_the_folder_goes_into_a_page_only_on_request() {
    let private = tempfile::tempdir().unwrap();
    fs::write(private.path().join("scan.png"), SHEET).unwrap();
    let path = format!("../{}/scan.png", private.path().file_name().unwrap().display());
    let mut desk = Desk::with_text(&GEMS.replace("art/gems.png", &path));
    assert!(!desk.page().contains("data:image/png") && desk.notices().contains(&path));
    assert!(desk.apply(FileAction::AllowOutsideSheet(true)).page().contains("data:image/png"));
}

#[test]
fn save_as_takes_the_sheet_along_and_replaces_no_other_picture() {
    let (mut desk, other) = (Desk::with_text(GEMS), tempfile::tempdir().unwrap());
    for (folder, bytes) in [(desk.folder.path(), SHEET), (other.path(), b"theirs")] {
        fs::create_dir(folder.join("art")).unwrap();
        fs::write(folder.join("art/gems.png"), bytes).unwrap();
    }
    let path = other.path().join("gems.ron");
    desk.apply(FileCommand::SaveAs).apply(DialogAction::Picked(Some(path.clone()))).rest();
    assert_eq!(fs::read_to_string(path).unwrap(), GEMS.replace("gems.png", "gems-2.png"));
    assert_eq!(fs::read(other.path().join("art/gems.png")).unwrap(), b"theirs");
    let pack = desk.rest().editor.pack();
    assert!(
        pack.look.warnings.is_empty() && !pack.look.tiles.is_empty() && !pack.document.is_edited()
    );
}
