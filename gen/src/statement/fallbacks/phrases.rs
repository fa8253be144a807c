//! Looks through the sentences that were not understood, for the values that still lack something.

use super::guess::guess;
use super::letters::{alphabet, choices, digit_range, lacks_letters};
use super::ranges::{UNITS, bounds, decimals, ranges};
use super::targets::{Source, Target, meant};
use crate::statement::facts::{Facts, OpenEnd, Rule, Value};
use crate::statement::formula::{Func, Op, Term, Token};
use crate::statement::implied::has_upper_bound;
use crate::statement::inferred::conditions;
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{find, has};

pub fn from_phrases(facts: &mut Facts, page: &Page) {
    let near = sentences(&page.input).chain(sentences(&page.constraints)).take(MAX_SENTENCES);
    let near: Vec<&str> = near.collect();
    for text in &near {
        guess([decimals(text, facts), digit_range(text, facts)].concat(), text, facts);
    }
    let is_open = |value: &Value, facts: &Facts| {
        !has_upper_bound(value, facts) || lacks_letters(value, facts)
    };
    if !facts.values().any(|value| is_open(value, facts)) {
        return;
    }
    let read = |text| Sentence::new(text, facts);
    let story: Vec<Sentence> = sentences(&page.description).take(MAX_SENTENCES).map(read).collect();
    let near: Vec<Sentence> = near.into_iter().map(read).collect();
    // The last subtask is mostly the widest.
    let mut subtasks: Vec<Sentence> =
        sentences(&page.subtasks).take(MAX_SENTENCES).map(read).collect();
    subtasks.retain(|it| find(&it.tokens, "≤ {word} {gap} ≤").is_some());
    subtasks.reverse();
    let near: Vec<Sentence> = near.into_iter().chain(subtasks).collect();
    let open = facts.values().filter(|value| is_open(value, facts));
    let open: Vec<Target> = open.map(|value| Target::new(value, &story, facts)).collect();
    // A formula is surer than any phrase, wherever it stands. One may show that another is needed.
    for Sentence { text, tokens, .. } in near.iter().chain(&story).chain(&near) {
        guess(formulas(claim(tokens), facts), text, facts);
    }
    let mut declaration = String::new();
    for (at, Sentence { text, tokens, .. }) in near.iter().chain(&story).enumerate() {
        let declares = |it: &&Value| !it.sentence.is_empty() && text.contains(&it.sentence);
        declaration = facts.values().rfind(declares).map_or(declaration, |it| it.sentence.clone());
        let source = Source { text, is_near: at < near.len(), declaration: &declaration };
        let is_unbounded = |it: &&Target, facts: &Facts| !has_upper_bound(&it.value, facts);
        let (tokens, mut found) = (claim(tokens), ranges(claim(tokens), facts));
        found.retain(|range| range.low.is_some() || !limits_tests(&range.high, text, facts));
        // A story has many other things to measure.
        found.retain(|range| source.is_near || !has(range.unit, UNITS));
        for (position, range) in found.iter().enumerate() {
            let fits =
                |it: &&Target| is_unbounded(it, facts) && bounds(&it.value, range, facts).is_some();
            let fitting: Vec<&Target> = open.iter().filter(fits).collect();
            let mut values = meant(range.subject, &source, &fitting, facts);
            // Several ranges in a declaration go to its values in turn.
            if values.len() == found.len() - position && values.iter().all(declares) {
                values.truncate(1);
            }
            let rules: Vec<Rule> =
                values.iter().flat_map(|it| bounds(it, range, facts)).flatten().collect();
            guess(rules, text, facts);
        }
        let lacking: Vec<&Target> =
            open.iter().filter(|it| lacks_letters(&it.value, facts)).collect();
        let words = meant(tokens, &source, &lacking, facts).into_iter();
        guess(
            words.filter_map(|word| alphabet(word, tokens, facts)).collect::<Vec<_>>(),
            text,
            facts,
        );
        let unbounded: Vec<&Target> = open.iter().filter(|it| is_unbounded(it, facts)).collect();
        let subject = tokens.split(|it| it.is("either")).next().unwrap_or(tokens);
        let mut values = meant(subject, &source, &unbounded, facts);
        values.retain(|it| {
            !it.is_word && (source.is_near || subject.iter().any(|name| name.text == it.name))
        });
        values.extend(unbounded.iter().map(|it| &it.value).filter(|it| it.is_word));
        let rules = values.into_iter().filter_map(|value| choices(value, tokens, facts));
        guess(rules.collect::<Vec<_>>(), text, facts);
    }
}

/// Whether the sentence's limit is already that on the number of tests.
fn limits_tests(high: &Term, text: &str, facts: &Facts) -> bool {
    let count = facts.tests.and_then(|at| facts.count_at(at)).cloned();
    let rule = count.map(|count| Rule::Holds(count.join(Op::Le, high.clone())));
    let is_first = |end: &OpenEnd| {
        end.max_tests.as_ref() == Some(high) && facts.values().all(|it| it.sentence != text)
    };
    facts.rules.iter().any(|it| it.sentence == text && Some(&it.rule) == rule.as_ref())
        || facts.open_end.as_ref().is_some_and(is_first)
}

/// What comes before a premise or a sum.
fn claim(tokens: &[Token]) -> &[Token] {
    let ends =
        |&at: &usize| tokens[at].is("if|sum|total|example") && !(at > 0 && tokens[at - 1].is("("));
    &tokens[..(0..tokens.len()).find(ends).unwrap_or(tokens.len())]
}

fn formulas(tokens: &[Token], facts: &Facts) -> Vec<Rule> {
    let open: Vec<&Value> = facts.values().filter(|it| !has_upper_bound(it, facts)).collect();
    let is_open = |side: &Term| {
        let side = if let Term::Call(Func::Abs, inner) = side { &inner[0] } else { side };
        side.as_name().is_some_and(|name| open.iter().any(|it| !it.is_word && it.is_called(name)))
    };
    // A name may be in the wrong case, as a slip.
    let recased = |term: &Term| {
        let name = term.as_name().filter(|name| facts.value(name).is_none())?;
        let value = open.iter().find(|it| it.name.eq_ignore_ascii_case(&name.base))?;
        Some(Term::element(&value.name, name.indices.clone()))
    };
    let is_bound = |condition: &Term| {
        let Term::Binary(low, Op::Le | Op::Lt, high) = condition else { return false };
        low != high
            && condition.names().iter().all(|name| facts.value(name).is_some())
            && (is_open(low) || is_open(high))
    };
    let conditions = conditions(tokens).into_iter().map(|it| it.rewritten(&recased));
    conditions.filter(is_bound).map(Rule::Holds).collect()
}
