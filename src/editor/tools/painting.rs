//! The stroke under way and the selection, and the edits that they make.

use super::clipboard::patch_text;
use super::marking::Marking;
use super::selection::Selection;
use super::state::ToolState;
use super::target::PaintTarget;
use super::tool::{self, Tool, ToolKind};
use crate::board::{Area, Grid, Piece, Pos, Side, Size};
use crate::editor::document::{Change, Document};
use crate::level::{Level, transform};

/// What a press on a board is to paint.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub tool: Tool,
    pub target: PaintTarget,
    /// `None` erases.
    pub piece: Option<Piece>,
    /// Whether pieces fall as they are painted.
    pub settles: bool,
    /// For a stroke on a later frame: the start cell of each of its cells. It is fixed at the
    /// press, because the frame changes under the pointer.
    pub origins: Option<Grid<Pos>>,
    /// For a stroke of the Annotate tool.
    pub marking: Option<Marking>,
}

/// A press that has not been released. Each move redoes it from the level that it began on.
#[derive(Clone, Debug)]
struct Drag {
    stroke: Stroke,
    base: Level,
    path: Vec<Pos>,
    /// While the pointer is outside the board: the cell by which it would come back.
    reentry: Option<Pos>,
    /// The selection that is being moved, as it was at the press.
    moved: Option<Selection>,
}

/// What the designer is doing to the shown level's board.
#[derive(Clone, Debug, Default)]
pub struct Painting {
    drag: Option<Drag>,
    selection: Option<Selection>,
}

fn settle_if(settles: bool, level: &mut Level) {
    if settles {
        transform::settle(level);
    }
}

fn select_all(level: &Level) -> Selection {
    Selection::lift(level, PaintTarget::Pieces, Area::whole(level.board.size()))
}

impl Painting {
    /// The selected cells. Those of the refill count as rows above the board of `level`.
    pub fn selected(&self, level: &Level) -> Option<Area> {
        let selection = self.selection.as_ref()?;
        let Area { corner, size } = selection.area();
        Some(Area { corner: Pos { y: corner.y + selection.target.floor(level), ..corner }, size })
    }

    /// Whether any cells are selected.
    pub fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// Whether a stroke is under way.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The selection, or else the whole board, as text for the clipboard.
    pub(crate) fn copied(&self, level: &Level) -> String {
        match &self.selection {
            Some(selection) => patch_text(&selection.patch),
            None if level.playfield().is_bare() && level.annotations.is_empty() => {
                level.board.trimmed_rows().join("\n") + "\n"
            }
            None => patch_text(&select_all(level).patch),
        }
    }

    /// The level as a click on this cell would leave it, if that changes anything.
    pub fn preview(
        &self,
        level: &Level,
        tools: &ToolState,
        pos: Pos,
        settles: bool,
    ) -> Option<Level> {
        let target = PaintTarget::at(level, pos, tools.layer_with_hits());
        let (tool, piece) = (tools.tool, Some(tools.piece));
        let stroke = Stroke { tool, target, piece, settles: false, origins: None, marking: None };
        let mut painted = level.clone();
        stroke.paint(&mut painted, &[target.cell(level, pos)?]);
        let is_changed = !painted.same_puzzle(level) && !self.is_dragging();
        settle_if(settles, &mut painted);
        is_changed.then_some(painted)
    }

    /// Drops a selection that something else has changed the board under, or whose tool is gone.
    pub(crate) fn drop_stale_selection(&mut self, level: &Level, tool: Tool) {
        self.selection.take_if(|selection| tool != Tool::Select || !selection.fits(level));
    }

    pub(crate) fn deselect(&mut self) {
        self.selection = None;
    }

    pub(crate) fn select_all(&mut self, level: &Level) {
        self.selection = Some(select_all(level));
    }

    pub(crate) fn begin_stroke(&mut self, document: &mut Document, stroke: Stroke, pos: Pos) {
        let Some(base) = document.level().cloned() else { return };
        let is_grabbed =
            stroke.tool == Tool::Select && self.selected(&base).is_some_and(|it| it.contains(pos));
        let moved = self.selection.take_if(|_| is_grabbed);
        self.deselect();
        document.end_gesture();
        self.drag = Some(Drag { stroke, base, path: Vec::new(), reentry: None, moved });
        self.drag_to(document, pos);
    }

    pub(crate) fn drag_to(&mut self, document: &mut Document, pos: Pos) {
        let Some(drag) = &mut self.drag else { return };
        let Some(pos) = drag.stroke.target.cell(&drag.base, pos) else { return };
        let from = drag.reentry.take().or(drag.path.last().copied());
        if drag.path.last() == Some(&pos) {
            return;
        }
        drag.path.extend(tool::line(from.unwrap_or(pos), pos));
        let first = drag.path[0];
        if let Some(selection) = &drag.moved {
            let travel = |to: usize, from: usize| to.cast_signed() - from.cast_signed();
            let moved = selection.moved(travel(pos.x, first.x), travel(pos.y, first.y));
            self.place(document, Change::MoveSelection, moved);
        } else if let Some(marking) = &drag.stroke.marking {
            document
                .edit(Change::Marks, |level| marking.apply(level, &drag.path, drag.stroke.piece));
        } else if drag.stroke.tool == Tool::Select {
            self.selection =
                Some(Selection::lift(&drag.base, drag.stroke.target, Area::between(first, pos)));
        } else {
            let Stroke { tool, piece, .. } = drag.stroke;
            let change = if piece.is_some() { tool.change() } else { Change::Erase };
            document.edit(change, |level| drag.paint(level));
        }
    }

    /// Shapes follow the pointer along the edge; the brush and the eraser stop there.
    pub(crate) fn drag_outside(&mut self, document: &mut Document, edge: Pos) {
        let Some(drag) = &self.drag else { return };
        if drag.reentry.is_none() || drag.stroke.tool.kind() != ToolKind::Freehand {
            self.drag_to(document, edge);
        }
        if let Some(drag) = &mut self.drag {
            drag.reentry = Some(edge);
        }
    }

    pub(crate) fn end_stroke(&mut self) {
        self.drag = None;
    }

    /// Puts the board back as it was before the stroke under way.
    pub(crate) fn cancel_stroke(&mut self, document: &mut Document) {
        self.end_stroke();
        document.cancel_gesture();
    }

    /// Empties the selection, or else one cell. The selection stays, so that a paste lands there.
    pub(crate) fn erase(&mut self, document: &mut Document, cell: Pos, settles: bool) {
        self.selection = self.selection.take().map(Selection::emptied);
        document.edit(Change::Erase, |level| {
            let (tool, target) = (Tool::Eraser, PaintTarget::at(level, cell, None));
            let stroke =
                Stroke { tool, target, piece: None, settles, origins: None, marking: None };
            match &self.selection {
                Some(selection) => selection.store(level),
                None => stroke.paint(level, target.cell(level, cell).as_slice()),
            }
            settle_if(settles, level);
        });
    }

    /// Mirrors the selection, or else the level.
    pub(crate) fn mirror(&mut self, document: &mut Document) {
        let Some(level) = document.level() else { return };
        // With every cell selected, the stored lines are mirrored too.
        let is_whole = self.selected(level) == Some(Area::whole(level.board.size()));
        match self.selection.take() {
            Some(mut selection) if !is_whole => {
                transform::mirror(&mut selection.patch);
                self.place(document, Change::MirrorSelection, selection);
            }
            _ => document.edit(Change::Mirror, |level| {
                transform::mirror(level);
                self.selection = is_whole.then(|| select_all(level));
            }),
        }
    }

    /// Shifts the selection, or else the board.
    pub(crate) fn shift(&mut self, document: &mut Document, side: Side) {
        let (right, up) = transform::offset(side);
        match self.selection.take() {
            Some(selection) => {
                self.place(document, Change::MoveSelection, selection.moved(right, up));
            }
            None => document.edit(Change::ShiftBoard, |level| {
                transform::shift(level, side, None);
            }),
        }
    }

    /// Puts a patch on the selection, or else at `corner`, and selects it. The board grows to
    /// hold it.
    pub(crate) fn paste(&mut self, document: &mut Document, patch: Level, corner: Pos) {
        document.edit(Change::Paste, |level| {
            let target = PaintTarget::at(level, corner, None);
            let corner = target.cell(level, corner).unwrap_or_default();
            let (old, needed) = (level.board.size(), patch.board.size());
            let rows = if target == PaintTarget::Refill { 0 } else { needed.height() };
            let size = Size::clamped(old.width().max(needed.width()), old.height().max(rows));
            transform::resize(level, size);
            let sheet = match &self.selection {
                Some(selection) if size == old => selection.sheet(),
                _ => target.sheet(level),
            };
            let selection = Selection::paste(sheet, target, patch, corner);
            selection.store(level);
            self.selection = Some(selection);
        });
    }

    /// Makes a selection the current one, and puts its cells on the board.
    fn place(&mut self, document: &mut Document, change: Change, selection: Selection) {
        document.edit(change, |level| selection.store(level));
        self.selection = Some(selection);
    }
}

impl Drag {
    fn paint(&self, level: &mut Level) {
        PaintTarget::Pieces.store(level, self.base.clone());
        self.stroke.paint(level, &self.path);
    }
}

impl Stroke {
    fn paint(&self, level: &mut Level, path: &[Pos]) {
        let &Self { tool, target, piece, settles, ref origins, .. } = self;
        let mut sheet = target.sheet(level);
        match origins {
            None => tool.apply(&mut sheet, target, path, piece),
            Some(origins) => {
                let cells: Vec<_> = path.iter().filter_map(|&cell| origins.get(cell)).collect();
                // Shapes mean nothing among pieces that have moved, so those tools act as the brush.
                let tool = if tool.kind() == ToolKind::Shape { Tool::Brush } else { tool };
                tool.apply(&mut sheet, target, &cells, piece);
            }
        }
        target.store(level, sheet);
        settle_if(settles, level);
    }
}
