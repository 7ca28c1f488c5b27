//! The editor without its window.

mod files;
mod random;
mod running;
#[path = "../support/mod.rs"]
mod support;
mod tools;

use rensa::board::Pos;
use rensa::editor::{Action, Editor, Grip, Request, Setup, Surface};
use rensa::formats;
use rensa::level::{Level, Pack};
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
            Editor::new(Setup { file: Some(path.clone()), recovery_folder, ..Setup::default() });
        Self { editor, path, folder }
    }

    fn new(pack: impl Into<Pack>) -> Self {
        Self::with_text(&formats::to_ron(&pack.into()))
    }

    fn apply(&mut self, action: impl Into<Action>) -> &mut Self {
        self.editor.apply(action);
        self
    }

    fn stroke_on(&mut self, surface: Surface, grip: Grip, cells: &[(usize, usize)]) -> &mut Self {
        self.apply(Action::Press(surface, Pos::new(cells[0].0, cells[0].1), grip));
        for &(x, y) in &cells[1..] {
            self.apply(Action::Drag(Pos { x, y }));
        }
        self.apply(Action::Release)
    }

    fn stroke(&mut self, cells: &[(usize, usize)]) -> &mut Self {
        self.stroke_on(Surface::Start, Grip::Tool, cells)
    }

    fn level(&self) -> &Level {
        self.editor.document.level().expect("a level")
    }

    fn rows(&self) -> String {
        self.level().board.trimmed_rows().join(" ")
    }

    fn on_disk(&self) -> String {
        std::fs::read_to_string(&self.path).expect("the file")
    }

    fn question(&self) -> &str {
        self.editor.prompt().map_or("", |prompt| &prompt.title)
    }

    fn notices(&mut self) -> String {
        let text = |request| if let Request::Notify(_, text) = request { Some(text) } else { None };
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

    fn verdict(&mut self) -> String {
        self.rest();
        let entry = &self.editor.document.entries()[self.editor.document.current()];
        entry.summary().expect("a verdict").text
    }
}
