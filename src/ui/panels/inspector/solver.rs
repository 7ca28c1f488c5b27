//! The solver's page: the lines that the timeline can show, and the search at work.

use crate::editor::{LevelAction, LineId, LiveAnalysis, PlayCommand, SearchCommand};
use crate::i18n::capitalised;
use crate::i18n::{Worded, tr};
use crate::solve::{PruneReason, Verdict};
use crate::ui::context::LevelCx;
use crate::ui::text::{describe_move, duration, quantity};
use crate::ui::widgets::{self, figure};
use eframe::egui::{RichText, Ui};

pub fn solver_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let analysis = &cx.shown.analysis;
    if !cx.shown.level().has_moves() {
        ui.add_space(8.0);
        ui.label(tr!("solver-nothing"));
        return;
    }
    if !analysis.is_searching()
        || analysis.progress.found.is_some()
        || cx.shown.line(LineId::Stored).is_some()
        || cx.shown.play.is_some()
    {
        lines_ui(ui, cx, analysis);
    }
    if cx.shown.play.is_some() {
        moves_ui(ui, cx);
    } else {
        search_ui(ui, cx, analysis);
    }
}

fn lines_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, analysis: &LiveAnalysis) {
    widgets::section(ui, &tr!("solver-lines"));
    let timeline = &cx.shown.timeline;
    let solver = analysis.line().map(|(kind, _)| kind.to_string()).unwrap_or_default();
    let solver = if cx.shown.level().is_replay() { tr!("solver-replay") } else { solver };
    let given = [
        (LineId::Solver, solver),
        (LineId::Search, tr!("solver-from-lane")),
        (LineId::Shortcut, tr!("solver-shortcut")),
        (LineId::Stored, tr!("solver-stored")),
    ];
    let own = (timeline.lines.iter().enumerate())
        .map(|(index, line)| (LineId::Added(index), format!("{} {}", line.source, index + 1)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (id, name) in given.into_iter().chain(own) {
            let is_passing = id == LineId::Solver
                && analysis.is_searching()
                && analysis.progress.found.is_none();
            let Some(moves) = cx.shown.line(id).filter(|_| !is_passing) else { continue };
            let length = tr!("ui-moves", count = moves.len());
            let contents =
                |ui: &mut Ui| widgets::spread(ui, &name, RichText::new(&length).small().weak());
            if widgets::row(ui, &format!("{name}: {length}"), timeline.shown == id, contents)
                .clicked()
            {
                cx.send(LevelAction::ShowLine(id));
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        if cx.shown.play.is_none() && cx.editor.is_enabled(PlayCommand::KeepSolution) {
            cx.button(ui, PlayCommand::KeepSolution);
        }
        if cx.editor.is_enabled(PlayCommand::KeepVariation) {
            cx.button(ui, PlayCommand::KeepVariation);
        }
        cx.button(ui, PlayCommand::FrameToLevel);
    });
    super::variations::variations_ui(ui, cx);
}

/// The player's moves, each with whether the level can still be won after it.
fn moves_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    widgets::section(ui, &tr!("ui-moves-title"));
    let (line, frames) = (cx.shown.timeline.line(), cx.shown.timeline.frames());
    if line.is_empty() {
        widgets::note(ui, tr!("solver-play-tip"));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    let is_won = cx
        .shown
        .timeline
        .analysis()
        .is_some_and(|it| it.trace.is_solved() && it.trace.last().moves == line.len());
    for (played, number) in line.iter().zip(1..) {
        let was_winnable = cx.shown.verdict_after(number - 1) == Some(Verdict::Solved);
        let (mark, ink) = match cx.shown.verdict_after(number) {
            Some(Verdict::Solved) if is_won && number == line.len() => {
                (tr!("tree-wins"), cx.colours.good)
            }
            Some(Verdict::Solved) => (tr!("solver-winnable"), cx.colours.good),
            Some(Verdict::Unsolvable) if was_winnable => (tr!("solver-fatal"), cx.colours.bad),
            Some(Verdict::Unsolvable) => (tr!("solver-lost"), cx.colours.bad),
            Some(Verdict::Unknown) => (tr!("ui-undecided"), cx.colours.weak),
            None => ("…".to_owned(), cx.colours.weak),
        };
        let row = widgets::row(
            ui,
            &tr!("links-move", number, about = mark),
            cx.shown.timeline.moves_so_far().len() == number,
            |ui| {
                widgets::dot(ui, ink);
                widgets::spread(
                    ui,
                    format!("{number}   {}", describe_move(*played, cx.notation())),
                    RichText::new(mark).small().color(ink),
                );
            },
        );
        if row.clicked() {
            cx.send(LevelAction::Seek(
                frames.partition_point(|frame| frame.moves <= number) as f32 - 1.0,
            ));
        }
    }
}

fn search_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, analysis: &LiveAnalysis) {
    let (progress, time) = (&analysis.progress, analysis.elapsed());
    widgets::section(ui, &tr!("ui-search"));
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
    for (rule, boards) in &progress.cuts {
        figure(
            ui,
            &capitalised(&PruneReason::message_of(rule).to_string()),
            quantity(*boards as f64),
        );
    }
}
