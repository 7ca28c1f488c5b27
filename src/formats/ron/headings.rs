//! Comments that a blank line sets apart from a level. They head a section of the pack, so they
//! outlive that level, and stay behind when it is moved.

use super::patch::prepend;
use super::syntax::{Group, Item, last_blank_line};

/// The heading above each level of a file. Most are empty.
#[derive(Debug, Default)]
pub(super) struct Headings(Vec<String>);

impl Headings {
    /// Cuts them from the levels' text.
    pub fn take(levels: &mut [Item]) -> Self {
        let take = |Item { before, .. }: &mut Item| -> String {
            before.drain(..last_blank_line(before).unwrap_or(0)).collect()
        };
        Self(levels.iter_mut().map(take).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &String> + Clone {
        self.0.iter()
    }

    /// Puts each above the first level of its section. `origins` has each level's index in the file,
    /// unless it is new, and `moved` the levels that the designer has moved.
    pub fn put_back(
        &self,
        list: &mut Group,
        origins: &[Option<usize>],
        moved: &[usize],
        line_start: &str,
    ) {
        let (mut above, mut placed) = (vec![String::new(); list.items.len()], 0);
        // What heads the whole list stays at its top.
        let top = (!list.items.is_empty()).then_some((0, 0));
        for (old, new) in top.into_iter().chain(unmoved(origins, moved)) {
            let Some(due) = self.0.get(placed..=old) else { continue };
            if let Some(last) = due.iter().rposition(|it| !it.is_empty()) {
                let first = placed + last;
                let next = self.0[first + 1..].iter().position(|it| !it.is_empty());
                let section = first..next.map_or(self.0.len(), |it| first + 1 + it);
                // Levels may have moved to the front of their section, or replaced its first.
                let belongs =
                    |it: &&Option<usize>| it.map_or(old != first, |it| section.contains(&it));
                let ahead = origins.iter().take(new).rev().take_while(belongs).count();
                above[new - ahead] += &due.concat();
            }
            placed = old + 1;
        }
        for (Item { before, .. }, mut text) in list.items.iter_mut().zip(above) {
            if !text.is_empty() && last_blank_line(before).is_none() {
                text.push('\n');
            }
            prepend(before, &text, line_start);
        }
        prepend(&mut list.close, &self.0[placed..].concat(), line_start);
    }
}

/// The old and the new index of as many levels as have kept their order.
fn unmoved(origins: &[Option<usize>], moved: &[usize]) -> Vec<(usize, usize)> {
    let mut kept: Vec<_> =
        origins.iter().zip(0..).filter_map(|(old, new)| Some(((*old)?, new))).collect();
    let mut unmoved = longest_rising(&kept);
    // The order alone does not say which of two neighbours passed the other.
    for &moved in moved {
        let others: Vec<_> = kept.iter().copied().filter(|it| it.1 != moved).collect();
        let rising = longest_rising(&others);
        if rising.len() == unmoved.len() {
            (kept, unmoved) = (others, rising);
        }
    }
    unmoved
}

/// A longest subsequence whose first members rise.
fn longest_rising(pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    // The last of the best subsequence of each length, and each one's predecessor.
    let (mut ends, mut previous) = (Vec::<usize>::new(), Vec::new());
    for (index, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].0 < pair.0);
        previous.push(length.checked_sub(1).map(|it| ends[it]));
        ends.splice(length..ends.len().min(length + 1), [index]);
    }
    let backwards = std::iter::successors(ends.last().copied(), |&index| previous[index]);
    let mut rising: Vec<_> = backwards.map(|index| pairs[index]).collect();
    rising.reverse();
    rising
}
