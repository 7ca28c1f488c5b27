//! The Export dialog: every format with what speaks against it, and pictures.

use super::export_picture;
use crate::editor::{Destination, FileAction, FittingFormat, PlayCommand, PuyoAction, Scope};
use crate::export::is_file_set;
use crate::formats::Format;
use crate::i18n::{Worded, tr};
use crate::level::Level;
use crate::rules::Game;
use crate::ui::context::Cx;
use crate::ui::text::listed;
use crate::ui::widgets;
use eframe::egui::{Align, Button, CollapsingHeader, Color32, Label, Layout, RichText, Ui};

#[derive(Default)]
pub struct State {
    scope: Scope,
    picture: export_picture::State,
}

pub fn export_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State, is_new: bool) {
    privacy_ui(ui, cx);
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
        column(ui, width * 0.44 - 24.0, &mut |ui| formats_ui(ui, cx, state, is_new));
        column(ui, width * 0.56, &mut |ui| export_picture::picture_ui(ui, cx, &mut state.picture));
    });
}

/// The choices that hold for files and pictures alike.
fn privacy_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let pack = cx.editor.pack();
    let mut omits = pack.sharing.omits_answers;
    ui.horizontal_wrapped(|ui| {
        if ui.checkbox(&mut omits, tr!("export-no-answer")).changed() {
            cx.send(FileAction::OmitAnswers(omits));
        }
        widgets::note(ui, tr!("export-no-answer.note"));
    });
    if let Some((path, mut is_allowed)) = pack.look.outside_sheet()
        && ui.checkbox(&mut is_allowed, tr!("export-outside-sheet", path)).changed()
    {
        cx.send(FileAction::AllowOutsideSheet(is_allowed));
    }
}

/// Whether the format takes any game. One that does not, and fits, is of the game on show.
fn is_general(format: Format) -> bool {
    matches!(format, Format::Ron | Format::Text | Format::Json | Format::Tiled | Format::Csv)
}

fn formats_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State, is_new: bool) {
    widgets::section(ui, &tr!("export-files"));
    let selected = cx.editor.document().selection().len();
    if is_new && selected > 1 {
        state.scope = Scope::Selection;
    } else if is_new {
        // These games load whole packs; the others pass single levels around.
        let document = cx.editor.document();
        let is_for_packs =
            document.level().is_some_and(|level| matches!(level.game, Game::Vexed | Game::Panel));
        state.scope =
            if is_for_packs && document.levels().len() > 1 { Scope::Pack } else { Scope::Level };
    }

    let mut scopes = vec![(Scope::Level, tr!("export-level")), (Scope::Pack, tr!("export-pack"))];
    if selected > 1 {
        scopes.insert(1, (Scope::Selection, tr!("export-selected", count = selected)));
    }
    ui.horizontal_wrapped(|ui| {
        for (scope, name) in scopes {
            ui.selectable_value(&mut state.scope, scope, name);
        }
    });
    let Some(review) = cx.export_review(state.scope) else {
        ui.weak(tr!("export-trying"));
        return;
    };
    failing_solutions_ui(ui, cx, &review.failing_solutions);
    let (general, own): (Vec<_>, Vec<_>) = review.fits.iter().partition(|it| is_general(it.format));
    let sharing = cx.editor.pack().sharing;
    let has_links = own.iter().any(|fit| fit.format.is_link());
    if has_links && !sharing.omits_answers && has_answer(cx, state.scope) {
        let mut shares = sharing.links_have_answers;
        if ui.checkbox(&mut shares, tr!("export-answers")).changed() {
            cx.send(PuyoAction::ShareAnswers(shares));
        }
    }
    own.iter().for_each(|fit| format_ui(ui, cx, fit, state.scope));
    if !own.is_empty() {
        ui.separator();
    }
    general.iter().for_each(|fit| format_ui(ui, cx, fit, state.scope));
    if !review.misfits.is_empty() {
        let title = tr!("export-misfits", count = review.misfits.len());
        CollapsingHeader::new(title).id_salt("misfits").show(ui, |ui| {
            for (format, reason) in &review.misfits {
                two_lines(
                    ui,
                    RichText::new(format.worded()).weak(),
                    &tr!("capitalised", text = reason),
                    cx.colours.weak,
                );
            }
        });
    }
}

fn has_answer(cx: &Cx<'_>, scope: Scope) -> bool {
    let is_answered = |level: &Level| !level.solution.is_empty() && !level.is_replay();
    let document = cx.editor.document();
    scope.indices(document).into_iter().any(|index| is_answered(&document.levels()[index].level))
}

fn failing_solutions_ui(ui: &mut Ui, cx: &mut Cx<'_>, indices: &[usize]) {
    let Some(first) = indices.first().map(|index| index + 1) else { return };
    let text = match indices.len() - 1 {
        0 => tr!("export-failing", first),
        more => tr!("export-failing-more", first, more),
    };
    ui.colored_label(cx.colours.warning, text);
    let is_shown = indices.contains(&cx.editor.document().current());
    if is_shown && cx.editor.is_enabled(PlayCommand::KeepSolution) {
        cx.button_named(ui, PlayCommand::KeepSolution, tr!("export-store"));
    }
    ui.add_space(6.0);
}

fn format_ui(ui: &mut Ui, cx: &mut Cx<'_>, fit: &FittingFormat, scope: Scope) {
    let &FittingFormat { format, ref losses, ref warnings, needs_consent } = fit;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (destination, verb) in [
                (Destination::File, tr!("export-save")),
                (Destination::Clipboard, tr!("export-copy")),
            ] {
                let is_several_files = scope != Scope::Level && is_file_set(format);
                let is_possible = destination == Destination::File || !is_several_files;
                let button = ui.add_enabled(is_possible, Button::new(&verb));
                if button.accessible_name(format!("{verb} {}", format.worded())).clicked() {
                    cx.send(FileAction::Export(format, scope, destination));
                }
            }
            let (remark, ink) = match &losses[..] {
                [] if let Some(first) = warnings.first() => {
                    (tr!("capitalised", text = first), cx.colours.warning)
                }
                [] if format.is_link() => (tr!("export-keeps-puzzle"), cx.colours.good),
                [] if cx.editor.pack().sharing.omits_answers => {
                    (tr!("export-keeps-rest"), cx.colours.good)
                }
                [] => (tr!("export-keeps-all"), cx.colours.good),
                _ => (
                    tr!("export-loses", parts = listed(losses.iter().map(ToString::to_string))),
                    if needs_consent { cx.colours.warning } else { cx.colours.weak },
                ),
            };
            two_lines(ui, widgets::strong(format.worded()), &remark, ink);
        });
    });
}

fn two_lines(ui: &mut Ui, name: RichText, remark: &str, ink: Color32) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(name);
        ui.add(Label::new(RichText::new(remark).small().color(ink)).wrap());
    });
}
