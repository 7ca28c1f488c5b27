//! Boards as people type them.

use crate::support::pick;
use crate::{fixture, open, rows};
use fastrand::Rng;
use rensa::formats;
use serde_json::Value;

/// The boards of a text, and its warnings but for the one about the game.
fn read(text: &str) -> (String, String) {
    let opened = open(text);
    let boards: Vec<_> = opened.pack.levels.iter().map(rows).collect();
    let warnings = opened.warnings.iter().filter(|it| !it.to_string().contains("name no game"));
    (boards.join(" "), warnings.map(ToString::to_string).collect::<Vec<_>>().join("\n"))
}

#[test]
fn every_sample_gives_its_boards_or_names_its_doubt() {
    for line in fixture("typed-boards.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let expected: Vec<Vec<String>> = serde_json::from_value(case["boards"].clone()).unwrap();
        let expected: Vec<_> = expected.iter().map(|rows| rows.join("/")).collect();
        let (boards, warnings) = read(case["text"].as_str().unwrap());
        match case["or_names"].as_str() {
            Some(word) => assert!(warnings.contains(word), "{line}: {warnings}"),
            None => assert_eq!(boards, expected.join(" "), "{line}"),
        }
    }
}

#[test]
fn a_text_with_one_reading_gets_no_warning() {
    let texts = [
        "\"\",\"\",\"G\",\"\",\"B\",\"\"\n\"R\",\"G\",\"R\",\"Y\",\"R\",\"\"\n,,,,,\n",
        "My sheet;;;;;\n;;;;;\n;;G;;B;\nR;G;R;Y;R;",
        ",,,,,,,\n,.,.,G,.,B,.,\n,R,G,R,Y,R,.,",
        ",A,B,C,D,E,F\n1,,,G,,B,\n2,R,G,R,Y,R,",
        "| 1 | 2 | 3 | 4 | 5 | 6 |\n|:-:|:-:|:-:|:-:|:-:|:-:|\n| | | G | | B | |\n| R | G | R | Y | R | |",
        "+------+\n|  G B |\n|RGRYR |\n+------+",
        "  123456\n2 ..G.B.\n1 RGRYR.",
        "2|..G.B.|\n1|RGRYR.|",
        "1. ..G.B.\n2. RGRYR.",
        "> - ..G.B.\n> - RGRYR.",
        "--G-B-\nRGRYR-",
        "\\_\\_G\\_B\\_\nRGRYR\\_",
        "..G.B. <- fire here\nRGRYR.",
        "Field f(\"  G B \"\n        \"RGRYR \");",
        "board = [\n  '..G.B.',  # top\n  'RGRYR.',\n]",
        "[[\".\",\".\",\"G\",\".\",\"B\",\".\"], [\"R\",\"G\",\"R\",\"Y\",\"R\",\".\"]]",
        "“..G.B.”\n“RGRYR.”",
        "\"..G.B.\\nRGRYR.\"",
        "..G.B. / RGRYR.",
        "⚫⚫🟢⚫🔵⚫\n🔴🟢🔴🟡🔴⚫",
        "⬜️⬜️💚⬜️💙⬜️\n❤️💚❤️💛❤️⬜️",
        "・・緑・青・\n赤緑赤黄赤・",
        "..:green_square:.:large_blue_square:.\n:red_square::green_square::red_square::yellow_square::red_square:.",
    ];
    for text in texts {
        assert_eq!(read(text), ("..G.B./RGRYR.".into(), String::new()), "{text}");
    }
    assert_eq!(open("sep=;\nR;;G").pack, open("R.G").pack);
    assert_eq!(read("G…..\nRR….").0, "G...../RR....");
}

#[test]
fn a_text_with_two_readings_says_which_was_taken() {
    let texts = [
        ("  G\nRGRY R", "..G.../RGRY.R", "a blank as empty"),
        (
            "青\u{3000}青\u{3000}\u{3000}\u{3000}\n赤赤赤赤\u{3000}\u{3000}",
            "B.B.../RRRR..",
            "a blank as empty",
        ),
        ("R   R\nG B G", "R.R/GBG", "a blank as no cell"),
        ("..G .B.\nRGR YR.", "..G.B./RGRYR.", "a blank as no cell"),
        ("RR RR", "RR/RR", "cut into rows"),
        ("rg....\noooo..", "RG..../****..", "o as garbage"),
        ("RG....\nXXXX..", "RG..../XXXX..", "X as iron"),
        ("RG....\n0000..", "RG..../......", "0 as empty"),
        ("🟥⬛⬜\n🟥🟥⬜", "R.*/RR*", "read a white square as garbage;"),
        ("500000\n444410", "B...../RRRR*.", "1 as garbage"),
        ("2 0 0 0 0 0\n1 1 3 0 0 0", "G...../RRB...", "2 as green"),
        ("0;2;0\n1;1;3", ".G./RRB", "2 as green"),
        ("[[0, 2], [1, 1]]", ".G/RR", "1 as red"),
        ("\t\tG\nR\tG\tR\tY", "..G./RGRY", "short rows"),
        ("R,G,\nG,R,", "RG./GR.", "ends in a separator"),
        ("R,,\n,,\nR,G,B", "R../.../RGB", "an empty row"),
        ("* R .\n* G G", "*R./*GG", "bullet"),
        ("RR....\n\nGGGG..", "RR..../GGGG..", "stand apart"),
        ("GTR\nRR....", "RR....", "\"GTR\" was read as words"),
        ("STAIRS\nRR....", "RR....", "\"STAIRS\" was read as words"),
        ("bottom\nRR....", "RR....", "\"bottom\" was read as words"),
        ("0,1,2,3,4\n1,1,0,2,0", "RR.G.", "was read as words"),
        ("**R.**\n**RG**", "**R.**/**RG**", "bold"),
        ("B..\nRR.\n\nY..\nGG.", "B../RR. Y../GG.", "another board"),
        ("B..\nRR.\n-----\nY..\nGG.", "B../RR. Y../GG.", "another board"),
        ("B,.,.\nR,R,.\n,,\nY,.,.\nG,G,.", "B../RR. Y../GG.", "another board"),
        ("RR....\nThanks for looking", "RR....", "left out"),
    ];
    for (text, boards, doubt) in texts {
        let (found, warnings) = read(text);
        assert_eq!(found, boards, "{text}");
        assert!(warnings.contains(doubt), "{text}: {warnings}");
    }
    assert_eq!(read("RGBYP\nOO..."), ("RGBYP/OO...".into(), String::new()));
}

#[test]
fn boards_are_parted_by_titles_fences_and_whole_lines() {
    let texts = [
        "#1\nB..\nRR.\n#2\nY..\nGG.",
        "First\nB..\nRR.\nSecond\nY..\nGG.",
        "```\nB..\nRR.\n```\n```\nY..\nGG.\n```",
        "B../RR.\nY../GG.",
    ];
    for text in texts {
        assert_eq!(read(text), ("B../RR. Y../GG.".into(), String::new()), "{text}");
    }
    let levels = open(&fixture("rows/chat.txt")).pack.levels;
    assert_eq!([&levels[0].title, &levels[1].title], ["Two of them", "GTR"]);
}

#[test]
fn what_fits_no_layout_or_legend_is_refused() {
    let texts = [
        ("AAD\nDDE", "line 1, column 1: 'A' is no piece"),
        ("jjjjjj\nrgryr.", "line 1, column 1: 'j' is no piece"),
        ("RG.2\nRGB.", "line 1, column 4: '2' is no piece"),
        ("RGB\nRRGGBB\nRRGGBB", "line 2, column 1: this row is 6 wide"),
        ("board ..G.B.\nRGRYR.", "line 2, column 1: this row is 6 wide"),
        ("R,10,G\nR,G,G", "line 2, column 1: this row is 5 wide"),
    ];
    for (text, message) in texts {
        let error = formats::read(text.as_bytes()).expect_err(text).to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn any_board_reads_back_from_any_layout_or_the_doubt_is_named() {
    let rng = &mut Rng::with_seed(5);
    // What stands before a row, between its cells and after it.
    let layouts = [
        ["", "", ""],
        ["", " ", ""],
        ["", ",", ""],
        ["", "\t", ""],
        ["\"", "\";\"", "\""],
        ["| ", " | ", " |"],
        ["|", "", "|"],
        ["  \"", "", "\","],
        ["[", ", ", "],"],
        ["> ", "", ""],
    ];
    let (mut exact, cases) = (0, 3000);
    for _ in 0..cases {
        let (width, height) = (rng.usize(3..9), rng.usize(2..7));
        let mut row = |_| -> String {
            let mut cells: Vec<_> =
                (0..width).map(|_| pick(rng, &['.', '.', 'R', 'G', 'B', '*'])).collect();
            cells[rng.usize(..width)] = 'Y';
            cells.into_iter().collect()
        };
        let board: Vec<String> = (0..height).map(&mut row).collect();
        let ([before, between, after], empty) =
            (pick(rng, &layouts), pick(rng, &[".", "_", "-", " ", "空"]));
        let line = |row: &String| {
            let cells: Vec<_> = row.chars().map(|it| it.to_string().replace('.', empty)).collect();
            format!("{before}{}{after}\n", cells.join(between))
        };
        let text: String = board.iter().map(line).collect();
        let (found, warnings) = read(&text);
        exact += usize::from(found == board.join("/"));
        assert!(found == board.join("/") || !warnings.is_empty(), "{text}\n{found}");
    }
    assert!(exact * 100 > cases * 97, "only {exact} of {cases} were read as meant");
}
