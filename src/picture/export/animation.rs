//! Tiles, and the motion between them, as a GIF.

use super::layout::Layout;
use super::page::Page;
use super::{ExportError, Progress, raster};
use crate::picture::bitmap::Pixels;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// The time of one step of a motion, in the hundredths of a second that GIF counts in.
const STEP: u16 = 3;
/// The palette's entry for a pixel that is transparent, or stays as it was.
const SKIP: u8 = 0;

type Pixel = [u8; 4];

pub(super) fn write(
    layout: &Layout<'_>,
    progress: &mut Progress<'_>,
) -> Result<Vec<u8>, ExportError> {
    let draw = |index, remaining| {
        raster::draw(&Page::single(layout, index, remaining), &mut |_, _| Ok(()))
    };
    let Pixels { width, height, .. } = draw(0, 0.0)?;
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = None;
    for index in 0..layout.count() {
        progress(index, layout.count())?;
        let (motion, rest) = layout.timing(index);
        let steps = ((motion * 100.0) as u16 / STEP).max(1);
        for left in (0..steps).rev() {
            let pixels = draw(index, f32::from(left) / f32::from(steps))?;
            let delay = if left == 0 { (rest * 100.0) as u16 } else { STEP };
            // A pixel cannot be drawn over with transparency, so a clear picture is drawn anew.
            let dispose = if layout.options.clear {
                DisposalMethod::Background
            } else {
                DisposalMethod::Keep
            };
            encoder.write_frame(&Frame { delay, dispose, ..changes(shown.as_ref(), &pixels) })?;
            shown = (dispose == DisposalMethod::Keep).then_some(pixels);
        }
    }
    Ok(encoder.into_inner()?)
}

/// The frame that turns what is shown into `next`.
fn changes(shown: Option<&Pixels>, next: &Pixels) -> Frame<'static> {
    let (width, new): (_, &[Pixel]) = (next.width, next.rgba.as_chunks().0);
    let old: Option<&[Pixel]> = shown.map(|shown| shown.rgba.as_chunks().0);
    let [columns, rows] =
        old.map_or([0..width, 0..next.height], |old| changed_area(old, new, width));
    let to_paint = |at: usize| {
        let [red, green, blue, alpha] = new[at];
        (alpha >= 128 && old.is_none_or(|old| old[at] != new[at])).then_some([red, green, blue])
    };
    let area = rows.clone().flat_map(|y| columns.clone().map(move |x| y * width + x));
    let (palette, indices) = quantise(&area.map(to_paint).collect::<Vec<_>>());
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        transparent: Some(SKIP),
        palette: Some(palette),
        buffer: indices.into(),
        ..Frame::default()
    }
}

/// The columns and rows that differ; one pixel if none does.
fn changed_area(old: &[Pixel], new: &[Pixel], width: usize) -> [Range<usize>; 2] {
    let spans =
        old.chunks(width).zip(new.chunks(width)).enumerate().filter_map(|(y, (old, new))| {
            let differs = |&x: &usize| old[x] != new[x];
            Some([(0..width).find(differs)?..(0..width).rfind(differs)? + 1, y..y + 1])
        });
    let union = |one: [Range<usize>; 2], other: [Range<usize>; 2]| {
        [0, 1]
            .map(|axis| one[axis].start.min(other[axis].start)..one[axis].end.max(other[axis].end))
    };
    spans.reduce(union).unwrap_or([0..1, 0..1])
}

/// A palette of the commonest colours, and each pixel's entry. Flat areas thus keep their exact
/// colour, and only the soft edges are rounded.
fn quantise(pixels: &[Option<[u8; 3]>]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|one, other| one == other);
    let mut counts = BTreeMap::new();
    for run in runs() {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_insert(0) += run.len();
        }
    }
    let mut common: Vec<[u8; 3]> = counts.keys().copied().collect();
    common.sort_by_cached_key(|colour| Reverse(counts[colour]));
    common.truncate(usize::from(u8::MAX));
    let nearest = |colour: [u8; 3]| {
        let distance = |other: &[u8; 3]| {
            (0..3).map(|it| u32::from(colour[it].abs_diff(other[it])).pow(2)).sum::<u32>()
        };
        common
            .iter()
            .zip(SKIP + 1..=u8::MAX)
            .min_by_key(|(other, _)| distance(other))
            .map_or(SKIP, |it| it.1)
    };
    let entries: BTreeMap<_, _> = counts.keys().map(|&colour| (colour, nearest(colour))).collect();
    let indices = runs()
        .flat_map(|run| std::iter::repeat_n(run[0].map_or(SKIP, |it| entries[&it]), run.len()));
    ([&[[0; 3]], &common[..]].concat().concat(), indices.collect())
}
