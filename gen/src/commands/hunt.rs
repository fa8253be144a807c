//! `casegen hunt`

use crate::builtin::Puzzle;
use crate::cli::Hunt;
use crate::error::{Error, Outcome, Result, fault};
use crate::hunt::{self, Confidence};
use crate::judge::{self, Pool, Shelf};
use crate::text::escape;
use crate::text::words;
use crate::{process, random, terminal};

pub fn run(call: &Hunt) -> Result<Outcome> {
    let problem = crate::builtin::named(&call.problem)?;
    let mut stored = Vec::new();
    for path in Shelf::open(problem.name, call.cases.as_deref(), None, true)?.inputs {
        stored.extend(judge::read_cases(problem, &path)?);
    }
    let mut pool = Pool::start(call.cores.jobs)?;
    let program = match judge::build_all(&[&call.solution], &mut pool)?.remove(0) {
        Ok(program) => program,
        Err(message) => {
            terminal::note(&format!(
                "CE: {} does not compile\n{message}",
                escape::path(&call.solution)
            ));
            return Ok(Outcome::Failed);
        }
    };
    let seed = call.seed.unwrap_or_else(random::fresh_seed);
    terminal::note(&format!("seed {seed}"));

    let haul = hunt::search(problem, &program, call, &stored, seed, &mut pool)?;
    if let Some(crash) = &haul.crash {
        terminal::note(crash);
    }
    let Some(record) = haul.slowest() else {
        return if process::interrupted() {
            Err(Error::Interrupted)
        } else {
            fault("no case was tried; expected more --seconds")
        };
    };
    let remark = match record.confidence {
        Confidence::Measured => "",
        Confidence::CutOff => " or more: the hunt ended during its run",
        Confidence::OverLimit => " or more: over the time limit",
    };
    let (tried, time) = (words::counted(haul.tried, "case"), words::duration(record.cpu));
    terminal::note(&format!("slowest of {tried}: {time}{remark}"));
    terminal::print(&record.case.to_string())?;
    Ok(Outcome::passed_if(record.confidence != Confidence::OverLimit && haul.crash.is_none()))
}
