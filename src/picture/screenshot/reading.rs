//! The board that one field shows, with its doubts and its corrections.

use super::background::{self, PIECE_COVER, has_walls};
use super::groups::{self, Group, Look};
use super::own::{self, OwnBoard};
use super::patch::Patch;
use super::{Field, names};
use crate::board::{Board, Grid, Piece, Pos, Size};
use crate::level::Level;
use crate::picture::bitmap::Pixels;
use crate::rules::{Game, pairs};
use std::collections::BTreeSet;

/// A cover this near to [`PIECE_COVER`] leaves it open whether the cell is empty.
const COVER_DOUBT: f32 = 0.06;
/// A piece is doubtful if its own group is more than this share of the next one's distance away.
const GROUP_DOUBT: f32 = 0.55;

/// What was read from one field.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where it lies.
    pub field: Field,
    /// The pieces, in the field's size.
    pub board: Board,
    /// The cells that may well be wrong. A piece in the air is left out, and is one of them.
    pub doubtful: BTreeSet<Pos>,
    game: Game,
    /// Cells with the same number look alike. The background has none.
    looks: Grid<usize>,
    shows_hidden_rows: bool,
}

impl Reading {
    /// Reads the cells under a grid. Parts of it that lie outside the picture repeat its edge.
    pub fn new(picture: &Pixels, field: Field, game: Game) -> Self {
        let size = field.size;
        let patches = Patch::of_cells(picture, field);
        if let Some(own) = own::recognise(&patches, size) {
            return Self::of_own(field, own, game);
        }
        let mut reading = Self {
            field,
            board: Board::new(size),
            doubtful: BTreeSet::new(),
            game,
            looks: Grid::new(size),
            shows_hidden_rows: game.usual_size() == Some(size),
        };
        let filled = reading.find_pieces(&background::cover(&patches, size, &game.rules()));
        let emblem_weight = if names::has_puyo_pieces(game) { 0.0 } else { 1.0 };
        let pieces = filled.iter().map(|pos| &patches[pos.x * size.height() + pos.y]);
        let looks: Vec<_> = pieces.map(|patch| Look::new(patch, emblem_weight)).collect();
        reading.name_pieces(&filled, &looks);
        reading
    }

    pub(super) fn of_own(field: Field, own: OwnBoard, game: Game) -> Self {
        let OwnBoard { board, shows_hidden_rows, .. } = own;
        let looks = board.map(|_, piece| piece.letter() as usize);
        Self { field, board, doubtful: BTreeSet::new(), game, looks, shows_hidden_rows }
    }

    /// The cells that look like this one, itself included.
    pub fn alike(&self, pos: Pos) -> Vec<Pos> {
        let cells = self.field.size.positions();
        cells.filter(|&other| self.looks.get(other) == self.looks.get(pos)).collect()
    }

    /// Says what some cells hold, which settles any doubt about them.
    pub fn correct(&mut self, cells: &[Pos], piece: Option<Piece>) {
        for pos in cells {
            self.board.set(*pos, piece);
            self.doubtful.remove(pos);
        }
    }

    /// The board as a level. Hidden rows that the picture does not show are added, empty.
    pub fn level(&self) -> Level {
        let (size, hidden) = (self.field.size, self.game.rules().hidden_rows);
        let mut height = size.height();
        if hidden > 0 && !self.shows_hidden_rows {
            height = (height + hidden).max(self.game.usual_size().map_or(0, Size::height));
        }
        Level::new(self.game, self.board.resized(Size::clamped(size.width(), height)))
    }

    /// The cells that hold a resting piece.
    fn find_pieces(&mut self, cover: &[f32]) -> Vec<Pos> {
        let (size, rules) = (self.field.size, self.game.rules());
        let full_size = self.level().board.size();
        let cross =
            pairs::death_cell(full_size, &rules).filter(|_| names::has_puyo_pieces(self.game));
        let mut filled = Vec::new();
        for (x, column) in cover.chunks(size.height()).enumerate() {
            let height = background::stack_height(column);
            for (y, &cover) in column.iter().enumerate() {
                let pos = Pos::new(x, y);
                // The cross in the death cell is larger than other things that are no piece.
                let needed = if cross == Some(pos) { PIECE_COVER + 0.2 } else { PIECE_COVER };
                let is_filled = if has_walls(&rules) {
                    cover > needed
                } else {
                    y < height && (cross != Some(pos) || cover > needed)
                };
                let margin = if is_filled { cover - needed } else { needed - cover };
                let could_rest = y <= height || has_walls(&rules);
                if margin < if could_rest { COVER_DOUBT } else { 0.0 } {
                    self.doubtful.insert(pos);
                }
                if is_filled {
                    filled.push(pos);
                } else if cover > needed {
                    self.looks.set(pos, Some(usize::MAX));
                }
            }
        }
        filled
    }

    fn name_pieces(&mut self, cells: &[Pos], looks: &[Look]) {
        let groups = groups::group(looks, names::choices(self.game).len());
        let colours: Vec<_> = groups.iter().map(|group| group.look.colour()).collect();
        let pieces = names::assign(&colours, self.game);
        for (index, (group, piece)) in groups.iter().zip(pieces).enumerate() {
            let piece = if self.is_wall(group, cells) { Piece::Wall } else { piece };
            for &member in &group.members {
                let (pos, look) = (cells[member], &looks[member]);
                self.board.set(pos, Some(piece));
                self.looks.set(pos, Some(index));
                let others = groups.iter().enumerate().filter(|(other, _)| *other != index);
                let next = others.map(|(_, it)| look.distance(&it.look)).fold(f32::MAX, f32::min);
                let is_odd = group.members.len() == 1 && cells.len() > 4 * groups.len();
                let is_pale = piece == Piece::Garbage && names::is_pale(colours[index]);
                if is_odd || is_pale || look.distance(&group.look) > GROUP_DOUBT * next {
                    self.doubtful.insert(pos);
                }
            }
        }
    }

    /// Where pieces slide between walls, only walls hang in the air or touch their own kind in numbers.
    fn is_wall(&self, group: &Group, cells: &[Pos]) -> bool {
        let own: BTreeSet<_> = group.members.iter().map(|&member| cells[member]).collect();
        let floats = |pos: &Pos| pos.y > 0 && !cells.contains(&Pos::new(pos.x, pos.y - 1));
        let touches = |pos: &Pos| self.field.size.neighbours(*pos).any(|next| own.contains(&next));
        let fixed = own.iter().filter(|pos| floats(pos) || touches(pos)).count();
        has_walls(&self.game.rules()) && 2 * fixed > own.len()
    }
}
