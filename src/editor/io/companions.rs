//! Reads the files that lie beside a pack: its sprite sheet, and testers' attempts.

use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::export::sheet::{is_outside, relative_path};
use crate::level::SpriteSheet;
use crate::picture::{Sheet, SheetWarning};
use crate::play::{Attempts, AttemptsError};
use std::path::PathBuf;

/// The sheet, and whether it lies outside the folder.
pub(crate) fn load_sheet(
    jobs: &JobSpawner,
    sheet: SpriteSheet,
    folder: PathBuf,
) -> Job<(Result<Sheet, SheetWarning>, bool)> {
    jobs.spawn(JobKind::Open, move |reporter| {
        reporter.send((Sheet::load(&sheet, &folder), is_outside(&sheet, &folder)))
    })
}

/// How a pack in `folder` would name a picture as its sheet, and how many tiles that would have.
pub(crate) fn inspect_sheet(
    jobs: &JobSpawner,
    file: PathBuf,
    folder: PathBuf,
) -> Job<Result<(SpriteSheet, usize), SheetWarning>> {
    jobs.spawn(JobKind::Open, move |reporter| {
        let path = relative_path(&file, &folder);
        reporter.send(Sheet::load(&SpriteSheet::new(&path, 1, 1), &folder).map(|mut sheet| {
            let side = sheet.guess_tile();
            (SpriteSheet::new(path, side, side), sheet.count())
        }));
    })
}

pub(crate) fn load_attempts(
    jobs: &JobSpawner,
    path: PathBuf,
) -> Job<Result<Attempts, AttemptsError>> {
    jobs.spawn(JobKind::Open, move |reporter| reporter.send(Attempts::open(&path)))
}
