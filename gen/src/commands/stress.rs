//! `casegen stress`

use crate::cli::Stress;
use crate::error::{Outcome, Result, fault};
use crate::judge::{Pool, Session, StressSuite, Suite};
use crate::random;
use std::path::Path;

pub fn run(call: &Stress) -> Result<Outcome> {
    let options = &call.options;
    if options.shape.is_some() || options.batch.is_some_and(|batch| batch != 1) {
        return fault(
            "stress takes no --shape or --batch: the generator decides what an input holds",
        );
    }
    let seed = options.seed.unwrap_or_else(random::fresh_seed);
    let mut pool = Pool::start(options.cores.jobs)?;
    let suite = StressSuite::new(call, seed, &mut pool)?;
    let entries: Vec<(&dyn Suite, &Path)> =
        call.solutions.iter().map(|file| (&suite as &dyn Suite, file.as_path())).collect();
    Session { options, seed, ours: false }.judge(&entries, &mut pool)
}
