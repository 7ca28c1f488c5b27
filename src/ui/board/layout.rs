//! Where the boards stand. That follows from the room, the level's size and the settings alone.

use eframe::egui::{Rect, Vec2, vec2};

pub const LARGEST_CELL: f32 = 72.0;
pub const HEADING_HEIGHT: f32 = 28.0;
/// Between the cells and the board's edge.
pub const RIM: f32 = 5.0;
/// The room around a board's cells: for its rim, and for the numbers of rows and columns.
pub const LEFT_TOP: Vec2 = vec2(22.0 + RIM, RIM + 1.0);
pub const RIGHT_BOTTOM: Vec2 = vec2(8.0 + RIM, 19.0 + RIM);

/// The second board may be this much smaller than the first.
const SMALLEST_SECOND: f32 = 0.62;
/// To make room for it, the first shrinks at most to this share of its size, or to a large cell.
const SMALLEST_FIRST: f32 = 0.85;
const LARGE_CELL: f32 = 48.0;

/// The areas of the start board and the frame, if both fit. Each is `cells` large, with a heading
/// above and `caption` points below.
pub fn side_by_side(room: Rect, cells: Vec2, caption: f32) -> Option<[Rect; 2]> {
    let around = LEFT_TOP + RIGHT_BOTTOM + vec2(0.0, HEADING_HEIGHT + caption);
    let alone = ((room.size() - around) / cells).min_elem().min(LARGEST_CELL);
    // The width of one cell of each.
    let shared = (room.width() - 2.0 * around.x) / cells.x;
    let first = alone.min(shared / (1.0 + SMALLEST_SECOND)).min(LARGE_CELL.max(shared / 2.0));
    if first < LARGE_CELL.min(alone * SMALLEST_FIRST) {
        return None;
    }
    let [one, other] = [first, first.min(shared - first)].map(|cell| cells * cell + around);
    let (left, right) = room.split_left_right_at_fraction(one.x / (one.x + other.x));
    let top = room.center().y - one.y / 2.0;
    let area = |part: Rect, size: Vec2| {
        Rect::from_min_size([part.left(), top].into(), vec2(part.width(), size.y))
    };
    Some([area(left, one), area(right, other)])
}
