//! Repairs are levels that a designer would keep.

use crate::oracle::{self, edited};
use crate::small_levels;
use crate::support::level;
use rensa::advise::{Aim, Change, Limits, Repair, hints, repairs};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Move, MoveLimit};
use rensa::solve::{Options, solve};
use rensa::trace::{Position, Status, Trace};

fn found(level: &Level, aim: Aim) -> Vec<Repair> {
    let found = repairs(level, aim, &Limits::default(), |_| ());
    assert!(found.whole && found.items.is_sorted_by(|a, b| a.best_first(b).is_le()));
    found.items
}

#[test]
fn a_level_at_rest_stays_at_rest_and_still_needs_a_move() {
    let mut seen = 0;
    for level in small_levels(40, 300, 2).filter(|it| it.has_moves() && oracle::is_at_rest(it)) {
        let offered = hints(&level, &Limits::default(), |_| ()).items;
        for (index, hint) in offered.iter().enumerate() {
            let changed = hint.change.applied_to(&level);
            assert_eq!(changed.board, edited(&level, &hint.edits).board);
            assert!(oracle::is_at_rest(&changed), "{level:?} {hint:?}");
            assert_ne!(Position::start(&changed).status(), Status::Solved, "{level:?} {hint:?}");
            assert!(offered[..index].iter().all(|other| other.edits != hint.edits), "{level:?}");
        }
        seen += offered.len();
    }
    assert!(seen > 1000);
}

#[test]
fn a_board_that_clears_itself_is_not_offered() {
    let level = level(Game::Vexed, "R.R");
    let offered = [hints(&level, &Limits::default(), |_| ()).items, found(&level, Aim::Unique)];
    assert!(!offered[0].is_empty());
    for repair in offered.concat() {
        assert!(!repair.label.to_string().ends_with(" in 0"), "{}", repair.summary(&level));
        assert_ne!(repair.describe(&level), "Add red at 1, 0");
    }
}

#[test]
fn removing_a_piece_closes_the_gap() {
    let mut level = level(Game::Tsu, "BR.Y.. BBRGY. RRGGY.");
    level.queue = ["YG", "RY", "BB"].map(|pair| pair.parse().unwrap()).into();
    level.goal = Some(Goal::Chain(Count::AtLeast(4)));
    let offered = found(&level, Aim::Unique);
    assert!(
        offered[0].describe(&level).to_string().starts_with("Remove") && offered[0].edits.len() > 2
    );
    for repair in offered {
        let changed = edited(&level, &repair.edits);
        assert!(oracle::is_at_rest(&changed), "{repair:?}");
        assert!(Trace::record(&changed, &repair.after.winning_line).unwrap().is_solved());
    }
}

#[test]
fn changing_the_move_limit_is_a_repair() {
    let limits = |level: &Level, aim| -> Vec<String> {
        let offered = found(level, aim).into_iter();
        let limits = offered.filter(|repair| matches!(repair.change, Change::MoveLimit(_)));
        limits.map(|repair| repair.describe(level).to_string()).collect()
    };
    let mut level = level(Game::Mayan, "GG... RR.RG");
    level.moves = MoveLimit::AtMost(2);
    assert_eq!(limits(&level, Aim::Solvable), ["Allow 3 moves"]);
    level.moves = MoveLimit::Exactly(4);
    assert_eq!(limits(&level, Aim::NoShortcut), ["Ask for exactly 3 moves"]);
}

#[test]
fn a_repair_that_breaks_the_stored_solution_says_so_and_brings_a_new_line() {
    let mut level = level(Game::Mayan, "..G.. .RB.. .RRB. RBGG.");
    level.moves = MoveLimit::Exactly(3);
    level.solution = solve(&level, &Options::default()).line;
    let offered = hints(&level, &Limits::default(), |_| ()).items;
    let (mut kept, mut replaced) = (0, 0);
    for repair in offered.iter().filter(|repair| !repair.after.winning_line.is_empty()) {
        let changed = repair.change.applied_to(&level);
        let wins = |line: &[Move]| Trace::record(&changed, line).is_ok_and(|it| it.is_solved());
        let says_so = repair.summary(&level).to_string().ends_with("; breaks the stored solution");
        assert_eq!((says_so, repair.new_solution.is_some()), (!wins(&level.solution), says_so));
        assert!(repair.new_solution.as_deref().is_none_or(wins));
        *(if says_so { &mut replaced } else { &mut kept }) += 1;
    }
    assert!(kept > 0 && replaced > 0, "{kept} {replaced}");
}

#[test]
fn repairs_that_keep_the_stored_solution_arrive_first() {
    let mut level = level(Game::Mayan, "..G.. .RB.. .GRB. RBGG.");
    level.moves = MoveLimit::Exactly(3);
    // Removals are tried after recolourings, unless the stored solution speaks for one.
    let is_removal = |repair: &Repair| repair.describe(&level).to_string().starts_with("Remove");
    let removal = found(&level, Aim::Solvable).into_iter().find(is_removal).unwrap();
    level.solution = removal.after.winning_line;
    let mut arrived = Vec::new();
    repairs(&level, Aim::Solvable, &Limits::default(), |update| {
        arrived.extend(update.found.filter(|it| !it.edits.is_empty()).cloned());
    });
    assert!(arrived.len() > 1 && arrived.is_sorted_by_key(|it| it.new_solution.is_some()));
    assert_eq!(arrived[0].edits, removal.edits);
}

#[test]
fn the_edits_of_a_repair_are_the_whole_change_on_layered_levels() {
    use crate::support::mechanics::random_layered_level;
    use rensa::board::{Paint, Size};
    let (mut rng, mut of_layers, mut of_refill) = (fastrand::Rng::with_seed(25), 0, 0);
    for _ in 0..40 {
        let level = random_layered_level(&mut rng, Game::Mayan, Size::clamped(3, 3), 1);
        for hint in hints(&level, &Limits::default(), |_| ()).items {
            let (changed, applied) = (hint.change.applied_to(&level), edited(&level, &hint.edits));
            assert_eq!((&changed.board, &changed.layers), (&applied.board, &applied.layers));
            assert_eq!(changed.refill, applied.refill);
            of_layers +=
                hint.edits.iter().filter(|it| matches!(it.paint, Paint::Layer(..))).count();
            of_refill +=
                hint.edits.iter().filter(|it| matches!(it.paint, Paint::Refill(_))).count();
        }
    }
    assert!(of_layers > 0 && of_refill > 0);
}
