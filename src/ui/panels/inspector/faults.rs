//! A list of what is wrong with a level.

use crate::advise::{Finding, Problem, Severity};
use crate::editor::{EditCommand, LevelAction};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::widgets;
use eframe::egui::{Label, Ui};

/// Findings in words. Pointing at one marks its pieces, and a click goes to its frame.
pub fn faults_ui<'a>(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    title: &str,
    findings: impl IntoIterator<Item = &'a Finding>,
) {
    for (nth, finding) in findings.into_iter().enumerate() {
        if nth == 0 {
            widgets::section(ui, title);
        }
        let text = finding.to_string();
        let ink =
            if finding.severity == Severity::Error { cx.colours.bad } else { cx.colours.warning };
        let row = widgets::row(ui, &text, false, |ui| {
            widgets::dot(ui, ink);
            ui.add(Label::new(&text).wrap());
        });
        if row.hovered() {
            cx.highlight.pieces.clone_from(&finding.pieces);
        }
        if row.clicked() {
            cx.send(LevelAction::Seek(finding.frame as f32));
        }
        if matches!(finding.problem, Problem::Floating { .. }) {
            cx.button_named(ui, EditCommand::Settle, tr!("chain-settle"));
        }
    }
}
