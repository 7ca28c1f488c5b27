//! What the editor asks of the designer, and tells them.

use super::Editor;
use std::path::PathBuf;

/// A button of a [`Prompt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`label` describes each")]
pub enum Answer {
    Ok,
    Cancel,
    Continue,
    Save,
    SaveAs,
    Discard,
    Replace,
    Reload,
    KeepMine,
    Recover,
    Later,
}

impl Answer {
    /// The words on the button.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ok => "OK",
            Self::Cancel => "Cancel",
            Self::Continue => "Continue",
            Self::Save => "Save",
            Self::SaveAs => "Save as…",
            Self::Discard => "Discard",
            Self::Replace => "Replace",
            Self::Reload => "Reload",
            Self::KeepMine => "Keep mine",
            Self::Recover => "Recover",
            Self::Later => "Ask next time",
        }
    }
}

/// What the editor does once it has been told something.
pub(super) type Then<T> = Box<dyn FnOnce(&mut Editor, T)>;

/// A question that must be answered before anything else happens.
pub struct Prompt {
    /// The question.
    pub title: String,
    /// What is at stake.
    pub body: String,
    /// The first is the usual one, which Enter gives.
    pub answers: &'static [Answer],
    pub(super) then: Then<Answer>,
}

impl Prompt {
    /// The answer that changes nothing, which Esc gives.
    pub fn safe_answer(&self) -> Answer {
        let mut safe = [Answer::Cancel, Answer::Later, Answer::KeepMine].into_iter();
        safe.find(|answer| self.answers.contains(answer)).unwrap_or(Answer::Ok)
    }
}

/// A path that the editor is waiting for.
pub struct FilePick {
    /// What it is for.
    pub title: &'static str,
    /// The folder to start in.
    pub folder: Option<PathBuf>,
    /// The name to offer, if the file is to be written.
    pub name: Option<String>,
    pub(super) then: Then<PathBuf>,
}

/// How good a piece of news is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Good,
    Warning,
    Bad,
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Show a line of news for a while.
    Notify(Tone, String),
    /// Show the file dialog for [`Editor::file_pick`].
    PickFile,
    /// Put text on the clipboard.
    CopyText(String),
    /// Put a picture on the clipboard: its width and height, and its RGBA bytes.
    CopyPicture([usize; 2], Vec<u8>),
    /// Answer with the clipboard's text.
    Paste,
    /// Put the keyboard in the title field.
    FocusTitle,
    /// Close.
    Close,
}

impl Editor {
    pub(super) fn ask(
        &mut self,
        title: impl Into<String>,
        body: impl Into<String>,
        answers: &'static [Answer],
        then: impl FnOnce(&mut Self, Answer) + 'static,
    ) {
        self.prompts.push(Prompt {
            title: title.into(),
            body: body.into(),
            answers,
            then: Box::new(then),
        });
    }

    pub(super) fn tell(&mut self, title: impl Into<String>, body: impl Into<String>) {
        self.ask(title, body, &[Answer::Ok], |_, _| {});
    }

    pub(super) fn notify(&mut self, tone: Tone, text: impl Into<String>) {
        self.requests.push(Request::Notify(tone, text.into()));
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        if let Some(prompt) = self.prompts.pop_if(|prompt| prompt.answers.contains(&answer)) {
            (prompt.then)(self, answer);
        }
    }
}

/// A list for a prompt, cut short if it is long.
pub(super) fn bullets(items: &[String]) -> String {
    const MOST: usize = 40;
    let mut lines: Vec<_> = items.iter().take(MOST).map(|item| format!("• {item}")).collect();
    lines.extend((items.len() > MOST).then(|| format!("…and {} more", items.len() - MOST)));
    lines.join("\n")
}
