//! What is asked of the toolchain.

use std::path::Path;

pub struct Order<'a> {
    pub file: &'a Path,
    pub purpose: Purpose,
    /// The limit that it will run under, which some runtimes must be told.
    pub memory_bytes: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Judged, so it runs as a judge would run it.
    Solution,
    /// A generator, reference, checker or the like, which may start in a quicker way.
    Helper,
}
