//! Prepares levels for a real game, which asks more of them than Rensa's rules do.

use super::error::{about, level_name};
use super::{Format, Unfit, fit, vexed};
use crate::i18n::{Message, Worded, msg};
use crate::level::{Level, Pack};
use crate::rules::Game;
use crate::trace::{Position, timing};
use std::borrow::Cow;

/// The pack as the format's game can play it, and a warning for each change or risk.
pub(super) fn prepare(pack: &Pack, format: Format) -> Result<(Cow<'_, Pack>, Vec<Message>), Unfit> {
    let game = match format {
        Format::VexedIni | Format::VexedVxl => Game::Vexed,
        Format::Panel => Game::Panel,
        Format::Tatham => Game::SameGame,
        _ => return Ok((Cow::Borrowed(pack), Vec::new())),
    };
    let prepared = fit::each_level(pack, |level| {
        fit::game(level, &[game])?;
        prepare_level(level.clone(), format)
    })?;
    let (mut levels, mut warnings) = (Vec::new(), Vec::new());
    for (index, (level, remarks)) in prepared.into_iter().enumerate() {
        let name = level_name(index, &level.title);
        warnings.extend(remarks.iter().map(|remark| about(&name, remark)));
        levels.push(level);
    }
    Ok((Cow::Owned(Pack { levels, ..pack.clone() }), warnings))
}

fn prepare_level(mut level: Level, format: Format) -> Result<(Level, Vec<Message>), Unfit> {
    let mut remarks = Vec::new();
    // No game drops a floating start or closes its empty columns, and only Panel Attack clears a match that is ready.
    let is_floating = level.board != level.board.settled();
    if is_floating || format != Format::Panel {
        // The game has no pins to hold a piece up, and no refill to let in.
        let bare = Level::new(level.game, level.board.clone());
        let rested = Position::start(&bare).board().clone();
        if rested != level.board {
            if !rested.filled().any(|(_, piece)| piece.can_clear()) {
                return Err(Unfit::new(msg!("unfit-clears-itself")));
            }
            level.board = rested;
            let has_gaps = format == Format::Tatham && !is_floating;
            remarks.push(if has_gaps {
                msg!("unfit-closed-up")
            } else {
                msg!("unfit-settled", floating = is_floating)
            });
        }
    }
    if format == Format::Panel {
        remarks.extend(timing::first_timed_move(&level, &level.solution).map(|it| it.message()));
    } else if format != Format::Tatham
        && let Some(hazard) = vexed::walls::hazard(&level.board)
    {
        match vexed::walls::moved_inside(&level) {
            Some(moved) => {
                level = moved;
                remarks.push(msg!("unfit-walled-in"));
            }
            None if format == Format::VexedVxl => {
                return Err(Unfit::new(msg!("unfit-hazard", hazard)));
            }
            None => {}
        }
    }
    Ok((level, remarks))
}
