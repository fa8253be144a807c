//! The rows that `casegen test` prints.

use super::row::usage_cells;
use super::terminal;
use crate::engine::Trial;

/// `width` is that of the longest name.
pub fn row(trial: &Trial, width: usize) -> String {
    let [time, memory] = usage_cells(trial.attempt.run.usage);
    let is_known = trial.failed() || trial.is_checked;
    let verdict = if is_known { trial.verdict().code() } else { "-" };
    let line = format!("{:width$}  {verdict:3}  {time:>8}  {memory:>8}", trial.test.label);
    if is_known {
        terminal::coloured(&line, !trial.failed()) + "\n"
    } else {
        line + "  no answer to check\n"
    }
}
