//! Keeps a run that climbs to a problem's limits short, by skipping scales that have proved slow.

use crate::problem::scale::Scale;
use std::time::Duration;

/// What the costly tests of one size may take in all, for each thousand tests of the run.
const SHARE: Duration = Duration::from_secs(3);
/// The full size is where most is learnt.
const FULL_SIZE_SHARES: u32 = 6;
/// A test is costly when it takes this much more than three of the cheapest.
const NOTICEABLE: Duration = Duration::from_millis(50);
/// One time-out may be chance, or a reference that hangs on one input.
const CONVINCING_TIME_OUTS: usize = 2;

pub struct Pace {
    full: Scale,
    share: Duration,
    cheapest: Duration,
    costly: Vec<(Scale, Duration)>,
    beyond_reference: Vec<Scale>,
}

impl Pace {
    pub fn new(full: Scale, count: usize) -> Pace {
        let share = SHARE.mul_f64((count as f64 / 1000.0).max(1.0));
        let (costly, beyond_reference) = (Vec::new(), Vec::new());
        Pace { full, share, cheapest: Duration::MAX, costly, beyond_reference }
    }

    pub fn is_beyond_reference(&self, scale: Scale) -> bool {
        let below = self.beyond_reference.iter().filter(|slow| scale.covers(**slow));
        below.count() >= CONVINCING_TIME_OUTS
    }

    pub fn has_had_its_time(&self, scale: Scale) -> bool {
        let alike =
            self.costly.iter().filter(|(slow, _)| slow.size == scale.size && scale.covers(*slow));
        let shares = if scale == self.full { FULL_SIZE_SHARES } else { 1 };
        alike.map(|(_, cost)| *cost).sum::<Duration>() > self.share * shares
    }

    pub fn note_cost(&mut self, scale: Scale, cost: Duration) {
        self.cheapest = self.cheapest.min(cost);
        if cost > 3 * self.cheapest + NOTICEABLE {
            self.costly.push((scale, cost));
        }
    }

    pub fn note_time_out(&mut self, scale: Scale) {
        self.beyond_reference.push(scale);
    }
}
