//! The search lane, and stepping through the search.

use super::{CommandHandler, editable, require};
use crate::editor::{
    Context, Editor, InspectorTab, LineId, LineSource, Refusal, SearchCommand, SearchLane,
    StepTarget, Stepper, Workspace,
};

impl CommandHandler for SearchCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        let shown = editable(editor)?;
        let (lane, analysis) = (&shown.lane, &shown.analysis);
        let is_running = lane.stepper.as_ref().is_some_and(Stepper::is_running);
        let at_rest =
            require(shown.has_lane, Refusal::NotStepping).and(require(!is_running, Refusal::Busy));
        let can_go_on = at_rest.and(require(lane.has_next(), Refusal::EndOfLane));
        match self {
            Self::BestScore => require(shown.level().is_played_for_score(), Refusal::NoScore),
            Self::Pause if lane.stepper.is_some() => require(is_running, Refusal::NotSearching),
            Self::Pause => {
                require(analysis.is_searching() && !analysis.is_paused(), Refusal::NotSearching)
            }
            Self::Resume if lane.stepper.is_some() => can_go_on,
            Self::Resume => require(analysis.is_paused(), Refusal::NotPaused),
            Self::FollowLive if lane.stepper.is_some() => Err(Refusal::NotSearching),
            Self::FollowLive => require(lane.chosen.is_some(), Refusal::NothingChosen),
            Self::PlayLane => at_rest,
            Self::KeepLine => require(
                shown.timeline.shown == LineId::Search && !shown.timeline.line().is_empty(),
                Refusal::NothingChosen,
            ),
            Self::StepThrough => require(shown.level().has_moves(), Refusal::NoMoves),
            Self::Back => at_rest.and(require(lane.index() > 0, Refusal::EndOfLane)),
            Self::Into => can_go_on,
            Self::Over | Self::Out | Self::ToWin | Self::ToCut(_) => {
                require(lane.step().is_some(), Refusal::NotStepping).and(can_go_on)
            }
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        let is_stepping = editor.shown().is_some_and(|shown| shown.lane.stepper.is_some());
        (*self == Self::StepThrough).then_some(is_stepping)
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let Some((shown, _)) = workspace.tabs.active_mut().shown_mut() else { return };
        let step = shown.lane.step().map(|node| &node.step);
        let target = match (*self, step) {
            (Self::Resume, Some(_)) => StepTarget::End,
            (Self::Over, Some(step)) => StepTarget::over(step),
            (Self::Out, Some(step)) => StepTarget::out(step),
            (Self::ToWin, _) => StepTarget::Win,
            (Self::ToCut(reason), _) => StepTarget::Cut(reason),
            (Self::Over | Self::Out, None) => return,
            (Self::Resume, None) => return shown.run(cx.jobs),
            (Self::BestScore, _) => {
                cx.view.tab = InspectorTab::Findings;
                return shown.run_for_score(cx.jobs);
            }
            (Self::Pause, _) => return shown.pause_search(),
            (Self::FollowLive, _) => return shown.control_lane(SearchLane::follow),
            (Self::PlayLane, _) => return shown.control_lane(SearchLane::toggle_playback),
            (Self::Back | Self::Into, _) => {
                shown.lane.stop_playback();
                return shown.control_lane(|lane| lane.browse(*self == Self::Into));
            }
            (Self::KeepLine, _) => {
                let line = shown.timeline.line().to_vec();
                return shown.timeline.add_line(LineSource::Search, line);
            }
            (Self::StepThrough, _) => {
                cx.show_page(InspectorTab::Findings);
                return shown.toggle_stepping(cx.jobs);
            }
        };
        shown.lane.stop_playback();
        shown.control_lane(|lane| lane.step_to(target));
    }
}
