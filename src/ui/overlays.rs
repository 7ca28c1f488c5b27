//! What is drawn over a large board: ghosts, marks and paths.

use super::advice;
use super::board_view::BoardView;
use super::canvas::paint_piece;
use super::context::Cx;
use crate::advise::{self, NearMiss};
use crate::board::{Board, Piece, Pos};
use crate::editor::{Editor, Surface, Tab};
use crate::level::Level;
use crate::picture::Stage;
use crate::rules::{Move, MoveKind};
use crate::trace::Event;
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use eframe::epaint::{RoundedRect, tessellator::path::rounded_rectangle};

/// How far pieces recede when others are in the spotlight.
const OFFSTAGE: f32 = 0.6;

/// The start board with its numbers.
pub fn start_stage(cx: &Cx<'_>, level: &Level) -> Stage {
    let mut stage = Stage::of_board(&level.board, level.rules());
    advice::dress(cx, &mut stage);
    match cx.editor.timeline.study() {
        Some(study) if cx.editor.shows_numbers() => stage.numbered(&study.numbers),
        _ => stage,
    }
}

/// What nearly matches, while the last frame is shown.
fn near_misses(editor: &Editor) -> &[NearMiss] {
    let timeline = &editor.timeline;
    let is_at_end =
        timeline.playhead.time(timeline.frames()) + 1.0 >= timeline.frames().len() as f32;
    let study = timeline.study().filter(|_| is_at_end && editor.play.is_none());
    study.map_or(&[], |study| &study.explanation.near_misses)
}

/// Dims all but the pieces that the inspector is talking about.
pub fn spotlight(cx: &Cx<'_>, surface: Surface, stage: &mut Stage) {
    let miss = near_misses(cx.editor)
        .first()
        .filter(|_| surface == Surface::Frame && cx.editor.view.tab == Tab::Chain);
    for sprite in &mut stage.sprites {
        let is_lit = match miss {
            _ if !cx.marks.pieces.is_empty() => cx.marks.pieces.contains(&sprite.id),
            Some(miss) => miss.cells.contains(&sprite.cell()) || miss.gap == sprite.cell(),
            None => true,
        };
        if !is_lit && Some(sprite.id) != cx.editor.timeline.followed {
            sprite.fade = OFFSTAGE;
        }
    }
}

pub fn paint(view: &BoardView, cx: &Cx<'_>, level: &Level, stage: &Stage) {
    let pen = Pen { view, cx };
    match view.surface {
        Surface::Start => pen.over_start(level, stage),
        Surface::Frame => pen.over_frame(),
    }
    if level.rules().moves == MoveKind::Pairs {
        pen.queue(if view.surface == Surface::Start { &level.queue } else { cx.editor.upcoming() });
    }
    pen.followed(stage);
    let has_cursor =
        cx.editor.hand.has_cursor && (view.surface == Surface::Start || cx.editor.play.is_some());
    if has_cursor {
        pen.ring(view.canvas.cell_rect(cx.editor.hand.cell), cx.colours.accent, 3.0);
    } else if let Some(cell) = view.hovered.filter(|_| cx.editor.held_pair().is_none()) {
        pen.ring(view.canvas.cell_rect(cell), cx.colours.weak, 1.0);
    }
}

pub struct Pen<'a> {
    pub view: &'a BoardView,
    pub cx: &'a Cx<'a>,
}

impl Pen<'_> {
    fn over_start(&self, level: &Level, stage: &Stage) {
        let (editor, colours, canvas) = (self.cx.editor, self.cx.colours, &self.view.canvas);
        if canvas.cell >= 20.0 && stage.sprites.iter().any(|sprite| sprite.number.is_some()) {
            let survivors = stage
                .sprites
                .iter()
                .filter(|sprite| sprite.number.is_none() && sprite.piece.can_clear());
            for sprite in survivors.filter(|sprite| sprite.fade == 0.0) {
                let edge =
                    Stroke::new((canvas.cell * 0.04).max(1.0), Color32::from_white_alpha(190));
                let inner = canvas.square(sprite.at).shrink(canvas.cell * 0.14);
                let radius =
                    canvas.cell * if sprite.piece.colour().is_some() { 0.17 } else { 0.36 };
                self.view.painter.rect_stroke(inner, radius, edge, StrokeKind::Middle);
            }
        }
        if let Some(blocker) = near_misses(editor)
            .first()
            .and_then(|miss| miss.blocker)
            .filter(|_| editor.view.tab == Tab::Chain)
        {
            for sprite in stage.sprites.iter().filter(|sprite| sprite.id == blocker) {
                self.ring(canvas.square(sprite.at), colours.warning, 2.5);
            }
        }
        self.advice();
        if self.cx.marks.edits.is_empty() {
            let pointed = self.view.hovered.or(editor.hand.has_cursor.then_some(editor.hand.cell));
            pointed
                .and_then(|cell| editor.ghost(cell))
                .inspect(|ghost| self.ghost(&level.board, ghost, 0.6));
        } else {
            let mut mended = level.board.clone();
            for edit in &self.cx.marks.edits {
                mended.set(edit.pos, edit.paint);
            }
            self.ghost(&level.board, &mended, 1.0);
            self.cx
                .marks
                .edits
                .iter()
                .for_each(|edit| self.ring(canvas.cell_rect(edit.pos), colours.text, 2.5));
        }
        if let Some(area) = editor.hand.selected() {
            let far = Pos::new(
                area.corner.x + area.size.width() - 1,
                area.corner.y + area.size.height() - 1,
            );
            let rect = canvas.cell_rect(area.corner).union(canvas.cell_rect(far));
            self.view.painter.rect_filled(rect, 3, colours.accent.gamma_multiply(0.16));
            self.dashed(rect, 3.0, colours.accent);
        }
    }

    fn over_frame(&self) {
        let (editor, colours, canvas) = (self.cx.editor, self.cx.colours, &self.view.canvas);
        let timeline = &editor.timeline;
        let shown = if self.cx.marks.pieces.is_empty() && editor.view.tab == Tab::Chain {
            near_misses(editor)
        } else {
            &[]
        };
        for (rank, miss) in shown.iter().enumerate().rev() {
            let ink = colours.warning.gamma_multiply(if rank == 0 { 1.0 } else { 0.4 });
            miss.cells
                .iter()
                .for_each(|&cell| self.dashed(canvas.cell_rect(cell), canvas.cell * 0.3, ink));
            if rank == 0 {
                self.ring(canvas.cell_rect(miss.gap), ink, 2.5);
            }
        }
        let parting = timeline.study().and_then(|study| study.parting.as_ref());
        for parting in parting
            .iter()
            .filter(|parting| parting.frame.min(timeline.frames().len() - 1) == timeline.index())
        {
            parting
                .cells
                .iter()
                .for_each(|&cell| self.ring(canvas.cell_rect(cell), colours.accent, 2.5));
        }
        let next = timeline.frames().get(timeline.playhead.time(timeline.frames()) as usize + 1);
        if let Some(Event::Shift { played, .. }) = next.map(|frame| &frame.event) {
            self.move_arrow(*played, colours.text);
        }
        if let Some(grabbed) = editor.play.as_ref().and_then(|play| play.grabbed) {
            self.ring(canvas.cell_rect(grabbed), colours.text, 2.5);
        }
        self.held_pair();
        editor.hint().inspect(|&hint| self.hint(hint));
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
            after.get(pos).inspect(|&piece| self.faint_piece(rect, piece, opacity));
        }
    }

    pub fn faint_piece(&self, rect: Rect, piece: Piece, opacity: f32) {
        let mut painter = self.view.painter.clone();
        painter.multiply_opacity(opacity);
        paint_piece(&painter, rect, piece, self.cx.colours);
    }

    fn followed(&self, stage: &Stage) {
        let (timeline, canvas, ink) =
            (&self.cx.editor.timeline, &self.view.canvas, self.cx.colours.text);
        let Some(id) = timeline.followed else { return };
        let story =
            timeline.study().map(|study| advise::story(&study.trace, id)).unwrap_or_default();
        // Off centre, the path leaves numbers and glyphs readable.
        let aside = vec2(0.3, 0.3) * canvas.cell;
        let mut path: Vec<Pos2> =
            story.iter().map(|beat| canvas.cell_rect(beat.pos).center() + aside).collect();
        path.dedup();
        if path.len() > 1 {
            self.view.painter.add(Shape::line(
                path.clone(),
                Stroke::new(4.5, self.cx.colours.board().gamma_multiply(0.7)),
            ));
            self.view.painter.add(Shape::line(path.clone(), Stroke::new(2.0, ink)));
            path.into_iter().for_each(|stop| _ = self.view.painter.circle_filled(stop, 3.5, ink));
        }
        for sprite in stage.sprites.iter().filter(|sprite| sprite.id == id) {
            self.ring(canvas.square(sprite.at), ink, 2.5);
        }
    }

    /// A badge on the edge that a sideways move crosses.
    pub fn move_arrow(&self, played: Move, ink: Color32) {
        let (from, heading) = match played {
            Move::Left(x, y) => (Pos { x, y }, -1.0),
            Move::Right(x, y) => (Pos { x, y }, 1.0),
            Move::Drop(..) => return,
        };
        let (rect, radius) =
            (self.view.canvas.cell_rect(from), (self.view.canvas.cell * 0.2).max(5.0));
        let centre = rect.center() + vec2(heading * rect.width() / 2.0, 0.0);
        self.ring(rect, ink, 2.0);
        self.badge(centre, radius, vec2(heading, 0.0), ink);
    }

    pub fn ring(&self, rect: Rect, ink: Color32, width: f32) {
        let width = width.min(rect.width() / 8.0).max(1.0);
        self.view.painter.rect_stroke(
            rect,
            rect.width() * 0.3,
            Stroke::new(width, ink),
            StrokeKind::Middle,
        );
    }

    pub fn dashed(&self, rect: Rect, radius: f32, ink: Color32) {
        let mut path = Vec::new();
        rounded_rectangle(&mut path, RoundedRect::new(rect, radius));
        path.extend(path.first().copied());
        self.view.painter.extend(Shape::dashed_line(&path, Stroke::new(1.8, ink), 5.0, 3.5));
    }
}
