//! How a chain works, on the frame under the scrubber: link numbers, key pieces, trails and a counter.

use super::painter::OverlayPainter;
use crate::editor::BoardPane;
use crate::picture::{Numbers, OverlayScene, Stage};
use crate::ui::context::LevelCx;
use std::ops::Range;

/// The frames of the chain that the scrubber is in or, if the run has only one, all of them. None
/// where numbers are off, or would say nothing.
fn frames_of_chain(cx: &LevelCx<'_>) -> Option<Range<usize>> {
    let (timeline, traced) = (&cx.shown.timeline, cx.shown.timeline.analysis()?);
    let (frames, moves) = (timeline.frames(), timeline.frame().moves);
    let range = if traced.numbers.by_move || cx.shown.play.is_some() {
        let before = frames.partition_point(|frame| frame.moves < moves);
        before..frames.partition_point(|frame| frame.moves <= moves)
    } else {
        0..frames.len()
    };
    let is_chain = frames[range.clone()].iter().any(|frame| frame.link > 1);
    // Among blocks and ice, a number would be taken for their hits.
    (is_chain && cx.editor.settings.link_numbers && !cx.shown.level().has_chance()).then_some(range)
}

/// The frame under the scrubber, with the link in which each piece goes.
pub fn numbered_frame(cx: &LevelCx<'_>) -> Stage {
    let (stage, timeline) = (cx.shown.frame_stage(&cx.editor.settings), &cx.shown.timeline);
    match (frames_of_chain(cx), timeline.analysis()) {
        (Some(range), Some(traced)) if range.len() == timeline.frames().len() => {
            stage.numbered(&traced.numbers)
        }
        (Some(range), _) => stage.numbered(&Numbers::new(&timeline.frames()[range])),
        (None, _) => stage,
    }
}

impl OverlayPainter<'_> {
    /// The start board shows only the key pieces, and those only while the findings are pointed at.
    pub fn chain(&self, stage: &Stage) {
        let (cx, timeline) = (self.cx, &self.cx.shown.timeline);
        let (frames, index) = (timeline.frames(), timeline.time().ceil() as usize);
        let is_frame = self.view.pane == BoardPane::Frame;
        let mut overlay = OverlayScene::new(stage.size, &cx.colours.palette);
        if let Some((range, traced)) = frames_of_chain(cx).zip(timeline.analysis())
            && self.view.canvas.is_detailed()
        {
            let after = |frame| traced.links.partition_point(|link| link.frame < frame);
            if is_frame || (cx.highlight.cause && cx.highlight.edits.is_empty() && range.start == 0)
            {
                overlay.keys(stage, &traced.links[after(range.start)..after(range.end)]);
            }
            if is_frame {
                overlay.trails(frames, index);
            }
        }
        // The pair in hand hangs where the counter goes.
        let is_holding = cx.shown.held_pair().is_some() && timeline.line_at_rest().is_some();
        if is_frame && !is_holding {
            overlay.counter(frames, index, &stage.rules);
        }
        self.view.canvas.paint(&self.view.painter, &overlay.into_scene());
    }
}
