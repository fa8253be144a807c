//! One walk of a layout over one sample's tokens.

use crate::statement::facts::{Content, Facts, LineItem, Value};
use crate::statement::formula::{Op, Term};
use std::collections::HashMap;

/// From the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    LineByLine,
    /// The tokens are right, but the lines end elsewhere.
    TokenByToken,
}

/// Where a line of the layout starts in a sample.
pub struct Visit {
    pub line: usize,
    pub follows_blank: bool,
    /// The `repeat` whose second or later round starts here, if one does.
    pub repeated: Option<usize>,
}

/// What the walks over the samples have met.
#[derive(Default)]
pub struct Trace {
    pub observed: HashMap<String, Vec<String>>,
    pub visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
pub struct SampleToken<'a> {
    pub text: &'a str,
    /// Its index on its line.
    pub column: usize,
    follows_blank: bool,
}

pub fn tokens(text: &str) -> Vec<SampleToken<'_>> {
    let (mut tokens, mut follows_blank) = (Vec::new(), false);
    for line in text.lines() {
        let words = line.split_whitespace().enumerate();
        tokens.extend(words.map(|(column, text)| SampleToken { text, column, follows_blank }));
        follows_blank = line.trim().is_empty();
    }
    tokens
}

pub struct SampleWalk<'a, 't> {
    facts: &'a Facts,
    pub rest: &'t [SampleToken<'a>],
    /// The line before which the walk ends, until it gets there.
    pub stop: Option<usize>,
    /// The `repeat` that has just gone round.
    repeated: Option<usize>,
    /// An empty array is a blank line too, and no gap.
    follows_empty_line: bool,
    /// The latest value of each name.
    pub numbers: HashMap<&'a str, i128>,
    trace: &'t mut Trace,
    pub fit: Agreement,
    /// A line may be empty, so a count alone could keep the walk going for ever.
    lines_left: usize,
}

impl<'a, 't> SampleWalk<'a, 't> {
    pub fn new(facts: &'a Facts, rest: &'t [SampleToken<'a>], trace: &'t mut Trace) -> Self {
        let lines_left = 4 * rest.len() + 100;
        SampleWalk {
            facts,
            rest,
            stop: None,
            numbers: HashMap::new(),
            trace,
            repeated: None,
            follows_empty_line: false,
            fit: Agreement::LineByLine,
            lines_left,
        }
    }

    /// The lines of the block that starts at `start`, without those of inner blocks.
    fn lines_from(&self, start: usize, depth: usize) -> impl Iterator<Item = usize> + use<'a> {
        let lines = &self.facts.lines;
        let block = (start..lines.len()).take_while(move |&at| lines[at].depth >= depth);
        block.filter(move |&at| lines[at].depth == depth)
    }

    pub fn block(&mut self, start: usize, depth: usize) -> Option<()> {
        self.lines_from(start, depth).try_for_each(|at| self.line(at))
    }

    fn line(&mut self, at: usize) -> Option<()> {
        self.lines_left = self.lines_left.checked_sub(1)?;
        self.stop.take_if(|stop| *stop == at).is_none().then_some(())?;
        let line = &self.facts.lines[at];
        match &line.content {
            Content::Items(items) => {
                let start = self.rest;
                items.iter().try_for_each(|item| self.item(item))?;
                let taken = &start[..start.len() - self.rest.len()];
                let is_one_line =
                    taken.iter().enumerate().all(|(index, token)| index == token.column);
                self.fit = if is_one_line { self.fit } else { Agreement::TokenByToken };
                if let Some(first) = taken.first() {
                    let follows_blank = first.follows_blank && !self.follows_empty_line;
                    let repeated = self.repeated.take();
                    self.trace.visits.push(Visit { line: at, follows_blank, repeated });
                }
                self.follows_empty_line = taken.is_empty();
                self.block(at + 1, line.depth + 1)
            }
            Content::Repeat(Term::Dots) => {
                let sentinel = &self.facts.open_end.as_ref()?.sentinel;
                while self.rest.len() > sentinel.len() {
                    self.lines_left = self.lines_left.checked_sub(1)?;
                    self.block(at + 1, line.depth + 1)?;
                    self.repeated = Some(at);
                }
                let rest = std::mem::take(&mut self.rest);
                rest.iter().map(|token| token.text).eq(sentinel).then_some(())
            }
            Content::Repeat(count) => {
                let count = self.value(count).filter(|&count| count <= self.lines_left as i128)?;
                (1..=count).try_for_each(|round| {
                    self.numbers.insert("i", round);
                    self.repeated = if round > 1 { Some(at) } else { self.repeated };
                    self.block(at + 1, line.depth + 1)
                })
            }
            Content::Either => {
                let next = LineItem::Token(self.rest.first()?.text.to_string());
                let is_chosen = |&choice: &usize| match &self.facts.lines[choice].content {
                    Content::Items(items) => items.first() == Some(&next),
                    _ => false,
                };
                self.line(self.lines_from(at + 1, line.depth + 1).find(is_chosen)?)
            }
        }
    }

    pub fn item(&mut self, item: &'a LineItem) -> Option<()> {
        let count = match item {
            LineItem::Value(text) if text.is_text() => {
                let count = 1 + self.rest.get(1..)?.iter().take_while(|it| it.column > 0).count();
                let words: Vec<&str> = self.rest[..count].iter().map(|it| it.text).collect();
                self.trace.observed.entry(text.line_name()).or_default().push(words.join(" "));
                count
            }
            LineItem::Value(Value { count: Some(count), .. }) => {
                self.value(count)?.try_into().ok()?
            }
            _ => 1,
        };
        let tokens;
        (tokens, self.rest) = self.rest.split_at_checked(count)?;
        let value = match item {
            LineItem::Token(token) => return (token == tokens[0].text).then_some(()),
            LineItem::Value(value) => value,
        };
        let length = value.length.as_ref().and_then(|length| self.value(length));
        for &SampleToken { text: token, .. } in tokens {
            length.is_none_or(|length| length == token.len() as i128).then_some(())?;
            self.numbers.extend(token.parse().ok().map(|number| (&*value.name, number)));
            self.trace.observed.entry(value.name.clone()).or_default().push(token.to_string());
        }
        Some(())
    }

    fn value(&self, term: &Term) -> Option<i128> {
        match term {
            Term::Number(number) => Some(*number),
            Term::Name(name) => {
                let number = |name: &str| self.numbers.get(name).copied();
                // `nk` is a product.
                let product = || number(name.base.get(..1)?)?.checked_mul(number(&name.base[1..])?);
                number(&name.joined()).or(number(&name.base)).or_else(product)
            }
            Term::Binary(left, operator, right) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                match *operator {
                    Op::Add => left.checked_add(right),
                    Op::Sub => left.checked_sub(right),
                    Op::Mul => left.checked_mul(right),
                    Op::Div => left.checked_div(right),
                    Op::Pow => left.checked_pow(right.try_into().ok()?),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}
