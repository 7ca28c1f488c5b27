//! Pieces, positions and the grid. Columns count from the left and rows from the floor, both from 0.

mod grid;
mod piece;
mod rows;

pub use grid::{Board, Grid, MAX_SIDE, Pos, Side, Size, SizeError};
pub use piece::{Colour, Piece};
pub use rows::RowsError;
