//! A folder of Tiled maps, read as one pack.

use super::error::{self, about};
use super::{Format, MAX_BYTES, Opened, ReadError, ReadOptions, Warning};
use super::{fit, read_bytes, read_in, to_ron};
use crate::i18n::msg;
use crate::level::{MAX_LEVELS, Pack};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The maps in a folder, in the order of their names, where `2` comes before `10`.
pub(crate) fn maps_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_map = |path: &PathBuf| match path.extension().map(OsStr::to_ascii_lowercase) {
        _ if !path.is_file() => false,
        Some(extension) if extension == "tmj" || extension == "tmx" => true,
        // Tiled gave its JSON maps this extension until version 1.8.
        Some(extension) if extension == "json" => read_bytes(path)
            .is_ok_and(|bytes| Format::detect(&String::from_utf8_lossy(&bytes)).0 == Format::Tiled),
        _ => false,
    };
    Ok(entries(folder)?.into_iter().filter(is_map).collect())
}

/// Hidden ones are skipped: macOS leaves a `._name` beside each file on a foreign disk.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    Ok(paths)
}

fn quoted_name(path: &Path) -> String {
    error::quoted(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn natural_key(path: &Path) -> Vec<(Option<u64>, Vec<u8>)> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let number = |run| str::from_utf8(run).ok()?.parse().ok();
    runs.map(|run| (number(run), run.to_vec())).collect()
}

/// The pack's own fields are those of the first map that has any.
pub(super) fn read(folder: &Path, options: ReadOptions) -> Result<Opened, ReadError> {
    let files = maps_in(folder).map_err(ReadError::new)?;
    if files.len() > MAX_LEVELS {
        return Err(ReadError::new(fit::too_many_levels()));
    }
    let (mut whole, mut levels, mut warnings) = (None::<Opened>, Vec::new(), Vec::new());
    let mut bytes_left = MAX_BYTES;
    for file in files {
        let name = quoted_name(&file);
        let options = ReadOptions { format: Some(Format::Tiled), ..options };
        let mut map = read_bytes(&file)
            .and_then(|bytes| read_in(Some(folder), &bytes, options))
            .map_err(|error| ReadError::new(about(&name, error)))?;
        let own = Pack::new(std::mem::take(&mut map.pack.levels));
        // Each map repeats its tile set, so the limit is on what is kept of them.
        let kept =
            to_ron(&own).len() + map.warnings.iter().map(|it| it.to_string().len()).sum::<usize>();
        bytes_left =
            bytes_left.checked_sub(kept).ok_or_else(|| ReadError::new(error::too_large()))?;
        let named =
            |it: &Warning| Warning { message: about(&name, it), ..*it }.in_level(levels.len());
        warnings.extend(map.warnings.iter().map(named));
        levels.extend(own.levels);
        if whole.as_ref().is_none_or(|first| first.pack == Pack::default()) {
            whole = Some(map);
        }
    }
    for inner in entries(folder).map_err(ReadError::new)? {
        if maps_in(&inner).is_ok_and(|maps| !maps.is_empty()) {
            warnings.push(Warning::left_out(msg!("read-inner-maps", name = quoted_name(&inner))));
        }
    }
    let whole = whole.ok_or_else(|| ReadError::new(msg!("read-no-maps")))?;
    Ok(Opened { pack: Pack { levels, ..whole.pack }, warnings, ..whole })
}
