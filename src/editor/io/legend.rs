//! A typed board that can be read in more than one way, while the designer says which is meant.

use crate::formats::{self, Legend, LegendEntry, Setting, TypedBoards};
use crate::i18n::Message;
use crate::rules::Game;
use std::path::Path;

/// The text, and how it reads with the legend so far.
pub(crate) struct LegendChoice {
    pub text: String,
    game: Option<Game>,
    legend: Legend,
    /// The symbols that were in doubt at first. They head the list, and keep their places.
    doubted: Vec<char>,
    pub typed: TypedBoards,
    /// Whether it was pasted, rather than opened.
    pub is_pasted: bool,
    /// Whether the latest change was turned down, because the rows would no longer line up.
    pub is_refused: bool,
}

impl LegendChoice {
    /// Nothing, unless the text is typed boards. One board is read as one of `game`, if given.
    pub fn of_paste(text: &str, game: Option<Game>) -> Option<Self> {
        let any_game = Self::new(text.as_bytes(), None, true)?;
        if any_game.typed.boards.len() > 1 {
            Some(any_game)
        } else {
            Self::new(text.as_bytes(), game, true)
        }
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        // A pipe can be read only once.
        let bytes = if path.is_file() { formats::read_bytes(path).ok()? } else { return None };
        Self::new(&bytes, None, false)
    }

    fn new(bytes: &[u8], game: Option<Game>, is_pasted: bool) -> Option<Self> {
        let (text, legend) = (formats::typed_text(bytes, game)?, Legend::default());
        let typed = formats::read_typed(&text, game, &legend)?;
        let mut choice =
            Self { text, game, legend, doubted: Vec::new(), typed, is_pasted, is_refused: false };
        let doubted = choice.entries().into_iter().filter(|it| it.is_guess || it.meaning.is_none());
        choice.doubted = doubted.map(|entry| entry.symbol).collect();
        Some(choice)
    }

    /// Whether anything had to be guessed or set aside, so that the designer should see it first.
    pub fn is_in_doubt(&self) -> bool {
        !self.doubted.is_empty() || self.remarks().next().is_some()
    }

    /// What could be read in another way, and what was assumed.
    pub fn remarks(&self) -> impl Iterator<Item = &Message> {
        self.typed.doubts.iter().map(|(_, cause)| cause).chain(&self.typed.warnings)
    }

    /// Whether every symbol has a meaning.
    pub fn is_complete(&self) -> bool {
        self.typed.symbols.iter().all(|entry| entry.meaning.is_some())
    }

    pub fn entries(&self) -> Vec<LegendEntry> {
        let mut entries = self.typed.symbols.clone();
        for &(setting, _) in &self.typed.doubts {
            if let Setting::Symbol(symbol, meaning) = setting {
                entries.retain(|entry| entry.symbol != symbol);
                entries.push(LegendEntry { symbol, meaning: Some(meaning), is_guess: true });
            }
        }
        let place = |entry: &LegendEntry| self.doubted.iter().position(|&it| it == entry.symbol);
        entries.sort_by_key(|entry| place(entry).unwrap_or(usize::MAX));
        entries
    }

    pub fn set(&mut self, setting: Setting) {
        let mut legend = self.legend.clone();
        legend.set(setting);
        let typed = formats::read_typed(&self.text, self.game, &legend);
        self.is_refused = typed.is_none();
        if let Some(typed) = typed {
            (self.legend, self.typed) = (legend, typed);
        }
    }
}
