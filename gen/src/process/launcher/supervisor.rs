//! Keeps the watches up to date: reads pipes, collects the dead, looks at the living, and kills.

use super::tree::{self, Process};
use super::watch::Watch;
use crate::process::run::Ending;
use crate::process::sys::{self, Reaped};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};
use std::{slice, thread};

/// A process that we may not kill must not hang the judge.
const KILL_PATIENCE: Duration = Duration::from_secs(5);
const KILL_INTERVAL: Duration = Duration::from_micros(200);

pub struct Supervisor {
    /// During a run, only a cancellation or a hang-up can come through here.
    requests: File,
    is_cancelled: bool,
    child_ended: UnixStream,
    interval: Duration,
    last_look: Instant,
    buffer: Vec<u8>,
}

impl Supervisor {
    pub fn new(requests: File) -> io::Result<Supervisor> {
        Ok(Supervisor {
            requests,
            is_cancelled: false,
            child_ended: sys::watch_children()?,
            interval: tree::sampling_interval(),
            last_look: Instant::now(),
            buffer: vec![0; 1 << 16],
        })
    }

    /// A cancellation may have been read along with its request.
    pub fn begin(&mut self, is_cancelled: bool) {
        (self.is_cancelled, self.last_look) = (is_cancelled, Instant::now());
    }

    /// Watches a program that runs alone, to its end.
    pub fn see_out(&mut self, mut watch: Watch) -> io::Result<Watch> {
        while !watch.is_over {
            let looked_after = self.step(slice::from_mut(&mut watch), &[])?;
            if let Some(elapsed) = looked_after.filter(|_| !watch.is_working()) {
                watch.add_sleep(elapsed);
            }
        }
        Ok(watch)
    }

    /// Waits for something to happen, or for room in one of `writes`, and deals with it. If it took
    /// a look, it returns the time since the one before. No process outlives an error.
    pub fn step(
        &mut self,
        watches: &mut [Watch],
        writes: &[Option<BorrowedFd>],
    ) -> io::Result<Option<Duration>> {
        let done = self.listen(watches, writes).and_then(|()| self.end_those_due(watches));
        done.inspect_err(|_| self.abandon(watches))?;
        Ok(self.look_if_due(watches))
    }

    pub fn abandon(&self, watches: &mut [Watch]) {
        (0..watches.len()).for_each(|index| self.kill(watches, index));
    }

    fn listen(&mut self, watches: &mut [Watch], writes: &[Option<BorrowedFd>]) -> io::Result<()> {
        let ours = [Some(self.child_ended.as_fd()), Some(self.requests.as_fd())];
        let reads: Vec<_> = ours.into_iter().chain(watches.iter().flat_map(Watch::pipes)).collect();
        let ready = sys::wait_for(&reads, writes, self.interval);
        let (child_ended, cancelled, pipes) = (ready[0], ready[1], ready[2..].chunks(2));
        for (watch, ready) in watches.iter_mut().zip(pipes) {
            watch.read(ready, &mut self.buffer)?;
        }
        if child_ended && self.child_ended.read(&mut self.buffer)? > 0 {
            reap(watches);
        }
        if cancelled || self.is_cancelled {
            watches.iter_mut().for_each(|watch| watch.stop(Ending::Cancelled));
        }
        Ok(())
    }

    fn end_those_due(&mut self, watches: &mut [Watch]) -> io::Result<()> {
        for index in 0..watches.len() {
            if !watches[index].is_over && watches[index].must_end() {
                self.kill(watches, index);
                watches[index].finish(&mut self.buffer)?;
            }
        }
        Ok(())
    }

    fn look_if_due(&mut self, watches: &mut [Watch]) -> Option<Duration> {
        let elapsed = self.last_look.elapsed();
        if elapsed < self.interval || watches.iter().all(|watch| watch.is_over) {
            return None;
        }
        let families = families(watches);
        for (watch, live) in watches.iter_mut().zip(families).filter(|pair| !pair.0.is_over) {
            watch.look(live);
        }
        self.last_look = Instant::now();
        // A long gap means that we were not running, not that the program slept.
        Some(elapsed.min(4 * self.interval))
    }

    fn kill(&self, watches: &mut [Watch], index: usize) {
        sys::kill_group(watches[index].leader);
        let start = Instant::now();
        while reap(watches) && start.elapsed() < KILL_PATIENCE {
            // Some may have left the group.
            let left = families(watches).swap_remove(index);
            if left.is_empty() && watches[index].status.is_some() {
                break;
            }
            left.iter().for_each(|process| sys::kill_process(process.pid));
            thread::sleep(KILL_INTERVAL);
        }
    }
}

/// Whose child of ours this is. An orphan that left its group goes to the first that is running.
fn owner(watches: &[Watch], child: u32, group: u32) -> usize {
    let led = watches.iter().position(|watch| [child, group].contains(&watch.leader));
    led.or_else(|| watches.iter().position(|watch| !watch.is_over)).unwrap_or(0)
}

/// The processes of each watch.
fn families(watches: &[Watch]) -> Vec<Vec<Process>> {
    let mut families = vec![Vec::new(); watches.len()];
    for process in tree::descendants() {
        families[owner(watches, process.root, sys::group_of(process.root))].push(process);
    }
    families
}

/// Accounts for the processes that have ended, and tells whether any are left.
fn reap(watches: &mut [Watch]) -> bool {
    // What is collected no longer has a group, so a second program's are asked for by theirs.
    if let [_, second] = watches {
        while let Reaped::Child { pid, status, usage } = sys::reap(Some(second.leader)) {
            second.add_ended(pid, status, usage);
        }
    }
    loop {
        match sys::reap(None) {
            Reaped::NoChildren => return false,
            Reaped::AllRunning => return true,
            Reaped::Child { pid, status, usage } => {
                watches[owner(watches, pid, pid)].add_ended(pid, status, usage)
            }
        }
    }
}
