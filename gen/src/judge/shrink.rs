//! Makes a failing input smaller while it stays legal and fails in the same way.

use super::Pool;
use super::problem_suite::test_of;
use super::suite::{Failure, Retrial};
use super::verdict::Verdict;
use crate::builtin::{Answer, AnyCase, OrCause, Puzzle};
use crate::error::Result;
use crate::terminal;
use crate::text::words;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// This bound gives the same result on every machine.
const MAX_TRIES: usize = 20_000;
/// This one is for slow programs.
const MAX_TIME: Duration = Duration::from_secs(60);

type Input = Vec<AnyCase>;

struct Shrinker<'a> {
    problem: &'a Puzzle,
    retrial: Retrial<'a>,
    pool: &'a mut Pool,
    input: Input,
    failure: &'a mut Failure,
    tried: HashSet<String>,
    started: Instant,
}

/// Says what was done, unless the verdict is not one to shrink.
pub fn shrink(
    problem: &Puzzle,
    input: Input,
    failure: &mut Failure,
    retrial: Retrial,
    pool: &mut Pool,
) -> Result<Option<String>> {
    let edit_cases = match failure.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError => true,
        // A smaller case would sit on the limit, and fail only now and then.
        Verdict::MemoryLimit | Verdict::OutputLimit if input.len() > 1 => false,
        _ => return Ok(None),
    };
    let (tried, started) = (HashSet::new(), Instant::now());
    let mut shrinker = Shrinker { problem, retrial, pool, input, failure, tried, started };
    shrinker.run(edit_cases)?;
    let tries = words::counted(shrinker.tried.len(), "smaller input");
    let ending = if shrinker.is_spent() { ", and stopped at its bound" } else { "" };
    Ok(Some(format!("shrinking tried {tries}{ending}")))
}

impl Shrinker<'_> {
    fn run(&mut self, edit_cases: bool) -> Result<()> {
        // The steps take turns. Those that just failed are likely to fail again, and a small one
        // that keeps helping must not shut out the large ones.
        let mut cursor = 0;
        while !self.is_spent() {
            if self.take_first(fewer_cases(&self.input))?.is_some() {
                continue;
            } else if !edit_cases {
                break;
            }
            let mut steps = edits(&self.input, |case| [case.shortcuts(), case.removals()].concat());
            let count = steps.len().max(1);
            steps.rotate_left(cursor % count);
            if let Some(place) = self.take_first(steps)? {
                cursor = (cursor % count + place + 1) % count;
            } else if !self.take_pair()? {
                break;
            }
        }
        Ok(())
    }

    fn take_pair(&mut self) -> Result<bool> {
        for first in removals(&self.input) {
            if self.take_first(removals(&first))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the first candidate that fails alike, and returns its place.
    fn take_first(&mut self, candidates: Vec<Input>) -> Result<Option<usize>> {
        let texts = candidates.iter().map(|input| self.problem.input(input)).enumerate();
        let mut listed = HashSet::new();
        let new =
            texts.filter(|(_, text)| !self.tried.contains(text) && listed.insert(text.clone()));
        let new: Vec<(usize, String)> = new.take(MAX_TRIES - self.tried.len()).collect();

        let Shrinker { problem, retrial, started, .. } = *self;
        let (tries, cases) = (self.tried.len(), words::counted(self.input.len(), "case"));
        let found = self.pool.find_first(new.len(), |index, worker| {
            if started.elapsed() > MAX_TIME {
                return Ok(Some(None));
            }
            terminal::progress(|| format!("shrinking {cases}: {} tries", tries + index));
            let input = &candidates[new[index].0];
            let answers: OrCause<Vec<Answer>> = input.iter().map(|case| case.answer()).collect();
            let Ok(answers) = answers else { return Ok(None) };
            Ok(retrial.fails_alike(test_of(problem, input, &answers), worker)?.map(Some))
        })?;

        // Only the tries up to the first success count, since only they do not depend on timing.
        let used = found.as_ref().map_or(new.len(), |found| found.0 + 1);
        self.tried.extend(new[..used].iter().map(|candidate| candidate.1.clone()));
        let Some((index, Some(failure))) = found else { return Ok(None) };
        let place = new[index].0;
        (self.input, *self.failure) = (candidates[place].clone(), failure);
        Ok(Some(place))
    }

    fn is_spent(&self) -> bool {
        self.tried.len() >= MAX_TRIES || self.started.elapsed() > MAX_TIME
    }
}

/// Each case alone, then the input without ever shorter stretches.
fn fewer_cases(input: &[AnyCase]) -> Vec<Input> {
    if input.len() < 2 {
        return Vec::new();
    }
    let alone = input.iter().map(|case| vec![case.clone()]);
    let lengths = std::iter::successors(Some(input.len() / 2), |&n| Some(n / 2).filter(|&n| n > 0));
    // Halves and quarters make a long input short before single cases are worth listing.
    let lengths = lengths.take_while(|length| length * 64 >= input.len());
    alone.chain(lengths.flat_map(|length| without_stretches(input, length))).collect()
}

fn without_stretches(input: &[AnyCase], length: usize) -> impl Iterator<Item = Input> {
    let without =
        move |start: usize| [&input[..start], &input[input.len().min(start + length)..]].concat();
    (0..input.len()).step_by(length).map(without).filter(|rest| !rest.is_empty())
}

/// The input with one case replaced by one of its variants, in every way.
fn edits(input: &[AnyCase], variants: impl Fn(&AnyCase) -> Vec<AnyCase>) -> Vec<Input> {
    let replace = |place: usize| {
        let with = move |case: AnyCase| [&input[..place], &[case], &input[place + 1..]].concat();
        variants(&input[place]).into_iter().map(with)
    };
    (0..input.len()).flat_map(replace).take(MAX_TRIES).collect()
}

fn removals(input: &[AnyCase]) -> Vec<Input> {
    without_stretches(input, 1).chain(edits(input, |case| case.removals())).collect()
}
