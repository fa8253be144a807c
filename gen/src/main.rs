//! Arguments in, exit code out.

mod builtin;
mod cli;
mod commands;
mod engine;
mod error;
mod format;
mod home;
mod hunt;
mod judge;
mod problem;
mod process;
mod random;
mod store;
mod terminal;
mod text;
mod toolchain;
mod user;

use error::{Error, Outcome};
use std::process::ExitCode;

fn main() -> ExitCode {
    process::serve_if_launcher();
    match cli::parse().and_then(|command| command.map_or(Ok(Outcome::Passed), commands::run)) {
        Ok(Outcome::Passed) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::from(1),
        Err(Error::Fault(message)) => {
            terminal::note(&format!("error: {message}"));
            ExitCode::from(2)
        }
        Err(Error::Interrupted) => {
            terminal::note("interrupted");
            ExitCode::from(130)
        }
    }
}
