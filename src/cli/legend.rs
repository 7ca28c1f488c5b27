//! The values of `--legend` and `--lines`.

use crate::formats::{Legend, Meaning, Setting, spelt_symbol};
use crate::i18n::narrow;
use std::ops::RangeInclusive;

/// Parses `O=garbage,1=R,blank=empty`.
pub(super) fn legend(text: &str) -> Result<Legend, String> {
    let mut legend = Legend::default();
    let text: String = text.chars().filter(|&it| it != '\u{fe0f}').map(narrow).collect();
    for entry in text.split([',', ' ']).filter(|entry| !entry.is_empty()) {
        let (symbols, word) = (entry.rsplit_once('=').filter(|it| !it.0.is_empty()))
            .ok_or_else(|| format!("{entry:?} is no SYMBOL=PIECE, such as O=garbage"))?;
        let named = || Meaning::all().find(|it| it.word().eq_ignore_ascii_case(word));
        let meaning =
            word.parse().ok().and_then(Meaning::of_letter).or_else(named).ok_or_else(|| {
                format!("{word:?} is no piece's letter or name, and is neither empty nor skip")
            })?;
        for symbol in spelt_symbol(symbols).map_or_else(|| symbols.to_owned(), String::from).chars()
        {
            legend.set(Setting::Symbol(symbol, meaning));
        }
    }
    Ok(legend)
}

/// Parses `2-5`, or one line's number.
pub(super) fn lines(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected line numbers from 1, such as 2-5 or 1-3,7-9"),
    }
}
