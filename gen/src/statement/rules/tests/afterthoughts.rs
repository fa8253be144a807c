//! What a declaration goes on to say: a rule, or only what its values stand for.

use super::format_of;

/// A declaration with no full stop, and a sample that obeys all that is added to it.
type Opening = (&'static str, &'static str);

const TWO: Opening = ("The only line contains two integers n and k (1 ≤ n, k ≤ 100)", "6 3");
const LIST: Opening = (
    "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, …, a_n (0 ≤ a_i ≤ 99)",
    "3\n1 2 3",
);
const ROWS: Opening = (
    "The first line contains n (1 ≤ n ≤ 9). Each of the next n lines contains two integers x and y (1 ≤ x, y ≤ 99)",
    "2\n1 2\n3 4",
);

const GRID: Opening = (
    "The first line contains h and w (1 ≤ h, w ≤ 9). Each of the next h lines contains w characters, each `.` or `#`",
    "1 3\n.#.",
);

/// What the format gains by the `rest` of the sentence.
fn gained((opening, sample): Opening, rest: &str) -> String {
    let plain = format_of("Go.", &format!("{opening}."), sample);
    assert!(!plain.contains("unread"), "{plain}");
    let format = format_of("Go.", &format!("{opening}{rest}."), sample);
    let is_new = |line: &&str| plain.split("; ").all(|it| it != *line);
    format.split("; ").filter(is_new).collect::<Vec<_>>().join("; ")
}

fn assert_marked(opening: Opening, rests: &[&str]) {
    for rest in rests {
        let gained = gained(opening, rest);
        assert!(gained.starts_with("# unread"), "{rest}: {gained}");
    }
}

#[test]
fn a_clause_in_unknown_words_is_marked() {
    assert_marked(TWO, &[", which squabble", ", where n is wobbly", ", both frabjous"]);
    assert_marked(
        LIST,
        &[", forming a mountain", ", whose xor is 0", ", half of them tiny", ", free of twins"],
    );
}

#[test]
fn a_clause_on_each_value_is_marked_though_it_reads_like_an_explanation() {
    assert_marked(
        LIST,
        &[
            ", the sizes, such that every number is a cube",
            ", the sizes, so that no value is the last",
        ],
    );
    assert_marked(TWO, &[", the sides of a box, and it has a perfect area"]);
}

#[test]
fn a_comparison_or_a_kind_of_thing_is_marked() {
    assert_marked(
        TWO,
        &[
            ", the sides, longer side first",
            ", where k | n",
            ", the pupils and how many of them are girls",
        ],
    );
    assert_marked(
        LIST,
        &[
            ", the heights, each within 1 of the last",
            ", a unimodal sequence",
            ", from low to high",
        ],
    );
    assert_marked(ROWS, &[", a fraction in lowest terms", ", with x before y"]);
}

#[test]
fn a_limit_in_a_storys_words_is_marked() {
    assert_marked(TWO, &[", two different stops"]);
    assert_marked(
        LIST,
        &[", the ratings, from one to five stars", ", the powers, first one is the weakest"],
    );
    assert_marked(ROWS, &[", the cost and the strictly higher price"]);
}

#[test]
fn a_clause_that_the_grammar_knows_is_read() {
    assert_eq!(gained(TWO, ", where k divides n"), "require n%k == 0");
    assert_eq!(gained(TWO, " such that gcd(n, k) = 3"), "require gcd(n, k) == 3");
    assert_eq!(gained(LIST, ", starting with 1"), "require a[1] == 1");
    assert_eq!(gained(LIST, ", all below 50"), "a[n]: 0..49");
}

#[test]
fn what_the_values_stand_for_is_no_rule() {
    for (opening, rest) in [
        (TWO, ", which are the sides of the field, in metres"),
        (TWO, ", where n is your height and k denotes the prices on day 1"),
        (LIST, ": each monster's strength, from left to right"),
        (ROWS, ": there is a road between x and y, and it takes an hour"),
    ] {
        assert_eq!(gained(opening, rest), "", "{rest}");
    }
}

#[test]
fn a_sum_or_an_average_is_no_bound_on_each_value() {
    assert_marked(LIST, &[", adding up to 6", ", totalling 6", ", averaging at most 9"]);
}

#[test]
fn a_least_and_a_greatest_value_imply_an_order() {
    assert_marked(
        ROWS,
        &[", the minimum and maximum weight", ", the arrival and the departure time"],
    );
}

#[test]
fn a_bracket_is_on_the_value_that_it_follows() {
    assert_eq!(gained(TWO, ", the coins (a multiple of three) and the moves"), "require n%3 == 0");
    assert_eq!(gained(TWO, ", the coins and the moves (odd)"), "require k%2 == 1");
}

#[test]
fn bounds_amid_a_description_are_not_on_all_values() {
    assert_marked(TWO, &[", the number of tiles, each between 2 and 9, and the number of moves"]);
}

#[test]
fn where_the_letters_stand_is_marked() {
    assert_marked(
        GRID,
        &[
            ", describing a field in which no two `#` touch",
            " — the hall, symmetric about its axis",
        ],
    );
}

#[test]
fn a_denial_is_marked() {
    assert_marked(
        ROWS,
        &[" — the edges of a graph without loops", ", a boss and a worker; nobody has two bosses"],
    );
    assert_marked(LIST, &[" — the piles, there is no empty pile"]);
}

#[test]
fn a_condition_that_carries_over_is_marked() {
    assert_marked(LIST, &[". If a number occurs, so does its half"]);
}
