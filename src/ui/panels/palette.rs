//! The pieces and layers to paint with.

use crate::board::{Colour, Layer, Piece};
use crate::editor::{Command, ToolCommand, ToolState, key_of};
use crate::i18n::tr;
use crate::level::Level;
use crate::rules::{MoveKind, Step};
use crate::ui::context::LevelCx;
use crate::ui::rule_choices;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self, canvas};
use eframe::egui::{Align2, FontId, Popup, Ui, vec2};

const POPUP_BUTTON: f32 = 32.0;

/// What is at hand. The rest is one click away.
pub struct Palette {
    pieces: Vec<Piece>,
    layers: Vec<Layer>,
}

impl Palette {
    /// Five colours, what the game usually has, and whatever else is in use.
    pub fn new(level: &Level, tools: &ToolState) -> Self {
        let is_at_hand = |&layer: &Layer| {
            level.rules().moves_vertically()
                || tools.layer == Some(layer)
                || level.layers.cells(layer).next().is_some()
        };
        Self {
            pieces: pieces_at_hand(level, tools.piece),
            layers: Layer::ALL.iter().copied().filter(is_at_hand).collect(),
        }
    }

    pub fn buttons(&self) -> usize {
        self.pieces.len() + self.layers.len()
    }
}

fn all_pieces() -> impl Iterator<Item = Piece> {
    Colour::ALL.map(Piece::Colour).into_iter().chain(Piece::COLOURLESS)
}

fn pieces_at_hand(level: &Level, current: Piece) -> Vec<Piece> {
    let usual = match level.rules().moves {
        MoveKind::Pairs => Some(Piece::Garbage),
        MoveKind::Slide => Some(Piece::Wall),
        MoveKind::Swap => Some(Piece::Iron),
        MoveKind::None | MoveKind::Drag | MoveKind::FourWay | MoveKind::Tap => None,
    };
    let mut shown: Vec<_> = all_pieces().take(5).chain(usual).chain([current]).collect();
    shown.extend(level.board.filled().chain(level.refill.pieces()).map(|(_, piece)| piece));
    for step in &level.queue {
        if let Step::Pair(axis, child) = *step {
            shown.extend([axis, child].map(Piece::Colour));
        }
    }
    all_pieces().filter(|piece| shown.contains(piece)).collect()
}

pub fn palette_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, palette: &Palette) {
    for &piece in &palette.pieces {
        piece_ui(ui, cx, piece);
    }
    for &layer in &palette.layers {
        layer_ui(ui, cx, layer);
    }
    let more = icons::button(ui, Icon::Plus, &tr!("toolbar-more"), false)
        .on_hover_text(tr!("toolbar-more"));
    Popup::menu(&more).show(|ui| {
        ui.spacing_mut().interact_size.y = POPUP_BUTTON;
        for row in all_pieces().collect::<Vec<_>>().chunks(4) {
            ui.horizontal(|ui| {
                for &piece in row {
                    piece_ui(ui, cx, piece);
                }
            });
        }
        ui.separator();
        ui.horizontal(|ui| Layer::ALL.iter().for_each(|&layer| layer_ui(ui, cx, layer)));
    });
}

fn piece_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, piece: Piece) {
    let command = Command::from(ToolCommand::Paint(piece));
    let response = widgets::piece_button(
        ui,
        piece,
        &command.info().name,
        cx.editor.is_checked(command) == Some(true),
    );
    let key = key_of(command);
    if key.len() == 1 {
        let corner = response.rect.right_bottom() + vec2(-3.0, -3.0);
        ui.painter().circle_filled(corner, 6.5, cx.colours.panel);
        ui.painter().text(
            corner,
            Align2::CENTER_CENTER,
            key,
            FontId::proportional(9.5),
            cx.colours.weak,
        );
    }
    let response = cx.bind(response, command);
    let name = cx.editor.document().metadata().skin.name(piece);
    if name != piece.name() {
        response.on_hover_text(name);
    }
}

fn layer_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, layer: Layer) {
    let (about, is_chosen) = (rule_choices::layer(layer), cx.editor.tools.layer == Some(layer));
    let response = widgets::swatch(ui, &about.name, is_chosen, |painter, rect, colours| {
        canvas::paint_layer(painter, rect, layer, colours);
    });
    if about.attach(response, cx).clicked() {
        cx.send(ToolCommand::PaintLayer(layer));
    }
}
