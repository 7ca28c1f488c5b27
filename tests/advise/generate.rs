use crate::support::{level, random_game, winning_lines};
use crate::{broken_fuse, oracle, small_levels};
use rensa::advise::{GenerateError, GenerateRequest, Keep, Limits, duplicates, faults, generate};
use rensa::board::{Board, Layer, Pos, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, MoveKind};
use rensa::trace::{Position, Trace};
use std::time::Duration;

fn request(game: Game) -> GenerateRequest {
    GenerateRequest { count: 3, seed: 7, ..GenerateRequest::new(Level::blank(game)) }
}

fn made(request: &GenerateRequest) -> Vec<Level> {
    let answer = generate(request, &Limits::default(), |_| ()).expect("a sound request");
    assert!(answer.whole && answer.items.len() == request.count, "{request:?}");
    assert!(duplicates(&answer.items).is_empty());
    for level in &answer.items {
        assert!(
            Trace::record(level, &level.solution).expect("a playable line").is_solved(),
            "{level:?}"
        );
        assert_eq!(level.board, level.board.settled());
    }
    answer.items
}

fn chain(level: &Level) -> usize {
    Position::after(level, &level.solution).expect("a playable line").longest_chain()
}

#[test]
fn levels_take_exactly_the_moves_asked_for_and_can_be_unique() {
    for (game, moves) in [
        (Game::Mayan, 3),
        (Game::Panel, 3),
        (Game::Vexed, 4),
        (Game::Tsu, 2),
        (Game::SameGame, 3),
        (Game::Match3, 2),
    ] {
        for unique in [false, true] {
            for level in made(&GenerateRequest { moves: Some(moves), unique, ..request(game) }) {
                assert_eq!(oracle::shortest(&level), Some(moves), "{level:?}");
                assert_eq!(faults(&level), []);
                if unique || game == Game::Tsu {
                    assert_eq!(winning_lines(&level), [level.solution]);
                }
            }
        }
    }
}

#[test]
fn chains_have_the_links_asked_for() {
    for links in [1, 7, 15, 18] {
        let boards = made(&GenerateRequest { chain: Some(links), ..request(Game::Puyo) });
        assert!(boards.iter().all(|level| chain(level) == links));
    }
    for game in [Game::Tsu, Game::Mayan] {
        let puzzles = made(&GenerateRequest { moves: Some(1), chain: Some(4), ..request(game) });
        assert!(puzzles.iter().all(|level| chain(level) >= 4));
    }
}

#[test]
fn custom_rules_can_be_generated_for() {
    let mut rng = fastrand::Rng::with_seed(20);
    for _ in 0..30 {
        let game = random_game(&mut rng);
        let template = Level::new(game, Board::new(Size::clamped(6, 8)));
        let moves = (game.rules().moves != MoveKind::None).then_some(2);
        for level in made(&GenerateRequest { moves, ..GenerateRequest::new(template) }) {
            assert!(moves.is_none() || oracle::shortest(&level) == moves, "{level:?}");
        }
    }
}

#[test]
fn goals_of_scores_and_layers_are_fitted_to_full_boards() {
    let score = Goal::Score(Count::AtLeast(1));
    let goals = [score, Goal::ClearLayer(Layer::Pin), Goal::ClearLayer(Layer::Ice)];
    for (game, goal) in
        [Game::SameGame, Game::Match3].into_iter().flat_map(|it| goals.map(|goal| (it, goal)))
    {
        let mut template = Level::new(game, Board::new(Size::clamped(5, 5)));
        template.goal = Some(goal);
        for level in made(&GenerateRequest {
            moves: Some(2),
            count: 2,
            fit_goals: true,
            ..GenerateRequest::new(template)
        }) {
            assert_eq!((level.board.filled().count(), oracle::shortest(&level)), (25, Some(2)));
            assert_eq!(faults(&level), [], "{level:?}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_levels_on_any_number_of_threads() {
    for &game in Game::PRESETS.iter().filter(|&&game| game != Game::Casual) {
        let on = |threads| {
            let limits = Limits { threads: Some(threads), ..Limits::default() };
            generate(&GenerateRequest { count: 5, ..request(game) }, &limits, |_| ()).unwrap()
        };
        assert_eq!(on(1), on(4));
        assert_eq!(on(1).items[..3], made(&request(game)));
        assert_ne!(
            made(&request(game))[0].board,
            made(&GenerateRequest { seed: 8, ..request(game) })[0].board
        );
    }
}

/// These boards were recorded from the generator. A machine that draws others breaks the promise.
#[test]
fn a_seed_gives_the_same_levels_on_every_machine() {
    let rows =
        |request| made(&GenerateRequest { seed: 1, ..request })[0].board.trimmed_rows().join(" ");
    assert_eq!(
        rows(GenerateRequest { chain: Some(3), ..request(Game::Puyo) }),
        "...G.. .GGRRP GRRPPP"
    );
    assert_eq!(
        rows(GenerateRequest { unique: true, ..request(Game::Mayan) }),
        "..B.. ..G.. ..G.. ..Y.. ..B.B ..R.G RRY.Y"
    );
}

#[test]
fn locked_cells_stay_as_they_are() {
    for (game, rows) in [
        (Game::Puyo, "..Y... ...... RG..B."),
        (Game::Tsu, "RG...."),
        (Game::Mayan, "R.... G.B.."),
        (Game::Vexed, "#.....# #R....# ##.#.## #######"),
    ] {
        let template = level(game, rows);
        let painted = template.board.filled().map(|(pos, _)| pos);
        let cells: Vec<Pos> = painted.chain([Pos::new(3, 3)]).collect();
        let moves = (game != Game::Puyo).then_some(2);
        let keep = Keep::Cells(cells.clone());
        for level in made(&GenerateRequest {
            keep,
            moves,
            count: 2,
            ..GenerateRequest::new(template.clone())
        }) {
            assert!(cells.iter().all(|&pos| level.board.get(pos) == template.board.get(pos)));
            assert!(moves.is_none() || oracle::shortest(&level) == moves, "{level:?}");
        }
    }
}

#[test]
fn a_unique_level_can_be_made_around_locked_pieces() {
    let template = level(Game::Mayan, "R...G RGB.G");
    let keep = Keep::Cells(template.board.filled().map(|(pos, _)| pos).collect());
    let request = GenerateRequest {
        keep,
        moves: Some(3),
        unique: true,
        ..GenerateRequest::new(template.clone())
    };
    let level = made(&request).remove(0);
    assert!(template.board.filled().all(|(pos, piece)| level.board.get(pos) == Some(piece)));
    assert_eq!((oracle::shortest(&level), winning_lines(&level).len()), (Some(3), 1));
}

#[test]
fn a_template_gives_its_goal() {
    let mut template = Level::blank(Game::Tsu);
    template.goal = Some(Goal::ColoursAtOnce(Count::Exactly(2)));
    let level = made(&GenerateRequest { moves: Some(1), ..GenerateRequest::new(template.clone()) })
        .remove(0);
    assert_eq!((level.goal, winning_lines(&level).len()), (template.goal, 1));
}

#[test]
fn extending_adds_links_or_moves() {
    let extend = |template| GenerateRequest {
        keep: Keep::Extend,
        count: 3,
        ..GenerateRequest::new(template)
    };
    assert!(made(&extend(broken_fuse())).iter().all(|level| chain(level) == 7));
    let longer = made(&GenerateRequest { chain: Some(11), ..extend(broken_fuse()) });
    assert!(longer.iter().all(|level| chain(level) == 11));

    let short = level(Game::Mayan, "RR.R.");
    for level in made(&extend(short.clone())) {
        assert_eq!(oracle::shortest(&level), Some(2));
        assert_eq!(*Position::after(&level, &level.solution[..1]).unwrap().board(), short.board);
    }
}

#[test]
fn an_impossible_request_is_refused_or_given_up() {
    let refusal = |request| generate(&request, &Limits::default(), |_| ()).unwrap_err();
    assert_eq!(
        refusal(GenerateRequest { moves: Some(2), ..request(Game::Puyo) }),
        GenerateError::NoMoves
    );
    assert_eq!(
        refusal(GenerateRequest { chain: Some(19), ..request(Game::Puyo) }).to_string(),
        "19 links take 76 cells, but the board has 72"
    );
    assert_eq!(
        refusal(GenerateRequest { moves: Some(0), ..request(Game::Mayan) }).to_string(),
        "the number of moves must be from 1 to 999, not 0"
    );
    let cramped = GenerateRequest::new(Level::new(Game::Mayan, Board::new(Size::clamped(2, 2))));
    let answer = generate(&cramped, &Limits::default(), |_| ()).unwrap();
    assert!(!answer.whole && answer.items.is_empty());
}

#[test]
fn any_template_gives_sound_levels_or_none() {
    let limits = Limits { time_limit: Some(Duration::from_millis(10)), ..Limits::default() };
    let mut rng = fastrand::Rng::with_seed(21);
    for template in small_levels(21, 200, 2) {
        let cells = template.board.size().positions().filter(|_| rng.bool()).collect();
        let keep = rng.choice([Keep::Nothing, Keep::Extend, Keep::Cells(cells)]).unwrap();
        let answer =
            generate(&GenerateRequest { keep, ..GenerateRequest::new(template) }, &limits, |_| ());
        for level in answer.into_iter().flat_map(|answer| answer.items) {
            assert!(winning_lines(&level).contains(&level.solution), "{level:?}");
            assert!(!level.has_moves() || oracle::shortest(&level) == Some(level.solution.len()));
        }
    }
}
