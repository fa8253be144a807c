//! Keeps the values of an array distinct.

use crate::format::syntax::Interval;
use std::collections::BTreeMap;

/// Runs of taken values: the last of each, by its first.
#[derive(Default)]
pub struct Taken(BTreeMap<i128, i128>);

impl Taken {
    /// The value itself if it is free, else the next free one above it, else below it.
    pub fn claim(&mut self, value: i128, range: Interval) -> Option<i128> {
        let free = match self.run_with(value) {
            Some((_, last)) if last < range.high => last + 1,
            Some((first, _)) => (first > range.low).then(|| first - 1)?,
            None => value,
        };
        let before = free.checked_sub(1).and_then(|before| self.run_with(before));
        let after = free.checked_add(1).and_then(|after| self.0.remove(&after));
        self.0.insert(before.map_or(free, |(first, _)| first), after.unwrap_or(free));
        Some(free)
    }

    fn run_with(&self, value: i128) -> Option<(i128, i128)> {
        let (&first, &last) = self.0.range(..=value).next_back()?;
        (value <= last).then_some((first, last))
    }
}
