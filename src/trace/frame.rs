//! One board of a trace, the event that led to it, and the identity of its pieces.

use crate::board::{Board, Grid, Layer, Layers, MAX_SIDE, Piece, Playfield, Pos, Refill};
use crate::level::{Level, Moment};
use crate::rules::{Fall, Link, Move, Score, gravity};

/// Where a piece came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// This cell of the start board.
    Painted(Pos),
    /// This step of the queue, counted from 0.
    Queue(usize),
    /// The refill: `x` is the column, and `y` the place in its list, counted from 0.
    Refill(Pos),
    /// A spawner or a dispenser: so many of their pieces came before it.
    Spawned(usize),
}

/// Names one piece through a whole trace. It depends only on the piece's origin, so it stays the
/// same when other cells are edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PieceId(u32);

/// Identities set aside for the start board, and for each step of the queue.
const IDS_PER_SOURCE: usize = MAX_SIDE * MAX_SIDE;
/// Marks the identities of the refill.
const REFILL_BIT: u32 = 1 << 31;
/// Marks those of spawners and dispensers.
const SPAWNED_BIT: u32 = 1 << 30;

impl PieceId {
    pub(crate) fn painted(pos: Pos) -> Self {
        Self((pos.x * MAX_SIDE + pos.y) as u32)
    }

    pub(super) fn dealt(step: usize, nth: usize) -> Self {
        Self(((step + 1) * IDS_PER_SOURCE + nth) as u32)
    }

    pub(crate) fn refilled(place: Pos) -> Self {
        Self(REFILL_BIT | (place.y * MAX_SIDE + place.x) as u32)
    }

    pub(super) fn spawned(earlier: usize) -> Self {
        Self(SPAWNED_BIT | earlier as u32)
    }

    /// Where the piece came from.
    pub fn origin(self) -> Origin {
        let id = (self.0 & !(REFILL_BIT | SPAWNED_BIT)) as usize;
        if self.0 & SPAWNED_BIT != 0 {
            return Origin::Spawned(id);
        }
        if self.0 & REFILL_BIT != 0 {
            return Origin::Refill(Pos::new(id % MAX_SIDE, id / MAX_SIDE));
        }
        match (id / IDS_PER_SOURCE).checked_sub(1) {
            None => Origin::Painted(Pos::new(id / MAX_SIDE, id % MAX_SIDE)),
            Some(step) => Origin::Queue(step),
        }
    }
}

/// A piece with its identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token {
    /// Which piece it is.
    pub id: PieceId,
    /// What it is now; hard garbage can soften.
    pub piece: Piece,
}

/// What turned one frame into the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing: this is the board as painted.
    Start,
    /// A swap or a slide exchanged the contents of two cells.
    #[non_exhaustive]
    Shift {
        /// The move.
        played: Move,
        /// The cell that it names.
        from: Pos,
        /// The cell beside it.
        to: Pos,
    },
    /// A step of the queue landed.
    #[non_exhaustive]
    Deal {
        /// The move; garbage drops without one.
        played: Option<Move>,
        /// The new pieces, without those lost above the board.
        landed: Vec<(Pos, Token)>,
    },
    /// A link cleared. A `Fall` always follows, even if it moves nothing.
    #[non_exhaustive]
    Match {
        /// What went.
        link: Link,
        /// What it scored, where the game has a score.
        score: Option<Score>,
    },
    /// Pieces fell.
    Fall(Vec<Fall>),
    /// A group was tapped. Its `Match` follows.
    #[non_exhaustive]
    Tap {
        /// The move.
        played: Move,
        /// The cell that it names.
        at: Pos,
    },
    /// These pieces of the refill, or of spawners, entered and landed.
    Refill(Vec<(Pos, Token)>),
    /// Pieces moved left to close empty columns.
    Close(Vec<Fall>),
    /// The random pieces of the start board got these colours.
    Random(Vec<(Pos, Piece)>),
    /// The board had no move, and was shuffled: these cells got other colours.
    Shuffle(Vec<(Pos, Piece)>),
}

impl Event {
    /// `start`, `move`, `garbage`, `match`, `fall`, `refill`, `close`, `random` or `shuffle`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Shift { .. } | Self::Tap { .. } | Self::Deal { played: Some(_), .. } => "move",
            Self::Deal { played: None, .. } => "garbage",
            Self::Match { .. } => "match",
            Self::Fall(_) => "fall",
            Self::Refill(_) => "refill",
            Self::Close(_) => "close",
            Self::Random(_) => "random",
            Self::Shuffle(_) => "shuffle",
        }
    }

    /// The player's move, if that is what happened.
    pub fn played(&self) -> Option<Move> {
        match *self {
            Self::Shift { played, .. } | Self::Tap { played, .. } => Some(played),
            Self::Deal { played, .. } => played,
            _ => None,
        }
    }

    /// Whether it only brings the board to rest.
    #[cfg(feature = "gui")]
    pub(crate) fn is_settling(&self) -> bool {
        matches!(self, Self::Fall(_) | Self::Refill(_) | Self::Close(_))
    }

    /// The pieces that it brings onto the board, where they land.
    pub(crate) fn arrivals(&self) -> &[(Pos, Token)] {
        match self {
            Self::Deal { landed, .. } | Self::Refill(landed) => landed,
            _ => &[],
        }
    }

    /// Turns the previous frame's layers and refill into this frame's.
    pub(super) fn apply_to_layers(&self, layers: &mut Layers, refill: &mut Refill) {
        match self {
            Self::Match { link, .. } if !layers.is_empty() => {
                link.thawed.iter().for_each(|&pos| layers.hit_cover(pos));
                for (pos, piece) in link.cleared() {
                    layers.remove(pos, Layer::Pin);
                    if piece.wears_tiles() {
                        layers.hit(pos, Layer::Tile);
                    }
                }
            }
            Self::Refill(landed) => {
                for (_, token) in landed {
                    if let Origin::Refill(place) = token.id.origin() {
                        refill.take(place.x);
                    }
                }
            }
            _ => {}
        }
    }

    /// Turns the previous frame's pieces into this frame's.
    pub(super) fn apply(&self, tokens: &mut Grid<Token>) {
        match self {
            Self::Start | Self::Tap { .. } => {}
            Self::Shift { from, to, .. } => {
                let displaced = tokens.set(*to, tokens.get(*from));
                tokens.set(*from, displaced);
            }
            Self::Deal { landed, .. } | Self::Refill(landed) => {
                for &(pos, token) in landed {
                    tokens.set(pos, Some(token));
                }
            }
            Self::Random(pieces) | Self::Shuffle(pieces) => {
                for (pos, token) in repainted(tokens, pieces) {
                    tokens.set(pos, token);
                }
            }
            Self::Match { link, .. } => {
                let left = repainted(tokens, &link.left);
                for (pos, token) in link.cleared().map(|(pos, _)| (pos, None)).chain(left) {
                    tokens.set(pos, token);
                }
                for &pos in &link.softened {
                    let soft = tokens.get(pos).map(|hard| Token { piece: Piece::Garbage, ..hard });
                    tokens.set(pos, soft);
                }
            }
            Self::Fall(falls) | Self::Close(falls) => gravity::apply(tokens, falls),
        }
    }
}

/// The tokens of these cells as other pieces, with their identities.
fn repainted(tokens: &Grid<Token>, pieces: &[(Pos, Piece)]) -> Vec<(Pos, Option<Token>)> {
    let token = |pos, piece| tokens.get(pos).map(|old| Token { piece, ..old });
    pieces.iter().map(|&(pos, piece)| (pos, token(pos, piece))).collect()
}

/// One board on the timeline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// What led to it.
    pub event: Event,
    /// The pieces after the event.
    pub tokens: Grid<Token>,
    /// The layers after the event.
    pub layers: Layers,
    /// What is left of the refill.
    pub refill: Refill,
    /// How many moves have been played, this frame's included.
    pub moves: usize,
    /// The link of the current chain that it belongs to, from 1; 0 before the first.
    pub link: usize,
}

impl Frame {
    /// The first frame of every trace of this level.
    pub(crate) fn start(level: &Level) -> Self {
        let (board, layers, refill) = level.playfield().into_parts();
        let tokens = board.map(|pos, piece| Token { id: PieceId::painted(pos), piece });
        Self { event: Event::Start, tokens, layers, refill, moves: 0, link: 0 }
    }

    /// The pieces without their identities.
    pub fn board(&self) -> Board {
        self.tokens.map(|_, token| token.piece)
    }

    /// The pieces, the layers and the refill together.
    pub fn playfield(&self) -> Playfield {
        Playfield::new(self.board(), &self.layers, self.refill.clone())
    }

    /// Where a piece is, if it is on the board.
    pub fn find(&self, id: PieceId) -> Option<Pos> {
        self.tokens.filled().find(|(_, token)| token.id == id).map(|(pos, _)| pos)
    }
}

/// The pieces that frame `index` of a trace clears, where they stood.
pub(crate) fn cleared_at(frames: &[Frame], index: usize) -> Vec<(Pos, Token)> {
    match frames.get(index.saturating_sub(1)..=index) {
        Some([before, Frame { event: Event::Match { link, .. }, .. }]) => {
            link.cleared().filter_map(|(pos, _)| Some((pos, before.tokens.get(pos)?))).collect()
        }
        _ => Vec::new(),
    }
}

/// What frame `index` of a trace is called by the annotations of its level.
pub(crate) fn moment_at(frames: &[Frame], index: usize) -> Moment {
    let so_far = &frames[..frames.len().min(index + 1)];
    let last_move = so_far.iter().rposition(|frame| frame.event.played().is_some());
    let after = so_far.iter().filter_map(|frame| frame.event.played()).collect();
    Moment::new(after, index - last_move.unwrap_or(0))
}
