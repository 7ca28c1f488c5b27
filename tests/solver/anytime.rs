//! What a search has to show before it has a proof.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::{self, pick};
use crate::{heaped_level, limited, options, solve_watched};
use fastrand::Rng;
use rensa::board::{Board, Colour, Layer, Pos, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, MoveLimit, Step, Target};
use rensa::solve::{Monitor, Options, Outcome, Progress, SnapshotKind, Verdict, solve, solve_from};
use rensa::trace::{Position, Status};

fn read(text: &str) -> Level {
    rensa::formats::read(text.as_bytes()).expect("a level file").pack.levels.remove(0)
}

fn wins(level: &Level, line: &[rensa::rules::Move]) -> bool {
    Position::after(level, line).is_ok_and(|end| end.status() == Status::Solved)
}

/// Searches until `is_enough`, or for so many boards, and checks every win that was shown on the way.
fn cancelled(level: &Level, boards: u64, is_enough: impl Fn(&Progress) -> bool) -> Outcome {
    let monitor = Monitor::default();
    let outcome = std::thread::scope(|scope| {
        let search = || solve_from(&Position::start(level), &Options::default(), &monitor);
        let search = scope.spawn(search);
        while !search.is_finished()
            && let progress = monitor.progress()
            && progress.boards < boards
            && !is_enough(&progress)
        {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        monitor.cancel();
        search.join().expect("no panic")
    });
    let feed = monitor.feed();
    let shown = Vec::from_iter(feed.iter().filter(|it| it.kind == SnapshotKind::Win));
    assert!(shown.iter().all(|it| wins(level, &it.line)), "{level:?}");
    assert!(shown.is_sorted_by(|a, b| a.line.len() >= b.line.len()), "{level:?}");
    assert_eq!(shown.last().map_or(&[][..], |it| &it.line), outcome.line, "{level:?}");
    outcome
}

/// The length of the win that is found within so many boards, if it is no longer than `moves`.
fn wins_within(level: &Level, moves: usize, boards: u64) -> Outcome {
    let is_short = |it: &Progress| it.found.as_ref().is_some_and(|line| line.len() <= moves);
    let outcome = cancelled(level, boards, is_short);
    assert!(outcome.verdict == Verdict::Solved && outcome.line.len() <= moves, "{outcome:?}");
    outcome
}

const FULL_MAYAN: &str = ".B.YY PP.RB YGPBG BPGYY YYBRP RBRGG RRBBR";

#[test]
fn a_full_board_soon_has_a_short_line_and_a_lower_bound() {
    let outcome = wins_within(&limited(Game::Mayan, FULL_MAYAN, MoveLimit::Any), 24, 3_000_000);
    assert!(!outcome.shortest && !outcome.finished);
    assert!((5..outcome.line.len()).contains(&outcome.lower_bound), "{outcome:?}");
}

#[test]
fn a_long_exact_limit_is_met_without_a_proof() {
    let level = limited(Game::Mayan, "GB.B. PR.YY YR.BY RB.YG YGPGR PBPRB", MoveLimit::Exactly(40));
    assert_eq!(wins_within(&level, 40, 10_000_000).line.len(), 40);
}

#[test]
fn a_large_board_of_tiles_is_won() {
    wins_within(&read(include_str!("../../benches/painted/match3-tiles.ron")), 25, 200_000);
}

#[test]
fn the_fewest_taps_go_on_falling_after_the_proof_is_given_up() {
    wins_within(&read(include_str!("../../benches/painted/samegame-full.ron")), 60, 30_000_000);
}

#[test]
fn a_long_queue_builds_a_long_chain() {
    let (mut rng, mut level) = (Rng::with_seed(61), Level::blank(Game::Tsu));
    let mut colour = || pick(&mut rng, &Colour::ALL[..4]);
    level.queue = (0..24).map(|_| Step::Pair(colour(), colour())).collect();
    level.goal = Some(Goal::Chain(Count::AtLeast(7)));
    wins_within(&level, 24, 3_000_000);
}

#[test]
fn every_line_on_the_way_wins_under_any_mix_of_the_rules() {
    let (mut rng, mut unproven) = (Rng::with_seed(62), 0);
    for _ in 0..60 {
        let (game, size) = (random_rules(&mut rng), Size::clamped(rng.usize(5..=9), 6));
        let mut level = random_layered_level(&mut rng, game, size, 12);
        level.moves = pick(&mut rng, &[MoveLimit::AtMost(20), MoveLimit::Exactly(9)]);
        // With six colours, little pops by itself, and the shortest win is too long to prove.
        level.board = Board::from_fn(size, |_| Some(pick(&mut rng, &Colour::ALL[..6]).into()));
        let most = Count::AtLeast(level.board.filled().count() * 2 / 3);
        (level.goal, level.more_goals) = (Some(Goal::CountTotal(most, Target::All)), Vec::new());
        let outcome = cancelled(&level, 40_000, |_| false);
        unproven += usize::from(outcome.verdict == Verdict::Solved && !outcome.finished);
    }
    assert!(unproven >= 1, "{unproven}");
}

#[test]
fn the_bounds_of_a_search_that_is_cut_short_hold_the_fewest_moves() {
    let (mut rng, mut cut_short) = (Rng::with_seed(63), 0);
    for _ in 0..24 {
        let level = heaped_level(&mut rng, Game::Mayan, Size::clamped(4, 7), 4, &[]);
        let level = limited(Game::Mayan, &level.board.rows().join(" "), MoveLimit::AtMost(8));
        let fewest = solve(&level, &Options::default());
        if fewest.verdict != Verdict::Solved {
            continue;
        }
        assert!(fewest.finished && fewest.lower_bound == fewest.line.len(), "{level:?}");
        let early = cancelled(&level, u64::MAX, |it| it.found.is_some());
        assert!((early.lower_bound..=early.line.len()).contains(&fewest.line.len()), "{level:?}");
        assert_eq!(early.shortest, early.lower_bound == early.line.len(), "{level:?}");
        cut_short += usize::from(!early.finished);
    }
    assert!(cut_short >= 1, "{cut_short}");
}

#[test]
fn a_tile_that_no_goal_names_changes_nothing_and_a_pin_keeps_the_engine() {
    let alone = options(|it| it.threads = Some(1));
    let games =
        [(Game::Mayan, "RGR.G GRBBG"), (Game::Vexed, "R..RG..G"), (Game::SameGame, "RRGGR")];
    for (game, rows) in games {
        let mut level = support::level(game, rows);
        let bare = solve_watched(&level, &alone);
        level.layers.insert(Pos::new(0, 0), Layer::Tile);
        assert_eq!(solve_watched(&level, &alone), bare);
    }
    let mut level = support::level(Game::Mayan, "RR..R");
    level.layers.insert(Pos::new(0, 0), Layer::Pin);
    assert_eq!(solve_watched(&level, &alone).1.engine, "lines");
}
