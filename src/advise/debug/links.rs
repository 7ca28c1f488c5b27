//! How each link of a chain follows from those before it.

use crate::board::Pos;
use crate::rules::Group;
use crate::trace::{Event, Frame, PieceId};

/// One link of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainLink {
    /// The frame on which it matches.
    pub frame: usize,
    /// The key pieces: those whose fall in the link before completes its groups.
    pub keys: Vec<PieceId>,
    /// The frames of the earlier links that move some pieces of its groups against the others.
    pub depends_on: Vec<usize>,
}

/// Every link of a trace, in order.
pub fn chain_links(frames: &[Frame]) -> Vec<ChainLink> {
    let link_at = |frame: usize| {
        let Event::Match { link, .. } = &frames[frame].event else { return None };
        let mut found = ChainLink { frame, keys: Vec::new(), depends_on: Vec::new() };
        link.groups.iter().for_each(|group| trace_back(frames, group, &mut found));
        found.depends_on.sort_unstable();
        found.depends_on.dedup();
        Some(found)
    };
    (0..frames.len()).filter_map(link_at).collect()
}

/// Follows a group's pieces back through the falls of its chain.
fn trace_back(frames: &[Frame], group: &Group, link: &mut ChainLink) {
    let (number, before) = (frames[link.frame].link, &frames[link.frame - 1]);
    let mut pieces: Vec<(PieceId, Pos)> =
        group.cells.iter().filter_map(|&pos| Some((before.tokens.get(pos)?.id, pos))).collect();
    for index in (0..link.frame).rev().take_while(|&index| frames[index].link > 0) {
        let frame = &frames[index];
        let (Event::Fall(falls) | Event::Close(falls)) = &frame.event else { continue };
        // A piece of the refill was not there yet.
        pieces.retain(|&(id, pos)| frame.tokens.get(pos).is_some_and(|token| token.id == id));
        let from =
            |pos: Pos| falls.iter().find(|fall| fall.to == pos).map_or(pos, |fall| fall.from);
        // Signed, since a piece may slide either way or rise through a portal.
        let shift =
            |from: Pos, to: Pos| [from.y as isize - to.y as isize, from.x as isize - to.x as isize];
        let shifts: Vec<_> = pieces.iter().map(|&(_, pos)| shift(from(pos), pos)).collect();
        if shifts.iter().any(|shift| *shift != shifts[0]) {
            let matches = |frame: &Frame| matches!(frame.event, Event::Match { .. });
            link.depends_on.extend(frames[..index].iter().rposition(matches));
        }
        if frame.link + 1 == number {
            for (&(id, pos), shift) in pieces.iter().zip(&shifts) {
                if pieces
                    .iter()
                    .zip(&shifts)
                    .any(|(&(_, at), other)| pos.touches(at) && shift > other)
                {
                    link.keys.push(id);
                }
            }
        }
        pieces.iter_mut().for_each(|(_, pos)| *pos = from(*pos));
    }
}
