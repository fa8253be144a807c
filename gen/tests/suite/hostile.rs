//! Programs, paths and settings that have broken other testers.

use crate::support::*;

/// It notes its own pid, a child's, and that of a grandchild which leaves the process group.
const FAMILY: &str = "sleep 300 & child=$!
bash -c 'set -m; sleep 300 & echo $! > grandchild'
echo $$ $child $(cat grandchild) > pids.new; mv pids.new pids";

fn family_is_dead(folder: &Folder) -> bool {
    let pids = folder.read("pids");
    assert_eq!(pids.split_whitespace().count(), 3);
    pids.split_whitespace().all(|pid| !signal("0", pid))
}

/// Large enough to fill a pipe several times.
fn with_large_input() -> Folder {
    let folder = Folder::new();
    folder.write("cases/desert_escape/large.in", "3 5\n".repeat(100_000));
    folder.write("cases/desert_escape/large.out", "15\n".repeat(100_000));
    folder
}

#[test]
fn no_descendant_outlives_a_time_out_or_a_normal_end() {
    for (ending, code) in [("while :; do :; done", 1), ("echo 15", 0)] {
        let folder = Folder::with_sample();
        folder.script("family", &format!("{FAMILY}\n{ending}"));
        folder.judge("desert --count 0 --time-limit 0.3", "family").exits(code);
        assert!(family_is_dead(&folder));
    }
}

#[test]
fn no_descendant_outlives_the_judge() {
    for (name, code) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let folder = Folder::with_sample();
        folder.script("family", &format!("{FAMILY}\nwait"));
        let mut judge = folder.casegen("judge desert --count 0 --time-limit 200 --solution family");
        let judge = start(judge.env("TMPDIR", &folder.0));
        wait_until(|| folder.has("pids"));
        signal(name, judge.id());
        assert_eq!(finish(judge).code, code);
        wait_until(|| family_is_dead(&folder));
    }
}

#[test]
fn time_is_cpu_time_with_a_stop_for_sleepers() {
    let folder = Folder::with_sample();
    folder.script("naps", "sleep 0.4; echo 15");
    folder.judge("desert --count 0 --time-limit 0.2", "naps").exits(0);
    folder.script("sleeps", "exec sleep 300");
    folder
        .judge("desert --count 0 --time-limit 0.1", "sleeps")
        .exits(1)
        .prints("TLE: sleeps slept");
    folder.script("delegates", "sh -c 'while :; do :; done'");
    folder.judge("desert --count 0 --time-limit 0.1", "delegates").exits(1).prints("of CPU time");
}

#[test]
fn full_pipes_and_unread_input_cause_no_deadlock() {
    let folder = with_large_input();
    folder.script("talker", "head -c 1000000 /dev/zero >&2; yes 15 | head -n 100000");
    folder.judge("desert --count 0 --batch 100000 --time-limit 20", "talker").exits(0);
}

#[test]
fn endless_output_is_stopped() {
    let folder = Folder::with_sample();
    folder.script("floods", "exec yes");
    assert!(folder.judge_sample("floods").exits(1).prints("OLE: ").out.len() < 2000);
    folder.script("mutters", "exec yes >&2");
    folder.judge("desert --count 0 --time-limit 0.1", "mutters").exits(1).prints("TLE: ");
}

#[test]
fn what_a_program_prints_is_shown_as_text() {
    let folder = Folder::with_sample();
    folder.script("paints", r"printf '\033[2J\377\376\007'; printf '\033]0;title\007' >&2");
    let ran = folder
        .judge_sample("paints")
        .exits(1)
        .prints(r"\x1b[2J\xff\xfe\x07")
        .prints(r"\x1b]0;title");
    assert!(!ran.out.contains(['\x1b', '\x07']));
}

#[test]
fn a_path_stays_a_path() {
    let folder = Folder::new();
    let name = "-a b'c\"$(touch hacked)`touch hacked`\x1b[31m";
    folder.write(&format!("{name}/{name}.rs"), "fn main() { println!(\"0\") }");
    let mut judge = folder.casegen("judge desert");
    judge.arg(format!("--solution={name}/{name}.rs")).arg(format!("--save={name}"));
    let ran = run(&mut judge).exits(1).prints("WA: ");
    folder.bash(ran.labelled("repeat:")).exits(1).prints("case 1 of");
    folder.bash(ran.labelled("explain:")).exits(0);
    assert!(!folder.has("hacked") && !ran.out.contains('\x1b'));
}

#[test]
fn running_out_of_memory_is_mle_and_out_of_stack_is_re() {
    let folder = Folder::with_sample();
    for (body, verdict) in [
        ("let mut all = vec![]; loop { all.push(black_box(vec![1u8; 1 << 20])) }", "MLE"),
        ("black_box(vec![1u8; 1 << 46]);", "MLE"),
        ("black_box(vec![1u8; 70 << 20]); println!(\"15\")", "MLE"),
        ("black_box(vec![0u8; 1 << 30]); println!(\"15\")", "AC"),
        ("fn down(n: u64) -> u64 { black_box(down(black_box(n + 1))) + 1 } down(0);", "RE"),
    ] {
        folder.write("main.rs", format!("use std::hint::black_box; fn main() {{ {body} }}"));
        let words = "desert --count 0 --json --time-limit 20 --save /dev/null/none";
        folder.judge(words, "main.rs").prints(&format!("\"{verdict}\""));
    }
}

/// The cube's reference takes over 50 MB on this shape.
#[test]
fn a_tiny_program_reads_tiny_beside_busy_references() {
    let words = "cube --shape most-states --count 6 --batch 1 --jobs 3 --seed 1 --memory-limit 12";
    Folder::new().judge(words, &project("solutions/painted_cube.rs")).exits(0);
}
