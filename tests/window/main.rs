//! The window, driven through its accessibility tree with no display.

mod assistant;
mod casual;
mod causes;
mod debugger;
mod dialogs;
mod editing;
mod keys;
mod languages;
mod layout;
mod mechanics;
mod monkey;
mod moves;
mod packs;
mod pictures;
mod playing;
mod puyo;
mod search;
#[path = "../pictures/skins.rs"]
mod skins;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/window.rs"]
mod window;
