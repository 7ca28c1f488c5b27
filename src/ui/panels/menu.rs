//! The menus.

use crate::board::{Colour, Side};
use crate::editor::{
    Command, Dialog, EditCommand, FileAction, FileCommand, PackCommand, PlayCommand, Scope,
    SearchCommand, Theme, TimelineCommand, Tool, ToolCommand, ViewCommand,
};
use crate::examples::EXAMPLES;
use crate::formats::Format;
use crate::i18n::{Worded, tr};
use crate::rules::Game;
use crate::ui::context::Cx;
use crate::ui::menu_items::{INDENT, compact, item, items, submenu};
use crate::ui::widgets::fonts;
use eframe::egui::{Button, RichText, Ui};

type Contents = fn(&mut Ui, &mut Cx<'_>);

pub fn menus_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let menus: [(_, Contents); 6] = [
        (tr!("menu-file"), file_ui),
        (tr!("menu-edit"), edit_ui),
        (tr!("menu-level"), level_ui),
        (tr!("menu-run"), run_ui),
        (tr!("menu-view"), view_ui),
        (tr!("menu-help"), help_ui),
    ];
    for (title, contents) in menus {
        ui.menu_button(title, |ui| compact(ui, |ui| contents(ui, cx)));
    }
}

pub fn games_ui<C: Into<Command>>(ui: &mut Ui, cx: &mut Cx<'_>, command: fn(Game) -> C) {
    for &game in Game::PRESETS {
        item(ui, cx, command(game), &tr!("menu-game-level", game));
    }
}

fn file_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [FileCommand::NewAlike]);
    submenu(ui, &tr!("menu-new-of"), |ui| games_ui(ui, cx, FileCommand::New));
    items(ui, cx, [FileCommand::Open, FileCommand::OpenFolder]);
    submenu(ui, &tr!("menu-recent"), |ui| {
        if cx.editor.settings.recent.is_empty() {
            ui.weak(tr!("menu-no-recent"));
        }
        for path in &cx.editor.settings.recent {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ui.button(name).on_hover_text(path.to_string_lossy()).clicked() {
                cx.send(FileAction::Open(path.clone()));
            }
        }
    });
    submenu(ui, &tr!("ui-examples"), |ui| {
        items(ui, cx, (0..EXAMPLES.len()).map(FileCommand::OpenExample))
    });
    ui.separator();
    items(ui, cx, [FileCommand::Save, FileCommand::SaveAs]);
    ui.separator();
    items(ui, cx, [ViewCommand::Dialog(Dialog::Export)]);
    items(ui, cx, [FileCommand::ExportPage]);
    submenu(ui, &tr!("menu-copy-as"), |ui| copy_as_ui(ui, cx));
    items(ui, cx, [FileCommand::CopyPicture]);
    ui.separator();
    items(ui, cx, [FileCommand::CloseTab, FileCommand::Quit]);
}

fn copy_as_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let review = cx.export_review(Scope::Level);
    let misfits = review.map_or(&[][..], |review| &review.misfits);
    for &format in Format::WRITABLE {
        match misfits.iter().find(|(misfit, _)| *misfit == format) {
            None => item(ui, cx, FileCommand::CopyAs(format), &format.worded()),
            Some((_, reason)) => {
                let reason = RichText::new(format!("   {reason}")).small();
                ui.add_enabled(
                    false,
                    Button::new(format!("{INDENT}{}", format.worded())).right_text(reason),
                );
            }
        }
    }
}

fn edit_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let document = cx.editor.document();
    let is_playing = cx.editor.is_checked(PlayCommand::Toggle) == Some(true);
    let (undo, redo) = match (document.undo_steps().next_back(), document.redo_steps().next()) {
        _ if is_playing => (tr!("menu-undo-move"), tr!("menu-redo")),
        (undo, redo) => (
            undo.map_or(tr!("ui-undo"), |step| tr!("menu-undo-step", step)),
            redo.map_or(tr!("menu-redo"), |step| tr!("menu-redo-step", step)),
        ),
    };
    item(ui, cx, EditCommand::Undo, &undo);
    item(ui, cx, EditCommand::Redo, &redo);
    items(ui, cx, [ViewCommand::Dialog(Dialog::History)]);
    ui.separator();
    items(
        ui,
        cx,
        [
            EditCommand::Cut,
            EditCommand::Copy,
            EditCommand::Paste,
            EditCommand::Erase,
            EditCommand::SelectAll,
        ],
    );
    ui.separator();
    submenu(ui, &tr!("menu-tool"), |ui| items(ui, cx, Tool::ALL.map(ToolCommand::Use)));
    items(ui, cx, [EditCommand::DropAsYouPaint]);
    ui.separator();
    items(ui, cx, [EditCommand::Settle, EditCommand::Mirror]);
    submenu(ui, &tr!("menu-shift"), |ui| {
        items(ui, cx, Side::ALL.map(EditCommand::Shift));
        ui.separator();
        items(ui, cx, [Side::Up, Side::Down].map(EditCommand::ShiftColumn));
    });
    submenu(ui, &tr!("menu-resize"), |ui| edges_ui(ui, cx));
    submenu(ui, &tr!("menu-swap", piece = cx.editor.tools.piece), |ui| {
        items(ui, cx, Colour::ALL.map(EditCommand::SwapColour))
    });
}

pub fn edges_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, Side::ALL.map(EditCommand::Grow));
    ui.separator();
    items(ui, cx, Side::ALL.map(EditCommand::Shrink));
}

/// They act on all the selected levels, and say so if there are several.
pub fn level_commands_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    use PackCommand::*;
    let count = cx.editor.document().selection().len();
    let counted_items = |ui: &mut Ui, cx: &mut Cx<'_>, commands: &[PackCommand]| {
        for &command in commands {
            let name = match command {
                _ if count < 2 => Command::from(command).info().name,
                Duplicate => tr!("menu-duplicate-levels", count),
                CopyLevel => tr!("menu-copy-levels", count),
                Delete => tr!("menu-delete-levels", count),
                Reorder { forwards: false } => tr!("menu-levels-up", count),
                Reorder { forwards: true } => tr!("menu-levels-down", count),
                _ => Command::from(command).info().name,
            };
            item(ui, cx, command, &name);
        }
    };
    if count == 1 {
        items(ui, cx, [Rename]);
    }
    counted_items(ui, cx, &[Duplicate, CopyLevel, Delete]);
    counted_items(ui, cx, &[false, true].map(|forwards| Reorder { forwards }));
    ui.separator();
    items(ui, cx, [SelectAll, StoreSolutions, FillIds]);
}

fn level_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [PackCommand::AddAlike]);
    submenu(ui, &tr!("menu-add-of"), |ui| games_ui(ui, cx, PackCommand::Add));
    items(ui, cx, [Dialog::Generate, Dialog::Similar].map(ViewCommand::Dialog));
    items(ui, cx, [PlayCommand::FrameToLevel]);
    ui.separator();
    level_commands_ui(ui, cx);
    items(ui, cx, [false, true].map(|forwards| PackCommand::Browse { forwards }));
    ui.separator();
    items(ui, cx, [ViewCommand::Pack]);
}

fn run_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [TimelineCommand::Run]);
    if cx.editor.is_enabled(SearchCommand::BestScore) {
        items(ui, cx, [SearchCommand::BestScore]);
    }
    items(ui, cx, [SearchCommand::Pause, SearchCommand::StepThrough]);
    submenu(ui, &tr!("ui-search"), |ui| {
        use SearchCommand::*;
        items(ui, cx, [Resume, FollowLive, PlayLane, KeepLine]);
        ui.separator();
        items(ui, cx, [Back, Into, Over, Out, ToWin]);
    });
    ui.separator();
    items(ui, cx, [PlayCommand::KeepSolution]);
    items(ui, cx, [TimelineCommand::Pin]);
    ui.separator();
    items(ui, cx, [TimelineCommand::PlayPause, TimelineCommand::Loop]);
    items(ui, cx, [false, true].map(|faster| TimelineCommand::Speed { faster }));
    submenu(ui, &tr!("menu-go-to"), |ui| items(ui, cx, TimelineCommand::jumps()));
    ui.separator();
    items(
        ui,
        cx,
        [
            PlayCommand::Toggle,
            PlayCommand::Free,
            PlayCommand::TakeBack,
            PlayCommand::Restart,
            PlayCommand::Hint,
            PlayCommand::SolveFromHere,
        ],
    );
    ui.separator();
    items(ui, cx, [false, true].map(|from_here| PackCommand::Playtest { from_here }));
    items(ui, cx, [PackCommand::OpenAttempts]);
}

fn view_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [true, false].map(|closer| ViewCommand::Zoom { closer }));
    items(ui, cx, [ViewCommand::ZoomToFit, ViewCommand::LinkNumbers, ViewCommand::MovesOnBoard]);
    items(ui, cx, [ViewCommand::WholeRefill, ViewCommand::PlayersNotation]);
    ui.separator();
    items(ui, cx, [ViewCommand::BothBoards, ViewCommand::LevelList, ViewCommand::Inspector]);
    items(ui, cx, [ViewCommand::Timeline, ViewCommand::SearchBoards]);
    ui.separator();
    items(ui, cx, [ViewCommand::PlainPieces, ViewCommand::ReducedMotion]);
    submenu(ui, &tr!("export-theme"), |ui| items(ui, cx, Theme::ALL.map(ViewCommand::Theme)));
    submenu(ui, &tr!("menu-language"), |ui| languages_ui(ui, cx));
}

fn languages_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    for command in ViewCommand::languages() {
        match command {
            ViewCommand::Language(Some(language)) if !fonts::can_draw(ui, language.own_name()) => {
                item(ui, cx, command, fonts::english_name(language))
            }
            _ => items(ui, cx, [command]),
        }
    }
}

fn help_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Dialog::Commands, Dialog::Shortcuts, Dialog::About].map(ViewCommand::Dialog));
}
