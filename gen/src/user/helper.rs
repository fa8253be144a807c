//! A user's program that is trusted, not judged.

use crate::error::{Result, cannot};
use crate::problem::{Blame, OrSetback, Setback};
use crate::process::{Call, Ending, Limits, MEGABYTE, Program, Run, Worker, verdict};
use crate::text::escape;
use std::ffi::OsString;
use std::fs;
use std::time::Duration;

/// How testlib says that the fault is not the solution's.
const HELPER_FAILED: i32 = 3;

pub struct Helper {
    pub program: Program,
    pub limits: Limits,
}

impl Helper {
    /// Brute force is slow, so a helper gets more than the solution.
    pub fn limits_beside(solution: Limits) -> Limits {
        Limits {
            cpu: (5 * solution.cpu).max(Duration::from_secs(10)),
            memory_bytes: solution.memory_bytes.max(1024 * MEGABYTE),
            output_bytes: 256 * MEGABYTE,
        }
    }

    pub fn call<'a>(&'a self, arguments: &'a [OsString], input: &'a [u8]) -> Call<'a> {
        let (program, limits) = (&self.program, self.limits);
        Call { program, arguments, input, limits, folder: None, deadline: None }
    }

    pub fn run(&self, arguments: &[OsString], input: &[u8], worker: &mut Worker) -> Result<Run> {
        worker.run(&self.program, arguments, input, self.limits)
    }

    /// Unless it exited with 0.
    pub fn blame(&self, run: &Run) -> Option<Blame> {
        let (_, cause) = verdict::abnormal_end(run, self.limits)?;
        Some(Blame::with_stderr(format!("{} {cause}", self.program.name), &run.stderr))
    }

    /// The exit code of a helper that gives a ruling by it.
    pub fn ruling(&self, run: &Run) -> OrSetback<i32> {
        let code = if let Ending::Exited(status) = run.ending { status.code() } else { None };
        code.ok_or_else(|| self.blame(run).map_or(Setback::CutOff, Setback::HelperFailed))
    }

    /// Why a checker or an interactor refuses a solution, if it does.
    pub fn objection(&self, run: &Run, said: &[u8]) -> OrSetback<Option<String>> {
        match (self.ruling(run)?, self.blame(run)) {
            (HELPER_FAILED, Some(blame)) => Err(Setback::HelperFailed(blame)),
            (0, _) => Ok(None),
            (code, _) => {
                let mut cause =
                    format!("was refused by {} with exit code {code}", self.program.name);
                if !said.trim_ascii().is_empty() {
                    cause = format!("{cause}:\n{}", escape::block(said, 5, 5).trim_end());
                }
                Ok(Some(cause))
            }
        }
    }
}

/// Writes the files `INPUT OUTPUT ANSWER`, and returns their paths.
pub fn testlib_files(contents: [&[u8]; 3], worker: &Worker) -> Result<Vec<OsString>> {
    let write = |(name, bytes): (&str, &[u8])| {
        let path = worker.scratch().join(name);
        // Some file systems flush a file that is rewritten in place, which takes milliseconds.
        let _ = fs::remove_file(&path);
        fs::write(&path, bytes).map_err(cannot("write", &path))?;
        Ok(path.into())
    };
    ["input", "output", "answer"].into_iter().zip(contents).map(write).collect()
}
