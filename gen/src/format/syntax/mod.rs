//! The text of a format, and the tree that it stands for.

mod checks;
mod expression;
mod formula;
mod graph;
mod interval;
mod items;
mod names;
mod number;
mod outline;
mod quantity;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod values;

pub use expression::{Expr, FieldId, Operator, Undefined};
pub use interval::Interval;
pub use number::{read_number, show_number, write_number};
pub use tree::{
    Block, Count, Domain, Field, Format, Graph, Item, Kind, Numbers, Range, Repeat, Statement,
};
pub use values::Values;
