//! A pack's own colours and sprites, ready to draw.

use super::Rgb;
use crate::board::Piece;
use crate::formats::{self, ReadError};
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::{MAX_TILE_SIDE, Skin, SpriteSheet};
use crate::picture::bitmap::{DecodeError, Pixels};
use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::sync::Arc;

/// The colours and sprites that replace the usual ones. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look(Option<Arc<BTreeMap<Piece, PieceLook>>>);

#[derive(Debug, PartialEq, Eq)]
struct PieceLook {
    colour: Option<Rgb>,
    sprite: Option<Arc<Pixels>>,
}

/// Why some sprites are not shown. Their pieces are drawn as usual.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum SheetWarning {
    Missing(String),
    Absolute(String),
    Unreadable(String, ReadError),
    Undecodable(String, DecodeError),
    NoSuchSprite { piece: Piece, sprite: usize, count: usize },
    NoSheet,
}

display_worded!(SheetWarning);

impl Worded for SheetWarning {
    fn message(&self) -> Message {
        match self {
            Self::Missing(path) => msg!("sheet-missing", path = format!("{path:?}")),
            Self::Absolute(path) => msg!("sheet-absolute", path = format!("{path:?}")),
            Self::Unreadable(path, cause) => {
                msg!("sheet-unreadable", path = format!("{path:?}"), cause)
            }
            Self::Undecodable(path, cause) => {
                msg!("sheet-unreadable", path = format!("{path:?}"), cause)
            }
            Self::NoSuchSprite { piece, sprite, count } => {
                msg!("sheet-no-such-sprite", piece, sprite, count)
            }
            Self::NoSheet => msg!("sheet-no-sheet"),
        }
    }
}

/// A sprite sheet in memory.
#[derive(Debug)]
pub struct Sheet {
    pixels: Pixels,
    tile: (usize, usize),
}

impl Sheet {
    /// Reads the sheet of a level file in `folder`.
    pub fn load(sheet: &SpriteSheet, folder: &Path) -> Result<Self, SheetWarning> {
        let name = || sheet.path.clone();
        let relative = sheet.path.replace('\\', "/");
        // On Windows, merely looking at `//host/share` signs in to that host.
        let first = Path::new(&relative).components().next();
        if matches!(first, Some(Component::RootDir | Component::Prefix(_))) {
            return Err(SheetWarning::Absolute(name()));
        }
        let path = folder.join(relative);
        if !path.is_file() {
            return Err(SheetWarning::Missing(name()));
        }
        let bytes =
            formats::read_bytes(&path).map_err(|it| SheetWarning::Unreadable(name(), it))?;
        let pixels = Pixels::decode(&bytes).map_err(|it| SheetWarning::Undecodable(name(), it))?;
        Ok(Self { pixels, tile: sheet.tile })
    }

    /// Cuts it into square tiles: as high as the sheet if that is one strip, or else of a usual
    /// size. Returns their side.
    pub fn guess_tile(&mut self) -> usize {
        let Pixels { width, height, .. } = self.pixels;
        let strip = (width != height).then_some(width.min(height));
        let fits = |side: &usize| *side <= MAX_TILE_SIDE && width % side == 0 && height % side == 0;
        let side = strip.into_iter().chain([32, 16, 24, 8]).find(fits).unwrap_or(16);
        self.tile = (side, side);
        side
    }

    /// How many whole tiles it has.
    pub fn count(&self) -> usize {
        self.columns() * self.pixels.height.checked_div(self.tile.1).unwrap_or(0)
    }

    fn columns(&self) -> usize {
        self.pixels.width.checked_div(self.tile.0).unwrap_or(0)
    }

    /// One tile, counted from 0 at the top left.
    pub fn sprite(&self, index: usize) -> Option<Pixels> {
        let (width, height) = self.tile;
        (index < self.count()).then(|| {
            let (left, top) = (index % self.columns() * width, index / self.columns() * height);
            let row = |y| (left..left + width).flat_map(move |x| self.pixels.get(x, y));
            Pixels { width, height, rgba: (top..top + height).flat_map(row).collect() }
        })
    }
}

impl Look {
    /// The look of a pack whose file is in `folder`, and what could not be shown.
    pub fn load(skin: &Skin, folder: &Path) -> (Self, Vec<SheetWarning>) {
        match skin.sheet.as_ref().map(|sheet| Sheet::load(sheet, folder)).transpose() {
            Ok(sheet) => Self::new(skin, sheet.as_ref()),
            Err(warning) => (Self::new(skin, None).0, vec![warning]),
        }
    }

    /// The same with the sheet at hand.
    pub fn new(skin: &Skin, sheet: Option<&Sheet>) -> (Self, Vec<SheetWarning>) {
        let (mut pieces, mut warnings) = (BTreeMap::new(), Vec::new());
        for (&piece, style) in &skin.pieces {
            let pixels = sheet.zip(style.sprite).and_then(|(sheet, index)| sheet.sprite(index));
            if let (Some(sprite), None) = (style.sprite, &pixels) {
                warnings.push(sheet.map_or(SheetWarning::NoSheet, |sheet| {
                    SheetWarning::NoSuchSprite { piece, sprite, count: sheet.count() }
                }));
            }
            let colour = style.colour.map(Rgb).or_else(|| mean_colour(pixels.as_ref()?));
            pieces.insert(piece, PieceLook { colour, sprite: pixels.map(Arc::new) });
        }
        warnings.dedup();
        (Self((!pieces.is_empty()).then(|| Arc::new(pieces))), warnings)
    }

    pub(super) const PLAIN: Self = Self(None);

    pub(super) fn colour(&self, piece: Piece) -> Option<Rgb> {
        self.0.as_ref()?.get(&piece)?.colour
    }

    pub(super) fn sprite(&self, piece: Piece) -> Option<&Arc<Pixels>> {
        self.0.as_ref()?.get(&piece)?.sprite.as_ref()
    }
}

/// What stands for a sprite where there is no room to draw it.
fn mean_colour(sprite: &Pixels) -> Option<Rgb> {
    let [red, green, blue, alpha] = mean(sprite.rgba.as_chunks().0.iter().copied());
    (alpha > 0).then_some(Rgb([red, green, blue]))
}

/// The mean of some pixels, in which transparent ones have no say about the colour.
pub(super) fn mean(pixels: impl Iterator<Item = [u8; 4]>) -> [u8; 4] {
    let (mut colour, mut alpha, mut count) = ([0_u64; 3], 0_u64, 0_u64);
    for pixel in pixels {
        for (sum, channel) in colour.iter_mut().zip(pixel) {
            *sum += u64::from(channel) * u64::from(pixel[3]);
        }
        (alpha, count) = (alpha + u64::from(pixel[3]), count + 1);
    }
    let [red, green, blue] = colour.map(|sum| (sum / alpha.max(1)) as u8);
    [red, green, blue, (alpha / count.max(1)) as u8]
}
