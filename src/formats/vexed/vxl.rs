//! The `.vxl` packs of the Flipper Zero port: `number;title;board;solution`.

use super::{COLOURS, Entry, Header, is_aside, opens_with};
use crate::formats::format::Codec;
use crate::formats::{ParseError, ReadContext, Unfit, Warning, decode};
use crate::i18n::msg;
use crate::level::Pack;

const MAX_LEVELS: usize = 100;

pub(in crate::formats) const CODEC: Codec = Codec {
    name: "vexed-vxl",
    label: "Vexed pack (.vxl)",
    extension: Some("vxl"),
    is_named_by_file: true,
    colours: COLOURS,
    recognise: |text| opens_with(text, is_level),
    read,
    write: Some(write),
};

fn is_level(line: &str) -> bool {
    match line.splitn(3, ';').collect::<Vec<_>>()[..] {
        [number, _, rest] => decode::number(number).is_some() && rest.contains('/'),
        _ => false,
    }
}

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let (mut pack, mut header, mut shorter) = (Pack::default(), Header::default(), 0);
    for line in decode::lines(text) {
        if let Some(comment) = line.strip_prefix('#') {
            if let Some((key, value)) = comment.split_once(':') {
                header.offer(key, value);
            }
            continue;
        }
        let fields: Vec<_> = line.split(';').take(6).collect();
        match fields[..] {
            [number, title, board, solution] | [number, title, board, solution, _]
                if decode::number(number).is_some() =>
            {
                // A fifth field is the kVexed port's shorter solution. Par is the fourth.
                shorter += usize::from(fields.get(4).is_some_and(|it| !it.trim().is_empty()));
                Entry { title, board, solution }.add_to(&mut pack, context)?;
            }
            _ if pack.levels.is_empty() && is_aside(line) => {}
            _ => return Err(ParseError::new(line, msg!("read-vxl-line"))),
        }
    }
    if shorter > 0 {
        context.warnings.push(Warning::note(msg!("read-vxl-shorter", count = shorter)));
    }
    header.describe(&mut pack);
    Ok(pack)
}

fn write(pack: &Pack) -> Result<String, Unfit> {
    let entries = Entry::list(pack)?;
    if entries.len() > MAX_LEVELS {
        return Err(Unfit::new(msg!("unfit-many-levels", limit = MAX_LEVELS)));
    }
    let Header { author, url, description } = Header::of(pack);
    let mut text = format!("# Author: {author}\n# URL: {url}\n# Description: {description}\n");
    for (number, Entry { title, board, solution }) in entries.iter().enumerate() {
        text += &format!("{number};{};{board};{solution}\n", title.replace(';', ","));
    }
    Ok(text)
}
