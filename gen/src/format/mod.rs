//! The format language: one description of an input reads, generates, edits and is guessed.

mod syntax;

pub use syntax::Format;
