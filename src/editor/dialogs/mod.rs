//! What the editor asks and tells: dialogs, prompts, file picks, and requests to the window.

mod file_pick;
mod outbox;
mod prompt;

pub use file_pick::FilePick;
pub(super) use file_pick::PickPurpose;
pub(super) use outbox::Outbox;
pub use outbox::WindowRequest;
pub use prompt::{Answer, Prompt};
pub(super) use prompt::{News, Question, Unsaved};

use super::screenshot::ScreenshotImport;
use crate::editor::document::PackId;
use crate::editor::io::LegendChoice;
use crate::formats::Setting;

/// A page that covers the window until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the command that opens each describes it")]
pub enum Dialog {
    Commands,
    Shortcuts,
    History,
    Export,
    Generate,
    Similar,
    About,
}

impl Dialog {
    pub(super) const ALL: [Self; 7] = [
        Self::Commands,
        Self::Shortcuts,
        Self::History,
        Self::Export,
        Self::Generate,
        Self::Similar,
        Self::About,
    ];
}

/// All that can cover the window, from the bottom up.
#[derive(Default)]
pub struct Dialogs {
    /// The open dialog.
    pub open: Option<Dialog>,
    /// The picture that is being read.
    pub screenshot: Option<ScreenshotImport>,
    /// The path that is being asked for.
    pub file_pick: Option<FilePick>,
    /// The last is on top.
    prompts: Vec<Prompt>,
}

impl Dialogs {
    /// The question that is open.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.last()
    }

    /// Whether all else waits for an answer or a path.
    pub fn is_waiting(&self) -> bool {
        self.prompt().is_some() || self.file_pick.is_some()
    }

    /// Whether anything lies over the boards.
    pub fn is_covering(&self) -> bool {
        self.is_waiting() || self.open.is_some() || self.screenshot.is_some()
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.prompts.push(Prompt(question));
    }

    pub(super) fn is_asking_to_merge(&self, id: PackId) -> bool {
        matches!(self.prompt(), Some(Prompt(Question::Merge { pack, .. })) if *pack == id)
    }

    /// Closes the open question without an answer.
    pub(super) fn withdraw(&mut self) {
        self.prompts.pop();
    }

    pub(super) fn show_news(&mut self, message: News) {
        self.ask(Question::News(message));
    }

    /// The typed board that the open prompt is about.
    pub(crate) fn legend(&self) -> Option<&LegendChoice> {
        if let Question::Legend(choice) = &self.prompt()?.0 { Some(choice) } else { None }
    }

    pub(super) fn set_legend(&mut self, setting: Setting) {
        if let Some(Prompt(Question::Legend(choice))) = self.prompts.last_mut() {
            choice.set(setting);
        }
    }

    /// Closes the open prompt, if it offers this answer.
    pub(super) fn take_answered(&mut self, answer: Answer) -> Option<Question> {
        let prompt = self.prompts.pop_if(|prompt| prompt.answers().contains(&answer))?;
        Some(prompt.0)
    }
}
