//! Colours in CIELAB, where equal distances look about equally different.

use std::ops::{Add, Mul};

/// Lightness from 0 to 100, green to red, and blue to yellow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lab(pub [f32; 3]);

impl Lab {
    /// From sRGB channels of 0 to 255.
    pub fn from_rgb(rgb: [f32; 3]) -> Self {
        let [red, green, blue] = rgb.map(|channel| (channel / 255.0).powf(2.2));
        let [x, y, z] = [
            0.434 * red + 0.376 * green + 0.190 * blue,
            0.213 * red + 0.715 * green + 0.072 * blue,
            0.018 * red + 0.109 * green + 0.873 * blue,
        ]
        .map(|it| if it > 0.008_856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 });
        Self([116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)])
    }

    /// The mean of colours, each with its weight.
    pub fn mean(colours: impl IntoIterator<Item = (Self, f32)>) -> Self {
        let add = |(sum, total), (colour, weight)| (sum + colour * weight, total + weight);
        let (sum, total): (Self, f32) = colours.into_iter().fold((Self::default(), 0.0), add);
        sum * total.max(f32::EPSILON).recip()
    }

    /// The median of each channel of one colour or more.
    pub fn median(colours: impl Iterator<Item = Self> + Clone) -> Self {
        Self([0, 1, 2].map(|channel| {
            let mut values: Vec<_> = colours.clone().map(|colour| colour.0[channel]).collect();
            let middle = values.len() / 2;
            *values.select_nth_unstable_by(middle, f32::total_cmp).1
        }))
    }

    pub fn distance(self, other: Self) -> f32 {
        (self + other * -1.0).0.iter().map(|it| it * it).sum::<f32>().sqrt()
    }

    pub fn lightness(self) -> f32 {
        self.0[0]
    }

    /// 0 for a grey, and about 100 for the purest colours.
    pub fn chroma(self) -> f32 {
        self.0[1].hypot(self.0[2])
    }

    /// In degrees: red is near 35, yellow 95, green 140 and blue 285.
    pub fn hue(self) -> f32 {
        self.0[2].atan2(self.0[1]).to_degrees().rem_euclid(360.0)
    }
}

impl Add for Lab {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Mul<f32> for Lab {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
