//! What came of trying one program on one input.

use crate::problem::Test;
use crate::problem::channel::Attempt;
use crate::process::verdict::Verdict;
use std::time::Duration;

pub struct Trial {
    /// With its answer, if there is one.
    pub test: Test,
    pub attempt: Attempt,
    /// Whether the output mattered, and not only crashes and limits.
    pub is_checked: bool,
    /// If the answer is the reference's.
    pub reference_cpu: Option<Duration>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.attempt.fault.as_ref().map_or(Verdict::Accepted, |fault| fault.verdict)
    }

    pub fn failed(&self) -> bool {
        self.attempt.fault.is_some()
    }

    pub fn output(&self) -> &[u8] {
        &self.attempt.run.stdout
    }

    /// Another signal or exit code is another bug.
    pub fn fails_like(&self, other: &Trial) -> bool {
        let ends_alike = self.attempt.run.ending == other.attempt.run.ending;
        self.verdict() == other.verdict() && (ends_alike || self.verdict() == Verdict::WrongAnswer)
    }
}
