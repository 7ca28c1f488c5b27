//! The steps of an export: plan, name the losses, ask for a path, write.

use super::Workspace;
use crate::editor::context::Context;
use crate::editor::dialogs::{Dialog, News, PickPurpose, Question, WindowRequest};
use crate::editor::io::{
    Destination, ExportEvent, FileExport, Payload, PictureOrder, PlannedExport, Scope, file_name,
};
use crate::editor::notice::Notice;
use crate::export::Saved;
use crate::formats::Format;
use crate::level::Level;
use std::path::PathBuf;

impl Workspace {
    pub(crate) fn export(
        &mut self,
        (format, scope, destination): (Format, Scope, Destination),
        cx: &mut Context<'_>,
    ) {
        let pack = self.tabs.active();
        let mut options = pack.export_options(scope);
        options.answers = pack.sharing.answers(format);
        if destination == Destination::Clipboard {
            options.file_stem = None;
        } else if format == Format::Tiled {
            self.mention_withheld_sheet(cx);
        }
        self.exporter.plan(
            cx.jobs,
            pack.document.contents().clone(),
            format,
            options,
            pack.origin(),
        );
    }

    /// The Export dialog shows this itself.
    fn mention_withheld_sheet(&self, cx: &mut Context<'_>) {
        if let Some(path) = self.tabs.active().withheld_sheet()
            && cx.dialogs.open != Some(Dialog::Export)
        {
            cx.outbox.notify(Notice::SheetLeftOut { path: path.to_owned() });
        }
    }

    pub(crate) fn export_picture(
        &mut self,
        order: PictureOrder,
        destination: Destination,
        cx: &mut Context<'_>,
    ) {
        let pack = self.tabs.active();
        let scope = order.subject.scope();
        let Some(source) = pack.picture_source(order) else { return };
        self.mention_withheld_sheet(cx);
        match destination {
            Destination::Clipboard => self.exporter.draw_pixels(cx.jobs, source),
            Destination::File => {
                let purpose = PickPurpose::Export(Payload::Picture(Box::new(source)));
                cx.pick_file(purpose, pack.path(), &pack.export_stem(scope));
            }
        }
    }

    pub(crate) fn export_page(&self, order: PictureOrder, cx: &mut Context<'_>) {
        let pack = self.tabs.active();
        let stem = pack.export_stem(order.subject.scope());
        if let Some(source) = pack.picture_source(order) {
            self.mention_withheld_sheet(cx);
            cx.pick_file(PickPurpose::Export(Payload::Page(Box::new(source))), pack.path(), &stem);
        }
    }

    /// Sends levels on to the clipboard, or asks for a path.
    pub(super) fn deliver(&self, export: PlannedExport, cx: &mut Context<'_>) {
        let PlannedExport { plan, origin, file_stem } = export;
        if let Some(stem) = file_stem {
            let purpose = PickPurpose::Export(Payload::Levels(plan, origin));
            return cx.pick_file(purpose, self.tabs.active().path(), &stem);
        }
        let is_puzzle = |level: &&Level| level.has_moves() && !level.is_replay();
        let (format, puzzles) = (plan.format, plan.levels().iter().filter(is_puzzle));
        let notice = match puzzles.map(|level| !level.solution.is_empty()).max() {
            Some(with_answer) if format.is_link() => Notice::CopiedPuzzle { format, with_answer },
            _ => Notice::CopiedAs(format),
        };
        cx.outbox.request(WindowRequest::CopyText(plan.written.text));
        finish(notice, cx);
    }

    pub(super) fn write_export(&mut self, export: FileExport, cx: &Context<'_>) {
        self.exporter.write(cx.jobs, export, self.tabs.paths());
    }

    pub(super) fn handle_export_event(&mut self, event: ExportEvent, cx: &mut Context<'_>) {
        match event {
            ExportEvent::Planned(export) if export.plan.needs_consent() => {
                cx.dialogs.ask(Question::ExportWithLosses(export));
            }
            ExportEvent::Planned(export) => self.deliver(export, cx),
            ExportEvent::WouldReplace(export, foreign) => {
                cx.dialogs.ask(Question::ReplaceWithExport { export, foreign });
            }
            ExportEvent::Written(Saved { written, removed, other_maps }) => {
                let names = |paths: Vec<PathBuf>| paths.iter().map(|it| file_name(it)).collect();
                finish(Notice::Exported { written: names(written), removed: names(removed) }, cx);
                if other_maps > 0 {
                    cx.outbox.notify(Notice::OtherMaps { count: other_maps });
                }
            }
            ExportEvent::AttemptsSaved(path, attempts) => {
                self.finish_saving_attempts(&path, &attempts, cx)
            }
            ExportEvent::Pixels(size, rgba) => {
                cx.outbox.request(WindowRequest::CopyPicture(size, rgba));
                finish(Notice::CopiedPicture, cx);
            }
            ExportEvent::PictureFailed { cause } => {
                cx.outbox.notify(Notice::PictureFailed { cause })
            }
            ExportEvent::Unfit { format, cause } => {
                cx.dialogs.show_news(News::Unfit { format, cause });
            }
            ExportEvent::IsOpenInTab(path) => {
                cx.dialogs.show_news(News::ExportOntoOpenFile(path));
            }
            ExportEvent::OntoUncertainText(path) => {
                cx.dialogs.show_news(News::ExportOntoUncertainText(path));
            }
            ExportEvent::WriteFailed { path, cause } => {
                cx.dialogs.show_news(News::ExportFailed { path, cause });
            }
        }
    }
}

fn finish(notice: Notice, cx: &mut Context<'_>) {
    cx.outbox.notify(notice);
    cx.dialogs.open.take_if(|dialog| *dialog == Dialog::Export);
}
