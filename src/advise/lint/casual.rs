//! Faults of a level with chance, specials or holes, where pieces cannot simply be counted.

use super::{Finding, Problem};
use crate::board::{Colour, Edit, Layer, Paint, Piece, Pos, Refill};
use crate::level::Level;
use crate::rules::{Dispense, Dispenser, Game, Goal, Matching, MoveKind, Rules, Target};
use crate::trace::Position;

pub(super) fn faults(level: &Level) -> Vec<Finding> {
    let (field, dry) = (level.playfield(), dry_cells(level));
    let mut findings = Vec::new();
    if !dry.is_empty() {
        findings.push(Finding::warning(Problem::NeverFills(dry.clone())));
    }
    let [entrances, exits] =
        [Layer::PortalIn, Layer::PortalOut].map(|it| field.layers().cells(it).count());
    if entrances != exits {
        findings.push(Finding::warning(Problem::UnpairedPortals { entrances, exits }));
    }
    for goal in level.goals_in_force() {
        let problem = match goal {
            Goal::ClearLayer(layer) if !field.layers().contains(layer) => {
                findings.push(Finding::warning(Problem::NothingToClear(goal)));
                continue;
            }
            Goal::ClearOf(target) if most_of(level, target) == Some(0) => {
                findings.push(Finding::warning(Problem::NothingToClear(goal)));
                continue;
            }
            Goal::ClearLayer(layer) => {
                let is_out_of_reach =
                    |&pos: &Pos| !layer.wears() || !can_be_hit(level, pos, layer, &dry);
                let cells: Vec<_> = field.layers().cells(layer).filter(is_out_of_reach).collect();
                (!cells.is_empty()).then_some(Problem::OutOfReach { goal, cells })
            }
            Goal::CountTotal(count, target) => most_of(level, target)
                .filter(|&most| most < count.number())
                .map(|most| Problem::GoalTooHigh { goal, most }),
            _ => {
                let keeps_coming = |target: Target| {
                    let spawned = level.spawned_colours();
                    let is_kept = |it: &Dispenser| {
                        target.includes(it.piece) && matches!(it.when, Dispense::Keep(1..))
                    };
                    !spawned.is_empty()
                        && (spawned.iter().all(|&it| target.includes(it.into()))
                            || level.dispensers.iter().any(is_kept))
                };
                // Whatever is cleared is replaced, unless no spawner is open.
                let has_supply = dry.len() < field.board().size().positions().count() / 2;
                if goal.must_clear().is_some_and(keeps_coming) && has_supply {
                    findings.push(Finding::warning(Problem::KeepsComing(goal)));
                }
                None
            }
        };
        findings.extend(problem.map(Finding::error));
    }
    findings
}

/// The cells that an endless refill never reaches, even once all that can be removed is gone.
fn dry_cells(level: &Level) -> Vec<Pos> {
    if level.spawned_colours().is_empty() {
        return Vec::new();
    }
    let mut field = level.playfield();
    for pos in field.size().positions() {
        if field.board().get(pos) != Some(Piece::Wall) {
            field.paint(Edit { pos, paint: Paint::Piece(None) });
        }
    }
    let rules = Rules { moves: MoveKind::None, matches_wait: true, ..level.rules() };
    let emptied = Level {
        game: Game::Custom(Rules { opening: crate::rules::Opening::Fall, ..rules }),
        refill: Refill::default(),
        dispensers: Vec::new(),
        ..level.with_playfield(field)
    };
    let filled = Position::start(&emptied);
    let is_dry =
        |&pos: &Pos| filled.board().get(pos).is_none() && !filled.layers().has(pos, Layer::Hole);
    filled.board().size().positions().filter(is_dry).collect()
}

/// False only where nothing can ever take the layer off.
fn can_be_hit(level: &Level, pos: Pos, layer: Layer, dry: &[Pos]) -> bool {
    let (field, rules) = (level.playfield(), level.rules());
    // Pieces can still be pushed into a dry cell, or fall into it from the dry cells above.
    let may_get_a_piece = rules.moves != MoveKind::FourWay
        || dry.iter().any(|&cell| field.board().get(cell).is_some());
    if dry.contains(&pos) && !may_get_a_piece {
        return false;
    }
    let is_special = |piece: Piece| matches!(piece, Piece::Special(..) | Piece::Bomb);
    let has_blasts = rules.specials
        || field.pieces().chain(level.dispensers.iter().map(|it| it.piece)).any(is_special);
    let Matching::Lines(least) = rules.matching else { return true };
    let longest = |step| field.size().line_length(pos, step, |at| field.is_open(at));
    let fits_a_line = rules.directions().iter().any(|&step| longest(step) >= least);
    let is_hit_from_beside = layer == Layer::Jam
        || field.pieces().any(|it| it.colour().is_none() && it != Piece::Random && it.can_clear());
    has_blasts || fits_a_line || is_hit_from_beside || rules.taps()
}

/// The most of these pieces that a game can remove, unless there is no bound.
fn most_of(level: &Level, target: Target) -> Option<usize> {
    let field = level.playfield();
    let is_made = matches!(target, Target::Stripes | Target::Wrapped | Target::Bombs)
        && (level.rules().specials || field.pieces().any(|it| it == Piece::Bomb));
    let includes_any = |colours: &[Colour]| colours.iter().any(|&it| target.includes(it.into()));
    let is_endless = is_made
        || includes_any(level.spawned_colours())
        || level.rules().uses_queue()
        || level.dispensers.iter().any(|it| target.includes(it.piece));
    let counts = |piece| {
        target.includes(piece) || (piece == Piece::Random && includes_any(level.random_colours()))
    };
    (!is_endless).then(|| field.pieces().filter(|&piece| counts(piece)).count())
}
