//! `rensa judge`: a contest's input in, exactly its output out.

use super::output::{Failure, Status, remark, save};
use super::search::{Threads, TimeLimitArgs};
use crate::formats::{self, Format, ReadOptions};
use crate::level::Level;
use crate::rules::Move;
use crate::solve::{Options, Verdict, solve};
use crate::trace::Position;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Whose input it is
    #[arg(ignore_case = true)]
    contest: Contest,
    /// Forbid swapping two equal pieces
    #[arg(long)]
    no_idle: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time: TimeLimitArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Contest {
    /// Baekjoon 11559: prints the length of the chain
    Puyo,
    /// NOIP 2011: prints "x y g" for each move, or -1
    Mayan,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let answer = match self.contest {
            Contest::Puyo => format!("{}\n", Position::start(&read(Format::Puyo)?).longest_chain()),
            Contest::Mayan => {
                let level = Level { idle_swaps: !self.no_idle, ..read(Format::Mayan)? };
                let (threads, time_limit) = (self.threads.threads, self.time.limit());
                let outcome = solve(&level, &Options { threads, time_limit, ..Options::default() });
                let line: String = outcome.line.iter().filter_map(answer_line).collect();
                match outcome.verdict {
                    Verdict::Solved if outcome.finished => line,
                    Verdict::Unsolvable => "-1\n".to_owned(),
                    Verdict::Solved => {
                        remark("this line wins, but may not be the first; --prove searches on");
                        return save(None, line.as_bytes()).map(|()| Status::Unmet);
                    }
                    Verdict::Unknown => {
                        remark("the time ran out with no answer; --prove searches on");
                        return Ok(Status::Unmet);
                    }
                }
            }
        };
        save(None, answer.as_bytes()).map(|()| Status::Fine)
    }
}

fn read(format: Format) -> Result<Level, Failure> {
    let options = ReadOptions { format: Some(format), ..ReadOptions::default() };
    let opened =
        formats::read_stream(std::io::stdin().lock()).and_then(|it| formats::read_as(&it, options));
    let mut pack = opened.map_err(|error| Failure::new(format!("standard input: {error}")))?.pack;
    Ok(pack.levels.swap_remove(0))
}

fn answer_line(played: &Move) -> Option<String> {
    match played {
        Move::Right(x, y) => Some(format!("{x} {y} 1\n")),
        Move::Left(x, y) => Some(format!("{x} {y} -1\n")),
        _ => None,
    }
}
