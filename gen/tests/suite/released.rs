//! `tests/released` holds what release 792b736 wrote. It must open whole, for ever.

use crate::support::*;

fn with_released_files() -> Folder {
    let folder = Folder::new();
    run(folder.command("cp").args(["-R", &project("gen/tests/released/cases"), "."])).exits(0);
    folder
}

#[test]
fn its_pairs_and_failures_are_judged() {
    let folder = with_released_files();
    folder.script("wrong", "echo 77");
    for (problem, cases) in PROBLEMS.into_iter().zip([1, 1, 3]) {
        folder.script("right", &format!("exec '{CASEGEN}' answer {problem}"));
        let words = format!("{problem} --count 0");
        let ran = folder.judge(&format!("{words} --json"), "right").exits(0);
        assert_eq!(ran.member("cases"), cases.to_string());
        let ran = folder.judge(&words, "wrong").exits(1);
        assert!(ran.labelled("found in:").contains(&format!("cases/{problem}/failed-{problem}-")));
    }
}

#[test]
fn its_stress_failure_is_replayed_by_any_reference_that_agrees() {
    let folder = with_released_files();
    folder.script("gen", "echo 1");
    folder.script("twice", "read n; echo $((n + n))");
    folder.script("same", "cat");
    folder.script("wrong", "echo 77");
    let ran = folder.run("stress wrong -g gen -r twice --count 0 --no-shrink").exits(1);
    assert!(ran.labelled("found in:").starts_with("cases/stress/failed-stress-"));
    assert_eq!(ran.labelled("saved:"), ran.labelled("found in:"));
    folder.run("stress same -g gen -r same --count 1").exits(0).notes("skipping");
}
