//! The top of a page: how the level stands, and its goal.

use crate::advise::{LevelVerdict, Severity};
use crate::editor::{LevelState, PlayCommand, TimelineCommand, key_of};
use crate::i18n::{capitalised, tr};
use crate::rules::{MoveLimit, Step};
use crate::solve::Verdict;
use crate::ui::context::LevelCx;
use crate::ui::text::{duration, grouped, search_status};
use crate::ui::widgets::theme;
use eframe::egui::{Label, RichText, Ui};

/// One line, whatever it says, so that nothing below it moves.
pub fn headline_ui(ui: &mut Ui, cx: &LevelCx<'_>, text: &str, severity: Severity) {
    let ink =
        if severity == Severity::Info { cx.colours.text } else { cx.colours.severity(severity) };
    let text = capitalised(text);
    let full = ui.painter().layout_no_wrap(text.clone(), theme::bold(18.0), ink).size();
    let font = theme::bold((18.0 * ui.available_width() / full.x).floor().clamp(14.0, 18.0));
    ui.add(
        Label::new(RichText::new(text).font(font).line_height(Some(full.y)).color(ink)).truncate(),
    );
}

pub fn verdict_ui(ui: &mut Ui, cx: &LevelCx<'_>) {
    if crate::advise::is_simulated(cx.shown.level()) {
        return super::simulation::headline_ui(ui, cx);
    }
    let analysis = &cx.shown.analysis;
    let verdict = match cx.shown.version().or_known_win(analysis.result.verdict(cx.shown.level())) {
        // The count has a sentence of its own.
        Some(LevelVerdict::Solved { moves, .. }) => LevelVerdict::Solved { moves, lines: None },
        Some(verdict) => verdict,
        None if analysis.is_paused() => {
            return headline_ui(ui, cx, &tr!("ui-undecided-so-far"), Severity::Info);
        }
        None => return headline_ui(ui, cx, &tr!("ui-searching"), Severity::Info),
    };
    headline_ui(ui, cx, &verdict.to_string(), verdict.severity());
}

pub fn goal_ui(ui: &mut Ui, cx: &LevelCx<'_>) {
    let (level, key) = (cx.shown.level(), key_of(PlayCommand::Toggle));
    ui.weak(match (level.describe_goals(), level.limit_in_force()) {
        (None, _) if level.is_replay() => tr!("inspector-no-goal-replay", key),
        (None, _) if level.rules().uses_queue() => tr!("inspector-no-goal-pairs", key),
        (None, _) => tr!("inspector-no-goal"),
        (Some(goal), MoveLimit::Any) => tr!("inspector-goal", goal),
        (Some(goal), limit) => tr!("inspector-goal-limit", goal, limit),
    });
}

/// What the verdict leaves unsaid: how many solutions there are, or how far the search has got.
pub fn details_ui(ui: &mut Ui, cx: &LevelCx<'_>) {
    let (shown, analysis) = (cx.shown, &cx.shown.analysis);
    let key = key_of(TimelineCommand::Run);
    if analysis.is_searching() && shown.has_lane && shown.lane.stepper.is_none() {
        ui.label(search_status(shown));
    }
    let sentence = match analysis.verdict() {
        Some(Verdict::Unknown) if analysis.was_cancelled() => Some(tr!("inspector-cancelled", key)),
        Some(Verdict::Unknown) => Some(tr!("inspector-memory")),
        _ if analysis.is_paused() && shown.lane.stepper.is_none() => {
            Some(tr!("inspector-paused", time = duration(analysis.elapsed()), key))
        }
        _ => solutions(shown),
    };
    let best = shown.best().filter(|best| best.amount.signed() != 0).map(|best| {
        let amount = best.amount;
        if best.proven {
            tr!("inspector-best", amount)
        } else {
            tr!("inspector-best-found", amount)
        }
    });
    for text in sentence.into_iter().chain(best) {
        ui.label(text);
    }
}

/// The count, and which lines it takes in.
fn solutions(shown: &LevelState) -> Option<String> {
    let (level, result) = (shown.level(), &shown.analysis.result);
    let LevelVerdict::Solved { moves, lines: Some(lines) } = result.verdict(level)? else {
        return None;
    };
    let pairs = Some(Step::pairs_in(&level.queue)).filter(|&pairs| pairs > 0);
    let most = level.limit_in_force().most().into_iter().chain(pairs).min();
    let count = grouped(lines);
    Some(match most {
        None if lines == 1 => tr!("inspector-one-shortest"),
        _ if lines == 1 => tr!("inspector-one-solution"),
        Some(most) if most > moves => tr!("inspector-solutions-within", count, most),
        _ => tr!("inspector-solutions", count),
    })
}
