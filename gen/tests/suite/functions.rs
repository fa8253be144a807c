//! Checkers and validators that are Python functions.

use crate::support::*;
use crate::tools::is_installed;
use std::fs;

#[test]
#[ignore = "two searches for each problem; .ci/run runs it"]
fn slow_each_constructive_problems_checker_tells_wrong_from_right_with_no_reference() {
    if !is_installed("python3") {
        return;
    }
    let problems: Vec<_> = fs::read_dir(project("gen/tests/constructive")).unwrap().collect();
    assert_eq!(problems.len(), 6);
    for problem in problems {
        let folder = Folder::new();
        run(folder.command("cp").arg("-R").arg(problem.unwrap().path().join(".")).arg("."))
            .exits(0);
        assert!(folder.read("checker.py").lines().count() <= 8);
        let words = "stress right.py -s other.py -s wrong.py --seed 1 --count 10 --jobs 1 --no-shrink --json";
        let ran = folder.run(words).exits(1);
        let rows: Vec<&str> = ran.out.lines().collect();
        for (row, verdict) in rows.iter().zip(["AC", "AC", "WA"]) {
            assert!(row.contains(verdict) && row.contains("\"checked\": true"), "{ran:?}");
        }
        assert_eq!(rows.len(), 3);
    }
}

/// Two tests, with an answer for each.
fn two_tests(output: &str) -> Option<Folder> {
    let folder = Folder::new();
    folder.write(
        "a.format",
        "judge several answers\nt: 1..9\nrepeat t\n    n: 1..9\n    lambda[n]: 1..9\n",
    );
    folder.write("1.in", "2\n1\n5\n2\n7 8\n");
    folder.write("1.out", "5\n7\n");
    folder.script("a", &format!("printf '{output}'"));
    is_installed("python3").then_some(folder)
}

fn checked_by(folder: &Folder, checker: &str) -> Ran {
    folder.write("a_checker.py", checker);
    folder.run("test a")
}

#[test]
fn the_checker_to_fill_in_runs_as_it_stands_and_decides_nothing() {
    let Some(folder) = two_tests("5 8") else { return };
    let ran = folder.run("test a --json").exits(2).notes("cannot tell: ");
    assert_eq!([ran.member("verdict"), ran.member("checked")], ["UNKNOWN", "false"]);
    let template = &ran.err[ran.err.find("def check_each(n, lambda_, out):").unwrap()..];
    checked_by(&folder, template).exits(2).prints("it returns NotImplemented");
    checked_by(&folder, &template.replace("NotImplemented", "out.int() in lambda_")).exits(0);
}

#[test]
fn a_token_that_is_missing_malformed_out_of_bounds_or_left_over_is_wa() {
    let checker =
        "def check_each(lambda_, out):\n    assert out.int(1, 9) in lambda_, 'not among them'";
    for (output, cause) in [
        ("5", "in test 2 of 2: expected an integer, but nothing is left (a_checker.py:2)"),
        ("+5 7", "in test 1 of 2: expected an integer; found +5 on line 1"),
        ("5\\n10", "expected at most 9; found 10 on line 2"),
        ("5 7 7", "expected the end of the output; found 7"),
        ("5 6", "in test 2 of 2: not among them"),
    ] {
        let Some(folder) = two_tests(output) else { return };
        checked_by(&folder, checker).exits(1).prints("WA: ").prints(cause);
    }
}

#[test]
fn the_readers_take_words_reals_and_lines_and_names_come_in_any_order() {
    let Some(folder) = two_tests("x 1e-3\\n  a b \\n\\n7 c d") else { return };
    let checker = "def check(ans, out, lambda_, t, n, unknown=3):\n    print('noise')\n    \
        assert (t, n, lambda_, ans.ints(2)) == (2, [1, 2], [[5], [7, 8]], [5, 7])\n    \
        read = out.word(), out.real(), out.line(), out.line(), out.int(), out.line()\n    \
        return read == ('x', 0.001, '  a b', '', 7, 'c d')";
    checked_by(&folder, checker).exits(0);
}

#[test]
fn a_checkers_own_failure_ends_the_run_and_shows_only_its_lines() {
    let Some(folder) = two_tests("5 7") else { return };
    let ran = checked_by(&folder, "def check(out):\n    return 1 // 0").exits(2);
    assert!(!ran.notes("a_checker.py\", line 2").notes("ZeroDivisionError").err.contains("caller"));
    for (checker, cause) in [
        ("def check(out, ans): ans.ints(3)", "BadAnswer"),
        ("def check(out): exit(0)", "SystemExit"),
        ("def check(out): return 'wrong'", "expected True, False or None"),
        ("def check(m, out): pass", "takes `m`; expected only t, n, lambda, out, ans"),
        ("def verify(out): return False", "expected a function named check or check_each"),
        ("import sys\nint(open(sys.argv[2]).read())", "ValueError"),
    ] {
        checked_by(&folder, checker).exits(2).notes("the checker a_checker.py").notes(cause);
    }
}

#[test]
fn a_checker_that_calls_its_own_function_is_a_program() {
    let Some(folder) = two_tests("5 8") else { return };
    let program = "import sys\ndef check(a, b): return open(a).read() == open(b).read()\n\
        sys.exit(not check(*sys.argv[2:]))";
    checked_by(&folder, program).exits(1).prints("with exit code 1");
}

#[test]
fn a_validator_states_the_rule_that_was_not_read() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::new();
    folder.write(
        "format.txt",
        "t: 1..2\nrepeat t\n    n: 1..9\n# unread: The dragon dislikes four.\n",
    );
    folder.script("a", "! grep -q 4");
    folder.run("stress a --seed 1").exits(1).prints("RE, if this input is legal: ");
    folder.write("validator.py", "def legal_each(n):\n    return n != 4");
    folder.run("stress a --seed 1 --count 30").exits(0).notes("legal_each returned False");
    folder.script("a", "! grep -q 5");
    folder.run("stress a --seed 1").exits(1).prints("RE: ");
}
