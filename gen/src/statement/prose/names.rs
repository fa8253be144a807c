//! The names of a declaration.

use super::context::Context;
use super::head::Head;
use super::words::*;
use crate::statement::formula::{Parser, Term, Token, TokenKind};
use crate::statement::rules::bracketed;
use crate::statement::rules::pattern::{find, starts};

/// The most values that are named one by one.
pub const FEW: i128 = 8;

/// Names with commas, blanks or `and` between them, and how many tokens they take.
pub fn names(tokens: &[Token]) -> Option<(Vec<Term>, usize)> {
    // "two integers (x, y)", or "a word (s)"
    if let Some(inner) = bracketed(tokens).filter(|&inner| inner < 20) {
        let (names, length) = names(&tokens[1..=inner])?;
        return (length == inner).then_some((names, inner + 2));
    }
    let (mut names, mut end, mut at) = (Vec::new(), 0, 0);
    while let Some((name, length)) = name_at(&tokens[at..]) {
        names.push(name);
        end = at + length;
        at = end + tokens[end..].iter().take_while(|token| token.is(",|and")).count();
    }
    names.first().is_some_and(|first| *first != Term::Dots).then_some((names, end))
}

/// The names of each value: one, or a run with dots.
pub fn listed(names: &[Term]) -> Vec<&[Term]> {
    if names.contains(&Term::Dots) {
        Term::runs(names).collect()
    } else {
        names.chunks(1).collect()
    }
}

/// A name or dots, unless it counts something or starts a relation.
fn name_at(tokens: &[Token]) -> Option<(Term, usize)> {
    // `n(1 ≤ n)` is no product, and nor is `s_1s_2`.
    let bracket =
        (1..tokens.len()).find(|&at| tokens[at].is("(") || tokens[at].text == tokens[0].text);
    let mut parser = Parser::new(&tokens[..bracket.unwrap_or(tokens.len())]);
    let term = parser.term().filter(|term| term.as_name().is_some() || *term == Term::Dots)?;
    let is_used = |next: &Token| {
        next.is_relation() && !next.is("∈")
            || starts(&tokens[parser.position..], "spaced {word}").is_some()
            || ["th|st|line", NUMBERS, LETTERS].iter().any(|nouns| next.is(nouns))
    };
    (!parser.peek().is_some_and(is_used)).then_some((term, parser.position))
}

/// Names for values that have none: those that the `later` text uses, or free letters.
pub fn adopted(head: &Head, rest: &[Token], context: &Context) -> Vec<Term> {
    let Context { facts, spare_names: spare, .. } = *context;
    let (later, is_in_rows) = ([rest, context.next_sentence], context.rows.is_some());
    let few = match head.count {
        Some(Term::Number(count @ 1..=FEW)) if !head.has(LETTERS) => Some(count as usize),
        None => Some(1),
        _ => None,
    };
    let wanted = few.unwrap_or(1);
    // The names of the next sentence are those of a test's own values, unless they count the tests.
    let counts_tests =
        wanted == 1 && facts.values().count() == 0 && find(rest, COUNT_OF_TESTS).is_some();
    let mut found: Vec<Term> = Vec::new();
    for (previous, rest) in later
        .iter()
        .flat_map(|tokens| (0..tokens.len()).map(|at| (tokens[..at].last(), &tokens[at..])))
    {
        if rest[0].kind != TokenKind::Name
            || "ij".contains(&rest[0].text)
            || previous.is_some_and(|sign| sign.is("_|{"))
        {
            continue;
        }
        let is_indexed = rest.get(1).is_some_and(|next| next.is("_|["));
        let is_called =
            previous.is_some_and(|noun| noun.is(WORDS) || noun.is(LISTS) || noun.text == "|");
        let label = rest
            .get(2)
            .and_then(|digits| digits.text.parse().ok())
            .filter(|_| is_indexed && wanted > 1);
        let name = Term::element(&rest[0].text, label.map(Term::Number).into_iter().collect());
        let fits = match counts_tests {
            true => {
                starts(&rest[1..], "{word}? line|tests").is_some() || later[0].contains(&rest[0])
            }
            false => is_indexed || is_called || few.is_some() && !head.is_of_words(),
        };
        if fits && facts.value_of(&name).is_none() && !found.contains(&name) {
            found.push(name);
        }
    }
    if found.is_empty() {
        let orphan =
            spare.orphan.as_deref().map(Term::name).filter(|name| facts.value_of(name).is_none());
        if let Some(orphan) =
            orphan.filter(|_| (few.is_none() || is_in_rows && wanted == 1) && !head.is_of_words())
        {
            return vec![orphan];
        }
        let free = spare.free(head.is_of_words(), facts).map(Term::name);
        return free.take(if head.has(WORDS) || wanted <= 4 { wanted } else { 1 }).collect();
    }
    found.truncate(if found.len() >= wanted { wanted } else { 1 });
    found
}
