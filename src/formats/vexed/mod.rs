//! Vexed packs. The `.ini` and `.vxl` files share the notation of boards and solutions here, which
//! counts rows from the top.

pub(super) mod android;
pub(super) mod ini;
pub(super) mod vxl;
pub(super) mod walls;

use super::decode;
use super::{ParseError, ReadContext, Unfit, Warning, error, fit};
use crate::board::{Board, Colour, Piece, Pos};
use crate::i18n::{Message, msg, narrow};
use crate::level::{Level, MAX_MOVES, Pack};
use crate::rules::{Game, Move};

const WIDTH: usize = 10;
const HEIGHT: usize = 8;
/// The blocks `a` to `h`.
const COLOURS: &[Colour] = Colour::ALL.split_at(8).0;
/// Starts the line of a pack's notes that holds its web address.
const URL_PREFIX: &str = "URL: ";

/// A level as the files spell it.
#[derive(Default)]
struct Entry<T> {
    title: T,
    board: T,
    solution: T,
}

/// What the files say about a whole pack.
#[derive(Default)]
struct Header<T> {
    author: T,
    url: T,
    description: T,
}

impl<'a> Header<&'a str> {
    /// Takes the value if the key is one of the header's.
    fn offer(&mut self, key: &str, value: &'a str) -> bool {
        let fields = [
            ("author", &mut self.author),
            ("url", &mut self.url),
            ("description", &mut self.description),
        ];
        let field = fields.into_iter().find(|(name, _)| key.trim().eq_ignore_ascii_case(name));
        field.map(|(_, field)| *field = value.trim()).is_some()
    }

    fn describe(&self, pack: &mut Pack) {
        self.author.clone_into(&mut pack.author);
        pack.notes = match self.url {
            "" => self.description.to_owned(),
            url => format!("{}\n{URL_PREFIX}{url}", self.description).trim_start().to_owned(),
        };
    }
}

impl Header<String> {
    fn of(pack: &Pack) -> Self {
        let (before, last) = pack.notes.rsplit_once('\n').unwrap_or(("", &pack.notes));
        let (description, url) =
            last.strip_prefix(URL_PREFIX).map_or((&*pack.notes, ""), |url| (before, url));
        Self { author: plain(&pack.author), url: plain(url), description: plain(description) }
    }
}

/// Whether one of the first lines, less comments and anything in a code fence, is of some kind.
fn opens_with(text: &str, is_kind: impl Fn(&str) -> bool) -> bool {
    let lines = decode::lines(decode::head(text)).filter(|line| !line.starts_with(['#', ';']));
    let is_fence = |line: &str| line.starts_with("```") || line.ends_with("```");
    lines.take_while(|line| !is_fence(line)).take(8).any(is_kind)
}

/// Whether a line of a pack with one level a line is only a heading.
fn is_aside(line: &str) -> bool {
    !line.trim_end_matches(';').contains(';')
}

/// Text as the games' readers take it: one line of ASCII.
fn plain(text: &str) -> String {
    let letter = |letter: char| match narrow(letter) {
        letter if letter.is_whitespace() || letter.is_control() => ' ',
        letter if letter.is_ascii() => letter,
        _ => '?',
    };
    text.chars().map(letter).collect::<String>().trim().to_owned()
}

impl<'a> Entry<&'a str> {
    fn add_to(&self, pack: &mut Pack, context: &mut ReadContext) -> Result<(), ParseError<'a>> {
        let mut level = Level::new(Game::Vexed, read_board(self.board)?);
        self.title.trim().clone_into(&mut level.title);
        match read_solution(self.solution) {
            Ok(solution) => level.solution = solution,
            Err(cause) => {
                let name = error::level_name(pack.levels.len(), &level.title);
                let warning = Warning::left_out(msg!("read-vexed-solution", name, cause));
                context.warnings.push(warning.in_level(pack.levels.len()));
            }
        }
        fit::add(pack, level, self.board)
    }
}

impl Entry<String> {
    fn list(pack: &Pack) -> Result<Vec<Self>, Unfit> {
        let mut entries = fit::each_level(pack, |level| {
            let solution: Option<_> = level.solution.iter().map(spell_move).collect();
            let board = spell_board(&level.board)?;
            Ok(Self { title: plain(&level.title), board, solution: solution.unwrap_or_default() })
        })?;
        for (entry, number) in entries.iter_mut().zip(1..).filter(|it| it.0.title.is_empty()) {
            entry.title = format!("Level {number}");
        }
        Ok(entries)
    }
}

/// The place of a letter in the alphabet, in either case.
fn rank(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() as u8 - b'a'))
}

fn letter(rank: usize) -> char {
    char::from(b'a' + rank as u8)
}

fn block(letter: char) -> Option<Piece> {
    Some((*COLOURS.get(rank(letter)?)?).into())
}

/// The board of a text that is only one level's `board=` line, or its value.
pub(super) fn lone_board(text: &str) -> Option<Board> {
    let text = decode::head(decode::fenced(text).unwrap_or(text)).trim();
    let board = text.strip_prefix("board=").unwrap_or(text).trim_matches(['"', '`']);
    read_board(board).ok().filter(|_| !board.contains('\n'))
}

fn read_board(text: &str) -> Result<Board, ParseError<'_>> {
    let rows: Vec<_> = text.trim().split('/').take(HEIGHT + 1).collect();
    if rows.len() != HEIGHT {
        return Err(ParseError::new(text, msg!("read-vexed-rows", rows = HEIGHT)));
    }
    let rows: Vec<_> = rows.into_iter().map(read_row).collect::<Result<_, _>>()?;
    Ok(Board::from_fn(fit::usual_size(Game::Vexed), |pos| rows[HEIGHT - 1 - pos.y][pos.x]))
}

fn read_row(row: &str) -> Result<Vec<Option<Piece>>, ParseError<'_>> {
    let misfit = || ParseError::new(row, msg!("read-vexed-width", width = WIDTH));
    let mut cells = Vec::with_capacity(WIDTH);
    // The number being read; its walls are already among the cells.
    let mut walls = 0;
    for (offset, letter) in row.char_indices().map(|(offset, letter)| (offset, narrow(letter))) {
        let walls_before = std::mem::take(&mut walls);
        if let Some(digit) = letter.to_digit(10) {
            walls = walls_before * 10 + digit as usize;
            cells.resize(cells.len() - walls_before + walls, Some(Piece::Wall));
        } else if letter == '~' || block(letter).is_some() {
            cells.push(block(letter));
        } else if !letter.is_whitespace() {
            let cause = msg!("read-vexed-letter", letter = format!("{letter:?}"));
            return Err(ParseError::new(&row[offset..], cause));
        }
        if cells.len() > WIDTH {
            return Err(misfit());
        }
    }
    if cells.len() == WIDTH { Ok(cells) } else { Err(misfit()) }
}

/// A smaller board is walled in from above and from the right, so that its cells keep their names.
fn spell_board(board: &Board) -> Result<String, Unfit> {
    let size = fit::usual_size(Game::Vexed);
    if board.size().width() > WIDTH || board.filled().any(|(pos, _)| !size.contains(pos)) {
        return Err(Unfit::new(msg!("unfit-size-within", size)));
    }
    let cell = |pos| match board.get(pos) {
        _ if !board.size().contains(pos) => Ok(None),
        Some(Piece::Wall) => Ok(None),
        Some(Piece::Colour(colour)) => Ok(Some(letter(colour.index()))),
        Some(piece) => Err(fit::no_such_piece(piece)),
        None => Ok(Some('~')),
    };
    let row = |y| {
        let cells: Vec<_> = (0..WIDTH).map(|x| cell(Pos { x, y })).collect::<Result<_, _>>()?;
        let runs = cells.chunk_by(|one, other| one.is_none() && other.is_none());
        Ok(runs.map(|run| run[0].map_or_else(|| run.len().to_string(), String::from)).collect())
    };
    Ok((0..HEIGHT).rev().map(row).collect::<Result<Vec<String>, _>>()?.join("/"))
}

fn read_solution(text: &str) -> Result<Vec<Move>, Message> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace()).map(narrow);
    // One move too many is enough for the level to be refused.
    let letters: Vec<_> = letters.take(2 * (MAX_MOVES + 1)).collect();
    let read = |(pair, number): (&[char], usize)| {
        read_move(pair).ok_or_else(|| {
            msg!("read-vexed-move", number, text = format!("{:?}", String::from_iter(pair)))
        })
    };
    letters.chunks(2).zip(1..).map(read).collect()
}

fn read_move(pair: &[char]) -> Option<Move> {
    let &[column, row] = pair else { return None };
    let (x, y) = (rank(column).filter(|&x| x < WIDTH)?, (HEIGHT - 1).checked_sub(rank(row)?)?);
    match (column.is_uppercase(), row.is_uppercase()) {
        (true, false) => Some(Move::Left(x, y)),
        (false, true) => Some(Move::Right(x, y)),
        _ => None,
    }
}

fn spell_move(played: &Move) -> Option<String> {
    let cell = |x, y| (x < WIDTH && y < HEIGHT).then(|| (letter(x), letter(HEIGHT - 1 - y)));
    let letters = match *played {
        Move::Left(x, y) => cell(x, y).map(|(column, row)| [column.to_ascii_uppercase(), row]),
        Move::Right(x, y) => cell(x, y).map(|(column, row)| [column, row.to_ascii_uppercase()]),
        _ => None,
    };
    letters.map(String::from_iter)
}
