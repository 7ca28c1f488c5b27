//! Pictures of the timeline or the pack, drawn in the background.

use super::disk::file_name;
use super::task::{AnyTask, Task};
use super::{Destination, Editor, Request, Scope, Sheet, TaskState, Tone};
use crate::advise::{Answer, Update};
use crate::formats;
use crate::picture::export::{self, Kind, Options, Subject};
use std::ops::ControlFlow;
use std::path::PathBuf;

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motif {
    /// The frame under the scrubber.
    Frame,
    /// Every frame of the shown line.
    #[default]
    Line,
    /// The start board of every level.
    Pack,
}

/// A picture to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureOrder {
    /// What it shows.
    pub motif: Motif,
    /// The kind of file; the clipboard takes what a PNG would hold.
    pub kind: Kind,
    /// How it looks.
    pub options: Options,
}

impl Editor {
    pub(super) fn export_picture(&mut self, order: PictureOrder, destination: Destination) {
        if destination == Destination::Clipboard {
            return self.draw(order, None);
        }
        let stem =
            self.export_stem(if order.motif == Motif::Pack { Scope::Pack } else { Scope::Level });
        self.pick_target("Export a picture", &stem, order.kind.extension(), move |editor, path| {
            editor.draw(order, Some(path))
        });
    }

    /// The task's results are what the window should do once the picture is made.
    fn draw(&mut self, PictureOrder { motif, kind, options }: PictureOrder, path: Option<PathBuf>) {
        let Some(entry) = self.document.entry().cloned() else { return };
        let line: Vec<_> =
            self.timeline.frames().iter().filter_map(|frame| frame.event.played()).collect();
        let (index, contents) = (self.timeline.index(), self.document.contents().clone());
        self.picture = Some(Task::start(&mut self.jobs, None, move |limits, on| {
            let levels = if motif == Motif::Pack { contents.to_pack().levels } else { Vec::new() };
            let subject = match motif {
                Motif::Frame => Subject::Frame(&entry.level, &line, index),
                Motif::Line => Subject::Line(&entry.level, &line),
                Motif::Pack => Subject::Pack(&levels),
            };
            let Some(path) = path else {
                let pixels =
                    export::pixels(subject, &options).map_err(|error| error.to_string())?;
                let copy = Request::CopyPicture([pixels.width, pixels.height], pixels.rgba);
                return Ok(Answer {
                    items: vec![copy, Request::Notify(Tone::Good, "Copied the picture".to_owned())],
                    whole: true,
                });
            };
            let progress = |done, total| {
                on(Update { found: None, done, total });
                if limits.monitor.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let bytes = export::export(subject, kind, &options, progress)
                .map_err(|error| error.to_string())?;
            formats::write_atomically(&path, &bytes)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            Ok(Answer {
                items: vec![Request::Notify(Tone::Good, format!("Exported {}", file_name(&path)))],
                whole: true,
            })
        }));
    }

    pub(super) fn hear_of_picture(&mut self) {
        self.picture.iter_mut().for_each(|task| task.advance(&mut self.jobs));
        let Some(task) = self.picture.take_if(|task| !task.is_running()) else { return };
        if let TaskState::Refused(reason) = task.state {
            return self.notify(Tone::Bad, format!("No picture was made: {reason}"));
        }
        self.requests.extend(task.items);
        self.view.sheet.take_if(|sheet| *sheet == Sheet::Export);
    }
}
