//! A pack's own names, colours and sprites for its pieces.

use crate::board::Piece;
use crate::editor::{Change, FormAction, PackAction, Revision};
use crate::i18n::{Worded, tr};
use crate::level::{MAX_TILE_SIDE, PieceStyle, Skin};
use crate::picture::Rgb;
use crate::ui::context::Cx;
use crate::ui::text::sentence;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self, field, sprites};
use eframe::egui::{
    Button, Popup, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo,
    vec2,
};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct State {
    /// The pieces that the levels use, at a revision of the document.
    used: Option<(Revision, BTreeSet<Piece>)>,
    shows_all: bool,
}

pub fn pieces_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    let document = cx.editor.document();
    state.used.take_if(|(revision, _)| *revision != document.revision());
    let (_, used) =
        state.used.get_or_insert_with(|| (document.revision(), document.pieces_in_use()));
    let mut skin = document.metadata().skin.clone();
    sheet_ui(ui, cx, &mut skin);
    for piece in Piece::all() {
        if state.shows_all || used.contains(&piece) || skin.pieces.contains_key(&piece) {
            let style = skin.pieces.entry(piece).or_default();
            ui.push_id(piece, |ui| ui.horizontal(|ui| piece_ui(ui, cx, piece, style)));
        }
    }
    ui.checkbox(&mut state.shows_all, tr!("packform-all-pieces"));
    let before = &document.metadata().skin;
    skin.pieces.retain(|piece, style| {
        *style != PieceStyle::default() || before.pieces.get(piece) == Some(style)
    });
    if skin != *before {
        let metadata = document.metadata().with(|pack| pack.skin = skin);
        cx.send(FormAction::SetMetadata(Change::Sprites, metadata));
    }
}

fn sheet_ui(ui: &mut Ui, cx: &mut Cx<'_>, skin: &mut Skin) {
    let pack = cx.editor.pack();
    field(ui, &tr!("packform-sprites"), |ui| {
        let name =
            skin.sheet.as_ref().map_or_else(|| tr!("packform-choose"), |sheet| sheet.path.clone());
        let choose = ui.add_enabled(pack.folder().is_some(), Button::new(name).truncate());
        let choose = choose.on_disabled_hover_text(tr!("packform-save-first"));
        if choose.accessible_name(tr!("packform-choose-name")).clicked() {
            cx.send(PackAction::ChooseSheet);
        }
        if skin.sheet.is_some()
            && icons::button(ui, Icon::Cross, &tr!("packform-remove-sheet"), false).clicked()
        {
            skin.sheet = None;
            skin.pieces.values_mut().for_each(|style| style.sprite = None);
        }
    });
    if let Some(sheet) = &mut skin.sheet {
        field(ui, &tr!("packform-tile"), |ui| {
            widgets::number(ui, &tr!("packform-tile-width"), &mut sheet.tile.0, 1..=MAX_TILE_SIDE);
            ui.weak("×");
            widgets::number(ui, &tr!("packform-tile-height"), &mut sheet.tile.1, 1..=MAX_TILE_SIDE);
        });
        widgets::note(ui, tr!("packform-tile-tip"));
    }
    if let Some(warning) = pack.look.warnings.first() {
        ui.colored_label(cx.colours.warning, sentence(warning));
    }
    ui.add_space(4.0);
}

fn piece_ui(ui: &mut Ui, cx: &Cx<'_>, piece: Piece, style: &mut PieceStyle) {
    let tiles = &cx.editor.pack().look.tiles;
    let picture = widgets::piece_button(ui, piece, &tr!("packform-sprite-of", piece), false);
    if !tiles.is_empty() {
        Popup::menu(&picture.on_hover_text(tr!("packform-pick-sprite")))
            .show(|ui| tiles_ui(ui, cx, style));
    }
    let name = TextEdit::singleline(&mut style.name).hint_text(piece.worded()).desired_width(110.0);
    ui.add(name.margin(vec2(8.0, 4.0))).accessible_name(tr!("packform-name-of", piece));
    let Rgb(mut colour) = cx.colours.palette.piece(piece);
    colour = style.colour.unwrap_or(colour);
    if ui
        .color_edit_button_srgb(&mut colour)
        .accessible_name(tr!("packform-colour-of", piece))
        .changed()
    {
        style.colour = Some(colour);
    }
    if *style != PieceStyle::default()
        && icons::button(ui, Icon::Cross, &tr!("packform-reset", piece), false).clicked()
    {
        *style = PieceStyle::default();
    }
}

fn tiles_ui(ui: &mut Ui, cx: &Cx<'_>, style: &mut PieceStyle) {
    const SIDE: f32 = 36.0;
    ui.spacing_mut().item_spacing = Vec2::splat(4.0);
    ScrollArea::vertical().max_height(6.5 * SIDE).show(ui, |ui| {
        for (row, tiles) in cx.editor.pack().look.tiles.chunks(8).enumerate() {
            ui.horizontal(|ui| {
                for (index, tile) in (row * 8..).zip(tiles) {
                    let (rect, response) =
                        ui.allocate_exact_size(Vec2::splat(SIDE), Sense::click());
                    let is_chosen = style.sprite == Some(index);
                    let name = tr!("packform-sprite", index);
                    response
                        .widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
                    ui.painter().rect_filled(rect, 5, cx.colours.board());
                    sprites::paint(ui.painter(), rect.shrink(2.0), tile, 1.0);
                    if is_chosen || response.hovered() {
                        let ring = Stroke::new(1.6, cx.colours.accent);
                        ui.painter().rect_stroke(rect, 5, ring, StrokeKind::Inside);
                    }
                    if response.clicked() {
                        style.sprite = Some(index);
                    }
                }
            });
        }
    });
    if ui.button(tr!("packform-no-sprite")).clicked() {
        style.sprite = None;
    }
}
