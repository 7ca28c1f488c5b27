//! What writers ask of a pack before they write it.

use super::Unfit;
use crate::level::{Level, MAX_LEVELS, Pack};

pub(super) fn within_limits(pack: &Pack) -> Result<(), Unfit> {
    if pack.levels.len() > MAX_LEVELS {
        return Err(Unfit::new(too_many_levels()));
    }
    each_level(pack, |level| level.check_limits().map_err(Unfit::new)).map(drop)
}

pub(super) fn too_many_levels() -> String {
    format!("the pack is past the limit of {MAX_LEVELS} levels")
}

/// The level of a pack, for a format that holds just one.
pub(super) fn only_level(pack: &Pack) -> Result<&Level, Unfit> {
    match &pack.levels[..] {
        [level] => Ok(level),
        levels => Err(Unfit::new(format!("holds one level, not {}", levels.len()))),
    }
}

/// Converts every level, or names the first that does not fit.
pub(super) fn each_level<T>(
    pack: &Pack,
    convert: impl Fn(&Level) -> Result<T, Unfit>,
) -> Result<Vec<T>, Unfit> {
    let name = |unfit, number: usize| match pack.levels.len() {
        1 => unfit,
        _ => Unfit::new(format!("level {number}: {unfit}")),
    };
    let levels = pack.levels.iter().zip(1..);
    levels.map(|(level, number)| convert(level).map_err(|unfit| name(unfit, number))).collect()
}
