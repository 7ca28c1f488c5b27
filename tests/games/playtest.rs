//! Playing a pack blind, the attempts file, and finding the move that lost.

use crate::support::{self, level};
use fastrand::Rng;
use rensa::board::{Colour, Layer, Pos, Refill, Size};
use rensa::level::{Level, Pack};
use rensa::play::{Attempts, Ending, Mistake, Playtest, find_mistake, results};
use rensa::rules::Move::{Left, Right};
use rensa::rules::{Game, MoveLimit};
use rensa::solve::{Monitor, Options};
use std::time::Duration;

/// A board that runs by itself, and two to play.
fn pack() -> Pack {
    let mut pack = Pack::new(vec![
        level(Game::Puyo, "RRRR.."),
        level(Game::Mayan, "RR..R"),
        level(Game::Vexed, "R..R"),
    ]);
    (pack.levels[1].moves, pack.levels[1].id) = (MoveLimit::AtMost(2), "far".to_owned());
    pack
}

/// Loses the first level twice and wins it, then stares at the second.
fn played() -> Attempts {
    let mut test = Playtest::new(&pack(), 0).expect("levels with moves");
    assert_eq!(test.level_count(), 2);
    test.pass_time(Duration::from_secs(7));
    test.play(Left(4, 0)).expect("a legal move");
    test.play(Right(3, 0)).expect("a legal move");
    test.undo();
    test.undo();
    test.play(Right(1, 0)).expect("a legal move");
    test.restart();
    test.play(Left(4, 0)).expect("a legal move");
    test.play(Left(3, 0)).expect("a legal move");
    test.pass_time(Duration::from_secs(100));
    assert_eq!(test.won_count(), 1);
    test.go_to(1);
    test.pass_time(Duration::from_secs(20));
    test.attempts()
}

#[test]
fn every_line_that_was_won_or_given_up_is_kept() {
    let attempts = played();
    let all = attempts.levels.iter().flat_map(|level| {
        level.attempts.iter().map(|it| (level.level, it.moves.len(), it.seconds, it.end))
    });
    let expected = [
        (2, 2, 7.0, Ending::Undone),
        (2, 1, 0.0, Ending::Restarted),
        (2, 2, 0.0, Ending::Won),
        (3, 0, 20.0, Ending::Left),
    ];
    assert_eq!(all.collect::<Vec<_>>(), expected);
    assert!(Playtest::new(&level(Game::Puyo, "RRRR..").into(), 0).is_none());
}

#[test]
fn the_file_reads_back_and_other_files_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.attempts.json");
    let stored = include_str!("../fixtures/attempts/playtest-v1.attempts.json");
    played().save(&path).unwrap();
    assert_eq!(Attempts::open(&path).unwrap(), played());
    // The first release wrote no layers.
    assert_eq!(std::fs::read_to_string(&path).unwrap().replace(r#""layers":{},"#, ""), stored);
    let mut earlier = played();
    earlier.levels.iter_mut().for_each(|level| level.layers = None);
    let open = |text: &str| {
        std::fs::write(&path, text).unwrap();
        Attempts::open(&path).map_err(|error| error.to_string())
    };
    assert_eq!(open(&format!("\u{feff}{stored}")), Ok(earlier));
    for (text, cause) in [
        ("Pack(levels: [])", "not an attempts file"),
        (r#"{"version": 2, "levels": []}"#, "not an attempts file"),
        (r#"{"rensa_attempts": 9}"#, "newer Rensa"),
        (&stored[..99], "line 1 column 99"),
        (&stored.replace("7.0", "-7.0"), "impossible time"),
        (&stored.replace("7.0", "1e308"), "impossible time"),
        (&stored.replace("\"board\":[", &format!("\"board\":[{}", "\"R\",".repeat(32))), "32 rows"),
    ] {
        let error = open(text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn attempts_follow_their_levels_through_edits() {
    let testers = [played(), played()];
    let mut levels = pack().levels;
    levels.reverse();
    levels[1].board = level(Game::Mayan, "RR.R.").board;
    let (found, missing) = results(&levels, &testers);
    let summary = |index| {
        let it = &found[&index];
        (it.testers(), it.winners(), it.restarts(), it.mean_seconds(), it.has_changed)
    };
    assert_eq!([summary(0), summary(1)], [(2, 0, 0, 20.0, false), (2, 2, 2, 7.0, true)]);
    assert_eq!(missing, 0);
    assert_eq!(results(&levels[1..], &testers).1, 2);
}

#[test]
fn the_mistake_is_the_first_move_that_no_winning_line_shares() {
    let mut rng = Rng::with_seed(17);
    let (mut options, mut mistakes) = (Options::default(), 0);
    options.threads = Some(1);
    for _ in 0..400 {
        let game = support::random_game(&mut rng);
        let level: Level = support::random_level(&mut rng, game, Size::clamped(3, 3), 3);
        let (line, wins) = (support::random_line(&mut rng, &level), support::winning_lines(&level));
        let shared = |win: &Vec<_>| win.iter().zip(&line).take_while(|(a, b)| a == b).count();
        let expected = match wins.iter().map(shared).max() {
            None => Mistake::Unsolvable,
            Some(moves) if moves == line.len() => Mistake::None,
            Some(moves) => Mistake::At(moves + 1),
        };
        mistakes += usize::from(matches!(expected, Mistake::At(_)));
        assert_eq!(
            find_mistake(&level, &line, &options, &Monitor::default()),
            expected,
            "{level:?}"
        );
    }
    assert!(mistakes > 10, "only {mistakes} lines went wrong");
}

#[test]
fn attempts_tell_apart_levels_that_differ_only_in_a_layer() {
    let plain = level(Game::Mayan, "RR..R");
    let mut iced = plain.clone();
    iced.layers.insert(Pos::new(1, 0), Layer::Ice);
    iced.refill = Refill::new(vec![Vec::new(), vec![Colour::Green.into()]]);
    let mut test = Playtest::new(&iced.clone().into(), 0).unwrap();
    test.play(Left(4, 0)).unwrap();
    let mut attempts = test.attempts();
    let layers = attempts.levels[0].layers.clone().unwrap();
    assert_eq!(
        (layers["ice"].join(" "), layers["refill"].join(" ")),
        (".#...".into(), " G".into())
    );

    let (found, _) = results([&plain, &iced], std::slice::from_ref(&attempts));
    assert!(found.len() == 1 && !found[&1].has_changed);
    assert!(results([&plain], std::slice::from_ref(&attempts)).0[&0].has_changed);
    iced.layers.set(Pos::new(1, 0), Layer::Ice, 2);
    assert!(results([&iced], std::slice::from_ref(&attempts)).0[&0].has_changed);
    // An earlier file does not say what the layers were.
    attempts.levels[0].layers = None;
    assert!(!results([&iced], &[attempts]).0[&0].has_changed);
}
