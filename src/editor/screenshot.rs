//! A picture on its way to becoming levels: the grids over it, and what they read.

use super::jobs::{Job, JobKind, JobSpawner};
use crate::board::{Piece, Pos, Size};
use crate::picture::bitmap::Pixels;
use crate::picture::screenshot::{self, Field, Reading, Rect};
use crate::rules::Game;
use std::sync::Arc;

/// What the designer does to a [`ScreenshotImport`].
#[derive(Clone, Debug)]
pub enum ScreenshotAction {
    /// A picture was pasted.
    Paste(Arc<Pixels>),
    /// Look again, for the fields of this game.
    SetGame(Game),
    /// Show the field at this index.
    ShowField(usize),
    /// Move the grid, or change its columns and rows. Its cells are then read anew.
    SetGrid(Field),
    /// Say what a cell holds.
    Correct {
        /// The cell.
        pos: Pos,
        /// `None` empties it.
        piece: Option<Piece>,
        /// Whether the same goes for all cells that look like it.
        all_alike: bool,
    },
    /// Make a level of the shown field, or of every field.
    Accept {
        /// Whether every field is meant.
        all: bool,
    },
    /// Drop the picture.
    Cancel,
}

enum Found {
    /// Every field; or a guess, if none was found.
    Fields { readings: Vec<Reading>, is_guess: bool },
    /// One field under a new grid.
    Reread(usize, Box<Reading>),
}

/// The state of the dialog that reads a picture.
pub struct ScreenshotImport {
    /// The picture.
    pub picture: Arc<Pixels>,
    /// The game that it shows.
    pub game: Game,
    /// Each grid as the designer has left it, and its latest reading, which may lag behind.
    /// There are none until the search has ended.
    pub fields: Vec<(Field, Reading)>,
    /// The index of the field that is shown.
    pub current: usize,
    /// Whether no field was found, and the grid has not been moved since.
    pub is_guess: bool,
    job: Option<Job<Found>>,
}

impl ScreenshotImport {
    pub(crate) fn start(jobs: &JobSpawner, picture: Arc<Pixels>, game: Game) -> Self {
        let shared = picture.clone();
        let job = jobs.spawn(JobKind::Open, move |reporter| {
            let found = screenshot::read(&shared, game.into());
            let is_guess = found.is_err();
            let guess = |_| vec![Reading::new(&shared, centred_grid(&shared, game), game)];
            reporter.send(Found::Fields { readings: found.unwrap_or_else(guess), is_guess });
        });
        Self { picture, game, fields: Vec::new(), current: 0, is_guess: false, job: Some(job) }
    }

    /// Whether a reading is still to come.
    pub fn is_reading(&self) -> bool {
        self.job.is_some() || self.stale_field().is_some()
    }

    pub(crate) fn set_grid(&mut self, field: Field) {
        if let Some((grid, _)) = self.fields.get_mut(self.current) {
            (*grid, self.is_guess) = (field, false);
        }
    }

    pub(crate) fn correct(&mut self, pos: Pos, piece: Option<Piece>, all_alike: bool) {
        if let Some((_, reading)) = self.fields.get_mut(self.current) {
            let cells = if all_alike { reading.alike(pos) } else { vec![pos] };
            reading.correct(&cells, piece);
        }
    }

    /// Takes in a reading, and starts the next. One runs at a time, however fast a grid is dragged.
    pub(crate) fn poll(&mut self, jobs: &JobSpawner) {
        for found in self.job.as_mut().map(Job::drain).unwrap_or_default() {
            match found {
                Found::Fields { readings, is_guess } => {
                    self.fields = readings.into_iter().map(|it| (it.field, it)).collect();
                    self.is_guess = is_guess;
                }
                Found::Reread(index, reading) => self.fields[index].1 = *reading,
            }
        }
        self.job.take_if(|job| !job.is_running());
        if let Some(index) = self.stale_field()
            && self.job.is_none()
        {
            let (picture, grid, game) = (self.picture.clone(), self.fields[index].0, self.game);
            self.job = Some(jobs.spawn(JobKind::Open, move |reporter| {
                reporter.send(Found::Reread(index, Box::new(Reading::new(&picture, grid, game))));
            }));
        }
    }

    fn stale_field(&self) -> Option<usize> {
        self.fields.iter().position(|(grid, reading)| *grid != reading.field)
    }
}

/// A grid of the game's size in the middle of the picture, for the designer to move.
fn centred_grid(picture: &Pixels, game: Game) -> Field {
    let size = screenshot::visible_size(game).unwrap_or(Size::clamped(8, 8));
    let ([columns, rows], all) =
        ([size.width(), size.height()].map(|it| it as f32), Rect::of(picture));
    let pitch = 0.7 * (all.width / columns).min(all.height / rows);
    let (width, height) = (columns * pitch, rows * pitch);
    let rect =
        Rect { left: (all.width - width) / 2.0, top: (all.height - height) / 2.0, width, height };
    Field { rect, size }
}
