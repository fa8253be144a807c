//! Reads the words that bring in values, such as "n distinct integers a_1, …, a_n" or "a string s".

use super::context::Context;
use super::head::Head;
use super::names::{FEW, adopted, listed, names};
use super::tail::tail_of;
use super::words::*;
use crate::statement::facts::{Facts, Value};
use crate::statement::formula::{Name, Term, Token};
use crate::statement::rules::pattern::{has, starts};

#[derive(Default)]
pub struct Declaration {
    pub values: Vec<Value>,
    /// What a rule about each of the values names.
    pub subjects: Vec<Term>,
    pub adjectives: Vec<Token>,
    /// How many tokens it takes.
    pub length: usize,
    /// It is more than names.
    pub has_noun: bool,
    /// It gives its names, and none of them is known yet.
    pub is_new: bool,
}

pub fn declaration(tokens: &[Token], context: &Context) -> Option<Declaration> {
    let mut found = name_first(tokens, context).or_else(|| head_first(tokens, context))?;
    let subject = |value: &Value| {
        let indices = usize::from(context.rows.is_some()) + usize::from(value.count.is_some());
        Term::element(&value.name, ["i", "j"].into_iter().take(indices).map(Term::name).collect())
    };
    found.subjects = found.values.iter().map(subject).collect();
    Some(found).filter(|found| !found.values.is_empty())
}

/// "s — a string of n letters", or "a permutation p: n integers p_1, …, p_n".
fn name_first(tokens: &[Token], context: &Context) -> Option<Declaration> {
    let start = NAME_FIRST.iter().find_map(|phrasing| starts(tokens, phrasing))?;
    let name = start.terms[0].as_name().filter(|name| context.facts.value(name).is_none())?;
    let (start, rest) = tokens.split_at(start.length);
    let head = Head::read(rest, context.facts);
    let is_list = head.count.as_ref().is_some_and(|count| !count.is_constant());
    (is_list || head.is_of_words() && !head.has(NUMBERS)).then_some(())?;
    let mut found = head_first(rest, context).filter(|found| found.values.len() == 1)?;
    found.values[0].name = name.labelled().base;
    found.adjectives.extend(start.iter().filter(|token| token.is("permutation")).cloned());
    Some(Declaration { length: start.len() + found.length, is_new: true, ..found })
}

fn head_first(tokens: &[Token], context: &Context) -> Option<Declaration> {
    let head = Head::read(tokens, context.facts);
    // A column `h_i`, or `h_1`, may stand beside a single `h`.
    let is_new = |name: &Term| {
        let Some((name, known)) = name.as_name().zip(context.facts.value_of(name)) else {
            return true;
        };
        let is_apart = match &name.indices[..] {
            [Term::Number(_)] => name.joined() != known.name,
            [index] => context.rows.is_some() && index.bare_name() == Some("i"),
            _ => false,
        };
        is_apart && context.facts.is_single(&known.name)
    };
    let are_new = |names: &[Term]| names.iter().all(is_new);
    let link = usize::from(
        head.length > 0 && tokens.get(head.length).is_some_and(|token| token.is(":|—|,|each")),
    );
    let named = names(&tokens[head.length + link..]).filter(|(names, _)| {
        // "n characters A and B"
        let is_alphabet = head.has(LETTERS)
            && names.iter().all(|name| name.bare_name().is_some())
            && head
                .count
                .as_ref()
                .map_or(names.len() > 2, |count| *count != Term::Number(names.len() as i128));
        !is_alphabet && (link == 0 || are_new(names))
    });
    let is_named = named.is_some();
    let (names, length) = match named {
        Some((names, length)) => (names, head.length + link + length),
        None if !head.stands_alone(tokens) => return None,
        None => (adopted(&head, &tokens[head.length..], context), head.length),
    };
    let runs = listed(&names);
    let count = count_of_each(&head, &runs, is_named, context);
    let values = runs.iter().map(|run| value(run, count.clone(), &head, context));
    let mut values: Vec<Value> = values.collect::<Option<_>>()?;
    values.iter_mut().for_each(|value| read_length(value, &head, &tokens[length..], context.facts));
    let (has_noun, is_new) = (!head.nouns.is_empty(), is_named && are_new(&names));
    Some(Declaration {
        values,
        subjects: Vec::new(),
        adjectives: head.adjectives,
        length,
        has_noun,
        is_new,
    })
}

/// The head's count, unless it only counts the names.
fn count_of_each(head: &Head, runs: &[&[Term]], is_named: bool, context: &Context) -> Option<Term> {
    let has_index =
        |name: &Name| name.labelled().indices.len() > usize::from(context.rows.is_some());
    let Some(count) = head.count.clone() else {
        // "the elements a_i", "the array a"
        let is_list = matches!(runs, [[Term::Name(name)]] if has_index(name) && head.nouns.iter().any(|noun| noun.text.ends_with('s')) || head.has(LISTS));
        return context.likely_count.clone().filter(|_| is_list && !head.is_of_words());
    };
    // In "two integers n (…) and k", the second comes later.
    let is_lone_name = matches!(runs, [[Term::Name(name)]] if !has_index(name));
    let may_go_on = is_named && is_lone_name && !head.has(LETTERS) && !head.has(LISTS);
    match count {
        Term::Number(number) if runs.len() > 1 || number == 1 || number <= FEW && may_go_on => None,
        count => Some(count),
    }
}

/// The value that one name stands for, or one run such as `a_1, …, a_n`.
fn value(run: &[Term], mut count: Option<Term>, head: &Head, context: &Context) -> Option<Value> {
    let (first, last) = (run.first()?.as_name()?, run.iter().rev().find_map(Term::as_name)?);
    let mut label = first.clone();
    let start = (run.len() > 1).then(|| label.indices.pop()).flatten();
    let mut value = Value::new(&label.labelled().base);
    if let (Some(Term::Number(start @ 0..=2)), Some(end)) = (start, last.indices.last()) {
        value.first = start;
        let listed = end.plus(1 - start);
        // "The next n lines contain a_1, …, a_n."
        let is_column = context.rows.as_ref() == Some(&listed) && label.indices.is_empty();
        count =
            count.or(Some(listed).filter(|listed| !is_column && context.facts.can_count(listed)));
    }
    // A column `h_i` beside a single `h` needs its index to differ from it.
    if context.rows.is_some() && run.len() == 1 && context.facts.is_single(&value.name) {
        value.name = first.joined();
    }
    value.is_word = head.is_of_words();
    let may_be_spaced = context.are_letters_spaced && !head.has(WORDS) && !head.has(NUMBERS);
    let one = Some(Term::Number(1));
    (value.count, value.length) = match count {
        // "a string s_1s_2…s_n"
        length
            if value.is_word
                && head.count.is_none()
                && head.nouns.iter().all(|noun| noun.text == "string") =>
        {
            (None, length)
        }
        count if !value.is_word || !head.has(LETTERS) => (count, None),
        Some(count) if head.is_spaced || may_be_spaced => (Some(count), one),
        None if !head.has(WORDS) && !head.has(LISTS) => (None, one),
        length => (None, length),
    };
    Some(value)
}

/// A length in the `rest` of the sentence counts an array, and makes a word of a bare name.
fn read_length(value: &mut Value, head: &Head, rest: &[Token], facts: &Facts) {
    if value.count.is_some() && !head.has(LISTS) || value.is_word {
        return;
    }
    let length = starts(rest, "of length|size {term}").and_then(|mut found| found.terms.pop());
    let has_bars = rest.windows(2).any(|pair| pair[0].text == "|" && pair[1].text == value.name);
    // "A sequence s of length n, of brackets" has no blanks in it.
    let is_of_letters =
        length.is_some() && has(&rest[..tail_of(rest)], "character|letter|symbol|bracket");
    value.is_word =
        is_of_letters || head.nouns.is_empty() && (length.is_some() || has_bars && !has(rest, "-"));
    if is_of_letters {
        return value.count = None;
    }
    let count = length.filter(|length| head.has(LISTS) && facts.can_count(length));
    value.count = count.or(value.count.take());
}
