//! Pictures that go out, and pictures that are opened.

use crate::Desk;
use crate::support::level;
use rensa::board::Pos;
use rensa::editor::{
    DialogAction, FileAction, FileCommand, LevelAction, PuyoAction, ScreenshotAction, WindowRequest,
};
use rensa::picture::bitmap::Pixels;
use rensa::puyo::Trigger;
use rensa::rules::Game;

fn copied(desk: &mut Desk) -> Pixels {
    let picture = |request| match request {
        WindowRequest::CopyPicture([width, height], rgba) => Some(Pixels { width, height, rgba }),
        _ => None,
    };
    let requests = desk.apply(FileCommand::CopyPicture).editor.take_requests();
    requests.into_iter().find_map(picture).expect("a picture")
}

#[test]
fn copy_picture_gives_the_start_board_rather_than_an_empty_frame_and_it_opens_again() {
    let mut desk = Desk::new(level(Game::Puyo, "G..... RGGG.. RRR..."));
    desk.wait_until(|editor| !editor.is_working());
    let start = copied(&mut desk);
    assert_ne!(copied(desk.apply(LevelAction::Seek(2.0))), start);
    assert_eq!(copied(desk.apply(LevelAction::Seek(99.0))), start);

    let path = desk.folder.path().join("shot.png");
    std::fs::write(&path, start.to_png().unwrap()).unwrap();
    desk.apply(FileAction::Open(path)).wait_until(|editor| !editor.is_working());
    let levels = desk.apply(ScreenshotAction::Accept { all: true }).editor.document().levels();
    assert_eq!(levels[1].level.board, levels[0].level.board);
}

#[test]
fn a_web_page_has_the_solvers_line_if_none_is_stored() {
    let mut desk = Desk::new(level(Game::Mayan, "RR.R."));
    let path = desk.folder.path().join("post");
    desk.wait_until(|editor| !editor.is_working()).apply(FileCommand::ExportPage);
    desk.apply(DialogAction::Typed(path.clone()));
    let page = std::fs::read_to_string(path.with_extension("html")).unwrap();
    assert!(page.contains("Move 1, link 1"));
}

#[test]
fn a_picture_shows_the_trigger_that_was_asked_about() {
    let mut desk = Desk::new(level(Game::Puyo, "G....B RGG..B RRG..B"));
    let second_frame = |desk: &mut Desk| copied(desk.rest().apply(LevelAction::Seek(1.0)));
    let best = second_frame(&mut desk);
    desk.apply(PuyoAction::WhatIf(Some(Trigger::Group(Pos::new(5, 0)))));
    assert_ne!(second_frame(&mut desk), best);
}
