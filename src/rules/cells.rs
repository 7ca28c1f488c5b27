//! The storage that dealing, settling and blasts work on. The plain rules and the simulator's packed
//! board both implement it, so those mechanisms are written once.

use crate::board::{Layer, Piece, Pos, Size};

pub(crate) trait Cells {
    fn size(&self) -> Size;

    fn piece(&self, pos: Pos) -> Option<Piece>;

    fn lock(&self, pos: Pos) -> Option<Layer>;

    fn put(&mut self, pos: Pos, piece: Option<Piece>);

    /// Moves a loose piece into an empty cell.
    fn shift(&mut self, from: Pos, to: Pos);

    /// Brings a new piece in. `listed` is its place in the refill, if it comes from there.
    fn enter(&mut self, pos: Pos, piece: Piece, listed: Option<Pos>);

    /// Removes a piece that was hit or collected.
    fn take(&mut self, pos: Pos, piece: Piece);

    /// Takes one layer off the cell's ice or jam.
    fn hit_cover(&mut self, pos: Pos);

    /// Hears that a special goes off, before its cells are hit.
    fn note_blast(&mut self, at: Pos, piece: Piece, cells: &[Pos]);

    /// The pieces that are more than a plain colour, in order.
    fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, Piece)>;

    /// The empty cells from `from` on, in order. Holes may be among them.
    fn next_empty(&self, from: Pos) -> Option<Pos>;

    /// Whether the cell holds a piece that can fall.
    fn is_loose(&self, pos: Pos) -> bool {
        self.piece(pos).is_some_and(|piece| !piece.is_fixed()) && self.lock(pos).is_none()
    }

    /// Whether a hit takes a layer off the cell rather than its piece.
    fn is_covered(&self, pos: Pos) -> bool {
        self.lock(pos).is_some_and(Layer::is_cover)
    }
}
