//! The engine for any mix of the rules, four-way swaps among them, against the plain rules.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::{self, pick, random_line};
use crate::{brute_force, steps};
use fastrand::Rng;
use rensa::board::{Board, Colour, Layer, Piece, Refill, Size};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Matching, MoveKind, MoveLimit, Scoring, Target};
use rensa::trace::Position;

fn random_game(rng: &mut Rng) -> Game {
    let mut rules = Game::Match3.rules();
    let least = rng.usize(2..=4);
    let (lines, groups) = (Matching::Lines(least), Matching::Groups(least));
    rules.matching = pick(rng, &[rules.matching, rules.matching, lines, groups]);
    rules.diagonals = rules.matching != groups && rng.u8(..3) == 0;
    rules.hidden_rows = pick(rng, &[0, 0, 0, 1]);
    rules.scoring = pick(rng, &[Scoring::Cascade, Scoring::Cascade, Scoring::Squares(least - 1)]);
    rules.must_match = rng.u8(..5) > 0;
    Game::Custom(rules)
}

/// A full board that has come to rest, with all of the layers and perhaps a refill.
fn full_level(rng: &mut Rng, game: Game, size: Size) -> Level {
    let colours = &Colour::ALL[..rng.usize(3..=6)];
    let rarity = pick(rng, &[8, 200]);
    let piece = |rng: &mut Rng| match rng.u8(..rarity) {
        0 => pick(rng, &Piece::COLOURLESS),
        _ => pick(rng, colours).into(),
    };
    let mut level = Level::new(game, Board::from_fn(size, |_| Some(piece(rng))));
    let refill = |rng: &mut Rng, most| {
        let mut list = |_| {
            let pieces = (0..rng.usize(most / 2..=most)).map(|_| piece(rng));
            pieces.filter(|&it| it != Piece::Wall).collect()
        };
        Refill::new((0..size.width()).map(&mut list).collect())
    };
    level.refill = refill(rng, 32);
    level.board = Position::start(&level).board().clone();
    let most = pick(rng, &[0, 2, 32]);
    level.refill = refill(rng, most);
    for &layer in Layer::BASIC {
        let share = pick(rng, &[0.0, 0.05, 0.2]);
        let cells = size.positions().filter(|_| rng.f32() < share);
        cells.for_each(|pos| level.layers.insert(pos, layer));
    }
    level.set_playfield(level.playfield());
    level.idle_swaps = rng.bool();
    level
}

/// Goals that ask for just what a random line achieves, so that one wrong figure changes the count.
fn give_goals(rng: &mut Rng, level: &mut Level) {
    level.goal = Some(Goal::Chain(Count::AtLeast(99)));
    let end = Position::after(level, &random_line(rng, level)).expect("a legal line");
    let (score, links) = (end.score().unwrap_or(0) as usize, end.longest_chain());
    let goal = |rng: &mut Rng| {
        let count = pick(rng, &[Count::Exactly, Count::AtLeast]);
        let (few, many) = (count(rng.usize(..=2)), count(rng.usize(..=7)));
        let red = Target::Colour(Colour::Red);
        let target = pick(rng, &[Target::All, Target::Colours, Target::Garbage, red]);
        let goals = [
            Goal::Score(count(score)),
            Goal::Score(Count::Exactly(score)),
            Goal::Chain(count(links)),
            Goal::ClearLayer(pick(rng, Layer::BASIC)),
            Goal::ClearOf(target),
            Goal::ColoursAtOnce(few),
            Goal::ColoursTotal(few),
            Goal::CountAtOnce(many, target),
            Goal::CountTotal(many, target),
            Goal::GroupsAtOnce(few, target),
            Goal::GroupSize(many, target),
        ];
        pick(rng, &goals)
    };
    level.goal = Some(goal(rng));
    level.more_goals = (0..pick(rng, &[0, 0, 1])).map(|_| goal(rng)).collect();
}

fn random_level(rng: &mut Rng, size: Size, moves: usize) -> Level {
    let game = random_game(rng);
    let moves = if game.rules().must_match { moves } else { moves.div_ceil(3) };
    if rng.u8(..4) == 0 {
        return random_layered_level(rng, game, size, moves);
    }
    let mut level = full_level(rng, game, size);
    level.moves = pick(rng, &[MoveLimit::Exactly(moves), MoveLimit::AtMost(moves)]);
    give_goals(rng, &mut level);
    level
}

#[test]
fn answers_agree_with_brute_force_from_any_point_of_a_line() {
    let (mut rng, mut coverage) = (Rng::with_seed(41), brute_force::Coverage::default());
    for _ in 0..900 {
        let size = Size::clamped(rng.usize(3..=5), rng.usize(2..=5));
        let level = random_level(&mut rng, size, 4);
        let line = random_line(&mut rng, &level);
        let played = usize::from(rng.u8(..3) == 0).min(line.len());
        coverage.check(&Position::after(&level, &line[..played]).expect("a legal line"), &mut rng);
    }
    coverage.demand("swaps", 100);
}

/// Stepping compares every board that the engine makes, and the number of its moves.
#[test]
fn every_board_is_that_of_the_plain_rules_in_every_width_of_word() {
    let (mut rng, mut coverage) = (Rng::with_seed(42), steps::Coverage::default());
    let sizes = [(8, 8), (8, 3), (2, 8), (9, 9), (4, 32), (32, 1), (32, 4), (13, 10), (5, 32)];
    for (width, height) in sizes.repeat(6) {
        let moves = if width * height <= 64 { 2 } else { 1 };
        let level = random_level(&mut rng, Size::clamped(width, height), moves);
        coverage.check(&level, &crate::options(|options| options.all = true));
    }
    for _ in 0..600 {
        let size = Size::clamped(rng.usize(3..=5), rng.usize(3..=4));
        let level = random_level(&mut rng, size, 3);
        coverage.check(&level, &steps::random_options(&mut rng));
    }
    coverage.demand("swaps", "too_few out_of_reach already_searched no_moves_left too_early");
}

/// Any kind of move on a board with layers, with goals that a line just meets.
fn level_of_any_moves(rng: &mut Rng, size: Size, moves: usize) -> Level {
    let game = random_rules(rng);
    let mut level = random_layered_level(rng, game, size, moves);
    if game.rules().moves != MoveKind::None && rng.bool() {
        give_goals(rng, &mut level);
    }
    level
}

#[test]
fn every_board_of_any_kind_of_move_is_that_of_the_plain_rules() {
    let (mut rng, mut coverage) = (Rng::with_seed(43), steps::Coverage::default());
    let sizes = [(8, 8), (2, 8), (9, 9), (4, 32), (32, 4), (15, 15), (16, 16), (9, 32)];
    for (width, height) in sizes.repeat(10) {
        let level = level_of_any_moves(&mut rng, Size::clamped(width, height), 1);
        coverage.check(&level, &crate::options(|options| options.all = true));
    }
    for _ in 0..2500 {
        let size = Size::clamped(rng.usize(2..=4), rng.usize(2..=5));
        let level = level_of_any_moves(&mut rng, size, 3);
        coverage.check(&level, &steps::random_options(&mut rng));
    }
    coverage.demand("mixed", "too_few out_of_reach colour_too_far reordered dead too_early");
}

#[test]
fn answers_for_any_kind_of_move_agree_with_brute_force() {
    let (mut rng, mut coverage) = (Rng::with_seed(44), brute_force::Coverage::default());
    for _ in 0..2500 {
        let size = Size::clamped(rng.usize(2..=4), rng.usize(2..=5));
        let level = level_of_any_moves(&mut rng, size, 3);
        let line = random_line(&mut rng, &level);
        let played = usize::from(rng.u8(..3) == 0).min(line.len());
        coverage.check(&Position::after(&level, &line[..played]).expect("a legal line"), &mut rng);
    }
    coverage.demand("mixed", 100);
}

#[test]
fn each_tsu_score_of_a_board_with_hard_garbage_can_be_asked_for() {
    let mut level = support::level(Game::Tsu, "B..... RH.G.. RRHGG. RBBBHG");
    level.queue = vec!["RG".parse().expect("a pair")];
    let start = Position::start(&level);
    let scores =
        start.moves().into_iter().filter_map(|it| Position::after(&level, &[it]).ok()?.score());
    let scores = Vec::from_iter(scores);
    assert!(scores.iter().any(|&score| score > 100), "{scores:?}");
    let mut coverage = brute_force::Coverage::default();
    for score in scores {
        level.goal = Some(Goal::Score(Count::Exactly(score as usize)));
        coverage.check(&Position::start(&level), &mut Rng::with_seed(1));
    }
    coverage.demand("mixed", 10);
}
