//! Guesses a format from examples: first their layout, then the rules that they obey.

mod column;
mod formula;
mod guessing;
mod layout;
mod names;
mod remarks;
mod rules;
mod sheet;
mod spelling;
#[cfg(test)]
mod tests;
mod writer;

pub use guessing::{Guess, guess};
