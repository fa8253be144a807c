//! A look at every process that descends from this one.

use super::sys;
use std::fs;
use std::process::{self, Command, Stdio};
use std::time::Duration;

#[derive(Debug, PartialEq)]
pub struct Process {
    pub pid: u32,
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// Running, or waiting only for a free core.
    pub runnable: bool,
}

pub fn descendants() -> Vec<Process> {
    if has_proc() { from_proc() } else { from_ps() }
}

/// How often to look. Starting `ps` costs far more than reading a few files.
pub fn sampling_interval() -> Duration {
    Duration::from_millis(if has_proc() { 5 } else { 50 })
}

fn has_proc() -> bool {
    fs::exists("/proc/thread-self/children").unwrap_or(false)
}

fn from_proc() -> Vec<Process> {
    let mut found = Vec::new();
    let (mut pending, _) = children_and_state(process::id());
    while let Some(pid) = pending.pop() {
        let (children, runnable) = children_and_state(pid);
        pending.extend(children);
        let fields = stat_fields(&format!("/proc/{pid}"));
        let number = |index: usize| fields.get(index).and_then(|f| f.parse().ok()).unwrap_or(0);
        // User and system time, its own and that of the children it has waited for.
        let ticks: u64 = (11..=14).map(number).sum();
        let cpu = sys::clock_tick() * ticks as u32;
        found.push(Process { pid, cpu, resident_bytes: number(21) * sys::page_bytes(), runnable });
    }
    found
}

/// Both are kept thread by thread. A process that has just ended has neither.
fn children_and_state(pid: u32) -> (Vec<u32>, bool) {
    let (mut children, mut runnable) = (Vec::new(), false);
    for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
        let folder = thread.path().display().to_string();
        let listed = fs::read_to_string(format!("{folder}/children")).unwrap_or_default();
        children.extend(listed.split_whitespace().filter_map(|word| word.parse::<u32>().ok()));
        runnable = runnable || stat_fields(&folder).first().is_some_and(|state| state == "R");
    }
    (children, runnable)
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

fn descendants_in_table(table: &str, root: u32) -> Vec<Process> {
    let mut others: Vec<(u32, Process)> = table.lines().filter_map(parse_ps_row).collect();
    let (mut found, mut parents) = (Vec::new(), vec![root]);
    while let Some(parent) = parents.pop() {
        let children: Vec<(u32, Process)>;
        (children, others) = others.into_iter().partition(|row| row.0 == parent);
        parents.extend(children.iter().map(|row| row.1.pid));
        found.extend(children.into_iter().map(|row| row.1));
    }
    found
}

/// Returns the parent's pid and the process.
fn parse_ps_row(row: &str) -> Option<(u32, Process)> {
    let [pid, parent, kibibytes, time, state] = row.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let add_part = |total: f64, part: &str| Some(total * 60.0 + part.parse::<f64>().ok()?);
    let process = Process {
        pid: pid.parse().ok()?,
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
            .map(|p| (p.pid, p.cpu.as_millis(), p.resident_bytes, p.runnable))
            .collect();
        assert_eq!(seen, [(8, 3000, 2048, false), (9, 62_500, 4096, true)]);
    }
}
