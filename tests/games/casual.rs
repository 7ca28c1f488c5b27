//! Chance, specials, blockers, holes and portals, on the plain rules.

use crate::support::casual::random_casual_level;
use crate::support::mechanics::random_rules;
use crate::support::random_line;
use fastrand::Rng;
use rensa::advise::faults;
use rensa::board::{Colour, Layer, Piece, Pos, Special};
use rensa::formats::{self, Format};
use rensa::level::{Level, Pack};
use rensa::rules::{Dispense, Dispenser, Game, Move, MoveLimit};
use rensa::solve::{Options, Verdict, solve};
use rensa::trace::{Event, Position, RunningLevel, Status, Trace};

pub fn level(fields: &str) -> Level {
    let read = formats::read(format!("Level({fields})").as_bytes()).expect("a test's level");
    read.pack.levels[0].clone()
}

/// Specials and four-way swaps with no refill, on rows split by `/`, with a goal that is never met.
fn still(rows: &str, more: &str) -> Level {
    let rules = "Custom(matching: Lines(3), moves: FourWay, specials: true)";
    let rows: Vec<_> = rows.split('/').collect();
    level(&format!("rules: {rules}, goal: Chain(AtLeast(50)), board: {rows:?}, {more}"))
}

fn rows(position: &Position) -> String {
    position.board().trimmed_rows().join("/")
}

fn after(level: &Level, played: Move) -> Position<'_> {
    Position::after(level, &[played]).expect("a legal move")
}

/// The pieces that each link of one move removes.
fn removed(level: &Level, played: Move) -> Vec<usize> {
    let trace = Trace::record(level, &[played]).expect("a legal move");
    let count = |event: &Event| match event {
        Event::Match { link, .. } => Some(link.cleared().count()),
        _ => None,
    };
    trace.frames().iter().filter_map(|frame| count(&frame.event)).collect()
}

#[test]
fn long_matches_leave_specials_where_the_piece_was_moved() {
    let red = |kind| Piece::Special(Colour::Red, kind);
    for (board, played, cell, expected) in [
        ("GBRY/RRGR", Move::Down(2, 1), (2, 0), red(Special::Column)),
        ("RG/RB/GR/RY", Move::Left(1, 1), (0, 0), red(Special::Row)),
        ("GBRYB/RRGRR", Move::Down(2, 1), (2, 0), Piece::Bomb),
        ("GRBY/BRYG/RGRR", Move::Right(0, 0), (1, 0), red(Special::Wrapped)),
    ] {
        let level = still(board, "");
        assert_eq!(
            after(&level, played).board().get(Pos::new(cell.0, cell.1)),
            Some(expected),
            "{board}"
        );
    }
}

/// Five by five with no match and no two reds or purples, and these pieces in the middle row.
fn with_pair(pair: &str, specials: &str) -> Level {
    let board = format!("GBYGB/YGBYG/B{pair}BY/GBYGB/YGBYG");
    still(&board, &format!(r#"specials: [".{specials}..", ".....", "....."]"#))
}

#[test]
fn pairs_of_specials_hit_what_players_expect() {
    let swap = Move::Right(1, 2);
    assert_eq!(removed(&with_pair("RP", "-|"), swap)[0], 9);
    assert_eq!(removed(&with_pair("RP", "-+"), swap)[0], 21);
    assert_eq!(removed(&with_pair("RP", "++"), swap), [25, 1]);
    assert_eq!(removed(&with_pair("@@", ".."), swap), [25]);
    assert_eq!(removed(&with_pair("@G", ".."), swap)[0], 1 + 9);
    // Nine greens become stripes, of which the flat ones alone cover every row but one.
    assert!(removed(&with_pair("@G", ".-"), swap)[0] > 22);
    assert!(removed(&with_pair("@G", ".+"), swap)[0] >= 1 + 9 + 7);
}

#[test]
fn a_wrapped_piece_goes_off_twice_and_a_falling_block_stops_a_stripe() {
    let wrapped = still("GBYB/YGBY/BYGB/RRYR", r#"specials: [".+.."]"#);
    assert_eq!(removed(&wrapped, Move::Left(3, 0)), [6, 6]);
    let stripe = still("GBRYBG/RRGB&Y", r#"specials: ["-....."]"#);
    assert_eq!(rows(&after(&stripe, Move::Down(2, 1))), ".....G/GBGYBY");
}

#[test]
fn blocks_covers_and_tiles_lose_one_layer_to_a_hit() {
    let level = still(
        "%GRB/RRGY",
        r##"hits: ["2...", "...."], jam: [".2..", "...."], ice: ["2..."], tiles: ["#2.."]"##,
    );
    let end = after(&level, Move::Down(2, 1));
    assert_eq!(end.board().get(Pos::new(0, 1)), Some(Piece::Blocker { hits: 1, falls: false }));
    let hits = |x, y, layer| end.layers().hits(Pos::new(x, y), layer);
    assert_eq!([hits(1, 1, Layer::Jam), hits(0, 0, Layer::Ice)], [1, 1]);
    assert_eq!([hits(0, 0, Layer::Tile), hits(1, 0, Layer::Tile)], [1, 1], "ice shields its tile");
    assert_eq!(rows(&Position::start(&still("RRR", r##"jam: ["#.."]"##))), "RRR");
}

#[test]
fn pieces_pass_holes_and_portals_and_slide_past_walls() {
    let rest = |rules: &str, more: &str| {
        let level =
            level(&format!("rules: Custom(matching: Lines(3), moves: None, {rules}), {more}"));
        rows(&Position::start(&level))
    };
    let holed = r##"board: ["R", ".", "."], holes: ["#", "."]"##;
    assert_eq!([rest("", holed), rest("solid_holes: true", holed)], ["R", "R/./."]);
    assert_eq!(rest("sliding: true", r##"board: ["G.", "R#", "B."]"##), "G#/BR");
    let portal = r##"board: ["G.", "R."], portal_entrances: ["#."], portal_exits: [".#", ".."]"##;
    assert_eq!(rest("", portal), ".G/.R");
    let looped = r##"board: ["R", "."], portal_entrances: ["#"], portal_exits: ["#", "."]"##;
    assert!(rest("", looped).contains('R'), "a loop of portals ends");
}

const HEART: &str = r###"rules: Casual, goal: Score(AtLeast(99999)), moves: AtMost(9), size: (5, 4),
    board: ["?????", "?????", "?????", "?????"], holes: ["#.#.#", ".....", ".....", "##.##"]"###;

#[test]
fn a_heart_refills_with_no_match_and_a_move_on_every_seed() {
    let mut level = level(HEART);
    let mut boards = std::collections::BTreeSet::new();
    for seed in 0..30 {
        level.seed = seed;
        let mut game = RunningLevel::new(level.clone());
        assert_eq!((game.position().longest_chain(), game.status()), (0, Status::Playing));
        boards.insert(rows(game.position()));
        while let Some(&played) = game.position().moves().first() {
            game.play(played).unwrap();
            assert_eq!(game.position().board().filled().count(), 13);
        }
    }
    assert_eq!(boards.len(), 30);
}

/// The manual's generator, written from its words.
#[test]
fn the_generator_is_the_one_in_the_manual() {
    let draw = |seed: u64, stream: u64, nth: u64, bound: u64| {
        let mut z = seed.wrapping_add(((stream << 32) + nth).wrapping_mul(0x9E3779B97F4A7C15));
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58476D1CE4E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D049BB133111EB);
        ((((z ^ (z >> 31)) >> 32) * bound) >> 32) as usize
    };
    let level = level(
        r#"rules: Custom(matching: Lines(9), moves: None), spawn: "RRGB", seed: 7, board: ["..", "..", "?."]"#,
    );
    let letter = |stream, nth| char::from(b"RRGB"[draw(7, stream, nth, 4)]);
    let expected = [[(3, 2), (4, 3)], [(3, 1), (4, 2)], [(0, 1), (4, 1)]];
    let expected =
        expected.map(|row| String::from_iter(row.map(|(stream, nth)| letter(stream, nth))));
    assert_eq!(Position::start(&level).board().rows(), expected);
}

#[test]
fn a_board_with_no_move_is_shuffled_for_nothing() {
    let rules = "Custom(matching: Lines(3), moves: FourWay, must_match: true, shuffles: true)";
    let level = level(&format!(r#"rules: {rules}, board: ["RGBR", "YPYP", "GRGB"]"#));
    let start = Position::start(&level);
    assert_eq!((start.shuffles(), start.moves_played(), start.longest_chain()), (1, 0, 0));
    assert!(!start.moves().is_empty());
}

#[test]
fn ingredients_are_dispensed_and_collected_and_a_lone_piece_can_be_tapped() {
    let level = level(
        r#"rules: Custom(matching: Groups(1), moves: Tap, matches_wait: true), spawn: "R",
        dispensers: [(piece: "$", when: Keep(1))], goal: CountTotal(AtLeast(2), Ingredients), board: ["$", "G"]"#,
    );
    let mut position = after(&level, Move::Tap(0, 0));
    assert_eq!((rows(&position).as_str(), position.goal_counters().next().unwrap().1), ("$/R", 1));
    position.play(Move::Tap(0, 0)).unwrap();
    assert_eq!(position.status(), Status::Solved);
}

#[test]
fn a_cell_that_never_fills_and_a_target_out_of_reach_are_faults() {
    let names = |fields: &str| {
        faults(&level(fields)).iter().map(|it| it.problem.name()).collect::<Vec<_>>()
    };
    assert!(names(HEART).is_empty());
    let sealed = r####"rules: Casual, goal: ClearLayer(Tile), size: (4, 5), tiles: ["#..."],
        board: ["????", "????", "????", "###?", "..#?"]"####;
    assert_eq!(names(sealed), ["goal", "never-fills"]);
    assert_eq!(
        names(&HEART.replace("Score(AtLeast(99999))", "CountTotal(AtLeast(1), Ingredients)")),
        ["goal"]
    );
}

#[test]
fn any_mix_plays_and_is_saved_whole_in_version_3() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..150 {
        let game = random_rules(&mut rng);
        let mut level = random_casual_level(&mut rng, game);
        level.solution = random_line(&mut rng, &level);
        let trace = Trace::record(&level, &level.solution).unwrap();
        let end = Position::after(&level, &level.solution).unwrap();
        assert_eq!((trace.last().playfield(), trace.status()), (end.playfield(), end.status()));
        assert_eq!(end.playfield().board(), end.board(), "a piece is in a hole");
        let pack = Pack::from(level);
        assert!(formats::to_ron(&pack).contains("version: 3"));
        for format in [Format::Ron, Format::Json, Format::Tiled] {
            let text = formats::write(&pack, format).unwrap().text;
            assert_eq!(formats::read(text.as_bytes()).unwrap().pack, pack, "{text}");
        }
    }
}

#[test]
fn the_solver_finds_a_win_on_a_seed_exactly_when_there_is_one() {
    fn can_win(position: &Position) -> bool {
        let wins_after = |played| {
            let mut next = position.clone();
            next.play(played).is_ok() && can_win(&next)
        };
        position.status() == Status::Solved || position.moves().into_iter().any(wins_after)
    }
    let (mut rng, mut won) = (Rng::with_seed(32), 0);
    for _ in 0..60 {
        let mut level = random_casual_level(&mut rng, Game::Match3);
        (level.moves, level.more_goals) = (MoveLimit::AtMost(2), Vec::new());
        let outcome = solve(&level, &Options::default());
        assert_eq!(
            outcome.verdict == Verdict::Solved,
            can_win(&Position::start(&level)),
            "{level:?}"
        );
        won += usize::from(Trace::record(&level, &outcome.line).unwrap().is_solved());
    }
    assert!((5..55).contains(&won), "{won}");
}

#[test]
fn swapping_colours_swaps_the_usual_random_ones_too() {
    let mut level = Level::blank(Game::Casual);
    level.spawn.clear();
    rensa::level::transform::swap_colours(&mut level, Colour::Red, Colour::Cyan);
    let spawned = level.spawned_colours();
    assert!(spawned.contains(&Colour::Cyan) && !spawned.contains(&Colour::Red), "{spawned:?}");
}

#[test]
fn a_dispenser_that_no_file_could_hold_is_past_the_limits() {
    let mut level = Level::blank(Game::Casual);
    let ingredient = |every| Dispenser::new(Piece::Ingredient, Dispense::Every(every));
    for (dispensers, is_fine) in
        [(vec![ingredient(3)], true), (vec![ingredient(0)], false), (vec![ingredient(3); 9], false)]
    {
        level.dispensers = dispensers;
        assert_eq!(level.check_limits().is_ok(), is_fine);
    }
}

#[test]
fn new_cells_of_a_random_board_are_random() {
    let mut level = Level::blank(Game::Casual);
    assert_eq!(level.blank_copy(), level);
    level.board.set(Pos::new(0, 0), None);
    rensa::level::transform::move_edge(&mut level, rensa::board::Side::Left, 1);
    assert_eq!(level.board.rows()[8], "?.????????");
}

#[test]
fn a_dispenser_that_keeps_what_must_be_cleared_is_a_fault() {
    let mut level = Level::blank(Game::Casual);
    level.board.set(Pos::new(4, 8), Some(Piece::Ingredient));
    level.goal = Some(rensa::rules::Goal::ClearOf(rensa::rules::Target::Ingredients));
    assert_eq!(faults(&level).len(), 0);
    let mut none_painted = level.clone();
    none_painted.board = Level::blank(Game::Casual).board;
    assert!(faults(&none_painted)[0].to_string().contains("there are none"));
    level.dispensers = vec![Dispenser::new(Piece::Ingredient, Dispense::Keep(1))];
    assert!(faults(&level)[0].to_string().contains("without end"));
}
