//! What a statement says about how answers are judged.

mod answers;
mod grading;
mod shown;
#[cfg(test)]
mod tests;
mod tolerance;

pub use grading::{Grading, read};
