//! A beam search over sets of mistakes. Each round adds one mistake to the most promising sets of
//! the round before, until its budget of work is spent.

use super::Mistake;
use super::candidates::{of_edit, single_mistakes};
use super::trial::{Outcome, Progress, Run, Trial};
use crate::advise::job::{Clock, Limits};
use crate::board::Edit;
use crate::level::Level;
use std::cmp::Reverse;

/// The work of each round. On a board of the games' own size, the second covers every two mistakes.
const ROUND_WORK: [usize; 3] = [20_000_000, 27_000_000, 4_000_000];
/// The work of the first round under [`Effort::Quick`].
const QUICK_WORK: usize = 4_000_000;
/// The work of a second round when one added piece is the only way to another link.
const GLANCE_WORK: usize = 600_000;
/// How much longer a round goes on once nothing can be gained, for a plainer answer or a rival.
const RIVAL_WORK: usize = 3_000_000;
/// A level has at most one mistake for this many matches' worth of pieces. More would make it
/// another level.
const MATCHES_PER_MISTAKE: usize = 2;
/// A shorter chain is still being sketched, so a trigger of two puyos is no fault in it.
const MIN_LINKS_TO_TIDY: usize = 5;
/// The most corrections that are returned.
const MAX_FOUND: usize = 64;

/// How long to look for a run's mistakes.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// For a few milliseconds, which finds any single one on a board of the games' own size.
    Quick,
    /// For up to three at once, within these limits.
    Full(&'a Limits),
}

/// The corrections that help a run.
#[derive(Default)]
pub(in crate::advise) struct Found {
    /// The best first.
    pub corrections: Vec<Vec<Mistake>>,
    /// How many of the first fit equally well.
    pub tied: usize,
    /// Whether [`Effort::Full`] might find a better one.
    pub is_partial: bool,
}

/// How well a correction explains a run, the weightiest first. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    progress: Progress,
    /// A further change has to gain a link. A trigger's second puyo counts as one.
    changes: Reverse<usize>,
    links: usize,
    /// The coloured pieces that are burnt or left over.
    waste: Reverse<usize>,
}

#[derive(Clone)]
struct Node {
    mistakes: Vec<Mistake>,
    outcome: Outcome,
    fit: Fit,
    oddity: Reverse<usize>,
}

struct Search<'a> {
    level: &'a Level,
    run: Run<'a>,
    trial: Trial<'a>,
    /// The most links that a helpful correction of so many mistakes gives.
    most_links: [usize; ROUND_WORK.len() + 1],
    /// The run as it is.
    root: Option<Node>,
    helpful: Vec<Node>,
    is_finished: bool,
}

/// The corrections that take a run nearer to its goal, and for a line those that let it win. A huge
/// board has too many to try, so the `suspects` go first.
pub(in crate::advise) fn search(
    level: &Level,
    run: Run<'_>,
    suspects: &[Edit],
    effort: Effort<'_>,
) -> Found {
    let mut singles = single_mistakes(level);
    let suspects: Vec<_> = suspects.iter().filter_map(|&edit| of_edit(level, edit)).collect();
    singles.sort_by_key(|mistake| !suspects.contains(mistake));

    let clock = if let Effort::Full(limits) = effort { Some(Clock::start(limits)) } else { None };
    let mut search = Search::new(level, run);
    let most = search.trial.coloured / (MATCHES_PER_MISTAKE * search.match_size());
    let work = if matches!(effort, Effort::Quick) { QUICK_WORK } else { ROUND_WORK[0] };
    let mut beam = search.first_round(&singles, work);
    let mut is_partial = work < ROUND_WORK[0] && search.trial.work > work;
    for (changes, work) in (2..=most).zip(&ROUND_WORK[1..]) {
        let work = match (search.missing_for_a_gain(), effort) {
            (Some(1), _) if changes == 2 => GLANCE_WORK,
            (Some(0), Effort::Full(_)) => *work,
            (missing, _) => {
                is_partial |= missing == Some(0);
                break;
            }
        };
        beam = search.next_round(beam, &singles, work, clock.as_ref());
    }
    let mut best = search.helpful;
    best.sort_by_key(|node| Reverse((node.fit, node.oddity)));
    best.truncate(MAX_FOUND);
    let tied = best.iter().take_while(|node| node.fit == best[0].fit).count();
    Found { corrections: best.into_iter().map(|node| node.mistakes).collect(), tied, is_partial }
}

impl<'a> Search<'a> {
    fn new(level: &'a Level, run: Run<'a>) -> Self {
        let (trial, most_links) = (Trial::new(level, run), Default::default());
        let mut search = Self {
            level,
            run,
            trial,
            most_links,
            root: None,
            helpful: Vec::new(),
            is_finished: false,
        };
        search.root = search.trial.outcome(&[]).map(|outcome| search.node(&[], outcome));
        search
    }

    fn match_size(&self) -> usize {
        self.level.rules().fewest_cleared().max(1)
    }

    /// Every single mistake that the budget allows, the most promising first.
    fn first_round(&mut self, singles: &[Mistake], work: usize) -> Vec<Node> {
        let mut beam = Vec::new();
        for &mistake in singles {
            if self.trial.work > work {
                break;
            }
            if let Some(outcome) = self.trial.outcome(&[mistake]) {
                beam.push(self.visit(&[mistake], outcome));
            }
        }
        beam
    }

    /// Adds each single mistake to each set of the beam, and returns the sets that gain by it.
    fn next_round(
        &mut self,
        mut beam: Vec<Node>,
        singles: &[Mistake],
        work: usize,
        clock: Option<&Clock>,
    ) -> Vec<Node> {
        beam.sort_by_key(|node| Reverse((node.outcome, node.oddity)));
        let (mut limit, mut untried, mut next) = (self.trial.work + work, singles.to_vec(), vec![]);
        self.is_finished = false;
        for Node { mut mistakes, outcome: before, .. } in beam {
            if clock.is_some_and(Clock::is_spent) {
                break;
            }
            let known = mistakes.len();
            // Two mistakes are the same set in either order, so each set is tried once.
            untried.retain(|&single| mistakes != [single]);
            for &single in &untried {
                if self.trial.work > limit {
                    return next;
                }
                mistakes.truncate(known);
                if mistakes.iter().any(|mistake| mistake.overlaps(single)) {
                    continue;
                }
                mistakes.push(single);
                if let Some(outcome) = self.trial.outcome(&mistakes).filter(|&it| it > before) {
                    next.push(self.visit(&mistakes, outcome));
                }
            }
            if self.is_finished {
                limit = limit.min(self.trial.work + RIVAL_WORK);
            }
        }
        next
    }

    fn node(&self, mistakes: &[Mistake], outcome: Outcome) -> Node {
        let Outcome { progress, links, puyos: Reverse(puyos), .. } = outcome;
        let added: isize = mistakes.iter().map(|mistake| mistake.added()).sum();
        let pieces = (self.trial.coloured + puyos).saturating_add_signed(added);
        let (links, waste) = match self.run {
            Run::Line(_) => (0, 0),
            Run::Lit | Run::Unlit(_) => (links, pieces.saturating_sub(links * self.match_size())),
        };
        let changes = Reverse(mistakes.len() + puyos.saturating_sub(1));
        let fit = Fit { progress, changes, links, waste: Reverse(waste) };
        let oddity = Reverse(mistakes.iter().map(|mistake| mistake.oddity(self.level)).sum());
        Node { mistakes: mistakes.to_vec(), outcome, fit, oddity }
    }

    fn visit(&mut self, mistakes: &[Mistake], outcome: Outcome) -> Node {
        let node = self.node(mistakes, outcome);
        if self.helps(&node) {
            self.is_finished |= self.missing_after(&node) != Some(0);
            let most = &mut self.most_links[mistakes.len()];
            *most = node.fit.links.max(*most);
            self.helpful.push(node.clone());
        }
        node
    }

    fn helps(&self, node: &Node) -> bool {
        let Some(root) = &self.root else { return false };
        let (fit, now) = (node.fit, root.fit);
        match self.run {
            _ if fit.progress.meets_goal => true,
            Run::Line(_) => false,
            _ if self.is_contrived(node, now) => false,
            Run::Unlit(_) if now.links >= MIN_LINKS_TO_TIDY => fit > now,
            Run::Lit | Run::Unlit(_) => fit.progress > now.progress,
        }
    }

    /// Most chains can be rearranged for one more link, which corrects no mistake. So each change
    /// has to gain a link over any fewer, unless together they make use of every piece.
    fn is_contrived(&self, node: &Node, now: Fit) -> bool {
        let (changes, links) = (node.mistakes.len(), node.fit.links);
        let is_exact = node.fit.waste.0 == 0 && node.mistakes.iter().all(|it| it.added() == 0);
        let is_shortening = links < now.links;
        let best_of = |fewer: usize| now.links.max(self.most_links[fewer]);
        let earns_each = (0..changes).all(|fewer| links >= best_of(fewer) + changes - fewer);
        changes > 1 && !(is_exact || is_shortening || earns_each)
    }

    /// How many pieces would have to be added before more corrections could do better than the best
    /// so far. `None` once the goal is met.
    fn missing_for_a_gain(&self) -> Option<usize> {
        self.missing_after(self.helpful.iter().chain(&self.root).max_by_key(|node| node.fit)?)
    }

    fn missing_after(&self, node: &Node) -> Option<usize> {
        match self.level.goal_in_force() {
            Some(_) => (!node.fit.progress.meets_goal).then_some(0),
            None => Some(self.match_size().saturating_sub(node.fit.waste.0)),
        }
    }
}
