//! Solvers as whole processes: a level on standard input, the answer on standard output.

use crate::Record;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

const ROWS: [(&str, &[usize]); 4] =
    [("5 moves", &[5]), ("6 moves", &[6]), ("7 moves", &[7]), ("8 and 10 moves", &[8, 10])];

/// A level is run again, up to this often, while its runs have taken less than this in all.
const REPEATS: (usize, Duration) = (7, Duration::from_millis(100));

/// A solver to compare with.
#[derive(Clone)]
pub struct Peer {
    name: String,
    /// The levels that it is given, by their moves; all if `None`.
    moves: Option<Vec<usize>>,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (label, command) = text.split_once('=').ok_or("there is no = before the command")?;
        let (name, moves) = label.split_once(':').map_or((label, None), |(a, b)| (a, Some(b)));
        let number = |word: &str| word.parse().map_err(|_| format!("{word:?} is no number"));
        let moves = moves.map(|list| list.split(',').map(number).collect()).transpose()?;
        let mut words = command.split_whitespace().map(str::to_owned);
        let program = words.next().ok_or("the command is empty")?;
        Ok(Self { name: name.to_owned(), moves, program, arguments: words.collect() })
    }
}

impl Peer {
    fn takes(&self, moves: &[usize]) -> bool {
        self.moves.as_ref().is_none_or(|given| moves.iter().all(|moves| given.contains(moves)))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

/// A number of threads of 0 means all cores.
fn rensa(threads: usize) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rensa"));
    command.args(["judge", "mayan"]).env("RAYON_NUM_THREADS", threads.to_string());
    command
}

/// Prints the sums of wall time. A wrong answer from Rensa is an error.
pub fn print_table(
    records: &[Record],
    peers: &[Peer],
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<(), String> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "| Levels | Rensa, {cores} cores | Rensa, 1 core | Peer | Its time | Ratio | On 1 core |"
    );
    println!("|---|--:|--:|---|--:|--:|--:|");
    for (row, moves) in ROWS.into_iter().filter(|(row, _)| is_wanted(row)) {
        let peers: Vec<_> = peers.iter().filter(|peer| peer.takes(moves)).collect();
        let (mut ours, mut theirs) = ([0.0; 2], vec![(0.0, 0); peers.len()]);
        // Level by level, so that a change in the machine's load meets every solver alike.
        for record in records.iter().filter(|record| moves.contains(&record.moves())) {
            for (threads, total) in ours.iter_mut().enumerate() {
                let (millis, answer) = time(rensa(threads), &record.input)?;
                if answer != record.answer {
                    return Err(format!("Rensa answers {answer:?} to {}", record.name));
                }
                *total += millis;
            }
            for (peer, (total, wrong)) in peers.iter().zip(&mut theirs) {
                let (millis, answer) = time(peer.command(), &record.input)?;
                let is = |known: &str| known.split_whitespace().eq(answer.split_whitespace());
                *total += millis;
                *wrong += usize::from(!is(&record.answer) && !is(&record.answer_no_idle));
            }
        }
        let [all_cores, one_core] = ours;
        let start = format!("| {row} | {all_cores:.1} ms | {one_core:.1} ms |");
        if peers.is_empty() {
            println!("{start} | | | |");
        }
        for (Peer { name, .. }, (total, wrong)) in peers.iter().zip(theirs) {
            let note = if wrong > 0 { format!(" ({wrong} wrong)") } else { String::new() };
            let (ratio, alone) = (total / all_cores, total / one_core);
            println!("{start} {name}{note} | {total:.1} ms | {ratio:.1} × | {alone:.1} × |");
        }
    }
    Ok(())
}

/// The median milliseconds of a few runs, and the answer, which must not vary.
fn time(mut command: Command, input: &str) -> Result<(f64, String), String> {
    let (mut times, mut answers) = (Vec::new(), Vec::new());
    while times.len() < REPEATS.0 && times.iter().sum::<Duration>() < REPEATS.1 {
        let began = Instant::now();
        answers.push(run(&mut command, input).map_err(|error| format!("{command:?}: {error}"))?);
        times.push(began.elapsed());
    }
    times.sort();
    answers.dedup();
    Ok((times[times.len() / 2].as_secs_f64() * 1000.0, answers.concat()))
}

fn run(command: &mut Command, input: &str) -> io::Result<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().expect("a pipe").write_all(input.as_bytes())?;
    Ok(String::from_utf8_lossy(&child.wait_with_output()?.stdout).into_owned())
}
