//! What a statement says about its input: the layout, and rules about the names in it.

mod layout;
mod rule;

pub use layout::{Blank, Content, Line, LineItem, OpenEnd, Value};
pub use rule::{EdgeFact, Quality, Rule, Stated};

use super::formula::{Func, Name, Op, Term};
use super::legend::Legend;
use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub lines: Vec<Line>,
    /// The line that repeats the tests, where an input has several.
    pub tests: Option<usize>,
    /// How the tests end, if the input has no count of them. Their `repeat` then counts `Term::Dots`.
    pub open_end: Option<OpenEnd>,
    /// The lines that have blank lines beside them.
    pub blanks: Vec<(usize, Blank)>,
    pub rules: Vec<Stated>,
    /// Sentences that may state a rule which `rules` lack.
    pub unread: Vec<String>,
    /// Each name's tokens in the samples, which stand in for a bound that is not stated.
    pub observed: HashMap<String, Vec<String>>,
    pub legend: Legend,
    /// The samples have its tokens, but break their lines elsewhere, or it lacks rows that the text has.
    pub is_loose: bool,
    /// The text alone gave no layout that fits, so the samples decided some of it.
    pub is_repaired: bool,
    /// Names of several letters that a formula has. Elsewhere they look like words.
    pub long_names: Vec<String>,
}

impl Facts {
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &Value> + Clone {
        self.lines.iter().flat_map(Line::values)
    }

    /// The latest value that `name` means.
    pub fn value(&self, name: &Name) -> Option<&Value> {
        self.values().rfind(|value| value.is_called(name))
    }

    pub fn value_of(&self, term: &Term) -> Option<&Value> {
        self.value(term.as_name()?)
    }

    pub fn is_word(&self, term: &Term) -> bool {
        self.value_of(term).is_some_and(|value| value.is_word)
    }

    pub fn is_array(&self, term: &Term) -> bool {
        self.value_of(term).is_some_and(|value| value.count.is_some())
    }

    /// Whether a number of that name stands alone, in no array or column.
    pub fn is_single(&self, name: &str) -> bool {
        let is_it = |value: &Value| value.name == name && value.count.is_none() && !value.is_word;
        (0..self.lines.len())
            .any(|line| self.lines[line].values().any(is_it) && self.rows_around(line).is_none())
    }

    /// What the rules say must hold, with each `and` taken apart.
    pub fn conditions(&self) -> impl Iterator<Item = &Term> {
        self.rules.iter().flat_map(|stated| match &stated.rule {
            Rule::Holds(term) => term.operands(Op::And),
            _ => Vec::new(),
        })
    }

    /// Whether the input has an array or a column.
    pub fn has_lists(&self) -> bool {
        self.values().any(|value| !self.is_single(&value.name))
    }

    /// Whether a sample shows the value with a decimal point.
    pub fn shows_point(&self, value: &Value) -> bool {
        self.observed.get(&value.name).is_some_and(|seen| seen.iter().any(|it| it.contains('.')))
    }

    /// Those of all rows and arrays.
    pub fn counts(&self) -> impl Iterator<Item = &Term> + Clone {
        let rows = (0..self.lines.len()).filter_map(|line| self.count_at(line));
        rows.chain(self.values().flat_map(|it| &it.count))
    }

    /// Whether rows or an array are counted by the value.
    pub fn is_count(&self, value: &Value) -> bool {
        self.counts().any(|count| count.names().iter().any(|name| value.is_called(name)))
    }

    /// "Three integers" and "two lines" may lump together values of different kinds.
    pub fn has_fixed_count(&self) -> bool {
        self.counts().any(|count| matches!(count, Term::Number(_)))
    }

    /// Whether the term is a number that the lines so far give. `nm` is a product.
    pub fn can_count(&self, term: &Term) -> bool {
        let is_product = |name: &Name| {
            name.joined().matches(char::is_alphanumeric).all(|factor| self.is_single(factor))
        };
        !matches!(
            term,
            Term::Text(_) | Term::Dots | Term::Decimal(_) | Term::Call(Func::Tuple | Func::Set, _)
        ) && term.names().into_iter().all(|name| self.value(name).is_some() || is_product(name))
    }

    /// Whether some rows have two values or more, and so may be edges.
    pub fn has_pairs(&self) -> bool {
        let is_row = |line: usize| self.rows_around(line).is_some() && !self.is_choice(line);
        (0..self.lines.len()).any(|line| self.lines[line].values().count() >= 2 && is_row(line))
    }

    pub fn is_choice(&self, line: usize) -> bool {
        self.blocks_around(line).last().is_some_and(|&at| self.lines[at].content == Content::Either)
    }

    /// The lines in whose blocks `line` stands, from the outermost.
    pub fn blocks_around(&self, line: usize) -> Vec<usize> {
        let opener = |&inner: &usize| {
            self.lines[..inner].iter().rposition(|outer| outer.depth < self.lines[inner].depth)
        };
        let mut blocks: Vec<usize> = std::iter::successors(opener(&line), opener).collect();
        blocks.reverse();
        blocks
    }

    /// The lines of the kinds of query.
    pub fn choices(&self) -> Vec<usize> {
        let either = self.lines.iter().position(|line| line.content == Content::Either);
        let is_choice = |&line: &usize| self.blocks_around(line).last() == either.as_ref();
        either.map_or(Vec::new(), |either| (either..self.lines.len()).filter(is_choice).collect())
    }

    /// The count of the `repeat` on that line.
    pub fn count_at(&self, line: usize) -> Option<&Term> {
        if let Content::Repeat(count) = &self.lines[line].content { Some(count) } else { None }
    }

    /// The innermost `repeat` round `line`, unless it is that of the tests.
    pub fn rows_around(&self, line: usize) -> Option<usize> {
        let repeat = self.blocks_around(line).into_iter().rfind(|&at| self.count_at(at).is_some());
        repeat.filter(|_| repeat != self.tests)
    }

    /// The lines with `count` rows, or with an array of `count` values.
    pub fn lines_counted_by(&self, count: &Term) -> Vec<usize> {
        let is_counted = |&line: &usize| {
            let rows = self.rows_around(line).and_then(|rows| self.count_at(rows));
            self.lines[line].values().any(|value| rows.or(value.count.as_ref()) == Some(count))
        };
        (0..self.lines.len()).filter(is_counted).collect()
    }

    /// Gives the values of that name a noun, unless they have one.
    pub fn describe(&mut self, name: &str, noun: &str) {
        for value in self.lines.iter_mut().flat_map(Line::values_mut) {
            if value.name == name && value.about.is_empty() {
                value.about.push(noun.to_lowercase());
            }
        }
    }

    pub fn leave_unread(&mut self, sentence: &str) {
        if !sentence.is_empty() && !self.unread.iter().any(|known| known == sentence) {
            self.unread.push(sentence.to_string());
        }
    }

    /// Gives values new names, all at once, in the layout, the rules and the samples' tokens.
    pub fn rename(&mut self, names: &HashMap<String, String>) {
        let new_name = |old: &String| names.get(old).unwrap_or(old).clone();
        let renamed = |term: &Term| {
            let name = term.as_name()?;
            Some(Term::element(names.get(&name.base)?, name.indices.clone()))
        };
        for line in &mut self.lines {
            if let Content::Repeat(count) = &mut line.content {
                *count = count.rewritten(&renamed);
            }
            for value in line.values_mut() {
                value.name = new_name(&value.name);
                value.count = value.count.as_ref().map(|count| count.rewritten(&renamed));
            }
        }
        self.observed = self.observed.drain().map(|(name, seen)| (new_name(&name), seen)).collect();
        self.rewrite_rules(&renamed);
    }

    pub fn rewrite_rules(&mut self, change: &impl Fn(&Term) -> Option<Term>) {
        for stated in &mut self.rules {
            if let Rule::Holds(term) | Rule::Is(term, _) = &mut stated.rule {
                *term = term.rewritten(change);
            }
        }
    }
}
