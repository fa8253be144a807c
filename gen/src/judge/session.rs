//! Judges solutions one after another: build, run to the first failure, reduce, save, report.

use super::report::{self, Row};
use super::suite::{self, Failure, Suite};
use super::verdict::Verdict;
use super::{Pool, Program};
use crate::cli::Judging;
use crate::error::{Error, Outcome, Result, fault};
use crate::process::{self, Usage};
use crate::terminal;
use crate::text::escape;
use crate::toolchain::Built;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub struct Session<'a> {
    pub options: &'a Judging,
    pub seed: u64,
    /// Whether the solutions are the project's own, which no command line names.
    pub ours: bool,
}

impl Session<'_> {
    pub fn judge(&self, entries: &[(&dyn Suite, &Path)], pool: &mut Pool) -> Result<Outcome> {
        if let Some((suite, _)) = entries.iter().find(|(suite, _)| suite.test_count() == 0) {
            return fault(format!(
                "{} has no stored case and --count is 0: nothing to judge",
                suite.name()
            ));
        }
        let files: Vec<&Path> = entries.iter().map(|entry| entry.1).collect();
        let programs = super::build_all(&files, pool)?;
        self.say(&format!("seed {}\n", self.seed))?;
        let mut rows = Vec::new();
        let finished = entries.iter().zip(&programs).try_for_each(|(&(suite, file), built)| {
            let row = self.judge_one(suite, file, built, pool)?;
            if self.options.json {
                terminal::print(&row.json(self.seed))?;
            }
            rows.push(row);
            if process::interrupted() { Err(Error::Interrupted) } else { Ok(()) }
        });
        if !self.options.json && !rows.is_empty() {
            terminal::print(&report::summary(&rows))?;
        }
        finished
            .map(|()| Outcome::passed_if(rows.iter().all(|row| row.verdict == Verdict::Accepted)))
    }

    fn judge_one(
        &self,
        suite: &dyn Suite,
        file: &Path,
        built: &Built,
        pool: &mut Pool,
    ) -> Result<Row> {
        let mut row = Row::new(suite.name(), file);
        let program = match built {
            Ok(program) => program,
            Err(message) => {
                row.verdict = Verdict::CompileError;
                self.say(&format!("\nCE: {} does not compile\n{message}", escape::path(file)))?;
                return Ok(row);
            }
        };
        let (worst, found) = first_failure(suite, program, pool)?;
        row.worst = worst;
        row.cases = suite.cases_in(found.as_ref().map_or(suite.test_count(), |found| found.0 + 1));
        let Some((index, mut failure)) = found else { return Ok(row) };

        let reduction = match suite.reduce(index, &mut failure, program, pool) {
            Err(Error::Interrupted) => {
                Some("the search for a smaller input was interrupted".into())
            }
            reduction => reduction?,
        };
        row.verdict = failure.verdict;
        row.saved = save(suite, &failure);
        let mut lines = vec![("found in", suite.origin(index))];
        lines.extend(reduction.map(|how| ("then", how)));
        lines.extend(row.saved.as_deref().map(|path| ("saved", escape::path(path))));
        let solution = (!self.ours).then_some(file);
        lines.push(("repeat", report::repeat_command(suite, solution, self.options, self.seed)));
        lines.extend(suite.advice(&failure, row.saved.as_deref()));
        self.say(&report::failure(&program.name, &failure, &lines))?;
        Ok(row)
    }

    /// With `--json`, standard output holds nothing else.
    fn say(&self, text: &str) -> Result<()> {
        if self.options.json {
            terminal::note(text);
            return Ok(());
        }
        terminal::print(text)
    }
}

/// Also returns the most time and the most memory that any run took.
fn first_failure(
    suite: &dyn Suite,
    program: &Program,
    pool: &mut Pool,
) -> Result<(Usage, Option<(usize, Failure)>)> {
    let (worst, total) = (Mutex::new(Usage::default()), suite.cases_in(suite.test_count()));
    let found = pool.find_first(suite.test_count(), |index, worker| {
        terminal::progress(|| {
            format!("{}: {} of {total} cases", suite.name(), suite.cases_in(index))
        });
        let test = suite.test(index, worker)?;
        let (usage, failure) = suite::attempt(suite, program, test, suite.limits().cpu, worker)?;
        let mut worst = worst.lock().expect("no task panics");
        *worst = Usage {
            cpu: worst.cpu.max(usage.cpu),
            peak_bytes: worst.peak_bytes.max(usage.peak_bytes),
        };
        Ok(failure)
    })?;
    Ok((worst.into_inner().expect("no task panics"), found))
}

/// A folder that cannot be written must not cost the user the verdict.
fn save(suite: &dyn Suite, failure: &Failure) -> Option<PathBuf> {
    let saved = suite.shelf().save(&failure.test);
    if let Err(Error::Fault(cause)) = &saved {
        terminal::note(&format!("warning: the failing case is not saved: {cause}"));
    }
    saved.ok()
}
