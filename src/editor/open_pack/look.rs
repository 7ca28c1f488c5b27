//! Keeps a pack's colours and sprites ready to draw, as its skin and its folder change.

use crate::editor::context::Context;
use crate::editor::document::{Change, Document};
use crate::editor::io;
use crate::editor::jobs::{Job, JobSpawner};
use crate::editor::notice::Notice;
use crate::level::{Skin, SpriteSheet};
use crate::picture::bitmap::Pixels;
use crate::picture::{Look, Sheet, SheetWarning};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The most tiles that are offered to pick from.
const MAX_TILES_SHOWN: usize = 256;

type Loaded = Result<Sheet, SheetWarning>;

/// How a pack's pieces look.
#[derive(Default)]
pub struct PackLook {
    /// What to draw them with.
    pub look: Look,
    /// Why some sprites are not shown.
    pub warnings: Vec<SheetWarning>,
    /// The first tiles of the sheet.
    pub tiles: Vec<Arc<Pixels>>,
    /// What `look` was made from.
    skin: Skin,
    /// The sheet that was last asked for, and the folder of its path.
    source: Option<(SpriteSheet, PathBuf)>,
    sheet: Option<Loaded>,
    loading: Option<Job<(Loaded, bool)>>,
    /// Whether the sheet lies outside the pack's folder.
    is_outside: bool,
    /// The path of such a sheet that the designer has picked or agreed to.
    allowed: Option<String>,
    /// A sheet that the designer has picked, while its size is being read.
    picked: Option<Job<Result<(SpriteSheet, usize), SheetWarning>>>,
}

impl PackLook {
    pub(crate) fn is_loading(&self) -> bool {
        self.loading.is_some() || self.picked.is_some()
    }

    /// The path of a sheet outside the pack's folder, and whether exports may show it.
    pub fn outside_sheet(&self) -> Option<(&str, bool)> {
        let path = &self.skin.sheet.as_ref()?.path;
        self.is_outside.then(|| (&**path, self.allowed.as_ref() == Some(path)))
    }

    pub(crate) fn allow_outside_sheet(&mut self, is_allowed: bool) {
        self.allowed = if is_allowed { self.skin.sheet.clone().map(|it| it.path) } else { None };
    }

    /// What exports are drawn with.
    pub(crate) fn for_export(&self) -> Look {
        match self.outside_sheet() {
            Some((_, false)) => Look::new(&self.skin, None).0,
            Some((_, true)) | None => self.look.clone(),
        }
    }

    /// Reads the sheet again, as a drawing program may have changed it.
    pub(crate) fn reload(&mut self) {
        self.source = None;
    }

    pub(crate) fn pick_sheet(&mut self, jobs: &JobSpawner, file: PathBuf, folder: PathBuf) {
        self.picked = Some(io::inspect_sheet(jobs, file, folder));
    }

    /// `folder` is the one that the sheet's path starts from.
    pub(crate) fn poll(&mut self, document: &mut Document, folder: &Path, cx: &mut Context<'_>) {
        match take_result(&mut self.picked) {
            Some(Ok((sheet, tiles))) => {
                self.allowed = Some(sheet.path.clone());
                use_sheet(document, sheet, tiles);
                self.reload();
            }
            Some(Err(warning)) => cx.outbox.notify(Notice::Sprites(warning)),
            None => {}
        }
        let skin = &document.metadata().skin;
        let source = skin.sheet.clone().map(|sheet| (sheet, folder.to_owned()));
        if source != self.source {
            self.source.clone_from(&source);
            self.loading = source.map(|(sheet, folder)| io::load_sheet(cx.jobs, sheet, folder));
        }
        let (loaded, is_outside) = take_result(&mut self.loading).unzip();
        self.is_outside = is_outside.unwrap_or(self.is_outside);
        let is_new = loaded.is_some();
        if !is_new && (self.loading.is_some() || *skin == self.skin) {
            return;
        }
        self.sheet = if skin.sheet.is_some() { loaded.or(self.sheet.take()) } else { None };
        let sheet = self.sheet.as_ref().and_then(|loaded| loaded.as_ref().ok());
        if is_new || sheet.is_none() {
            let tiles = (0..MAX_TILES_SHOWN).map_while(|index| sheet?.sprite(index));
            self.tiles = tiles.map(Arc::new).collect();
        }
        let (look, mut warnings) = Look::new(skin, sheet);
        if let Some(Err(warning)) = &self.sheet {
            warnings = vec![warning.clone()];
        }
        if let Some(first) = warnings.first()
            && self.warnings.is_empty()
        {
            cx.outbox.notify(Notice::Sprites(first.clone()));
        }
        (self.look, self.warnings, self.skin) = (look, warnings, skin.clone());
    }
}

/// The one message of a job, which then ends.
fn take_result<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_mut()?.try_next();
    job.take_if(|job| result.is_some() || !job.is_running());
    result
}

/// Unless some pieces have sprites already, those that the pack uses get the tiles in order.
fn use_sheet(document: &mut Document, sheet: SpriteSheet, tiles: usize) {
    let used = document.pieces_in_use();
    let metadata = document.metadata().with(|pack| {
        pack.skin.sheet = Some(sheet);
        if pack.skin.pieces.values().all(|style| style.sprite.is_none()) {
            for (piece, tile) in used.into_iter().zip(0..tiles) {
                pack.skin.pieces.entry(piece).or_default().sprite = Some(tile);
            }
        }
    });
    document.end_gesture();
    document.set_metadata(Change::Sprites, metadata);
    document.end_gesture();
}
