//! What a run means.

use crate::process::{Ending, Limits, MEGABYTE, Run};
use crate::text::words;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// A program may print this much more than twice the right answer.
pub const SPARE_OUTPUT_BYTES: u64 = 16 * MEGABYTE;
/// What Rust, C++ and Python say when one huge request is refused before any memory is used.
const ALLOCATION_FAILURES: [&str; 3] = ["memory allocation of ", "std::bad_alloc", "MemoryError"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
            Verdict::CompileError => "CE",
        }
    }
}

pub fn limits(cpu: Duration, megabytes: u64) -> Limits {
    Limits { cpu, memory_bytes: megabytes * MEGABYTE, output_bytes: SPARE_OUTPUT_BYTES }
}

/// The verdict and its cause, unless the program exited with 0 within its limits.
pub fn abnormal_end(run: &Run, limits: Limits) -> Option<(Verdict, String)> {
    let time = words::duration(limits.cpu);
    Some(match run.ending {
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(_) if was_refused_memory(run) => {
            (Verdict::MemoryLimit, "asked for more memory than there is".to_string())
        }
        Ending::Exited(status) => (Verdict::RuntimeError, describe(status)),
        Ending::OutOfTime => (Verdict::TimeLimit, format!("used more than {time} of CPU time")),
        Ending::Asleep => (Verdict::TimeLimit, format!("slept or waited for more than {time}")),
        Ending::OutOfMemory => {
            (Verdict::MemoryLimit, format!("used more than {} MB", limits.memory_bytes / MEGABYTE))
        }
        Ending::Flooding => (
            Verdict::OutputLimit,
            format!("printed more than {} MB", limits.output_bytes / MEGABYTE),
        ),
        Ending::Cancelled => return None,
    })
}

fn was_refused_memory(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    ALLOCATION_FAILURES.iter().any(|words| stderr.contains(words))
}

fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("ended with exit code {}", status.code().unwrap_or_default());
    };
    let meaning = match signal {
        4 => " (SIGILL: an illegal instruction)",
        6 => " (SIGABRT: it aborted)",
        8 => " (SIGFPE: often a division by zero)",
        9 => " (SIGKILL)",
        11 => " (SIGSEGV: a bad address, or a stack overflow)",
        _ => "",
    };
    format!("was killed by signal {signal}{meaning}")
}
