//! A numbered list of tests, and one program's attempt at one of them.

use super::verdict::{self, SPARE_OUTPUT_BYTES, Verdict};
use super::{Pool, Program, Shelf, Worker};
use crate::error::Result;
use crate::process::{Ending, Limits, Run, Usage};
use std::path::Path;
use std::time::Duration;

/// Start-up alone must fit, however quick the failing run was.
const LEAST_CANDIDATE_TIME: Duration = Duration::from_millis(100);
/// A program that runs out of time with this much surplus output was printing without end.
const SURPLUS_OUTPUT_BYTES: usize = 64 * 1024;

/// The input of one run.
#[derive(Clone)]
pub struct Test {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

pub struct Failure {
    pub test: Test,
    pub verdict: Verdict,
    /// What the program did, to follow its name.
    pub cause: String,
    pub run: Run,
}

pub trait Suite: Sync {
    fn name(&self) -> &str;
    fn limits(&self) -> Limits;
    fn shelf(&self) -> &Shelf;
    fn test_count(&self) -> usize;
    /// The number of cases in the first `tests` tests.
    fn cases_in(&self, tests: usize) -> usize;
    fn test(&self, index: usize, worker: &mut Worker) -> Result<Test>;
    /// Where a test comes from.
    fn origin(&self, index: usize) -> String;

    /// Why an output is wrong, if it is.
    fn check(&self, test: &Test, output: &[u8], _worker: &mut Worker) -> Result<Option<String>> {
        Ok(crate::problem::compare::Comparison::default()
            .difference(&test.expected, output)
            .map(|d| d.describe()))
    }

    /// Makes the failure of a test smaller, in place so that Ctrl-C loses nothing, and says how.
    fn reduce(
        &self,
        index: usize,
        failure: &mut Failure,
        program: &Program,
        pool: &mut Pool,
    ) -> Result<Option<String>>;

    /// The command that judges this suite, without the solution and the options.
    fn command(&self) -> String;

    /// Labelled lines for the end of a report.
    fn advice(&self, _failure: &Failure, _saved: Option<&Path>) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

pub fn attempt(
    suite: &dyn Suite,
    program: &Program,
    test: Test,
    cpu: Duration,
    worker: &mut Worker,
) -> Result<(Usage, Option<Failure>)> {
    let room = 2 * test.expected.len();
    let limits = Limits { cpu, output_bytes: SPARE_OUTPUT_BYTES + room as u64, ..suite.limits() };
    let run = worker.run(program, &[], &test.input, limits)?;
    let fault = match verdict::abnormal_end(&run, limits) {
        Some((Verdict::TimeLimit, _)) if run.stdout.len() > room + SURPLUS_OUTPUT_BYTES => {
            Some((Verdict::OutputLimit, "was still printing at the time limit".to_string()))
        }
        None => suite.check(&test, &run.stdout, worker)?.map(|why| (Verdict::WrongAnswer, why)),
        fault => fault,
    };
    Ok((run.usage, fault.map(|(verdict, cause)| Failure { test, verdict, cause, run })))
}

/// Asks whether other tests fail as one did.
#[derive(Clone, Copy)]
pub struct Retrial<'a> {
    suite: &'a dyn Suite,
    program: &'a Program,
    verdict: Verdict,
    ending: Ending,
    cpu: Duration,
}

impl<'a> Retrial<'a> {
    pub fn new(suite: &'a dyn Suite, program: &'a Program, failure: &Failure) -> Retrial<'a> {
        let cpu = match failure.verdict {
            Verdict::TimeLimit => suite.limits().cpu,
            _ => (10 * failure.run.usage.cpu).max(LEAST_CANDIDATE_TIME).min(suite.limits().cpu),
        };
        Retrial { suite, program, verdict: failure.verdict, ending: failure.run.ending, cpu }
    }

    pub fn fails_alike(&self, test: Test, worker: &mut Worker) -> Result<Option<Failure>> {
        let (_, failure) = attempt(self.suite, self.program, test, self.cpu, worker)?;
        Ok(failure.filter(|other| (other.verdict, other.run.ending) == (self.verdict, self.ending)))
    }
}
