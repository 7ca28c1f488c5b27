//! Where two runs stop being alike.

use super::Occasion;
use crate::board::{Pos, Size};
use crate::trace::{Frame, Origin, Token, Trace};

/// The first frame at which two runs go different ways. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// Its number. A run that has ended by then stays at its last frame.
    pub frame: usize,
    /// The cells in which the two boards then differ.
    pub cells: Vec<Pos>,
    /// When that is; nothing, if all pieces go the same way and only look different.
    pub at: Option<Occasion>,
}

/// Where two runs part, or nothing if they are the same throughout.
///
/// An edited cell differs from the start, which says nothing new. So the runs part when a piece that
/// both have first moves or clears differently. If none ever does, they part at the first frame
/// that looks different.
pub fn divergence(one: &Trace, other: &Trace) -> Option<Divergence> {
    let starts = [one, other].map(|trace| &trace.frames()[0].tokens);
    let [a, b] = starts.map(|tokens| tokens.size());
    let size = Size::clamped(a.width().max(b.width()), a.height().max(b.height()));
    let at = |index: usize| [one, other].map(|run| run.frames().get(index).unwrap_or(run.last()));
    let in_both = |token: &Token| match token.id.origin() {
        Origin::Painted(pos) => starts.iter().all(|start| start.get(pos).is_some()),
        Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_) => true,
    };
    let shared = |frame: &Frame, pos| frame.tokens.get(pos).filter(in_both).map(|token| token.id);
    let look = |frame: &Frame, pos| frame.tokens.get(pos).map(|token| token.piece);
    let moved = |[a, b]: [&Frame; 2], pos| shared(a, pos) != shared(b, pos);
    let repainted = |[a, b]: [&Frame; 2], pos| look(a, pos) != look(b, pos);
    let first = |differs: &dyn Fn([&Frame; 2], Pos) -> bool| {
        (0..one.frames().len().max(other.frames().len())).find(|&index| {
            let pair @ [a, b] = at(index);
            a.tokens != b.tokens && size.positions().any(|pos| differs(pair, pos))
        })
    };

    let moves_apart = first(&moved);
    let frame = moves_apart.or_else(|| first(&repainted))?;
    let differs = |pos: &Pos| moved(at(frame), *pos) || repainted(at(frame), *pos);
    let cells: Vec<Pos> = size.positions().filter(differs).collect();
    let shown = one.frames().get(frame).unwrap_or(at(frame)[1]);
    Some(Divergence { frame, cells, at: moves_apart.map(|_| Occasion::of(shown)) })
}
