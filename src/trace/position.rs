//! A level in play: the order in which things happen, and when a line ends.

use super::casual::Casual;
use super::{Event, Frame, MoveError, PieceId, Token};
use crate::board::{Board, Grid, Layer, Layers, Piece, Playfield, Pos, Refill};
use crate::level::{Level, MAX_MOVES};
use crate::rules::{
    Goal, Link, MAX_LINKS, Move, Opening, Scoring, Step, Tally, Totals, blast, gravity, matching,
    pairs,
};
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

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
    casual: Option<Box<Casual>>,
}

impl<'a> Position<'a> {
    /// The level once its start board has come to rest.
    pub fn start(level: &'a Level) -> Self {
        Self::open(level, None, &mut None)
    }

    /// Like [`Self::start`], as if the level had this seed.
    pub fn with_seed(level: &'a Level, seed: u32) -> Self {
        Self::open_with_seed(level, seed, None, &mut None)
    }

    /// Whether `line` solves the level.
    pub(crate) fn is_won_by(level: &Level, line: &[Move]) -> bool {
        Position::after(level, line).is_ok_and(|end| end.status == Status::Solved)
    }

    /// Plays a move and lets the board come to rest. A refused move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.advance(played, &mut None)
    }

    /// The position that a move leads to, unless it is refused.
    pub(crate) fn after_move(&self, played: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(played).ok().map(|()| next)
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

    /// Each goal that counts up or down over a whole game, with how much it still needs: the pieces or
    /// points to get, the pieces to clear, or the hits on a layer.
    pub fn goal_counters(&self) -> impl Iterator<Item = (Goal, usize)> {
        self.level.goals_in_force().filter_map(|goal| {
            let left = match goal {
                Goal::ClearLayer(layer) => self.layers.total_hits(layer),
                Goal::Clear | Goal::ClearOf(_) => goal.left_to_clear(&self.tally()),
                Goal::Score(count) | Goal::CountTotal(count, _) | Goal::ColoursTotal(count) => {
                    count.number().saturating_sub(goal.nearest_number(&self.tally()))
                }
                _ => return None,
            };
            Some((goal, left))
        })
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

    pub(super) fn tokens(&self) -> &Grid<Token> {
        &self.tokens
    }

    /// How often the board has been shuffled.
    pub fn shuffles(&self) -> usize {
        self.casual.as_ref().map_or(0, |casual| casual.shuffles)
    }

    pub(super) fn is_casual(&self) -> bool {
        self.casual.is_some()
    }

    /// A hash of what a casual level has beyond the letters of its board and the cells of its layers.
    pub(crate) fn casual_key(&self) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        (&self.casual.as_ref()?.supply, &self.board, &self.layers, &self.totals).hash(&mut hasher);
        Some(hasher.finish())
    }

    /// Hides the refill, and draws the random pieces from another seed.
    pub(crate) fn forget_future(&mut self, seed: u32) {
        self.refill = Refill::default();
        self.casual.iter_mut().for_each(|casual| casual.supply.forget_future(seed));
    }

    /// The position once a move's first link has cleared, with nothing fallen or entered since.
    pub(crate) fn after_first_link(&self, played: Move) -> Result<Self, MoveError> {
        let (event, mut next) = (self.event_of(played)?, self.clone());
        next.forget_future(0);
        let (swapped, link) = next.begin_step(event, &mut None);
        let link = link.or_else(|| {
            if !next.rests_after_swap() {
                next.apply_event(Event::Fall(gravity::falls(&next.board, &next.layers)), &mut None);
            }
            next.next_link()
        });
        link.into_iter().for_each(|link| next.apply_link(link, swapped, &mut None));
        Ok(next)
    }

    /// Whether these pieces in place of its own would allow a move.
    pub(super) fn has_move_on(&self, board: Board) -> bool {
        Self { board, ..self.clone() }.has_legal_move()
    }

    /// A board as matching sees it: jam hides a piece's colour.
    pub(super) fn matchable<'b>(&self, board: &'b Board) -> Cow<'b, Board> {
        let mut board = Cow::Borrowed(board);
        if self.is_casual() {
            for pos in self.layers.cells(Layer::Jam) {
                board.to_mut().set(pos, Some(Piece::Iron));
            }
        }
        board
    }

    /// Whether every move exchanges two pieces, which leaves a board at rest as it was.
    pub(super) fn rests_after_swap(&self) -> bool {
        self.is_casual() && self.level.rules().moves_vertically()
    }

    /// The group at `popped` goes first, whatever its size.
    pub(super) fn open(
        level: &'a Level,
        popped: Option<Pos>,
        listener: &mut Listener<'_, '_>,
    ) -> Self {
        Self::open_with_seed(level, level.seed, popped, listener)
    }

    fn open_with_seed(
        level: &'a Level,
        seed: u32,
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
            casual: level.is_casual().then(|| Box::new(Casual::new(level, seed))),
        };
        position.apply_event(Event::Start, listener);
        if let Some(event) = position.casual_step(Casual::deal).flatten() {
            position.apply_event(event, listener);
        }
        if let Some(link) =
            popped.and_then(|at| matching::group_link(&position.board, &level.rules(), at))
        {
            position.clear(link, None, listener);
        } else if level.rules().opening == Opening::Fall {
            position.fall(listener);
        }
        if position.upcoming().is_empty() {
            position.cascade(None, listener);
            position.judge(listener);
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
        let (mut swapped, link) = self.begin_step(event, listener);
        match link {
            Some(link) => self.clear(link, swapped.take(), listener),
            None if self.rests_after_swap() => {}
            None => self.fall(listener),
        }
        // A group that is ready at the start waits for the first pair, even if garbage comes first.
        if self.moves > 0 {
            self.cascade(swapped, listener);
        }
        self.judge(listener);
    }

    /// Applies a move or a garbage drop. Returns the cells of a swap, the one moved to first, and
    /// what clears before anything falls.
    fn begin_step(
        &mut self,
        event: Event,
        listener: &mut Listener<'_, '_>,
    ) -> (Option<[Pos; 2]>, Option<Link>) {
        self.steps += usize::from(matches!(event, Event::Deal { .. }));
        self.chain.clear();
        let (swapped, link) = match event {
            Event::Tap { at, .. } => {
                (None, matching::tapped_link(&self.matchable(&self.board), &self.level.rules(), at))
            }
            Event::Shift { from, to, .. } => {
                let is_combo = blast::is_combo(self.board.get(from), self.board.get(to));
                (Some([to, from]), is_combo.then(|| Link::of(Vec::new())))
            }
            _ => (None, None),
        };
        self.apply_event(event, listener);
        (swapped, link.or_else(|| self.link_before_falling(&self.board)))
    }

    /// What a move that has led to `board` clears while pieces are still in the air.
    pub(super) fn link_before_falling(&self, board: &Board) -> Option<Link> {
        let rules = self.level.rules();
        let resting =
            rules.matches_before_falling().then(|| gravity::supported(board, &self.layers));
        matching::find_link(&self.matchable(&resting?), &rules)
    }

    fn next_link(&self) -> Option<Link> {
        let has_due = || self.casual.as_ref().is_some_and(|casual| casual.has_due(self));
        matching::find_link(&self.matchable(&self.board), &self.level.rules())
            .or_else(|| has_due().then(|| Link::of(Vec::new())))
    }

    fn cascade(&mut self, mut swapped: Option<[Pos; 2]>, listener: &mut Listener<'_, '_>) {
        while (self.chain.len() < MAX_LINKS || !self.is_casual())
            && let Some(link) = self.next_link()
        {
            self.clear(link, swapped.take(), listener);
        }
    }

    fn clear(&mut self, link: Link, swapped: Option<[Pos; 2]>, listener: &mut Listener<'_, '_>) {
        self.apply_link(link, swapped, listener);
        self.settle(true, listener);
    }

    fn apply_link(
        &mut self,
        mut link: Link,
        swapped: Option<[Pos; 2]>,
        listener: &mut Listener<'_, '_>,
    ) {
        match self.casual_step(|casual, at| casual.resolve(at, link.clone(), swapped)) {
            Some(resolved) => link = resolved,
            None => link.thaw(&self.layers),
        }
        self.totals.add(&link);
        self.chain.push(link.clone());
        self.longest_chain = self.longest_chain.max(self.chain.len());
        let score = self.level.rules().scoring.of_link(&link, self.chain.len(), self.points);
        self.points += score.map_or(0, |score| score.points());
        self.apply_event(Event::Match { link, score }, listener);
    }

    /// Runs one of [`Casual`]'s steps, if the level has them.
    fn casual_step<T>(&mut self, step: impl FnOnce(&mut Casual, &Self) -> T) -> Option<T> {
        let mut casual = self.casual.clone()?;
        let result = step(&mut casual, self);
        self.casual = Some(casual);
        Some(result)
    }

    fn fall(&mut self, listener: &mut Listener<'_, '_>) {
        self.settle(false, listener);
    }

    /// Lets pieces fall and enter, and closes the columns that stay empty. A list of the refill belongs
    /// to its place, so closing can make room for more of it.
    fn settle(&mut self, follows_match: bool, listener: &mut Listener<'_, '_>) {
        let (falls, entered) = (self.casual_step(Casual::settle))
            .unwrap_or_else(|| (gravity::falls(&self.board, &self.layers), Vec::new()));
        if follows_match || !falls.is_empty() {
            self.apply_event(Event::Fall(falls), listener);
        }
        let entered = if self.is_casual() { entered } else { self.refill_due() };
        if !entered.is_empty() {
            self.apply_event(Event::Refill(entered), listener);
        }
        if let Some(event) = self.closing_due() {
            self.apply_event(event, listener);
            self.settle(false, listener);
        }
    }

    fn refill_due(&self) -> Vec<(Pos, Token)> {
        let token = |(pos, piece): (Pos, _)| {
            let used = self.level.refill.column(pos.x).len() - self.refill.column(pos.x).len();
            let place = Pos::new(pos.x, used + pos.y - self.board.column_top(pos.x));
            (pos, Token { id: PieceId::refilled(place), piece })
        };
        gravity::refills(&self.board, &self.refill).into_iter().map(token).collect()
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

    /// Sets the status once a chain has run out, and shuffles a game that would end for want of a move.
    fn judge(&mut self, listener: &mut Listener<'_, '_>) {
        self.set_status();
        if self.level.rules().shuffles
            && self.status == Status::OutOfMoves
            && self.unfinished_status() == Status::Playing
            && let Some(event) = self.casual_step(Casual::shuffle).flatten()
        {
            self.apply_event(event, listener);
            self.final_points = 0;
            self.set_status();
        }
    }

    fn set_status(&mut self) {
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
