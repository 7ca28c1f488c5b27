//! The most of what a goal counts, against trying every line.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::{deep_level, pick, random_game, random_level};
use crate::{options, solve_watched};
use fastrand::Rng;
use rensa::board::{Layer, Size};
use rensa::level::Level;
use rensa::rules::{Count, Goal, MoveLimit, Target};
use rensa::solve::{Monitor, Options, Verdict, best};
use rensa::trace::{Position, Status};
use std::time::Duration;

fn can_meet_goal(position: &Position) -> bool {
    let meets_after = |played| {
        let mut next = position.clone();
        next.play(played).expect("a listed move is legal");
        can_meet_goal(&next)
    };
    position.status() == Status::Solved || position.moves().into_iter().any(meets_after)
}

#[test]
fn the_best_can_be_reached_and_one_more_cannot() {
    let (mut rng, mut above_nothing) = (Rng::with_seed(41), 0);
    let goals: [fn(Count) -> Goal; 7] = [
        Goal::Chain,
        Goal::ColoursAtOnce,
        Goal::ColoursTotal,
        |count| Goal::CountAtOnce(count, Target::All),
        |count| Goal::GroupsAtOnce(count, Target::Colours),
        |count| Goal::GroupSize(count, Target::All),
        |count| Goal::CountTotal(count, Target::All),
    ];
    for _ in 0..700 {
        let (game, size) = (random_game(&mut rng), Size::clamped(rng.usize(2..=4), 4));
        let (mut level, goal) = (random_level(&mut rng, game, size, 2), pick(&mut rng, &goals));
        let is_total = matches!(goal(Count::AtLeast(1)), Goal::CountTotal(..));
        level.goal =
            Some(if is_total && rng.bool() { Goal::Clear } else { goal(Count::Exactly(2)) });
        let found = best(&level, &[], &Options::default(), &Monitor::default());
        let asking_for = |number| {
            let mut raised: Level = level.clone();
            raised.moves = MoveLimit::AtMost(level.moves.most().expect("a limit"));
            raised.goal = Some(goal(Count::AtLeast(number)));
            raised
        };
        let most = found.amount.number;
        let one_more = asking_for(most + 1);
        assert!(found.proven && !can_meet_goal(&Position::start(&one_more)), "{found:?} {level:?}");
        if most > 0 {
            let reached = Position::after(&asking_for(most), &found.line).map(|end| end.status());
            assert_eq!(reached, Ok(Status::Solved), "{found:?} {level:?}");
            above_nothing += usize::from(!found.line.is_empty());
        }
    }
    assert!(above_nothing > 100, "{above_nothing}");
}

fn fewest_left(position: &Position, layer: Layer) -> usize {
    let after = |played| {
        let mut next = position.clone();
        next.play(played).expect("a listed move is legal");
        fewest_left(&next, layer)
    };
    position.moves().into_iter().map(after).fold(position.layers().cells(layer).count(), usize::min)
}

#[test]
fn the_best_of_a_goal_about_a_layer_counts_its_cells() {
    let (mut rng, mut partly) = (Rng::with_seed(42), 0);
    for _ in 0..600 {
        let (game, layer) = (random_rules(&mut rng), pick(&mut rng, Layer::BASIC));
        let mut level = random_layered_level(&mut rng, game, Size::clamped(4, 3), 2);
        let cells =
            Vec::from_iter(level.board.filled().filter(|it| it.1.can_clear() && rng.bool()));
        cells.iter().for_each(|&(pos, _)| level.layers.insert(pos, layer));
        (level.goal, level.more_goals) = (Some(Goal::ClearLayer(layer)), Vec::new());
        level.moves = MoveLimit::AtMost(2);
        let found = best(&level, &[], &Options::default(), &Monitor::default());
        let (all, left) =
            (level.layers.cells(layer).count(), fewest_left(&Position::start(&level), layer));
        let end = Position::after(&level, &found.line).expect("a legal line");
        let reached = (found.amount.number, end.layers().cells(layer).count(), found.proven);
        assert_eq!(reached, (all - left, left, true), "{level:?}");
        partly += usize::from(left > 0 && !found.line.is_empty());
    }
    assert!(partly > 50, "{partly}");
}

#[test]
fn the_closest_attempt_is_the_longest_chain_where_the_goal_is_a_chain() {
    let link = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u04";
    let level = rensa::formats::read(link.as_bytes()).expect("a link").pack.levels.remove(0);
    let (outcome, progress) = solve_watched(&level, &Options::default());
    let (closest, _) = progress.closest.expect("an attempt");
    let found = best(&level, &[], &Options::default(), &Monitor::default());
    assert_eq!((outcome.verdict, progress.best), (Verdict::Unsolvable, Some(found.amount)));
    assert_eq!((found.amount.to_string(), found.proven), ("3 links".to_owned(), true));
    for line in [closest, found.line] {
        assert_eq!(Position::after(&level, &line).expect("a legal line").longest_chain(), 3);
    }
}

#[test]
fn a_best_that_time_cut_short_is_not_proven() {
    let options = options(|options| options.time_limit = Some(Duration::from_millis(30)));
    assert!(!best(&deep_level(), &[], &options, &Monitor::default()).proven);
}
