//! Puts values on their lines, and the lines in their blocks.

use super::context::SpareNames;
use super::words::{A_WORD_NAMED, Cue};
use crate::statement::facts::{Content, Facts, Line, LineItem, Value};
use crate::statement::formula::{Name, Op, Term, Token};
use crate::statement::rules::pattern::starts;

const SPARE_NAME: &str = "cases";

#[derive(Clone, Default)]
pub struct Blocks {
    pub facts: Facts,
    /// Where the text leaves a choice, the less likely is taken: "n characters" have blanks between
    /// them, "the next line" is after the things of several lines, and "two lines" are not alike.
    pub is_second_try: bool,
    /// Only the words that say where are heeded.
    pub declares_nothing: bool,
    /// The name that counts the tests.
    pub test_count: Option<String>,
    /// The count of rows that were announced, and that nothing stands in yet.
    pub announced: Option<Term>,
    /// The name whose value tells the kind of a query, once an `either` has replaced it.
    pub tag: Option<String>,
    /// Where the last sentence would have put values, if it declared none there.
    pub vacancy: Option<Position>,
    pub spare_names: SpareNames,
    /// The `repeat` of things that take several lines each, while it is open.
    pub group: Option<usize>,
}

/// What a sentence has said about where its next values stand.
#[derive(Clone, Default)]
pub struct Position {
    pub cue: Option<Cue>,
    /// The number that starts their line.
    pub kind: Option<Term>,
    pub is_in_tests: bool,
    /// Its words so far, which may name what is repeated.
    pub words: Vec<String>,
}

impl Blocks {
    /// A word may take the name that counts the tests, which then gets another.
    pub fn spare_name(&mut self, tokens: &[Token]) {
        let Some(old) = self.test_count.clone().filter(|name| name != SPARE_NAME) else { return };
        let is_taken = |phrasing: &&str| {
            let is_it = |at: usize| {
                starts(&tokens[at..], phrasing)
                    .is_some_and(|it| it.terms.last() == Some(&Term::name(&old)))
            };
            (0..tokens.len()).any(is_it)
        };
        if !A_WORD_NAMED.iter().any(is_taken) {
            return;
        }
        let (old, new) = (Term::name(&old), Term::name(SPARE_NAME));
        self.facts.rewrite_rules(&|term| (*term == old).then(|| new.clone()));
        self.announced = self.announced.take().map(|count| count.replace(&old.to_string(), &new));
        self.test_count = Some(SPARE_NAME.to_string());
        for line in self.facts.lines.iter_mut().take(2) {
            match &mut line.content {
                Content::Items(items) if line.depth == 0 && items.len() == 1 => {
                    items[0] = LineItem::Value(Value::new(SPARE_NAME))
                }
                Content::Repeat(count) if *count == old => *count = new.clone(),
                _ => {}
            }
        }
    }

    pub fn push(&mut self, depth: usize, content: Content) {
        self.facts.lines.push(Line { depth, content });
    }

    pub fn add(&mut self, items: impl IntoIterator<Item = LineItem>) {
        if let Some(Line { content: Content::Items(line), .. }) = self.facts.lines.last_mut() {
            line.extend(items);
        }
    }

    /// The count of the rows in which the last line stands.
    pub fn last_rows(&self) -> Option<&Term> {
        self.facts.count_at(self.facts.rows_around(self.facts.lines.len().checked_sub(1)?)?)
    }

    pub fn last_line_gives(&self, count: &Term) -> bool {
        let last = self.facts.lines.last();
        count.names().iter().any(|name| last.is_some_and(|line| line.has(name)))
    }

    /// Whether rows were announced, and are more than the few lines of a test.
    pub fn awaits_rows(&self) -> bool {
        self.announced.as_ref().is_some_and(|count| !count.is_constant())
    }

    /// The count of rows that were announced, if nothing in the layout has that count.
    pub fn missing_rows(&self) -> Option<Term> {
        let is_unused =
            |name: &&Name| self.facts.value(name).is_some_and(|it| !self.facts.is_count(it));
        self.announced.clone().filter(|count| count.names().iter().any(is_unused))
    }

    /// The count of the rows in which the next values would stand.
    pub fn rows_at(&self, next: &Position) -> Option<Term> {
        let is_one_line = matches!(next.cue, Some(Cue::First | Cue::Numbered | Cue::Next));
        match &self.announced {
            Some(count) if self.counts_tests(count) => None,
            Some(Term::Number(count)) if is_one_line || self.is_second_try && *count == 2 => None,
            Some(count) => Some(count.clone()),
            None if is_one_line => None,
            None if next.cue == Some(Cue::Each) && self.last_rows().is_none() => {
                self.count_of(next)
            }
            None => self.last_rows().cloned(),
        }
    }

    fn counts_tests(&self, count: &Term) -> bool {
        count.names().iter().any(|name| Some(&name.base) == self.test_count.as_ref())
    }

    /// The value that counts what the sentence names, as `q` does for "each query".
    fn count_of(&self, next: &Position) -> Option<Term> {
        let is_said = |noun: &String| {
            noun.get(..4).is_some_and(|stem| next.words.iter().any(|word| word.starts_with(stem)))
        };
        self.unused_count(|value| value.about.iter().any(is_said))
    }

    /// The count of the last array, or else a value that counts nothing yet.
    pub fn likely_count(&self) -> Option<Term> {
        let last = self.facts.values().rev().find_map(|value| value.count.clone());
        last.or_else(|| self.unused_count(|value| Some(&value.name) != self.test_count.as_ref()))
    }

    /// The count of "the following lines", if they are not the tests.
    pub fn count_of_the_rest(&self, next: &Position) -> Option<Term> {
        let is_free = self.announced.is_none()
            && !self.is_second_try
            && (self.test_count.is_none() || self.facts.tests.is_some());
        self.count_of(next)
            .or_else(|| self.unused_count(|_| true))
            .filter(|_| is_free && self.last_rows().is_none())
    }

    fn unused_count(&self, fits: impl Fn(&Value) -> bool) -> Option<Term> {
        self.unused_counts(fits).into_iter().next()
    }

    /// The single values that `fit` and count nothing yet, those of the last line first.
    pub fn unused_counts(&self, fits: impl Fn(&Value) -> bool) -> Vec<Term> {
        let used: Vec<&Term> = self.facts.counts().collect();
        let values = self.facts.lines.iter().rev().flat_map(Line::values);
        let singles = values.filter(|value| value.count.is_none() && !value.is_word && fits(value));
        singles
            .map(|value| Term::name(&value.name))
            .filter(|count| !used.contains(&count))
            .collect()
    }

    /// Starts a line for `values`, with the blocks that it needs.
    pub fn start_line(&mut self, next: &Position, values: &[Value]) {
        let mut sizes = values.iter().flat_map(|value| value.count.iter().chain(&value.length));
        let is_sized_by_last = sizes.any(|size| self.last_line_gives(size));
        let is_in_rows = self.last_rows().is_some();
        let last_depth = self.facts.lines.last().map_or(0, |line| line.depth);
        if is_in_rows
            && self.announced.is_none()
            && (is_sized_by_last || next.cue == Some(Cue::Each))
        {
            // "Then k integers follow" goes on with the same line.
            if next.cue.is_some() {
                self.push(last_depth, Content::Items(Vec::new()));
            }
            return;
        }
        let is_nested =
            is_in_rows && self.announced.as_ref().is_some_and(|count| self.last_line_gives(count));
        let has_opened_tests = self.open_tests(next, is_sized_by_last);
        let rows = self.rows_at(next).filter(|_| self.announced.is_some() || !is_in_rows);
        // "Two lines follow. The first …" counts lines, and no things.
        let are_few_lines = matches!(self.announced.take(), Some(Term::Number(_)));
        let leaves_group = rows.as_ref().is_some_and(|count| !self.group_gives(count));
        if leaves_group || next.is_in_tests || self.is_second_try && next.cue == Some(Cue::Next) {
            self.group = None;
        }
        let open =
            self.group.or(self.facts.tests).map_or(0, |line| self.facts.lines[line].depth + 1);
        let mut depth = if is_nested { last_depth } else { open };
        let starts_group = next.cue == Some(Cue::First)
            && !next.is_in_tests
            && !has_opened_tests
            && !are_few_lines;
        if let Some(count) = if starts_group { self.open_group(next, rows) } else { rows } {
            self.push(depth, Content::Repeat(count));
            depth += 1;
        }
        self.push(depth, Content::Items(Vec::new()));
    }

    fn group_gives(&self, count: &Term) -> bool {
        let lines = self.group.map_or(&[][..], |group| &self.facts.lines[group..]);
        count.names().iter().all(|name| lines.iter().any(|line| line.has(name)))
    }

    /// A second "first line" is that of things of several lines. Returns how many they are.
    fn open_group(&mut self, next: &Position, rows: Option<Term>) -> Option<Term> {
        let count = match rows {
            Some(Term::Binary(lines, Op::Mul, count)) if lines.is_constant() => *count,
            Some(count) => count,
            None if self.group.is_some() => return None,
            None => self.count_of(next).or_else(|| self.unused_count(|_| true))?,
        };
        self.group = Some(self.facts.lines.len());
        Some(count)
    }

    /// Says whether it did.
    fn open_tests(&mut self, next: &Position, is_sized_by_last: bool) -> bool {
        let values: Vec<&Value> = self.facts.values().collect();
        let is_alone = values.len() == 1 && values[0].count.is_none() && !values[0].is_word;
        let is_later_line = matches!(next.cue, Some(Cue::Numbered | Cue::Next));
        let is_of_each = next.cue == Some(Cue::First) || next.is_in_tests && !is_later_line;
        if self.facts.open_end.is_some() {
            return self.facts.lines.last().is_some_and(|it| it.depth == 0);
        }
        if self.test_count.is_none() && is_alone && is_of_each && !is_sized_by_last {
            self.test_count = Some(values[0].name.clone());
        }
        let is_announced = self.announced.as_ref().is_some_and(|count| self.counts_tests(count));
        let is_due = is_announced || !is_sized_by_last && (is_alone || next.is_in_tests);
        let Some(count) = self.test_count.clone().filter(|_| is_due && self.facts.tests.is_none())
        else {
            return false;
        };
        self.facts.tests = Some(self.facts.lines.len());
        self.push(0, Content::Repeat(Term::name(&count)));
        true
    }
}
