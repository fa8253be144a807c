//! What one solution's run adds up to.

use super::trial::Trial;
use crate::error::{Result, fault};
use crate::problem::compare::is_blank;
use crate::problem::scale::Scale;
use crate::problem::{Blame, Origin, Problem};
use crate::process::Usage;
use std::collections::HashSet;

pub const SILENT_REFERENCE: &str = "the reference never printed anything, so nothing was compared. \
    If the problem uses files, name them with --input-file and --output-file";

#[derive(Default)]
pub struct Tally {
    pub cases: usize,
    /// A hash for each different case.
    pub distinct: HashSet<u64>,
    /// The most time and the most memory that any run took.
    pub worst: Usage,
    /// Cases whose output mattered, and not only crashes and limits.
    pub checked: usize,
    /// Whether any answer held a token.
    pub saw_answer: bool,
    /// Whether any check had a token to look at.
    pub saw_token: bool,
    /// Whether an interactor left something for a checker, with none to read it.
    pub left_output_unread: bool,
    pub largest_input_bytes: usize,
    /// The largest size and the largest values that a format's inputs reached.
    pub reach: Scale,
    /// Saved failures that are not this problem's, each with the reason.
    pub foreign: Vec<String>,
    /// Inputs from a format that the validator refused, and why it refused the first.
    pub refused: usize,
    pub first_refusal: Option<Blame>,
    /// Inputs from a format that were skipped as too slow for the reference, and for the run.
    pub beyond_reference: usize,
    pub short_of_time: usize,
}

impl Tally {
    pub fn of(trial: &Trial, problem: &Problem) -> Tally {
        let (answer, output) = (trial.test.answer.as_deref().unwrap_or_default(), trial.output());
        let (cases, is_interactive) = (trial.test.cases.len(), problem.channel.is_interactive());
        let has_no_reader = problem.checker.is_none()
            && !problem.compares_tokens(answer, output)
            && !is_blank(output);
        let scale = match (&problem.generator, &trial.test.origin) {
            (Some(generator), Origin::Generated { index }) => generator.scale(*index),
            _ => None,
        };
        Tally {
            cases,
            distinct: trial.test.cases.iter().copied().collect(),
            worst: trial.attempt.run.usage,
            checked: if trial.is_checked { cases } else { 0 },
            saw_answer: !is_blank(answer),
            saw_token: trial.is_checked
                && (is_interactive || !is_blank(answer) || !is_blank(output)),
            left_output_unread: has_no_reader
                && problem.comparison.difference(answer, output).is_some(),
            reach: scale.unwrap_or_default(),
            largest_input_bytes: trial.test.input.len(),
            ..Tally::default()
        }
    }

    pub fn add(&mut self, other: Tally) {
        self.cases += other.cases;
        self.distinct.extend(other.distinct);
        self.worst.cpu = self.worst.cpu.max(other.worst.cpu);
        self.worst.peak_bytes = self.worst.peak_bytes.max(other.worst.peak_bytes);
        self.checked += other.checked;
        self.saw_answer |= other.saw_answer;
        self.saw_token |= other.saw_token;
        self.left_output_unread |= other.left_output_unread;
        self.largest_input_bytes = self.largest_input_bytes.max(other.largest_input_bytes);
        self.reach.size = self.reach.size.max(other.reach.size);
        self.reach.values = self.reach.values.max(other.reach.values);
        self.foreign.extend(other.foreign);
        self.refused += other.refused;
        self.first_refusal = self.first_refusal.take().or(other.first_refusal);
        self.beyond_reference += other.beyond_reference;
        self.short_of_time += other.short_of_time;
    }

    /// For a run with no failure, which is no pass if it compared nothing.
    pub fn check_compared(&self, problem: &Problem) -> Result<()> {
        if self.checked > 0 && !self.saw_token {
            let all_empty = "every answer and every output is empty, so nothing was compared";
            return fault(if problem.reference.is_some() { SILENT_REFERENCE } else { all_empty });
        }
        let why = match &self.first_refusal {
            _ if self.cases > 0 => return Ok(()),
            Some(Blame { deed, details }) => {
                format!("every input from the format was refused; first, {deed}\n{details}")
            }
            None if self.beyond_reference > 0 => {
                "the reference is too slow even for the smallest inputs".into()
            }
            None => format!("no case is stored, and --count is 0\n{}", self.foreign.join("\n")),
        };
        fault(format!("nothing to judge: {why}"))
    }
}
