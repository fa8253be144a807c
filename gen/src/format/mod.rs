//! The format language: one description of an input reads, generates, edits and is guessed.
