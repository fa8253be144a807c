//! Wordings and slips of many judges, each from the text to its format.

use super::read;
use super::rules::tests::format_of;

const FIRST: &str = "The first line contains n (1 ≤ n ≤ 9).";

/// The format starts as expected, and no bound or layout is only from the samples.
fn assert_read(story: &str, input: &str, sample: &str, expected: &str) {
    let format = format_of(story, input, sample);
    let rules = format.split("; # unread").next().unwrap_or("");
    assert_eq!(rules, expected, "{format}");
    assert!(!format.contains("from the samples"), "{format}");
}

#[test]
fn slips_in_the_markup_change_nothing() {
    let markdown = |bound: &str, fence: &str| {
        let sample =
            format!("## Sample Input\n```\n5\n```\n## Sample Output\n{fence}\n7\n{fence}\n");
        read(&format!(
            "## Input\nOne integer n.\n## Constraints\n{bound}\n## Output\nIt.\n{sample}"
        ))
    };
    for (bound, fence, expected) in [
        ("1 ≤ n ≤ 2³¹ – 1", "```", "n: 1..2^31-1\n"),
        ("1 ≤ n ≤ 10<sup>12", "```", "n: 1..1e12\n"),
        ("<ul><li><b>1 ≤ n ≤ 10<sup>12</b></li></ul>", "``", "n: 1..1e12\n"),
    ] {
        let reading = markdown(bound, fence).unwrap();
        assert_eq!((&*reading.format, &*reading.samples[0].output), (expected, "7\n"), "{bound}");
    }
}

#[test]
fn names_may_have_bars_or_be_words_or_come_later() {
    let barred = "The first line contains one integer |w| (1 ≤ |w| ≤ 40). \
        The second line contains a string w of |w| lowercase letters.";
    assert_read("Go.", barred, "2\nab", r#"n: 1..40; w[n]: "a-z""#);
    let worded = "The only line contains integers it and up (1 ≤ it ≤ 7, 2 ≤ up ≤ 8).";
    assert_read("Go.", worded, "2 3", "it: 1..7, up: 2..8");
    let later = format!(
        "{FIRST} The next n lines contain two integers each. The first integer is p_i, a price. \
        The second integer is w_i, a weight. It is guaranteed that 0 ≤ p_i ≤ 50 and 1 ≤ w_i ≤ 5."
    );
    assert_read("Go.", &later, "1\n2 3", "n: 1..9; repeat n; >p: 0..50, w: 1..5");
}

#[test]
fn kinds_of_query_may_be_told_in_the_story() {
    let story = "There are two types of queries:\n\n1 x: add x.\n\n2 x y: remove y, for integers l and r with 1 ≤ l ≤ r.";
    let above = format!(
        "{FIRST} Each of the next n lines contains integers describing a query in the above format.\
        \n\nConstraints\n1 ≤ x ≤ y ≤ 6"
    );
    assert_read(
        story,
        &above,
        "2\n1 3\n2 3 4",
        "n: 1..9; repeat n; >either; >>1, x: 1..6; >>2, x: 1..6, y: x..6",
    );
}

#[test]
fn tests_are_not_counted_by_the_samples_lines() {
    let pair = "Each line contains two integers a and b (1 ≤ a, b ≤ 9).";
    let several = format!("The input consists of several puzzles, each on its own line. {pair}");
    assert_read("Go.", &several, "1 2\n3 4", "repeat until end; >a: 1..9, b: 1..9");
    let marked = format!("{pair} The end of the list is marked by two zeros.");
    assert_read("Go.", &marked, "1 2\n0 0", "repeat until 0, 0; >a: 1..9, b: 1..9");
}

#[test]
fn values_keep_the_limits_that_their_words_give() {
    for (rest, sample, expected) in [
        ("The next line contains n integers that are either zero or one.", "2\n1 1", "a[n]: 0..1"),
        (
            "The next line contains n integers. A lost mark is shown as -1, and all other marks are between 2 and 60.",
            "2\n-1 4",
            "a[n]: -1 | 2..60",
        ),
        (
            "The next line contains a string s of n digits, where each digit is in the range 1…6.",
            "2\n13",
            r#"s[n]: "1-6""#,
        ),
        (
            "The next line contains a positive real number x with 2 digits after the point. It does not exceed 8.",
            "2\n1.50",
            "x: 0.00..8.00; require x > 0",
        ),
    ] {
        assert_read("Go.", &format!("{FIRST} {rest}"), sample, &format!("n: 1..9; {expected}"));
    }
}

#[test]
fn the_story_and_the_subtasks_give_missing_bounds() {
    let table = format!("{FIRST} Each of the next n lines contains n integers h_i1, …, h_in.");
    let story = "Hill j of row i has height h_ij (1 <= h_ij <= 80).";
    assert_read(story, &table, "2\n1 2\n3 4", "n: 1..9; repeat n; >h[n]: 1..80");
    let rows = format!("{FIRST} Each of the next n lines contains an integer p_i.");
    let story = "Ann wins round i if she scores p_i points (2 <= p_i <= 30).";
    assert_read(story, &rows, "1\n4", "n: 1..9; repeat n; >p: 2..30");
    let story = "Ann types a string of length L (1 <= L <= 500) of lowercase letters.";
    assert_read(story, "The only line contains a string.", "ab", r#"s[1..500]: "a-z""#);
    let tests = "The first line contains t, the number of test cases. Each test case contains an integer n.\
        \n\nSubtasks\nSubtask 1: 1 ≤ sum of n over all test cases ≤ 20\n\nSubtask 2: 1 ≤ sum of n over all test cases ≤ 700";
    assert!(format_of("Go.", tests, "1\n4").contains("require sum(n) <= 700"));
}

#[test]
fn only_a_count_starts_at_one_with_no_mark() {
    let input = "The first line contains n and k (n, k ≤ 9). The next line contains n integers a_i (1 ≤ a_i ≤ 5).";
    let format = format_of("Go.", input, "2 3\n1 2");
    assert!(format.contains("found for k") && !format.contains("found for n"), "{format}");
}

#[test]
fn sentences_that_only_frame_the_tests_leave_no_mark() {
    let each = "Each test case is a line with an integer n (1 ≤ n ≤ 9).";
    let ended = format!("{each} The input ends with a 0. You do not need to process this line.");
    assert_eq!(format_of("Go.", &ended, "4\n5\n0"), "repeat until 0; >n: 1..9");
}

#[test]
fn bounds_may_be_given_under_another_name_or_in_another_notation() {
    let bits = "The input is a single line of n bits. We have 2 ≤ n ≤ 60.";
    assert!(format_of("Go.", bits, "0110").contains("[2..60]"));
    let again = format!(
        "{FIRST} The next line contains n integers (3 ≤ a_i ≤ 40). The next line contains n integers in the same format."
    );
    assert_read("Go.", &again, "2\n4 5\n6 7", "n: 1..9; a[n]: 3..40; b[n]: 3..40");
    let dotted = "The first line contains n (1 ≤ n ≤ 20.000). \
        The next line contains a permutation of the numbers from 1 to n.";
    assert_read("Go.", dotted, "2\n2 1", "n: 1..2e4; p[n]: 1..n distinct");
    let circular = "One line contains integers n and k, the pears to pick n ≤ 70 and the trees k < n. \
        It is guaranteed that n ≤ 2k.";
    assert!(format_of("Go.", circular, "3 2").starts_with("n: 1..70"));
}

#[test]
fn rows_may_run_to_the_end_or_to_a_quoted_sentinel() {
    let rest = "Input begins with a and b (1 ≤ a, b ≤ 9). The rest is a speed s (1 ≤ s ≤ 50) per line, up to the end of file.";
    let format = format_of("Go.", rest, "7 8\n3\n4\n5");
    assert!(format.starts_with("a: 1..9, b: 1..9; repeat until end; >s: 1..50"), "{format}");
    let quoted = "Each test case is a line with integers a and b (1 ≤ a, b ≤ 9). The last line will be `-1 -1`.";
    assert_read("Go.", quoted, "1 2\n-1 -1", "repeat until -1, -1; >a: 1..9, b: 1..9");
}

#[test]
fn a_width_that_may_be_a_count_is_marked() {
    let input = "The first line contains n and m (1 ≤ n, m ≤ 9). The next n lines describe the tolls. \
        Each toll is between 1 and 70.";
    let format = format_of("Go.", input, "2 3\n4 5 6\n7 8 9");
    assert!(format.contains("has 3 values in the samples"), "{format}");
}

#[test]
fn a_time_keeps_its_pattern() {
    let page = "Input\nOne line with a string t (|t| ≤ 20), a time.\nOutput\nIt.\nSample Input\n09:30\nSample Output\n1";
    let format = read(page).unwrap().format;
    let accepts =
        |time: &str| crate::format::FormatFile::accepts(&format, [time.as_bytes()].into_iter());
    assert!(accepts("23:59\n") && accepts("00:00\n") && format.contains("# unread"), "{format}");
    assert!(!["24:00\n", "10:60\n", "1:000\n", "0:\n"].into_iter().any(accepts), "{format}");
}

#[test]
fn lines_of_text_are_words_within_the_limit() {
    let words = "repeat 1..20 inline; >word[1..40]: \"a-z\"; require sum(len(word)+1) <= 40+1";
    let one = "One line with a text s (1 ≤ |s| ≤ 40) of lowercase letters and spaces.";
    assert_read("Go.", one, "so it goes on and on", words);
    let many = "The input contains at most 7 lines. Each has lowercase letters and spaces, at most 40 characters.";
    let expected = format!("repeat 1..7 until end; >{}", words.replace("; ", "; >"));
    assert_read("Go.", many, "so it goes\non", &expected);
}

#[test]
fn a_comma_between_arguments_groups_no_digits() {
    let input = "The first line contains n and k (2 ≤ n ≤ 900, 1 ≤ k ≤ min(n/2,100)).";
    assert_read("Go.", input, "4 2", "n: 2..900, k: 1..min(n/2, 100)");
}

#[test]
fn a_stated_zero_wins_over_the_word_positive() {
    let input = "The first line contains two positive integers n and k (1 ≤ n ≤ 9, 0 ≤ k ≤ n).";
    assert_read("Go.", input, "4 2", "n: 1..9, k: 0..n");
}

#[test]
fn the_end_of_the_tests_is_neither_lost_nor_invented() {
    let each = "Each test case contains an integer n (1 ≤ n ≤ 9).";
    let input = format!("The input has several test cases, ending with the line 0. {each}");
    assert_read("Go.", &input, "4\n5\n0", "repeat until 0; >n: 1..9");
    let input = "The first line contains an integer T (1 ≤ T ≤ 5), which tells how many test cases follow. \
 Each of the next T lines contains an integer n (1 ≤ n ≤ 9).";
    assert_read("Go.", input, "2\n4\n5", "T: 1..5; repeat T; >n: 1..9");
    let input = format!("{each} There are at most 20 cases, and the file has at most 5 MB.");
    assert!(format_of("Go.", &input, "4\n5").contains("# unread: There are at most 20"));
}

#[test]
fn a_rule_that_is_told_in_passing_is_marked() {
    let pair = "The first line contains P and Q (2 ≤ P, Q ≤ 99).";
    let list = format!("{FIRST} The second line contains n integers a_i (-9 ≤ a_i ≤ 9).");
    let word = format!(
        "{FIRST} The second line contains a string s of n lowercase letters. The first n English letters may be used."
    );
    let polygon = format!(
        "{FIRST} Each of the next n lines contains two integers x and y (0 ≤ x, y ≤ 9), a corner of the polygon."
    );
    for (story, input, sample, marked) in [
        ("Ann picks prime numbers P and Q.", pair, "2 3", "Ann picks"),
        ("The input will be constructed so that Ann wins.", pair, "2 3", "The input will"),
        (
            "There's an array B consisting of N non-zero integers B_{1…N}.",
            &list,
            "2\n1 -1",
            "There's",
        ),
        ("Go.", &word, "2\nab", "The first n"),
        ("A raft drifts, shaped as a convex polygon.", &polygon, "1\n1 2", "A raft"),
    ] {
        let format = format_of(story, input, sample);
        assert!(format.contains(&format!("# unread: {marked}")), "{format}");
    }
    assert_read("Tell whether prime numbers P and Q exist.", pair, "2 3", "P: 2..99, Q: 2..99");
}

#[test]
fn a_number_with_no_bounds_may_be_bounded_in_the_other_case() {
    let input = "The only line contains an integer N.\n\nConstraints\n2 ≤ n ≤ 50";
    assert_eq!(format_of("Go.", input, "4"), "N: 2..50");
    let queries = "The first line contains Q. Each of the next Q lines contains an integer x_q.\n\n\
        Constraints\n1 ≤ Q ≤ 9\n\n1 ≤ x_q ≤ 50";
    assert!(!format_of("Go.", queries, "1\n4").contains("[Q]"));
}
