//! The search for the highest score.
//!
//! [`tap`] has the fast engine. Other levels get a beam on the plain rules, ranked by the score so
//! far, which is widened until it drops nothing and so is a proof.

use super::closeness::Closeness;
use super::context::Context;
use super::plain;
use super::pool::WorkerPool;
use super::search::Key;
use super::tap;
use crate::rules::Move;
use crate::trace::{Position, Status};
use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

const WIDENING: usize = 4;
/// The boards whose moves are tried before their children are ranked.
const BATCH: usize = 64;

/// Which lines have a score that counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Those that are played until no move is left, so that no final penalty is dodged.
    Finished,
    /// All, as for a goal of a score, which ends the line as soon as it is met.
    Anywhere,
}

#[derive(Clone)]
pub(super) struct Scored {
    pub line: Vec<Move>,
    pub score: i64,
}

pub(super) struct Chase {
    pub line: Vec<Move>,
    /// Whether it is proven that no line scores more.
    pub proven: bool,
}

/// Finds the highest score of a level that cannot be won, and reports each better line.
pub(super) fn chase(cx: &Context<'_>, ending: Ending, known: &[Move]) -> Chase {
    let known = completed(cx.position, ending, known);
    report(cx, &known.line);
    if cx.position.moves().is_empty() {
        return Chase { line: known.line, proven: true };
    }
    let fast = if cx.options.plain { None } else { tap::chase(cx, ending, &known) };
    fast.unwrap_or_else(|| {
        Beam { cx, ending, pool: WorkerPool::new(cx.options), best: known }.run()
    })
}

fn score_of(position: &Position<'_>) -> i64 {
    position.score().unwrap_or(0)
}

fn report(cx: &Context<'_>, line: &[Move]) {
    if cx.is_watched() {
        cx.report_attempt(line, Closeness::of(&cx.position_after(line), cx.goal));
    }
}

/// The legal part of a line, cut at its best or played on to the end so that it counts.
fn completed(start: &Position<'_>, ending: Ending, known: &[Move]) -> Scored {
    let (mut position, mut line) = (start.clone(), Vec::new());
    let mut best = Scored { line: Vec::new(), score: score_of(start) };
    for &played in known {
        if position.play(played).is_err() {
            break;
        }
        line.push(played);
        if score_of(&position) > best.score {
            best = Scored { line: line.clone(), score: score_of(&position) };
        }
    }
    if ending == Ending::Anywhere {
        return best;
    }
    while let Some(&played) = position.moves().first()
        && position.play(played).is_ok()
    {
        line.push(played);
    }
    Scored { line, score: score_of(&position) }
}

struct Beam<'a> {
    cx: &'a Context<'a>,
    ending: Ending,
    pool: WorkerPool,
    best: Scored,
}

struct Node<'a> {
    position: Position<'a>,
    line: Vec<Move>,
    key: Vec<u64>,
}

impl<'a> Beam<'a> {
    fn run(mut self) -> Chase {
        self.cx.report_engine("plain");
        let (bytes, mut width) = (self.cx.options.memory_bytes(), 1);
        loop {
            // Two layers, of which the next may be twice as wide until it is narrowed.
            let line_bytes = self.best.line.len() * size_of::<Move>();
            let widest = (bytes / 4 / (plain::state_bytes(self.cx.position) + line_bytes)).max(1);
            let proven = self.sweep(width.min(widest));
            if proven || width >= widest || self.cx.budget.is_spent() {
                return Chase { line: self.best.line, proven };
            }
            width *= WIDENING;
        }
    }

    /// Says whether it has followed every line.
    fn sweep(&mut self, width: usize) -> bool {
        let root = Node { position: self.cx.position.clone(), line: Vec::new(), key: Vec::new() };
        let (mut layer, mut is_whole) = (vec![root], true);
        while let Some(first) = layer.first() {
            self.cx.report_trying(first.line.clone());
            let mut next = Vec::new();
            for parents in layer.chunks(BATCH.min(width / BATCH + 1)) {
                let Some(children) = self.children_of(parents) else { return false };
                for child in children {
                    self.offer(&child);
                    next.extend(Some(child).filter(|it| it.position.status() == Status::Playing));
                }
                if next.len() > 2 * width {
                    is_whole &= narrow(&mut next, width);
                }
            }
            is_whole &= narrow(&mut next, width);
            layer = next;
        }
        is_whole
    }

    fn offer(&mut self, Node { position, line, .. }: &Node<'_>) {
        if score_of(position) > self.best.score
            && (self.ending == Ending::Anywhere || position.moves().is_empty())
        {
            self.best = Scored { line: line.clone(), score: score_of(position) };
            report(self.cx, line);
        }
    }

    /// In the order of their parents, unless the time is up.
    fn children_of(&self, parents: &[Node<'a>]) -> Option<Vec<Node<'a>>> {
        let slots = Vec::from_iter(parents.iter().map(|parent| (parent, OnceLock::new())));
        let turn = AtomicUsize::new(0);
        let work = |_| {
            let (mut ticker, mut key) = (self.cx.budget.ticker(8), Key::default());
            while let Some((parent, slot)) = slots.get(turn.fetch_add(1, Ordering::Relaxed)) {
                let child = |played| {
                    let mut position = parent.position.clone();
                    position.play(played).ok().filter(|()| ticker.tick_and_check())?;
                    let key =
                        key.written(|key| plain::write_board(self.cx.position, &position, key));
                    Some(Node {
                        key: key.to_vec(),
                        position,
                        line: [&parent.line[..], &[played]].concat(),
                    })
                };
                let moves = parent.position.moves().into_iter();
                let Some(children) = moves.map(child).collect::<Option<Vec<_>>>() else { return };
                slot.get_or_init(|| children);
            }
        };
        if parents.len() == 1 {
            work(0)
        } else {
            self.pool.each(&work)
        }
        let children = slots.into_iter().map(|(_, slot)| slot.into_inner());
        Some(children.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

/// Keeps the best line to each board, and the best `width` of those. Says whether that is all.
fn narrow(nodes: &mut Vec<Node<'_>>, width: usize) -> bool {
    let rank = |node: &Node<'_>| Reverse(score_of(&node.position));
    nodes.sort_by(|a, b| (&a.key, rank(a)).cmp(&(&b.key, rank(b))));
    nodes.dedup_by(|a, b| a.key == b.key);
    nodes.sort_by_key(rank);
    let is_whole = nodes.len() <= width;
    nodes.truncate(width);
    is_whole
}
