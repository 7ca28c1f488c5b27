//! Free play: a copy of the shown board with no goal and an endless queue. The copy has a
//! [`LevelState`] of its own, which takes the shown one's place while it is being played.

use super::OpenPack;
use crate::board::Colour;
use crate::editor::context::Context;
use crate::editor::document::LevelVersion;
use crate::editor::jobs::JobSpawner;
use crate::editor::level_state::LevelState;
use crate::editor::playback::LineSource;
use crate::level::{Level, MAX_MOVES};
use crate::puyo::{Sequence, SequenceQuery};
use crate::rules::{Goal, Step};
use std::sync::Arc;

/// A session of free play. It outlasts play mode, so that its lines are there on coming back.
pub struct FreePlay {
    /// Where the pairs come from.
    pub sequence: Sequence,
    /// How many pairs of a replay's own come before those of the sequence.
    pub own_pairs: usize,
    pub(super) state: LevelState,
    /// The level that was copied.
    source: Arc<LevelVersion>,
}

impl FreePlay {
    /// Deals `own` first.
    fn new(
        jobs: &JobSpawner,
        source: &Arc<LevelVersion>,
        own: &[Step],
        sequence: Sequence,
    ) -> Self {
        let level = Level {
            title: if own.is_empty() { sequence.level().title } else { source.level.title.clone() },
            goal: Some(Goal::Free),
            queue: own.iter().cloned().chain(sequence.pairs().take(MAX_MOVES)).collect(),
            layers: source.level.layers.clone(),
            refill: source.level.refill.clone(),
            ..Level::new(source.level.game, source.level.board.clone())
        };
        let mut state = LevelState::new(jobs, &source.revised(level));
        state.start_playing();
        Self { sequence, own_pairs: Step::pairs_in(own), state, source: source.clone() }
    }

    /// A replay goes on from where its scrubber is, with its sequence if its pairs are of one. Any
    /// other board gets a random sequence in its own colours.
    fn of(jobs: &JobSpawner, shown: &LevelState) -> Self {
        let level = shown.level();
        if !level.is_replay() {
            return Self::new(jobs, shown.version(), &[], random_sequence(level));
        }
        let mut free = match sequence_opening_with(&level.queue) {
            Some(sequence) => Self::new(jobs, shown.version(), &[], sequence),
            None => Self::new(jobs, shown.version(), &level.queue, random_sequence(level)),
        };
        free.state
            .timeline
            .play_on_from(LineSource::Played, shown.timeline.moves_so_far().to_vec());
        free
    }

    pub(super) fn is_active(&self) -> bool {
        self.state.play.is_some()
    }

    /// It stops when another board is shown.
    pub(super) fn sync_with_document(&mut self, shown: &LevelVersion, cx: &mut Context<'_>) {
        if !self.fits(shown) {
            self.state.stop_playing();
        }
        self.state.sync_with_document(&self.state.version().clone(), cx);
    }

    /// Whether it is still of this level's board and pairs.
    fn fits(&self, version: &LevelVersion) -> bool {
        self.source.id == version.id && self.source.level.same_puzzle(&version.level)
    }
}

impl OpenPack {
    /// The free play that is going on, if any.
    pub fn free_play(&self) -> Option<&FreePlay> {
        self.free_play.as_ref().filter(|free| free.is_active())
    }

    /// Goes back to the lines that were played on this board, or else starts afresh.
    pub(crate) fn start_free_play(&mut self, jobs: &JobSpawner) {
        let Some(shown) = &mut self.shown else { return };
        shown.stop_playing();
        match self.free_play.as_mut().filter(|free| free.fits(shown.version())) {
            Some(free) => {
                let line = free.state.timeline.line().to_vec();
                free.state.start_playing();
                free.state.timeline.play_on_from(LineSource::Played, line);
            }
            None => self.free_play = Some(FreePlay::of(jobs, shown)),
        }
    }

    /// Starts again with a random sequence that fits the query, and says whether there is one.
    pub(crate) fn deal(&mut self, jobs: &JobSpawner, query: Option<&SequenceQuery>) -> bool {
        let Some(shown) = &self.shown else { return false };
        let sequence = match query {
            Some(query) => query.matches(Sequence::random()).next(),
            None => Some(random_sequence(shown.level())),
        };
        if let Some(sequence) = sequence {
            self.free_play = Some(FreePlay::new(jobs, shown.version(), &[], sequence));
        }
        sequence.is_some()
    }
}

fn random_sequence(level: &Level) -> Sequence {
    let is_used = |&colour: &Colour| {
        level.board.filled().any(|(_, piece)| piece == colour.into())
            || (level.is_replay() && level.queue.iter().any(|step| step.brings(colour)))
    };
    Sequence::random().next_with(&Colour::ALL.into_iter().filter(is_used).collect::<Vec<_>>())
}

fn sequence_opening_with(queue: &[Step]) -> Option<Sequence> {
    let puyos = |step: &Step| match *step {
        Step::Pair(axis, child) => Some([axis, child]),
        _ => None,
    };
    let opening = queue.iter().take(Sequence::PAIRS).map(puyos).collect::<Option<Vec<_>>>()?;
    let query = SequenceQuery::Colours(opening.concat());
    let found = query.matches(Sequence::random()).next()?;
    found.pairs().zip(queue).all(|(dealt, step)| dealt == *step).then_some(found)
}
