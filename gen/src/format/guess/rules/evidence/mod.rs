//! Finds habits: rules that the examples obey, and would hardly obey by chance.

mod cells;
mod numbers;
mod trial;
mod words;

pub use cells::of_cells;
pub use numbers::{of_numbers, of_tree_end};
pub use words::of_words;
