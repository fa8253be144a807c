//! The format as far as it has been parsed, and which of its names can be used where.

use super::expression::{Expr, FieldId, Operator, SumId};
use super::interval::Interval;
use super::quantity::Quantity;
use super::tokens::{Parsed, quoted};
use super::tree::{Field, Format, Sum};

const MOST_NAMES: usize = 1000;

/// One point of the format.
#[derive(Clone, Copy)]
pub struct Scope {
    /// The last name given that can be used here, as a place in `Names::bindings`.
    latest: Option<usize>,
    /// The most that `i` can be, if there is one.
    pub place: Option<i128>,
    /// The innermost part around here that repeats or may be left out, in `Names::levels`.
    level: Option<usize>,
}

pub struct Binding {
    pub name: String,
    pub meaning: Quantity,
    /// Just before the name was given.
    scope: Scope,
}

pub struct Names {
    pub format: Format,
    pub scope: Scope,
    pub bindings: Vec<Binding>,
    /// How many times each is gone through, and the level around it.
    levels: Vec<(Interval, Option<usize>)>,
    /// The first of the bindings that were made in the innermost open block.
    pub block_start: usize,
    /// Those written in that block.
    pub block_sums: Vec<SumId>,
}

impl Names {
    pub fn new() -> Names {
        Names {
            format: Format::default(),
            scope: Scope { latest: None, place: None, level: None },
            bindings: Vec::new(),
            levels: Vec::new(),
            block_start: 0,
            block_sums: Vec::new(),
        }
    }

    /// The scope of a part that starts here, and is gone through that many times.
    pub fn inner(&mut self, times: Interval) -> Scope {
        self.levels.push((times, self.scope.level));
        Scope { level: Some(self.levels.len() - 1), ..self.scope }
    }

    /// Like `inner`, for an array or `repeat`, which has its own `i`.
    pub fn counting(&mut self, times: Interval) -> Scope {
        Scope { place: Some(times.high.max(1)), ..self.inner(times) }
    }

    /// Gives it no name.
    pub fn add_field(&mut self, field: Field) -> Parsed<FieldId> {
        if self.format.fields.len() == MOST_NAMES {
            return Err(format!("there are too many names; expected at most {MOST_NAMES}"));
        }
        self.format.fields.push(field);
        Ok(self.format.fields.len() - 1)
    }

    /// `scope` is that of each value, which for an array is inside it.
    pub fn bind(&mut self, name: &str, meaning: Quantity, scope: Scope) {
        self.scope.latest = Some(self.bindings.len());
        self.bindings.push(Binding { name: name.to_string(), meaning, scope });
    }

    /// Those that can be used in a scope, the latest first.
    pub fn visible(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        let at = |place: Option<usize>| place.map(|place| &self.bindings[place]);
        std::iter::successors(at(scope.latest), move |binding| at(binding.scope.latest))
    }

    pub fn find(&self, name: &str, scope: Scope) -> Option<&Binding> {
        self.visible(scope).find(|binding| binding.name == name)
    }

    pub fn unknown(&self, name: &str) -> String {
        let shown = quoted(name);
        if self.bindings.iter().any(|binding| binding.name == name) {
            format!("{shown} belongs to a block that has ended; expected `sum(…)` or another name")
        } else if name == "i" {
            "`i` is the place in an array or `repeat`, and there is none here".to_string()
        } else {
            format!("unknown name {shown}; expected one that is given earlier")
        }
    }

    /// Where a sum over these names gains a term: at each field of the open block that is the last
    /// of them to be given.
    pub fn summed(&self, names: &[&str]) -> Vec<(FieldId, Scope)> {
        let last_of_them = |place: usize| {
            let binding = &self.bindings[place];
            let scope = Scope { latest: Some(place), ..binding.scope };
            let known = |&name: &&str| name == "i" || self.find(name, scope).is_some();
            let Expr::Value(field) = binding.meaning.expr else { return None };
            (names.contains(&binding.name.as_str()) && names.iter().all(known))
                .then_some((field, scope))
        };
        (self.block_start..self.bindings.len()).filter_map(last_of_them).collect()
    }

    pub fn add_sum(
        &mut self,
        text: String,
        terms: Vec<(FieldId, Quantity)>,
        bounds: Interval,
    ) -> Quantity {
        let sum = self.format.sums.len();
        let decimals = terms.first().map_or(0, |(_, term)| term.decimals);
        let fields = terms.iter().map(|&(field, _)| field).collect();
        for (field, term) in terms {
            self.format.fields[field].terms.push((sum, term.expr));
        }
        self.format.sums.push(Sum { text, decimals, fields, bounds });
        self.block_sums.push(sum);
        Quantity { expr: Expr::Sum(sum), decimals }
    }

    /// Bounds on what a term adds to a sum of the open block, each time through that block.
    pub fn share(&self, term: &Expr, scope: Scope) -> Interval {
        let mut share = self.format.bounds(term);
        let mut level = scope.level;
        while let Some(inner) = level.filter(|_| level != self.scope.level) {
            let (times, outer) = self.levels[inner];
            share = share.apply(Operator::Multiply, times);
            level = outer;
        }
        share
    }
}
