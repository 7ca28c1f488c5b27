//! A client of every public item of the released library, written as an outside program would be.

use rensa::board::{Board, Colour, Grid, MAX_SIDE, Piece, Pos, RowsError, Side, Size, SizeError};
use rensa::formats::{self, Format, MAX_BYTES, Opened, ReadError, Unfit, Written};
use rensa::level::{Level, LimitError, MAX_LEVELS, MAX_MOVES, MAX_STEPS, Pack};
use rensa::rules::{
    Count, Fall, Game, Goal, Group, Link, Matching, Move, MoveKind, MoveLimit, Opening, Rules,
    Score, Scoring, Step, StepError, Target,
};
use rensa::solve::{Monitor, Options, Outcome, Progress, Solutions, Verdict, solve, solve_from};
use rensa::trace::{
    Event, Frame, MoveError, Origin, PieceId, Position, ReplayError, Status, Token, Trace,
};
use serde::{Serialize, de::DeserializeOwned};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

/// Compiles only while each type has these traits.
macro_rules! implement {
    ([$($bounds:tt)*] $($types:ty),+) => {{
        fn check<T: $($bounds)* + Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
        $(check::<$types>();)+
    }};
}

const _: fn() = || {
    implement!([Copy + Ord + Hash] Pos, Side, Colour, Piece, Move, PieceId);
    implement!([Copy + Eq + Hash] Size, Matching, MoveKind, Opening, Scoring, Rules, Game, Count);
    implement!([Copy + Eq + Hash] Target, Goal, MoveLimit, Status, Verdict, Format);
    implement!([Copy + Eq] Fall, Score, Origin, Token, MoveError, ReplayError);
    implement!([Eq + Hash] Board, Grid<u8>, Step, Level);
    implement!([Eq] Group, Link, Event, Frame, Trace, Outcome, Opened, Written);
    implement!([Eq + Default] Pos, MoveLimit, Pack, Options, Solutions, Progress);
    implement!([Default] Monitor);
    implement!([Sized] Position<'_>);
    implement!([Eq + Error] SizeError, RowsError, StepError, LimitError, MoveError, ReplayError);
    implement!([Eq + Error] ReadError, Unfit);
    implement!([Display] Pos, Size, Colour, Piece, Matching, Game, Count, Goal, Move, MoveLimit);
    implement!([Display] Step, Format);
    implement!([Serialize + DeserializeOwned] Side, Colour, Matching, MoveKind, Opening, Scoring);
    implement!([Serialize + DeserializeOwned] Count, Target, Goal, Move, MoveLimit);
};

fn level(game: Game, rows: &[&str]) -> Level {
    Level::new(game, Board::from_rows(rows).expect("a board"))
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("plain data")
}

#[test]
fn places_and_sizes() {
    const ORIGIN: Pos = Pos::new(0, 0);
    let size: Size = Size::new(3, 2).unwrap();
    assert_eq!((size.width(), size.height(), size.to_string()), (3, 2, "3 × 2".to_owned()));
    assert_eq!(Size::clamped(0, 99), Size::new(1, MAX_SIDE).unwrap());
    assert!(matches!(RowsError::from(Size::new(0, 1).unwrap_err()), RowsError::Size(_)));
    assert!(size.contains(Pos { x: 2, y: 1 }) && !size.contains(Pos::new(3, 0)));
    assert_eq!(size.positions().nth(1).unwrap().to_string(), "0, 1");
    assert_eq!(size.neighbour(ORIGIN, Side::Left), None);
    assert_eq!(size.neighbours(ORIGIN).collect::<Vec<_>>(), [Pos::new(0, 1), Pos::new(1, 0)]);
    let clockwise = Side::ALL.map(|side| match side {
        Side::Up => 0,
        Side::Right => 1,
        Side::Down => 2,
        Side::Left => 3,
    });
    assert_eq!(clockwise, [0, 1, 2, 3]);
}

#[test]
fn pieces() {
    use Colour::{
        Blue, Brown, Cyan, Green, Lime, Magenta, Orange, Purple, Red, Teal, White, Yellow,
    };
    let all = [Red, Green, Blue, Yellow, Purple, Orange, Cyan, Magenta, Lime, Teal, White, Brown];
    assert_eq!(Colour::ALL, all);
    assert_eq!(String::from_iter(all.map(Colour::letter)), "RGBYPOCMLTWN");
    assert_eq!((Blue.index(), Blue.name(), &*Blue.to_string()), (2, "blue", "blue"));
    assert_eq!(Colour::from_letter('n'), Some(Brown));
    assert_eq!(Piece::COLOURLESS, [Piece::Garbage, Piece::HardGarbage, Piece::Iron, Piece::Wall]);
    assert_eq!(Piece::COLOURLESS.map(Piece::letter), ['*', 'H', 'X', '#']);
    assert_eq!(Piece::COLOURLESS.map(Piece::name), ["garbage", "hard garbage", "iron", "wall"]);
    assert_eq!(Piece::COLOURLESS.map(Piece::can_clear), [true, true, false, false]);
    assert_eq!(Piece::from_letter('r'), Some(Piece::Colour(Red)));
    assert_eq!((Piece::from(Red).colour(), &*Piece::Wall.to_string()), (Some(Red), "wall"));
}

#[test]
fn boards() {
    let mut board: Board = Board::from_rows(["..", "R.", ".#"]).unwrap();
    assert_eq!(board.rows(), ["..", "R.", ".#"]);
    assert_eq!(board.settled().trimmed_rows(), ["R#"]);
    assert_eq!((board.column_top(0), board.filled().count(), board.is_empty()), (2, 2, false));
    assert_eq!(board.set(Pos::new(1, 0), None), Some(Piece::Wall));
    assert!(board.resized(Size::clamped(2, 1)).is_empty());
    let heights: Grid<usize> = board.map(|pos, _| pos.y);
    assert_eq!(heights.get(Pos::new(0, 1)), Some(1));
    assert_eq!(Grid::<u8>::new(board.size()), Grid::from_fn(board.size(), |_| None));
    let (letter, ragged) = (Board::from_rows(["RZ"]), Board::from_rows(["RR", "R"]));
    assert_eq!(letter, Err(RowsError::Letter { row: 1, column: 2, letter: 'Z' }));
    assert_eq!(ragged, Err(RowsError::Ragged { row: 2, width: 1, expected: 2 }));
}

#[test]
fn games() {
    let released = [Game::Puyo, Game::Mayan, Game::Tsu, Game::Vexed, Game::Panel];
    assert!(released.iter().all(|game| Game::PRESETS.contains(game)));
    assert_eq!(released.map(Game::name), ["Puyo", "Mayan", "Tsu", "Vexed", "Panel"]);
    assert_eq!(
        released.map(|game| game.rules().moves),
        [MoveKind::None, MoveKind::Drag, MoveKind::Pairs, MoveKind::Slide, MoveKind::Swap]
    );
    let mut rules: Rules = Game::Tsu.rules();
    let Rules { matching, opening, hidden_rows, scoring, .. } = rules;
    assert_eq!((matching, opening), (Matching::Groups(4), Opening::Fall));
    assert_eq!((hidden_rows, scoring), (1, Scoring::Tsu));
    assert_eq!(rules.visible_rows(Game::Tsu.usual_size().unwrap()), 12);
    (rules.matching, rules.opening, rules.scoring) =
        (Matching::Lines(5), Opening::Match, Scoring::None);
    assert_eq!((rules.matching.least(), &*rules.matching.to_string()), (5, "lines of 5"));
    assert_eq!((Game::Custom(rules).rules(), &*Game::Custom(rules).to_string()), (rules, "Custom"));
}

#[test]
fn goals() {
    let (count, red) = (Count::AtLeast(2), Target::Colour(Colour::Red));
    assert!(count.accepts(3) && !Count::Exactly(2).accepts(3) && count.number() == 2);
    assert!(Target::All.includes(Piece::Garbage) && !Target::Colours.includes(Piece::Garbage));
    for (goal, text) in [
        (Goal::Clear, "clear the board"),
        (Goal::ClearOf(Target::Garbage), "clear all garbage pieces"),
        (Goal::Chain(count), "make a chain of at least 2 links"),
        (Goal::ChainClear(count, red), "make a chain of at least 2 links and clear all red pieces"),
        (Goal::ColoursAtOnce(count), "pop at least 2 colours at once"),
        (Goal::CountAtOnce(count, red), "pop at least 2 red pieces at once"),
        (Goal::GroupsAtOnce(count, red), "pop at least 2 red groups at once"),
        (Goal::GroupSize(count, red), "pop a group of at least 2 red pieces"),
        (Goal::ColoursTotal(count), "pop at least 2 colours in all"),
        (Goal::CountTotal(count, red), "pop at least 2 red pieces in all"),
    ] {
        assert_eq!(goal.to_string(), text);
    }
    let goal = Goal::ChainClear(count, red);
    assert_eq!((goal.count(), goal.must_clear()), (Some(count), Some(red)));
    assert_eq!(json(goal), r#"{"ChainClear":[{"AtLeast":2},{"Colour":"Red"}]}"#);
}

#[test]
fn moves_and_steps() {
    let line = [Move::Right(0, 1), Move::Left(0, 1), Move::Drop(2, Side::Up)];
    assert!(line.is_sorted());
    assert_eq!(line.map(|it| it.to_string()), ["Right(0, 1)", "Left(0, 1)", "Drop(2, Up)"]);
    assert_eq!(json(line), r#"[{"Right":[0,1]},{"Left":[0,1]},{"Drop":[2,"Up"]}]"#);
    let limits = [MoveLimit::Exactly(2), MoveLimit::AtMost(2), MoveLimit::Any];
    assert_eq!(limits.map(MoveLimit::most), [Some(2), Some(2), None]);
    assert_eq!(limits.map(|limit| limit.allows(1)), [false, true, true]);
    assert_eq!(limits[1].to_string(), "at most 2 moves");
    assert_eq!(json(limits), r#"[{"Exactly":2},{"AtMost":2},"Any"]"#);
    assert_eq!("RG".parse(), Ok(Step::Pair(Colour::Red, Colour::Green)));
    assert_eq!(Step::Garbage { hard: true, counts: vec![0, 2] }.to_string(), "H 0 2");
    assert!(matches!("?".parse::<Step>(), Err(StepError { .. })));
}

#[test]
fn levels_and_packs() {
    let mut level = Level::blank(Game::Tsu);
    assert_eq!((level.rules(), level.board.size().height()), (level.game.rules(), 13));
    (level.title, level.author, level.notes) = (String::new(), String::new(), String::new());
    (level.goal, level.moves, level.idle_swaps) = (None, MoveLimit::AtMost(MAX_MOVES + 1), false);
    assert!(!level.has_moves());
    assert_eq!((level.goal_in_force(), level.limit_in_force()), (None, MoveLimit::Any));
    assert_eq!(level.check_limits(), Err(LimitError::Moves(MAX_MOVES + 1)));
    (level.moves, level.solution) = (MoveLimit::Any, Vec::<Move>::new());
    level.queue = vec![Step::Pair(Colour::Red, Colour::Red); MAX_STEPS + 1];
    assert_eq!(level.check_limits(), Err(LimitError::Pairs(MAX_STEPS + 1)));
    level.queue = vec![Step::Garbage { hard: false, counts: vec![1] }];
    assert_eq!(level.check_limits(), Err(LimitError::GarbageCounts { step: 1, width: 6 }));
    for error in [LimitError::Drops(777), LimitError::MatchSize(777), LimitError::HiddenRows(777)] {
        assert!(error.to_string().contains("777"));
    }
    let mut pack = Pack::from(level.clone());
    (pack.title, pack.author, pack.notes) = (String::new(), String::new(), String::new());
    assert_eq!(pack, Pack::new(vec![level.clone()]));
    assert_eq!(pack.levels, vec![level]);
    const { assert!(MAX_SIDE >= 32 && MAX_MOVES >= 999 && MAX_STEPS >= 256) };
    const { assert!(MAX_LEVELS >= 10_000 && MAX_BYTES >= 32 << 20) };
}

#[test]
fn positions() {
    let level = level(Game::Mayan, &["RR.R.#"]);
    let mut position: Position<'_> = Position::start(&level);
    assert_eq!((position.status(), position.board()), (Status::Playing, &level.board));
    assert!(position.moves().contains(&Move::Left(3, 0)));
    assert_eq!(position.play(Move::Left(2, 0)), Err(MoveError::Empty(Pos::new(2, 0))));
    assert_eq!(position.play(Move::Left(5, 0)), Err(MoveError::Wall(Pos::new(5, 0))));
    assert_eq!(position.play(Move::Left(0, 0)), Err(MoveError::OffBoard));
    assert_eq!(position.play(Move::Drop(0, Side::Up)), Err(MoveError::WrongKind));
    assert_eq!(position.play(Move::Left(3, 0)), Ok(()));
    assert_eq!((position.moves_played(), position.longest_chain(), position.score()), (1, 1, None));
    // What a position borrows from its level outlives it.
    let (borrowed, upcoming): (&Level, &[Step]) = {
        let position = position.clone();
        (position.level(), position.upcoming())
    };
    assert_eq!((borrowed, upcoming), (&level, &[][..]));
    let ReplayError { number, played, cause, .. } =
        Position::after(&level, &[Move::Left(3, 0); 2]).unwrap_err();
    assert_eq!((number, played, cause), (2, Move::Left(3, 0), MoveError::GoalMet));
    let _ = [Status::Solved, Status::Early, Status::Dead, Status::OutOfMoves];
    let _ = [MoveError::Lost, MoveError::NoMovesLeft, MoveError::Idle, MoveError::Unreachable];
    let _ = MoveError::Filled(Pos::default());
}

#[test]
fn traces_of_a_shift() {
    let level = level(Game::Mayan, &["...G", "RR.R"]);
    let (trace, refused) = Trace::record_playable(&level, &[Move::Left(3, 0), Move::Left(0, 0)]);
    assert_eq!((refused.unwrap().number, trace.line()), (2, vec![Move::Left(3, 0)]));
    assert_eq!((trace.status(), trace.is_solved()), (Status::Playing, false));
    let frames: &[Frame] = trace.frames();
    let names: Vec<&'static str> = frames.iter().map(|frame| frame.event.name()).collect();
    assert_eq!(names, ["start", "move", "fall", "match", "fall"]);
    assert_eq!(frames[0].event, Event::Start);
    let Event::Shift { played, from, to, .. } = frames[1].event else { panic!("no shift") };
    assert_eq!((Some(played), from.x, to.x), (frames[1].event.played(), 3, 2));
    let Event::Fall(falls) = &frames[2].event else { panic!("no fall") };
    let Fall { from, to, .. } = falls[0];
    let Token { id, piece, .. } = frames[0].tokens.get(from).unwrap();
    assert_eq!((id.origin(), piece), (Origin::Painted(from), Colour::Green.into()));
    assert_eq!((trace.last().find(id), trace.last().moves, trace.last().link), (Some(to), 1, 1));
    assert_eq!(trace.last().board().trimmed_rows(), ["...G"]);
}

#[test]
fn traces_of_a_drop() {
    let mut level = level(Game::Tsu, &["RR*H.."]);
    level.board = level.board.resized(Size::clamped(6, 13));
    level.queue = vec!["RR".parse().unwrap()];
    let trace = Trace::record(&level, &[Move::Drop(0, Side::Right)]).unwrap();
    assert_eq!((trace.longest_chain(), trace.score()), (1, Some(40)));
    let Event::Deal { played, landed, .. } = &trace.frames()[1].event else { panic!("no deal") };
    assert_eq!(*played, Some(Move::Drop(0, Side::Right)));
    assert_eq!((landed[0].0, landed[0].1.id.origin()), (Pos::new(0, 1), Origin::Queue(0)));
    let Event::Match { link, score, .. } = &trace.frames()[2].event else { panic!("no match") };
    let Link { groups, garbage, softened, .. } = link;
    let Group { colour, cells, .. } = &groups[0];
    assert_eq!((cells.len(), link.cleared().count(), softened.len()), (4, 5, 0));
    assert_eq!((link.colours().next(), garbage[0].1), (Some(*colour), Piece::Garbage));
    let score: Score = score.unwrap();
    let Score { base, chain_power, colour_bonus, group_bonus, garbage_sent, .. } = score;
    assert_eq!(
        [base, chain_power, colour_bonus, group_bonus, garbage_sent],
        [40_usize, 0, 0, 0, 0]
    );
    assert_eq!((score.multiplier(), score.points()), (1, 40));
}

#[test]
fn solving() {
    let level = level(Game::Mayan, &["RR.R."]);
    let mut options = Options::default();
    (options.shortest, options.all, options.most_listed) = (true, true, 5_usize);
    (options.threads, options.memory_mb) = (Some(1_usize), 64_usize);
    options.time_limit = Some(Duration::from_secs(600));
    let Outcome { verdict, line, shortest, solutions, .. } = solve(&level, &options);
    assert_eq!((verdict.name(), &line, shortest), ("solved", &vec![Move::Left(3, 0)], true));
    let Solutions { count, lines, complete, .. } = solutions.unwrap();
    assert_eq!((count, lines, complete), (1_u64, vec![line], true));

    let monitor = Monitor::default();
    match solve_from(&Position::start(&level), &options, &monitor).verdict {
        Verdict::Solved => {}
        Verdict::Unsolvable | Verdict::Unknown => panic!("not solved"),
    }
    let Progress { engine, depth, boards, trying, closest, found, cuts, .. } = monitor.progress();
    let _: (&'static str, usize, u64, Vec<(&'static str, u64)>) = (engine, depth, boards, cuts);
    let _: (Vec<Move>, Option<Vec<Move>>) = (trying, found);
    let _: Option<(Vec<Move>, usize)> = closest;
    monitor.muted().cancel();
    assert!(monitor.is_cancelled());
}

#[test]
fn reading_and_writing() {
    let Opened { mut pack, format, warnings, has_comments, .. } =
        formats::read(b"Level(title: \"Gap\", rules: Mayan, board: [\"RR.R.\"]) // Easy").unwrap();
    assert_eq!((format, warnings.len(), has_comments), (Format::Ron, 0, true));
    pack.levels[0].moves = MoveLimit::Exactly(1);
    let Written { text, losses, .. } = formats::write(&pack, Format::Mayan).unwrap();
    let losses: Vec<String> = losses.iter().map(ToString::to_string).collect();
    assert_eq!((&*text, losses), ("1\n1 0\n1 0\n0\n1 0\n0\n", vec!["the title".to_owned()]));
    assert_eq!(formats::write(&pack, Format::Ron).unwrap().text, formats::to_ron(&pack));
    let _: Unfit = formats::write(&pack, Format::VexedText).unwrap_err();
    let error: ReadError = formats::read(b"Level(\n  rules: Mayan, bored: [])").unwrap_err();
    assert_eq!(error.place().map(|(line, _)| line), Some(2));
    assert_eq!(formats::read_file("no such file".as_ref()).unwrap_err().place(), None);
    for (format, name, extension, is_link) in [
        (Format::Ron, "ron", "ron", false),
        (Format::Text, "text", "txt", false),
        (Format::Puyo, "puyo", "in", false),
        (Format::Mayan, "mayan", "in", false),
        (Format::VexedIni, "vexed-ini", "ini", false),
        (Format::VexedVxl, "vexed-vxl", "vxl", false),
        (Format::Panel, "panel", "json", false),
        (Format::Ips, "ips", "txt", true),
        (Format::Pon2, "pon2", "txt", true),
        (Format::Puyop, "puyop", "txt", true),
        (Format::PuyoNexus, "puyonexus", "txt", true),
    ] {
        assert_eq!(
            (format.name(), format.extension(), format.is_link()),
            (name, extension, is_link)
        );
        assert!(Format::WRITABLE.contains(&format) && format.label() == format.to_string());
    }
}
