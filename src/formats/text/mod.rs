//! Boards as people type and paste them, top row first.
//!
//! A text is read in four steps: its lines become [`symbols`], the lines that are drawn form
//! [`blocks`], each block is cut into cells by one [`layout`], and a [`legend`] says what each symbol
//! is. Whatever a step has to assume is reported as a [`Doubt`].

mod blocks;
mod doubt;
mod layout;
mod legend;
mod lines;
mod margins;
mod symbols;
mod words;

pub use legend::Meaning;
pub(crate) use legend::{Legend, LegendEntry};

use super::error::quoted;
use super::format::Codec;
use super::{ParseError, ReadContext, Unfit, Warning, decode, fit, links, vexed};
use crate::board::{Board, Colour, Piece, Size};
use crate::i18n::{Message, Worded, msg};
use crate::level::{Level, MAX_LEVELS, Pack};
use crate::rules::Game;
use doubt::{Doubt, Doubts};
use layout::Table;
use symbols::BLANK;

/// The games that a typed board's size can stand for. Adding one would change how stored boards open.
const GUESSED_GAMES: [Game; 5] = [Game::Puyo, Game::Mayan, Game::Tsu, Game::Vexed, Game::Panel];

pub(super) const CODEC: Codec = Codec {
    name: "text",
    label: "Plain rows",
    extension: Some("txt"),
    is_named_by_file: false,
    colours: &Colour::ALL,
    recognise: |_| true,
    read,
    write: Some(write),
};

/// Room for the most levels of a pack, as full Puyo boards.
const MAX_BYTES: usize = 1 << 20;

/// The boards of a text, and how they were read.
#[derive(Clone, Debug)]
pub(crate) struct TypedBoards {
    /// Each with its title, and with exactly the rows that were typed. A cell is empty if its
    /// symbol has no meaning.
    pub boards: Vec<(String, Board)>,
    /// Every symbol in them, in order of appearance.
    pub symbols: Vec<LegendEntry>,
    /// What was assumed about anything but the symbols.
    pub warnings: Vec<Message>,
}

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if let Some(board) = vexed::lone_board(text) {
        return Ok(Level::new(Game::Vexed, board).into());
    }
    let boards = read_boards(text, context)?;
    context.is_game_guessed = context.game.is_none();
    Ok(to_pack(boards, context.game, &mut context.warnings))
}

/// A level for each board, of the game that was asked for or else of the likeliest.
pub(super) fn to_pack(
    boards: Vec<(String, Board)>,
    asked: Option<Game>,
    warnings: &mut Vec<Warning>,
) -> Pack {
    let level = |(title, rows): (String, Board)| {
        let has_walls = rows.filled().any(|(_, piece)| piece == Piece::Wall);
        let game = asked.unwrap_or_else(|| likeliest_game(rows.size(), has_walls));
        let guess = Warning::doubt(msg!("read-game-guessed", game));
        if asked.is_none() && Some(rows.size()) != game.usual_size() && !warnings.contains(&guess) {
            warnings.push(guess);
        }
        Level { title, ..Level::new(game, rows.resized(unstated_size(game, rows.size()))) }
    };
    Pack::new(boards.into_iter().map(level).collect())
}

fn write(pack: &Pack) -> Result<String, Unfit> {
    Ok(fit::only_level(pack)?.board.rows().join("\n") + "\n")
}

/// The size of a board of which only the rows are known.
pub(super) fn unstated_size(game: Game, rows: Size) -> Size {
    Size::clamped(rows.width(), rows.height().max(game.usual_size().map_or(0, Size::height)))
}

/// The game whose board the rows fill, or else the likeliest.
fn likeliest_game(rows: Size, has_walls: bool) -> Game {
    let preset = |fits: &dyn Fn(Game) -> Size| {
        GUESSED_GAMES.into_iter().find(|&game| game.usual_size() == Some(fits(game)))
    };
    preset(&|_| rows)
        .or(has_walls.then_some(Game::Vexed))
        .or_else(|| preset(&|game| unstated_size(game, rows)))
        .unwrap_or(Game::Puyo)
}

/// The titled boards of a text in which every symbol has a meaning.
pub(super) fn read_boards<'a>(
    text: &'a str,
    context: &mut ReadContext,
) -> Result<Vec<(String, Board)>, ParseError<'a>> {
    let (typed, unknown) = interpret(text, context.game, &context.legend)?;
    if let Some(error) = unknown {
        return Err(error);
    }
    context.warnings.extend(typed.warnings.into_iter().map(Warning::doubt));
    context.warnings.extend(legend::guesses(&typed.symbols).map(Warning::doubt));
    Ok(typed.boards)
}

/// The boards, and the error about the first symbol that has no meaning.
pub(super) fn interpret<'a>(
    text: &'a str,
    game: Option<Game>,
    legend: &Legend,
) -> Result<(TypedBoards, Option<ParseError<'a>>), ParseError<'a>> {
    if text.len() > MAX_BYTES {
        let (cause, limit) = (no_board(text).cause, MAX_BYTES >> 20);
        return Err(ParseError::new(text, msg!("read-typed-too-large", cause, limit)));
    }
    let mut doubts = Doubts::default();
    let mut tables: Vec<(String, Table<'a>)> = Vec::new();
    for block in blocks::find(text, legend, &mut doubts) {
        if tables.len() == MAX_LEVELS {
            return Err(ParseError::new(text, fit::too_many_levels()));
        }
        tables.push((block.title, layout::cut(block.rows, legend, &mut doubts)?));
    }
    let Some((_, first)) = tables.first() else { return Err(no_board(text)) };
    let cells = || tables.iter().flat_map(|(_, table)| table.rows.iter().flatten());
    let letters = cells().map(|symbol| symbol.letter);
    let game =
        game.unwrap_or_else(|| likeliest_game(first.size, cells().any(|it| it.letter == '#')));
    let symbols = legend.complete(letters, doubts.blank, game);
    let meaning = |letter| symbols.iter().find(|entry| entry.symbol == letter)?.meaning;
    let unknown = cells().find(|symbol| meaning(symbol.letter).is_none()).map(|symbol| {
        let cause = msg!("read-unknown-symbol", letter = format!("{:?}", symbol.letter));
        ParseError::new(symbol.at, cause)
    });
    let board = |Table { size, rows }: &Table<'_>| {
        Board::from_fn(*size, |pos| match rows[size.height() - 1 - pos.y][pos.x].letter {
            BLANK => legend.get(BLANK)?.piece(),
            letter => meaning(letter)?.piece(),
        })
    };
    let boards = tables.iter().map(|(title, table)| (title.clone(), board(table))).collect();
    let warnings = doubts.list.iter().map(Doubt::message).collect();
    Ok((TypedBoards { boards, symbols, warnings }, unknown))
}

fn no_board(text: &str) -> ParseError<'_> {
    let mut lines = decode::lines(decode::head(text));
    let start = lines.clone().next().unwrap_or(text);
    match lines.find(|line| links::has_address(line)) {
        Some(line) => ParseError::new(line, links::why_unread(line)),
        None => ParseError::new(start, msg!("read-unknown", start = quoted(start))),
    }
}
