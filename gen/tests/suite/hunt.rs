//! `hunt`. How good its finds are is a matter for the benchmark.

use crate::support::*;

#[test]
fn it_stops_at_a_case_over_the_time_limit() {
    let folder = Folder::new();
    folder.script("slow", "read x y; while [ $x = 2 ]; do :; done");
    let ran =
        folder.run("hunt desert --solution slow --seconds 100 --time-limit 0.1 --seed 1").exits(1);
    assert!(ran.out.starts_with("2 ") && ran.out.lines().count() == 1, "{ran:?}");
}

#[test]
fn one_slow_run_is_not_believed() {
    let folder = Folder::new();
    folder.script("hiccup", "mkdir once 2>/dev/null && while :; do :; done; true");
    folder.run("hunt desert --solution hiccup --seconds 2 --time-limit 0.1 --jobs 1").exits(0);
    assert!(folder.has("once"));
}

#[test]
fn it_tries_stored_cases_and_prints_one_legal_case() {
    let folder = Folder::new();
    folder.write("cases/painted_cube/a.in", GRID);
    folder.script("logs", "cat >> inputs; echo >> inputs");
    let ran =
        folder.run("hunt cube --solution logs --seconds 1.5 --jobs 1").exits(0).notes("seed ");
    casegen("validate cube", ran.out).exits(0).prints("1 valid case");
    assert!(folder.read("inputs").starts_with(GRID));
}

#[test]
fn ctrl_c_prints_the_worst_so_far() {
    let folder = Folder::new();
    folder.script("quick", "touch started");
    let hunt = start(&mut folder.casegen("hunt checkers --solution quick --seconds 1000"));
    wait_until(|| folder.has("started"));
    signal("INT", hunt.id());
    casegen("validate checkers", finish(hunt).exits(0).out).exits(0);
}

#[test]
fn a_run_that_never_finished_is_no_pass() {
    let folder = Folder::new();
    folder.script("endless", "exec sleep 300");
    folder.run("hunt cube --solution endless --seconds 0.2").exits(1).notes("never finished");
}

#[test]
fn a_crash_is_no_success() {
    let folder = Folder::new();
    folder.script("crashes", "exit 9");
    folder.run("hunt desert --solution crashes --seconds 1").exits(1).notes("exit code 9");
}
