//! Runs stored and then generated tests, up to the first failure.

use super::judge::{BRIEF_PATIENCE, Judge, Terms};
use super::lazy::first_of;
use super::pace::Pace;
use super::progress::Progress;
use super::tally::Tally;
use super::trial::Trial;
use super::{confirm, hints};
use crate::error::Result;
use crate::problem::roles::Generator;
use crate::problem::scale::Scale;
use crate::problem::{Problem, Setback, Test};
use crate::process::{Pool, Worker};
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

const SMALL_BYTES: usize = 10_000;
const ANSWER_BESIDE: &str = "put the right answer beside the input, as NAME.ans. The reference then \
                             has to answer only smaller inputs";

enum Job<'a> {
    Stored(Result<Test>),
    Generated(&'a dyn Generator, usize),
}

enum Step {
    Tried(Box<Trial>),
    Skipped(Tally),
}

/// Adds up the jobs in order, so that those past the failure, which depend on timing, stay out.
#[derive(Default)]
struct Ledger {
    total: Tally,
    added: usize,
    waiting: BTreeMap<usize, Tally>,
}

struct Search<'a> {
    judge: Judge<'a>,
    pace: Mutex<Pace>,
}

/// The tally counts the failure in. A run that compared nothing is an error, and not a pass.
pub fn search(
    judge: Judge,
    stored: impl Iterator<Item = Result<Test>> + Send,
    pool: &mut Pool,
) -> Result<(Tally, Option<Trial>)> {
    let (problem, generator) = (judge.problem, judge.problem.generator.as_deref());
    let count = generator.map_or(0, Generator::count);
    let full = generator.and_then(Generator::full_scale);
    let search = Search { judge, pace: Mutex::new(Pace::new(full.unwrap_or_default(), count)) };
    let generated =
        generator.into_iter().flat_map(|g| (0..count).map(move |i| Job::Generated(g, i)));
    let jobs = in_batches(problem, stored).map(Job::Stored).chain(generated);

    let ledger = Mutex::new(Ledger::default());
    let found = first_of(jobs, pool, |place, job, worker| {
        let (tally, trial) = match search.step(job, worker)? {
            Step::Tried(trial) => (Tally::of(&trial, problem), Some(*trial)),
            Step::Skipped(tally) => (tally, None),
        };
        let failure = trial.filter(Trial::failed);
        let mut ledger = ledger.lock().expect("no task panics");
        if failure.is_none() {
            ledger.enter(place, tally);
        }
        Ok(failure)
    })?;
    let mut tally = ledger.into_inner().expect("no task panics").total;
    let Some((_, failure)) = found else {
        return tally.check_compared(problem).map(|()| (tally, None));
    };
    tally.add(Tally::of(&failure, problem));
    if !tally.saw_answer {
        confirm::reference_speaks(judge, &failure, pool)?;
    }
    Ok((tally, Some(failure)))
}

pub fn in_batches(
    problem: &Problem,
    stored: impl Iterator<Item = Result<Test>> + Send,
) -> impl Iterator<Item = Result<Test>> + Send {
    stored.flat_map(|test| match (test, &problem.expert) {
        (Ok(test), Some(expert)) => match expert.batches(test) {
            Ok(batches) => batches.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        },
        (test, _) => vec![test],
    })
}

impl Ledger {
    fn enter(&mut self, place: usize, tally: Tally) {
        self.waiting.insert(place, tally);
        while let Some(next) = self.waiting.remove(&self.added) {
            self.total.add(next);
            self.added += 1;
        }
    }
}

impl Search<'_> {
    fn step(&self, job: Job, worker: &mut Worker) -> Result<Step> {
        let (generator, index) = match job {
            Job::Stored(test) => return self.stored(&test?, worker),
            Job::Generated(generator, index) => (generator, index),
        };
        let (problem, total) = (self.judge.problem.name, generator.count());
        (self.judge.watch)(Progress::Judging { problem, done: index, total });
        if let Some(scale) = generator.scale(index) {
            return self.scaled(generator, index, scale, worker);
        }
        let test = generator.test(index, worker)?;
        let trial = self.judge.try_on(&test, self.judge.usual_terms(), worker);
        Ok(Step::Tried(trial.map_err(|setback| setback.on(&test))?.into()))
    }

    fn stored(&self, test: &Test, worker: &mut Worker) -> Result<Step> {
        let terms = self.judge.usual_terms();
        let setback = match self.judge.try_on(test, terms, worker) {
            Ok(trial) => return Ok(Step::Tried(trial.into())),
            Err(setback) => setback,
        };
        let may_be_foreign = test.stored().is_some_and(|stored| stored.may_be_foreign);
        if let Some(blame) = setback.blame().filter(|_| may_be_foreign) {
            let foreign = vec![format!("skipping {}: {}", test.label, blame.deed)];
            return Ok(Step::Skipped(Tally { foreign, ..Tally::default() }));
        }
        if let Setback::BeyondReach(_) = setback {
            // A crash needs no answer.
            let unanswered = self.judge.try_on(test, Terms { patience: None, ..terms }, worker);
            if let Some(trial) = unanswered.ok().filter(Trial::failed) {
                return Ok(Step::Tried(trial.into()));
            }
            return Err(setback.on(test).with_hint(Some(ANSWER_BESIDE.to_string())));
        }
        Err(setback.on(test))
    }

    /// Here an input that is too much for a helper is no error: the user did not choose it.
    fn scaled(
        &self,
        generator: &dyn Generator,
        index: usize,
        scale: Scale,
        worker: &mut Worker,
    ) -> Result<Step> {
        let too_slow = Step::Skipped(Tally { beyond_reference: 1, ..Tally::default() });
        if self.pace().is_beyond_reference(scale) {
            return Ok(too_slow);
        } else if self.pace().has_had_its_time(scale) {
            return Ok(Step::Skipped(Tally { short_of_time: 1, ..Tally::default() }));
        }
        let (started, test) = (Instant::now(), generator.test(index, worker)?);
        let usual = self.judge.usual_terms();
        let terms = Terms { patience: Some(usual.cpu.max(BRIEF_PATIENCE)), ..usual };
        let trial = self.judge.try_on(&test, terms, worker);
        let cost = match &trial {
            // Making and checking so small an input is quick, so the rest is a busy machine.
            Ok(trial) if test.input.len() < SMALL_BYTES => {
                trial.attempt.run.usage.cpu + trial.reference_cpu.unwrap_or_default()
            }
            _ => started.elapsed(),
        };
        if !matches!(trial, Err(Setback::Illegal(_))) {
            self.pace().note_cost(scale, cost);
        }
        match trial {
            Ok(trial) => Ok(Step::Tried(trial.into())),
            Err(Setback::BeyondReach(_)) => {
                self.pace().note_time_out(scale);
                Ok(too_slow)
            }
            Err(Setback::Illegal(blame)) => Ok(Step::Skipped(Tally {
                refused: 1,
                first_refusal: Some(blame),
                ..Tally::default()
            })),
            Err(setback) => Err(setback.on(&test).with_hint(hints::max_size(self.judge, &test))),
        }
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().expect("no task panics")
    }
}
