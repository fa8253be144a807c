//! `explain`. It replays what it prints, so exit 0 means that the replay accepted every step.

use crate::support::*;
use std::fs;

/// Returns how many cases were explained.
fn check_json(problem: &str, cases: &str) -> usize {
    let answers = feed(&mut submission(problem), cases).exits(0).out;
    let explained = casegen(&format!("explain {problem} --json"), cases).exits(0).out;
    assert_eq!(explained.lines().count(), answers.lines().count());
    for (line, answer) in explained.lines().zip(answers.lines()) {
        let steps = line.strip_prefix(&format!("{{\"answer\": {answer}, ")).expect(line);
        let count = answer.parse::<usize>().unwrap_or(0);
        match problem {
            "painted_cube" => assert_eq!(steps.split('"').nth(3).unwrap().len(), count),
            "chinese_checkers" => assert_eq!(steps.matches(',').count(), count),
            _ => assert!(
                steps.starts_with("\"legs\": null")
                    || steps.contains(&format!("\"to\": {answer},"))
            ),
        }
    }
    explained.lines().count()
}

#[test]
fn generated_cases_of_every_shape_are_explained() {
    for (problem, count) in PROBLEMS.into_iter().zip([36, 300, 450]) {
        let cases = casegen(&format!("generate {problem} --seed 3 --count {count}"), "").exits(0);
        assert_eq!(check_json(problem, &cases.out), count);
    }
}

#[test]
fn every_stored_board_is_explained() {
    for input in files_in(project("cases/chinese_checkers"), "in") {
        assert!(check_json("chinese_checkers", &fs::read_to_string(input).unwrap()) > 0);
    }
}

#[test]
fn the_desert_is_listed_up_to_twelve_buckets() {
    let capacities = (1..=20).chain([999, 1_000_000_000_000_000_000u64]);
    let cases: String =
        capacities.flat_map(|y| (1..=12).map(move |x| format!("{x} {y}\n"))).collect();
    assert!(!casegen("explain desert --json", &cases).exits(0).out.contains("null"));
    casegen("explain desert --json", "13 5").exits(0).prints("\"legs\": null");
    casegen("explain desert", "13 5").exits(0).prints("final caches");
    casegen("explain desert", "4 7").prints("answer 26").prints("27").prints("25.5");
}

#[test]
fn an_impossible_grid_gets_its_reason() {
    casegen("explain cube", "C.PPP#G\nPPP..##\n")
        .exits(0)
        .prints("Cut off")
        .prints("row 1, column 7");
    casegen("explain cube", "CPP\nG#P\nPPP\n").exits(0).prints("cannot get enough paint");
    casegen("explain cube --json", "CPP\nG#P\nPPP\n").prints(r#"{"answer": -1, "moves": """#);
}

#[test]
fn no_case_prints_nothing_and_cannot_be_drawn() {
    assert_eq!(casegen("explain cube --json", "\n").exits(0).out, "");
    Folder::new().run("explain cube --svg empty.svg").exits(2).notes("empty");
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = Folder::new();
    for (problem, case) in PROBLEMS.into_iter().zip([GRID, BOARD, "4 7"]) {
        folder.write("case.in", case);
        folder.run(&format!("explain {problem} case.in --svg case.svg")).exits(0);
        assert!(folder.read("case.svg").trim_end().ends_with("</svg>"));
        folder.run(&format!("explain {problem} case.in --svg case.in")).exits(2).notes("exists");
        assert_eq!(folder.read("case.in"), case);
    }
}

#[test]
fn an_old_picture_stays_until_the_new_one_is_whole() {
    let folder = Folder::new();
    folder.write("case.in", BOARD);
    folder.run("explain checkers case.in --svg case.svg").exits(0);
    let old = folder.read("case.svg");
    // A limit on the size of files stands for a full disk.
    let draw = format!("'{CASEGEN}' explain checkers case.in --svg case.svg");
    folder.bash(&format!("trap '' XFSZ; ulimit -f 1; {draw}")).exits(2).notes("cannot write");
    assert!(folder.read("case.svg") == old);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}
