//! Makes a failing input smaller, through its format.

mod axis;
mod best;
mod branches;
mod cuts;
mod links;
mod mend;
mod numbers;
mod order;
mod places;
mod renumber;
mod roles;
mod rows;
mod samples;
mod search;
mod stages;
mod target;
#[cfg(test)]
mod tests;
mod trades;

pub use stages::shrink;
