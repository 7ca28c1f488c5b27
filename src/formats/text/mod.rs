//! Boards as people type and paste them, top row first.
//!
//! Each character is a cell, a separator, or text that is set aside. [`lines`] tells rows from the
//! rest, [`blocks`] groups them, [`layout`] cuts them into cells, and a [`legend`] gives each symbol
//! a meaning. A step that could go two ways raises a question, and [`reading`] tries both answers.

mod blocks;
mod layout;
mod legend;
mod lines;
mod margins;
mod reading;
mod symbols;

pub(crate) use legend::{Legend, LegendEntry};
pub use legend::{Meaning, Setting};
#[cfg(feature = "gui")]
pub(crate) use reading::TypedBoards;
pub(super) use reading::interpret;
pub(crate) use symbols::{spelt_symbol, symbol_name};

use super::format::Codec;
use super::{ParseError, ReadContext, Unfit, Warning, fit, vexed};
use crate::board::{Board, Colour, Piece, Size};
use crate::i18n::{Message, msg};
use crate::level::{Level, Pack};
use crate::rules::Game;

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

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if let Some(board) = vexed::lone_board(text) {
        return Ok(Level::new(Game::Vexed, board).into());
    }
    let boards = read_boards(text, context)?;
    context.is_game_guessed = context.game.is_none();
    Ok(to_pack(boards, context.game, &mut context.warnings))
}

/// The titled boards of a text that has one reading, in which every symbol has a meaning.
pub(super) fn read_boards<'a>(
    text: &'a str,
    context: &mut ReadContext,
) -> Result<Vec<(String, Board)>, ParseError<'a>> {
    let (typed, unsettled) = interpret(text, context.game, &context.legend)?;
    unsettled.map_or(Ok(()), Err)?;
    context.warnings.extend(typed.warnings.into_iter().map(Warning::doubt));
    let guess = |entry: &LegendEntry| {
        Some(msg!("read-guess", symbol = symbol_name(entry.symbol), meaning = entry.meaning?))
    };
    let guesses: Vec<_> = typed.symbols.iter().filter(|it| it.is_guess).filter_map(guess).collect();
    let list = Message::join(&guesses, msg!("list-comma"));
    context
        .warnings
        .extend((!guesses.is_empty()).then(|| Warning::doubt(msg!("read-guesses", list))));
    Ok(typed.boards)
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
