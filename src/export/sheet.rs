//! Where a pack's sprite sheet is, and how it follows the pack to another folder.

use super::Origin;
use crate::formats;
use crate::level::SpriteSheet;
use crate::picture::Sheet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

/// A sheet whose path starts from the pack's new folder.
pub(crate) struct Carried {
    pub sheet: SpriteSheet,
    /// The path and the bytes of its copy, if it needs one.
    copy: Option<(PathBuf, Vec<u8>)>,
}

impl Carried {
    /// Writes the copy, if one is needed, and returns its path.
    pub fn copy(&self) -> io::Result<Option<PathBuf>> {
        let Some((path, bytes)) = &self.copy else { return Ok(None) };
        path.parent().map(fs::create_dir_all).transpose()?;
        formats::write_atomically(path, bytes).map(|()| Some(path.clone()))
    }
}

/// Whether the sheet's path leaves the pack's folder, by `..` or by a link. A pack from somebody
/// else could name any picture that way, so no export shows it unless the user agrees.
pub fn is_outside(sheet: &SpriteSheet, folder: &Path) -> bool {
    let starts_upwards = sheet.path.split(['/', '\\']).find(|&step| step != ".") == Some("..");
    file_of(sheet, folder).is_some_and(|file| starts_upwards || !file.starts_with(resolved(folder)))
}

/// A sheet inside the pack's folder is copied along, so that the new folder is whole. One outside
/// stays where it is. Nothing, if the pack can stay as it is, or its sheet is no picture.
pub(crate) fn carry(sheet: &SpriteSheet, origin: &Origin, to: &Path) -> Option<Carried> {
    let (from, to) = (resolved(&origin.folder), resolved(to));
    let file = file_of(sheet, &from)?;
    if from == to || Sheet::load(sheet, &from).is_err() {
        return None;
    }
    let named = |path, copy| Some(Carried { sheet: SpriteSheet { path, ..sheet.clone() }, copy });
    let way = relative_path(&file, &to);
    if is_outside(sheet, &from) {
        // A path through `..` still counts as outside, so moving the pack does not grant consent.
        let detour = match to.file_name() {
            Some(name) if file.starts_with(&to) && !origin.allows_outside_sheet => {
                format!("../{}/", name.display())
            }
            _ => String::new(),
        };
        return named(detour + &way, None);
    }
    let (bytes, own_name) = (formats::read_bytes(&file).ok()?, relative_path(&file, &from));
    let (stem, extension) = own_name.rsplit_once('.').unwrap_or((&own_name, "png"));
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    for name in std::iter::once(own_name.clone()).chain(numbered) {
        let path = to.join(&name);
        if path.is_file() && formats::read_bytes(&path).is_ok_and(|there| there == bytes) {
            return named(name, None);
        } else if file.starts_with(&to) {
            break;
        } else if path.symlink_metadata().is_err() {
            return named(name, Some((path, bytes)));
        }
    }
    named(way, None)
}

/// The way from `folder` to `file`, with `/` between its steps. A file on another drive keeps its
/// own path, which loading then refuses.
pub(crate) fn relative_path(file: &Path, folder: &Path) -> String {
    let [file, folder] = [file, folder].map(resolved);
    let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return file.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let steps = up.chain(file.components().skip(shared));
    steps.map(|step| step.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The sheet's file, if it exists. An absolute path is never followed.
fn file_of(sheet: &SpriteSheet, folder: &Path) -> Option<PathBuf> {
    let path = PathBuf::from(sheet.path.replace('\\', "/"));
    match path.components().next()? {
        Component::RootDir | Component::Prefix(_) => None,
        _ => folder.join(path).canonicalize().ok(),
    }
}

/// The absolute path with no links, even if its last steps do not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    let real = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(real).map_or(path.clone(), |real| real.components().collect())
}
