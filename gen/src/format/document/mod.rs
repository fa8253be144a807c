//! An input as its format sees it: read, checked and printed.

mod column;
mod cursor;
mod edges;
mod layout;
mod lengths;
mod print;
mod read;
mod scan;
mod tables;
mod taken;
#[cfg(test)]
mod tests;

pub use edges::{Components, edge_key, repeats};
pub use layout::{Layout, Shape, TOP, TableId};
pub use print::{Printed, Refusal, Size, Unmet, print};
pub use read::{read, validate};
pub use tables::Document;
pub use taken::Taken;
