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
pub use problem_suite::ProblemSuite;
pub use session::Session;
pub use stored::{Shelf, read_cases};
pub use stress_suite::StressSuite;
pub use suite::Suite;

use crate::toolchain::{self, Built, Order, Purpose};

pub fn build_all(files: &[&std::path::Path], pool: &mut Pool) -> crate::error::Result<Vec<Built>> {
    let order = |&file| Order { file, purpose: Purpose::Solution, memory_bytes: 256 << 20 };
    let orders: Vec<Order> = files.iter().map(order).collect();
    toolchain::build_all(&orders, pool, &|file| {
        crate::terminal::progress(|| format!("building {}", crate::text::escape::path(file)))
    })
}
