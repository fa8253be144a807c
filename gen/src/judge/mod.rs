//! Compile, run under limits, compare, shrink, report. It knows the `Case` trait and no problem.

mod problem_suite;
mod report;
mod session;
mod shrink;
mod stored;
mod stress_suite;
mod suite;

pub use crate::process::verdict::{abnormal_end, limits};
pub use crate::process::{Pool, Program, Worker, verdict};
pub use crate::toolchain::build_all;
pub use problem_suite::ProblemSuite;
pub use session::Session;
pub use stored::{Shelf, read_cases};
pub use stress_suite::StressSuite;
pub use suite::Suite;
