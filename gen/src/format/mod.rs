//! The format language: one description of an input reads, generates, edits and is guessed.

mod document;
mod syntax;

pub use document::validate;
pub use syntax::Format;
