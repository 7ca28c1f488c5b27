//! Levels for tests: spelt out, or drawn from a seed.
#![allow(dead_code, reason = "each test program uses its own part")]

pub mod casual;
pub mod data;
pub mod mechanics;

use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Size};
use rensa::level::Level;
use rensa::rules::{
    Count, Game, Goal, Matching, Move, MoveKind, MoveLimit, Opening, Scoring, Step, Target,
};
use rensa::trace::{Position, Status};

/// A board from rows split by blanks or `/`, top row first.
pub fn board(rows: &str) -> Board {
    Board::from_rows(rows.split([' ', '/'])).expect("a test's rows are a board")
}

/// A level as wide as its rows and at least as high as the game's usual board.
pub fn level(game: Game, rows: &str) -> Level {
    let board = board(rows);
    let height = game.usual_size().map_or(0, Size::height).max(board.size().height());
    Level::new(game, board.resized(Size::clamped(board.size().width(), height)))
}

/// A Puyo board that stops after 6 links, and runs to 10 once column 0, row 3 is yellow.
pub const LONG_FUSE: &str = "..G.B. ..RGG. ..GBR. ..RYY. G.BRG. RGRYR. BGRBGY RRYGGB RYGBGB YGGRRB";

/// A level whose search goes on until it is cancelled.
pub fn deep_level() -> Level {
    let mut rng = Rng::with_seed(1);
    let scattered =
        Board::from_fn(Size::clamped(8, 8), |_| Some(pick(&mut rng, &Colour::ALL[..8]).into()));
    let mut level = Level::new(
        Game::Mayan,
        Position::start(&Level::new(Game::Mayan, scattered)).board().clone(),
    );
    level.moves = MoveLimit::Exactly(40);
    level
}

/// A level whose stored line goes to and fro for 998 moves.
pub fn long_line() -> Level {
    let mut level = level(Game::Vexed, "R....G");
    level.solution = [Move::Right(0, 0), Move::Left(1, 0)].repeat(499);
    level
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// The presets that have none of the mechanics of [`mechanics::random_rules`].
pub const PLAIN_PRESETS: &[Game] = &[Game::Puyo, Game::Mayan, Game::Tsu, Game::Vexed, Game::Panel];

/// One of [`PLAIN_PRESETS`] half of the time, otherwise any combination of their choices.
pub fn random_game(rng: &mut Rng) -> Game {
    use MoveKind::{Drag, None, Pairs, Slide, Swap};
    if rng.bool() {
        return pick(rng, PLAIN_PRESETS);
    }
    let mut rules = Game::Mayan.rules();
    let least = rng.usize(2..=4);
    rules.matching = pick(rng, &[Matching::Groups(least), Matching::Lines(least)]);
    rules.moves = pick(rng, &[None, Drag, Slide, Swap, Pairs]);
    rules.opening = pick(rng, &[Opening::Fall, Opening::Match]);
    rules.hidden_rows = pick(rng, &[0, 0, 1, 2]);
    rules.scoring = pick(rng, &[Scoring::None, Scoring::Tsu]);
    Game::Custom(rules)
}

pub fn random_goal(rng: &mut Rng) -> Goal {
    let mut count = |most| {
        let number = rng.usize(1..=most);
        pick(rng, &[Count::Exactly(number), Count::AtLeast(number)])
    };
    let (few, many) = (count(2), count(7));
    let red = Target::Colour(Colour::Red);
    let target = pick(rng, &[Target::All, Target::Colours, Target::Garbage, red]);
    let goals = [
        Goal::Clear,
        Goal::ClearOf(target),
        Goal::Chain(few),
        Goal::ChainClear(few, target),
        Goal::ColoursAtOnce(few),
        Goal::CountAtOnce(many, target),
        Goal::GroupsAtOnce(few, target),
        Goal::GroupSize(many, target),
        Goal::ColoursTotal(few),
        Goal::CountTotal(many, target),
    ];
    pick(rng, &goals)
}

/// A level that may have every kind of piece and goal, and is at most `moves` long.
pub fn random_level(rng: &mut Rng, game: Game, size: Size, moves: usize) -> Level {
    let colours = &Colour::ALL[..rng.usize(1..=3)];
    let (filled, colourless) = (0.2 + 0.6 * rng.f32(), pick(rng, &[0.0, 0.0, 0.2]));
    let board = Board::from_fn(size, |_| {
        let colour = pick(rng, colours).into();
        let piece = if rng.f32() < colourless { pick(rng, &Piece::COLOURLESS) } else { colour };
        (rng.f32() < filled).then_some(piece)
    });
    let mut level = Level::new(game, if rng.u8(..4) == 0 { board } else { board.settled() });
    let length = rng.usize(1..=moves);
    level.moves = pick(rng, &[MoveLimit::Exactly(length), MoveLimit::AtMost(length)]);
    level.goal = rng.bool().then(|| random_goal(rng));
    level.idle_swaps = rng.bool();
    if game.rules().moves == MoveKind::Pairs {
        for _ in 0..length {
            if rng.u8(..6) == 0 {
                let counts = (0..size.width()).map(|_| rng.usize(..2)).collect();
                level.queue.push(Step::Garbage { hard: rng.bool(), counts });
            }
            level.queue.push(Step::Pair(pick(rng, colours), pick(rng, colours)));
        }
    }
    level
}

/// Random legal moves until the line ends.
pub fn random_line(rng: &mut Rng, level: &Level) -> Vec<Move> {
    let mut position = Position::start(level);
    let mut line = Vec::new();
    while let Some(played) = rng.choice(position.moves()) {
        position.play(played).expect("a listed move is legal");
        line.push(played);
    }
    line
}

/// Every winning line of a level with a move limit or a queue, in dictionary order, by brute force.
pub fn winning_lines(level: &Level) -> Vec<Vec<Move>> {
    fn visit(position: &Position, line: &mut Vec<Move>, wins: &mut Vec<Vec<Move>>) {
        if position.status() == Status::Solved {
            wins.push(line.clone());
        }
        for played in position.moves() {
            let mut next = position.clone();
            next.play(played).expect("a listed move is legal");
            line.push(played);
            visit(&next, line, wins);
            line.pop();
        }
    }
    let mut wins = Vec::new();
    visit(&Position::start(level), &mut Vec::new(), &mut wins);
    wins
}
