//! `casegen validate`

use crate::builtin::Puzzle;
use crate::error::{Outcome, Result};
use crate::terminal;
use crate::text::input::TextFile;
use crate::text::words;
use std::path::PathBuf;

pub fn run(problem: &str, files: &[PathBuf]) -> Result<Outcome> {
    let problem = crate::builtin::named(problem)?;
    let standard_input = [PathBuf::from("-")];
    let mut outcome = Outcome::Passed;
    for file in if files.is_empty() { &standard_input } else { files } {
        let source = TextFile::read(Some(file))?;
        match problem.read_legal(&source.text) {
            Ok(cases) => {
                let cases = words::counted(cases.len(), "valid case");
                terminal::print(&format!("{}: {cases}\n", source.name))?;
            }
            Err(flaw) => {
                terminal::note(&source.locate(&flaw));
                outcome = Outcome::Failed;
            }
        }
    }
    Ok(outcome)
}
