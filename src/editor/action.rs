//! Everything that the window can tell the editor: a command, or input that carries a value.

use super::command::{
    Command, CursorCommand, EditCommand, FileCommand, PackCommand, PlayCommand, TimelineCommand,
};
use super::dialogs::Answer;
use super::document::{BatchEdit, Change, PackId, PackMetadata};
use super::io::{Destination, PictureOrder, Scope};
use super::jobs::StopHandle;
use super::playback::{Breakpoint, LineId};
use super::screenshot::ScreenshotAction;
use super::tools::PressMode;
use super::view::{BoardPane, Overlay};
use crate::advise::{self, Aim, Edit, GenerateRequest, QueueRepair};
use crate::board::{Pos, Size};
use crate::formats::{Format, Setting};
use crate::level::Level;
use crate::play::Input;
use crate::puyo::{QueuePattern, SequenceQuery, Trigger};
use crate::rules::{Game, Move};
use crate::trace::PieceId;
use std::path::PathBuf;

/// What [`Editor::apply`](super::Editor::apply) takes. Each kind converts into it.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each kind is described where it is defined")]
pub enum Action {
    Command(Command),
    Pointer(PointerAction),
    Form(FormAction),
    Level(LevelAction),
    Puyo(PuyoAction),
    Pack(PackAction),
    Playtest(PlaytestAction),
    File(FileAction),
    Dialog(DialogAction),
    Screenshot(ScreenshotAction),
    Stop(StopHandle),
}

/// The pointer on a board.
#[derive(Clone, Copy, Debug)]
pub enum PointerAction {
    /// It went down on a cell.
    Press(BoardPane, Pos, PressMode),
    /// It moved to a cell while down.
    Drag(Pos),
    /// It moved outside the board while down; this is the nearest cell.
    DragOutside(Pos),
    /// It came up, or a field lost the keyboard: the next change is a new undo step.
    Release,
    /// It moved to a cell while up.
    Hover(Pos),
}

/// A field's new value. Changes of one kind are one undo step until the field is let go.
#[derive(Clone, Debug)]
pub enum FormAction {
    /// Replace the shown level.
    SetLevel(Change, Box<Level>),
    /// Replace all of the pack but its levels.
    SetMetadata(Change, PackMetadata),
    /// Change the shown level's game.
    SetGame(Game),
    /// Change its size.
    Resize(Size),
    /// Change the text that the Annotate tool puts on cells.
    SetLabel(String),
}

/// Input about the shown level.
#[derive(Clone, Debug)]
pub enum LevelAction {
    /// Paint these cells, as one undo step.
    ApplyEdits(Vec<Edit>),
    /// Make a repair, as one undo step.
    ApplyRepair {
        /// What to change.
        change: advise::Change,
        /// A line to store as the solution.
        solution: Option<Vec<Move>>,
    },
    /// Choose what the assistant shows on the start board.
    SetOverlay(Overlay),
    /// Look for repairs with this aim.
    SetAim(Aim),
    /// Make a new level of the last moves of a win that is too long for the limit.
    KeepEnding,
    /// The difficulty is on show, so find its key move and its trap.
    ExplainDifficulty,
    /// Put a solution in the timeline, and play it.
    LoadLine(Vec<Move>),
    /// Put a tester's line in the timeline, and play it.
    LoadAttempt(Vec<Move>),
    /// Show a line in the timeline.
    ShowLine(LineId),
    /// Move the scrubber to a time, in frames.
    Seek(f32),
    /// Show the item of the search lane that has this id.
    ChooseInLane(u64),
    /// Follow a piece, or none.
    Follow(Option<PieceId>),
    /// Set where playback stops.
    SetBreakpoint(Option<Breakpoint>),
    /// Show this bot's games.
    ChooseBot(crate::simulate::Bot),
    /// Put its typical win or loss in the timeline, and play it.
    ShowTypicalGame {
        /// Which of the two.
        is_won: bool,
    },
    /// Show on the start board how long each target lasts.
    ShowHeatMap(bool),
    /// Look for the changes that bring its win rate nearest to this.
    Tune {
        /// The wanted win rate.
        percent: usize,
    },
    /// Set the speed of playback.
    SetSpeed(f32),
}

/// Input about free play, queues and sharing.
#[derive(Clone, Debug)]
pub enum PuyoAction {
    /// Start free play again, on a sequence that fits the query, or on any.
    Deal(Option<SequenceQuery>),
    /// Add the puzzle of the moves that led to the chain just fired.
    MakePuzzle {
        /// How many of them.
        moves: usize,
    },
    /// Play the best that the pairs in view can do.
    PlayBestInView,
    /// Branch off with this line, whose last move replaces one that spoilt a chain.
    PlayInstead(Vec<Move>),
    /// Play what a trigger would set off, or else the best one again.
    WhatIf(Option<Trigger>),
    /// Look for queues that fit a pattern, or else for those near the level's own.
    SearchQueues(Option<QueuePattern>),
    /// Take a queue that was found.
    UseQueue(Box<QueueRepair>),
    /// Say whether share links carry the stored solution.
    ShareAnswers(bool),
}

/// Input about the active pack.
#[derive(Clone, Debug)]
pub enum PackAction {
    /// Show the level at this index.
    ShowLevel(usize),
    /// Show one level, and select it with some others.
    SelectLevels {
        /// The index of the level to show.
        shown: usize,
        /// The indices of the others.
        others: Vec<usize>,
    },
    /// Change each selected level.
    EditSelected(BatchEdit),
    /// Ask for a picture to take the pack's sprites from.
    ChooseSheet,
    /// Whether the list is filtered, so that it needs the verdict of every level.
    Filtering(bool),
    /// Whether the window has room for both boards, and shows them.
    TwoBoards(bool),
    /// Move a level from one index to another, with any that are selected with it.
    MoveLevel(usize, usize),
    /// Add generated levels at the end of the pack.
    AddLevels(Vec<Level>),
    /// The levels at these indices are in view in the list.
    LevelsInView(Vec<usize>),
    /// Undo or redo until this many steps can be undone.
    GoToStep(usize),
    /// Generate candidates.
    Generate(Box<GenerateRequest>),
    /// Play the variation at this index of the gallery.
    TryVariation(usize),
    /// Put a variation in the place of the shown level.
    TakeVariation(Box<Level>),
    /// Fill the gallery anew.
    OtherVariations,
    /// Give more time to the levels that the table does not fully know.
    SearchLonger,
    /// Sort the levels by their ratings.
    SortByDifficulty,
    /// Find out what each format would lose.
    ReviewExport(Scope),
    /// Draw a small copy of a picture.
    PreviewPicture(PictureOrder),
    /// Zoom the boards by a factor.
    Zoom(f32),
}

/// What a tester can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaytestAction {
    /// Play. Enter also leaves a won level for the next.
    Play(Input),
    /// Take back a move.
    Undo,
    /// Start the level again.
    Restart,
    /// Go to the level before or after.
    Browse {
        /// Which.
        forwards: bool,
    },
    /// Ask for a path, and save the attempts there.
    Save,
    /// End the playtest.
    Leave,
}

impl PlaytestAction {
    /// What a command means in a playtest, which thus has the keys of play mode.
    pub fn of(command: Command) -> Option<Self> {
        Some(match command {
            Command::Cursor(CursorCommand::Arrow(side)) => Self::Play(Input::Arrow(side)),
            Command::Cursor(CursorCommand::Drag(side)) => Self::Play(Input::Push(side)),
            Command::Cursor(CursorCommand::Press)
            | Command::Timeline(TimelineCommand::PlayPause) => Self::Play(Input::Enter),
            Command::Play(PlayCommand::Turn { clockwise }) => Self::Play(Input::Turn { clockwise }),
            Command::Play(PlayCommand::TakeBack) | Command::Edit(EditCommand::Undo) => Self::Undo,
            Command::Play(PlayCommand::Restart) => Self::Restart,
            Command::Pack(PackCommand::Browse { forwards }) => Self::Browse { forwards },
            Command::File(FileCommand::Save) => Self::Save,
            Command::Cursor(CursorCommand::Escape) => Self::Leave,
            _ => return None,
        })
    }
}

/// Input about files, tabs and the clipboard.
#[derive(Clone, Debug)]
pub enum FileAction {
    /// Open a file, or a link.
    Open(PathBuf),
    /// Text was pasted.
    Paste(String),
    /// Write levels in another format.
    Export(Format, Scope, Destination),
    /// Leave the answers out of every export, or not.
    OmitAnswers(bool),
    /// Let exports show a sprite sheet that lies outside the pack's folder, or not.
    AllowOutsideSheet(bool),
    /// Make a picture.
    ExportPicture(PictureOrder, Destination),
    /// Make a web page of the level, or of the pack if that is the subject.
    ExportPage(PictureOrder),
    /// Bring a tab to the front.
    ShowTab(PackId),
    /// Close a tab, once its work is saved or let go.
    CloseTab(PackId),
}

/// Input to what covers the window.
#[derive(Clone, Debug)]
pub enum DialogAction {
    /// Close the open dialog.
    Close,
    /// Answer the open prompt.
    Answer(Answer),
    /// Say what a symbol or a line of the previewed text is.
    SetLegend(Setting),
    /// The system's file dialog closed. It has already asked about replacing a file.
    Picked(Option<PathBuf>),
    /// A path was typed in place of the file dialog.
    Typed(PathBuf),
}

impl<T: Into<Command>> From<T> for Action {
    fn from(command: T) -> Self {
        Self::Command(command.into())
    }
}

macro_rules! into_action {
    ($($variant:ident($kind:ident),)*) => {
        $(impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

into_action! {
    Pointer(PointerAction),
    Form(FormAction),
    Level(LevelAction),
    Puyo(PuyoAction),
    Pack(PackAction),
    Playtest(PlaytestAction),
    File(FileAction),
    Dialog(DialogAction),
    Screenshot(ScreenshotAction),
}
