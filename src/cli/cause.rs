//! Causes and repairs, as `solve`, `trace` and `hints` find and print them.

use super::output::spelt;
use crate::advise::{
    CAUSE_TIME, Cause, Edit, Explanation, Limits, Mistake, Repair, narrow_cause, why_unsolvable,
};
use crate::board::{Layer, Paint, Piece};
use crate::i18n::{Message, Worded};
use crate::level::Level;
use crate::solve::Options;
use crate::trace::Trace;
use serde::Serialize;

/// The command's limits with the time capped at [`CAUSE_TIME`], as a cause is only an extra.
pub(super) fn brief(options: &Options) -> Options {
    let time = options.time_limit.map_or(CAUSE_TIME, |limit| limit.min(CAUSE_TIME));
    Options { time_limit: Some(time), ..options.clone() }
}

/// The cause of a level that is proven unsolvable.
pub(super) fn of_unsolvable(level: &Level, options: &Options) -> Option<Cause> {
    if !level.has_moves() {
        return Explanation::new(level, &Trace::record_playable(level, &[]).0).cause;
    }
    let Options { threads, time_limit, memory_mb, .. } = brief(options);
    let limits = Limits { threads, time_limit, memory_mb: Some(memory_mb), ..Limits::default() };
    Some(narrow_cause(level, why_unsolvable(level, &limits), &limits, |_| ()))
}

#[derive(Serialize)]
pub(super) struct CauseJson {
    kind: &'static str,
    text: Message,
    scope: &'static str,
    frame: usize,
    cells: Vec<[usize; 2]>,
    fix: Option<RepairJson>,
    rivals: Vec<RepairJson>,
}

impl CauseJson {
    pub fn new(cause: &Cause, level: &Level) -> Self {
        Self {
            kind: cause.reason.name(),
            text: cause.describe(level),
            scope: cause.scope.name(),
            frame: cause.frame,
            cells: cause.cells.iter().map(|pos| [pos.x, pos.y]).collect(),
            fix: cause.fix.as_ref().map(|fix| RepairJson::new(fix, level)),
            rivals: cause.rivals.iter().map(|fix| RepairJson::new(fix, level)).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct RepairJson {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<EditJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    queue: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<MistakeJson>,
    chain: usize,
    verdict: &'static str,
    text: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
}

#[derive(Serialize)]
struct MistakeJson {
    kind: &'static str,
    cells: Vec<[usize; 2]>,
    text: Message,
}

impl RepairJson {
    pub fn new(repair: &Repair, level: &Level) -> Self {
        let Level { queue, moves, .. } = repair.change.applied_to(level);
        let mistake = |mistake: &Mistake| MistakeJson {
            kind: mistake.name(),
            cells: mistake.cells().map(|pos| [pos.x, pos.y]).collect(),
            text: mistake.message(),
        };
        Self {
            edits: repair.edits.iter().map(EditJson::new).collect(),
            moves: if moves == level.moves { None } else { moves.most() },
            queue: (queue != level.queue).then(|| queue.iter().map(ToString::to_string).collect()),
            mistakes: repair.change.mistakes().iter().map(mistake).collect(),
            chain: repair.after.chain,
            verdict: repair.after.verdict.name(),
            text: repair.summary(level),
            solution: repair.new_solution.as_deref().map(spelt),
        }
    }
}

#[derive(Serialize)]
pub(super) struct EditJson {
    x: usize,
    y: usize,
    paint: char,
    /// The field of the level file that changes, unless that is `board`.
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<&'static str>,
}

impl EditJson {
    pub fn new(edit: &Edit) -> Self {
        let letter = |piece: Option<Piece>| piece.map_or('.', Piece::letter);
        let (paint, layer) = match edit.paint {
            Paint::Piece(piece) => (letter(piece), None),
            Paint::Layer(layer, hits) => (Layer::letter(hits), Some(layer.name())),
            Paint::Refill(piece) => (letter(piece), Some("refill")),
        };
        Self { x: edit.pos.x, y: edit.pos.y, paint, layer }
    }
}
