//! Random levels that combine every choice: taps, four-way swaps, refills, layers and several goals.

use super::{pick, random_game, random_goal, random_level};
use fastrand::Rng;
use rensa::board::{Board, Colour, Layer, Piece, Refill, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, MoveKind, Scoring};

/// Any game whose choices make sense together; a third of the time SameGame or Match3.
pub fn random_rules(rng: &mut Rng) -> Game {
    if rng.u8(..3) == 0 {
        return pick(rng, &[Game::SameGame, Game::Match3]);
    }
    loop {
        let mut rules = random_game(rng).rules();
        rules.moves = pick(rng, &[rules.moves, MoveKind::FourWay, MoveKind::Tap]);
        let squares = Scoring::Squares(rng.usize(1..=2));
        rules.scoring = pick(rng, &[rules.scoring, Scoring::Cascade, Scoring::SameGame, squares]);
        (rules.diagonals, rules.matches_wait) = (rng.bool(), rng.bool());
        (rules.must_match, rules.columns_close) = (rng.bool(), rng.u8(..3) == 0);
        if rules.conflict().is_none() {
            return Game::Custom(rules);
        }
    }
}

fn any_goal(rng: &mut Rng) -> Goal {
    let points = pick(rng, &[1, 4, 30, 60, 100, 1000]);
    let score = Goal::Score(pick(rng, &[Count::AtLeast(points), Count::Exactly(points)]));
    let (layer, other) = (Goal::ClearLayer(pick(rng, Layer::BASIC)), random_goal(rng));
    pick(rng, &[score, layer, other])
}

/// Like [`random_level`], but often full, and with or without layers, a refill and more goals.
pub fn random_layered_level(rng: &mut Rng, game: Game, size: Size, moves: usize) -> Level {
    let mut level = random_level(rng, game, size, moves);
    let colours = &Colour::ALL[..rng.usize(2..=4)];
    if rng.bool() && game.rules().moves != MoveKind::Pairs {
        let fill = |pos| level.board.get(pos).or_else(|| Some(pick(rng, colours).into()));
        level.board = Board::from_fn(size, fill);
    }
    for &layer in Layer::BASIC {
        let share = pick(rng, &[0.0, 0.0, 0.2]);
        size.positions()
            .filter(|_| rng.f32() < share)
            .for_each(|it| level.layers.insert(it, layer));
    }
    level.set_playfield(level.playfield());
    if rng.u8(..3) == 0 {
        let piece = |rng: &mut Rng| {
            if rng.u8(..12) == 0 { Piece::Garbage } else { pick(rng, colours).into() }
        };
        let list = |_| (0..rng.usize(..4)).map(|_| piece(rng)).collect();
        level.refill = Refill::new((0..size.width()).map(list).collect());
    }
    if rng.bool() {
        level.goal = Some(any_goal(rng));
        level.more_goals = (0..pick(rng, &[0, 0, 1, 2])).map(|_| any_goal(rng)).collect();
    }
    level
}
