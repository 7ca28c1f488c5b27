//! Makes a player's mistakes in a sound chain, and judges the fix on the plain rules.

use fastrand::Rng;
use rensa::advise::{Effort, Explanation, Repair};
use rensa::board::{Board, Colour, Piece, Pos, Size};
use rensa::level::Level;
use rensa::puyo::{Firing, Potential};
use rensa::rules::Game;
use rensa::trace::{Position, Trace};
use serde_json::Value;

/// A level that this many tries have not harmed is passed over.
const MAX_TRIES: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    Colour,
    Swap,
    Column,
    Missing,
    Extra,
}

impl Slip {
    pub const ALL: [Self; 5] = [Self::Colour, Self::Swap, Self::Column, Self::Missing, Self::Extra];

    /// At a random piece. Nothing, if there is no room for it there.
    fn made_on(self, board: &Board, rng: &mut Rng) -> Option<Board> {
        let size = board.size();
        let column = |x| (0..size.height()).filter_map(|y| board.get(Pos { x, y })).collect();
        let mut columns: Vec<Vec<Piece>> = (0..size.width()).map(column).collect();
        let pieces: Vec<_> = board.filled().collect();
        let ((Pos { x, y }, piece), (_, other)) = (*rng.choice(&pieces)?, *rng.choice(&pieces)?);
        let beside = x.checked_add_signed(if rng.bool() { 1 } else { -1 })?;
        match self {
            Self::Colour => columns[x][y] = other,
            Self::Swap => {
                let (x2, y2) = if rng.bool() { (beside, y) } else { (x, y + 1) };
                columns[x][y] = std::mem::replace(columns.get_mut(x2)?.get_mut(y2)?, piece);
            }
            Self::Column => {
                columns[x].remove(y);
                let next = columns.get_mut(beside)?;
                next.insert((y + rng.usize(..3)).saturating_sub(1).min(next.len()), piece);
            }
            Self::Missing => _ = columns[x].remove(y),
            Self::Extra => columns[x].insert(y, other),
        }
        let fits = columns.iter().all(|column| column.len() <= size.height().min(12));
        fits.then(|| Board::from_fn(size, |pos| columns[pos.x].get(pos.y).copied()))
    }
}

/// A level with mistakes, and what it was meant to be.
pub struct Case {
    pub level: Level,
    meant: Board,
    links: usize,
    is_unlit: bool,
}

impl Case {
    /// Each slip does harm by itself, and none sets off an unlit chain.
    pub fn new(sound: &Level, slips: &[Slip], rng: &mut Rng) -> Option<Self> {
        let is_unlit = !sound.has_moves() && links(sound) == 0;
        let mut case =
            Self { level: sound.clone(), meant: sound.board.clone(), links: 0, is_unlit };
        case.links = case.links_of(sound)?;
        for slip in slips {
            let harmful = |_| {
                let mut level = case.level.clone();
                level.board = slip.made_on(&level.board, &mut rng.fork())?;
                let is_harmed =
                    level.board != case.level.board && case.links_of(&level)? < case.links;
                // Where a second puyo makes up for it, a slip is no mistake.
                let potential = Potential::of(&level.playfield(), &level.rules(), &[]).links();
                (is_harmed && !(is_unlit && potential >= case.links)).then_some(level)
            };
            case.level = (0..MAX_TRIES).find_map(harmful)?;
        }
        Some(case)
    }

    /// A line of `puyo/mistakes.jsonl`.
    pub fn published(record: &Value) -> Self {
        let board = |field: &str| {
            let rows = record[field].as_array().expect("rows").iter().filter_map(Value::as_str);
            Board::from_rows(rows).expect("a board").resized(Size::clamped(6, 13))
        };
        Self {
            level: Level::new(Game::Tsu, board("rows")),
            meant: board("whole"),
            links: record["links"].as_u64().expect("a number") as usize,
            is_unlit: record["kind"] == "unlit",
        }
    }

    /// The fix that the debugger puts first.
    pub fn fix(&self, effort: Effort<'_>) -> Option<Repair> {
        let level = &self.level;
        let firing = if self.is_unlit { Firing::best(level) } else { None };
        let trace = match &firing {
            Some(firing) => firing.trigger().record(level),
            None => Trace::record_playable(level, &level.solution).0,
        };
        Explanation::of_run(level, &trace, firing.as_ref(), effort).cause?.fix
    }

    /// Whether it gives every link back.
    pub fn is_restored_by(&self, fix: &Repair) -> bool {
        let mended = fix.change.applied_to(&self.level);
        assert_eq!(mended.playfield(), self.level.playfield().edited(&fix.edits));
        self.links_of(&mended) >= Some(self.links)
    }

    /// Whether it changes a cell that is not as it was meant.
    pub fn is_touched_by(&self, fix: &Repair) -> bool {
        fix.edits.iter().any(|edit| self.level.board.get(edit.pos) != self.meant.get(edit.pos))
    }

    /// An unlit chain gets its best single puyo. Nothing, if it pops before its time.
    fn links_of(&self, level: &Level) -> Option<usize> {
        if level.has_moves() {
            let mut start = level.clone();
            start.queue.clear();
            return (links(&start) == 0).then(|| links(level));
        }
        if !self.is_unlit {
            return Some(links(level));
        }
        let with_puyo = |(x, colour): (usize, Colour)| {
            let mut lit = level.clone();
            lit.board.set(Pos::new(x, level.board.column_top(x)), Some(colour.into()));
            links(&lit)
        };
        let puyos = (0..6).flat_map(|x| Colour::ALL.into_iter().take(5).map(move |it| (x, it)));
        (links(level) == 0).then(|| puyos.map(with_puyo).max())?
    }
}

/// Those of the stored line; none if it cannot be played.
fn links(level: &Level) -> usize {
    let line = if level.has_moves() { &level.solution[..] } else { &[] };
    Position::after(level, line).map_or(0, |end| end.longest_chain())
}
