//! Runs a program under limits and measures it.

mod launcher;
mod pool;
mod program;
mod sys;
mod tree;
pub mod verdict;
mod wire;

pub use pool::{Pool, Worker};
pub use program::Program;
pub use sys::{catch_interrupts, interrupted};

use std::ffi::OsString;
use std::fs::{self, DirBuilder, File};
use std::io::{self, BufReader, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, FileExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, ffi::OsStr};

pub const MEGABYTE: u64 = 1 << 20;
const LAUNCHER_FLAG: &str = "--internal-launcher";
/// So much is kept from each end of standard error.
const STDERR_END_BYTES: usize = 32 * 1024;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// By itself or by a signal, within every limit.
    Exited(ExitStatus),
    OutOfTime,
    Asleep,
    OutOfMemory,
    Flooding,
    Cancelled,
}

/// What a program and all its descendants used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// A `main` that uses `Runner` calls this first. In a launcher it never returns.
pub fn serve_if_launcher() {
    let mut words = env::args_os().skip(1);
    if let (Some(LAUNCHER_FLAG), Some(input)) =
        (words.next().as_deref().and_then(OsStr::to_str), words.next())
    {
        // It ends when the runner hangs up, and then there is nobody to tell.
        let _ = launcher::serve(Path::new(&input));
        process::exit(0);
    }
}

/// A new folder that only this user can enter, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(parent: &Path) -> io::Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        loop {
            let name =
                format!("casegen-{}-{}", process::id(), MADE.fetch_add(1, Ordering::Relaxed));
            let path = std::path::absolute(parent.join(name))?;
            match DirBuilder::new().mode(0o700).create(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => return made.map(|()| Scratch(path)),
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Runs one program at a time, through a launcher of its own.
pub struct Runner {
    // Fields drop in this order: the launcher sees the hang-up before we wait for it.
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    _launcher: Awaited,
    input: File,
    pub scratch: Scratch,
}

struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

impl Runner {
    pub fn start() -> io::Result<Runner> {
        let scratch = Scratch::new(&env::temp_dir())?;
        let input_path = scratch.0.join("stdin");
        let input = File::create(&input_path)?;
        let mut command = Command::new(env::current_exe()?);
        // Outside the terminal's process group, so that Ctrl-C reaches only the judge.
        command.arg(LAUNCHER_FLAG).arg(input_path).process_group(0);
        // No judge sets this, and a backtrace takes enough memory to turn RE into MLE.
        command.env_remove("RUST_BACKTRACE");
        let mut launcher = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let requests = launcher.stdin.take().expect("stdin is piped");
        let replies = BufReader::new(launcher.stdout.take().expect("stdout is piped"));
        Ok(Runner { requests, replies, _launcher: Awaited(launcher), input, scratch })
    }

    /// `cancelled` is asked every few milliseconds. No descendant is alive on return.
    pub fn run(
        &mut self,
        command: &[OsString],
        input: &[u8],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        self.input.write_all_at(input, 0)?;
        self.input.set_len(input.len() as u64)?;
        wire::send(&mut self.requests, wire::RUN, &wire::encode_request(command, limits))?;
        let (mut stdout, mut stderr, mut told_to_stop) = (Vec::new(), Vec::new(), false);
        loop {
            let (tag, payload) = wire::receive(&mut self.replies)
                .map_err(|_| io::Error::other("the process that watched it was killed"))?;
            match tag {
                wire::STDOUT => stdout.extend(payload),
                wire::STDERR => {
                    stderr.extend(payload);
                    if stderr.len() > 2 * STDERR_END_BYTES {
                        stderr.drain(STDERR_END_BYTES..stderr.len() - STDERR_END_BYTES);
                    }
                }
                wire::ENDED => {
                    let (ending, usage) = wire::decode_result(&payload);
                    return Ok(Run { ending, usage, stdout, stderr });
                }
                wire::FAILED => return Err(io::Error::other(String::from_utf8_lossy(&payload))),
                _ if !told_to_stop && cancelled() => {
                    wire::send(&mut self.requests, wire::CANCEL, &[])?;
                    told_to_stop = true;
                }
                _ => {}
            }
        }
    }
}
