//! Searches for a program's slowest case: keep the slowest few, and mutate them.
//!
//! Noise only ever adds time, so a case's cost is the least of its measurements.

use crate::builtin::{AnyCase, Puzzle};
use crate::cli::Hunt;
use crate::error::{Error, Result};
use crate::judge::{self, Pool, Program, Worker};
use crate::process::{Ending, Limits};
use crate::random::{Random, stable_hash};
use crate::terminal;
use crate::text::escape;
use crate::text::words;
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

const ELITE_SIZE: usize = 12;
/// Before any mutation, so many cases of each shape are tried.
const OPENING_ROUNDS: usize = 8;
/// Fresh cases get this share of the time. A share of the tries would be almost none of it, as
/// mutants of slow cases are slow.
const FRESH_SHARE: f64 = 0.2;
/// Above this, noise is small beside the time, and each further run costs the search more.
const LONG_RUN: Duration = Duration::from_millis(50);
/// Far above a judge's limit, so that a hungry program is timed to its end.
const MEMORY_LIMIT_MB: u64 = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Confidence {
    Measured,
    /// The hunt ended during its first run, so the time is a lower bound.
    CutOff,
    OverLimit,
}

pub struct Timed {
    pub case: AnyCase,
    pub cpu: Duration,
    pub confidence: Confidence,
}

#[derive(Default)]
pub struct Haul {
    /// Slowest first.
    elite: Vec<Timed>,
    seen: HashSet<u64>,
    pub tried: usize,
    time_on_fresh: Duration,
    time_on_all: Duration,
    /// The report of the first run that ended badly for another cause than time.
    pub crash: Option<String>,
}

impl Haul {
    pub fn slowest(&self) -> Option<&Timed> {
        self.elite.first()
    }

    /// How many runs it takes to believe a time.
    fn runs_needed(&self, cpu: Duration) -> usize {
        let for_noise = usize::from(cpu < LONG_RUN);
        match self.elite.iter().take_while(|other| other.cpu >= cpu).count() {
            0 => 2 + for_noise,
            ELITE_SIZE => 1,
            _ => 1 + for_noise,
        }
    }

    /// Each place in the elite is chosen half as often as the one before.
    fn parent(&self, random: &mut Random) -> AnyCase {
        self.elite.iter().find(|_| random.percent(50)).unwrap_or(&self.elite[0]).case.clone()
    }

    fn add(&mut self, timed: Timed) {
        self.tried += 1;
        self.elite.push(timed);
        self.elite.sort_by_key(|timed| {
            std::cmp::Reverse((timed.confidence == Confidence::OverLimit, timed.cpu))
        });
        self.elite.truncate(ELITE_SIZE);
    }
}

struct Hunter<'a> {
    problem: &'a Puzzle,
    program: &'a Program,
    call: &'a Hunt,
    stored: &'a [AnyCase],
    limits: Limits,
    deadline: Instant,
    haul: Mutex<Haul>,
}

/// Ends at the deadline, at Ctrl-C, or at a case over the time limit.
pub fn search(
    problem: &Puzzle,
    program: &Program,
    call: &Hunt,
    stored: &[AnyCase],
    seed: u64,
    pool: &mut Pool,
) -> Result<Haul> {
    let cpu = call.time_limit.unwrap_or(problem.time_limit) * call.repeat as u32;
    let limits = judge::limits(cpu, MEMORY_LIMIT_MB);
    let deadline = Instant::now() + call.seconds;
    let hunter =
        Hunter { problem, program, call, stored, limits, deadline, haul: Mutex::default() };
    let ending = pool.find_first(usize::MAX, |index, worker| {
        hunter.try_one(index, &mut Random::new(seed, "hunt", index), worker)?;
        terminal::progress(|| hunter.progress());
        let over_limit =
            hunter.haul().slowest().is_some_and(|t| t.confidence == Confidence::OverLimit);
        Ok((over_limit || Instant::now() >= deadline).then_some(()))
    });
    match ending {
        Ok(_) | Err(Error::Interrupted) => Ok(hunter.haul.into_inner().expect("no task panics")),
        Err(error) => Err(error),
    }
}

impl Hunter<'_> {
    fn haul(&self) -> MutexGuard<'_, Haul> {
        self.haul.lock().expect("no task panics")
    }

    fn try_one(&self, index: usize, random: &mut Random, worker: &mut Worker) -> Result<()> {
        let started = Instant::now();
        let fresh = self.fresh_case(index, random);
        let is_fresh = fresh.is_some();
        let case = fresh.unwrap_or_else(|| self.mutant(random));
        if self.haul().seen.insert(stable_hash(case.to_string().as_bytes())) {
            let timed = self.measure(case, worker)?;
            self.haul().add(timed);
        }
        let (mut haul, spent) = (self.haul(), started.elapsed());
        haul.time_on_all += spent;
        haul.time_on_fresh += spent * u32::from(is_fresh);
        Ok(())
    }

    /// A stored or a generated case, unless it is time for a mutant.
    fn fresh_case(&self, index: usize, random: &mut Random) -> Option<AnyCase> {
        let Some(turn) = index.checked_sub(self.stored.len()) else {
            return Some(self.stored[index].clone());
        };
        let shapes = self.problem.shapes;
        let wanted = {
            let haul = self.haul();
            haul.elite.is_empty() || haul.time_on_fresh < haul.time_on_all.mul_f64(FRESH_SHARE)
        };
        let wanted = wanted || self.call.no_mutation || turn < OPENING_ROUNDS * shapes.len();
        // Large shapes first, in case time is short.
        wanted.then(|| (shapes[shapes.len() - 1 - turn % shapes.len()].generate)(random))
    }

    fn mutant(&self, random: &mut Random) -> AnyCase {
        let parent = self.haul().parent(random);
        let mut case = parent.mutated(random);
        while random.percent(35) {
            case = case.mutated(random);
        }
        case
    }

    fn measure(&self, case: AnyCase, worker: &mut Worker) -> Result<Timed> {
        let input = self.problem.input(&vec![case.clone(); self.call.repeat]);
        let mut timed = Timed { case, cpu: Duration::MAX, confidence: Confidence::CutOff };
        for runs in 1.. {
            let run = worker.call(crate::process::Call {
                program: self.program,
                arguments: &[],
                input: input.as_bytes(),
                limits: self.limits,
                folder: None,
                deadline: Some(self.deadline),
            })?;
            let (cpu, confidence) = match run.ending {
                Ending::Cancelled if runs > 1 => break,
                Ending::Cancelled => (run.usage.cpu, Confidence::CutOff),
                Ending::OutOfTime | Ending::Asleep => (self.limits.cpu, Confidence::OverLimit),
                _ => {
                    if let Some((verdict, cause)) = judge::abnormal_end(&run, self.limits) {
                        let (code, name) = (verdict.code(), &self.program.name);
                        let input = escape::block(timed.case.to_string().as_bytes(), 25, 0);
                        self.haul()
                            .crash
                            .get_or_insert(format!("{code}: {name} {cause}, on\n{input}"));
                    }
                    (run.usage.cpu, Confidence::Measured)
                }
            };
            let cpu = cpu / self.call.repeat as u32;
            if cpu < timed.cpu {
                (timed.cpu, timed.confidence) = (cpu, confidence);
            }
            let needed = match timed.confidence {
                Confidence::Measured => self.haul().runs_needed(timed.cpu),
                Confidence::CutOff => 1,
                Confidence::OverLimit => 2,
            };
            if runs >= needed {
                break;
            }
        }
        Ok(timed)
    }

    fn progress(&self) -> String {
        let haul = self.haul();
        let slowest = words::duration(haul.slowest().map_or(Duration::ZERO, |timed| timed.cpu));
        let left = self.deadline.saturating_duration_since(Instant::now()).as_secs();
        format!("hunting: {} cases, slowest {slowest}, {left} s left", haul.tried)
    }
}
