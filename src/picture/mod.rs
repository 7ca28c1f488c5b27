//! A board as plain shapes, drawn alike by the window and by image export.
//!
//! A [`Stage`] says where each piece is at one moment; [`Stage::scene`] turns it into a [`Scene`].

pub mod bitmap;
mod blobs;
mod casual;
pub mod export;
mod font;
mod gems;
mod layers;
mod look;
mod motion;
mod overlay;
mod pairs;
mod palette;
mod pieces;
mod scene;
pub mod screenshot;
mod stage;

pub use font::{INTER, han_families};
pub use layers::{REFILL_ROW, refill_height};
pub use look::{Look, Sheet, SheetWarning};
pub use motion::seconds;
pub use overlay::OverlayScene;
pub use pairs::{QUEUE_ROOM, QueueLayout, headroom, held_pair_scene};
pub use palette::{Palette, Rgb};
pub use scene::{Point, Scene, Shape};
pub use stage::{Numbers, Sprite, Stage};
