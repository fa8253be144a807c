//! The format language: one description of an input reads, generates, edits and is guessed.

mod document;
mod guess;
mod syntax;

pub use document::validate;
pub use guess::{Guess, guess};
pub use syntax::Format;
