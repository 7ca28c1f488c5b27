//! Reads a text in each way that its questions allow, and lets the rules choose.

use super::legend::{Legend, LegendEntry, Meaning, Setting};
use super::symbols::{BLANK, Row, Symbol, spelling, symbol_name};
use super::{blocks, layout, likeliest_game, lines};
use crate::board::{Board, Colour, Piece, Pos, Size};
use crate::formats::error::quoted;
use crate::formats::{ParseError, fit, foreign};
use crate::i18n::{Message, msg};
use crate::level::MAX_LEVELS;
use crate::rules::Game;
use std::collections::{BTreeMap, BTreeSet};

/// Room for the most levels of a pack, as full Puyo boards.
const MAX_BYTES: usize = 1 << 20;
/// Each question costs another pass over the text. Further ones are left to the user.
const MAX_QUESTIONS: usize = 24;

/// The boards of a text, and how they were read.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window marks the text"))]
pub(crate) struct TypedBoards {
    /// Each with its title and the rows that were typed. A symbol with no meaning is an empty cell.
    pub boards: Vec<(String, Board)>,
    /// Every symbol in them, in order of appearance.
    pub symbols: Vec<LegendEntry>,
    /// The symbol of each cell, by its byte in the text.
    pub cells: BTreeMap<usize, char>,
    /// The numbers of the lines that are rows.
    pub rows: BTreeSet<usize>,
    pub warnings: Vec<Message>,
    /// What was taken where another reading fits as well, and a sentence about the two.
    pub doubts: Vec<(Setting, Message)>,
}

/// A place at which a text can be read in two ways. The first answer is the one that was taken.
#[derive(Clone, Copy)]
struct Question<'a> {
    at: &'a str,
    answers: [Setting; 2],
    /// Whether the better start board shows which answer is meant.
    is_decidable: bool,
}

/// One pass over a text.
pub(super) struct Scan<'a> {
    pub legend: Legend,
    pub game: Option<Game>,
    questions: Vec<Question<'a>>,
}

impl<'a> Scan<'a> {
    pub fn ask(&mut self, at: &'a str, answers: [Setting; 2], is_decidable: bool) {
        let is_new = self.questions.iter().all(|earlier| earlier.answers != answers);
        if is_new && (self.questions.len() <= MAX_QUESTIONS || !is_decidable) {
            self.questions.push(Question { at, answers, is_decidable });
        }
    }

    /// What the legend says of a symbol, or else the first meaning, which raises a question.
    pub fn meaning(&mut self, at: &'a str, symbol: char, meanings: [Meaning; 2]) -> Meaning {
        self.legend.get(symbol).unwrap_or_else(|| {
            self.ask(at, meanings.map(|it| Setting::Symbol(symbol, it)), true);
            meanings[0]
        })
    }
}

/// The boards, and the error if a symbol has no meaning or another reading fits as well.
type Reading<'a> = Result<(TypedBoards, Option<ParseError<'a>>), ParseError<'a>>;

/// The likeliest reading of a text.
pub(in crate::formats) fn interpret<'a>(
    text: &'a str,
    game: Option<Game>,
    legend: &Legend,
) -> Reading<'a> {
    if text.len() > MAX_BYTES {
        let (cause, limit) = (foreign::no_board(text).cause, MAX_BYTES >> 20);
        return Err(ParseError::new(text, msg!("read-typed-too-large", cause, limit)));
    }
    if let Some(cause) = foreign::refusal(text)
        && legend.rows.is_empty()
    {
        return Err(ParseError::new(text, cause));
    }
    let pass = |legend| {
        let mut scan = Scan { legend, game, questions: Vec::new() };
        (read(text, &mut scan), scan)
    };
    let (mut best, mut scan) = pass(legend.clone().for_text(text));
    let (mut tried, mut open) = (Vec::new(), Vec::new());
    while let Some(&question) = scan.questions.iter().find(|it| !tried.contains(&it.answers)) {
        tried.push(question.answers);
        if tried.len() > MAX_QUESTIONS {
            open.push(question);
            break;
        }
        let mut changed = scan.legend.clone();
        changed.set(question.answers[1]);
        let (other, its_scan) = pass(changed);
        let [own, its] =
            [&best, &other].map(|it| it.as_ref().map_or([usize::MAX; 3], |it| faults(&it.0, game)));
        if question.is_decidable && its < own {
            (best, scan) = (other, its_scan);
        } else if let (Ok((one, _)), Ok((two, _))) = (&best, &other)
            && (its == own || !question.is_decidable)
            && !puzzles(one).eq(puzzles(two))
        {
            open.push(question);
        }
    }
    let (mut typed, unknown) = best?;
    typed.doubts = open.iter().map(|it| (it.answers[0], it.cause())).collect();
    Ok((typed, unknown.or(open.first().map(Question::refusal))))
}

fn read<'a>(text: &'a str, scan: &mut Scan<'a>) -> Reading<'a> {
    let lines = lines::classify(text, scan);
    let rows = lines.iter().filter(|it| it.kind == lines::Kind::Row).map(|it| it.number).collect();
    let (blocks, warnings) = blocks::find(lines);
    if blocks.len() > MAX_LEVELS {
        return Err(ParseError::new(text, fit::too_many_levels()));
    }
    let (titles, blocks): (Vec<_>, Vec<_>) = blocks.into_iter().unzip();
    let tables: Vec<_> =
        blocks.into_iter().map(|it| layout::cut(it, scan)).collect::<Result<_, _>>()?;
    let first = tables.first().ok_or_else(|| foreign::no_board(text))?;
    let size = |rows: &[Row<'_>]| Size::clamped(rows[0].len(), rows.len());
    let cells = || tables.iter().flatten().flatten();
    let has_walls = cells().any(|it| it.letter == '#');
    let game = scan.game.unwrap_or_else(|| likeliest_game(size(first), has_walls));
    let mut symbols = scan.legend.complete(cells().map(|symbol| symbol.letter), game);
    read_zero(&tables, &mut symbols, scan);
    let meaning = |cell: &Symbol<'_>| symbols.iter().find(|it| it.symbol == cell.letter)?.meaning;
    let unknown = cells().find(|cell| meaning(cell).is_none()).map(|cell| {
        let letter = format!("'{}'", spelling(cell.letter).escape_debug());
        ParseError::new(cell.at, msg!("read-unknown-symbol", letter))
    });
    let board = |rows: &Vec<Row<'_>>| {
        Board::from_fn(size(rows), |pos| meaning(&rows[rows.len() - 1 - pos.y][pos.x])?.piece())
    };
    let boards = titles.into_iter().zip(tables.iter().map(board)).collect();
    let byte = |cell: &Symbol<'_>| cell.at.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    let typed = cells().filter(|it| it.letter != BLANK || it.at.starts_with(' '));
    let cells = typed.map(|cell| (byte(cell), cell.letter)).collect();
    Ok((TypedBoards { boards, symbols, cells, rows, warnings, doubts: Vec::new() }, unknown))
}

/// `0` is empty unless a piece would float on it or the game starts full. If both, it is a colour.
fn read_zero<'a>(
    tables: &[Vec<Row<'a>>],
    symbols: &mut [LegendEntry],
    scan: &mut Scan<'a>,
) -> Option<()> {
    let at = tables.iter().flatten().flatten().find(|it| it.is("0"))?.at;
    let piece =
        |cell: &Symbol<'_>| symbols.iter().find(|it| it.symbol == cell.letter)?.meaning?.piece();
    let mut stacked =
        tables.iter().flat_map(|it| it.windows(2)).flat_map(|it| it[0].iter().zip(&it[1]));
    let carries = stacked.any(|(top, below)| below.is("0") && piece(top).is_some_and(falls));
    let mut colours = Colour::ALL.into_iter().map(|colour| Meaning::Piece(colour.into()));
    let free = colours.find(|&it| symbols.iter().all(|entry| entry.meaning != Some(it)))?;
    if carries && starts_full(scan.game) {
        symbols.iter_mut().find(|it| it.symbol == '0')?.meaning = Some(free);
    } else if carries || starts_full(scan.game) {
        scan.ask(at, [Meaning::Empty, free].map(|it| Setting::Symbol('0', it)), false);
    }
    Some(())
}

/// What speaks against a reading, the gravest first: floating pieces, empty cells in a game that
/// starts full, and boards of an unusual width.
fn faults(typed: &TypedBoards, game: Option<Game>) -> [usize; 3] {
    let mut faults = [0; 3];
    for (_, board) in &typed.boards {
        for pos in board.size().positions().filter(|&pos| board.get(pos).is_none()) {
            faults[0] += usize::from(board.get(Pos::new(pos.x, pos.y + 1)).is_some_and(falls));
            faults[1] += usize::from(starts_full(game));
        }
        faults[2] += usize::from(!is_usual_width(game, board.size().width()));
    }
    faults
}

fn falls(piece: Piece) -> bool {
    piece != Piece::Wall
}

fn starts_full(game: Option<Game>) -> bool {
    game.is_some_and(|game| game.rules().starts_full())
}

/// Rows that name no game are most often Puyo's.
pub(super) fn is_usual_width(game: Option<Game>, width: usize) -> bool {
    !starts_full(game)
        && game.unwrap_or(Game::Puyo).usual_size().is_some_and(|it| it.width() == width)
}

fn puzzles(typed: &TypedBoards) -> impl Iterator<Item = (Size, Vec<String>)> {
    typed.boards.iter().map(|(_, board)| (board.size(), board.trimmed_rows()))
}

impl<'a> Question<'a> {
    fn cause(&self) -> Message {
        let [Setting::Symbol(symbol, one), Setting::Symbol(_, other)] = self.answers else {
            return msg!("read-row-or-text", line = quoted(self.at.trim()));
        };
        msg!("read-either", symbol = symbol_name(symbol), one, other)
    }

    fn refusal(&self) -> ParseError<'a> {
        let flags = self.answers.map(|answer| match answer {
            Setting::Symbol(symbol, meaning) => {
                Some(format!("{}={}", spelling(symbol), meaning.word()))
            }
            Setting::Line(..) => None,
        });
        ParseError::new(
            self.at,
            match flags {
                [Some(one), Some(other)] => {
                    msg!("read-needs-legend", cause = self.cause(), one, other)
                }
                _ => msg!("read-needs-lines", cause = self.cause()),
            },
        )
    }
}
