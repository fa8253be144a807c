use super::answers::{
    A_CHOICE, A_CONSTRUCTION, A_QUANTITY, A_STRUCTURE, A_TIE, A_WITNESS, ANY_WILL_DO,
};
use super::{Grading, read};
use crate::statement::facts::Facts;
use crate::statement::page::{Page, Piece, ShownSample};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::find;

const SEVERAL: &[&str] = &[
    "If there are several answers, print any.",
    "Print any divisor of n that is odd.",
    "If a rhyme exists, print one such word.",
    "If two lamps tie, output one of them.",
    "If both doors are open, print either one.",
    "Any valid route will be accepted.",
    "Print the pairs in any order.",
    "Print the numbers of the selected lamps.",
    "Here, the following conditions should be satisfied:",
    "Print all divisors with spaces between them, in any order.",
    "Print the numbers 1, 2, …, n in some order.",
    "You do not have to minimize k.",
    "You do not need to minimize the number of moves.",
    "There may be multiple correct answers.",
    "There may be more than one solution.",
    "Print one integer — any odd divisor of n.",
    "If a rhyme exists, print such a word.",
    "Print n integers such that no two are adjacent.",
    "Print n integers x_i (1 ≤ x_i ≤ 9), the digits on the doors.",
    "Construct a seating plan. Print n lines.",
    "Find any seating plan. Print it in the following format.",
    "Your task is to find a seating plan. Print a string.",
    "Print n lines. Any way to seat them is good.",
    "Print NO if it is too late. Otherwise print YES, and n integers.",
    "Print Yes, followed by n integers, or just No.",
    "If the answer is Yes, print n integers too.",
    "In the case of Yes, print n integers too.",
    "If it is impossible to win, print -1. Else print n integers.",
    "If there is no solution, print -1. Else print n integers.",
    "Print k. In the next k lines, print the lamps.",
    "Print n integers, the chosen lamps.",
    "If many sets will do, any of them can be printed.",
    "You may use any of them.",
    "Print the answer (that is, any divisor).",
    "Print -1 if it is too late, and any word which rhymes otherwise.",
    "Print the indices of any longest run.",
    "Print k integers x_1, …, x_k in any order.",
    "Print the minimum cost. In the second line print the string.",
    "Print any rhyme, or No (you may print it in any case).",
    "Print k, the number of swaps. Then print k pairs.",
    "In case of a tie, choose arbitrarily.",
    "If the answer is not unique, any is fine.",
    "If two or more routes are shortest, it does not matter which you print.",
    "If several words fit, print the shortest. If there are still several, print any.",
    "If there are many answers, you can give any of the shortest.",
    "Output an arbitrary valid route.",
    "The judge will accept any valid route.",
    "Print the towns. The order of the towns does not matter.",
    "Print an odd integer x such that 3 divides x.",
    "Describe any valid plan.",
    "Print the ring. The solution need not be unique.",
    "Print the number of any such room.",
    "Print the cost, and then print a valid colouring.",
    "Print the towns (in arbitrary order).",
    "Print n distinct integers p_i (1 ≤ p_i ≤ n).",
];
const ONLY_ONE: &[&str] = &[
    "Print n integers, the heights of the towers.",
    "Of multiple answers, print the smallest.",
    "If there are several solutions, minimize x.",
    "Print the cost if you may sell in any order.",
    "Print either `+` or `-`.",
    "Print a string such that the i-th character is 1 if lamp i is lit.",
    "Print n integers, the lengths of the chosen ropes.",
    "Find a winner. Print the string `Ann` or `Bob`.",
    "Print two integers: the number of moves, and the number of coins.",
    "Print n integers. The i-th is the minimum number of moves such that i is reached.",
    "Print n lines. The i-th should contain the answer for i, such that it fits.",
    "Print the chosen lamps as n integers in increasing order.",
    "Construct an array. Print the lexicographically smallest array.",
    "Print the place. If there are several answers, print the leftmost one.",
    "Print n integers such that no two are adjacent. If there is more than one way, print the one that comes first in a dictionary.",
    "There may be multiple answers. In case of a tie, print the lowest index.",
    "Print the earliest day if there are multiple solutions.",
    "If there are several solutions, print all of them.",
    "If there are several solutions, print -1.",
    "Print the sum. Do not print any extra spaces.",
    "Find a gap for each day. Print n integers y_1, …, y_n, where y_i is the largest gap.",
    "Print the tower. There will be exactly one such tower.",
    "Print a string of n characters, where W means a win.",
    "Construct a table where each cell has the smallest unused number. Print the table.",
    "Print n integers: the nearest taller tower. If there is no such tower, print 0.",
    "Print an integer x such that x is the maximum sum.",
    "Print the desired sequence.",
];

fn page(text: &str) -> Page {
    let sentences = text.split_inclusive(". ").map(str::to_string).collect();
    Page { output: vec![Piece::Paragraph(sentences)], ..Page::default() }
}

#[test]
fn the_output_section_says_how_answers_compare() {
    let within = |it: &str| Grading { tolerance: Some(it.to_string()), ..Grading::default() };
    assert_eq!(
        read(&page("Any answer with an error of at most 10^{-6} is accepted.")),
        within("1e-6")
    );
    for (text, tolerance) in [
        ("It must be accurate to 4 decimal places.", "1e-4 absolute"),
        ("Print it with at least six digits after the decimal point.", "1e-6 absolute"),
        ("Answers correct upto 6 places after decimal are fine.", "1e-6 absolute"),
        ("Its absolute error must not exceed 10^{-6}.", "1e-6 absolute"),
        ("It may differ from ours by at most 0.001.", "0.001 absolute"),
        ("The relative error must be below 1e-9.", "1e-9 relative"),
        ("The absolute or relative error must be at most 10^{-6}.", "1e-6"),
        ("The absolute error may be 10^{-6}. So may the relative error.", "1e-6"),
        ("It may differ so that |a-b|/max(1,|b|) ≤ 10^{-6}.", "1e-6"),
    ] {
        assert_eq!(read(&page(text)), within(tolerance), "{text}");
    }
    assert_eq!(read(&page("Print the difference of the two 4 digit numbers.")).tolerance, None);
    assert_eq!(read(&page("Print the difference of two points.")).tolerance, None);
    let any_case = Grading { ignore_case: true, ..Grading::default() };
    assert_eq!(read(&page("You can print each letter in any case.")), any_case);
}

#[test]
fn several_answers_are_told_from_one() {
    let is_several = |text: &&&str| read(&page(text)).several_answers;
    let missed: Vec<_> = SEVERAL.iter().filter(|text| !is_several(text)).collect();
    let mistaken: Vec<_> = ONLY_ONE.iter().filter(is_several).collect();
    assert!(missed.is_empty() && mistaken.is_empty(), "{missed:#?} {mistaken:#?}");
}

#[test]
fn one_number_for_each_test_is_no_construction() {
    let mut page = page("Print the cost to buy two lines such that they meet.");
    page.samples.push(ShownSample { input: "2\n5\n6\n".into(), output: "7\n8\n".into() });
    assert!(!read(&page).several_answers);
}

#[test]
fn a_yes_or_no_for_each_thing_is_no_construction() {
    let mut page = page("Print k lines, one for each angle that Ann selected.");
    page.samples.push(ShownSample { input: "3 2\n5 6\n".into(), output: "YES\nNO\n".into() });
    assert!(!read(&page).several_answers);
}

#[test]
fn one_number_for_each_thing_may_be_a_construction() {
    let mut page = page("Construct a pairing. Print n integers, the partners.");
    page.samples.push(ShownSample { input: "2\n5\n6\n".into(), output: "2\n1\n".into() });
    assert!(read(&page).several_answers);
}

#[test]
fn all_things_of_a_kind_are_one_answer() {
    let mut listing = page("Print k. In the next k lines, print the runs.");
    listing.description = page("Help Ann by finding all runs.").output;
    assert!(!read(&listing).several_answers);
}

#[test]
fn each_phrasing_has_a_case() {
    let tokens = |text: &&str| Sentence::new(text, &Facts::default()).tokens;
    let cases: Vec<_> = SEVERAL.iter().chain(ONLY_ONE).map(tokens).collect();
    let tables = [ANY_WILL_DO, A_CHOICE, A_TIE, A_STRUCTURE, A_QUANTITY, A_CONSTRUCTION, A_WITNESS];
    let mut unused = tables.concat();
    unused.retain(|phrasing| cases.iter().all(|case| find(case, phrasing).is_none()));
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn either_case_may_be_allowed_for_each_letter() {
    assert!(read(&page("You may print each character in uppercase or lowercase.")).ignore_case);
    assert!(!read(&page("Print a word of uppercase or lowercase letters.")).ignore_case);
}

#[test]
fn an_exponent_may_have_been_lowered_in_copying() {
    let lowered = page("The absolute or relative error must not exceed 10 - 6.");
    assert_eq!(read(&lowered).tolerance.as_deref(), Some("1e-6"));
}

#[test]
fn a_sample_may_show_a_witness_in_any_language() {
    let has_several = |text: &str, output: &str| {
        let mut page = page(text);
        page.samples.push(ShownSample { input: "9 9\n".into(), output: output.into() });
        read(&page).several_answers
    };
    assert!(has_several("Выведите путь.", "3\n1 4 2\n"));
    assert!(has_several("Print the ends.", "YES\n1 4\n"));
    assert!(!has_several("Print the cost.", "YES\n14\nNO\n"));
    assert!(!has_several("Print all prime divisors.", "3\n2 3 5\n"));
}

#[test]
fn a_storys_any_order_leaves_a_count_one_answer() {
    let mut page = page("Print the number of teams.");
    page.description = self::page("The order of the players does not matter.").output;
    page.samples.push(ShownSample { input: "5\n".into(), output: "7\n".into() });
    assert!(!read(&page).several_answers);
}
