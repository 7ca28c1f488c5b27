//! The picture, and the grid over it that can be dragged and resized.

use crate::editor::{ScreenshotAction, ScreenshotImport};
use crate::i18n::tr;
use crate::picture::screenshot::{self, Field, MIN_CELL_PIXELS};
use crate::ui::context::Cx;
use crate::ui::widgets::picture::Texture;
use eframe::egui::emath::RectTransform;
use eframe::egui::{Color32, CursorIcon, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

/// How near to an edge of the grid the pointer takes hold of it, in points.
const GRIP: f32 = 8.0;

#[derive(Default)]
pub struct State {
    texture: Texture,
    /// The grid as it was at the press, in pixels, and where on it the press was.
    held: Option<(Rect, Grip)>,
}

/// For each axis, whether the low edge and the high edge follow the pointer.
#[derive(Clone, Copy)]
struct Grip([[bool; 2]; 2]);

impl Grip {
    /// An edge or a corner near the pointer, or else the whole grid.
    fn at(grid: Rect, pointer: Pos2) -> Self {
        let near = |edge: f32, axis: usize| {
            grid.expand(GRIP).contains(pointer) && (pointer[axis] - edge).abs() <= GRIP
        };
        let edges = [0, 1].map(|axis| {
            let is_high = near(grid.max[axis], axis);
            [near(grid.min[axis], axis) && !is_high, is_high]
        });
        Self(if edges == [[false; 2]; 2] { [[true; 2]; 2] } else { edges })
    }

    fn cursor(self) -> CursorIcon {
        match self.0 {
            [[true, true], _] => CursorIcon::Move,
            [_, [false, false]] => CursorIcon::ResizeHorizontal,
            [[false, false], _] => CursorIcon::ResizeVertical,
            [across, down] if across == down => CursorIcon::ResizeNwSe,
            _ => CursorIcon::ResizeNeSw,
        }
    }

    /// The grid after a drag. It stays within `bounds`, and no smaller than `least`.
    fn dragged(self, mut grid: Rect, travel: Vec2, bounds: Vec2, least: Vec2) -> Rect {
        for axis in 0..2 {
            let (low, high) = (grid.min[axis], grid.max[axis]);
            let within = |from: f32, to: f32| travel[axis].min(to).max(from);
            let (lower, higher) = match self.0[axis] {
                [true, true] => [within(-low, bounds[axis] - high); 2].into(),
                [true, false] => (within(-low, high - low - least[axis]), 0.0),
                [false, true] => (0.0, within(low + least[axis] - high, bounds[axis] - high)),
                [false, false] => (0.0, 0.0),
            };
            (grid.min[axis], grid.max[axis]) = (low + lower, high + higher);
        }
        grid
    }
}

pub fn picture_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    import: &ScreenshotImport,
    state: &mut State,
    room: Rect,
) {
    let place = state.texture.paint(ui, &import.picture, room, f32::INFINITY);
    let bounds = vec2(import.picture.width as f32, import.picture.height as f32);
    let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, bounds), place);
    let on_screen = |rect| to_screen.transform_rect(in_pixels(rect));
    let Some((field, reading)) = import.fields.get(import.current) else { return };
    let response =
        ui.interact(place.expand(GRIP), ui.scope_id().with("picture"), Sense::click_and_drag());
    let response = response.accessible_name(tr!("shot-grid"));

    for (index, (other, _)) in import.fields.iter().enumerate().filter(|it| it.0 != import.current)
    {
        let rect = on_screen(other.rect);
        ui.painter().rect_stroke(rect, 0, Stroke::new(2.0, Color32::WHITE), StrokeKind::Outside);
        if response.clicked() && response.interact_pointer_pos().is_some_and(|at| rect.contains(at))
        {
            cx.send(ScreenshotAction::ShowField(index));
        }
    }
    let grid = on_screen(field.rect);
    paint_grid(ui, grid, field, cx.colours.accent);
    for &pos in &reading.doubtful {
        let doubt = Stroke::new(2.0, cx.colours.warning);
        ui.painter().rect_stroke(on_screen(reading.field.cell(pos)), 2, doubt, StrokeKind::Inside);
    }

    let (origin, pointer) =
        ui.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos()));
    let Some((origin, pointer)) = origin.zip(pointer).filter(|_| response.dragged()) else {
        state.held = None;
        if let Some(at) = response.hover_pos().filter(|&at| grid.expand(GRIP).contains(at)) {
            ui.set_cursor_icon(Grip::at(grid, at).cursor());
        }
        return;
    };
    let (start, grip) = *state.held.get_or_insert((in_pixels(field.rect), Grip::at(grid, origin)));
    ui.set_cursor_icon(grip.cursor());
    let least = vec2(field.size.width() as f32, field.size.height() as f32) * MIN_CELL_PIXELS;
    let moved = grip.dragged(start, (pointer - origin) / to_screen.scale(), bounds, least);
    let rect = screenshot::Rect::new([moved.left(), moved.top(), moved.width(), moved.height()]);
    if rect != field.rect {
        cx.send(ScreenshotAction::SetGrid(Field { rect, ..*field }));
    }
}

fn in_pixels(screenshot::Rect { left, top, width, height }: screenshot::Rect) -> Rect {
    Rect::from_min_size(Pos2::new(left, top), vec2(width, height))
}

fn paint_grid(ui: &Ui, grid: Rect, field: &Field, accent: Color32) {
    let (painter, line) = (ui.painter(), Stroke::new(1.0, Color32::from_white_alpha(110)));
    let shares = |count: usize| (1..count).map(move |it| it as f32 / count as f32);
    for share in shares(field.size.width()) {
        painter.vline(grid.left() + share * grid.width(), grid.y_range(), line);
    }
    for share in shares(field.size.height()) {
        painter.hline(grid.x_range(), grid.top() + share * grid.height(), line);
    }
    painter.rect_stroke(grid, 0, Stroke::new(2.0, accent), StrokeKind::Outside);
    for corner in [grid.left_top(), grid.right_top(), grid.left_bottom(), grid.right_bottom()] {
        painter.circle(corner, 5.0, Color32::WHITE, Stroke::new(2.0, accent));
    }
}
