use crate::statement::rules::tests::format_of;

fn assert_laid_out(input: &str, sample: &str, expected: &str) {
    assert_eq!(format_of("There is a tree of n vertices.", input, sample), expected);
}

#[test]
fn tests_with_arrays_and_words() {
    assert_laid_out(
        "Each test has several test cases. The first line contains the number of test cases t (1 ≤ t ≤ 10^4).\n\n\
         The first line of each test case contains integers n, k (1 ≤ k < n ≤ 2×10^5) — the boxes and the keys.\n\n\
         The second line contains n distinct integers (0 ≤ w_i < 2^30).\n\n\
         The third line contains s — a binary string of length n.",
        "1\n2 1\n5 0\n01",
        r#"t: 1..1e4; repeat t; >n: 2..2e5, k: 1..n-1; >w[n]: 0..2^30-1 distinct; >s[n]: "01""#,
    );
}

#[test]
fn copied_text_has_lost_its_type() {
    assert_laid_out(
        "The first line contains one integer n\n (1≤n≤2⋅105\n).\n\n\
         The second line contains n\n integers a1,a2,…,an\n (−109≤ai≤109\n).",
        "2\n5 -7",
        "n: 1..2e5; a[n]: -1e9..1e9",
    );
}

#[test]
fn grids_and_rows_of_their_own_length() {
    assert_laid_out(
        "The first line contains h and w (1 ≤ h, w ≤ 50). Then h lines follow, each of w characters `.` or `#`.\n\n\
         The i-th of the next w lines contains an integer k_i (0 ≤ k_i ≤ h), followed by k_i integers \
         c_{i,1}, …, c_{i,k_i} (1 ≤ c_{i,j} ≤ 9).",
        "1 2\n.#\n1 4\n0",
        r##"h: 1..50, w: 1..50; repeat h; >s[w]: "#."; repeat w; >k: 0..h, c[k]: 1..9"##,
    );
}

#[test]
fn things_of_several_lines() {
    assert_laid_out(
        "The first line contains n and x (1 ≤ n, x ≤ 9) — the number of shelves and the price. \
         The first line of each shelf contains m (1 ≤ m ≤ 9). The second line contains m integers b_j (1 ≤ b_j ≤ x).",
        "2 5\n1\n3\n2\n4 5",
        "n: 1..9, x: 1..9; repeat n; >m: 1..9; >b[m]: 1..x",
    );
}

#[test]
fn trees_by_edges_and_by_parents() {
    let first = "The first line contains n (2 ≤ n ≤ 99).";
    assert_laid_out(
        &format!(
            "{first} Each of the next n-1 lines contains u, v and w (1 ≤ u, v ≤ n, u ≠ v; 0 ≤ w ≤ 9)."
        ),
        "2\n1 2 0",
        "n: 2..99; tree n, w: 0..9",
    );
    let parents =
        |bounds: &str| format!("{first} The second line contains p_2, …, p_n ({bounds}).");
    assert_laid_out(&parents("1 ≤ p_i < i"), "3\n1 2", "n: 2..99; p[n-1]: 1..i");
    assert_laid_out(&parents("1 ≤ p_i ≤ n"), "3\n3 1", "n: 2..99; p[n-1]: 1..n parents");
}

#[test]
fn kinds_of_query() {
    let first = "The first line contains n and q (1 ≤ n, q ≤ 99).";
    let either = "n: 1..99, q: 1..99; repeat q; >either; >>1, l: 1..n, r: l..n; >>2";
    for queries in [
        "The next q lines hold the queries:\n\n\"1 l r\" (1 ≤ l ≤ r ≤ n) — paint;\n\n2 — print the colour.",
        "Each of the next q lines starts with an integer t (1 ≤ t ≤ 2). \
         If t = 1, two integers l and r (1 ≤ l ≤ r ≤ n) follow.",
    ] {
        assert_laid_out(&format!("{first} {queries}"), "5 2\n1 2 3\n2", either);
    }
    assert_laid_out(
        &format!(
            "{first} Then q lines follow:\n\n+ x (1 ≤ x ≤ n);\n\n? x (1 ≤ x ≤ 5).\n\nThere is at least one query of the second type."
        ),
        "5 1\n? 2",
        "n: 1..99, q: 1..99; let of_type2 = 0; repeat q; >either; >>\"+\", x: 1..n; >>\"?\", x: 1..5; \
         >>let of_type2 = of_type2 + 1; require of_type2 >= 1",
    );
}

#[test]
fn a_number_too_long_for_a_format_is_a_word() {
    assert_laid_out(
        "The only line contains an integer x (1 ≤ x < 10^{100}).",
        "120",
        r#"x[1..100]: "0-9"; require x[1] != "0""#,
    );
    let inclusive = format_of("", "The only line contains x (1 ≤ x ≤ 10^{100}).", "120");
    assert!(inclusive.starts_with("x[1..100]") && inclusive.contains("# unread"), "{inclusive}");
}

#[test]
fn a_tail_may_hide_a_rule() {
    let input = |tail: &str| {
        format!(
            "The first line contains n (1 ≤ n ≤ 9). The next line contains n integers x_i (1 ≤ x_i ≤ 9) — {tail}."
        )
    };
    assert_laid_out(
        &input("the posts, in increasing order"),
        "2\n1 3",
        "n: 1..9; x[n]: 1..9 distinct sorted",
    );
    let size =
        "The only line contains m (1 ≤ m ≤ 64) — the size, which is a power of two and no more.";
    assert_ne!(format_of("", size, "4"), "m: 1..64");
    let edges = "The first line contains n and m (1 ≤ m < n ≤ 9). \
        Each of the next m lines contains u and v (1 ≤ u, v ≤ n) — an edge of her forest.";
    assert!(format_of("", edges, "3 1\n1 2").contains("# unread: Each"));
    assert!(
        format_of("", &input("the sides of a convex polygon"), "2\n1 3")
            .contains("# unread: The next")
    );
}

#[test]
fn a_word_may_be_named_as_the_count_of_tests() {
    assert_laid_out(
        "The first line contains t (1 ≤ t ≤ 9) — the number of test cases. \
         Each test case consists of two lines, containing binary strings s and t (1 ≤ |s|, |t| ≤ 5).",
        "1\n01\n1",
        r#"cases: 1..9; repeat cases; >s[1..5]: "01"; >t[1..5]: "01""#,
    );
}

#[test]
fn what_is_not_stated_may_follow_from_the_rest() {
    assert_laid_out(
        "The first line contains t — the number of test cases. The first line of each test case contains \
         n (1 ≤ n ≤ 9). The second line contains a string s. The i-th character is `o` if lamp i is lit, \
         and `x` otherwise. The sum of n over all test cases does not exceed 50.",
        "2\n2\nox\n1\no",
        r#"t: 1..50; repeat t; >n: 1..9; >s[n]: "ox"; require sum(n) <= 50"#,
    );
}

#[test]
fn a_value_may_be_compared_with_a_whole_list() {
    let input = |rule: &str| {
        format!(
            "The first line contains 2 integers a_i (1 ≤ a_i ≤ 8). The second line contains x (x ≤ 9, {rule})."
        )
    };
    assert_laid_out(&input("a_i < x"), "1 2\n5", "a[2]: 1..8; x: max(a)+1..9");
    assert_laid_out(
        &input("1 ≤ x, x ≠ a_i"),
        "1 2\n5",
        "a[2]: 1..8; x: 1..9; require count(a, x) == 0",
    );
}

#[test]
fn the_cells_of_a_table_may_all_differ() {
    assert_laid_out(
        "The first line contains n (1 ≤ n ≤ 9). Each of the next n lines contains n integers \
         a_{i,j} (1 ≤ a_{i,j} ≤ 99). All a_{i,j} are distinct.",
        "1\n7",
        "n: 1..9; a[n][n]: 1..99 distinct",
    );
}

#[test]
fn a_permutation_may_be_spread_over_columns() {
    assert_laid_out(
        "The first line contains n (1 ≤ n ≤ 9). Each of the next n lines contains two integers x and y. \
         Every number from 1 to 2n appears exactly once.",
        "1\n2 1",
        "n: 1..9; repeat n; >x: 1..2*n, y: 1..2*n; require unique(x, y) == n+n",
    );
}

#[test]
fn a_length_may_have_a_name_that_the_input_lacks() {
    assert_laid_out(
        "The first line contains t (1 ≤ t ≤ 9) — the number of test cases. Each test case consists of \
         a binary string s of length n (1 ≤ n ≤ 50). The sum of n over all test cases is at most 50.",
        "1\n01",
        r#"t: 1..9; repeat t; >s[1..50]: "01"; require sum(len(s)) <= 50"#,
    );
}

#[test]
fn in_the_style_of_cses() {
    assert_laid_out(
        "The first input line has two integers n and m: the number of towns and ferries.\n\n\
         The second line has n integers x_1,x_2,…,x_n: the toll of each town.\n\n\
         Finally, there are m lines describing the ferries. Each line has three integers a, b and c: \
         a ferry goes from town a to town b, and costs c.\n\n\
         Constraints\n1 ≤ n, m ≤ 10^5\n\n1 ≤ x_i ≤ 10^9\n\n1 ≤ a,b ≤ n\n\n1 ≤ c ≤ 100",
        "2 1\n5 6\n1 2 7",
        "n: 1..1e5, m: 1..1e5; x[n]: 1..1e9; repeat m; >a: 1..n, b: 1..n, c: 1..100",
    );
}

#[test]
fn in_the_style_of_kattis() {
    assert_laid_out(
        "The input consists of:\n\n\
         One line with an integer n (1 ≤ n ≤ 1 000), the number of guests.\n\n\
         n lines, each with a string s of at most 20 lowercase letters and an integer a (0 ≤ a ≤ 120), the name and age of a guest.",
        "1\nada 36",
        r#"n: 1..1000; repeat n; >s[1..20]: "a-z", a: 0..120"#,
    );
    assert_laid_out(
        "Input begins with a line containing a positive integer N, where N ≤ 500. \
         The next line contains N space-separated integers, each between -50 and 50 (inclusive).",
        "2\n-3 4",
        "N: 1..500; a[N]: -50..50",
    );
}

#[test]
fn a_list_may_give_the_values_of_one_line() {
    for list in [
        "three integers:\n\nn (1 ≤ n ≤ 9), the boxes;\n\nw (2 ≤ w ≤ 50), the weight of each;\n\nc (0 ≤ c ≤ n), the cost.",
        "three numbers:\n\nAn integer n (1 ≤ n ≤ 9).\n\nAn integer w (2 ≤ w ≤ 50).\n\nAn integer c (0 ≤ c ≤ n).",
    ] {
        let input = format!("The input consists of one line with {list}");
        assert_laid_out(&input, "3 20 1", "n: 1..9, w: 2..50, c: 0..n");
    }
}

#[test]
fn a_later_line_may_be_called_single_and_its_numbers_by_their_noun() {
    for second in [
        "Then follows a single line with n integers a_1, …, a_n (0 ≤ a_i ≤ 50).",
        "The second line contains n prices (0 ≤ a_i ≤ 50).",
        "The second line contains n integers a_{1…n} (0 ≤ a_i ≤ 50).",
    ] {
        let input = format!("The first line contains an integer n (1 ≤ n ≤ 9). {second}");
        assert_laid_out(&input, "2\n20 1", "n: 1..9; a[n]: 0..50");
    }
}

#[test]
fn a_positive_integer_needs_no_name() {
    assert_laid_out(
        "On the first line a positive integer: the number of test cases, at most 50. After that per test case:\n\n\
         One line with an integer n (1 ≤ n ≤ 9).",
        "2\n3\n4",
        "a: 1..50; repeat a; >n: 1..9",
    );
}

#[test]
fn the_count_of_tests_takes_no_name_from_a_test() {
    let input = "The first line contains an integer, the number of test cases. Each test case has two integers n and m \
        (1 ≤ m ≤ n ≤ 30).";
    let format = format_of("Go.", input, "1\n3 2");
    assert!(format.starts_with("a: 1..10; repeat a; >n: 1..30, m: 1..n; # unread"), "{format}");
}

#[test]
fn values_a_line_each_go_on_to_the_end_unless_they_are_counted() {
    let rows =
        |input: &str| format_of("Go.", &format!("{input} No integer exceeds 50."), "3\n20\n7");
    assert!(
        rows("A sequence of integers, each on a separate line.").starts_with("repeat until end;")
    );
    assert!(!rows("The input has three integers, one per line.").contains("until end"));
}

#[test]
fn a_value_with_no_name_leaves_that_of_a_later_column_free() {
    let input = "The first line contains n (1 ≤ n ≤ 9). The second line contains n letters x or y. \
        Each of the next n lines contains two integers r_i and s_i (1 ≤ r_i, s_i ≤ n).";
    let format = format_of("Go.", input, "2\nxy\n1 2\n2 2");
    assert!(format.contains("repeat n; >r: 1..n, s: 1..n"), "{format}");
}
