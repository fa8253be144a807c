//! The three puzzles: their cases, references, shapes and explanations.

mod adapter;
mod answers;
mod case;
mod editor;
mod generators;
mod list;
mod mix;
mod puzzle;
pub mod svg;
#[cfg(test)]
mod tests;

mod chinese_checkers;
mod desert_escape;
mod painted_cube;

pub use adapter::problem;
pub use answers::answers;
pub use generators::{Batches, ShapesInTurn};
pub use list::{PUZZLES, named};
pub use mix::Mix;
pub use puzzle::Puzzle;
