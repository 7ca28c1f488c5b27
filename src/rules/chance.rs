//! The generator of chance. `docs/casual.md` specifies it, so that another engine can replay a seed.

/// What a draw is for. Each purpose has its own stream, so one does not disturb another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Start,
    Shuffle,
    /// The second colour that a colour bomb and a wrapped piece take.
    Bomb,
    /// Counted from 0, column by column from the floor up.
    Spawner(usize),
}

/// A seed, and how many draws each stream has made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Chance {
    seed: u32,
    draws: Vec<u32>,
}

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self { seed, draws: Vec::new() }
    }

    /// The stream's next number from 0 up to `bound`, which is excluded.
    pub fn below(&mut self, stream: Stream, bound: usize) -> usize {
        let stream = match stream {
            Stream::Start => 0,
            Stream::Shuffle => 1,
            Stream::Bomb => 2,
            Stream::Spawner(index) => 3 + index,
        };
        if stream >= self.draws.len() {
            self.draws.resize(stream + 1, 0);
        }
        self.draws[stream] += 1;
        let counter = (stream as u64) << 32 | u64::from(self.draws[stream]);
        ((u64::from(split_mix(self.seed, counter)) * bound as u64) >> 32) as usize
    }
}

/// The high half of output number `counter` of SplitMix64.
pub(crate) fn split_mix(seed: u32, counter: u64) -> u32 {
    let mut z = u64::from(seed).wrapping_add(counter.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    ((z ^ z >> 31) >> 32) as u32
}
