//! Which moves may be played, and the event that each one starts with.

use super::{Event, PieceId, Position, Status, Token};
use crate::board::{Board, Layer, Piece, Pos, Side};
use crate::rules::{Move, Step, blast, gravity, matching, pairs};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
#[non_exhaustive]
pub enum MoveError {
    GoalMet,
    Lost,
    NoMovesLeft,
    WrongKind,
    OffBoard,
    Empty(Pos),
    Wall(Pos),
    Filled(Pos),
    Idle,
    Unreachable,
    Locked(Pos),
    NoMatch,
    NoGroup(Pos),
}

impl Position<'_> {
    /// Every different move, in order. A swap is spelt `Right` from its left piece or `Up` from its
    /// lower one, a tap names its group's first cell, and a pair of one colour only lies `Up` or
    /// `Right`; [`Self::play`] takes the other spellings too.
    pub fn moves(&self) -> Vec<Move> {
        if self.status() == Status::Playing { self.legal_moves().collect() } else { Vec::new() }
    }

    /// Whether the board allows a move, however the line stands.
    pub(super) fn has_legal_move(&self) -> bool {
        self.legal_moves().next().is_some()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let (board, rules) = (self.board(), self.level().rules());
        let mut moves = Vec::new();
        if let Some(Step::Pair(axis, child)) = self.upcoming().first() {
            let sides = &Side::ALL[..if axis == child { 2 } else { 4 }];
            for x in 0..board.size().width() {
                moves.extend(sides.iter().map(|&side| Move::Drop(x, side)));
            }
        } else if rules.taps() {
            let firsts = matching::tappable(&self.matchable(board), &rules)
                .into_iter()
                .map(|group| group.cells[0]);
            moves.extend(firsts.map(|Pos { x, y }| Move::Tap(x, y)));
        } else {
            for (Pos { x, y }, piece) in board.filled() {
                moves.push(Move::Right(x, y));
                // Two specials go off around the cell that was moved to, so the direction matters.
                let is_pair = |x, y| {
                    matches!(
                        (piece, board.get(Pos { x, y })),
                        (Piece::Special(..), Some(Piece::Special(..)))
                    )
                };
                if x > 0 && (board.get(Pos::new(x - 1, y)).is_none() || is_pair(x - 1, y)) {
                    moves.push(Move::Left(x, y));
                }
                moves.push(Move::Up(x, y));
                if y > 0 && is_pair(x, y - 1) {
                    moves.push(Move::Down(x, y));
                }
            }
        }
        moves.into_iter().filter(move |&it| rules.taps() || self.event_on_board(it).is_ok())
    }

    /// What the move does before anything falls or matches.
    pub(crate) fn event_of(&self, played: Move) -> Result<Event, MoveError> {
        match self.status() {
            Status::Playing => self.event_on_board(played),
            Status::Solved | Status::Early => Err(MoveError::GoalMet),
            Status::Dead => Err(MoveError::Lost),
            Status::OutOfMoves => Err(MoveError::NoMovesLeft),
        }
    }

    fn event_on_board(&self, played: Move) -> Result<Event, MoveError> {
        if !self.level().rules().has_move(played) {
            return Err(MoveError::WrongKind);
        }
        match (played, played.shift()) {
            (Move::Drop(x, side), _) => self.drop_pair(played, x, side),
            (Move::Tap(x, y), _) => self.tap(played, Pos { x, y }),
            (_, Some((from, side))) => self.shift(played, from, side),
            (_, None) => Err(MoveError::WrongKind),
        }
    }

    fn shift(&self, played: Move, from: Pos, side: Side) -> Result<Event, MoveError> {
        let (board, rules) = (self.board(), self.level().rules());
        let to =
            if board.size().contains(from) { board.size().neighbour(from, side) } else { None };
        let to = to.filter(|&to| [from, to].iter().all(|&it| !self.layers().has(it, Layer::Hole)));
        let to = to.ok_or(MoveError::OffBoard)?;
        if let Some(pos) = [from, to].into_iter().find(|&pos| self.layers().lock(pos).is_some()) {
            return Err(MoveError::Locked(pos));
        }
        match (board.get(from), board.get(to)) {
            (Some(Piece::Wall), _) => Err(MoveError::Wall(from)),
            (_, Some(Piece::Wall)) => Err(MoveError::Wall(to)),
            (Some(piece), _) if piece.is_fixed() => Err(MoveError::Locked(from)),
            (_, Some(piece)) if piece.is_fixed() => Err(MoveError::Locked(to)),
            (None, other) if other.is_none() || !rules.swaps_cells() => Err(MoveError::Empty(from)),
            (_, None) if !rules.moves_into_gaps() => Err(MoveError::Empty(to)),
            (_, Some(_)) if !rules.swaps_pieces() => Err(MoveError::Filled(to)),
            (one, other) if blast::is_combo(one, other) => Ok(Event::Shift { played, from, to }),
            (one, other) if one == other && !self.level().idle_swaps => Err(MoveError::Idle),
            _ if rules.must_match && !self.exchange_matches(from, to) => Err(MoveError::NoMatch),
            _ => Ok(Event::Shift { played, from, to }),
        }
    }

    /// Whether exchanging two cells makes a match, without the help of the refill or of closing columns.
    fn exchange_matches(&self, from: Pos, to: Pos) -> bool {
        let mut board = self.board().clone();
        let displaced = board.set(to, board.get(from));
        board.set(from, displaced);
        if self.link_before_falling(&board).is_some() {
            return true;
        }
        if !self.rests_after_swap() {
            let falls = gravity::falls(&board, self.layers());
            gravity::apply(&mut board, &falls);
        }
        matching::find_link(&self.matchable(&board), &self.level().rules()).is_some()
    }

    fn tap(&self, played: Move, at: Pos) -> Result<Event, MoveError> {
        let (board, rules) = (self.board(), self.level().rules());
        match board.get(at) {
            None if board.size().contains(at) => Err(MoveError::Empty(at)),
            None => Err(MoveError::OffBoard),
            Some(Piece::Wall) => Err(MoveError::Wall(at)),
            Some(_) if matching::tapped_link(&self.matchable(board), &rules, at).is_none() => {
                Err(MoveError::NoGroup(at))
            }
            Some(_) => Ok(Event::Tap { played, at }),
        }
    }

    fn drop_pair(&self, played: Move, x: usize, side: Side) -> Result<Event, MoveError> {
        let Some(&Step::Pair(axis, child)) = self.upcoming().first() else {
            return Err(MoveError::WrongKind);
        };
        let cells = pairs::landing(&self.solid_board(), &self.level().rules(), x, side);
        let pieces =
            cells.ok_or(MoveError::Unreachable)?.into_iter().zip([axis.into(), child.into()]);
        Ok(self.deal(Some(played), pieces))
    }

    /// The board as a dropped piece meets it: it lands on a hole before it can fall through.
    fn solid_board(&self) -> Board {
        let mut board = self.board().clone();
        for pos in self.layers().cells(Layer::Hole) {
            board.set(pos, Some(Piece::Wall));
        }
        board
    }

    /// The garbage drop that comes next, if one does.
    pub(super) fn garbage_due(&self) -> Option<Event> {
        let Step::Garbage { hard, counts } = self.upcoming().first()? else { return None };
        let (board, size) = (self.solid_board(), self.board().size());
        let cells = counts.iter().zip(0..size.width()).flat_map(|(&count, x)| {
            (board.column_top(x)..size.height()).take(count).map(move |y| Pos { x, y })
        });
        Some(self.deal(None, cells.map(|pos| (pos, pairs::garbage_piece(*hard)))))
    }

    fn deal(&self, played: Option<Move>, pieces: impl Iterator<Item = (Pos, Piece)>) -> Event {
        let token = |nth, piece| Token { id: PieceId::dealt(self.steps_dealt(), nth), piece };
        let landed = pieces
            .enumerate()
            .filter(|(_, (pos, _))| self.board().size().contains(*pos))
            .map(|(nth, (pos, piece))| (pos, token(nth, piece)))
            .collect();
        Event::Deal { played, landed }
    }
}
