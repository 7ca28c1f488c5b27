//! The chain that a board would fire, as link numbers and a ghost of its trigger, and what the held
//! pair would do to it.

use super::painter::OverlayPainter;
use crate::editor::BoardPane;
use crate::i18n::tr;
use crate::picture::Stage;
use crate::puyo::{Firing, Harm, PotentialChain, Trigger};
use crate::rules::matching;
use crate::ui::context::LevelCx;
use crate::ui::widgets::theme;
use eframe::egui::{Rect, StrokeKind, pos2, vec2};

/// The chain under the pointer in the inspector, or else the best one of a board with no goal.
pub fn shown_chain<'a>(cx: &LevelCx<'a>, pane: BoardPane) -> Option<&'a PotentialChain> {
    let (shown, level) = (cx.shown, cx.shown.level());
    let point = match (pane, level.has_moves()) {
        (BoardPane::Start, false) => shown.potentials.of_board(0, &level.board),
        (BoardPane::Frame, true) if shown.timeline.time().fract() == 0.0 => {
            let frame = shown.timeline.frame();
            shown.potentials.of_board(frame.moves, &frame.board())
        }
        _ => None,
    }?;
    let is_unasked = cx.shows_numbers()
        && (level.is_replay() || !level.has_moves())
        && shown.timeline.what_if.is_none();
    let index = cx.highlight.potential.or(is_unasked.then_some(0))?;
    // The numbers are by cell, so they only fit a board with nothing left to fall.
    let is_at_rest = level.has_moves() || level.playfield().is_settled();
    if is_at_rest { point.potential.chains.get(index) } else { None }
}

pub fn number_links(stage: &mut Stage, chain: &PotentialChain) {
    for sprite in &mut stage.sprites {
        sprite.number = chain.link_numbers.get(sprite.cell());
    }
}

impl OverlayPainter<'_> {
    /// The trigger of `chain`, or else on the start board that of the shown run.
    pub fn trigger(&self, chain: Option<&PotentialChain>) {
        let (canvas, colours) = (&self.view.canvas, self.cx.colours);
        let firing = if self.view.pane == BoardPane::Start { self.cx.shown.firing() } else { None };
        let puyos = match (chain, firing.map(Firing::trigger)) {
            (Some(chain), _) => &chain.trigger[..],
            (None, Some(&Trigger::Group(cell))) => {
                let level = self.cx.shown.level();
                let link = matching::group_link(&level.board, &level.rules(), cell);
                for (pos, _) in link.iter().flat_map(|link| link.cleared()) {
                    self.dashed(canvas.cell_rect(pos), canvas.cell * 0.3, colours.text);
                }
                return;
            }
            (None, trigger) => trigger.map_or(&[][..], Trigger::puyos),
        };
        for &(pos, colour) in puyos {
            let rect = canvas.cell_rect(pos);
            self.faint_piece(rect.shrink(rect.width() * 0.22), colour.into(), 0.9);
            self.dashed(rect.shrink(2.0), rect.width() * 0.3, colours.piece(colour));
        }
    }

    /// What the drop of the held pair would fire or leave, on a label above where it lands.
    pub fn held_outcome(&self) {
        let (shown, colours, canvas) = (self.cx.shown, self.cx.colours, &self.view.canvas);
        let landing = shown.held_pair().and_then(|pair| pair.landing);
        let Some((placement, [axis, child])) = shown.held_placement().zip(landing) else { return };
        let (fires, leaves) = (placement.fires, placement.leaves);
        let is_building = shown.level().is_replay();
        let (text, ink) = match placement.harm {
            _ if shown.timeline.playhead.playing => return,
            Some((harm, links)) if is_building => {
                let text = match harm {
                    Harm::BuriesTrigger => tr!("held-buries", links),
                    Harm::FiresPart => tr!("held-fires-part", fires, links),
                    Harm::Wastes => tr!("held-wastes", links),
                };
                (text, colours.bad)
            }
            _ if fires > 0 => (tr!("held-fires", count = fires), colours.good),
            _ if leaves > 1 && is_building => (tr!("held-leaves", count = leaves), colours.text),
            _ => return,
        };
        let painter = &self.view.painter;
        let galley = painter.layout_no_wrap(text, theme::bold(12.5), ink);
        let (pair, board) = (canvas.cell_rect(axis).union(canvas.cell_rect(child)), canvas.rect());
        let size = galley.size() + vec2(12.0, 6.0);
        let left = (pair.center().x - size.x / 2.0).min(board.right() - size.x).max(board.left());
        let plate =
            Rect::from_min_size(pos2(left, (pair.top() - size.y - 4.0).max(board.top())), size);
        painter.rect(plate, 6, colours.panel, (1.0, ink), StrokeKind::Inside);
        painter.galley(plate.center() - galley.size() / 2.0, galley, ink);
    }
}
