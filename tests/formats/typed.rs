//! Boards as people type them.

use crate::{fixture, open, rows};
use rensa::{formats, tr};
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
        let text = case["text"].as_str().unwrap();
        match case["or_names"].as_str() {
            Some(word) => assert!(read(text).1.contains(word), "{line}"),
            None => assert_eq!(read(text).0, expected.join(" "), "{line}"),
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
        "..G .B.\nRGR YR.",
        "  G B \nRGRYR ",
        "6 2\n..G.B.\nRGRYR.",
        "**..G.B.**\n**RGRYR.**",
        "b = [['.','.','G','.','B','.'],  # top\n     ['R','G','R','Y','R','.']]",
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
fn conventions_and_the_rules_decide_with_no_question() {
    let texts = [
        ("  G\nRGRY R", "..G.../RGRY.R"),
        ("青\u{3000}青\u{3000}\u{3000}\u{3000}\n赤赤赤赤\u{3000}\u{3000}", "B.B.../RRRR.."),
        ("R   R\nG B G", "R.R/GBG"),
        ("    R G B B\n    R R G G", "RGBB/RRGG"),
        ("2 0 0 0 0 0\n1 1 3 0 0 0", "G...../RRB..."),
        ("0;2;0\n1;1;3", ".G./RRB"),
        ("1 10 2\n12 1 11", "RTG/NRW"),
        ("2 3\n1 2 1\n3 3 2", "RGR/BBG"),
        (",,G,,B,,\nR,G,R,Y,R,,", "..G.B./RGRYR."),
        ("3\n121\n212\n112", "RGR/GRG/RRG"),
        ("1: 121\n2: 212", "RGR/GRG"),
        ("stage = [[1,2,3],\n         [2,3,1]]", "RGB/GBR"),
        ("int b[2][3] = {{1,2,3},{2,3,1}};", "RGB/GBR"),
        ("b = np.array([(1,2,3), (2,3,1)])", "RGB/GBR"),
        ("[\n  [\n    1,\n    2\n  ],\n  [\n    3,\n    1\n  ]\n]", "RG/BR"),
        ("\t\tG\nR\tG\tR\tY", "..G./RGRY"),
        ("GTR\nRR....", "RR...."),
        ("STAIRS\nRR....", "RR...."),
        ("bottom\nRR....", "RR...."),
        ("GTR\n1 2 1 3\n2 1 3 1", "RGRB/GRBR"),
        ("0,1,2,3,4\n1,1,0,2,0", "RR.G."),
    ];
    for (text, boards) in texts {
        assert_eq!(read(text), (boards.into(), String::new()), "{text}");
    }
}

#[test]
fn a_convention_that_shapes_the_puzzle_is_named() {
    let guess = |symbol: &str, meaning: &str| tr!("read-guess", symbol, meaning);
    let texts = [
        ("rg....\noooo..", "RG..../****..", guess("o", "garbage")),
        ("RG....\nXXXX..", "RG..../XXXX..", guess("X", "iron")),
        ("🟥⬛⬜\n🟥🟥⬜", "R.*/RR*", guess("a white square", "garbage")),
        ("500000\n444410", "B...../RRRR*.", guess("1", "garbage")),
        ("RR....\n\nGGGG..", "RR..../GGGG..", tr!("read-rows-apart")),
        ("B..\nRR.\n\nY..\nGG.", "B../RR. Y../GG.", tr!("read-several-boards")),
        ("B..\nRR.\n-----\nY..\nGG.", "B../RR. Y../GG.", tr!("read-several-boards")),
        ("B,.,.\nR,R,.\n,,\nY,.,.\nG,G,.", "B../RR. Y../GG.", tr!("read-several-boards")),
        (
            "RR....\nThanks for looking",
            "RR....",
            tr!("read-text-left-out", line = "\"Thanks for looking\""),
        ),
    ];
    for (text, boards, warning) in texts {
        let (found, warnings) = read(text);
        assert_eq!(found, boards, "{text}");
        assert!(warnings.contains(&warning), "{text}: {warnings}");
    }
    assert_eq!(read("RGBYP\nOO..."), ("RGBYP/OO...".into(), String::new()));
}

#[test]
fn two_readings_that_fit_are_refused_with_the_flag_that_settles_them() {
    let texts = [
        ("1 0 2\n2 1 0\n0 3 1", (1, 3), "0=empty"),
        ("RG....\n0000..", (2, 1), "0=empty"),
        ("RR RR", (1, 1), "blank=empty"),
        ("RG BY\nGR YB", (1, 3), "blank=skip"),
        ("R,G,\nG,R,", (1, 1), "margin=skip"),
        ("* R .\n* G G", (1, 1), "*=garbage"),
        ("2 2\n1 2\n2 1", (1, 1), "--lines"),
        ("RR....\nbottom", (2, 1), "--lines"),
    ];
    for (text, place, flag) in texts {
        let error = formats::read(text.as_bytes()).expect_err(text);
        assert!(
            error.place() == Some(place) && error.to_string().contains(flag),
            "{text}: {error}"
        );
    }
}

#[test]
fn other_kinds_of_file_are_refused_as_what_they_are() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :9:Same Game\nCPARAMS :7:3x2c3s2\nDESC    :11:1,2,2,1,3,3\n";
    assert_eq!(read(save).0, "BGG/BRR");
    let files: [(&[u8], String); 9] = [
        (b"{\n \"cells\": [[0,1,1],[1,1,1]],\n \"goal\": 500\n}", tr!("read-foreign-json")),
        (b"[{\"row\": \"RRGG\"}]", tr!("read-foreign-json")),
        (b"<!DOCTYPE html>\n<pre>\nRG\nGR\n</pre>", tr!("read-foreign-markup")),
        (b": run\n\twhile\n\t\twait 1\n\tloop\n;\n", tr!("read-foreign-script")),
        (b"// mine\n{\"version\": 2, \"levels\": []}", tr!("read-json-comment")),
        (b"GIF89a\x01\0\x01\0", tr!("read-picture")),
        (b"1,0,0,0,2\n3,3,-1,3,2", tr!("read-unknown-symbol", letter = "'-1'")),
        (b"\x97\xce,,,,,\n\x90\xd4,\x90\xd4,\x97\xce,\x97\xce,\x90\xc2,\x90\xc2", "UTF-8".into()),
        (
            &save.replace("Same Game", "Mines").into_bytes(),
            tr!("read-other-save", game = "\"Mines\""),
        ),
    ];
    for (bytes, cause) in files {
        let error = formats::read(bytes).expect_err(&cause).to_string();
        assert!(error.contains(&cause), "{error}");
    }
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
        ("RGB\nRRGGBB\nRRGGBB", "line 1, column 1: this row is 3 wide"),
        ("board ..G.B.\nRGRYR.", "line 2, column 1: this row is 6 wide"),
        ("RRGGBB top row\nRGRYRB\nRGRYRB", "line 1, column 1: this row is 14 wide"),
        ("RG....\n++++++\nRG....", "line 2, column 1: '+' is no piece"),
        ("Infinity,2,1\n1,2,2", "line 1, column 1: \"Infinity\" is no piece"),
        ("1,100,2\n1,2,2", "line 1, column 3: \"100\" is no piece"),
    ];
    for (text, message) in texts {
        let error = formats::read(text.as_bytes()).expect_err(text).to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}
