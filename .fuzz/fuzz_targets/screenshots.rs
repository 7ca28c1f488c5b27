//! Looking for boards in pictures of any shape.
#![no_main]

use libfuzzer_sys::fuzz_target;
use rensa::picture::bitmap::Pixels;
use rensa::rules::Game;
use rensa::picture::screenshot::{self, Hints, Rect};

/// Few changes to a compressed file give a new picture, so the bytes are taken as coloured squares.
fn squares(bytes: &[u8]) -> Option<Pixels> {
    let (&[columns, side], cells) = bytes.split_first_chunk()?;
    let (columns, side) = (usize::from(columns % 16 + 1), usize::from(side % 10 + 1));
    let (width, height) = (columns * side, cells.len() / columns * side);
    let pixel = |at: usize| {
        let cell = cells[at / width / side * columns + at % width / side];
        [cell & 0xc0, cell << 2 & 0xc0, cell << 4 & 0xc0, if cell & 3 == 3 { 0 } else { 255 }]
    };
    let rgba = || (0..width * height).flat_map(pixel).collect();
    (cells.len() <= 256).then(|| Pixels { width, height, rgba: rgba() })
}

fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let Some(picture) = squares(rest) else { return };
    let game = Game::PRESETS[usize::from(choice) % Game::PRESETS.len()];
    let crop = (choice % 3 == 0).then(|| Rect::of(&picture));
    for reading in screenshot::read(&picture, Hints { crop, ..game.into() }).unwrap_or_default() {
        reading.level().check_limits().expect("a level that can be saved");
    }
});
