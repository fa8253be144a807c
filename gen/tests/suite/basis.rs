//! What an AC rests on, on the problem of printing the length of a list.

use crate::support::*;

const STRESS: &str = "stress mine -f format -r ref --seed 1 --count 60";
const LENGTH: &str = "read n; echo $n";
const HANG: &str = "exec sleep 60";

fn lengths(solution: &str, reference: &str) -> Folder {
    let folder = Folder::new();
    folder.write("format", "n: 1..5000\na[n]: 1..9\n");
    folder.script("mine", solution);
    folder.script("ref", reference);
    folder
}

fn slow_past(length: usize) -> String {
    format!("read n; [ $n -le {length} ] || {HANG}; echo $n")
}

#[test]
#[ignore = "it waits for a slow reference; .ci/run runs it"]
fn slow_the_solution_meets_the_full_limits_beside_a_slow_reference() {
    let folder = lengths(LENGTH, &slow_past(500));
    let ran = folder.run(&format!("{STRESS} --json")).exits(0);
    let ran = ran.notes("run for crashes and limits only, up to 9 KB").notes("of 2.00 s");
    assert_ne!(ran.member("unanswered"), "0");
    assert_eq!([ran.member("cases"), ran.member("checked")], ["60", "true"]);

    folder.script("mine", "read n; [ $n -le 4000 ] && echo $n");
    let ran = folder.run(STRESS).exits(1).prints("RE: ");
    let saved = ran.labelled("saved:");
    assert!(folder.read(saved).starts_with("4001\n1 1 1 "));
    assert_eq!(folder.run(&format!("{STRESS} --no-shrink")).exits(1).labelled("found in:"), saved);
}

#[test]
fn a_reference_that_answers_nothing_gives_no_pass() {
    let folder = lengths(LENGTH, HANG);
    folder.run("stress mine -f format -r ref --seconds 1").exits(2).notes("too little to judge by");
}

#[test]
fn refused_inputs_do_not_use_up_the_count() {
    let folder = lengths("read n; [ $((n % 2)) = 0 ] && echo $n", LENGTH);
    folder.script("even", "read n; [ $((n % 2)) = 0 ]");
    let ran = folder.run(&format!("{STRESS} --validator even --json")).exits(0);
    assert_eq!(ran.member("cases"), "60");
    assert_ne!(ran.member("refused"), "0");
}

#[test]
fn hardly_any_legal_inputs_give_no_pass_unless_they_are_all() {
    let folder = lengths(LENGTH, LENGTH);
    folder.script("picky", "read n; read a; [ \"$a\" = 1 ]");
    let words = "stress mine -f format -r ref --validator picky --seed 1";
    folder.run(&format!("{words} --count 10")).exits(2).notes("too few legal inputs");
    folder.write("format", "n: 1..1\na[n]: 1..9\n");
    folder.run(&format!("{words} --seconds 1000")).exits(0);
}

#[test]
fn the_reference_may_refuse_an_input_even_in_shrinking() {
    let folder =
        lengths("read n; [ $n -ge 9 ] && echo $n", "read n; [ $n -ge 9 ] || exit 43; echo $n");
    folder.script("gen", "echo $1");
    folder.run("stress mine -g gen -r ref --seed 1 --count 5").exits(0).notes("8 inputs did not");
    folder.run(STRESS).exits(0);
    for solution in ["echo 0", "exit 1"] {
        folder.script("mine", solution);
        let ran = folder.run(&format!("{STRESS} --no-replay")).exits(1);
        assert!(folder.read(ran.labelled("saved:")).starts_with("9\n"));
    }
}

#[test]
fn a_reference_that_fails_refuses_the_input_only_where_a_rule_is_unread() {
    let odd_only = "read n; [ $((n % 2)) = 1 ] && echo $n";
    let folder = lengths(odd_only, odd_only);
    folder.run(STRESS).exits(2).notes("the reference ref ended with exit code 1");
    folder.write("format", "n: 1..5000\na[n]: 1..9\n# unread: The median is one of them.\n");
    folder.run(STRESS).exits(0).notes("perhaps as the input breaks an unread rule");
}

#[test]
#[ignore = "many builds and searches; .ci/run runs it"]
fn slow_a_failure_is_in_doubt_where_the_reference_might_have_refused() {
    let reference =
        format!("read n; [ $n -le 500 ] || {HANG}; [ $((n % 2)) = 1 ] || exit 43; echo $n");
    let folder = lengths("read n; [ $((n % 2)) = 1 ] && echo $n", &reference);
    for _also_when_it_was_saved in 0..2 {
        folder
            .run(&format!("{STRESS} --no-shrink"))
            .exits(1)
            .prints("RE, if this input is legal: ");
    }
}

#[test]
fn the_reference_must_agree_with_a_sample_that_may_be_this_problems() {
    let folder = lengths(LENGTH, LENGTH);
    folder.script("gen", "echo $1");
    let generated = "stress mine -g gen -r ref --count 5";
    for (file, text) in [("test/1.in", "2\n7 7\n"), ("test/1.out", "2\n")] {
        folder.write(file, text);
    }
    folder.run(STRESS).exits(0).prints("passed 1 sample and 60 generated inputs");

    folder.write("test/1.out", "14\n");
    folder.run(STRESS).exits(2).notes("the reference ref disagrees with test/1.out");
    folder.run(generated).exits(2).notes("if this sample is another problem's");

    folder.write("test/1.in", "seven\n");
    folder.run(STRESS).exits(0).notes("skipping test/1.in").prints("no sample");
}

#[test]
fn a_pass_says_when_every_answer_was_the_same() {
    lengths("echo No", "echo No").run(STRESS).exits(0).prints("the same answer, `No`");
    assert!(!lengths(LENGTH, LENGTH).run(STRESS).out.contains("same answer"));
}

#[test]
fn ctrl_c_says_what_has_run() {
    let folder = lengths("read n; [ $n -le 500 ] || { touch stuck; sleep 300; }; echo $n", LENGTH);
    let child = start(&mut folder.casegen(&format!("{STRESS} --jobs 1 --time-limit 100")));
    wait_until(|| folder.has("stuck"));
    signal("INT", child.id());
    finish(child).exits(130).prints("with no verdict: mine passed").prints("answers compared");
}

#[test]
fn a_seed_finds_the_same_failure_with_any_number_of_jobs() {
    let folder = lengths("read n; read a b c; [ \"$b\" = 77777 ] && echo 0 || echo $n", LENGTH);
    folder.write("format", "n: 1..3\na[n]: 1..1e9\n");
    let found = |jobs: usize| {
        let words =
            format!("stress mine -f format -r ref --seed 1 --no-replay --no-shrink --jobs {jobs}");
        let ran = folder.run(&words).exits(1);
        ["found in:", "saved:"].map(|label| ran.labelled(label).to_string())
    };
    assert_eq!(found(1), found(5));
}
