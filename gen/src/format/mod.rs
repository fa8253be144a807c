//! The format language: one description of an input reads, generates, edits and is guessed.

mod document;
mod generate;
mod guess;
mod mutate;
mod syntax;

pub use document::validate;
pub use generate::{check, extreme, full_scale, generate, schedule};
pub use guess::{Guess, guess};
pub use mutate::mutant;
pub use syntax::Format;
