//! How boards and marks look, against pictures that are kept in `tests/pictures/looks/`.
//! `UPDATE_SNAPSHOTS=1` writes them anew.

use crate::support::{board, level};
use rensa::board::{Layer, Pos, Side};
use rensa::level::Level;
use rensa::picture::bitmap::Pixels;
use rensa::picture::export::{Options, Subject, pixels};
use rensa::picture::{Palette, Stage};
use rensa::rules::{Game, Move};
use rensa::trace::Trace;
use std::path::Path;

/// Processors may round the edge of a shape differently.
const TOLERANCE: u8 = 8;

fn assert_looks(name: &str, subject: Subject<'_>, options: &Options) {
    assert_kept(
        &format!("tests/pictures/looks/{name}.png"),
        &pixels(subject, options).expect("a picture"),
    );
}

fn assert_kept(name: &str, drawn: &Pixels) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, drawn.to_png().expect("a PNG")).expect("a writable folder");
    }
    let kept = Pixels::decode(&std::fs::read(&path).expect("a kept picture")).expect("a PNG");
    assert_eq!((drawn.width, drawn.height), (kept.width, kept.height), "{name}");
    let changed = drawn.rgba.iter().zip(&kept.rgba).filter(|(a, b)| a.abs_diff(**b) > TOLERANCE);
    assert_eq!(changed.count(), 0, "{name} looks different");
}

#[test]
fn every_piece_in_both_themes() {
    let level = Level::new(Game::Mayan, board("*HX#.. CMLTWN RGBYPO"));
    for (name, palette) in [("pieces-dark", Palette::DARK), ("pieces-light", Palette::LIGHT)] {
        let options = Options { palette, captions: false, ..Options::default() };
        assert_looks(name, Subject::Frame(&level, &[], 0), &options);
    }
}

#[test]
fn blobs_and_plain_pieces_with_each_layer() {
    let mut level = Level::new(Game::Puyo, board("RGBY## *HX### CMLTWN RGBYPO"));
    for (x, layer) in
        [(0, Layer::Pin), (1, Layer::Ice), (2, Layer::Tile), (3, Layer::Tile), (3, Layer::Ice)]
    {
        level.layers.insert(Pos::new(x, 3), layer);
    }
    for (name, is_plain) in [("blobs", false), ("plain", true)] {
        let palette = Palette::DARK.with_plain_pieces(is_plain);
        let options = Options { palette, captions: false, ..Options::default() };
        assert_looks(name, Subject::Frame(&level, &[], 0), &options);
    }
}

#[test]
fn pieces_burst_as_they_pop_and_flatten_as_they_land() {
    let level = level(Game::Puyo, "G..... RRRR..");
    let trace = Trace::record(&level, &[]).unwrap();
    let at = |time| Stage::at(trace.frames(), level.rules(), time).sprites;
    assert_eq!(at(1.2).iter().filter(|sprite| sprite.burst > 0.0).count(), 4);
    assert!(at(1.6)[0].squash == 0.0 && at(1.92)[0].squash > 0.9 && at(2.0)[0].squash == 0.0);
}

#[test]
fn joins_numbers_the_hidden_row_and_the_death_cell() {
    let mut level = level(Game::Tsu, "G..... RG.... RRG... RGB*..");
    level.title = "Two links".to_owned();
    let options = Options { numbers: true, ..Options::default() };
    assert_looks("chain", Subject::Frame(&level, &[], 0), &options);
}

#[test]
fn each_frame_of_a_line() {
    let level = Level::new(Game::Mayan, board("G.... RR.R."));
    assert_looks("sheet", Subject::Line(&level, &[Move::Left(3, 0)]), &Options::default());
}

#[test]
fn marks_and_a_caption_on_a_trimmed_board() {
    let (level, options) =
        (crate::annotations::annotated(), Options { trim: true, ..Options::default() });
    assert_looks("marks", Subject::Frame(&level, &[], 0), &options);
}

#[test]
fn moves_as_arrows_and_as_ghost_pairs() {
    let mut drags = level(Game::Mayan, "GG..B RRGRP");
    drags.solution = vec![Move::Right(3, 0), Move::Left(2, 0), Move::Left(4, 1)];
    let mut drops = level(Game::Tsu, "RRG...");
    drops.queue = ["RG", "GR"].map(|pair| pair.parse().expect("a pair")).to_vec();
    drops.solution = vec![Move::Drop(1, Side::Right), Move::Drop(3, Side::Up)];
    let options = Options { arrows: true, trim: true, ..Options::default() };
    assert_looks("moves", Subject::Pack(&[drags, drops]), &options);
}

#[test]
fn the_screenshot_of_the_manual() {
    assert_kept("assets/pictures/screenshot.png", &crate::screenshots::game_in_progress().0);
}
