//! Results to standard output; progress and notes to standard error.

use crate::error::{Result, fault};
use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const ERASE_LINE: &str = "\r\x1b[K";
const PROGRESS_WIDTH: usize = 78;

static READER_GONE: AtomicBool = AtomicBool::new(false);
static PROGRESS_SHOWN: AtomicBool = AtomicBool::new(false);
static LAST_PROGRESS: Mutex<Option<Instant>> = Mutex::new(None);

/// A closed pipe is no error, so that the exit code still tells the verdict.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    erase_progress();
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            READER_GONE.store(true, Ordering::Relaxed);
            Ok(())
        }
        Err(error) => fault(format!("cannot write to standard output: {error}")),
        Ok(()) => Ok(()),
    }
}

/// For people. With `--json` it goes to standard error, so that standard output holds nothing else.
pub fn say(text: &str, json: bool) -> Result<()> {
    if json {
        note(text);
        return Ok(());
    }
    print(text)
}

/// Whether more output would be wasted.
pub fn reader_gone() -> bool {
    READER_GONE.load(Ordering::Relaxed)
}

pub fn note(text: &str) {
    erase_progress();
    to_stderr(&format!("{}\n", text.trim_end()));
}

/// On a terminal, one line that rewrites itself. In a pipe, a plain line now and then.
pub fn progress(describe: impl FnOnce() -> String) {
    let Ok(mut last) = LAST_PROGRESS.try_lock() else { return };
    let elapsed = last.get_or_insert_with(Instant::now).elapsed();
    if elapsed < Duration::from_millis(100) {
        return;
    } else if understands_escapes(&io::stderr()) {
        let line: String = describe().chars().take(PROGRESS_WIDTH).collect();
        to_stderr(&format!("{ERASE_LINE}{line}"));
        PROGRESS_SHOWN.store(true, Ordering::Relaxed);
    } else if elapsed >= Duration::from_secs(5) {
        note(&describe());
    } else {
        return;
    }
    *last = Some(Instant::now());
}

/// Green or red, if standard output is a terminal and colour is wanted.
pub fn coloured(text: &str, good: bool) -> String {
    let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if refused || !understands_escapes(&io::stdout()) {
        return text.to_string();
    }
    format!("\x1b[1;{}m{text}\x1b[0m", if good { 32 } else { 31 })
}

fn understands_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn erase_progress() {
    if PROGRESS_SHOWN.swap(false, Ordering::Relaxed) {
        to_stderr(ERASE_LINE);
    }
}

fn to_stderr(text: &str) {
    // If this fails there is nowhere left to say so.
    let _ = io::stderr().write_all(text.as_bytes());
}
