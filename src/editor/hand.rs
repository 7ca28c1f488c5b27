//! The designer's hand on the board: the tool, the stroke under way, the selection and the cursor.

use super::origins::origins;
use super::selection::Selection;
use super::{Area, Command, Editor, Reach, Surface, Tab, Tone, Tool, reshape, tools};
use crate::board::{Board, Colour, Grid, Piece, Pos, Side};
use crate::picture::Stage;
use crate::trace::PieceId;

/// How the pointer was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// With the tool in hand.
    Tool,
    /// With the tool in hand, erasing.
    Erasing,
    /// With another tool, for this press only.
    Borrowed(Tool),
}

/// A press that has not been released. Each move redoes it from the board that it began on.
#[derive(Clone, Debug)]
struct Stroke {
    tool: Tool,
    piece: Option<Piece>,
    base: Board,
    path: Vec<Pos>,
    /// While the pointer is outside the board: the cell by which it would come back.
    beyond: Option<Pos>,
    /// On a later frame: where each of its pieces started. It is fixed at the press, because the
    /// frame changes under the pointer.
    origins: Option<Grid<Pos>>,
    /// The selection that is being moved, as it was at the press.
    carried: Option<Selection>,
}

/// The tool and what it is doing.
#[derive(Clone, Debug)]
pub struct Hand {
    /// The tool in hand.
    pub tool: Tool,
    /// The piece in hand.
    pub piece: Piece,
    /// The cell last pointed at, by mouse or by keys.
    pub cell: Pos,
    /// Whether that cell is marked as the keyboard's cursor.
    pub has_cursor: bool,
    stroke: Option<Stroke>,
    pub(super) selection: Option<Selection>,
}

impl Default for Hand {
    fn default() -> Self {
        let (tool, piece) = (Tool::default(), Colour::Red.into());
        Self { tool, piece, cell: Pos::default(), has_cursor: false, stroke: None, selection: None }
    }
}

impl Hand {
    /// The selected cells.
    pub(crate) fn selected(&self) -> Option<Area> {
        self.selection.as_ref().map(Selection::area)
    }

    /// Whether a stroke is under way.
    pub(crate) fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub(super) fn lift(&mut self) {
        self.stroke = None;
    }

    pub(super) fn take_piece(&mut self, piece: Piece) {
        self.piece = piece;
        if !self.tool.lays_pieces() {
            self.take_tool(Tool::Brush);
        }
    }

    pub(super) fn take_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection.take_if(|_| tool != Tool::Select);
    }
}

impl Editor {
    /// The start board as a click on this cell would leave it.
    pub fn ghost(&self, pos: Pos) -> Option<Board> {
        let board = &self.document.level()?.board;
        let painted = self.hand.tool.apply(board, &[pos], Some(self.hand.piece));
        (painted != *board && !self.hand.is_down()).then(|| self.after_painting(painted))
    }

    fn after_painting(&self, board: Board) -> Board {
        if self.settings.drop_as_you_paint { board.settled() } else { board }
    }

    pub(super) fn press(&mut self, surface: Surface, pos: Pos, grip: Grip) {
        let Some(level) = self.document.level() else { return };
        let base = level.board.clone();
        let stage = match surface {
            Surface::Start => Stage::of_board(&base, level.rules()),
            Surface::Frame => self.frame_stage(),
        };
        let origins = (surface == Surface::Frame).then(|| origins(&stage, level));
        let pressed = stage.sprites.iter().rfind(|sprite| sprite.cell() == pos);
        let tool = match (grip, self.hand.tool) {
            (Grip::Borrowed(tool), _) => tool,
            (Grip::Erasing, tool) if matches!(tool.reach(), Reach::Mark | Reach::Point) => {
                Tool::Eraser
            }
            (_, tool) => tool,
        };
        self.document.end_gesture();
        match tool {
            Tool::Picker => {
                pressed.into_iter().for_each(|sprite| self.hand.take_piece(sprite.piece))
            }
            Tool::Follow => self.follow(pressed.map(|sprite| sprite.id)),
            Tool::Select if surface == Surface::Frame => {
                self.follow(pressed.map(|sprite| sprite.id))
            }
            _ => {
                let piece = (grip != Grip::Erasing).then_some(self.hand.piece);
                if tool.lays_pieces()
                    && piece.is_some()
                    && origins.as_ref().is_some_and(|origins| origins.get(pos).is_none())
                {
                    self.notify(
                        Tone::Quiet,
                        "Only pieces from the start board can be repainted here",
                    );
                }
                let carried = self
                    .hand
                    .selection
                    .take()
                    .filter(|held| tool == Tool::Select && held.area().contains(pos));
                self.hand.stroke = Some(Stroke {
                    tool,
                    piece,
                    base,
                    path: Vec::new(),
                    beyond: None,
                    origins,
                    carried,
                });
                self.drag(pos);
            }
        }
    }

    fn follow(&mut self, piece: Option<PieceId>) {
        self.timeline.followed = piece.filter(|&piece| Some(piece) != self.timeline.followed);
        if self.timeline.followed.is_some() {
            self.view.tab = Tab::Chain;
        }
    }

    pub(super) fn drag(&mut self, pos: Pos) {
        let Some(stroke) =
            self.hand.stroke.as_mut().filter(|stroke| stroke.base.size().contains(pos))
        else {
            return;
        };
        let from = stroke.beyond.take().or(stroke.path.last().copied());
        if stroke.path.last() == Some(&pos) {
            return;
        }
        stroke.path.extend(tools::line(from.unwrap_or(pos), pos));
        self.hand.cell = pos;
        let Stroke { tool, piece, base, path, origins, carried, .. } = &*stroke;
        let first = path[0];
        if let Some(carried) = carried {
            let travel = |to: usize, from: usize| to.cast_signed() - from.cast_signed();
            let moved = carried.moved(travel(pos.x, first.x), travel(pos.y, first.y));
            return self.lay("Move selection", moved);
        }
        if *tool == Tool::Select {
            self.hand.selection = Some(Selection::lift(base, Area::between(first, pos)));
            return;
        }
        let painted = match origins {
            None => tool.apply(base, path, *piece),
            Some(origins) => {
                let cells: Vec<_> = path.iter().filter_map(|&cell| origins.get(cell)).collect();
                // Shapes mean nothing among pieces that have moved, so those tools act as the brush.
                let tool = if tool.reach() == Reach::Shape { Tool::Brush } else { *tool };
                tool.apply(base, &cells, *piece)
            }
        };
        let name =
            if piece.is_none() { "Erase".to_owned() } else { Command::Use(*tool).info().name };
        let board = self.after_painting(painted);
        self.document.edit(&name, |level| level.board = board);
    }

    /// Shapes follow the pointer along the edge; the brush and the eraser stop there.
    pub(super) fn drag_beyond(&mut self, edge: Pos) {
        let Some(stroke) = &self.hand.stroke else { return };
        if stroke.beyond.is_none() || stroke.tool.reach() != Reach::Trail {
            self.drag(edge);
        }
        if let Some(stroke) = &mut self.hand.stroke {
            stroke.beyond = Some(edge);
        }
    }

    pub(super) fn release(&mut self) {
        self.hand.lift();
        self.document.end_gesture();
    }

    /// Puts the board back as it was before the stroke under way.
    pub(super) fn abandon_stroke(&mut self) {
        self.hand.lift();
        self.document.abandon_gesture();
    }

    /// Makes a selection the current one, and puts its pieces on the board.
    pub(super) fn lay(&mut self, name: &str, selection: Selection) {
        self.document.edit(name, |level| level.board = selection.board());
        self.hand.selection = Some(selection);
        self.hand.tool = Tool::Select;
    }

    /// Moves the cursor, or brings it out where it last was.
    pub(super) fn move_cursor(&mut self, side: Side) {
        let Some(level) = self.document.level() else { return };
        if std::mem::replace(&mut self.hand.has_cursor, true) {
            self.hand.cell =
                level.board.size().neighbour(self.hand.cell, side).unwrap_or(self.hand.cell);
        }
        self.view.surface = Surface::Start;
    }

    pub(super) fn drag_cursor(&mut self, side: Side) {
        self.hand.has_cursor = true;
        if !self.hand.is_down() {
            self.press(Surface::Start, self.hand.cell, Grip::Tool);
        }
        self.move_cursor(side);
        self.drag(self.hand.cell);
    }

    pub(super) fn erase(&mut self) {
        let Some(level) = self.document.level() else { return };
        let board = match self.hand.selection.take() {
            Some(selection) => selection.beneath,
            None => Tool::Eraser.apply(&level.board, &[self.hand.cell], None),
        };
        let board = self.after_painting(board);
        self.document.edit("Erase", |level| level.board = board);
    }

    pub(super) fn mirror(&mut self) {
        match self.hand.selection.take() {
            Some(mut selection) => {
                selection.pieces = reshape::mirrored(&selection.pieces);
                self.lay("Mirror selection", selection);
            }
            None => self.document.edit("Mirror", reshape::mirror),
        }
    }

    pub(super) fn shift(&mut self, side: Side) {
        let (right, up) = reshape::offset(side);
        match self.hand.selection.take() {
            Some(selection) => self.lay("Move selection", selection.moved(right, up)),
            None => self.document.edit("Shift board", |level| {
                level.board = reshape::shifted(&level.board, side, None)
            }),
        }
    }
}
