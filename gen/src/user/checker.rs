//! A checker, called as testlib's are.

use super::helper::{Helper, testlib_files};
use crate::problem::OrSetback;
use crate::problem::roles::Checker;
use crate::process::Worker;

pub struct CheckerProgram(pub Helper);

impl Checker for CheckerProgram {
    fn name(&self) -> &str {
        &self.0.program.name
    }

    fn objection(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
        worker: &mut Worker,
    ) -> OrSetback<Option<String>> {
        let run = self.0.run(&testlib_files([input, output, answer], worker)?, b"", worker)?;
        self.0.objection(&run, &[&run.stderr[..], &run.stdout].concat())
    }
}
