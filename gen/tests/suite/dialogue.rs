//! A solution and an interactor that keep each other waiting, flood each other, or walk away.

use crate::support::*;

fn with_sides(solution: &str, interactor: &str) -> Folder {
    let folder = Folder::new();
    folder.script("solution", solution);
    folder.script("interactor", interactor);
    folder.write("test/1.in", "5\n");
    folder.write("test/1.out", "5\n");
    folder
}

fn converse(solution: &str, interactor: &str, time_limit: f64) -> Ran {
    let folder = with_sides(solution, interactor);
    folder.run(&format!("test solution --interactor interactor --time-limit {time_limit}"))
}

#[test]
fn many_exchanges_arrive_in_order() {
    let asks = "for i in $(seq 3000); do echo $i; read back; [ $back = $i ] || exit 1; done";
    converse("exec cat", asks, 20.0).exits(0);
}

#[test]
fn both_may_write_far_more_than_a_pipe_holds_before_they_read() {
    let side = "seq 300000; [ \"$(head -n 300000 | cksum)\" = \"$(seq 300000 | cksum)\" ]";
    converse(side, side, 20.0).exits(0);
}

#[test]
fn writing_to_a_side_that_has_gone_is_no_fault() {
    let outlives = "cat > /dev/null; exec seq 100000";
    converse(outlives, "exit 0", 20.0).exits(0);
    converse("exit 0", outlives, 20.0).exits(0);
}

#[test]
fn the_interactors_work_is_not_charged_to_the_solution() {
    let spins = "python3 -c 'import time\nwhile time.process_time() < 0.3: pass'";
    converse("read x", &format!("{spins}; echo 5"), 0.1).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "it waits for the naps; .ci/run runs it"]
fn slow_a_nap_is_no_deadlock_and_is_charged_to_the_sleeper() {
    converse("read x", "x=$(sleep 1.5); echo 5", 0.1).exits(0);
    converse("sleep 0.8; echo 5", "read x", 20.0).exits(0);
    converse("exec sleep 300", "read x", 0.1).exits(1).prints("TLE").prints("slept");
}

/// Were it left to the time limit, this test would not end.
#[test]
#[cfg(target_os = "linux")]
fn a_deadlock_ends_soon() {
    converse("read x; read y", "echo hello; read x", 3600.0).exits(1).prints("TLE").prints("flush");
}

#[test]
fn the_users_settings_hide_no_missing_flush() {
    let folder = with_sides("", "read x; echo $x");
    folder.write("forgets.py", "import sys\nprint(1)\nsys.stdin.readline()");
    let mut test = folder.casegen("test forgets.py --interactor interactor");
    run(test.env("PYTHONUNBUFFERED", "1")).exits(1).prints("waited for each other");
}

#[test]
fn the_side_that_is_left_keeps_its_own_limits() {
    for (solution, cause) in [("while :; do :; done", "CPU time"), ("exec sleep 300", "slept")] {
        converse(solution, "exit 0", 0.1).exits(1).prints("TLE").prints(cause);
    }
}
