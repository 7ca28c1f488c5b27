//! Random casual levels that mix every piece, layer and rule.

use super::pick;
use fastrand::Rng;
use rensa::board::{Board, Colour, Edit, Layer, Paint, Piece, Refill, Size, Special};
use rensa::level::Level;
use rensa::rules::{Count, Dispense, Dispenser, Game, Goal, MoveLimit, Target};

pub fn random_casual_level(rng: &mut Rng, game: Game) -> Level {
    let mut rules = game.rules();
    (rules.specials, rules.sliding, rules.solid_holes) = (rng.u8(..4) > 0, rng.bool(), rng.bool());
    (rules.shuffles, rules.endless) = (rng.bool(), rng.u8(..4) > 0);
    let colours = &Colour::ALL[..rng.usize(3..=5)];
    let (size, unusual) =
        (Size::clamped(rng.usize(3..=7), rng.usize(3..=7)), pick(rng, &[0.0, 0.1, 0.3]));
    let board = Board::from_fn(size, |_| {
        let (colour, hits) = (pick(rng, colours), rng.u8(1..=3));
        let special = Piece::Special(colour, pick(rng, Special::ALL));
        let blocker = Piece::Blocker { hits, falls: rng.bool() };
        let others =
            [special, special, Piece::Bomb, blocker, blocker, Piece::Ingredient, Piece::Wall];
        match rng.f32() < unusual {
            true => Some(pick(rng, &others)),
            false => {
                pick(rng, &[Some(Piece::Random), Some(Piece::Random), Some(colour.into()), None])
            }
        }
    });
    let mut level = Level::new(Game::Custom(rules), board);
    let mut field = level.playfield();
    for &layer in Layer::ALL {
        let share = pick(rng, &[0.0, 0.0, 0.12]);
        for pos in size.positions() {
            if rng.f32() < share {
                field.paint(Edit { pos, paint: Paint::Layer(layer, rng.u8(1..=2)) });
            }
        }
    }
    level.set_playfield(field);
    if rules.endless || rng.bool() {
        level.spawn = [colours, &colours[..rng.usize(..2)]].concat();
    }
    if rng.u8(..4) == 0 {
        let list = |_| (0..rng.usize(..3)).map(|_| pick(rng, colours).into()).collect();
        level.refill = Refill::new((0..size.width()).map(list).collect());
    }
    if rng.u8(..3) == 0 {
        let when = pick(rng, &[Dispense::Every(2), Dispense::Keep(2)]);
        level.dispensers.push(Dispenser::new(pick(rng, &[Piece::Ingredient, Piece::Bomb]), when));
    }
    let goals = [
        Goal::CountTotal(Count::AtLeast(rng.usize(1..4)), pick(rng, &Target::CASUAL)),
        Goal::CountTotal(Count::AtLeast(12), Target::Colour(Colour::Red)),
        Goal::Score(Count::AtLeast(600)),
        Goal::ClearLayer(pick(rng, &[Layer::Tile, Layer::Ice, Layer::Jam, Layer::Pin])),
        Goal::ClearOf(Target::Blockers),
    ];
    (level.goal, level.more_goals) = (Some(pick(rng, &goals)), vec![pick(rng, &goals[..3])]);
    (level.moves, level.seed) = (MoveLimit::AtMost(rng.usize(1..8)), rng.u32(..));
    level
}
