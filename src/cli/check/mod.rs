//! `rensa check`.

mod proof;

use super::input::{Choice, Levels, Name, file_name};
use super::interrupt;
use super::output::{Failure, Status, headed, print, print_json, printable};
use super::search::{self, Limits};
use super::simulate::{BotArgs, run_games};
use super::sprites::SpriteArgs;
use crate::advise::{Finding, Problem, Severity, faults, is_simulated};
use crate::formats::{Opened, Warning, WarningKind};
use crate::i18n::{Language, Message, Worded, msg};
use crate::level::Level;
use crate::trace::timing::first_timed_move;
use serde::Serialize;
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files in any supported format, - for standard input, or share links
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Search too, and fail a level that is unsolvable, undecided, in doubt or has a shortcut
    #[arg(long)]
    solve: bool,
    /// Like --solve, and also fail a level that has several solutions
    #[arg(long)]
    unique: bool,
    /// Fail a level of chance that a bot wins less or more often than this, such as 30-70
    #[arg(long, value_name = "MIN-MAX", value_parser = percentages)]
    win_rate: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    players: BotArgs,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

/// The result for one level. With no `level`, it is about something that the reader left out.
#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    level: Option<usize>,
    title: &'a str,
    ok: bool,
    /// Whether it passes, nothing is in doubt, and a winning line has been seen.
    vouched: bool,
    problems: Vec<Message>,
    /// What was guessed in reading it, or may go otherwise in the real game.
    doubts: Vec<Message>,
    warnings: Vec<Message>,
}

/// The problems and doubts that come from reading the file, rather than from the level itself.
#[derive(Default)]
struct Objections {
    problems: Vec<Message>,
    doubts: Vec<Message>,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let mut files = self.files.iter().take_while(|_| !interrupt::has_happened());
        files.try_fold(Status::Fine, |worst, file| {
            // One unreadable file does not keep the others from being checked.
            let read = self.choice.read(file).and_then(|mut opened| {
                Ok((self.choice.pick(std::mem::take(&mut opened.pack), file)?, opened))
            });
            Ok(worst.max(match read {
                Ok((levels, opened)) => self.check_file(&self.name_of(file), &levels, &opened)?,
                Err(failure) => failure.report(),
            }))
        })
    }

    /// JSON names standard input in English.
    fn name_of(&self, file: &Path) -> String {
        if self.json { Language::English.scope(|| file_name(file)) } else { file_name(file) }
    }

    fn check_file(&self, file: &str, levels: &Levels, opened: &Opened) -> Result<Status, Failure> {
        // Loading the sprites warns of those that are missing.
        SpriteArgs { outside_sheet: true }.look(levels);
        let (mut failed, mut unproven, mut in_doubt) = (0, 0, 0);
        let mut first_with_id = HashMap::new();
        for (name, level) in levels.iter() {
            let mut objections = Objections::of_reading(opened, name.level - 1, level);
            let first = *first_with_id.entry(&level.id).or_insert(name.level);
            if first != name.level && !level.id.is_empty() {
                objections.problems.push(msg!("cli-check-same-id", first, id = level.id));
            }
            let report = self.check_level(file, name, level, objections);
            if !report.ok {
                failed += 1;
            } else if !report.doubts.is_empty() {
                in_doubt += 1;
            } else if !report.vouched {
                unproven += 1;
            }
            level.game.vocabulary().scope(|| self.print(&report))?;
            if interrupt::has_happened() {
                return Ok(Status::Unmet);
            }
        }
        let is_left_out = |it: &&Warning| {
            it.kind() == WarningKind::LeftOut && it.level().is_none() && self.choice.level.is_none()
        };
        let left_out: Vec<_> = opened.warnings.iter().filter(is_left_out).collect();
        left_out.iter().try_for_each(|warning| self.print(&Report::left_out(file, warning)))?;
        if !self.json {
            let levels = levels.pack.levels.len();
            let mut total = match unproven {
                0 => msg!("cli-check-total", file, levels, failed),
                unvouched => msg!("cli-check-unvouched", file, levels, failed, unvouched),
            };
            if in_doubt > 0 {
                total = msg!("cli-check-in-doubt", total, count = in_doubt);
            }
            if !left_out.is_empty() {
                total = msg!("cli-check-left-out", total, count = left_out.len());
            }
            print(|out| writeln!(out, "{total}"))?;
        }
        Ok(Status::fine_if(failed == 0 && left_out.is_empty()))
    }

    fn check_level<'a>(
        &self,
        file: &'a str,
        name: Name<'a>,
        level: &Level,
        Objections { mut problems, mut doubts }: Objections,
    ) -> Report<'a> {
        let (errors, warnings): (Vec<_>, Vec<_>) =
            faults(level).into_iter().partition(|finding| finding.severity == Severity::Error);
        problems.splice(..0, errors.iter().map(Worded::message));
        let is_timed = |it: &&Finding| matches!(it.problem, Problem::DependsOnTiming { .. });
        doubts.extend(warnings.iter().filter(is_timed).map(Worded::message));
        // Any other error has already proven that no line wins.
        let may_be_won = errors.iter().all(|error| error.problem.is_in_solution());
        let is_puzzle = level.has_moves() && !level.is_replay();
        let wants_proof = self.solve || self.unique;
        // One seed's solution proves nothing of a level of chance, so a bot has to win it instead.
        let is_played =
            is_simulated(level) && (self.solve || self.win_rate.is_some()) && may_be_won;
        if is_played {
            problems.extend(self.win_rate_problem(name, level));
        }
        let wants_search = if is_simulated(level) { self.unique } else { wants_proof };
        let is_searched = wants_search && is_puzzle && may_be_won;
        if is_searched {
            let solve = |options: &_| search::solve(name, level, options);
            match proof::prove(level, self.unique, &self.limits.options(), solve) {
                Err(flaw) => problems.push(flaw.message()),
                Ok(line) if level.solution.is_empty() => {
                    let timed = first_timed_move(level, &line);
                    doubts.extend(timed.map(|text| msg!("cli-check-found-line", text)));
                }
                Ok(_) => {}
            }
        }
        if wants_proof && !doubts.is_empty() {
            problems.push(msg!("cli-check-unproven"));
        }
        let ok = problems.is_empty();
        let has_line = is_searched || is_played || !is_puzzle || !level.solution.is_empty();
        let vouched = ok && doubts.is_empty() && has_line;
        let warnings = warnings.iter().map(Worded::message).collect();
        let Name { level, title } = name;
        Report { file, level: Some(level), title, ok, vouched, problems, doubts, warnings }
    }

    fn win_rate_problem(&self, name: Name<'_>, level: &Level) -> Option<Message> {
        let request = self.players.request(self.limits.options().threads);
        let rate = run_games(name, level, &request).win_rate();
        let wanted = self.win_rate.clone().unwrap_or(1..=100);
        let (least, most) = (*wanted.start(), *wanted.end());
        (rate.wins == 0 || !wanted.contains(&rate.percent()))
            .then(|| msg!("cli-check-win-rate", bot = request.bot, rate, least, most))
    }

    fn print(&self, report: &Report<'_>) -> Result<(), Failure> {
        if self.json { print_json(report) } else { print(|out| report.write(out)) }
    }
}

fn percentages(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let percent = |part: &str| part.trim().trim_end_matches('%').parse::<usize>().ok();
    let ends = text.split_once("..").or_else(|| text.split_once('-'));
    match ends.map(|(least, most)| (percent(least), percent(most))) {
        Some((Some(least), Some(most @ ..=100))) if least <= most => Ok(least..=most),
        _ => Err("expected two percentages, the lower first, such as 30-70"),
    }
}

impl Objections {
    fn of_reading(opened: &Opened, index: usize, level: &Level) -> Self {
        let mut objections = Self::default();
        for warning in &opened.warnings {
            let list = match (warning.kind(), warning.level()) {
                (_, Some(other)) if other != index => continue,
                (WarningKind::LeftOut, None) | (WarningKind::Note, _) => continue,
                (WarningKind::LeftOut, Some(_)) => &mut objections.problems,
                (WarningKind::Doubt, _) => &mut objections.doubts,
            };
            list.push(msg!("sentence", text = warning));
        }
        if opened.is_game_guessed {
            objections.doubts.push(msg!("cli-check-game-guessed", game = level.game));
        }
        objections
    }
}

impl<'a> Report<'a> {
    fn left_out(file: &'a str, warning: &Warning) -> Self {
        Self {
            file,
            level: None,
            title: "",
            ok: false,
            vouched: false,
            problems: vec![msg!("sentence", text = warning)],
            doubts: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let errors = self.problems.iter().map(|text| msg!("cli-check-error", text));
        let doubts = self.doubts.iter().map(|text| msg!("cli-check-doubt", text));
        let others = self.warnings.iter().filter(|text| !self.doubts.contains(text));
        let warnings = others.map(|text| msg!("cli-check-warning", text));
        errors.chain(doubts).chain(warnings).try_for_each(|text| {
            let mut line = printable(&text.worded()).message();
            if let Some(level) = self.level {
                line = headed(Name { level, title: self.title }, line);
            }
            writeln!(out, "{}", headed(self.file, line))
        })
    }
}
