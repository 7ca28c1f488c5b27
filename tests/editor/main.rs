//! The editor without its window.

mod comments;
mod exports;
mod files;
mod jobs;
mod layers;
mod levels;
mod merging;
mod pictures;
mod random;
mod random_tabs;
mod recovery;
mod running;
mod search;
mod sharing;
#[path = "../support/mod.rs"]
mod support;
mod tabs;
mod tools;

use rensa::advise::LevelVerdict;
use rensa::board::Pos;
use rensa::editor::{
    Action, Answer, BoardPane, DialogAction, Editor, LevelState, OpenPack, PointerAction,
    PressMode, Prompt, Settings, Setup, WindowRequest,
};
use rensa::formats;
use rensa::level::{Level, Pack};
use rensa::rules::Game;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// An editor on a file of its own.
struct Desk {
    editor: Editor,
    path: PathBuf,
    folder: TempDir,
}

impl Desk {
    fn with_text(text: &str) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let path = folder.path().join("work.ron");
        std::fs::write(&path, text).expect("a writable folder");
        let recovery_folder = Some(folder.path().join("recovery"));
        let editor =
            Editor::new(Setup { files: vec![path.clone()], recovery_folder, ..Setup::default() });
        let mut desk = Self { editor, path, folder };
        desk.finish_io();
        desk
    }

    fn new(pack: impl Into<Pack>) -> Self {
        Self::with_text(&formats::to_ron(&pack.into()))
    }

    fn apply(&mut self, action: impl Into<Action>) -> &mut Self {
        self.editor.apply(action);
        self.finish_io()
    }

    /// Waits until files are read and written, or a question comes up.
    fn finish_io(&mut self) -> &mut Self {
        let is_done =
            |editor: &Editor| !editor.workspace.has_pending_io() || editor.dialogs.is_waiting();
        if is_done(&self.editor) { self } else { self.wait_until(is_done) }
    }

    /// Ends the editor as a crash would, and starts another with these settings.
    fn restart(&mut self, settings: Settings) -> &mut Self {
        self.editor = Editor::new(Setup::default());
        let recovery_folder = Some(self.folder.path().join("recovery"));
        self.editor = Editor::new(Setup { settings, recovery_folder, ..Setup::default() });
        self.finish_io()
    }

    #[track_caller]
    fn answer(&mut self, answer: Answer) -> &mut Self {
        let offered = self.editor.dialogs.prompt().map(Prompt::answers).unwrap_or_default();
        assert!(offered.contains(&answer), "{answer:?} is not among {offered:?}");
        self.apply(DialogAction::Answer(answer))
    }

    /// Writes another file beside the editor's own.
    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).expect("a writable folder");
        path
    }

    fn shown(&self) -> &LevelState {
        self.editor.shown().expect("a level")
    }

    fn tabs(&self) -> Vec<String> {
        self.editor.workspace.tabs.packs().iter().map(OpenPack::name).collect()
    }

    fn stroke_on(
        &mut self,
        surface: BoardPane,
        mode: PressMode,
        cells: &[(usize, usize)],
    ) -> &mut Self {
        self.apply(PointerAction::Press(surface, Pos::new(cells[0].0, cells[0].1), mode));
        for &(x, y) in &cells[1..] {
            self.apply(PointerAction::Drag(Pos { x, y }));
        }
        self.apply(PointerAction::Release)
    }

    fn stroke(&mut self, cells: &[(usize, usize)]) -> &mut Self {
        self.stroke_on(BoardPane::Start, PressMode::Primary, cells)
    }

    fn level(&self) -> &Level {
        self.editor.document().level().expect("a level")
    }

    fn rows(&self) -> String {
        self.level().board.trimmed_rows().join(" ")
    }

    fn on_disk(&self) -> String {
        std::fs::read_to_string(&self.path).expect("the file")
    }

    fn question(&self) -> String {
        self.editor.dialogs.prompt().map(Prompt::title).unwrap_or_default()
    }

    fn notices(&mut self) -> String {
        let text = |request| {
            if let WindowRequest::Notify(notice) = request {
                Some(notice.to_string())
            } else {
                None
            }
        };
        self.editor.take_requests().into_iter().filter_map(text).collect::<Vec<_>>().join("\n")
    }

    /// The deadline only keeps a broken build from hanging.
    #[track_caller]
    fn wait_until(&mut self, is_so: impl Fn(&Editor) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(120);
        self.editor.advance(0.0);
        while !is_so(&self.editor) {
            assert!(Instant::now() < deadline, "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.editor.advance(0.0);
        }
        self
    }

    #[track_caller]
    fn rest(&mut self) -> &mut Self {
        self.wait_until(|editor| !editor.is_working())
    }

    fn verdict(&mut self) -> LevelVerdict {
        let shown = self.rest().shown();
        shown.analysis.result.summary(shown.level()).expect("a verdict")
    }
}

/// A level file that holds these rows.
fn file(rows: &str) -> String {
    formats::to_ron(&support::level(Game::Mayan, rows).into())
}

/// `G..` on disk and `GR.` in the editor.
fn edited() -> Desk {
    let mut desk = Desk::with_text(&file("G.."));
    desk.stroke(&[(1, 0)]);
    desk
}
