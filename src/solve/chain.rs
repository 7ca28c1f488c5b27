//! Runs a start board on packed pieces, for callers that try many boards.

use super::packed::{Batch, BatchJob, Field, PackedLink, Planes, PuyoPlanes, Vector, Word};
use super::packed::{rows_in_use, with_word};
use crate::board::{Board, Piece, Pos};
use crate::level::{Level, Mechanic};
use crate::rules::{Game, Matching, Opening, Rules};
use crate::trace::Position;

/// The links of the chain that a start board sets off by itself.
pub fn chain_length(board: &Board, rules: &Rules) -> usize {
    let is_casual = rules.mechanics().any(|it| it == Mechanic::Casual)
        || board.filled().any(|it| it.1.is_casual());
    if rules.diagonals || rules.matches_wait || rules.columns_close || is_casual {
        return Position::start(&Level::new(Game::Custom(*rules), board.clone())).longest_chain();
    }
    if let Some(chain) = UsualChain::new(board, rules) {
        return chain.run_widest();
    }
    let rows = rows_in_use(board);
    with_word!(board.size().width() * (rows + 1), W => count_links::<W>(board, rows, rules))
}

fn count_links<W: Word>(board: &Board, rows: usize, rules: &Rules) -> usize {
    let (field, mut pieces) = Field::<W>::pack(board, rows, rules);
    let mut links = 0;
    let mut count = |_: &PackedLink<'_, W>| links += 1;
    if rules.opening == Opening::Fall || field.clear_link(&mut pieces, W::EMPTY, &mut count) {
        field.fall(&mut pieces);
        field.settle(&mut pieces, count);
    }
    links
}

/// A board with nothing afloat that [`PuyoPlanes`] can play.
struct UsualChain {
    pieces: PuyoPlanes<Vector>,
    visible: Vector,
}

impl UsualChain {
    fn new(board: &Board, rules: &Rules) -> Option<Self> {
        let size = board.size();
        if rules.matching != Matching::Groups(4) || !Vector::holds(size) {
            return None;
        }
        let mut lanes = [[0; Vector::WIDTH]; 4];
        for x in 0..size.width() {
            let rows = (0..size.height()).rev();
            let column = rows.fold(0, |above, y| above << 1 | digits(board.get(Pos { x, y })));
            for (digit, lanes) in lanes.iter_mut().enumerate() {
                lanes[x] = (column >> (Vector::STRIDE * digit)) as u16;
            }
        }
        let [ones, twos, fours, others] = lanes.map(Vector::from_lanes);
        let pieces = [ones, twos, fours];
        let visible = Vector::rows((1 << rules.visible_rows(size)) - 1);
        (!(others | Planes(pieces).floating(Vector::rows(1))).any())
            .then_some(Self { pieces: PuyoPlanes(pieces), visible })
    }
}

/// The number of a piece, with each digit in 16 bits of its own. It is 8 if [`PuyoPlanes`] has none.
#[inline]
fn digits(piece: Option<Piece>) -> u64 {
    const SPREAD: [u64; 9] = {
        let (mut spread, mut number) = ([0; 9], 0);
        while number < 9 {
            spread[number] = (number as u64 * 0x2000_4000_8001) & 0x1_0001_0001_0001;
            number += 1;
        }
        spread
    };
    SPREAD[match piece {
        None => 0,
        Some(Piece::Colour(colour)) if colour.index() < PuyoPlanes::COLOURS => colour.index() + 1,
        Some(Piece::Garbage) => PuyoPlanes::GARBAGE,
        Some(Piece::HardGarbage) => PuyoPlanes::HARD_GARBAGE,
        Some(_) => 8,
    }]
}

impl BatchJob for UsualChain {
    type Output = usize;

    /// There is only one board, but the instructions of a wide batch need fewer copies.
    #[inline(always)]
    fn run<B: Batch>(self) -> usize {
        let (mut pieces, visible, mut links) =
            (PuyoPlanes::splat(self.pieces), B::splat(self.visible), 0);
        let garbage_kind = self.pieces.garbage_kind();
        loop {
            let matched = pieces.matched(visible);
            if matched.is_empty() {
                return links;
            }
            (pieces, links) = (pieces.popped(matched, visible, garbage_kind), links + 1);
        }
    }
}
