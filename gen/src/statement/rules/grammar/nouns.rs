//! Which values a subject's nouns mean, as in "the weights are distinct".

use crate::statement::facts::{Facts, Value};
use crate::statement::formula::{Func, Name, Term, Token, TokenKind};
use crate::statement::rules::pattern::has;

/// Adjectives that pick out nothing.
pub const NEUTRAL: &str = "given|input|initial|original|provided|numeric|numerical";
/// Nouns that fit any number, or any list of them.
pub const GENERAL: &str =
    "value|number|integer|element|entry|entries|array|sequence|multiset|list|line";
pub const LETTERS: &str = "character|letter|symbol|digit";
const WORDS: &str = "string|word";
const GRIDS: &str = "grid|map|matrix|table|board|maze";
pub const POINTS: &str = "point|position|place|location|cell|square|coordinate";
const ROWS: &str = "pair|triple|range";

/// Whether the layout describes the value by that word.
pub fn describes(word: &Token, value: &Value) -> bool {
    word.kind == TokenKind::Word && value.about.iter().any(|noun| is_same_noun(noun, &word.text))
}

/// In the singular or the plural.
pub fn is_same_noun(one: &str, other: &str) -> bool {
    fn stem(word: &str) -> &str {
        let irregular = [("people", "person"), ("mice", "mouse"), ("children", "child")];
        let singular = irregular.into_iter().find(|it| it.0 == word).map_or(word, |it| it.1);
        singular.trim_end_matches(['s', 'e', 'i', 'y'])
    }
    !other.is_empty() && stem(one).eq_ignore_ascii_case(stem(other))
}

/// The first noun of a description is what the value is, and a later one whose it is.
pub fn is_called(word: &Token, value: &Value) -> bool {
    let first = value.about.iter().find(|noun| !noun.ends_with("'s"));
    describes(word, &Value { about: first.into_iter().cloned().collect(), ..Value::new("") })
}

pub fn is_known(word: &Token, facts: &Facts) -> bool {
    let is_described = || facts.values().any(|value| describes(word, value));
    is_common(word) || is_described() && !word.is(VERBS)
}

/// A description may hold these too, but they start a predicate or a scope, or change what is equal.
const VERBS: &str = "contain|consist|appear|occur|start|begin|end|form|equal|positive|less|greater|tests|over|unordered";

fn is_common(word: &Token) -> bool {
    [GENERAL, LETTERS, WORDS, GRIDS, POINTS, ROWS].iter().any(|nouns| word.is(nouns))
}

pub fn is_name_known(name: &Name, facts: &Facts) -> bool {
    let is_kin = |value: &Value| {
        name.base == value.family()
            || (value.is_word || !name.indices.is_empty())
                && name.base.eq_ignore_ascii_case(&value.name)
    };
    // A rule may have named a length that the input does not give.
    facts.can_count(&Term::Name(name.clone()))
        || facts.values().any(is_kin)
        || facts.rules.iter().any(|stated| stated.rule.mentions(&name.base))
}

/// Whether that many are all of a list, or all of a few.
pub fn is_a_count(count: &Term, facts: &Facts) -> bool {
    let mut counts = facts.counts();
    let is_own = counts.clone().any(|known| known == count);
    is_own || count.is_constant() && !counts.any(Term::is_constant)
}

/// The value that is "the number of" those things.
pub fn count_of(things: &Token, facts: &Facts) -> Option<Term> {
    if let Some(tests) = facts.tests.filter(|_| things.is("tests")) {
        return facts.count_at(tests).filter(|count| **count != Term::Dots).cloned();
    }
    let described = facts.values().filter(|it| describes(things, it) && facts.is_single(&it.name));
    let mut names: Vec<Term> = described.map(|value| Term::name(&value.name)).collect();
    if names.len() > 1 {
        names.retain(|name| is_a_count(name, facts));
    }
    (names.len() == 1).then(|| names.remove(0))
}

/// What "it" or "they" means at the start of a sentence.
pub fn last_declared(facts: &Facts) -> Option<Vec<Term>> {
    let line = facts.lines.len().checked_sub(1)?;
    Some(facts.lines[line].values().map(|value| each(value, line, facts)).collect())
}

/// Its name, with an index if it stands in rows.
pub fn each(value: &Value, line: usize, facts: &Facts) -> Term {
    let row = facts.rows_around(line).filter(|_| value.is_word).map(|_| Term::name("i"));
    Term::element(&value.name, row.into_iter().collect())
}

/// The values that "all the numbers" are, where each gets the same bound.
pub fn all_numbers(is_whole_input: bool, facts: &Facts) -> Vec<Term> {
    let numbers = |in_lists: bool| -> Vec<Term> {
        let values = facts.values().filter(|value| !value.is_word);
        let values = values.filter(|value| !in_lists || !facts.is_single(&value.name));
        values.map(|value| Term::name(&value.name)).collect()
    };
    Some(numbers(!is_whole_input)).filter(|it| !it.is_empty()).unwrap_or_else(|| numbers(false))
}

/// None, unless the words fit one value, one row, or words that are alike.
pub fn meant(words: &[Token], facts: &Facts) -> Vec<Term> {
    let lines = facts.lines.iter().enumerate();
    let mut values: Vec<(usize, &Value)> =
        lines.flat_map(|(at, line)| line.values().map(move |value| (at, value))).collect();
    let own: Vec<&Token> =
        words.iter().filter(|it| is_known(it, facts) && !is_common(it)).collect();
    if !own.is_empty() {
        return described(&own, words, values, facts)
            .or_else(|| counted(&own, facts))
            .unwrap_or_default();
    }
    let has_words = values.iter().any(|(_, value)| value.is_word);
    let has_numbers = values.iter().any(|(_, it)| !it.is_word && !facts.is_single(&it.name));
    // "The number" or "each line" may be a word, and "this number" is what was just declared.
    let is_singular = words.last().is_some_and(|it| it.is(GENERAL) && !it.text.ends_with('s'));
    let is_last = is_singular && has(words, "this")
        || has_words
            && !has_numbers
            && (has(words, "line|sequence") || is_singular && words[0].is("the"));
    if let Some(last) = last_declared(facts).filter(|it| is_last && it.len() == 1) {
        let word_count = values.iter().filter(|(_, value)| value.is_word).count();
        if word_count == usize::from(facts.is_word(&last[0])) {
            // "This number" is no array.
            return if facts.is_array(&last[0]) && has(words, "number|integer|value") {
                Vec::new()
            } else {
                last
            };
        }
    }
    if has(words, WORDS) || has(words, LETTERS) || has(words, GRIDS) && has_words {
        // The layout may not have said which value is a word.
        let last = values.pop().filter(|(_, last)| last.is_word || !has_words);
        values.retain(|(_, value)| value.is_word);
        values.extend(last);
        // "The words" are those that a number counts, or that were brought in by that noun.
        let is_so_called = |value: &Value| match has(words, "word") {
            true => value.sentence.contains("word"),
            false => !value.sentence.contains("pattern") || value.sentence.contains("string"),
        };
        let has_own_noun = has(words, "word") || words.iter().any(|it| it.text == "string");
        if has_own_noun
            && values.iter().any(|(_, value)| is_so_called(value))
            && !values.iter().all(|(_, value)| is_so_called(value))
        {
            values.retain(|(_, value)| is_so_called(value));
        } else if words.iter().any(|word| {
            word.is(WORDS) && count_of(word, facts).is_some_and(|it| is_a_count(&it, facts))
        }) {
            values.retain(|&(line, value)| {
                value.count.is_some() || facts.rows_around(line).is_some()
            });
        }
        let is_plural = words.iter().any(|it| it.is(WORDS) && it.text.ends_with('s'))
            || has(words, WORDS) && has(words, "each|every");
        let named = values.iter().map(|&(line, value)| match has(words, GRIDS) {
            true => Term::name(&value.name),
            false => each(value, line, facts),
        });
        return named.skip(if is_plural { 0 } else { values.len().saturating_sub(1) }).collect();
    }
    values.retain(|(_, value)| !facts.is_single(&value.name) && !value.is_word);
    let Some(&(last, _)) = values.last() else { return lone_values(words, facts) };
    // Beside a word, an "entry" is more than its number.
    if has(words, "entry|entries|element|line") && facts.lines[last].values().any(|it| it.is_word) {
        return Vec::new();
    }
    let is_it = |value: &Value| {
        let is_coordinate = has(words, POINTS) && "xyzXYZ".contains(&value.name);
        is_coordinate || words.iter().any(|word| describes(word, value))
    };
    if has(words, "pair") {
        values.retain(|&(line, _)| facts.lines[line].values().count() >= 2);
    }
    let is_told = values.iter().any(|(_, value)| is_it(value));
    values.retain(|&(line, value)| {
        (!is_told || is_it(value)) && (line == last || !has(words, "these"))
    });
    // A position and a height are no point.
    let are_alike = values.windows(2).all(|pair| pair[0].1.about == pair[1].1.about);
    let is_row = is_told
        || values.len() == 2 && (has(words, POINTS) && are_alike || has(words, "pair|range"))
        || values.len() == 3 && has(words, "triple");
    let is_plain = !has(words, ROWS) && (is_told || !has(words, "point|cell|square"));
    one_or_row(&values, is_plain, is_row).unwrap_or_default()
}

/// In "the weights of the boxes", the boxes are no value: a number counts them.
fn described(
    own: &[&Token],
    words: &[Token],
    mut values: Vec<(usize, &Value)>,
    facts: &Facts,
) -> Option<Vec<Term>> {
    let is_counted = |word: &Token| count_of(word, facts).is_some_and(|it| is_a_count(&it, facts));
    let are_things = own.iter().all(|word| is_counted(word));
    let is_wanted = |word: &&&Token| are_things || !is_counted(word);
    values.retain(|(_, value)| own.iter().filter(is_wanted).all(|word| describes(word, value)));
    let is_plural = own.iter().any(|word| word.text.ends_with('s')) || has(words, "each|every|all");
    if are_things || is_plural {
        values.retain(|(_, value)| !facts.is_single(&value.name));
    }
    let &(line, first) = values.first()?;
    if values.iter().all(|(_, value)| value.is_word) {
        return Some(values.iter().map(|&(line, value)| each(value, line, facts)).collect());
    }
    let is_whole_row = values.len() == facts.lines[line].values().count();
    let is_plain = own.iter().any(|word| is_called(word, first))
        || !are_things && own.len() > 1
        || has(words, POINTS);
    one_or_row(&values, is_plain, is_whole_row || has(words, POINTS) || !are_things)
}

/// "The forbidden cells" are the rows that their number counts, if each is a pair or a word.
fn counted(nouns: &[&Token], facts: &Facts) -> Option<Vec<Term>> {
    let count = count_of(nouns.first()?, facts)?;
    let [line] = facts.lines_counted_by(&count)[..] else { return None };
    let is_whole = nouns.iter().all(|noun| count_of(noun, facts).as_ref() == Some(&count));
    let values: Vec<_> = facts.lines[line].values().map(|value| (line, value)).collect();
    match values[..] {
        [(_, word)] if word.is_word => Some(vec![each(word, line, facts)]),
        // A word and its count are no pair, and the word alone may be meant.
        [(_, left), (_, right)] if left.is_word != right.is_word => None,
        _ => one_or_row(&values, false, values.len() == 2),
    }
    .filter(|_| is_whole)
}

/// The values that "all coordinates" are.
pub fn coordinates(facts: &Facts) -> Vec<Term> {
    let named = facts
        .values()
        .filter(|it| !it.is_word && ["x", "y", "z", "X", "Y", "Z"].contains(&it.family()));
    named.map(|value| Term::name(&value.name)).collect()
}

fn one_or_row(values: &[(usize, &Value)], may_be_one: bool, may_be_row: bool) -> Option<Vec<Term>> {
    let names: Vec<Term> = values.iter().map(|(_, value)| Term::name(&value.name)).collect();
    let is_row = values.iter().all(|(line, value)| *line == values[0].0 && value.count.is_none());
    match names.len() {
        1 => may_be_one.then_some(names),
        _ => (may_be_row && is_row).then(|| vec![Term::Call(Func::Tuple, names)]),
    }
}

/// Where there is no list: the points `(x_A, y_A)` and `(x_B, y_B)`, or the numbers `a_1` to `a_4`.
fn lone_values(words: &[Token], facts: &Facts) -> Vec<Term> {
    let family = |base: &str| -> Vec<Term> {
        let members = facts.values().filter(|value| value.family() == base && value.name != base);
        members.map(|value| Term::name(&value.name)).collect()
    };
    if has(words, POINTS) {
        let points = family("x").into_iter().zip(family("y"));
        return points.map(|(x, y)| Term::Call(Func::Tuple, vec![x, y])).collect();
    }
    let last = facts.values().next_back().filter(|_| has(words, "number|integer|element"));
    last.map_or(Vec::new(), |last| family(last.family()))
}
