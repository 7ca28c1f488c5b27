//! The level packs that come with the program.

use crate::i18n::{Message, Worded};
use crate::rules::Game;

/// A bundled pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// The game that it is for.
    pub name: &'static str,
    /// The pack as a level file.
    pub text: &'static str,
}

/// One pack for each preset.
pub const EXAMPLES: &[Example] = &[
    Example { name: "Puyo", text: include_str!("../levels/puyo.ron") },
    Example { name: "Mayan", text: include_str!("../levels/mayan.ron") },
    Example { name: "Tsu", text: include_str!("../levels/tsu.ron") },
    Example { name: "Vexed", text: include_str!("../levels/vexed.ron") },
    Example { name: "Panel", text: include_str!("../levels/panel.ron") },
    Example { name: "SameGame", text: include_str!("../levels/samegame.ron") },
    Example { name: "Match3", text: include_str!("../levels/match3.ron") },
    Example { name: "Casual", text: include_str!("../levels/casual.ron") },
];

/// An [`Example::name`], in each language.
pub fn example_name(name: &str) -> Message {
    let game = Game::PRESETS.iter().find(|game| game.name() == name);
    game.map_or_else(|| name.message(), Game::message)
}
