//! A board in any layout reads back as that board, or is refused.

use crate::data;
use crate::program::{rensa, rensa_in};
use fastrand::Rng;
use serde_json::Value;

/// What stands before the board, before a row, between its cells, after a row, and after the board.
const LAYOUTS: &[[&str; 5]] = &[
    ["", "", "", "\n", ""],
    ["", "", " ", "\n", ""],
    ["", "", " ", " \n", ""],
    ["", "    ", " ", "\n", ""],
    ["", "", "  ", "\n", ""],
    ["", "", ",", "\n", ""],
    ["", "", ", ", ",\n", ""],
    ["", "", "\t", "\n", ""],
    ["", "\"", "\";\"", "\"\n", ""],
    ["", "| ", " | ", " |\n", ""],
    ["+---+\n", "|", "", "|\n", "+---+"],
    ["rows = [\n", "  \"", "", "\",\n", "]"],
    ["stage = [", "[", ",", "],\n", "]"],
    ["int board[][9] = {", "{", ", ", "}, ", "};"],
    ["", "> ", "", "\n", ""],
    ["```\n", "", "", "\n", "```\nWhat do you think?"],
    ["", "", "", "\n\n", ""],
];
/// The symbols of four colours, and of an empty cell.
const ALPHABETS: &[&str] =
    &["RGBY.", "rgby_", "RGBY-", "RGBY ", "1230.", "12340", "1234 ", "赤緑青黄空"];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// The rows without empty ones on top, and with the colours named in order of appearance.
fn canonical(rows: &Value) -> Vec<String> {
    let mut seen = Vec::new();
    let rows = rows.as_array().expect("a list").iter().map(|row| row.as_str().expect("a row"));
    let mut rename = |letter: char| {
        if ".#*HX".contains(letter) {
            return letter;
        } else if !seen.contains(&letter) {
            seen.push(letter);
        }
        char::from(b'a' + seen.iter().position(|&it| it == letter).expect("a seen letter") as u8)
    };
    let rows = rows.skip_while(|row| row.chars().all(|it| it == '.'));
    rows.map(|row| row.chars().map(&mut rename).collect()).collect()
}

fn boards(json: &str) -> Vec<Vec<String>> {
    let pack: Value = serde_json::from_str(json).expect("JSON");
    pack["levels"]
        .as_array()
        .expect("a list")
        .iter()
        .map(|level| canonical(&level["board"]))
        .collect()
}

/// Returns how many of the boards were read rather than refused.
fn write_and_read(seed: u64, cases: usize) -> usize {
    let (rng, mut read) = (&mut Rng::with_seed(seed), 0);
    for _ in 0..cases {
        let rules = pick(rng, &["puyo", "mayan", "samegame", "match3"]);
        let (width, is_full) = match rules {
            "puyo" => (6, false),
            "mayan" => (5, false),
            _ => (rng.usize(3..9), true),
        };
        let height = rng.usize(2..7);
        let tops: Vec<_> =
            (0..width).map(|_| if is_full { 0 } else { rng.usize(..=height) }).collect();
        let alphabet: Vec<_> = pick(rng, ALPHABETS).chars().collect();
        // Only a board that starts full can have 0 as a colour unless it says so.
        let colours = if alphabet[3] == '0' && !is_full { 3 } else { 4 };
        let mut cell = |x: usize, y| if y < tops[x] { 4 } else { rng.usize(..colours) };
        let mut cells: Vec<Vec<_>> =
            (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect();
        cells[height - 1][1] = 0;
        cells[height - 1][2] = 1;

        let [start, before, between, after, end] = pick(rng, LAYOUTS);
        let heading = match rng.u8(..6) {
            0 => "Level 3\n".to_owned(),
            1 => "# A hard one\n\n".to_owned(),
            2 if start.is_empty() => format!("{height} {width}\n"),
            _ => String::new(),
        };
        let row = |row: &Vec<usize>| {
            let symbols: Vec<_> = row.iter().map(|&it| alphabet[it].to_string()).collect();
            format!("{before}{}{after}", symbols.join(between))
        };
        let text = heading + start + &cells.iter().map(row).collect::<String>() + end;
        let letters =
            |row: &Vec<usize>| row.iter().map(|&it| &"RGBY."[it..=it]).collect::<String>();
        let expected = canonical(&cells.iter().map(letters).collect());
        let ran = rensa(&format!("convert - --rules {rules} --to json"), &text);
        if ran.status == 0 {
            assert_eq!(boards(&ran.out), [expected], "{rules}:\n{text}");
            read += 1;
        } else {
            assert_eq!(ran.status, 2, "{text}");
        }
    }
    read
}

#[test]
fn a_random_board_in_a_random_layout_reads_back_or_is_refused() {
    let read = write_and_read(5, 400);
    assert!(read > 360, "only {read} were read");
}

#[test]
#[ignore = "a longer run of the test above"]
fn many_more_random_layouts() {
    let read = write_and_read(6, 5000);
    assert!(read > 4500, "only {read} were read");
}

#[test]
fn the_flags_win_over_every_guess() {
    let cases = [
        ("--rules samegame", "1 0 2\n0 1 2", "abc/bac"),
        ("--rules samegame --legend 0=empty", "1 0 2\n0 1 2", "a.b/.ab"),
        ("--rules samegame", "2   \n13  \n1121", "a.../bc../bbab"),
        ("--rules samegame", "ABA\nCDD", "aba/cdd"),
        ("--rules match3", "Level 2\n3 3\naba\nabc\ncde", "aba/abc/cde"),
        ("--rules vexed", "a.X.a\nXXXXX", "a.#.a/#####"),
        ("--rules vexed --legend=-=wall,|=empty", "---\n-|R\n---", "###/#.a/###"),
        ("--rules puyo --legend +=garbage", "RG\n++\nRG", "ab/**/ab"),
        ("--rules vexed --legend=-1=wall", "1,0,2\n-1,-1,1", "a.b/##a"),
        ("--lines 1-3", "2 2\n1 2\n2 1", "aa/ba/ab"),
        ("--lines 2,3", "2 2\n1 2\n2 1", "ab/ba"),
        ("--lines 2", "{\n\"cells\": [[1,2],[2,2]],\n\"turns\": 9}", "ab/bb"),
        ("--legend margin=skip", "R,G,\nG,R,", "ab/ba"),
        ("--legend margin=empty", "R,G,\nG,R,", "ab./ba."),
    ];
    for (flags, text, rows) in cases {
        let json = rensa(&format!("convert - --to json {flags}"), text).fine();
        assert_eq!(boards(&json).concat().join("/"), rows, "{flags}");
    }
}

#[test]
#[ignore = "reads the shared data"]
fn shared_cases_are_read_right_or_refused_for_their_cause() {
    for case in data::records("reading/cases.jsonl") {
        let flags: Vec<String> = serde_json::from_value(case["flags"].clone()).unwrap();
        let file = case["file"].as_str().unwrap_or("-");
        let arguments = format!("convert {file} --to json {}", flags.join(" "));
        let ran = rensa_in(&data::path("reading"), &arguments, case["text"].as_str().unwrap_or(""));
        if ran.status != 0 {
            let cause = case["or_refusal"].as_str().expect(&ran.err).replace("\\b", "");
            assert!(ran.status == 2 && (cause == "." || ran.err.contains(&cause)), "{ran:?}");
        } else if case["opens"] != true {
            // A screenshot may show another player's field too.
            let (boards, is_picture) = (boards(&ran.out), case["rect"].is_array());
            assert!(boards.contains(&canonical(&case["rows"])), "{}: {boards:?}", case["name"]);
            assert!(is_picture || boards.len() == 1, "{}: {boards:?}", case["name"]);
        }
    }
}
