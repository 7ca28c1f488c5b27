//! `rensa simulate`: how often a bot wins each level.

use super::input::{Input, Name, choice_parser};
use super::meter::Meter;
use super::output::{Failure, Status, headed, print, print_json, spelt};
use super::search::{Threads, within};
use crate::i18n::{Message, Worded, msg, tr};
use crate::level::Level;
use crate::simulate::{Bot, Report, Request, Tuning, simulate, tune};
use serde::Serialize;

/// Who plays, and how much. `check` takes these too.
#[derive(clap::Args)]
pub(super) struct BotArgs {
    /// Who plays
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "greedy")]
    #[arg(value_parser = choice_parser(&Bot::ALL, Bot::name))]
    bot: Bot,
    /// How many games to play of each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = within(1, 1_000_000))]
    games: usize,
    /// Which games to play
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    players: BotArgs,
    /// Also list the small changes that bring the win rate nearest to this
    #[arg(long, value_name = "PERCENT", value_parser = within(0, 100))]
    aim: Option<usize>,
    /// Play on the plain rules: slow, and a check on the fast engine
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    #[serde(flatten)]
    name: Name<'a>,
    bot: &'static str,
    games: usize,
    wins: usize,
    wins_by_moves: Vec<usize>,
    near_wins: usize,
    shuffled: usize,
    stuck: usize,
    typical_win: Option<GameJson>,
    typical_loss: Option<GameJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<ChangeJson>>,
}

#[derive(Serialize)]
struct GameJson {
    seed: u32,
    moves: Vec<String>,
}

#[derive(Serialize)]
struct ChangeJson {
    text: Message,
    games: usize,
    wins: usize,
}

impl BotArgs {
    pub fn request(&self, threads: Option<usize>) -> Request {
        let seed = (self.seed ^ self.seed >> 32) as u32;
        Request { bot: self.bot, games: self.games, seed, threads, ..Request::default() }
    }
}

/// Plays the games, with a progress line. Ctrl+C keeps those that are done.
pub(super) fn run_games(name: Name<'_>, level: &Level, request: &Request) -> Report {
    let mut meter = Meter::of_search();
    simulate(level, request, |report| {
        meter.show(|| {
            tr!("cli-progress-job", job = name, done = report.games.len(), total = request.games)
        });
        !super::interrupt::has_happened()
    })
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let levels = self.input.open()?;
        let request = Request { plain: self.plain, ..self.players.request(self.threads.threads) };
        levels.each(|name, level| {
            let report = run_games(name, level, &request);
            let mut meter = Meter::of_search();
            let watch = |done, total| {
                meter.show(|| tr!("cli-progress-job", job = name, done, total));
                !super::interrupt::has_happened()
            };
            let changes = self.aim.and_then(|aim| tune(level, aim as f64 / 100.0, &request, watch));
            drop(meter);
            let near_wins = report.near_wins(request.extra_moves);
            if self.json {
                let game = |is_won| {
                    let game = report.typical(is_won)?;
                    let moves = spelt(&game.line[..game.line.len().min(report.limit())]);
                    Some(GameJson { seed: game.seed, moves })
                };
                let change = |it: &Tuning| ChangeJson {
                    text: it.tweak.message(),
                    games: it.rate.games,
                    wins: it.rate.wins,
                };
                print_json(&ReportJson {
                    name,
                    bot: report.bot.name(),
                    games: report.games.len(),
                    wins: report.win_rate().wins,
                    wins_by_moves: report.wins_by_moves(),
                    near_wins: near_wins.wins,
                    shuffled: report.shuffled().wins,
                    stuck: report.stuck().wins,
                    typical_win: game(true),
                    typical_loss: game(false),
                    changes: changes.map(|it| it.iter().map(change).collect()),
                })?;
                return Ok(Status::Fine);
            }
            print(|out| {
                writeln!(out, "{}", headed(name, report.win_rate()))?;
                for line in report.details(request.extra_moves) {
                    writeln!(out, "  {line}")?;
                }
                for it in changes.iter().flatten() {
                    writeln!(out, "  {}", headed(it.tweak, it.rate))?;
                }
                if changes.is_some_and(|it| it.is_empty()) {
                    writeln!(out, "  {}", msg!("simulate-no-tweak"))?;
                }
                Ok(())
            })?;
            Ok(Status::Fine)
        })
    }
}
