//! The tools and the palette, in a column beside the boards.

use super::palette::{Palette, palette_ui};
use crate::editor::{Tool, ToolCommand};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::menu_items::{icon_menu, items};
use crate::ui::widgets::icons::Icon;
use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{ScrollArea, Ui};

pub const WIDTH: f32 = 50.0;
const LARGEST_BUTTON: f32 = 36.0;
const SMALLEST_BUTTON: f32 = 24.0;
const GAP: f32 = 3.0;
/// The other tools share one button, which shows the one in use.
const AT_HAND: [Tool; 4] = [Tool::Brush, Tool::Eraser, Tool::Insert, Tool::Select];

pub fn toolbar_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let palette = Palette::new(cx.shown.level(), &cx.editor.tools);
    // The two menus, and the line between tools and palette.
    let rows = (AT_HAND.len() + palette.buttons()) as f32 + 2.5;
    let side = (ui.available_height() / rows - GAP).floor();
    ui.spacing_mut().interact_size.y = side.clamp(SMALLEST_BUTTON, LARGEST_BUTTON);
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(
        ui,
        |ui| {
            ui.vertical_centered(|ui| {
                tools_ui(ui, cx);
                ui.separator();
                palette_ui(ui, cx, &palette);
            });
        },
    );
}

fn tools_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    for tool in AT_HAND {
        cx.icon_button(ui, ToolCommand::Use(tool), Icon::Tool(tool));
    }
    let current = cx.editor.tools.tool;
    let is_other = !AT_HAND.contains(&current);
    let icon = if is_other { Icon::Tool(current) } else { Icon::More };
    icon_menu(ui, icon, &tr!("toolbar-more-tools"), is_other, |ui| {
        let others = Tool::ALL.into_iter().filter(|tool| !AT_HAND.contains(tool));
        items(ui, cx, others.map(ToolCommand::Use));
    });
}
