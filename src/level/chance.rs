//! What a level leaves to chance.

use super::Level;
use crate::board::{Colour, Piece};
use crate::rules::flow::Layout;

/// The random colours of a level that names none.
const USUAL_COLOURS: &[Colour] =
    &[Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow, Colour::Purple];

impl Level {
    /// The colours from which random pieces are drawn. One that is repeated is that much likelier.
    pub fn random_colours(&self) -> &[Colour] {
        if self.spawn.is_empty() { USUAL_COLOURS } else { &self.spawn }
    }

    /// The colours that enter without end, if any do.
    pub fn spawned_colours(&self) -> &[Colour] {
        if self.rules().endless { self.random_colours() } else { &self.spawn }
    }

    /// Whether its pieces differ from one seed to the next, so that a solution holds for one only.
    pub fn has_chance(&self) -> bool {
        !self.spawned_colours().is_empty() || self.board.filled().any(|it| it.1 == Piece::Random)
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::new(&self.playfield(), &self.rules(), self.spawned_colours(), &self.dispensers)
    }
}
