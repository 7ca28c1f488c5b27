//! Play mode, and keeping what was played.

use super::{CommandHandler, editable, puyo, require, shown};
use crate::editor::playback::Help;
use crate::editor::{
    Change, Context, Editor, InspectorTab, LineId, Notice, PlayCommand, Refusal, Workspace,
};
use crate::level::Variation;
use crate::play::Input;

impl CommandHandler for PlayCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        let shown = shown(editor)?;
        let (has_pairs, is_free) =
            (shown.level().rules().uses_queue(), editor.pack().free_play().is_some());
        let playing = require(shown.play.is_some(), Refusal::NotPlaying);
        let with_pairs = require(has_pairs, Refusal::NoPairs);
        let with_goal = require(!is_free, Refusal::FreePlay);
        match self {
            Self::Toggle => require(shown.level().has_moves() || has_pairs, Refusal::NoMoves),
            Self::Free => with_pairs.and(with_goal),
            Self::Turn { .. } => with_pairs.and(playing),
            Self::TakeBack | Self::Restart => {
                playing.and(require(!shown.timeline.moves_so_far().is_empty(), Refusal::NoMoveYet))
            }
            Self::Hint => playing,
            Self::SolveFromHere => playing.and(with_goal),
            Self::KeepSolution if is_free => {
                require(!shown.timeline.line().is_empty(), Refusal::NoMoveYet)
            }
            Self::KeepSolution => require(shown.has_new_solution(), Refusal::NoNewSolution),
            Self::KeepVariation => {
                with_goal.and(require(shown.has_new_variation(), Refusal::NoNewVariation))
            }
            Self::RemoveVariation => {
                let shown = editable(editor)?.timeline.shown;
                require(matches!(shown, LineId::Variation(_)), Refusal::NoVariation)
            }
            Self::FrameToLevel => Ok(()),
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        (*self == Self::Toggle).then(|| editor.shown().is_some_and(|shown| shown.play.is_some()))
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let pack = workspace.tabs.active_mut();
        let is_free = pack.free_play().is_some();
        let Some((shown, document)) = pack.shown_mut() else { return };
        let has_no_goal = shown.level().is_replay() || !shown.level().has_moves();
        let plays_freely = has_no_goal && shown.level().rules().uses_queue();
        match (self, &mut shown.play) {
            (Self::Free, _) => pack.start_free_play(cx.jobs),
            (Self::Toggle, None) if plays_freely => pack.start_free_play(cx.jobs),
            (Self::KeepSolution, _) if is_free => puyo::keep_replay(pack, cx),
            (Self::Hint, _) if is_free => shown.search_view(cx.jobs),
            (&Self::Turn { clockwise }, _) => shown.play_input(Input::Turn { clockwise }, cx),
            (Self::Restart, _) => shown.restart(),
            (Self::Toggle, Some(_)) => shown.stop_playing(),
            (Self::Toggle, None) => {
                shown.start_playing();
                cx.view.tab = InspectorTab::Findings;
            }
            (Self::TakeBack, Some(_)) => shown.take_back(),
            (Self::Hint, Some(play)) => play.ask_for(Help::Hint, &shown.timeline),
            (Self::SolveFromHere, Some(play)) => play.ask_for(Help::Solution, &shown.timeline),
            (Self::TakeBack | Self::Hint | Self::SolveFromHere, None) => {}
            (Self::KeepSolution, _) => {
                let line = shown.timeline.line().to_vec();
                document.edit(Change::KeepSolution, |level| level.solution = line);
                cx.outbox.notify(Notice::SolutionKept);
            }
            (Self::KeepVariation, _) => {
                let index = shown.level().variations.len();
                let kept = Variation::new(
                    format!("Variation {}", index + 1),
                    shown.timeline.line().to_vec(),
                );
                document.edit(Change::KeepVariation, |level| level.variations.push(kept));
                (shown.timeline.shown, cx.view.tab) =
                    (LineId::Variation(index), InspectorTab::Findings);
            }
            (Self::RemoveVariation, _) => {
                if let LineId::Variation(index) = std::mem::take(&mut shown.timeline.shown) {
                    document.edit(Change::RemoveVariation, |level| {
                        drop(level.variations.remove(index))
                    });
                }
            }
            (Self::FrameToLevel, _) => {
                let level = shown.timeline.frame_as_level(shown.level());
                cx.outbox.report(document.add_levels(Change::LevelFromFrame, vec![level]));
            }
        }
    }
}
