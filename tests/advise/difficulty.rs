//! The difficulty, its explanation, and the repairs that change it.

use crate::support::{level, winning_lines};
use crate::{oracle, small_levels};
use rensa::advise::{
    Aim, GenerateRequest, Limits, Rating, Standing, Walkthrough, difficulty, generate, repairs,
};
use rensa::level::{Level, transform};
use rensa::rules::{Count, Game, Goal, Move, MoveLimit};
use rensa::solve::{Options, solve};
use rensa::trace::Trace;

fn score(level: &Level) -> f64 {
    difficulty(level, &Limits::default()).expect("a level that can be won").score
}

fn unique(game: Game, moves: usize) -> Level {
    let blank = GenerateRequest::new(Level::blank(game));
    let request = GenerateRequest { moves: Some(moves), unique: true, colours: Some(3), ..blank };
    generate(&request, &Limits::default(), |_| ()).expect("a sound request").items.remove(0)
}

#[test]
fn a_win_in_plain_sight_takes_no_effort() {
    let rated = difficulty(&level(Game::Mayan, "RR.R."), &Limits::default()).unwrap();
    let values: Vec<f64> = rated.parts.iter().map(|part| part.value).collect();
    assert_eq!((values[0], values[3], values[4]), (1.0, 3.0, 0.0));
    assert!(rated.whole && values[1] < 0.1 && rated.score < 0.5, "{rated:?}");
}

#[test]
fn a_mirrored_unique_level_is_as_hard() {
    let level = unique(Game::Mayan, 3);
    let mut mirrored = level.clone();
    transform::mirror(&mut mirrored);
    // Ties between equally tempting moves are broken from the left.
    assert!((score(&level) - score(&mirrored)).abs() < 0.1);
}

#[test]
fn a_trap_loses_and_the_key_move_has_a_losing_rival() {
    let mut traps = 0;
    for level in small_levels(32, 1500, 3).filter(Level::has_moves) {
        let wins = winning_lines(&level);
        let Some(line) = wins.first() else { continue };
        let walk = Walkthrough::new(&level, line, &Limits::default());
        assert!(walk.whole && walk.first_mistakes().iter().sum::<f64>() <= 1.0);
        assert_eq!(walk.key_move().is_some(), walk.trap.is_some());
        let Some(trap) = walk.trap else { continue };
        assert!(
            Trace::record(&level, &trap.line).is_ok() && line.starts_with(&trap.line[..trap.index])
        );
        assert!(wins.iter().all(|win| !win.starts_with(&trap.line[..=trap.index])), "{level:?}");
        traps += 1;
    }
    assert!(traps > 10, "{traps}");
}

#[test]
fn harder_easier_and_longer_do_what_they_say_and_keep_a_level_unique() {
    let mut tsu = level(Game::Tsu, "..GB.. G.GBB.");
    tsu.queue = vec!["BG".parse().unwrap()];
    tsu.moves = MoveLimit::AtMost(1);
    tsu.goal = Some(Goal::Chain(Count::AtLeast(2)));
    let mut vexed = level(Game::Vexed, "R.G... #.#.G# #R####");
    vexed.moves = MoveLimit::AtMost(solve(&vexed, &Options::default()).line.len());
    let mut mayan = level(Game::Mayan, "..G. .RB. BBRB RBGG");
    mayan.moves = MoveLimit::Exactly(3);
    let mut offered = [0; 3];
    for level in [tsu, vexed, mayan] {
        let (before, shortest) = (score(&level), oracle::shortest(&level));
        for (aim, count) in [Aim::Harder, Aim::Easier, Aim::Longer].into_iter().zip(&mut offered) {
            let found = repairs(&level, aim, &Limits::default(), |_| ());
            assert!(found.whole);
            for repair in found.items.iter().take(4) {
                let changed = repair.change.applied_to(&level);
                let after = score(&changed);
                assert_eq!(repair.after.rating, Some(Rating::new(after)));
                assert!(match aim {
                    Aim::Harder => after > before,
                    Aim::Easier => after < before,
                    _ => oracle::shortest(&changed) > shortest,
                });
                match oracle::standing(&changed) {
                    Standing::Unique => {}
                    Standing::Several(_) => assert_ne!(oracle::standing(&level), Standing::Unique),
                    standing => panic!("{standing}: {changed:?}"),
                }
                *count += 1;
            }
        }
    }
    assert!(offered.iter().all(|&count| count > 0), "{offered:?}");
}

#[test]
fn a_level_with_no_solution_cannot_be_made_harder() {
    let found = repairs(&level(Game::Vexed, "R.G"), Aim::Harder, &Limits::default(), |_| ());
    assert!(found.whole && found.items.is_empty());
}

#[test]
fn several_cells_are_changed_to_keep_the_stored_solution() {
    let mut level = level(Game::Mayan, "..G. ..R. ..R. RGG.");
    level.moves = MoveLimit::Exactly(2);
    level.solution = vec![Move::Right(0, 0), Move::Right(1, 0)];
    let found = repairs(&level, Aim::Unique, &Limits::default(), |_| ()).items;
    let changed = found[0].change.applied_to(&level);
    assert!(found[0].change.painted().len() > 1);
    assert_eq!(winning_lines(&changed), [level.solution], "{:?}", found[0]);
}
