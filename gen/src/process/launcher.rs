//! The small process that starts programs, holds them to their limits and cleans up after them.
//!
//! It is a process of its own for three reasons. A child inherits its parent's peak memory, and
//! this parent stays tiny. Every descendant belongs to one run, so none is missed or mistaken.
//! And it outlives a judge that is killed, long enough to kill what is running.

use super::sys::{self, Reaped};
use super::{Ending, Limits, Usage, tree, wire};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// A program may sleep this much longer than its time limit.
const SLEEP_GRACE: Duration = Duration::from_secs(1);
/// A process that we may not kill must not hang the judge.
const KILL_PATIENCE: Duration = Duration::from_secs(5);

struct Launcher {
    requests: File,
    replies: BufWriter<File>,
    child_ended: UnixStream,
    interval: Duration,
    buffer: Vec<u8>,
}

/// One run in progress.
struct Watch {
    leader: u32,
    limits: Limits,
    /// Standard output and standard error, each until it is closed.
    pipes: [Option<File>; 2],
    output_bytes: u64,
    /// The time of the processes that have ended, and the highest memory seen.
    usage: Usage,
    asleep: Duration,
    ending: Option<Ending>,
}

/// Serves requests until the runner hangs up.
pub fn serve(input: &Path) -> io::Result<()> {
    sys::adopt_orphans();
    // A signal for every `casegen` ends the judge, and this process must then clean up.
    sys::catch_interrupts();
    let mut launcher = Launcher {
        requests: io::stdin().as_fd().try_clone_to_owned()?.into(),
        replies: BufWriter::new(io::stdout().as_fd().try_clone_to_owned()?.into()),
        child_ended: sys::watch_children()?,
        interval: tree::sampling_interval(),
        buffer: vec![0; 1 << 16],
    };
    loop {
        // A cancellation is read only here, after it has had its effect or has come too late.
        let (wire::RUN, request) = wire::receive(&mut launcher.requests)? else { continue };
        let (command, limits) = wire::decode_request(&request);
        let (tag, payload) = match launcher.run(&command, input, limits) {
            Ok((ending, usage)) => (wire::ENDED, wire::encode_result(ending, usage)),
            Err(error) => (wire::FAILED, error.to_string().into_bytes()),
        };
        wire::send(&mut launcher.replies, tag, &payload)?;
        launcher.replies.flush()?;
    }
}

impl Launcher {
    fn run(
        &mut self,
        words: &[&OsStr],
        input: &Path,
        limits: Limits,
    ) -> io::Result<(Ending, Usage)> {
        let mut watch = Watch::start(words, input, limits)?;
        let ending = self.supervise(&mut watch);
        watch.kill_all();
        let ending = ending?;
        while watch.output_bytes <= limits.output_bytes {
            let ready = sys::readable(watch.pipe_fds(), Duration::ZERO);
            if ready == [false; 2] {
                break;
            }
            self.forward(&mut watch, ready)?;
        }
        // A limit can also be passed between two looks.
        let broken = watch.broken_limit(watch.usage.cpu);
        Ok((broken.unwrap_or(ending), watch.usage))
    }

    fn supervise(&mut self, watch: &mut Watch) -> io::Result<Ending> {
        let mut last_look = Instant::now();
        loop {
            let [stdout, stderr] = watch.pipe_fds();
            let fds = [stdout, stderr, Some(self.child_ended.as_fd()), Some(self.requests.as_fd())];
            let [stdout, stderr, child_ended, cancelled] = sys::readable(fds, self.interval);
            self.forward(watch, [stdout, stderr])?;
            if child_ended && self.child_ended.read(&mut self.buffer)? > 0 {
                watch.reap();
            }
            if watch.ending.is_none() && last_look.elapsed() >= self.interval {
                // A long gap means that we were not running, not that the program slept.
                watch.look(last_look.elapsed().min(4 * self.interval));
                last_look = Instant::now();
                wire::send(&mut self.replies, wire::STILL_RUNNING, &[])?;
                self.replies.flush()?;
            }
            let stop =
                watch.broken_limit(watch.usage.cpu).or(cancelled.then_some(Ending::Cancelled));
            if let Some(ending) = watch.ending.or(stop) {
                return Ok(ending);
            }
        }
    }

    fn forward(&mut self, watch: &mut Watch, ready: [bool; 2]) -> io::Result<()> {
        for (index, tag) in [wire::STDOUT, wire::STDERR].into_iter().enumerate() {
            let Some(pipe) = watch.pipes[index].as_mut().filter(|_| ready[index]) else { continue };
            match pipe.read(&mut self.buffer)? {
                0 => watch.pipes[index] = None,
                count => {
                    watch.output_bytes += if tag == wire::STDOUT { count as u64 } else { 0 };
                    wire::send(&mut self.replies, tag, &self.buffer[..count])?;
                }
            }
        }
        Ok(())
    }
}

impl Watch {
    fn start(words: &[&OsStr], input: &Path, limits: Limits) -> io::Result<Watch> {
        // Half, so that endless recursion overflows the stack before it reaches the memory limit.
        sys::limit_children((limits.memory_bytes / 2).max(1 << 20));
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).process_group(0);
        // A file cannot block us, whether or not the program reads it.
        command.stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Ok(Watch {
            leader: child.id(),
            limits,
            pipes: pipes.map(|pipe| pipe.map(File::from)),
            output_bytes: 0,
            usage: Usage::default(),
            asleep: Duration::ZERO,
            ending: None,
        })
    }

    fn pipe_fds(&self) -> [Option<std::os::fd::BorrowedFd<'_>>; 2] {
        self.pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_fd))
    }

    fn broken_limit(&self, cpu: Duration) -> Option<Ending> {
        let checks = [
            (self.usage.peak_bytes > self.limits.memory_bytes, Ending::OutOfMemory),
            (self.output_bytes > self.limits.output_bytes, Ending::Flooding),
            (cpu > self.limits.cpu, Ending::OutOfTime),
            (self.asleep > self.limits.cpu + SLEEP_GRACE, Ending::Asleep),
        ];
        checks.into_iter().find(|check| check.0).map(|check| check.1)
    }

    /// Waiting for a core is not sleep, so a busy machine changes no verdict.
    fn look(&mut self, elapsed: Duration) {
        let live = tree::descendants();
        let resident_bytes = live.iter().map(|process| process.resident_bytes).sum();
        self.usage.peak_bytes = self.usage.peak_bytes.max(resident_bytes);
        if !live.iter().any(|process| process.runnable) {
            self.asleep += elapsed;
        }
        let live_cpu: Duration = live.iter().map(|process| process.cpu).sum();
        self.ending = self.broken_limit(self.usage.cpu + live_cpu);
    }

    /// Accounts for the processes that have ended, and tells whether any are left.
    fn reap(&mut self) -> bool {
        loop {
            match sys::reap() {
                Reaped::NoChildren => return false,
                Reaped::AllRunning => return true,
                Reaped::Child { pid, status, cpu, peak_bytes } => {
                    self.usage.cpu += cpu;
                    self.usage.peak_bytes = self.usage.peak_bytes.max(peak_bytes);
                    if pid == self.leader {
                        self.ending.get_or_insert(Ending::Exited(status));
                    }
                }
            }
        }
    }

    fn kill_all(&mut self) {
        sys::kill_group(self.leader);
        let start = Instant::now();
        while self.reap() && start.elapsed() < KILL_PATIENCE {
            // Some may have left the group.
            tree::descendants().iter().for_each(|process| sys::kill_process(process.pid));
            thread::sleep(Duration::from_millis(1));
        }
    }
}
