//! Moves a level's colours onto those that a format has. The puzzle stays the same.

use super::{Unfit, fit};
use crate::board::{Colour, Piece};
use crate::level::{Level, Pack};
use crate::rules::{Goal, Step, Target};
use std::borrow::Cow;

pub(super) fn recolour<'a>(pack: &'a Pack, palette: &[Colour]) -> Result<Cow<'a, Pack>, Unfit> {
    if palette.len() == Colour::ALL.len() {
        return Ok(Cow::Borrowed(pack));
    }
    let levels = fit::each_level(pack, |level| recolour_level(level, palette))?;
    let (title, author, notes) = (pack.title.clone(), pack.author.clone(), pack.notes.clone());
    Ok(Cow::Owned(Pack { title, author, notes, levels }))
}

fn recolour_level(level: &Level, palette: &[Colour]) -> Result<Level, Unfit> {
    let mut is_used = [false; Colour::ALL.len()];
    map_colours(level, |colour| {
        is_used[colour.index()] = true;
        colour
    });
    let mut free = palette.iter().filter(|colour| !is_used[colour.index()]);
    let mut new_colours = Colour::ALL;
    for colour in &mut new_colours {
        if is_used[colour.index()] && !palette.contains(colour) {
            let too_many = || Unfit::new(format!("has only {} colours", palette.len()));
            *colour = *free.next().ok_or_else(too_many)?;
        }
    }
    Ok(map_colours(level, |colour| new_colours[colour.index()]))
}

fn map_colours(level: &Level, mut map: impl FnMut(Colour) -> Colour) -> Level {
    let mut level = level.clone();
    level.board =
        level.board.map(|_, piece| piece.colour().map_or(piece, |it| Piece::Colour(map(it))));
    for step in &mut level.queue {
        if let Step::Pair(axis, child) = step {
            (*axis, *child) = (map(*axis), map(*child));
        }
    }
    if let Some(Target::Colour(colour)) = level.goal.as_mut().and_then(Goal::target_mut) {
        *colour = map(*colour);
    }
    level
}
