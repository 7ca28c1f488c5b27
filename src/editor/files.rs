//! New, Open, Save and their questions. Nothing here drops work without asking.

use super::disk::{self, DiskFile, Outside, Stamp, file_name};
use super::job::Job;
use super::prompt::{Then, bullets};
use super::{Answer, Document, Editor, FilePick, Request, Tone, View};
use crate::examples::EXAMPLES;
use crate::formats::{self, Format, Opened};
use crate::level::Pack;
use crate::words::counted;
use std::path::{Path, PathBuf};

/// What to do once the document is safe.
type Afterwards = Box<dyn FnOnce(&mut Editor)>;

/// Where a document lives.
pub(super) enum Home {
    /// Nowhere yet; this is the name to show, and to offer for its file.
    Unsaved(String),
    /// In a level file, which is watched.
    File(DiskFile, Job<Outside>),
}

impl Home {
    pub(crate) fn untitled() -> Self {
        Self::Unsaved("Untitled".to_owned())
    }

    pub fn file(&self) -> Option<&DiskFile> {
        match self {
            Self::Unsaved(_) => None,
            Self::File(file, _) => Some(file),
        }
    }
}

impl Editor {
    /// The document's name: its file's, if it has one.
    pub fn name(&self) -> String {
        match &self.home {
            Home::Unsaved(name) => name.clone(),
            Home::File(file, _) => file_name(&file.path),
        }
    }

    /// The file that Save writes.
    pub fn path(&self) -> Option<&Path> {
        self.home.file().map(|file| file.path.as_path())
    }

    /// Goes on once the document has no unsaved work, or the designer lets it go.
    pub(super) fn leave(&mut self, afterwards: impl FnOnce(&mut Self) + 'static) {
        if !self.document.is_edited() {
            return afterwards(self);
        }
        self.ask(
            format!("Save the changes to {}?", self.name()),
            "They will be lost otherwise.",
            &[Answer::Save, Answer::Discard, Answer::Cancel],
            |editor, answer| match answer {
                Answer::Save => editor.save(Box::new(afterwards)),
                Answer::Discard => afterwards(editor),
                _ => {}
            },
        );
    }

    pub(super) fn quit(&mut self) {
        self.leave(|editor| {
            editor.document.mark_saved();
            editor.requests.push(Request::Close);
        });
    }

    pub(super) fn replace_document(&mut self, pack: Pack, home: Home) {
        self.document = Document::new(pack);
        self.home = home;
        self.kept = None;
        self.view = View { tab: self.view.tab, ..View::default() };
    }

    pub(super) fn open_example(&mut self, index: usize) {
        let Some(example) = EXAMPLES.get(index) else { return };
        match formats::read(example.text.as_bytes()) {
            Ok(opened) => self
                .replace_document(opened.pack, Home::Unsaved(format!("{} examples", example.name))),
            Err(error) => self.tell("The examples could not be opened", error.to_string()),
        }
    }

    pub(super) fn open(&mut self, path: &Path) {
        match disk::open(path) {
            Ok((opened, file)) => {
                let stem = path.file_stem().filter(|_| !opened.format.is_link());
                let name = stem.map(|stem| stem.to_string_lossy().into_owned());
                let home = match file {
                    Some(file) => self.home_in(file),
                    None => name.map_or_else(Home::untitled, Home::Unsaved),
                };
                if path.exists() {
                    self.settings.remember(disk::absolute(path));
                }
                self.report_import(&opened);
                self.replace_document(opened.pack, home);
            }
            Err(error) => {
                self.tell(format!("{} could not be opened", file_name(path)), error.to_string())
            }
        }
    }

    pub(super) fn report_import(&mut self, opened: &Opened) {
        let levels = counted(opened.pack.levels.len(), "level");
        if !opened.warnings.is_empty() {
            self.tell(format!("Opened {levels}, with remarks"), bullets(&opened.warnings));
        } else if opened.format != Format::Ron {
            self.notify(Tone::Good, format!("Imported {levels}: {}", opened.format.label()));
        }
    }

    pub(super) fn save(&mut self, afterwards: Afterwards) {
        let Some(file) = self.home.file().cloned() else { return self.save_as(afterwards) };
        let name = self.name();
        let (title, body, answers): (_, _, &[_]) = if file.has_changed() {
            (
                format!("{name} was changed by another program"),
                "Replacing it loses those changes.",
                &[Answer::SaveAs, Answer::Replace, Answer::Cancel],
            )
        } else if file.has_comments {
            (
                format!("The comments in {name} will go"),
                "Saving does not keep comments. A level's notes are kept.",
                &[Answer::Save, Answer::SaveAs, Answer::Cancel],
            )
        } else {
            return self.write(&file.path, afterwards);
        };
        self.ask(title, body, answers, move |editor, answer| match answer {
            Answer::Replace => editor.write(&file.path, afterwards),
            Answer::Save => {
                // The file may have changed while the question was open, so look again.
                editor.home = editor.home_in(DiskFile { has_comments: false, ..file });
                editor.save(afterwards);
            }
            Answer::SaveAs => editor.save_as(afterwards),
            _ => {}
        });
    }

    pub(super) fn save_as(&mut self, afterwards: Afterwards) {
        let name = self.name();
        let stem = name.strip_suffix(".ron").unwrap_or(&name).to_owned();
        self.pick_target("Save as", &stem, "ron", |editor, path| {
            if editor.path() == Some(&path) {
                editor.save(afterwards);
            } else if disk::open(&path).is_ok_and(|(opened, _)| opened.has_comments) {
                let title = format!("The comments in {} will go", file_name(&path));
                editor.ask(
                    title,
                    "Saving replaces the whole file.",
                    &[Answer::Save, Answer::Cancel],
                    move |editor, answer| {
                        if answer == Answer::Save {
                            editor.write(&path, afterwards);
                        }
                    },
                );
            } else {
                editor.write(&path, afterwards);
            }
        });
    }

    pub(super) fn pick_file(
        &mut self,
        title: &'static str,
        name: Option<String>,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        let near = self.path().or(self.settings.recent.first().map(PathBuf::as_path));
        let folder =
            near.and_then(Path::parent).filter(|folder| folder.is_dir()).map(Path::to_owned);
        self.file_pick = Some(FilePick { title, folder, name, then: Box::new(then) });
        self.requests.push(Request::PickFile);
    }

    /// Asks where to write a file, and sees to it that the name ends in `extension`.
    pub(super) fn pick_target(
        &mut self,
        title: &'static str,
        stem: &str,
        extension: &'static str,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        let stem = stem
            .replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), " ");
        self.pick_file(
            title,
            Some(format!("{}.{extension}", stem.trim())),
            move |editor, picked| {
                let picked = disk::absolute(&picked);
                let has_extension =
                    picked.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
                if has_extension {
                    then(editor, picked);
                } else {
                    // The dialog's own question was about another name.
                    editor
                        .confirm_replacing(picked.with_added_extension(extension), Box::new(then));
                }
            },
        );
    }

    /// Takes the answer to a file pick. A native dialog has already asked about replacing a file.
    pub(super) fn picked(&mut self, path: Option<PathBuf>, was_typed: bool) {
        match (self.file_pick.take(), path) {
            (Some(FilePick { name: Some(_), then, .. }), Some(path)) if was_typed => {
                self.confirm_replacing(path, then)
            }
            (Some(pick), Some(path)) => (pick.then)(self, path),
            _ => {}
        }
    }

    fn confirm_replacing(&mut self, path: PathBuf, then: Then<PathBuf>) {
        if !path.is_file() {
            return then(self, path);
        }
        let title = format!("Replace {}?", file_name(&path));
        self.ask(
            title,
            "A file of that name exists.",
            &[Answer::Replace, Answer::Cancel],
            |editor, answer| {
                if answer == Answer::Replace {
                    then(editor, path);
                }
            },
        );
    }

    fn write(&mut self, path: &Path, afterwards: Afterwards) {
        let pack = self.document.pack();
        let text = formats::to_ron(&pack);
        // A file past a limit would not open again.
        let written =
            if let Some(limit) = pack.levels.iter().find_map(|level| level.check_limits().err()) {
                Err(limit.to_string())
            } else if text.len() > formats::MAX_BYTES {
                Err(format!("it would be past the limit of {} MB", formats::MAX_BYTES >> 20))
            } else {
                formats::write_atomically(path, text.as_bytes()).map_err(|error| error.to_string())
            };
        if let Err(cause) = written {
            let title = format!("{} could not be saved", file_name(path));
            let body = format!(
                "{}: {cause}.\n\nNothing on disk has changed, and your work is still open.",
                path.display()
            );
            return self.ask(title, body, &[Answer::SaveAs, Answer::Cancel], |editor, answer| {
                if answer == Answer::SaveAs {
                    editor.save_as(afterwards);
                }
            });
        }
        let stamp = Stamp::of(text.as_bytes());
        self.home = self.home_in(DiskFile { path: path.to_owned(), stamp, has_comments: false });
        self.document.mark_saved();
        self.settings.remember(path.to_owned());
        self.notify(Tone::Good, format!("Saved {}", self.name()));
        afterwards(self);
    }

    pub(super) fn home_in(&mut self, file: DiskFile) -> Home {
        Home::File(file.clone(), disk::watch(&mut self.jobs, file))
    }
}
