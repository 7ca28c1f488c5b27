//! What the symbols of a typed board stand for: as the user says, or else by convention.

use super::symbols::{BLANK, MARGIN, spelling};
use crate::board::{Colour, Piece};
use crate::i18n::{Message, Worded, display_english, msg};
use crate::rules::Game;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Meaning {
    /// A cell with this piece.
    Piece(Piece),
    /// A cell with none.
    Empty,
    /// It takes up no cell.
    Skip,
}

impl Meaning {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let pieces = Piece::COLOURLESS.into_iter().chain(Colour::ALL.map(Piece::Colour));
        [Self::Empty, Self::Skip].into_iter().chain(pieces.map(Self::Piece))
    }

    pub(crate) fn piece(self) -> Option<Piece> {
        if let Self::Piece(piece) = self { Some(piece) } else { None }
    }

    /// How `--legend` spells it.
    pub(crate) fn word(self) -> String {
        let name = if self == Self::Skip { "skip".to_owned() } else { self.to_string() };
        name.split(' ').next().unwrap_or_default().to_owned()
    }

    /// The meaning of a letter of the level file.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        if letter == '.' { Some(Self::Empty) } else { Piece::from_letter(letter).map(Self::Piece) }
    }
}

display_english!(Meaning);

impl Worded for Meaning {
    fn message(&self) -> Message {
        match self {
            Self::Piece(piece) => piece.message(),
            Self::Empty => msg!("read-means-empty"),
            Self::Skip => msg!("read-means-skip"),
        }
    }
}

/// How one symbol of a text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LegendEntry {
    pub symbol: char,
    pub meaning: Option<Meaning>,
    /// Whether another meaning is in use too.
    pub is_guess: bool,
}

/// One thing that the user says about a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Setting {
    /// What a symbol stands for.
    Symbol(char, Meaning),
    /// Whether the line with this number, from 1, is a row.
    Line(usize, bool),
}

/// All that the user has said about a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend {
    symbols: BTreeMap<char, Meaning>,
    lines: BTreeMap<usize, bool>,
    /// If there are any, only these lines are rows.
    pub rows: Vec<RangeInclusive<usize>>,
}

/// The symbols that are commonly typed for a letter of the level file.
const CONVENTIONS: &[(char, &str)] = &[
    ('.', "_-~0·・･空□⬛⚫▪◼◾🖤⬜▫◻◽"),
    ('R', "赤🟥🔴❤"),
    ('G', "緑🟩🟢💚"),
    ('B', "青🟦🔵💙"),
    ('Y', "黄🟨🟡💛"),
    ('P', "紫🟪🟣💜"),
    ('O', "橙🟧🟠🧡"),
    ('N', "茶🟫🟤🤎"),
    ('*', "@邪●○◯⚪🤍"),
    ('H', "固"),
    ('X', "&鉄"),
    ('#', "壁■█🧱"),
];

impl Legend {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Symbol(symbol, meaning) => drop(self.symbols.insert(symbol, meaning)),
            Setting::Line(number, is_row) => drop(self.lines.insert(number, is_row)),
        }
    }

    pub(super) fn is_row(&self, line: usize) -> Option<bool> {
        let listed = (!self.rows.is_empty()).then(|| self.rows.iter().any(|it| it.contains(&line)));
        self.lines.get(&line).copied().or(listed)
    }

    /// The meaning given to a symbol, or else to its other case.
    pub(super) fn get(&self, symbol: char) -> Option<Meaning> {
        let cases = [symbol, symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()];
        cases.iter().find_map(|symbol| self.symbols.get(symbol)).copied()
    }

    /// `12=R` is about the digits 1 and 2, unless the text has the number 12 as a word.
    pub(super) fn for_text(mut self, text: &str) -> Self {
        for (symbol, meaning) in
            self.symbols.clone().split_off(&MARGIN).into_iter().filter(|it| it.0 != MARGIN)
        {
            let number = spelling(symbol);
            if !text.split(|it| " \t\n,;|[]{}".contains(it)).any(|word| word == number) {
                self.symbols.extend(number.chars().map(|digit| (digit, meaning)));
            }
        }
        self
    }

    /// The meaning of a symbol on its own, before the rest of the board is known.
    pub(super) fn usual(&self, symbol: char) -> Option<Meaning> {
        let convention = CONVENTIONS.iter().find(|(_, symbols)| symbols.contains(symbol));
        let letter = convention.map_or(symbol, |&(letter, _)| letter);
        let number = || nth_colour(spelling(symbol).parse::<usize>().ok()?.checked_sub(1)?);
        self.get(symbol).or(Meaning::of_letter(letter)).or_else(number)
    }

    /// Whether the symbol writes an empty cell out, so that blanks need not stand for any.
    pub(super) fn is_empty_cell(&self, symbol: char) -> bool {
        self.usual(symbol) == Some(Meaning::Empty)
    }

    /// An entry for each symbol among the `cells` of a text, and for each that is no cell.
    pub(super) fn complete(
        &self,
        cells: impl Iterator<Item = char>,
        game: Game,
    ) -> Vec<LegendEntry> {
        // No board has more kinds of cell, and the first that is unknown stops the reading.
        const MAX_SYMBOLS: usize = 100;
        let skipped = self.symbols.iter().filter(|it| *it.1 == Meaning::Skip || *it.0 == MARGIN);
        let mut seen = BTreeSet::new();
        let all = cells.chain(skipped.map(|it| *it.0));
        let used: Vec<char> = all.filter(|&symbol| seen.insert(symbol)).take(MAX_SYMBOLS).collect();
        let entry = |&symbol: &char| {
            let given = self.get(symbol).map(|given| (Some(given), false));
            let (meaning, is_guess) = given.unwrap_or_else(|| self.among(symbol, &used, game));
            LegendEntry { symbol, meaning, is_guess }
        };
        used.iter().map(entry).collect()
    }

    /// The meaning of a symbol beside the others that are `used`, and whether it is a guess.
    fn among(&self, symbol: char, used: &[char], game: Game) -> (Option<Meaning>, bool) {
        let others = || used.iter().copied().filter(|it| !it.eq_ignore_ascii_case(&symbol));
        let has_any = |letters: &str| others().any(|it| letters.contains(it.to_ascii_uppercase()));
        // A white square gives way to any other symbol for an empty cell.
        let has_other_empty = others().any(|it| it != '⬜' && self.is_empty_cell(it));
        // Puyo's own tools have five colours, and each its own letter for garbage.
        let is_from_puyo_tool = matches!(game, Game::Puyo | Game::Tsu) && !has_any("*CMLTW");
        let is_puyoai = !has_any("239") && used.iter().any(|it| ('4'..='7').contains(it));
        let is_lettered = used.iter().any(|it| it.eq_ignore_ascii_case(&'a')) && !has_any("RYP");
        let guess = |letter| (Meaning::of_letter(letter), true);
        match symbol.to_ascii_uppercase() {
            letter @ 'A'..='H' if is_lettered && has_lettered_pieces(game) => {
                (nth_colour(letter as usize - 'A' as usize), false)
            }
            'X' if game == Game::Vexed && !has_any("#") => guess('#'),
            'O' if is_from_puyo_tool => guess('*'),
            'N' | 'X' if is_from_puyo_tool => guess(symbol),
            '⬜' if has_other_empty => guess('*'),
            '⚪' if !has_other_empty && !used.contains(&BLANK) && !used.contains(&'⬜') => {
                guess('.')
            }
            '1'..='9' if has_any("RGBYP") => (None, false),
            '1' | '4'..='8' if is_from_puyo_tool && is_puyoai => {
                guess(char::from(b".*..RBYGP"[symbol as usize - '0' as usize]))
            }
            '.' | BLANK | '\t' => (Some(Meaning::Empty), false),
            _ => (self.usual(symbol), self.is_empty_cell(symbol) && has_other_empty),
        }
    }
}

fn nth_colour(index: usize) -> Option<Meaning> {
    Some(Meaning::Piece((*Colour::ALL.get(index)?).into()))
}

/// Whether the game's own files and programs call its colours `a`, `b`, `c` and so on.
pub(super) fn has_lettered_pieces(game: Game) -> bool {
    game == Game::Vexed || game.rules().starts_full()
}
