//! Painted Cube: roll a cube over a grid until all six faces carry paint.

mod cube;
mod draw;
mod edits;
mod entry;
mod explain;
mod grid;
mod layouts;
mod obstacle;
mod reference;
mod replay;
mod shapes;

pub use entry::PUZZLE;
