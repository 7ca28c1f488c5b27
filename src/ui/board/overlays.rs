//! What is drawn over a large board: ghosts, marks and paths.

use super::painter::OverlayPainter;
use super::view::BoardView;
use super::{advice, cause, refill};
use crate::advise;
use crate::board::{Board, Layers, Pos};
use crate::editor::{BoardPane, Overlay};
use crate::level::Level;
use crate::picture::Stage;
use crate::rules::matching;
use crate::ui::context::LevelCx;
use eframe::egui::{Pos2, Shape, Stroke, vec2};

/// How far pieces fade while others are highlighted.
const DIMMED: f32 = 0.6;

/// The start board with its numbers.
pub fn start_stage(cx: &LevelCx<'_>, level: &Level) -> Stage {
    let mut stage = Stage::of_level(level);
    advice::fade_decoys(cx, &mut stage);
    match cx.shown.timeline.analysis() {
        Some(traced) if cx.shows_numbers() => stage.numbered(&traced.numbers),
        _ => stage,
    }
}

/// Dims all but the pieces that the inspector is talking about.
pub fn dim_others(cx: &LevelCx<'_>, pane: BoardPane, stage: &mut Stage) {
    let blamed = if pane == BoardPane::Frame { cause::blamed_on_frame(cx) } else { &[] };
    for sprite in &mut stage.sprites {
        let is_lit = if cx.highlight.pieces.is_empty() {
            blamed.is_empty() || blamed.contains(&sprite.cell())
        } else {
            cx.highlight.pieces.contains(&sprite.id)
        };
        if !is_lit && Some(sprite.id) != cx.shown.timeline.followed {
            sprite.fade = DIMMED;
        }
    }
}

pub fn paint(view: &BoardView, cx: &LevelCx<'_>, level: &Level, stage: &Stage) {
    let painter = OverlayPainter { view, cx };
    match view.pane {
        BoardPane::Start => painter.over_start(level),
        BoardPane::Frame => painter.over_frame(),
    }
    painter.chain(stage);
    if view.pane == BoardPane::Frame || cx.highlight.cause {
        painter.cause();
    }
    painter.followed(stage);
    let has_cursor =
        cx.cursor().is_shown && (view.pane == BoardPane::Start || cx.shown.play.is_some());
    if has_cursor {
        painter.ring(refill::cell_rect(&view.canvas, cx.cursor().cell), cx.colours.accent, 3.0);
    } else if let Some(cell) = view.hovered
        && cx.shown.held_pair().is_none()
    {
        painter.ring(view.canvas.cell_rect(cell), cx.colours.weak, 1.0);
    }
}

impl OverlayPainter<'_> {
    fn over_start(&self, level: &Level) {
        let (editor, colours, canvas) = (self.cx.editor, self.cx.colours, &self.view.canvas);
        self.line();
        self.advice();
        if self.cx.highlight.edits.is_empty() {
            let pointed = self.view.pointed.or(editor
                .tools
                .cursor
                .is_shown
                .then_some(editor.tools.cursor.cell));
            let (painting, settles) = (&self.cx.shown.painting, editor.settings.drop_as_you_paint);
            if let Some(cell) = pointed
                && let Some(ghost) = painting.preview(level, &editor.tools, cell, settles)
            {
                self.ghost(&level.board, &ghost.board, 0.6);
                self.ghost_overlays(level, &ghost);
            }
        } else {
            let mended = level.with_playfield(level.playfield().edited(&self.cx.highlight.edits));
            self.ghost(&level.board, &mended.board, 1.0);
            self.ghost_overlays(level, &mended);
            for edit in &self.cx.highlight.edits {
                let cell = edit.pointed_cell(level.board.size());
                self.ring(refill::cell_rect(canvas, cell), colours.text, 2.5);
            }
        }
        if let Some(area) = self.cx.shown.painting.selected(level) {
            let far = Pos::new(
                area.corner.x + area.size.width() - 1,
                area.corner.y + area.size.height() - 1,
            );
            let rect = refill::cell_rect(canvas, area.corner).union(refill::cell_rect(canvas, far));
            self.view.painter.rect_filled(rect, 3, colours.accent.gamma_multiply(0.16));
            self.dashed(rect, 3.0, colours.accent);
        }
    }

    fn over_frame(&self) {
        self.last_chain();
        let (colours, canvas) = (self.cx.colours, &self.view.canvas);
        let timeline = &self.cx.shown.timeline;
        if let Some(divergence) = timeline.divergence()
            && divergence.frame.min(timeline.frames().len() - 1) == timeline.index()
        {
            for &cell in &divergence.cells {
                self.ring(canvas.cell_rect(cell), colours.accent, 2.5);
            }
        }
        let next = timeline.frames().get(timeline.time() as usize + 1);
        if let Some(played) = next.and_then(|frame| frame.event.played())
            && self.cx.editor.view.overlay != Overlay::MoveOutcomes
        {
            self.move_arrow(played, colours.text);
        }
        if let Some(grabbed) = self.cx.shown.play.as_ref().and_then(|play| play.controls.grabbed) {
            self.ring(canvas.cell_rect(grabbed), colours.text, 2.5);
        }
        if let Some(cut) = self.cx.shown.shown_cut() {
            for &cell in &cut.cells {
                self.ring(canvas.cell_rect(cell), colours.text, 2.5);
            }
        }
        self.pointed_group();
        self.held_pair();
        self.held_outcome();
        if let Some(hint) = self.cx.shown.hint() {
            self.hint(hint);
        }
    }

    /// Shows the cells in which `after` differs from `before`.
    fn ghost(&self, before: &Board, after: &Board, opacity: f32) {
        for pos in after.size().positions().filter(|&pos| before.get(pos) != after.get(pos)) {
            let rect = self.view.canvas.cell_rect(pos);
            self.view.painter.rect_filled(
                rect,
                0,
                self.cx.colours.board().gamma_multiply(opacity.max(0.75)),
            );
            if let Some(piece) = after.get(pos) {
                self.faint_piece(rect, piece, opacity);
            }
        }
    }

    /// Shows the layers and the pieces of the refill that `after` adds.
    fn ghost_overlays(&self, before: &Level, after: &Level) {
        let canvas = &self.view.canvas;
        let is_new =
            |&(place, piece): &(Pos, _)| before.refill.column(place.x).get(place.y) != Some(&piece);
        for (place, piece) in after.refill.pieces().filter(is_new) {
            self.faint_piece(refill::place_rect(canvas, place), piece, 0.6);
        }
        let added: Layers =
            after.layers.iter().filter(|&(pos, it)| !before.layers.has(pos, it)).collect();
        if !added.is_empty() {
            let mut stage = Stage::of_level(after);
            stage.sprites.retain(|sprite| added.at(sprite.cell()).next().is_some());
            stage.layers = added;
            let mut painter = self.view.painter.clone();
            painter.multiply_opacity(0.7);
            canvas.paint(&painter, &stage.thumbnail(&self.cx.colours.palette));
        }
    }

    /// In play, rings the group that a click would take.
    fn pointed_group(&self) {
        let (shown, cursor) = (self.cx.shown, self.cx.cursor());
        let rules = shown.level().rules();
        if let Some(cell) = self.view.hovered.or(cursor.is_shown.then_some(cursor.cell))
            && rules.taps()
            && shown.play.is_some()
            && !shown.timeline.playhead.playing
            && let Some(link) = matching::tapped_link(&shown.timeline.board_in_play(), &rules, cell)
        {
            for (pos, _) in link.cleared() {
                self.ring(self.view.canvas.cell_rect(pos), self.cx.colours.text, 2.0);
            }
        }
    }

    fn followed(&self, stage: &Stage) {
        let (timeline, canvas, ink) =
            (&self.cx.shown.timeline, &self.view.canvas, self.cx.colours.text);
        let Some(id) = timeline.followed else { return };
        let history = timeline
            .analysis()
            .map(|traced| advise::piece_history(&traced.trace, id))
            .unwrap_or_default();
        // Off centre, the path leaves numbers and glyphs readable.
        let aside = vec2(0.3, 0.3) * canvas.cell;
        let mut path: Vec<Pos2> =
            history.iter().map(|event| canvas.cell_rect(event.pos).center() + aside).collect();
        path.dedup();
        if path.len() > 1 {
            self.view.painter.add(Shape::line(
                path.clone(),
                Stroke::new(4.5, self.cx.colours.board().gamma_multiply(0.7)),
            ));
            self.view.painter.add(Shape::line(path.clone(), Stroke::new(2.0, ink)));
            for stop in path {
                self.view.painter.circle_filled(stop, 3.5, ink);
            }
        }
        for sprite in stage.sprites.iter().filter(|sprite| sprite.id == id) {
            self.ring(canvas.square(sprite.at), ink, 2.5);
        }
    }
}
