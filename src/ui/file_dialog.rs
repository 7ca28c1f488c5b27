//! Asks for a path: through the system's dialog, or in a text field where there is none.

use super::context::Cx;
use super::{prompts, widgets};
use crate::editor::{Action, FilePick};
use eframe::egui::{Context, Key, TextEdit, Ui};
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

/// rfd answers a broken dialog as it does a cancelled one, and tells them apart only in its log.
struct FailureWatch(AtomicBool);

static FAILURE: FailureWatch = FailureWatch(AtomicBool::new(false));

impl log::Log for FailureWatch {
    fn enabled(&self, about: &log::Metadata<'_>) -> bool {
        about.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // The portal's own errors are followed by a second try with zenity.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

#[derive(Default)]
pub struct FileDialog {
    is_native: bool,
    /// The answer of the system's dialog, while that is open.
    answer: Option<Receiver<Option<PathBuf>>>,
    typed: String,
    is_broken: bool,
}

impl FileDialog {
    pub fn native() -> Self {
        if log::set_logger(&FAILURE).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { is_native: true, ..Self::default() }
    }

    pub fn open(&mut self, ctx: &Context, frame: &eframe::Frame, pick: Option<&FilePick>) {
        let Some(pick) = pick else { return };
        let folder =
            pick.folder.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        self.typed = folder.join(pick.name.as_deref().unwrap_or_default()).display().to_string();
        self.is_broken = false;
        if !self.is_native {
            return;
        }
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(pick.title)
            .set_parent(frame)
            .set_directory(folder);
        // macOS wants the dialog made on the main thread; only the waiting happens elsewhere.
        let picked: Pin<Box<dyn Future<Output = _> + Send>> = match &pick.name {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        let (sender, answer) = mpsc::channel();
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            _ = sender.send(pollster::block_on(picked).map(PathBuf::from));
            ctx.request_repaint();
        });
        self.answer = Some(answer);
    }

    pub fn ui(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Some(pick) = &cx.editor.file_pick else {
            self.answer = None;
            return;
        };
        if let Some(path) = self.answer.as_ref().and_then(|answer| answer.try_recv().ok()) {
            self.answer = None;
            self.is_broken = FAILURE.0.swap(false, Ordering::Relaxed) && path.is_none();
            if !self.is_broken {
                return cx.send(Action::Picked(path));
            }
        }
        prompts::modal(ui, "file dialog", pick.title, 480.0, |ui| {
            if self.answer.is_some() {
                ui.label("Choose a file in the dialog.");
            } else {
                self.path_field_ui(ui, cx);
            }
            prompts::buttons_ui(ui, |ui| {
                if self.answer.is_none() && widgets::primary_button(ui, "OK").clicked() {
                    cx.send(self.typed_path());
                }
                if self.answer.is_some() && ui.button("Type a path instead").clicked() {
                    self.answer = None;
                }
                if ui.button("Cancel").clicked() || ui.input(|input| input.key_pressed(Key::Escape))
                {
                    cx.send(Action::Picked(None));
                }
            });
        });
    }

    fn path_field_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.is_broken {
            ui.label("No file dialog could be shown. Install xdg-desktop-portal or zenity to get one. Until then, type the path here.");
        }
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(6);
        let field = ui.add(field).accessible_name("Path");
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            cx.send(self.typed_path());
        } else if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
    }

    fn typed_path(&self) -> Action {
        let typed = self.typed.trim();
        let at_home = typed.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        Action::Typed(at_home.unwrap_or_else(|| typed.into()))
    }
}
