//! `casegen generate`

use crate::builtin::{Mix, Puzzle};
use crate::cli::Generate;
use crate::error::{Error, Outcome, Result};
use crate::text::escape;
use crate::{random, store::pairs, terminal};

pub fn run(call: &Generate) -> Result<Outcome> {
    let problem = crate::builtin::named(&call.problem)?;
    let seed = call.seed.unwrap_or_else(random::fresh_seed);
    let mix = Mix::new(problem, call.shape.as_deref(), seed, call.count)?;
    if call.seed.is_none() {
        terminal::note(&format!("seed {seed}"));
    }
    for index in 0..call.count {
        let case = mix.case(index);
        if let Some(folder) = &call.out {
            let (shape, place) = mix.shape_of(index);
            let stem = format!("{}-{seed}-{:03}", shape.name, place + 1);
            let answer = format!("{}\n", case.answer().map_err(Error::Fault)?);
            let path =
                pairs::write(folder, &stem, case.to_string().as_bytes(), Some(answer.as_bytes()))?;
            terminal::print(&format!("{}\n", escape::path(&path)))?;
        } else if terminal::reader_gone() {
            break;
        } else {
            terminal::print(&format!("{}{case}", if index == 0 { "" } else { problem.separator }))?;
        }
    }
    Ok(Outcome::Passed)
}
