//! `--lang`, through the real program.

use crate::program::{self, Ran};
use std::fs;
use std::path::Path;

const OTHERS: [&str; 3] = ["ja", "ko", "zh"];
const SOLVABLE: &str = r#"Level(rules: Mayan, moves: AtMost(1), board: ["RR.R."])"#;
const UNSOLVABLE: &str = r#"Level(rules: Mayan, moves: AtMost(1), board: ["G....", "RR.RG"])"#;

fn rensa(arguments: &str, input: &str) -> Ran {
    program::rensa_in(Path::new(crate::ROOT), arguments, input)
}

/// The lower-case English words of a text, which leaves out moves, boards and flags.
fn english_words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-');
    let is_english = |word: &&str| word.len() > 2 && word.starts_with(char::is_lowercase);
    words.filter(is_english).filter(|word| *word != "rensa").collect()
}

#[test]
fn the_flag_stands_before_or_after_the_command() {
    let japanese = "問題1：1手でクリア（最短）、1連鎖\n  Left(3, 0)\n";
    assert_eq!(rensa("solve - --lang ja", SOLVABLE).fine(), japanese);
    assert_eq!(rensa("--lang JA solve -", SOLVABLE).fine(), japanese);
    assert!(rensa("solve - --lang fr", SOLVABLE).refused().contains("en, ja, ko, zh"));
    assert!(rensa("--lang ja slove -", "").refused().contains("'solve'"));
    assert!(rensa("levels/mayan.ron solve -", "").refused().contains("after the command"));
}

#[test]
fn without_the_flag_the_system_has_no_say() {
    let mut command = program::command(Path::new(crate::ROOT), &["solve", "-"]);
    command.env("LANG", "ja_JP.UTF-8").env("LC_ALL", "ja_JP.UTF-8").env("LANGUAGE", "ja");
    assert!(program::run(&mut command, SOLVABLE).fine().starts_with("Level 1: solved in 1 move"));
}

#[test]
fn reports_have_no_english_left_and_json_has_nothing_else() {
    let commands = [
        "solve - --all --best",
        "trace -",
        "trace - --search --steps 5",
        "check - --unique",
        "assess - --cells",
        "hints - --list 3",
    ];
    for (command, level) in commands.iter().flat_map(|it| [(it, SOLVABLE), (it, UNSOLVABLE)]) {
        let json = rensa(&format!("{command} --json"), level);
        assert!(!json.json().is_empty());
        for code in OTHERS {
            let text = rensa(&format!("{command} --lang {code}"), level);
            assert!(!text.out.is_ascii() && english_words(&text.out).is_empty(), "{text:?}");
            let again = rensa(&format!("{command} --json --lang {code}"), level);
            assert_eq!((&again.out, again.status), (&json.out, json.status), "{command}");
            assert_eq!(text.status, json.status);
        }
    }
}

#[test]
fn files_and_the_judge_never_change() {
    let runs = [
        ("convert levels/vexed.ron --to vexed-ini", ""),
        ("convert levels/panel.ron --to panel", ""),
        ("convert - --solve --to json", SOLVABLE),
        ("generate --rules mayan --moves 1", ""),
        ("judge mayan", "1\n1 0\n1 0\n0\n1 0\n0\n"),
    ];
    for code in OTHERS {
        for (command, input) in runs {
            let translated = rensa(&format!("{command} --lang {code}"), input).fine();
            assert_eq!(translated, rensa(command, input).fine());
        }
        let refusal = |flag: &str| rensa(&format!("judge mayan {flag}"), "x").refused();
        assert_eq!(refusal(&format!("--lang {code}")), refusal(""));
    }
}

#[test]
fn a_bad_file_is_refused_in_the_language_with_its_place() {
    let ragged = "Pack(rules: Mayan, levels: [\n(board: [\"RR.R.\", \"RR\"])])";
    let refusal = rensa("check - --lang ja", ragged).refused();
    assert!(refusal.starts_with("rensa: 標準入力：2行目、"), "{refusal}");
    assert!(refusal.ends_with("この行の幅は2ですが、最初の行の幅は5です\n"), "{refusal}");

    let too_long = r#"Pack(levels: [(moves: AtMost(9999), board: ["R"])], rules: Mayan)"#;
    assert!(rensa("check - --lang zh", too_long).refused().contains("第1关：9999步超过了上限"));
    let losses = rensa("convert - --to text --lang ko", SOLVABLE).err;
    assert!(losses.contains("수 제한"), "{losses}");
}

#[test]
fn captions_are_translated_and_wrap_without_blanks() {
    let folder = tempfile::tempdir().unwrap();
    // Eleven letters fit on a line, so the full stop takes the letter before it along.
    let level = r#"Level(rules: Mayan, size: (4, 2), board: ["RR.R"], solution: [Left(3, 0)],
        annotations: [(caption: "赤を左へ動かすと消える。それで終わり")])"#;
    let render = |name: &str| {
        program::rensa_in(folder.path(), &format!("render - -o {name} --lang ja"), level).fine();
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let svg = render("board.svg");
    for text in [
        "xml:lang=\"ja\"",
        "全消しする<",
        ">初期盤面<",
        ">赤を左へ動かすと消え<",
        ">る。それで終わり<",
    ] {
        assert!(svg.contains(text), "{text} is not in {svg}");
    }
    let page = render("board.html");
    assert!(page.contains("<html lang=\"ja\">") && page.contains("解答を見る"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_font_a_picture_is_refused_in_english() {
    let folder = tempfile::tempdir().unwrap();
    let fonts = folder.path().join("fonts.conf");
    let empty = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display());
    fs::write(&fonts, empty).unwrap();
    let render = |flags: &[&str], level: &str| {
        let mut command = program::command(folder.path(), &["render", "-", "-o", "board.png"]);
        program::run(command.args(flags).env("FONTCONFIG_FILE", &fonts), level)
    };
    let refusal = render(&["--lang", "ko"], SOLVABLE).refused();
    assert!(refusal.is_ascii() && refusal.contains("no installed font has Korean"), "{refusal}");
    assert!(!folder.path().join("board.png").exists());
    assert_eq!(render(&["--lang", "ko", "--bare"], SOLVABLE).status, 0);
    let titled = render(&[], &SOLVABLE.replace("rules", "title: \"連鎖\", rules"));
    assert!(titled.status == 0 && titled.err.contains("U+9023"), "{titled:?}");
}
