//! Which values still lack an upper bound.

use crate::statement::facts::{Facts, Quality, Rule, Value};
use crate::statement::formula::{Name, Op, Term};

pub fn unbounded(facts: &Facts) -> Vec<Value> {
    facts.values().filter(|it| !has_upper_bound(it, facts)).cloned().collect()
}

pub fn has_upper_bound(value: &Value, facts: &Facts) -> bool {
    // `n ≤ a + b` is no limit, if `a < n`.
    let is_below = |name: &Name| {
        let is_it = |part: &Term| match part {
            Term::Binary(low, Op::Le | Op::Lt, high) => {
                low.as_name() == Some(name) && high.names().iter().any(|it| value.is_called(it))
            }
            _ => false,
        };
        facts.conditions().any(is_it)
    };
    let is_bounded = |condition: &Term| match condition {
        Term::Binary(low, Op::Le | Op::Lt, high)
            if low.split_constant().0.as_name().is_some_and(|it| value.is_called(it))
                && high.names().into_iter().any(is_below) =>
        {
            false
        }
        // A remainder leaves the size open.
        Term::Binary(low, ..) if matches!(**low, Term::Binary(_, Op::Rem, _)) => false,
        Term::Binary(low, Op::Le | Op::Lt | Op::Eq, _) => low.names().iter().any(|it| {
            value.is_called(it) || it.base == value.family() && !it.labelled().indices.is_empty()
        }),
        Term::Binary(_, Op::Or, _) => {
            let is_bound = |part: &&Term| !matches!(part, Term::Binary(_, Op::Ne, _));
            condition.operands(Op::Or).iter().all(is_bound)
                && condition.names().iter().any(|it| value.is_called(it))
        }
        _ => false,
    };
    value.length.is_some()
        || facts.rules.iter().any(|stated| match &stated.rule {
            Rule::Holds(condition) => condition.operands(Op::And).into_iter().any(is_bounded),
            Rule::Is(_, Quality::Permutation) => stated.rule.mentions(&value.name),
            _ => false,
        })
}
