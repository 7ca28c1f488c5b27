//! Sending levels out in other formats, with what would be lost named first.

use super::disk::file_name;
use super::prompt::bullets;
use super::{Answer, Editor, Request, Tone};
use crate::formats::{self, Format, Written};
use crate::level::{Level, Pack};
use crate::trace::Position;
use std::path::Path;

/// How much goes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// The level that is shown.
    #[default]
    Level,
    /// Every level.
    Pack,
}

/// Where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The system's clipboard.
    Clipboard,
    /// A file that the designer picks.
    File,
}

impl Editor {
    /// The levels that an export would hold.
    pub(crate) fn scoped(&self, scope: Scope) -> Pack {
        match scope {
            Scope::Level => Pack::new(self.document.level().cloned().into_iter().collect()),
            Scope::Pack => self.document.pack(),
        }
    }

    /// The numbers of those levels whose stored solution does not win.
    pub(crate) fn broken_solutions(&self, scope: Scope) -> Vec<usize> {
        let is_in_scope = |number| scope == Scope::Pack || number == self.document.current() + 1;
        let is_broken = |level: &Level| {
            !level.solution.is_empty() && !Position::is_won_by(level, &level.solution)
        };
        let numbered = self.document.entries().iter().zip(1..);
        numbered
            .filter(|&(entry, number)| is_in_scope(number) && is_broken(&entry.level))
            .map(|(_, number)| number)
            .collect()
    }

    pub(super) fn export(&mut self, format: Format, scope: Scope, destination: Destination) {
        let stem =
            if destination == Destination::File { self.export_stem(scope) } else { String::new() };
        let Written { text, losses } =
            match formats::write_named(&self.scoped(scope), format, &stem) {
                Ok(written) => written,
                Err(unfit) => {
                    return self.tell(format!("It does not fit {format}"), unfit.to_string());
                }
            };
        self.view.sheet = None;
        let send = move |editor: &mut Self| match destination {
            Destination::Clipboard => {
                editor.requests.push(Request::CopyText(text));
                editor.notify(Tone::Good, format!("Copied as {format}"));
            }
            Destination::File => {
                editor.pick_target("Export", &stem, format.extension(), move |editor, path| {
                    editor.write_export(&path, text.as_bytes());
                });
            }
        };
        if losses.is_empty() {
            return send(self);
        }
        let title = format!("{format} does not keep everything");
        let body = format!("The copy leaves out:\n{}", bullets(&losses));
        self.ask(title, body, &[Answer::Continue, Answer::Cancel], |editor, answer| {
            if answer == Answer::Continue {
                send(editor);
            }
        });
    }

    /// The name that is offered for the file, without its extension.
    pub(crate) fn export_stem(&self, scope: Scope) -> String {
        let pack = self.name().trim_end_matches(".ron").to_owned();
        match self.document.level().filter(|_| scope == Scope::Level) {
            Some(level) if !level.title.is_empty() => level.title.clone(),
            // Under the pack's own name, one level could replace the whole pack.
            Some(_) if self.document.entries().len() > 1 => {
                format!("{pack} level {}", self.document.current() + 1)
            }
            _ => pack,
        }
    }

    fn write_export(&mut self, path: &Path, bytes: &[u8]) {
        let name = file_name(path);
        let real = |path: &Path| path.canonicalize().ok();
        if real(path).is_some_and(|target| self.path().and_then(real) == Some(target)) {
            return self.tell(
                format!("{name} is the open document"),
                "An export would replace it. Choose another name, or use Save.",
            );
        }
        match formats::write_atomically(path, bytes) {
            Ok(()) => self.notify(Tone::Good, format!("Exported {name}")),
            Err(error) => self.tell(
                format!("{name} could not be written"),
                format!("{}: {error}.", path.display()),
            ),
        }
    }
}
