//! The sheet of every key.

use crate::board::Piece;
use crate::editor::{Command, CursorCommand, EditCommand, Platform, ToolCommand};
use crate::i18n::{Message, tr};
use crate::ui::widgets;
use eframe::egui::{RichText, Ui};

const MIN_COLUMN_WIDTH: f32 = 236.0;

pub fn shortcuts_ui(ui: &mut Ui) {
    let group = |(title, commands): (Message, Vec<Command>)| {
        let mut rows: Vec<_> = commands.into_iter().filter_map(key_row).collect();
        rows.dedup();
        (title.to_string(), rows)
    };
    let mut groups: Vec<_> = Command::groups().into_iter().map(group).collect();
    groups.push((tr!("help-mouse"), mouse_rows()));
    // The longest first, so that the columns come out even.
    groups.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
    let count = (ui.available_width() / MIN_COLUMN_WIDTH).max(1.0) as usize;
    ui.spacing_mut().item_spacing = [22.0, 2.0].into();
    ui.spacing_mut().interact_size.y = 16.0;
    ui.columns(count, |columns| {
        for (title, rows) in groups {
            let shortest = columns
                .iter_mut()
                .min_by(|one, other| one.min_rect().height().total_cmp(&other.min_rect().height()));
            let Some(ui) = shortest else { continue };
            widgets::section(ui, &title);
            for (name, keys) in rows {
                let keys = RichText::new(Platform::THIS.spell(&keys)).small();
                widgets::spread(ui, RichText::new(name).small().weak(), keys);
            }
        }
    });
}

/// A name and its keys. Commands that differ only in a direction or a colour share one row.
fn key_row(command: Command) -> Option<(String, String)> {
    let own = Vec::from_iter(command.keys(Platform::THIS)).join(" ");
    let (name, keys) = match command {
        _ if own.is_empty() => return None,
        Command::Cursor(CursorCommand::Arrow(_)) => (tr!("help-arrows"), "←↑↓→"),
        Command::Cursor(CursorCommand::Drag(_)) => (tr!("help-drag"), "Shift+←↑↓→"),
        Command::Edit(EditCommand::Shift(_)) => (tr!("menu-shift"), "Alt+←↑↓→"),
        Command::Tool(ToolCommand::Paint(Piece::Colour(_))) => (tr!("help-colours"), "1–9 0"),
        _ => (command.info().name, &own[..]),
    };
    Some((name, keys.replace(' ', " / ")))
}

fn mouse_rows() -> Vec<(String, String)> {
    vec![
        (tr!("help-erase"), tr!("help-right-button")),
        (tr!("help-follow"), tr!("help-ctrl-click")),
        (tr!("help-pick"), tr!("help-alt-click")),
        (tr!("help-zoom"), tr!("help-ctrl-wheel")),
        (tr!("help-pan"), tr!("help-middle-button")),
    ]
}
