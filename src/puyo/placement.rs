//! What each placement of the pair in hand would do to the chain that is being built.

use super::potential::NOTABLE_LINKS;
use super::{Potential, PotentialChain};
use crate::board::{Board, Pos, Side};
use crate::rules::{Move, Step, matching, pairs};
use crate::trace::{Position, Status};

/// One way to drop a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The drop.
    pub played: Move,
    /// The links that it sets off.
    pub fires: usize,
    /// The links that one or two more puyos would then set off.
    pub leaves: usize,
    /// How it spoils a chain, and the links of that chain.
    pub harm: Option<(Harm, usize)>,
}

/// How a placement spoils a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// It covers the cell where the trigger had to land, or builds on a trigger that is covered.
    BuriesTrigger,
    /// It starts the chain from a later link.
    FiresPart,
    /// It shortens the chain in another way.
    Wastes,
}

/// Every placement of the pair in hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placements {
    /// The best first: by the longest chain, kept rather than fired, on the fewest puyos.
    pub all: Vec<Placement>,
}

impl Placements {
    /// Tries each legal drop.
    pub fn of(position: &Position<'_>) -> Self {
        let (level, rules) = (position.level(), position.level().rules());
        let potential = |at: &Position<'_>| Potential::of(&at.playfield(), &rules, &level.queue);
        let before = potential(position);
        let drop = |played| {
            let after = position.after_move(played)?;
            let (fires, kept) = (after.tally().chain.len(), potential(&after));
            let leaves = kept.links();
            let spoilt =
                before.chains.first().filter(|it| it.links >= fires.max(leaves) + NOTABLE_LINKS);
            let known = before.buried.map_or(0, |chain| chain.links);
            let buried = kept.buried.filter(|chain| chain.links > known.max(fires));
            let harm = spoilt
                .and_then(|chain| {
                    Some((harm(position, played, after.board(), chain)?, chain.links))
                })
                .or(buried.map(|chain| (Harm::BuriesTrigger, chain.links)));
            let puyos = kept.chains.first().map_or(0, |chain| chain.trigger.len());
            let rank = (
                after.status() != Status::Dead,
                fires.max(leaves),
                harm.is_none(),
                leaves,
                usize::MAX - puyos,
            );
            Some((rank, Placement { played, fires, leaves, harm }))
        };
        let mut ranked: Vec<_> = position.moves().into_iter().filter_map(drop).collect();
        ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        Self { all: ranked.into_iter().map(|it| it.1).collect() }
    }

    /// That of a drop. A pair of one colour has each placement listed only one way round.
    pub fn get(&self, played: Move) -> Option<&Placement> {
        let turned = match played {
            Move::Drop(x, Side::Left) => Move::Drop(x.saturating_sub(1), Side::Right),
            Move::Drop(x, Side::Down) => Move::Drop(x, Side::Up),
            other => other,
        };
        [played, turned].into_iter().find_map(|drop| self.all.iter().find(|it| it.played == drop))
    }
}

/// How a drop that loses links of `chain`, and leads to `after`, does so.
fn harm(
    position: &Position<'_>,
    played: Move,
    after: &Board,
    chain: &PotentialChain,
) -> Option<Harm> {
    let (Move::Drop(x, side), &Step::Pair(axis, child)) = (played, position.upcoming().first()?)
    else {
        return None;
    };
    let (mut board, rules) = (position.board().clone(), position.level().rules());
    let cells = pairs::landing(&board, &rules, x, side)?;
    for (pos, colour) in cells.into_iter().zip([axis, child]) {
        board.set(pos, Some(colour.into()));
    }
    let is_later = |pos: Pos| chain.link_numbers.get(pos).is_some_and(|link| link > 1);
    Some(match matching::find_link(&board, &rules) {
        Some(link) if link.cleared().any(|(pos, _)| is_later(pos)) => Harm::FiresPart,
        None if chain.trigger.iter().any(|&(pos, _)| after.get(pos).is_some()) => {
            Harm::BuriesTrigger
        }
        _ => Harm::Wastes,
    })
}
