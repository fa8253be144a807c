//! Compile, run under limits, compare, shrink, report. It knows the `Case` trait and no problem.

mod build;
mod cache;
mod language;
mod pool;
mod problem_suite;
mod report;
mod session;
mod shrink;
mod stored;
mod stress_suite;
mod suite;
mod verdict;

pub use build::{Program, build_all};
pub use pool::{Pool, Worker};
pub use problem_suite::ProblemSuite;
pub use session::Session;
pub use stored::{Shelf, read_cases};
pub use stress_suite::StressSuite;
pub use suite::Suite;
pub use verdict::{abnormal_end, limits};
