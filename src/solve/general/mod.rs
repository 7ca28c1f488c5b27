//! The engine for every level: any size, rules, goal and pieces.

mod drops;
pub(super) mod goal;

use super::bounds::{Cut, Lanes, MOST_LANES, Shape, Traffic, steps_across_gaps};
use super::packed::{Field, MoveCode, Moves, Pieces, Word, rows_in_use, with_word};
use super::search::{self, Key, Model, Question, Standing};
use super::{Monitor, Options, Outcome};
use crate::board::{Colour, MAX_SIDE, Piece};
use crate::rules::{Goal, Move, MoveKind, Rules, Step};
use crate::trace::Position;
use drops::Well;
use goal::{Chain, Stock};

pub(super) fn search(position: &Position<'_>, options: &Options, monitor: &Monitor) -> Outcome {
    let board = position.board();
    let rows =
        if position.upcoming().is_empty() { rows_in_use(board) } else { board.size().height() };
    let question = Question::new(position, options);
    with_word!(board.size().width() * (rows + 1), W => {
        let (model, start) = General::<W>::new(position, rows, question.moves);
        search::run(&model, start, &question, options, monitor)
    })
}

#[derive(Clone, Copy)]
struct State<W> {
    pieces: Pieces<W>,
    /// How many steps of the queue have been dealt.
    dealt: usize,
    /// What has gone so far, as far as the goal counts it; see [`Chain::total`].
    total: u64,
}

#[derive(Clone)]
struct General<'a, W> {
    field: Field<W>,
    rules: Rules,
    goal: Goal,
    idle_swaps: bool,
    /// The colours on the board and in the queue.
    colours: Vec<Colour>,
    /// Empty unless pairs are dropped.
    queue: &'a [Step],
    well: Well,
    /// Where the board is narrow enough.
    traffic: Option<Traffic>,
}

impl<'a, W: Word> General<'a, W> {
    fn new(position: &Position<'a>, rows: usize, longest: usize) -> (Self, State<W>) {
        let (level, board, queue) = (position.level(), position.board(), position.upcoming());
        let rules = level.rules();
        let (field, pieces) = Field::<W>::pack(board, rows, &rules);
        let goal = level.goal_in_force().unwrap_or(Goal::Clear);
        let is_dealt = |colour| {
            queue.iter().any(|step| matches!(*step, Step::Pair(a, b) if a == colour || b == colour))
        };
        let is_used = |&colour: &Colour| pieces.of_colour(colour).any() || is_dealt(colour);
        let fits_lanes = field.width <= MOST_LANES && pieces.coloured().count() < 256;
        let traffic = || Traffic::new(Shape::of(rules.matching), field.width, longest);
        let model = Self {
            traffic: fits_lanes.then(traffic),
            field,
            rules,
            goal,
            idle_swaps: level.idle_swaps,
            colours: Colour::ALL.into_iter().filter(is_used).collect(),
            queue,
            well: Well::new(board.size(), &rules),
        };
        (model, State { pieces, dealt: 0, total: goal::total_of(goal, position.totals()) })
    }

    /// Lets the board come to rest after a move or a drop of garbage, and says whether that wins.
    fn settle(&self, state: &mut State<W>) -> bool {
        let mut chain = Chain::new(self.goal, state.total);
        let mut clear_link = |pieces: &mut Pieces<W>, absent| {
            self.field
                .clear_link(pieces, absent, |link| chain.add(link, &self.field, &self.colours))
        };
        let pieces = &mut state.pieces;
        if self.rules.moves == MoveKind::Swap {
            let floating = self.field.floating(pieces);
            if floating.any() {
                clear_link(pieces, floating);
            }
        }
        self.field.fall(pieces);
        while clear_link(pieces, W::EMPTY) {}
        state.total = chain.total;
        chain.meets_goal(pieces)
    }

    /// The moves that exchange one of `cells` with the cell on its right.
    fn sideways_moves(&self, pieces: &Pieces<W>, cells: W) -> Moves<W> {
        let Field { open, stride, .. } = self.field;
        let filled = pieces.filled();
        let legal = match self.rules.moves {
            MoveKind::Slide => filled ^ filled >> stride,
            _ if self.idle_swaps => filled | filled >> stride,
            _ => !pieces.alike(stride),
        };
        Moves::sideways(cells & legal & open & open >> stride, filled, stride)
    }

    /// The cells of each colour that must vanish.
    fn doomed(&self, pieces: &Pieces<W>) -> impl Iterator<Item = W> {
        let target = self.goal.must_clear();
        let is_doomed = move |colour| target.is_some_and(|t| t.includes(Piece::Colour(colour)));
        self.colours.iter().filter(move |&&c| is_doomed(c)).map(|&c| pieces.of_colour(c))
    }

    fn column_counts(&self, cells: W) -> impl Iterator<Item = u8> {
        (0..self.field.width).map(move |x| self.field.column(cells, x).count() as u8)
    }

    /// The left cells of the moves that leave time for the colours to come together.
    fn timely_cells(&mut self, pieces: &Pieces<W>, left: usize) -> Result<W, Cut> {
        if self.traffic.is_none() {
            return self.check_gaps(pieces, left).map(|()| !W::EMPTY);
        }
        let (mut counts, mut colours) = ([0; Colour::ALL.len()], 0);
        for cells in self.doomed(pieces) {
            let lanes = self.column_counts(cells).zip(0..);
            counts[colours] = lanes.map(|(count, x)| Lanes::from(count) << (8 * x)).sum();
            colours += 1;
        }
        let Some(traffic) = &mut self.traffic else { return Ok(!W::EMPTY) };
        traffic.check(&counts[..colours], left)?;
        if traffic.has_slack() {
            return Ok(!W::EMPTY);
        }
        let busy = (0..colours).map(|colour| traffic.crossings_of(colour));
        let busy = busy.fold(0, |lanes, crossings| lanes | crossings.right | crossings.left);
        Ok(self.field.columns(|x| busy >> (8 * x) & 1 != 0))
    }

    fn check_gaps(&self, pieces: &Pieces<W>, left: usize) -> Result<(), Cut> {
        let mut total = 0;
        for cells in self.doomed(pieces) {
            let mut counts = [0; MAX_SIDE];
            counts.iter_mut().zip(self.column_counts(cells)).for_each(|(to, count)| *to = count);
            let steps = steps_across_gaps(&counts, self.rules.matching.least());
            if steps > left {
                return Err(Cut::OneColour);
            }
            total += steps;
        }
        if total > 2 * left { Err(Cut::AllColours) } else { Ok(()) }
    }
}

impl<W: Word> Model for General<'_, W> {
    type State = State<W>;
    type Word = W;

    const NAME: &'static str = "general";

    fn moves(&self, state: &State<W>) -> Moves<W> {
        if self.queue.is_empty() {
            self.sideways_moves(&state.pieces, !W::EMPTY)
        } else {
            self.drop_moves(state)
        }
    }

    fn useful_moves(&mut self, state: &State<W>, left: usize) -> Result<Moves<W>, Cut> {
        let stock = Stock::new(&state.pieces, &self.colours, &self.queue[state.dealt..], left);
        stock.check(self.goal, self.rules.matching.least(), state.total)?;
        if !self.queue.is_empty() || self.goal.must_clear().is_none() {
            return Ok(self.moves(state));
        }
        let cells = self.timely_cells(&state.pieces, left)?;
        Ok(self.sideways_moves(&state.pieces, cells))
    }

    fn play(&self, state: &mut State<W>, code: MoveCode) -> Standing {
        if !self.queue.is_empty() {
            return self.play_drop(state, code);
        }
        let stride = self.field.stride;
        state.pieces.swap(W::bit(code.left_cell(stride)), stride);
        if self.settle(state) { Standing::Won } else { Standing::Open }
    }

    fn commuting(&self, code: MoveCode, [before, after]: [&State<W>; 2]) -> Option<W> {
        let only_swapped = self.queue.is_empty() && before.pieces.filled() == after.pieces.filled();
        only_swapped.then(|| code.clear_of(self.field.stride))
    }

    fn spell(&self, code: MoveCode) -> Move {
        if self.queue.is_empty() {
            return code.sideways(self.field.stride);
        }
        let (x, side) = code.placement();
        Move::Drop(x, side)
    }

    fn write_key(&self, state: &State<W>, key: &mut Key) {
        for plane in state.pieces.0 {
            key.push(plane, self.field.width * self.field.stride - 1);
        }
        if !self.queue.is_empty() {
            key.push(state.dealt as u64, 32);
        }
        if matches!(self.goal, Goal::ColoursTotal(_) | Goal::CountTotal(..)) {
            key.push(state.total, 64);
        }
    }

    fn pieces_left(&self, state: &State<W>) -> usize {
        (state.pieces.coloured() | state.pieces.garbage()).count()
    }

    fn moves_per_check(&self) -> u64 {
        match size_of::<W>() {
            ..=16 => 128,
            17..=64 => 32,
            _ => 8,
        }
    }
}
