use super::expression::Expr;
use super::field::Domain;
use super::judging::Judging;
use super::tree::Format;
use crate::format::arithmetic::{Interval, read_number, show_number};
use crate::format::values::Values;

fn parsed(text: &str) -> Format {
    Format::parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

#[test]
fn arithmetic_is_exact_and_rounds_down() {
    let cases = [
        ("2e5", 200_000),
        ("2.5e5", 250_000),
        ("10^18 + 1", 1_000_000_000_000_000_001),
        ("-2^4", -16),
        ("2^3^2", 512),
        ("-7/2", -4),
        ("-7%3", 2),
        ("2+3*(4-1)", 11),
        ("min(5, 3, 4) * max(1, 2)", 6),
        ("10^36", 10i128.pow(36)),
        ("1.5 * 2.0 + 1", 400),
        ("1e-3", 1),
        ("10^-3", 1),
        ("1.5*10^5", 150_000),
        ("10^5 * 1.5", 150_000),
        ("2.5 × 10⁵", 250_000),
        ("−2·10¹⁸", -2_000_000_000_000_000_000),
        ("1_000 + 1'000", 2000),
        ("min(7-1,100) + max(1,100*2)", 206),
        ("abs(3-9) + gcd(12, 18)", 12),
    ];
    for (text, value) in cases {
        let format = parsed(&format!("x: {text}..{text}"));
        assert_eq!(format.fields[0].bounds, Interval::exactly(value), "{text}");
    }
}

#[test]
fn bounds_follow_names_indices_and_sums() {
    let format = parsed("t: 2..3\nrepeat t\n\tn: 2..9, p[n-1]: 1..i\nk: sum(n)..sum(n*n)");
    assert_eq!(format.fields[2].bounds, Interval { low: 1, high: 8 });
    assert_eq!(format.fields[3].bounds, Interval { low: 4, high: 243 });
    let mut values = Values::new(&format);
    for n in [3, 4] {
        values.set(1, n).unwrap();
    }
    assert_eq!([0, 1].map(|sum| values.of(&Expr::Sum(sum))), [Ok(7), Ok(25)]);
}

#[test]
fn windows_files_tabs_comments_and_quotes_are_read() {
    let format =
        parsed("\u{feff}h: 1..5 # rows\r\n\r\nrepeat h\r\n\ts[2]: \"-#a-c\"\r\n    \"#\"\r\n");
    assert!(matches!(&format.fields[1].domain, Domain::Letters(letters) if letters == b"#-abc"));
    assert_eq!(format.statements, 4);
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    let deep: String = (0..18).map(|depth| format!("{}repeat 1\n", " ".repeat(depth))).collect();
    let brackets = format!("x: 1..{}", "(".repeat(9999));
    let chain = format!("n: 1..2, x: 1..n{}", "+n".repeat(9999));
    let cases = [
        ("", 1, "describes no line"),
        ("n: 1..5\na[m]: 1..5", 2, "unknown name `m`"),
        ("n: 5..1", 1, "is empty"),
        ("n: 1..5\nk: n+5..5", 2, "is empty"),
        ("n: 1..5\nrequire n > 5", 2, "cannot be met"),
        ("a[3]: 1..5\nrequire sum(a) < 3", 2, "cannot be met"),
        ("n: 1..5\nrequire n = 5", 2, "found `=`"),
        ("n: 1..10^37", 1, "exceeds 10^36"),
        ("n: 1..5, k: 1..n/0", 1, "division by zero"),
        ("n: 1..2n", 1, "`2n` is no number"),
        ("n: 1..5 m: 1..5", 1, "expected `,`"),
        ("n: 1..5, n: 1..5", 1, "twice"),
        ("n: 1..i", 1, "there is none here"),
        ("a[3]: 1..2 distinct", 1, "only 2 values"),
        ("a[3]: 1..2\nx: 1..a", 2, "is an array"),
        ("repeat 2\n x: 1..2\ny: 1..x", 3, "block that has ended"),
        ("n: 1..2\nrepeat n\n x: 1..sum(n)", 3, "nothing to add"),
        ("x: 0.0..1.0\na[x]: 1..2", 2, "whole number"),
        ("s[3]: \"z-a\"", 1, "is empty"),
        ("s[3]: \"a-z", 1, "not closed"),
        ("repeat 2\nx: 1..2", 1, "has no block"),
        ("x: 1..2\n y: 1..2", 2, "is indented"),
        ("repeat 2\n    x: 1..2\n  y: 1..2", 3, "matches no block"),
        ("either\n 1, x: 1..2\n t: 1..2", 3, "like the one on line 2"),
        ("graph 3 4", 1, "at most 3"),
        ("graph 4 2 connected", 1, "cannot connect"),
        ("tree 4 directed", 1, "`ordered`, `from 0`"),
        ("n: 1..1,000,000", 1, "no commas"),
        ("n: 1..2,500", 1, "no commas"),
        ("n: 1..9, m: 1..min(n, 1,500)", 1, "no commas"),
        ("n: 1..1 000", 1, "has no blanks"),
        ("n: 1..2⋅105", 1, "expected `10^5`"),
        ("d: -1 | 1-9", 1, "expected `..`"),
        ("1 ≤ n, m ≤ 10⁵", 1, "write `n, m: 1..10^5`"),
        ("n: 1..5\n1 <= a_i <= n", 2, "write `a[n]: 1..n`"),
        ("n: 1..5\np[n]: permutation", 2, "`p[n]: 1..n distinct`"),
        ("n: 1..5\nn != 3", 2, "starts with `require`"),
        ("a[3]: 1..9, distinct", 1, "no comma before it"),
        ("a[3]: a[i-1]..9", 1, "`where a[i] > a[i-1]`"),
        ("a[3]: 1..9\nrequire a[0] > 1", 2, "an index from 1"),
        ("repeat 3\n x: 1..9\n require x < x[i+1]", 3, "not known yet"),
        ("s[3]: \"01\"\nrequire count(s, 0) == 1", 2, "in quotes"),
        ("c: \"a\" | \"b\"\nrequire c == \"x\"", 2, "found `x` in quotes"),
        ("s[2]: \"(\" balanced", 1, "pairs of letters"),
        ("n: 1..5\nrepeat n\n x: 1..9\n let n = n + 1", 4, "cannot change"),
        ("bag b\nx: in b", 2, "always empty"),
        ("p[3]: 100..1e9 step 100", 1, "`x: 0..1e9 where x % 100 == 0`"),
        ("a[3], b[3]: 0..9", 1, "a range of its own"),
        ("a[3][3]: 0..9 where a[i][j] > 0", 1, "`repeat h as j`"),
        ("n: 1..9\nrepeat 1..n\n require i > 0", 2, "no line to repeat"),
        ("judge time 0\nn: 1..5", 1, "expected seconds"),
        (&deep, 18, "at most 16"),
        (&brackets, 1, "too long"),
        (&chain, 1, "too long"),
    ];
    for (text, line, cause) in cases {
        let error = Format::parse(text).err().expect(text);
        assert!(error.line == line && error.cause.contains(cause), "{text}: {error:?}");
    }
}

#[test]
fn what_is_hardly_meant_gets_a_warning() {
    let cases = [
        ("repeat 5\n k: 0..i-1, a[k]: 1..i-1", "`repeat n as row`"),
        ("n: 1..9, x: 1..1.5*n", "is a real number"),
        ("n: 1..9, a[1..n]: 1..9", "write `a[n]`"),
        ("s[3]: \"[a-z]\"", "every character"),
        ("x: 0..2,5", "two numbers"),
        ("n: 1..9\ntree n, u: 1..n, v: 1..n, w: 1..9", "follow the two ends"),
    ];
    for (text, cause) in cases {
        assert!(parsed(text).warnings[0].cause.contains(cause), "{text}");
    }
    let plain =
        "x: 0.0..1.5, y: x..2*x, s[1..9]: \"()[]\"\nrepeat 5 as r\n k: 0..r-1, a[k]: 1..r-1";
    assert!(parsed(plain).warnings.is_empty());
}

#[test]
fn the_judge_line_and_unread_sentences_are_kept() {
    let format = parsed(
        "judge time 2.5, memory 1024, tolerance 1e-6, ignore case, several answers\n\
         n: 1..5 # unread: n ≤ the \"rest\"\n# a remark\n# unread: An answer exists.",
    );
    let Judging { seconds, megabytes, tolerance, ignore_case, several_answers, .. } =
        format.judging;
    assert_eq!((seconds, megabytes, tolerance), (Some(2.5), Some(1024), Some(1e-6)));
    assert!(ignore_case && several_answers);
    assert_eq!(format.unread, ["n ≤ the \"rest\"", "An answer exists."]);
}

#[test]
fn the_judge_line_names_the_kind_of_tolerance_and_plain_files() {
    use crate::problem::compare::ToleranceKind::{Absolute, Either, Relative};
    let judging =
        |line: &str| Format::parse(&format!("judge {line}\nn: 1..5")).map(|it| it.judging);
    for (word, kind) in [("", Either), ("absolute", Absolute), ("relative", Relative)] {
        assert_eq!(
            judging(&format!("tolerance 1e-6 {word}, time 1")).unwrap().tolerance_kind,
            kind
        );
    }
    let files = judging(r#"input "cow.in", output "cow.out""#).unwrap();
    assert_eq!(files.input_file.zip(files.output_file), Some(("cow.in".into(), "cow.out".into())));
    for name in ["a.in", "\"\"", "\"..\"", "\"../a\"", "\"/a\"", "\"-a\"", "\"a\", output \"a\""] {
        assert!(judging(&format!("input {name}")).is_err(), "{name}");
    }
}

#[test]
fn what_a_variable_or_a_bag_can_hold_is_known_before_the_line_that_changes_it() {
    let format = parsed(
        "let size = 1\nbag b\nrepeat 9\n either\n  1, k: 1..size, y: in b\n  \
         2, x: 5..7\n  let size = size + 2\n  put x in b",
    );
    assert_eq!(
        [0, 1].map(|id| format.fields[id].bounds),
        [(1, 19), (5, 7)].map(|(low, high)| Interval { low, high })
    );
}

#[test]
fn numbers_have_one_spelling() {
    for (text, value, decimals) in
        [("0", 0, 0), ("-12", -12, 0), ("-0.05", -5, 2), ("10.0", 100, 1)]
    {
        assert_eq!(read_number(text.as_bytes(), decimals), Some(value));
        assert_eq!(show_number(value, decimals), text);
    }
    assert_eq!(read_number(b"1.5", 3), Some(1500));
    assert_eq!(read_number(b"-.5", 2), Some(-50));
    assert_eq!(read_number(b"-0.00", 2), Some(0));
    for text in ["", "-", "+1", "01", "-0", "1.", ".", "-.", "1.234", "1e3", &"9".repeat(40)] {
        assert_eq!(read_number(text.as_bytes(), 2), None, "{text}");
    }
}
