//! The Export sheet: every format with what speaks against it, and pictures.

use crate::editor::{Action, Command, Destination, Editor, Motif, PictureOrder, Scope};
use crate::formats::{self, Format};
use crate::picture::Palette;
use crate::picture::export::{CELL_PIXELS, Kind, Options};
use crate::rules::Game;
use crate::ui::context::Cx;
use crate::ui::inspector::task_ui;
use crate::ui::widgets::{self, choice, field};
use crate::words::capitalised;
use eframe::egui::{Align, Button, CollapsingHeader, Color32, Label, Layout, RichText, Ui};

pub struct State {
    scope: Scope,
    /// Writing a large pack takes too long to do on every pass.
    review: Option<Review>,
    picture: PictureOrder,
}

/// What an export would come to.
struct Review {
    /// The formats that fit, and what each loses.
    fits: Vec<(Format, Vec<String>)>,
    /// The others, and why.
    misfits: Vec<(Format, String)>,
    /// The numbers of the levels whose stored solution does not win.
    broken: Vec<usize>,
}

impl Review {
    fn of(editor: &Editor, scope: Scope) -> Self {
        let (pack, mut fits, mut misfits) = (editor.scoped(scope), Vec::new(), Vec::new());
        for &format in Format::WRITABLE {
            match formats::write_named(&pack, format, &editor.export_stem(scope)) {
                Ok(written) => fits.push((format, written.losses)),
                Err(unfit) => misfits.push((format, unfit.to_string())),
            }
        }
        Self { fits, misfits, broken: editor.broken_solutions(scope) }
    }
}

impl Default for State {
    fn default() -> Self {
        let options = Options { scale: 1.5, ..Options::default() };
        Self {
            scope: Scope::Level,
            review: None,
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
    if is_new {
        // These games load whole packs; the others pass single levels around.
        let document = &cx.editor.document;
        let is_for_packs =
            document.level().is_some_and(|level| matches!(level.game, Game::Vexed | Game::Panel));
        state.scope =
            if is_for_packs && document.entries().len() > 1 { Scope::Pack } else { Scope::Level };
    }
    let scopes = [(Scope::Level, "This level"), (Scope::Pack, "The whole pack")];
    let is_changed = ui.horizontal(|ui| {
        scopes.map(|(scope, name)| ui.selectable_value(&mut state.scope, scope, name).changed())
    });
    state.review.take_if(|_| is_new || is_changed.inner.contains(&true));
    let review = state.review.get_or_insert_with(|| Review::of(cx.editor, state.scope));
    let is_mended = broken_solutions_ui(ui, cx, &review.broken);
    for (format, losses) in &review.fits {
        format_ui(ui, cx, *format, losses, state.scope);
    }
    if !review.misfits.is_empty() {
        let title = format!("Formats that cannot hold it ({})", review.misfits.len());
        CollapsingHeader::new(title).id_salt("misfits").show(ui, |ui| {
            for (format, reason) in &review.misfits {
                two_lines(
                    ui,
                    RichText::new(format.label()).weak(),
                    &capitalised(reason),
                    cx.colours.weak,
                );
            }
        });
    }
    state.review.take_if(|_| is_mended);
}

/// Says whether the designer has just replaced one.
fn broken_solutions_ui(ui: &mut Ui, cx: &mut Cx<'_>, numbers: &[usize]) -> bool {
    let text = match numbers {
        [] => return false,
        [only] => format!("The stored solution of level {only} does not win."),
        [first, rest @ ..] => {
            format!("The stored solutions of level {first} and {} more do not win.", rest.len())
        }
    };
    ui.colored_label(cx.colours.warning, text);
    let is_shown = numbers.contains(&(cx.editor.document.current() + 1));
    let is_mended = is_shown
        && cx.editor.can(Command::KeepSolution)
        && cx.button_named(ui, Command::KeepSolution, "Store the line that wins").clicked();
    ui.add_space(6.0);
    is_mended
}

fn format_ui(ui: &mut Ui, cx: &mut Cx<'_>, format: Format, losses: &[String], scope: Scope) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (destination, verb) in
                [(Destination::File, "Save…"), (Destination::Clipboard, "Copy")]
            {
                if ui.button(verb).accessible_name(format!("{verb} {format}")).clicked() {
                    cx.send(Action::Export(format, scope, destination));
                }
            }
            let (remark, ink) = match losses {
                [] => ("Keeps everything".to_owned(), cx.colours.good),
                _ => (format!("Loses {}", losses.join(", ")), cx.colours.warning),
            };
            two_lines(ui, widgets::strong(format.label()), &remark, ink);
        });
    });
}

fn two_lines(ui: &mut Ui, name: RichText, remark: &str, ink: Color32) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(name);
        ui.add(Label::new(RichText::new(remark).small().color(ink)).truncate());
    });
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
