//! Brute force on the plain rules.

use super::{Monitor, Options, Outcome, Progress, Solutions, Verdict};
use crate::level::MAX_MOVES;
use crate::rules::{Move, MoveLimit};
use crate::trace::{Position, Status};
use std::time::Instant;

pub(super) fn search(start: &Position<'_>, options: &Options, monitor: &Monitor) -> Outcome {
    monitor.report(|progress| *progress = Progress { engine: "plain", ..Progress::default() });
    let limit = start.level().limit_in_force();
    let most = limit.most().unwrap_or(MAX_MOVES).saturating_sub(start.moves_played());
    let exact = matches!(limit, MoveLimit::Exactly(_)) && !options.shortest;
    let every_length = options.all
        && !options.shortest
        && (limit != MoveLimit::Any || !start.upcoming().is_empty());
    let mut walk =
        Walk { options, monitor, began: Instant::now(), wins: Vec::new(), goes_on: true };
    let mut complete = true;
    for depth in if exact { most } else { 0 }..=most {
        monitor.report(|progress| progress.depth = depth);
        walk.goes_on = false;
        complete = walk.visit(start, depth, &mut Vec::new()).is_some();
        if !complete || !walk.goes_on || !(walk.wins.is_empty() || every_length) {
            break;
        }
    }
    let mut lines = walk.wins;
    let line = lines.first().cloned();
    let count = lines.len() as u64;
    lines.sort();
    lines.truncate(options.most_listed);
    Outcome {
        verdict: match line {
            Some(_) => Verdict::Solved,
            None if complete => Verdict::Unsolvable,
            None => Verdict::Unknown,
        },
        shortest: line.is_some() && !exact,
        line: line.unwrap_or_default(),
        solutions: options.all.then_some(Solutions { count, lines, complete }),
    }
}

struct Walk<'a> {
    options: &'a Options,
    monitor: &'a Monitor,
    began: Instant,
    wins: Vec<Vec<Move>>,
    goes_on: bool,
}

impl Walk<'_> {
    fn visit(&mut self, at: &Position<'_>, left: usize, line: &mut Vec<Move>) -> Option<()> {
        if left == 0 {
            if matches!(at.status(), Status::Solved | Status::Early) {
                self.wins.push(line.clone());
            }
            self.goes_on |= at.status() == Status::Playing;
            return Some(());
        }
        let late = self.options.time_limit.is_some_and(|limit| self.began.elapsed() > limit);
        if late || self.monitor.is_cancelled() {
            return None;
        }
        for played in at.moves() {
            let mut next = at.clone();
            next.play(played).ok()?;
            line.push(played);
            self.visit(&next, left - 1, line)?;
            line.pop();
            if !self.options.all && !self.wins.is_empty() {
                break;
            }
        }
        Some(())
    }
}
