//! The window. It shows an [`Editor`](crate::editor::Editor) and sends it actions; it decides nothing.

mod app;
mod board;
mod clipboard;
mod context;
mod dialogs;
mod keys;
mod line_picture;
mod listing;
mod menu_items;
mod pack_view;
mod panels;
mod playtest;
mod rule_choices;
mod task;
mod text;
mod timeline;
mod widgets;

pub use app::App;

use crate::i18n::{Language, msg, tr};
use crate::picture::Look;
use crate::play::Playtest;
use eframe::egui::ViewportBuilder;
use std::path::PathBuf;

/// Opens the window, on any files that are given. `language` overrides the setting for this run.
pub fn run(files: Vec<PathBuf>, language: Option<Language>) -> Result<(), String> {
    let state_folder = dirs::state_dir().or_else(dirs::data_local_dir);
    let recovery_folder = state_folder.map(|folder| folder.join("rensa").join("recovery"));
    open_window(language, |creation| App::new(creation, files, recovery_folder))
}

/// Opens a window that only plays the pack in `file`.
pub fn play(
    test: Playtest,
    look: Look,
    file: PathBuf,
    language: Option<Language>,
) -> Result<(), String> {
    open_window(language, |creation| App::for_playing(creation, test, look, file))
}

fn open_window(
    language: Option<Language>,
    app: impl FnOnce(&eframe::CreationContext<'_>) -> App,
) -> Result<(), String> {
    let mut viewport = ViewportBuilder::default()
        .with_app_id("rensa")
        .with_title("Rensa")
        .with_inner_size([1400.0, 860.0])
        .with_min_inner_size([800.0, 560.0]);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")) {
        viewport = viewport.with_icon(icon);
    }
    let options = eframe::NativeOptions {
        viewport,
        clipboard_shortcuts: false,
        event_loop_builder: Some(Box::new(|_builder| {
            // The default menu would take ⌘Q without asking about unsaved work, and ⌘H.
            #[cfg(target_os = "macos")]
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(_builder, false);
        })),
        ..Default::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(move |creation| {
        let mut app = app(creation).on_desktop();
        app.editor.settings.language_of_this_run = language;
        Ok(Box::new(app))
    });
    eframe::run_native("rensa", options, create).map_err(|error| {
        if matches!(error, eframe::Error::WinitEventLoop(_)) {
            return tr!("window-failed", cause = msg!("window-no-display"));
        }
        let message = msg!("window-failed", cause = error.to_string());
        // Started from an icon, Rensa has no terminal to say it in.
        let text = language.unwrap_or_else(Language::of_system).scope(|| message.to_string());
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Rensa")
            .set_description(text)
            .show();
        message.to_string()
    })
}
