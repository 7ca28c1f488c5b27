//! Share links of the Puyo simulators. This file finds them in a message; each site has its own.

mod cells;
mod goals;
pub(super) mod grimoire;
pub(super) mod ips;
pub(super) mod mattulwan;
pub(super) mod nexus;
pub(super) mod pon2;
pub(super) mod puyop;
mod steps;

use super::decode;
use super::format::{Codec, Writer};
use super::{ParseError, ReadContext, Unfit, Warning, fit};
use crate::board::Colour;
use crate::i18n::{Message, Worded, msg, narrow};
use crate::level::{Level, MAX_LEVELS, Pack};
use crate::rules::Game;
use percent_encoding::percent_decode_str;

/// `R G B Y P`, which every site numbers in this order.
const COLOURS: &[Colour] = Colour::ALL.split_at(5).0;

const SHORTENERS: &[&str] = &["bit.ly/", "goo.gl/", "t.co/", "tinyurl.com/"];

/// Reads what follows a site's host and its slash, and may add warnings.
type ReadPath = fn(&str, &mut Vec<Message>) -> Result<Level, Message>;

struct Site {
    hosts: &'static [&'static str],
    read: ReadPath,
}

const SITES: &[&Site] = &[&ips::SITE, &pon2::SITE, &puyop::SITE, &nexus::SITE, &mattulwan::SITE];

struct Link<'a> {
    /// The word of the message that holds it.
    word: &'a str,
    site: &'static Site,
    path: String,
}

/// Any site's codec reads the links of all, since a message may mix them.
const fn codec(
    name: &'static str,
    label: &'static str,
    recognise: fn(&str) -> bool,
    write: Option<Writer>,
) -> Codec {
    Codec {
        name,
        label,
        extension: None,
        is_named_by_file: false,
        colours: COLOURS,
        recognise,
        read,
        write,
    }
}

impl Site {
    fn has_first_link_of(&self, text: &str) -> bool {
        find(decode::head(text)).next().is_some_and(|link| link.site.hosts == self.hosts)
    }
}

/// Whether a line holds a web address of any kind.
pub(super) fn has_address(line: &str) -> bool {
    ["://", "www."].iter().chain(SHORTENERS).any(|sign| decode::head(line).contains(sign))
}

/// Why the address in a line gives no puzzle.
pub(super) fn why_unread(line: &str) -> Message {
    let mut hosts = decode::head(line).split_whitespace().flat_map(|word| word.split("//"));
    let is_short = hosts.any(|host| SHORTENERS.iter().any(|it| host.starts_with(it)));
    if is_short { short_link() } else { unknown_form() }
}

fn short_link() -> Message {
    msg!("read-link-short")
}

fn unknown_form() -> Message {
    msg!("read-link-unknown")
}

/// Reads every link of a message. Those that fail are named, if any other opens.
fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let links: Vec<_> = find(text).take(MAX_LEVELS + 1).collect();
    if let Some(link) = links.get(MAX_LEVELS) {
        return Err(ParseError::new(link.word, fit::too_many_levels()));
    }
    let mut pack = Pack::default();
    let mut first_fault = None;
    for (link, number) in links.iter().zip(1..) {
        let numbered =
            |cause| if links.len() > 1 { msg!("read-link-numbered", number, cause) } else { cause };
        match link.read() {
            Ok((level, doubts)) => {
                let doubt = |cause| Warning::doubt(numbered(cause)).in_level(pack.levels.len());
                context.warnings.extend(doubts.into_iter().map(doubt));
                pack.levels.push(level);
            }
            Err(cause) => {
                first_fault.get_or_insert_with(|| ParseError::new(link.word, &cause));
                context.warnings.push(Warning::left_out(numbered(msg!("read-left-out", cause))));
            }
        }
    }
    first_fault.filter(|_| pack.levels.is_empty()).map_or(Ok(pack), Err)
}

/// One link a line.
fn write(pack: &Pack, link: fn(&Level) -> Result<String, Unfit>) -> Result<String, Unfit> {
    let link =
        |level: &Level| fit::game(level, &[Game::Puyo, Game::Tsu]).and_then(|()| link(level));
    Ok(fit::each_level(pack, link)?.join("\n"))
}

impl Link<'_> {
    /// A full stop is a digit to some sites, so punctuation belongs to the link if it can.
    fn read(&self) -> Result<(Level, Vec<Message>), Message> {
        const PUNCTUATION: &[char] =
            &['.', ',', ';', ':', '!', '?', ')', ']', '}', '\'', '*', '_', '~'];
        const MAX_TRIMMED: usize = 6;
        const MAX_CHARS: usize = 1 << 15;
        if self.path.len() > MAX_CHARS {
            return Err(msg!("read-link-long", limit = MAX_CHARS));
        }
        let attempt = |path: &str| {
            let mut warnings = Vec::new();
            let level = (self.site.read)(path.split('#').next().unwrap_or(path), &mut warnings)?;
            level.check_limits().map_err(|error| error.message())?;
            Ok((level, warnings))
        };
        attempt(&self.path).or_else(|cause| {
            let shorter =
                std::iter::successors(Some(&*self.path), |it| it.strip_suffix(PUNCTUATION));
            shorter.skip(1).take(MAX_TRIMMED).find_map(|path| attempt(path).ok()).ok_or(cause)
        })
    }
}

fn find(text: &str) -> impl Iterator<Item = Link<'_>> {
    let words = text.split_whitespace().filter(|word| word.len() >= "puyop.com/".len());
    words.flat_map(links_in)
}

fn links_in(word: &str) -> Vec<Link<'_>> {
    let text = unescape(word);
    let is_boundary = |it: char| !it.is_ascii() || matches!(it, '<' | '>' | '"' | '|' | '`');
    // Markdown's [text](address) often has the address for its text as well.
    let parts = text.split(is_boundary).flat_map(|part| part.split("]("));
    let mut links: Vec<Link<'_>> = Vec::new();
    for (site, path) in parts.filter_map(split_host).take(MAX_LEVELS + 1) {
        let is_repeat = |last: &Link<'_>| {
            path.strip_prefix(&last.path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(')'))
        };
        if !links.last().is_some_and(is_repeat) {
            links.push(Link { word, site, path: path.to_owned() });
        }
    }
    links
}

/// The first known site in `text`, which is ASCII, and what follows its host.
fn split_host(text: &str) -> Option<(&'static Site, &str)> {
    text.match_indices('/').find_map(|(slash, _)| {
        let ends_in = |host: &&str| {
            slash
                .checked_sub(host.len())
                .is_some_and(|it| text[it..slash].eq_ignore_ascii_case(host))
        };
        let site = SITES.iter().find(|site| site.hosts.iter().any(ends_in))?;
        Some((*site, &text[slash + 1..]))
    })
}

/// Undoes what keyboards, browsers, redirecting sites, Markdown and HTML do to a link.
pub(super) fn unescape(word: &str) -> String {
    let mut text =
        if word.is_ascii() { word.to_owned() } else { word.chars().map(narrow).collect() };
    for _ in 0..2 {
        if text.contains('%') {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
    }
    text.retain(|letter| !matches!(letter, '\\' | '\u{200b}' | '\u{ad}'));
    if text.contains('&') { text.replace("&amp;", "&") } else { text }
}

/// The page of a path, and the parts of its query.
fn split_query(path: &str) -> (&str, impl Iterator<Item = &str> + Clone) {
    let (page, query) = path.split_once('?').unwrap_or((path, ""));
    (page, query.split(['&', '?']).filter(|part| !part.is_empty()))
}

/// The part of a query that has no key. Sites that add tracking parameters may take it for one, and
/// give it an empty value.
fn bare_part<'a>(query: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    query.map(|part| part.trim_end_matches('=')).find(|part| !part.contains('='))
}

/// The value of a key. Keys that no reader asks for are tracking parameters.
fn parameter<'a>(
    query: impl Iterator<Item = &'a str>,
    key: &str,
) -> Result<Option<&'a str>, Message> {
    let pairs = query.filter_map(|part| part.split_once('='));
    let mut values = pairs.filter(|(name, _)| name.eq_ignore_ascii_case(key)).map(|it| it.1);
    match (values.next(), values.next()) {
        (_, Some(_)) => Err(msg!("read-link-repeated", key)),
        (value, None) => Ok(value),
    }
}
