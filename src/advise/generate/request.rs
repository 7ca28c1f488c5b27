//! What the designer asks for, and the plan that it comes to.

use crate::advise::assess::{Rating, intended_moves};
use crate::advise::lint::chain_goal;
use crate::advise::piece_counts::colours_in_use;
use crate::board::{Board, Colour, Grid, Layer, Piece, Pos, Refill};
use crate::level::{Level, LimitError, MAX_LEVELS, MAX_MOVES, MAX_STEPS};
use crate::puyo::has_triggers;
use crate::rules::{Count, Goal, MoveKind, MoveLimit, Rules, Target};
use crate::solve::chain_length;
use std::ops::RangeInclusive;

/// How far a column of a Puyo board should rise above the mean height.
const MAX_RISE: usize = 3;
const USUAL_REFILL_ROWS: usize = 4;
/// Beyond this, proving a line on a full board to be the shortest takes too long.
const MAX_PROVEN_MOVES: usize = 6;
/// About how many pieces a move takes off a full board.
const PIECES_PER_MOVE: usize = 4;
const MAX_ADDED_REFILL_ROWS: usize = 64;
/// The longest levels that a curve may use, unless the request says.
const CURVE_MOVES: usize = 10;
const CURVE_PAIRS: usize = 6;
const MAX_WIDTH_FOR_OPEN_TRIGGER: usize = 8;

/// What generated levels keep of the template's board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Keep {
    /// Only its layers, and the walls of a board that starts full.
    #[default]
    Nothing,
    /// These cells, filled or empty. The rest is filled in.
    Cells(Vec<Pos>),
    /// Its chain or its solution, which gains links or moves.
    Extend,
}

/// How many pieces a level has, for its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Density {
    /// Groups of the least size, a short last chain, and few other moves that clear.
    Sparse,
    /// A mixture.
    #[default]
    Usual,
    /// Larger groups, a long last chain, and many moves that clear.
    Dense,
}

impl Density {
    /// From the fewest pieces to the most.
    pub const ALL: [Self; 3] = [Self::Sparse, Self::Usual, Self::Dense];

    /// `sparse`, `usual` or `dense`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sparse => "sparse",
            Self::Usual => "usual",
            Self::Dense => "dense",
        }
    }
}

/// What to generate. The same request gives the same levels on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateRequest {
    /// Gives the game, the size, the goals, the layers, the refill and the kind of move limit.
    pub template: Level,
    /// What to keep of its board.
    pub keep: Keep,
    /// The length of the shortest solution. By default the template's, or else 3 or 2 pairs; one
    /// more when extending.
    pub moves: Option<usize>,
    /// Makes `moves` the start of a range, over which the levels are spread in rising order.
    pub most_moves: Option<usize>,
    /// The wanted ratings, at even steps from the first level to the last, or none.
    pub curve: Vec<Rating>,
    /// Whether a goal of a score or a total is set to the most that the moves allow.
    pub fit_goals: bool,
    /// The links of a board that runs by itself, or the fewest in a solution's last chain. By
    /// default what the template's goal asks for, or one more when extending.
    pub chain: Option<usize>,
    /// Whether exactly one line must win. In a pair game one always does.
    pub unique: bool,
    /// How many levels. No two are duplicates.
    pub count: usize,
    /// Picks one of the endless series of levels.
    pub seed: u64,
    /// The most colours, unless the kept cells have more. By default 5, or 4 in a pair game;
    /// a full board has those of the template.
    pub colours: Option<usize>,
    /// How many pieces a level has.
    pub density: Density,
}

impl GenerateRequest {
    /// One level of the template's game and size, with every default.
    pub fn new(template: Level) -> Self {
        Self {
            template,
            keep: Keep::Nothing,
            moves: None,
            most_moves: None,
            curve: Vec::new(),
            fit_goals: false,
            chain: None,
            unique: false,
            count: 1,
            seed: 0,
            colours: None,
            density: Density::Usual,
        }
    }

    /// How the levels will depart from the template. It needs no search.
    pub fn caveats(&self) -> Result<Vec<Caveat>, GenerateError> {
        let request = self.without_replay();
        let plan = Plan::new(&request, *request.lengths()?.end())?;
        let drops_refill = plan.base.refill != self.template.refill;
        let (rows, moves) = (plan.added_refill_rows, plan.moves);
        let caveats = [
            drops_refill.then_some(Caveat::RefillDropped),
            (rows > 0).then_some(Caveat::RefillExtended { rows }),
            (!plan.is_proven()).then_some(Caveat::Unproven { moves }),
        ];
        Ok(caveats
            .into_iter()
            .flatten()
            .chain(plan.missing_layers().map(Caveat::LayerAdded))
            .collect())
    }

    /// What could be asked instead, the likeliest help first.
    pub fn loosenings(&self) -> Vec<Loosening> {
        let request = self.without_replay();
        let plan = request.lengths().and_then(|it| Plan::new(&request, *it.end()));
        let Ok(plan) = plan else { return Vec::new() };
        let options = [
            (
                Loosening::SeveralSolutions,
                self.unique && plan.moves > 0 && !plan.rules.uses_queue(),
            ),
            (Loosening::FewerKeptCells, self.keep != Keep::Nothing && !plan.extends),
            (Loosening::FittedGoals, self.can_fit_goals() && !self.fit_goals),
            (Loosening::FewerLinks, plan.chain.is_some_and(|links| links > 1)),
            (Loosening::OtherMoves, plan.keeps_goals()),
            (Loosening::FewerMoves, !plan.keeps_goals() && plan.moves > 1),
            (Loosening::MoreColours, plan.palette.len() < 4),
            (Loosening::LargerBoard, true),
        ];
        options.into_iter().filter_map(|(option, applies)| applies.then_some(option)).collect()
    }

    /// Whether boards are dealt full and played forwards. Growing them backwards knows only chains
    /// and clearing, and no refill.
    pub fn starts_full(&self) -> bool {
        let template = &self.template;
        let goal = template.goal_in_force().unwrap_or(Goal::Clear);
        let is_grown = (goal.must_clear().is_some() && !self.needs_tile_goal())
            || self.keep == Keep::Extend
            || template.rules().uses_queue();
        template.has_moves() && !template.uses_only(&[]) && !is_grown
    }

    /// Whether [`Self::fit_goals`] has anything to set.
    pub fn can_fit_goals(&self) -> bool {
        self.starts_full() && self.template.goals_in_force().any(is_fitted)
    }

    /// Whether the template is a match-three board with no goal, which is seldom one to clear.
    fn needs_tile_goal(&self) -> bool {
        let rules = self.template.rules();
        matches!(self.template.goal, None | Some(Goal::Free))
            && rules.must_match
            && rules.moves_vertically()
            && self.keep == Keep::Nothing
    }

    /// Drops the `Free` goal and the stored play of a replay, which leaves its game and its board.
    pub(super) fn without_replay(&self) -> Self {
        let mut request = self.clone();
        if request.template.goal.take_if(|goal| *goal == Goal::Free).is_some() {
            request.template.queue.clear();
            request.template.solution.clear();
            request.template.variations.clear();
            request.template.annotations.clear();
        }
        request
    }

    /// The lengths that levels may have; only 0 for a board that runs by itself.
    pub(super) fn lengths(&self) -> Result<RangeInclusive<usize>, GenerateError> {
        let template = &self.template;
        template.check_limits()?;
        if template.has_chance() {
            return Err(GenerateError::Chance);
        }
        in_range("levels", self.count, 1, MAX_LEVELS)?;
        let extends = self.keep == Keep::Extend;
        let (usual, on_curve, most) = match template.rules().moves {
            MoveKind::Pairs if !extends || template.has_moves() => (2, CURVE_PAIRS, MAX_STEPS),
            _ if template.has_moves() => (3, CURVE_MOVES, MAX_MOVES),
            _ if self.moves.or(self.most_moves).is_none() && self.curve.is_empty() => {
                return Ok(0..=0);
            }
            _ => return Err(GenerateError::NoMoves),
        };
        let intended = match template.moves {
            MoveLimit::AtMost(most) if self.starts_full() && most > MAX_PROVEN_MOVES => Some(most),
            _ => intended_moves(template).filter(|&moves| moves > 0),
        };
        let gain = usize::from(self.chain.is_none());
        let least = if extends { intended.map_or(1, |moves| moves + gain) } else { 1 };
        let (first, last) = match self.moves {
            Some(moves) => (moves, moves),
            None if !self.curve.is_empty() => (least, on_curve.max(least)),
            None => [intended.unwrap_or(usual).max(least); 2].into(),
        };
        let first = in_range("moves", first, least, most)?;
        Ok(first..=in_range("moves", self.most_moves.unwrap_or(last), first, most)?)
    }
}

/// A way in which generated levels depart from their template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum Caveat {
    RefillDropped,
    RefillExtended { rows: usize },
    LayerAdded(Layer),
    Unproven { moves: usize },
}

/// A change to a request that may let it bring more levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum Loosening {
    SeveralSolutions,
    FewerKeptCells,
    FittedGoals,
    FewerLinks,
    OtherMoves,
    FewerMoves,
    MoreColours,
    LargerBoard,
}

/// A request that no level can meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum GenerateError {
    NoMoves,
    Range { what: &'static str, asked: usize, least: usize, most: usize },
    NoRoom { links: usize, cells: usize, room: usize },
    NothingToExtend,
    NothingToVary,
    Chance,
    Limit(#[from] LimitError),
}

/// A request with its defaults filled in.
#[derive(Clone)]
pub(super) struct Plan {
    /// The template, with only the kept pieces on its board.
    pub base: Level,
    pub rules: Rules,
    /// The cells that must end as they are in `base`.
    pub locked: Grid<()>,
    /// 0 for a board that runs by itself.
    pub moves: usize,
    /// Any length will do if `None`.
    pub chain: Option<usize>,
    pub unique: bool,
    /// Whether moves or links go in front of the template's own.
    pub extends: bool,
    pub palette: Vec<Colour>,
    pub density: Density,
    /// See [`GenerateRequest::starts_full`].
    pub starts_full: bool,
    pub fits_goals: bool,
    /// The limit that a finished level gets.
    pub limit: MoveLimit,
    /// The pieces that are dealt behind each list of the template's refill.
    pub added_refill_rows: usize,
}

impl Plan {
    pub fn new(request: &GenerateRequest, moves: usize) -> Result<Self, GenerateError> {
        let GenerateRequest { template, keep, .. } = request;
        let (rules, starts_full) = (template.rules(), request.starts_full());
        let has_pairs = rules.uses_queue();
        let chain = chain(request, moves)?;

        // A grown board has no piece for a lock unless it keeps the template's.
        let is_fixture = |pos| match starts_full {
            true => template.board.get(pos) == Some(Piece::Wall),
            false => template.layers.lock(pos).is_some(),
        };
        let is_locked = |pos| match keep {
            Keep::Nothing => is_fixture(pos),
            Keep::Cells(cells) => is_fixture(pos) || cells.contains(&pos),
            Keep::Extend => template.board.get(pos).is_some(),
        };
        let locked = Grid::from_fn(template.board.size(), |pos| is_locked(pos).then_some(()));
        let kept = |pos| locked.get(pos).and(template.board.get(pos));
        let mut base = template.blank_copy();
        base.board = Board::from_fn(template.board.size(), kept);
        base.layers = template.layers.clone();
        base.moves = MoveLimit::Any;
        if !starts_full {
            base.refill = Refill::default();
        }
        let asked = |stated: Count| match chain {
            Some(links) if links != stated.number() => Count::AtLeast(links),
            _ => stated,
        };
        base.goal = match template.goal {
            Some(Goal::ChainClear(count, target)) => Some(Goal::ChainClear(asked(count), target)),
            Some(Goal::Chain(count)) => Some(Goal::Chain(asked(count))),
            None if moves == 0 || has_pairs => {
                chain.map(|links| Goal::Chain(Count::AtLeast(links)))
            }
            None if request.needs_tile_goal() => Some(Goal::ClearLayer(Layer::Tile)),
            goal => goal,
        };
        let mut plan = Self {
            palette: palette(request, &base)?,
            base,
            rules,
            locked,
            moves,
            chain,
            unique: request.unique || has_pairs,
            extends: *keep == Keep::Extend,
            density: request.density,
            starts_full,
            fits_goals: request.fit_goals && request.can_fit_goals(),
            limit: limit(request, moves),
            added_refill_rows: 0,
        };
        plan.added_refill_rows = match request.needs_tile_goal() && template.refill.is_empty() {
            true => plan.refill_rows_lacking().max(USUAL_REFILL_ROWS),
            false => plan.refill_rows_lacking(),
        };
        Ok(plan)
    }

    /// The rows that bring a full board's supply to twice what its moves and goals use, if it has
    /// less than they use.
    fn refill_rows_lacking(&self) -> usize {
        let (base, size) = (&self.base, self.base.board.size());
        if !self.starts_full || (base.refill.is_empty() && !self.rules.must_match) {
            return 0;
        }
        let used_by = |goal| match goal {
            _ if self.fits_goals => 0,
            Goal::CountTotal(count, Target::Colour(_)) => {
                count.number().saturating_mul(self.palette.len())
            }
            Goal::CountTotal(count, _) => count.number(),
            _ => 0,
        };
        let used =
            base.goals_in_force().map(used_by).fold(PIECES_PER_MOVE * self.moves, usize::max);
        let supply = size.positions().count() + base.refill.pieces().count();
        if used <= supply {
            return 0;
        }
        (used.saturating_mul(2) - supply).div_ceil(size.width()).min(MAX_ADDED_REFILL_ROWS)
    }

    /// The layers that a goal is about and that the template lacks.
    pub fn missing_layers(&self) -> impl Iterator<Item = Layer> {
        Layer::BASIC.iter().copied().filter(|&layer| {
            self.starts_full
                && self.base.goals_in_force().any(|goal| goal == Goal::ClearLayer(layer))
                && !self.base.layers.contains(layer)
        })
    }

    /// Whether a full board is fitted to its goals, rather than they to it.
    pub fn keeps_goals(&self) -> bool {
        self.starts_full && !self.fits_goals && self.missing_layers().next().is_none()
    }

    /// Whether the stored line is proven to be a shortest one.
    pub fn is_proven(&self) -> bool {
        !self.keeps_goals() || self.unique || self.moves <= MAX_PROVEN_MOVES
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.locked.get(pos).is_none()
    }

    pub fn keeps_locks(&self, board: &Board) -> bool {
        self.locked.filled().all(|(pos, ())| board.get(pos) == self.base.board.get(pos))
    }

    /// Whether the chain should look as if pairs had built it. One that needs every cell cannot.
    pub fn is_built_from_above(&self) -> bool {
        let cells = self.chain.unwrap_or(0) * self.rules.matching.least();
        has_triggers(&self.rules) && cells < self.base.board.size().positions().count()
    }

    /// How high a column of this board may be without looking like a tower.
    pub fn ceiling(&self, board: &Board) -> usize {
        if self.is_built_from_above() && self.locked.is_empty() {
            board.filled().count() / board.size().width() + MAX_RISE
        } else {
            usize::MAX
        }
    }

    /// Whether an attempt with this many drafts must leave its trigger within a pair's reach. Kept
    /// cells can make that impossible, so with them only the first few attempts insist. A level
    /// with moves has no need: its own last move is the trigger.
    pub fn needs_open_trigger(&self, width: usize) -> bool {
        self.moves == 0
            && self.is_built_from_above()
            && (self.locked.is_empty() || width <= MAX_WIDTH_FOR_OPEN_TRIGGER)
    }

    /// Whether the board has to be cleared, so that every added piece must find a match.
    pub fn must_clear(&self) -> bool {
        self.goal().and_then(Goal::must_clear).is_some()
    }

    pub fn goal(&self) -> Option<Goal> {
        self.base.goal.or((self.moves > 0).then_some(Goal::Clear))
    }
}

/// The template's kind of limit. Its spare moves stay too, unless the request sets the length, or
/// asks for one solution, which spare moves would multiply.
fn limit(request: &GenerateRequest, moves: usize) -> MoveLimit {
    let keeps_spares = request.starts_full()
        && !request.unique
        && request.moves.is_none()
        && request.curve.is_empty();
    match request.template.moves {
        _ if moves == 0 => MoveLimit::Any,
        MoveLimit::AtMost(most) if keeps_spares => MoveLimit::AtMost(most.max(moves)),
        MoveLimit::AtMost(_) => MoveLimit::AtMost(moves),
        MoveLimit::Exactly(_) | MoveLimit::Any => MoveLimit::Exactly(moves),
    }
}

/// Whether [`GenerateRequest::fit_goals`] sets this goal's number.
pub(super) fn is_fitted(goal: Goal) -> bool {
    matches!(goal, Goal::Score(_) | Goal::CountTotal(..))
}

/// The colours that the goals name.
pub(super) fn named_colours(level: &Level) -> Vec<Colour> {
    let named = |goal: Goal| match goal.target() {
        Some(Target::Colour(colour)) => Some(colour),
        _ => None,
    };
    level.goal.iter().chain(&level.more_goals).copied().filter_map(named).collect()
}

/// The colours that `base` has or names, then others up to the number asked for.
fn palette(request: &GenerateRequest, base: &Level) -> Result<Vec<Colour>, GenerateError> {
    let own = if request.starts_full() { colours_in_use(&request.template) } else { Vec::new() };
    let usual = match own.len() {
        _ if base.rules().uses_queue() => 4,
        0..3 => 5,
        count => count,
    };
    let wanted = in_range("colours", request.colours.unwrap_or(usual), 1, Colour::ALL.len())?;
    let needed = [colours_in_use(base), named_colours(base)].concat();
    let (mut palette, mut others): (Vec<_>, Vec<_>) =
        Colour::ALL.into_iter().partition(|colour| needed.contains(colour));
    others.sort_by_key(|colour| !own.contains(colour));
    palette.extend(others.into_iter().take(wanted.saturating_sub(palette.len())));
    Ok(palette)
}

fn chain(request: &GenerateRequest, moves: usize) -> Result<Option<usize>, GenerateError> {
    let template = &request.template;
    let (rules, size) = (template.rules(), template.board.size());
    let (room, least) = (size.width() * rules.visible_rows(size), rules.matching.least());
    let stated = chain_goal(template).map(|count| count.number().max(1));
    let usual = match rules.moves {
        _ if template.goal.is_some() => None,
        MoveKind::Pairs if request.keep != Keep::Extend => Some(moves.saturating_add(1)),
        _ => (moves == 0).then_some(8),
    };
    let (fewest, default) = if request.keep == Keep::Extend && moves == 0 {
        let longer = chain_length(&template.board, &rules) + 1;
        (longer, Some(longer))
    } else {
        (1, stated.or(usual.map(|links: usize| links.min(room / least / 2).max(1))))
    };
    let Some(links) = request.chain.or(default) else { return Ok(None) };
    // Pieces in hidden rows can fall into a match.
    let (cells, room) = (links.saturating_mul(least), size.width() * size.height());
    if cells > room {
        return Err(GenerateError::NoRoom { links, cells, room });
    }
    in_range("links", links, fewest, room / least).map(Some)
}

fn in_range(
    what: &'static str,
    asked: usize,
    least: usize,
    most: usize,
) -> Result<usize, GenerateError> {
    let fits = (least..=most).contains(&asked);
    fits.then_some(asked).ok_or(GenerateError::Range { what, asked, least, most })
}
