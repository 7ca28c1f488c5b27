//! What each command does, when it can be given, and whether it is switched on.

use super::files::Home;
use super::play::Help;
use super::selection::Selection;
use super::{
    Analysis, Area, Command, Destination, Editor, Grip, LineId, Motif, Overlay, PictureOrder,
    Request, SPEEDS, Scope, Sheet, Stride, Surface, Tab, Tone, Tool, reshape,
};
use crate::board::{MAX_SIDE, Side};
use crate::formats::Format;
use crate::level::Level;
use crate::picture::export::{Kind, Options};
use crate::rules::Game;

impl Editor {
    /// Whether a command would do anything now.
    pub fn can(&self, command: Command) -> bool {
        use Command::*;
        let level = self.document.level();
        let is_editing = level.is_some() && self.play.is_none();
        let extent = |side| {
            let size = level.map(|level| level.board.size());
            size.map_or(0, |size| {
                if matches!(side, Side::Up | Side::Down) { size.height() } else { size.width() }
            })
        };
        match command {
            NewAlike | New(_) | Open | OpenExample(_) | Save | SaveAs | Quit | Paste | Escape
            | AddAlike | Add(_) | LevelList | Inspector | ReducedMotion | Theme(_)
            | LinkNumbers | DropAsYouPaint => true,
            Sheet(sheet) => {
                level.is_some() || !matches!(sheet, self::Sheet::Export | self::Sheet::Generate)
            }
            Undo => self.document.done().len() > 0,
            Redo => self.document.undone().len() > 0,
            Cut => is_editing && self.hand.selection.is_some(),
            Erase => is_editing && (self.hand.selection.is_some() || self.hand.has_cursor),
            SelectAll | Mirror | Settle | Shift(_) | ShiftColumn(_) | Use(_) | Take(_)
            | OtherBoard => is_editing,
            Grow(side) => is_editing && extent(side) < MAX_SIDE,
            Shrink(side) => is_editing && extent(side) > 1,
            SwapColour(other) => {
                is_editing && self.hand.piece.colour().is_some_and(|held| held != other)
            }
            Browse { forwards } | Reorder { forwards } => self.neighbour_level(forwards).is_some(),
            PlayMode => level.is_some_and(Level::has_moves),
            TakeBack => self.play.is_some() && !self.moves_so_far().is_empty(),
            Hint | SolveFromHere => self.play.is_some(),
            KeepSolution => {
                let wins = self
                    .timeline
                    .study()
                    .is_some_and(|study| study.trace.is_solved() && study.refused.is_none());
                wins && !self.timeline.is_recording()
                    && level.is_some_and(|level| level.solution != self.timeline.line())
            }
            Pin => self.timeline.study().is_some(),
            CopyAs(_)
            | CopyPicture
            | Copy
            | Arrow(_)
            | Drag(_)
            | Press
            | Duplicate
            | Rename
            | Delete
            | CopyLevel
            | Run
            | PlayPause
            | Jump { .. }
            | Speed { .. }
            | Loop
            | FrameToLevel
            | Zoom { .. }
            | ZoomToFit
            | Tab(_) => level.is_some(),
        }
    }

    /// Whether a switch is on, or a choice is the current one. Other commands are neither.
    pub(crate) fn is_on(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::DropAsYouPaint => self.settings.drop_as_you_paint,
            Command::LinkNumbers => self.settings.link_numbers,
            Command::LevelList => self.settings.level_list,
            Command::Inspector => self.settings.inspector,
            Command::ReducedMotion => self.settings.reduced_motion,
            Command::Theme(theme) => self.settings.theme == theme,
            Command::Use(tool) => self.hand.tool == tool,
            Command::Take(piece) => self.hand.piece == piece,
            Command::Loop => self.timeline.playhead.looping,
            Command::Pin => self.timeline.pinned.is_some(),
            Command::PlayMode => self.play.is_some(),
            Command::Tab(tab) => self.view.tab == tab,
            _ => return None,
        })
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            // These go on with a stroke, end it in their own way, or leave it alone.
            Command::Drag(side) if self.play.is_some() => self.play_push(side),
            Command::Drag(side) => self.drag_cursor(side),
            Command::Press if self.hand.is_down() => self.release(),
            Command::Escape => self.escape(),
            _ => self.step(|editor| editor.obey_at_once(command)),
        }
    }

    fn obey_at_once(&mut self, command: Command) {
        let flip = |switch: &mut bool| *switch = !*switch;
        let current = self.document.current();
        match command {
            Command::NewAlike => self.new_document(self.game_at_hand()),
            Command::New(game) => self.new_document(game),
            Command::Open => self
                .leave(|editor| editor.pick_file("Open", None, |editor, path| editor.open(&path))),
            Command::OpenExample(index) => self.leave(move |editor| editor.open_example(index)),
            Command::Save => self.save(Box::new(|_| {})),
            Command::SaveAs => self.save_as(Box::new(|_| {})),
            Command::CopyAs(format) => self.export(format, Scope::Level, Destination::Clipboard),
            Command::CopyLevel => self.export(Format::Ron, Scope::Level, Destination::Clipboard),
            Command::CopyPicture => {
                let options = Options {
                    scale: 1.5,
                    numbers: self.settings.link_numbers,
                    ..Options::default()
                };
                self.export_picture(
                    PictureOrder { motif: Motif::Frame, kind: Kind::Png, options },
                    Destination::Clipboard,
                );
            }
            Command::Quit => self.quit(),

            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::Cut => {
                self.copy();
                self.erase();
            }
            Command::Copy => self.copy(),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Erase => self.erase(),
            Command::SelectAll => {
                let whole =
                    |level: &Level| Selection::lift(&level.board, Area::whole(level.board.size()));
                (self.hand.tool, self.hand.selection) =
                    (Tool::Select, self.document.level().map(whole));
            }
            Command::Mirror => self.mirror(),
            Command::Settle => {
                self.document.edit("Settle", |level| level.board = level.board.settled())
            }
            Command::Shift(side) => self.shift(side),
            Command::ShiftColumn(side) => self.document.edit("Shift column", |level| {
                level.board = reshape::shifted(&level.board, side, Some(self.hand.cell.x));
            }),
            Command::Grow(side) => {
                self.document.edit(&command.info().name, |level| reshape::move_edge(level, side, 1))
            }
            Command::Shrink(side) => self
                .document
                .edit(&command.info().name, |level| reshape::move_edge(level, side, -1)),
            Command::SwapColour(other) => self.document.edit("Swap colours", |level| {
                reshape::swap_colours(level, self.hand.piece.colour().unwrap_or(other), other);
            }),
            Command::DropAsYouPaint => flip(&mut self.settings.drop_as_you_paint),

            Command::Use(tool) => self.hand.take_tool(tool),
            Command::Take(piece) => self.hand.take_piece(piece),
            Command::Arrow(side) if self.play.is_some() => self.play_arrow(side),
            Command::Arrow(side @ (Side::Left | Side::Right)) if !self.hand.has_cursor => {
                self.steer(|playhead, frames| {
                    playhead.jump(frames, Stride::Frame, side == Side::Right)
                });
            }
            Command::Arrow(side) => self.move_cursor(side),
            Command::Press if self.play.is_some() => self.play_enter(),
            Command::Press if self.hand.has_cursor => {
                self.press(Surface::Start, self.hand.cell, Grip::Tool)
            }
            Command::Press => self.move_cursor(Side::Up),
            Command::Drag(_) | Command::Escape => {}

            Command::AddAlike => self.add_blank(self.game_at_hand()),
            Command::Add(game) => self.add_blank(game),
            Command::Duplicate => self.duplicate_level(),
            Command::Rename => {
                (self.view.tab, self.settings.inspector) = (Tab::Level, true);
                self.requests.push(Request::FocusTitle);
            }
            Command::Delete => self.delete_level(),
            Command::Browse { forwards } => {
                self.document.show(self.neighbour_level(forwards).unwrap_or(current))
            }
            Command::Reorder { forwards } => {
                self.move_level(current, self.neighbour_level(forwards).unwrap_or(current))
            }

            Command::Run => self.run(),
            Command::PlayPause => self.steer(|playhead, frames| playhead.toggle(frames)),
            Command::Jump { stride, forwards } => {
                self.steer(|playhead, frames| playhead.jump(frames, stride, forwards))
            }
            Command::Speed { faster } => {
                let speed = &mut self.timeline.playhead.speed;
                let mut speeds = SPEEDS.into_iter();
                let next = if faster {
                    speeds.find(|next| next > speed)
                } else {
                    speeds.rfind(|next| next < speed)
                };
                *speed = next.unwrap_or(*speed);
            }
            Command::Loop => flip(&mut self.timeline.playhead.looping),
            Command::Pin => self.timeline.toggle_pin(),

            Command::PlayMode => self.toggle_play_mode(),
            Command::TakeBack => self.take_back(),
            Command::Hint => self.ask_for(Help::Hint),
            Command::SolveFromHere => self.ask_for(Help::Solution),
            Command::KeepSolution => {
                self.document
                    .edit("Keep solution", |level| level.solution = self.timeline.line().to_vec());
                self.notify(Tone::Good, "This line is now the level's solution");
            }
            Command::FrameToLevel => {
                self.add_levels("Level from frame", self.frame_as_level().into_iter().collect())
            }

            Command::Zoom { closer } => self.view.zoom_by(if closer { 1.25 } else { 0.8 }),
            Command::ZoomToFit => self.view.zoom = 1.0,
            Command::OtherBoard => {
                self.view.surface = if self.view.surface == Surface::Start {
                    Surface::Frame
                } else {
                    Surface::Start
                };
            }
            Command::LinkNumbers => flip(&mut self.settings.link_numbers),
            Command::LevelList => flip(&mut self.settings.level_list),
            Command::Inspector => flip(&mut self.settings.inspector),
            Command::ReducedMotion => flip(&mut self.settings.reduced_motion),
            Command::Theme(theme) => self.settings.theme = theme,
            Command::Tab(tab) => (self.view.tab, self.settings.inspector) = (tab, true),
            Command::Sheet(sheet) => {
                self.view.sheet = Some(sheet).filter(|_| self.view.sheet != Some(sheet))
            }
        }
    }

    fn new_document(&mut self, game: Game) {
        self.leave(move |editor| {
            editor.replace_document(Level::blank(game).into(), Home::untitled());
            editor.view.tab = Tab::Level;
        });
    }

    fn add_blank(&mut self, game: Game) {
        self.add_levels("Add level", vec![Level::blank(game)]);
        self.view.tab = Tab::Level;
    }

    fn run(&mut self) {
        let Some(entry) = self.document.entry() else { return };
        self.view.tab = if entry.level.has_moves() { Tab::Solver } else { Tab::Chain };
        self.analysis = Some(Analysis::start(&mut self.jobs, entry.clone(), true));
        self.play = None;
        self.timeline.shown = LineId::Solver;
        self.steer(|playhead, frames| playhead.seek(frames, 0.0));
    }

    /// Takes back the innermost thing that is going on.
    fn escape(&mut self) {
        if let Some(sheet) = self.view.sheet.take() {
            if matches!(sheet, Sheet::Generate | Sheet::Pack) {
                self.assistant.stop();
            }
        } else if self.hand.is_down() {
            self.abandon_stroke();
        } else if let Some(analysis) =
            self.analysis.as_ref().filter(|it| it.is_running() && !it.was_cancelled())
        {
            analysis.cancel();
        } else {
            let is_used = self.hand.selection.take().is_some()
                || std::mem::take(&mut self.hand.has_cursor)
                || self.timeline.followed.take().is_some()
                || self.assistant.stop()
                || std::mem::take(&mut self.assistant.overlay) != Overlay::None;
            if !is_used && self.play.is_some() {
                self.toggle_play_mode();
            }
        }
    }
}
