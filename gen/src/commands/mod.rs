//! One file a command.

mod answer;
mod explain;
mod generate;
mod hunt;
mod judge;
mod list;
mod stress;
mod validate;

use crate::cli::Command;
use crate::error::{Outcome, Result};

pub fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::List => list::run(),
        Command::Generate(call) => generate::run(&call),
        Command::Answer { problem, file } => answer::run(&problem, file.as_deref()),
        Command::Validate { problem, files } => validate::run(&problem, &files),
        Command::Explain(call) => explain::run(&call),
        Command::Judge(call) => judge::run(&call),
        Command::Stress(call) => stress::run(&call),
        Command::Hunt(call) => hunt::run(&call),
    }
}
