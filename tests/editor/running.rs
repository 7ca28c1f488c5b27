//! The live verdict, Run, and the timeline that follows them.

use crate::Desk;
use crate::support::{LONG_FUSE, deep_level, level, long_line};
use rensa::advise::LevelVerdict;
use rensa::board::{Colour, Side};
use rensa::editor::{
    BoardPane, Change, CursorCommand, EditCommand, FileAction, FormAction, LevelAction, LineId,
    PackAction, PlayCommand, PressMode, Stride, TimelineCommand, ToolCommand,
};
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Move, MoveLimit};
use rensa::solve::Verdict;

fn mayan(rows: &str, moves: MoveLimit) -> Level {
    let mut level = level(Game::Mayan, rows);
    level.moves = moves;
    level
}

#[test]
fn every_edit_brings_a_verdict() {
    let mut desk = Desk::new(mayan("RR...", MoveLimit::Exactly(1)));
    assert_eq!(desk.verdict(), LevelVerdict::Unsolvable);
    assert_eq!(desk.stroke(&[(3, 0)]).verdict(), LevelVerdict::Solved { moves: 1, lines: Some(1) });
    assert_eq!(desk.shown().timeline.line(), [Move::Left(3, 0)]);
    let padded = Box::new(mayan("RR.R.", MoveLimit::Exactly(2)));
    assert_eq!(
        desk.apply(FormAction::SetLevel(Change::MoveLimit, padded)).verdict(),
        LevelVerdict::Shortcut { moves: 1 }
    );
    assert_eq!(desk.shown().line(LineId::Shortcut), Some(&[Move::Left(3, 0)][..]));
}

#[test]
fn a_broken_stored_solution_is_flagged() {
    let mut desk = Desk::new(mayan("RR.R.", MoveLimit::Any));
    desk.rest().apply(PlayCommand::KeepSolution);
    desk.stroke_on(BoardPane::Start, PressMode::Secondary, &[(3, 0)]).stroke(&[(4, 0)]);
    assert_eq!(desk.verdict(), LevelVerdict::StoredSolutionFails);
    assert_eq!(
        desk.rest().apply(PlayCommand::KeepSolution).verdict(),
        LevelVerdict::Solved { moves: 2, lines: Some(1) }
    );
}

#[test]
fn only_the_levels_in_view_get_verdicts() {
    let mut desk = Desk::new(Pack::new(
        ["RR.R.", "RR...", "R.R.R"].map(|rows| mayan(rows, MoveLimit::AtMost(1))).to_vec(),
    ));
    desk.apply(PackAction::LevelsInView(vec![0, 1])).rest();
    let verdicts: Vec<_> = desk
        .editor
        .document()
        .levels()
        .iter()
        .map(|version| version.cached_analysis()?.result.summary(&version.level))
        .collect();
    assert_eq!(
        verdicts,
        [
            Some(LevelVerdict::Solved { moves: 1, lines: Some(1) }),
            Some(LevelVerdict::Unsolvable),
            None
        ]
    );
}

#[test]
fn a_cancelled_run_is_undecided_and_an_edit_replaces_a_run() {
    let mut desk = Desk::new(deep_level());
    desk.apply(TimelineCommand::Run)
        .wait_until(|editor| !editor.shown().unwrap().analysis.progress.trying.is_empty());
    assert_eq!(
        desk.apply(CursorCommand::Escape).rest().shown().analysis.verdict(),
        Some(Verdict::Unknown)
    );
    desk.apply(TimelineCommand::Run).apply(EditCommand::SelectAll).apply(EditCommand::Erase);
    assert_eq!(desk.verdict(), LevelVerdict::Empty);
    assert!(!desk.shown().analysis.is_run);
}

#[test]
fn the_timeline_keeps_its_place_through_edits() {
    let mut fuse = level(Game::Puyo, LONG_FUSE);
    fuse.goal = Some(rensa::rules::Goal::Chain(rensa::rules::Count::AtLeast(6)));
    let mut desk = Desk::new(fuse);
    desk.rest().apply(LevelAction::Seek(7.0)).apply(ToolCommand::Paint(Colour::Purple.into()));
    assert_eq!(desk.stroke(&[(4, 2)]).rest().shown().timeline.index(), 0);
    assert_eq!(desk.apply(EditCommand::Undo).rest().shown().timeline.index(), 7);
}

#[test]
fn a_long_trace_can_be_scrubbed_while_it_streams_in() {
    let mut desk = Desk::new(long_line());
    desk.apply(CursorCommand::Escape).apply(LevelAction::ShowLine(LineId::Stored));
    desk.wait_until(|editor| editor.shown().unwrap().timeline.frames().len() > 100);
    assert!(desk.shown().timeline.analysis().is_none(), "the trace is not streaming");
    let early = desk.shown().timeline.frames()[50].clone();
    assert_eq!(desk.apply(LevelAction::Seek(50.0)).shown().timeline.frame(), &early);
    desk.rest();
    assert_eq!(desk.shown().timeline.frame(), &early);
    assert_eq!(desk.shown().timeline.analysis().unwrap().trace.line(), desk.level().solution);
    assert_eq!(
        desk.apply(TimelineCommand::Jump { stride: Stride::Move, forwards: true })
            .shown()
            .timeline
            .frame()
            .moves,
        early.moves + 1
    );
}

#[test]
fn a_frame_becomes_a_level_with_what_remains() {
    let mut nazo = level(Game::Tsu, "R.....");
    nazo.queue = ["GG", "* 0 0 0 0 0 1", "BB"].map(|step| step.parse().unwrap()).to_vec();
    nazo.moves = MoveLimit::AtMost(2);
    let mut desk = Desk::new(nazo.clone());
    desk.apply(PlayCommand::Toggle).apply(CursorCommand::Arrow(Side::Down)).rest();
    desk.apply(TimelineCommand::Jump { stride: Stride::All, forwards: true })
        .apply(PlayCommand::FrameToLevel);
    assert_eq!((desk.rows().as_str(), desk.level().moves), ("..G... R.G..*", MoveLimit::AtMost(1)));
    assert_eq!(desk.level().queue, nazo.queue[2..]);
}

#[test]
fn undo_and_coming_back_to_a_level_reuse_its_analysis() {
    let levels = ["RR.R.", "R.R.R"].map(|rows| mayan(rows, MoveLimit::AtMost(2)));
    let mut desk = Desk::new(Pack::new(levels.to_vec()));
    let is_known_at_once = |desk: &Desk| {
        let analysis = &desk.shown().analysis;
        !analysis.is_running()
            && analysis.result.solutions.is_some()
            && analysis.result.difficulty.is_some()
    };
    assert!(!is_known_at_once(desk.rest().apply(EditCommand::Mirror)));
    assert!(is_known_at_once(desk.rest().apply(EditCommand::Undo)));
    desk.apply(PackAction::LevelsInView(vec![0, 1])).rest();
    assert!(is_known_at_once(desk.apply(PackAction::ShowLevel(1))));
    assert!(is_known_at_once(desk.apply(PackAction::ShowLevel(0))));
}

#[test]
fn undo_in_play_mode_takes_back_the_move_and_leaves_the_document() {
    let mut desk = Desk::new(level(Game::Puyo, "R"));
    desk.apply(FileAction::Paste(crate::file("RR..R"))).apply(PlayCommand::Toggle).rest();
    desk.stroke_on(BoardPane::Frame, PressMode::Primary, &[(4, 0), (3, 0)]).rest();
    assert_eq!(desk.shown().timeline.line(), [Move::Left(4, 0)]);
    desk.apply(EditCommand::Undo).apply(EditCommand::Undo).rest();
    assert_eq!((desk.shown().timeline.line().len(), desk.rows().as_str()), (0, "RR..R"));
}

#[test]
fn a_typed_field_replaces_the_board_and_a_narrower_patch_does_not() {
    let pasted = |text: &str| {
        let mut desk = Desk::new(crate::support::level(Game::Puyo, "Y..... YB.... YBB..."));
        desk.apply(rensa::editor::FileAction::Paste(text.to_owned())).rows()
    };
    assert_eq!(pasted(".....G\n..RRGG"), ".....G ..RRGG");
    assert_eq!(pasted("RG\nGR"), "Y..... RG.... GRB...");

    // Rows that were copied here are a patch, however wide.
    let other = crate::support::level(Game::Puyo, "Y..... YB....");
    let mut desk = Desk::new(Pack::new(vec![crate::support::level(Game::Puyo, "....RR"), other]));
    desk.apply(EditCommand::SelectAll).apply(EditCommand::Copy).apply(PackAction::ShowLevel(1));
    let text = rensa::editor::FileAction::Paste("......\n....RR\n".to_owned());
    assert_eq!(desk.apply(text).rows(), "Y..... YB..RR");
}
