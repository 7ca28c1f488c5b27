use crate::support::level;
use crate::{oracle, small_levels};
use rensa::advise::{Limits, difficulty_curve, duplicates};
use rensa::board::Colour;
use rensa::level::{Level, transform};
use rensa::rules::{Game, Goal, MoveLimit, Target};

#[test]
fn twins_are_alike_up_to_mirroring_and_colour_names() {
    let rows = ["G.... RRGBB", "RRGBB G....", "....Y GGYRR", "G.... RRGBR", "..... B.... GGBRR"];
    let mut levels = rows.map(|rows| level(Game::Mayan, rows)).to_vec();
    levels.push(level(Game::Panel, rows[0]));
    assert_eq!(duplicates(&levels), [[0, 2, 4]]);
}

#[test]
fn the_queue_and_the_goal_are_renamed_with_the_board() {
    let puzzle = |rows, pair: &str, colour| {
        let mut level = level(Game::Tsu, rows);
        level.queue = vec![pair.parse().unwrap()];
        level.goal = Some(Goal::ClearOf(Target::Colour(colour)));
        level
    };
    let levels = [
        puzzle("RRG...", "RG", Colour::Red),
        puzzle("RRG...", "RG", Colour::Green),
        puzzle("...YBB", "BY", Colour::Blue),
        puzzle("RRG...", "RB", Colour::Red),
    ];
    assert_eq!(duplicates(&levels), [[0, 2]]);
}

#[test]
fn a_mirrored_pair_level_is_no_twin_where_a_column_can_fill() {
    let mut tower = level(Game::Tsu, &format!("{}R.X...", "..X... ".repeat(11)));
    tower.queue = vec!["GG".parse().unwrap(), "GG".parse().unwrap()];
    tower.goal = Some(Goal::ClearOf(Target::Colour(Colour::Green)));
    let mut mirrored = tower.clone();
    transform::mirror(&mut mirrored);
    assert_ne!(oracle::verdict(&tower), oracle::verdict(&mirrored));
    assert!(duplicates(&[tower, mirrored]).is_empty());
}

#[test]
fn twins_by_mirroring_have_as_many_solutions() {
    let mut twins = 0;
    for level in small_levels(21, 600, 2) {
        let mut mirrored = level.clone();
        transform::mirror(&mut mirrored);
        let levels = [level, mirrored];
        if !duplicates(&levels).is_empty() {
            assert_eq!(oracle::standing(&levels[0]), oracle::standing(&levels[1]), "{levels:?}");
            twins += 1;
        }
    }
    assert!(twins > 300);
}

#[test]
fn a_curve_rates_each_level_that_can_be_won() {
    let levels: Vec<Level> = ["....Y ..Y.B .RBRY RGGBG", "RR.G.", "RR.R."]
        .map(|rows| {
            let mut level = level(Game::Mayan, rows);
            level.moves = MoveLimit::AtMost(3);
            level
        })
        .into();
    let curve = difficulty_curve(&levels, &Limits::default(), |_| ());
    let scores: Vec<_> =
        curve.items.iter().map(|rated| rated.difficulty.as_ref().map(|it| it.score)).collect();
    assert!(curve.whole && scores[1].is_none() && scores[2].is_some() && scores[0] > scores[2]);
}

#[test]
fn empty_rows_tell_levels_apart_when_a_refill_enters_them() {
    let with_rows = |rows| {
        let mut level = Level::new(Game::Match3, crate::support::board(rows));
        level.refill = rensa::board::Refill::new(vec![vec![], vec![], vec![Colour::Red.into()]]);
        level
    };
    assert_eq!(duplicates(&["RRG", "... RRG", "RRG"].map(with_rows)), [[0, 2]]);
}
