//! Free play, queues and sharing.

use crate::editor::playback::LineSource;
use crate::editor::{Change, Context, InspectorTab, Notice, OpenPack, PuyoAction};
use crate::puyo::{puzzle_from_line, replay_of_line};

pub(super) fn handle_action(action: PuyoAction, pack: &mut OpenPack, cx: &mut Context<'_>) {
    match action {
        PuyoAction::Deal(query) => {
            if !pack.deal(cx.jobs, query.as_ref()) {
                cx.outbox.notify(Notice::NoSuchSequence);
            }
        }
        PuyoAction::MakePuzzle { moves } => {
            let Some((shown, document)) = pack.shown_mut() else { return };
            match puzzle_from_line(shown.level(), shown.timeline.moves_so_far(), moves) {
                Some(puzzle) => {
                    cx.view.tab = InspectorTab::Findings;
                    cx.outbox.report(document.add_levels(Change::PuzzleFromLine, vec![puzzle]));
                }
                None => cx.outbox.notify(Notice::NoChainToEndOn),
            }
        }
        PuyoAction::PlayBestInView => {
            let Some((shown, _)) = pack.shown_mut() else { return };
            let Some(best) = shown.potentials.best_in_view() else { return };
            let line = [shown.timeline.moves_so_far(), &best.moves].concat();
            let from = shown.timeline.index();
            shown.timeline.play_on_from(LineSource::SolvedFromHere, line);
            shown.timeline.playhead.play_from(from);
        }
        PuyoAction::PlayInstead(line) => {
            let Some((shown, _)) = pack.shown_mut() else { return };
            shown.timeline.play_on_from(LineSource::Played, line);
        }
        PuyoAction::WhatIf(trigger) => {
            let Some((shown, _)) = pack.shown_mut() else { return };
            shown.ask_what_if(trigger);
        }
        PuyoAction::SearchQueues(pattern) => {
            let Some((shown, _)) = pack.shown_mut() else { return };
            let aim = if pattern.is_none() { shown.repair_aim() } else { None };
            let version = shown.version().clone();
            shown.advice.request_queues(cx.jobs, &version, aim, pattern);
        }
        PuyoAction::UseQueue(repair) => {
            pack.document.edit(Change::Queue, |level| *level = repair.applied_to(level));
        }
        PuyoAction::ShareAnswers(shares) => pack.sharing.links_have_answers = shares,
    }
}

/// Adds the shown line of free play to the pack. The window then shows it in place of the play.
pub(super) fn keep_replay(pack: &mut OpenPack, cx: &mut Context<'_>) {
    let Some((shown, document)) = pack.shown_mut() else { return };
    if let Some(replay) = replay_of_line(shown.level(), shown.timeline.line()) {
        cx.outbox.notify(Notice::ReplayKept);
        cx.outbox.report(document.add_levels(Change::KeepReplay, vec![replay]));
    }
}
