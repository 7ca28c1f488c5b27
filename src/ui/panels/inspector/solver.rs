//! The lines that the timeline can show, and the engine's counters.

use crate::editor::{LevelAction, LineId, PlayCommand, SearchCommand};
use crate::i18n::{Worded, capitalised, tr};
use crate::solve::{PruneReason, Verdict};
use crate::ui::context::LevelCx;
use crate::ui::line_picture::line_pictures_ui;
use crate::ui::text::{duration, quantity};
use crate::ui::widgets::{self, figure};
use eframe::egui::{RichText, Ui};

/// The shown line as a picture, and a list to choose from once there are several.
pub fn lines_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (shown, analysis, is_playing) = (cx.shown, &cx.shown.analysis, cx.shown.play.is_some());
    let timeline = &cx.shown.timeline;
    let solver = analysis.line().map(|(kind, _)| kind.to_string()).unwrap_or_default();
    let solver = if cx.shown.level().is_replay() { tr!("solver-replay") } else { solver };
    let given = [
        (LineId::Solver, solver),
        (LineId::Search, tr!("solver-from-lane")),
        (LineId::Shortcut, tr!("solver-shortcut")),
        (LineId::Stored, tr!("solver-stored")),
    ];
    let added_name = |index: usize| format!("{} {}", timeline.lines[index].source, index + 1);
    let own = (0..timeline.lines.len()).map(|index| (LineId::Added(index), added_name(index)));
    let is_passing = analysis.is_searching() && analysis.progress.found.is_none();
    let is_listed = |id| match id {
        LineId::Solver => !is_passing,
        // It is often the very line that the solver finds.
        LineId::Stored => timeline.shown == id || shown.line(id) != shown.line(LineId::Solver),
        _ => true,
    };
    let lines: Vec<_> = (given.into_iter().chain(own))
        .filter_map(|(id, name)| Some((id, name, shown.line(id)?)))
        .filter(|&(id, _, moves)| is_listed(id) && !moves.is_empty())
        .collect();
    let has_choice = lines.len() + shown.level().variations.len() > 1;
    match &lines[..] {
        [] => {}
        _ if is_playing && timeline.lines.iter().all(|line| line.moves.is_empty()) => {}
        [(id, name, _)] if !has_choice && *id == timeline.shown => widgets::section(ui, name),
        _ => {
            widgets::section(ui, &tr!("solver-lines"));
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (id, name, moves) in lines.iter().filter(|it| !matches!(it.0, LineId::Added(_)))
                {
                    line_ui(ui, cx, *id, name, moves.len());
                }
                super::free_play::tree_ui(ui, cx, added_name);
            });
        }
    }
    if !is_playing && !lines.is_empty() {
        let pictures = ui.scope(|ui| line_pictures_ui(ui, cx, timeline.line()));
        cx.highlight.line |= pictures.response.contains_pointer();
    }
    let is_own = matches!(timeline.shown, LineId::Added(_) | LineId::Search);
    ui.horizontal_wrapped(|ui| {
        for (command, fits) in
            [(PlayCommand::KeepSolution, true), (PlayCommand::KeepVariation, is_own)]
        {
            if fits && cx.editor.is_enabled(command) {
                cx.button(ui, command);
            }
        }
    });
    super::variations::variations_ui(ui, cx);
}

pub fn line_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, id: LineId, name: &str, moves: usize) {
    let (is_shown, length) = (cx.shown.timeline.shown == id, tr!("ui-moves", count = moves));
    let contents = |ui: &mut Ui| widgets::spread(ui, name, RichText::new(&length).small().weak());
    let row = widgets::row(ui, &format!("{name}: {length}"), is_shown, contents);
    cx.highlight.line |= is_shown && row.hovered();
    if row.clicked() {
        cx.send(LevelAction::ShowLine(id));
    }
}

pub fn search_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let analysis = &cx.shown.analysis;
    let (progress, time) = (&analysis.progress, analysis.elapsed());
    if cx.editor.is_enabled(SearchCommand::BestScore) {
        cx.button(ui, SearchCommand::BestScore);
    }
    cx.button(ui, SearchCommand::StepThrough);
    ui.spacing_mut().item_spacing.y = 4.0;
    figure(ui, &tr!("solver-engine"), progress.engine);
    if progress.depth > 0 {
        figure(ui, &tr!("solver-depth"), progress.depth.to_string());
    }
    figure(ui, &tr!("solver-boards"), quantity(progress.boards as f64));
    figure(
        ui,
        &tr!("solver-rate"),
        quantity(progress.boards as f64 / time.as_secs_f64().max(1e-6)),
    );
    figure(ui, &tr!("solver-time"), duration(time));
    match &analysis.result.outcome {
        Some(outcome) if outcome.verdict == Verdict::Solved && !analysis.is_for_score => {
            let is_shortest = analysis.result.assessment.as_ref().is_some_and(|now| {
                now.standing.is_settled() && now.line.len() == outcome.line.len()
            });
            figure(
                ui,
                &tr!("solver-shortest"),
                if outcome.shortest || is_shortest { tr!("solver-yes") } else { tr!("solver-no") },
            );
        }
        _ => {
            if let Some(best) = progress.best {
                figure(ui, &tr!("solver-best"), best.worded());
            }
        }
    }
    if !progress.cuts.is_empty() {
        widgets::section(ui, &tr!("solver-cuts"));
    }
    for (id, boards) in &progress.cuts {
        let Some(reason) = PruneReason::from_id(id) else { continue };
        figure(ui, &capitalised(&reason.message().to_string()), quantity(*boards as f64));
    }
}
