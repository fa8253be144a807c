//! Reads a statement whose prose gives no layout, such as one in another language.
//!
//! `layouts` lists those that fit the samples. `mentions` finds the names, counts and formulas of
//! the text, and `naming` chooses the layout that they suit best. The sentences stay marked.

mod grids;
mod layouts;
mod mentions;
mod naming;
mod reading;

pub use grids::grids;
pub use layouts::shapes;
pub use mentions::{Mention, Mentions, conditions};
pub use naming::partners;
pub use reading::reading;
