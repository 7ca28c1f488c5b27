//! Input past each limit is refused within a second, under a cap of 1 GB.

use crate::Row;
use crate::program::PROGRAM;
use rensa::formats::MAX_BYTES;
use rensa::level::MAX_LEVELS;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, io};

const LEVEL: &str = "Level(rules: Tsu, board: [\"R.....\"]";

/// Each input is a start, then one part repeated up to the size limit, then an end.
const FLOODS: &[(&str, [&str; 3])] = &[
    ("level file: levels", ["Pack(levels: [", "Level(rules: Puyo, board: []),", "])"]),
    ("level file: rows", ["Level(rules: Puyo, board: [", "\"R\",", "])"]),
    ("level file: columns", ["Level(rules: Puyo, board: [\"", "R", "\"])"]),
    ("level file: moves", ["Level(solution: [", "Left(0, 0),", "])"]),
    ("level file: pairs", ["Level(queue: [", "\"RG\",", "])"]),
    ("level file: garbage counts", ["Level(rules: Tsu, board: [], queue: [\"*", " 1", "\"])"]),
    ("level file: nested brackets", ["Level(board: ", "[", ""]),
    ("level file: nested comments", [LEVEL, "/*", ""]),
    ("level file: names", ["Level(rules: ", "a ", ""]),
    ("level file: raw string", ["Level(title: r", "#", ""]),
    ("Panel Attack: puzzles", ["{\"A\": [", "[\"1\", 1],", "]}"]),
    ("Panel Attack: nested sets", ["", "{\"Puzzle Sets\": [", ""]),
    ("Panel Attack: stack", ["{\"A\": [[\"", "1", "\", 1]]}"]),
    ("Vexed .ini: levels", ["", "[Level]\nboard=10/10/10/10/10/10/10/10\n", ""]),
    ("Vexed .ini: walls", ["[Level]\nboard=10/10/10/10/10/10/10/", "9", ""]),
    ("Vexed .vxl: moves", ["0;a;10/10/10/10/10/10/10/10;", "aB", ""]),
    ("Vexed .txt: levels", ["", "a;a.a;1\n", ""]),
    ("links: levels", ["", "puyop.com/s/1\n", ""]),
    ("links: pairs", ["puyop.com/s/_", "00", ""]),
    ("plain rows: rows", ["", "RG\n", ""]),
    ("plain rows: columns", ["", "R", ""]),
    ("plain rows: blanks", ["R\n", " ", "\nRG"]),
    ("Mayan: column", ["1\n", "1 ", ""]),
    ("words", ["", "Lorem ipsum ", ""]),
];

pub fn under_a_memory_cap(folder: &Path) -> io::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (what, [start, part, end]) in FLOODS {
        let repeats = (MAX_BYTES - start.len() - end.len()) / part.len();
        fs::write(folder.join("input"), [start, &*part.repeat(repeats), end].concat())?;
        rows.push(refusal(folder, &format!("32 MB, {what}"), "\"$0\" check input")?);
    }
    let large =
        format!("Level(rules: Puyo, board: [{}]),", format!("{:?},", "RG".repeat(16)).repeat(32));
    fs::write(folder.join("input"), format!("Pack(levels: [{}])", large.repeat(MAX_LEVELS + 1)))?;
    rows.push(refusal(folder, "10,001 full boards of 32 × 32", "\"$0\" check input")?);
    let streams = [
        ("endless standard input", "yes R | \"$0\" check -"),
        ("endless standard input to judge", "yes 1 | \"$0\" judge mayan"),
        ("endless file", "\"$0\" check /dev/zero"),
    ];
    for (what, script) in streams {
        rows.push(refusal(folder, what, script)?);
    }
    Ok(rows)
}

fn refusal(folder: &Path, what: &str, script: &str) -> io::Result<Row> {
    const LONGEST_MESSAGE: usize = 500;
    let start = Instant::now();
    let output = Command::new("sh")
        .args(["-c", &format!("ulimit -v 1048576 && {script}"), PROGRAM])
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()?;
    let seconds = start.elapsed().as_secs_f32();
    let is_refused = output.status.code() == Some(2)
        && output.stderr.starts_with(b"rensa: ")
        && output.stderr.len() < LONGEST_MESSAGE;
    let outcome = if is_refused { "refused".to_owned() } else { output.status.to_string() };
    Ok(Row {
        what: what.to_owned(),
        figure: format!("{outcome} in {seconds:.2} s"),
        passed: is_refused && seconds < 1.0,
    })
}
