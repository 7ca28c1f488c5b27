//! One example of each cause.

use crate::support::level;
use crate::{broken_fuse, damage, oracle, patient};
use rensa::advise::{Cause, Explanation, GenerateRequest, Limits, generate, why_unsolvable};
use rensa::board::{Colour, Pos, Side};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Move, MoveLimit, Target};
use rensa::solve::Verdict;
use rensa::trace::Trace;

fn of_run(level: &Level) -> Option<Cause> {
    Explanation::new(level, &Trace::record_playable(level, &level.solution).0).cause
}

fn of_level(level: &Level) -> Cause {
    assert_eq!(oracle::verdict(level), Verdict::Unsolvable);
    why_unsolvable(level, &patient())
}

fn limited(game: Game, rows: &str, moves: MoveLimit) -> Level {
    let mut level = level(game, rows);
    level.moves = moves;
    level
}

fn tsu(rows: &str, queue: &str, goal: Goal) -> Level {
    let mut level = level(Game::Tsu, rows.trim());
    level.queue = queue.split(' ').map(|pair| pair.parse().expect("a pair")).collect();
    level.goal = Some(goal);
    level
}

#[track_caller]
fn check(cause: &Cause, kind: &str, text: &str, cells: &[(usize, usize)]) {
    assert_eq!((cause.reason.name(), cause.reason.to_string().as_str()), (kind, text));
    assert_eq!(cause.cells, cells.iter().map(|&(x, y)| Pos::new(x, y)).collect::<Vec<_>>());
}

const REDS: Goal = Goal::ClearOf(Target::Colour(Colour::Red));

#[test]
fn a_wrong_colour_is_shown_on_the_frame_before_its_link() {
    let fuse = broken_fuse();
    let cause = of_run(&fuse).unwrap();
    let text = "Link 7 has three yellows and needs four. The blue at 0, 3 should be yellow.";
    check(&cause, "wrong-colour", text, &[(0, 0), (0, 1), (1, 0), (2, 0)]);
    assert_eq!(cause.frame, 12);
    assert_eq!(cause.fix.unwrap().summary(&fuse), "Paint 0, 3 yellow: 10 links");
}

#[test]
fn a_missing_piece_is_pushed_back_into_its_column() {
    let level = level(Game::Puyo, "G G G R R R G");
    let cause = of_run(&level).unwrap();
    let fix = cause.fix.unwrap();
    assert_eq!((cause.reason.name(), &*fix.label.to_string()), ("missing-piece", "2 links"));
    assert_eq!(fix.change.applied_to(&level), oracle::edited(&level, &fix.edits));
}

#[test]
fn a_board_that_clears_itself_or_meets_its_goal_has_no_cause() {
    assert_eq!(of_run(&level(Game::Puyo, "RR..GG RR..GG")), None);
    let mut fuse = broken_fuse();
    fuse.goal = Some(Goal::Chain(Count::AtLeast(6)));
    assert_eq!(of_run(&fuse), None);
}

#[test]
fn a_chain_can_be_too_long_or_lack_the_pieces_for_its_goal() {
    let mut fuse = broken_fuse();
    fuse.goal = Some(Goal::Chain(Count::Exactly(5)));
    let cause = of_run(&fuse).unwrap();
    assert_eq!((cause.reason.name(), cause.frame), ("too-long", 10));
    assert_eq!(cause.fix.unwrap().label, "5 links");

    let mut four = level(Game::Puyo, "RRRR..");
    four.goal = Some(Goal::Chain(Count::AtLeast(2)));
    assert_eq!(of_run(&four).unwrap().reason.name(), "goal-out-of-reach");
}

#[test]
fn no_moves_ever_make_a_match() {
    let cause = why_unsolvable(&level(Game::Mayan, "B.PGP BGPGB"), &patient());
    check(&cause, "never-matches", "No moves ever bring three of a colour into line.", &[]);
}

#[test]
fn walls_keep_pieces_apart() {
    let cause = of_level(&limited(Game::Vexed, "R.#R.R", MoveLimit::AtMost(3)));
    let text = "Walls keep one red from the others, and a match takes two.";
    check(&cause, "walled-in", text, &[(0, 0)]);
}

#[test]
fn a_queue_lacks_a_colour() {
    let cause = of_level(&tsu("RR..RR", "GG GB", REDS));
    let text = "The queue has no red, so two reds can never match: a match takes four.";
    check(&cause, "queue-lacks-colour", text, &[(0, 0), (1, 0)]);

    let cause = of_level(&tsu("RRGG..", "GG BB", Goal::Chain(Count::AtLeast(2))));
    let text = "The goal is to make a chain of at least 2 links, but the level's pieces are enough \
                for 1 at most. Two reds can never match: a match takes four.";
    check(&cause, "goal-out-of-reach", text, &[(0, 0), (1, 0)]);
}

#[test]
fn a_full_column_keeps_a_pair_from_its_place() {
    let mut level = tsu(&format!("{}{}", ".X.... ".repeat(9), "RX.... ".repeat(3)), "RG", REDS);
    let text =
        "A line would win on a taller board, but here a full column keeps pair 1 from its place.";
    check(&of_level(&level), "unreachable", text, &[(1, 11)]);

    level.solution = vec![Move::Drop(0, Side::Up)];
    let text = "A full column keeps pair 1 from its place.";
    check(&of_run(&level).unwrap(), "unreachable", text, &[(1, 11)]);
}

#[test]
fn the_death_cell_ends_the_only_way() {
    let rows = "XXXXXX ".repeat(11);
    let mut level = tsu(&format!("..X... {rows}"), "RR RR", Goal::Chain(Count::AtLeast(1)));
    let cause = of_level(&level);
    assert_eq!((cause.reason.name(), cause.cells), ("death-cell", vec![Pos::new(2, 11)]));

    level.board.set(Pos::new(2, 11), None);
    level.solution = vec![Move::Drop(2, Side::Right)];
    let text = "The death cell is full after move 1, which loses the game.";
    check(&of_run(&level).unwrap(), "death-cell", text, &[(2, 11)]);
}

#[test]
fn a_goal_is_met_too_soon() {
    let mut level = limited(Game::Vexed, "R.R", MoveLimit::Exactly(3));
    let text = "The goal is met too soon, after 1 move: the level asks for exactly 3 moves.";
    let cause = of_level(&level);
    check(&cause, "too-soon", text, &[]);
    assert_eq!(cause.fix.unwrap().describe(&level), "Ask for exactly 1 move");

    level.solution = vec![Move::Right(0, 0)];
    check(&of_run(&level).unwrap(), "too-soon", text, &[]);
}

#[test]
fn a_line_is_blamed_for_the_link_that_strands_a_colour() {
    let level = level(Game::Mayan, "RR.R..R");
    let trace = Trace::record(&level, &[Move::Left(3, 0)]).unwrap();
    let cause = Explanation::new(&level, &trace).cause.unwrap();
    let text = "Link 1 of move 1 leaves only one red; a match takes three.";
    check(&cause, "too-few", text, &[(6, 0)]);
    assert_eq!(cause.frame, 2);

    let unfinished = Trace::record(&level, &[Move::Left(6, 0)]).unwrap();
    assert_eq!(Explanation::new(&level, &unfinished).cause, None);
}

#[test]
fn a_stored_solution_is_explained_by_the_change_that_lets_it_win() {
    let mut level = tsu("B..... RRG...", "RY", Goal::Chain(Count::AtLeast(1)));
    level.solution = vec![Move::Drop(1, Side::Up)];
    let cause = of_run(&level).unwrap();
    assert!(cause.reason.to_string().starts_with("Link 1 of move 1 has three "), "{cause:?}");
    let fix = cause.fix.unwrap();
    assert!(Trace::record(&fix.change.applied_to(&level), &level.solution).unwrap().is_solved());
    assert_eq!(fix.new_solution, None);
}

#[test]
fn no_guess_is_given_as_the_reason() {
    let level = tsu("RR..GG", "RR GG", Goal::Chain(Count::Exactly(2)));
    check(&of_level(&level), "unknown", "No line wins, and no simple cause was found.", &[]);
}

#[test]
fn the_fix_restores_levels_that_one_change_has_broken() {
    let mut rng = fastrand::Rng::with_seed(5);
    for &game in Game::PRESETS.iter().filter(|&&game| game != Game::Casual) {
        let mut request = GenerateRequest { count: 4, ..GenerateRequest::new(Level::blank(game)) };
        if game == Game::Puyo {
            request.chain = Some(8);
        } else {
            request.moves = Some(2);
        }
        let mut tried = 0;
        for level in generate(&request, &Limits::default(), |_| ()).unwrap().items {
            // Most pieces of a full board play no part.
            let tries = if game == Game::Match3 { 40 } else { 8 };
            for broken in (0..tries).filter_map(|_| damage::broken(&level, &mut rng)) {
                let fix = damage::headline(&broken, &patient()).and_then(|cause| cause.fix);
                let mended = fix.map(|fix| fix.change.applied_to(&broken));
                assert!(mended.is_some_and(|it| damage::is_restored(&level, &it)), "{broken:?}");
                tried += 1;
            }
        }
        assert!(tried > 5, "{game}");
    }
}
