//! Bounds of a field by earlier ones.
//!
//! A bound that is missed hands back an illegal input, while one that is chance costs only some
//! shrinking. So one that every example obeys is kept, unless it would keep the input long and the
//! values show no sign of following it.

use super::item::{Item, Items};
use super::site::{Site, Sizes};
use crate::format::guess::column::{Column, Columns};
use crate::format::guess::formula::{Field, Formula, Term, pairs};

/// How the values of a field stand to a formula that bounds them.
#[derive(Clone, Copy)]
struct Fit {
    /// The least distance between them.
    gap: i128,
    /// Whether no constant separates them, so that their ranges alone do not explain the bound.
    overlaps: bool,
    /// Whether a value comes within a fifth of it.
    is_near: bool,
}

/// 1 for an upper bound and −1 for a lower one.
type Side = i128;

pub struct Bounds<'a> {
    pub columns: &'a Columns,
    pub items: &'a Items,
    pub sizes: &'a Sizes,
    pub site: &'a Site,
    pub field: Field,
}

impl Bounds<'_> {
    fn column(&self) -> &Column {
        self.columns.of(self.field)
    }

    fn item(&self) -> &Item {
        &self.items[&self.field]
    }

    fn is_list(&self) -> bool {
        self.site.is_list(self.field)
    }

    fn is_size(&self, field: Field) -> bool {
        self.sizes.has(field) || self.items[&field].is_word()
    }

    /// Whether it has one value for each of ours, on the same line.
    fn is_sibling(&self, other: Field) -> bool {
        other.row == self.field.row && !self.site.is_array(self.field)
    }

    fn scope(&self) -> Vec<Field> {
        let mut scope = self.site.scope(self.field);
        scope.retain(|&other| self.items[&other].may_bound());
        scope.retain(|&other| self.item().least >= -1 || self.is_sibling(other));
        scope
    }

    fn fit(&self, bound: Formula, side: Side) -> Option<Fit> {
        let edge = if side > 0 { self.column().most } else { self.column().least };
        let mut fit = Fit { gap: i128::MAX, overlaps: false, is_near: false };
        for (value, bound) in self.columns.beside(self.field, bound) {
            let gap = Some((bound? - value) * side).filter(|&gap| gap >= 0)?;
            fit.gap = fit.gap.min(gap);
            fit.overlaps |= (bound? - edge) * side <= 0;
            fit.is_near |= gap <= 1 + bound?.abs() / 5;
        }
        Some(fit)
    }

    /// `i` or `i+1`, if it always is that.
    pub fn exact(&self) -> Option<Formula> {
        let is_long = self.has_place() && self.column().most > 3 && self.site.row.singles > 1;
        let mut places = [0, 1, -1].into_iter().map(|plus| Term::Place.plus(plus));
        places.find(|&place| is_long && self.columns.equals(self.field, place))
    }

    fn has_place(&self) -> bool {
        self.is_list() && !self.site.is_query && self.item().is_integer()
    }

    /// The bounds, and whether the values reach one of them.
    pub fn upper(&self) -> (Vec<Formula>, bool) {
        if let Some(place) = self.parent_bound() {
            return (vec![place], true);
        }
        let fits = self.scope().into_iter().filter_map(|n| Some((n, self.fit(n.plus(0), 1)?)));
        let mut fits: Vec<_> = fits.filter(|&(n, fit)| self.is_upper(n, fit)).collect();
        let is_near = |&(n, fit): &(Field, Fit)| fit.is_near && !self.is_sibling(n);
        if self.is_list() && fits.iter().any(is_near) {
            fits.retain(|(_, fit)| fit.is_near);
            // Indexes are often below the number of queries too.
            let is_tally = |n: Field| self.site.table.is_some_and(|it| it.fields().eq([n]));
            let is_tally = |n: Field| is_tally(n) || self.sizes.counts_only_rows(n);
            if fits.iter().any(|fit| is_near(fit) && !is_tally(fit.0)) {
                fits.retain(|&(n, _)| !is_tally(n));
            }
        }
        let mut reaches = fits.iter().any(|(_, fit)| fit.is_near);
        let bounds = fits.iter().map(|&(n, fit)| n.plus(-i128::from(self.is_strict(n, fit))));
        let mut bounds = self.without_implied(bounds.collect(), 1);
        if let Some((bound, fit)) = self.derived_upper(reaches, bounds.is_empty()) {
            bounds.push(bound);
            reaches |= fit.is_near;
        }
        (bounds, reaches && !self.is_size(self.field))
    }

    /// Each vertex's parent comes before it.
    fn parent_bound(&self) -> Option<Formula> {
        let length = self.site.row.array.or(self.site.table)?.formula()?;
        let longest = self.column().lists().map(|list| list.len()).max()?;
        let is_telling = length.plus == -1 && longest > 1 || self.column().most > 3 && longest > 5;
        let fit = self.fit(Term::Place.plus(0), 1)?;
        let is_parent = self.has_place() && is_telling && self.item().least >= -1;
        is_parent.then(|| Term::Place.plus(-fit.gap.min(1)))
    }

    fn is_upper(&self, other: Field, fit: Fit) -> bool {
        let theirs = self.columns.of(other);
        if self.site.counts_block(other) {
            let follows = theirs.varies() && fit.overlaps && self.column().len() >= 20;
            return follows || theirs.least > 100 && fit.is_near && !self.is_size(self.field);
        }
        match (self.is_size(self.field), self.is_size(other)) {
            (true, true) => {
                // A pattern is no longer than its text, but a grid has any shape.
                let is_pattern = !self.measures_rows(self.field) && !self.measures_rows(other);
                self.follows(other, fit) || is_pattern && theirs.least > 1
            }
            (_, true) if self.sizes.counts_only_rows(other) => fit.is_near || !self.is_list(),
            // Large values that stay far below n would only keep n large.
            (_, true) => fit.is_near || !self.is_list() || self.column().most <= 20,
            _ if self.is_sibling(other) => self.is_order(other, fit),
            _ => !self.item().is_word() && theirs.most > 1 || fit.overlaps,
        }
    }

    /// Whether it counts lines, or both sides of a grid do.
    fn measures_rows(&self, field: Field) -> bool {
        self.sizes.of_rows.contains(&field) || self.sizes.of_grids.contains(&field)
    }

    /// Whether two sizes that are free to differ keep their order.
    fn follows(&self, other: Field, fit: Fit) -> bool {
        fit.overlaps && self.column().len() >= 4 && self.columns.of(other).varies()
    }

    /// Whether the order of two numbers on a line is more than a matter of their ranges.
    fn is_order(&self, other: Field, fit: Fit) -> bool {
        let (ours, theirs) = (self.column().most.abs(), self.columns.of(other).most.abs());
        let is_pair =
            other.place + 1 == self.field.place && ours.max(theirs) / 4 <= ours.min(theirs);
        let is_flat = !self.column().varies() || !self.columns.of(other).varies();
        let is_number = self.item().is_integer() && self.items[&other].is_integer();
        is_number && (!self.is_list() || is_pair || fit.overlaps && !is_flat)
    }

    fn is_strict(&self, other: Field, fit: Fit) -> bool {
        let is_from_0 = self.item().least <= 0;
        let is_likely = match self.is_size(self.field) && self.is_size(other) {
            true => fit.gap == 1,
            false => fit.is_near || is_from_0 || !self.is_list() || self.is_sibling(other),
        };
        fit.gap > 0 && is_likely
    }

    /// A bound such as `n*m`, `2*n` or `n/2`, which takes more evidence than `n` does.
    fn derived_upper(&self, reaches: bool, is_unbounded: bool) -> Option<(Formula, Fit)> {
        if self.is_size(self.field) || self.item().least < 0 {
            return None;
        }
        let mut sizes = self.scope();
        sizes.retain(|&n| self.sizes.of_places.contains(&n) && !self.site.counts_block(n));
        let mut forms = vec![];
        if is_unbounded {
            forms.extend(sizes.iter().flat_map(|&n| [n.plus(1), Term::Times(2, n).plus(0)]));
            forms.extend(pairs(&sizes).map(|(n, m)| Term::Product(n, m).plus(0)));
            forms.extend(pairs(&sizes).map(|(n, m)| Term::Sum(n, m).plus(0)));
            forms.extend(
                sizes
                    .iter()
                    .flat_map(|&n| [Term::Pairs(n), Term::Product(n, n)])
                    .map(|it| it.plus(0)),
            );
        } else if !reaches {
            forms.extend(sizes.iter().map(|&n| Term::Half(n).plus(0)));
        }
        let is_shown = |(bound, fit): &(Formula, Fit)| {
            let is_area = matches!(bound.term, Term::Product(..) | Term::Pairs(_));
            let is_loose_area = is_area && !self.is_list() && fit.overlaps;
            is_loose_area || fit.gap <= 1 && self.column().len() >= 10
        };
        let fits = forms.into_iter().filter_map(|bound| Some((bound, self.fit(bound, 1)?)));
        let (bound, fit) = fits.filter(is_shown).min_by_key(|(_, fit)| fit.gap)?;
        let is_from_0 = self.item().least == 0 && fit.gap > 0;
        Some((bound.term.plus(bound.plus - i128::from(is_from_0)), fit))
    }

    pub fn lower(&self) -> Vec<Formula> {
        let fits = self.scope().into_iter().filter_map(|n| Some((n, self.fit(n.plus(0), -1)?)));
        let fits = fits.filter(|&(n, fit)| self.is_lower(n, fit));
        let bounds = fits.map(|(n, fit)| n.plus(i128::from(self.is_strict(n, fit))));
        self.without_implied(bounds.collect(), -1)
    }

    fn is_lower(&self, other: Field, fit: Fit) -> bool {
        let theirs = self.columns.of(other);
        let is_word = self.items[&other].is_word();
        if self.site.counts_block(other) || is_word != self.item().is_word() {
            return false;
        }
        match (self.is_size(self.field), self.is_size(other)) {
            (true, true) => self.follows(other, fit),
            // k = n in a test of the largest size says that k ≤ n.
            (false, true) if !theirs.varies() && fit.gap == 0 => false,
            _ if self.is_sibling(other) => self.is_order(other, fit),
            (true, false) => !self.is_list(),
            _ => fit.overlaps && theirs.most > 1 && (!self.is_list() || self.column().len() >= 20),
        }
    }

    /// Leaves out each bound that follows from another.
    fn without_implied(&self, mut bounds: Vec<Formula>, side: Side) -> Vec<Formula> {
        let toward = |field: Field, side: Side| {
            if side > 0 { &self.items[&field].upper } else { &self.items[&field].lower }
        };
        let implies = |near: Formula, far: Formula| {
            let (Some(a), Some(b)) = (near.base(), far.base()) else { return false };
            let ahead = toward(a, side).iter().filter(|it| it.base() == Some(b)).map(|it| it.plus);
            let back = toward(b, -side).iter().filter(|it| it.base() == Some(a)).map(|it| -it.plus);
            ahead.chain(back).any(|step| (near.plus + step - far.plus) * side <= 0)
        };
        for far in bounds.clone() {
            if bounds.iter().any(|&near| implies(near, far)) {
                bounds.retain(|&bound| bound != far);
            }
        }
        bounds
    }
}
