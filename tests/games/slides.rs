//! The engine for long lines of slides.

use crate::reference::{self, Coverage, assert_answers, goal_lines, options, played, watched};
use crate::reference::{KNOWN, NEVER_MEET, TOO_FAR, TOO_FEW};
use crate::support::{self, pick};
use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Pos, Size};
use rensa::level::Level;
use rensa::rules::{Game, Goal, Matching, MoveLimit, Opening, Target};
use rensa::solve::{Monitor, Verdict, solve, solve_from};
use rensa::trace::{Position, Status};
use std::time::Duration;

const CUTS: [&str; 3] = [KNOWN, TOO_FEW, NEVER_MEET];

/// Walls, and up to `most` pieces that come in about the numbers that match.
fn random_level(rng: &mut Rng, size: Size, most: usize) -> Level {
    let mut rules = Game::Vexed.rules();
    let least = pick(rng, &[2, 3, 3, 4]);
    rules.matching = pick(rng, &[Matching::Groups(least), Matching::Lines(least)]);
    rules.opening = pick(rng, &[Opening::Fall, Opening::Match]);
    rules.hidden_rows = pick(rng, &[0, 0, 1]);
    let game = pick(rng, &[Game::Vexed, Game::Custom(rules)]);
    let walls = pick(rng, &[0, 2, 3]);
    let mut board = Board::from_fn(size, |_| (rng.u8(..10) < walls).then_some(Piece::Wall));
    let mut pieces = Vec::new();
    let colours: Vec<Colour> = (0..3).map(|_| pick(rng, &Colour::ALL)).collect();
    for &colour in &colours {
        pieces.extend(vec![
            Piece::from(colour);
            game.rules().matching.least() + pick(rng, &[0, 0, 1, 2])
        ]);
        pieces.extend(rng.choice(Piece::COLOURLESS).filter(|_| rng.u8(..4) == 0));
    }
    let mut cells: Vec<Pos> = size.positions().collect();
    rng.shuffle(&mut cells);
    for (pos, piece) in cells.into_iter().zip(pieces).take(most) {
        board.set(pos, Some(piece));
    }
    let mut level = Level::new(game, board);
    let target = pick(rng, &[Target::Colours, Target::Garbage, Target::Colour(colours[0])]);
    level.goal = pick(rng, &[None, None, Some(Goal::ClearOf(target))]);
    level
}

/// The same puzzle somewhere in a larger board of walls. Two shut-in pieces in opposite corners
/// keep the engine from cropping it.
fn walled_in(rng: &mut Rng, level: &Level, size: Size) -> Level {
    let inner = level.board.size();
    let x = rng.usize(2..size.width() - inner.width() - 1);
    let y = rng.usize(..=size.height() - inner.height());
    let corners = [Pos::new(0, 0), Pos::new(size.width() - 1, size.height() - 1)];
    let mut level = level.clone();
    level.board = Board::from_fn(size, |pos| {
        let at = Pos::new(pos.x.wrapping_sub(x), pos.y.wrapping_sub(y));
        let filler = if corners.contains(&pos) { Piece::Iron } else { Piece::Wall };
        if inner.contains(at) { level.board.get(at) } else { Some(filler) }
    });
    level
}

#[test]
fn short_lines_agree_with_brute_force() {
    let (mut rng, mut coverage) = (Rng::with_seed(1), Coverage::default());
    for _ in 0..2500 {
        let size = Size::clamped(rng.usize(2..=5), rng.usize(1..=4));
        let mut level = random_level(&mut rng, size, 8);
        let moves = rng.usize(1..=5);
        level.moves = pick(&mut rng, &[MoveLimit::Exactly(moves), MoveLimit::AtMost(moves)]);
        let position = reference::random_start(&mut rng, &level);
        if !position.moves().is_empty() {
            assert_answers(&mut rng, &position, &goal_lines(&position), "slides", &mut coverage);
        }
    }
    coverage.assert_has(&CUTS);
    coverage.assert_has(&["solved", "unsolvable", TOO_FAR]);
}

#[test]
fn minima_agree_with_breadth_first_search() {
    let (mut rng, mut coverage, mut longest) = (Rng::with_seed(2), Coverage::default(), 0);
    for _ in 0..1500 {
        let size = Size::clamped(rng.usize(3..=7), rng.usize(2..=6));
        let level = random_level(&mut rng, size, 12);
        let position = reference::random_start(&mut rng, &level);
        let Ok(fewest) = reference::fewest_moves(&position, 1500) else { continue };
        let (outcome, progress) = watched(&position, &options(|_| ()));
        coverage.add(&outcome, &progress);
        let verdict = if fewest.is_some() { Verdict::Solved } else { Verdict::Unsolvable };
        assert_eq!(
            (outcome.verdict, outcome.line.len()),
            (verdict, fewest.unwrap_or(0)),
            "{level:?}"
        );
        assert_eq!(outcome.shortest, fewest.is_some(), "{level:?}");
        assert_eq!(reference::meets_goal(&played(&position, &outcome.line)), fewest.is_some());
        longest = longest.max(outcome.line.len());
    }
    coverage.assert_has(&CUTS);
    coverage.assert_has(&["solved", "unsolvable"]);
    assert!(longest >= 10, "{longest}");
}

#[test]
fn boards_of_every_size_give_the_same_minimum() {
    let (mut rng, mut solved) = (Rng::with_seed(3), 0);
    for _ in 0..200 {
        let mut level = random_level(&mut rng, Size::clamped(5, 5), 9);
        level.game = Game::Vexed;
        let expected = solve(&level, &options(|_| ()));
        solved += usize::from(expected.line.len() > 2);
        for (width, height) in [(9, 6), (11, 10), (15, 17), (32, 32)] {
            let large = walled_in(&mut rng, &level, Size::clamped(width, height));
            let outcome = solve(&large, &options(|_| ()));
            assert_eq!(
                (outcome.verdict, outcome.line.len()),
                (expected.verdict, expected.line.len())
            );
            let end = played(&Position::start(&large), &outcome.line);
            assert_eq!(end.status() == Status::Solved, outcome.verdict == Verdict::Solved);
        }
    }
    assert!(solved > 20, "{solved}");
}

/// Every split of a colour into stars, from two pieces to more than the bound looks at.
#[test]
fn many_pieces_of_one_colour_agree_with_breadth_first_search() {
    let (mut rng, mut solved) = (Rng::with_seed(4), 0);
    let (red, blue) = (Some(Colour::Red.into()), Some(Colour::Blue.into()));
    for _ in 0..400 {
        let size = Size::clamped(rng.usize(3..=6), 4);
        let board = Board::from_fn(size, |pos| match (pos.x + pos.y) % 2 {
            0 => pick(&mut rng, &[red, red, red, None]),
            _ => pick(&mut rng, &[blue, Some(Piece::Garbage), Some(Piece::Wall), None]),
        });
        let mut level = Level::new(Game::Vexed, board);
        level.goal = Some(Goal::ClearOf(Target::Colour(Colour::Red)));
        let Ok(fewest) = reference::fewest_moves(&Position::start(&level), 500) else { continue };
        let outcome = solve(&level, &options(|_| ()));
        assert_eq!(outcome.shortest.then_some(outcome.line.len()), fewest, "{level:?}");
        solved += usize::from(!outcome.line.is_empty());
    }
    assert!(solved > 50, "{solved}");
}

#[test]
fn a_match_that_cannot_be_split_into_twos_is_not_overestimated() {
    let mut level = support::level(Game::Vexed, "R..## ##.## #R.R# ##R##");
    level.moves = MoveLimit::AtMost(2);
    assert_eq!(solve(&level, &options(|_| ())).line.len(), 2);
}

/// Its proof takes threads, and more than a megabyte.
fn large_level() -> Level {
    support::level(Game::Vexed, "R.G..B.Y #.#..#.# P.O.C..R #.#.#..# Y.B.P.OG C##.##.#")
}

#[test]
fn threads_do_not_change_the_line() {
    let level = large_level();
    let start = Position::start(&level);
    let (expected, progress) = watched(&start, &options(|options| options.threads = Some(1)));
    assert!(expected.shortest && progress.boards > 100_000, "{expected:?} {progress:?}");
    assert_eq!(progress.found.as_ref(), Some(&expected.line));
    assert_eq!(played(&start, &expected.line).status(), Status::Solved);
    assert!(played(&start, &progress.trying).moves_played() > 0);
    for threads in [2, 5] {
        assert_eq!(solve(&level, &options(|options| options.threads = Some(threads))), expected);
    }
}

#[test]
fn full_memory_ends_the_search_with_the_line_in_hand() {
    let level = large_level();
    let within = |memory_mb| solve(&level, &options(|o| (o.all, o.memory_mb) = (true, memory_mb)));
    let outcome = within(1);
    assert_eq!((outcome.verdict, outcome.shortest), (Verdict::Solved, false));
    assert_eq!(played(&Position::start(&level), &outcome.line).status(), Status::Solved);
    let solutions = outcome.solutions.expect("a count");
    assert_eq!((solutions.lines, solutions.complete), (vec![outcome.line], false));
    assert_eq!(within(0).verdict, Verdict::Unknown);
}

#[test]
fn a_limit_or_a_cancel_proves_nothing() {
    let level = large_level();
    let hurried = options(|options| options.time_limit = Some(Duration::ZERO));
    assert_eq!(solve(&level, &hurried).verdict, Verdict::Unknown);
    let monitor = Monitor::default();
    monitor.cancel();
    let outcome = solve_from(&Position::start(&level), &options(|_| ()), &monitor);
    assert_eq!(outcome.verdict, Verdict::Unknown);
}

#[test]
fn the_longest_exact_line_fits_a_small_stack_on_the_largest_board() {
    let small = Level::new(Game::Vexed, support::board("R...R"));
    let mut level = walled_in(&mut Rng::with_seed(5), &small, Size::clamped(32, 32));
    level.moves = MoveLimit::Exactly(999);
    let search = std::thread::Builder::new().stack_size(1 << 20);
    let line = search.spawn(move || solve(&level, &options(|_| ())).line).expect("a thread").join();
    assert_eq!(line.expect("no panic").len(), 999);
}
