//! Simulated players, for levels of chance, where no proof says how hard a level is. A bot is not a
//! person: its win rate orders levels, but does not predict anybody's.
//!
//! ```
//! use rensa::level::Level;
//! use rensa::rules::Game;
//! use rensa::simulate::{Request, simulate};
//!
//! let mut request = Request::default();
//! request.games = 20;
//! let report = simulate(&Level::blank(Game::Casual), &request, |_| true);
//! assert_eq!((report.games.len(), report.wins_by_moves().len()), (20, 25));
//! ```

mod bot;
mod engine;
mod packed;
mod report;
mod tune;

pub use bot::Bot;
pub use report::{Played, Report, WinRate};
pub use tune::{Tuning, Tweak, tune};

use crate::board::{Layer, Piece, Pos};
use crate::level::{Level, MAX_MOVES};
use crate::rules::chance::split_mix;
use crate::rules::{Goal, Move, MoveLimit};
use crate::solve::{Options, WorkerPool};
use crate::trace::{Position, Status};
use engine::Engine;
use fastrand::Rng;
use packed::{Packed, Setup};

/// Where a level has no move limit, a bot gives up after this many moves.
const DEFAULT_LIMIT: usize = 100;
/// The games of the first batch, and the most of any. Batches double in between.
const BATCHES: (usize, usize) = (32, 256);

/// What to simulate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Who plays.
    pub bot: Bot,
    /// How many games.
    pub games: usize,
    /// Fixes the seeds of the games, and the bot's own choices.
    pub seed: u32,
    /// How far a lost game is played on past the limit, to see what a higher limit would win.
    pub extra_moves: usize,
    /// All cores if `None`. It changes no result.
    pub threads: Option<usize>,
    /// Plays on the plain rules: slow, and a check on the packed engine.
    pub plain: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            bot: Bot::default(),
            games: 1000,
            seed: 0,
            extra_moves: 5,
            threads: None,
            plain: false,
        }
    }
}

/// Plays the games, and shows the report so far to `watch` after each batch. Once that answers
/// `false`, no more are played.
pub fn simulate(
    level: &Level,
    request: &Request,
    mut watch: impl FnMut(&Report) -> bool,
) -> Report {
    let limit = level.limit_in_force().most().unwrap_or(DEFAULT_LIMIT);
    // With no goal, a game is won by reaching its limit, which must then stay where it is.
    let extra = if level.goal_in_force().is_some() { request.extra_moves } else { 0 };
    let horizon = limit.saturating_add(extra).min(MAX_MOVES);
    let rule = if level.moves.most().is_some() {
        level.limit_in_force()
    } else {
        MoveLimit::AtMost(limit)
    };
    let level = Level { moves: MoveLimit::AtMost(horizon), ..level.clone() };
    let setup = if request.plain { None } else { Setup::new(&level) };
    let mut report = Report::new(request.bot, rule, horizon, targets(&level));
    let pool = WorkerPool::new(&Options { threads: request.threads, ..Options::default() });
    let threads = pool.size();
    // A game on the plain rules can take a second, so a batch is one game for each thread.
    let (mut batch, most) = if setup.is_some() { BATCHES } else { (threads, threads) };
    while report.games.len() < request.games {
        let indices: Vec<_> = (report.games.len()..request.games).take(batch).collect();
        let games = pool.map(&indices, &mut vec![(); threads], |(), &index| {
            play_game(&level, setup.as_ref(), split_mix(request.seed, index as u64 + 1), &report)
        });
        report.games.extend(games);
        batch = (2 * batch).min(most);
        if !watch(&report) {
            break;
        }
    }
    report
}

/// The moves that a bot plays on the level's own seed.
pub fn play_once(level: &Level, bot: Bot) -> Vec<Move> {
    let limit = MoveLimit::AtMost(level.limit_in_force().most().unwrap_or(DEFAULT_LIMIT));
    let (level, report) =
        (Level { moves: limit, ..level.clone() }, Report::new(bot, limit, 0, Vec::new()));
    play_game(&level, Setup::new(&level).as_ref(), level.seed, &report).line
}

fn play_game(level: &Level, setup: Option<&Setup>, seed: u32, report: &Report) -> Played {
    match setup {
        Some(setup) => play(Packed::start(setup, seed), seed, report),
        None => play(Position::with_seed(level, seed), seed, report),
    }
}

/// What the goals ask to be removed from a fixed cell: a layer or, with none, a fixed blocker.
fn targets(level: &Level) -> Vec<(Pos, Option<Layer>)> {
    let field = level.playfield();
    let is_asked =
        |&(_, layer): &(Pos, Layer)| level.goals_in_force().any(|it| it == Goal::ClearLayer(layer));
    let is_named = |&(_, piece): &(Pos, Piece)| {
        piece.is_fixed()
            && level.goals_in_force().filter_map(Goal::target).any(|it| it.includes(piece))
    };
    let layers = field.layers().iter().filter(is_asked).map(|(pos, layer)| (pos, Some(layer)));
    layers.chain(field.board().filled().filter(is_named).map(|(pos, _)| (pos, None))).collect()
}

fn play(mut game: impl Engine, seed: u32, report: &Report) -> Played {
    let (mut rng, mut line) = (Rng::with_seed(seed.into()), Vec::new());
    let (mut lasted, mut shuffles) = (vec![0; report.targets.len()], game.shuffles());
    while game.status() == Status::Playing
        && let Some(played) = report.bot.choose(&game, &mut rng)
    {
        let is_within_limit = line.len() < report.limit();
        for (moves, &(pos, layer)) in lasted.iter_mut().zip(&report.targets) {
            *moves += u16::from(is_within_limit && game.holds(pos, layer));
        }
        game.advance(played);
        line.push(played);
        if line.len() < report.limit() {
            shuffles = game.shuffles();
        }
    }
    Played { seed, line, meets_goal: game.status() == Status::Solved, shuffles, lasted }
}
