//! Screenshots of games that start full, in random skins, grounds, frames and sizes.

use super::scoring::Sample;
use super::skins::{self, Screen, Skin};
use crate::support::pick;
use fastrand::Rng;
use rensa::board::{Board, Colour, Size};
use rensa::picture::bitmap::Pixels;
use rensa::picture::screenshot::{Field, Rect};
use rensa::rules::Game;

type Rgb = [f32; 3];

const COLOURS: [Rgb; 7] = [
    [220.0, 40.0, 45.0],
    [50.0, 170.0, 50.0],
    [40.0, 100.0, 225.0],
    [245.0, 210.0, 40.0],
    [160.0, 50.0, 210.0],
    [245.0, 130.0, 25.0],
    [60.0, 200.0, 210.0],
];

#[derive(Clone, Copy, Debug)]
enum Art {
    FlatTiles,
    Tiles,
    Bevels,
    Emblems,
    Balls,
    Shapes,
}

#[derive(Clone, Copy, Debug)]
enum Ground {
    Flat,
    Shaded,
    Chequered,
    Ruled,
    Cloudy,
}

impl Art {
    /// How much light a place in a piece gets, if the piece covers it. Its edge is at 1.
    fn light(self, kind: usize, [x, y]: [f32; 2]) -> Option<f32> {
        let (round, square) = (x.hypot(y), x.abs().max(y.abs()));
        let shape = [
            round,
            1.15 * square,
            x.abs() + y.abs(),
            (1.5 * (x - 0.3 * y)).abs().max(y.abs()),
            (1.6 * (x + 0.25 - 0.5 * y.abs())).abs().max(y.abs()),
            (1.8 * x.abs() - 0.9 * y).max(1.2 * y),
            (1.4 * x).hypot(y),
        ][kind];
        match self {
            Self::FlatTiles | Self::Tiles => (square <= 1.0).then_some(1.0),
            Self::Bevels if square > 0.8 => (square <= 1.0).then_some(1.0 - 0.3 * (x + y).signum()),
            Self::Bevels => Some(1.0),
            Self::Emblems if (0.45..0.6).contains(&shape) => Some(0.7),
            Self::Emblems => (square <= 1.0).then_some(1.0 - 0.1 * y),
            Self::Balls => (round < 1.0).then(|| 1.25 - 0.55 * (x + 0.3).hypot(y + 0.3)),
            Self::Shapes => (shape < 1.0).then_some(1.0),
        }
    }
}

fn mixed(one: Rgb, other: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|it| one[it] + share * (other[it] - one[it]))
}

pub fn made_up(seed: u64) -> Sample {
    use {Art::*, Ground::*};
    let rng = &mut Rng::with_seed(seed);
    let art = pick(rng, &[FlatTiles, Tiles, Bevels, Emblems, Balls, Shapes, Shapes]);
    let ground = pick(rng, &[Flat, Shaded, Chequered, Ruled, Cloudy]);
    let game = pick(rng, &[Game::SameGame, Game::Match3]);
    let (size, kinds) = (Size::clamped(rng.usize(5..16), rng.usize(5..14)), rng.usize(3..=7));
    let is_played = game == Game::SameGame && rng.u8(..5) == 0;
    let heights: Vec<_> = (0..size.width()).map(|_| size.height() - rng.usize(..4)).collect();
    let board = Board::from_fn(size, |pos| {
        let is_filled = !is_played || pos.x == 0 || pos.y < heights[pos.x];
        is_filled.then(|| Colour::ALL[rng.usize(..kinds)].into())
    });

    let pitch = (300.0 + 200.0 * rng.f32()) / size.width().max(size.height()) as f32;
    let [width, height] = [size.width(), size.height()].map(|count| count as f32 * pitch);
    let mut room = || pick(rng, &[0.0, 0.1, 0.5, 1.0, 2.5]) * pitch * (0.8 + 0.4 * rng.f32());
    let (left, right, title, status) = (room(), room(), room(), room());
    let [across, down] = [left + width + right, title + height + status].map(|it| it.ceil());
    let mut screen = Screen::new(Skin::Jelly, across as usize, down as usize, rng);
    let (is_dark, tint) = (rng.bool(), [(); 3].map(|()| 50.0 * rng.f32()));
    let base = tint.map(|it| if is_dark { it } else { 250.0 - 0.6 * it });
    let page = if rng.bool() { base } else { [(); 3].map(|()| 40.0 + 170.0 * rng.f32()) };
    if rng.u8(..4) > 0 {
        screen.paint(Rect::of(&screen.pixels), |_| Some(page));
    }
    for (top, tall) in [(0.0, title), (title + height, status)] {
        let bar = [20.0 + 220.0 * rng.f32(); 3];
        if rng.bool() {
            screen.paint(Rect::new([0.0, top + 0.05 * tall, across, 0.9 * tall]), |_| Some(bar));
        }
        // Strokes stand for a caption.
        let mut x = 0.5 * across * rng.f32();
        for _ in 0..12 {
            x += 3.0 + 8.0 * rng.f32();
            let stroke = Rect::new([x, top + 0.35 * tall, 2.0, (0.3 * tall).min(14.0)]);
            screen.paint(stroke, |_| Some(bar.map(|it| (it + 128.0) % 256.0)));
        }
    }

    let field = Field { rect: Rect::new([left, title, width, height]), size };
    let other = mixed(base, [150.0, 130.0, 40.0], 0.7);
    screen.paint(field.rect, |[across, down]| {
        let [x, y] = [(across + 0.5) * width / pitch, (down + 0.5) * height / pitch];
        let share = match ground {
            Flat => 0.0,
            Shaded => 0.5 - down,
            Chequered => 0.2 * ((x as usize + y as usize) % 2) as f32,
            Ruled => f32::from(x.fract().min(y.fract()) * pitch < 1.2),
            Cloudy => 0.25 + 0.25 * (0.9 * x + 0.4 * y).sin() * (0.7 * y).cos(),
        };
        Some(mixed(base, other, share))
    });
    let radius = match art {
        FlatTiles | Bevels => 0.52,
        Tiles | Emblems => 0.44 + 0.04 * rng.f32(),
        Balls | Shapes => 0.26 + 0.22 * rng.f32(),
    };
    let dullness = pick(rng, &[0.0, 0.0, 0.35]);
    for pos in size.positions() {
        let Some(kind) = board.get(pos).and_then(|it| it.colour()).map(|it| it.index()) else {
            continue;
        };
        let colour = mixed(COLOURS[kind], [150.0; 3], dullness);
        screen.paint(field.cell(pos), |place| {
            let light = art.light(kind, place.map(|it| it / radius))?;
            Some(colour.map(|channel| channel * light))
        });
    }
    let picture = match rng.u8(..4) {
        0 => Pixels::decode(&skins::jpeg(&screen.pixels, 70)).expect("a JPEG"),
        _ => screen.pixels,
    };
    Sample { picture, game, fields: vec![(field, Some(board))] }
}
