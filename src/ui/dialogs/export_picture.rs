//! The pictures of the Export dialog: their choices, and a preview.

use crate::editor::{Destination, FileAction, ImageSubject, PackAction, PictureOrder};
use crate::i18n::capitalised;
use crate::i18n::{Language, tr};
use crate::picture::Palette;
use crate::picture::export::{CELL_PIXELS, Kind, Options};
use crate::ui::context::Cx;
use crate::ui::task::task_ui;
use crate::ui::widgets::picture::Texture;
use crate::ui::widgets::{self, choice, field};
use eframe::egui::{Button, RichText, Ui, vec2};

const CHOICES_WIDTH: f32 = 236.0;
const PREVIEW_HEIGHT: f32 = 270.0;

pub struct State {
    order: PictureOrder,
    texture: Texture,
}

impl Default for State {
    fn default() -> Self {
        let options = Options { scale: 1.5, ..Options::default() };
        let order = PictureOrder { subject: ImageSubject::Line, kind: Kind::Gif, options };
        Self { order, texture: Texture::default() }
    }
}

pub fn picture_ui(ui: &mut Ui, cx: &mut Cx<'_>, State { order, texture }: &mut State) {
    widgets::section(ui, &tr!("export-pictures"));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(CHOICES_WIDTH);
            choices_ui(ui, order, cx.editor.settings.plain_pieces);
        });
        ui.vertical(|ui| preview_ui(ui, cx, order, texture));
    });
    if order.subject == ImageSubject::Line {
        losing_line_ui(ui, cx);
    }
    buttons_ui(ui, cx, order);
}

/// The preview has only the first frame, so it cannot show that the line is a failed attempt.
fn losing_line_ui(ui: &mut Ui, cx: &Cx<'_>) {
    let puzzle = cx.editor.shown().filter(|it| it.level().has_moves() && !it.level().is_replay());
    if let Some(traced) = puzzle.and_then(|it| it.timeline.analysis())
        && !traced.explanation.is_success
    {
        let text = tr!("export-losing-line", outcome = traced.explanation.headline);
        ui.label(RichText::new(text).small().color(cx.colours.warning));
    }
}

fn preview_ui(ui: &mut Ui, cx: &mut Cx<'_>, order: &PictureOrder, texture: &mut Texture) {
    let pack = cx.editor.pack();
    if pack.needs_preview(order) {
        cx.send(PackAction::PreviewPicture(order.clone()));
    }
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
    ui.painter().rect_filled(room, 8, cx.colours.raised);
    if let Some(preview) = pack.preview() {
        texture.paint(ui, &preview.pixels, room.shrink(6.0), 1.0);
        let [width, height] = preview.full_size;
        widgets::note(ui, tr!("export-preview", width, height));
    } else if let Some(cause) = pack.preview_refusal() {
        widgets::note(ui, capitalised(&cause));
    }
}

fn choices_ui(ui: &mut Ui, order: &mut PictureOrder, is_plain: bool) {
    let PictureOrder {
        subject,
        kind,
        options:
            Options { scale, palette, numbers, clear, captions, trim, arrows, language, trigger: _ },
    } = order;
    (*language, palette.is_plain) = (Language::current(), is_plain);
    field(ui, &tr!("export-of"), |ui| {
        choice(
            ui,
            &tr!("export-subject"),
            subject,
            [ImageSubject::Frame, ImageSubject::Line, ImageSubject::Pack],
            |subject| match subject {
                ImageSubject::Frame => tr!("export-frame"),
                ImageSubject::Line => tr!("export-line"),
                ImageSubject::Pack => tr!("export-levels"),
            },
        )
    });
    field(ui, &tr!("export-as"), |ui| {
        choice(ui, &tr!("export-kind"), kind, Kind::ALL, |kind| {
            match (kind, *subject, kind.extension().to_uppercase()) {
                (_, ImageSubject::Frame, name) => name,
                (Kind::Gif, _, name) => tr!("export-animated", format = name),
                (_, _, name) => tr!("export-sheet", format = name),
            }
        })
    });
    field(ui, &tr!("export-scale"), |ui| {
        choice(ui, &tr!("export-scale"), scale, [0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0], |scale| {
            tr!("export-cell-size", pixels = (scale * CELL_PIXELS).to_string())
        })
    });
    field(ui, &tr!("export-theme"), |ui| {
        choice(
            ui,
            &tr!("export-theme-choice"),
            palette,
            [Palette::DARK, Palette::LIGHT].map(|it| it.with_plain_pieces(is_plain)),
            |palette| {
                if palette.board == Palette::DARK.board {
                    tr!("export-dark")
                } else {
                    tr!("export-light")
                }
            },
        )
    });
    for (switch, name) in [
        (numbers, tr!("export-numbers")),
        (arrows, tr!("export-arrows")),
        (trim, tr!("export-trim")),
        (captions, tr!("export-captions")),
        (clear, tr!("export-clear")),
    ] {
        field(ui, "", |ui| ui.checkbox(switch, name));
    }
}

fn buttons_ui(ui: &mut Ui, cx: &mut Cx<'_>, order: &PictureOrder) {
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if widgets::primary_button(ui, &tr!("export-save-picture")).clicked() {
            cx.send(FileAction::ExportPicture(order.clone(), Destination::File));
        }
        let copy = ui.add_enabled(order.kind == Kind::Png, Button::new(tr!("export-copy-picture")));
        if copy.on_disabled_hover_text(tr!("export-png-only")).clicked() {
            cx.send(FileAction::ExportPicture(order.clone(), Destination::Clipboard));
        }
        let page = ui.button(tr!("export-save-page"));
        if page.on_hover_text(tr!("export-page-tip")).clicked() {
            cx.send(FileAction::ExportPage(order.clone()));
        }
    });
    for (name, task) in cx.editor.workspace.exporter.files() {
        widgets::note(ui, tr!("export-running", name));
        task_ui(ui, cx, Some(task));
    }
}
