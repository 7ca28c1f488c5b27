//! Causes and repairs, as `solve`, `trace` and `hints` find and print them.

use super::output::spelt;
use crate::advise::{CAUSE_TIME, Cause, Change, Edit, Explanation, Limits, Repair, why_unsolvable};
use crate::board::{Paint, Piece};
use crate::i18n::Message;
use crate::level::Level;
use crate::solve::Options;
use crate::trace::Trace;
use serde::Serialize;

/// The limits of a command's search, cut down to what a question that nobody asked may take.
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
    Some(why_unsolvable(level, &limits))
}

#[derive(Serialize)]
pub(super) struct CauseJson {
    kind: &'static str,
    text: Message,
    scope: &'static str,
    frame: usize,
    cells: Vec<[usize; 2]>,
    fix: Option<RepairJson>,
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
        }
    }
}

#[derive(Serialize)]
pub(super) struct RepairJson {
    #[serde(flatten)]
    change: ChangeJson,
    chain: usize,
    verdict: &'static str,
    text: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ChangeJson {
    Edits(Vec<EditJson>),
    Moves(Option<usize>),
    Queue(Vec<String>),
}

impl RepairJson {
    pub fn new(repair: &Repair, level: &Level) -> Self {
        let change = match repair.change {
            Change::Paint(_) | Change::Insert { .. } => {
                ChangeJson::Edits(repair.edits.iter().map(EditJson::new).collect())
            }
            Change::MoveLimit(limit) => ChangeJson::Moves(limit.most()),
            Change::Pair { .. } => {
                let queue = repair.change.applied_to(level).queue;
                ChangeJson::Queue(queue.iter().map(ToString::to_string).collect())
            }
        };
        Self {
            change,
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
            Paint::Layer(layer, is_set) => (if is_set { '#' } else { '.' }, Some(layer.name())),
            Paint::Refill(piece) => (letter(piece), Some("refill")),
        };
        Self { x: edit.pos.x, y: edit.pos.y, paint, layer }
    }
}
