use crate::statement::rules::tests::format_of;

const FIRST: &str = "The first line contains n (1 ≤ n ≤ 9), the number of boxes.";

/// Each guess leaves a mark.
fn assert_guessed(story: &str, input: &str, sample: &str, expected: &str) {
    let format = format_of(story, &format!("{FIRST} {input}"), sample);
    let (rules, marks) = format.split_once("; # unread").unwrap_or((&format, ""));
    assert_eq!(rules, format!("n: 1..9; {expected}"), "{format}");
    assert!(!marks.is_empty() && !marks.contains("from the samples"), "{format}");
}

#[test]
fn a_range_goes_to_the_values_that_its_sentence_is_about() {
    let pairs = "Each of the next n lines contains x and y.";
    for (story, input, sample, expected) in [
        (
            "Ann keeps the lids, oddly, at coordinates in the range -50..50.",
            pairs.to_string(),
            "1\n2 3",
            "repeat n; >x: -50..50, y: -50..50",
        ),
        (
            "Pack.",
            format!("{pairs} The second integer tells a mood between 0 and 70. The first integer, sadly, stays between 2 and 8."),
            "1\n2 3",
            "repeat n; >x: 2..8, y: 0..70",
        ),
        (
            "Pack.",
            "The next line contains n integers.\n\nConstraints\n2 ≤ price of a box ≤ 60".to_string(),
            "1\n7",
            "a[n]: 2..60",
        ),
        (
            "Pack.",
            "The next line contains a positive integer a, Ann's code. It takes her no more than 50 digits.".to_string(),
            "1\n120",
            r#"a[1..50]: "0-9"; require a[1] != "0""#,
        ),
    ] {
        assert_guessed(story, &input, sample, expected);
    }
}

#[test]
fn a_list_of_choices_holds_all_that_the_samples_show() {
    let input = "Each of the next n lines tells who packs a box.";
    let story = "The packers are Ann, Bo (the cook) and Cy.";
    assert_guessed(story, input, "2\nCy\nAnn", r#"repeat n; >s: "Ann" | "Bo" | "Cy""#);
    assert!(!format_of(story, &format!("{FIRST} {input}"), "2\nCy\nDee").contains('|'));
}

#[test]
fn numbers_of_things_corners_and_adjacency_matrices() {
    for (story, input, sample, expected) in [
        (
            "Pack.",
            "The next line contains 2 integers p_i, the boxes that fell.",
            "5\n2 4",
            "p[2]: 1..n",
        ),
        (
            "Pack.",
            "The next line contains a, b, c and d (0 ≤ a, b, c, d ≤ 7): the lower left and the upper right corner.",
            "1\n0 1 2 3",
            "a: 0..7, b: 0..7, c: 0..7, d: 0..7",
        ),
        (
            "Pack.",
            "Each of the next n lines contains two integers, the start and end time of a shift, each between 0 and 50.",
            "1\n6 7",
            "repeat n; >a: 0..50, b: 0..50",
        ),
        (
            "The graph is undirected.",
            "Then comes the adjacency matrix.",
            "3\n0 1 0\n1 0 0\n0 0 0",
            "repeat n as row; >a[n]: 0..1 where a[i] == a[i][row]",
        ),
    ] {
        assert_guessed(story, input, sample, expected);
    }
}

#[test]
fn a_test_may_start_with_its_number() {
    let input = "The first line contains t (1 ≤ t ≤ 9), the number of data sets. \
        Each data set contains the data set number k, followed by an integer n (1 ≤ n ≤ 5).";
    let format = format_of("Pack.", input, "3\n1 4\n2 4\n3 1");
    assert!(format.starts_with("t: 1..9; repeat t; >k: i..i, n: 1..5; # unread"), "{format}");
}

#[test]
fn a_bound_that_was_read_is_not_marked_as_a_guess() {
    let input = "The first line contains n and d.\n\nConstraints\nn ≥ 1\n\nd ≥ 1\n\nn + d ≤ 50";
    assert!(!format_of("Pack.", input, "2 3").contains("unread"));
}

#[test]
fn the_storys_brackets_declare_unless_they_are_premises() {
    let input = "The first line contains N. The next line contains the N integers E(1)..E(N).";
    let read = |story: &str| {
        format_of(&format!("Ann has N goats (1 <= N <= 90). {story}"), input, "2\n2 2")
    };
    assert_eq!(
        read("Goat i comes if it gets E(i) (i <= E(i) <= N) pears."),
        "N: 1..90; E[N]: i..N"
    );
    assert!(read("If the pears are small (1 <= E(i) <= 5), goats sulk.").contains("# unread"));
    let rival = read("A pear weighs E(i) (1 <= E(i) <= 7). Most herds are small (1 <= N <= 4).");
    assert!(rival.starts_with("N: 1..90; E[N]: 1..7; # unread: Most"), "{rival}");
}

#[test]
fn distinct_points_in_a_storys_own_words_are_marked_and_narrow_nothing() {
    let input = "Each of the next n lines contains g and x (1 ≤ g, x ≤ 7).";
    let story = "Box i holds g_i pears and stands at a distinct point x_i on the shelf.";
    assert_guessed(story, input, "2\n1 2\n1 3", "repeat n; >g: 1..7, x: 1..7");
}

#[test]
fn a_range_for_all_values_of_one_list_bounds_no_other() {
    let input = "The next line contains n integers t_1 … t_n. All the t_i values are between 0 and 7. \
        The next line contains an integer m.";
    let format = format_of("Pack.", &format!("{FIRST} {input}"), "1\n2\n3");
    assert!(format.contains("t[n]: 0..7") && format.contains("found for m"), "{format}");
}

#[test]
fn a_value_with_no_name_takes_one_that_is_bounded_elsewhere() {
    let input = "The first line contains n (1 ≤ n ≤ 9). The next line contains n distinct integers, the sizes.\n\n\
        Constraints\n1 ≤ s ≤ 500";
    assert_eq!(
        format_of("Go.", input, "2\n4 7"),
        "n: 1..9; s[n]: 1..500 distinct; # unread: a value with no name is taken to be s"
    );
}

#[test]
fn a_count_with_no_bound_is_not_held_to_the_samples() {
    let input = "The first line contains t, the number of test cases. Each test case is a line with n (1 ≤ n ≤ 9).";
    let format = format_of("Go.", input, "1\n4");
    assert!(
        format.starts_with("t: 1..10; repeat t;") && format.ends_with("t; 10 is a guess"),
        "{format}"
    );
}

#[test]
fn numbers_that_bound_a_word_of_letters_bound_its_length() {
    let input = "The only line contains a string of n (2 ≤ n ≤ 100) lowercase letters.";
    assert!(format_of("Go.", input, "abc").starts_with(r#"n[2..100]: "a-z"; # unread"#));
}

#[test]
fn the_one_limit_that_no_rule_uses_goes_to_the_values_that_lack_one() {
    let list = "The next line contains n integers, the times.";
    for (rest, expected) in [
        ("Nobody takes more than 300 seconds.", "a[n]: 1..300"),
        ("A crew needs between 2 and 60 hands.", "a[n]: 2..60"),
        ("Nobody takes more than 300 seconds. Nobody earns more than 500 coins.", "a[n]: 1..40"),
    ] {
        let format = format_of("Go.", &format!("{FIRST} {list} {rest}"), "2\n4 40");
        assert!(format.starts_with(&format!("n: 1..9; {expected}; # unread")), "{format}");
    }
}

#[test]
fn a_remainder_is_no_upper_bound() {
    let input = "The only line contains one odd integer n (n ≥ 5).\n\nScoring\nSubtask 1: n ≤ 31\n\nSubtask 2: n ≤ 900";
    let format = format_of("Go.", input, "7");
    assert!(format.starts_with("n: 5..900; require n%2 == 1; # unread"), "{format}");
}

#[test]
fn a_sentence_that_is_unread_still_bounds_absolute_values() {
    let input = "Each of the next n lines contains two integers x and y, where |x|, |y| ≤ 8 and nobody is lost.";
    assert_guessed("Pack.", input, "1\n-2 3", "repeat n; >x: -8..8, y: -8..8");
}

#[test]
fn ends_that_run_from_0_to_just_below_a_count_are_its_things() {
    let input = "The next line contains m (1 ≤ m ≤ 7). Each of the next m lines contains p and q.";
    assert_guessed(
        "Pack.",
        input,
        "5\n4\n0 1\n1 2\n2 3\n4 4\n",
        "m: 1..7; repeat m; >p: 0..n-1, q: 0..n-1",
    );
}

#[test]
fn a_point_in_the_bound_of_an_integer_groups_its_digits() {
    assert_guessed(
        "Pack.",
        "The next line contains an integer w (1 ≤ w ≤ 50.000).",
        "1\n4",
        "w: 1..5e4",
    );
}

#[test]
fn bounds_on_a_word_in_the_other_case_go_to_no_number() {
    let input = "The first line contains an integer N. The second line contains the given string.\n\n\
        Constraints\n1 ≤ |S| ≤ 50";
    let format = format_of("Go.", input, "3\nabc");
    assert!(format.starts_with("N: 1..50; s[N]"), "{format}");
}

#[test]
fn a_word_with_no_length_lets_the_samples_layout_find_one() {
    let input = "The only input line contains the transformed string of length n+1.\n\nConstraints\n1 ≤ n ≤ 500";
    assert!(format_of("Go.", input, "cb#ab").starts_with("s[1..500]"));
}
