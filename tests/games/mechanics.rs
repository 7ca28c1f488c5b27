//! Taps, four-way swaps, refills, layers, scores and several goals, on the plain rules.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::{data, random_line};
use fastrand::Rng;
use rensa::board::{Board, Layer, Pos, Size};
use rensa::formats;
use rensa::level::{Level, transform};
use rensa::rules::{Game, Move};
use rensa::trace::{Event, MoveError, Origin, Position, Status, Trace};

/// A level from the fields of its file.
fn level(fields: &str) -> Level {
    let read = formats::read(format!("Level({fields})").as_bytes()).expect("a test's level");
    read.pack.levels[0].clone()
}

fn rows(position: &Position) -> String {
    position.board().trimmed_rows().join("/")
}

fn events(trace: &Trace) -> Vec<&'static str> {
    trace.frames().iter().map(|frame| frame.event.name()).collect()
}

#[test]
fn a_tap_takes_one_group_and_the_columns_close() {
    let level = level(r#"rules: SameGame, board: ["GRB", "GRB", "YRY"]"#);
    let mut position = Position::start(&level);
    assert_eq!(position.moves(), [Move::Tap(0, 1), Move::Tap(1, 0), Move::Tap(2, 1)]);
    assert_eq!(position.play(Move::Tap(0, 0)), Err(MoveError::NoGroup(Pos::new(0, 0))));
    position.play(Move::Tap(1, 2)).unwrap();
    assert_eq!((rows(&position).as_str(), position.score()), ("GB./GB./YY.", Some(1)));
    let line = [Move::Tap(1, 2), Move::Tap(0, 0), Move::Tap(1, 0), Move::Tap(0, 0)];
    let trace = Trace::record(&level, &line).unwrap();
    assert_eq!(events(&trace)[..5], ["start", "move", "match", "fall", "close"]);
    assert_eq!((trace.status(), trace.score()), (Status::Solved, Some(1001)));
}

#[test]
fn what_is_left_costs_points_only_once_no_group_is() {
    let level = level(r#"rules: SameGame, board: ["RGRGRGRGRBB"]"#);
    assert_eq!(Position::start(&level).score(), Some(0));
    let end = Position::after(&level, &[Move::Tap(9, 0)]).unwrap();
    assert_eq!((end.status(), end.score()), (Status::OutOfMoves, Some(-9 - 4)));
}

#[test]
fn a_column_with_a_wall_or_a_pin_stays_as_others_close() {
    let level = level(r##"rules: SameGame, board: ["R.G#.B.Y"], pins: [".......#"]"##);
    assert_eq!(rows(&Position::start(&level)), "RG.#B..Y");
}

#[test]
fn a_tap_sets_off_a_chain_where_matches_do_not_wait() {
    let level =
        level(r#"rules: Custom(matching: Lines(3), moves: Tap), board: ["G..", "R..", "RGG"]"#);
    let trace = Trace::record(&level, &[Move::Tap(0, 1)]).unwrap();
    assert_eq!((trace.longest_chain(), trace.status()), (2, Status::Solved));
}

#[test]
fn a_four_way_swap_needs_two_pieces_and_a_match() {
    let level = level(r#"rules: Match3, board: ["..R.", "RRGB"]"#);
    let mut position = Position::start(&level);
    assert_eq!(position.moves(), [Move::Up(2, 0)]);
    assert_eq!(position.play(Move::Right(2, 0)), Err(MoveError::NoMatch));
    assert_eq!(position.play(Move::Right(2, 1)), Err(MoveError::Empty(Pos::new(3, 1))));
    position.play(Move::Down(2, 1)).unwrap();
    assert_eq!((rows(&position).as_str(), position.score()), ("..GB", Some(30)));
    assert_eq!(position.status(), Status::OutOfMoves);
}

#[test]
fn the_refill_enters_in_order_where_the_top_is_open() {
    let level =
        level(r##"rules: Match3, size: (3, 2), board: ["..#", "RRR"], refill: ["GBY", "P", "O"]"##);
    let trace = Trace::record(&level, &[]).unwrap();
    assert_eq!(events(&trace), ["start", "refill", "match", "fall", "refill"]);
    assert_eq!(trace.last().board().rows(), ["B.#", "GP."]);
    let origin = trace.last().tokens.get(Pos::new(0, 1)).unwrap().id.origin();
    assert_eq!(origin, Origin::Refill(Pos::new(0, 1)));
    assert_eq!(trace.last().refill.pieces().count(), 2);
}

#[test]
fn a_diagonal_of_three_is_one_group() {
    let fields = r#"moves: None), board: ["..R", ".RG", "RGB"]"#;
    let straight = level(&format!("rules: Custom(matching: Lines(3), {fields}"));
    assert_eq!(Position::start(&straight).longest_chain(), 0);
    let slanted = level(&format!("rules: Custom(matching: Lines(3), diagonals: true, {fields}"));
    let trace = Trace::record(&slanted, &[]).unwrap();
    let Event::Match { link, .. } = &trace.frames()[1].event else { panic!("no match") };
    assert_eq!(link.groups.iter().map(|group| group.cells.len()).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_pin_carries_what_lies_on_it_and_cannot_be_moved() {
    let level = level(r##"rules: Mayan, board: ["G..", "R..", "..."], pins: ["#..", "..."]"##);
    let mut position = Position::start(&level);
    assert_eq!(rows(&position), "G../R../...");
    assert_eq!(position.play(Move::Right(0, 1)), Err(MoveError::Locked(Pos::new(0, 1))));
}

#[test]
fn the_first_match_only_breaks_the_ice_and_spares_the_tile() {
    let level = level(r####"rules: Mayan, board: ["RRR"], ice: ["#.."], tiles: ["###"]"####);
    let end = Position::start(&level);
    assert_eq!(rows(&end), "R..");
    assert_eq!(end.layers().iter().collect::<Vec<_>>(), [(Pos::new(0, 0), Layer::Tile)]);
}

#[test]
fn several_goals_are_met_at_once() {
    let level = level(
        r##"rules: SameGame, goal: ClearLayer(Tile), more_goals: [Score(AtLeast(4))],
        board: ["GGRRRRBB"], tiles: ["#......."]"##,
    );
    let status = |line: &[Move]| Position::after(&level, line).unwrap().status();
    assert_eq!(status(&[Move::Tap(0, 0)]), Status::Playing);
    assert_eq!(status(&[Move::Tap(2, 0)]), Status::Playing);
    assert_eq!(status(&[Move::Tap(2, 0), Move::Tap(0, 0)]), Status::Solved);
}

#[test]
fn any_combination_keeps_its_pieces_survives_its_file_and_mirrors() {
    let mut rng = Rng::with_seed(20);
    for _ in 0..1500 {
        let (game, size) =
            (random_rules(&mut rng), Size::clamped(rng.usize(1..=5), rng.usize(1..=5)));
        let mut level = random_layered_level(&mut rng, game, size, 5);
        level.solution = random_line(&mut rng, &level);
        let trace = Trace::record(&level, &level.solution).unwrap();
        let mut pieces = level.board.filled().count() + level.refill.pieces().count();
        for frame in trace.frames() {
            match &frame.event {
                Event::Match { link, .. } => pieces -= link.cleared().count(),
                Event::Deal { landed, .. } => pieces += landed.len(),
                _ => {}
            }
            assert_eq!(frame.tokens.filled().count() + frame.refill.pieces().count(), pieces);
            for (pos, _) in frame.layers.iter().filter(|(_, layer)| layer.is_lock()) {
                let origin = frame.tokens.get(pos).map(|token| token.id.origin());
                assert_eq!(origin, Some(Origin::Painted(pos)), "{level:?}");
            }
        }
        let pack = level.clone().into();
        assert_eq!(formats::read(formats::to_ron(&pack).as_bytes()).unwrap().pack, pack);
        if transform::mirror_plays_alike(&level) {
            let mut mirrored = level.clone();
            transform::mirror(&mut mirrored);
            let twin = Trace::record(&mirrored, &mirrored.solution).unwrap();
            assert_eq!(
                {
                    let mut end = Level::from_playfield(level.game, twin.last().playfield());
                    transform::mirror(&mut end);
                    end.playfield()
                },
                trace.last().playfield()
            );
            assert_eq!((twin.status(), twin.score()), (trace.status(), trace.score()));
        }
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_samegame_games_replay_to_their_scores() {
    let boards = data::records("samegame/standard20.jsonl");
    let games = data::records("samegame/games.jsonl");
    for game in &games {
        let board = boards.iter().find(|it| it["position"] == game["position"]).unwrap();
        let rows = board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let level = Level::new(Game::SameGame, Board::from_rows(rows).unwrap());
        let cells: Vec<(usize, usize)> = serde_json::from_value(game["moves"].clone()).unwrap();
        let line: Vec<_> = cells.into_iter().map(|(x, y)| Move::Tap(x, y)).collect();
        let end = Position::after(&level, &line).unwrap();
        assert_eq!(end.score(), game["score"].as_i64());
        assert_ne!(end.status(), Status::Playing);
    }
    assert_eq!(games.len(), 40);
}

#[test]
fn a_group_under_ice_counts_for_every_goal_about_colours() {
    for rules in
        ["SameGame, board: [\"RR\"], ice: [\"##\"]", "Match3, board: [\"RRGR\"], ice: [\"##..\"]"]
    {
        for goal in ["ColoursAtOnce", "ColoursTotal"] {
            let level =
                level(&format!("rules: {rules}, moves: AtMost(1), goal: {goal}(AtLeast(1))"));
            let line = rensa::solve::solve(&level, &Default::default()).line;
            assert!(Trace::record(&level, &line).unwrap().is_solved(), "{rules} {goal}");
        }
    }
}
