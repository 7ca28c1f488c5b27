//! Colours, type and spacing.

use crate::advise::Severity;
use crate::board::Piece;
use crate::editor::{Settings, Theme};
use crate::picture::{Palette, Rgb};
use crate::rules::Game;
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Margin, Shadow, Stroke, Style, SurrenderFocusOn, TextStyle, ThemePreference, Ui, vec2,
};
use eframe::epaint::text::VariationCoords;
use std::sync::Arc;

const BOLD: &str = "Inter Semibold";

pub struct Colours {
    pub palette: Palette,
    /// The game in whose art a piece is drawn, away from a board.
    pub game: Game,
    /// Behind the boards.
    pub page: Color32,
    pub panel: Color32,
    /// Buttons and cards on a panel.
    pub raised: Color32,
    pub hovered: Color32,
    pub selected: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

pub const fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const fn hex(value: u32) -> Color32 {
    colour(Rgb::hex(value))
}

const DARK: Colours = Colours {
    palette: Palette::DARK,
    game: Game::Puyo,
    page: colour(Palette::DARK.page),
    panel: hex(0x1c1f27),
    raised: hex(0x2a2e39),
    hovered: hex(0x343a48),
    selected: hex(0x28354d),
    line: hex(0x2d313c),
    text: colour(Palette::DARK.text),
    weak: hex(0x959cad),
    accent: hex(0x6ea8fe),
    on_accent: hex(0x0d1424),
    good: hex(0x4fd197),
    warning: hex(0xf5a840),
    bad: hex(0xf76d7f),
};

const LIGHT: Colours = Colours {
    palette: Palette::LIGHT,
    game: Game::Puyo,
    page: colour(Palette::LIGHT.page),
    panel: hex(0xf8f9fb),
    raised: hex(0xe6e9f0),
    hovered: hex(0xd8dde8),
    selected: hex(0xd8e6fd),
    line: hex(0xd3d8e2),
    text: colour(Palette::LIGHT.text),
    weak: hex(0x5f677a),
    accent: hex(0x2563d9),
    on_accent: Color32::WHITE,
    good: hex(0x117d4e),
    warning: hex(0xa85d00),
    bad: hex(0xc92a42),
};

impl Colours {
    pub fn severity(&self, severity: Severity) -> Color32 {
        match severity {
            Severity::Info => self.weak,
            Severity::Success => self.good,
            Severity::Warning => self.warning,
            Severity::Error => self.bad,
        }
    }

    pub fn piece(&self, piece: impl Into<Piece>) -> Color32 {
        colour(self.palette.piece(piece.into()))
    }

    pub fn board(&self) -> Color32 {
        colour(self.palette.board)
    }

    /// The panel's colour with a share of another in it.
    pub fn tinted(&self, tint: Color32, share: f32) -> Color32 {
        self.panel.lerp_to_gamma(tint, share)
    }
}

pub fn colours(ui: &Ui) -> &'static Colours {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// The same, with the colours and sprites of the pack on show.
pub fn pack_colours(ui: &Ui) -> Colours {
    let theme = colours(ui);
    let Some(style) = super::sprites::style(ui) else {
        return Colours { palette: theme.palette.clone(), ..*theme };
    };
    let palette = theme.palette.with_look(&style.look).with_plain_pieces(style.is_plain);
    Colours { palette, game: style.game, ..*theme }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn install(ctx: &Context) {
    // What Inter lacks comes from the system's fonts.
    let mut fonts = FontDefinitions::empty();
    for (name, weight, family) in
        [("Inter", 420.0, FontFamily::Proportional), (BOLD, 640.0, bold(1.0).family)]
    {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let face = FontData::from_static(crate::picture::INTER).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(face));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Dark, |style| apply_colours(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| apply_colours(style, &LIGHT));
    ctx.options_mut(|options| {
        // Quit is a command like any other.
        options.quit_shortcuts.clear();
        // A stroke is no click, but it too must take the keyboard from a text field.
        options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
    });
}

/// Applies the settings that egui itself acts on.
pub fn apply_settings(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    let animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
    if ctx.global_style().animation_time != animation_time {
        ctx.all_styles_mut(|style| style.animation_time = animation_time);
    }
}

fn apply_colours(style: &mut Style, colours: &Colours) {
    for (text_style, font) in [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(13.5)),
        (TextStyle::Button, FontId::proportional(13.5)),
        (TextStyle::Heading, bold(20.0)),
    ] {
        style.text_styles.insert(text_style, font);
    }
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size = vec2(36.0, 26.0);
    style.spacing.menu_margin = Margin::same(6);
    style.spacing.extra_text_line_spacing = 2.0;
    style.spacing.combo_height = 400.0;
    style.spacing.icon_width = 16.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.hovered);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.extreme_bg_color = colours.board();
    visuals.faint_bg_color = colours.raised;
    visuals.weak_text_color = Some(colours.weak);
    visuals.selection.bg_fill = colours.tinted(colours.accent, 0.25);
    visuals.selection.stroke = Stroke::new(1.0, colours.accent);
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.bad;
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, colours.panel, colours.line),
        (&mut widgets.inactive, colours.raised, colours.line),
        (&mut widgets.hovered, colours.hovered, colours.hovered),
        (&mut widgets.active, colours.hovered, colours.accent),
        (&mut widgets.open, colours.hovered, colours.hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.4, colours.text);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
