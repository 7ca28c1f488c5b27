//! Rectangles of straight lines, any of which may be the frame of a field.

use super::Rect;
use super::edges::{EdgeMap, Edges};
use std::ops::Range;

/// How much of a side a line must cover.
const MIN_COVER: f32 = 0.42;
/// A field may be cut out of its frame, so the picture's border counts as a fair line.
const BORDER_COVER: f32 = 0.75;
const MAX_UPRIGHTS: usize = 70;
/// The most tops and bottoms that are tried between two uprights.
const MAX_CROSSBARS: usize = 20;

pub(super) struct Frame {
    pub rect: Rect,
    /// From 0 to 1: how complete and plain its four sides are.
    pub strength: f32,
}

/// A piece of a vertical line.
struct Upright {
    x: usize,
    span: Range<usize>,
}

/// The frames of a picture, the most promising first.
pub(super) fn find(edges: &Edges) -> Vec<Frame> {
    let Edges { vertical, horizontal, .. } = edges;
    let min_side = (vertical.places.min(vertical.length) / 10).max(20);
    let uprights = uprights(vertical, min_side);
    let mut pairs = Vec::new();
    for left in &uprights {
        let faces_left = |right: &&Upright| {
            let shared = left.span.start.max(right.span.start)..left.span.end.min(right.span.end);
            right.x >= left.x + min_side && shared.len() >= min_side
        };
        pairs.extend(uprights.iter().filter(faces_left).map(|right| (left.x, right.x)));
    }
    pairs.sort_unstable();
    pairs.dedup();

    let mut frames = Vec::new();
    for (left, right) in pairs {
        let bars = crossbars(horizontal, left..right);
        for &(top, top_cover) in &bars {
            for &(bottom, bottom_cover) in bars.iter().filter(|bar| bar.0 >= top + min_side) {
                let sides = [left, right].map(|x| cover(vertical, x, top..bottom));
                if sides.iter().all(|&side| side >= MIN_COVER) {
                    let rect = [left, top, right - left, bottom - top].map(|it| it as f32);
                    let strength = (sides[0] * sides[1] * top_cover * bottom_cover).sqrt();
                    frames.push(Frame { rect: Rect::new(rect), strength });
                }
            }
        }
    }
    let promise = |frame: &Frame| frame.strength * frame.rect.width.min(frame.rect.height).sqrt();
    frames.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    // A field is often cut out by hand.
    let whole = Rect::new([0, 0, vertical.places, vertical.length].map(|it| it as f32));
    frames.insert(0, Frame { rect: whole, strength: 1.0 });
    frames
}

/// How much of a span a side of a frame covers.
pub(super) fn cover(map: &EdgeMap, place: usize, span: Range<usize>) -> f32 {
    if place == 0 || place == map.places { BORDER_COVER } else { map.line(place, span) }
}

/// The longest and plainest vertical lines, and the picture's two sides.
fn uprights(map: &EdgeMap, min_length: usize) -> Vec<Upright> {
    let mut found = Vec::new();
    for x in 1..map.places {
        let long = runs(map, x).into_iter().filter(|span| span.len() >= min_length);
        found.extend(long.map(|span| {
            let weight = map.line(x, span.clone()) * map.energy(x..x + 1, span.clone()).sqrt();
            (weight * span.len() as f32, Upright { x, span })
        }));
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept = Vec::from([0, map.places].map(|x| Upright { x, span: 0..map.length }));
    for (_, line) in found {
        let middle = line.span.start.midpoint(line.span.end);
        let is_repeat =
            kept.iter().any(|it| it.x.abs_diff(line.x) <= 1 && it.span.contains(&middle));
        if !is_repeat && kept.len() < MAX_UPRIGHTS {
            kept.push(line);
        }
    }
    kept
}

/// The stretches at one place that are mostly line. A long one outlasts a short gap.
fn runs(map: &EdgeMap, place: usize) -> Vec<Range<usize>> {
    const MAX_CREDIT: f32 = 12.0;
    let (mut runs, mut run, mut credit) = (Vec::new(), 0..0, 0.0);
    for along in 0..map.length {
        let line = map.line(place, along..along + 1);
        credit = (credit + line - 0.5).min(MAX_CREDIT);
        if credit < 0.0 {
            credit = 0.0;
            let ended = std::mem::replace(&mut run, along + 1..along + 1);
            runs.extend((!ended.is_empty()).then_some(ended));
        } else if line > 0.0 {
            run.end = along + 1;
        }
    }
    runs.push(run);
    runs
}

/// The rows with the best horizontal lines over a span, each with its cover.
fn crossbars(map: &EdgeMap, span: Range<usize>) -> Vec<(usize, f32)> {
    let covers: Vec<_> = (0..=map.places).map(|y| cover(map, y, span.clone())).collect();
    let is_peak = |y: usize| covers[y] > covers[y - 1] && covers[y] >= covers[y + 1];
    let peaks = (1..map.places).filter(|&y| covers[y] >= MIN_COVER && is_peak(y));
    let mut bars: Vec<_> = peaks.map(|y| (y, covers[y])).collect();
    bars.sort_by(|a, b| b.1.total_cmp(&a.1));
    bars.truncate(MAX_CROSSBARS);
    bars.extend([0, map.places].map(|y| (y, BORDER_COVER)));
    bars
}
