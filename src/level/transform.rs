//! Changes to a whole level. Whatever belongs to a cell goes along with it: its layers, its marks
//! and the refill of its column, and so do the stored lines and the garbage drops.

use super::{Level, MAX_ANNOTATIONS, MAX_MARKS, Mark};
use crate::board::{Area, Colour, Displaced, Piece, Playfield, Pos, Refill, Side, Size};
use crate::rules::{Game, MoveLimit, Step};
use std::collections::HashSet;

/// One step to a side, as columns to the right and rows up.
pub fn offset(side: Side) -> (isize, isize) {
    match side {
        Side::Up => (0, 1),
        Side::Right => (1, 0),
        Side::Down => (0, -1),
        Side::Left => (-1, 0),
    }
}

/// Moves the playfield and the marks onto a board of `size`. See [`Playfield::remap`].
fn remap_cells(level: &mut Level, size: Size, place: impl Fn(Pos) -> Option<Pos> + Copy) {
    level.set_playfield(level.playfield().remap(size, place));
    level.move_marks(|pos| place(pos).filter(|&it| size.contains(it)));
}

/// Moves the stored lines and the garbage drops. A move that has no place stays as it is.
fn remap_play(level: &mut Level, place: impl Fn(Pos) -> Option<Pos>, turn: fn(Side) -> Side) {
    for played in level.stored_moves_mut() {
        *played = played.mapped(|pos| place(pos).unwrap_or(pos), turn);
    }
    let width = level.board.size().width();
    for step in &mut level.queue {
        if let Step::Garbage { counts, .. } = step {
            let old = std::mem::replace(counts, vec![0; width]);
            for (x, count) in old.into_iter().enumerate() {
                if let Some(column) = place(Pos::new(x, 0)).and_then(|it| counts.get_mut(it.x)) {
                    *column = count;
                }
            }
        }
    }
}

/// Moves everything one cell to a side, or only one column. What leaves by one edge comes back by
/// the other, so nothing is lost.
pub fn shift(level: &mut Level, side: Side, column: Option<usize>) {
    let (size, (right, up)) = (level.board.size(), offset(side));
    let wrap = |place: usize, by: isize, length: usize| {
        (place % length + length).wrapping_add_signed(by) % length
    };
    let place = |pos: Pos| {
        let target = Pos::new(wrap(pos.x, right, size.width()), wrap(pos.y, up, size.height()));
        Some(if column.is_none_or(|x| x == pos.x) { target } else { pos })
    };
    remap_cells(level, size, place);
    // Loose pieces fall back before the first move, so lines keep their rows unless walls moved.
    let has_walls = level.board.filled().any(|(_, piece)| piece == Piece::Wall);
    if column.is_none() && (up == 0 || has_walls) {
        remap_play(level, place, |side| side);
    }
}

/// Exchanges left and right.
pub fn mirror(level: &mut Level) {
    let size = level.board.size();
    let place = |pos: Pos| Some(Pos { x: (size.width() - 1).checked_sub(pos.x)?, ..pos });
    remap_cells(level, size, place);
    remap_play(level, place, |side| match side {
        Side::Left => Side::Right,
        Side::Right => Side::Left,
        Side::Up | Side::Down => side,
    });
}

/// Takes the cells of an area out, and returns them as a small level. Whole columns take their
/// refill along. An arrow that leaves the area stays behind.
pub fn cut(level: &mut Level, area: Area) -> Level {
    let (field, inner) = (level.playfield(), area.selecting(level.board.size()));
    let mut patch = Level::from_playfield(level.game, field.crop(area));
    level.set_playfield(field.remap(field.size(), |pos| inner(pos).is_none().then_some(pos)));
    for at in level.annotations.iter().map(|it| it.at.clone()).collect::<Vec<_>>() {
        level.annotate(&at, |source| {
            let is_inside = |mark: &mut Mark| mark.cells().iter().all(|&it| area.contains(it));
            let taken = source.marks.extract_if(.., is_inside).filter_map(|it| it.moved(inner));
            patch.annotate(&at, |target| target.marks.extend(taken));
        });
    }
    patch
}

/// Lays a small level on this one. See [`Playfield::overlay`].
pub fn overlay(level: &mut Level, patch: &Level, corner: Pos) {
    let mut field = level.playfield();
    field.overlay(&patch.playfield(), corner);
    level.set_playfield(field);
    let area = Area { corner, size: patch.board.size() };
    for source in &patch.annotations {
        level.annotate(&source.at, |target| {
            for mark in
                source.marks.iter().filter_map(|it| it.clone().moved(|at| Some(area.outer(at))))
            {
                if !target.marks.contains(&mark) && target.marks.len() < MAX_MARKS {
                    target.marks.push(mark);
                }
            }
        });
    }
    level.annotations.truncate(MAX_ANNOTATIONS);
}

/// Changes the playfield, and moves the marks with the pieces that `change` has moved.
fn displace(level: &mut Level, change: impl FnOnce(&mut Playfield) -> Displaced) {
    let mut field = level.playfield();
    let moved = change(&mut field);
    level.set_playfield(field);
    level.move_marks(|pos| Some(moved.iter().find(|it| it.0 == pos).map_or(pos, |it| it.1)));
}

/// [`Playfield::insert`], with the marks.
pub fn insert(level: &mut Level, pos: Pos, piece: Piece) {
    displace(level, |field| field.insert(pos, piece).unwrap_or_default());
}

/// [`Playfield::remove`], with the marks. Those on the removed piece go with it.
pub fn remove(level: &mut Level, pos: Pos) {
    level.move_marks(|cell| (cell != pos).then_some(cell));
    displace(level, |field| field.remove(pos));
}

/// [`Playfield::settle`], with the marks.
pub fn settle(level: &mut Level) {
    displace(level, Playfield::settle);
}

/// Whether the mirrored level is sure to be the same puzzle. On a board of even width, the death cell
/// and the column where pairs enter are off centre, which matters once a column can fill up.
/// Columns close up, and pieces slide, to the same side on either board.
pub fn mirror_plays_alike(level: &Level) -> bool {
    let has_pairs = level.rules().uses_queue() && level.has_moves();
    let has_no_bias = !level.rules().columns_close && !level.is_casual();
    has_no_bias && (!has_pairs || level.board.size().width() % 2 == 1 || !column_can_fill(level))
}

/// Whether the queue has enough pieces to fill the visible rows of some column.
pub(crate) fn column_can_fill(level: &Level) -> bool {
    let size = level.board.size();
    (0..size.width()).any(|x| {
        let dropped = level.queue.iter().map(|step| match step {
            Step::Pair(..) => 2,
            Step::Garbage { counts, .. } => counts.get(x).copied().unwrap_or(0),
        });
        let start = level.board.column_top(x) + level.refill.column(x).len();
        let height = dropped.fold(start, usize::saturating_add);
        height >= level.rules().visible_rows(size)
    })
}

/// Exchanges two colours wherever the level names them.
pub fn swap_colours(level: &mut Level, one: Colour, other: Colour) {
    let swapped = |colour| match colour {
        _ if colour == one => other,
        _ if colour == other => one,
        _ => colour,
    };
    level.map_colours(swapped);
    for mark in level.annotations.iter_mut().flat_map(|it| &mut it.marks) {
        if let Mark::Ghost(_, Piece::Colour(colour)) = mark {
            *colour = swapped(*colour);
        }
    }
}

/// Moves one edge outwards by `cells`, or inwards if that is negative. A board of random pieces
/// gets more of them.
pub fn move_edge(level: &mut Level, edge: Side, cells: isize) {
    let old = level.board.size();
    let size = match edge {
        Side::Left | Side::Right => {
            Size::clamped(old.width().saturating_add_signed(cells), old.height())
        }
        Side::Up | Side::Down => {
            Size::clamped(old.width(), old.height().saturating_add_signed(cells))
        }
    };
    let grown = |new: usize, old: usize, side| {
        if edge == side { new.cast_signed() - old.cast_signed() } else { 0 }
    };
    let right = grown(size.width(), old.width(), Side::Left);
    let up = grown(size.height(), old.height(), Side::Down);
    let place =
        |Pos { x, y }| Some(Pos::new(x.checked_add_signed(right)?, y.checked_add_signed(up)?));
    // Drops name a column by its lowest cell, which a cut at the bottom takes away.
    let column =
        |pos: Pos| place(pos).or_else(|| Some(Pos::new(pos.x.checked_add_signed(right)?, 0)));
    remap_cells(level, size, place);
    remap_play(level, column, |side| side);
    if level.rules().endless && level.board.filled().any(|(_, piece)| piece == Piece::Random) {
        let kept: HashSet<_> = old.positions().filter_map(place).collect();
        for pos in size.positions().filter(|pos| !kept.contains(pos)) {
            level.board.set(pos, Some(Piece::Random));
        }
    }
}

/// Gives the board a new size, keeping its bottom left corner.
pub fn resize(level: &mut Level, size: Size) {
    let old = level.board.size();
    move_edge(level, Side::Right, size.width().cast_signed() - old.width().cast_signed());
    move_edge(level, Side::Up, size.height().cast_signed() - old.height().cast_signed());
}

/// A few rows of the board's colours for a designer to start from. No two neighbours are alike.
pub fn first_refill(level: &Level) -> Refill {
    const ROWS: usize = 2;
    let is_used = |&colour: &Colour| {
        colour.index() < 3 || level.board.filled().any(|it| it.1 == colour.into())
    };
    let colours: Vec<_> = Colour::ALL.into_iter().filter(is_used).collect();
    let list = |x: usize| (0..ROWS).map(|y| colours[(2 * x + y) % colours.len()].into()).collect();
    Refill::new((0..level.board.size().width()).map(list).collect())
}

/// A part of a level that not every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelPart {
    /// [`Level::queue`].
    Queue,
    /// [`Level::solution`].
    Solution,
    /// [`Level::moves`].
    MoveLimit,
}

/// Changes the game and keeps every piece. Returns the parts that the new game has no place for.
pub fn change_game(level: &mut Level, game: Game) -> Vec<LevelPart> {
    let (was, rules) = (level.game, game.rules());
    level.game = game;
    let size = level.board.size();
    // Tsu's field is Puyo's with a hidden row on top.
    let is_same_field = matches!((was, game), (Game::Puyo, Game::Tsu) | (Game::Tsu, Game::Puyo));
    if let Some(usual) = game.usual_size()
        && was.usual_size() == Some(size)
        && level.board.filled().all(|(pos, _)| is_same_field && usual.contains(pos))
    {
        resize(level, usual);
    }
    if rules.endless
        && level.board.is_empty()
        && game.usual_size() == Some(level.board.size())
        && level.goal.is_none()
    {
        let blank = Level::blank(game);
        (level.board, level.goal, level.moves) = (blank.board, blank.goal, blank.moves);
    }
    let mut lost = Vec::new();
    if !rules.uses_queue() && !std::mem::take(&mut level.queue).is_empty() {
        lost.push(LevelPart::Queue);
    }
    if !level.solution.iter().all(|&played| rules.has_move(played)) {
        level.solution.clear();
        lost.push(LevelPart::Solution);
    }
    if !rules.has_moves() && std::mem::take(&mut level.moves) != MoveLimit::Any {
        lost.push(LevelPart::MoveLimit);
    }
    lost
}
