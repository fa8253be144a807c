//! The tests of a problem that we know: stored cases, then generated ones, in batches.

use super::suite::{Failure, Retrial, Suite, Test};
use super::verdict::{self, Verdict};
use super::{Pool, Program, Shelf, Worker, shrink, stored};
use crate::builtin::{Answer, AnyCase, Mix, Puzzle};
use crate::cli::Judging;
use crate::error::{Error, Result, fault};
use crate::home;
use crate::process::Limits;
use crate::text::escape;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const DEFAULT_BATCH: usize = 10;
/// So many answers are kept for the next solution.
const REMEMBERED_ANSWERS: usize = 100_000;

pub struct ProblemSuite {
    problem: &'static Puzzle,
    limits: Limits,
    shelf: Shelf,
    stored: Vec<StoredBatch>,
    mix: Mix,
    batch: usize,
    remembered: Mutex<HashMap<usize, Answer>>,
}

struct StoredBatch {
    path: PathBuf,
    /// The place of its first case in the file, from 0.
    first: usize,
    cases: Vec<AnyCase>,
    answers: Option<Vec<Answer>>,
}

impl ProblemSuite {
    /// `ours` says that the solution takes any number of cases, whatever the source gives.
    pub fn new(
        problem: &'static Puzzle,
        options: &Judging,
        seed: u64,
        shelf: Shelf,
        ours: bool,
    ) -> Result<ProblemSuite> {
        let count = options.count.unwrap_or(problem.default_count);
        let mix = Mix::new(problem, options.shape.as_deref(), seed, count)?;
        let several = ours || problem.several_cases_a_run;
        let batch = options.batch.unwrap_or(if several { DEFAULT_BATCH } else { 1 });
        let mut stored = Vec::new();
        for path in &shelf.inputs {
            let cases = stored::read_cases(problem, path)?;
            let answers = stored::read_answers(path, cases.len())?;
            for (first, cases) in (0..).step_by(batch).zip(cases.chunks(batch)) {
                let answers = answers.as_ref().map(|all| all[first..][..cases.len()].to_vec());
                stored.push(StoredBatch {
                    path: path.clone(),
                    first,
                    cases: cases.to_vec(),
                    answers,
                });
            }
        }
        let limits = verdict::limits(
            options.time_limit.unwrap_or(problem.time_limit),
            options.memory_limit.unwrap_or(problem.memory_limit_mb),
        );
        Ok(ProblemSuite {
            problem,
            limits,
            shelf,
            stored,
            mix,
            batch,
            remembered: Mutex::default(),
        })
    }

    /// The places in the mix of a generated test's cases.
    fn generated(&self, index: usize) -> Range<usize> {
        let first = (index - self.stored.len()) * self.batch;
        first..self.mix.count().min(first + self.batch)
    }

    fn cases(&self, index: usize) -> Vec<AnyCase> {
        match self.stored.get(index) {
            Some(batch) => batch.cases.clone(),
            None => self.generated(index).map(|place| self.mix.case(place)).collect(),
        }
    }

    fn answer(&self, index: usize, offset: usize, case: &AnyCase) -> Result<Answer> {
        let ask =
            || case.answer().map_err(|why| Error::Fault(format!("{}: {why}", self.origin(index))));
        if let Some(batch) = self.stored.get(index) {
            return batch.answers.as_ref().map_or_else(ask, |answers| Ok(answers[offset]));
        }
        let place = self.generated(index).start + offset;
        let remembered = || self.remembered.lock().expect("no task panics");
        let known = remembered().get(&place).copied();
        let answer = known.map_or_else(ask, Ok)?;
        if place < REMEMBERED_ANSWERS {
            remembered().insert(place, answer);
        }
        Ok(answer)
    }

    /// A solution must not be blamed for a mistake in a `.out` file.
    fn confirm_stored_answers(&self, index: usize) -> Result<()> {
        let Some(batch) = self.stored.get(index) else { return Ok(()) };
        for (offset, stored) in batch.answers.iter().flatten().enumerate() {
            if let Some(right) = batch.cases[offset].answer().ok().filter(|right| right != stored) {
                let path = escape::path(&batch.path.with_extension("out"));
                let (place, input) = (batch.first + offset + 1, batch.cases[offset].to_string());
                let input = escape::block(input.as_bytes(), 25, 0);
                return fault(format!(
                    "{path}: answer {place} is {stored}, but the reference says {right} for\n{input}"
                ));
            }
        }
        Ok(())
    }
}

pub fn test_of(problem: &Puzzle, cases: &[AnyCase], answers: &[Answer]) -> Test {
    let lines: Vec<String> = answers.iter().map(|answer| format!("{answer}\n")).collect();
    Test { input: problem.input(cases).into_bytes(), expected: lines.concat().into_bytes() }
}

fn numbered(places: Range<usize>) -> String {
    match places.len() {
        1 => format!("case {}", places.end),
        _ => format!("cases {} to {}", places.start + 1, places.end),
    }
}

impl Suite for ProblemSuite {
    fn name(&self) -> &str {
        self.problem.name
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    fn test_count(&self) -> usize {
        self.stored.len() + self.mix.count().div_ceil(self.batch)
    }

    fn cases_in(&self, tests: usize) -> usize {
        let stored: usize = self.stored.iter().take(tests).map(|batch| batch.cases.len()).sum();
        stored + self.mix.count().min(tests.saturating_sub(self.stored.len()) * self.batch)
    }

    fn test(&self, index: usize, worker: &mut Worker) -> Result<Test> {
        let cases = self.cases(index);
        let answer =
            |(offset, case)| worker.check_wanted().and_then(|()| self.answer(index, offset, case));
        let answers: Result<Vec<Answer>> = cases.iter().enumerate().map(answer).collect();
        Ok(test_of(self.problem, &cases, &answers?))
    }

    fn origin(&self, index: usize) -> String {
        if let Some(batch) = self.stored.get(index) {
            let places = numbered(batch.first..batch.first + batch.cases.len());
            return format!("{places} of {}", escape::path(&batch.path));
        }
        let places = self.generated(index);
        let mut shapes: Vec<&str> =
            places.clone().map(|place| self.mix.shape_of(place).0.name).collect();
        shapes.dedup();
        format!("generated {} (shape {})", numbered(places), shapes.join(", "))
    }

    fn reduce(
        &self,
        index: usize,
        failure: &mut Failure,
        program: &Program,
        pool: &mut Pool,
    ) -> Result<Option<String>> {
        if failure.verdict == Verdict::WrongAnswer {
            self.confirm_stored_answers(index)?;
        }
        let retrial = Retrial::new(self, program, failure);
        shrink::shrink(self.problem, self.cases(index), failure, retrial, pool)
    }

    fn command(&self) -> String {
        format!("{} {}", home::command("judge"), self.problem.name)
    }

    fn advice(&self, failure: &Failure, saved: Option<&Path>) -> Vec<(&'static str, String)> {
        let words = |text: &[u8]| -> Vec<String> {
            crate::problem::compare::tokens(text)
                .map(|token| String::from_utf8_lossy(token).into_owned())
                .collect()
        };
        let mut advice = Vec::new();
        if failure.verdict == Verdict::WrongAnswer {
            let (expected, printed) = (words(&failure.test.expected), words(&failure.run.stdout));
            if expected.len() > 1 && printed.len() == 1 {
                let hint = "it answered only the first case; if it reads one a run, use --batch 1";
                advice.push(("hint", hint.to_string()));
            }
            let hint =
                (self.problem.hint)(&failure.test.expected, &failure.run.stdout, &mut |_| None);
            advice.extend(hint.map(|hint| ("hint", hint.into())));
        }
        let (explain, name) = (home::command("explain"), self.problem.name);
        advice.extend(
            saved.map(|path| ("explain", format!("{explain} {name} {}", escape::shell_path(path)))),
        );
        advice
    }
}
