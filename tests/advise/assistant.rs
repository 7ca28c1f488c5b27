use crate::oracle::{self, edited};
use crate::support::{data, level, winning_lines};
use crate::{broken_fuse, small_levels};
use rensa::advise::{
    Aim, Change, Edit, Limits, Role, Standing, assess, first_moves, hints, paint_effects, repairs,
    roles, solutions,
};
use rensa::board::{Board, Colour, Piece, Pos};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, MoveLimit};
use rensa::solve::Verdict;
use rensa::trace::Position;
use std::time::Duration;

fn limited(game: Game, rows: &str, moves: usize) -> Level {
    let mut level = level(game, rows);
    level.moves = MoveLimit::Exactly(moves);
    level
}

#[test]
fn counts_lists_and_first_moves_agree_with_brute_force() {
    let mut several = 0;
    for level in small_levels(10, 1500, 3) {
        let (wins, list) = (winning_lines(&level), solutions(&level, &Limits::default()));
        assert_eq!(list.standing, oracle::standing(&level), "{level:?}");
        assert_eq!(list.count, wins.len() as u64, "{level:?}");
        let mut listed = list.families.concat();
        listed.sort();
        assert_eq!(listed, wins[..wins.len().min(1000)], "{level:?}");
        assert_eq!(list.whole, wins.len() <= 1000);
        several += usize::from(wins.len() > 1);

        let start = Position::start(&level);
        let firsts = first_moves(&start, &Limits::default(), |_| ());
        assert!(firsts.whole && firsts.items.len() == start.moves().len());
        for first in firsts.items {
            let wins = wins.iter().any(|line| line[0] == first.played);
            assert_eq!(first.verdict == Verdict::Solved, wins, "{level:?}");
        }
    }
    assert!(several > 30);
}

#[test]
fn independent_moves_make_one_family() {
    let apart = solutions(&limited(Game::Mayan, "RR.R#G.GG", 2), &Limits::default());
    assert_eq!((apart.count, apart.families.len()), (2, 1));
    assert_eq!(
        apart.to_string(),
        "2 solutions, which differ only in the order of independent moves."
    );

    // Either block of each pair can make the step: four ideas, each in two orders.
    let pairs = solutions(&limited(Game::Vexed, "R.R#G.G", 2), &Limits::default());
    assert_eq!(pairs.families.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 2, 2]);
}

#[test]
fn overlays_agree_with_brute_force() {
    let mut seen = Vec::new();
    for level in small_levels(11, 250, 2) {
        let paint = Some(Colour::Red.into());
        let effects = paint_effects(&level, paint, &Limits::default(), |_| ());
        let changed = level.board.size().positions().filter(|&pos| level.board.get(pos) != paint);
        assert!(effects.whole && effects.items.len() == changed.count());
        for cell in effects.items {
            let painted = edited(&level, &[Edit::piece(cell.pos, paint)]);
            assert_eq!(cell.after.standing, oracle::standing(&painted), "{painted:?}");
            assert_eq!(cell.after.verdict, oracle::verdict(&painted), "{painted:?}");
        }
        for piece in roles(&level, &Limits::default(), |_| ()).items {
            let without = edited(&level, &[Edit::piece(piece.pos, None)]);
            let is_essential = match (oracle::standing(&level), oracle::standing(&without)) {
                (Standing::Runs(with), Standing::Runs(chain)) => {
                    let verdicts = [&level, &without].map(oracle::verdict);
                    chain < with || verdicts == [Verdict::Solved, Verdict::Unsolvable]
                }
                (_, standing) => standing == Standing::Unsolvable,
            };
            assert_eq!(piece.role == Role::Essential, is_essential, "{level:?} {piece:?}");
            seen.push(piece.role);
        }
    }
    assert!([Role::Essential, Role::Guard, Role::Decoy].iter().all(|role| seen.contains(role)));
}

#[test]
fn repairs_reach_their_aim_and_miss_no_recolouring_or_removal() {
    let mut mended = 0;
    let mut rng = fastrand::Rng::with_seed(12);
    let is_small = |level: &Level| level.board.size().positions().count() <= 8;
    for level in small_levels(12, 200, 2).filter(is_small).filter(Level::has_moves) {
        let aim = crate::support::pick(&mut rng, &[Aim::Solvable, Aim::Unique, Aim::NoShortcut]);
        let is_met = |level: &Level| match (aim, oracle::standing(level)) {
            (Aim::Solvable, _) => oracle::verdict(level) == Verdict::Solved,
            (Aim::NoShortcut, Standing::Several(_)) => true,
            (_, standing) => standing == Standing::Unique,
        };
        let found = repairs(&level, aim, &Limits::default(), |_| ());
        assert!(found.whole);
        if is_met(&level) {
            assert_eq!(found.items, []);
            continue;
        }
        let offered: Vec<Level> =
            found.items.iter().map(|it| it.change.applied_to(&level)).collect();
        assert!(offered.iter().all(is_met));
        let paints = level.board.filled().map(|(_, piece)| Some(piece)).chain([None]);
        for paint in paints {
            let loose = level.board.filled().filter(|&(_, piece)| piece != Piece::Wall);
            for edit in loose.map(|(pos, _)| Edit::piece(pos, paint)) {
                let changed = Change::Paint(vec![edit]).applied_to(&level);
                let is_level = oracle::is_at_rest(&changed) && oracle::shortest(&changed) > Some(0);
                if is_level && is_met(&changed) {
                    assert!(offered.contains(&changed), "{level:?} {edit:?}");
                }
            }
        }
        mended += usize::from(!found.items.is_empty());
    }
    assert!(mended > 10);
}

#[test]
fn two_cells_are_changed_where_one_is_not_enough() {
    let lone = limited(Game::Mayan, "R...", 1);
    let mut streamed = 0;
    let found = repairs(&lone, Aim::Unique, &Limits::default(), |update| {
        assert!(update.done <= update.total);
        streamed += usize::from(update.found.is_some());
    });
    assert!(found.whole && streamed == found.items.len());
    assert!(found.items.iter().all(|repair| repair.edits.len() == 2 && repair.label == "unique"));
    let texts: Vec<String> =
        found.items.iter().map(|repair| repair.describe(&lone).to_string()).collect();
    assert!(texts.contains(&"Add red at 1, 0 and add red at 3, 0".to_owned()), "{texts:?}");

    let mut two = level(Game::Puyo, "R R");
    two.goal = Some(Goal::Chain(Count::AtLeast(1)));
    let stacked = repairs(&two, Aim::LongerChain, &Limits::default(), |_| ());
    assert_eq!(stacked.items.iter().map(|it| it.label.to_string()).collect::<Vec<_>>(), ["1 link"]);
}

#[test]
fn the_natural_aim_is_the_next_thing_that_a_level_lacks() {
    let natural = |level: Level| Aim::natural(&level, &assess(&level, &Limits::default()));
    assert_eq!(natural(limited(Game::Mayan, "RR.G.", 1)), Aim::Solvable);
    assert_eq!(natural(limited(Game::Mayan, "RR.R.", 2)), Aim::NoShortcut);
    assert_eq!(natural(limited(Game::Vexed, "R.R", 1)), Aim::Unique);
    assert_eq!(natural(broken_fuse()), Aim::LongerChain);
}

/// The longest chain after one piece takes one of the five colours of Puyo.
fn best_recolouring(level: &Level) -> usize {
    let paints = Colour::ALL[..5].iter().map(|&colour| Piece::from(colour));
    let edits = paints.flat_map(|paint| {
        let others = level.board.filled().filter(move |&(_, piece)| piece != paint);
        others.map(move |(pos, _)| Edit::piece(pos, Some(paint)))
    });
    edits.map(|edit| Position::start(&edited(level, &[edit])).longest_chain()).max().unwrap_or(0)
}

#[test]
fn the_first_hint_mends_the_broken_chain() {
    let fuse = broken_fuse();
    let found = hints(&fuse, &Limits::default(), |_| ()).items;
    assert!(found[0].after.chain >= best_recolouring(&fuse));
    let yellow = Edit::piece(Pos::new(0, 3), Some(Colour::Yellow.into()));
    assert_eq!(found.iter().find(|hint| hint.edits == [yellow]).unwrap().label, "10 links");
    for hint in &found {
        let changed = edited(&fuse, &hint.edits);
        assert_eq!(hint.after.chain, Position::start(&changed).longest_chain());
        assert_eq!(hint.after.verdict, oracle::verdict(&changed));
    }
    assert!(found.is_sorted_by_key(|hint| std::cmp::Reverse(hint.after.chain)));
}

#[test]
#[ignore = "needs the shared data"]
fn shared_first_hints_are_as_good_as_the_best_recolouring() {
    for record in data::records("puyo/boards.jsonl") {
        let board = Board::from_rows(record["input"].as_str().unwrap().lines()).unwrap();
        let found = hints(&Level::new(Game::Puyo, board), &Limits::default(), |_| ()).items;
        let best = record["best_after_one_recolour"].as_u64().unwrap();
        assert!(found[0].after.chain as u64 >= best, "{}", record["name"]);
    }
}

#[test]
fn a_limit_or_a_cancel_leaves_an_answer_partial() {
    let level = limited(Game::Mayan, "....Y ..Y.B .RBRY RGGBG", 3);
    let no_time = Limits { time_limit: Some(Duration::ZERO), ..Limits::default() };
    assert!(!hints(&level, &no_time, |_| ()).whole);
    assert!(!roles(&level, &no_time, |_| ()).whole);
    for threads in [1, 3] {
        let limits = Limits { threads: Some(threads), ..Limits::default() };
        let cancelled = hints(&level, &limits, |update| {
            if update.found.is_some() {
                limits.monitor.cancel();
            }
        });
        assert!(!cancelled.whole && !cancelled.items.is_empty());
    }
}
