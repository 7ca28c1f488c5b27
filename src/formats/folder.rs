//! A folder of Tiled maps, read as one pack.

use super::{Format, MAX_BYTES, Opened, ReadError, ReadOptions, Warning};
use super::{error, fit, read_as, read_bytes, to_ron};
use crate::formats::error::about;
use crate::i18n::msg;
use crate::level::{MAX_LEVELS, Pack};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The files of a format in a folder, in the order of their names, where `2` comes before `10`.
pub(crate) fn files_in(folder: &Path, format: Format) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default();
        // macOS leaves a hidden `._name` beside each file on a foreign disk.
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        if extension.eq_ignore_ascii_case(format.extension()) && !is_hidden && path.is_file() {
            files.push(path);
        }
    }
    files.sort_by_cached_key(|path| (natural_key(path), path.clone()));
    Ok(files)
}

fn natural_key(path: &Path) -> Vec<(Option<u64>, Vec<u8>)> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let number = |run| str::from_utf8(run).ok()?.parse().ok();
    runs.map(|run| (number(run), run.to_vec())).collect()
}

/// The pack's own fields are those of the first map that has any.
pub(super) fn read(folder: &Path, options: ReadOptions) -> Result<Opened, ReadError> {
    let files = files_in(folder, Format::Tiled).map_err(ReadError::new)?;
    if files.len() > MAX_LEVELS {
        return Err(ReadError::new(fit::too_many_levels()));
    }
    let (mut whole, mut levels, mut warnings) = (None::<Opened>, Vec::new(), Vec::new());
    let mut bytes_left = MAX_BYTES;
    for file in files {
        let name = error::quoted(&file.file_name().unwrap_or_default().to_string_lossy());
        let options = ReadOptions { format: Some(Format::Tiled), ..options };
        let mut map = read_bytes(&file)
            .and_then(|bytes| read_as(&bytes, options))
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
    let whole = whole.ok_or_else(|| ReadError::new(msg!("read-no-maps")))?;
    Ok(Opened { pack: Pack { levels, ..whole.pack }, warnings, ..whole })
}
