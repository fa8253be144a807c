//! What the engine knows of a problem: inputs and answers as bytes, and a few roles.

pub mod compare;
pub mod editor;
pub mod scale;
