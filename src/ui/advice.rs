//! The assistant's overlays on the start board.

use super::context::Cx;
use super::overlays::Pen;
use super::theme;
use crate::advise::{Assessment, Painted, Role, Standing};
use crate::board::{Pos, Side};
use crate::editor::Overlay;
use crate::picture::Stage;
use crate::rules::Move;
use crate::solve::Verdict;
use eframe::egui::{Align2, Color32, Pos2, Shape, Stroke, Vec2, vec2};
use std::collections::BTreeSet;

/// Fades the decoys.
pub fn dress(cx: &Cx<'_>, stage: &mut Stage) {
    let assistant = &cx.editor.assistant;
    let roles = assistant
        .advice
        .roles
        .iter()
        .filter(|_| assistant.overlay == Overlay::Roles)
        .flat_map(|task| &task.items);
    let decoys: BTreeSet<Pos> =
        roles.filter(|piece| piece.role == Role::Decoy).map(|piece| piece.pos).collect();
    stage
        .sprites
        .iter_mut()
        .filter(|sprite| decoys.contains(&sprite.cell()))
        .for_each(|sprite| sprite.fade = 0.65);
}

impl Pen<'_> {
    pub fn advice(&self) {
        let (assistant, colours, canvas) =
            (&self.cx.editor.assistant, self.cx.colours, &self.view.canvas);
        let advice = &assistant.advice;
        match assistant.overlay {
            Overlay::None => {}
            Overlay::FirstMoves => {
                let moves = advice.first_moves.iter().flat_map(|task| &task.items);
                for first in moves.filter(|first| first.verdict == Verdict::Solved) {
                    match first.played {
                        Move::Drop(column, side) => self.drop_badge(column, side),
                        sideways => self.move_arrow(sideways, colours.good),
                    }
                }
            }
            Overlay::Roles => {
                for piece in advice.roles.iter().flat_map(|task| &task.items) {
                    let rect = canvas.cell_rect(piece.pos).shrink(1.0);
                    match piece.role {
                        Role::Essential => self.ring(rect, colours.text, 1.8),
                        Role::Guard => self.dashed(rect, canvas.cell * 0.3, colours.text),
                        Role::Decoy => {}
                    }
                }
            }
            Overlay::Effects => {
                let now = self
                    .cx
                    .editor
                    .analysis
                    .as_ref()
                    .and_then(|analysis| analysis.findings.assessment.as_ref());
                for painted in advice.effects.iter().flat_map(|(_, task)| &task.items) {
                    now.inspect(|now| self.effect(painted, now));
                }
            }
        }
    }

    fn effect(&self, Painted { pos, after }: &Painted, now: &Assessment) {
        let colours = self.cx.colours;
        let (text, fill) = match after.standing {
            Standing::Runs(links) if links > now.chain => (links.to_string(), Some(colours.text)),
            Standing::Runs(links) if links == now.chain => return,
            Standing::Runs(links) => (links.to_string(), None),
            Standing::Unique => ("1".to_owned(), Some(colours.text)),
            Standing::Several(count @ ..100) => (count.to_string(), Some(colours.accent)),
            Standing::Several(_) | Standing::Solvable => ("+".to_owned(), Some(colours.accent)),
            Standing::Shortcut(_) => ("S".to_owned(), Some(colours.warning)),
            Standing::Unsolvable => ("×".to_owned(), None),
            Standing::Unknown => ("?".to_owned(), None),
        };
        let (centre, cell) = (self.view.canvas.cell_rect(*pos).center(), self.view.canvas.cell);
        let (ground, ink) =
            fill.map_or((colours.panel, colours.weak), |fill| (fill, colours.board()));
        let edge = if fill.is_some() { Stroke::new(2.0, colours.board()) } else { Stroke::NONE };
        self.view.painter.circle(
            centre,
            cell * if fill.is_some() { 0.33 } else { 0.25 },
            ground,
            edge,
        );
        self.view.painter.text(
            centre,
            Align2::CENTER_CENTER,
            text,
            theme::bold((cell * 0.34).round().max(7.0)),
            ink,
        );
    }

    /// An arrow in the column of the axis, one row for each way that the pair can lie.
    fn drop_badge(&self, column: usize, side: Side) {
        let (canvas, colours) = (&self.view.canvas, self.cx.colours);
        let row = canvas.size.height().saturating_sub(1 + side as usize);
        let (centre, radius) =
            (canvas.cell_rect(Pos::new(column, row)).center(), canvas.cell * 0.28);
        let heading =
            [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)][side as usize];
        self.badge(centre, radius, heading, colours.good);
    }

    /// A disc with a chevron.
    pub fn badge(&self, centre: Pos2, radius: f32, heading: Vec2, fill: Color32) {
        let ink = Stroke::new(2.0, self.cx.colours.board());
        self.view.painter.circle(centre, radius, fill, ink);
        let corner = |(along, across): (f32, f32)| {
            centre + (heading * along + heading.rot90() * across) * radius
        };
        self.view
            .painter
            .add(Shape::line([(-0.2, -0.45), (0.3, 0.0), (-0.2, 0.45)].map(corner).to_vec(), ink));
    }
}
