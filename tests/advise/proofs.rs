//! Every cause that claims something of all lines, and every fix, is held to brute force.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::{pick, random_game, random_level, random_line};
use crate::{oracle, patient, small_levels};
use fastrand::Rng;
use rensa::advise::{
    Cause, CauseScope, Explanation, Reason, Repair, Severity, Symptom, faults, why_unsolvable,
};
use rensa::board::{Colour, Layer, Piece, Pos, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, MoveKind, MoveLimit, Target};
use rensa::solve::Verdict;
use rensa::trace::{Event, Position, Trace};
use std::collections::{BTreeMap, HashSet, VecDeque};

/// A line for each move from each position that play can reach, whatever the goal.
fn every_step(level: &Level, within: Option<usize>) -> Vec<Trace> {
    let mut endless = level.clone();
    endless.goal = Some(Goal::Chain(Count::AtLeast(99)));
    endless.more_goals.clear();
    endless.moves = within.map_or(MoveLimit::Any, MoveLimit::AtMost);
    let (mut traces, mut seen) = (Vec::new(), HashSet::new());
    let mut open = VecDeque::from([Vec::new()]);
    while let Some(line) = open.pop_front() {
        let end = Position::after(&endless, &line).expect("legal moves");
        traces.push(Trace::record(&endless, &line).expect("legal moves"));
        if seen.insert((
            end.board().clone(),
            end.upcoming().len(),
            end.layers().clone(),
            end.refill().clone(),
        )) {
            open.extend(end.moves().into_iter().map(|played| [&line[..], &[played]].concat()));
        }
    }
    traces
}

fn left(trace: &Trace, target: Target) -> usize {
    trace.last().tokens.filled().filter(|(_, token)| target.includes(token.piece)).count()
}

fn shortest_within(level: &Level, moves: usize) -> Option<usize> {
    let mut relaxed = level.clone();
    relaxed.moves = MoveLimit::AtMost(moves);
    oracle::shortest(&relaxed)
}

fn is_true(cause: &Cause, level: &Level) -> bool {
    let always_left = |target, within, least| {
        every_step(level, within).iter().all(|trace| left(trace, target) >= least)
    };
    let is_solvable_with_room = || {
        let (mut taller, size) = (level.clone(), level.board.size());
        taller.board = level.board.resized(Size::clamped(size.width(), size.height() + 12));
        oracle::verdict(&taller) == Verdict::Solved
    };
    let is_met_alone = |goal, within: Option<usize>| {
        let mut alone = level.clone();
        (alone.goal, alone.more_goals) = (Some(goal), Vec::new());
        shortest_within(&alone, within.unwrap_or(3)).is_some()
    };
    match cause.reason {
        Reason::TileStays { cell, within } => {
            every_step(level, within).iter().all(|it| it.last().layers.has(cell, Layer::Tile))
        }
        Reason::GoalNeverMet { goal, within } => !is_met_alone(goal, within),
        Reason::GoalsClash => {
            level.goals_in_force().all(|goal| is_met_alone(goal, level.moves.most()))
        }
        Reason::TooFew { colour, .. } => always_left(Target::Colour(colour), None, 1),
        Reason::WalledIn { colour, count, .. } | Reason::QueueLacksColour { colour, count, .. } => {
            always_left(Target::Colour(colour), None, count)
        }
        Reason::NeverCleared { target, within } => always_left(target, within, 1),
        Reason::NeverMatches { colour, within, .. } => {
            let traces = every_step(level, within);
            traces.iter().flat_map(Trace::frames).all(|frame| match &frame.event {
                Event::Match { link, .. } if frame.moves > 0 => {
                    colour.is_some_and(|colour| link.colours().all(|popped| popped != colour))
                }
                _ => true,
            })
        }
        Reason::NeedsMoreMoves { moves, limit, .. } => {
            let tried = moves.min(4);
            Some(moves) > limit.most()
                && shortest_within(level, tried) == (tried == moves).then_some(moves)
        }
        Reason::NeedsMovesBetween { least, most, limit } => {
            Some(most) > limit.most() && shortest_within(level, (least - 1).min(4)).is_none()
        }
        Reason::GoalTooSoon { moves, limit } => {
            limit == level.moves && oracle::shortest(level) == Some(moves)
        }
        Reason::GoalOutOfReach { .. } => shortest_within(level, 3).is_none(),
        Reason::NoRoom(_) | Reason::HiddenRow { .. } => is_solvable_with_room(),
        Reason::Unsolvable => true,
        _ => false,
    }
}

/// The level after a fix, which must say of itself what a replay says.
fn checked(fix: &Repair, level: &Level) -> Level {
    let mended = fix.change.applied_to(level);
    assert_eq!(mended.board, oracle::edited(level, &fix.edits).board);
    let end = Trace::record(&mended, &fix.after.winning_line).expect("a playable line");
    assert_eq!(end.is_solved(), fix.after.verdict == Verdict::Solved, "{level:?} {fix:?}");
    assert_eq!(end.longest_chain(), fix.after.chain, "{level:?} {fix:?}");
    if level.has_moves() {
        assert!(end.is_solved() && !fix.after.winning_line.is_empty(), "{level:?} {fix:?}");
        assert!(!oracle::is_at_rest(level) || oracle::is_at_rest(&mended), "{level:?} {fix:?}");
    }
    mended
}

#[test]
fn what_is_said_of_every_line_is_true_of_every_line() {
    let (mut rng, mut kinds) = (Rng::with_seed(30), BTreeMap::new());
    for _ in 0..1500 {
        let (game, size) =
            (random_game(&mut rng), pick(&mut rng, &[(4, 2), (3, 3), (5, 1), (2, 4)]));
        let mut level = random_level(&mut rng, game, Size::clamped(size.0, size.1), 2);
        if rng.u8(..4) == 0 {
            level.board.set(Pos::new(rng.usize(..size.0), 0), Some(Piece::Wall));
        }
        if !level.has_moves() || oracle::verdict(&level) == Verdict::Solved {
            continue;
        }
        let cause = why_unsolvable(&level, &patient());
        assert!(
            cause.scope == CauseScope::Level && is_true(&cause, &level),
            "{cause:?}\n{level:?}"
        );
        if let Some(fix) = &cause.fix {
            checked(fix, &level);
        }
        *kinds.entry(cause.reason.name()).or_insert(0) += 1;
    }
    let proofs = "too-few walled-in queue-lacks-colour goal-out-of-reach needs-more-moves too-soon \
                  never-matches never-cleared death-cell hidden-row";
    assert!(proofs.split(' ').all(|kind| kinds.contains_key(kind)), "{kinds:?}");
}

#[test]
fn that_holds_for_every_combination_of_mechanics() {
    let (mut rng, mut kinds) = (Rng::with_seed(32), BTreeMap::new());
    for _ in 0..1200 {
        let game = random_rules(&mut rng);
        // Moves that need not match lead to too many boards to list.
        let is_narrow = game.rules().must_match || game.rules().moves == MoveKind::Tap;
        let size = pick(&mut rng, if is_narrow { &[(4, 2), (3, 3)] } else { &[(2, 2), (4, 1)] });
        let level = random_layered_level(&mut rng, game, Size::clamped(size.0, size.1), 2);
        if !level.has_moves() {
            continue;
        }
        if oracle::verdict(&level) == Verdict::Solved {
            let errors = faults(&level).into_iter().filter(|it| it.severity == Severity::Error);
            assert_eq!(errors.collect::<Vec<_>>(), [], "{level:?}");
            continue;
        }
        let cause = why_unsolvable(&level, &patient());
        assert!(is_true(&cause, &level), "{cause:?}\n{level:?}");
        if let Some(fix) = &cause.fix {
            checked(fix, &level);
        }
        *kinds.entry(cause.reason.name()).or_insert(0) += 1;
    }
    let proofs =
        "too-few goal-out-of-reach needs-more-moves never-matches tile-stays goal-never-met";
    assert!(proofs.split(' ').all(|kind| kinds.contains_key(kind)), "{kinds:?}");
}

#[test]
fn goals_that_can_only_be_met_apart_are_said_to_clash() {
    let mut level = crate::support::level(Game::SameGame, "RRGG");
    let pops = |colour| Goal::CountAtOnce(Count::AtLeast(2), Target::Colour(colour));
    (level.goal, level.more_goals) = (Some(pops(Colour::Red)), vec![pops(Colour::Green)]);
    assert_eq!(why_unsolvable(&level, &patient()).reason, Reason::GoalsClash);
}

#[test]
fn the_fix_of_a_run_helps_it_and_its_cause_lies_on_one_of_its_frames() {
    let (mut rng, mut fixed) = (Rng::with_seed(31), 0);
    for mut level in small_levels(31, 800, 2) {
        level.solution = random_line(&mut rng, &level);
        let trace = Trace::record(&level, &level.solution).unwrap();
        let Some(cause) = Explanation::new(&level, &trace).cause else { continue };
        assert!(!trace.is_solved() || level.goal_in_force().is_none(), "{level:?}");
        let shown = &trace.frames()[cause.frame].tokens;
        match cause.reason {
            Reason::Mistakes { symptom: Symptom::EarlyPop { group, .. }, .. } => {
                let Event::Match { link, .. } = &trace.frames()[cause.frame + 1].event else {
                    panic!("nothing pops: {cause:?} {level:?}")
                };
                let pops = |pos: &&Pos| link.cleared().any(|it| it == (**pos, group.colour.into()));
                assert!(cause.cells.iter().filter(pops).count() >= group.count, "{level:?}");
            }
            _ => assert!(cause.cells.iter().all(|&pos| shown.size().contains(pos)), "{level:?}"),
        }
        let Some(fix) = &cause.fix else { continue };
        let mended = checked(fix, &level);
        if level.goal_in_force().is_none() {
            assert!(Position::start(&mended).longest_chain() > trace.longest_chain());
        }
        fixed += 1;
    }
    assert!(fixed > 100);
}
