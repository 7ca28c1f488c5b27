//! The Export sheet: every format with what speaks against it, and pictures.

use crate::editor::{Action, Destination, Motif, PictureOrder, Scope};
use crate::formats::{self, Format};
use crate::picture::Palette;
use crate::picture::export::{CELL_PIXELS, Kind, Options};
use crate::ui::context::Cx;
use crate::ui::inspector::task_ui;
use crate::ui::widgets::{self, choice, field};
use crate::words::capitalised;
use eframe::egui::{Align, Button, Label, Layout, RichText, Ui};

pub struct State {
    scope: Scope,
    /// For each format, what it loses or why it does not fit. Writing a large pack takes too long
    /// to do on every pass.
    fits: Vec<(Format, Result<Vec<String>, String>)>,
    picture: PictureOrder,
}

impl Default for State {
    fn default() -> Self {
        let options = Options { scale: 1.5, ..Options::default() };
        Self {
            scope: Scope::Level,
            fits: Vec::new(),
            picture: PictureOrder { motif: Motif::Line, kind: Kind::Gif, options },
        }
    }
}

pub fn export_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State, is_new: bool) {
    let width = ui.available_width();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 24.0;
        let column = |ui: &mut Ui, width: f32, contents: &mut dyn FnMut(&mut Ui)| {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = 6.0;
                contents(ui);
            });
        };
        column(ui, width - 294.0, &mut |ui| formats_ui(ui, cx, state, is_new));
        column(ui, 270.0, &mut |ui| picture_ui(ui, cx, &mut state.picture));
    });
}

fn formats_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State, is_new: bool) {
    widgets::section(ui, "Files and links");
    let scopes = [(Scope::Level, "This level"), (Scope::Pack, "The whole pack")];
    let is_changed = ui.horizontal(|ui| {
        scopes.map(|(scope, name)| ui.selectable_value(&mut state.scope, scope, name).changed())
    });
    if is_new || is_changed.inner.contains(&true) {
        let pack = cx.editor.scoped(state.scope);
        let fit = |format| {
            formats::write(&pack, format)
                .map(|written| written.losses)
                .map_err(|unfit| unfit.to_string())
        };
        state.fits = Format::WRITABLE.iter().map(|&format| (format, fit(format))).collect();
        state.fits.sort_by_key(|(_, fit)| fit.is_err());
    }
    for (format, fit) in &state.fits {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (destination, verb) in
                    [(Destination::File, "Save…"), (Destination::Clipboard, "Copy")]
                {
                    if fit.is_ok()
                        && ui.button(verb).accessible_name(format!("{verb} {format}")).clicked()
                    {
                        cx.send(Action::Export(*format, state.scope, destination));
                    }
                }
                let (remark, ink) = match fit {
                    Ok(losses) if losses.is_empty() => {
                        ("Keeps everything".to_owned(), cx.colours.good)
                    }
                    Ok(losses) => (format!("Loses {}", losses.join(", ")), cx.colours.warning),
                    Err(reason) => (capitalised(reason), cx.colours.weak),
                };
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(if fit.is_ok() {
                        widgets::strong(format.label())
                    } else {
                        RichText::new(format.label()).weak()
                    });
                    ui.add(Label::new(RichText::new(remark).small().color(ink)).truncate());
                });
            });
        });
    }
}

fn picture_ui(ui: &mut Ui, cx: &mut Cx<'_>, order: &mut PictureOrder) {
    widgets::section(ui, "Pictures");
    let PictureOrder { motif, kind, options: Options { scale, palette, numbers, clear, captions } } =
        order;
    field(ui, "Of", |ui| {
        choice(ui, "Picture of", motif, [Motif::Frame, Motif::Line, Motif::Pack], |motif| {
            match motif {
                Motif::Frame => "this frame",
                Motif::Line => "the whole line",
                Motif::Pack => "every level",
            }
            .to_owned()
        })
    });
    field(ui, "As", |ui| {
        choice(ui, "Kind of picture", kind, Kind::ALL, |kind| {
            match (kind, *motif, kind.extension().to_uppercase()) {
                (_, Motif::Frame, name) => name,
                (Kind::Gif, _, name) => format!("animated {name}"),
                (_, _, name) => format!("{name} contact sheet"),
            }
        })
    });
    field(ui, "Scale", |ui| {
        choice(ui, "Scale", scale, [0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0], |scale| {
            format!("{} px a cell", scale * CELL_PIXELS)
        })
    });
    field(ui, "Theme", |ui| {
        choice(ui, "Picture theme", palette, [Palette::DARK, Palette::LIGHT], |palette| {
            if palette == Palette::DARK { "dark" } else { "light" }.to_owned()
        })
    });
    for (switch, name) in
        [(numbers, "Link numbers"), (captions, "Title and goal"), (clear, "Clear background")]
    {
        field(ui, "", |ui| ui.checkbox(switch, name));
    }
    ui.add_space(6.0);
    if let Some(task) = &cx.editor.picture {
        return task_ui(ui, cx, Some(task));
    }
    ui.horizontal(|ui| {
        if widgets::primary_button(ui, "Save picture…").clicked() {
            cx.send(Action::ExportPicture(*order, Destination::File));
        }
        let copy = ui.add_enabled(order.kind == Kind::Png, Button::new("Copy picture"));
        if copy.on_disabled_hover_text("The clipboard takes a PNG").clicked() {
            cx.send(Action::ExportPicture(*order, Destination::Clipboard));
        }
    });
}
