//! What the generator keeps of the level that it starts from, its ranges and curves, and variations.

use crate::oracle;
use crate::support::{board, level, winning_lines};
use rensa::advise::{
    Caveat, GenerateError, GenerateRequest, Limits, Loosening, Rating, difficulty, duplicates,
    generate, similar_levels,
};
use rensa::board::{Board, Colour, Layer, Piece, Pos, Refill, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, MoveLimit, Target};
use rensa::trace::Trace;

fn made(request: &GenerateRequest) -> Vec<Level> {
    let answer = generate(request, &Limits::default(), |_| ()).expect("a sound request");
    assert!(answer.whole, "{request:?}");
    assert!(
        answer
            .items
            .iter()
            .all(|it| Trace::record(it, &it.solution).expect("a playable line").is_solved())
    );
    answer.items
}

fn collect(count: usize, colour: Colour) -> Goal {
    Goal::CountTotal(Count::AtLeast(count), Target::Colour(colour))
}

#[test]
fn goals_layers_walls_and_the_refill_are_kept() {
    let mut template = Level::new(Game::Match3, board("GBRYB BRGBY YGBRG RBYGR GRRB#"));
    template.goal = Some(Goal::ClearLayer(Layer::Tile));
    template.more_goals = vec![collect(3, Colour::Red)];
    template.moves = MoveLimit::AtMost(2);
    template.layers = [((1, 1), Layer::Ice), ((0, 0), Layer::Tile), ((1, 0), Layer::Tile)]
        .map(|((x, y), layer)| (Pos::new(x, y), layer))
        .into_iter()
        .collect();
    template.refill = Refill::new(vec![vec![Colour::Red.into(), Colour::Green.into()]; 5]);
    let request = GenerateRequest { count: 2, ..GenerateRequest::new(template.clone()) };
    assert_eq!(request.caveats(), Ok(vec![]));
    for level in made(&request) {
        assert_eq!(oracle::shortest(&level), Some(2));
        assert_eq!(level.board.get(Pos::new(4, 0)), Some(Piece::Wall));
        let mut expected = template.clone();
        (expected.board, expected.solution) = (level.board.clone(), level.solution.clone());
        expected.title.clone_from(&level.title);
        assert_eq!(level, expected);
    }
}

#[test]
fn a_long_level_keeps_its_goal_and_says_beforehand_what_changes() {
    let mut template = Level::new(Game::Match3, Board::new(Size::clamped(6, 6)));
    (template.goal, template.moves) = (Some(collect(15, Colour::Purple)), MoveLimit::AtMost(10));
    let request = GenerateRequest { colours: Some(4), ..GenerateRequest::new(template.clone()) };
    let caveats = [Caveat::RefillExtended { rows: 14 }, Caveat::Unproven { moves: 10 }];
    assert_eq!(request.caveats().unwrap(), caveats);
    let level = made(&request).remove(0);
    assert_eq!(
        (level.goal, level.moves, level.refill.height()),
        (template.goal, template.moves, 14)
    );
}

#[test]
fn a_request_names_what_it_drops_and_what_to_loosen() {
    let mut template = Level::blank(Game::Mayan);
    template.refill = Refill::new(vec![vec![Colour::Red.into()]]);
    let request = GenerateRequest { unique: true, ..GenerateRequest::new(template) };
    assert_eq!(request.caveats().unwrap(), [Caveat::RefillDropped]);
    let options = [Loosening::SeveralSolutions, Loosening::FewerMoves, Loosening::LargerBoard];
    assert_eq!(request.loosenings(), options);
}

#[test]
fn levels_are_spread_over_a_range_of_moves() {
    let blank = GenerateRequest::new(Level::blank(Game::Mayan));
    let request = GenerateRequest { moves: Some(1), most_moves: Some(3), ..blank };
    let lengths = |count| -> Vec<usize> {
        let levels = made(&GenerateRequest { count, ..request.clone() });
        levels.iter().map(|level| level.solution.len()).collect()
    };
    assert_eq!((lengths(6), lengths(2)), (vec![1, 1, 2, 2, 3, 3], vec![1, 3]));
    let backwards = GenerateRequest { moves: Some(4), ..request };
    assert!(matches!(backwards.caveats(), Err(GenerateError::Range { asked: 3, least: 4, .. })));
}

#[test]
fn a_pack_follows_its_curve() {
    let curve = [2.0, 3.0, 2.0].map(Rating::new).into();
    let blank = GenerateRequest::new(Level::blank(Game::Mayan));
    let levels = made(&GenerateRequest { curve, count: 5, ..blank });
    for (level, wanted) in levels.iter().zip([2.0, 2.5, 3.0, 2.5, 2.0]) {
        let score = difficulty(level, &Limits::default()).unwrap().score;
        assert!((score - wanted).abs() < 0.3, "{score} for {wanted}");
    }
}

#[test]
fn a_cave_has_no_sealed_pocket() {
    let blank = GenerateRequest::new(Level::blank(Game::Vexed));
    for Level { board, .. } in made(&GenerateRequest { moves: Some(4), count: 20, ..blank }) {
        let is_open = |pos: &Pos| board.get(*pos) != Some(Piece::Wall);
        let mut reached: Vec<Pos> = board.filled().map(|(pos, _)| pos).filter(is_open).collect();
        let mut next = 0;
        while let Some(&pos) = reached.get(next) {
            let new =
                board.size().neighbours(pos).filter(|it| is_open(it) && !reached.contains(it));
            reached.extend(new.collect::<Vec<_>>());
            next += 1;
        }
        assert_eq!(reached.len(), board.size().positions().filter(is_open).count(), "{board:?}");
    }
}

#[test]
fn variations_are_rated_unique_as_long_and_apart() {
    let mut original = level(Game::Mayan, "..... ..G.. .RB.. BBRB. RBGG.");
    original.moves = MoveLimit::Exactly(3);
    let found = similar_levels(&original, 4, 0, &Limits::default(), |_| ()).unwrap();
    assert!(found.whole);
    let mut levels = vec![original];
    for candidate in found.items {
        let level = candidate.level;
        let rated = difficulty(&level, &Limits::default()).map(|it| Rating::new(it.score));
        assert_eq!((oracle::shortest(&level), candidate.rating), (Some(3), rated));
        assert_eq!(winning_lines(&level), std::slice::from_ref(&level.solution));
        assert!(levels.iter().all(|it| it.playfield().edits_to(&level.playfield()).len() >= 3));
        levels.push(level);
    }
    assert!(duplicates(&levels).is_empty());
    let refusal = similar_levels(&level(Game::Vexed, "R.G"), 1, 0, &Limits::default(), |_| ());
    assert_eq!(refusal.unwrap_err(), GenerateError::NothingToVary);
}
