//! The `.ini` packs of the Palm game. Every level's section has the same name, so an INI library
//! would keep only one.

use super::{COLOURS, Entry, Header, opens_with};
use crate::formats::error::quoted;
use crate::formats::format::Codec;
use crate::formats::{ParseError, ReadContext, Unfit, Warning, decode};
use crate::i18n::msg;
use crate::level::Pack;

pub(in crate::formats) const CODEC: Codec = Codec {
    name: "vexed-ini",
    label: "Vexed pack (.ini)",
    extension: Some("ini"),
    is_named_by_file: true,
    colours: COLOURS,
    recognise: |text| opens_with(text, |it| is_section(it, "general") || is_section(it, "level")),
    read,
    write: Some(write),
};

fn is_section(line: &str, name: &str) -> bool {
    let inside = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    inside.is_some_and(|inside| inside.trim().eq_ignore_ascii_case(name))
}

/// A `[Level]` section, as far as it has been read.
struct Section<'a> {
    start: &'a str,
    entry: Entry<Option<&'a str>>,
}

impl<'a> Section<'a> {
    fn offer(&mut self, key: &'a str, value: &'a str) -> Result<bool, ParseError<'a>> {
        let Entry { title, board, solution } = &mut self.entry;
        let fields = [("title", title), ("board", board), ("solution", solution)];
        match fields.into_iter().find(|(name, _)| key.trim().eq_ignore_ascii_case(name)) {
            Some((name, Some(_))) => Err(ParseError::new(key, msg!("read-ini-repeated", name))),
            field => Ok(field.map(|(_, field)| *field = Some(value)).is_some()),
        }
    }

    fn finish(self, pack: &mut Pack, context: &mut ReadContext) -> Result<(), ParseError<'a>> {
        let Entry { title, board, solution } = self.entry;
        let board = board.ok_or_else(|| ParseError::new(self.start, msg!("read-ini-no-board")))?;
        let (title, solution) = (title.unwrap_or_default(), solution.unwrap_or_default());
        let [board, solution] = [board, solution].map(|value| value.trim().trim_matches('"'));
        Entry { title, board, solution }.add_to(pack, context)
    }
}

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let (mut pack, mut header) = (Pack::default(), Header::default());
    let mut section: Option<Section<'a>> = None;
    let mut first_unknown = None;
    let lines = decode::lines(text).filter(|line| !line.starts_with([';', '#']));
    for line in lines.skip_while(|line| !line.starts_with('[') && !line.contains('=')) {
        if is_section(line, "level") || is_section(line, "general") {
            let next = Section { start: line, entry: Entry::default() };
            let next = is_section(line, "level").then_some(next);
            if let Some(finished) = std::mem::replace(&mut section, next) {
                finished.finish(&mut pack, context)?;
            }
            continue;
        }
        let (key, value) = line
            .split_once('=')
            .ok_or_else(|| ParseError::new(line, msg!("read-ini-line", line = quoted(line))))?;
        let is_known = match &mut section {
            Some(section) => section.offer(key, value)?,
            None => header.offer(key, value),
        };
        first_unknown = first_unknown.or((!is_known).then_some(key));
    }
    if let Some(finished) = section {
        finished.finish(&mut pack, context)?;
    }
    if pack.levels.is_empty() {
        return Err(ParseError::new(text, msg!("read-ini-no-level")));
    }
    if let Some(key) = first_unknown {
        context.warnings.push(Warning::left_out(msg!("read-ini-keys", key = quoted(key))));
    }
    header.describe(&mut pack);
    Ok(pack)
}

fn write(pack: &Pack) -> Result<String, Unfit> {
    let Header { author, url, description } = Header::of(pack);
    let mut text = format!("[General]\nAuthor={author}\nURL={url}\nDescription={description}\n\n");
    for (number, Entry { title, board, solution }) in Entry::list(pack)?.iter().enumerate() {
        text +=
            &format!("; {number}\n[Level]\nboard={board}\nsolution={solution}\ntitle={title}\n\n");
    }
    Ok(text.replace('\n', "\r\n"))
}
