//! Bounds that only the story gives.

use super::open::unbounded;
use crate::statement::facts::Facts;
use crate::statement::formula::{Name, Op, Term, Token};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{bracketed, has, starts};

/// USACO bounds a value where its story brings it in: "N cows (1 ≤ N ≤ 100)".
pub fn from_story(facts: &mut Facts, page: &Page) {
    let unbounded = unbounded(facts);
    if unbounded.is_empty() || !page.constraints.is_empty() {
        return;
    }
    let mut found: Vec<(&str, Vec<Token>, Term)> = Vec::new();
    for text in sentences(&page.description).take(MAX_SENTENCES) {
        let tokens = Sentence::new(text, facts).tokens;
        for at in (0..tokens.len()).take_while(|&at| !tokens[at].is("example|suppose")) {
            let Some(length) = bracketed(&tokens[at..]) else { continue };
            let inner = &tokens[at + 1..=at + length];
            let relation = starts(inner, "{relation}").filter(|_| has(inner, "≤|<"));
            let Some(bounds) = relation.and_then(|mut it| it.terms.pop()) else { continue };
            if declares(&bounds, &tokens[..at], facts) {
                found.push((text, inner.to_vec(), bounds));
            }
        }
    }
    let is_open = |name: &Name| unbounded.iter().any(|it| it.is_called(name));
    if !found.iter().any(|(.., bounds)| bounds.names().into_iter().any(is_open)) {
        return;
    }
    let limits: Vec<_> = found.iter().flat_map(|(.., bounds)| limits_in(bounds)).collect();
    for (text, tokens, bounds) in &found {
        // Of two limits on one value, one is for some of the tests, or for something else.
        let is_rivalled = |(own, limit): (&Term, i128)| {
            limits.iter().any(|other| other.0 == own && other.1 > limit)
        };
        match limits_in(bounds).any(is_rivalled) {
            true => facts.leave_unread(text),
            false => Sentence::new(text, facts).read_rules(tokens, &[], facts),
        }
    }
}

/// Whether the bounds are on values of the input. Under an "if", they must follow their name.
fn declares(bounds: &Term, before: &[Token], facts: &Facts) -> bool {
    let names = bounds.names();
    let is_index = |name: &Name| names.iter().any(|it| it.indices == [Term::Name(name.clone())]);
    let is_last = |name: &&Name| {
        let start = before.len().saturating_sub(1 + 2 * name.indices.len());
        // "P_i points (…)"
        let unit = before.last().is_some_and(|it| it.text.len() > 3 && it.text.ends_with('s'));
        let start = start.saturating_sub(usize::from(unit));
        before.get(start).is_some_and(|token| token.text == name.base)
    };
    names.iter().all(|name| facts.value(name).is_some() || is_index(name))
        && (!has(before, "if") || names.iter().any(is_last))
}

fn limits_in(bounds: &Term) -> impl Iterator<Item = (&Term, i128)> {
    bounds.operands(Op::And).into_iter().filter_map(|bound| match bound.operands(Op::Le)[..] {
        [own, &Term::Number(limit)] => Some((own, limit)),
        _ => None,
    })
}
