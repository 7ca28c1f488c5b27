//! Figures, moves, frames and levels in a few words.

use crate::advise::Severity;
use crate::board::Side;
use crate::editor::{CursorCommand, LevelState, OpenPack, PlayCommand, key_of};
use crate::i18n::{Language, Message, Worded, msg, tr};
use crate::level::Level;
use crate::puyo::Notation;
use crate::rules::Move;
use crate::solve::{Pass, SearchStep, Snapshot, SnapshotKind, StepOutcome};
use std::time::Duration;

/// `870`, `12.4 k`, `3.1 M`. The East Asian languages count in ten thousands.
pub fn quantity(count: f64) -> String {
    let step: f64 = if Language::current() == Language::English { 1e3 } else { 1e4 };
    match (1..=3).rfind(|&rank| count >= step.powi(rank)) {
        Some(rank) => tr!("ui-quantity", value = format!("{:.1}", count / step.powi(rank)), rank),
        None => format!("{count:.0}"),
    }
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 1.0 => tr!("ui-milliseconds", value = format!("{:.1}", seconds * 1e3)),
        seconds => tr!("ui-seconds", value = format!("{seconds:.1}")),
    }
}

/// What a picture of these moves says to a screen reader.
pub fn describe_line(line: &[Move], notation: Notation) -> String {
    let moves = line.iter().map(|&played| notation.played(played));
    moves.reduce(|first, next| tr!("frame-then", first, next)).unwrap_or_default()
}

/// Its first line, or its number.
pub fn level_title(level: &Level, index: usize) -> String {
    let title = level.title.lines().next().unwrap_or_default().trim();
    if title.is_empty() {
        tr!("window-untitled-level", number = index + 1)
    } else {
        title.to_owned()
    }
}

/// Its name, and whether it has unsaved changes.
pub fn pack_title(pack: &OpenPack) -> String {
    if pack.document.is_edited() { tr!("window-edited", name = pack.name()) } else { pack.name() }
}

/// "a, b, c".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    Message::join(items.into_iter().map(Message::verbatim), msg!("list-comma")).to_string()
}

/// A phrase as a sentence of its own.
pub fn sentence(phrase: impl Worded) -> String {
    tr!("sentence", text = phrase)
}

/// `1,204`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

pub fn board_count(boards: u64) -> String {
    tr!("lane-boards", count = boards, digits = grouped(boards))
}

pub fn pass_name(pass: Pass) -> String {
    match pass {
        Pass::Find { depth } => tr!("lane-pass-find", depth),
        Pass::Count { depth } => tr!("lane-pass-count", depth),
        Pass::List { depth } => tr!("lane-pass-list", depth),
        Pass::Layers { width } => tr!("lane-pass-layers", width = grouped(width as u64)),
    }
}

/// What the engine did with a step's board.
pub fn step_remark(step: &SearchStep) -> (String, Severity) {
    match &step.outcome {
        StepOutcome::Open if matches!(step.pass, Pass::Layers { .. }) => {
            (tr!("lane-open-layer"), Severity::Info)
        }
        StepOutcome::Open => (tr!("lane-open", count = step.moves_left), Severity::Info),
        StepOutcome::Cut(cut) => (tr!("lane-cut", reason = cut), Severity::Warning),
        StepOutcome::Won => (tr!("lane-wins"), Severity::Success),
    }
}

/// What is new about a board of the search: "Win in 24", "11 left".
pub fn news_title(snapshot: &Snapshot) -> String {
    match (snapshot.kind, snapshot.best) {
        (SnapshotKind::Win, _) | (_, None) => tr!("lane-win", moves = snapshot.line.len()),
        (_, Some(best)) => best.worded(),
    }
}

/// How far the search has got.
pub fn search_status(shown: &LevelState) -> String {
    let (analysis, lane) = (&shown.analysis, &shown.lane);
    if let (Some(first), Some(last), Some(_)) =
        (lane.items.front(), lane.items.back(), &lane.stepper)
    {
        return tr!("lane-steps", first = grouped(first.id()), last = grouped(last.id()));
    }
    let (boards, time) = (quantity(analysis.progress.boards as f64), duration(analysis.elapsed()));
    let has_ended = !analysis.is_searching() && analysis.verdict().is_some();
    match (analysis.progress.ruled_out, shown.share_of_depth()) {
        _ if has_ended && analysis.was_cancelled() => tr!("lane-stopped", boards, time),
        _ if has_ended => tr!("lane-ended", boards, time),
        (0, _) => tr!("lane-tried", boards, time),
        (moves, None) => tr!("lane-ruled-out", moves, depth = moves + 1),
        (moves, Some(share)) => {
            tr!(
                "lane-ruled-out-share",
                moves,
                depth = moves + 1,
                percent = (share * 20.0) as usize * 5
            )
        }
    }
}

/// How to steer a pair.
pub fn pair_keys() -> String {
    let [left, right] = [false, true].map(|clockwise| key_of(PlayCommand::Turn { clockwise }));
    tr!("help-pair-keys", left, right, drop = key_of(CursorCommand::Arrow(Side::Down)))
}

/// `0:07`, `12:30`.
pub fn minutes(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
