//! A rule at work on a small board, for a tooltip. It is played by the real rules.

use super::canvas::{Canvas, extent};
use super::theme;
use crate::formats;
use crate::i18n::tr;
use crate::level::Level;
use crate::picture::{self, OverlayScene, Stage};
use crate::trace::{Frame, Trace};
use eframe::egui::cache::{ComputerMut, FrameCache};
use eframe::egui::{Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use std::sync::Arc;

const CELL: f32 = 28.0;
const RIM: f32 = 4.0;
/// How long the start and the end stand still, in seconds.
const PAUSE: f32 = 0.9;
const SLOWDOWN: f32 = 1.5;
/// After this many runs it rests, so that an idle window draws nothing.
const RUNS: f32 = 5.0;

/// The fields of a level with its solution, as in a level file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Example(pub &'static str);

pub struct Played {
    pub level: Level,
    pub trace: Trace,
    started: f64,
}

impl Example {
    pub fn play(self) -> Option<Played> {
        let text = format!("Level({})", self.0);
        let level = formats::read(text.as_bytes()).ok()?.pack.levels.pop()?;
        Some(Played { trace: Trace::record(&level, &level.solution).ok()?, level, started: 0.0 })
    }
}

#[derive(Default)]
struct Player;

/// An example, and the time now. Only the example is the key, so the time is that of its first showing.
#[derive(Clone, Copy)]
struct Showing(Example, f64);

impl std::hash::Hash for Showing {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl ComputerMut<Showing, Option<Arc<Played>>> for Player {
    fn compute(&mut self, Showing(example, started): Showing) -> Option<Arc<Played>> {
        Some(Arc::new(Played { started, ..example.play()? }))
    }
}

/// Shows the example. With `reduced_motion` it goes from frame to frame.
pub fn example_ui(ui: &mut Ui, example: Example, name: &str, reduced_motion: bool) {
    let now = ui.input(|input| input.time);
    let Some(played) = ui.memory_mut(|memory| {
        let cache = memory.caches.cache::<FrameCache<Option<Arc<Played>>, Player>>();
        cache.get(Showing(example, now)).clone()
    }) else {
        return;
    };
    let (level, frames) = (&played.level, played.trace.frames());
    let time = frame_time(frames, (now - played.started) as f32).inspect(|_| ui.request_repaint());
    let time = time.map_or(0.0, |time| if reduced_motion { time.ceil() } else { time });
    let (stage, colours) = (Stage::at(frames, level.rules(), time), &theme::pack_colours(ui));

    let above = vec2(0.0, picture::refill_height(level.refill.height()) * CELL);
    let size = extent(stage.size) * CELL + above + Vec2::splat(2.0 * RIM);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let canvas =
        Canvas { size: stage.size, top_left: rect.min + above + Vec2::splat(RIM), cell: CELL };
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 6, colours.board());
    canvas.paint_stage(&painter, &stage, colours);
    canvas.paint_refill(&painter, &stage, level.refill.height(), colours);
    if time == 0.0 {
        let mut overlay = OverlayScene::new(stage.size, &colours.palette);
        overlay.moves(frames);
        canvas.paint(&painter, &overlay.into_scene());
    }
    if let Some(score) = played.trace.score_at(time.ceil() as usize) {
        ui.weak(tr!("board-score", score));
    }
}

/// The place among the frames after so many seconds, or none once the last run is over.
fn frame_time(frames: &[Frame], seconds: f32) -> Option<f32> {
    let lengths = || frames[1..].iter().map(|frame| SLOWDOWN * picture::seconds(&frame.event));
    let run = 2.0 * PAUSE + lengths().sum::<f32>();
    let mut left = seconds % run - PAUSE;
    let passed = lengths().map(|length| {
        let share = (left / length).clamp(0.0, 1.0);
        left -= length;
        share
    });
    (seconds < RUNS * run).then(|| passed.sum())
}
