//! Parts that know nothing of the editor's state: the theme, icons, boards as shapes, and forms.

pub mod canvas;
pub mod example;
pub mod fonts;
pub mod game_data;
pub mod icons;
mod modal;
pub mod picture;
pub mod sprites;
pub mod theme;

pub use modal::{buttons_ui, modal};

use crate::board::Piece;
use eframe::egui::text::CCursorRange;
use eframe::egui::{
    Align, Align2, Button, CollapsingHeader, Color32, ComboBox, DragValue, Frame, Label, Layout,
    Margin, Painter, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind, TextEdit,
    TextStyle, TextWrapMode, Ui, UiBuilder, Vec2, WidgetInfo, WidgetText, vec2,
};
use std::ops::RangeInclusive;
use theme::Colours;
use theme::bold;

/// A drop-down list scrolls from this height on.
const LONGEST_LIST: f32 = 480.0;
/// The width of the labels of a form.
const LABEL_WIDTH: f32 = 68.0;

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(13.5))
}

pub fn caption(ui: &Ui, text: &str) -> RichText {
    RichText::new(text.to_uppercase()).font(bold(11.0)).color(theme::colours(ui).weak)
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(12.0);
    ui.label(caption(ui, title));
}

/// A part of a page that stays closed until it is asked for.
pub fn fold(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(title).show_unindented(ui, |ui| {
        contents(ui);
        ui.add_space(8.0);
    });
}

/// Fills a panel. What does not fit is cut off, and never pushes the panel's edge.
pub fn confined(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    contents(&mut ui.new_child(UiBuilder::new().max_rect(room)));
    ui.advance_cursor_after_rect(room);
}

/// One of a few choices that stand side by side.
pub fn segment(ui: &mut Ui, name: &str, is_on: bool) -> Response {
    let colours = theme::colours(ui);
    let (fill, ink) =
        if is_on { (colours.selected, colours.text) } else { (colours.page, colours.weak) };
    ui.add(Button::new(strong(name).color(ink)).selected(is_on).fill(fill).stroke(Stroke::NONE))
}

/// The ground that [`segment`]s share.
pub fn segments(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::NONE.fill(theme::colours(ui).page).corner_radius(8).inner_margin(2).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = vec2(10.0, 2.0);
        contents(ui);
    });
}

/// Small grey words that wrap.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap())
}

pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let colours = theme::colours(ui);
    ui.add(
        Button::new(strong(text).color(colours.on_accent))
            .fill(colours.accent)
            .min_size(vec2(76.0, 0.0)),
    )
}

pub fn wide_button(ui: &mut Ui, text: &str, fill: Color32) -> Response {
    ui.add_sized(
        [ui.available_width(), 30.0],
        Button::new(strong(text)).fill(fill).stroke(Stroke::NONE).wrap(),
    )
}

/// A box with a heading in a colour.
pub fn card(ui: &mut Ui, tint: Color32, title: &str, contents: impl FnOnce(&mut Ui)) -> Response {
    let colours = theme::colours(ui);
    let frame = Frame::NONE
        .fill(colours.tinted(tint, 0.08))
        .stroke(Stroke::new(1.0, colours.tinted(tint, 0.3)));
    let shown = frame.corner_radius(10).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(strong(title).color(tint));
        contents(ui);
    });
    shown.response
}

/// A labelled row of a form.
pub fn field<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.horizontal_top(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.weak(label);
        });
        ui.vertical(|ui| ui.horizontal(contents).inner).inner
    });
    shown.inner
}

/// Fills the rest of a row: `right` at its end, and `left` in what remains.
pub fn spread(ui: &mut Ui, left: impl Into<WidgetText>, right: impl Into<WidgetText>) {
    let right = right.into().into_galley(
        ui,
        Some(TextWrapMode::Wrap),
        ui.available_width() * 0.6,
        TextStyle::Body,
    );
    let room = ui.available_width() - right.size().x - 8.0;
    let left = left.into().into_galley(ui, Some(TextWrapMode::Wrap), room, TextStyle::Body);
    let height = left.size().y.max(right.size().y).max(ui.spacing().interact_size.y);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    for (galley, anchor) in [(left, Align2::LEFT_CENTER), (right, Align2::RIGHT_CENTER)] {
        ui.place(anchor.align_size_within_rect(galley.size(), rect), Label::new(galley));
    }
}

/// A name on the left and a figure on the right.
pub fn figure(ui: &mut Ui, name: &str, value: impl Into<String>) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        spread(ui, RichText::new(name).weak(), value.into());
    });
}

pub fn dot(ui: &mut Ui, fill: Color32) {
    let (_, rect) = ui.allocate_space(vec2(8.0, 20.0));
    ui.painter().circle_filled(rect.center(), 3.5, fill);
}

/// A labelled text. Returns the new one if it was changed.
pub fn text_field(
    ui: &mut Ui,
    name: &str,
    text: &str,
    rows: usize,
    takes_focus: bool,
) -> Option<String> {
    let mut edited = text.to_owned();
    field(ui, name, |ui| {
        let editor = if rows > 1 {
            TextEdit::multiline(&mut edited)
        } else {
            TextEdit::singleline(&mut edited)
        };
        let mut shown = editor
            .id_salt(name)
            .desired_rows(rows)
            .desired_width(f32::INFINITY)
            .margin(vec2(8.0, 4.0))
            .show(ui);
        let response = shown.response.response.accessible_name(name);
        if takes_focus {
            response.request_focus();
            shown.state.cursor.set_char_range(Some(CCursorRange::select_all(&shown.galley)));
            shown.state.store(ui, response.id);
        }
    });
    (edited != text).then_some(edited)
}

/// A row of a list, which can be clicked as a whole.
pub fn row(ui: &mut Ui, name: &str, is_selected: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let colours = theme::colours(ui);
    let background = ui.painter().add(Shape::Noop);
    let shown = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        Frame::NONE.inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().interact_size.y = 20.0;
            ui.horizontal(contents);
        });
    });
    let response = shown.response;
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, name));
    if is_selected || response.hovered() || response.has_focus() {
        let fill = if is_selected { colours.selected } else { colours.raised };
        ui.painter().set(background, Shape::rect_filled(response.rect, 7, fill));
    }
    response
}

/// Grey words at the right end of a row.
pub fn trailing(ui: &mut Ui, text: impl Into<String>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(RichText::new(text).small().weak())
    });
}

pub fn piece_icon(ui: &mut Ui, piece: impl Into<Piece>) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
    canvas::paint_piece(ui.painter(), rect, piece, &theme::pack_colours(ui));
}

pub fn piece_button(ui: &mut Ui, piece: Piece, name: &str, is_selected: bool) -> Response {
    swatch(ui, name, is_selected, |painter, rect, colours| {
        canvas::paint_piece(painter, rect, piece, colours)
    })
}

/// A square button that shows what it would paint.
pub fn swatch(
    ui: &mut Ui,
    name: &str,
    is_selected: bool,
    paint: impl FnOnce(&Painter, Rect, &Colours),
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(ui.spacing().interact_size.y), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_selected, name));
    let colours = theme::colours(ui);
    paint(ui.painter(), rect.shrink(1.5), &theme::pack_colours(ui));
    if is_selected || response.hovered() || response.has_focus() {
        let ring = Stroke::new(1.6, if is_selected { colours.text } else { colours.weak });
        ui.painter().rect_stroke(rect, rect.width() * 0.3, ring, StrokeKind::Inside);
    }
    response
}

/// A drop-down list. Returns whether the value changed.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> bool {
    let before = value.clone();
    let list = ComboBox::from_id_salt(name)
        .width(0.0)
        .height(LONGEST_LIST)
        .selected_text(label(before.clone()))
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for option in options {
                ui.selectable_value(value, option.clone(), label(option));
            }
        });
    list.response.accessible_name(name);
    *value != before
}

/// A number to drag or type. Returns whether it changed.
pub fn number(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) -> bool {
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false);
    // The speed is also the step of the Up and Down keys.
    let has_keyboard = ui.memory(|memory| memory.has_focus(ui.next_auto_id()));
    ui.add(field.speed(if has_keyboard { 1.0 } else { 0.08 })).accessible_name(name).changed()
}

/// Rings whatever has the keyboard. A text field shows that by itself.
pub fn paint_focus_ring(ui: &Ui) {
    let focused = if !ui.text_edit_focused() { ui.memory(|memory| memory.focused()) } else { None };
    let Some(response) = focused.and_then(|id| ui.read_response(id)) else { return };
    let ring = Stroke::new(2.0, theme::colours(ui).accent);
    let painter =
        ui.layer_painter(response.layer_id).with_clip_rect(response.interact_rect.expand(4.0));
    painter.rect_stroke(response.rect.expand(1.0), 7, ring, StrokeKind::Outside);
}
