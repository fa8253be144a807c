//! The columns that a statement's own nouns mean: "bags" are some rows, and "weight" is one value of each.

use super::nouns::{POINTS, describes, is_called, is_same_noun};
use crate::statement::facts::{Facts, Value};
use crate::statement::formula::{Func, Term, Token};

const PLACES: &str = "spot|site|tile";
const NUMBERS: &str = "number|value|integer";
const WORDS: &str = "name|word|string";
/// Each is a whole row, whatever the row is called.
const ROWS: &str = "pair|triple|query|queries";

/// The rows and arrays that one number counts.
struct List<'a> {
    count: Option<&'a Value>,
    /// Each with its line.
    columns: Vec<(usize, &'a Value)>,
}

/// The `attribute` of the `things`, as a column or a tuple. Every word must be one by which the
/// statement speaks of the same list, and of no other. With no attribute, it is the whole row.
pub fn columns(things: &[Token], attribute: &[Token], facts: &Facts) -> Option<Term> {
    let mut lists = lists(facts);
    lists.retain(|list| {
        things.iter().all(|word| list.knows(word) || word.is(ROWS))
            && attribute.iter().all(|word| list.knows(word) || is_general(word))
    });
    let is_counted = |list: &List| things.iter().chain(attribute).any(|word| list.counts(word));
    if lists.iter().any(is_counted) {
        lists.retain(is_counted);
    }
    let chosen = lists.iter().filter_map(|list| match attribute {
        [] => Some(list.columns.clone()),
        _ => list.chosen_by(attribute),
    });
    let [columns] = &chosen.collect::<Vec<_>>()[..] else { return None };
    let (line, first) = *columns.first()?;
    let is_flat = |value: &Value| value.count.is_some() != facts.rows_around(line).is_some();
    columns.iter().all(|&(own, value)| own == line && is_flat(value)).then_some(())?;
    Some(match columns.len() {
        1 if first.is_word && first.count.is_none() => {
            Term::element(&first.name, vec![Term::name("i")])
        }
        1 => Term::name(&first.name),
        _ => Term::Call(Func::Tuple, columns.iter().map(|it| Term::name(&it.1.name)).collect()),
    })
}

pub fn is_place(word: &Token) -> bool {
    word.is(POINTS) || word.is(PLACES)
}

fn is_general(word: &Token) -> bool {
    [POINTS, PLACES, NUMBERS, WORDS, ROWS].iter().any(|nouns| word.is(nouns))
}

fn lists(facts: &Facts) -> Vec<List<'_>> {
    let mut lists: Vec<(&Term, List)> = Vec::new();
    for (line, content) in facts.lines.iter().enumerate().filter(|it| !facts.is_choice(it.0)) {
        let rows = facts.rows_around(line).and_then(|rows| facts.count_at(rows));
        for value in content.values() {
            let Some(size) = rows.or(value.count.as_ref()) else { continue };
            match lists.iter_mut().find(|(known, _)| *known == size) {
                Some((_, list)) => list.columns.push((line, value)),
                None => lists.push((
                    size,
                    List { count: facts.value_of(size), columns: vec![(line, value)] },
                )),
            }
        }
    }
    lists.into_iter().map(|(_, list)| list).collect()
}

/// Whether the sentence that declares the value has the word.
pub fn mentions(value: &Value, word: &Token) -> bool {
    value.sentence.split(|c: char| !c.is_alphabetic()).any(|own| is_same_noun(own, &word.text))
}

impl<'a> List<'a> {
    fn counts(&self, word: &Token) -> bool {
        self.count.is_some_and(|count| describes(word, count))
    }

    fn knows(&self, word: &Token) -> bool {
        self.counts(word)
            || self.columns.iter().any(|(_, it)| describes(word, it) || mentions(it, word))
    }

    fn chosen_by(&self, words: &[Token]) -> Option<Vec<(usize, &'a Value)>> {
        let those = |test: &dyn Fn(&Value) -> bool| -> Vec<(usize, &'a Value)> {
            self.columns.iter().copied().filter(|it| test(it.1)).collect()
        };
        let says = |nouns: &str| words.iter().any(|word| word.is(nouns));
        let own: Vec<&Token> =
            words.iter().filter(|it| !self.counts(it) && !it.is(NUMBERS)).collect();
        let described = those(&|it| {
            !own.is_empty()
                && own.iter().all(|word| describes(word, it))
                && own.iter().any(|word| is_called(word, it))
        });
        let is_place = words.iter().any(is_place);
        let coordinates = those(&|it| ["x", "y", "z"].contains(&&*it.name.to_lowercase()));
        let numbers = those(&|it| !it.is_word);
        let is_all_general = own.iter().all(|word| is_general(word));
        match () {
            _ if described.len() == 1 && !(is_place && coordinates.len() > 1) => Some(described),
            _ if is_place && is_all_general && coordinates.len() > 1 => Some(coordinates),
            _ if is_place
                && self.columns.len() == 2
                && words.iter().any(|it| it.is("cell|square|tile") && self.knows(it)) =>
            {
                Some(numbers)
            }
            _ if says(ROWS) && is_all_general => {
                Some(self.columns.clone()).filter(|it| it.len() > 1)
            }
            _ if says(WORDS) && numbers.len() + 1 == self.columns.len() => {
                Some(those(&|it| it.is_word))
            }
            // The things themselves may differ though their only number does not.
            _ if self.columns.len() == 1 && (says(NUMBERS) || !own.is_empty()) => {
                Some(self.columns.clone())
                    .filter(|it| own.iter().all(|word| mentions(it[0].1, word)))
            }
            _ => None,
        }
    }
}
