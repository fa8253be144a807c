//! The widest bounds of any subtask, for a value that has no others.

use super::guess::guess;
use crate::statement::facts::{Facts, Rule};
use crate::statement::formula::{Op, Term};
use crate::statement::implied::unbounded;
use crate::statement::inferred::conditions;
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;

/// Its formulas, and what the grammar reads after its label, such as a limit on a sum.
fn stated_in(text: &str, facts: &Facts) -> Vec<Term> {
    let limits = text.rsplit_once(':').map_or(text, |(_, limits)| limits);
    let mut read = Facts { rules: Vec::new(), ..facts.clone() };
    Sentence::new(limits, facts).read(&mut read);
    let mut bounds = conditions(&Sentence::new(text, facts).tokens);
    bounds.extend(read.conditions().cloned());
    bounds
}

pub fn widest(facts: &mut Facts, page: &Page) {
    let open = unbounded(facts);
    let texts = sentences(&page.subtasks).take(if open.is_empty() { 0 } else { MAX_SENTENCES });
    let bounds = texts.flat_map(|text| stated_in(text, facts));
    let is_of_input = |bound: &Term| bound.names().iter().all(|name| facts.value(name).is_some());
    let bounds: Vec<Term> = bounds.filter(is_of_input).collect();
    for (value, is_upper) in open.iter().flat_map(|value| [(value, false), (value, true)]) {
        // A bound by another value is taken as wider than any number.
        let width = |bound: &Term| {
            let Term::Binary(low, Op::Le | Op::Lt, high) = bound else { return None };
            let (own, other) = if is_upper { (low, high) } else { (high, low) };
            matches!(own.names()[..], [name] if value.is_called(name)).then_some(())?;
            let size = if let Term::Number(number) = **other { Some(number) } else { None };
            Some(size.map_or(i128::MAX, |size| if is_upper { size } else { -size }))
        };
        let Some(bound) = bounds.iter().filter(|it| width(it).is_some()).max_by_key(|it| width(it))
        else {
            continue;
        };
        let sentence = "Only the subtasks bound some values, so each has the widest bounds of any.";
        guess([Rule::Holds(bound.clone())], sentence, facts);
    }
}
