//! What one input is to be like. Whatever a theme leaves open is chosen at random where it is met.

use super::shapes::{Band, GraphShape, Level, Pattern};
use super::wish::Wish;
use crate::format::syntax::Interval;
use crate::problem::scale::Scale;
use crate::random::Random;

#[derive(Clone, Copy, Default)]
pub struct Theme {
    /// For the first count that has no other inside it, and for the rest of those.
    pub counts: Option<[Lean; 2]>,
    /// For a count with others inside it, such as that of the tests.
    pub outer_counts: Option<Lean>,
    /// For a number that is in no list.
    pub singles: Option<Pattern>,
    pub values: Option<Pattern>,
    /// For `l` and `r`.
    pub positions: Option<[Pattern; 2]>,
    pub letters: Option<Pattern>,
    pub choices: Option<Pattern>,
    pub graph: Option<GraphShape>,
    /// If all sequences share a salt, they share values too.
    pub salt: Option<u64>,
    /// A field keeps its pattern from one list to the next, as in the rows of a grid.
    pub steady: bool,
    /// One row of a `repeat` takes nearly all of the room.
    pub lopsided: bool,
    /// The first rows may use up a limit on a sum.
    pub greedy: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lean {
    Least,
    Greatest,
    Half,
    /// As many vertices as a complete graph with the greatest number of edges has.
    Root,
    /// As many rows as can each be of the greatest size.
    Spare,
    Any,
    /// As often of few digits as of many.
    AnyLength,
    UpperHalf,
    /// A power of two, or next to one.
    Round,
}

impl Theme {
    pub fn random(scale: Scale, random: &mut Random) -> Theme {
        let echo = random.percent(10).then(|| Pattern::random(1 << scale.size.min(20), random));
        Theme {
            values: echo,
            letters: echo,
            salt: echo.map(|pattern| pattern.salt),
            steady: random.percent(50),
            lopsided: random.percent(25),
            greedy: random.percent(30),
            ..Theme::default()
        }
    }

    pub fn largest(self, random: &mut Random) -> Theme {
        let outer = random.pick(&[Lean::Spare, Lean::Spare, Lean::Greatest, Lean::Root]);
        Theme { counts: Some([Lean::Greatest; 2]), outer_counts: Some(outer), ..self }
    }
}

impl Lean {
    pub fn random(is_outer: bool, random: &mut Random) -> Lean {
        match random.below(20) {
            0..4 if is_outer => Lean::AnyLength,
            4 | 5 if is_outer => Lean::Spare,
            0..5 => Lean::UpperHalf,
            5..8 => Lean::Greatest,
            8..16 => Lean::Any,
            16 => Lean::AnyLength,
            17 => Lean::Least,
            18 => Lean::Root,
            _ => Lean::Round,
        }
    }

    pub fn wish(self, window: Interval, spare: i128, random: &mut Random) -> Wish {
        let level = random.wide(0..=Level::MAX);
        match self {
            Lean::Least => Wish::At(Band::Lowest(1), level),
            Lean::Greatest => Wish::At(Band::Highest(1), level),
            Lean::Half => Wish::At(Band::Whole, Level::MAX / 2),
            Lean::Root => Wish::Near(window.high.max(0).saturating_mul(2).isqrt() + 1),
            Lean::Spare => Wish::Near(spare),
            Lean::Any => Wish::At(Band::Whole, level),
            Lean::AnyLength => Wish::At(Band::AnyLength, level),
            Lean::UpperHalf => Wish::At(Band::Whole, level | !(Level::MAX / 2)),
            Lean::Round => Wish::At(Band::Powers(2), level | !(Level::MAX / 4)),
        }
    }
}
