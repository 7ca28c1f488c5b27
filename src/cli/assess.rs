//! `rensa assess`: how good a puzzle each level is.

use super::advice::{JobLimitArgs, progress};
use super::input::{Input, Name};
use super::meter::Meter;
use super::output::{Failure, Status, headed, print, print_json, spelt};
use crate::advise::{self, LevelAnalysis, Limits, Role, Standing, Walkthrough};
use crate::board::Pos;
use crate::i18n::{Message, Worded, msg, tr};
use crate::level::Level;
use crate::rules::Move;
use crate::solve::Verdict;
use crate::trace::Position;
use serde::Serialize;
use std::io::{self, Write};
use std::time::Duration;

/// The time limit for finding the key move and the trap, which are extras.
const WALKTHROUGH_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Also find the first moves that win, and which pieces are essential
    #[arg(long)]
    cells: bool,
    /// How many different solutions to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    list: usize,
    #[command(flatten)]
    job_limits: JobLimitArgs,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    name: Name<'a>,
    standing: Message,
    summary: Message,
    solutions: u64,
    /// One line of each set that differs only in the order of independent moves.
    lines: Vec<Vec<String>>,
    shortcut: Option<Vec<String>>,
    difficulty: Option<Difficulty>,
    /// The numbers of the levels that are this one again, up to mirroring and colours.
    twins: Vec<usize>,
    #[serde(flatten)]
    cells: Option<Cells>,
    complete: bool,
}

#[derive(Serialize)]
struct Difficulty {
    score: f64,
    parts: Vec<Part>,
    key_move: Option<Highlight>,
    trap: Option<Highlight>,
}

/// A move that makes a level hard.
#[derive(Serialize)]
struct Highlight {
    /// Its place in `line`, from 1.
    number: usize,
    line: Vec<String>,
    text: Message,
}

#[derive(Serialize)]
struct Part {
    name: Message,
    value: f64,
    text: Message,
}

#[derive(Serialize)]
struct Cells {
    first_moves: Vec<String>,
    /// The board, with each piece's role in place of its letter.
    roles: Vec<String>,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let levels = self.input.open()?;
        let twins = advise::duplicates(&levels.pack.levels);
        let limits = self.job_limits.limits();
        levels.each(|name, level| {
            let studying = || tr!("cli-progress-count", level = name.level);
            let analysis =
                Meter::of_search().during(studying, || advise::analyse_within(level, &limits));
            let LevelAnalysis {
                solutions: Some(list), assessment: Some(found), difficulty, ..
            } = analysis
            else {
                unreachable!("a finished analysis has a list of solutions");
            };
            // Duplicates need a whole pack, whose levels are numbered from 1.
            let twins = twins.iter().find(|set| set.contains(&(name.level - 1)));
            let twins = twins.into_iter().flatten().map(|index| index + 1);
            let mut complete = list.whole && difficulty.as_ref().is_none_or(|it| it.whole);
            let cells = self.cells.then(|| Cells::find(name, level, &limits, &mut complete));
            let report = Report {
                name,
                standing: list.standing.message(),
                summary: list.message(),
                solutions: list.count,
                lines: list
                    .families
                    .iter()
                    .filter_map(|it| it.first())
                    .take(self.list)
                    .map(|it| spelt(it))
                    .collect(),
                shortcut: list.shortcut.as_deref().map(spelt),
                difficulty: difficulty
                    .map(|it| Difficulty::new(it, level, &found.winning_line, &limits)),
                twins: twins.filter(|&number| number != name.level).collect(),
                cells,
                complete,
            };
            if self.json { print_json(&report) } else { print(|out| report.write(out)) }?;
            Ok(Status::fine_if(!matches!(list.standing, Standing::Unsolvable | Standing::Unknown)))
        })
    }
}

impl Difficulty {
    fn new(rated: advise::Difficulty, level: &Level, line: &[Move], limits: &Limits) -> Self {
        let advise::Difficulty { score, parts, .. } = rated;
        let time = limits.time_limit.map_or(WALKTHROUGH_TIME, |it| it.min(WALKTHROUGH_TIME));
        let walk =
            Walkthrough::new(level, line, &Limits { time_limit: Some(time), ..limits.clone() });
        let key_move = walk.key_move().zip(walk.describe_key_move());
        let key_move =
            key_move.map(|(index, text)| Highlight { number: index + 1, line: spelt(line), text });
        let trap = walk.trap.map(|trap| Highlight {
            number: trap.index + 1,
            line: spelt(&trap.line),
            text: trap.message(),
        });
        let part = |advise::Part { name, value, text }| Part { name, value, text };
        Self { score, parts: parts.into_iter().map(part).collect(), key_move, trap }
    }
}

impl Cells {
    fn find(name: Name<'_>, level: &Level, limits: &Limits, complete: &mut bool) -> Self {
        let moves = advise::first_moves(
            &Position::start(level),
            limits,
            progress(tr!("cli-progress-first-moves", level = name.level)),
        );
        let roles =
            advise::roles(level, limits, progress(tr!("cli-progress-pieces", level = name.level)));
        *complete &= moves.whole && roles.whole;
        let mut marks =
            level.board.map(|_, piece| if piece.can_clear() { '?' } else { piece.letter() });
        for piece in roles.items {
            let mark = match piece.role {
                Role::Essential => 'E',
                Role::Guard => 'G',
                Role::Decoy => 'd',
            };
            marks.set(piece.pos, Some(mark));
        }
        let cell = |x, y| marks.get(Pos { x, y }).unwrap_or('.');
        let row = |y| (0..marks.size().width()).map(|x| cell(x, y)).collect();
        let winning = moves.items.iter().filter(|it| it.verdict == Verdict::Solved);
        Self {
            first_moves: winning.map(|it| it.played.to_string()).collect(),
            roles: (0..level.board.trimmed_rows().len()).rev().map(row).collect(),
        }
    }
}

impl Report<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}\n  {}", headed(self.name, &self.standing), self.summary)?;
        for line in self.lines.iter().filter(|line| !line.is_empty()) {
            writeln!(out, "    {}", line.join(", "))?;
        }
        if let Some(line) = &self.shortcut {
            writeln!(out, "  {}", msg!("cli-assess-shortcut", line = line.join(", ")))?;
        }
        if let Some(Difficulty { score, parts, key_move, trap }) = &self.difficulty {
            writeln!(out, "  {}", msg!("cli-assess-difficulty", score = format!("{score:.1}")))?;
            parts
                .iter()
                .try_for_each(|part| writeln!(out, "    {}", headed(&part.name, &part.text)))?;
            key_move.iter().chain(trap).try_for_each(|it| writeln!(out, "    {}", it.text))?;
        }
        if let Some(first) = self.twins.first() {
            writeln!(out, "  {}", msg!("cli-assess-twin", first))?;
        }
        if let Some(Cells { first_moves, roles }) = &self.cells {
            if !first_moves.is_empty() {
                writeln!(
                    out,
                    "  {}",
                    msg!("cli-assess-first-moves", moves = first_moves.join(", "))
                )?;
            }
            writeln!(out, "  {}", msg!("cli-assess-roles"))?;
            roles.iter().try_for_each(|row| writeln!(out, "    {row}"))?;
        }
        if self.complete { Ok(()) } else { writeln!(out, "  {}", msg!("cli-assess-partial")) }
    }
}
