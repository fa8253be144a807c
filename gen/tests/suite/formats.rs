//! The examples of docs/formats.md and docs/rules.md, and what a format alone finds in the practice problems.

use crate::support::*;
use std::fs;

/// The pages' fenced blocks, each with the word after its opening fence.
fn blocks() -> Vec<(String, String)> {
    let pages =
        ["docs/formats.md", "docs/rules.md"].map(|it| fs::read_to_string(project(it)).unwrap());
    let page = pages.concat();
    let fenced = page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(kind, text)| (kind.to_string(), text.to_string())).collect()
}

#[test]
fn each_format_on_the_page_does_what_the_page_shows() {
    let (blocks, folder) = (blocks(), Folder::new());
    let examples: Vec<_> = blocks.windows(2).filter(|pair| pair[0].0 == "format").collect();
    assert!(examples.len() > 12);
    for example in examples {
        let [(_, format), (kind, shown)] = example else { unreachable!() };
        folder.write("format.txt", format);
        if kind == "error" {
            folder.run("generate -f format.txt").exits(2).notes(shown);
        } else {
            feed(&mut folder.casegen("validate -f format.txt"), shown).exits(0);
            feed(&mut folder.casegen("validate -f format.txt"), format!("{shown}1\n")).exits(1);
        }
        let input = folder.run("generate -f format.txt --seed 1 --max-size 300").exits(0).out;
        feed(&mut folder.casegen("validate -f format.txt"), input).exits(0);
    }
}

#[test]
fn the_cubes_format_on_the_page_and_its_own_validator_agree() {
    let (blocks, folder) = (blocks(), Folder::new());
    folder.write("format.txt", &blocks.iter().find(|(_, text)| text.contains("CGP")).unwrap().1);
    let stored = files_in(project("cases/painted_cube"), "in");
    run(folder.casegen("validate -f format.txt").args(stored)).exits(0);
    folder.run("generate -f format.txt --seed 1 --count 30 --out made").exits(0);
    run(folder.casegen("validate cube").args(files_in(folder.0.join("made"), "in"))).exits(0);
}

#[test]
fn a_doubtful_format_gets_one_warning_and_still_works() {
    let folder = Folder::new();
    folder.write("format.txt", "n: 1..50\nrepeat n\n    k: 0..i-1, a[k]: 1..i-1\n");
    let ran = folder.run("generate -f format.txt --seed 1").exits(0);
    assert_eq!(ran.notes("format.txt, line 3").err.matches("`repeat n as row`").count(), 1);
}

#[test]
fn the_commands_on_the_page_run() {
    let (blocks, folder) = (blocks(), Folder::new());
    folder.write("format.txt", &blocks[0].1);
    // It crashes at once, which ends the search and the hunt.
    folder.write("mine.cpp", "int main() { return 1; }");
    folder.write("brute.cpp", "#include <cstdio>\nint main() { puts(\"0\"); }");
    let (_, commands) = blocks.iter().find(|(kind, _)| kind == "sh").unwrap();
    let run = |line: &str| folder.bash(&line.replacen("casegen", &format!("'{CASEGEN}'"), 1)).code;
    assert_eq!(commands.lines().map(run).collect::<Vec<_>>(), [0, 0, 1, 1].map(Some));
}

#[test]
#[ignore = "a search for each bug; .ci/run runs it"]
fn slow_a_default_run_finds_every_practice_bug() {
    let problems = fs::read_dir(project("gen/tests/practice")).unwrap();
    let problems = problems.map(|entry| entry.unwrap().path());
    let buggy: Vec<_> = problems.filter(|problem| problem.join("wrong.cpp").exists()).collect();
    assert_eq!(buggy.len(), 14);
    let folder = Folder::new();
    for (problem, seed) in buggy.iter().zip(1..) {
        let options = fs::read_to_string(problem.join("options.txt")).unwrap_or_default();
        let mut command = folder.casegen(&format!(
            "stress wrong.cpp -r reference.cpp -f format.txt --seed {seed} --no-shrink --no-replay"
        ));
        command.env("CXXFLAGS", "-O0");
        command.args(options.split_whitespace()).arg("--save").arg(&folder.0).current_dir(problem);
        // Were the known failure taken for a sample, any search would pass.
        run(&mut command).exits(1).prints("WA").prints(" from format.txt");
    }
}

#[test]
fn an_input_is_valid_even_if_casegen_could_make_none() {
    let folder = Folder::new();
    folder.write("f.txt", "a, b: 2..1e9\nrequire a*b == 999962000357\n");
    feed(&mut folder.casegen("validate -f f.txt"), "999979 999983\n").exits(0);
    folder.run("generate -f f.txt").exits(2).notes("line 2");
    folder.write("none.txt", "a, b: 1..9\nrequire a < b and b < a\n");
    feed(&mut folder.casegen("validate -f none.txt"), "1 2\n").exits(2).notes("cannot be met");
}
