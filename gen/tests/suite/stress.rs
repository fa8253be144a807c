//! `stress`, on the problem of doubling a number.

use crate::support::*;

const STRESS: &str = "stress --generator gen --reference ref --solution mine";

fn doubling(solution: &str) -> Folder {
    let folder = Folder::new();
    folder.script("gen", "echo $(($1 * 7919 % 1000))");
    folder.script("ref", "read n; echo $((2 * n))");
    folder.script("mine", solution);
    folder
}

#[test]
fn the_generator_gets_consecutive_seeds() {
    let folder = doubling("read n; echo $((n + n))");
    folder.script("gen", "echo $1 | tee -a seeds");
    folder
        .run(&format!("{STRESS} --seed 40 --count 3 --jobs 1"))
        .exits(0)
        .prints("stress   AC       3");
    assert_eq!(folder.read("seeds"), "40\n41\n42\n");
}

#[test]
fn generators_take_turns_and_get_their_arguments() {
    let folder = doubling("read n; echo $((n + n))");
    folder.script("gen", "echo gen $* >> calls; echo 1");
    folder.script("other", "echo other $* >> calls; echo 2");
    for words in ["-n 5", "s={seed} big"] {
        let mut stress =
            folder.casegen("stress mine -g gen -g other -r ref --seed 7 --count 2 --jobs 1");
        run(stress.args(["--generator-args", words])).exits(0);
    }
    assert_eq!(folder.read("calls"), "gen -n 5 7\nother -n 5 8\ngen s=7 big\nother s=8 big\n");
}

#[test]
fn the_reference_answers_an_input_once() {
    let folder = doubling("read n; echo $((n + n))");
    folder.script("ref", "read n; echo $n >> asked; echo $((2 * n))");
    folder.run(&format!("{STRESS} -s mine -s ./mine --count 9")).exits(0);
    assert_eq!(folder.read("asked").lines().count(), 9);
}

#[test]
fn what_cannot_be_shrunk_is_sought_among_further_seeds() {
    let folder = doubling("read n; [ $n -lt 990 ] && echo $((2 * n)) || exec yes");
    folder.script("gen", "[ $1 = 1 ] && echo 5000 || echo $(($1 + 500))");
    let ran = folder.run(&format!("{STRESS} --seed 1 --json")).exits(1).notes("further seeds");
    assert_eq!(
        (folder.read(ran.member("saved")).as_str(), ran.member("legal_by")),
        ("990\n", "source")
    );
}

#[test]
fn the_shortest_failure_is_saved_and_replayed() {
    let folder = doubling("read n; [ $n -lt 10 ] && echo $((2 * n)) || echo 0");
    let ran = folder.run(&format!("{STRESS} --seed 1")).exits(1).prints("WA: ");
    let saved = ran.labelled("saved:");
    assert!(saved.starts_with("cases/stress/failed-"));
    assert_eq!(folder.read(saved).len(), 3);
    assert_eq!(
        folder.bash(ran.labelled("repeat:")).exits(1).labelled("found in:"),
        ran.labelled("original:")
    );

    // Another problem in the same folder must not be judged on it.
    folder.script("ref", "echo 1");
    folder.script("mine", "echo 1");
    folder.run(&format!("{STRESS} --count 2")).exits(0).notes("skipping");
    assert!(folder.has(saved));
}

#[test]
fn a_checker_gets_input_output_and_answer() {
    let folder = doubling("read n; echo $((2 * n + 1))");
    let words = format!("{STRESS} --checker check --count 5 --seed 1");
    folder.script(
        "check",
        "[ $(cat $2) = $(($(cat $3) + 1)) ] && [ $(cat $3) = $((2 * $(cat $1))) ]",
    );
    folder.run(&words).exits(0);
    folder.script("check", "cmp -s $2 $3 || { echo not even >&2; exit 1; }");
    folder.run(&words).exits(1).prints("WA: ").prints("not even");
    folder.script("check", "exit 3");
    folder.run(&words).exits(2).notes("the checker check");
}

#[test]
fn a_failing_helper_is_blamed_by_name() {
    for (file, body, blame) in [
        ("gen", "echo 1; exit 1", "the generator gen ended with exit code 1, on seed 9"),
        ("gen", "true", "the generator gen printed nothing"),
        ("ref", "kill -s ABRT $$", "the reference ref was killed by signal 6"),
    ] {
        let folder = doubling("echo 0");
        folder.script(file, body);
        folder.run(&format!("{STRESS} --seed 9")).exits(2).notes(blame);
    }
    let folder = doubling("echo 0");
    folder.write("gen.rs", "fn main(");
    folder
        .run(&STRESS.replace(" gen ", " gen.rs "))
        .exits(2)
        .notes("the generator gen.rs does not compile");
}
