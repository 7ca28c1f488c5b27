//! Which counts of one colour, column by column, could vanish without any piece changing column.
//!
//! It is a finite automaton that reads the counts from the left. With lines, a column of one or two has
//! no vertical line, so each of its pieces is in a row of its own, three or more columns long: `1 2 2 1`
//! is accepted and `1 2 1` is not. The automaton for lines is the subset construction over [`Rows`].

use super::Lanes;
use crate::rules::Matching;

/// What a rule of matching demands of the counts. They are read from the left, one at a time.
#[derive(Clone, Copy)]
pub(in crate::solve) enum Shape {
    /// Lines of three or more: a column of one or two needs a row for each of its pieces.
    Lines,
    /// Each stretch of columns that hold the colour has at least this many.
    Islands(u16),
}

/// What the columns so far ask of the next ones. For lines, a set of [`Rows`]; for islands, the
/// size of the last.
#[derive(Clone, Copy)]
pub(super) struct ShapeState(u16);

impl Shape {
    pub fn of(matching: Matching) -> Self {
        match matching {
            Matching::Lines(3..) => Self::Lines,
            _ => Self::Islands(matching.least().min(1024) as u16),
        }
    }

    /// The fewest pieces that can vanish.
    pub(super) fn least(self) -> usize {
        match self {
            Self::Lines => 3,
            Self::Islands(least) => least.into(),
        }
    }

    pub(super) fn start(self) -> ShapeState {
        ShapeState(matches!(self, Self::Lines).into())
    }

    /// Whether `counts` include `gone`, and the rest could vanish.
    #[inline]
    pub(super) fn allows_rest(self, counts: Lanes, gone: Lanes) -> bool {
        let (counts, gone) = (counts.to_le_bytes(), gone.to_le_bytes());
        let read =
            |so_far, (count, gone): (u8, u8)| self.read(so_far, count.checked_sub(gone)?.into());
        let last = counts.into_iter().zip(gone).try_fold(self.start(), read);
        last.and_then(|last| self.read(last, 0)).is_some()
    }

    /// Reads one more column, unless that leaves pieces which cannot vanish.
    #[inline]
    pub(super) fn read(self, ShapeState(so_far): ShapeState, count: usize) -> Option<ShapeState> {
        match self {
            Self::Lines => {
                let next = ROWS_AFTER[usize::from(so_far)][count.min(3)];
                (next != 0).then_some(ShapeState(next))
            }
            Self::Islands(_) if count > 0 => Some(ShapeState(so_far + count as u16)),
            Self::Islands(least) => (so_far == 0 || so_far >= least).then_some(ShapeState(0)),
        }
    }
}

/// The rows that cross a column: how many, how many of them are one long, and how many two long.
/// Two are always enough, as a row that ends can be joined to one that starts.
type Rows = (usize, usize, usize);

#[rustfmt::skip]
const ROWS: [Rows; 10] = [
    (0, 0, 0),
    (1, 0, 0), (1, 1, 0), (1, 0, 1),
    (2, 0, 0), (2, 1, 0), (2, 0, 1), (2, 2, 0), (2, 1, 1), (2, 0, 2),
];

/// For each set of [`ROWS`], the set after a column of 0, 1, 2, or more pieces.
static ROWS_AFTER: [[u16; 4]; 1 << ROWS.len()] = {
    let mut table = [[0; 4]; 1 << ROWS.len()];
    let mut set = 1_usize;
    while set < table.len() {
        let (rows, short, longer) = ROWS[set.trailing_zeros() as usize];
        table[set] = table[set & (set - 1)];
        let mut index = 0;
        while index < ROWS.len() {
            let (next, started, grown) = ROWS[index];
            if next >= short + longer && started == next.saturating_sub(rows) && grown == short {
                table[set][next] |= 1 << index;
                // Three or more can vanish as a column, whatever crosses it.
                table[set][3] |= 1 << index;
            }
            index += 1;
        }
        set += 1;
    }
    table
};
