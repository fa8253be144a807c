//! Parts of a description that say more than what its values stand for: "…, longer side first".
//!
//! No list holds all words that may restrict, so most of these go by the form of the clause.

use super::pattern::{find, has, is_alarming, says, starts};
use super::remarks::has_claim;
use super::words::FILLERS;
use crate::statement::formula::{Term, Token, TokenKind};

/// How a clause starts that says more of the values.
const A_NEW_CLAUSE: [&str; 7] = [
    ",|;|—|: it",
    ",|;|—|:? and|but? which|whose|with|having|they|these|all|both|each|none|such|so|among|\
        atmost|atleast|not|no|nobody|always|never",
    ",|;|—|: {term}? {word}? of|from|for|in which|whom|them",
    ",? where {list} {word}",
    "; there",
    ", there is|are no",
    ", free of",
];
/// With one of these, a clause tells what the values stand for.
const GLOSSING: &str = "denote|represent|describe|mean|indicate|specify|specifies|give|designate|\
    define|determine|tell|depict|refer|comprise|correspond|stand|denoting|representing|describing|meaning|\
    indicating|specifying|giving|designating|defining|corresponding|standing|determining|showing|telling|\
    identifying|containing|indicated|described";
const GLOSSES: &[&str] = &[
    GLOSSING,
    "is|are|being {ahead} a|an|the|your|its|his|her|their|number|given",
    "th {gap} is|being",
];
/// Words of a clause that only says how the values are written, or leads up to their bounds.
const ON_WRITING: &str = "spaced|separated|space|blank|on|for|one|measured|expressed|provided|printed|\
    subjected|bound|used";
/// These do restrict a list, whatever follows.
const RESTRICTING: [&str; 7] = [
    ", {term} of which",
    ", whose total",
    ", each|all one of",
    ", where|and neighbours|neighbors|neighbouring|neighboring|adjacent|consecutive",
    ", ordered|arranged by",
    ", listed|given? in order of",
    ", including {term} .",
];
/// These do so where a word of alarm follows.
const ON_A_LIST: [&str; 2] = [",|; where each|every|all|no|none", ",|; and|where first|last"];
/// Before a number, these make a limit of it.
const MEASURING: &str =
    "below|under|above|over|within|than|exceed|exceeding|atmost|atleast|by|sum|total|gcd|xor|is";
const COMPARATIVES: &str = "larger|smaller|greater|bigger|longer|shorter|higher|lower|heavier|lighter|taller|older|younger|earlier|later";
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

/// `part` starts with the sign before it.
pub fn adds_a_claim(part: &[Token], values: usize, is_list: bool) -> bool {
    // What a value means may be anything: "1 if the two are equal".
    let own =
        &part[..part.iter().position(|it| it.is("if|mean|meaning|when")).unwrap_or(part.len())];
    is_a_clause(part, is_list)
        || is_list && RESTRICTING.iter().any(|it| starts(part, it).is_some())
        || sets_a_limit(part) && own.len() == part.len()
        || (values > 1 || is_list) && tells_a_rank(own)
        || values > 1 && says(own, COMPARISONS)
        || says(own, PROPERTIES)
        || gives_a_range(own)
        || places_letters(own)
        || has(own, "≡|∈")
        || own.windows(3).any(is_a_divisor)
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

/// "…, a field in which no two `#` touch".
fn places_letters(words: &[Token]) -> bool {
    let openings = ["whose", "in|on which", "where each|every|all|no {letter}"];
    let start = openings.iter().find_map(|opening| find(words, opening));
    start.map(|(at, _)| &words[at..]).is_some_and(|clause| {
        clause.iter().any(|word| word.kind == TokenKind::Quoted) && !says(clause, GLOSSES)
    })
}

/// `k | n`, which unlike `|s|` has blanks round its bar.
fn is_a_divisor(three: &[Token]) -> bool {
    matches!(three, [own, bar, next]
        if own.kind != TokenKind::Word && bar.text == "|" && !bar.is_glued && !next.is_glued)
}

/// "…, which differ", or "…, forming a mountain".
fn is_a_clause(part: &[Token], is_list: bool) -> bool {
    let is_participle = |word: &Token| {
        word.text.ends_with("ing") && !word.is("including|excluding|string") && !word.is(GLOSSING)
    };
    // In "the mass, starting speed and range", a participle is part of a name.
    let is_verbal = matches!(part, [sign, word, next, ..]
        if sign.is(",") && is_participle(word) && next.is("a|an|the|with|to|by|at"));
    let is_new = is_verbal || A_NEW_CLAUSE.iter().any(|it| starts(part, it).is_some());
    let is_on_list = is_list && ON_A_LIST.iter().any(|it| starts(part, it).is_some());
    let says_something = |word: &Token| {
        let is_plain = word.is(FILLERS) || word.is(ON_WRITING);
        word.kind == TokenKind::Word && !is_plain
    };
    let is_owner = part.iter().take(3).any(|word| word.text.ends_with("'s"));
    let explains = has(part, "denote|represent|describe|mean|indicate|if")
        || find(part, "is|are the").is_some() && !has(part, "same");
    !explains
        && (is_new && part.iter().any(says_something) && !says(part, GLOSSES) && !is_owner
            || (is_new || is_on_list) && (is_alarming(part) || has_claim(part)))
}

/// "…, all below 50". The number of a thing, as in "on day 1", is none.
fn sets_a_limit(words: &[Token]) -> bool {
    (1..words.len()).any(|at| {
        let before = words[..at].iter().rfind(|word| !word.is("of|to"));
        words[at].kind == TokenKind::Number
            && (before.is_some_and(|word| word.is(MEASURING))
                || at > 1 && words[at - 1].is("or") && words[at - 2].kind == TokenKind::Number)
    })
}
