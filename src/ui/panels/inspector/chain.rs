//! The followed piece, and the comparison with an earlier run.

use crate::advise;
use crate::editor::{LevelAction, TimelineCommand};
use crate::i18n::tr;
use crate::picture::Stage;
use crate::ui::context::LevelCx;
use crate::ui::widgets::{self, canvas};
use eframe::egui::{Label, Ui, vec2};

pub fn followed_piece_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let timeline = &cx.shown.timeline;
    let Some((piece, traced)) = timeline.followed.zip(timeline.analysis()) else { return };
    widgets::section(ui, &tr!("chain-followed"));
    let history = advise::piece_history(&traced.trace, piece);
    if history.is_empty() {
        widgets::note(ui, tr!("chain-not-in-run"));
    }
    let reached = history.partition_point(|event| event.frame <= cx.shown.timeline.index());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (nth, event) in history.iter().enumerate() {
            let text = event.to_string();
            let label = |ui: &mut Ui| _ = ui.add(Label::new(&text).wrap());
            if widgets::row(ui, &text, nth + 1 == reached, label).clicked() {
                cx.send(LevelAction::Seek(event.frame as f32));
            }
        }
    });
    if ui.button(tr!("chain-stop-following")).clicked() {
        cx.send(LevelAction::Follow(None));
    }
}

pub fn compare_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (timeline, level) = (&cx.shown.timeline, cx.shown.level());
    let Some(pinned) = timeline.pinned() else { return };
    widgets::section(ui, &tr!("chain-pinned"));
    ui.horizontal_top(|ui| {
        let stage = Stage::at(pinned.frames(), level.rules(), cx.shown.timeline.time());
        let board = canvas::extent(stage.size);
        let (_, place) =
            ui.allocate_space(board * (vec2(96.0, 150.0) / board).min_elem() + vec2(4.0, 4.0));
        canvas::paint_thumbnail(ui.painter(), place, &stage, cx.colours);
        ui.vertical(|ui| {
            ui.label(match timeline.divergence() {
                Some(divergence) => divergence.to_string(),
                None => tr!("chain-no-difference"),
            });
            if let Some(divergence) = timeline.divergence()
                && ui.button(tr!("chain-go-there")).clicked()
            {
                cx.send(LevelAction::Seek(divergence.frame as f32));
            }
            cx.bind(ui.button(tr!("chain-forget")), TimelineCommand::Pin);
        });
    });
}
