//! Chooses the states that a beam keeps. It knows no game, so it is compiled only once.

use super::key::mix;
use crate::solve::estimate::Estimate;
use crate::solve::packed::MoveCode;
use foldhash::fast::FixedState;
use std::collections::HashSet;

/// The states that a beam has kept, each as a 128-bit hash of its key.
pub(super) type Fingerprints = HashSet<[u64; 2], FixedState>;

/// A move, and the place of the state that it is played on in that state's frontier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Backlink {
    parent: u32,
    code: u16,
}

impl Backlink {
    #[inline(always)]
    pub fn new(parent: usize, code: MoveCode) -> Self {
        Self { parent: parent as u32, code: code.number() as u16 }
    }

    pub fn parent(self) -> usize {
        self.parent as usize
    }

    pub fn code(self) -> MoveCode {
        MoveCode::new(self.code.into())
    }

    /// The backlinks from the start up to this one. `trail` has those of each earlier frontier.
    pub fn path(self, trail: &[Vec<Self>]) -> Vec<Self> {
        let mut path = vec![self];
        for frontier in trail.iter().rev() {
            path.push(frontier[path[path.len() - 1].parent()]);
        }
        path.reverse();
        path
    }
}

/// A state that may be kept. The order is total, so the choice does not depend on the threads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub estimate: Estimate,
    fingerprint: [u64; 2],
    pub backlink: Backlink,
}

impl Candidate {
    #[inline]
    pub fn new(estimate: Estimate, key: &[u64], seed: u64, backlink: Backlink) -> Self {
        let add = |[low, high]: [u64; 2], word: &u64| {
            [mix(low ^ word), mix(high.wrapping_add(word.rotate_left(32))) ^ low]
        };
        let fingerprint = key.iter().fold([mix(!seed), 0x243f_6a88_85a3_08d3], add);
        Self { estimate, fingerprint, backlink }
    }
}

/// The best candidates that one thread has made at one depth.
pub(super) struct Shortlist {
    width: usize,
    candidates: Vec<Candidate>,
    /// The worst of a full list, once some have been dropped.
    cutoff: Option<Candidate>,
}

impl Shortlist {
    /// The most that one thread's list takes for each state of the width, merging included.
    pub const BYTES: usize = 4 * size_of::<Candidate>();

    pub fn new(width: usize) -> Self {
        Self { width, candidates: Vec::new(), cutoff: None }
    }

    /// False for most children, which saves working out their keys.
    #[inline(always)]
    pub fn has_room_for(&self, estimate: Estimate) -> bool {
        self.cutoff.is_none_or(|worst| estimate <= worst.estimate)
    }

    pub fn offer(&mut self, candidate: Candidate, seen: &Fingerprints) {
        if self.cutoff.is_none_or(|worst| candidate < worst)
            && !seen.contains(&candidate.fingerprint)
        {
            self.candidates.push(candidate);
            if self.candidates.len() > 2 * self.width {
                self.narrow();
            }
        }
    }

    fn narrow(&mut self) {
        // A stable sort merges the new candidates into the run that is sorted already.
        self.candidates.sort();
        self.candidates.dedup_by_key(|it| it.fingerprint);
        if self.candidates.len() > self.width {
            self.candidates.truncate(self.width);
            self.cutoff = self.candidates.last().copied();
        }
    }

    /// Empties the lists into their best `width` different states, best first, and adds those to
    /// `seen`. Also says whether any state was dropped.
    pub fn merge<'a>(
        lists: impl Iterator<Item = &'a mut Self>,
        width: usize,
        seen: &mut Fingerprints,
    ) -> (Vec<Candidate>, bool) {
        let (mut all, mut has_dropped) = (Self::new(width), false);
        for list in lists {
            all.candidates.append(&mut list.candidates);
            has_dropped |= list.cutoff.take().is_some();
        }
        all.narrow();
        all.candidates.retain(|it| seen.insert(it.fingerprint));
        (all.candidates, has_dropped || all.cutoff.is_some())
    }
}
