//! Changes a legal input into another, for the hunt.

mod changes;
mod mutant;
#[cfg(test)]
mod tests;

pub use mutant::mutant;
