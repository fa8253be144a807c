//! Random numbers that are the same on every machine and in every release.
//!
//! Only the raw stream comes from `rand`, whose range sampling has changed between versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

/// FNV-1a. The hashers of std may change between releases.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Below 10^9: short to type, and a generator that reads it with `atoi` has room to count on.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Each purpose and index has a stream of its own, so no case depends on the ones before it.
    pub fn new(seed: u64, purpose: &str, index: usize) -> Random {
        let name = format!("{seed} {purpose} {index}");
        Random(Xoshiro256PlusPlus::seed_from_u64(stable_hash(name.as_bytes())))
    }

    pub fn wide(&mut self, range: RangeInclusive<u64>) -> u64 {
        let span = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * span) >> 64) as u64
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.wide(*range.start() as u64..=*range.end() as u64) as usize
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.within(0..=count - 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Panics if there are no items.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.within(0..=last));
        }
    }
}
