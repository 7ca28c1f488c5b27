//! The engine for games that drop pairs.

use crate::reference::{self, Coverage, assert_answers, goal_lines, options, played, watched};
use crate::reference::{KNOWN, NEVER_MEET, OUT_OF_REACH, TOO_FEW, WASTED};
use crate::support::{self, pick};
use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Matching, MoveLimit, Opening, Step, Target};
use rensa::solve::{Monitor, Verdict, solve, solve_from};
use rensa::trace::{Position, Status};
use std::time::Duration;

fn level(rows: &str, queue: &str, goal: Goal) -> Level {
    let mut level = support::level(Game::Tsu, rows);
    level.queue = queue.split(' ').map(|step| step.parse().expect("a step")).collect();
    level.goal = Some(goal);
    level
}

fn random_game(rng: &mut Rng, height: usize) -> Game {
    let mut rules = Game::Tsu.rules();
    let least = pick(rng, &[2, 3, 3, 4, 5]);
    rules.matching =
        pick(rng, &[Matching::Groups(least), Matching::Groups(least), Matching::Lines(least)]);
    rules.opening = pick(rng, &[Opening::Fall, Opening::Match]);
    rules.hidden_rows = rng.usize(..3.min(height));
    pick(rng, &[Game::Tsu, Game::Custom(rules)])
}

/// Compares with brute force on levels that `draw` makes.
fn check(seed: u64, levels: usize, mut draw: impl FnMut(&mut Rng) -> Level) -> Coverage {
    let (mut rng, mut coverage) = (Rng::with_seed(seed), Coverage::default());
    for _ in 0..levels {
        let level = draw(&mut rng);
        let position = reference::random_start(&mut rng, &level);
        if !position.moves().is_empty() {
            assert_answers(&mut rng, &position, &goal_lines(&position), "pairs", &mut coverage);
        }
    }
    coverage
}

/// Columns of the given heights. Pieces are drawn from `pieces`, and a wall may have a gap under it.
fn stacks(rng: &mut Rng, size: Size, heights: &[usize], pieces: &[Piece]) -> Board {
    let tops: Vec<usize> = (0..size.width()).map(|_| pick(rng, heights)).collect();
    Board::from_fn(size, |pos| (pos.y < tops[pos.x] && rng.u8(..30) > 0).then(|| pick(rng, pieces)))
        .settled()
}

#[test]
fn small_levels_agree_with_brute_force() {
    let coverage = check(1, 5000, |rng| {
        let size = Size::clamped(rng.usize(1..=4), rng.usize(2..=7));
        let game = random_game(rng, size.height());
        let mut level =
            support::random_level(rng, game, size, if size.width() < 3 { 5 } else { 3 });
        level.moves = pick(rng, &[level.moves, MoveLimit::Any, MoveLimit::AtMost(2)]);
        if rng.u8(..4) == 0 {
            let counts = (0..size.width()).map(|_| rng.usize(..4)).collect();
            level.queue.push(Step::Garbage { hard: rng.bool(), counts });
        }
        if rng.u8(..5) == 0 {
            // Goals that a step can meet without a pop, or that a line can overshoot.
            let none = Count::Exactly(0);
            let goals = [
                Goal::Chain(none),
                Goal::CountAtOnce(none, Target::Garbage),
                Goal::ColoursTotal(Count::Exactly(1)),
                Goal::CountTotal(Count::Exactly(rng.usize(3..6)), Target::All),
            ];
            level.goal = Some(pick(rng, &goals));
        }
        level
    });
    coverage.assert_has(&["solved", "unsolvable", KNOWN, TOO_FEW, OUT_OF_REACH, WASTED]);
}

#[test]
fn tall_boards_of_every_piece_agree_with_brute_force() {
    let coverage = check(2, 500, |rng| {
        // The last three are too large for a vector register.
        let (width, height) = pick(rng, &[(6, 13), (8, 15), (7, 9), (9, 6), (9, 13), (5, 30)]);
        let size = Size::clamped(width, height);
        let colours: Vec<Colour> = (0..4).map(|_| pick(rng, &Colour::ALL)).collect();
        let mut pieces: Vec<Piece> = colours.repeat(4).into_iter().map(Piece::from).collect();
        pieces.extend(Piece::COLOURLESS);
        let top = size.height();
        let board = stacks(rng, size, &[2, top - 4, top - 2, top - 1, top], &pieces);
        let mut level = Level::new(random_game(rng, top), board);
        let pair = |_| Step::Pair(pick(rng, &colours), pick(rng, &colours));
        level.queue = (0..2).map(pair).collect();
        level.goal = Some(support::random_goal(rng));
        level
    });
    coverage.assert_has(&["solved", "unsolvable", WASTED]);
}

#[test]
fn every_reachable_placement_is_tried_and_no_other() {
    let coverage = check(3, 3000, |rng| {
        let size = Size::clamped(pick(rng, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 32]), 13);
        let board = stacks(rng, size, &[0, 11, 12, 12, 13], &[Piece::Iron]);
        let mut level = Level::new(random_game(rng, 13), board);
        level.queue = vec![Step::Pair(Colour::Red, Colour::Blue)];
        level.goal = Some(Goal::Chain(Count::Exactly(0)));
        level
    });
    coverage.assert_has(&["solved"]);
}

#[test]
fn pieces_in_far_columns_are_only_given_up_when_they_cannot_meet() {
    let coverage = check(4, 300, |rng| {
        let (red, green) = (Colour::Red, Colour::Green);
        let size = Size::clamped(rng.usize(4..=7), pick(rng, &[6, 16]));
        let board = stacks(rng, size, &[0, 0, 1, 1, 2], &[red.into(), red.into(), green.into()]);
        let mut level = Level::new(random_game(rng, 6), board);
        level.queue = (0..3).map(|_| Step::Pair(red, pick(rng, &[red, red, red, green]))).collect();
        let (groups, size) = (Count::AtLeast(2), Count::AtLeast(rng.usize(5..9)));
        let goals = [
            Goal::ClearOf(Target::Colour(red)),
            Goal::Chain(groups),
            Goal::GroupsAtOnce(groups, Target::All),
            Goal::GroupSize(size, Target::All),
        ];
        level.goal = Some(pick(rng, &goals));
        level
    });
    coverage.assert_has(&["solved", "unsolvable", NEVER_MEET]);
}

#[test]
fn garbage_that_is_still_in_the_queue_counts() {
    let goal = Goal::CountAtOnce(Count::AtLeast(2), Target::Garbage);
    let mut level = level("RR.", "GB RR", goal);
    level.queue.insert(1, Step::Garbage { hard: false, counts: vec![1, 0, 1] });
    check(5, 20, |_| level.clone()).assert_has(&["solved"]);
}

/// A pair that pops by itself leaves the same board as one that is thrown over a full column.
#[test]
fn equal_boards_with_different_totals_stay_apart() {
    let coverage = check(6, 60, |rng| {
        let mut rules = Game::Tsu.rules();
        (rules.matching, rules.hidden_rows) = (Matching::Groups(2), 0);
        let mut level = Level::new(Game::Custom(rules), support::board("..X X.X X.X"));
        let colours = (0..5).map(|_| pick(rng, &Colour::ALL[..3]));
        level.queue = colours.map(|colour| Step::Pair(colour, colour)).collect();
        let pieces = Goal::CountTotal(Count::Exactly(rng.usize(4..=8)), Target::All);
        level.goal = Some(pick(rng, &[pieces, Goal::ColoursTotal(Count::AtLeast(3))]));
        level
    });
    coverage.assert_has(&["solved", KNOWN]);
}

/// Too large for brute force, and large enough to start threads.
fn large_level() -> Level {
    level("..B... RGB.GR RGRBGR", "RG BB GR BR GB", Goal::Chain(Count::AtLeast(3)))
}

#[test]
fn threads_and_memory_do_not_change_the_answer() {
    let mut level = large_level();
    level.moves = MoveLimit::Exactly(5);
    let start = Position::start(&level);
    let answer = |all, threads, memory_mb| {
        let options = options(|options| {
            (options.all, options.threads, options.memory_mb) = (all, Some(threads), memory_mb);
            options.most_listed = 200;
        });
        solve(&level, &options)
    };
    let expected = answer(true, 1, 512);
    let solutions = expected.solutions.as_ref().expect("a count");
    assert!(solutions.count > 200 && solutions.complete && solutions.lines.is_sorted());
    assert!(watched(&start, &options(|options| options.all = true)).1.boards > 300_000);
    assert!(solutions.lines.iter().all(|line| played(&start, line).status() == Status::Solved));
    for (threads, memory_mb) in [(2, 512), (7, 1), (3, 0)] {
        assert_eq!(answer(true, threads, memory_mb), expected);
        assert_eq!(answer(false, threads, memory_mb).line, solutions.lines[0]);
    }
    // Two moves in, each search is small enough to be made by one thread in one piece.
    let count_all = options(|options| options.all = true);
    let mut sum = 0;
    for first in start.moves() {
        for second in played(&start, &[first]).moves() {
            let (outcome, _) = watched(&played(&start, &[first, second]), &count_all);
            sum += outcome.solutions.expect("a count").count;
        }
    }
    assert_eq!(sum, solutions.count);
}

#[test]
fn a_limit_or_a_cancel_proves_nothing() {
    let level = large_level();
    let hurried =
        options(|options| (options.all, options.time_limit) = (true, Some(Duration::ZERO)));
    let monitor = Monitor::default();
    monitor.cancel();
    let cancelled = solve_from(&Position::start(&level), &options(|o| o.all = true), &monitor);
    for outcome in [solve(&level, &hurried), cancelled] {
        assert_eq!(outcome.verdict, Verdict::Unknown);
        assert!(!outcome.solutions.expect("a count").complete);
    }
}

#[test]
fn a_long_queue_with_too_few_of_a_colour_is_refuted_at_once() {
    let level = level("P.....", &["RG"; 256].join(" "), Goal::Clear);
    let (outcome, progress) = watched(&Position::start(&level), &options(|_| ()));
    assert_eq!(outcome.verdict, Verdict::Unsolvable);
    assert!(progress.boards < 10_000, "{progress:?}");
}
