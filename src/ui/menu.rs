//! The menu bar.

use super::context::Cx;
use super::{keys, theme};
use crate::board::{Colour, Side};
use crate::editor::{Action, Command, Editor, Scope, Sheet, Stride, Tab, Theme, Tool};
use crate::examples::EXAMPLES;
use crate::formats::{self, Format};
use crate::rules::Game;
use eframe::egui::{
    Align, Button, Label, Layout, MenuBar, Rect, RichText, Shape, Stroke, Ui, vec2,
};

/// Room for a tick before an item's name.
const INDENT: &str = "\u{2003} ";

type Contents = fn(&mut Ui, &mut Cx<'_>);

pub fn document_title(editor: &Editor) -> String {
    format!("{}{}", editor.name(), if editor.document.is_edited() { " • edited" } else { "" })
}

pub fn menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let bar = ui.available_rect_before_wrap();
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        let menus: [(_, Contents); 6] = [
            ("File", file_ui),
            ("Edit", edit_ui),
            ("Level", level_ui),
            ("Run", run_ui),
            ("View", view_ui),
            ("Help", help_ui),
        ];
        for (title, contents) in menus {
            ui.menu_button(title, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 24.0;
                contents(ui, cx);
            });
        }
        let (menus_end, middle) = (ui.cursor().left(), bar.center().x);
        let room = vec2(2.0 * (middle - menus_end).max(60.0), ui.spacing().interact_size.y);
        let place = Rect::from_min_size([middle - room.x / 2.0, bar.top()].into(), room);
        ui.place(place, Label::new(RichText::new(document_title(cx.editor)).weak()).truncate());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let command = Command::Sheet(Sheet::Commands);
            let text = format!("Commands  {}", keys::shortcut_text(ui, command));
            cx.button_named(ui, command, RichText::new(text).small().weak());
        });
    });
}

pub fn items(ui: &mut Ui, cx: &mut Cx<'_>, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        item(ui, cx, command, &command.info().name);
    }
}

fn item(ui: &mut Ui, cx: &mut Cx<'_>, command: Command, name: &str) {
    let button = Button::new(format!("{INDENT}{name}"))
        .shortcut_text(format!("   {} ", keys::shortcut_text(ui, command)));
    let mut response = ui.add_enabled(cx.editor.can(command), button).accessible_name(name);
    if cx.editor.is_on(command) == Some(true) {
        let tick = [vec2(5.0, 0.0), vec2(8.0, 3.0), vec2(14.0, -4.0)]
            .map(|point| response.rect.left_center() + point);
        ui.painter().add(Shape::line(tick.to_vec(), Stroke::new(1.6, theme::colours(ui).accent)));
    }
    if !command.info().tip.is_empty() {
        response = response.on_hover_text(command.info().tip);
    }
    if response.clicked() {
        cx.send(command);
    }
}

fn submenu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(format!("{INDENT}{name}"), contents).response.accessible_name(name);
}

pub fn games_ui(ui: &mut Ui, cx: &mut Cx<'_>, command: fn(Game) -> Command) {
    for &game in Game::PRESETS {
        item(ui, cx, command(game), &format!("{game} level"));
    }
}

fn file_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Command::NewAlike]);
    submenu(ui, "New level of", |ui| games_ui(ui, cx, Command::New));
    items(ui, cx, [Command::Open]);
    submenu(ui, "Open recent", |ui| {
        if cx.editor.settings.recent.is_empty() {
            ui.weak("No files yet");
        }
        for path in &cx.editor.settings.recent {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ui.button(name).on_hover_text(path.to_string_lossy()).clicked() {
                cx.send(Action::Open(path.clone()));
            }
        }
    });
    submenu(ui, "Examples", |ui| items(ui, cx, (0..EXAMPLES.len()).map(Command::OpenExample)));
    ui.separator();
    items(ui, cx, [Command::Save, Command::SaveAs]);
    ui.separator();
    items(ui, cx, [Command::Sheet(Sheet::Export)]);
    submenu(ui, "Copy as", |ui| copy_as_ui(ui, cx));
    items(ui, cx, [Command::CopyPicture]);
    ui.separator();
    items(ui, cx, [Command::Quit]);
}

fn copy_as_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let level = cx.editor.scoped(Scope::Level);
    for &format in Format::WRITABLE {
        match formats::write(&level, format) {
            Ok(_) => item(ui, cx, Command::CopyAs(format), format.label()),
            Err(unfit) => {
                let button = Button::new(format!("{INDENT}{format}"))
                    .right_text(RichText::new(format!("   {unfit}")).small());
                ui.add_enabled(false, button);
            }
        }
    }
}

fn edit_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let document = &cx.editor.document;
    let named = |verb: &str, step: Option<&str>| {
        step.map_or(verb.to_owned(), |step| format!("{verb} {step}"))
    };
    item(ui, cx, Command::Undo, &named("Undo", document.done().next_back()));
    item(ui, cx, Command::Redo, &named("Redo", document.undone().next()));
    items(ui, cx, [Command::Sheet(Sheet::History)]);
    ui.separator();
    items(
        ui,
        cx,
        [Command::Cut, Command::Copy, Command::Paste, Command::Erase, Command::SelectAll],
    );
    ui.separator();
    submenu(ui, "Tool", |ui| items(ui, cx, Tool::ALL.map(Command::Use)));
    items(ui, cx, [Command::DropAsYouPaint]);
    ui.separator();
    items(ui, cx, [Command::Settle, Command::Mirror]);
    submenu(ui, "Shift", |ui| {
        items(ui, cx, Side::ALL.map(Command::Shift));
        ui.separator();
        items(ui, cx, [Side::Up, Side::Down].map(Command::ShiftColumn));
    });
    submenu(ui, "Resize", |ui| edges_ui(ui, cx));
    submenu(ui, &format!("Swap {}", cx.editor.hand.piece), |ui| {
        items(ui, cx, Colour::ALL.map(Command::SwapColour))
    });
}

pub fn edges_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, Side::ALL.map(Command::Grow));
    ui.separator();
    items(ui, cx, Side::ALL.map(Command::Shrink));
}

pub fn level_commands_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Command::Duplicate, Command::Rename, Command::CopyLevel, Command::Delete]);
    ui.separator();
    items(ui, cx, [false, true].map(|forwards| Command::Reorder { forwards }));
}

fn level_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Command::AddAlike]);
    submenu(ui, "Add level of", |ui| games_ui(ui, cx, Command::Add));
    items(ui, cx, [Command::Sheet(Sheet::Generate), Command::FrameToLevel]);
    ui.separator();
    level_commands_ui(ui, cx);
    items(ui, cx, [false, true].map(|forwards| Command::Browse { forwards }));
    ui.separator();
    items(ui, cx, [Command::Sheet(Sheet::Pack)]);
}

fn run_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Command::Run, Command::KeepSolution, Command::Pin]);
    ui.separator();
    items(ui, cx, [Command::PlayPause, Command::Loop]);
    items(ui, cx, [false, true].map(|faster| Command::Speed { faster }));
    submenu(ui, "Go to", |ui| {
        for stride in [Stride::Frame, Stride::Link, Stride::Move, Stride::All] {
            items(ui, cx, [false, true].map(|forwards| Command::Jump { stride, forwards }));
        }
    });
    ui.separator();
    items(ui, cx, [Command::PlayMode, Command::TakeBack, Command::Hint, Command::SolveFromHere]);
}

fn view_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [true, false].map(|closer| Command::Zoom { closer }));
    items(ui, cx, [Command::ZoomToFit, Command::LinkNumbers]);
    ui.separator();
    items(ui, cx, [Command::LevelList, Command::Inspector]);
    items(ui, cx, Tab::ALL.map(Command::Tab));
    ui.separator();
    items(ui, cx, Theme::ALL.map(Command::Theme));
    items(ui, cx, [Command::ReducedMotion]);
}

fn help_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Sheet::Commands, Sheet::Shortcuts, Sheet::About].map(Command::Sheet));
}
