//! Phrases by which a description limits or compares its values: "…, longer side first".

use super::pattern::{has, says, starts};
use crate::statement::formula::{Term, Token, TokenKind};

/// Before a number, these make a limit of it.
const MEASURING: &str =
    "below|under|above|over|within|than|exceed|exceeding|atmost|atleast|by|sum|total|gcd|xor|is";
const COMPARATIVES: &str = "larger|smaller|greater|bigger|longer|shorter|higher|lower|heavier|lighter|\
    taller|older|younger|earlier|later";
const NO_SUPERLATIVES: &str = "rest|test|west|guest|contest|request|forest|interest";
/// How one value of a line is set against another.
const COMPARISONS: &[&str] = &[
    "more|fewer|less|larger|smaller|greater {gap} than|then",
    "number|many|count of {gap} of|among them|those",
    "many of them|those",
    "two|and different|distinct",
    "position|place|index in it",
    "before|after|below|above|following {word}? it|them|end",
    "{term} before|after|following|being {word}? {word}? {ahead} .|,",
    "earlier|later|longer|shorter|larger|smaller {word} on|and|.",
];
/// Kinds of number, list and figure.
const PROPERTIES: &[&str] = &[
    "unimodal|bitonic|progression|composite|squarefree|triangular|fibonacci|\
        unequal|parity|disjoint|nested|irreducible|shuffle|ordering|absent|symmetric",
    "monotone|monotonic sequence|array|order",
    "reduced|proper fraction",
    "lowest terms",
    "general position",
    "simple|regular polygon",
    "common factor|divisor",
    "square free",
    "single|one decimal? digit",
    "no cycle|loops|multiedges|repetition|repeat|duplicate",
    "multiple of {term}",
    "strictly|exceed",
    "each|all from {letter} to {letter}",
    "for some {term}",
    "gcd|lcm (",
    "where|with max|min",
    "{term} or more|less|fewer",
];

pub fn qualifies(words: &[Token], values: usize, is_list: bool) -> bool {
    (values > 1 || is_list) && tells_a_rank(words)
        || values > 1 && says(words, COMPARISONS)
        || says(words, PROPERTIES)
        || gives_a_range(words)
        || has(words, "≡|∈")
        || words.windows(3).any(is_a_divisor)
}

/// "…, all below 50". The number of a thing, as in "on day 1", is none.
pub fn sets_a_limit(words: &[Token]) -> bool {
    (1..words.len()).any(|at| {
        let before = words[..at].iter().rfind(|word| !word.is("of|to"));
        words[at].kind == TokenKind::Number
            && (before.is_some_and(|word| word.is(MEASURING))
                || at > 1 && words[at - 1].is("or") && words[at - 2].kind == TokenKind::Number)
    })
}

/// "Tallest last", or "the first being the larger".
fn tells_a_rank(words: &[Token]) -> bool {
    let is_degree = |word: &Token| {
        word.is(COMPARATIVES) || word.text.ends_with("est") && !word.is(NO_SUPERLATIVES)
    };
    (0..words.len()).filter(|&at| is_degree(&words[at])).any(|at| {
        starts(&words[at + 1..], "{word}? first|last {ahead} .|,|;").is_some()
            || has(&words[..at], "first|second|last")
                && has(&words[at.saturating_sub(2)..at], "is|being")
    })
}

/// "…, from one to five stars", but not "a road from u to v".
fn gives_a_range(words: &[Token]) -> bool {
    let range = starts(words, ",|;|— from|between {term} {gap} to|and {term}");
    range.is_some_and(|found| found.terms.iter().all(Term::is_constant))
}

/// `k | n`, which unlike `|s|` has blanks round its bar.
fn is_a_divisor(three: &[Token]) -> bool {
    matches!(three, [own, bar, next]
        if own.kind != TokenKind::Word && bar.text == "|" && !bar.is_glued && !next.is_glued)
}
