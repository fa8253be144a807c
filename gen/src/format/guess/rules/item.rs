//! What a guess says about one field.

use crate::format::guess::column::{INTEGERS, Reading};
use crate::format::guess::formula::{Field, Formula, Term};
use std::collections::BTreeMap;

pub type Items = BTreeMap<Field, Item>;

/// For a word, the bounds are those of its length.
pub struct Item {
    pub reading: Reading,
    /// What it always is, if it is written as a token.
    pub token: Option<Vec<u8>>,
    /// Whether it is an end of an edge, which the format does not name.
    pub is_vertex: bool,
    pub letters: Vec<u8>,
    pub least: i128,
    pub most: i128,
    /// How low shrinking may take it.
    pub floor: i128,
    pub lower: Vec<Formula>,
    pub upper: Vec<Formula>,
    /// Whether the values come so close to `upper` that it is their whole bound.
    pub reaches_upper: bool,
    pub distinct: bool,
    pub sorted: bool,
}

impl Item {
    pub fn is_integer(&self) -> bool {
        self.reading == INTEGERS && self.token.is_none()
    }

    pub fn is_word(&self) -> bool {
        self.reading == Reading::Words && self.token.is_none()
    }

    pub fn decimals(&self) -> u32 {
        match self.reading {
            Reading::Numbers { decimals } => decimals,
            Reading::Words => 0,
        }
    }

    /// What it always equals.
    pub fn exact(&self) -> Option<Formula> {
        self.lower.iter().copied().find(|lower| self.upper.contains(lower))
    }

    /// Whether it is a word whose length the input gives.
    pub fn has_stated_length(&self) -> bool {
        self.is_word() && self.exact().is_some_and(|length| length.term != Term::Zero)
    }

    pub fn is_index(&self) -> bool {
        self.is_integer() && self.reaches_upper
    }

    pub fn is_parent(&self) -> bool {
        self.upper.iter().any(|bound| bound.term == Term::Place)
    }

    pub fn set_exact(&mut self, formula: Formula) {
        (self.lower, self.upper, self.reaches_upper) = (vec![formula], vec![formula], true);
    }

    /// Whether it is more than a flag: an integer, or a word whose length tells something new.
    pub fn may_bound(&self) -> bool {
        let is_length = self.is_word() && self.exact().is_none();
        (self.is_integer() || is_length) && !self.is_vertex && self.most > 1
    }
}
