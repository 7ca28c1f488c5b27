//! An export may replace a level file only if it keeps all of that file's levels and comments.

use crate::formats::{self, Source};
use crate::i18n::{Message, msg};
use crate::level::{Level, Pack};
use std::collections::HashSet;
use std::path::Path;

/// What would be lost if the file at `path` held `new`. Nothing, unless it is a level file.
pub(super) fn loss(path: &Path, new: &[u8]) -> Option<Message> {
    if !path.is_file() {
        return None;
    }
    let old = formats::read_bytes(path).ok().filter(|old| formats::is_level_file(old))?;
    let Ok(was) = formats::read(&old) else { return Some(msg!("export-would-lose.unread")) };
    let now = formats::read(new).map(|opened| opened.pack).unwrap_or_default();
    // A level that has only gained a solution is still there.
    let unsolved = |level: &Level| Level { solution: Vec::new(), ..level.clone() };
    let kept: HashSet<_> = now.levels.iter().flat_map(|it| [it.clone(), unsolved(it)]).collect();
    let count = was.pack.levels.iter().filter(|level| !kept.contains(level)).count();
    if count > 0 {
        return Some(msg!("export-would-lose", count));
    }
    let comments = |bytes, pack: &Pack| -> HashSet<String> {
        Source::new(bytes, pack).comments().into_iter().map(str::to_owned).collect()
    };
    let loses_comments =
        was.has_comments && !comments(&old, &was.pack).is_subset(&comments(new, &now));
    loses_comments.then(|| msg!("export-would-lose.comments"))
}
