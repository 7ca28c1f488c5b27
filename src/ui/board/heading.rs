//! The title over each board, and the remark beside it.

use super::line::last_chain;
use super::potential::shown_chain;
use crate::advise::{CauseScope, Severity};
use crate::editor::{BoardPane, LaneItem, LevelState, LineId, SolverLine};
use crate::i18n::{Worded, tr};
use crate::level::Level;
use crate::rules::Scoring;
use crate::trace::Status;
use crate::ui::context::LevelCx;
use crate::ui::text::{grouped, news_title, pair_keys, step_remark};

/// The title, the remark and its colour.
type Heading = (String, String, Severity);

pub fn start_heading(cx: &LevelCx<'_>) -> Heading {
    let (cursor, level) = (cx.editor.tools.cursor, cx.shown.level());
    let remark = match cx.shown.timeline.analysis().map(|traced| &traced.numbers) {
        _ if cursor.is_shown => cursor_place(cx),
        _ if level.board.is_empty() && !level.is_replay() => tr!("heading-paint-here"),
        _ if !cx.shows_numbers() => String::new(),
        _ if shown_chain(cx, BoardPane::Start).is_some() => tr!("heading-potential"),
        Some(numbers) if numbers.by_move => tr!("heading-by-move"),
        Some(numbers) if !numbers.of.is_empty() => tr!("heading-by-link"),
        _ => String::new(),
    };
    (tr!("board-start"), remark, Severity::Info)
}

fn cursor_place(cx: &LevelCx<'_>) -> String {
    let (cell, notation) = (cx.editor.tools.cursor.cell, cx.notation());
    tr!("heading-cursor", column = notation.number(cell.x), row = notation.number(cell.y))
}

/// For the last frame of a line that the search has tried.
pub fn search_heading(shown: &LevelState) -> Option<Heading> {
    let (analysis, timeline) = (&shown.analysis, &shown.timeline);
    if timeline.index() + 1 < timeline.frames().len() {
        return None;
    }
    match (timeline.shown, &shown.lane.chosen) {
        (LineId::Search, Some(LaneItem::Step(node))) => {
            let (remark, severity) = step_remark(&node.step);
            Some((tr!("lane-step", number = grouped(node.step.number)), remark, severity))
        }
        (LineId::Search, Some(LaneItem::Snapshot(snapshot))) => {
            let remark = tr!("lane-after", count = snapshot.line.len());
            Some((news_title(snapshot), remark, Severity::Info))
        }
        (LineId::Solver, _) if analysis.is_searching() => {
            let (count, best) = (timeline.line().len(), analysis.progress.best);
            let remark = match best {
                Some(best) if analysis.progress.found.is_none() || analysis.is_for_score => {
                    tr!("lane-best-after", best, count)
                }
                _ => tr!("lane-wins"),
            };
            Some((SolverLine::BestSoFar.to_string(), remark, Severity::Info))
        }
        _ => None,
    }
}

pub fn frame_heading(cx: &LevelCx<'_>, level: &Level) -> Heading {
    let timeline = &cx.shown.timeline;
    let title = timeline.frame().worded();
    let is_playing = cx.shown.play.is_some();
    let ending =
        if timeline.index() + 1 == timeline.frames().len() { timeline.analysis() } else { None };
    let is_at_cause = cx
        .shown
        .cause()
        .is_some_and(|it| it.scope == CauseScope::Run && it.frame == timeline.index());
    let is_success = ending.is_some_and(|traced| traced.explanation.is_success);
    let (remark, severity) = match ending.map(|traced| traced.trace.status()) {
        None if is_at_cause => (tr!("heading-wrong"), Severity::Warning),
        None => (String::new(), Severity::Info),
        Some(_) if is_success && last_chain(cx.shown).is_some() => (
            tr!("heading-solved-clearing", goal = level.goal_in_force().is_some()),
            Severity::Success,
        ),
        Some(_) if level.is_replay() && !is_playing => (tr!("heading-replay-ends"), Severity::Info),
        Some(Status::Solved) if level.is_replay() => (tr!("heading-no-pairs"), Severity::Info),
        Some(Status::Solved) if level.goal_in_force().is_some() => {
            (tr!("heading-solved"), Severity::Success)
        }
        Some(_) if is_success => (tr!("heading-all-clear"), Severity::Success),
        Some(_) if !level.has_moves() && timeline.frames().len() == 1 => {
            (tr!("heading-no-match"), Severity::Info)
        }
        Some(_) if !level.has_moves() => (tr!("heading-chain-stops"), Severity::Warning),
        Some(Status::Early) => (tr!("heading-early"), Severity::Warning),
        Some(Status::Dead) => (tr!("heading-dead"), Severity::Error),
        Some(Status::OutOfMoves) => (tr!("heading-no-moves"), Severity::Warning),
        Some(_) if !is_playing => (tr!("heading-line-stops"), Severity::Warning),
        Some(_) if level.rules().uses_queue() => (pair_keys(), Severity::Info),
        Some(_) if level.rules().taps() => (tr!("board-play-tap"), Severity::Info),
        Some(_) if level.rules().moves_vertically() => (tr!("board-play-four-way"), Severity::Info),
        Some(_) => (tr!("heading-play-drag"), Severity::Info),
    };
    // Tsu's points are a detail of its chains, and stand in the list of links.
    let is_for_points = level.rules().scoring != Scoring::Tsu && timeline.index() > 0;
    let score = timeline.analysis().and_then(|traced| traced.trace.score_at(timeline.index()));
    let remark = match score.filter(|_| is_for_points) {
        Some(score) if remark.is_empty() => tr!("board-score", score),
        Some(score) => tr!("board-remark-score", remark, score),
        None => remark,
    };
    (title, remark, severity)
}
