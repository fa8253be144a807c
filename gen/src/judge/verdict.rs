//! What a run means.

use crate::process::{Ending, Limits, MEGABYTE, Run};
use crate::text::escape;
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

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The first difference between the tokens, in words.
pub fn difference(expected: &[u8], output: &[u8]) -> Option<String> {
    let (mut expected, mut output) = (tokens(expected), tokens(output));
    let show = |token: &[u8]| escape::short_line(token, 40);
    for place in 1_u64.. {
        return Some(match (expected.next(), output.next()) {
            (None, None) => break,
            (right, printed) if right == printed => continue,
            (Some(right), Some(printed)) => {
                format!("printed {} as token {place}; expected {}", show(printed), show(right))
            }
            (Some(right), None) => format!("printed no token {place}; expected {}", show(right)),
            (None, Some(extra)) => format!("printed {} after the end of the answer", show(extra)),
        });
    }
    None
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn only_tokens_matter() {
        assert_eq!(difference(b"1\n2\n", b" 1 \r\n\n2"), None);
        assert_eq!(difference(b"1\n2\n", b"12").unwrap(), "printed 12 as token 1; expected 1");
        assert_eq!(difference(b"1\n2\n", b"1").unwrap(), "printed no token 2; expected 2");
        assert_eq!(
            difference(b"1", b"1 \xff").unwrap(),
            r"printed \xff after the end of the answer"
        );
    }
}
