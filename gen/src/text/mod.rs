//! Text that people wrote or will read. Nothing here prints.

pub mod escape;
pub mod input;
pub mod table;
pub mod words;
