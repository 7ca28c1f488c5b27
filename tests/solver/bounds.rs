//! The bounds on sideways steps, at depths that brute force cannot reach.
//!
//! "Pop every piece in all" is the same goal as "clear the board", but no such bound applies to it.
//! A bound that cut a single winning line would change the count.

use crate::support::pick;
use crate::{heaped_level, options, solve_watched};
use fastrand::Rng;
use rensa::board::{Layer, Piece, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Matching, MoveLimit, Target};
use rensa::solve::{Verdict, solve};
use std::collections::BTreeSet;

/// Checks the levels, and that enough were won and each of the `rules` cut something.
fn check(levels: impl Iterator<Item = Level>, engine: &str, least_solved: usize, rules: &[&str]) {
    let options = options(|options| (options.all, options.threads) = (true, Some(1)));
    let (mut solved, mut cuts) = (0, BTreeSet::new());
    for level in levels {
        let pieces = level.board.filled().filter(|(_, piece)| piece.can_clear()).count();
        let mut unbounded = level.clone();
        unbounded.goal = Some(Goal::CountTotal(Count::AtLeast(pieces), Target::All));
        let (outcome, progress) = solve_watched(&level, &options);
        assert_eq!(outcome, solve(&unbounded, &options), "{:?} {level:?}", level.board.rows());
        assert_eq!(progress.engine, engine);
        solved += usize::from(outcome.verdict == Verdict::Solved);
        cuts.extend(progress.cuts.iter().map(|&(name, _)| name));
    }
    assert!(solved >= least_solved, "only {solved} were won");
    for rule in rules {
        assert!(cuts.contains(rule), "no {rule:?} in {cuts:?}");
    }
}

const EVERY_RULE: &[&str] = &[
    "already_searched",
    "reordered",
    "too_few",
    "colour_too_far",
    "colours_too_far",
    "wasted_move",
];

fn with_limit(rng: &mut Rng, mut level: Level, moves: usize) -> Level {
    level.moves = pick(rng, &[MoveLimit::Exactly(moves), MoveLimit::AtMost(moves)]);
    level.idle_swaps = rng.bool();
    level
}

#[test]
fn the_line_engine_cuts_no_win() {
    let mut rng = Rng::with_seed(11);
    let levels = (0..400).map(|_| {
        let game = pick(&mut rng, &[Game::Mayan, Game::Panel]);
        let size = Size::clamped(rng.usize(2..=8), 15);
        let (colours, iron) = (rng.usize(2..=3), vec![Piece::Iron; pick(&mut rng, &[0, 0, 2])]);
        let level = heaped_level(&mut rng, game, size, colours, &iron);
        let moves = rng.usize(3..=8 - colours);
        with_limit(&mut rng, level, moves)
    });
    check(levels, "lines", 60, EVERY_RULE);
}

#[test]
fn many_colours_on_low_and_tall_boards() {
    let towers = ["RG RG GR BY BY YB", "PO PO OP CM CM MC"];
    let tall = format!("{} {}", towers[0], towers[1]);
    let rows = towers.map(|tower| tower.split(' ').collect::<Vec<_>>());
    let low: Vec<String> = (0..6).map(|y| rows[0][y].to_owned() + rows[1][y]).collect();
    let levels = [tall, low.join(" ")].into_iter().flat_map(|rows| {
        [3, 4].map(|moves| crate::limited(Game::Panel, &rows, MoveLimit::AtMost(moves)))
    });
    check(levels, "lines", 2, &[]);
}

fn custom_levels(seed: u64, widths: &[usize], count: usize) -> impl Iterator<Item = Level> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let mut rules = pick(&mut rng, &[Game::Mayan, Game::Panel]).rules();
        let least = rng.usize(2..=4);
        rules.matching = pick(&mut rng, &[Matching::Groups(least), Matching::Lines(least)]);
        let size = Size::clamped(pick(&mut rng, widths), 6);
        let others = [pick(&mut rng, &[Piece::Garbage, Piece::HardGarbage, Piece::Wall])];
        let level = heaped_level(&mut rng, Game::Custom(rules), size, 2, &others);
        let moves = rng.usize(3..=6);
        with_limit(&mut rng, level, moves)
    })
}

#[test]
fn the_general_engine_cuts_no_win_on_narrow_boards() {
    check(custom_levels(12, &[3, 4, 5, 6, 8], 200), "general", 50, EVERY_RULE);
}

#[test]
fn the_general_engine_cuts_no_win_on_wide_boards() {
    check(custom_levels(13, &[9, 10], 120), "general", 10, &EVERY_RULE[..4]);
}

/// Locks a piece or two. One under ice needs two more of its colour, so a colour of three gets none.
fn with_locks(rng: &mut Rng, mut level: Level) -> Level {
    let pieces = Vec::from_iter(level.board.filled().filter(|it| it.1 != Piece::Wall));
    for _ in 0..rng.usize(1..=2) {
        let (pos, piece) = pick(rng, &pieces);
        let has_spare = pieces.iter().filter(|it| it.1 == piece).count() > 4;
        level.layers.insert(pos, if has_spare { Layer::Ice } else { Layer::Pin });
    }
    level
}

#[test]
fn pins_and_ice_cost_no_win() {
    let mut rng = Rng::with_seed(14);
    let levels = (0..400).map(|_| {
        let game = pick(&mut rng, &[Game::Mayan, Game::Panel]);
        let size = Size::clamped(rng.usize(2..=5), 15);
        let (level, moves) = (heaped_level(&mut rng, game, size, 2, &[]), rng.usize(3..=6));
        let level = with_limit(&mut rng, level, moves);
        with_locks(&mut rng, level)
    });
    check(levels, "lines", 40, EVERY_RULE);
    let levels = custom_levels(15, &[3, 4, 5, 9], 200).map(|level| with_locks(&mut rng, level));
    check(levels, "mixed", 20, EVERY_RULE);
}

#[test]
fn levels_that_only_just_pass_a_cut_keep_all_their_wins() {
    let pack = rensa::formats::read(include_bytes!("tight.ron")).expect("a level file").pack;
    for level in pack.levels {
        let [fast, plain] = [false, true].map(|plain| {
            let outcome = solve(
                &level,
                &options(|it| (it.all, it.plain, it.threads) = (true, plain, Some(1))),
            );
            (outcome.verdict, outcome.line.len(), outcome.solutions)
        });
        assert_eq!((fast.0, &fast), (Verdict::Solved, &plain), "{}", level.title);
    }
}
