//! Bounds of a field by earlier ones.
//!
//! A bound that is missed hands back an illegal input, while one that is chance costs only some
//! shrinking. So one that every example obeys is kept, unless it would keep the input long and the
//! values show no sign of following it.

use super::fit::{Fit, Side};
use super::subject::Subject;
use crate::format::guess::formula::{Field, Formula, Term, pairs};

impl Subject<'_> {
    /// `i` or next to it, if the field always is that.
    pub fn row_number(&self) -> Option<Formula> {
        let is_long = self.has_place() && self.column().most > 3 && self.site.row.singles > 1;
        let mut places = [0, 1, -1].into_iter().map(|plus| Term::Place.plus(plus));
        places.find(|&place| is_long && self.columns.equals(self.field, place))
    }

    /// The bounds, and whether the values reach one of them.
    pub fn upper(&self) -> (Vec<Formula>, bool) {
        if let Some(place) = self.parent_bound() {
            return (vec![place], true);
        }
        let mut fits = self.fits(Side::Upper);
        fits.retain(|&(n, fit)| self.is_upper(n, fit));
        if self.is_list() {
            self.keep_the_range(&mut fits);
        }
        let mut reaches = fits.iter().any(|(_, fit)| fit.is_near);
        let mut bounds = self.bounds(&fits, Side::Upper);
        if self.is_size(self.field) {
            let top = |bound: &Formula| bound.value(|n| Some(self.items[&n].most), 1);
            reaches = bounds.iter().any(|bound| top(bound) <= Some(self.item().most));
        } else if let Some((bound, fit)) = self.derived_upper(reaches, bounds.is_empty()) {
            bounds.push(bound);
            reaches |= fit.is_near && self.column().len() >= 10;
        }
        (bounds, reaches)
    }

    pub fn lower(&self) -> Vec<Formula> {
        let mut fits = self.fits(Side::Lower);
        fits.retain(|&(n, fit)| self.is_lower(n, fit));
        self.bounds(&fits, Side::Lower)
    }

    fn is_size(&self, field: Field) -> bool {
        self.sizes.has(field) || self.items[&field].is_word()
    }

    /// Whether the format has an `i` for it.
    fn has_place(&self) -> bool {
        let is_edge = self.items[&self.site.row.field(0)].is_vertex;
        self.is_list() && !self.site.is_query && !is_edge && self.item().is_integer()
    }

    fn counts_own_table(&self, n: Field) -> bool {
        self.site.table.is_some_and(|count| count.fields().eq([n]))
    }

    /// The earlier fields that may bound this one.
    fn scope(&self) -> Vec<Field> {
        let mut scope = self.site.scope(self.field);
        scope.retain(|&other| self.items[&other].may_bound());
        scope.retain(|&other| self.item().least >= -1 || self.is_sibling(other));
        scope
    }

    fn fits(&self, side: Side) -> Vec<(Field, Fit)> {
        let fit = |n: Field| Some((n, Fit::of(self, n.plus(0), side)?));
        self.scope().into_iter().filter_map(fit).collect()
    }

    /// Each vertex's parent comes before it.
    fn parent_bound(&self) -> Option<Formula> {
        let longest = self.column().lists().map(|list| list.len()).max()?;
        let omits_root = self.length()?.plus == -1;
        let is_telling = omits_root && longest > 1 || self.column().most > 3 && longest > 5;
        (self.has_place() && is_telling && self.item().least >= -1).then_some(())?;
        Some(Term::Place.plus(-Fit::of(self, Term::Place.plus(0), Side::Upper)?.gap.min(1)))
    }

    fn is_upper(&self, other: Field, fit: Fit) -> bool {
        let (item, theirs) = (self.item(), self.columns.of(other));
        if self.site.counts_block(other) {
            let follows = theirs.varies() && fit.overlaps && self.column().len() >= 20;
            return follows || theirs.least > 100 && fit.is_near && !self.is_size(self.field);
        }
        match (self.is_size(self.field), self.is_size(other)) {
            (true, true) => {
                // A pattern is no longer than its text, but a grid has any shape.
                let is_pattern = ![self.field, other].iter().any(|&n| self.sizes.counts_lines(n));
                self.follows(other, fit) || is_pattern && !self.is_list() && theirs.least > 1
            }
            (_, true) if !self.is_list() => true,
            (_, true) if self.sizes.counts_only_rows(other) => {
                let is_met = fit.gap <= i128::from(item.least == 0) + theirs.most / 1000;
                let grows = theirs.varies() && fit.is_near && item.most > theirs.least;
                grows || self.counts_own_table(other) && is_met
            }
            // Large values that stay far below n would only keep n large.
            (_, true) => {
                let is_matrix = self.site.table.is_some() && self.is_array();
                fit.is_near || self.starts_query(other) || item.most <= 20 && !is_matrix
            }
            _ if self.is_sibling(other) => self.is_order(other, fit),
            _ => !item.is_word() || fit.overlaps,
        }
    }

    fn is_lower(&self, other: Field, fit: Fit) -> bool {
        if self.site.counts_block(other) || self.items[&other].is_word() != self.item().is_word() {
            return false;
        }
        match (self.is_size(self.field), self.is_size(other)) {
            (true, true) => self.follows(other, fit),
            // k = n in a test of the largest size says that k ≤ n.
            (false, true) if !self.columns.of(other).varies() && fit.gap == 0 => false,
            _ if self.is_sibling(other) => self.is_order(other, fit),
            (true, false) => !self.is_list(),
            _ => fit.overlaps && (!self.is_list() || self.column().len() >= 20),
        }
    }

    /// Whether it is the first number of a query about the things that n counts.
    fn starts_query(&self, n: Field) -> bool {
        let is_first = self.field.place == usize::from(self.site.is_query);
        let is_row = self.site.table.is_some() && self.site.row.singles > 1;
        is_row && is_first && !self.counts_own_table(n)
    }

    /// Whether two sizes that are free to differ keep their order.
    fn follows(&self, other: Field, fit: Fit) -> bool {
        fit.overlaps && self.column().len() >= 4 && self.columns.of(other).varies()
    }

    /// Whether the order of two numbers on a line is more than a matter of their ranges.
    fn is_order(&self, other: Field, fit: Fit) -> bool {
        let (ours, theirs) = (self.item(), &self.items[&other]);
        let tops = [ours.most.abs(), theirs.most.abs()];
        let is_shared = |bound: &Formula| {
            Fit::of(self, bound.term.plus(0), Side::Upper).is_some_and(|fit| fit.is_near)
        };
        let are_alike = tops[0] / 4 <= tops[1] && tops[1] / 4 <= tops[0];
        let is_pair = other.place + 1 == self.field.place
            && (are_alike || theirs.upper.iter().any(is_shared));
        let is_seen = fit.overlaps && self.column().varies() && self.columns.of(other).varies();
        ours.is_integer() && theirs.is_integer() && (!self.is_list() || is_pair || is_seen)
    }

    /// Values that fill 1..n are below other things only by chance, such as the number of queries.
    fn keep_the_range(&self, fits: &mut Vec<(Field, Fit)>) {
        let is_range = |&(n, fit): &(Field, Fit)| fit.is_near && !self.is_sibling(n);
        let is_tally = |n: Field| self.counts_own_table(n) || self.sizes.counts_only_rows(n);
        if fits.iter().any(is_range) {
            fits.retain(|&(n, fit)| fit.is_near || self.is_sibling(n));
        }
        if fits.iter().any(|fit| is_range(fit) && !is_tally(fit.0)) {
            fits.retain(|&(n, _)| !is_tally(n));
        }
    }

    fn is_strict(&self, other: Field, fit: Fit) -> bool {
        let is_from_0 = self.item().least <= 0 && fit.overlaps;
        let is_likely = match self.is_size(self.field) && self.is_size(other) {
            true => fit.gap == 1,
            false => fit.is_near || is_from_0 || !self.is_list() || self.is_sibling(other),
        };
        fit.gap > 0 && is_likely
    }

    /// Leaves out each bound that follows from another.
    fn bounds(&self, fits: &[(Field, Fit)], side: Side) -> Vec<Formula> {
        let bound =
            |&(n, fit): &(Field, Fit)| n.plus(-side.sign() * i128::from(self.is_strict(n, fit)));
        let mut bounds: Vec<Formula> = fits.iter().map(bound).collect();
        for far in bounds.clone() {
            if bounds.iter().any(|&near| side.implies(self.items, near, far)) {
                bounds.retain(|&bound| bound != far);
            }
        }
        bounds
    }

    /// A bound such as `n*m`, `2*n` or `n/2`, which takes more evidence than `n` does.
    fn derived_upper(&self, reaches: bool, is_unbounded: bool) -> Option<(Formula, Fit)> {
        let mut sizes = self.scope();
        sizes.retain(|&n| self.sizes.of_places.contains(&n) && !self.site.counts_block(n));
        let bounds = match (is_unbounded, reaches) {
            _ if self.item().least < 0 => vec![],
            (true, _) => above(&sizes),
            (false, false) => sizes.iter().map(|&n| Term::Half(n).plus(0)).collect(),
            (false, true) => vec![],
        };
        let is_shown = |(bound, fit): &(Formula, Fit)| {
            let is_area = matches!(bound.term, Term::Product(..) | Term::Pairs(_));
            let is_met = fit.gap <= 1 && fit.is_near && self.column().len() >= 10;
            is_met || is_area && !self.is_list() && fit.overlaps
        };
        let fit = |bound: Formula| Some((bound, Fit::of(self, bound, Side::Upper)?));
        let shown = bounds.into_iter().filter_map(fit).filter(is_shown);
        let (bound, fit) = shown.min_by_key(|(_, fit)| fit.gap)?;
        let is_from_0 = self.item().least == 0 && fit.gap > 0;
        Some((bound.term.plus(bound.plus - i128::from(is_from_0)), fit))
    }
}

/// The usual bounds that are larger than the sizes themselves.
fn above(sizes: &[Field]) -> Vec<Formula> {
    let of_one =
        sizes.iter().flat_map(|&n| [Term::Times(2, n), Term::Pairs(n), Term::Product(n, n)]);
    let of_two = pairs(sizes).flat_map(|(n, m)| [Term::Product(n, m), Term::Sum(n, m)]);
    let next = sizes.iter().map(|n| n.plus(1));
    next.chain(of_two.chain(of_one).map(|term| term.plus(0))).collect()
}
