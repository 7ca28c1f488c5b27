//! Input past each limit is refused within a second, under a cap of 1 GB.

use crate::Row;
use crate::capped::{self, Outcome};
use rensa::formats::MAX_BYTES;
use rensa::level::MAX_LEVELS;
use std::path::Path;
use std::{fs, io};

const LEVEL: &str = "Level(rules: Tsu, board: [\"R.....\"]";

const JSON: &str = r#"{"version":2,"rules":"Puyo","levels":["#;
const MAP: &str = r#"{"width":1,"height":1,"tilewidth":1,"tilesets":[],"layers":[],
    "properties":[{"name":"a","value":["#;
const TMX: &str = r#"<map width="1" height="1" tilewidth="1">"#;
const TMX_LAYER: &str = r#"<map width="1" height="1" tilewidth="1"><layer name="board"><data>"#;
const ATTEMPTS: &str = r#"{"rensa_attempts":1,"pack":"","levels":["#;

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
    ("level file: rows of a layer", ["Level(ice: [", "\"#\",", "])"]),
    ("level file: a row of a layer", ["Level(pins: [\"", "#", "\"])"]),
    ("level file: columns of a refill", ["Level(refill: [", "\"\",", "])"]),
    ("level file: a column of a refill", ["Level(refill: [\"", "R", "\"])"]),
    ("level file: goals", ["Level(more_goals: [", "Clear,", "])"]),
    ("level file: tags", ["Level(tags: [", "\"\",", "])"]),
    ("level file: marks", ["Level(annotations: [(marks: [", "Ring(0,0),", "])])"]),
    ("level file: line comments", [LEVEL, "//\n", ""]),
    ("level file: rows of details", ["Level(specials: [", "\"-\",", "])"]),
    ("level file: random colours", ["Level(rules: Casual, spawn: \"", "R", "\", board: [1])"]),
    ("JSON: comments", [JSON, "/**/", ""]),
    ("JSON: levels", [JSON, r#"{"board":[]},"#, "]}"]),
    ("JSON: nested lists", [JSON, "[", ""]),
    ("JSON: nested properties", [r#"{"version":2,"levels":[],"properties":"#, r#"{"a":"#, ""]),
    ("JSON: keys", ["{", r#""rules" "#, r#""board":[],"rules":0}"#]),
    ("Tiled: a property", [MAP, "0,", "0]}]}"]),
    ("Grimoire: entries", ["", "[[entries]]\n", ""]),
    ("Tatham: IDs", ["", "1x1c3:1\n", ""]),
    ("Tatham: cells", ["32x32c3s2:", "1,", ""]),
    ("Tatham: escapes", ["3x3c3s2:", "%25", ""]),
    ("Mattulwan: cells", ["pndsng.com/puyo/index.html?", "a99", ""]),
    ("CSV: cells", ["", "R,", ""]),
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

/// The same for the readers that have a lower limit: it is the worst that they let in.
const SMALLER_FLOODS: &[(&str, usize, [&str; 3])] = &[
    ("4 MB, Tiled: a property", 4 << 20, [MAP, "0,", "0]}]}"]),
    ("4 MB, Tiled: nested lists", 4 << 20, [MAP, "[", ""]),
    ("4 MB, .tmx: tiles", 4 << 20, [TMX_LAYER, "<tile/>", "</data></layer></map>"]),
    ("4 MB, .tmx: layers", 4 << 20, [TMX, "<layer/>", "</map>"]),
    ("4 MB, .tmx: nested groups", 4 << 20, [TMX, "<group>", ""]),
    ("4 MB, .tmx: attributes", 4 << 20, ["<map tilewidth='1'", " a=''", "/>"]),
    ("4 MB, .tmx: tile sets", 4 << 20, [TMX, "<tileset source='input'/>", "</map>"]),
    ("5 MB, Grimoire: entries", 5_000_000, ["", "[[entries]]\n", ""]),
    ("5 MB, Grimoire: a list", 5_000_000, ["[[entries]]\ncreators=[", "0,", "]"]),
    ("5 MB, Grimoire: nested lists", 5_000_000, ["[[entries]]\na=", "[", ""]),
    ("5 MB, Grimoire: nested keys", 5_000_000, ["[[entries]]\n", "a.", "a=0"]),
    ("1 MB, typed boards: boards", 1_000_000, ["", "RG\nGR\n\n", ""]),
    ("1 MB, typed boards: emoji", 1_000_000, ["", "🟥🟩\n", ""]),
    ("1 MB, typed boards: separators", 1_000_000, ["R", ",;|/ ", "R"]),
];

const ATTEMPT_FLOODS: &[(&str, [&str; 3])] = &[
    ("a list", [ATTEMPTS, "0,", "0]}"]),
    ("rows", [r#"{"rensa_attempts":1,"levels":[{"board":["#, r#""","#, r#"""]}]}"#]),
    (
        "moves",
        [
            r#"{"rensa_attempts":1,"levels":[{"attempts":[{"moves":["#,
            r#"{"Up":[0,0]},"#,
            r#"{"Up":[0,0]}]}]}]}"#,
        ],
    ),
    (
        "levels",
        [ATTEMPTS, r#"{"level":1,"id":"","title":"","board":[],"queue":[],"attempts":[]},"#, "0]}"],
    ),
    ("nested lists", [r#"{"rensa_attempts":1,"a":"#, "[", ""]),
];

fn flood(folder: &Path, bytes: usize, [start, part, end]: [&str; 3]) -> io::Result<()> {
    let repeats = (bytes - start.len() - end.len()) / part.len();
    fs::write(folder.join("input"), [start, &*part.repeat(repeats), end].concat())
}

pub fn under_a_memory_cap(folder: &Path) -> io::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for &(what, parts) in FLOODS {
        flood(folder, MAX_BYTES, parts)?;
        rows.push(refusal(folder, &format!("32 MB, {what}"), "\"$0\" check input")?);
    }
    for &(what, bytes, parts) in SMALLER_FLOODS {
        flood(folder, bytes, parts)?;
        rows.push(refusal(folder, what, "\"$0\" check input")?);
    }
    for &(what, parts) in ATTEMPT_FLOODS {
        flood(folder, MAX_BYTES, parts)?;
        rows.push(refusal(folder, &format!("32 MB, attempts: {what}"), "\"$1\" --attempts input")?);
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
    let (row, seconds) = capped::run(folder, what, script, Outcome::Refused)?;
    Ok(Row { passed: row.passed && seconds < 1.0, ..row })
}
