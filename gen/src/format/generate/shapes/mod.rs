//! Sequences, trees and graphs with the shapes that uniform noise never takes.

mod array;
mod band;
mod graph;
mod network;
mod order;
mod pattern;
mod tree;

pub use array::Array;
pub use band::Band;
pub use graph::{Arrangement, Ends, Extras, GraphShape};
pub use network::edges;
pub use order::{Level, Order};
pub use pattern::Pattern;
pub use tree::TreeShape;
