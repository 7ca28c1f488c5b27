//! What a line has done, and whether that meets a goal.

use super::{Goal, Link, Target};
use crate::board::{Board, Layers, Piece};
use std::cmp::Reverse;

/// What a line has removed so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Totals {
    /// By [`Colour::index`](crate::board::Colour::index).
    pub colours: [usize; 12],
    /// Hard garbage included.
    pub garbage: usize,
    /// One bit for each colour that has matched, even if ice kept all of its pieces.
    pub matched_colours: u16,
    blockers: u32,
    ingredients: u32,
    stripes: u32,
    wrapped: u32,
    bombs: u32,
}

impl Totals {
    pub fn add(&mut self, link: &Link) {
        link.cleared().for_each(|(_, piece)| self.add_piece(piece));
        link.blasts.iter().for_each(|blast| self.add_blast(blast.piece));
        for colour in link.colours() {
            self.matched_colours |= 1 << colour.index();
        }
    }

    /// Counts a piece that has gone. A special counts here by its colour only.
    pub fn add_piece(&mut self, piece: Piece) {
        match piece {
            Piece::Colour(colour) | Piece::Special(colour, _) => self.colours[colour.index()] += 1,
            Piece::Garbage | Piece::HardGarbage => self.garbage += 1,
            Piece::Blocker { .. } => self.blockers += 1,
            Piece::Ingredient => self.ingredients += 1,
            Piece::Bomb => self.bombs += 1,
            Piece::Charge(_) | Piece::Random | Piece::Iron | Piece::Wall => {}
        }
    }

    /// Counts a special that has gone off.
    pub fn add_blast(&mut self, piece: Piece) {
        self.stripes += u32::from(Target::Stripes.includes(piece));
        self.wrapped += u32::from(Target::Wrapped.includes(piece));
    }

    pub fn count(&self, target: Target) -> usize {
        match target {
            Target::All => {
                let colourless = self.blockers + self.ingredients + self.bombs;
                self.count(Target::Colours) + self.garbage + colourless as usize
            }
            Target::Colours => self.colours.iter().sum(),
            Target::Colour(colour) => self.colours[colour.index()],
            Target::Garbage => self.garbage,
            Target::Blockers => self.blockers as usize,
            Target::Ingredients => self.ingredients as usize,
            Target::Stripes => self.stripes as usize,
            Target::Wrapped => self.wrapped as usize,
            Target::Bombs => self.bombs as usize,
        }
    }
}

/// All that a goal looks at once a chain has run out.
pub(crate) struct Tally<'a> {
    pub board: &'a Board,
    pub chain: &'a [Link],
    pub totals: &'a Totals,
    pub layers: &'a Layers,
    pub score: i64,
}

impl Goal {
    pub(crate) fn is_met(self, tally: &Tally<'_>) -> bool {
        self.count().is_none_or(|count| self.numbers(tally).into_iter().any(|it| count.accepts(it)))
            && self.left_to_clear(tally) == 0
    }

    /// By how much its number is missed, plus the pieces or layers that still have to go.
    pub(crate) fn shortfall(self, tally: &Tally<'_>) -> usize {
        let gap = self.count().map_or(0, |count| count.gap(self.nearest_number(tally)));
        gap.saturating_add(self.left_to_clear(tally))
    }

    /// How many pieces or layers still have to go.
    pub(crate) fn left_to_clear(self, tally: &Tally<'_>) -> usize {
        match (self, self.must_clear()) {
            (Self::ClearLayer(layer), _) => tally.layers.cells(layer).count(),
            (_, Some(target)) => {
                tally.board.filled().filter(|&(_, it)| target.includes(it)).count()
            }
            (_, None) => 0,
        }
    }

    /// Of the numbers that the goal tests, the nearest to its own, and of those the greatest.
    pub(crate) fn nearest_number(self, tally: &Tally<'_>) -> usize {
        let Some(count) = self.count() else { return 0 };
        let numbers = self.numbers(tally).into_iter();
        numbers.min_by_key(|&number| (count.gap(number), Reverse(number))).unwrap_or(0)
    }

    /// The numbers of which the goal has to accept one.
    fn numbers(self, &Tally { chain, totals, score, .. }: &Tally<'_>) -> Vec<usize> {
        let each_link = |measure: &dyn Fn(&Link) -> usize| chain.iter().map(measure).collect();
        match self {
            Self::Clear | Self::ClearOf(_) | Self::Free | Self::ClearLayer(_) => Vec::new(),
            Self::Score(_) => usize::try_from(score).into_iter().collect(),
            Self::Chain(_) | Self::ChainClear(..) => vec![chain.len()],
            Self::ColoursAtOnce(_) => each_link(&|link| link.colours().count()),
            Self::CountAtOnce(_, target) => each_link(&|link| {
                let mut totals = Totals::default();
                totals.add(link);
                totals.count(target)
            }),
            Self::GroupsAtOnce(_, target) => each_link(&|link| {
                link.groups.iter().filter(|group| target.includes(group.colour.into())).count()
            }),
            Self::GroupSize(_, target) => (chain.iter().flat_map(|link| &link.groups))
                .filter(|group| target.includes(group.colour.into()))
                .map(|group| group.cells.len())
                .collect(),
            Self::ColoursTotal(_) => vec![totals.matched_colours.count_ones() as usize],
            Self::CountTotal(_, target) => vec![totals.count(target)],
        }
    }
}
