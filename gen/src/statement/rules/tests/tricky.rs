//! Plain sentences that a reader of single words gets wrong.

use super::format_of;
use crate::format::FormatFile;
use crate::statement::read;

/// A layout, and a sample that obeys every sentence below.
type Layout = (&'static str, &'static str);

const ARRAY: Layout = (
    "The first line contains two integers n and k (1 ≤ n ≤ 1000, 1 ≤ k ≤ 100).\n\
     The second line contains n integers a_1, a_2, …, a_n (1 ≤ a_i ≤ 10^9) — the weights of the boxes.",
    "3 9\n1 2 7",
);
const PAIRS: Layout = (
    "The first line contains two integers n and m (2 ≤ n ≤ 1000, 1 ≤ m ≤ 2000).\n\
     Each of the next m lines contains two integers u and v (1 ≤ u, v ≤ n), connected by an edge.",
    "3 3\n1 2\n2 3\n3 1",
);
const ONE_SHORT: Layout = (
    "The first line contains an integer n (2 ≤ n ≤ 1000).\n\
     Each of the next n-1 lines contains two integers u and v (1 ≤ u, v ≤ n).",
    "3\n1 2\n2 3",
);
const OPEN_PAIRS: Layout = (
    "The first line contains n and m (2 ≤ n ≤ 9, 1 ≤ m ≤ 9).\nEach of the next m lines contains u and v (1 ≤ u, v ≤ n)",
    "3 1\n1 2",
);
const WORD: Layout =
    ("The only line contains a string s (1 ≤ |s| ≤ 50) of lowercase Latin letters.", "aba");
const CORNERS: Layout =
    ("The only line contains four integers x_1, y_1, x_2, y_2 (0 ≤ x_i, y_i ≤ 9)", "0 0 1 1");
const DIGITS: Layout =
    ("The first line contains n (1 ≤ n ≤ 9). The second line contains n digits", "2\n12");
const FLAGS: Layout = (
    "The first line contains n (1 ≤ n ≤ 9) — the length of the shelf.\nThe second line contains n integers a_1, …, a_n (0 ≤ a_i ≤ 1), where a_i is 1 if there is a coin at this position and 0 otherwise.",
    "2\n0 1",
);
const LIST: Layout = (
    "The first line contains n and k (1 ≤ n, k ≤ 9).\nThe second line contains n integers a_1, …, a_n (1 ≤ a_i ≤ 99) — the weights",
    "2 2\n2 4",
);
const NUMBER: Layout = ("The only line contains an integer n (2 ≤ n ≤ 10^6)", "7");

#[derive(Clone, Copy, Debug)]
enum Section {
    Story,
    Input,
    Output,
    Note,
}
use Section::*;

/// A sentence, an input that obeys it, and one that breaks it, if it can be broken.
#[rustfmt::skip]
const SENTENCES: &[(Layout, Section, &str, &str, &str)] = &[
    (ARRAY, Input, "At least one a_i is odd.", "2 1\n2 3", "2 1\n2 4"),
    (ARRAY, Input, "There are at most 3 distinct values in a.", "4 1\n50 50 50 50", "4 1\n1 2 3 4"),
    (ARRAY, Input, "The array has no more than 3 different numbers.", "4 1\n50 50 50 50", "4 1\n1 2 3 4"),
    (ARRAY, Input, "Each a_i is distinct from k.", "2 9\n5 5", "1 9\n9"),
    (ARRAY, Input, "If n ≥ 100, all a_i are distinct.", "2 1\n5 5", ""),
    (ARRAY, Input, "Group 1 (30 points): a_i ≤ 50.\nGroup 2 (70 points): no further limits.", "1 1\n99", ""),
    (ARRAY, Input, "Subtask 1 (10 points):\nn ≤ 3\na_i ≤ 50\nSubtask 2 (90 points):\nn ≤ 1000", "4 1\n99 1 1 1", ""),
    (ARRAY, Input, "In 40% of the tests, n ≤ 3.", "4 1\n1 1 1 1", ""),
    (ARRAY, Input, "Tests 2-5 satisfy n ≤ 3.", "4 1\n1 1 1 1", ""),
    (ARRAY, Input, "At least one of the following holds:\nn ≤ 3\nk ≥ 9", "4 9\n1 1 1 1", "4 1\n1 1 1 1"),
    (ARRAY, Input, "Some of the weights are prime.", "2 1\n2 4", "1 1\n4"),
    (ARRAY, Input, "Not all weights are odd.", "2 1\n2 3", "1 1\n3"),
    (ARRAY, Input, "No a_i is a multiple of 5.", "1 1\n4", "2 1\n4 10"),
    (ARRAY, Input, "n is not even.", "1 1\n4", "2 1\n4 4"),
    (ARRAY, Input, "k is not a prime.", "1 4\n4", "1 5\n4"),
    (ARRAY, Input, "Exactly one weight is even.", "2 1\n2 3", "2 1\n2 4"),
    (ARRAY, Input, "All weights but one are odd.", "2 1\n2 3", "2 1\n2 4"),
    (ARRAY, Input, "All weights are distinct, except possibly the last two.", "2 1\n5 5", "3 1\n5 5 1"),
    (ARRAY, Input, "The weights at odd positions are distinct.", "2 1\n5 5", "3 1\n5 1 5"),
    (ARRAY, Input, "The first k weights are sorted.", "2 1\n5 1", "2 2\n5 1"),
    (ARRAY, Input, "The weights are not necessarily sorted, but their sum is even.", "2 1\n5 1", "1 1\n5"),
    (ARRAY, Input, "The last element is the largest.", "2 1\n1 5", "2 1\n5 1"),
    (ARRAY, Input, "a_i ≤ 7 for 2 ≤ i ≤ n.", "2 1\n99 1", "2 1\n1 99"),
    (ARRAY, Input, "a_i = 2 for some i.", "2 1\n2 9", "1 1\n9"),
    (ARRAY, Input, "Either n is odd or k is even.", "2 2\n1 1", "2 1\n1 1"),
    (ARRAY, Input, "If k = 1, the weights are equal.", "2 2\n1 2", "2 1\n1 2"),
    (ARRAY, Input, "If all a_i are odd, then k ≤ 5.", "2 9\n1 2", "1 9\n1"),
    (ARRAY, Input, "The number of even weights is odd.", "2 1\n2 3", "2 1\n2 4"),
    (ARRAY, Input, "k is a perfect square.", "1 4\n1", "1 5\n1"),
    (ARRAY, Input, "The differences of the weights are distinct.", "2 1\n5 5", "3 1\n1 2 3"),
    (ARRAY, Input, "Each weight occurs at most twice.", "2 1\n5 5", "3 1\n5 5 5"),
    (ARRAY, Input, "The sum of n and k is even.", "1 1\n5", "1 2\n5"),
    (ARRAY, Story, "Find the middle value. You may assume that n is odd.", "1 1\n7", "2 1\n1 2"),
    (ARRAY, Story, "This is the easy version. In this version, all a_i are equal to 1, 2 or 7.", "1 1\n2", "1 1\n3"),
    (ARRAY, Story, "This is the hard version. In the easy version, n ≤ 3.", "4 1\n1 1 1 1", ""),
    (ARRAY, Story, "Ann has n boxes. No two boxes weigh the same. Find the lightest.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "Find the lightest box. All weights are distinct.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "Ann has an array a. Check whether it is sorted.", "2 1\n2 1", ""),
    (ARRAY, Story, "Ann has an array a that is not sorted by colour.", "2 1\n2 1", ""),
    (ARRAY, Story, "Ann has an almost sorted array a.", "2 1\n2 1", "5 1\n5 4 3 2 1"),
    (ARRAY, Story, "Change the boxes. All weights must be distinct in the end.", "2 1\n1 1", ""),
    (ARRAY, Story, "The input is such that the heaviest box is unique.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Output, "The tests are such that exactly one pair exists.", "2 9\n1 8", "1 1\n7"),
    (ARRAY, Output, "It is guaranteed that the answer is below 10^9.", "1 1\n7", "2 1\n1000000000 1000000000"),
    (ARRAY, Output, "There is always a box of weight 1.", "1 1\n1", "1 1\n7"),
    (ARRAY, Output, "All numbers are distinct.", "2 1\n1 1", ""),
    (ARRAY, Note, "In all tests, the sum is below 10^9.", "1 1\n7", "2 1\n1000000000 1000000000"),
    (ARRAY, Note, "You can assume that k is odd.", "1 1\n7", "1 2\n7"),
    (ARRAY, Note, "In the first example, the sum is 10. All weights are distinct.", "2 1\n1 1", ""),
    (ARRAY, Input, "n is at most 10 more than k.", "11 9\n1 1 1 1 1 1 1 1 1 1 1", ""),
    (ARRAY, Input, "k = 9 means that the array is sorted.", "2 1\n2 1", "2 9\n2 1"),
    (ARRAY, Input, "Small dataset\nn ≤ 3\nLarge dataset\nn ≤ 1000", "4 1\n1 1 1 1", ""),
    (ARRAY, Input, "If k is odd, the following holds:\nn ≤ 3", "4 2\n1 1 1 1", "4 1\n1 1 1 1"),
    (ARRAY, Story, "Every number occurs an odd number of times.", "1 1\n1", "2 1\n1 1"),
    (ARRAY, Story, "Bob had a sorted array a, and then shuffled it.", "2 1\n2 1", ""),
    (ARRAY, Story, "There are n posts at distinct points.", "2 1\n2 1", "2 1\n1 1"),
    (ARRAY, Story, "You are given n and k, where n < k.", "1 2\n1", "1 1\n1"),
    (ARRAY, Note, "All tests satisfy n ≤ k.", "1 2\n1", "2 1\n1 1"),
    (PAIRS, Story, "The roads are built so that there are no directed cycles.", "2 1\n1 2", "2 2\n1 2\n2 1"),
    (ARRAY, Story, "The piles were equal, and then got mixed. Help Ann restore the original piles.", "2 1\n1 3", "2 1\n1 2"),
    (ARRAY, Story, "Ann shares out sweets. The total number of sweets is enough.", "1 1\n1", "1 2\n1"),
    (ARRAY, Story, "Ann wants to visit the n distinct floors.", "2 1\n2 1", "2 1\n1 1"),
    (ARRAY, Story, "Box i will get a weight that is different from those of all other boxes.", "2 1\n2 1", "2 1\n1 1"),
    (ARRAY, Story, "Choose n distinct points.", "2 1\n1 1", ""),
    (PAIRS, Story, "There are m disjoint intervals.", "4 2\n1 2\n3 4", "4 2\n1 3\n2 4"),
    (PAIRS, Story, "There are m sticks that do not touch each other.", "4 2\n1 2\n3 4", "4 2\n1 3\n2 4"),
    (ARRAY, Story, "No box is heavier than k.", "1 9\n9", "1 1\n9"),
    (ARRAY, Story, "The boxes are listed from lightest to heaviest.", "2 1\n1 2", "2 1\n2 1"),
    (ARRAY, Story, "Ann made sure that the weights differ.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "It so happens that n is odd.", "1 1\n1", "2 1\n1 1"),
    (ARRAY, Story, "The weights will be distinct.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Output, "Such a box always exists.", "1 1\n1", "1 1\n7"),
    (WORD, Story, "The word was obtained by doubling each `a`.", "aab", "ab"),
    (PAIRS, Story, "Fences may nest, but no two fences cross.", "4 2\n1 2\n3 4", "4 2\n1 3\n2 4"),
    (ARRAY, Story, "The i-th such box lies at a distinct point.", "2 1\n2 1", "2 1\n1 1"),
    (ARRAY, Story, "Ann wants to make money. To keep it simple, a_1 = 1.", "1 1\n1", "1 1\n2"),
    (CORNERS, Input, " — the lower left and the upper right corner.", "1 1 2 2", "2 2 1 1"),
    (PAIRS, Input, "All 2m of these values are distinct.", "4 2\n1 2\n3 4", "4 2\n1 2\n2 3"),
    (PAIRS, Story, "You are given a simple graph, and no two of its towns look alike.", "2 2\n1 2\n1 2", ""),
    (ARRAY, Story, "You are given the squares of n distinct integers.", "2 1\n1 1", ""),
    (ARRAY, Input, "This number is odd.", "1 1\n2", ""),
    (PAIRS, Output, "It is guaranteed that the resulting graph is connected.", "4 1\n1 2", ""),
    (WORD, Story, "You are given the first half of a palindrome.", "ab", ""),
    (OPEN_PAIRS, Input, ", the ends of a road that is destroyed.", "2 1\n1 2", "2 2\n1 2\n1 2"),
    (PAIRS, Story, "You are given a graph, which is connected if all is well.", "2 1\n1 2", "3 1\n1 2"),
    (ARRAY, Story, "Equal boxes cannot touch, and the initial row meets this rule.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "Ann is certain that no two boxes will balance.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "Boxes may look alike, although no two hold the same things.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Note, "The weights are generated randomly.", "2 1\n1 2", "2 1\n1 1"),
    (PAIRS, Story, "Kim notices that her fields are connected, meaning that she can walk about.", "2 1\n1 2", "3 1\n1 2"),
    (ARRAY, Note, "Test generation\nThe weights are chosen randomly.", "2 1\n1 2", "2 1\n1 1"),
    (CORNERS, Input, " — the coordinates of two distinct points.", "1 1 2 2", "1 1 1 1"),
    (CORNERS, Story, "A yard has the shape of a non-degenerate rectangle.", "1 1 2 2", "1 1 1 1"),
    (ARRAY, Story, "Find the heaviest box (which is guaranteed to be unique).", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "Ann ships k grams. The boxes will always be sufficient.", "1 1\n1", "1 2\n1"),
    (ARRAY, Story, "Ann has seen to it that there are never ties.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "There are n boxes, each at a unique height.", "2 1\n1 2", "2 1\n1 1"),
    (PAIRS, Story, "Kim lives on a connected graph.", "2 1\n1 2", "3 1\n1 2"),
    (PAIRS, Input, "The graph has no self-loops nor multiple edges.", "3 1\n1 3", "2 2\n1 2\n1 2"),
    (PAIRS, Input, "The graph has neither loops nor parallel edges.", "3 1\n1 3", "2 1\n1 1"),
    (PAIRS, Input, "The graph is simple. The degree of each vertex in the given graph is at most 3.", "3 1\n1 3", "5 4\n1 2\n1 3\n1 4\n1 5"),
    (PAIRS, Input, "The graph is not necessarily connected.", "4 1\n1 2", ""),
    (PAIRS, Input, "The graph is not bipartite.", "3 3\n1 2\n2 3\n3 1", "2 1\n1 2"),
    (PAIRS, Input, "The graph has no cycle of even length.", "3 3\n1 2\n2 3\n3 1", "4 4\n1 2\n2 3\n3 4\n4 1"),
    (PAIRS, Input, "There is a path between any two red vertices.", "4 1\n1 2", ""),
    (PAIRS, Input, "All edges are one-way. One can reach any vertex from any other.", "2 2\n1 2\n2 1", "2 1\n1 2"),
    (PAIRS, Story, "You are given a graph. Add edges so that it is connected.", "4 1\n1 2", ""),
    (PAIRS, Story, "You are given a possibly disconnected simple graph.", "4 1\n1 2", "2 1\n1 1"),
    (PAIRS, Story, "You are given a graph with two connected components or fewer.", "3 1\n1 2", ""),
    (ONE_SHORT, Story, "Mia has an apple tree with n apples. Some pairs are tied with string.", "3\n1 2\n1 2", ""),
    (ONE_SHORT, Story, "You are given a graph of n vertices. Find whether it is a tree.", "3\n1 2\n1 2", ""),
    (WORD, Input, "s does not start with `b`.", "ab", "ba"),
    (WORD, Input, "s contains `a`.", "ab", "b"),
    (WORD, Input, "s is not a palindrome of even length.", "ab", "aa"),
    (WORD, Input, "Some prefix of s is a palindrome.", "aab", ""),
    (WORD, Input, "s has at most 2 distinct letters.", "aaaa", "abc"),
    (NUMBER, Input, ", whose prime factorization is wanted.", "12", ""),
    (NUMBER, Input, ", which is not divisible by 3.", "8", "9"),
    (NUMBER, Input, " — the number of odd socks.", "8", ""),
    (NUMBER, Input, ". n is a 1-digit integer none of whose digits is 0.", "8", "12"),
    (ARRAY, Story, "Ann has two integers k and n, n is prime.", "2 4\n1 1", "1 4\n1"),
    (ARRAY, Story, "Both halves have the same total weight.", "2 1\n1 1", "2 1\n1 2"),
    (ARRAY, Story, "Ann observes that her boxes weigh at least k together, so she should win.", "1 1\n1", "1 9\n1"),
    (ARRAY, Story, "Find the limit. You also know that the records are consistent, so if one is low, so is the next.", "2 1\n1 1", "2 1\n1 9"),
    (ARRAY, Story, "Bob hands her the list, claiming that it has x, y and x+y in some order.", "3 1\n1 1 2", "3 1\n1 1 1"),
    (ARRAY, Story, "Ann can make k moves. None of Ann's boxes weighs a dozen.", "1 1\n1", "1 1\n12"),
    (ARRAY, Story, "As one would expect, the value of k is always above n.", "1 2\n1", "1 1\n1"),
    (ARRAY, Story, "Ann has n boxes (distinctly labeled by weight).", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "One box can not have the same weight as another.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "For any two boxes, either is twice as heavy as the other or more.", "2 1\n1 2", "2 1\n2 3"),
    (ARRAY, Story, "Print f(0) if it is small, where f sums the weights, and for each i, a_i ≠ k.", "1 1\n2", "1 1\n1"),
    (ARRAY, Story, "Each rule has the form:\n\nwhere the weights are fixed, and for each i, a_i ≠ k.", "1 1\n2", "1 1\n1"),
    (ARRAY, Output, "There will only be one lightest box.", "2 1\n1 2", "2 1\n1 1"),
    (PAIRS, Story, "Each rumour involves a pair of different people.", "2 1\n1 2", "2 1\n1 1"),
    (PAIRS, Story, "Ann starts in the cell (1, 1), which is always free.", "2 1\n1 2", "2 1\n1 1"),
    (OPEN_PAIRS, Input, ", an unordered pair. All m unordered pairs are distinct.", "2 1\n1 2", "2 2\n1 2\n2 1"),
    (LIST, Input, ", where no two are the same.", "2 1\n1 2", "2 1\n1 1"),
    (LIST, Input, ", where each is a multiple of k.", "1 2\n2", "1 2\n3"),
    (LIST, Input, ", and the last one equals k.", "1 2\n2", "1 2\n3"),
    (LIST, Input, ", one of which is k.", "1 2\n2", "1 2\n3"),
    (LIST, Input, ", whose total is small.", "1 2\n2", "1 2\n99"),
    (LIST, Input, ", so that every shelf holds.", "1 2\n2", "1 2\n99"),
    (LIST, Input, ", where neighbours differ a little.", "2 1\n1 2", "2 1\n1 99"),
    (LIST, Input, ", ordered by size.", "2 1\n1 2", "2 1\n2 1"),
    (LIST, Input, ", in order of their size.", "2 1\n1 2", "2 1\n2 1"),
    (LIST, Input, ", listed from the lightest box to the heaviest.", "2 1\n1 2", "2 1\n2 1"),
    (LIST, Input, ", including k.", "1 2\n2", "1 2\n3"),
    (ARRAY, Story, "Ann packed n boxes of different weights.", "2 1\n1 2", "2 1\n1 1"),
    (ARRAY, Story, "Ann packed n boxes, none of which is heavier than k.", "1 1\n1", "1 1\n2"),
    (ARRAY, Story, "Every box is at least as heavy as its left neighbour.", "2 1\n1 2", "2 1\n2 1"),
    (DIGITS, Input, ", where each digit is in the range 1…9.", "2\n19", "2\n10"),
    (ARRAY, Input, "Scoring\nSubtask 1: the sum of a_i is at most 20.\nSubtask 2: the sum of a_i is at most 50.", "1 1\n50", "1 1\n51"),
    (ARRAY, Note, "\nINPUT DETAILS:\nFor all test cases, n ≤ k.", "1 1\n1", "2 1\n1 1"),
];

fn format_with((layout, sample): Layout, section: Section, sentence: &str) -> String {
    let mut texts = [""; 4];
    texts[section as usize] = sentence;
    let [story, input, output, note] = texts;
    let joint = if layout.ends_with('.') { "\n" } else { "" };
    let page = format!(
        "{story}\nSolve it.\n\nInput\n{layout}{joint}{input}\n\nOutput\nPrint the answer. {output}\n\n\
         Sample Input\n{sample}\n\nSample Output\n0\n\nNote\n{note}\n"
    );
    read(&page).unwrap_or_else(|error| panic!("{sentence}: {error}")).format
}

#[test]
fn a_legal_input_is_accepted_and_an_illegal_one_refused_or_doubted() {
    let mut faults = Vec::new();
    for &(layout, section, sentence, legal, illegal) in SENTENCES {
        let format = format_with(layout, section, sentence);
        let accepts = |input: &str| FormatFile::accepts(&format, [input.as_bytes()].into_iter());
        let is_dropped = !illegal.is_empty() && accepts(illegal) && !format.contains("# unread:");
        if !accepts(legal) || is_dropped {
            faults.push(format!("{section:?}: {sentence}\n{format}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_a_format_can_say_is_said() {
    for (layout, section, sentence, rule) in [
        (PAIRS, Input, "The degree of each vertex is at most 3.", "degree 3"),
        (ARRAY, Input, "There are at most 20 distinct values in a.", "unique(a) <= 20"),
        (ARRAY, Input, "Each a_i is distinct from k.", "a[i] != k"),
        (ARRAY, Story, "You may assume that n is odd.", "n%2 == 1"),
        (ARRAY, Note, "In all tests, k ≤ 50.", "k: 1..50"),
        (ONE_SHORT, Story, "You are given a rooted tree of n vertices.", "tree n"),
        (PAIRS, Story, "They have a graph without self-loops and multiple edges.", "graph n m\n"),
        (ARRAY, Story, "You are given n distinct integers.", "1..1e9 distinct"),
        (PAIRS, Story, "There are m posts standing at distinct points.", "repeat m distinct"),
        (PAIRS, Story, "Kim lives on a connected graph.", "connected"),
        (OPEN_PAIRS, Input, ". All m unordered pairs are distinct.", "graph n m loops"),
        (FLAGS, Input, " There is at least one coin on the shelf.", "count(a, 1) >= 1"),
    ] {
        let format = format_with(layout, section, sentence);
        assert!(format.contains(rule) && !format.contains("# unread"), "{sentence}\n{format}");
    }
}

#[test]
fn a_story_that_states_no_rule_is_not_marked() {
    let story = "Ann has n boxes in a row. Exactly n boxes are sold.  Each box has a weight. She never lifts two at once. \
        Order the values so that no two neighbours are equal, or say that it cannot be done. \
        A row is called fair if all weights are distinct. It can be shown that an answer always exists. \
        You may assume that Ann has infinitely many bags.";
    let conditions = "Find a row that meets the following conditions. All weights are odd.";
    for story in [story, conditions] {
        assert_eq!(format_with(ARRAY, Story, story), format_with(ARRAY, Story, ""));
    }
}

#[test]
fn a_rule_on_a_whole_row_is_not_put_on_one_column_nor_the_other_way_round() {
    let pupils = "The first line contains n (1 ≤ n ≤ 9). Each of the next n lines contains two integers r (1 ≤ r ≤ 5) and \
        c (1 ≤ c ≤ 5), indicating that a pupil is sleeping at the table in row r and column c. \
        No two pupils are sitting at the same table.";
    assert_eq!(
        format_of("Go.", pupils, "2\n1 2\n2 1"),
        "n: 1..9; repeat n distinct; >r: 1..5, c: 1..5"
    );
    let words = "The first line contains n (1 ≤ n ≤ 9), the number of entries. Each of the next n lines contains a \
        string s of 3 lowercase letters and an integer k (1 ≤ k ≤ 5). The entries are distinct.";
    assert!(
        format_of("Go.", words, "2\nabc 2\nxyz 1").ends_with("# unread: The entries are distinct.")
    );
}

#[test]
fn a_story_that_restricts_a_list_in_passing_is_marked() {
    let input = "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_i (0 ≤ a_i ≤ 50), \
        the floors at which the lift stops.";
    for (story, is_marked) in [
        ("You got in, and then you pressed n different floors.", true),
        ("The lift was made by n different firms.", false),
        ("He is bored, as his is the only stop that has a_i = 0.", true),
        ("Because the house is old, every floor has exactly one door.", true),
    ] {
        assert_eq!(format_of(story, input, "2\n0 7").contains("# unread"), is_marked, "{story}");
    }
}

#[test]
fn a_story_in_which_one_can_go_everywhere_is_marked() {
    let is_marked = |story| format_with(PAIRS, Story, story).contains("# unread");
    assert!(is_marked(
        "There are n cities. One can travel from any city to any other along the roads."
    ));
    assert!(!is_marked(
        "There are n cities. Check whether one can travel from any city to any other."
    ));
}
