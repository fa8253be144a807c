//! Bounds that are stated under another name.

use super::guess::guess;
use super::letters::lacks_letters;
use crate::statement::facts::{Facts, Quality, Rule, Value};
use crate::statement::formula::{Func, Name, Op, Term};
use crate::statement::implied::{has_upper_bound, unbounded};
use crate::statement::inferred::conditions;
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;

const ALIKE: [&str; 4] = ["same format", "same way", "same manner", "imilarly"];

/// A value with no bounds takes those of `M` if it is `m`, or of the line that its own is said to be like.
pub fn like_earlier(facts: &mut Facts, page: &Page) {
    let has_alike = sentences(&page.input).any(|text| ALIKE.iter().any(|it| text.contains(it)));
    let lines: Vec<Vec<Value>> =
        facts.lines.iter().map(|it| it.values().cloned().collect()).collect();
    for (at, line) in lines.iter().enumerate() {
        let is_alike = |other: &&Vec<Value>| {
            let shape = |value: &Value| (value.is_word, value.count.is_some());
            has_alike && at > 1 && other.iter().map(shape).eq(line.iter().map(shape))
        };
        let alike = lines[1.min(at)..at].iter().rfind(is_alike);
        for (position, value) in line.iter().enumerate() {
            let is_recased = |it: &&Value| {
                it.name.eq_ignore_ascii_case(&value.name) && !facts.is_single(&it.name)
            };
            let twin =
                alike.map(|it| &it[position]).or(lines[..at].iter().flatten().find(is_recased));
            let is_open = !value.is_word && !has_upper_bound(value, facts);
            let Some(twin) = twin.filter(|it| is_open && it.name != value.name) else { continue };
            let mark =
                format!("no bounds are stated for {}; it takes those of {}", value.name, twin.name);
            guess(bounds_of(twin, &value.name, facts), &mark, facts);
        }
    }
}

fn bounds_of(twin: &Value, name: &str, facts: &Facts) -> Vec<Rule> {
    let is_twin = |side: &Term| side.as_name().is_some_and(|it| twin.is_called(it));
    let is_fixed = |side: &Term| side.names().iter().all(|it| facts.is_single(&it.base));
    let renamed = |bound: &Term| {
        let Term::Binary(low, sign @ (Op::Le | Op::Lt), high) = bound else { return None };
        match (is_twin(low), is_twin(high)) {
            (true, false) if is_fixed(high) => Some(Term::name(name).join(*sign, (**high).clone())),
            (false, true) if is_fixed(low) => Some((**low).clone().join(*sign, Term::name(name))),
            _ => None,
        }
    };
    facts.conditions().filter_map(renamed).map(Rule::Holds).collect()
}

/// A word with no alphabet takes that of an earlier one, if the samples show no other letter.
pub fn letters_like_earlier(facts: &mut Facts) -> Option<()> {
    let word = facts.values().find(|it| lacks_letters(it, facts))?;
    let seen = facts.observed.get(&word.name)?.concat();
    let (twin, letters) = facts.rules.iter().find_map(|stated| match &stated.rule {
        Rule::Is(Term::Name(twin), Quality::Letters(letters)) => {
            seen.chars().all(|it| letters.contains(&it)).then_some((&twin.base, letters.clone()))
        }
        _ => None,
    })?;
    let mark = format!("no alphabet is stated for {}; it takes that of {twin}", word.name);
    // The statement may name the letters elsewhere.
    let is_named = facts.legend.confirms(&seen.chars().collect());
    let rule = Rule::Is(Term::name(&word.name), Quality::Letters(letters));
    (!is_named).then(|| guess([rule], &mark, facts))
}

/// Bounds on names that the layout lacks go, in turn, to the values that lack bounds.
pub fn by_unused_names(facts: &mut Facts, page: &Page) -> Option<()> {
    let open = unbounded(facts);
    (!open.is_empty()).then_some(())?;
    let texts = sentences(&page.input).chain(sentences(&page.constraints)).take(MAX_SENTENCES);
    let bounds: Vec<Term> =
        texts.flat_map(|it| conditions(&Sentence::new(it, facts).tokens)).collect();
    let is_unused = |name: &Name| {
        let is_labelled = name.labelled().base != name.base;
        let is_it = |value: &Value| {
            let is_recased = value.is_word && value.name.eq_ignore_ascii_case(&name.base);
            value.family() == name.base || value.is_called(name) || is_recased
        };
        let is_absent = !facts.values().any(is_it);
        let is_list_beside_number = !name.indices.is_empty() && facts.is_single(&name.base);
        !is_labelled && !"ijk".contains(&name.base) && (is_absent || is_list_beside_number)
    };
    let mut unused: Vec<&Term> = Vec::new();
    for bound in &bounds {
        let Term::Binary(own, Op::Le | Op::Lt, _) = bound else { continue };
        let is_it = matches!(own.names()[..], [name] if is_unused(name))
            && matches!(**own, Term::Name(_) | Term::Call(Func::Abs, _));
        unused.extend((is_it && !unused.contains(&&**own)).then_some(&**own));
    }
    (unused.len() == open.len()).then_some(())?;
    let renamed = |term: &Term| {
        let value = &open[unused.iter().position(|it| *it == term)?];
        let own = Term::name(&value.name);
        Some(if value.is_word || term.as_name().is_none() { own.inside(Func::Abs) } else { own })
    };
    let is_known = |bound: &Term| bound.names().iter().all(|name| facts.value(name).is_some());
    let rules = bounds
        .iter()
        .map(|it| (it, it.rewritten(&renamed)))
        .filter(|(old, new)| *old != new && is_known(new));
    let rules: Vec<Rule> = rules.map(|it| Rule::Holds(it.1)).collect();
    let names: Vec<String> =
        unused.iter().flat_map(|it| it.names()).map(|it| it.base.clone()).collect();
    let values: Vec<&str> = open.iter().map(|it| &*it.name).collect();
    let mark =
        format!("the bounds of {} are taken for those of {}", names.join(", "), values.join(", "));
    guess(rules, &mark, facts);
    Some(())
}

/// In "a line of n bits (n ≤ 9)", the word took the name of its length.
pub fn named_by_length(facts: &mut Facts, page: &Page) {
    let is_length = |word: &&Value| {
        let name = &word.name;
        let units = ["bits", "characters", "letters", "digits"].map(|it| format!(" {name} {it}"));
        let phrases = [&units[..], &[format!("length {name} ")]].concat();
        let mut seen = facts.observed.get(name).into_iter().flatten();
        let lengths = [Func::Len, Func::Abs].map(|it| Term::name(name).inside(it));
        let is_on_length = |bound: &Term| lengths.contains(bound.operands(Op::Le)[0]);
        let is_no_number = seen.any(|it| it.starts_with(char::is_alphabetic))
            && !word.sentence.contains("integer")
            && !facts.conditions().any(is_on_length);
        word.is_word
            && word.length.is_none()
            && (is_no_number
                || sentences(&page.input).any(|text| phrases.iter().any(|it| text.contains(it))))
    };
    let words: Vec<Term> =
        facts.values().filter(is_length).map(|it| Term::name(&it.name)).collect();
    let is_on_word = |bound: &Term| match bound.operands(Op::Le)[..] {
        [word, Term::Number(_)] | [Term::Number(_), word] => words.contains(word),
        _ => false,
    };
    let measured = |term: &Term| words.contains(term).then(|| term.clone().inside(Func::Len));
    facts.rules.retain(|it| !matches!(&it.rule, Rule::Holds(bound) if is_on_word(bound)));
    let texts = sentences(&page.input).chain(sentences(&page.constraints));
    for text in texts.take(if words.is_empty() { 0 } else { MAX_SENTENCES }) {
        let bounds = conditions(&Sentence::new(text, facts).tokens).into_iter().filter(is_on_word);
        guess(bounds.map(|it| Rule::Holds(it.rewritten(&measured))), text, facts);
    }
}
