//! The slack of each plan of a list, bit-sliced: bit `i` of every word belongs to plan `i` of a block,
//! so one word operation updates 64 plans.

use std::iter;

/// The least slack that overflows the three bit planes.
pub(super) const TOO_MANY_SPARE: usize = 8;

/// One block of a list, with a bit for each plan.
#[derive(Clone, Copy, Default)]
pub(super) struct Fits {
    pub block: usize,
    pub plans: u64,
    /// The binary digits of the moves that each plan leaves over.
    spare: [u64; 3],
}

impl Fits {
    /// Adds the next plan of a list.
    pub fn push(list: &mut Vec<Self>, plan: usize, spare: usize) {
        list.resize(plan / 64 + 1, Self { block: plan / 64, ..Self::default() });
        let fits = &mut list[plan / 64];
        fits.plans |= 1 << (plan % 64);
        for (digit, plans) in fits.spare.iter_mut().enumerate() {
            *plans |= (spare as u64 >> digit & 1) << (plan % 64);
        }
    }

    /// Subtracts one from the slack of the plans in `some`, and one from those in `others`. It is a
    /// ripple-borrow subtraction, and a plan is dropped if it borrows out of the top digit.
    #[inline(always)]
    pub fn charged(self, some: u64, others: u64) -> Self {
        let [ones, twos, fours] = self.spare;
        let one = some ^ others;
        let two = some & others | one & !ones;
        let four = two & !twos;
        let plans = self.plans & !(four & !fours);
        Self { plans, spare: [ones ^ one, twos ^ two, fours ^ four], ..self }
    }

    /// The plans that leave at least one move over, and at least two.
    #[inline(always)]
    pub fn with_spare(&self) -> [u64; 2] {
        let [ones, twos, fours] = self.spare;
        [(ones | twos | fours) & self.plans, (twos | fours) & self.plans]
    }

    /// The place of each plan in the list, and its bit.
    #[inline(always)]
    pub fn each(&self) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (first, mut rest) = (64 * self.block, self.plans);
        iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest & rest.wrapping_neg())?;
            rest ^= bit;
            Some((first + bit.trailing_zeros() as usize, bit))
        })
    }
}
