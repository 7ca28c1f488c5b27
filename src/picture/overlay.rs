//! Shapes that lie over a board: a designer's marks, the moves of a line, and the workings of a chain.

use super::pieces::number_label;
use super::{Numbers, Palette, Point, Rgb, Scene, Shape, Sprite, Stage, font};
use crate::advise::ChainLink;
use crate::board::{Piece, Pos, Size};
use crate::i18n::tr;
use crate::level::Mark;
use crate::puyo::has_triggers;
use crate::rules::{Fall, Rules, Scoring};
use crate::trace::{Event, Frame, PieceId};
use std::collections::BTreeSet;

/// The rim around an arrow or a badge, which sets it off from any piece beneath.
const RIM: f32 = 0.035;
/// The font size on a plate.
const PLATE_TEXT: f32 = 0.38;
const BADGE_RADIUS: f32 = 0.19;
/// How far from the middle of their row successive arrows between the same two cells lie.
const LANES: [f32; 3] = [0.0, -0.32, 0.32];
/// The same over numbered pieces, whose middles have to stay in view.
const LANES_BESIDE_NUMBERS: [f32; 2] = [0.29, -0.29];

/// Where the numbers of successive taps on one cell lie.
const CORNERS: [Point; 4] = [[-0.28, -0.28], [0.28, -0.28], [-0.28, 0.28], [0.28, 0.28]];

/// Collects shapes to draw over the scene of a board.
pub struct OverlayScene<'a> {
    size: Size,
    palette: &'a Palette,
    shapes: Vec<Shape>,
}

impl<'a> OverlayScene<'a> {
    /// Nothing yet, over a board of this size.
    pub fn new(size: Size, palette: &'a Palette) -> Self {
        Self { size, palette, shapes: Vec::new() }
    }

    /// What was drawn, in the coordinates of the board's own scene.
    pub fn into_scene(self) -> Scene {
        Scene { size: [self.size.width() as f32, self.size.height() as f32], shapes: self.shapes }
    }

    /// Each move among these frames of a trace, with its number in the line: a swap or a slide as
    /// an arrow, a tap as a ring, and a drop as a ghost pair where it lands.
    pub fn moves(&mut self, frames: &[Frame]) {
        self.draw_moves(frames, None);
    }

    /// Like [`Self::moves`], over a board whose pieces show `numbers`. Ghost pairs then show theirs
    /// too, and have the number of their move in a badge.
    pub fn moves_with_numbers(&mut self, frames: &[Frame], numbers: &Numbers) {
        self.draw_moves(frames, Some(numbers));
    }

    fn draw_moves(&mut self, frames: &[Frame], numbers: Option<&Numbers>) {
        // Arrows that share a cell meet short of its middle, so both stay readable.
        let (lanes, span) = match numbers {
            Some(_) => (&LANES_BESIDE_NUMBERS[..], [0.34, 0.98]),
            None => (&LANES[..], [0.16, 0.98]),
        };
        let mut drawn = Vec::new();
        let mut times_before = |cells: [Pos; 2]| {
            drawn.push(cells);
            drawn.iter().filter(|&&other| other == cells).count() - 1
        };
        for frame in frames {
            match &frame.event {
                &Event::Shift { from, to, .. } => {
                    let lane = lanes[times_before([from.min(to), from.max(to)]) % lanes.len()];
                    let aside =
                        |[x, y]: Point| if from.y == to.y { [x, y + lane] } else { [x + lane, y] };
                    let [tail, tip] = [from, to].map(|pos| aside(self.centre(pos)));
                    let [tail, tip] = span.map(|share| between(tail, tip, share));
                    self.arrow_between(tail, tip, 1.0);
                    self.badge(tail, frame.moves);
                }
                &Event::Tap { at, .. } => {
                    let [x, y] = self.centre(at);
                    let [dx, dy] = CORNERS[times_before([at, at]) % CORNERS.len()];
                    self.ring([x, y]);
                    self.badge([x + dx, y + dy], frame.moves);
                }
                Event::Deal { played: Some(_), landed } => {
                    for &(pos, token) in landed {
                        let shown = match numbers {
                            Some(Numbers { of, by_move }) => {
                                of.get(&token.id).map(|&it| number_label(it, *by_move))
                            }
                            None => Some(frame.moves.to_string()),
                        };
                        self.labelled_ghost(pos, token.piece, shown);
                    }
                    for &(pos, _) in landed.iter().filter(|_| numbers.is_some()) {
                        let [x, y] = self.centre(pos);
                        self.badge([x - 0.3, y - 0.3], frame.moves);
                    }
                }
                _ => {}
            }
        }
    }

    /// For the link that frame `index` belongs to, a trail from where each stack is to where it lands.
    pub fn trails(&mut self, frames: &[Frame], index: usize) {
        let index = index + usize::from(matches!(frames[index].event, Event::Match { .. }));
        let Some(Frame { event: Event::Fall(falls), link: 1.., .. }) = frames.get(index) else {
            return;
        };
        let are_stacked =
            |below: &Fall, above: &Fall| above.from == Pos { y: below.from.y + 1, ..below.from };
        for stack in falls.chunk_by(are_stacked) {
            // At the side of the column, it leaves the numbers readable.
            let [tail, tip] = [stack[0].from, stack[0].to].map(|pos| self.centre(pos));
            self.arrow_between([tail[0] + 0.36, tail[1]], [tip[0] + 0.36, tip[1] + 0.2], 0.6);
        }
    }

    /// A triangle that points down, in the lower left corner of each key piece of these links.
    pub fn keys(&mut self, stage: &Stage, links: &[ChainLink]) {
        let keys: BTreeSet<PieceId> = links.iter().flat_map(|link| &link.keys).copied().collect();
        for sprite in stage.sprites.iter().filter(|it| it.scale > 0.9 && keys.contains(&it.id)) {
            let [x, y] = stage.centre([sprite.at[0] - 0.29, sprite.at[1] - 0.28]);
            let ink = self.palette.text.towards(self.palette.board, sprite.fade);
            for (half, fill) in [(0.12 + 2.0 * RIM, self.palette.board), (0.12, ink)] {
                let points =
                    vec![[x - half, y - 0.7 * half], [x + half, y - 0.7 * half], [x, y + half]];
                self.shapes.push(Shape::Polygon { points, fill });
            }
        }
    }

    /// The links, points and garbage of the chain so far, at the top of the board. Games with no
    /// triggers show it only from the second link, and only if the top row starts empty.
    pub fn counter(&mut self, frames: &[Frame], index: usize, rules: &Rules) {
        let count = frames[index].link;
        let is_full = || frames[0].tokens.filled().any(|(pos, _)| pos.y + 1 == self.size.height());
        if count == 0 || (!has_triggers(rules) && (count == 1 || is_full())) {
            return;
        }
        let (mut points, mut garbage) = (0, 0);
        for frame in frames[..=index].iter().rev().take_while(|frame| frame.link > 0) {
            if let Event::Match { score: Some(score), .. } = frame.event {
                (points, garbage) = (points + score.points(), garbage + score.garbage_sent);
            }
        }
        let room = self.plate_room();
        let fits = |text: &String| font::width(text, true) <= room;
        let links = Some(tr!("caption-links", count)).filter(fits);
        let scores = [
            (rules.scoring == Scoring::Tsu).then(|| tr!("caption-points-garbage", points, garbage)),
            (points > 0).then(|| tr!("caption-points", points)),
        ];
        let score = scores.into_iter().flatten().find(fits);
        for (text, y) in links.into_iter().chain(score).zip([0.36, 0.92]) {
            self.plate([self.size.width() as f32 / 2.0, y], &text);
        }
    }

    /// A designer's marks. Those off the board are left out.
    pub fn marks(&mut self, marks: &[Mark]) {
        let size = self.size;
        for mark in marks.iter().filter(|mark| mark.cells().iter().all(|&pos| size.contains(pos))) {
            match *mark {
                Mark::Arrow(from, to) => self.arrow(from, to),
                Mark::Ring(pos) => self.ring(self.centre(pos)),
                Mark::Label(pos, ref text) => self.plate(self.centre(pos), text),
                Mark::Ghost(pos, piece) => self.ghost(pos, piece),
            }
        }
    }

    /// An arrow from the middle of one cell to the middle of another.
    pub fn arrow(&mut self, from: Pos, to: Pos) {
        if from != to {
            self.arrow_between(self.centre(from), self.centre(to), 1.0);
        }
    }

    /// A piece that is not there: hollow, and small enough that a real one shows around it.
    pub fn ghost(&mut self, pos: Pos, piece: Piece) {
        self.labelled_ghost(pos, piece, None);
    }

    fn labelled_ghost(&mut self, pos: Pos, piece: Piece, label: Option<String>) {
        let (centre, colour) = (self.centre(pos), self.palette.piece(piece));
        let rounding = if piece == Piece::Garbage { 1.0 } else { 0.55 };
        let inside = colour.towards(self.palette.board, 0.8);
        for (half, fill) in [(0.37, self.palette.board), (0.34, colour), (0.27, inside)] {
            self.shapes.push(Shape::around(centre, [half; 2], half * rounding, fill));
        }
        let sprite = Sprite::new(PieceId::painted(pos), piece, pos);
        match label {
            Some(text) => self.label(centre, 0.38, text, self.palette.text),
            None => sprite.draw_glyph(centre, colour, inside, &mut self.shapes),
        }
    }

    fn centre(&self, pos: Pos) -> Point {
        [pos.x as f32 + 0.5, self.size.height() as f32 - pos.y as f32 - 0.5]
    }

    /// A `weight` of 1 is that of a move.
    fn arrow_between(&mut self, tail: Point, tip: Point, weight: f32) {
        const HEAD_LENGTH: f32 = 0.32;
        let length = (tip[0] - tail[0]).hypot(tip[1] - tail[1]);
        let [dx, dy] = [0, 1].map(|axis| (tip[axis] - tail[axis]) / length);
        let place = |&[along, across]: &Point| {
            [tail[0] + along * dx - across * dy, tail[1] + along * dy + across * dx]
        };
        for (rim, fill) in [(RIM, self.palette.board), (0.0, self.palette.text)] {
            let (shaft, barb) = (0.055 * weight + rim, 0.19 * weight + 1.8 * rim);
            let neck = length - HEAD_LENGTH * weight - rim;
            let stem = [[-rim, -shaft], [neck + 0.05, -shaft], [neck + 0.05, shaft], [-rim, shaft]];
            let head = [[neck, -barb], [length + 2.0 * rim, 0.0], [neck, barb]];
            for corners in [&stem[..], &head[..]] {
                let points = corners.iter().map(place).collect();
                self.shapes.push(Shape::Polygon { points, fill });
            }
        }
    }

    fn ring(&mut self, centre: Point) {
        for (rim, fill) in [(RIM, self.palette.board), (0.0, self.palette.text)] {
            self.shapes.push(Shape::Ring { centre, radius: 0.42, width: 0.09 + 2.0 * rim, fill });
        }
    }

    /// The widest text that a plate can hold, in ems.
    fn plate_room(&self) -> f32 {
        (self.size.width() as f32 - 0.3) / PLATE_TEXT
    }

    /// Text on a plate, which is moved in from the edges so that all of it shows.
    fn plate(&mut self, [x, y]: Point, text: &str) {
        let text = font::shorten(text, true, self.plate_room());
        let half = (PLATE_TEXT * font::width(&text, true) / 2.0 + 0.1).max(0.24);
        let centre = [x.max(half + RIM).min(self.size.width() as f32 - half - RIM), y];
        for (rim, fill) in [(RIM, self.palette.board), (0.0, self.palette.text)] {
            self.shapes.push(Shape::around(centre, [half + rim, 0.24 + rim], 0.12 + rim, fill));
        }
        self.shapes.push(Shape::Text { centre, size: PLATE_TEXT, text, fill: self.palette.board });
    }

    fn badge(&mut self, centre: Point, value: usize) {
        let Palette { board, text, .. } = *self.palette;
        for (radius, fill) in [(BADGE_RADIUS + RIM, board), (BADGE_RADIUS, text)] {
            self.shapes.push(Shape::Circle { centre, radius, fill });
        }
        self.label(centre, 0.3, value.to_string(), board);
    }

    /// `size` suits one character; longer labels shrink to the same room.
    fn label(&mut self, centre: Point, size: f32, text: String, fill: Rgb) {
        let size = size / (1.0 + 0.3 * text.len().saturating_sub(1) as f32);
        self.shapes.push(Shape::Text { centre, size, text, fill });
    }
}

fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
