//! A screenshot as the input of `rensa convert`.

use super::input::{file_name, size};
use super::output::{Failure, headed, remark};
use crate::board::Size;
use crate::formats;
use crate::i18n::{Message, Worded, msg};
use crate::level::Pack;
use crate::picture::bitmap::{self, Pixels};
use crate::picture::screenshot::{self, Hints, Reading, Rect, ScreenshotError};
use crate::rules::Game;
use std::path::Path;

#[derive(clap::Args)]
pub(super) struct Screenshot {
    /// In a screenshot, read only the field in this rectangle, in pixels from the top left
    #[arg(long, value_name = "X,Y,W,H", value_parser = rect)]
    crop: Option<Rect>,
    /// The columns and rows of a field in a screenshot [default: measured]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
}

fn rect(text: &str) -> Result<Rect, &'static str> {
    let number = |word: &str| word.trim().parse::<u32>().ok().map(|it| it as f32);
    let numbers: Option<Vec<_>> = text.split(',').map(number).collect();
    let rect = numbers.and_then(|it| it.try_into().ok()).map(Rect::new);
    rect.filter(|it| it.width > 0.0 && it.height > 0.0)
        .ok_or("expected the left, the top, the width and the height, such as 280,160,384,720")
}

impl Screenshot {
    /// A level for each field, or `None` if the file is no picture.
    pub fn read(&self, file: &Path, game: Option<Game>) -> Result<Option<Pack>, Failure> {
        let name = file_name(file);
        let failure = |cause: &dyn Worded| Failure::new(headed(&name, cause));
        let Some(source) = bitmap::open(file) else {
            if self.crop.is_some() || self.size.is_some() {
                return Err(failure(&msg!("cli-no-picture")));
            }
            return Ok(None);
        };
        let bytes = formats::read_stream(source).map_err(|error| failure(&error))?;
        let picture = Pixels::decode(&bytes).map_err(|error| failure(&error))?;
        let game = game.ok_or_else(|| failure(&msg!("cli-picture-rules")))?;
        let readings = screenshot::read(&picture, Hints { game, crop: self.crop, size: self.size });
        let readings = readings.map_err(|error| match error {
            ScreenshotError::NoBoard => failure(&msg!("cli-no-board", error)),
            _ => failure(&error),
        })?;
        for (reading, number) in readings.iter().zip(1..) {
            doubts(&name, number, reading).into_iter().for_each(remark);
        }
        Ok(Some(Pack::new(readings.iter().map(Reading::level).collect())))
    }
}

fn doubts(name: &str, number: usize, reading: &Reading) -> Option<Message> {
    let Rect { left, top, width, height } = reading.field.rect;
    let cells: Vec<_> = reading.doubtful.iter().map(|pos| format!("({pos})")).collect();
    let place = [left, top, width, height].map(|it| (it.round() as u32).to_string()).join(",");
    if reading.is_poor() {
        return Some(msg!("cli-poor-reading", name, number, place));
    }
    (!cells.is_empty()).then(|| msg!("cli-doubts", name, number, place, cells = cells.join(" ")))
}
