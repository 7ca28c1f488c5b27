//! What a bot needs of a game, how it values a board, and both on the plain rules.

use crate::board::{Colour, Layer, Piece, Pos, Special};
use crate::rules::{Goal, Move, Target, Totals};
use crate::trace::{Position, Status};

/// A game in play.
pub(super) trait Engine: Clone {
    fn status(&self) -> Status;

    /// The legal moves in order. A swap of two pieces comes once.
    fn choices(&self) -> Vec<Move>;

    /// Plays one of [`Self::choices`].
    fn advance(&mut self, played: Move);

    /// See [`Progress::value`].
    fn value(&self) -> i64;

    /// The value of what a move clears at once, before anything falls or enters.
    fn value_after_first_link(&self, played: Move) -> i64;

    /// Replaces all that is still to come by draws from another seed.
    fn forget_future(&mut self, seed: u32);

    /// Whether a cell still has this layer or, with none, its fixed blocker.
    fn holds(&self, pos: Pos, layer: Option<Layer>) -> bool;

    fn shuffles(&self) -> usize;
}

/// The value of one hit that a goal still needs. The other weights are judged against it, and were
/// not fitted to anything.
const GOAL_HIT: i64 = 100;
/// A blocker or a cover that no goal names is still in the way.
const OBSTACLE_HIT: i64 = 30;
/// An ingredient takes about this many hits to bring down.
const HITS_PER_INGREDIENT: usize = 10;
/// The points of a plain match, which count as one hit.
const POINTS_PER_HIT: usize = 30;

/// What a player can see of how a game stands.
pub(super) trait Progress {
    fn hits_left(&self, layer: Layer) -> usize;

    /// The hits of the ice and the jam that lie on tiles.
    fn hits_over_tiles(&self) -> usize;

    fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, Piece)>;

    fn plain_pieces(&self, colour: Colour) -> usize;

    fn pieces_beneath(&self, pos: Pos) -> usize;

    fn totals(&self) -> &Totals;

    fn score(&self) -> usize;

    /// About how many hits a goal still needs; 0 exactly when it is met. Goals about one chain are
    /// not measured.
    fn left(&self, goal: Goal) -> usize {
        let weight = |target| if target == Target::Ingredients { HITS_PER_INGREDIENT } else { 1 };
        match (goal, goal.must_clear()) {
            (Goal::ClearLayer(Layer::Tile), _) => {
                self.hits_left(Layer::Tile) + self.hits_over_tiles()
            }
            (Goal::ClearLayer(layer), _) => self.hits_left(layer),
            (Goal::Score(count), _) => {
                count.number().saturating_sub(self.score()).div_ceil(POINTS_PER_HIT)
            }
            (Goal::CountTotal(count, target), _) => count
                .number()
                .saturating_sub(self.totals().count(target))
                .saturating_mul(weight(target)),
            (_, Some(target)) => {
                let colours = Colour::ALL.into_iter().filter(|&it| target.includes(it.into()));
                let unusual = self.unusual_pieces().filter(|it| target.includes(it.1));
                let hits = colours
                    .map(|it| self.plain_pieces(it))
                    .chain(unusual.map(|it| it.1.hits().into()));
                hits.sum::<usize>() * weight(target)
            }
            (_, None) => 0,
        }
    }

    /// How good the board is for these goals. Greater is better.
    fn value(&self, goals: &[Goal]) -> i64 {
        let left = goals.iter().map(|&goal| self.left(goal).min(1 << 20)).sum::<usize>() as i64;
        if left == 0 && !goals.is_empty() {
            return i64::from(i32::MAX);
        }
        let pieces = self.unusual_pieces().map(|(pos, piece)| match piece {
            Piece::Special(_, Special::Row | Special::Column) => 3 * GOAL_HIT / 2,
            Piece::Special(_, Special::Wrapped) | Piece::Charge(_) => 2 * GOAL_HIT,
            Piece::Bomb => 4 * GOAL_HIT,
            Piece::Blocker { hits, .. } => -OBSTACLE_HIT * i64::from(hits),
            Piece::Ingredient => -GOAL_HIT * self.pieces_beneath(pos) as i64,
            Piece::Colour(_)
            | Piece::Garbage
            | Piece::HardGarbage
            | Piece::Iron
            | Piece::Wall
            | Piece::Random => 0,
        });
        let covers = (self.hits_left(Layer::Ice) + self.hits_left(Layer::Jam)) as i64;
        let removed = self.totals().count(Target::Colours) as i64;
        pieces.sum::<i64>() - GOAL_HIT * left - OBSTACLE_HIT * covers + 4 * removed
    }
}

impl Progress for Position<'_> {
    fn hits_left(&self, layer: Layer) -> usize {
        self.layers().total_hits(layer)
    }

    fn hits_over_tiles(&self) -> usize {
        let layers = self.layers();
        let hits = |pos| layers.hits(pos, Layer::Ice) + layers.hits(pos, Layer::Jam);
        layers.cells(Layer::Tile).map(|pos| usize::from(hits(pos))).sum()
    }

    fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.board().filled().filter(|(_, piece)| !matches!(piece, Piece::Colour(_)))
    }

    fn plain_pieces(&self, colour: Colour) -> usize {
        self.board().filled().filter(|it| it.1 == colour.into()).count()
    }

    fn pieces_beneath(&self, pos: Pos) -> usize {
        (0..pos.y).filter_map(|y| self.board().get(Pos { y, ..pos })).count()
    }

    fn totals(&self) -> &Totals {
        Position::totals(self)
    }

    fn score(&self) -> usize {
        Position::score(self).map_or(0, |score| score.max(0) as usize)
    }
}

impl Engine for Position<'_> {
    fn status(&self) -> Status {
        Position::status(self)
    }

    fn choices(&self) -> Vec<Move> {
        let mut moves = self.moves();
        moves.retain(|&played| match played {
            Move::Left(x, y) => self.board().get(Pos::new(x - 1, y)).is_none(),
            Move::Down(..) => false,
            _ => true,
        });
        moves
    }

    fn advance(&mut self, played: Move) {
        self.play(played).expect("one of the legal moves");
    }

    fn value(&self) -> i64 {
        Progress::value(self, &self.level().goals_in_force().collect::<Vec<_>>())
    }

    fn value_after_first_link(&self, played: Move) -> i64 {
        self.after_first_link(played).map_or(i64::MIN, |next| Engine::value(&next))
    }

    fn forget_future(&mut self, seed: u32) {
        Position::forget_future(self, seed);
    }

    fn holds(&self, pos: Pos, layer: Option<Layer>) -> bool {
        match layer {
            Some(layer) => self.layers().has(pos, layer),
            None => self.board().get(pos).is_some_and(Piece::is_fixed),
        }
    }

    fn shuffles(&self) -> usize {
        Position::shuffles(self)
    }
}
