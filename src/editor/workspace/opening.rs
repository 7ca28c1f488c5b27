//! The ways in which a pack gets a tab: new, opened, pasted, restored or recovered.

use super::Workspace;
use crate::editor::context::Context;
use crate::editor::dialogs::{News, Question};
use crate::editor::document::Change;
use crate::editor::io::{FileBinding, LoadEvent, Loaded, RecoveredFile, file_name};
use crate::editor::notice::Notice;
use crate::editor::open_pack::OpenPack;
use crate::editor::screenshot::ScreenshotImport;
use crate::editor::settings::{PackSource, SavedTab};
use crate::examples::{EXAMPLES, Example};
use crate::formats::{self, Format, Opened};
use crate::i18n::{Message, Worded};
use crate::level::{Level, Pack};
use crate::picture::bitmap::{self, Pixels};
use crate::play;
use std::path::PathBuf;
use std::sync::Arc;

/// The bundled level that its pack opens on.
const STARTUP_LEVEL: &str = "Long fuse";

impl Workspace {
    pub(crate) fn open_untitled(&mut self, pack: Pack, cx: &mut Context<'_>) {
        self.add_tab(OpenPack::new(pack, FileBinding::Untitled), cx);
    }

    /// Opens a file or a link, in the background. Attempts open beside the active pack.
    pub(crate) fn open(&mut self, path: PathBuf, cx: &Context<'_>) {
        if file_name(&path).ends_with(play::EXTENSION) {
            return self.tabs.active_mut().playtests.open(cx.jobs, path);
        }
        self.loader.open(cx.jobs, path, self.tabs.paths());
    }

    pub(crate) fn open_example(&mut self, example: &Example, cx: &mut Context<'_>) {
        if let Some(tab) = self.tabs.find(&PackSource::Example(example.name.to_owned())) {
            return self.show_tab(tab.id(), cx);
        }
        match formats::read(example.text.as_bytes()) {
            Ok(Opened { pack, .. }) => {
                let first = pack.levels.iter().position(|level| level.title == STARTUP_LEVEL);
                let mut tab = OpenPack::new(pack, FileBinding::Example(example.name));
                tab.document.show(first.unwrap_or(0));
                self.add_tab(tab, cx);
            }
            Err(error) => {
                let (path, cause) = (example.name.into(), error.message());
                cx.dialogs.show_news(News::OpenFailed { path, cause });
            }
        }
    }

    /// Adds levels to the active pack. On the start screen they get a tab of their own, and so
    /// does a link that is pasted over the examples.
    pub(crate) fn paste_levels(&mut self, opened: Opened, cx: &mut Context<'_>) {
        report_import(&opened, cx);
        let (active, puzzles) = (self.tabs.active_mut(), puzzles_from_links(&opened));
        if active.is_start_screen() || (active.is_untouched() && opened.format.is_link()) {
            self.open_untitled(opened.pack, cx);
        } else {
            cx.outbox.report(active.document.add_levels(Change::PasteLevels, opened.pack.levels));
        }
        self.tabs.active_mut().hide_solutions(puzzles);
    }

    /// Starts to read a picture, as one of the game that is on show.
    pub(crate) fn open_picture(&mut self, picture: Arc<Pixels>, cx: &mut Context<'_>) {
        // A playtest shows no dialog.
        if self.playtest.is_some() {
            return;
        }
        if let Err(error) = bitmap::check_size(picture.width, picture.height) {
            return cx.outbox.notify(Notice::NothingPasted { cause: error.message() });
        }
        let game = self.tabs.active().document.usual_game();
        self.tabs.active_mut().close_dialog(cx);
        cx.dialogs.screenshot = Some(ScreenshotImport::start(cx.jobs, picture, game));
    }

    /// Adds levels that were read from a picture to the designer's pack, or else to a new tab.
    pub(crate) fn add_read_levels(&mut self, levels: Vec<Level>, cx: &mut Context<'_>) {
        let active = self.tabs.active_mut();
        if active.is_untouched() {
            self.open_untitled(Pack::new(levels), cx);
            self.tabs.active_mut().document.mark_unsaved();
        } else {
            cx.outbox.report(active.document.add_levels(Change::AddLevels, levels));
        }
    }

    pub(super) fn handle_load_event(&mut self, event: LoadEvent, cx: &mut Context<'_>) {
        match event {
            LoadEvent::Opened(loaded) => {
                report_import(&loaded.opened, cx);
                if let Some(path) = &loaded.path {
                    cx.settings.add_recent(path.clone());
                }
                self.add_loaded(*loaded, cx);
            }
            LoadEvent::InDoubt(choice) => cx.dialogs.ask(Question::Legend(choice)),
            LoadEvent::Picture(picture) => self.open_picture(Arc::new(picture), cx),
            LoadEvent::AlreadyOpen(path) => match self.tabs.find(&PackSource::File(path.clone())) {
                Some(tab) => self.show_tab(tab.id(), cx),
                None => self.open(path, cx),
            },
            LoadEvent::Failed { path, cause } => {
                cx.dialogs.show_news(News::OpenFailed { path, cause });
            }
            LoadEvent::Restored(tabs) => self.restore(tabs, cx),
            LoadEvent::Recovered(files) => cx.dialogs.ask(Question::Recover(files)),
            LoadEvent::RecoveryDamaged { slot, cause } => {
                cx.dialogs.ask(Question::RecoveryDamaged { slot, cause });
            }
        }
    }

    fn restore(
        &mut self,
        tabs: Vec<(SavedTab, Option<Result<Loaded, Message>>)>,
        cx: &mut Context<'_>,
    ) {
        let mut active = None;
        for (tab, loaded) in tabs {
            match (&tab.source, loaded) {
                (_, Some(Ok(loaded))) => self.add_loaded(loaded, cx),
                (PackSource::File(path), Some(Err(cause))) => {
                    cx.outbox.notify(Notice::TabNotRestored { name: file_name(path), cause });
                    continue;
                }
                (source, _) => {
                    let is_it = |it: &&Example| *source == PackSource::Example(it.name.to_owned());
                    let Some(example) = EXAMPLES.iter().find(is_it) else { continue };
                    self.open_example(example, cx);
                }
            }
            self.tabs.active_mut().document.show(tab.level);
            if tab.is_active {
                active = Some(self.tabs.active().id());
            }
        }
        if let Some(active) = active {
            self.show_tab(active, cx);
        }
        self.unrestored = None;
    }

    /// Recovered work takes the place of a tab that shows its file as it is on disk.
    pub(super) fn recover(&mut self, recovered: RecoveredFile, cx: &mut Context<'_>) {
        let RecoveredFile { slot, pack, source, mut file, base } = recovered;
        let mut tab = OpenPack::new(pack, FileBinding::Untitled);
        tab.set_source(source);
        tab.set_base(base);
        let source = file.as_ref().map(|file| PackSource::File(file.path.clone()));
        match source.and_then(|source| self.tabs.find(&source)) {
            // Two tabs must not save to one file.
            Some(other) if other.document.is_edited() => file = None,
            Some(other) => {
                tab.document.show(other.document.current());
                self.tabs.close(other.id());
            }
            None => {}
        }
        if let Some(file) = file {
            tab.binding = FileBinding::watching(cx.jobs, file);
        }
        tab.document.mark_unsaved();
        self.autosave.adopt(tab.id(), slot);
        self.add_tab(tab, cx);
    }

    fn add_loaded(&mut self, Loaded { opened, path, file }: Loaded, cx: &mut Context<'_>) {
        let (file, source) = file.unzip();
        let binding = match (file, path) {
            (Some(file), _) => match self.tabs.find(&PackSource::File(file.path.clone())) {
                Some(tab) if tab.path().is_some() => return self.show_tab(tab.id(), cx),
                _ => FileBinding::watching(cx.jobs, file),
            },
            (None, Some(path)) => FileBinding::Imported(path),
            (None, None) => FileBinding::Untitled,
        };
        let puzzles = puzzles_from_links(&opened);
        let mut tab = OpenPack::new(opened.pack, binding);
        tab.set_source(source.unwrap_or_default());
        self.add_tab(tab, cx);
        self.tabs.active_mut().hide_solutions(puzzles);
    }

    fn add_tab(&mut self, pack: OpenPack, cx: &mut Context<'_>) {
        self.tabs.active_mut().leave(cx);
        self.tabs.open(pack);
    }
}

fn puzzles_from_links(opened: &Opened) -> usize {
    if opened.format.is_link() { opened.pack.levels.len() } else { 0 }
}

pub(super) fn report_import(opened: &Opened, cx: &mut Context<'_>) {
    let levels = opened.pack.levels.len();
    if !opened.warnings.is_empty() {
        let warnings = opened.warnings.clone();
        cx.dialogs.show_news(News::OpenedWithWarnings { levels, warnings });
    } else if opened.format != Format::Ron {
        cx.outbox.notify(Notice::Imported { levels, format: opened.format });
    }
}
