//! Reading a file within the size limit.

use super::{Format, MAX_BYTES, Opened, ReadError, ReadOptions, error, folder, links, read_as};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads a file in any format, or a folder of Tiled maps. A pack whose format is named by its file
/// takes that name.
pub fn read_file(path: &Path) -> Result<Opened, ReadError> {
    read_path(path, ReadOptions::default())
}

/// Reads what a command was given: a path, `-` for standard input, or a share link.
pub(crate) fn read_argument(
    argument: &Path,
    options: ReadOptions<'_>,
) -> Result<Opened, ReadError> {
    let is_link = |text: &str| links::has_address(text) || Format::detect(text).0.is_link();
    match argument.to_str() {
        Some("-") => read_as(&read_stream(io::stdin().lock())?, options),
        Some(link) if is_link(link) && !argument.exists() => read_as(link.as_bytes(), options),
        _ => read_path(argument, options),
    }
}

fn read_path(path: &Path, options: ReadOptions) -> Result<Opened, ReadError> {
    if path.is_dir() {
        return folder::read(path, options);
    }
    let mut opened = super::read_in(path.parent(), &read_bytes(path)?, options)?;
    if opened.format.codec().is_named_by_file {
        opened.pack.title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(opened)
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    read_stream(File::open(path).map_err(ReadError::new)?)
}

/// Reads to the end, or refuses as soon as the limit is passed.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::new)?;
    if bytes.len() > MAX_BYTES { Err(ReadError::new(error::too_large())) } else { Ok(bytes) }
}

/// Whether a text is meant as a level file, however faulty.
pub(crate) fn is_level_file(bytes: &[u8]) -> bool {
    Format::detect(&encoding_rs::UTF_8.decode(bytes).0).0 == Format::Ron
}
