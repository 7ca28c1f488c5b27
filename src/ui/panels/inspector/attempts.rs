//! What testers tried on the shown level. A click puts an attempt in the timeline.

use crate::editor::LevelAction;
use crate::i18n::tr;
use crate::play::{Attempt, Ending, Mistake};
use crate::ui::context::LevelCx;
use crate::ui::text::minutes;
use crate::ui::widgets;
use eframe::egui::{Align, Color32, Label, Layout, RichText, ScrollArea, Ui};

const ROW_HEIGHT: f32 = 28.0;

pub fn attempts_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let playtests = &cx.editor.pack().playtests;
    let Some(tested) = playtests.of(cx.shown.version().id) else { return };
    let results = &tested.results;
    widgets::section(ui, &tr!("attempts-title"));
    let (winners, testers) = (results.winners(), results.testers());
    widgets::note(ui, tr!("attempts-summary", winners, testers, restarts = results.restarts()));
    if results.has_changed {
        ui.label(RichText::new(tr!("attempts-changed")).small().color(cx.colours.warning));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("attempts").max_height(6.5 * ROW_HEIGHT);
        let area = area.min_scrolled_height(6.5 * ROW_HEIGHT);
        area.show_rows(ui, ROW_HEIGHT, results.attempts.len(), |ui, shown| {
            for index in shown {
                let (reviewed, mistake) =
                    (&results.attempts[index], tested.mistakes.as_ref().map(|all| all[index]));
                let (attempt, tester) = (&reviewed.attempt, &playtests.names[reviewed.tester]);
                let (outcome, ink) = outcome(cx, attempt, mistake);
                let is_shown =
                    !attempt.moves.is_empty() && cx.shown.timeline.line() == attempt.moves;
                let row = widgets::row(
                    ui,
                    &tr!("attempts-row", number = index + 1, outcome),
                    is_shown,
                    |ui| {
                        ui.label(RichText::new(&outcome).color(ink));
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                            let whose = format!("{}, {tester}", minutes(attempt.seconds));
                            ui.add(Label::new(RichText::new(whose).small().weak()).truncate());
                        });
                    },
                );
                if row.clicked() {
                    cx.send(LevelAction::LoadAttempt(attempt.moves.clone()));
                }
            }
        });
    });
}

fn outcome(cx: &LevelCx<'_>, attempt: &Attempt, mistake: Option<Mistake>) -> (String, Color32) {
    let (colours, length) = (cx.colours, attempt.moves.len());

    match mistake {
        _ if length == 0 => (tr!("attempts-left"), colours.warning),
        Some(Mistake::At(number)) => (tr!("attempts-wrong", number, length), colours.bad),
        Some(Mistake::Unplayable(number)) => (tr!("attempts-unplayable", number), colours.weak),
        Some(Mistake::Unsolvable) => (tr!("attempts-unsolvable", count = length), colours.weak),
        _ if attempt.end == Ending::Won => (tr!("attempts-won", count = length), colours.good),
        Some(Mistake::None) => (tr!("attempts-winnable", count = length), colours.text),
        Some(Mistake::Unknown) => (tr!("attempts-undecided", count = length), colours.weak),
        None => (format!("{}…", tr!("ui-moves", count = length)), colours.weak),
    }
}
