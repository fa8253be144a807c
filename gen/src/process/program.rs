//! Something that can be run.

use super::Scratch;
use std::ffi::OsString;

pub struct Program {
    /// Safe to print.
    pub name: String,
    pub command: Vec<OsString>,
    /// Kept for as long as the command may need what was built there.
    pub _build_folder: Option<Scratch>,
}
