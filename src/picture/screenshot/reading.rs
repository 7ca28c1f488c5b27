//! The board that one field shows, with its doubts and its corrections.

use super::background::{self, PIECE_COVER, has_walls};
use super::cells::Cells;
use super::confidence::confidence;
use super::groups::{self, Group, Look};
use super::own::{self, OwnBoard};
use super::{Field, names};
use crate::board::{Board, Grid, Layers, Piece, Playfield, Pos, Refill, Side, Size};
use crate::level::Level;
use crate::picture::bitmap::Pixels;
use crate::rules::{Game, pairs};
use std::collections::BTreeSet;

/// A cover this near to [`PIECE_COVER`] leaves it open whether the cell is empty.
const COVER_DOUBT: f32 = 0.06;
/// A piece is doubtful if its own group is more than this share of the next one's distance away.
const GROUP_DOUBT: f32 = 0.55;

/// A reading is poor as a whole under this confidence, or with more than this share in doubt.
const POOR: [f32; 2] = [0.2, 0.3];
/// How far, in degrees, a highlight may turn the hue of a piece.
const HIGHLIGHT_TURN: f32 = 22.0;

/// What was read from one field.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where it lies.
    pub field: Field,
    /// The pieces, in the field's size.
    pub board: Board,
    /// The cells that may well be wrong. A piece in the air is left out, and is one of them.
    pub doubtful: BTreeSet<Pos>,
    /// Pins, ice and tiles, which are read only from Rensa's own pictures.
    layers: Layers,
    /// From 0 to 1: how much it looks like a board.
    pub(super) confidence: f32,
    is_own: bool,
    game: Game,
    /// Cells with the same number look alike. The background has none.
    looks: Grid<usize>,
    shows_hidden_rows: bool,
}

impl Reading {
    /// Reads the cells under a grid. Parts of it that lie outside the picture repeat its edge.
    pub fn new(picture: &Pixels, field: Field, game: Game) -> Self {
        Self::with_cells(picture, field, game).0
    }

    pub(super) fn with_cells(picture: &Pixels, field: Field, game: Game) -> (Self, Cells) {
        let (size, cells) = (field.size, Cells::whole(picture, field));
        if let Some(own) = own::recognise(&cells) {
            let mut reading = Self::of_own(field, own, game);
            reading.confidence = confidence(&cells, &reading);
            return (reading, cells);
        }
        let cells = cells.zoomed(picture, field);
        let mut reading = Self {
            field,
            board: Board::new(size),
            doubtful: BTreeSet::new(),
            layers: Layers::default(),
            confidence: 0.0,
            is_own: false,
            game,
            looks: Grid::new(size),
            shows_hidden_rows: game.usual_size() == Some(size),
        };
        let filled = reading.find_pieces(&background::cover(&cells, game));
        let emblem_weight = if names::has_puyo_pieces(game) { 0.0 } else { 1.0 };
        let looks: Vec<_> =
            filled.iter().map(|&it| Look::new(cells.get(it), emblem_weight)).collect();
        let highlighted = reading.name_pieces(&filled, &looks);
        reading.confidence = confidence(&cells, &reading);
        reading.doubtful.extend(highlighted);
        (reading, cells)
    }

    pub(super) fn of_own(field: Field, own: OwnBoard, game: Game) -> Self {
        let OwnBoard { board, layers, shows_hidden_rows, .. } = own;
        let (looks, doubtful) = (board.map(|_, piece| piece.letter() as usize), BTreeSet::new());
        Self {
            field,
            board,
            doubtful,
            layers,
            confidence: 1.0,
            is_own: true,
            game,
            looks,
            shows_hidden_rows,
        }
    }

    /// Whether the grid is likely misplaced, or the pieces could not be told apart. Any cell may
    /// then be wrong, not only the doubtful ones.
    pub fn is_poor(&self) -> bool {
        let pieces = self.board.filled().count() as f32;
        let is_doubtful = self.doubtful.len() as f32 > 3.0 + POOR[1] * pieces;
        pieces == 0.0 || !self.is_own && (self.confidence < POOR[0] || is_doubtful)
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

    /// The pieces with their layers, in the field's size.
    pub fn playfield(&self) -> Playfield {
        Playfield::new(self.board.clone(), &self.layers, Refill::default())
    }

    /// The board as a level. Hidden rows that the picture does not show are added, empty.
    pub fn level(&self) -> Level {
        let (size, hidden) = (self.field.size, self.game.rules().hidden_rows);
        let mut height = size.height();
        if hidden > 0 && !self.shows_hidden_rows {
            height = (height + hidden).max(self.game.usual_size().map_or(0, Size::height));
        }
        let board = self.board.resized(Size::clamped(size.width(), height));
        Level::from_playfield(self.game, Playfield::new(board, &self.layers, Refill::default()))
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

    /// Returns the cells that were taken to be highlighted.
    fn name_pieces(&mut self, cells: &[Pos], looks: &[Look]) -> Vec<Pos> {
        let mut groups = groups::group(looks, names::choices(self.game).len());
        let highlight = self.take_highlight(&mut groups, cells);
        let colours: Vec<_> = groups.iter().map(|group| group.look.colour()).collect();
        let pieces = names::assign(&colours, self.game);
        for (index, (group, piece)) in groups.iter().zip(pieces).enumerate() {
            let piece = if self.is_wall(group, cells) { Piece::Wall } else { piece };
            // A kind that keeps to one edge of the field may be a bar or a frame.
            let is_along = |side| {
                group.members.iter().all(|&it| self.field.size.neighbour(cells[it], side).is_none())
            };
            let is_bar = self.game.rules().starts_full()
                && group.members.len() > 3
                && Side::ALL.into_iter().any(is_along);
            for &member in &group.members {
                let (pos, look) = (cells[member], &looks[member]);
                self.board.set(pos, Some(piece));
                self.looks.set(pos, Some(index));
                let others = groups.iter().enumerate().filter(|(other, _)| *other != index);
                let next = others.map(|(_, it)| look.distance(&it.look)).fold(f32::MAX, f32::min);
                let is_odd = group.members.len() == 1 && cells.len() > 4 * groups.len();
                let is_pale = piece == Piece::Garbage && names::is_pale(colours[index]);
                if is_odd || is_pale || is_bar || look.distance(&group.look) > GROUP_DOUBT * next {
                    self.doubtful.insert(pos);
                }
            }
        }
        let Some((lit, usual)) = highlight else { return Vec::new() };
        for &pos in &lit {
            self.board.set(pos, self.board.get(usual));
            self.looks.set(pos, Some(groups.len()));
        }
        lit
    }

    /// A game of taps lights up the group under the pointer. That makes a kind of its own: one
    /// connected group, with the hue of another kind that it nowhere touches. Returns its cells,
    /// and a cell of that other kind.
    fn take_highlight(&self, groups: &mut Vec<Group>, cells: &[Pos]) -> Option<(Vec<Pos>, Pos)> {
        let places = |group: &Group| group.members.iter().map(|&it| cells[it]).collect::<Vec<_>>();
        let around = |cells: &[Pos]| -> BTreeSet<_> {
            cells.iter().flat_map(|&pos| self.field.size.neighbours(pos)).collect()
        };
        let usual_kind = |lit: &Group| {
            let (mut joined, mut rest) = (Vec::new(), places(lit));
            joined.extend(rest.pop());
            while let Some(next) = {
                let near = around(&joined);
                rest.iter().position(|it| near.contains(it))
            } {
                joined.push(rest.swap_remove(next));
            }
            let (near, colour) = (around(&joined), lit.look.colour());
            let is_usual = |other: &&Group| {
                let turn = (other.look.colour().hue() - colour.hue()).abs();
                turn.min(360.0 - turn) < HIGHLIGHT_TURN
                    && other.look.colour().lightness() < colour.lightness()
                    && places(other).iter().all(|it| !near.contains(it))
            };
            let is_group = self.game.rules().taps() && joined.len() > 1 && rest.is_empty();
            if is_group { groups.iter().find(is_usual).map(|it| places(it)[0]) } else { None }
        };
        let (index, usual) =
            groups.iter().enumerate().find_map(|it| Some((it.0, usual_kind(it.1)?)))?;
        Some((places(&groups.remove(index)), usual))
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
