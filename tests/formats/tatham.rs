//! The game IDs of Simon Tatham's Same Game.

use crate::variants::full_width;
use crate::{only_level, open, rows};
use rensa::board::Size;
use rensa::formats::{self, Format};
use rensa::level::Pack;
use rensa::rules::{Game, Move, Scoring};
use rensa::trace::Position;

const ID: &str = "3x2c3s2:1,2,2,1,3,3";

#[test]
fn an_id_has_its_top_row_first_and_its_own_scoring() {
    let level = only_level(ID);
    assert_eq!((&*rows(&level), level.board.size()), ("BGG/BRR", Size::clamped(3, 2)));
    let score = |id| Position::after(&only_level(id), &[Move::Tap(0, 0)]).unwrap().score();
    assert_eq!([score("4x1:1,1,1,1"), score("4x1s1:1,1,1,1")], [Some(4), Some(9)]);
    assert_eq!(rows(&only_level("2:0,3,1,2")), ".R/BG");
}

#[test]
fn an_id_opens_however_it_was_passed_on() {
    for text in [
        "3x2:1,2,2,1,3,3",
        "3X2C3S2R:1,2,2,1,3,3,",
        "3x2c3s2: 1, 2, 2,\n1, 3, 3",
        "Try `3x2c3s2:1,2,2,1,3,3`, it took me 5 minutes.",
        "これ解ける？3x2c3s2:1,2,2,1,3,3。",
        "https://example.org/js/samegame.html#3x2c3s2%3A1%2C2%2C2%2C1%2C3%2C3",
        &full_width(ID),
    ] {
        assert_eq!(only_level(text), only_level(ID), "{text}");
    }
}

#[test]
fn titles_and_row_numbers_are_no_ids() {
    for text in ["6x12: 3 colours\nRGB\nGBR", "2: R,G,G\n1: R,B,B"] {
        assert_eq!(open(text).format, Format::Text, "{text}");
    }
}

#[test]
fn a_pack_is_one_id_a_line() {
    let text = format!("{ID}\n2x1c4s1:4,0\n");
    let pack = open(&text).pack;
    assert_eq!(pack.levels[1].rules().scoring, Scoring::Squares(1));
    let written = formats::write(&pack, Format::Tatham).unwrap();
    assert_eq!((written.text, written.losses), (text, vec![]));
}

#[test]
fn empty_columns_give_the_same_puzzle_or_a_refusal() {
    let gap = Pack::from(crate::support::level(Game::SameGame, "B.B"));
    let written = formats::write(&gap, Format::Tatham).unwrap();
    assert!(written.text.ends_with(",0,1,1,0\n"), "{written:?}");
    assert_eq!(written.warnings.len(), 1);
    assert_eq!(rows(&only_level("4x1:1,1,0,2")), "BB.G");
    for id in ["3x1:1,0,1", "1x2:1,0"] {
        let error = formats::read(id.as_bytes()).unwrap_err().to_string();
        assert!(error.ends_with(&rensa::tr!("read-id-gaps")), "{error}");
    }
}

#[test]
fn the_presets_bonus_is_a_loss_and_other_games_and_pieces_are_refused() {
    let write =
        |game, rows| formats::write(&Pack::from(crate::support::level(game, rows)), Format::Tatham);
    assert_eq!(write(Game::SameGame, "RR").unwrap().losses, ["the rules"]);
    assert_eq!(write(Game::Match3, "RR").unwrap_err().to_string(), "for SameGame levels only");
    assert_eq!(write(Game::SameGame, "R#").unwrap_err().to_string(), "has no wall pieces");
}

#[test]
fn a_faulty_id_is_refused_with_its_place_and_cause() {
    for (text, column, cause) in [
        ("3x2c3s2:1,2,2,1,3", 18, "has 6 cells, not 5"),
        ("3x2c3s2:1,2,2,1,3,3,1", 21, "comes after the last cell"),
        ("3x2c3s2:1,2,4,1,3,3", 13, "from 0 to 3, not \"4\""),
        ("3x2c99s2:1,13,2,1,3,3", 12, "from 0 to 12"),
        ("3x2c3s2:1,-2,2,1,3,3", 11, "not \"-2\""),
        ("3x2c3s2:1,,2,1,3,3", 11, "not \"\""),
        ("33x2c3s2:1,2", 1, "32"),
        ("15x10c3s2#12345", 10, "random seed"),
    ] {
        let error = formats::read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.place(), Some((1, column)), "{text}: {error}");
    }
}
