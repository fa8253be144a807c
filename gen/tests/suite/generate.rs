//! `list`, `generate` and the help.

use crate::support::*;

fn shapes() -> Vec<(String, String)> {
    let (mut shapes, mut problem) = (Vec::new(), String::new());
    for line in casegen("list", "").exits(0).out.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("  ") {
            Some(entry) => shapes.push((problem.clone(), entry.split(' ').next().unwrap().into())),
            None => problem = line.split(':').next().unwrap().into(),
        }
    }
    shapes
}

fn answers(problem: &str, shape: &str, count: usize) -> Vec<i128> {
    let cases =
        casegen(&format!("generate {problem} --shape {shape} --seed 1 --count {count}"), "").out;
    feed(&mut submission(problem), cases).exits(0).out.lines().map(|n| n.parse().unwrap()).collect()
}

/// If this fails, a released shape has changed. Restore it, and add a new one.
#[test]
fn a_shape_and_a_seed_always_give_the_same_cases() {
    let pin = |(problem, shape): &(String, String)| {
        let checksum = |seed: u64| {
            let words = format!("generate {problem} --shape {shape} --seed {seed} --count 25");
            let cases = casegen(&words, "").exits(0).out;
            cases.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        };
        format!("{problem} {shape} {:08x} {:08x}\n", checksum(1), checksum(u64::MAX))
    };
    let pins: String = shapes().iter().map(pin).collect();
    assert!(pins == include_str!("pinned_shapes.txt"), "the shapes now give\n{pins}");
}

#[test]
fn every_generated_case_is_valid() {
    for (problem, shape) in shapes() {
        let cases =
            casegen(&format!("generate {problem} --shape {shape} --seed 2 --count 200"), "").out;
        casegen(&format!("validate {problem}"), cases).exits(0).prints("200 valid cases");
    }
}

#[test]
fn the_shapes_reach_the_extremes() {
    assert!(answers("painted_cube", "long", 3).iter().any(|&moves| moves > 60));
    assert!(answers("painted_cube", "longest", 3).iter().any(|&moves| moves > 100));
    assert_eq!(answers("painted_cube", "wrong-class", 20), [-1; 20]);
    assert!(answers("chinese_checkers", "open", 50).contains(&36));
    assert!(answers("desert_escape", "huge", 50).contains(&500000000000000001750000000000000000));
}

#[test]
fn a_seed_that_was_not_given_is_shown() {
    let first = casegen("generate desert --count 9", "").exits(0);
    let again = casegen(&format!("generate desert --count 9 --{}", first.err.trim()), "");
    assert_eq!(first.out, again.out);
}

#[test]
fn out_writes_pairs_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("tests/tiny-1-001.in", "mine");
    let written =
        folder.run("generate desert --shape tiny --seed 1 --count 2 --out tests").exits(0).out;
    assert_eq!(written, "tests/tiny-1-001-2.in\ntests/tiny-1-002.in\n");
    assert_eq!(folder.read("tests/tiny-1-001.in"), "mine");
    assert_eq!(
        folder.run("answer desert tests/tiny-1-002.in").out,
        folder.read("tests/tiny-1-002.out")
    );
}

#[test]
fn every_command_has_help_with_an_example() {
    for name in
        "test stress shrink hunt guess generate validate judge answer explain list".split(' ')
    {
        casegen(&format!("{name} --help"), "")
            .exits(0)
            .prints("Example")
            .prints(&format!("casegen {name}"));
    }
}

#[test]
fn help_lists_only_what_a_command_uses() {
    for (name, unused) in [
        ("stress", ["--shape", "--batch"]),
        ("shrink", ["--count", "--no-replay"]),
        ("test", ["--seed", "--save"]),
        ("judge", ["--format", "--tolerance"]),
        ("hunt", ["--count", "--json"]),
    ] {
        let help = casegen(&format!("{name} --help"), "").exits(0).out;
        assert!(unused.iter().all(|option| !help.contains(option)), "{help}");
    }
}

#[test]
fn a_bad_call_says_what_was_expected() {
    for (words, cause) in [
        ("generate c", "more than one problem"),
        ("generate sudoku", "expected one of painted_cube"),
        ("generate cube --shape round", "expected one of tiny"),
        ("judge --batch 0", "--batch"),
        ("judge --jobs 0", "--jobs"),
        ("judge --time-limit 1,5", "such as 2 or 0.5"),
        ("judge --time-limit nan", "such as 2 or 0.5"),
        ("generate \x1b[2J", r"\x1b[2J"),
    ] {
        casegen(words, "").exits(2).notes(cause);
    }
}
