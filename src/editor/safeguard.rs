//! What the editor does about changes from outside, and about crashes.

use super::disk::{DiskFile, Outside, file_name};
use super::files::Home;
use super::recovery::{Orphan, Work};
use super::{Answer, Editor, Tone};
use crate::level::Pack;
use crate::words::counted;

impl Editor {
    /// Acts on what other programs did to the file. It waits while a question is open.
    pub(super) fn hear_from_disk(&mut self) {
        let Home::File(known, watch) = &mut self.home else { return };
        if !self.prompts.is_empty() || self.file_pick.is_some() {
            return;
        }
        let name = file_name(&known.path);
        let Some(outside) = self.jobs.news(watch).pop() else { return };
        self.document.set_stranded(!matches!(outside, Outside::Holds(..)));
        match outside {
            Outside::Holds(_, file) if file == *known => {}
            Outside::Holds(opened, file) if !self.document.is_edited() => {
                self.reload(opened.pack, file)
            }
            Outside::Holds(opened, file) => self.ask(
                format!("{name} was changed by another program"),
                "You have edits of your own. Undo brings them back after a reload.",
                // It can interrupt typing, so a stray Space must be harmless.
                &[Answer::KeepMine, Answer::Reload],
                |editor, answer| match answer {
                    Answer::Reload => editor.reload(opened.pack, file),
                    _ => editor.document.mark_unsaved(),
                },
            ),
            Outside::Broken(cause) => {
                self.notify(Tone::Bad, format!("{name} was changed and cannot be read ({cause}). Your version is still open."));
            }
            Outside::Deleted => {
                self.notify(
                    Tone::Warning,
                    format!("{name} was deleted or moved. Save writes it again."),
                );
            }
        }
    }

    fn reload(&mut self, pack: Pack, file: DiskFile) {
        self.document.end_gesture();
        self.document.replace_all("Reload", pack);
        self.document.mark_saved();
        self.home = self.home_in(file);
        self.notify(Tone::Quiet, format!("Reloaded {}: another program changed it", self.name()));
    }

    /// Offers the work that crashes left behind, latest first. Once one is taken, the others wait
    /// for another start.
    pub(super) fn offer_recovery(&mut self, mut orphans: Vec<Orphan>) {
        let Some(Orphan { slot, pack, file, .. }) = orphans.pop() else { return };
        let name =
            file.as_ref().map_or("an untitled document".to_owned(), |file| file_name(&file.path));
        let body = format!(
            "Rensa stopped before the changes to {name} ({}) were saved. They are in {}.",
            counted(pack.levels.len(), "level"),
            slot.work_path().display()
        );
        self.ask(
            "Recover unsaved work?",
            body,
            &[Answer::Recover, Answer::Discard, Answer::Later],
            |editor, answer| {
                if answer == Answer::Recover {
                    let home = file.map_or_else(Home::untitled, |file| editor.home_in(file));
                    editor.replace_document(pack, home);
                    editor.document.mark_unsaved();
                    if let Some(recovery) = &editor.recovery {
                        recovery.adopt(slot);
                    }
                    return;
                }
                if answer == Answer::Discard {
                    slot.remove();
                }
                editor.offer_recovery(orphans);
            },
        );
    }

    /// Hands the latest unsaved state to the recovery file, or clears that file.
    pub(super) fn keep_work(&mut self) {
        let Some(recovery) = &self.recovery else { return };
        let state = (self.document.revision(), self.document.is_edited());
        if self.kept.replace(state) != Some(state) {
            let work = || Work {
                contents: self.document.contents().clone(),
                file: self.home.file().cloned(),
            };
            recovery.keep(self.document.is_edited().then(work));
        }
        if let Some(error) = recovery.take_failure() {
            self.notify(
                Tone::Bad,
                format!("The recovery file could not be written ({error}). Save your work."),
            );
        }
    }
}
