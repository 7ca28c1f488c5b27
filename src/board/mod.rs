//! Pieces, positions, the grid, its layers and its refill. Columns count from the left and rows from
//! the floor, both from 0.

mod area;
mod grid;
mod layers;
mod piece;
mod playfield;
mod refill;
mod rows;
mod wording;

pub use area::Area;
pub use grid::{Board, Grid, MAX_SIDE, Pos, Side, Size, SizeError};
pub use layers::{Layer, Layers};
pub use piece::{Colour, Piece, Special};
pub use playfield::{Displaced, Edit, Paint, Playfield};
pub use refill::Refill;
pub use rows::RowsError;
