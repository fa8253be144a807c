mod afterthoughts;
mod cases;
mod linear;
mod mutated;
mod tricky;

pub use linear::count_step;

use crate::statement::read;
use cases::{ALL, NUMBERS};

/// The format of an input section, on one line. `>` stands for an indent.
pub fn format_of(story: &str, input: &str, sample: &str) -> String {
    let page = format!(
        "{story}\n\nInput\n{input}\n\nOutput\nPrint the answer.\n\nExample\nInput\n{sample}\nOutput\n0\n"
    );
    let format = read(&page).unwrap_or_else(|error| panic!("{input}: {error}")).format;
    format.trim_end().replace("    ", ">").replace('\n', "; ")
}

#[test]
fn each_sentence_gives_its_rule() {
    let mut faults = Vec::new();
    for cases in ALL {
        for (sentence, expected) in cases.sentences {
            let format =
                format_of("Solve it.", &format!("{}\n\n{sentence}", cases.layout), cases.sample);
            let is_whole = !format.contains("# unread") || expected.starts_with("# unread");
            if !format.contains(expected) || !is_whole {
                faults.push(format!("{sentence} gave {format}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn sentences_that_state_no_rule_leave_no_trace() {
    let plain = format_of("Solve it.", NUMBERS.layout, NUMBERS.sample);
    for sentence in [
        "The weights are not necessarily distinct.",
        "The value of a_i denotes the weight of the i-th box.",
        "The boxes are numbered from 1 to n.",
        "It can be shown that an answer always exists.",
        "Note that there is no limit on the sum of k.",
        "It is guaranteed that under these constraints an answer exists.",
        "If a box is not full, you may add to it.",
        "You must not move a box twice.",
        "Weights may repeat.",
        "There will be a single test case in the input.",
        "The input consists of exactly two lines.",
        "All lengths are given in metres.",
        "You can only use k = 1 in hacks.",
    ] {
        assert_eq!(
            format_of("Solve it.", &format!("{} {sentence}", NUMBERS.layout), NUMBERS.sample),
            plain
        );
    }
}

#[test]
fn what_is_not_understood_is_kept_and_adds_no_rule() {
    let plain = format_of("Solve it.", NUMBERS.layout, NUMBERS.sample);
    for sentence in [
        "It is guaranteed that an answer exists.",
        "All prefix sums are distinct.",
        "a_i ≤ 50 for 1 ≤ i ≤ k.",
        "k is even unless n is small.",
        "For the first box, a_i ≤ k.",
        "The boxes form a staircase.",
        "There are at least two elements.",
        "Weights may coincide, but none is the mean of two others.",
        "It is guaranteed that k ∈ {a_1, …, a_n}.",
        // The sample refutes it.
        "It is guaranteed that n is even.",
    ] {
        let format =
            format_of("Solve it.", &format!("{} {sentence}", NUMBERS.layout), NUMBERS.sample);
        assert_eq!(format, format!("{plain}; # unread: {sentence}"));
    }
}

#[test]
fn a_letter_that_each_sample_has_once_is_marked_unless_a_rule_counts_it() {
    let input = "The first line contains t (1 ≤ t ≤ 9), the number of test cases. Each test case starts with n (1 ≤ n ≤ 9). \
        Each of the next n lines contains a string s of n characters `.`, `#` and `S`.";
    let sample = "2\n2\nS.\n##\n2\n..\n.S";
    assert!(format_of("Solve it.", input, sample).contains("# unread: each sample has one `S`"));
    let counted = format_of("Solve it.", &format!("{input} There is exactly one `S`."), sample);
    assert!(counted.ends_with(r#"count(s, "S") == 1"#), "{counted}");
}

#[test]
fn the_last_part_of_a_description_is_about_the_last_value() {
    let input = "The only line contains two integers n and p (2 ≤ n, p ≤ 99) — the size and the prime modulus.";
    assert_eq!(format_of("Solve it.", input, "4 7"), "n: 2..99, p: 2..99 prime");
}

#[test]
fn the_description_may_hold_a_guarantee() {
    let input = "The first line contains n (1 ≤ n ≤ 9). The second line contains p_1, …, p_n (1 ≤ p_i ≤ n).";
    let rest = |story: &str| format_of(story, input, "2\n2 1").replace("n: 1..9; p[n]: 1..n", "");
    assert_eq!(rest("Ann has a permutation p of length n."), " distinct");
    assert_eq!(rest("It is guaranteed that p_1 = 2."), "; require p[1] == 2");
    assert_eq!(rest("Check whether p is a permutation."), "");
    assert_eq!(rest("No two birds sing alike."), "; # unread: No two birds sing alike.");
}

#[test]
fn a_note_may_raise_the_time_limit() {
    let input = "The only line contains n (1 ≤ n ≤ 9).";
    for note in [
        "Note: the time limit for this problem is 4s.",
        "The time limit is increased to 4 seconds.",
    ] {
        assert_eq!(format_of(note, input, "2"), "judge time 4; n: 1..9");
    }
}

#[test]
fn bounds_may_stand_for_a_name_unless_a_word_before_them_casts_doubt() {
    let read = |rest: &str| {
        format_of("Solve it.", &format!("The only line contains two integers h and w{rest}"), "4 7")
    };
    for rest in [
        ", where 1 ≤ h ≤ 9 is the height, in metres, and 2 ≤ w ≤ 50 is the width.",
        " (1 ≤ h ≤ 9). The value 2 ≤ w ≤ 50 denotes the width.",
        " (1 ≤ h ≤ 9). The integer w (2 ≤ w ≤ 50) is the width.",
    ] {
        assert_eq!(read(rest), "h: 1..9, w: 2..50");
    }
    for rest in [
        "— a wall, if 2 ≤ w ≤ 8.",
        "— a wall, never with 2 ≤ w ≤ 8.",
        "— a wall with 2 ≤ w ≤ 8 or none.",
    ] {
        let format = read(&format!(" (1 ≤ h, w ≤ 50) {rest}"));
        assert!(format.starts_with("h: 1..50, w: 1..50; # unread"), "{format}");
    }
}

#[test]
fn the_digits_after_the_point_may_be_told_in_the_bracket_or_of_all_reals() {
    for rest in [
        ", at most 3 digits after the decimal point).",
        "). All real numbers are given with at most 3 decimals.",
        "). The number x has at most 3 digits past the decimal point.",
    ] {
        let input = format!(
            "The only line contains an integer n (1 ≤ n ≤ 9) and a real number x (0 ≤ x ≤ 1{rest}"
        );
        assert_eq!(format_of("Solve it.", &input, "4 0.5"), "n: 1..9, x: 0.000..1.000");
    }
}

#[test]
fn an_equation_after_a_description_is_a_rule() {
    let first =
        "The first line contains n (2 ≤ n ≤ 9). The next line contains n integers c_1 … c_n";
    for rest in [
        ", where c_1 = 1 and 1 ≤ c_i ≤ 7.",
        " (1 ≤ c_i ≤ 7), where c_1 = 1.",
        " (1 ≤ c_i ≤ 7), the coins, with c_1 = 1.",
    ] {
        let format = format_of("Pay.", &format!("{first}{rest}"), "2\n1 4");
        assert_eq!(format, "n: 2..9; c[n]: 1..7; require c[1] == 1", "{rest}");
    }
}

#[test]
fn each_may_bring_in_the_letters_with_no_verb() {
    let input = "The first line contains h and w (1 ≤ h, w ≤ 9). Each of the next h lines contains w characters, each `.` or `#`.";
    assert_eq!(format_of("Go.", input, "1 2\n.."), r##"h: 1..9, w: 1..9; repeat h; >s[w]: "#.""##);
}
