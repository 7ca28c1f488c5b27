//! The engine for taps and the search for a score, against the plain rules.

use crate::support::mechanics::random_layered_level;
use crate::support::{level, pick, random_line};
use crate::{brute_force, options, steps};
use fastrand::Rng;
use rensa::board::{Board, Colour, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Matching, MoveLimit, Scoring};
use rensa::solve::{Monitor, Options, SnapshotKind, best};
use rensa::trace::Position;
use std::thread;

fn random_game(rng: &mut Rng) -> Game {
    let mut rules = Game::SameGame.rules();
    rules.matching = Matching::Groups(pick(rng, &[2, 2, 2, 3]));
    rules.columns_close = rng.u8(..4) > 0;
    let others = [Scoring::Squares(1), Scoring::Squares(2), Scoring::Cascade];
    rules.scoring = if rng.bool() { Scoring::SameGame } else { pick(rng, &others) };
    Game::Custom(rules)
}

/// A block of random colours in the bottom left corner.
fn block(rng: &mut Rng, size: Size, block: Size, colours: usize) -> Board {
    let mut all = Colour::ALL;
    rng.shuffle(&mut all);
    Board::from_fn(size, |pos| block.contains(pos).then(|| pick(rng, &all[..colours]).into()))
}

fn small_level(rng: &mut Rng) -> Level {
    let cells = Size::clamped(rng.usize(2..=4), rng.usize(2..=4));
    let size = pick(rng, &[cells, cells, cells, Size::clamped(16, 16), Size::clamped(17, 4)]);
    let colours = rng.usize(2..=3);
    let mut level = Level::new(random_game(rng), block(rng, size, cells, colours));
    let moves = rng.usize(2..=5);
    level.moves =
        pick(rng, &[MoveLimit::AtMost(8), MoveLimit::AtMost(moves), MoveLimit::Exactly(moves)]);
    level
}

/// Clearing, a score that some line just reaches or just misses, or both.
fn with_goals(rng: &mut Rng, mut level: Level) -> Level {
    let most = most_points(&Position::start(&endless(&level)), false).max(1) as usize;
    let score = Goal::Score(Count::AtLeast(pick(rng, &[most, most, most + 1, most / 2 + 1])));
    (level.goal, level.more_goals) = match rng.u8(..5) {
        0 | 1 => (Some(score), Vec::new()),
        2 => (Some(Goal::Clear), vec![score]),
        _ => (None, Vec::new()),
    };
    level
}

fn endless(level: &Level) -> Level {
    let mut endless = level.clone();
    (endless.goal, endless.more_goals) = (Some(Goal::Score(Count::AtLeast(1 << 30))), Vec::new());
    endless.moves = level.moves.most().map_or(MoveLimit::Any, MoveLimit::AtMost);
    endless
}

/// The highest score of any line, or only of those that are played to their end.
fn most_points(position: &Position, must_finish: bool) -> i64 {
    let after = |&played| {
        let mut next = position.clone();
        next.play(played).expect("a listed move is legal");
        most_points(&next, must_finish)
    };
    let moves = position.moves();
    let own = position.score().filter(|_| moves.is_empty() || !must_finish);
    moves.iter().map(after).chain(own).max().expect("a score")
}

#[test]
fn answers_agree_with_brute_force_from_any_point_of_a_line() {
    let (mut rng, mut coverage) = (Rng::with_seed(51), brute_force::Coverage::default());
    for _ in 0..600 {
        let level = small_level(&mut rng);
        let level = with_goals(&mut rng, level);
        let line = random_line(&mut rng, &level);
        let played = usize::from(rng.u8(..3) == 0).min(line.len());
        coverage.check(&Position::after(&level, &line[..played]).expect("a legal line"), &mut rng);
    }
    coverage.demand("taps", 150);
}

#[test]
fn every_board_and_cut_is_that_of_the_plain_rules() {
    let (mut rng, mut coverage) = (Rng::with_seed(52), steps::Coverage::default());
    for _ in 0..300 {
        let level = small_level(&mut rng);
        let mut level = with_goals(&mut rng, level);
        level.more_goals.clear();
        coverage.check(&level, &steps::random_options(&mut rng));
    }
    coverage.demand("taps", "too_few out_of_reach no_moves_left");
}

#[test]
fn the_highest_score_of_a_small_board_is_found_and_proven() {
    let (mut rng, mut below_zero) = (Rng::with_seed(53), 0);
    for round in 0..600 {
        let mut level = small_level(&mut rng);
        if round % 4 == 0 {
            level = random_layered_level(&mut rng, level.game, Size::clamped(3, 3), 4);
            level.more_goals.clear();
        }
        let must_finish = rng.bool();
        level.goal = (!must_finish).then_some(Goal::Score(Count::AtLeast(5)));
        let options = options(|it| (it.plain, it.threads) = (round % 5 == 0, Some(1 + round % 2)));
        let found = best(&level, &[], &options, &Monitor::default());
        let endless = endless(&level);
        let most = most_points(&Position::start(&endless), must_finish);
        let end = Position::after(&endless, &found.line).expect("a legal line");
        assert!(found.proven, "{level:?}");
        assert_eq!((found.amount.signed(), end.score()), (most, Some(most)), "{level:?}");
        below_zero += usize::from(most < 0);
    }
    assert!(below_zero > 5, "{below_zero}");
}

#[test]
fn a_score_below_zero_is_said_so() {
    let found = best(&level(Game::SameGame, "RRGB"), &[], &Options::default(), &Monitor::default());
    assert_eq!((found.amount.to_string(), found.amount.number), ("-2 points".to_owned(), 0));
}

#[test]
fn each_better_line_of_a_large_board_is_reported_until_it_is_cancelled() {
    let mut rng = Rng::with_seed(54);
    for (side, colours) in [(15, 5), (16, 9), (20, 4)] {
        let size = Size::clamped(side, side);
        let level = Level::new(Game::SameGame, block(&mut rng, size, size, colours));
        let monitor = Monitor::default();
        let records = || {
            let feed = monitor.feed().into_iter();
            feed.filter(|it| it.kind == SnapshotKind::Closer).collect::<Vec<_>>()
        };
        let found = thread::scope(|scope| {
            let search = scope.spawn(|| best(&level, &[], &Options::default(), &monitor));
            while records().len() < 3 && !search.is_finished() {
                thread::yield_now();
            }
            monitor.cancel();
            search.join().expect("no panic")
        });
        let score = |line| Position::after(&level, line).expect("a legal line").score();
        let records = records();
        let scores: Vec<_> = records.iter().map(|it| score(&it.line)).collect();
        assert!(scores.len() >= 3 && scores.is_sorted_by(|a, b| a < b), "{scores:?}");
        assert_eq!(scores.last(), Some(&Some(found.amount.signed())));
        assert!(!found.proven);
    }
}

#[test]
fn a_search_for_a_score_ends_when_its_memory_is_full() {
    let size = Size::clamped(12, 12);
    let level = Level::new(Game::SameGame, block(&mut Rng::with_seed(55), size, size, 4));
    let found = best(&level, &[], &options(|it| it.memory_mb = 1), &Monitor::default());
    assert!(!found.proven && found.amount.number > 1000, "{found:?}");
}
