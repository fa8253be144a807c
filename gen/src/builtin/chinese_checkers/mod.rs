//! Chinese Checkers: the most hops in one move.

mod board;
mod draw;
mod edits;
mod entry;
mod explain;
mod reference;
mod replay;
mod shapes;
mod star;

pub use entry::PUZZLE;
