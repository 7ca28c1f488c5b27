//! The choices of the Annotate tool, in a row above the boards.

use crate::editor::{FormAction, MarkKind, ToolCommand};
use crate::i18n::tr;
use crate::level::MAX_LABEL_LETTERS;
use crate::ui::context::LevelCx;
use eframe::egui::{Label, RichText, TextEdit, Ui, vec2};

pub fn mark_bar_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().interact_size.y = 24.0;
    let tools = &cx.editor.tools;
    ui.horizontal(|ui| {
        for kind in MarkKind::ALL {
            cx.button_named(ui, ToolCommand::Mark(kind), kind.to_string());
        }
        ui.add_space(6.0);
        if tools.mark == MarkKind::Label {
            let mut label = tools.label.clone();
            let field = TextEdit::singleline(&mut label)
                .hint_text("A, B, C…")
                .char_limit(MAX_LABEL_LETTERS);
            if ui
                .add(field.desired_width(72.0).margin(vec2(6.0, 3.0)))
                .accessible_name(tr!("toolbar-label"))
                .changed()
            {
                cx.send(FormAction::SetLabel(label));
            }
        }
        let how = match tools.mark {
            MarkKind::Arrow => tr!("toolbar-mark-drag"),
            MarkKind::Ring | MarkKind::Label => tr!("toolbar-mark-click"),
            MarkKind::Ghost => tr!("toolbar-mark-ghost"),
        };
        ui.add(Label::new(RichText::new(how).small().weak()).truncate());
    });
}
