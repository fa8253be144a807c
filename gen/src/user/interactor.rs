//! An interactor, called as testlib's are. What it writes to its OUTPUT file is the run's output.

use super::helper::{Helper, testlib_files};
use crate::problem::OrSetback;
use crate::problem::channel::{Attempt, Channel, Fault};
use crate::process::verdict::Verdict;
use crate::process::{Call, Dialogue, Side, Worker};
use std::fs;
use std::sync::Arc;

const FLUSH_HINT: &str = "does it flush after every line? Use `endl` or `fflush(stdout)` in C++, \
                          `flush=True` in Python";

/// The solutions and the reference share one.
#[derive(Clone)]
pub struct Interactor(pub Arc<Helper>);

impl Channel for Interactor {
    fn run(&self, call: Call, answer: &[u8], worker: &mut Worker) -> OrSetback<Attempt> {
        let files = testlib_files([call.input, b"", answer], worker)?;
        let Dialogue { solution, interactor, last_lines, first_to_end, deadlocked } =
            worker.converse(call, self.0.call(&files, b""))?;
        let mut attempt = Attempt { exchange: last_lines, ..Attempt::new(solution, call.limits)? };
        attempt.run.stdout = fs::read(&files[1]).unwrap_or_default();
        if deadlocked {
            let cause = format!("and {} waited for each other", self.0.program.name);
            attempt.fault =
                Some(Fault { verdict: Verdict::TimeLimit, cause, hint: Some(FLUSH_HINT) });
        // Whoever is left alone is likely to fail as well, so the first fault is the real one.
        } else if first_to_end == Side::Interactor || attempt.fault.is_none() {
            let objection = self.0.objection(&interactor, &interactor.stderr)?;
            let refusal = objection.map(|cause| Fault::new(Verdict::WrongAnswer, cause));
            attempt.fault = refusal.or(attempt.fault);
        }
        Ok(attempt)
    }

    fn is_interactive(&self) -> bool {
        true
    }
}
