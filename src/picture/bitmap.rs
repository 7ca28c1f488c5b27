//! Pictures in memory, and the files that hold them.

use crate::i18n::{Message, Worded, display_worded, msg};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageFormat, ImageReader,
};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::Path;

/// The most pixels of a picture that is read: a little more than an 8K screen has.
pub const MAX_PIXELS: usize = 40_000_000;

/// A picture in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green, blue and alpha, not premultiplied, row by row from the top.
    pub rgba: Vec<u8>,
}

/// Why bytes are no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum DecodeError {
    UnknownFormat,
    TooLarge { width: usize, height: usize },
    Damaged(String),
}

display_worded!(DecodeError);

impl Worded for DecodeError {
    fn message(&self) -> Message {
        match self {
            Self::UnknownFormat => msg!("bitmap-unknown-format"),
            Self::TooLarge { width, height } => {
                msg!("bitmap-too-large", width, height, millions = MAX_PIXELS / 1_000_000)
            }
            Self::Damaged(cause) => msg!("bitmap-damaged", cause),
        }
    }
}

/// The bytes of a picture file, or of standard input for `-`. Of anything else, no byte is used
/// up, and it is left to another reader to say what is wrong with it.
pub fn open(path: &Path) -> Option<Box<dyn BufRead>> {
    let mut source: Box<dyn BufRead> = match path {
        _ if path == "-" => Box::new(io::stdin().lock()),
        _ if path.is_file() => Box::new(BufReader::new(File::open(path).ok()?)),
        _ => return None,
    };
    is_picture(source.fill_buf().ok()?).then_some(source)
}

/// Whether a file that starts with these bytes is a picture of a kind that is read.
fn is_picture(start: &[u8]) -> bool {
    // A BMP's whole signature is `BM`, which is also a row of two pieces. Text has no NUL.
    image::guess_format(start).is_ok_and(|format| format.reading_enabled()) && start.contains(&0)
}

/// Refuses a size past [`MAX_PIXELS`].
pub fn check_size(width: usize, height: usize) -> Result<(), DecodeError> {
    if width.saturating_mul(height) > MAX_PIXELS {
        return Err(DecodeError::TooLarge { width, height });
    }
    Ok(())
}

impl Pixels {
    /// Decodes a picture, or the first frame of an animation, and turns it as its EXIF says. Its
    /// size is checked before any memory is taken for it.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
        let format = reader.format().filter(ImageFormat::reading_enabled);
        let format = format.ok_or(DecodeError::UnknownFormat)?;
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        if width == 0 || height == 0 {
            return Err(damaged("0 × 0"));
        } else if format == ImageFormat::Jpeg && !has_jpeg_end(bytes) {
            return Err(damaged(io::ErrorKind::UnexpectedEof));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        Ok(Self { width, height, rgba: image.into_rgba8().into_raw() })
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let (width, height) = (self.width as u32, self.height as u32);
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive)
            .write_image(&self.rgba, width, height, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)?;
        Ok(bytes)
    }

    /// The pixel in column `x` and row `y`, both within the picture.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> [u8; 4] {
        self.rgba.as_chunks().0[y * self.width + x]
    }

    /// The pixel at a place, or the nearest one at the edge.
    pub fn nearest(&self, x: f32, y: f32) -> [u8; 4] {
        self.get((x as usize).min(self.width - 1), (y as usize).min(self.height - 1))
    }
}

/// Whether the end-of-image marker follows the first scan. The decoder does not ask for it, and
/// fills the missing part of a truncated file with grey.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // The segments before the scan are skipped, since a thumbnail in one has its own marker.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

fn damaged(cause: impl ToString) -> DecodeError {
    DecodeError::Damaged(cause.to_string().trim().to_owned())
}
