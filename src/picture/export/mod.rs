//! Pictures as files, drawn from the window's own scenes with no display.
//!
//! A [`Subject`] becomes tiles (a board with its captions), tiles become pages, and each [`Kind`]
//! of file has an encoder for pages.

mod animation;
mod content;
mod html;
mod layout;
mod page;
mod raster;
mod svg;
mod tile;

pub use crate::picture::bitmap::Pixels;
pub(crate) use content::drawn_run;
pub(crate) use layout::possible_boards;
pub(crate) use raster::tile_set;

use super::{Palette, font};
use crate::i18n::{Language, Message, Worded, display_worded, msg, tr};
use crate::level::{Level, Pack};
use crate::puyo::Trigger;
use crate::rules::Move;
use crate::trace::ReplayError;
use layout::Layout;
use page::Page;
use std::ops::{ControlFlow, RangeInclusive};

/// The side of a cell at scale 1, in pixels.
pub const CELL_PIXELS: f32 = 32.0;
/// The scales that can be asked for; any other is taken as the nearest of them.
pub const SCALES: RangeInclusive<f32> = 0.125..=16.0;

/// Around the tiles of a page, in cells; twice as much lies between them.
pub(crate) const MARGIN: f32 = 0.375;
/// The most cells, over all its boards, that a file of text holds. Each takes about 100 bytes.
const MAX_CELLS: usize = 1_000_000;

/// What to draw.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// The frame of a line with this number, from 0.
    Frame(&'a Level, &'a [Move], usize),
    /// Every frame of a line: an animation as a GIF, otherwise a contact sheet.
    Line(&'a Level, &'a [Move]),
    /// The start boards of levels: a slide show as a GIF, otherwise a contact sheet.
    Pack(&'a [Level]),
}

impl Subject<'_> {
    /// A letter of a title or a caption that would be drawn as a box.
    pub fn letter_with_no_font(self) -> Option<char> {
        let levels = match self {
            Self::Frame(level, ..) | Self::Line(level, _) => std::slice::from_ref(level),
            Self::Pack(levels) => levels,
        };
        levels.iter().find_map(|level| {
            let captions = level.annotations.iter().map(|it| &it.caption);
            captions.chain([&level.title]).find_map(|text| font::missing_letter(text))
        })
    }
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Kind {
    Png,
    Svg,
    Gif,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    /// The ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
        }
    }
}

/// How a picture looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// 1 gives cells of [`CELL_PIXELS`].
    pub scale: f32,
    /// The theme.
    pub palette: Palette,
    /// Whether each piece shows the link, or the move, that clears it.
    pub numbers: bool,
    /// Whether the background is left transparent.
    pub clear: bool,
    /// Whether the title, the goal, the queue and the frame's event and caption stand around the board.
    pub captions: bool,
    /// Whether the empty rows at the top are left out, but for one.
    pub trim: bool,
    /// Whether the moves that are still to come are drawn; on each frame of a line, only the next.
    pub arrows: bool,
    /// Of the captions. By default it is this thread's.
    pub language: Language,
    /// What sets off an unlit chain, if not its best trigger.
    pub trigger: Option<Trigger>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scale: 1.0,
            palette: Palette::DARK,
            numbers: false,
            clear: false,
            captions: true,
            trim: false,
            arrows: false,
            language: Language::current(),
            trigger: None,
        }
    }
}

impl Options {
    fn cell_pixels(&self) -> f32 {
        CELL_PIXELS * self.scale.max(*SCALES.start()).min(*SCALES.end())
    }

    /// Draws in the language of the captions. Pixels, unlike SVG and HTML, need a font for it here.
    fn in_language<T>(
        &self,
        kind: Kind,
        draw: impl FnOnce() -> Result<T, ExportError>,
    ) -> Result<T, ExportError> {
        self.language.scope(|| {
            let needs_font = kind != Kind::Svg && self.captions;
            if needs_font
                && font::missing_letter(&tr!("occasion-move-link", moves = 1, link = 1)).is_some()
            {
                return Err(ExportError::NoFont(self.language));
            }
            draw()
        })
    }
}

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum ExportError {
    Replay(#[from] ReplayError),
    NoSuchFrame { asked: usize, last: usize },
    NoLevels,
    TooLarge { width: usize, height: usize },
    TooManyCells,
    Cancelled,
    NoFont(Language),
    Png(#[from] std::io::Error),
    Gif(#[from] gif::EncodingError),
}

display_worded!(ExportError);

impl Worded for ExportError {
    fn message(&self) -> Message {
        match self {
            Self::Replay(error) => error.message(),
            Self::NoSuchFrame { asked, last } => msg!("picture-no-such-frame", asked, last),
            Self::NoLevels => msg!("picture-no-levels"),
            Self::TooLarge { width, height } => msg!("picture-too-large", width, height),
            Self::TooManyCells => msg!("picture-too-many-cells", limit = MAX_CELLS),
            Self::Cancelled => msg!("picture-cancelled"),
            // A terminal or a window that lacks the font could not show this in that language.
            Self::NoFont(language) => Message::verbatim(format!(
                "no installed font has {language:?} letters; install one, such as Noto Sans CJK, \
                 or choose English"
            )),
            Self::Png(error) => Message::verbatim(error),
            Self::Gif(error) => Message::verbatim(error),
        }
    }
}

/// Told how many parts are done, of how many.
type Progress<'a> = dyn FnMut(usize, usize) -> Result<(), ExportError> + 'a;

/// The bytes of a picture file. `progress` hears how many parts are done, of how many, and may
/// break to cancel.
pub fn export(
    subject: Subject<'_>,
    kind: Kind,
    options: &Options,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Vec<u8>, ExportError> {
    let progress =
        &mut |done, total| progress(done, total).continue_value().ok_or(ExportError::Cancelled);
    options.in_language(kind, || {
        let layout = Layout::new(subject, options)?;
        match kind {
            Kind::Png => Ok(raster::draw(&Page::sheet(&layout), progress)?.to_png()?),
            Kind::Svg if layout.cells() > MAX_CELLS => Err(ExportError::TooManyCells),
            Kind::Svg => svg::write(&Page::sheet(&layout), progress).map(String::into_bytes),
            Kind::Gif => animation::write(&layout, progress),
        }
    })
}

/// What a PNG of the subject would hold, for the clipboard.
pub fn pixels(subject: Subject<'_>, options: &Options) -> Result<Pixels, ExportError> {
    options.in_language(Kind::Png, || {
        raster::draw(&Page::sheet(&Layout::new(subject, options)?), &mut |_, _| Ok(()))
    })
}

/// A web page of a pack, with a scrubber over each level's solution and variations.
pub fn web_page(
    pack: &Pack,
    options: &Options,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<String, ExportError> {
    options.language.scope(|| {
        html::write(pack, options, &mut |done, total| {
            progress(done, total).continue_value().ok_or(ExportError::Cancelled)
        })
    })
}

/// A small copy of what [`export`] would give, and the size of the real one. Of an animation it is
/// the first frame.
pub fn preview(
    subject: Subject<'_>,
    kind: Kind,
    options: &Options,
) -> Result<(Pixels, [usize; 2]), ExportError> {
    const MAX_SIDE: f32 = 700.0;
    fn page<'a>(layout: &'a Layout<'a>, kind: Kind) -> Page<'a> {
        if kind == Kind::Gif { Page::single(layout, 0, 0.0) } else { Page::sheet(layout) }
    }
    options.in_language(Kind::Png, || {
        let size = page(&Layout::new(subject, options)?, kind).pixel_size();
        let scale = options.scale * (MAX_SIDE / size[0].max(size[1]) as f32).min(1.0);
        let small = Options { scale, ..options.clone() };
        Ok((raster::draw(&page(&Layout::new(subject, &small)?, kind), &mut |_, _| Ok(()))?, size))
    })
}
