//! The panels around the boards.

pub mod batch;
pub mod inspector;
pub mod level_list;
pub mod mark_bar;
pub mod menu;
mod palette;
pub mod start_screen;
mod tab_bar;
pub mod toolbar;
pub mod top_bar;
