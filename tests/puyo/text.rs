use crate::queue;
use rensa::board::{Pos, Side};
use rensa::puyo::{Notation, QueuePattern};
use rensa::rules::Move;

#[test]
fn players_count_from_one_and_name_both_columns() {
    let line =
        [(3, Side::Left), (2, Side::Down), (0, Side::Up), (4, Side::Right), (8, Side::Right)];
    let line = line.map(|(x, side)| Move::Drop(x, side));
    assert_eq!(Notation::Players.line(&line), "43 3S 1N 56 9-10");
    assert_eq!(Notation::File.line(&line[..2]), "Drop(3, Left), Drop(2, Down)");
    assert_eq!(Notation::Players.cell(Pos::new(0, 12)), "1, 13");
    assert_eq!(Notation::File.cell(Pos::new(0, 12)), "0, 12");
}

#[test]
fn a_queue_reads_the_same_however_it_is_typed() {
    let clean = ["RG", "* 0 1 0 0 0 1", "BY", "PP"].map(|step| step.parse().unwrap());
    for text in [
        "RG * 0 1 0 0 0 1 BY PP",
        " rg,\t*0 1 0 0 0 1;\r\nbypp\u{a0}",
        r#"["RG", "* 0 1 0 0 0 1", "BY", "PP"]"#,
    ] {
        assert_eq!(queue(text), clean, "{text}");
    }
    let open: QueuePattern = "r? H 1 0 ??".parse().unwrap();
    assert_eq!((open.to_string().as_str(), open.queue()), ("R? H 1 0 ??", None));
}

#[test]
fn a_bad_queue_names_the_step() {
    let error = |text: &str| text.parse::<QueuePattern>().unwrap_err().to_string();
    assert_eq!(error("RG B YY"), "step 2 is half a pair");
    assert_eq!(error("RGBZ"), "step 2 has 'Z', which is neither a colour nor ?");
    assert!(error("RG * 99").starts_with("step 2 is no garbage drop"));
    assert!(error(&"RG".repeat(100_000)).contains("at most 256 pairs"));
}

#[test]
fn a_queue_may_be_typed_in_japanese() {
    for text in ["赤青 緑？", "ＲＢ\u{3000}Ｇ？", "赤青、緑?"] {
        assert_eq!(text.parse::<QueuePattern>().unwrap().to_string(), "RB G?");
    }
}
