//! Small changes to X and Y: lower ones for shrinking, random ones for hunting.

use super::supply::Supply;
use crate::random::Random;

pub fn removals(supply: Supply) -> Vec<Supply> {
    lowered(supply, |value| vec![value - 1])
}

/// The smallest values, then falling powers of two taken off, which finds a threshold in one
/// pass. Small odd steps follow, for a fault that needs a remainder.
pub fn shortcuts(supply: Supply) -> Vec<Supply> {
    lowered(supply, |value| {
        let steps = (1..60).rev().map(|power| 1 << power).chain([3, 5, 6, 9, 12, 27]);
        (1..=12).chain(steps.map(|step: i128| value - step)).collect()
    })
}

fn lowered(supply: Supply, values: impl Fn(i128) -> Vec<i128>) -> Vec<Supply> {
    let lower = |value: i128| values(value).into_iter().filter(move |v| (1..value).contains(v));
    let fewer = lower(supply.buckets).map(|buckets| Supply { buckets, ..supply });
    fewer.chain(lower(supply.capacity).map(|capacity| Supply { capacity, ..supply })).collect()
}

pub fn mutated(supply: Supply, random: &mut Random) -> Supply {
    let mut change = |value: i128| match random.below(4) {
        0 => value,
        1 => value + random.pick(&[-2, -1, 1, 2]),
        _ => value * random.within(25..=300) as i128 / 100,
    };
    Supply::clamped(change(supply.buckets), change(supply.capacity))
}
