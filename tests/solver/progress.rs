//! What a watcher learns of a search.

use crate::support::deep_level;
use crate::{limited, options, solve_watched};
use rensa::rules::{Game, MoveLimit};
use rensa::solve::{Monitor, Options, Progress, SnapshotKind, Verdict, solve, solve_from};
use rensa::trace::Position;
use std::time::Duration;

#[test]
fn a_level_refuted_at_once_still_has_a_closest_line() {
    let level = limited(Game::Mayan, "BRGRGRGB", MoveLimit::Exactly(3));
    let (outcome, progress) = solve_watched(&level, &Options::default());
    assert_eq!(outcome.verdict, Verdict::Unsolvable);
    assert_eq!(progress.cuts, [("too_few", 1)]);
    let (line, left) = progress.closest.expect("an attempt");
    let end = Position::after(&level, &line).expect("a legal line");
    assert_eq!((left, end.board().filled().count()), (2, 2));
}

#[test]
fn a_win_is_reported_with_the_work_that_it_took() {
    let level = limited(Game::Mayan, "....Y ..Y.B .RBRY RGGBG", MoveLimit::AtMost(4));
    let (outcome, progress) = solve_watched(&level, &options(|options| options.all = true));
    assert_eq!((progress.engine, progress.depth), ("lines", 4));
    assert_eq!(progress.found, Some(outcome.line));
    assert!(progress.boards > 0 && !progress.cuts.is_empty());
}

#[test]
fn a_muted_monitor_takes_no_progress_but_is_cancelled() {
    let (level, monitor) = (limited(Game::Mayan, "RR.R", MoveLimit::Any), Monitor::default());
    let verdict =
        || solve_from(&Position::start(&level), &Options::default(), &monitor.muted()).verdict;
    assert_eq!(verdict(), Verdict::Solved);
    assert_eq!(monitor.progress(), Progress::default());
    monitor.cancel();
    assert_eq!(verdict(), Verdict::Unknown);
}

#[test]
fn a_win_too_long_to_prove_is_shown_and_kept_after_a_cancel() {
    let rows = "RGBYRGBY GBYRGBYR YRGBYRGB RGBYRGBY BYRGBYRG GBYRGBYR";
    let (level, monitor) = (limited(Game::Mayan, rows, MoveLimit::Any), Monitor::default());
    let outcome = std::thread::scope(|scope| {
        let search = || solve_from(&Position::start(&level), &Options::default(), &monitor);
        let search = scope.spawn(search);
        while monitor.progress().found.is_none() && monitor.progress().boards < 20_000_000 {
            std::thread::yield_now();
        }
        monitor.cancel();
        search.join().expect("no panic")
    });
    assert_eq!((outcome.verdict, outcome.shortest), (Verdict::Solved, false));
    assert!(Position::after(&level, &outcome.line).is_ok_and(|end| end.board().is_empty()));
}

#[test]
fn the_feed_stays_small_and_even_while_it_grows() {
    let (level, monitor) = (deep_level(), Monitor::default());
    std::thread::scope(|scope| {
        scope.spawn(|| solve_from(&Position::start(&level), &Options::default(), &monitor));
        while monitor.feed_serial() < 700 {
            std::thread::sleep(Duration::from_millis(1));
        }
        monitor.cancel();
    });
    let (feed, boards) = (monitor.feed(), monitor.progress().boards);
    assert!(feed.is_sorted_by(|a, b| a.serial < b.serial && a.boards <= b.boards));
    assert!(feed.iter().all(|snapshot| Position::after(&level, &snapshot.line).is_ok()));
    let of_kind = |kind| feed.iter().filter(move |snapshot| snapshot.kind == kind);
    let samples = of_kind(SnapshotKind::Sample).count();
    let early = of_kind(SnapshotKind::Sample).filter(|it| it.boards < boards / 2).count();
    assert!((100..=256).contains(&samples), "{samples}");
    assert!(early.abs_diff(samples / 2) < samples / 8, "{early} of {samples}");
    let curve: Vec<_> = of_kind(SnapshotKind::Closer).map(|it| it.best.unwrap().number).collect();
    assert!(curve.len() > 1 && curve.is_sorted_by(|a, b| a > b), "{curve:?}");
}

#[test]
fn every_engine_feeds_its_depths_and_its_win() {
    let mut pairs = limited(Game::Tsu, "R.....", MoveLimit::Any);
    pairs.queue = vec!["RR".parse().unwrap(); 2];
    let sideways = |game, rows| limited(game, rows, MoveLimit::Any);
    let levels = [
        ("pairs", pairs),
        ("lines", sideways(Game::Mayan, "RR..R")),
        ("general", sideways(Game::Mayan, "RR..R#")),
        ("slides", sideways(Game::Vexed, "R..R")),
        ("swaps", sideways(Game::Match3, "RRGRGGBBYBYY")),
        ("plain", sideways(Game::Mayan, "RR..R")),
    ];
    for (engine, level) in levels {
        let (monitor, options) = (Monitor::default(), options(|o| o.plain = engine == "plain"));
        let outcome = solve_from(&Position::start(&level), &options, &monitor);
        let feed = monitor.feed();
        let depths = feed.iter().filter(|it| it.kind == SnapshotKind::Depth).map(|it| it.depth);
        assert_eq!((monitor.progress().engine, depths.collect()), (engine, vec![1, 2]));
        let last = feed.last().expect("a win");
        assert_eq!((last.kind, &last.line), (SnapshotKind::Win, &outcome.line), "{engine}");
        assert_eq!(last.best.expect("an amount").to_string(), "0 left");
    }
}

#[test]
fn a_pause_holds_the_search_and_its_clock() {
    let (level, monitor) = (limited(Game::Mayan, "RR..R", MoveLimit::Any), Monitor::default());
    let limit = Duration::from_millis(500);
    let options = options(|options| options.time_limit = Some(limit));
    monitor.pause();
    let outcome = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve_from(&Position::start(&level), &options, &monitor));
        std::thread::sleep(limit + Duration::from_millis(100));
        let was_held = !search.is_finished() && monitor.progress().boards == 0;
        monitor.resume();
        assert!(was_held);
        search.join().expect("no panic")
    });
    assert_eq!(outcome, solve(&level, &Options::default()));
}

#[test]
fn a_cancel_ends_a_paused_search() {
    let (level, monitor) = (deep_level(), Monitor::default());
    let outcome = std::thread::scope(|scope| {
        let search = || solve_from(&Position::start(&level), &Options::default(), &monitor);
        let search = scope.spawn(search);
        while monitor.progress().boards < 20_000 {
            std::thread::yield_now();
        }
        monitor.pause();
        std::thread::sleep(Duration::from_millis(20));
        monitor.cancel();
        search.join().expect("no panic")
    });
    assert_eq!(outcome.verdict, Verdict::Unknown);
}
