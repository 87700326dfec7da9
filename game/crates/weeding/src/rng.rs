//! PCG32, sampled only through fixed-width integers so that every platform draws alike.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// What a generator is for. Each purpose has its own sequence, so that how one player fights never
/// changes which plants come next. The numbers are part of the rules.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Kinds = 1,
    SpawnTimes = 2,
    Places = 3,
    Combat = 4,
    Scatter = 5,
    Dawn = 6,
    FirstInfestation = 7,
    Wilds = 8,
    Arcade = 9,
    Daily = 10,
    Gadgets = 11,
    Features = 12,
    Garden = 13,
    Pests = 14,
    Keepsakes = 15,
    Boulders = 16,
    Fair = 17,
    Finale = 18,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(scramble(seed), 0))
    }

    /// The generator for the `index`th use of `stream` under `seed`.
    pub(crate) fn stream(seed: u64, stream: Stream, index: u32) -> Self {
        let purpose = (stream as u64) << 32 | u64::from(index);
        Self(Pcg32::new(
            scramble(seed ^ scramble(purpose)),
            stream as u64,
        ))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        u64::from(self.bits()) << 32 | u64::from(self.bits())
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }

    /// # Panics
    /// If there are no items.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }

    /// Draws that many of the items out, or all that there are.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>, count: u32) -> Vec<T> {
        (0..count.min(items.len() as u32))
            .map(|_| items.swap_remove(self.below(items.len() as u32) as usize))
            .collect()
    }

    pub fn angle(&mut self) -> f64 {
        self.between(0.0, std::f64::consts::TAU)
    }
}

/// SplitMix64's finaliser: seeds 1, 2 and 3 must not start out alike.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
