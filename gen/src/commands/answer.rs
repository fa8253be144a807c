//! `casegen answer`

use crate::builtin::Puzzle;
use crate::error::{Outcome, Result};
use crate::terminal;
use crate::text::input::{Flaw, TextFile};
use std::path::Path;

pub fn run(problem: &str, file: Option<&Path>) -> Result<Outcome> {
    let problem = crate::builtin::named(problem)?;
    let source = TextFile::read(file)?;
    for case in problem.read(&source.text).take_while(|_| !terminal::reader_gone()) {
        let answer =
            case.and_then(|(line, case)| case.answer().map_err(|cause| Flaw { line, cause }));
        terminal::print(&format!("{}\n", answer.map_err(|flaw| source.error(flaw))?))?;
    }
    Ok(Outcome::Passed)
}
