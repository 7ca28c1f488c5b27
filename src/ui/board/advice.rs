//! The assistant's overlays on the start board.

use super::painter::OverlayPainter;
use crate::advise::{Assessment, Painted, Role, Standing};
use crate::board::Pos;
use crate::editor::Overlay;
use crate::picture::Stage;
use crate::ui::context::LevelCx;
use crate::ui::widgets::theme;
use eframe::egui::{Align2, Stroke};
use std::collections::BTreeSet;

pub fn fade_decoys(cx: &LevelCx<'_>, stage: &mut Stage) {
    let (Overlay::Roles, Some(roles)) = (cx.editor.view.overlay, &cx.shown.advice.roles) else {
        return;
    };
    let decoys = roles.items.iter().filter(|piece| piece.role == Role::Decoy);
    let decoys: BTreeSet<Pos> = decoys.map(|piece| piece.pos).collect();
    for sprite in stage.sprites.iter_mut().filter(|sprite| decoys.contains(&sprite.cell())) {
        sprite.fade = 0.65;
    }
}

impl OverlayPainter<'_> {
    pub fn advice(&self) {
        let (advice, colours, canvas) = (&self.cx.shown.advice, self.cx.colours, &self.view.canvas);
        if self.cx.editor.view.heat_map {
            self.heat_map();
        }
        match self.cx.editor.view.overlay {
            Overlay::None | Overlay::MoveOutcomes => {}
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
                let Some(now) = &self.cx.shown.analysis.result.assessment else { return };
                for painted in advice.effects.iter().flat_map(|(_, task)| &task.items) {
                    self.effect(painted, now);
                }
            }
        }
    }

    /// The mean number of moves that each target lasts, from cool for the first to go to hot for the last.
    fn heat_map(&self) {
        let (colours, canvas) = (self.cx.colours, &self.view.canvas);
        let report = self.cx.shown.analysis.result.simulation(self.cx.editor.view.bot);
        let lasting = report.map(|it| it.lasting()).unwrap_or_default();
        let longest = lasting.iter().map(|it| it.1).fold(1.0, f32::max);
        for (pos, moves) in lasting {
            let (rect, heat) = (canvas.cell_rect(pos).shrink(1.0), (moves / longest).powi(2));
            self.view.painter.rect_filled(rect, 4, colours.raised.lerp_to_gamma(colours.bad, heat));
            let font = theme::bold((canvas.cell * 0.34).round().max(7.0));
            self.view.painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                format!("{moves:.0}"),
                font,
                colours.text,
            );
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
            Standing::Replay(_) => return,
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
}
