//! The bundled packs.

use rensa::advise::{Limits, Standing, assess, difficulty_curve, duplicates, faults};
use rensa::examples::EXAMPLES;
use rensa::formats::{read, to_ron};
use rensa::level::Pack;
use rensa::rules::{Game, MoveLimit};
use rensa::simulate::{Request, simulate};
use rensa::trace::Trace;

fn packs() -> impl Iterator<Item = Pack> {
    EXAMPLES.iter().map(|example| read(example.text.as_bytes()).expect("a level file").pack)
}

#[test]
fn each_game_has_a_pack_that_says_where_it_is_from() {
    assert_eq!(EXAMPLES.len(), Game::PRESETS.len());
    for ((example, pack), game) in EXAMPLES.iter().zip(packs()).zip(Game::PRESETS) {
        assert_eq!(example.name, game.name());
        assert_eq!(to_ron(&pack), example.text, "saving would change the {game} pack");
        assert!(pack.notes.contains("generated or composed for Rensa"));
        assert!(pack.levels.len() >= 20 && duplicates(&pack.levels).is_empty());
        assert!(pack.levels.iter().all(|level| level.game == *game && !level.title.is_empty()));
    }
}

#[test]
fn each_level_is_solved_by_its_solution_and_has_no_shortcut() {
    for level in packs().flat_map(|pack| pack.levels).filter(|it| !it.has_chance()) {
        let title = &level.title;
        assert_eq!(faults(&level), [], "{title}");
        assert!(Trace::record(&level, &level.solution).unwrap().is_solved(), "{title}");
        // A whole game of SameGame is played for its score, not in the fewest moves.
        if level.game == Game::SameGame && level.moves == MoveLimit::Any {
            continue;
        }
        let found = assess(&level, &Limits::default());
        assert_eq!(found.line.len(), level.solution.len(), "{title}");
        match found.standing {
            Standing::Runs(_) | Standing::Unique => {}
            Standing::Several(_) => assert_ne!(level.game, Game::Tsu, "{title}"),
            standing => panic!("{title}: {standing}"),
        }
    }
}

#[test]
fn each_quarter_of_a_pack_is_harder_than_the_one_before() {
    for pack in packs().filter(|pack| !pack.levels[0].has_chance()) {
        let curve = difficulty_curve(&pack.levels, &Limits::default(), |_| ()).items;
        let scores: Vec<f64> = curve.into_iter().map(|it| it.difficulty.unwrap().score).collect();
        let quarters = scores.chunks_exact(scores.len() / 4).map(|part| part.iter().sum::<f64>());
        assert!(quarters.is_sorted(), "{}: {scores:?}", pack.title);
    }
}

#[test]
fn the_casual_pack_has_no_fault_and_a_falling_curve_of_win_rates() {
    let pack = packs().find(|pack| pack.levels[0].has_chance()).unwrap();
    let mut request = Request::default();
    (request.games, request.extra_moves) = (40, 0);
    let wins = |level: &rensa::level::Level| {
        assert_eq!(faults(level), [], "{}", level.title);
        simulate(level, &request, |_| true).win_rate().wins
    };
    let wins: Vec<_> = pack.levels.iter().map(wins).collect();
    let quarters = wins.chunks(wins.len() / 4).map(|part| part.iter().sum::<usize>());
    assert!(!wins.contains(&0) && quarters.rev().is_sorted(), "{wins:?}");
}
