//! The game IDs of Simon Tatham's Same Game, such as `3x2c3s2:1,2,2,1,3,3`.

use super::error::quoted;
use super::format::Codec;
use super::{ParseError, ReadContext, Unfit, Warning, decode, fit, links};
use crate::board::{Board, Colour, Piece, Pos, Size};
use crate::i18n::msg;
use crate::level::{Level, Pack};
use crate::rules::{Game, Rules, Scoring};
use crate::trace::Position;

pub(super) const CODEC: Codec = Codec {
    name: "tatham",
    label: "Tatham's Same Game ID",
    extension: None,
    is_named_by_file: false,
    colours: COLOURS.split_at(9).0,
    recognise,
    read,
    write: Some(write),
};

/// The game's colours `1` to `9`, each as the nearest of Rensa's; and then the three that it lacks.
const COLOURS: &[Colour] = {
    use Colour::*;
    &[Blue, Green, Red, Yellow, Magenta, Cyan, Purple, Lime, Orange, Teal, White, Brown]
};
/// What stands before the ID in a link to the game's web version.
const PAGE: &str = "samegame.html#";
const SAVE_FILE: &str = "SAVEFILE:41:";
/// The fewest colours that the game takes, and its default.
const MIN_COLOURS: usize = 3;

struct Parameters {
    width: usize,
    height: usize,
    colours: usize,
    /// The pieces of a group that score nothing.
    free: usize,
}

/// The start of an ID: its parameters, and the text from the colon on.
struct Id<'a> {
    start: &'a str,
    parameters: Parameters,
    rest: &'a str,
}

impl<'a> Id<'a> {
    fn at(start: &'a str) -> Option<Self> {
        let mut rest = start;
        let mut number_after = |prefix: &[char]| {
            let digits = if prefix.is_empty() { rest } else { rest.strip_prefix(prefix)? };
            let (number, after) = split_digits(digits);
            let number = number.parse().ok()?;
            rest = after;
            Some(number)
        };
        let width = number_after(&[])?;
        let height = number_after(&['x', 'X', '×']).unwrap_or(width);
        let colours = number_after(&['c', 'C']).unwrap_or(MIN_COLOURS);
        let free = number_after(&['s', 'S']).unwrap_or(2);
        let parameters = Parameters { width, height, colours, free };
        Some(Self { start, parameters, rest: rest.trim_start_matches(['r', 'R']) })
    }

    /// Whether it is meant as an ID, rather than as a title such as `6x12: 3 colours` or a row's
    /// number as in `2: 1,2,2`.
    fn is_meant(&self, before: &str) -> bool {
        let head = &self.start[..self.start.len() - self.rest.len()];
        let is_row = |cells: &str| split_digits(cells.trim_start()).1.starts_with(',');
        let has_parameters = head.contains(|it: char| !it.is_ascii_digit());
        let is_full = head.contains(['c', 'C']);
        before.ends_with(PAGE)
            || match self.rest.strip_prefix(':') {
                Some(cells) if has_parameters => is_full || is_row(cells),
                Some(cells) => {
                    before.trim_end().is_empty() && is_row(cells) && !cells.contains(':')
                }
                None => is_full && self.rest.starts_with('#'),
            }
    }

    /// The level, and the text after its last cell.
    fn read(self) -> Result<(Level, &'a str), ParseError<'a>> {
        let Parameters { width, height, colours, free } = self.parameters;
        let size = Size::new(width, height).map_err(|error| ParseError::new(self.start, error))?;
        let mut rest = self
            .rest
            .strip_prefix(':')
            .ok_or_else(|| ParseError::new(self.rest, msg!("read-id-seed")))?;
        let (mut board, cells) = (Board::new(size), width * height);
        let most = colours.min(COLOURS.len());
        for index in 0..cells {
            let cell = if index == 0 { Some(rest) } else { rest.trim_start().strip_prefix(',') };
            let cell = cell.map(str::trim_start).filter(|it| !it.is_empty()).ok_or_else(|| {
                ParseError::new(rest, msg!("read-id-short", size, cells, found = index))
            })?;
            let digits;
            (digits, rest) = split_digits(cell);
            let number = digits.parse().ok().filter(|&it: &usize| it <= most).ok_or_else(|| {
                let word = quoted(cell.split([',', '\n']).next().unwrap_or(cell));
                ParseError::new(cell, msg!("read-id-number", most, word))
            })?;
            let piece = number.checked_sub(1).map(|index| COLOURS[index].into());
            board.set(Pos::new(index % width, height - 1 - index / width), piece);
        }
        let more = rest.trim_start().strip_prefix(',').map(str::trim_start).unwrap_or_default();
        let is_next_id = Id::at(more).is_some_and(|id| id.is_meant(","));
        if more.starts_with(|it: char| it.is_ascii_digit()) && !is_next_id {
            let word = quoted(split_digits(more).0);
            return Err(ParseError::new(more, msg!("read-after-last-cell", word)));
        }
        let rules = Rules { scoring: Scoring::Squares(free), ..Game::SameGame.rules() };
        let level = Level::new(Game::Custom(rules), board);
        if !starts_alike(&level) {
            return Err(ParseError::new(self.start, msg!("read-id-gaps")));
        }
        Ok((level, rest))
    }
}

/// Tatham's game closes gaps only after a move, and Rensa before the first. That is the same puzzle
/// if nothing falls and no groups join.
fn starts_alike(level: &Level) -> bool {
    let joins = |board: &Board| {
        let is_joined = |&(pos, piece): &(Pos, Piece)| {
            pos.x > 0 && board.get(Pos::new(pos.x - 1, pos.y)) == Some(piece)
        };
        board.filled().filter(is_joined).count()
    };
    let is_supported = |(pos, _): (Pos, Piece)| {
        pos.y == 0 || level.board.get(Pos::new(pos.x, pos.y - 1)).is_some()
    };
    level.board.filled().all(is_supported)
        && joins(&level.board) == joins(Position::start(level).board())
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()))
}

/// The first ID of a message, at or after the byte `from`.
fn find(text: &str, from: usize) -> Option<Id<'_>> {
    let bytes = text.as_bytes();
    let starts_word = |at: usize| at == 0 || !bytes[at - 1].is_ascii_alphanumeric();
    let starts = (from..text.len()).filter(|&at| bytes[at].is_ascii_digit() && starts_word(at));
    starts.filter_map(|at| Id::at(&text[at..]).filter(|id| id.is_meant(&text[..at]))).next()
}

fn recognise(text: &str) -> bool {
    text.trim_start().starts_with(SAVE_FILE)
        || find(&links::unescape(decode::head(text)), 0).is_some()
}

/// The start board of a saved game. Each of its lines is `KEY:LENGTH:VALUE`.
fn read_save<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let value = |key: &str| {
        let value = decode::lines(text).find_map(|line| {
            let (name, rest) = line.split_once(':')?;
            (name.trim() == key).then_some(rest.split_once(':')?.1)
        });
        value.ok_or_else(|| ParseError::new(text, msg!("read-field-missing", field = key)))
    };
    let (game, cells) = (value("GAME")?, value("DESC")?);
    if game != "Same Game" {
        return Err(ParseError::new(game, msg!("read-other-save", game = quoted(game))));
    }
    context
        .warnings
        .extend(value("MOVE").ok().map(|_| Warning::left_out(msg!("read-saved-moves"))));
    let id = format!("{}:{cells}", value("CPARAMS")?);
    read_plain(&id).map_err(|error| ParseError::new(cells, error.cause))
}

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if text.trim_start().starts_with(SAVE_FILE) {
        return read_save(text, context);
    }
    let plain = links::unescape(text);
    if plain == text {
        return read_plain(text);
    }
    read_plain(&plain).map_err(|error| ParseError::new(text, error.cause))
}

fn read_plain(text: &str) -> Result<Pack, ParseError<'_>> {
    let (mut pack, mut from) = (Pack::default(), 0);
    while let Some(id) = find(text, from) {
        let start = id.start;
        let (level, rest) = id.read()?;
        fit::add(&mut pack, level, start)?;
        from = text.len() - rest.len();
    }
    if pack.levels.is_empty() {
        return Err(ParseError::new(text, msg!("read-id-start")));
    }
    Ok(pack)
}

/// One ID a line.
fn write(pack: &Pack) -> Result<String, Unfit> {
    Ok(fit::each_level(pack, id)?.concat())
}

fn id(level: &Level) -> Result<String, Unfit> {
    fit::game(level, &[Game::SameGame])?;
    let (board, size) = (&level.board, level.board.size());
    let number = |pos| match board.get(pos) {
        Some(piece) => {
            let index = COLOURS.iter().position(|&colour| piece == colour.into());
            index.map(|index| index + 1).ok_or(fit::no_such_piece(piece))
        }
        None => Ok(0),
    };
    let rows = (0..size.height()).rev();
    let cells = rows.flat_map(|y| (0..size.width()).map(move |x| Pos { x, y }));
    let numbers = cells.map(number).collect::<Result<Vec<_>, _>>()?;
    let colours = numbers.iter().copied().fold(MIN_COLOURS, usize::max);
    let free = if level.rules().scoring == Scoring::Squares(1) { 1 } else { 2 };
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    Ok(format!("{}x{}c{colours}s{free}:{}\n", size.width(), size.height(), numbers.join(",")))
}
