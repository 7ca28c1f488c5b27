//! What a board that is still being built would fire.

use super::PAIRS_IN_VIEW;
use super::excerpt::{first_pairs, level_at};
use super::trigger::{landing, links_of, reachable_cell};
use crate::board::{Board, Colour, Edit, Grid, Piece, Playfield, Pos, Side};
use crate::level::Level;
use crate::rules::{
    Count, Game, Goal, Group, Move, MoveKind, Opening, Rules, Step, gravity, matching,
};
use crate::solve::{Monitor, Options, Verdict, solve_from};
use crate::trace::{Origin, Position, Trace, cleared_at};
use std::cmp::Reverse;

/// How many different chains are kept of those that take one puyo, and of those that take two.
const CHAINS_OF_EACH: usize = 2;

/// A Puyo field has fewer groups that are one puyo short.
const MAX_GROUPS_TRIED: usize = 32;
/// One link comes and goes all the time while a chain is being built, so a difference starts here.
pub(super) const NOTABLE_LINKS: usize = 2;

/// A puyo that is not on the board yet.
type Added = (Pos, Colour);

/// The best chains that one or two more puyos would start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Potential {
    /// By most links, then fewest puyos, then score. A second puyo always gains a link.
    pub chains: Vec<PotentialChain>,
    /// A clearly longer chain, whose trigger no puyo can reach.
    pub buried: Option<BuriedChain>,
}

/// A chain that starts from a group which is one puyo short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuriedChain {
    /// A cell of that group.
    pub cell: Pos,
    /// Its colour.
    pub colour: Colour,
    /// The chain's length.
    pub links: usize,
}

/// A chain that waits for its trigger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PotentialChain {
    /// The one or two puyos to add, in the order in which they land.
    pub trigger: Vec<(Pos, Colour)>,
    /// Its length.
    pub links: usize,
    /// Its points, where the game has a score.
    pub score: Option<i64>,
    /// The link in which each piece goes, the trigger included.
    pub link_numbers: Grid<usize>,
}

impl Potential {
    /// Tries every puyo that a pair can bring, in the colours of the board and of `queue`, and
    /// every two: as one pair, or one after the other. Floating pieces fall first, and a board on
    /// which something matches already, or which the refill has yet to enter, has no potential.
    pub fn of(field: &Playfield, rules: &Rules, queue: &[Step]) -> Self {
        let mut field = field.clone();
        field.settle();
        let board = field.board();
        if matching::find_link(board, rules).is_some()
            || !gravity::refills(board, field.refill()).is_empty()
        {
            return Self::default();
        }
        let mut candidates = candidates(&field, rules, &colours_of(board, queue));
        candidates.sort_by_key(|(links, trigger)| (Reverse(*links), trigger.len()));

        let mut chains: Vec<PotentialChain> = Vec::new();
        for tier in candidates.chunk_by(|a, b| (a.0, a.1.len()) == (b.0, b.1.len())) {
            let puyos = tier[0].1.len();
            let room =
                CHAINS_OF_EACH - chains.iter().filter(|it| it.trigger.len() == puyos).count();
            if room == 0 {
                continue;
            }
            let run =
                |(_, trigger): &(usize, Vec<Added>)| PotentialChain::run(&field, rules, trigger);
            let mut tier: Vec<PotentialChain> = tier.iter().map(run).collect();
            // Of the ways to fire one group, the one that draws in the fewest others is the one meant.
            let first_link =
                |it: &PotentialChain| it.link_numbers.filled().filter(|it| it.1 == 1).count();
            tier.sort_by_key(|chain| (first_link(chain), Reverse(chain.score)));
            let known = chains.len();
            for chain in tier {
                if !chains.iter().any(|better| better.supersedes(&chain)) {
                    chains.push(chain);
                }
            }
            chains[known..].sort_by_key(|chain| Reverse(chain.score));
            chains.truncate(known + room);
        }
        let reachable = chains.first().map_or(0, |chain| chain.links);
        let buried =
            longest_from_a_group(&field, rules).filter(|it| it.links >= reachable + NOTABLE_LINKS);
        Self { chains, buried }
    }

    /// The links of the best chain, or 0.
    pub fn links(&self) -> usize {
        self.chains.first().map_or(0, |chain| chain.links)
    }
}

impl PotentialChain {
    fn run(field: &Playfield, rules: &Rules, trigger: &[Added]) -> Self {
        let rules = Rules { moves: MoveKind::None, opening: Opening::Fall, ..*rules };
        let mut level = Level::from_playfield(Game::Custom(rules), field.clone());
        level.board = with_added(field.board(), trigger);
        let (trace, _) = Trace::record_playable(&level, &[]);
        let mut link_numbers = Grid::new(field.size());
        for (index, frame) in trace.frames().iter().enumerate() {
            for (_, token) in cleared_at(trace.frames(), index) {
                if let Origin::Painted(pos) = token.id.origin() {
                    link_numbers.set(pos, Some(frame.link));
                }
            }
        }
        let (links, score) = (trace.longest_chain(), trace.score());
        Self { trigger: trigger.to_vec(), links, score, link_numbers }
    }

    /// The board at the moment of firing.
    pub fn fired_on(&self, board: &Board) -> Board {
        with_added(&board.settled(), &self.trigger)
    }

    /// Whether `other` starts from the same group, and takes no fewer puyos.
    fn supersedes(&self, other: &Self) -> bool {
        let is_added = |pos| self.trigger.iter().any(|&(added, _)| added == pos);
        let is_shared =
            |(pos, link)| link == 1 && other.link_numbers.get(pos) == Some(1) && !is_added(pos);
        self.trigger.len() <= other.trigger.len() && self.link_numbers.filled().any(is_shared)
    }
}

/// The longest chain that follows if a group pops which is one puyo short.
fn longest_from_a_group(field: &Playfield, rules: &Rules) -> Option<BuriedChain> {
    let visible = matching::visible_part(field.board(), rules);
    let groups = matching::groups(Grid::from_fn(field.size(), |pos| visible.get(pos)?.colour()));
    let nearly = groups.into_iter().filter(|group| group.cells.len() + 1 == rules.matching.least());
    let nearly = nearly.take(MAX_GROUPS_TRIED);
    let chains = nearly.filter_map(|Group { colour, cells }| {
        let link = matching::group_link(field.board(), rules, cells[0])?;
        let mut after = field
            .edited(&link.cleared().map(|(pos, _)| Edit::piece(pos, None)).collect::<Vec<_>>());
        after.settle();
        Some(BuriedChain {
            cell: cells[0],
            colour,
            links: 1 + links_of(&after, after.board(), rules),
        })
    });
    chains.max_by_key(|chain| chain.links)
}

fn colours_of(board: &Board, queue: &[Step]) -> Vec<Colour> {
    let is_used = |&colour: &Colour| {
        board.filled().any(|(_, piece)| piece == colour.into())
            || queue.iter().any(|step| step.brings(colour))
    };
    Colour::ALL.into_iter().filter(is_used).collect()
}

fn with_added(board: &Board, added: &[Added]) -> Board {
    let mut board = board.clone();
    for &(pos, colour) in added {
        board.set(pos, Some(colour.into()));
    }
    board
}

/// Every trigger with the links that it starts, but no two puyos of which one would do as well.
fn candidates(field: &Playfield, rules: &Rules, colours: &[Colour]) -> Vec<(usize, Vec<Added>)> {
    let board = field.board();
    let columns = 0..board.size().width();
    let in_each_colour = |pos: Pos| colours.iter().map(move |&colour| (pos, colour));
    let singles = |board: &Board| -> Vec<Added> {
        let cells = columns.clone().filter_map(|x| reachable_cell(board, rules, x));
        cells.flat_map(in_each_colour).collect()
    };
    let links = |added: &[Added]| {
        let fired = with_added(board, added);
        let touches_own_colour = |&(pos, colour): &Added| {
            board.size().neighbours(pos).any(|at| fired.get(at) == Some(Piece::Colour(colour)))
        };
        if added.iter().any(touches_own_colour) { links_of(field, &fired, rules) } else { 0 }
    };
    let alone: Vec<(Added, usize)> =
        singles(board).into_iter().map(|puyo| (puyo, links(&[puyo]))).collect();

    let mut twos: Vec<[Added; 2]> = Vec::new();
    let placements = columns.clone().flat_map(|x| [(x, Side::Up), (x, Side::Right)]);
    for [axis, child] in placements.filter_map(|(x, side)| landing(board, rules, x, side)) {
        if board.size().contains(axis) && board.size().contains(child) {
            let with_child = |first| in_each_colour(child).map(move |second| [first, second]);
            twos.extend(in_each_colour(axis).flat_map(with_child));
        }
    }
    for &(first, _) in alone.iter().filter(|(_, links)| *links == 0) {
        let seconds = singles(&with_added(board, &[first]));
        twos.extend(seconds.into_iter().map(|second| [first, second]));
    }
    let unordered = |&[first, second]: &[Added; 2]| (first.min(second), first.max(second));
    twos.sort_by_key(unordered);
    twos.dedup_by_key(|two| unordered(two));

    let links_alone = |(pos, colour): Added| {
        let same = alone.iter().find(|((at, other), _)| (at.x, *other) == (pos.x, colour));
        same.map_or(0, |&(_, links)| links)
    };
    let twos = twos.into_iter().map(|two| (links(&two), two));
    let twos = twos.filter(|&(links, [a, b])| links > links_alone(a).max(links_alone(b)));
    let ones = alone.iter().filter(|(_, links)| *links > 0);
    ones.map(|&(puyo, links)| (links, vec![puyo]))
        .chain(twos.map(|(links, two)| (links, two.to_vec())))
        .collect()
}

/// The line to the longest chain that the pair in hand and the next two can set off, as short as
/// can be, with its links. `None` if nothing pops, or if `monitor` cancels the search.
pub fn best_in_view(position: &Position<'_>, monitor: &Monitor) -> Option<(Vec<Move>, usize)> {
    let queue = first_pairs(position.upcoming(), PAIRS_IN_VIEW);
    let mut level = Level { queue, ..level_at(position) };
    let options = Options { threads: Some(1), ..Options::default() };
    let mut best: Option<(Vec<Move>, usize)> = None;
    loop {
        let longer = best.as_ref().map_or(1, |(_, links)| links + 1);
        level.goal = Some(Goal::Chain(Count::AtLeast(longer)));
        let outcome = solve_from(&Position::start(&level), &options, monitor);
        match outcome.verdict {
            Verdict::Unknown => return None,
            Verdict::Unsolvable => return best,
            Verdict::Solved => {
                let links = Position::after(&level, &outcome.line).ok()?.longest_chain();
                best = Some((outcome.line, links));
            }
        }
    }
}
