//! The pieces and layers to paint with.

use crate::board::{Colour, Layer, Piece, Special};
use crate::editor::{Command, ToolCommand, ToolState, key_of};
use crate::i18n::tr;
use crate::level::Level;
use crate::rules::{MoveKind, Step, Target};
use crate::ui::context::LevelCx;
use crate::ui::rule_choices;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self, canvas};
use eframe::egui::{Align2, FontId, Popup, StrokeKind, Ui, vec2};

const POPUP_BUTTON: f32 = 32.0;
/// Real levels go no further. A file may.
const MOST_HITS_BY_CLICKS: u8 = 5;

/// What is at hand. The rest is one click away.
pub struct Palette {
    pieces: Vec<Piece>,
    layers: Vec<Layer>,
    has_hits: bool,
}

impl Palette {
    /// Five colours, what the game usually has, and whatever else is in use.
    pub fn new(level: &Level, tools: &ToolState) -> Self {
        let is_at_hand = |&layer: &Layer| {
            let is_usual = match layer {
                Layer::Pin => !level.has_chance(),
                Layer::Hole => level.has_chance(),
                _ => Layer::BASIC.contains(&layer),
            };
            (is_usual && level.rules().moves_vertically())
                || tools.layer == Some(layer)
                || level.layers.contains(layer)
        };
        Self {
            pieces: pieces_at_hand(level, tools),
            layers: Layer::ALL.iter().copied().filter(is_at_hand).collect(),
            has_hits: level.is_casual() || tools.hits > 1,
        }
    }

    pub fn buttons(&self) -> usize {
        self.pieces.len() + self.layers.len() + usize::from(self.has_hits)
    }
}

fn all_pieces() -> impl Iterator<Item = Piece> {
    Colour::ALL.map(Piece::Colour).into_iter().chain(Piece::COLOURLESS)
}

/// The pieces of casual match-three, with the current colour and hits.
fn casual_pieces(tools: &ToolState) -> impl Iterator<Item = Piece> {
    let colour = tools.piece.colour().unwrap_or(Colour::Red);
    let with_hits = |piece| match piece {
        Piece::Blocker { falls, .. } => Piece::Blocker { hits: tools.hits, falls },
        _ => piece,
    };
    let specials = Special::ALL.iter().map(move |&kind| Piece::Special(colour, kind));
    Piece::CASUAL.map(with_hits).into_iter().chain(specials)
}

fn pieces_at_hand(level: &Level, tools: &ToolState) -> Vec<Piece> {
    let usual = match level.rules().moves {
        MoveKind::Pairs => Some(Piece::Garbage),
        MoveKind::Slide => Some(Piece::Wall),
        MoveKind::Swap => Some(Piece::Iron),
        MoveKind::None | MoveKind::Drag | MoveKind::FourWay | MoveKind::Tap => None,
    };
    let mut shown: Vec<_> = all_pieces().take(5).chain(usual).chain([tools.piece]).collect();
    shown.extend(level.board.filled().chain(level.refill.pieces()).map(|(_, piece)| piece));
    for step in &level.queue {
        if let Step::Pair(axis, child) = *step {
            shown.extend([axis, child].map(Piece::Colour));
        }
    }
    if level.has_chance() {
        shown.extend([Piece::Random, Piece::Blocker { hits: 1, falls: false }]);
    }
    if level.goals_in_force().any(|goal| goal.target() == Some(Target::Ingredients)) {
        shown.push(Piece::Ingredient);
    }
    let is_shown = |&piece: &Piece| match piece {
        Piece::Special(..) => piece == tools.piece,
        _ => shown.iter().any(|it| it.letter() == piece.letter()),
    };
    all_pieces().chain(casual_pieces(tools)).filter(is_shown).collect()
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
        let is_casual = cx.shown.level().is_casual();
        let mut pieces: Vec<_> = all_pieces().collect();
        if is_casual {
            pieces.extend(casual_pieces(&cx.editor.tools));
        }
        for row in pieces.chunks(4) {
            ui.horizontal(|ui| {
                for &piece in row {
                    piece_ui(ui, cx, piece);
                }
            });
        }
        ui.separator();
        for row in if is_casual { Layer::ALL } else { Layer::BASIC }.chunks(4) {
            ui.horizontal(|ui| row.iter().for_each(|&layer| layer_ui(ui, cx, layer)));
        }
    });
    let tools = &cx.editor.tools;
    if palette.has_hits {
        let name = tr!("command-hits", hits = tools.hits);
        let button = widgets::swatch(ui, &name, false, |painter, rect, colours| {
            let (text, font) = (format!("×{}", tools.hits), widgets::theme::bold(14.0));
            painter.text(rect.center(), Align2::CENTER_CENTER, text, font, colours.weak);
        });
        if button.on_hover_text(tr!("command-hits.tip")).clicked() {
            cx.send(ToolCommand::Hits(tools.hits % MOST_HITS_BY_CLICKS + 1));
        }
    }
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
        // A hole has the colour of the page.
        if layer == Layer::Hole {
            painter.rect_stroke(rect.shrink(2.0), 4, (1.5, colours.weak), StrokeKind::Inside);
        }
    });
    if about.attach(response, cx).clicked() {
        cx.send(ToolCommand::PaintLayer(layer));
    }
}
