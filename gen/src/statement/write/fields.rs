//! The values as the format will have them, in the order of the input.

use crate::statement::facts::{Facts, Quality, Rule, Stated, Value};
use crate::statement::formula::{Func, Op, Term};
use std::ops::Deref;

/// A checker in Python takes the values by name, and could not take these.
const RESERVED: [&str; 9] = ["lambda", "in", "is", "as", "if", "or", "out", "ans", "edges"];

pub struct Fields<'a> {
    pub facts: &'a Facts,
    all: Vec<Field<'a>>,
}

pub struct Field<'a> {
    pub value: &'a Value,
    pub line: usize,
    /// Its name in the format, where no two may clash.
    pub id: String,
    pub is_word: bool,
    /// It is a number of so many digits that it must be a word.
    pub is_long_number: bool,
}

impl<'a> Fields<'a> {
    pub fn new(facts: &'a Facts) -> Fields<'a> {
        let mut fields = Fields { facts, all: Vec::new() };
        for (line, content) in facts.lines.iter().enumerate() {
            content.values().for_each(|value| fields.declare(value, line));
        }
        for stated in &facts.rules {
            let number = long_number(stated, facts);
            let Some(word) = number.or_else(|| word_in(&stated.rule)) else { continue };
            for (_, field) in fields.instances(word, stated.near) {
                fields.all[field].is_word = true;
                fields.all[field].is_long_number |= number.is_some();
            }
        }
        fields
    }

    fn declare(&mut self, value: &'a Value, line: usize) {
        let name = value.name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "v");
        let is_taken =
            |id: &str| RESERVED.contains(&id) || self.seen_from(line).any(|it| self[it].id == id);
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        let id =
            [name.clone()].into_iter().chain(numbered).find(|id| !is_taken(id)).unwrap_or(name);
        let is_word = value.is_word || value.length.is_some();
        self.all.push(Field { value, line, id, is_word, is_long_number: false });
    }
}

impl<'a> Deref for Fields<'a> {
    type Target = [Field<'a>];

    fn deref(&self) -> &[Field<'a>] {
        &self.all
    }
}

impl Field<'_> {
    /// Whether an index names one of its own elements or letters.
    pub fn is_list(&self) -> bool {
        self.is_word != self.value.count.is_some()
    }

    pub fn is_array(&self) -> bool {
        self.value.count.is_some() && !self.is_word
    }

    /// What its bounds are on: itself, each element, or a word's length.
    pub fn bounded(&self) -> Term {
        match (self.is_word, self.is_array()) {
            (true, _) => Term::name(&self.id).inside(Func::Len),
            (_, true) => Term::element(&self.id, vec![Term::name("i")]),
            _ => Term::name(&self.id),
        }
    }
}

/// The value that the rule shows to be a word.
fn word_in(rule: &Rule) -> Option<&Term> {
    match rule {
        Rule::Is(word, Quality::Letters(_) | Quality::Character | Quality::Balanced) => Some(word),
        Rule::Holds(condition) => condition.operands(Op::Or).into_iter().find_map(equal_to_text),
        _ => None,
    }
}

/// The number that the rule lets have very many digits, or whose digits it counts.
pub fn long_number<'a>(stated: &'a Stated, facts: &Facts) -> Option<&'a Term> {
    let Rule::Holds(Term::Binary(low, Op::Lt | Op::Le, high)) = &stated.rule else { return None };
    let Term::Call(Func::Len, number) = &**low else { return digits_below(high).map(|_| &**low) };
    let value = facts.value_of(&number[0]).filter(|it| facts.observed.contains_key(&it.name))?;
    let is_number = !value.is_word && value.count.is_none() && !facts.is_count(value);
    (is_number && ["digit", "ength"].iter().any(|it| stated.sentence.contains(it)))
        .then_some(&number[0])
}

fn equal_to_text(condition: &Term) -> Option<&Term> {
    let [word, Term::Text(text)] = condition.operands(Op::Eq)[..] else { return None };
    text.parse::<i64>().is_err().then_some(word)
}

/// The exponent of a power of ten that is too large to be a number of a format.
pub fn digits_below(bound: &Term) -> Option<&Term> {
    let [Term::Number(10), digits] = bound.operands(Op::Pow)[..] else { return None };
    matches!(digits, Term::Number(_)).then_some(digits)
}
