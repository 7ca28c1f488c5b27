//! The colours of a board, in a dark and a light theme.

use super::Look;
use crate::board::{Colour, Piece};

/// Red, green and blue in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub(super) const WHITE: Self = Self::hex(0xffffff);
    /// For glyphs and numbers on pieces.
    pub(super) const INK: Self = Self::hex(0x101218);

    /// From `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour, moved by `share` (0 to 1) towards another.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }
}

/// The colours that depend on the theme, and a pack's own colours and sprites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Behind the pieces.
    pub board: Rgb,
    /// Around the board.
    pub page: Rgb,
    /// Words on the page.
    pub text: Rgb,
    /// Whether pieces are plain squares, rather than blobs or gems.
    pub is_plain: bool,
    /// What a plain piece turns towards when it is matched.
    pub(super) flash: Rgb,
    pub(super) dot: Rgb,
    pub(super) hidden_rows: Rgb,
    pub(super) ice: Rgb,
    pub(super) tile: Rgb,
    wall: Rgb,
    white: Rgb,
    pub(super) look: Look,
}

impl Palette {
    /// Bright pieces on near black.
    pub const DARK: Self = Self {
        board: Rgb::hex(0x0f1115),
        page: Rgb::hex(0x15171c),
        text: Rgb::hex(0xe8eaf0),
        is_plain: false,
        flash: Rgb::WHITE,
        dot: Rgb::hex(0x363b48),
        hidden_rows: Rgb::hex(0x222530),
        ice: Rgb::hex(0xcdeefb),
        tile: Rgb::hex(0x85704c),
        wall: Rgb::hex(0x485064),
        white: Rgb::hex(0xdfe3ec),
        look: Look::PLAIN,
    };

    /// The same pieces on white.
    pub const LIGHT: Self = Self {
        board: Rgb::WHITE,
        page: Rgb::hex(0xe9ebf0),
        text: Rgb::hex(0x1b1e27),
        is_plain: false,
        flash: Rgb::hex(0x1b1e27),
        dot: Rgb::hex(0xc4c9d6),
        hidden_rows: Rgb::hex(0xe2e5ee),
        ice: Rgb::hex(0xa9dcf2),
        tile: Rgb::hex(0xd9bf8c),
        wall: Rgb::hex(0x8089a0),
        white: Rgb::hex(0xd3d8e4),
        look: Look::PLAIN,
    };

    /// The same theme, with a pack's colours and sprites.
    #[must_use]
    pub fn with_look(&self, look: &Look) -> Self {
        Self { look: look.clone(), ..*self }
    }

    /// The same theme, with plain pieces or with blobs and gems.
    #[must_use]
    pub fn with_plain_pieces(&self, is_plain: bool) -> Self {
        Self { is_plain, ..self.clone() }
    }

    /// The main colour of a piece.
    pub fn piece(&self, piece: Piece) -> Rgb {
        if let Some(own) = self.look.colour(piece) {
            return own;
        }
        Rgb::hex(match piece {
            Piece::Colour(Colour::Red) => 0xf2566b,
            Piece::Colour(Colour::Green) => 0x3ecb8b,
            Piece::Colour(Colour::Blue) => 0x4d9df7,
            Piece::Colour(Colour::Yellow) => 0xf7c948,
            Piece::Colour(Colour::Purple) => 0xb07cf2,
            Piece::Colour(Colour::Orange) => 0xf78f3f,
            Piece::Colour(Colour::Cyan) => 0x62dcf0,
            Piece::Colour(Colour::Magenta) => 0xf273d0,
            Piece::Colour(Colour::Lime) => 0xb4e04a,
            Piece::Colour(Colour::Teal) => 0x1fa3a3,
            Piece::Colour(Colour::White) => return self.white,
            Piece::Colour(Colour::Brown) => 0xb5825a,
            Piece::Garbage | Piece::HardGarbage => 0xa3abbd,
            Piece::Iron => 0x6d7689,
            Piece::Wall => return self.wall,
            Piece::Special(colour, _) => return self.piece(colour.into()),
            Piece::Random => return self.dot,
            Piece::Bomb => 0x4a2f2a,
            Piece::Charge(_) => 0xffb347,
            Piece::Blocker { falls: false, .. } => 0xc8955c,
            Piece::Blocker { falls: true, .. } => 0x8d84a8,
            Piece::Ingredient => 0xe0314b,
        })
    }
}
