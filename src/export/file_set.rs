//! Exports that are a file for each level: Tiled maps with their tile set, and CSV grids.
//!
//! A manifest in their folder has the checksum of each file that Rensa wrote. Only a file that
//! still has its checksum is replaced or removed.

use super::{SaveError, Saved};
use crate::formats::{self, Format, tiled};
use crate::picture::export::tile_set;
use crate::picture::{Look, Palette};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

const MANIFEST: &str = ".rensa-export.json";

/// Checksums by file name.
type Manifest = BTreeMap<String, u32>;

#[derive(Debug)]
pub(super) struct FileSet {
    format: Format,
    /// Each level's number in its pack, and its text.
    levels: Vec<(usize, String)>,
    is_whole_pack: bool,
}

impl FileSet {
    /// `indices` are those of the levels in their pack, unless they are all of it.
    pub fn new(format: Format, texts: Vec<String>, indices: Option<&[usize]>) -> Self {
        let number = |place: usize| indices.map_or(place, |indices| indices[place]) + 1;
        let levels = texts.into_iter().enumerate().map(|(place, text)| (number(place), text));
        Self { format, levels: levels.collect(), is_whole_pack: indices.is_none() }
    }

    pub fn wants_folder(&self) -> bool {
        self.levels.len() > 1 || self.format == Format::Tiled
    }

    /// Where the files of a save to `target` go.
    pub fn folder<'a>(&self, target: &'a Path) -> &'a Path {
        if self.is_folder(target) { target } else { target.parent().unwrap_or(Path::new("")) }
    }

    fn is_folder(&self, target: &Path) -> bool {
        let ends_as_folder = target.to_string_lossy().ends_with(std::path::is_separator);
        target.is_dir() || ends_as_folder || (target.extension().is_none() && self.wants_folder())
    }

    /// `target` is a folder; or else the name of one level's file, which several levels share with
    /// their numbers after its stem. With `force`, changed files count as Rensa's own.
    pub fn save(&self, target: &Path, look: &Look, force: bool) -> Result<Saved, SaveError> {
        let (folder, is_folder) = (self.folder(target), self.is_folder(target));
        let here = Path::new(".").join(folder);
        let stem = if is_folder {
            "level".into()
        } else {
            target.file_stem().unwrap_or_default().to_string_lossy()
        };
        let name_of = |number: usize| format!("{stem}-{number:03}.{}", self.format.extension());

        let mut files = BTreeMap::new();
        // A file that the user has named is replaced without asking the manifest.
        let named = match &self.levels[..] {
            [(_, text)] if !is_folder => Some(text),
            levels => {
                files.extend(
                    levels.iter().map(|(n, text)| (name_of(*n), text.clone().into_bytes())),
                );
                None
            }
        };
        for (name, is_casual) in [false, true].map(|it| (tiled::tile_set_file(it), it)) {
            if self.format == Format::Tiled && self.levels.iter().any(|(_, map)| map.contains(name))
            {
                let palette = Palette::DARK.with_look(look);
                let picture = tile_set(&tiled::tiles(is_casual), tiled::TILE_PIXELS, &palette);
                files.insert(name.to_owned(), picture.to_png()?);
            }
        }

        let old_manifest = read_manifest(folder);
        let is_in_series = |name: &str| {
            let number = name.rsplit(['-', '.']).nth(1).and_then(|digits| digits.parse().ok());
            number.is_some_and(|number| name == name_of(number))
        };
        // A numbered file past the last level is stale: opening the folder would read it as a level.
        let mut stale = Vec::new();
        if self.is_whole_pack && named.is_none() {
            let entries = fs::read_dir(&here).into_iter().flatten().flatten();
            stale.extend(entries.filter_map(|entry| entry.file_name().into_string().ok()));
            stale.retain(|name| is_in_series(name) && !files.contains_key(name));
            stale.sort();
        }
        let on_disk = |name: &str| Some(checksum(&formats::read_bytes(&folder.join(name)).ok()?));
        let is_ours = |name: &String| {
            let known = [old_manifest.get(name).copied(), files.get(name).map(|it| checksum(it))];
            !folder.join(name).exists() || on_disk(name).is_some_and(|it| known.contains(&Some(it)))
        };
        let foreign = files.keys().chain(&stale).filter(|name| !is_ours(name));
        let foreign: Vec<_> = foreign.map(|name| folder.join(name)).collect();
        if !force && !foreign.is_empty() {
            return Err(SaveError::NotOurs(foreign));
        }

        fs::create_dir_all(&here)?;
        let (mut manifest, mut saved) = (old_manifest.clone(), Saved::default());
        let mut write_all = || -> io::Result<()> {
            if let Some(text) = named {
                formats::write_atomically(target, text.as_bytes())?;
                saved.written.push(target.to_owned());
            }
            for (name, bytes) in &files {
                if on_disk(name) != Some(checksum(bytes)) {
                    formats::write_atomically(&folder.join(name), bytes)?;
                }
                manifest.insert(name.clone(), checksum(bytes));
                saved.written.push(folder.join(name));
            }
            for name in &stale {
                fs::remove_file(folder.join(name))?;
                saved.removed.push(folder.join(name));
                manifest.remove(name);
            }
            Ok(())
        };
        // What was written before a failure is noted too, so that the next export can replace it.
        let result = write_all();
        if manifest != old_manifest {
            let text = serde_json::to_string_pretty(&manifest).map_err(io::Error::other)? + "\n";
            formats::write_atomically(&folder.join(MANIFEST), text.as_bytes())?;
        }
        result?;
        if self.format == Format::Tiled && is_folder {
            let maps = formats::maps_in(&here)?;
            let names =
                maps.iter().filter_map(|path| path.file_name()).map(|it| it.to_string_lossy());
            saved.other_maps =
                names.filter(|it| !(is_in_series(it) && manifest.contains_key(&**it))).count();
        }
        Ok(saved)
    }
}

/// A missing or damaged manifest vouches for no file.
fn read_manifest(folder: &Path) -> Manifest {
    let bytes = formats::read_bytes(&folder.join(MANIFEST)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// CRC-32. Carriage returns do not count, as git may add them on Windows.
fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    bytes.split(|&byte| byte == b'\r').for_each(|run| crc.update(run));
    crc.sum()
}
