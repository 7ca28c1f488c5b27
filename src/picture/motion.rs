//! The motion between two frames. It depends on the time alone, so it plays backwards too.

use super::{Sprite, Stage};
use crate::board::{Grid, Pos, Size};
use crate::rules::{Fall, Rules};
use crate::trace::{Event, Frame, Token, cleared_at};

/// The share of a link's fall in which its matched pieces shrink away.
const POP_SHARE: f32 = 0.35;
/// The share of a fall in which its last pieces land.
const LANDING_SHARE: f32 = 0.25;

/// How long the animation of an event takes at normal speed.
pub fn seconds(event: &Event) -> f32 {
    match event {
        Event::Fall(falls) if falls.is_empty() => 0.25,
        Event::Fall(_) => 0.5,
        Event::Tap { .. } => 0.12,
        Event::Match { link, .. } if !link.blasts.is_empty() => 0.45,
        _ => 0.3,
    }
}

impl Stage {
    /// A trace at `time`, counted in frames from 0 and kept within the trace. A match frame still
    /// shows its pieces, flashing; they vanish on the way to the next frame.
    pub fn at(frames: &[Frame], rules: Rules, time: f32) -> Self {
        let time = time.min(frames.len() as f32 - 1.0).max(0.0);
        let index = time.ceil() as usize;
        let Some(frame) = frames.get(index) else {
            return Self::of_board(&Grid::new(Size::clamped(1, 1)), rules);
        };
        let progress = 1.0 - (time.ceil() - time);
        let before = &frames[index.saturating_sub(1)];
        let size = frame.tokens.size();
        let mut popping = Vec::new();
        let mut sprites = at_rest(&frame.tokens);
        match &frame.event {
            Event::Start => {}
            Event::Random(pieces) | Event::Shuffle(pieces) => {
                pieces.iter().for_each(|it| change(&mut sprites, it.0, |it| it.scale = progress));
            }
            Event::Tap { at, .. } => change(&mut sprites, *at, |it| it.scale -= 0.2 * progress),
            Event::Shift { from, to, .. } => {
                glide(&mut sprites, *from, *to, progress);
                glide(&mut sprites, *to, *from, progress);
            }
            Event::Close(moves) => {
                moves.iter().for_each(|it| glide(&mut sprites, it.from, it.to, progress));
            }
            Event::Deal { landed, .. } | Event::Refill(landed) => {
                let in_column = |x| landed.iter().map(|it| it.0).filter(move |it| it.x == x);
                let floor = |x| in_column(x).map(|pos| pos.y).min().unwrap_or(0);
                let from_above = |&(to, _): &(Pos, Token)| {
                    let y = size.height() + to.y - floor(to.x);
                    Fall { from: Pos { y, ..to }, to }
                };
                let_fall(
                    &mut sprites,
                    &landed.iter().map(from_above).collect::<Vec<_>>(),
                    progress,
                );
            }
            Event::Match { link, .. } => {
                sprites = at_rest(&before.tokens);
                for pos in link.cleared().map(|(pos, _)| pos).chain(link.thawed.iter().copied()) {
                    change(&mut sprites, pos, |sprite| sprite.flash = (2.0 * progress).min(1.0));
                }
            }
            Event::Fall(falls) => {
                let popped = cleared_at(frames, index.saturating_sub(1));
                let pop_share = match (popped.is_empty(), falls.is_empty()) {
                    (true, _) => 0.0,
                    (false, false) => POP_SHARE,
                    (false, true) => 1.0,
                };
                if progress < pop_share {
                    let scale = 1.0 - progress / pop_share;
                    popping.extend(popped.into_iter().map(|(pos, token)| Sprite {
                        scale,
                        flash: 1.0,
                        burst: 1.0 - scale,
                        ..Sprite::new(token.id, token.piece, pos)
                    }));
                }
                if progress < 1.0 {
                    let_fall(
                        &mut sprites,
                        falls,
                        ((progress - pop_share) / (1.0 - pop_share)).max(0.0),
                    );
                }
            }
        }
        popping.extend(sprites.filled().map(|(_, sprite)| sprite));
        // Layers go with their pieces, which a match frame still shows.
        let (layers, blasts) = match &frame.event {
            Event::Match { link, .. } => (before.layers.clone(), link.blasts.clone()),
            _ => (frame.layers.clone(), Vec::new()),
        };
        Self { size, rules, sprites: popping, layers, refill: frame.refill.clone(), blasts }
    }
}

fn at_rest(tokens: &Grid<Token>) -> Grid<Sprite> {
    tokens.map(|pos, token| Sprite::new(token.id, token.piece, pos))
}

fn change(sprites: &mut Grid<Sprite>, pos: Pos, change: impl FnOnce(&mut Sprite)) {
    if let Some(mut sprite) = sprites.get(pos) {
        change(&mut sprite);
        sprites.set(pos, Some(sprite));
    }
}

/// Shows the piece that ends at `to` on its way there.
fn glide(sprites: &mut Grid<Sprite>, from: Pos, to: Pos, progress: f32) {
    let rest = 1.0 - progress * progress * (3.0 - 2.0 * progress);
    change(sprites, to, |sprite| {
        sprite.at[0] += (from.x as f32 - to.x as f32) * rest;
        sprite.at[1] += (from.y as f32 - to.y as f32) * rest;
    });
}

/// All pieces speed up alike, so a stack falls as one and the longest drop lands last.
fn let_fall(sprites: &mut Grid<Sprite>, falls: &[Fall], progress: f32) {
    // The others slide diagonally, or go through a portal.
    let (falls, others): (Vec<Fall>, Vec<Fall>) =
        falls.iter().partition(|it| it.from.x == it.to.x && it.from.y > it.to.y);
    others.iter().for_each(|it| glide(sprites, it.from, it.to, progress));
    let distance = |fall: &Fall| (fall.from.y - fall.to.y) as f32;
    let (longest, in_air) = (falls.iter().map(distance).fold(0.0, f32::max), 1.0 - LANDING_SHARE);
    let fallen = longest * (progress / in_air).powi(2);
    for fall in &falls {
        let landing = (progress - in_air * (distance(fall) / longest).sqrt()) / LANDING_SHARE;
        change(sprites, fall.to, |sprite| {
            sprite.at[1] += (distance(fall) - fallen).max(0.0);
            sprite.squash =
                if (0.0..1.0).contains(&landing) { 4.0 * landing * (1.0 - landing) } else { 0.0 };
        });
    }
}
