//! Habits of numbers: one by one, in lists and in pairs.

use super::trial::obeyed;
use crate::format::guess::formula::{Field, Formula, Term};
use crate::format::guess::rules::habit::{Habit, Rule, sum};
use crate::format::guess::rules::item::Item;
use crate::format::guess::rules::subject::Subject;

/// `array` is the one on the line before, if it is as long.
pub fn of_numbers(subject: Subject, array: Option<Field>) -> Vec<Habit> {
    let mut habits: Vec<Habit> = of_values(subject).into_iter().collect();
    if subject.is_list() {
        habits.extend(of_order(subject));
        habits.extend(of_pointers(subject));
        habits.extend(of_sum(subject));
    }
    let siblings = subject.site.scope(subject.field).into_iter();
    for other in siblings.filter(|&other| subject.is_sibling(other)).chain(array) {
        habits.extend(of_pair(subject, other));
    }
    habits
}

/// In a rooted tree, each vertex is the child in only one edge.
pub fn of_tree_end(subject: Subject) -> Option<Habit> {
    obeyed(subject, [(expected_repeats(subject) > 2.0, Rule::Distinct)]).next()
}

/// How many values lie in the range that was seen.
fn span(item: &Item) -> f64 {
    (item.most - item.least + 1) as f64
}

/// Within runs, if the values were random.
fn expected_repeats(subject: Subject) -> f64 {
    let pairs = subject.column().runs().map(|run| run.len() * (run.len() - 1) / 2);
    pairs.sum::<usize>() as f64 / span(subject.item())
}

/// Only the strongest.
fn of_values(subject: Subject) -> Option<Habit> {
    let (item, values, seen) =
        (subject.item(), &subject.column().values, subject.different_tokens());
    let (count, kinds, is_size) = (values.len(), seen.len(), subject.sizes.has(subject.field));
    let is_whole = item.is_integer() && item.least >= 0;
    let is_varied = is_whole && count >= 10 && kinds >= 3;
    let is_sparse = (2..=4).contains(&kinds) && span(item) > kinds as f64 && count >= 40;
    let divisor = values.iter().fold(0, |divisor, &value| gcd(divisor, value.abs()));
    // Round sizes are a habit of people, not of problems.
    let divisor = if is_size && divisor > 3 { 2 } else { divisor.max(2) };
    let would_be_zero = count as f64 > 3.0 * span(item) || item.least == -1 && count > 20;
    let rules = [
        (is_sparse && !is_size, Rule::OneOf(seen)),
        (is_whole && (kinds > 3 || kinds == 1 && item.least > 100), Rule::PowerOfTwo),
        (is_whole && !is_size && (kinds > 5 || item.least > 1_000_000), Rule::Prime),
        (is_varied, Rule::Remainder { divisor, rest: 0 }),
        (is_varied, Rule::Remainder { divisor: 2, rest: 1 }),
        (item.least < 0 && item.most > 0 && would_be_zero, Rule::Unlike(Term::Zero.plus(0))),
    ];
    obeyed(subject, rules).next()
}

fn gcd(a: i128, b: i128) -> i128 {
    if a == 1 || b == 0 { a } else { gcd(b, a % b) }
}

fn of_order(subject: Subject) -> Vec<Habit> {
    let (column, item, is_array) = (subject.column(), subject.item(), subject.is_array());
    let steps = || column.listed_values().flat_map(|list| list.windows(2));
    let is_long = steps().filter(|step| step[0] != step[1]).nth(5).is_some();
    let is_strict = is_long && !is_array && steps().all(|step| step[0] < step[1]);
    // The format itself says `distinct` of one array, and of a table of one column.
    let is_unsaid = subject.site.table.is_some() && (is_array || subject.site.row.singles > 1);
    let would_repeat = expected_repeats(subject) > 3.0 || is_strict;
    let order = [(is_long && !is_array, Rule::Rising), (is_long, Rule::Falling)];
    let repeats = [
        (is_unsaid && would_repeat, Rule::Distinct),
        (!item.distinct && steps().count() as f64 > 6.0 * span(item), Rule::Changing),
    ];
    obeyed(subject, order).chain(obeyed(subject, repeats).take(1)).collect()
}

/// Of a list whose values are places in it.
fn of_pointers(subject: Subject) -> Option<Habit> {
    let (column, item, length) = (subject.column(), subject.item(), subject.length()?);
    let is_own = |bound: &Formula| bound.base().is_some() && bound.base() == length.base();
    (item.reaches_upper && item.upper.iter().any(is_own)).then_some(())?;
    // n − 1 parents leave out the root.
    let first = i128::from(length.plus == -1);
    let would_cycle = column.len() >= 20 && !item.distinct;
    let rules = [
        (would_cycle, Rule::NoCycle { first: first + 1 }),
        (would_cycle, Rule::NoCycle { first }),
        (column.lists().count() >= 6 && item.least == 1, Rule::Unlike(Term::Place.plus(0))),
    ];
    obeyed(subject, rules).next()
}

fn of_sum(subject: Subject) -> Option<Habit> {
    let (column, item) = (subject.column(), subject.item());
    let (first, lists) = (column.listed_values().next()?, column.lists().count());
    let total = sum(first).filter(|total| total.abs() < 1 << 100)?;
    (item.is_integer() && column.varies() && column.len() >= 2 * lists).then_some(())?;
    let totals = subject.site.outer.iter().filter(|other| subject.items[other].is_integer());
    let stated = totals.map(|other| (lists >= 3 || total > 100, Rule::Sum(other.plus(0))));
    // With one length, the sum may follow from it, as a permutation's does.
    let is_free = total == 0 || column.lists().any(|list| list.len() != first.len());
    obeyed(subject, stated.chain([(lists >= 8 && is_free, Rule::Sum(Term::Zero.plus(total)))]))
        .next()
}

fn of_pair(subject: Subject, other: Field) -> Option<Habit> {
    let (item, theirs, count) = (subject.item(), &subject.items[&other], subject.column().len());
    let is_bound = item.lower.iter().chain(&item.upper).any(|bound| bound.base() == Some(other));
    let shared = item.most.min(theirs.most) - item.least.max(theirs.least) + 1;
    if is_bound || shared <= 0 || theirs.reading != item.reading || theirs.token.is_some() {
        return None;
    }
    // Bounds do not say this of arrays or of reals.
    if subject.is_array() || !item.is_integer() {
        let would_tell = count >= 10 && span(item) > 1.0 && span(theirs) > 1.0;
        let rules = [Rule::AtLeast(other), Rule::AtMost(other)];
        return obeyed(subject, rules.map(|rule| (would_tell, rule))).next();
    }
    let are_indexes = item.reaches_upper && item.upper == theirs.upper && !subject.sizes.has(other);
    let would_meet = count as f64 * shared as f64 / span(item) / span(theirs) > 5.0;
    let would_tell = other.place + 1 == subject.field.place && (are_indexes || would_meet);
    obeyed(subject, [(would_tell, Rule::Unlike(other.plus(0)))]).next()
}
