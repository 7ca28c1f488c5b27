//! What a watcher learns of a search.

use crate::{limited, options, solve_watched};
use rensa::rules::{Game, MoveLimit};
use rensa::solve::{Monitor, Options, Progress, Verdict, solve_from};
use rensa::trace::Position;

#[test]
fn a_level_refuted_at_once_still_has_a_closest_line() {
    let level = limited(Game::Mayan, "BRGRGRGB", MoveLimit::Exactly(3));
    let (outcome, progress) = solve_watched(&level, &Options::default());
    assert_eq!(outcome.verdict, Verdict::Unsolvable);
    assert_eq!(progress.cuts, [("too few of a colour are left to match", 1)]);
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
