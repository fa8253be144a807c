//! `casegen explain`

use crate::builtin::Puzzle;
use crate::builtin::svg;
use crate::cli::Explain;
use crate::error::{Outcome, Result, cannot, fault};
use crate::terminal;
use crate::text::escape;
use crate::text::input::{Flaw, TextFile};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub fn run(call: &Explain) -> Result<Outcome> {
    let problem = crate::builtin::named(&call.problem)?;
    call.svg.as_deref().map(check_replaceable).transpose()?;
    let source = TextFile::read(call.file.as_deref())?;
    let count = problem.read(&source.text).count();
    if count == 0 && call.svg.is_some() {
        return Err(source.error(Flaw::no_case()));
    }
    let mut pictures = Vec::new();
    for (index, case) in problem.read(&source.text).enumerate() {
        let (line, case) = case.map_err(|flaw| source.error(flaw))?;
        let shown = case.explain().map_err(|cause| source.error(Flaw { line, cause }))?;
        terminal::print(&if call.json {
            format!("{{\"answer\": {}, {}}}\n", shown.answer, shown.json_steps)
        } else if count > 1 {
            format!("{}Case {}\n{}", if index == 0 { "" } else { "\n" }, index + 1, shown.text)
        } else {
            shown.text
        })?;
        if call.svg.is_some() {
            pictures.push(shown.picture);
        } else if terminal::reader_gone() {
            break;
        }
    }
    if let Some(path) = &call.svg {
        fs::write(path, svg::document(&pictures)).map_err(cannot("write", path))?;
    }
    Ok(Outcome::Passed)
}

/// A slip such as `--svg board.in` must not cost the user a file.
fn check_replaceable(path: &Path) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    let read = |file: File| file.take(svg::SIGNATURE.len() as u64).read_to_end(&mut start);
    File::open(path).and_then(read).map_err(cannot("read", path))?;
    if start.is_empty() || start == svg::SIGNATURE.as_bytes() {
        return Ok(());
    }
    let path = escape::path(path);
    fault(format!("{path} exists and casegen did not draw it; remove it or choose another name"))
}
