//! The analysis of a level of chance, in which bots take the place of proofs.

use super::analysis::LevelAnalysis;
use crate::advise::lint::faults;
use crate::level::Level;
use crate::simulate::{Bot, Report, Request, play_once, simulate};
use crate::solve::{Monitor, Options};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Who plays and how often, the bot of the headline first. Looking ahead costs about twenty games.
const PLAYERS: [(Bot, usize); 3] =
    [(Bot::Greedy, 1000), (Bot::Random, 1000), (Bot::Lookahead, 200)];
/// A level that needs the plain rules gets fewer games rather than more time.
const TIME_FOR_A_BOT: Duration = Duration::from_secs(6);

/// Whether a level is rated by bots rather than solved.
pub fn is_simulated(level: &Level) -> bool {
    level.has_chance() && level.has_moves() && !level.is_replay()
}

/// Lets the bots play, and shows `on_stage` the games so far. Under a time limit, only the first does.
pub fn analyse_by_bots(
    level: &Level,
    options: &Options,
    monitor: &Monitor,
    mut on_stage: impl FnMut(&LevelAnalysis),
) -> LevelAnalysis {
    let bot_line = Some(play_once(level, Bot::Greedy));
    let mut analysis =
        LevelAnalysis { faults: faults(level), bot_line, ..LevelAnalysis::default() };
    let extra_moves = (level.moves.most().unwrap_or(0) / 2).max(10);
    let players = PLAYERS.iter().take(if options.time_limit.is_some() { 1 } else { PLAYERS.len() });
    for (index, &(bot, games)) in players.enumerate().take_while(|_| !monitor.is_cancelled()) {
        let request =
            Request { bot, games, extra_moves, threads: options.threads, ..Request::default() };
        let (started, time) = (Instant::now(), options.time_limit.unwrap_or(TIME_FOR_A_BOT));
        simulate(level, &request, |report| {
            analysis.simulations.truncate(index);
            analysis.simulations.push(Arc::new(report.clone()));
            on_stage(&analysis);
            !monitor.is_cancelled() && started.elapsed() < time
        });
    }
    analysis
}

impl LevelAnalysis {
    /// Whether the bot of the headline has played all its games.
    pub fn is_fully_simulated(&self) -> bool {
        self.simulations.first().is_some_and(|report| report.games.len() >= PLAYERS[0].1)
    }

    /// The games that a bot has played so far.
    pub fn simulation(&self, bot: Bot) -> Option<&Arc<Report>> {
        self.simulations.iter().find(|report| report.bot == bot)
    }
}
