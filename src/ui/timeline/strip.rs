//! A row of cards over a scrubber. Cards keep a size that can be read: those that do not fit are
//! scrolled to, and never drawn.

use crate::board::{Pos, Size};
use crate::picture::Stage;
use crate::ui::widgets::canvas::{Canvas, extent};
use crate::ui::widgets::theme::Colours;
use eframe::egui::{
    Align2, Color32, CornerRadius, FontId, Id, Painter, Rangef, Rect, Response, Sense, StrokeKind,
    Ui, Vec2, WidgetInfo, accesskit, pos2, vec2,
};

const TRACK_HEIGHT: f32 = 16.0;
const TITLE_HEIGHT: f32 = 17.0;
const PADDING: f32 = 3.0;
const GAP: f32 = 5.0;
const CARD_WIDTH: Rangef = Rangef { min: 68.0, max: 140.0 };
/// A board that would need smaller cells is cut down to the part that changed.
const CELL: Rangef = Rangef { min: 9.0, max: 18.0 };
/// How far the cells that did not change fade.
const UNCHANGED: f32 = 0.68;

/// One board of the strip.
#[derive(Clone)]
pub struct Card {
    pub stage: Stage,
    /// The cells that it is about. With none, it shows the board as it is.
    pub changed: Vec<Pos>,
    pub title: String,
}

/// What the designer does on the strip. A place counts cards from the left, and need not be whole.
pub enum Scrub {
    Click(usize),
    Drag(f32),
    Release(f32),
    /// From a screen reader.
    Step {
        forwards: bool,
    },
}

pub struct Strip<'a> {
    pub name: String,
    pub count: usize,
    /// The place of the knob.
    pub place: f32,
    /// The part of the board that its cards use.
    pub size: Size,
    pub card: &'a dyn Fn(usize) -> Card,
    /// A card's colour, on its title and on the track.
    pub tint: &'a dyn Fn(usize) -> Color32,
    /// Places on the track that get a dot.
    pub dots: Vec<(f32, Color32)>,
}

/// The first card in view, and the current card when that was worked out.
#[derive(Clone, Copy, Default)]
struct Scroll {
    first: f32,
    current: Option<usize>,
}

impl Strip<'_> {
    /// Fills the rest of the panel.
    pub fn show(&self, ui: &mut Ui, colours: &Colours) -> (Response, Option<Scrub>) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, f64::from(self.place), &self.name));
        if self.count == 0 {
            return (response, None);
        }
        let (cards, track) = rect.split_top_bottom_at_y(rect.bottom() - TRACK_HEIGHT);
        let room = vec2(CARD_WIDTH.max, cards.height() - TITLE_HEIGHT) - Vec2::splat(2.0 * PADDING);
        let cell = CELL.clamp((room / extent(self.size)).min_elem().floor());
        let width = CARD_WIDTH.clamp(self.size.width() as f32 * cell + 2.0 * PADDING);
        let pitch = width + GAP;
        let in_view = (((rect.width() + GAP) / pitch) as usize).clamp(1, self.count);
        let track = if in_view == self.count && room.y > 0.0 {
            track.with_max_x(track.left() + pitch * in_view as f32 - GAP)
        } else {
            track
        };

        let is_on_cards = ui
            .input(|it| it.pointer.press_origin().or(it.pointer.latest_pos()))
            .is_some_and(|at| at.y < track.top());
        let first = self.scroll(ui, &response, in_view, pitch, is_on_cards);
        if room.y > 0.0 {
            for index in first..first + in_view {
                let corner = cards.min + vec2((index - first) as f32 * pitch, 0.0);
                self.paint_card(
                    ui.painter(),
                    Rect::from_min_size(corner, vec2(width, cards.height())),
                    index,
                    cell,
                    colours,
                );
            }
        }
        self.paint_track(ui.painter(), track, &response, colours);

        let place_at = |x: f32| {
            let (place, end) = if is_on_cards {
                (first as f32 + (x - cards.left()).max(0.0) / pitch, first + in_view)
            } else {
                ((x - track.left()) / track.width() * self.count as f32, self.count)
            };
            place.clamp(0.0, end as f32 - 0.001)
        };
        let is_asked = |action| ui.input(|it| it.has_accesskit_action_request(response.id, action));
        let scrub = match response.interact_pointer_pos().map(|at| place_at(at.x)) {
            Some(place) if response.dragged() => Some(Scrub::Drag(place)),
            Some(place) if response.drag_stopped() => Some(Scrub::Release(place)),
            Some(place) => Some(Scrub::Click(place as usize)),
            None if is_asked(accesskit::Action::Increment) => Some(Scrub::Step { forwards: true }),
            None if is_asked(accesskit::Action::Decrement) => Some(Scrub::Step { forwards: false }),
            None => None,
        };
        (response, scrub)
    }

    fn current(&self) -> usize {
        (self.place as usize).min(self.count - 1)
    }

    /// Follows the current card, unless the pointer is holding a card. Returns the first in view.
    fn scroll(
        &self,
        ui: &Ui,
        response: &Response,
        in_view: usize,
        pitch: f32,
        is_on_cards: bool,
    ) -> usize {
        let id = Id::unique(&self.name);
        let mut scroll: Scroll = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let (current, is_held) =
            (self.current(), is_on_cards && response.interact_pointer_pos().is_some());
        if !is_held && scroll.current.replace(current) != Some(current) {
            // A neighbour stays in view on each side, so that it can be clicked.
            let (current, spare) = (current as f32, f32::from(in_view > 2));
            scroll.first =
                scroll.first.min(current - spare).max(current + spare + 1.0 - in_view as f32);
        }
        if response.hovered() {
            let wheel = ui.input(|input| input.smooth_scroll_delta());
            scroll.first -= (wheel.x + wheel.y) / pitch;
        }
        scroll.first = scroll.first.clamp(0.0, (self.count - in_view) as f32);
        ui.data_mut(|data| data.insert_temp(id, scroll));
        scroll.first.round() as usize
    }

    fn paint_card(
        &self,
        painter: &Painter,
        rect: Rect,
        index: usize,
        cell: f32,
        colours: &Colours,
    ) {
        let Card { stage, changed, title } = (self.card)(index);
        let (picture, label) = rect.split_top_bottom_at_y(rect.bottom() - TITLE_HEIGHT);
        painter.rect_filled(rect, 6, colours.board());
        let foot = CornerRadius { sw: 6, se: 6, nw: 0, ne: 0 };
        painter.rect_filled(label, foot, (self.tint)(index));
        let font = FontId::proportional(11.5);
        painter.with_clip_rect(label).text(
            label.center(),
            Align2::CENTER_CENTER,
            title,
            font,
            colours.text,
        );

        let stage = stage.lowest_rows(self.size.height());
        let (canvas, window) = window_on(picture.shrink(PADDING), stage.size, cell, &changed);
        let inside = painter.with_clip_rect(window);
        canvas.paint(&inside, &stage.compact(&colours.palette));
        if !changed.is_empty() {
            let veil = colours.board().gamma_multiply(UNCHANGED);
            for pos in stage.size.positions().filter(|pos| !changed.contains(pos)) {
                inside.rect_filled(canvas.cell_rect(pos), 0, veil);
            }
        }
        for &pos in changed.iter().filter(|&&pos| stage.sprites.iter().all(|it| it.cell() != pos)) {
            inside.rect_stroke(
                canvas.cell_rect(pos).shrink(1.0),
                2,
                (1.0, colours.weak),
                StrokeKind::Inside,
            );
        }
        let edge =
            if index == self.current() { (2.0, colours.accent) } else { (1.0, colours.line) };
        painter.rect_stroke(rect, 6, edge, StrokeKind::Inside);
    }

    fn paint_track(&self, painter: &Painter, rect: Rect, response: &Response, colours: &Colours) {
        let (step, y) = (rect.width() / self.count as f32, rect.center().y + 1.0);
        let x = |place: f32| rect.left() + place * step;
        // Where cards share a few pixels, the first stands for them.
        let stride = (3.0 / step).ceil() as usize;
        for index in (0..self.count).step_by(stride) {
            let span =
                x(index as f32)..=x(self.count.min(index + stride) as f32) - (step / 16.0).min(GAP);
            painter.rect_filled(
                Rect::from_x_y_ranges(span, y - 2.0..=y + 2.0),
                1,
                (self.tint)(index),
            );
        }
        for &(place, ink) in &self.dots {
            painter.circle_filled(pos2(x(place), y), 3.5, ink);
        }
        let radius = if response.has_focus() || response.hovered() { 7.0 } else { 6.0 };
        painter.circle_filled(pos2(x(self.place), y), radius, colours.accent);
    }
}

/// Stands a board on the floor of `room`. Of one that is too large, the whole cells that fit are
/// those around `changed`. Returns the board's place, and the part of it to show.
fn window_on(room: Rect, size: Size, cell: f32, changed: &[Pos]) -> (Canvas, Rect) {
    let shown = (room.size() / cell).floor().min(extent(size));
    let skipped = |along: fn(&Pos) -> usize, shown: f32, all: usize| {
        let (low, high) = (changed.iter().map(along).min(), changed.iter().map(along).max());
        let middle = (low.unwrap_or(0) + high.unwrap_or(0) + 1) as f32 / 2.0;
        (middle - shown / 2.0).round().min(all as f32 - shown).max(0.0)
    };
    let left = skipped(|pos| pos.x, shown.x, size.width());
    let below = skipped(|pos| pos.y, shown.y, size.height());
    let window = Align2::CENTER_BOTTOM.align_size_within_rect(shown * cell, room);
    let corner = window.left_bottom() + vec2(-left, below - size.height() as f32) * cell;
    (Canvas { size, top_left: corner.round(), cell }, window)
}
