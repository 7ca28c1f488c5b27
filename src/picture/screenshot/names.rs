//! Gives each group of pieces a name of its own, as near to its colour as the game allows.

use super::colour::Lab;
use crate::board::{Colour, Piece};
use crate::rules::{Game, Matching};

/// The hue, in degrees, and the lightness that each name stands for in most games.
const HUES: [(Colour, f32, f32); 11] = [
    (Colour::Red, 25.0, 50.0),
    (Colour::Green, 138.0, 60.0),
    (Colour::Blue, 275.0, 50.0),
    (Colour::Yellow, 92.0, 80.0),
    (Colour::Purple, 318.0, 45.0),
    (Colour::Orange, 60.0, 68.0),
    (Colour::Cyan, 215.0, 80.0),
    (Colour::Magenta, 340.0, 68.0),
    (Colour::Lime, 118.0, 85.0),
    (Colour::Teal, 190.0, 50.0),
    (Colour::Brown, 62.0, 35.0),
];
/// Below this chroma a piece is more grey than coloured.
const GREY_CHROMA: f32 = 22.0;
/// The five colours of Puyo, which other games prefer too.
const COMMON_COLOURS: usize = 5;

/// Whether the game has Puyo's pieces: five colours that join up, and garbage.
pub(super) fn has_puyo_pieces(game: Game) -> bool {
    matches!(game.rules().matching, Matching::Groups(4..))
}

/// The pieces that a picture of the game can show.
pub(super) fn choices(game: Game) -> Vec<Piece> {
    let colours = Colour::ALL.map(Piece::from);
    match game {
        Game::Tsu => [&colours[..COMMON_COLOURS], &[Piece::Garbage]].concat(),
        _ if has_puyo_pieces(game) => [&colours[..], &[Piece::Garbage]].concat(),
        _ => colours.to_vec(),
    }
}

/// A different piece for each colour, with the least misfit in all. There are enough [`choices`].
pub(super) fn assign(colours: &[Lab], game: Game) -> Vec<Piece> {
    let choices = choices(game);
    let rare_cost = if has_puyo_pieces(game) { 200.0 } else { 18.0 };
    // For each set of choices: the least cost of giving them to the first colours, and the last given.
    let mut best = vec![(0.0, 0); 1 << choices.len()];
    let sets = |count: usize| {
        (0..1_usize << choices.len()).filter(move |it| it.count_ones() as usize == count)
    };
    for (index, &colour) in colours.iter().enumerate() {
        let costs: Vec<_> = choices.iter().map(|&piece| misfit(colour, piece, rare_cost)).collect();
        for set in sets(index + 1) {
            let members = (0..choices.len()).filter(|choice| set >> choice & 1 == 1);
            let ways = members.map(|choice| (best[set ^ 1 << choice].0 + costs[choice], choice));
            best[set] = ways.min_by(|a: &(f32, _), b| a.0.total_cmp(&b.0)).unwrap_or_default();
        }
    }
    let mut set = sets(colours.len()).min_by(|&a, &b| best[a].0.total_cmp(&best[b].0)).unwrap_or(0);
    let mut pieces = Vec::new();
    while set != 0 {
        pieces.insert(0, choices[best[set].1]);
        set ^= 1 << best[set].1;
    }
    pieces
}

/// Whether a piece that was named garbage may as well be a pale colour.
pub(super) fn is_pale(colour: Lab) -> bool {
    colour.chroma() > GREY_CHROMA / 2.0 && colour.lightness() > 50.0
}

fn misfit(colour: Lab, piece: Piece, rare_cost: f32) -> f32 {
    let is_rare = piece.colour().is_some_and(|it| it.index() >= COMMON_COLOURS);
    let greyness = (1.0 - colour.chroma() / GREY_CHROMA).max(0.0);
    let fit = match HUES.iter().find(|(name, ..)| piece == Piece::from(*name)) {
        Some(&(_, hue, lightness)) => {
            let turn = (colour.hue() - hue).abs();
            let turn = turn.min(360.0 - turn).min(70.0);
            turn + 0.4 * (colour.lightness() - lightness).abs() + 120.0 * greyness
        }
        None if piece == Piece::Garbage => 2.2 * colour.chroma(),
        None => 1.5 * colour.chroma(),
    };
    fit + if is_rare { rare_cost } else { 0.0 }
}
