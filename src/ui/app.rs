//! One pass of the window: take in news, draw the panels, then apply what they asked for.

use super::context::{Cx, Marks};
use super::file_dialog::FileDialog;
use super::prompts::Notice;
use super::{
    boards, inspector, keys, level_list, menu, prompts, sheets, theme, toolbar, transport,
};
use crate::editor::{Action, Command, Editor, Request, Setup};
use eframe::egui::{
    self, CentralPanel, ColorImage, Context, Frame, Margin, Panel, Ui, ViewportCommand,
};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const SETTINGS_KEY: &str = "settings";

/// How often the figures of a running search are refreshed.
const PROGRESS_EVERY: Duration = Duration::from_millis(60);

/// The window.
pub struct App {
    /// What it shows.
    pub editor: Editor,
    boards: boards::State,
    levels: level_list::State,
    inspector: inspector::State,
    sheets: sheets::State,
    file_dialog: FileDialog,
    notice: Option<Notice>,
    title: String,
    /// When playback was last advanced, if it is running.
    played_until: Option<f64>,
    is_closing: bool,
}

impl App {
    /// A window that asks for paths in a text field of its own.
    pub fn new(
        creation: &eframe::CreationContext<'_>,
        file: Option<PathBuf>,
        recovery_folder: Option<PathBuf>,
    ) -> Self {
        let ctx = creation.egui_ctx.clone();
        theme::install(&ctx);
        let settings =
            creation.storage.and_then(|storage| eframe::get_value(storage, SETTINGS_KEY));
        let wake = Arc::new(move || ctx.request_repaint());
        Self {
            editor: Editor::new(Setup {
                settings: settings.unwrap_or_default(),
                file,
                recovery_folder,
                wake,
            }),
            boards: boards::State::default(),
            levels: level_list::State::default(),
            inspector: inspector::State::default(),
            sheets: sheets::State::default(),
            file_dialog: FileDialog::default(),
            notice: None,
            title: String::new(),
            played_until: None,
            is_closing: false,
        }
    }

    pub(super) fn with_native_dialogs(self) -> Self {
        Self { file_dialog: FileDialog::native(), ..self }
    }

    fn panels_ui(&mut self, ui: &mut Ui) -> Vec<Action> {
        let colours = theme::colours(ui);
        let cx =
            &mut Cx { editor: &self.editor, colours, actions: Vec::new(), marks: Marks::default() };
        let panel = |x, y| Frame::NONE.fill(colours.panel).inner_margin(Margin::symmetric(x, y));
        let (is_narrow, has_level) =
            (ui.available_width() < 1100.0, cx.editor.document.level().is_some());
        // The boards keep at least a third of the window.
        let widest = ui.available_width() * 0.36;

        Panel::top("menu").frame(panel(8, 4)).show(ui, |ui| menu::menu_ui(ui, cx));
        if has_level {
            let timeline = Panel::bottom("timeline").resizable(false).frame(panel(14, 8));
            timeline.show(ui, |ui| transport::timeline_ui(ui, cx));
        }
        if cx.editor.settings.level_list {
            let list = Panel::left("levels").default_size(if is_narrow { 180.0 } else { 228.0 });
            let list = list.size_range(160.0..=(widest * 0.66).max(160.0)).frame(panel(8, 8));
            list.show(ui, |ui| level_list::level_list_ui(ui, cx, &mut self.levels));
        }
        if cx.editor.settings.inspector && has_level {
            let side =
                Panel::right("inspector").default_size(if is_narrow { 280.0 } else { 320.0 });
            let side = side.size_range(280.0..=widest.max(280.0)).frame(panel(0, 0));
            side.show(ui, |ui| inspector::inspector_ui(ui, cx, &mut self.inspector));
        }
        if has_level {
            Panel::top("tools")
                .resizable(false)
                .frame(panel(10, 8))
                .show(ui, |ui| toolbar::toolbar_ui(ui, cx));
        }
        let centre = CentralPanel::default().frame(Frame::NONE.fill(colours.page).inner_margin(10));
        let centre =
            centre.show(ui, |ui| boards::boards_ui(ui, cx, &mut self.boards)).response.rect;

        sheets::sheet_ui(ui, cx, &mut self.sheets);
        self.file_dialog.ui(ui, cx);
        prompts::prompt_ui(ui, cx);
        prompts::notice_ui(ui, cx, &mut self.notice, centre);
        // A form speaks of the level that was drawn, so it goes before anything that shows another.
        cx.actions.sort_by_key(|action| !action.is_from_form());
        std::mem::take(&mut cx.actions)
    }

    fn apply(&mut self, ctx: &Context, actions: Vec<Action>) {
        for action in actions {
            self.editor.apply(action);
            ctx.request_repaint();
        }
    }

    fn serve_requests(&mut self, ctx: &Context, frame: &eframe::Frame) {
        for request in self.editor.take_requests() {
            match request {
                Request::Notify(tone, text) => self.notice = Some(Notice::new(ctx, tone, text)),
                Request::PickFile => {
                    self.file_dialog.open(ctx, frame, self.editor.file_pick.as_ref())
                }
                Request::CopyText(text) => ctx.copy_text(text),
                Request::CopyPicture(size, rgba) => {
                    ctx.copy_image(ColorImage::from_rgba_unmultiplied(size, &rgba))
                }
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::FocusTitle => self.inspector.wants_title = true,
                Request::Close => {
                    self.is_closing = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    fn show_title(&mut self, ctx: &Context) {
        let title = format!("{} — Rensa", menu::document_title(&self.editor));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    // Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        let (now, wants_to_close) =
            ctx.input(|input| (input.time, input.viewport().close_requested()));
        if wants_to_close && !self.is_closing && self.editor.document.is_edited() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(ctx, vec![Command::Quit.into()]);
        }
        let seconds = self.played_until.map_or(0.0, |then| (now - then).min(0.1));
        self.editor.advance(seconds as f32);
        self.played_until = self.editor.timeline.playhead.playing.then_some(now);
        self.serve_requests(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        theme::follow(&ctx, &self.editor.settings);
        let typed = keys::actions(&ctx, &self.editor);
        self.apply(&ctx, typed);
        self.serve_requests(&ctx, frame);
        let asked = self.panels_ui(ui);
        self.apply(&ctx, asked);

        // Typing in a field, or dragging a number, is one step of the history until it is let go.
        let is_held = ctx.input(|input| input.pointer.any_down()) || ctx.text_edit_focused();
        if !is_held && !self.editor.hand.is_down() {
            self.editor.apply(Action::Release);
        }
        self.serve_requests(&ctx, frame);
        self.show_title(&ctx);
        if self.editor.timeline.playhead.playing {
            ctx.request_repaint();
        } else if self.editor.is_working() {
            ctx.request_repaint_after(PROGRESS_EVERY);
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, SETTINGS_KEY, &self.editor.settings);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
