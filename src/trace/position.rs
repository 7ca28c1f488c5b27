//! A level in play: the order in which things happen, and when a line ends.

use super::{Event, Frame, MoveError, PieceId, Token};
use crate::board::{Board, Grid, Layers, Playfield, Pos, Refill};
use crate::level::{Level, MAX_MOVES};
use crate::rules::{Link, Move, Opening, Scoring, Step, Tally, Totals, gravity, matching, pairs};

/// How a line stands. It ends at the first step that meets the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The line may go on.
    Playing,
    /// The goal is met within the move limit.
    Solved,
    /// The goal is met, but sooner than the exact number of moves that the level asks for.
    Early,
    /// The death cell of a pair game is filled.
    Dead,
    /// The goal is not met, and the limit or the queue allows no more. In a game of taps, or of swaps
    /// that must match, that is also so once no move is legal.
    OutOfMoves,
}

/// Hears of each frame as it is made. Without one, none are made.
type Listener<'a, 'b> = Option<&'a mut (dyn FnMut(Frame) + 'b)>;

/// A level at rest between two moves.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    level: &'a Level,
    tokens: Grid<Token>,
    /// `tokens` without the identities.
    board: Board,
    layers: Layers,
    refill: Refill,
    moves: usize,
    steps: usize,
    /// The links of the latest step.
    chain: Vec<Link>,
    longest_chain: usize,
    totals: Totals,
    /// What the links have scored.
    points: usize,
    /// What the end of the game has added, once nothing more can clear.
    final_points: i64,
    status: Status,
}

impl<'a> Position<'a> {
    /// The level once its start board has come to rest.
    pub fn start(level: &'a Level) -> Self {
        Self::open(level, None, &mut None)
    }

    /// Whether `line` solves the level.
    pub(crate) fn is_won_by(level: &Level, line: &[Move]) -> bool {
        Position::after(level, line).is_ok_and(|end| end.status == Status::Solved)
    }

    /// Plays a move and lets the board come to rest. A refused move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.advance(played, &mut None)
    }

    /// The level being played.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// The pieces as they lie.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The layers that are left.
    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    /// What is left of the refill.
    pub fn refill(&self) -> &Refill {
        &self.refill
    }

    /// The pieces, the layers and the refill together.
    pub fn playfield(&self) -> Playfield {
        Playfield::new(self.board.clone(), &self.layers, self.refill.clone())
    }

    /// How the line stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The length of the line so far.
    pub fn moves_played(&self) -> usize {
        self.moves
    }

    /// The steps of the queue that are still to come.
    pub fn upcoming(&self) -> &'a [Step] {
        if self.level.rules().uses_queue() { &self.level.queue[self.steps..] } else { &[] }
    }

    /// The links of the longest chain so far.
    pub fn longest_chain(&self) -> usize {
        self.longest_chain
    }

    /// The points so far, where the game has a score. SameGame's penalty can take it below zero.
    pub fn score(&self) -> Option<i64> {
        let score = self.points as i64 + self.final_points;
        (self.level.rules().scoring != Scoring::None).then_some(score)
    }

    /// What has gone so far, as far as the goal counts it.
    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    /// All that the goal looks at.
    pub(crate) fn tally(&self) -> Tally<'_> {
        let Self { board, chain, totals, layers, .. } = self;
        Tally { board, chain, totals, layers, score: self.score().unwrap_or(0) }
    }

    pub(super) fn steps_dealt(&self) -> usize {
        self.steps
    }

    /// The group at `popped` goes first, whatever its size.
    pub(super) fn open(
        level: &'a Level,
        popped: Option<Pos>,
        listener: &mut Listener<'_, '_>,
    ) -> Self {
        let Frame { tokens, layers, refill, .. } = Frame::start(level);
        let mut position = Self {
            level,
            tokens,
            board: level.board.clone(),
            layers,
            refill,
            moves: 0,
            steps: 0,
            chain: Vec::new(),
            longest_chain: 0,
            totals: Totals::default(),
            points: 0,
            final_points: 0,
            status: Status::Playing,
        };
        position.apply_event(Event::Start, listener);
        if let Some(link) =
            popped.and_then(|at| matching::group_link(&level.board, &level.rules(), at))
        {
            position.clear(link, listener);
        } else if level.rules().opening == Opening::Fall {
            position.fall(listener);
        }
        if position.upcoming().is_empty() {
            position.cascade(listener);
            position.judge();
        } else {
            // A queue's goal is about its steps: the start board neither pops, wins nor loses.
            position.status = position.unfinished_status();
            position.drop_garbage(listener);
        }
        position
    }

    pub(super) fn advance(
        &mut self,
        played: Move,
        listener: &mut Listener<'_, '_>,
    ) -> Result<(), MoveError> {
        let event = self.event_of(played)?;
        self.moves += 1;
        self.step(event, listener);
        self.drop_garbage(listener);
        Ok(())
    }

    fn drop_garbage(&mut self, listener: &mut Listener<'_, '_>) {
        while self.status == Status::Playing
            && let Some(event) = self.garbage_due()
        {
            self.step(event, listener);
        }
    }

    fn step(&mut self, event: Event, listener: &mut Listener<'_, '_>) {
        let rules = self.level.rules();
        self.steps += usize::from(matches!(event, Event::Deal { .. }));
        self.chain.clear();
        let tapped = match event {
            Event::Tap { at, .. } => matching::tapped_link(&self.board, &rules, at),
            _ => None,
        };
        self.apply_event(event, listener);
        match tapped.or_else(|| self.link_before_falling(&self.board)) {
            Some(link) => self.clear(link, listener),
            None => self.fall(listener),
        }
        // A group that is ready at the start waits for the first pair, even if garbage comes first.
        if self.moves > 0 {
            self.cascade(listener);
        }
        self.judge();
    }

    /// What a move that has led to `board` clears while pieces are still in the air.
    pub(super) fn link_before_falling(&self, board: &Board) -> Option<Link> {
        let rules = self.level.rules();
        let resting =
            rules.matches_before_falling().then(|| gravity::supported(board, &self.layers));
        matching::find_link(&resting?, &rules)
    }

    fn cascade(&mut self, listener: &mut Listener<'_, '_>) {
        while let Some(link) = matching::find_link(&self.board, &self.level.rules()) {
            self.clear(link, listener);
        }
    }

    fn clear(&mut self, mut link: Link, listener: &mut Listener<'_, '_>) {
        link.thaw(&self.layers);
        self.totals.add(&link);
        self.chain.push(link.clone());
        self.longest_chain = self.longest_chain.max(self.chain.len());
        let score = self.level.rules().scoring.of_link(&link, self.chain.len(), self.points);
        self.points += score.map_or(0, |score| score.points());
        self.apply_event(Event::Match { link, score }, listener);
        self.apply_event(Event::Fall(gravity::falls(&self.board, &self.layers)), listener);
        self.fill_gaps(listener);
    }

    fn fall(&mut self, listener: &mut Listener<'_, '_>) {
        let falls = gravity::falls(&self.board, &self.layers);
        if !falls.is_empty() {
            self.apply_event(Event::Fall(falls), listener);
        }
        self.fill_gaps(listener);
    }

    /// Lets the refill in, and closes the columns that stay empty. A list belongs to its place, so
    /// closing can make room for more of the refill.
    fn fill_gaps(&mut self, listener: &mut Listener<'_, '_>) {
        while let Some(event) = self.refill_due().or_else(|| self.closing_due()) {
            self.apply_event(event, listener);
        }
    }

    fn refill_due(&self) -> Option<Event> {
        let token = |(pos, piece): (Pos, _)| {
            let used = self.level.refill.column(pos.x).len() - self.refill.column(pos.x).len();
            let place = Pos::new(pos.x, used + pos.y - self.board.column_top(pos.x));
            (pos, Token { id: PieceId::refilled(place), piece })
        };
        let landed = gravity::refills(&self.board, &self.refill);
        (!landed.is_empty()).then(|| Event::Refill(landed.into_iter().map(token).collect()))
    }

    fn closing_due(&self) -> Option<Event> {
        let closes = self.level.rules().columns_close;
        let moves = closes.then(|| gravity::closings(&self.board, &self.layers));
        moves.filter(|moves| !moves.is_empty()).map(Event::Close)
    }

    fn apply_event(&mut self, event: Event, listener: &mut Listener<'_, '_>) {
        event.apply(&mut self.tokens);
        event.apply_to_layers(&mut self.layers, &mut self.refill);
        self.board = self.tokens.map(|_, token| token.piece);
        if let Some(listener) = listener {
            listener(Frame {
                event,
                tokens: self.tokens.clone(),
                layers: self.layers.clone(),
                refill: self.refill.clone(),
                moves: self.moves,
                link: self.chain.len(),
            });
        }
    }

    /// Sets the final points and the status, once a chain has run out.
    fn judge(&mut self) {
        let (level, rules) = (self.level, self.level.rules());
        let is_stuck = rules.can_get_stuck() && !self.has_legal_move();
        let is_empty = || self.board.filled().all(|(_, piece)| !piece.can_clear());
        if is_stuck || (self.upcoming().is_empty() && is_empty()) {
            self.final_points = rules.scoring.of_final_board(&self.board);
        }
        let unfinished = if is_stuck { Status::OutOfMoves } else { self.unfinished_status() };
        let is_won = match level.goal_in_force() {
            Some(_) => level.goals_in_force().all(|goal| goal.is_met(&self.tally())),
            None => !level.has_moves() || unfinished != Status::Playing,
        };
        let death_cell = pairs::death_cell(self.board.size(), &rules);
        self.status = if is_won {
            if level.limit_in_force().allows(self.moves) { Status::Solved } else { Status::Early }
        } else if self.steps > 0 && death_cell.is_some_and(|cell| self.board.get(cell).is_some()) {
            Status::Dead
        } else {
            unfinished
        };
    }

    fn unfinished_status(&self) -> Status {
        let within_limit = self.moves < self.level.moves.most().unwrap_or(MAX_MOVES);
        let rules = self.level.rules();
        let goes_on = match self.upcoming().first() {
            Some(Step::Garbage { .. }) => true,
            Some(Step::Pair(..)) => within_limit,
            None => within_limit && rules.has_moves() && !rules.uses_queue(),
        };
        if goes_on { Status::Playing } else { Status::OutOfMoves }
    }
}
