//! Saving a file so that a crash or a full disk loses nothing, and only its contents change.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".rensa-";

/// Writes a draft beside the file and renames it. Where a new file could not have the old one's
/// hard links, owner or attributes, the file is written in place, with the draft as its backup.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A device or a pipe cannot be replaced, only written to.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A rename asks only for the right to write the folder. This asks for that of the file.
        Ok(_) => Some(File::options().read(true).write(true).open(path)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let mut drafts = tempfile::Builder::new();
    drafts.prefix(DRAFT_PREFIX);
    let draft = match old {
        // Opening the draft here gives it the mode of any new file, and errors that do not name it.
        None => filled(drafts.make_in(folder, |path| File::create_new(path))?, bytes)?,
        Some(mut old) => match drafts.tempfile_in(folder) {
            Ok(draft) if copy_attributes(&old, draft.as_file()).is_ok() => filled(draft, bytes)?,
            other => {
                // The folder may be closed to a user who may write the file.
                let backup = filled(other.or_else(|_| drafts.tempfile())?, bytes)?;
                return overwrite(&mut old, bytes).and_then(|()| backup.close());
            }
        },
    };
    draft.persist(&target)?;
    // The file is saved by now. Syncing the rename is a bonus that not every system offers.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn filled(mut draft: NamedTempFile, bytes: &[u8]) -> io::Result<NamedTempFile> {
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// If the disk fills up, the old bytes go back into the room that they had.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let mut old = Vec::new();
    file.read_to_end(&mut old)?;
    let mut put = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    put(bytes).inspect_err(|_| _ = put(&old))
}

/// Fails unless the draft can stand in for the file in every way. An ACL is an extended attribute.
#[cfg(target_os = "linux")]
fn copy_attributes(old: &File, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;
    let data = old.metadata()?;
    if data.nlink() > 1 {
        return Err(io::ErrorKind::TooManyLinks.into());
    }
    fchown(draft, Some(data.uid()), Some(data.gid()))?;
    // The draft may have inherited an ACL from its folder.
    let names = [old, draft].into_iter().flat_map(|file| file.list_xattr().into_iter().flatten());
    for name in names {
        match old.get_xattr(&name)? {
            value if value == draft.get_xattr(&name)? => {}
            Some(value) => draft.set_xattr(&name, &value)?,
            None => draft.remove_xattr(&name)?,
        }
    }
    draft.set_permissions(data.permissions())
}

/// Other systems keep their ACLs where only their own interfaces reach.
#[cfg(not(target_os = "linux"))]
fn copy_attributes(_: &File, _: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The end of a chain of symbolic links, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 64;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}
