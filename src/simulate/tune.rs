//! The changes of one cell or one number that bring a level nearest to a wanted win rate.

use super::{Request, WinRate, simulate};
use crate::board::{Colour, Edit, Paint, Piece, Pos};
use crate::i18n::{Message, Worded, msg};
use crate::level::Level;
use crate::rules::{Count, Goal, MoveLimit, Target};

/// The games that screen each candidate, and the fresh ones that rate each finalist. Rating on the
/// screening games would flatter the lucky.
const SCREENING_GAMES: usize = 96;
const FINAL_GAMES: usize = 600;
const FINALISTS: usize = 6;

/// One change of one cell or one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tweak {
    /// The level allows this many moves.
    Moves(usize),
    /// The goal with this index, from 0, becomes this one.
    Goal(usize, Goal),
    /// The random pieces gain this colour.
    AddColour(Colour),
    /// They lose it.
    DropColour(Colour),
    /// One cell changes.
    Cell(Edit),
}

/// A change, and how the bot then does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tuning {
    /// What to do.
    pub tweak: Tweak,
    /// On games that had no part in choosing it.
    pub rate: WinRate,
}

impl Tweak {
    /// A copy of the level with this change made.
    pub fn applied_to(self, level: &Level) -> Level {
        let mut level = level.clone();
        match self {
            Self::Moves(moves) => level.moves = MoveLimit::AtMost(moves),
            Self::Goal(index, goal) => {
                if let Some(old) = level.goal.iter_mut().chain(&mut level.more_goals).nth(index) {
                    *old = goal;
                }
            }
            Self::AddColour(colour) => level.spawn = [level.random_colours(), &[colour]].concat(),
            Self::DropColour(colour) => {
                level.spawn =
                    level.random_colours().iter().copied().filter(|&it| it != colour).collect();
            }
            Self::Cell(edit) => level.set_playfield(level.playfield().edited(&[edit])),
        }
        level
    }
}

impl Worded for Tweak {
    fn message(&self) -> Message {
        match *self {
            Self::Moves(moves) => msg!("tweak-moves", moves),
            Self::Goal(_, goal) => msg!("capitalised", text = goal),
            Self::AddColour(colour) => msg!("tweak-add-colour", colour),
            Self::DropColour(colour) => msg!("tweak-drop-colour", colour),
            Self::Cell(Edit { pos: cell, paint: Paint::Layer(layer, hits) }) => {
                msg!("tweak-layer", cell, layer, hits)
            }
            Self::Cell(edit) => msg!("tweak-piece", cell = edit.pos, piece = edit.painted()),
        }
    }
}

/// The changes that bring the bot's share of wins nearest to `wanted`, best first; only those that
/// beat the level as it is. `watch` hears of the steps done and their total, and stops the search by
/// answering `false`.
pub fn tune(
    level: &Level,
    wanted: f64,
    request: &Request,
    mut watch: impl FnMut(usize, usize) -> bool,
) -> Option<Vec<Tuning>> {
    let miss = |rate: WinRate| ((rate.share() - wanted).abs() * 1e6) as u32;
    let limit = level.moves.most().unwrap_or(0);
    let wide = Request { games: FINAL_GAMES, extra_moves: limit.max(10), ..request.clone() };
    let now = simulate(level, &wide, |_| watch(0, 1));
    // The wanted rate usually lies between two limits, and chance decides which looks nearer.
    let mut limits = Vec::from_iter(1..=now.horizon);
    limits.sort_by_key(|&moves| miss(now.win_rate_within(moves)));
    limits.truncate(2);
    let is_too_easy = now.win_rate().share() > wanted;
    let (numbers, cells) = (number_tweaks(level, is_too_easy), cell_tweaks(level, is_too_easy));

    let (mut done, total) = (0, numbers.len() + cells.len() + 2 * FINALISTS + limits.len());
    let mut rate = |tweak: Tweak, games, seed| {
        let request = Request { games, seed, extra_moves: 0, ..request.clone() };
        let report = simulate(&tweak.applied_to(level), &request, |_| watch(done, total));
        done += 1;
        (report.games.len() == games).then(|| Tuning { tweak, rate: report.win_rate() })
    };
    let mut finalists =
        Vec::from_iter(limits.into_iter().filter(|&it| it != limit).map(Tweak::Moves));
    for candidates in [numbers, cells] {
        let screened = candidates.into_iter().map(|it| rate(it, SCREENING_GAMES, request.seed));
        let mut screened: Vec<_> = screened.collect::<Option<_>>()?;
        screened.sort_by_key(|it| miss(it.rate));
        finalists.extend(screened.iter().take(FINALISTS).map(|it| it.tweak));
    }
    let rated = finalists.into_iter().map(|it| rate(it, FINAL_GAMES, request.seed.wrapping_add(1)));
    let mut rated: Vec<_> = rated.collect::<Option<_>>()?;
    // A gain within the margin of error may be none.
    let gain =
        |it: &Tuning| (now.win_rate().share() - wanted).abs() - (it.rate.share() - wanted).abs();
    rated.retain(|it| gain(it) > it.rate.margin());
    rated.sort_by_key(|it| miss(it.rate));
    Some(rated)
}

fn number_tweaks(level: &Level, harder: bool) -> Vec<Tweak> {
    let mut tweaks = Vec::new();
    for (index, goal) in level.goal.iter().chain(&level.more_goals).enumerate() {
        let Some(Count::AtLeast(old)) = goal.count() else { continue };
        let scaled = [5, 10, 20, 35, 50].map(|percent| {
            let step = old.saturating_mul(percent).div_ceil(100);
            if harder { old.saturating_add(step) } else { old - step }
        });
        for number in scaled.into_iter().filter(|&it| it > 0) {
            let mut goal = *goal;
            goal.count_mut().into_iter().for_each(|it| *it = Count::AtLeast(number));
            tweaks.push(Tweak::Goal(index, goal));
        }
    }
    tweaks.dedup();
    let (used, unused): (Vec<_>, Vec<_>) =
        Colour::ALL.into_iter().partition(|it| level.random_colours().contains(it));
    // A colour that a goal collects stays, and fewer than three would cascade for ever.
    let is_spare = |&colour: &Colour| {
        let names = |goal: Goal| goal.target() == Some(Target::Colour(colour));
        used.len() > 3 && !level.goals_in_force().any(names)
    };
    tweaks.extend(match (level.spawned_colours().is_empty(), harder) {
        (true, _) => None,
        (false, true) => unused.first().copied().map(Tweak::AddColour),
        (false, false) => used.iter().copied().rfind(is_spare).map(Tweak::DropColour),
    });
    tweaks
}

/// One hit more, or one fewer, on each cell, of a kind that the level already has.
fn cell_tweaks(level: &Level, harder: bool) -> Vec<Tweak> {
    let field = level.playfield();
    let step = |hits: u8, most| {
        if harder { (hits < most).then_some(hits + 1) } else { hits.checked_sub(1) }
    };
    let mut kinds: Vec<_> = field.layers().iter().map(|it| it.1).filter(|it| it.wears()).collect();
    kinds.sort();
    kinds.dedup();
    let of_cell = |pos: Pos| {
        let layers = kinds.iter().filter_map(|&layer| {
            Some(Paint::Layer(layer, step(field.layers().hits(pos, layer), layer.most_hits())?))
        });
        let piece = match field.board().get(pos) {
            Some(Piece::Blocker { hits, falls }) => step(hits, Piece::MOST_HITS)
                .map(|hits| if hits == 0 { Piece::Random } else { Piece::Blocker { hits, falls } }),
            Some(Piece::Random) if harder => Some(Piece::Blocker { hits: 1, falls: false }),
            _ => None,
        };
        let paints: Vec<_> = layers.chain(piece.map(|it| Paint::Piece(Some(it)))).collect();
        paints.into_iter().map(move |paint| Edit { pos, paint })
    };
    let edits = field.size().positions().flat_map(of_cell);
    edits.filter(|&edit| field.edited(&[edit]) != field).map(Tweak::Cell).collect()
}
