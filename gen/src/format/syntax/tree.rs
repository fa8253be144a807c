//! A format, with its names resolved.

use super::expression::{Expr, FieldId, SumId};
use super::interval::Interval;
use super::number::read_number;

#[derive(Debug, Default)]
pub struct Format {
    pub body: Block,
    /// In the order of the text. The same name on two lines is two fields.
    pub fields: Vec<Field>,
    pub sums: Vec<Sum>,
    /// How many statements there are, at any depth.
    pub statements: usize,
}

#[derive(Debug, Default)]
pub struct Block {
    pub statements: Vec<Statement>,
    /// Those written in this block, which start from 0 each time that it is entered.
    pub sums: Vec<SumId>,
}

#[derive(Debug)]
pub struct Statement {
    /// Below `Format::statements`, in the order of the text.
    pub id: usize,
    pub line: usize,
    /// As written, and safe to print.
    pub text: String,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Line(Vec<Item>),
    Repeat(Repeat),
    /// Each choice starts with a `Line`, whose first token no other choice can have. The rest is
    /// what is indented under that line, and the `require`s that follow it.
    Either(Vec<Block>),
    /// A tree too: it is connected, and has one edge fewer than vertices.
    Graph(Graph),
    Require(Expr),
}

#[derive(Debug)]
pub enum Item {
    Token(String),
    Field(FieldId),
}

#[derive(Debug)]
pub struct Repeat {
    pub count: Count,
    pub distinct: bool,
    pub body: Block,
}

#[derive(Debug)]
pub struct Graph {
    pub vertices: Expr,
    pub edges: Expr,
    /// The fields `u` and `v`, whose range is the vertices.
    pub ends: [FieldId; 2],
    /// What follows them on an edge's line.
    pub items: Vec<Item>,
    /// The first vertex: 1, or 0 after `from 0`.
    pub first: i128,
    pub tree: bool,
    pub connected: bool,
    /// Set by `acyclic` too.
    pub directed: bool,
    pub acyclic: bool,
    pub multi: bool,
    pub loops: bool,
    pub ordered: bool,
}

/// Something named: a number, an array or a word.
#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub line: usize,
    /// As written, and safe to print.
    pub text: String,
    /// Of an array or a word.
    pub length: Option<Count>,
    pub domain: Domain,
    /// Of each number, or of a word's length.
    pub bounds: Interval,
    /// What each of its values adds to which sums.
    pub terms: Vec<(SumId, Expr)>,
}

#[derive(Debug)]
pub enum Domain {
    Numbers(Numbers),
    /// Printable ASCII, in rising order, each once.
    Letters(Vec<u8>),
}

#[derive(Debug)]
pub struct Numbers {
    /// In units of the last decimal place: `0.5..1.00` is 50 to 100.
    pub range: Range,
    pub decimals: u32,
    pub distinct: bool,
    pub sorted: bool,
}

#[derive(Debug)]
pub enum Count {
    Stated(Expr),
    /// The input does not say it.
    Free(Range),
}

#[derive(Clone, Debug)]
pub struct Range {
    pub low: Expr,
    pub high: Expr,
}

/// A `sum(…)`. A name that every choice of an `either` gives is one too, after the `either`.
#[derive(Debug)]
pub struct Sum {
    /// As written, and safe to print.
    pub text: String,
    pub decimals: u32,
    /// Those whose `terms` add to it.
    pub fields: Vec<FieldId>,
    pub bounds: Interval,
}

impl Count {
    /// The least and the most, which for a stated count are the same.
    pub fn ends(&self) -> [&Expr; 2] {
        match self {
            Count::Stated(count) => [count, count],
            Count::Free(range) => [&range.low, &range.high],
        }
    }
}

impl Field {
    pub fn numbers(&self) -> Option<&Numbers> {
        match &self.domain {
            Domain::Numbers(numbers) => Some(numbers),
            Domain::Letters(_) => None,
        }
    }

    pub fn is_array(&self) -> bool {
        self.length.is_some() && self.numbers().is_some()
    }
}

impl Graph {
    /// How many different edges it may have on that many vertices. `ordered` with `loops` is u ≤ v.
    pub fn pairs(&self, vertices: i128) -> i128 {
        let both_ways = vertices.saturating_mul(vertices.saturating_sub(1));
        let one_way = !self.directed || self.acyclic || self.ordered;
        let loops = if self.loops { vertices } else { 0 };
        (both_ways / if one_way { 2 } else { 1 }).saturating_add(loops)
    }
}

impl Block {
    /// What a choice of an `either` starts with.
    pub fn first_item(&self) -> Option<&Item> {
        match &self.statements.first()?.kind {
            Kind::Line(items) => items.first(),
            _ => None,
        }
    }
}

impl Format {
    pub fn bounds(&self, expr: &Expr) -> Interval {
        match expr {
            Expr::Constant(value) => Interval::exactly(*value),
            Expr::Value(field) => self.fields[*field].bounds,
            Expr::Place { most } => Interval { low: 1, high: *most },
            Expr::Sum(sum) => self.sums[*sum].bounds,
            Expr::Binary(operator, a, b) => self.bounds(a).apply(*operator, self.bounds(b)),
        }
    }

    /// Whether an item can start with this token in some input, as far as its own bounds say.
    pub fn admits(&self, item: &Item, token: &[u8]) -> bool {
        let field = match item {
            Item::Token(text) => return text.as_bytes() == token,
            Item::Field(id) => &self.fields[*id],
        };
        let value = match &field.domain {
            Domain::Numbers(numbers) => read_number(token, numbers.decimals),
            Domain::Letters(letters) => {
                token.iter().all(|byte| letters.contains(byte)).then_some(token.len() as i128)
            }
        };
        value.is_some_and(|value| field.bounds.contains(value))
    }

    /// Its low end is never below 0.
    pub fn count_bounds(&self, count: &Count) -> Interval {
        let [low, high] = count.ends();
        Interval { low: self.bounds(low).low.max(0), high: self.bounds(high).high }
    }
}
