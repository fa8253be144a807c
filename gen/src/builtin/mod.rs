//! What the tools need to know about a problem, and the list of problems.

mod chinese_checkers;
mod desert_escape;
mod mix;
mod painted_cube;

pub use mix::Mix;

use crate::error::{Result, fault};
use crate::random::Random;
use crate::svg::Picture;
use crate::text::escape;
use crate::text::input::{Flaw, Lines, TextFile};
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

pub static PROBLEMS: &[&Problem] =
    &[&painted_cube::PROBLEM, &chinese_checkers::PROBLEM, &desert_escape::PROBLEM];

pub type Answer = i128;
pub type AnyCase = Arc<dyn Case>;
/// A value, or in plain words why there is none.
pub type OrCause<T> = std::result::Result<T, String>;

/// One case. It prints as the problem's input, with a final newline.
pub trait Case: Display + Send + Sync {
    /// Holds it to the statement's limits, which reading does not.
    fn check_limits(&self) -> OrCause<()>;
    /// The reference's answer, unless the case is beyond its reach.
    fn answer(&self) -> OrCause<Answer>;
    /// Every legal case that is one small step smaller.
    fn removals(&self) -> Vec<AnyCase>;
    /// Other smaller legal cases that are worth a try, boldest first.
    fn shortcuts(&self) -> Vec<AnyCase>;
    /// A legal case much like this one.
    fn mutated(&self, random: &mut Random) -> AnyCase;
    /// The steps behind the answer, already replayed under the rules.
    fn explain(&self) -> OrCause<Explanation>;
}

pub struct Explanation {
    pub answer: Answer,
    /// The JSON members that follow `answer`.
    pub json_steps: String,
    pub text: String,
    pub picture: Picture,
}

pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    /// What a name and a seed generate is promised to stay. Add a shape; never change one.
    pub generate: fn(&mut Random) -> AnyCase,
}

pub struct Problem {
    /// Also the name of its file in `solutions/` and of its folder in `cases/`.
    pub name: &'static str,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    /// Whether the source puts several cases in one input.
    pub several_cases_a_run: bool,
    pub default_count: usize,
    /// Printed between two cases.
    pub separator: &'static str,
    /// From small to large.
    pub shapes: &'static [Shape],
    /// Reads one case. The next line is not blank.
    pub read_case: fn(&mut Lines) -> std::result::Result<AnyCase, Flaw>,
    /// Advice on a wrong answer, given the right one and the program's.
    pub hint: fn(Answer, &str) -> Option<&'static str>,
}

impl Problem {
    /// By its name, or by any part that is unique.
    pub fn named(part: &str) -> Result<&'static Problem> {
        let wanted = part.to_lowercase().replace('-', "_");
        let matching: Vec<_> = PROBLEMS.iter().filter(|p| p.name.contains(&wanted)).collect();
        if let [problem] = matching[..] {
            return Ok(problem);
        }
        let names: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
        let (part, names) = (escape::line(part.as_bytes()), names.join(", "));
        let how_many = if matching.is_empty() { "no" } else { "more than one" };
        fault(format!("'{part}' names {how_many} problem; expected one of {names}"))
    }

    /// Each case with its first line. A flaw is the last item.
    pub fn read<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = std::result::Result<(usize, AnyCase), Flaw>> + 'a {
        let (mut lines, mut broken) = (Lines::new(text), false);
        std::iter::from_fn(move || {
            lines.skip_blanks();
            if broken || lines.at_end() {
                return None;
            }
            let first_line = lines.number + 1;
            let case = (self.read_case)(&mut lines);
            broken = case.is_err();
            Some(case.map(|case| (first_line, case)))
        })
    }

    /// All the cases, if there are any and every one is within the statement's limits.
    pub fn read_legal(&self, source: &TextFile) -> std::result::Result<Vec<AnyCase>, Flaw> {
        let check = |(line, case): (usize, AnyCase)| match case.check_limits() {
            Ok(()) => Ok(case),
            Err(cause) => Err(Flaw { line, cause }),
        };
        let mut cases = self.read(&source.text).peekable();
        cases.peek().ok_or_else(Flaw::no_case)?;
        cases.map(|case| case.and_then(check)).collect()
    }

    pub fn input(&self, cases: &[AnyCase]) -> String {
        cases.iter().map(ToString::to_string).collect::<Vec<_>>().join(self.separator)
    }
}

fn boxed<C: Case + 'static>(cases: impl IntoIterator<Item = C>) -> Vec<AnyCase> {
    cases.into_iter().map(|case| Arc::new(case) as AnyCase).collect()
}

fn beyond_reach<T>(why: &str) -> OrCause<T> {
    Err(format!("this case is beyond the reference's reach: {why}"))
}

/// For `map_err` on a replay that failed.
fn refused_by_replay(cause: String) -> String {
    format!("the explanation broke the rules, which is a fault in casegen: {cause}")
}

#[cfg(test)]
mod tests;
