//! Reads an input that is laid out in prose: "The first line contains two integers n and k (…) — …".
//!
//! `section` takes the sentences in turn. `scan` cuts one into cues, which say where, and
//! declarations, which say what; the words between them go to `rules`. `blocks` puts the values on
//! lines, and `queries` handles lines of several kinds. The phrasings are in `words`.
//! Where that does not fit the samples, `repair` and `reshape` let them fill the gaps.

mod blocks;
mod context;
mod cues;
mod declaration;
mod ending;
mod head;
mod lists;
mod names;
mod naming;
mod positions;
mod queries;
mod ranges;
mod repair;
#[cfg(test)]
mod repair_tests;
mod reshape;
mod rewrites;
mod scan;
mod section;
mod tail;
#[cfg(test)]
mod tests;
mod words;

pub use ending::ending;
pub use lists::join_lists;
pub use repair::repaired;
pub use section::readings;
