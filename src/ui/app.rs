//! One pass of the window: take in news, draw the panels, then apply what they asked for.

use super::clipboard::Clipboard;
use super::context::Cx;
use super::dialogs::file_dialog::FileDialog;
use super::dialogs::toast::{Toast, toast_ui};
use super::dialogs::{self, prompt};
use super::keys;
use super::panels::{inspector, level_list, mark_bar, start_screen, toolbar, top_bar};
use super::text::pack_title;
use super::widgets::fonts::Fonts;
use super::widgets::{self, confined, sprites, theme};
use super::{board, pack_view, playtest, timeline};
use crate::advise::Severity;
use crate::editor::{
    Action, Editor, FileCommand, PackId, PointerAction, Settings, Setup, Tool, WindowRequest,
};
use crate::i18n::{Language, Vocabulary, tr};
use crate::picture::Look;
use crate::play::Playtest;
use crate::rules::Game;
use eframe::egui::{
    self, CentralPanel, ColorImage, Context, Frame, Margin, Panel, Ui, ViewportCommand,
};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

const SETTINGS_KEY: &str = "settings";
const TOP_BAR_HEIGHT: f32 = 38.0;
/// About what a desktop keeps of the screen for itself.
const TASK_BAR_HEIGHT: f32 = 40.0;

/// How often the figures of a running search are refreshed.
const PROGRESS_EVERY: Duration = Duration::from_millis(60);

/// What the widgets remember about the active pack. Another pack starts afresh.
#[derive(Default)]
struct PackUi {
    pack: Option<PackId>,
    pointer: board::Pointer,
    levels: level_list::State,
    pack_view: pack_view::State,
    dialogs: dialogs::State,
}

/// The window.
pub struct App {
    /// What it shows.
    pub editor: Editor,
    pack_ui: PackUi,
    file_dialog: FileDialog,
    toast: Option<Toast>,
    fonts: Fonts,
    clipboard: Clipboard,
    composition: keys::Composition,
    /// Whether the title field should take the keyboard.
    focus_title: bool,
    title: String,
    /// When playback was last advanced, if it is running.
    played_until: Option<f64>,
    is_closing: bool,
    /// Whether the window has been checked against the size of the screen.
    is_fitted: bool,
}

impl App {
    /// A window that asks for paths in a text field of its own.
    pub fn new(
        creation: &eframe::CreationContext<'_>,
        files: Vec<PathBuf>,
        recovery_folder: Option<PathBuf>,
    ) -> Self {
        Self::with_settings(creation, stored_settings(creation), files, recovery_folder)
    }

    /// A window that only plays the pack in `file`. It opens no tabs, and stores no settings.
    pub fn for_playing(
        creation: &eframe::CreationContext<'_>,
        test: Playtest,
        look: Look,
        file: PathBuf,
    ) -> Self {
        let settings = Settings { tabs: Vec::new(), ..stored_settings(creation) };
        let mut app = Self::with_settings(creation, settings, Vec::new(), None);
        app.editor.play_only(test, look, file);
        app
    }

    fn with_settings(
        creation: &eframe::CreationContext<'_>,
        settings: Settings,
        files: Vec<PathBuf>,
        recovery_folder: Option<PathBuf>,
    ) -> Self {
        let ctx = creation.egui_ctx.clone();
        theme::install(&ctx);
        let wake = Arc::new(move || ctx.request_repaint());
        Self {
            editor: Editor::new(Setup { settings, files, recovery_folder, wake }),
            pack_ui: PackUi::default(),
            file_dialog: FileDialog::default(),
            toast: None,
            fonts: Fonts::default(),
            clipboard: Clipboard::default(),
            composition: keys::Composition::default(),
            focus_title: false,
            title: String::new(),
            played_until: None,
            is_closing: false,
            is_fitted: false,
        }
    }

    /// Takes the system's file dialogs, fonts and language, on which no test may depend.
    pub(super) fn on_desktop(mut self) -> Self {
        self.editor.system_language = Language::of_system();
        Self {
            file_dialog: FileDialog::native(),
            fonts: Fonts::of_system(),
            clipboard: Clipboard::of_system(),
            ..self
        }
    }

    fn panels_ui(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (colours, pack) = (&theme::pack_colours(ui), self.editor.pack());
        let is_new_tab = self.pack_ui.pack != Some(pack.id());
        if is_new_tab {
            let dialogs = std::mem::take(&mut self.pack_ui.dialogs).for_another_pack();
            self.pack_ui = PackUi { pack: Some(pack.id()), dialogs, ..PackUi::default() };
        }
        let (cx, state) = (&mut Cx::new(&self.editor, colours), &mut self.pack_ui);
        if let Some(mode) = &cx.editor.workspace.playtest {
            let board = playtest::playtest_ui(ui, cx, mode);
            self.file_dialog.ui(ui, cx);
            prompt::prompt_ui(ui, cx);
            toast_ui(ui, cx, &mut self.toast, board);
            return std::mem::take(&mut cx.actions);
        }
        let top =
            Panel::top("menu").exact_size(TOP_BAR_HEIGHT).resizable(false).frame(panel(cx, 8, 4));
        top.show(ui, |ui| confined(ui, |ui| top_bar::top_bar_ui(ui, cx, is_new_tab)));
        let shows_pack = cx.editor.view.shows_pack && !pack.is_start_screen();
        if shows_pack {
            side_panel(ui, cx, |ui, cx| pack_view::form_ui(ui, cx, &mut state.pack_view));
        } else {
            let focus_title = std::mem::take(&mut self.focus_title);
            level_panels_ui(ui, cx, &mut state.levels, focus_title);
        }
        let fill = if shows_pack { colours.panel } else { colours.page };
        let margin = Margin::symmetric(10, if shows_pack { 12 } else { 4 });
        let centre = CentralPanel::default().frame(Frame::NONE.fill(fill).inner_margin(margin));
        let centre = centre.show(ui, |ui| match pack.shown() {
            _ if shows_pack => pack_view::table_ui(ui, cx, &mut state.pack_view),
            Some(_) => cx.with_level(|cx| board::boards_ui(ui, cx, &mut state.pointer)),
            None => start_screen::start_screen_ui(ui, cx),
        });

        dialogs::dialog_ui(ui, cx, &mut state.dialogs);
        self.file_dialog.ui(ui, cx);
        prompt::prompt_ui(ui, cx);
        toast_ui(ui, cx, &mut self.toast, centre.response.rect);
        // A form speaks of the level that was drawn, so it goes before anything that shows another.
        cx.actions.sort_by_key(|action| !matches!(action, Action::Form(_)));
        std::mem::take(&mut cx.actions)
    }

    /// The game of the level on show.
    fn game(&self) -> Option<Game> {
        let tested = self.editor.workspace.playtest.as_ref().map(|it| it.test.running().level());
        tested.or(self.editor.document().level()).map(|level| level.game)
    }

    fn vocabulary(&self) -> Vocabulary {
        self.game().map_or(Vocabulary::General, Game::vocabulary)
    }

    fn piece_style(&self) -> sprites::PieceStyle {
        let game = self.game().unwrap_or(Game::Puyo);
        let (look, is_plain) = (self.editor.look().clone(), self.editor.settings.plain_pieces);
        sprites::PieceStyle { look, is_plain, game }
    }

    fn is_playback_running(&self) -> bool {
        self.editor
            .shown()
            .is_some_and(|shown| shown.timeline.playhead.playing || shown.lane.is_playing())
            || self.editor.workspace.playtest.as_ref().is_some_and(|mode| mode.is_animating())
            || (self.editor.pack().gallery.iter().flat_map(|it| &it.trial))
                .any(|it| it.is_animating())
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
                WindowRequest::Notify(notice) => {
                    let text = self.vocabulary().scope(|| notice.to_string());
                    self.toast = Some(Toast::new(ctx, notice.severity(), text));
                }
                WindowRequest::PickFile => {
                    self.file_dialog.open(ctx, frame, self.editor.dialogs.file_pick.as_ref())
                }
                WindowRequest::CopyText(text) => ctx.copy_text(text),
                WindowRequest::CopyPicture(size, rgba) => {
                    ctx.copy_image(ColorImage::from_rgba_unmultiplied(size, &rgba))
                }
                WindowRequest::Paste => self.clipboard.paste(ctx),
                WindowRequest::FocusTitle => self.focus_title = true,
                WindowRequest::Close => {
                    self.is_closing = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    /// With its frame, a window as large as the screen has its foot off the screen.
    fn fit_screen(&mut self, ctx: &Context) {
        let (screen, window) =
            ctx.input(|it| (it.viewport().monitor_size, it.viewport().outer_rect));
        if let Some((screen, window)) = screen.zip(window)
            && !std::mem::replace(&mut self.is_fitted, true)
            && window.height() + TASK_BAR_HEIGHT > screen.y
        {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }

    fn show_title(&mut self, ctx: &Context) {
        let pack = self.editor.pack();
        let title = if self.editor.workspace.playtest.is_some() {
            tr!("window-playtest")
        } else if pack.is_start_screen() {
            "Rensa".to_owned()
        } else {
            format!("{} — Rensa", pack_title(pack))
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn panel(cx: &Cx<'_>, x: i8, y: i8) -> Frame {
    Frame::NONE.fill(cx.colours.panel).inner_margin(Margin::symmetric(x, y))
}

fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < 1100.0
}

/// The inspector's place.
fn side_panel<'a>(ui: &mut Ui, cx: &mut Cx<'a>, contents: impl FnOnce(&mut Ui, &mut Cx<'a>)) {
    let widest = (ui.content_rect().width() * 0.36).max(280.0);
    let side = Panel::right("inspector").default_size(if is_narrow(ui) { 280.0 } else { 320.0 });
    let side = side.size_range(280.0..=widest).frame(panel(cx, 0, 0));
    side.show(ui, |ui| confined(ui, |ui| contents(ui, cx)));
}

/// The panels around the boards. No size depends on what a panel holds, so that no result of a
/// background job can move a board.
fn level_panels_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    levels: &mut level_list::State,
    focus_title: bool,
) {
    let Some(shown) = cx.editor.shown() else { return };
    let settings = &cx.editor.settings;
    if settings.inspector {
        side_panel(ui, cx, |ui, cx| {
            cx.with_level(|cx| inspector::inspector_ui(ui, cx, focus_title))
        });
    }
    let bottom =
        Panel::bottom("timeline").exact_size(timeline::height(ui, settings)).resizable(false);
    bottom.frame(panel(cx, 10, 4)).show(ui, |ui| {
        confined(ui, |ui| cx.with_level(|cx| timeline::timeline_ui(ui, cx)));
    });
    if settings.level_list && cx.editor.document().levels().len() > 1 {
        let widest = (ui.content_rect().width() * 0.24).max(160.0);
        let list = Panel::left("levels").default_size(if is_narrow(ui) { 180.0 } else { 216.0 });
        let list = list.size_range(160.0..=widest).frame(panel(cx, 8, 8));
        list.show(ui, |ui| confined(ui, |ui| level_list::level_list_ui(ui, cx, levels)));
    }
    if shown.play.is_none() {
        let tools = Panel::left("tools").exact_size(toolbar::WIDTH).resizable(false);
        tools.frame(panel(cx, 4, 8)).show(ui, |ui| {
            confined(ui, |ui| cx.with_level(|cx| toolbar::toolbar_ui(ui, cx)));
        });
        if cx.editor.tools.tool == Tool::Annotate {
            let marks = Panel::top("marks").resizable(false).frame(panel(cx, 10, 5));
            marks.show(ui, |ui| cx.with_level(|cx| mark_bar::mark_bar_ui(ui, cx)));
        }
    }
}

fn stored_settings(creation: &eframe::CreationContext<'_>) -> Settings {
    creation
        .storage
        .and_then(|storage| eframe::get_value(storage, SETTINGS_KEY))
        .unwrap_or_default()
}

impl eframe::App for App {
    // Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        let (now, wants_to_close) =
            ctx.input(|input| (input.time, input.viewport().close_requested()));
        if wants_to_close && !self.is_closing && self.editor.workspace.has_unsaved_work() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(ctx, vec![FileCommand::Quit.into()]);
        }
        let seconds = self.played_until.map_or(0.0, |then| (now - then).min(0.1));
        self.editor.advance(seconds as f32);
        self.played_until = self.is_playback_running().then_some(now);
        self.serve_requests(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        theme::apply_settings(&ctx, &self.editor.settings);
        if let Some(warning) = self.fonts.set_language(&ctx, self.editor.language()) {
            self.toast = Some(Toast::new(&ctx, Severity::Warning, warning));
        }
        self.composition.hold_keys(&ctx);
        let mut typed = keys::actions(&ctx, &self.editor);
        typed.extend(self.clipboard.actions(
            &ctx,
            self.editor.dialogs.is_covering() || self.editor.workspace.playtest.is_some(),
        ));
        self.apply(&ctx, typed);
        self.serve_requests(&ctx, frame);
        sprites::set_style(&ctx, self.piece_style());
        let asked = self.vocabulary().scope(|| self.panels_ui(ui));
        widgets::paint_focus_ring(ui);
        self.apply(&ctx, asked);

        // Typing in a field, or dragging a number, is one step of the history until it is let go.
        let is_held = ctx.input(|input| input.pointer.any_down()) || ctx.text_edit_focused();
        if !is_held && !self.editor.shown().is_some_and(|shown| shown.painting.is_dragging()) {
            self.editor.apply(PointerAction::Release);
        }
        self.serve_requests(&ctx, frame);
        self.show_title(&ctx);
        self.fit_screen(&ctx);
        if self.is_playback_running() {
            ctx.request_repaint();
        } else if self.editor.is_working() {
            ctx.request_repaint_after(PROGRESS_EVERY);
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.clipboard.take_keys(ctx, input);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        if !self.editor.workspace.is_only_for_playing() {
            eframe::set_value(storage, SETTINGS_KEY, &self.editor.settings_to_store());
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
