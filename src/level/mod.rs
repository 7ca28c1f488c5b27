//! A level, a pack of them, and their limits.

mod annotations;
mod chance;
mod limits;
mod mechanics;
mod properties;
mod skin;
#[doc(hidden)]
pub mod transform;
mod wording;

pub use annotations::{Annotation, Mark, Moment, Variation};
pub use limits::{
    AnnotationPart, LimitError, MAX_ANNOTATIONS, MAX_CAPTION_LETTERS, MAX_DISPENSERS, MAX_GOALS,
    MAX_LABEL_LETTERS, MAX_LEVELS, MAX_MARKS, MAX_MOVES, MAX_PROPERTIES, MAX_STEPS, MAX_TAGS,
    MAX_VARIATIONS,
};
pub(crate) use mechanics::Mechanic;
pub use properties::{Properties, Property};
pub use skin::{MAX_TILE_SIDE, PieceStyle, Skin, SpriteSheet};

use crate::board::{Board, Colour, Layers, Piece, Playfield, Refill, Size};
use crate::rules::{Count, Dispenser, Game, Goal, Move, MoveLimit, Rules, Scoring, Step, Target};

/// A board with its rules and goal. It may be unfinished: pieces can float, and the stored
/// solution can be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Level {
    /// What a game knows the level by, wherever it stands in the pack; or nothing.
    pub id: String,
    /// The level's name.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Anything else worth saying.
    pub notes: String,
    /// Labels to sort levels by.
    pub tags: Vec<String>,
    /// A game's own values.
    pub properties: Properties,
    /// The game that it is played by.
    pub game: Game,
    /// The goal as stated; see [`Self::goal_in_force`].
    pub goal: Option<Goal>,
    /// Goals that have to be met at the same time as [`Self::goal`].
    pub more_goals: Vec<Goal>,
    /// The move limit as stated; see [`Self::limit_in_force`].
    pub moves: MoveLimit,
    /// Whether swapping two equal pieces is a legal move.
    pub idle_swaps: bool,
    /// The start board.
    pub board: Board,
    /// The layers of the start board, such as pins, ice, tiles and holes.
    pub layers: Layers,
    /// The pieces that enter from above as room is made.
    pub refill: Refill,
    /// The colours of random pieces. Unless it is empty, they enter without end, after the refill.
    pub spawn: Vec<Colour>,
    /// What spawners give in place of random pieces.
    pub dispensers: Vec<Dispenser>,
    /// Fixes all chance, the same on every machine.
    pub seed: u32,
    /// The steps of a pair game. Other games ignore it.
    pub queue: Vec<Step>,
    /// The intended line, or nothing.
    pub solution: Vec<Move>,
    /// Other lines that are worth keeping.
    pub variations: Vec<Variation>,
    /// Marks and captions, for at most one frame each.
    pub annotations: Vec<Annotation>,
}

impl Level {
    /// An untitled level with the default goal and no move limit.
    pub fn new(game: Game, board: Board) -> Self {
        Self {
            id: String::new(),
            title: String::new(),
            author: String::new(),
            notes: String::new(),
            tags: Vec::new(),
            properties: Properties::new(),
            game,
            goal: None,
            more_goals: Vec::new(),
            moves: MoveLimit::Any,
            idle_swaps: true,
            board,
            layers: Layers::default(),
            refill: Refill::default(),
            spawn: Vec::new(),
            dispensers: Vec::new(),
            seed: 0,
            queue: Vec::new(),
            solution: Vec::new(),
            variations: Vec::new(),
            annotations: Vec::new(),
        }
    }

    /// A level with nothing painted, in the game's usual size. Where pieces enter without end, it is
    /// full of random ones, with a goal and a move limit to start from.
    pub fn blank(game: Game) -> Self {
        let size = game.usual_size().unwrap_or(Size::clamped(8, 8));
        let level = Self::new(game, blank_board(game, size));
        if !game.rules().endless {
            return level;
        }
        Self {
            goal: Some(Goal::CountTotal(Count::AtLeast(60), Target::Colour(Colour::Red))),
            moves: MoveLimit::AtMost(25),
            ..level
        }
    }

    /// An untitled level with nothing painted, and this one's rules, size, goals, limit and refill.
    #[must_use]
    pub fn blank_copy(&self) -> Self {
        let Self { goal, more_goals, moves, idle_swaps, refill, spawn, dispensers, seed, .. } =
            self.clone();
        let blank = Self::new(self.game, blank_board(self.game, self.board.size()));
        Self { goal, more_goals, moves, idle_swaps, refill, spawn, dispensers, seed, ..blank }
    }

    /// An untitled level on this playfield.
    pub fn from_playfield(game: Game, field: Playfield) -> Self {
        let (board, layers, refill) = field.into_parts();
        Self { layers, refill, ..Self::new(game, board) }
    }

    /// The start board with its layers and its refill.
    pub fn playfield(&self) -> Playfield {
        Playfield::new(self.board.clone(), &self.layers, self.refill.clone())
    }

    /// Replaces the start board, its layers and its refill.
    pub fn set_playfield(&mut self, field: Playfield) {
        (self.board, self.layers, self.refill) = field.into_parts();
    }

    /// A copy that starts from another playfield.
    #[must_use]
    pub fn with_playfield(&self, field: Playfield) -> Self {
        let (board, layers, refill) = field.into_parts();
        Self { board, layers, refill, ..self.clone() }
    }

    /// The choices behind its game.
    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// Whether there is anything to play, or the board just runs its chain.
    pub fn has_moves(&self) -> bool {
        let rules = self.rules();
        if rules.uses_queue() { !self.queue.is_empty() } else { rules.has_moves() }
    }

    /// Whether it has moves but no goal, so that its stored line is only there to be watched.
    pub fn is_replay(&self) -> bool {
        self.goal == Some(Goal::Free) && self.has_moves()
    }

    /// The stated goal, or else `Clear` where there are moves. A level with none, or with `Free`,
    /// counts as solved once it has run to its end.
    pub fn goal_in_force(&self) -> Option<Goal> {
        match self.goal {
            Some(Goal::Free) => None,
            stated => stated.or(self.has_moves().then_some(Goal::Clear)),
        }
    }

    /// [`Self::goal_in_force`], and then the goals that have to be met with it.
    pub fn goals_in_force(&self) -> impl Iterator<Item = Goal> {
        let first = self.goal_in_force();
        first.into_iter().chain(self.more_goals.iter().copied().filter(move |_| first.is_some()))
    }

    /// Whether its best line is the one with the highest score, as in SameGame.
    pub(crate) fn is_played_for_score(&self) -> bool {
        let rules = self.rules();
        rules.taps()
            && rules.scoring != Scoring::None
            && matches!(self.goal, None | Some(Goal::Clear | Goal::Free | Goal::Score(_)))
    }

    /// The stated move limit, which means nothing to a board that runs by itself.
    pub fn limit_in_force(&self) -> MoveLimit {
        if self.has_moves() { self.moves } else { MoveLimit::Any }
    }

    /// Whether two levels differ only in what does not affect play, such as their titles, so that
    /// what the solver found for one holds for the other.
    #[doc(hidden)]
    pub fn same_puzzle(&self, other: &Self) -> bool {
        let Self {
            id: _,
            title: _,
            author: _,
            notes: _,
            tags: _,
            properties: _,
            game,
            goal,
            more_goals,
            moves,
            idle_swaps,
            board,
            layers,
            refill,
            spawn,
            dispensers,
            seed,
            queue,
            solution,
            variations: _,
            annotations: _,
        } = self;
        (game, goal, moves, idle_swaps)
            == (&other.game, &other.goal, &other.moves, &other.idle_swaps)
            && (board, queue, solution) == (&other.board, &other.queue, &other.solution)
            && (more_goals, layers, refill) == (&other.more_goals, &other.layers, &other.refill)
            && (spawn, dispensers, seed) == (&other.spawn, &other.dispensers, &other.seed)
    }

    /// Changes every colour that the level names: on the board, in the refill, `spawn`, the queue
    /// and the goals.
    pub(crate) fn map_colours(&mut self, mut map: impl FnMut(Colour) -> Colour) {
        self.board = self.board.map(|_, piece| piece.recoloured(&mut map));
        // Endless rules spawn the usual colours unless `spawn` names others.
        let spawned: Vec<_> = self.spawned_colours().iter().map(|&colour| map(colour)).collect();
        if spawned != self.spawned_colours() {
            self.spawn = spawned;
        }
        for piece in self.refill.pieces_mut() {
            if let Piece::Colour(colour) = piece {
                *colour = map(*colour);
            }
        }
        for step in &mut self.queue {
            if let Step::Pair(axis, child) = step {
                (*axis, *child) = (map(*axis), map(*child));
            }
        }
        for goal in self.goal.iter_mut().chain(&mut self.more_goals) {
            if let Some(Target::Colour(colour)) = goal.target_mut() {
                *colour = map(*colour);
            }
        }
    }
}

/// Where pieces enter without end, an empty board would fill and match before the first move.
fn blank_board(game: Game, size: Size) -> Board {
    Board::from_fn(size, |_| game.rules().endless.then_some(Piece::Random))
}

/// Levels that share a file. A file of one level reads as an untitled pack of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// The pack's name.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Anything else worth saying.
    pub notes: String,
    /// A game's own values.
    pub properties: Properties,
    /// The rules that its file states once, and not again in each level that has them. A level is
    /// always played by its own [`Level::game`].
    pub game: Option<Game>,
    /// Its own names, colours and sprites for the pieces.
    pub skin: Skin,
    /// The levels, in order.
    pub levels: Vec<Level>,
}

impl Pack {
    /// An untitled pack.
    pub fn new(levels: Vec<Level>) -> Self {
        Self { levels, ..Self::default() }
    }
}

impl From<Level> for Pack {
    fn from(level: Level) -> Self {
        Self::new(vec![level])
    }
}
