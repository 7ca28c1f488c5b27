//! `rensa generate`.

use super::advice::{JobLimitArgs, progress};
use super::convert::Destination;
use super::input::{Choice, choice_parser, preset_parser, size};
use super::output::{Failure, Status, remark};
use super::search::{TimeLimitArgs, within};
use crate::advise::{Density, GenerateRequest, Keep, Limits, Rating, generate, similar_levels};
use crate::board::Size;
use crate::i18n::{msg, tr};
use crate::level::{Level, MAX_LEVELS, Pack};
use crate::puyo::{Sequence, SequenceQuery};
use crate::rules::Game;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// How long `generate` waits for one more level, unless a flag says otherwise.
const STALL_TIME: Duration = Duration::from_secs(20);
const TIME_LIMIT_HELP: &str =
    "Write the levels found so far after this long [default: once none has come for 20]";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |it| it.help(TIME_LIMIT_HELP)))]
pub(super) struct Arguments {
    /// The game to make levels for
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    #[arg(required_unless_present = "start")]
    rules: Option<Game>,
    /// The length of the shortest solution, or a range to spread the levels over, such as 3..6
    #[arg(long, value_name = "N", value_parser = move_range)]
    moves: Option<(usize, usize)>,
    /// The wanted difficulty from the first level to the last, such as 2,6 or 2,4,3,6
    #[arg(long, value_name = "SCORES", value_delimiter = ',', value_parser = rating)]
    curve: Vec<Rating>,
    /// Set a goal of a score or a total to the most that the moves allow
    #[arg(long)]
    fit_goal: bool,
    /// The links of a Puyo board, or the fewest in a solution's last chain
    #[arg(long, value_name = "N")]
    chain: Option<usize>,
    /// Exactly one line must win
    #[arg(long)]
    unique: bool,
    /// How many levels
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1, MAX_LEVELS))]
    count: usize,
    /// The same seed gives the same levels on every machine
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most colours to use
    #[arg(long, value_name = "N")]
    colours: Option<usize>,
    /// How many pieces a level has, for its length
    #[arg(long, value_parser = choice_parser(&Density::ALL, Density::name), ignore_case = true)]
    density: Option<Density>,
    /// An empty Tsu level with one of the game's sequences: its number, or its opening, as in AABC
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["moves", "curve", "fit_goal", "chain", "unique", "seed", "colours", "density", "size", "start"])]
    sequence: Option<SequenceQuery>,
    /// The board's size, such as 6x12 [default: the game's usual one]
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with = "start")]
    size: Option<Size>,
    /// Take this level's rules, size, goals, layers and refill, and none of its pieces
    #[arg(long, value_name = "FILE", group = "start")]
    from: Option<PathBuf>,
    /// Make variations of this level, as long as it is, and unique if it is
    #[arg(long, value_name = "FILE", group = "start")]
    #[arg(conflicts_with_all = ["moves", "curve", "fit_goal", "chain", "unique", "colours", "density"])]
    like: Option<PathBuf>,
    /// Keep this level's pieces, and fill in the rest
    #[arg(long, value_name = "FILE", group = "start")]
    keep: Option<PathBuf>,
    /// Give this level more links or moves
    #[arg(long, value_name = "FILE", group = "start")]
    extend: Option<PathBuf>,
    /// Which level of that file, counted from 1
    #[arg(long, value_name = "N", requires = "start")]
    level: Option<NonZeroUsize>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    job_limits: JobLimitArgs,
}

fn move_range(text: &str) -> Result<(usize, usize), &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    least.parse().ok().zip(most.parse().ok()).ok_or("expected a number, or a range such as 3..6")
}

fn rating(text: &str) -> Result<Rating, &'static str> {
    let score = text.trim().parse().ok().filter(|score| (0.0..=1000.0).contains(score));
    score.map(Rating::new).ok_or("expected a difficulty from 0 to 1000, such as 3.5")
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        if let Some(query) = &self.sequence {
            self.destination.check(None)?;
            return self.write_sequences(query);
        }
        let (template, keep) = self.template()?;
        let density = self.density.unwrap_or_default();
        let in_place = self.destination.check(self.start())?;
        if in_place.is_some() && self.count > 1 {
            return Err(Failure::new(msg!("cli-generate-in-place")));
        }
        let Self { chain, unique, count, seed, colours, .. } = self;
        let request = GenerateRequest {
            template,
            keep,
            moves: self.moves.map(|(least, _)| least),
            most_moves: self.moves.map(|(_, most)| most),
            curve: self.curve.clone(),
            fit_goals: self.fit_goal,
            chain,
            unique,
            count,
            seed,
            colours,
            density,
        };
        let mut levels = if self.like.is_some() {
            self.variations(&request.template)?
        } else {
            request.caveats().map_err(Failure::new)?.into_iter().for_each(remark);
            self.generate(&request)?
        };
        let found = levels.len();
        if let Some(mut file) = in_place
            && let Some(level) = levels.pop()
        {
            file.replace_puzzle(level, self.level)?;
            file.save()?;
        } else if found > 0 {
            let title = format!("Generated {} levels", request.template.game);
            let notes =
                format!("Generated by Rensa {} from seed {seed}.", env!("CARGO_PKG_VERSION"));
            self.destination.write(&Pack { title, notes, ..Pack::new(levels) })?;
        }
        if found < count {
            remark(msg!("cli-generate-fewer", found, count));
            if self.like.is_none() {
                remark(request.describe_loosenings());
            }
        }
        Ok(Status::fine_if(found == count))
    }

    fn variations(&self, level: &Level) -> Result<Vec<Level>, Failure> {
        let (limits, on) = (self.job_limits.limits(), progress(tr!("cli-progress-levels")));
        let found =
            similar_levels(level, self.count, self.seed, &limits, on).map_err(Failure::new)?;
        Ok(found.items.into_iter().map(|candidate| candidate.level).collect())
    }

    /// A series has no default time limit, as its length is the user's choice. It ends instead when
    /// no new level has come for [`STALL_TIME`].
    fn generate(&self, request: &GenerateRequest) -> Result<Vec<Level>, Failure> {
        let TimeLimitArgs { time_limit, prove } = self.job_limits.time;
        let limits = Limits { time_limit, ..self.job_limits.limits() };
        let answer = std::thread::scope(|scope| {
            let ((found, finds), monitor) = (mpsc::channel(), &limits.monitor);
            if time_limit.is_none() && !prove {
                scope.spawn(move || {
                    let mut waits = std::iter::repeat_with(|| finds.recv_timeout(STALL_TIME));
                    if waits.find_map(Result::err) == Some(RecvTimeoutError::Timeout) {
                        monitor.cancel();
                    }
                });
            }
            let mut show = progress(tr!("cli-progress-levels"));
            generate(request, &limits, move |update| {
                if update.found.is_some() {
                    // With `--time-limit` or `--prove`, no thread watches for a stall.
                    let _ = found.send(());
                }
                show(update);
            })
        });
        Ok(answer.map_err(Failure::new)?.items)
    }

    fn write_sequences(&self, query: &SequenceQuery) -> Result<Status, Failure> {
        if self.rules != Some(Game::Tsu) {
            return Err(Failure::new(msg!("cli-only-tsu")));
        }
        let sequences = query.matches(Sequence::default()).take(self.count);
        let levels: Vec<Level> = sequences.map(Sequence::level).collect();
        let found = levels.len();
        if found == 0 {
            return Err(Failure::new(msg!("cli-no-sequence")));
        }
        self.destination.write(&Pack::new(levels))?;
        if found < self.count {
            remark(msg!("cli-few-sequences", count = found));
        }
        Ok(Status::fine_if(found == self.count))
    }

    /// The file of the level to start from.
    fn start(&self) -> Option<&Path> {
        [&self.from, &self.like, &self.keep, &self.extend].into_iter().find_map(Option::as_deref)
    }

    fn template(&self) -> Result<(Level, Keep), Failure> {
        let Some(file) = self.start() else {
            let mut level =
                Level::blank(self.rules.ok_or_else(|| Failure::new(msg!("cli-needs-rules")))?);
            level.board = level.board.resized(self.size.unwrap_or(level.board.size()));
            return Ok((level, Keep::Nothing));
        };
        let choice = Choice { level: self.level, rules: self.rules, ..Choice::default() };
        let levels = choice.open(file)?.pack.levels;
        let [level] =
            <[Level; 1]>::try_from(levels).map_err(|_| Failure::new(msg!("cli-one-start")))?;
        let keep = match (&self.keep, &self.extend) {
            (Some(_), _) => Keep::Cells(level.board.filled().map(|(pos, _)| pos).collect()),
            (_, Some(_)) => Keep::Extend,
            (None, None) => Keep::Nothing,
        };
        Ok((level, keep))
    }
}
