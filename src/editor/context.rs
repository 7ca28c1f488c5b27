//! The parts of the editor that outlive any one pack, lent to the parts that do not.

use super::dialogs::{Dialogs, FilePick, Outbox, PickPurpose, WindowRequest};
use super::jobs::JobSpawner;
use super::settings::Settings;
use super::tools::ToolState;
use super::view::{InspectorTab, View};
use std::path::Path;

pub(crate) struct Context<'a> {
    pub settings: &'a mut Settings,
    pub tools: &'a mut ToolState,
    pub view: &'a mut View,
    pub dialogs: &'a mut Dialogs,
    pub outbox: &'a mut Outbox,
    pub jobs: &'a JobSpawner,
}

impl Context<'_> {
    /// Brings a page of the inspector into view, and with it the shown level.
    pub fn show_page(&mut self, tab: InspectorTab) {
        (self.view.tab, self.view.shows_pack, self.settings.inspector) = (tab, false, true);
    }

    /// Asks for a path, starting in the folder of `near` or else of the latest file.
    pub fn pick_file(&mut self, purpose: PickPurpose, near: Option<&Path>, stem: &str) {
        let near = near.or(self.settings.recent.first().map(AsRef::as_ref));
        let folder = near.and_then(Path::parent).map(Path::to_owned);
        self.dialogs.file_pick = Some(FilePick::new(purpose, folder, stem));
        self.outbox.request(WindowRequest::PickFile);
    }
}
