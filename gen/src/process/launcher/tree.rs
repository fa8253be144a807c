//! A look at every process that descends from this one.

use crate::process::sys;
use std::fs;
use std::process::{self, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

/// The launcher has one thread.
const OWN_CHILDREN: &str = "/proc/thread-self/children";

#[derive(Clone)]
pub struct Process {
    pub pid: u32,
    /// The child of ours that it is, or descends from.
    pub root: u32,
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// Running, or waiting only for a free core.
    pub runnable: bool,
}

/// Leaves out the `spared` children of ours and theirs, which exist only where `has_proc`.
pub fn descendants(spared: &[u32]) -> Vec<Process> {
    if has_proc() { from_proc(spared) } else { from_ps() }
}

/// How often to look. Starting `ps` costs far more than reading a few files.
pub fn sampling_interval() -> Duration {
    Duration::from_millis(if has_proc() { 5 } else { 50 })
}

pub fn has_proc() -> bool {
    static EXISTS: LazyLock<bool> = LazyLock::new(|| fs::exists(OWN_CHILDREN).unwrap_or(false));
    *EXISTS
}

/// What idle processes are waiting for.
#[derive(Clone, Copy)]
pub enum Wait {
    Timer,
    Pipe,
    /// Something else, or the system does not say.
    Unknown,
}

/// Told by the kernel functions in which their threads are blocked. A timer will wake the others.
pub fn wait_of(processes: &[Process]) -> Wait {
    let threads = processes.iter().flat_map(|process| threads(process.pid));
    let places: Vec<String> =
        threads.flat_map(|thread| fs::read_to_string(format!("{thread}/wchan"))).collect();
    if places.iter().any(|place| place.contains("nanosleep")) {
        Wait::Timer
    } else if places.iter().any(|place| place.contains("pipe_read") || place == "pipe_wait") {
        Wait::Pipe
    } else {
        Wait::Unknown
    }
}

fn from_proc(spared: &[u32]) -> Vec<Process> {
    let mut found = Vec::new();
    let roots = pids_in(OWN_CHILDREN).into_iter().filter(|pid| !spared.contains(pid));
    let mut pending: Vec<(u32, u32)> = roots.map(|pid| (pid, pid)).collect();
    while let Some((pid, root)) = pending.pop() {
        let (children, runnable) = children_and_state(pid);
        pending.extend(children.into_iter().map(|child| (child, root)));
        let fields = stat_fields(&format!("/proc/{pid}"));
        let number = |index: usize| fields.get(index).and_then(|f| f.parse().ok()).unwrap_or(0);
        // User and system time, its own and that of the children it has waited for.
        let ticks: u64 = (11..=14).map(number).sum();
        let cpu = sys::clock_tick() * ticks as u32;
        let resident_bytes = number(21) * sys::page_bytes();
        found.push(Process { pid, root, cpu, resident_bytes, runnable });
    }
    found
}

/// Both are kept thread by thread. A process that has just ended has neither.
fn children_and_state(pid: u32) -> (Vec<u32>, bool) {
    let (mut children, mut runnable) = (Vec::new(), false);
    for folder in threads(pid) {
        children.extend(pids_in(&format!("{folder}/children")));
        runnable = runnable || stat_fields(&folder).first().is_some_and(|state| state == "R");
    }
    (children, runnable)
}

/// Each thread's folder.
fn threads(pid: u32) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    entries.map(|thread| thread.path().display().to_string())
}

fn pids_in(file: &str) -> Vec<u32> {
    let listed = fs::read_to_string(file).unwrap_or_default();
    listed.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// The fields after the program's name, which may itself hold spaces and brackets.
fn stat_fields(folder: &str) -> Vec<String> {
    let stat = fs::read(format!("{folder}/stat")).unwrap_or_default();
    let stat = String::from_utf8_lossy(&stat);
    stat.rsplit(')').next().unwrap_or("").split_whitespace().map(String::from).collect()
}

fn from_ps() -> Vec<Process> {
    let mut command = Command::new("ps");
    command.args(["-A", "-o", "pid=,ppid=,rss=,time=,state="]).env("LC_ALL", "C");
    let Ok(ps) = command.stdout(Stdio::piped()).spawn() else { return Vec::new() };
    let ps_pid = ps.id();
    let table = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    let mut found = descendants_in_table(&String::from_utf8_lossy(&table), process::id());
    found.retain(|process| process.pid != ps_pid);
    found
}

fn descendants_in_table(table: &str, ancestor: u32) -> Vec<Process> {
    let mut others: Vec<(u32, Process)> = table.lines().filter_map(parse_ps_row).collect();
    let (mut found, mut parents) = (Vec::new(), vec![(ancestor, None)]);
    while let Some((parent, root)) = parents.pop() {
        let children: Vec<(u32, Process)>;
        (children, others) = others.into_iter().partition(|row| row.0 == parent);
        for (_, child) in children {
            let root = root.unwrap_or(child.pid);
            parents.push((child.pid, Some(root)));
            found.push(Process { root, ..child });
        }
    }
    found
}

/// Returns the parent's pid, and the process as its own root.
fn parse_ps_row(row: &str) -> Option<(u32, Process)> {
    let [pid, parent, kibibytes, time, state] = row.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let add_part = |total: f64, part: &str| Some(total * 60.0 + part.parse::<f64>().ok()?);
    let process = Process {
        pid: pid.parse().ok()?,
        root: pid.parse().ok()?,
        cpu: Duration::try_from_secs_f64(time.split(':').try_fold(0.0, add_part)?).ok()?,
        resident_bytes: kibibytes.parse::<u64>().ok()? * 1024,
        runnable: state.starts_with('R'),
    };
    Some((parent.parse().ok()?, process))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_ps_table_gives_children_and_grandchildren_only() {
        let table = "  9   8  4 1:02.50 R+\n  8   7  2 00:00:03 S\n  7   1  1 0:00.00 S\n 20 1 9 0:09.00 R\n";
        let found = super::descendants_in_table(table, 7);
        let seen: Vec<_> = found
            .iter()
            .map(|p| (p.pid, p.root, p.cpu.as_millis(), p.resident_bytes, p.runnable))
            .collect();
        assert_eq!(seen, [(8, 8, 3000, 2048, false), (9, 8, 62_500, 4096, true)]);
    }
}
