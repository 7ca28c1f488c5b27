//! Run, the scrubber, and what the inspector asks for about the shown level.

use super::{CommandHandler, require, shown, toggle};
use crate::editor::{
    BoardPane, Change, Context, Editor, InspectorTab, LevelAction, LineSource, Notice, OpenPack,
    Refusal, TimelineCommand, Workspace,
};
use crate::i18n::tr;

impl CommandHandler for TimelineCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        let timeline = &shown(editor)?.timeline;
        match *self {
            Self::Pin => require(timeline.analysis().is_some(), Refusal::Busy),
            Self::Speed { faster } => {
                require(editor.view.next_speed(faster).is_some(), Refusal::SpeedLimit)
            }
            Self::Run | Self::PlayPause | Self::Jump { .. } | Self::Loop => Ok(()),
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        match self {
            Self::Loop => Some(editor.view.looping),
            Self::Pin => Some(editor.shown()?.timeline.pinned().is_some()),
            _ => None,
        }
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let Some((shown, _)) = workspace.tabs.active_mut().shown_mut() else { return };
        match *self {
            Self::Run => {
                cx.view.tab = InspectorTab::Findings;
                shown.run(cx.jobs);
            }
            Self::PlayPause | Self::Jump { .. } if shown.timeline.is_still() => {
                cx.outbox.notify(Notice::Refused(Refusal::OneFrame));
            }
            Self::PlayPause => shown.control_playhead(|playhead, frames| playhead.toggle(frames)),
            Self::Jump { stride, forwards } => {
                shown.control_playhead(|playhead, frames| playhead.jump(frames, stride, forwards));
            }
            Self::Speed { faster } => {
                cx.view.speed = cx.view.next_speed(faster).unwrap_or(cx.view.speed)
            }
            Self::Loop => toggle(&mut cx.view.looping),
            Self::Pin => shown.timeline.toggle_pin(),
        }
    }
}

pub(super) fn handle_action(action: LevelAction, pack: &mut OpenPack, cx: &mut Context<'_>) {
    let Some((shown, document)) = pack.shown_mut() else { return };
    match action {
        LevelAction::ApplyEdits(edits) => document.edit(Change::Repair, |level| {
            level.set_playfield(level.playfield().edited(&edits));
        }),
        LevelAction::ApplyRepair { change, solution } => {
            let fix = shown.cause().and_then(|it| it.fix.as_ref()).filter(|it| it.change == change);
            let win = fix.map(|fix| fix.after.winning_line.len()).filter(|&moves| moves > 0);
            document.edit(Change::Repair, |level| {
                *level = change.applied_to(level);
                if let Some(solution) = solution {
                    level.solution = solution;
                }
            });
            document.version().zip(win).into_iter().for_each(|(it, moves)| it.note_win(moves));
        }
        LevelAction::KeepEnding => {
            if let Some(mut ending) = shown.ending() {
                let title = Some(&ending.title).filter(|title| !title.is_empty());
                ending.title = tr!("title-ending", title, count = ending.solution.len());
                cx.outbox.report(document.add_levels(Change::LevelFromFrame, vec![ending]));
            }
        }
        LevelAction::SetOverlay(overlay) => {
            (cx.view.overlay, shown.pane) = (overlay, BoardPane::Start)
        }
        LevelAction::ExplainDifficulty => shown.explain_difficulty(cx.jobs),
        LevelAction::SetAim(aim) => {
            (shown.aim, shown.advice.repairs, shown.advice.queues) = (Some(aim), None, None);
        }
        LevelAction::LoadLine(moves) => {
            shown.timeline.add_line(LineSource::Solution, moves);
            shown.control_playhead(|playhead, _| playhead.play_from(0));
        }
        LevelAction::LoadAttempt(moves) => {
            shown.timeline.add_line(LineSource::Attempt, moves);
            shown.control_playhead(|playhead, _| playhead.play_from(0));
        }
        LevelAction::ShowLine(id) => {
            shown.timeline.shown = id;
            shown.control_playhead(|playhead, frames| playhead.seek(frames, f32::INFINITY));
        }
        LevelAction::Seek(time) => {
            shown.control_playhead(|playhead, frames| playhead.seek(frames, time));
        }
        LevelAction::ChooseInLane(id) => shown.control_lane(|lane| lane.choose(id)),
        LevelAction::Follow(piece) => shown.timeline.followed = piece,
        LevelAction::SetBreakpoint(stop) => shown.timeline.playhead.breakpoint = stop,
        LevelAction::ChooseBot(bot) => (cx.view.bot, shown.simulation.tuning) = (bot, None),
        LevelAction::ShowTypicalGame { is_won } => shown.show_typical_game(cx.view.bot, is_won),
        LevelAction::ShowHeatMap(is_on) => {
            (cx.view.heat_map, shown.pane) = (is_on, BoardPane::Start)
        }
        LevelAction::Tune { percent } => shown.tune(cx.jobs, cx.view.bot, percent),
        LevelAction::SetSpeed(speed) => cx.view.speed = speed,
    }
}
