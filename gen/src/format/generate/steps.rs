//! A format as lists of steps, in which whatever is still to come is a slice.

use crate::format::syntax::{Block, Expr, FieldId, Graph, Interval, Numbers, Range};

/// Something to be chosen: a field, or after those, an unstated count or an `either`'s choice.
pub type Slot = usize;

pub struct Step<'a> {
    pub line: usize,
    /// As the format has it.
    pub text: &'a str,
    pub action: Action<'a>,
}

pub enum Action<'a> {
    Enter(&'a Block),
    Token(&'a str),
    EndLine,
    Number(FieldId, &'a Numbers),
    /// Chooses the count of the next step, which the input does not state.
    Length(Slot, &'a Range),
    Array(FieldId, &'a Numbers, Times<'a>),
    Word(FieldId, &'a [u8], Times<'a>),
    Repeat {
        times: Times<'a>,
        distinct: bool,
        body: Body<'a>,
    },
    Either(Slot, Vec<Body<'a>>),
    /// The body is what follows the ends of an edge.
    Graph(&'a Graph, Body<'a>),
    Require(&'a Expr),
}

#[derive(Clone, Copy)]
pub enum Times<'a> {
    Stated(&'a Expr),
    Chosen(Slot),
}

#[derive(Default)]
pub struct Body<'a> {
    pub steps: Vec<Step<'a>>,
    /// At any depth.
    pub slots: Vec<Slot>,
    /// Whether it adds to a sum, which is the only way in which it can affect what follows it.
    pub is_summed: bool,
    /// Whether it has `i` in a bound or condition, and no body inside it.
    pub varies: bool,
}

impl Times<'_> {
    pub fn is_constant(self) -> bool {
        matches!(self, Times::Stated(Expr::Constant(_)))
    }
}

impl<'a> Action<'a> {
    pub fn bodies(&self) -> &[Body<'a>] {
        match self {
            Action::Repeat { body, .. } | Action::Graph(_, body) => std::slice::from_ref(body),
            Action::Either(_, choices) => choices,
            _ => &[],
        }
    }
}

pub fn has_place(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(_, a, b) => has_place(a) || has_place(b),
        leaf => matches!(leaf, Expr::Place { .. }),
    }
}

pub fn varies(range: &Range) -> bool {
    has_place(&range.low) || has_place(&range.high)
}

pub fn allowed_edges(graph: &Graph, vertices: Interval) -> Interval {
    let pairs = graph.pairs(vertices.high);
    let most = if graph.multi && pairs > 0 { i128::MAX } else { pairs };
    Interval::new(if graph.connected { vertices.low - 1 } else { 0 }, most)
}
