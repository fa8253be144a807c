//! Makes legal inputs from a format.
//!
//! A theme and its patterns say what each value would like to be. Before a value is written, an
//! outlook over the rest of the format says whether the input could still be finished, and the
//! nearest value that passes is taken. The writer checks every rule itself, and takes back what
//! the outlook let through in error.

mod chooser;
mod draft;
mod floors;
mod inputs;
mod killers;
mod obstacle;
mod outlook;
mod plan;
#[cfg(test)]
mod random_format;
mod roles;
mod room;
mod schedule;
mod shapes;
mod span;
mod steps;
mod survey;
#[cfg(test)]
mod tests;
mod theme;
mod trail;
mod variety;
mod wish;
mod writer;

pub use inputs::{check, extreme, full_scale, generate};
pub use obstacle::MOST_BYTES;
#[cfg(test)]
pub use random_format::random_format;
pub use schedule::schedule;
pub use shapes::{Arrangement, GraphShape, Pattern, edges};
