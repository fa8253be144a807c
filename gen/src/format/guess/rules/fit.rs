//! How the values of a field stand to a formula that bounds them.

use super::item::{Item, Items};
use super::subject::Subject;
use crate::format::guess::formula::{Field, Formula};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Lower,
    Upper,
}

impl Side {
    pub fn sign(self) -> i128 {
        if self == Side::Upper { 1 } else { -1 }
    }

    /// Whether the bound `far` follows from `near`, by the bounds that their own fields have.
    pub fn implies(self, items: &Items, near: Formula, far: Formula) -> bool {
        let (Some(a), Some(b)) = (near.base(), far.base()) else { return false };
        let (low, high) = if self == Side::Upper { (a, b) } else { (b, a) };
        let plus = |of: Field, bounds: fn(&Item) -> &[Formula], by: Field| {
            bounds(&items[&of]).iter().find(|bound| bound.base() == Some(by)).map(|it| it.plus)
        };
        let below = plus(low, |item| &item.upper, high).map(|plus| -plus);
        let distance = below.or(plus(high, |item| &item.lower, low));
        distance.is_some_and(|distance| distance >= (near.plus - far.plus) * self.sign())
    }
}

#[derive(Clone, Copy)]
pub struct Fit {
    /// The least distance between them.
    pub gap: i128,
    /// Whether no constant separates them, so that their ranges alone do not explain the bound.
    pub overlaps: bool,
    /// Whether a value comes within a fifth of it, and the values grow as it does.
    pub is_near: bool,
}

impl Fit {
    /// `None` if a value is beyond the bound.
    pub fn of(subject: &Subject, bound: Formula, side: Side) -> Option<Fit> {
        let column = subject.column();
        let edge = if side == Side::Upper { column.most } else { column.least };
        let (mut fit, mut top) = (Fit { gap: i128::MAX, overlaps: false, is_near: false }, 0);
        for (value, bound) in subject.columns.beside(subject.field, bound) {
            let bound = bound?;
            let gap = Some((bound - value) * side.sign()).filter(|&gap| gap >= 0)?;
            fit.gap = fit.gap.min(gap);
            fit.overlaps |= (bound - edge) * side.sign() <= 0;
            fit.is_near |= gap <= 1 + bound.abs() / 5;
            top = top.max(bound);
        }
        fit.is_near &= column.len() < 30 || 2 * column.most >= top;
        Some(fit)
    }
}
