//! Bounds on what an expression can be, whatever the input.

use super::expression::Operator;

/// Both ends are included. They are safe, but not always reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    const ANY: Interval = Interval { low: -i128::MAX, high: i128::MAX };

    pub fn exactly(value: i128) -> Interval {
        Interval { low: value, high: value }
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn overlaps(self, other: Interval) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    /// The least one that holds both.
    pub fn hull(self, other: Interval) -> Interval {
        Interval { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// How many integers it holds.
    pub fn count(self) -> i128 {
        self.high.saturating_sub(self.low).saturating_add(1).max(0)
    }

    pub fn apply(self, operator: Operator, other: Interval) -> Interval {
        let (a, b) = (self, other);
        let truth = |always: bool, ever: bool| Interval { low: always.into(), high: ever.into() };
        let same = a == b && a.low == a.high;
        match operator {
            Operator::Add => a.corners(b, i128::saturating_add),
            Operator::Subtract => a.corners(b, i128::saturating_sub),
            Operator::Multiply => a.corners(b, i128::saturating_mul),
            Operator::Min | Operator::And => a.corners(b, i128::min),
            Operator::Max | Operator::Or => a.corners(b, i128::max),
            Operator::Divide if b.low >= 0 => a.corners(b, |a, b| a.div_euclid(b.max(1))),
            Operator::Remainder if b.low >= 0 => a.remainder(b),
            Operator::Power if a.low >= 0 => {
                a.corners(b, |a, b| a.saturating_pow(b.clamp(0, 128) as u32))
            }
            Operator::Divide | Operator::Remainder | Operator::Power => Interval::ANY,
            Operator::Less => truth(a.high < b.low, a.low < b.high),
            Operator::AtMost => truth(a.high <= b.low, a.low <= b.high),
            Operator::Equal => truth(same, a.overlaps(b)),
            Operator::Unequal => truth(!a.overlaps(b), !same),
        }
    }

    /// For a function that only rises or only falls along each argument.
    fn corners(self, other: Interval, function: fn(i128, i128) -> i128) -> Interval {
        let along = |a: i128| {
            Interval::exactly(function(a, other.low))
                .hull(Interval::exactly(function(a, other.high)))
        };
        along(self.low).hull(along(self.high))
    }

    /// By a divisor that is not negative.
    fn remainder(self, divisor: Interval) -> Interval {
        let most = divisor.high.max(1);
        if divisor.low == most && self.low.div_euclid(most) == self.high.div_euclid(most) {
            Interval { low: self.low.rem_euclid(most), high: self.high.rem_euclid(most) }
        } else {
            Interval { low: 0, high: most - 1 }
        }
    }
}
