//! A layout: a format without its names, bounds and rules.

use crate::format::guess::formula::{Field, Formula};

/// In a layout, not counting the kinds of query.
pub const MOST_ROWS: usize = 20;
/// In a row. A longer line is an array.
pub const MOST_SINGLES: usize = 10;

#[derive(Clone, PartialEq)]
pub enum Part {
    Row(Row),
    /// A line whose first token tells its kind. While there are no kinds, any line fits.
    Either {
        id: usize,
        kinds: Vec<Kind>,
    },
    Repeat {
        count: Count,
        block: Vec<Part>,
    },
}

/// A line: some single tokens, then perhaps an array.
#[derive(Clone, Copy, PartialEq)]
pub struct Row {
    pub id: usize,
    pub singles: usize,
    pub array: Option<Count>,
}

#[derive(Clone, PartialEq)]
pub struct Kind {
    pub tag: Vec<u8>,
    /// Its first single is the tag.
    pub row: Row,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Stated(Formula),
    /// To the end of the line, or of the input.
    Rest,
    /// Up to a last line that marks the end, such as `0 0`.
    UpToMark,
}

impl Count {
    pub fn formula(self) -> Option<Formula> {
        match self {
            Count::Stated(formula) => Some(formula),
            _ => None,
        }
    }

    pub fn fields(self) -> impl Iterator<Item = Field> {
        self.formula().into_iter().flat_map(Formula::fields)
    }
}

impl Row {
    pub fn field(self, place: usize) -> Field {
        Field { row: self.id, place }
    }

    pub fn single_fields(self) -> impl Iterator<Item = Field> {
        (0..self.singles).map(move |place| self.field(place))
    }

    pub fn array_field(self) -> Option<Field> {
        self.array.map(|_| self.field(self.singles))
    }

    pub fn fields(self) -> impl Iterator<Item = Field> {
        self.single_fields().chain(self.array_field())
    }
}

impl Part {
    pub fn rows(&self) -> Vec<Row> {
        match self {
            Part::Row(row) => vec![*row],
            Part::Either { kinds, .. } => kinds.iter().map(|kind| kind.row).collect(),
            Part::Repeat { block, .. } => block.iter().flat_map(Part::rows).collect(),
        }
    }
}
