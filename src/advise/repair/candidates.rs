//! The changes that a repair chooses from.

use super::change::{Change, is_settled};
use crate::advise::edit::has_footing;
use crate::advise::piece_counts::colours_in_use;
use crate::board::{Board, Colour, Edit, Paint, Piece, Pos, Side};
use crate::level::Level;
use crate::puyo::has_triggers;
use crate::rules::{Opening, Step};

/// The colours of Puyo Puyo, which are the first of [`Colour::ALL`].
const PUYO_COLOURS: usize = 5;

/// The level's own colours, then a new one if the game has any left.
fn colours(level: &Level) -> Vec<Colour> {
    let mut colours = colours_in_use(level);
    let in_game = if has_triggers(&level.rules()) { PUYO_COLOURS } else { Colour::ALL.len() };
    let spare = Colour::ALL.into_iter().take(in_game).find(|colour| !colours.contains(colour));
    colours.extend(spare);
    colours
}

/// Those colours, and the level's own kinds of colourless piece.
fn pieces(level: &Level) -> Vec<Piece> {
    let field = level.playfield();
    let is_used = |kind: &Piece| field.pieces().any(|piece| piece == *kind);
    let colourless = Piece::COLOURLESS.into_iter().filter(is_used);
    colours(level).into_iter().map(Piece::Colour).chain(colourless).collect()
}

/// The one-cell changes worth trying, the least intrusive first. No piece is put in mid-air, where
/// it would only fall, and a wall that is buried in other walls is left alone.
pub(super) fn one_cell_edits(level: &Level) -> Vec<Edit> {
    let board = &level.board;
    let paints: Vec<Option<Piece>> = pieces(level).into_iter().map(Some).chain([None]).collect();
    let matches_in_air = level.rules().opening == Opening::Match && !is_settled(level);
    let beside = |pos| board.size().neighbours(pos).map(|at| board.get(at));
    let can_rest = |pos| {
        has_footing(board, pos) || (matches_in_air && beside(pos).any(|piece| piece.is_some()))
    };
    let is_worth_trying = |&(pos, paint): &(Pos, Option<Piece>)| match board.get(pos) {
        held if held == paint => false,
        Some(Piece::Wall) => {
            beside(pos).any(|piece| piece != Some(Piece::Wall))
                && (paint.is_none() || can_rest(pos))
        }
        Some(_) => true,
        None => paint == Some(Piece::Wall) || can_rest(pos),
    };
    let at = |pos| paints.iter().map(move |&paint| (pos, paint));
    let mut cells: Vec<_> = board.size().positions().flat_map(at).filter(is_worth_trying).collect();
    cells.sort_by_key(|&(pos, paint)| {
        let both = [board.get(pos), paint];
        (both.contains(&Some(Piece::Wall)), both.contains(&None))
    });
    let on_board = cells.into_iter().map(|(pos, paint)| Edit::piece(pos, paint));
    on_board.chain(refill_edits(level)).collect()
}

/// Each piece of the refill in each other colour, those that enter first at the front.
fn refill_edits(level: &Level) -> Vec<Edit> {
    let mut edits = Vec::new();
    for colour in colours_in_use(level) {
        let paint = Paint::Refill(Some(colour.into()));
        let others = level.refill.pieces().filter(|&(_, piece)| piece != colour.into());
        edits.extend(others.map(|(pos, _)| Edit { pos, paint }));
    }
    edits.sort_by_key(|edit| edit.pos.y);
    edits
}

/// Whether the edits remove a piece from under its equal. Once the gap has closed, that is the same
/// as removing the upper one.
pub(super) fn is_redundant(level: &Level, edits: &[Edit]) -> bool {
    let board = &level.board;
    let is_under_its_equal = |edit: &Edit| {
        let above = Pos { y: edit.pos.y + 1, ..edit.pos };
        edit.is_removal()
            && board.get(above) == board.get(edit.pos)
            && board.get(above) != Some(Piece::Wall)
            && edits.iter().all(|other| other.pos != above)
    };
    edits.iter().any(is_under_its_equal) && level.layers.is_empty() && is_settled(level)
}

/// Every two-cell change, and how many there are: one piece added on another, or two of `singles`.
/// Pairs of the early singles come first.
pub(super) fn two_cell_changes<'a>(
    board: &Board,
    singles: &'a [Edit],
) -> (impl Iterator<Item = Change> + Send + 'a, usize) {
    let cell_of = |edit: &Edit| edit.pointed_cell(board.size());
    let mut sorted = singles.to_vec();
    sorted.sort_by_key(|edit| (cell_of(edit), *edit));
    let (mut stacked, mut total) = (Vec::new(), singles.len() * singles.len());
    for cell in sorted.chunk_by(|a, b| cell_of(a) == cell_of(b)) {
        total -= cell.len() * cell.len();
        let Some(pos) = board.size().neighbour(cell_of(&cell[0]), Side::Up) else { continue };
        if board.get(cell[0].pos).is_none() && board.get(pos).is_none() {
            let above = cell.iter().map(|edit| Edit { pos, ..*edit });
            for upper in above.filter(|upper| !singles.contains(upper)) {
                stacked.extend(cell.iter().map(|&lower| vec![lower, upper]));
            }
        }
    }
    let (size, total) = (board.size(), total / 2 + stacked.len());
    let pairs = singles.iter().enumerate().flat_map(move |(index, &one)| {
        let is_elsewhere = move |other: &&Edit| other.pointed_cell(size) != one.pointed_cell(size);
        let earlier = singles[..index].iter().filter(is_elsewhere);
        earlier.map(move |&other| vec![one.min(other), one.max(other)])
    });
    (stacked.into_iter().chain(pairs).map(Change::Paint), total)
}

/// Every change of one piece, the least intrusive first: in its cell, pushed into a column, or in
/// the queue.
pub(super) fn one_piece_changes(level: &Level) -> Vec<Change> {
    let edits = one_cell_edits(level).into_iter();
    let painted = edits.filter(|&edit| !is_redundant(level, &[edit]));
    let mut changes: Vec<Change> = painted.map(|edit| Change::Paint(vec![edit])).collect();
    changes.extend(insertions(level));
    changes.extend(pair_changes(level));
    changes
}

fn insertions(level: &Level) -> Vec<Change> {
    let (board, pieces) = (&level.board, pieces(level));
    let has_room = |pos| level.playfield().insert(pos, Piece::Garbage).is_some();
    let under = |(pos, held): (Pos, Piece)| {
        let others = pieces.iter().filter(move |&&piece| piece != held && piece != Piece::Wall);
        others.map(move |&piece| Change::Insert { pos, piece })
    };
    board.filled().filter(|&(pos, _)| has_room(pos)).flat_map(under).collect()
}

fn pair_changes(level: &Level) -> Vec<Change> {
    let mut changes = Vec::new();
    if level.rules().uses_queue() {
        let colours = colours(level);
        for (step, dealt) in level.queue.iter().enumerate() {
            let &Step::Pair(axis, child) = dealt else { continue };
            let pairs = colours.iter().flat_map(|&colour| [[colour, child], [axis, colour]]);
            let others = pairs.filter(|&colours| colours != [axis, child]);
            changes.extend(others.map(|colours| Change::Pair { step, colours }));
        }
    }
    changes
}
