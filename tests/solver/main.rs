//! The solver against brute force, known answers and its limits.

mod answers;
mod anytime;
mod bounds;
mod brute_force;
mod limits;
mod mixed;
mod most;
mod progress;
mod steps;
#[path = "../support/mod.rs"]
mod support;
mod taps;

use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Pos, Size};
use rensa::level::Level;
use rensa::rules::{Game, MoveLimit};
use rensa::solve::{Monitor, Options, Outcome, Progress, solve_from};
use rensa::trace::Position;

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn limited(game: Game, rows: &str, moves: MoveLimit) -> Level {
    let mut level = support::level(game, rows);
    level.moves = moves;
    level
}

fn solve_watched(level: &Level, options: &Options) -> (Outcome, Progress) {
    let monitor = Monitor::default();
    (solve_from(&Position::start(level), options, &monitor), monitor.progress())
}

/// A level on which nothing has matched yet, with a few pieces of each colour and the `others`
/// dropped into random columns. Such levels can be won far more often than random ones.
fn heaped_level(rng: &mut Rng, game: Game, size: Size, colours: usize, others: &[Piece]) -> Level {
    let least = game.rules().matching.least();
    loop {
        let mut pieces = others.to_vec();
        for &colour in &Colour::ALL[..colours] {
            pieces
                .extend(vec![Piece::Colour(colour); least + support::pick(rng, &[0, 0, 1, 2, 3])]);
        }
        rng.shuffle(&mut pieces);
        let mut board = Board::new(size);
        for piece in pieces {
            let open = (0..size.width()).filter(|&x| board.column_top(x) < size.height());
            if let Some(x) = rng.choice(open.collect::<Vec<_>>()) {
                board.set(Pos::new(x, board.column_top(x)), Some(piece));
            }
        }
        let level = Level::new(game, board);
        if Position::start(&level).longest_chain() == 0 {
            return level;
        }
    }
}
