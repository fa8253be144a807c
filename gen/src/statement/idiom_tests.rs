//! Common ways to lay an input out, each from the text to its whole format.

use super::read;
use super::rules::tests::format_of;

const FIRST: &str = "The first line contains n (1 ≤ n ≤ 9).";

fn assert_whole(input: &str, sample: &str, expected: &str) {
    assert_eq!(format_of("Go.", input, sample), expected, "{input}");
}

/// The rules are as expected, and a mark says that they are a guess.
fn assert_guessed(input: &str, sample: &str, expected: &str) {
    let format = format_of("Go.", input, sample);
    assert_eq!(format.split_once("; # unread").map(|it| it.0), Some(expected), "{format}");
}

#[test]
fn a_subtask_that_ends_in_a_bracket_is_no_heading() {
    let page = "<h3>Input</h3><p>The only line contains n.</p><h3>Constraints</h3>\
        <li>Subtask 1 (9 points): 1 ≤ n ≤ 5</li><li>Subtask 2 (91 points): 1 ≤ n ≤ 10<sup>4</sup></li>\
        <h3>Output</h3><p>It.</p><h3>Sample Input</h3><pre>2</pre><h3>Sample Output</h3><pre>2</pre>";
    assert!(read(page).unwrap().format.starts_with("n: 1..1e4\n"));
}

#[test]
fn a_list_may_have_two_dots_or_a_word_for_them() {
    for list in ["c_1, c_2, .., c_n", "c_1 through c_n"] {
        let input = format!("{FIRST} The second line contains integers {list} (0 ≤ c_i ≤ 5).");
        assert_whole(&input, "2\n1 4", "n: 1..9; c[n]: 0..5");
    }
}

#[test]
fn a_line_that_is_not_the_first_of_each_thing_starts_no_rows() {
    let listed = "One line with an integer n (1 ≤ n ≤ 9). One line with an integer k (1 ≤ k ≤ 5).";
    assert_whole(listed, "1\n4", "n: 1..9; k: 1..5");
    let two = "The first line contains n and k (1 ≤ n, k ≤ 9). Two lines follow. The first line contains an integer a (1 ≤ a ≤ 5). \
        The second line contains an integer b (1 ≤ b ≤ 6).";
    assert_whole(two, "1 1\n4\n2", "n: 1..9, k: 1..9; a: 1..5; b: 1..6");
}

#[test]
fn tests_run_to_the_end_only_where_the_text_or_a_sample_shows_it() {
    let each = "The first line of each test contains an integer n (1 ≤ n ≤ 9).";
    assert_guessed(each, "4", "n: 1..9");
    assert_whole(each, "4\n5", "repeat until end; >n: 1..9");
    let counted = "The first line contains t (1 ≤ t ≤ 9), the number of test cases. \
        The first line of each test case contains an integer n (1 ≤ n ≤ 9). \
        The last line contains a string s, which is `up` or `down`.";
    assert!(format_of("Go.", counted, "1\n4\nup").starts_with("t: 1..9; repeat t; "));
}

#[test]
fn a_count_may_be_a_product_with_no_sign() {
    let input = "The first line contains n and k (1 ≤ n, k ≤ 9). \
        The second line contains 2nk integers p_i (1 ≤ p_i ≤ 5).";
    assert_whole(input, "1 2\n1 2 3 4", "n: 1..9, k: 1..9; p[2*(n*k)]: 1..5");
}

#[test]
fn two_lines_are_one_where_the_sample_has_them_so() {
    let input = format!("{FIRST} The next line contains n integers a_i (0 ≤ a_i ≤ 5).");
    assert_whole(&input, "2 1 4", "n: 1..9, a[n]: 0..5");
}

#[test]
fn a_name_may_have_several_letters_or_be_a_capital_a() {
    let short = "The only line contains two integers Px and Py.\n\nConstraints\n|Px|, |Py| ≤ 7";
    assert_whole(short, "1 4", "Px: -7..7, Py: -7..7");
    let camel = "The only line contains two integers minLen and w_{max} (1 ≤ minLen, w_{max} ≤ 7).";
    assert_whole(camel, "1 4", "minLen: 1..7, w_max: 1..7");
    let capital = "The first line contains an integer A (1 ≤ A ≤ 9). \
        Then there are A lines, each containing an integer x (0 ≤ x ≤ 5).";
    assert_whole(capital, "2\n1\n4", "A: 1..9; repeat A; >x: 0..5");
}

#[test]
fn a_declaration_may_lack_its_noun_or_have_its_names_in_bounds() {
    for (input, expected) in [
        ("The only line contains two space-separated a and b (1 ≤ a, b ≤ 7).", "a: 1..7, b: 1..7"),
        ("The only line contains a pair of integers between 1 and 7.", "a: 1..7, b: 1..7"),
        (
            "One line containing the number of halls 1 ≤ n ≤ 7 and the number of doors 0 ≤ m ≤ 8.",
            "n: 1..7, m: 0..8",
        ),
    ] {
        assert_whole(input, "1 4", expected);
    }
}

#[test]
fn bounds_on_an_unused_name_go_to_the_value_that_has_none() {
    let input =
        "The only line contains a string s of lowercase letters.\n\nConstraints\n1 ≤ N ≤ 70";
    assert_guessed(input, "ab", r#"s[1..70]: "a-z""#);
}

#[test]
fn values_with_no_bounds_may_stop_at_a_count_or_have_them_in_words() {
    let list = format!("{FIRST} The second line contains n integers.");
    assert_guessed(&list, "4\n1 4 2 2", "n: 1..9; a[n]: 1..n");
    let worded = format!("{list}\n\nConstraints\n1 ≤ array elements ≤ 500");
    assert!(format_of("Go.", &worded, "2\n1 40").starts_with("n: 1..9; a[n]: 1..500"));
}

#[test]
fn a_word_with_no_alphabet_takes_that_of_an_earlier_one() {
    let input = "The first line contains a string s (1 ≤ |s| ≤ 9) of lowercase letters. \
        The second line contains a string t (1 ≤ |t| ≤ 5).";
    assert_guessed(input, "ab\nc", r#"s[1..9]: "a-z"; t[1..5]: "a-z""#);
}

#[test]
fn a_story_may_call_a_column_distinct_in_passing() {
    let input =
        format!("{FIRST} Each of the next n lines contains g_i and x_i (1 ≤ g_i, x_i ≤ 7).");
    let of = |story: &str| format_of(story, &input, "2\n1 2\n3 4");
    assert_eq!(
        of("The i-th post is at a distinct point x_i."),
        "n: 1..9; repeat n; >g: 1..7, x: 1..7 distinct"
    );
    assert_eq!(
        of("Post i is at x_i; all x_i are distinct."),
        "n: 1..9; repeat n; >g: 1..7, x: 1..7 distinct"
    );
    assert!(!of("Each red post may be at a distinct point x_i.").contains("7 distinct"));
}

#[test]
fn a_count_of_different_things_is_marked_unless_they_are_distinct() {
    let input = "The first line contains n (1 ≤ n ≤ 9), the number of different weights. \
        The second line contains n integers a_i (1 ≤ a_i ≤ 20).";
    assert_guessed(input, "2\n1 4", "n: 1..9; a[n]: 1..20");
    assert_whole(
        &format!("{input} All a_i are distinct."),
        "2\n1 4",
        "n: 1..9; a[n]: 1..20 distinct",
    );
}

#[test]
fn a_power_that_ends_a_range_in_words_may_have_lost_its_type() {
    let page = "## Input\nOne integer n between 1 and 105.\n## Output\nIt.\n\
        ## Sample Input\n```\n5\n```\n## Sample Output\n```\n7\n```";
    assert!(read(page).unwrap().format.starts_with("n: 1..1e5\n# unread: 105 may"));
}

#[test]
fn a_range_in_words_covers_all_that_its_line_declares() {
    let line = "The input contains two integers between -5 and 5 on a single line.";
    assert_whole(line, "1 4", "a: -5..5, b: -5..5");
    let each = "The first line contains t (1 ≤ t ≤ 9), the number of test cases. \
        For each case there is a line of input containing two 1-based integers between 1 and 7.";
    assert_whole(each, "1\n1 4", "t: 1..9; repeat t; >a: 1..7, b: 1..7");
}

#[test]
fn words_that_are_equally_long_in_every_test_are_marked() {
    let input = "The first line contains q (1 ≤ q ≤ 9). Each of the next q lines contains \
        two strings s and t (1 ≤ |s|, |t| ≤ 5) of lowercase letters.";
    let rules = r#"q: 1..9; repeat q; >s[1..5]: "a-z", t[1..5]: "a-z""#;
    assert_guessed(input, "3\na b\nab cd\nabc abd", rules);
    assert_whole(input, "3\na b\nab cd\nabc ab", rules);
}

#[test]
fn a_rule_may_follow_an_explanation_unless_a_word_reaches_over_both() {
    let input = format!("{FIRST} The second line contains n integers a_i (1 ≤ a_i ≤ 20).");
    let sentence = "each a_i represents a weight, and all a_i are distinct.";
    assert_whole(&format!("{input} Here {sentence}"), "2\n1 4", "n: 1..9; a[n]: 1..20 distinct");
    for frame in ["If n is large,", "It is not true that", "In some tests,", "For red boxes,"] {
        let format = format_of("Go.", &format!("{input} {frame} {sentence}"), "2\n1 4");
        assert!(!format.contains("20 distinct"), "{format}");
    }
}

#[test]
fn a_guessed_format_keeps_the_guarantees_of_the_story() {
    let promise = "It is guaranteed that no word is said twice.";
    let format =
        format_of(promise, "One line of text, of at most 30 characters.", "go right and then stop");
    assert!(format.contains("is taken to be words") && format.contains(promise), "{format}");
}

#[test]
fn a_power_in_the_bounds_of_a_story_may_have_lost_its_type() {
    let page = "# Cows\nThere are N cows (1≤N≤105).\n## Input\nThe only line contains N.\n## Output\nIt.\n\
        ## Sample Input\n```\n5\n```\n## Sample Output\n```\n7\n```";
    assert!(read(page).unwrap().format.starts_with("N: 1..1e5\n# unread: 105 may"));
}

#[test]
fn a_sum_over_the_queries_of_each_test_is_not_over_all_tests() {
    let input = "The first line contains t (1 ≤ t ≤ 9), the number of test cases. \
        The first line of each test case contains q (1 ≤ q ≤ 9). \
        Each of the next q lines contains an integer k (1 ≤ k ≤ 9). \
        For each test case, the sum of k over all queries is at most 20.";
    let expected = "t: 1..9; repeat t; >q: 1..9; >repeat q; >>k: 1..9; >require sum(k) <= 20";
    assert_whole(input, "1\n2\n4\n5", expected);
}

#[test]
fn rows_that_stay_empty_are_marked_where_no_sample_can_show_them() {
    let page = format!("Input\n{FIRST} Then n lines follow.\n\nOutput\nIt.");
    assert!(read(&page).unwrap().format.contains("n more lines follow"));
}

#[test]
fn later_rows_may_use_the_names_of_earlier_ones() {
    let rows = "lines follow, each containing two integers h (0 ≤ h ≤ 5) and t (1 ≤ t ≤ 7).";
    let input =
        format!("The first line contains n and m (1 ≤ n, m ≤ 9). Then n {rows} Then m {rows}");
    let expected = "n: 1..9, m: 1..9; repeat n; >h: 0..5, t: 1..7; repeat m; >h_2: 0..5, t_2: 1..7";
    assert_whole(&input, "1 1\n2 3\n4 5", expected);
}

#[test]
fn pairs_stand_on_lines_of_their_own() {
    let input = format!("{FIRST} Then n pairs of integers x and y (0 ≤ x, y ≤ 5) are given.");
    assert_whole(&input, "2\n1 4\n2 3", "n: 1..9; repeat n; >x: 0..5, y: 0..5");
}

#[test]
fn a_number_whose_digits_are_counted_is_a_word_with_no_leading_zero() {
    let input = "The only line contains an integer x. The number of digits in x is at most 500.";
    assert_whole(input, "120", r#"x[1..500]: "0-9"; require x[1] != "0" or len(x) == 1"#);
    let input = format!("{FIRST} The next line contains x (1 ≤ x < 2^n). x is given in binary.");
    assert_guessed(&input, "3\n101", r#"n: 1..9; x[1..n]: "01"; require x[1] != "0""#);
}

#[test]
fn a_limit_on_things_that_nothing_counts_is_one_on_the_tests() {
    let input = "The input describes up to 50 days. Each line contains an integer d (1 ≤ d ≤ 9). \
        The input ends at the end of the file.";
    assert_guessed(input, "3\n4", "repeat 1..50 until end; >d: 1..9");
}

#[test]
fn a_bound_on_indexed_names_holds_for_each_label() {
    let input = "The only line contains four integers l_1, r_1, l_2, r_2 (1 ≤ l_i ≤ r_i ≤ 9).";
    assert_whole(input, "1 2 3 4", "l1: 1..9, r1: l1..9, l2: 1..9, r2: l2..9");
}

#[test]
fn a_permutation_starts_where_the_samples_do() {
    let input = format!(
        "{FIRST} The next line contains n integers a_0, a_1, …, a_{{n-1}} — the given permutation."
    );
    assert_whole(&input, "2\n1 0", "n: 1..9; a[n]: 0..n-1 distinct");
}

#[test]
fn the_story_may_give_the_kinds_of_query_in_quotes() {
    let story = "There are two kinds.\n\nThe format of a query is \"1 x val\".\n\nThe format of a query is \"2 x\".";
    let input = format!(
        "{FIRST} Each of the next n lines contains a query in the format above. 1 ≤ x, val ≤ 5."
    );
    let format = format_of(story, &input, "2\n1 2 3\n2 4");
    assert_eq!(format, "n: 1..9; repeat n; >either; >>1, x: 1..5, val: 1..5; >>2, x: 1..5");
}

fn drawn_table(constraints: &str, sample: &str) -> String {
    let page = format!(
        "<h3>Constraints</h3><li>1 ≤ N ≤ 9</li>{constraints}<h3>Input</h3><p>Input is given in the following format:</p>\
        <pre>N\nB_{{1,1}} … B_{{1,N}}\n⋮\nB_{{N,1}} … B_{{N,N}}</pre>\
        <h3>Sample Input</h3><pre>{sample}</pre><h3>Sample Output</h3><pre>2</pre></body>"
    );
    read(&page)
        .unwrap()
        .format
        .replace("N: 1..9\nrepeat N as row\n    ", "")
        .replace("\n    ", "; ")
}

#[test]
fn a_cell_is_compared_with_earlier_rows() {
    let format = drawn_table("<li>0 ≤ B_{i,j} ≤ 9</li><li>B_{i,j} ≤ B_{i+1,j}</li>", "1\n4");
    assert_eq!(format, "B[N]: 0..9 where B[row-1][i] <= B[i]\n");
}

#[test]
fn the_diagonal_may_have_a_rule_of_its_own() {
    let apart = drawn_table("<li>1 ≤ B_{i,j} ≤ 9 (i ≠ j), B_{i,j} = 0 (i = j)</li>", "2\n0 1\n2 0");
    assert_eq!(apart, "B[N]: 0..9 where i == row or B[i] >= 1; require B[row] == 0\n");
    let within = drawn_table("<li>-9 ≤ B_{i,j} ≤ 9</li><li>B_{i,i} = 0</li>", "2\n0 1\n2 0");
    assert_eq!(within, "B[N]: -9..9; require B[row] == 0\n");
}

#[test]
fn a_formula_that_is_a_picture_is_marked() {
    let page = "<div>time limit per test</div><h3>Input</h3><p>The only line contains n (1 ≤ n ≤ 9, <img class=\"tex-formula\">).</p>\
        <h3>Sample Input</h3><pre>2</pre><h3>Sample Output</h3><pre>2</pre>";
    let copied = "time limit per test\nInput\nThe only line contains n (1 ≤ n ≤ 9, ).\nSample Input\n2\nSample Output\n2\n";
    for text in [page, copied] {
        assert!(
            read(text)
                .unwrap()
                .format
                .contains("# unread: A formula is a picture in: The only line")
        );
    }
}

#[test]
fn a_line_of_text_may_stand_among_others() {
    let input = format!(
        "{FIRST} Each of the next n lines contains a string of at most 9 lowercase letters and spaces."
    );
    let expected =
        r#"n: 1..9; repeat n; >repeat 1..5 inline; >>s[1..9]: "a-z"; >require sum(len(s)+1) <= 10"#;
    assert_guessed(&input, "2\nab\nc de f", expected);
    assert_guessed(&input, "1\nab", expected);
}

#[test]
fn a_word_may_tell_the_kind_of_a_query() {
    let input = format!(
        "{FIRST} Each of the next n lines starts with a string. If the string is \"ADD\", then it is followed by two integers x and y (1 ≤ x, y ≤ 5). \
        If the string is \"ASK\", then it is followed by an integer z (2 ≤ z ≤ 6)."
    );
    assert_whole(
        &input,
        "2\nADD 1 2\nASK 3",
        r#"n: 1..9; repeat n; >either; >>"ADD", x: 1..5, y: 1..5; >>"ASK", z: 2..6"#,
    );
}

#[test]
fn a_small_sample_refutes_only_the_lower_half_of_a_fixed_size() {
    assert_guessed("The only line contains an integer n (n = 1000).", "4", "n: 1..1000");
}

#[test]
fn rows_that_are_announced_are_not_lost_where_the_samples_fit_without_them() {
    let input = "Each test starts with two integers n and m (1 ≤ n, m ≤ 9). The next m lines each describe a hole. \
        The input ends with a line of two zeros.";
    let format = format_of("Go.", input, "3 2\n1 2\n2 3\n0 0");
    assert!(format.starts_with("repeat until 0, 0; >n: 1..9, m: 1..9; >repeat m; "), "{format}");
}
