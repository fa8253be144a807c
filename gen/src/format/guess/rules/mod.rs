//! What every example obeys, once the layout is known.

mod bounds;
mod evidence;
mod fit;
pub mod graph;
pub mod grid;
pub mod habit;
pub mod infer;
pub mod item;
mod reading;
pub mod site;
mod subject;
