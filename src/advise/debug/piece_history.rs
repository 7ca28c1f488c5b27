//! What happens to one piece through a trace.

use super::Occasion;
use crate::board::{Colour, Piece, Pos, Side};
use crate::rules::Link;
use crate::trace::{Event, Frame, Origin, PieceId, Trace};

/// One thing that happens to a piece. It prints in a few words: "Link 6: falls 2".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceEvent {
    /// The frame that shows it.
    pub frame: usize,
    /// When that is.
    pub at: Occasion,
    /// Where the piece then is, or where it clears. The events' cells are the piece's path.
    pub pos: Pos,
    /// What happens.
    pub kind: PieceEventKind,
}

/// What can happen to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceEventKind {
    /// It is on the start board, or comes from the queue.
    Appears(Piece, Origin),
    /// It goes one column to this side.
    Shifts(Side),
    /// It falls this many rows.
    Falls(usize),
    /// It turns from hard garbage into garbage.
    Softens,
    /// A blast or a match beside it removes it, or an exit collects it.
    Hit,
    /// It clears in a group of this size and colour.
    Matches(usize, Colour),
    /// It is garbage beside such a group.
    ClearedBy(usize, Colour),
    /// It is still there at the end.
    Survives,
}

/// The life of a piece, from where it starts to what clears it. Empty if it never appears.
pub fn piece_history(trace: &Trace, id: PieceId) -> Vec<PieceEvent> {
    let frames = trace.frames();
    let event =
        |frame, pos, kind| PieceEvent { frame, at: Occasion::of(&frames[frame]), pos, kind };
    let Some((first, mut pos, piece)) = entrance(frames, id) else { return Vec::new() };
    let mut events = vec![event(first, pos, PieceEventKind::Appears(piece, id.origin()))];
    for (index, frame) in frames.iter().enumerate().skip(first + 1) {
        let Some((to, kind)) = happening(&frame.event, pos) else { continue };
        events.push(event(index, to.unwrap_or(pos), kind));
        let Some(to) = to else { return events };
        pos = to;
    }
    events.push(event(frames.len() - 1, pos, PieceEventKind::Survives));
    events
}

fn entrance(frames: &[Frame], id: PieceId) -> Option<(usize, Pos, Piece)> {
    match id.origin() {
        Origin::Painted(pos) => Some((0, pos, frames[0].tokens.get(pos)?.piece)),
        Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_) => {
            frames.iter().enumerate().find_map(|(index, frame)| {
                let &(pos, token) =
                    frame.event.arrivals().iter().find(|(_, token)| token.id == id)?;
                Some((index, pos, token.piece))
            })
        }
    }
}

/// What an event does to the piece at `pos`, and where that leaves it.
fn happening(event: &Event, pos: Pos) -> Option<(Option<Pos>, PieceEventKind)> {
    let sideways = |to: Pos| {
        (Some(to), PieceEventKind::Shifts(if to.x < pos.x { Side::Left } else { Side::Right }))
    };
    match event {
        Event::Shift { from, to, .. } if *from == pos => Some(sideways(*to)),
        Event::Shift { from, to, .. } if *to == pos => Some(sideways(*from)),
        Event::Fall(falls) => {
            let fall = falls.iter().find(|fall| fall.from == pos)?;
            Some((Some(fall.to), PieceEventKind::Falls(pos.y.saturating_sub(fall.to.y))))
        }
        Event::Match { link, .. } if link.softened.contains(&pos) => {
            Some((Some(pos), PieceEventKind::Softens))
        }
        Event::Match { link, .. } if link.blasted.iter().any(|it| it.0 == pos) => {
            Some((None, PieceEventKind::Hit))
        }
        Event::Match { link, .. } => Some((None, clearing(link, pos)?)),
        Event::Close(moves) => Some(sideways(moves.iter().find(|it| it.from == pos)?.to)),
        Event::Start
        | Event::Shift { .. }
        | Event::Deal { .. }
        | Event::Tap { .. }
        | Event::Random(_)
        | Event::Shuffle(_)
        | Event::Refill(_) => None,
    }
}

fn clearing(link: &Link, pos: Pos) -> Option<PieceEventKind> {
    if let Some(group) = link.groups.iter().find(|group| group.cells.contains(&pos)) {
        return Some(PieceEventKind::Matches(group.cells.len(), group.colour));
    }
    link.garbage.iter().find(|(at, _)| *at == pos)?;
    let group = link.groups.iter().find(|group| group.cells.iter().any(|it| it.touches(pos)))?;
    Some(PieceEventKind::ClearedBy(group.cells.len(), group.colour))
}
