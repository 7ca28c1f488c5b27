//! The editor without its window. The window shows an [`Editor`] and sends it [`Action`]s.
//!
//! Its state is split by how long it lives: [`Editor`] for the whole run, an [`OpenPack`] for each
//! tab, and a [`LevelState`] for the shown level. `docs/dev/architecture.md` lists the modules.

mod action;
mod analysis;
mod command;
mod context;
mod dialogs;
mod dispatch;
mod document;
mod io;
mod jobs;
mod level_state;
mod notice;
mod open_pack;
mod playback;
mod playtest;
mod screenshot;
mod search;
mod settings;
mod table;
mod tools;
mod view;
mod wording;
mod workspace;

pub use action::{
    Action, DialogAction, FileAction, FormAction, LevelAction, PackAction, PlaytestAction,
    PointerAction, PuyoAction,
};
pub use analysis::{
    Advice, BestInView, Blunder, Category, Column, LONG_SURVEY_TIME, LevelRow, LiveAnalysis,
    PackAnalysis, PackJobs, PotentialPoint, Potentials, SolverLine,
};
pub use command::{
    Command, CommandInfo, CursorCommand, EditCommand, FileCommand, PackCommand, Platform,
    PlayCommand, SearchCommand, TimelineCommand, ToolCommand, ViewCommand, key_of,
};
pub use dialogs::{Answer, Dialog, Dialogs, FilePick, Prompt, WindowRequest};
pub(crate) use document::Revision;
pub use document::{
    BatchEdit, CachedAnalysis, Change, Document, LevelId, LevelVersion, PackId, PackMetadata,
};
pub(crate) use io::LegendChoice;
pub use io::{
    Destination, ExportReview, Exporter, FittingFormat, ImageSubject, PictureOrder, PicturePreview,
    Scope, Sharing,
};
pub use jobs::{JobFailure, JobKind, StopHandle, Task, TaskState, Wake};
pub use level_state::LevelState;
pub use notice::{Notice, Refusal};
pub(crate) use open_pack::MAX_ZOOM;
pub use open_pack::{FreePlay, Gallery, OpenPack, PackLook, Tabs};
pub use playback::{
    Breakpoint, Line, LineId, LineSource, PlayMode, Playhead, Stride, Timeline, TraceAnalysis,
    TreeLine,
};
pub use playtest::{PlaytestMode, Playtests, TestedLevel};
pub use screenshot::{ScreenshotAction, ScreenshotImport};
pub use search::{Branch, LaneItem, SearchLane, StepNode, StepTarget, Stepper};
pub use settings::{PackSource, SavedTab, Settings, Theme};
pub use table::{Listing, TableQuery};
pub(crate) use tools::ToolKind;
pub use tools::{Cursor, MarkKind, Painting, PressMode, Tool, ToolState};
pub(crate) use view::SPEEDS;
pub use view::{BoardPane, InspectorTab, Overlay, View};
pub use workspace::Workspace;

use crate::i18n::Language;
use crate::picture::Look;
use crate::play::Playtest;
use context::Context;
use dialogs::{News, Outbox, PickPurpose};
use jobs::JobSpawner;
use std::path::PathBuf;
use std::sync::Arc;

/// How an editor starts.
pub struct Setup {
    /// The preferences and the tabs from last time.
    pub settings: Settings,
    /// Files to open beside those tabs.
    pub files: Vec<PathBuf>,
    /// Where unsaved work is kept; nowhere if `None`.
    pub recovery_folder: Option<PathBuf>,
    /// Called from other threads when [`Editor::advance`] has something to take in.
    pub wake: Wake,
}

impl Default for Setup {
    fn default() -> Self {
        let wake = Arc::new(|| {});
        Self { settings: Settings::default(), files: Vec::new(), recovery_folder: None, wake }
    }
}

/// All that the window shows.
pub struct Editor {
    /// The preferences.
    pub settings: Settings,
    /// The current tool, piece and cell.
    pub tools: ToolState,
    /// What is on show.
    pub view: View,
    /// What covers the window.
    pub dialogs: Dialogs,
    /// The open packs.
    pub workspace: Workspace,
    /// What to speak while [`Settings::language`] is `None`. The window asks the system.
    pub system_language: Language,
    outbox: Outbox,
    jobs: JobSpawner,
}

impl Editor {
    /// Starts to open the tabs and the files, and to look for work that a crash left behind.
    pub fn new(setup: Setup) -> Self {
        let Setup { mut settings, files, recovery_folder, wake } = setup;
        let (jobs, tabs) = (JobSpawner::new(wake), std::mem::take(&mut settings.tabs));
        Self {
            settings,
            tools: ToolState::default(),
            view: View::default(),
            dialogs: Dialogs::default(),
            workspace: Workspace::start(&jobs, tabs, files, recovery_folder),
            system_language: Language::English,
            outbox: Outbox::default(),
            jobs,
        }
    }

    /// Covers the window with a playtest of the pack in `file`. Leaving it closes the window.
    pub fn play_only(&mut self, test: Playtest, look: Look, file: PathBuf) {
        self.workspace.playtest = Some(PlaytestMode::new(test, look, None, Some(file)));
    }

    /// The language that the designer asked for, or else the system's.
    pub fn language(&self) -> Language {
        self.settings.asked_language().unwrap_or(self.system_language)
    }

    /// The colours and sprites of the pack on show.
    pub fn look(&self) -> &Look {
        self.workspace.playtest.as_ref().map_or(&self.pack().look.look, |mode| &mode.look)
    }

    /// The pack in front.
    pub fn pack(&self) -> &OpenPack {
        self.workspace.tabs.active()
    }

    /// Its levels and their history.
    pub fn document(&self) -> &Document {
        &self.pack().document
    }

    /// The state of its shown level, unless it is empty.
    pub fn shown(&self) -> Option<&LevelState> {
        self.pack().shown()
    }

    /// Whether a command would do anything now.
    pub fn is_enabled(&self, command: impl Into<Command>) -> bool {
        self.refusal(command).is_none()
    }

    /// Why not.
    pub fn refusal(&self, command: impl Into<Command>) -> Option<Refusal> {
        dispatch::handler(&command.into()).check(self).err()
    }

    /// Whether a switch is on, or a choice is the current one. Other commands are neither.
    pub fn is_checked(&self, command: impl Into<Command>) -> Option<bool> {
        dispatch::handler(&command.into()).is_checked(self)
    }

    /// Does what the designer asked.
    pub fn apply(&mut self, action: impl Into<Action>) {
        dispatch::handle_action(self, action.into());
        let (workspace, mut cx) = self.split();
        workspace.sync_with_documents(&mut cx);
    }

    /// Takes in what the background jobs have sent, and lets playback run for `seconds`.
    pub fn advance(&mut self, seconds: f32) {
        let (workspace, mut cx) = self.split();
        workspace.poll_files(&mut cx);
        workspace.sync_with_documents(&mut cx);
        workspace.tabs.active_mut().advance(seconds, &mut cx);
        if let Some(mode) = &mut workspace.playtest {
            mode.advance(seconds, !cx.settings.reduced_motion);
        }
        if let Some(import) = &mut self.dialogs.screenshot {
            import.poll(&self.jobs);
        }
        while let Some(failure) = self.jobs.take_failure() {
            self.dialogs.show_news(News::JobFailed(failure));
        }
    }

    /// Whether a background job has yet to finish. One whose result waits for an answer has.
    pub fn is_working(&self) -> bool {
        self.pack().is_working()
            || self.dialogs.screenshot.as_ref().is_some_and(ScreenshotImport::is_reading)
            || (self.workspace.has_pending_io() && !self.dialogs.is_waiting())
    }

    /// What the window should do, once.
    pub fn take_requests(&mut self) -> Vec<WindowRequest> {
        self.outbox.take()
    }

    /// What the next start should be given: the preferences, with the tabs that are open now.
    pub fn settings_to_store(&self) -> Settings {
        Settings { tabs: self.workspace.saved_tabs(), ..self.settings.clone() }
    }

    fn split(&mut self) -> (&mut Workspace, Context<'_>) {
        let Self { settings, tools, view, dialogs, workspace, outbox, jobs, .. } = self;
        (workspace, Context { settings, tools, view, dialogs, outbox, jobs })
    }
}
