//! Groups the pieces that look alike.

use super::colour::Lab;
use super::patch::{Patch, SIDE};

/// Groups nearer to each other than this are one kind of piece.
const SAME_KIND: f32 = 17.0;
/// So are groups whose distance is less than this many times their own spread.
const SAME_SPREAD: f32 = 2.2;
/// How far from the middle of a cell its colour is taken.
const REACH: f32 = 0.42;
/// Lightness counts less than hue, since pieces glow, blink and lie in shade.
const LIGHTNESS_WEIGHT: f32 = 0.7;
/// Samples along each side of the middle of a cell, where a piece has its emblem.
const EMBLEM_SIDE: usize = 6;
const FEATURES: usize = 3 + EMBLEM_SIDE * EMBLEM_SIDE;

/// A piece's colour, and the light and shade of its emblem.
#[derive(Clone)]
pub(super) struct Look([f32; FEATURES]);

impl Look {
    /// `emblem_weight` is 0 where pieces change their shape.
    pub fn new(patch: &Patch, emblem_weight: f32) -> Self {
        // Eyes, outlines and highlights are grey, and would water the colour down.
        let vivid = patch.within(REACH).map(|(it, weight)| (it, weight * (it.chroma() + 15.0)));
        let Lab([lightness, a, b]) = Lab::mean(vivid);
        let margin = (SIDE - EMBLEM_SIDE) / 2;
        let emblem = |it: usize| {
            let sample = patch.0[(margin + it / EMBLEM_SIDE) * SIDE + margin + it % EMBLEM_SIDE];
            (sample.lightness() - lightness) * emblem_weight / EMBLEM_SIDE as f32
        };
        let colour = [lightness * LIGHTNESS_WEIGHT, a, b];
        Self(std::array::from_fn(|it| if it < 3 { colour[it] } else { emblem(it - 3) }))
    }

    pub fn colour(&self) -> Lab {
        Lab([self.0[0] / LIGHTNESS_WEIGHT, self.0[1], self.0[2]])
    }

    pub fn distance(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
    }
}

/// Pieces that look alike.
pub(super) struct Group {
    /// Places in the list of looks.
    pub members: Vec<usize>,
    /// Their mean.
    pub look: Look,
    /// Their mean distance from it.
    spread: f32,
}

impl Group {
    fn new(members: Vec<usize>, looks: &[Look]) -> Self {
        let count = members.len() as f32;
        let mean = |feature| members.iter().map(|&it| looks[it].0[feature]).sum::<f32>() / count;
        let look = Look(std::array::from_fn::<_, FEATURES, _>(|feature: usize| mean(feature)));
        let spread = members.iter().map(|&it| looks[it].distance(&look)).sum::<f32>() / count;
        Self { members, look, spread }
    }

    /// Below 1 for two groups of one kind.
    fn separation(&self, other: &Self) -> f32 {
        let spread = self.spread.max(other.spread).min(SAME_KIND);
        self.look.distance(&other.look) / SAME_KIND.max(SAME_SPREAD * spread)
    }

    /// How much it would blur two groups to join them. Small ones are cheap to join.
    fn joining_cost(&self, other: &Self) -> f32 {
        let [one, two] = [self, other].map(|it| it.members.len() as f32);
        self.look.distance(&other.look) * (one * two / (one + two)).sqrt()
    }
}

/// At most `max_groups` groups, the largest first.
pub(super) fn group(looks: &[Look], max_groups: usize) -> Vec<Group> {
    let mut groups = rough_groups(looks);
    loop {
        let closest = |measure: fn(&Group, &Group) -> f32| {
            let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            pairs
                .map(|(a, b)| (measure(&groups[a], &groups[b]), a, b))
                .min_by(|x, y| x.0.total_cmp(&y.0))
        };
        let alike = closest(Group::separation).filter(|&(separation, ..)| separation < 1.0);
        let surplus = || closest(Group::joining_cost).filter(|_| groups.len() > max_groups);
        let Some((_, a, b)) = alike.or_else(surplus) else { break };
        let joined = [groups.swap_remove(b).members, std::mem::take(&mut groups[a].members)];
        groups[a] = Group::new(joined.concat(), looks);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
    groups
}

/// Gathers pieces that are nearly the same, so that few groups are left to compare.
fn rough_groups(looks: &[Look]) -> Vec<Group> {
    const MAX_GROUPS: usize = 80;
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (index, look) in looks.iter().enumerate() {
        let distances = groups.iter().map(|members| look.distance(&looks[members[0]]));
        match distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((nearest, distance))
                if distance < SAME_KIND / 3.0 || groups.len() == MAX_GROUPS =>
            {
                groups[nearest].push(index);
            }
            _ => groups.push(vec![index]),
        }
    }
    groups.into_iter().map(|members| Group::new(members, looks)).collect()
}
