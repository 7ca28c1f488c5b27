//! Mattulwan's simulator and its mirror: `?FIELD`, in runs such as `a72b4a2`. It has only a board.

use super::cells::{Alphabet, tsu_size};
use super::{Site, unknown_form};
use crate::formats::format::Codec;
use crate::i18n::{Message, msg};
use crate::level::Level;
use crate::rules::Game;

pub(in crate::formats) const CODEC: Codec =
    super::codec("mattulwan", "Mattulwan link", |text| SITE.has_first_link_of(text), None);

pub(super) const SITE: Site =
    Site { hosts: &["pndsng.com/puyo", "geocities.jp/mattulwan/puyo_simulator"], read };

const CELLS: Alphabet = Alphabet("abecdfg");

fn read(path: &str, _: &mut Vec<Message>) -> Result<Level, Message> {
    let (page, query) = super::split_query(path);
    let field = if matches!(page, "" | "index.html") { super::bare_part(query) } else { None };
    let mut rest = field.ok_or_else(unknown_form)?;
    let size = tsu_size();
    let count = size.width() * size.height();
    let mut cells = String::new();
    while let Some(letter) = rest.chars().next()
        && cells.len() <= count
    {
        CELLS.cell(letter)?;
        let after = rest[1..].trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = &rest[1..rest.len() - after.len()];
        let run = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
        cells.extend(std::iter::repeat_n(letter, run.min(count + 1)));
        rest = after;
    }
    // A field that was cut short would put every piece in the wrong place.
    if cells.len() != count {
        return Err(msg!("read-link-sum", count));
    }
    Ok(Level::new(Game::Tsu, CELLS.read(&cells, size)?))
}
