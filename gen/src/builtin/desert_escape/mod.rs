//! The desert escape: how far X buckets of Y litres take a walker.

mod draw;
mod edits;
mod entry;
mod explain;
mod hint;
mod itinerary;
mod reference;
mod replay;
mod shapes;
mod supply;

pub use entry::PUZZLE;
