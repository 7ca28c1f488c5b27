use crate::support::{board, pick};
use crate::tsu;
use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Pos, Side};
use rensa::level::Level;
use rensa::puyo::{
    Harm, Placements, Potential, Sequence, SequenceQuery, best_in_view, puzzle_from_line,
    without_trigger,
};
use rensa::rules::{Count, Game, Goal, Move, Step};
use rensa::solve::Monitor;
use rensa::trace::{Position, Status};

const COLOURS: &[Colour] = Colour::ALL.split_at(4).0;
const DEATH_CELL: Pos = Pos::new(2, 11);

fn potential(board: &Board) -> Potential {
    Potential::of(&board.clone().into(), &Game::Tsu.rules(), &crate::queue("RG BY"))
}

/// A level that no move wins.
fn endless(board: &Board, queue: Vec<Step>) -> Level {
    let mut level = Level::new(Game::Tsu, board.clone());
    (level.queue, level.goal) = (queue, Some(Goal::Chain(Count::Exactly(99))));
    level
}

/// A board at rest, of any height, with some garbage.
fn random_board(rng: &mut Rng) -> Board {
    let (mut board, tries) = (Level::blank(Game::Tsu).board, rng.usize(10..110));
    for _ in 0..tries {
        let x = rng.usize(..6);
        let piece = if rng.u8(..12) == 0 { Piece::Garbage } else { pick(rng, COLOURS).into() };
        let mut next = board.clone();
        next.set(Pos::new(x, board.column_top(x)), Some(piece));
        if fired(&next).0 == 0 && next.get(DEATH_CELL).is_none() {
            board = next;
        }
    }
    board
}

/// The links and the score of a board's own chain, on the plain rules.
fn fired(board: &Board) -> (usize, Option<i64>) {
    let level = Level::new(Game::Tsu, board.clone());
    let end = Position::start(&level);
    (end.longest_chain(), end.score())
}

/// Each board with one more puyo in a column that the plain rules let a pair enter.
fn with_one_more(board: &Board) -> Vec<Board> {
    let level = endless(board, crate::queue("RG"));
    let moves = Position::start(&level).moves();
    let is_open =
        |&x: &usize| moves.contains(&Move::Drop(x, Side::Up)) && board.get(DEATH_CELL).is_none();
    let add = |x, colour: Colour| {
        let mut next = board.clone();
        next.set(Pos::new(x, board.column_top(x)), Some(colour.into()));
        next
    };
    (0..6).filter(is_open).flat_map(|x| COLOURS.iter().map(move |&colour| add(x, colour))).collect()
}

fn longest_by_brute_force(level: &Level) -> usize {
    fn visit(position: &Position) -> usize {
        let after = |played| {
            let mut next = position.clone();
            next.play(played).expect("a listed move");
            visit(&next)
        };
        position.moves().into_iter().map(after).fold(position.longest_chain(), usize::max)
    }
    visit(&Position::start(level))
}

#[test]
fn the_potential_is_the_best_that_brute_force_finds() {
    let mut rng = Rng::with_seed(18);
    let (mut gains_by_two, mut blocked) = (0, 0);
    for _ in 0..120 {
        let board = random_board(&mut rng);
        let ones = with_one_more(&board);
        let by_one = ones.iter().map(fired).max().unwrap_or_default();
        let quiet = ones.iter().filter(|one| fired(one).0 == 0);
        let in_turn = quiet.flat_map(with_one_more).map(|two| fired(&two).0);
        let pairs = COLOURS.iter().flat_map(|&a| COLOURS.iter().map(move |&b| Step::Pair(a, b)));
        let as_pair = pairs.map(|pair| longest_by_brute_force(&endless(&board, vec![pair])));
        let best = in_turn.chain(as_pair).fold(by_one.0, usize::max);

        let found = potential(&board);
        assert_eq!(found.links(), best, "{:?}", board.rows());
        let single = found.chains.iter().find(|chain| chain.trigger.len() == 1);
        assert_eq!(single.map_or(0, |it| it.links), by_one.0);
        for chain in &found.chains {
            assert_eq!(fired(&chain.fired_on(&board)), (chain.links, chain.score));
            assert_eq!(chain.link_numbers.filled().map(|(_, link)| link).max(), Some(chain.links));
        }
        gains_by_two += usize::from(best > by_one.0);
        blocked += usize::from(ones.len() < 24);
    }
    assert!(gains_by_two > 20 && blocked > 5, "{gains_by_two} {blocked}");
}

#[test]
fn a_chain_names_its_trigger_and_numbers_its_links() {
    let found = potential(&tsu(".G..../.RG.../.RG.../.RG...", "").board);
    let best = &found.chains[0];
    assert_eq!((best.links, best.score), (2, Some(360)));
    assert_eq!(best.trigger, [(Pos::new(0, 0), Colour::Red)]);
    let number = |x, y| best.link_numbers.get(Pos::new(x, y));
    assert_eq!([number(0, 0), number(1, 2), number(1, 3)], [Some(1), Some(1), Some(2)]);
}

#[test]
fn a_trigger_behind_a_full_column_does_not_count() {
    let rows = |wall: usize| format!("{}R*..../R*..../R*....", ".*..../".repeat(wall - 3));
    assert_eq!(potential(&tsu(&rows(11), "").board).links(), 1);
    assert_eq!(potential(&tsu(&rows(12), "").board).links(), 0);
}

#[test]
fn only_a_trigger_on_top_can_be_taken_off() {
    let without = |rows| without_trigger(&board(rows), &Game::Puyo.rules());
    assert_eq!(without("..../GGB./RRRR"), Some(board("..../GGB./RRR.")));
    assert_eq!(without("..../GGBB/RRRR"), None);
}

#[test]
fn the_best_in_view_uses_three_pairs_and_no_more() {
    let mut rng = Rng::with_seed(19);
    for _ in 0..6 {
        let pair = |_| Step::Pair(pick(&mut rng, COLOURS), pick(&mut rng, COLOURS));
        let queue: Vec<Step> = (0..5).map(pair).collect();
        let level = endless(&random_board(&mut rng), queue.clone());
        let (line, links) =
            best_in_view(&Position::start(&level), &Monitor::default()).unwrap_or_default();
        assert_eq!(links, longest_by_brute_force(&endless(&level.board, queue[..3].to_vec())));
        assert_eq!(Position::after(&level, &line).unwrap().longest_chain(), links);
    }
}

#[test]
fn the_end_of_a_line_becomes_a_puzzle() {
    let level = endless(&tsu("......", "").board, crate::queue("RR GG GR * 0 0 0 0 0 1 GR BB"));
    let line = [(0, Side::Up), (1, Side::Up), (0, Side::Down), (2, Side::Up)];
    let mut line = line.map(|(x, side)| Move::Drop(x, side));
    assert_eq!(puzzle_from_line(&level, &line, 2), None, "no chain ends this line");
    line[3] = Move::Drop(1, Side::Down);
    let puzzle = puzzle_from_line(&level, &line, 2).unwrap();
    assert_eq!(puzzle.board.trimmed_rows(), ["RG....", "RG...."]);
    assert_eq!(puzzle.queue, crate::queue("GR * 0 0 0 0 0 1 GR"));
    assert_eq!(puzzle.goal, Some(Goal::Chain(Count::AtLeast(2))));
    assert_eq!(Position::after(&puzzle, &puzzle.solution).unwrap().status(), Status::Solved);
    assert_eq!(puzzle_from_line(&level, &line, 5), None);
}

fn after(sequence: &str, placements: &[(usize, Side)]) -> (Level, Vec<Move>) {
    let query: SequenceQuery = sequence.parse().expect("a number");
    let mut level = query.matches(Sequence::random()).next().expect("a sequence").level();
    level.goal = Some(Goal::Free);
    (level, placements.iter().map(|&(x, side)| Move::Drop(x, side)).collect())
}

#[test]
fn a_move_that_buries_the_trigger_is_named_with_a_better_one() {
    use Side::{Down, Left, Right, Up};
    let drops = [
        (0, Right),
        (0, Right),
        (0, Down),
        (2, Up),
        (1, Up),
        (3, Up),
        (4, Up),
        (4, Left),
        (5, Up),
        (2, Down),
    ];
    let (level, line) = after("42838", &drops);
    let (&last, before) = line.split_last().unwrap();
    let placements = Placements::of(&Position::after(&level, before).unwrap());
    assert_eq!(placements.get(last).unwrap().harm, Some((Harm::BuriesTrigger, 4)));
    assert!(placements.all[0].harm.is_none() && placements.all[0].leaves > 1);
}

#[test]
fn a_placement_fires_the_chain_or_only_its_tail() {
    let mut level = Level::blank(Game::Tsu);
    level.board = board("...Y.. .GBPY. .RGPY. .RGBY. .RGBB.").resized(level.board.size());
    (level.queue, level.goal) = (crate::queue("RB"), Some(Goal::Free));
    let placements = Placements::of(&Position::start(&level));
    let outcome = |x, side| placements.get(Move::Drop(x, side)).map(|it| (it.fires, it.harm));
    assert_eq!(outcome(0, Side::Up), Some((4, None)));
    assert_eq!(outcome(5, Side::Down), Some((2, Some((Harm::FiresPart, 4)))));
}

#[test]
fn a_group_is_fired_from_where_it_draws_in_no_other_puyo() {
    let level = crate::support::level(Game::Tsu, "R..... B..G.G BB.PGG RGBYPP RRGBRP GGBYYG");
    let potential = Potential::of(&level.playfield(), &level.rules(), &[]);
    assert_eq!(potential.chains[0].trigger, [(rensa::board::Pos::new(1, 4), Colour::Blue)]);
}
