//! The plain rules: each game's traps, and what holds for every trace.

mod support;

use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Pos, Side, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Move, MoveLimit, Step};
use rensa::trace::{Event, MoveError, Origin, Position, Status, Trace};
use support::level;

fn rows_after(level: &Level, line: &[Move]) -> String {
    Position::after(level, line).expect("a legal line").board().trimmed_rows().join(" ")
}

fn tsu(rows: &str, queue: &[&str]) -> Level {
    let mut level = level(Game::Tsu, rows);
    level.queue = queue.iter().map(|step| step.parse().expect("a step")).collect();
    level
}

#[test]
fn puyo_matches_before_it_falls_and_stays_still_without_a_match() {
    assert_eq!(rows_after(&level(Game::Puyo, "R..... ...... RRR..."), &[]), "R..... ...... RRR...");
    let in_mid_air = level(Game::Puyo, "R..... GGGG.. ...... RRR...");
    assert_eq!(Position::start(&in_mid_air).longest_chain(), 2);
}

#[test]
fn crossing_lines_clear_together() {
    let level = level(Game::Mayan, "..R.. ..R.. RRGR.");
    assert_eq!(rows_after(&level, &[Move::Right(2, 0)]), "...G.");
}

#[test]
fn idle_swaps_spend_a_move_unless_forbidden() {
    let mut level = level(Game::Mayan, "RR.R.");
    level.moves = MoveLimit::Exactly(2);
    let padded = [Move::Right(0, 0), Move::Left(3, 0)];
    assert!(Trace::record(&level, &padded).unwrap().is_solved());
    assert_eq!(Position::after(&level, &padded[1..]).unwrap().status(), Status::Early);
    level.idle_swaps = false;
    assert_eq!(Position::after(&level, &padded).unwrap_err().cause, MoveError::Idle);
}

#[test]
fn vexed_pieces_only_slide_and_do_not_match_in_passing() {
    let level = level(Game::Vexed, "R... #.R. #.#G");
    assert_eq!(rows_after(&level, &[Move::Right(0, 2)]), "#.R. #R#G");
    let refused = Position::after(&level, &[Move::Left(3, 0)]).unwrap_err();
    assert_eq!(refused.cause, MoveError::Wall(Pos::new(2, 0)));
}

#[test]
fn panel_matches_supported_pieces_before_anything_falls() {
    let swap = [Move::Left(3, 0)];
    let (panel, mayan) = (level(Game::Panel, "...R.. RR.R.."), level(Game::Mayan, "...R.. RR.R.."));
    assert_eq!(rows_after(&panel, &swap), "...R..");
    assert_eq!(rows_after(&mayan, &swap), "......");
}

#[test]
fn garbage_goes_beside_a_match_and_hard_garbage_takes_two_hits() {
    assert_eq!(rows_after(&tsu("H*X... RRRR**", &[]), &[]), "*.X..*");
    assert_eq!(rows_after(&tsu("RH.... RRR...", &[]), &[]), "......");
}

#[test]
fn the_hidden_row_never_matches() {
    let column = format!("R..... R..... R..... R..... {}", ["X....."; 9].join(" "));
    assert_eq!(Position::start(&tsu(&column, &[])).longest_chain(), 0);
}

#[test]
fn links_score_and_send_garbage_with_the_remainder_carried() {
    let trace = Trace::record(&tsu("..B... ..BBYB RRRRBB", &[]), &[]).unwrap();
    let scores: Vec<_> = trace
        .frames()
        .iter()
        .filter_map(|frame| match frame.event {
            Event::Match { score, .. } => score.map(|score| (score.points(), score.garbage_sent)),
            _ => None,
        })
        .collect();
    assert_eq!(scores, [(40, 0), (660, 10)]);
    assert_eq!(trace.score(), Some(700));
}

#[test]
fn tall_columns_bar_the_way_unless_the_pair_can_climb() {
    let barred = |heights: [usize; 6]| {
        let mut level = tsu("......", &["RG"]);
        let iron = |pos: Pos| (pos.y < heights[pos.x]).then_some(Piece::Iron);
        level.board = Board::from_fn(level.board.size(), iron);
        22 - Position::start(&level).moves().len()
    };
    assert_eq!(barred([0, 12, 0, 0, 0, 0]), 8);
    assert_eq!(barred([0, 12, 11, 0, 0, 0]), 1);
    assert_eq!(barred([0, 12, 0, 0, 0, 11]), 1);
    assert_eq!(barred([0, 12, 0, 12, 0, 0]), 2);
    assert_eq!(barred([0, 0, 11, 13, 0, 0]), 12);
    assert_eq!(Position::start(&tsu("......", &["RR"])).moves().len(), 11);
}

#[test]
fn the_death_cell_loses_unless_the_same_step_wins() {
    let tower = ["..X..."; 10].join(" ");
    let mut level = tsu(&tower, &["RG", "RG"]);
    level.goal = Some(Goal::Chain(Count::AtLeast(1)));
    let on_the_tower = [Move::Drop(2, Side::Up)];
    assert_eq!(Position::after(&level, &on_the_tower).unwrap().status(), Status::Dead);
    level.goal = Some(Goal::Chain(Count::Exactly(0)));
    assert_eq!(Position::after(&level, &on_the_tower).unwrap().status(), Status::Solved);
}

#[test]
fn garbage_drops_need_no_move() {
    let level = tsu("......", &["* 1 0 0 0 0 0", "RG", "H 0 0 0 0 0 2"]);
    assert_eq!(rows_after(&level, &[Move::Drop(0, Side::Right)]), "R....H *G...H");
}

#[test]
fn queue_steps_read_forgivingly_and_refuse_nonsense() {
    assert_eq!(" r g".parse(), Ok(Step::Pair(Colour::Red, Colour::Green)));
    for nonsense in ["", "R", "RGB", "R*", "*", "* 1 x", "* 33", "# 1", "é"] {
        assert!(nonsense.parse::<Step>().is_err(), "{nonsense:?}");
    }
}

fn random_levels() -> impl Iterator<Item = (Level, Rng)> {
    (0..600).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let game = support::random_game(&mut rng);
        let size = Size::clamped(rng.usize(1..=7), rng.usize(1..=8));
        (support::random_level(&mut rng, game, size, 6), rng)
    })
}

#[test]
fn replaying_the_events_rebuilds_every_frame() {
    for (level, mut rng) in random_levels() {
        let trace = Trace::record(&level, &support::random_line(&mut rng, &level)).unwrap();
        let mut pieces = level.board.map(|pos, piece| (Origin::Painted(pos), piece));
        for frame in trace.frames() {
            let before = pieces.clone();
            let mut put = |pos, piece| _ = pieces.set(pos, piece);
            match &frame.event {
                Event::Shift { from, to, .. } => {
                    put(*to, before.get(*from));
                    put(*from, before.get(*to));
                }
                Event::Deal { landed, .. } => {
                    landed
                        .iter()
                        .for_each(|(pos, new)| put(*pos, Some((new.id.origin(), new.piece))));
                }
                Event::Match { link, .. } => {
                    link.cleared().for_each(|(pos, _)| put(pos, None));
                    for &pos in &link.softened {
                        put(pos, before.get(pos).map(|(origin, _)| (origin, Piece::Garbage)));
                    }
                }
                Event::Fall(falls) => {
                    falls.iter().for_each(|fall| put(fall.from, None));
                    falls.iter().for_each(|fall| put(fall.to, before.get(fall.from)));
                }
                _ => {}
            }
            assert_eq!(pieces, frame.tokens.map(|_, token| (token.id.origin(), token.piece)));
        }
    }
}

#[test]
fn every_accepted_move_is_a_spelling_of_a_listed_one() {
    for (level, _) in random_levels() {
        let start = Position::start(&level);
        let result = |played| Position::after(&level, &[played]).ok().map(|at| at.board().clone());
        let listed: Vec<_> = start.moves().into_iter().map(result).collect();
        assert!(start.moves().is_sorted() && listed.iter().all(Option::is_some));
        for Pos { x, y } in Size::clamped(8, 8).positions() {
            for played in [Move::Left(x, y), Move::Right(x, y), Move::Drop(x, Side::ALL[y % 4])] {
                let board = result(played);
                assert!(board.is_none() || listed.contains(&board), "{played} on {level:?}");
            }
        }
    }
}
