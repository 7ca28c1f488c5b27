//! The material bound, for each of several goals: whether there are pieces enough.

use super::goals::Goals;
use super::grid::Cells;
use super::state::State;
use super::supply::Stock;
use crate::board::{Colour, Layer};
use crate::rules::Goal;
use crate::solve::PruneReason;
use crate::solve::bounds::{MaterialBound, Potential};
use crate::solve::packed::Total;
use crate::solve::step::Evidence;

/// Why the pieces on the board and those to come cannot meet one of the goals, if they cannot.
pub(super) fn shortage<W: Cells>(
    goals: &Goals,
    state: &State<W>,
    to_come: impl Fn() -> Stock,
    least: usize,
) -> Option<(PruneReason, Evidence)> {
    goals.all.iter().zip(&state.numbers).find_map(|(&goal, &number)| {
        let (mut material, mut stock) = (MaterialBound::new(goal), Stock::default());
        // A final penalty can bring a score back down to an exact number.
        if matches!(goal, Goal::Score(_)) && goals.has_final_points {
            return None;
        }
        // Counts of pieces bound neither goal. A score fails only by passing an exact number.
        if !matches!(goal, Goal::Score(_) | Goal::ClearLayer(_)) {
            stock = to_come();
            for &colour in &goals.colours {
                let cells = state.pieces.of_colour(colour);
                // A piece under ice can match twice.
                let twice = (cells & state.layer(Layer::Ice)).count();
                let spare = usize::from(stock[colour.index()]) + twice;
                material.add(colour, Potential::by_count(cells.count(), spare, least));
            }
        }
        let (garbage, more_garbage) = (state.pieces.garbage(), stock[Colour::ALL.len()].into());
        let reason = material.check(garbage, more_garbage, Total(number.into())).err()?;
        let mut evidence = material.evidence(garbage, more_garbage, Total(number.into()));
        evidence.goal = Some(goal);
        evidence.to_come = Colour::ALL.map(|colour| stock[colour.index()].into());
        Some((reason, evidence))
    })
}
