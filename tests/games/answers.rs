//! The rules and both engines against published levels.

use crate::known::{self, Nazo, Vexed};
use crate::reference::{options, played};
use crate::support::{self, data};
use rensa::rules::{Count, Game, Goal};
use rensa::solve::{Verdict, solve};
use rensa::trace::{Position, Status};

#[test]
#[ignore = "needs the shared data"]
fn shared_chains_have_their_length_and_score() {
    let (records, mut scored) = (data::records("puyo/chains.jsonl"), 0);
    for record in &records {
        let level = support::level(Game::Tsu, &known::texts(&record["rows"]).join(" "));
        let end = Position::start(&level);
        assert_eq!(record["chain"], end.longest_chain(), "{record}");
        if let Some(score) = record["score"].as_u64() {
            assert_eq!(end.score(), Some(score as i64), "{record}");
            scored += 1;
        }
    }
    assert_eq!((records.len(), scored), (44, 21));
}

#[test]
#[ignore = "needs the shared data"]
fn shared_nazo_puzzles_have_exactly_their_solutions() {
    let puzzles = known::nazo_puzzles();
    assert_eq!(puzzles.len(), 61);
    for Nazo { name, level, solutions } in puzzles {
        let found = solve(&level, &options(|options| options.all = true)).solutions;
        let found = found.expect("a count");
        assert_eq!((found.count, found.complete), (solutions.len() as u64, true), "{name}");
        assert_eq!(found.lines, solutions, "{name}");
        for line in &solutions {
            assert_eq!(played(&Position::start(&level), line).status(), Status::Solved, "{name}");
        }
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_vexed_solutions_replay_but_for_the_corrupt_one() {
    let (mut won, mut refused) = (0, Vec::new());
    for Vexed { name, level, .. } in known::vexed_levels() {
        match Position::after(&level, &level.solution) {
            Ok(end) => won += usize::from(end.status() == Status::Solved),
            Err(error) => refused.push((name, error.number)),
        }
    }
    assert_eq!((won, refused), (897, vec![("Classic II Levels 20".to_owned(), 37)]));
}

/// Memory, not time, ends the hardest searches, so the figures are the same on every machine.
#[test]
#[ignore = "needs the shared data"]
fn shared_vexed_levels_are_solved_and_their_minima_agree() {
    let (mut solved, mut proven, mut known) = (0, 0, 0);
    for Vexed { name, level, minimum } in known::vexed_levels() {
        let outcome = solve(&level, &options(|options| options.memory_mb = 32));
        assert_ne!(outcome.verdict, Verdict::Unsolvable, "{name}");
        if outcome.verdict == Verdict::Solved {
            let end = played(&Position::start(&level), &outcome.line);
            assert_eq!(end.status(), Status::Solved, "{name}");
            solved += 1;
        }
        if outcome.shortest {
            assert!(outcome.line.len() <= level.solution.len(), "{name} has a shorter par");
            proven += 1;
        }
        if let Some(minimum) = minimum {
            assert_eq!((outcome.line.len(), outcome.shortest), (minimum, true), "{name}");
            known += 1;
        }
    }
    assert!(
        known == 785 && proven > known && solved * 100 >= 898 * 97,
        "{solved} {proven} {known}"
    );
}

#[test]
fn a_ready_group_waits_for_the_first_pair_and_counts_in_its_chain() {
    let mut level = support::level(Game::Tsu, "RRRR..");
    let steps = |steps: &[&str]| steps.iter().map(|step| step.parse().expect("a step")).collect();
    let count =
        |level: &_| solve(level, &options(|o| o.all = true)).solutions.expect("a count").count;
    level.queue = steps(&["RR"]);
    assert_eq!(Position::start(&level).board(), &level.board);
    assert_eq!(count(&level), 10);
    level.goal = Some(Goal::Chain(Count::Exactly(1)));
    for queue in [&["GB"][..], &["* 0 0 0 0 0 1", "GB"]] {
        level.queue = steps(queue);
        assert_eq!(count(&level), 22, "{queue:?}");
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_puzzles_with_ready_groups_have_their_counts() {
    for record in data::records("puyo/ready-groups.jsonl") {
        let link = record["url"].as_str().expect("a link");
        let level = rensa::formats::read(link.as_bytes()).expect("a link").pack.levels.remove(0);
        let found = solve(&level, &options(|options| options.all = true)).solutions;
        assert_eq!(record["solution_count"], found.expect("a count").count, "{link}");
    }
}
