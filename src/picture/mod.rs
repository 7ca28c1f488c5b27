//! A board as plain shapes, drawn alike by the window and by image export.

pub mod export;
