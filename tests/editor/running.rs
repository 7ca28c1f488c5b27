//! The live verdict, Run, and the timeline that follows them.

use crate::Desk;
use crate::support::{LONG_FUSE, deep_level, level, long_line};
use rensa::board::{Colour, Side};
use rensa::editor::{Action, Command, Grip, LineId, Stride, Surface};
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
    assert_eq!(desk.verdict(), "no solution");
    assert_eq!(desk.stroke(&[(3, 0)]).verdict(), "solved in 1, unique");
    assert_eq!(desk.editor.timeline.line(), [Move::Left(3, 0)]);
    let padded = Box::new(mayan("RR.R.", MoveLimit::Exactly(2)));
    assert_eq!(
        desk.apply(Action::SetLevel("Change move limit", padded)).verdict(),
        "shortcut in 1"
    );
    assert_eq!(desk.editor.line(LineId::Shortcut), Some(&[Move::Left(3, 0)][..]));
}

#[test]
fn a_broken_stored_solution_is_flagged() {
    let mut desk = Desk::new(mayan("RR.R.", MoveLimit::Any));
    desk.rest().apply(Command::KeepSolution);
    desk.stroke_on(Surface::Start, Grip::Erasing, &[(3, 0)]).stroke(&[(4, 0)]);
    assert_eq!(desk.verdict(), "stored solution broken");
    assert_eq!(desk.rest().apply(Command::KeepSolution).verdict(), "solved in 2, unique");
}

#[test]
fn only_the_levels_in_view_get_verdicts() {
    let mut desk = Desk::new(Pack::new(
        ["RR.R.", "RR...", "R.R.R"].map(|rows| mayan(rows, MoveLimit::AtMost(1))).to_vec(),
    ));
    desk.apply(Action::LevelsInView(vec![0, 1])).rest();
    let verdicts: Vec<_> = desk
        .editor
        .document
        .entries()
        .iter()
        .map(|entry| entry.summary().map(|summary| summary.text))
        .collect();
    assert_eq!(
        verdicts,
        [Some("solved in 1, unique".to_owned()), Some("no solution".to_owned()), None]
    );
}

#[test]
fn a_cancelled_run_is_undecided_and_an_edit_replaces_a_run() {
    let mut desk = Desk::new(deep_level());
    desk.apply(Command::Run)
        .wait_until(|editor| !editor.analysis.as_ref().unwrap().progress.trying.is_empty());
    let analysis = desk.apply(Command::Escape).rest().editor.analysis.as_ref().unwrap();
    assert_eq!(analysis.findings.outcome.as_ref().unwrap().verdict, Verdict::Unknown);
    desk.apply(Command::Run).apply(Command::SelectAll).apply(Command::Erase);
    assert_eq!(desk.verdict(), "empty");
    assert!(!desk.editor.analysis.as_ref().unwrap().is_run);
}

#[test]
fn the_timeline_keeps_its_place_through_edits() {
    let mut desk = Desk::new(level(Game::Puyo, LONG_FUSE));
    desk.rest().apply(Action::Seek(7.0)).apply(Command::Take(Colour::Purple.into()));
    assert_eq!(desk.stroke(&[(4, 2)]).rest().editor.timeline.index(), 0);
    assert_eq!(desk.apply(Command::Undo).rest().editor.timeline.index(), 7);
}

#[test]
fn a_long_trace_can_be_scrubbed_while_it_streams_in() {
    let mut desk = Desk::new(long_line());
    desk.apply(Command::Escape).apply(Action::ShowLine(LineId::Stored));
    desk.wait_until(|editor| editor.timeline.frames().len() > 100);
    let early = desk.editor.timeline.frames()[50].clone();
    assert_eq!(desk.apply(Action::Seek(50.0)).editor.timeline.frame(), Some(&early));
    desk.rest();
    assert_eq!(desk.editor.timeline.frame(), Some(&early));
    assert_eq!(desk.editor.timeline.study().unwrap().trace.line(), desk.level().solution);
    assert_eq!(
        desk.apply(Command::Jump { stride: Stride::Move, forwards: true })
            .editor
            .timeline
            .frame()
            .unwrap()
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
    desk.apply(Command::PlayMode).apply(Command::Arrow(Side::Down)).rest();
    desk.apply(Command::Jump { stride: Stride::All, forwards: true }).apply(Command::FrameToLevel);
    assert_eq!((desk.rows().as_str(), desk.level().moves), ("..G... R.G..*", MoveLimit::AtMost(1)));
    assert_eq!(desk.level().queue, nazo.queue[2..]);
}
