//! Clauses of a description that say more than what its values stand for: "…, which differ".
//!
//! No list holds all words that may restrict, so most of these go by the form of the clause.

use super::pattern::{find, has, is_alarming, says, starts};
use super::qualifiers::{qualifies, sets_a_limit};
use super::remarks::has_claim;
use super::words::FILLERS;
use crate::statement::formula::{Token, TokenKind};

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
const RESTRICTING: [&str; 8] = [
    ", {term} of which",
    ", whose total",
    ", so|such that each|every|all|no",
    ", each|all one of",
    ", where|and neighbours|neighbors|neighbouring|neighboring|adjacent|consecutive",
    ", ordered|arranged by",
    ", listed|given? in order of",
    ", including {term} .",
];
/// These do so where a word of alarm follows.
const ON_A_LIST: [&str; 2] = [",|; where each|every|all|no|none", ",|; and|where first|last"];
/// So does this, of any value. With no such word, it mostly tells what a road or a query does.
const ON_IT: &str = ",|;|—|:? and|but? it";

/// `part` starts with the sign before it.
pub fn adds_a_claim(part: &[Token], values: usize, is_list: bool) -> bool {
    // What a value means may be anything: "1 if the two are equal".
    let own =
        &part[..part.iter().position(|it| it.is("if|mean|meaning|when")).unwrap_or(part.len())];
    is_a_clause(part, is_list)
        || is_list && RESTRICTING.iter().any(|it| starts(part, it).is_some())
        || places_letters(own)
        || qualifies(own, values, is_list)
        || sets_a_limit(part) && own.len() == part.len()
}

/// "…, a field in which no two `#` touch".
fn places_letters(words: &[Token]) -> bool {
    let openings = ["whose", "in|on which", "where each|every|all|no {letter}"];
    let start = openings.iter().find_map(|opening| find(words, opening));
    start.map(|(at, _)| &words[at..]).is_some_and(|clause| {
        clause.iter().any(|word| word.kind == TokenKind::Quoted) && !says(clause, GLOSSES)
    })
}

/// "…, where n is odd", or "…, forming a mountain".
fn is_a_clause(part: &[Token], is_list: bool) -> bool {
    let is_participle = |word: &Token| {
        word.text.ends_with("ing") && !word.is("including|excluding|string") && !word.is(GLOSSING)
    };
    // In "the mass, starting speed and range", a participle is part of a name.
    let is_verbal = matches!(part, [sign, word, next, ..]
        if sign.is(",") && is_participle(word) && next.is("a|an|the|with|to|by|at"));
    let is_new = is_verbal || A_NEW_CLAUSE.iter().any(|it| starts(part, it).is_some());
    let may_go_on = starts(part, ON_IT).is_some()
        || is_list && ON_A_LIST.iter().any(|it| starts(part, it).is_some());
    let says_something = |word: &Token| {
        let is_plain = word.is(FILLERS) || word.is(ON_WRITING);
        word.kind == TokenKind::Word && !is_plain
    };
    let is_owner = part.iter().take(3).any(|word| word.text.ends_with("'s"));
    let explains = has(part, "denote|represent|describe|mean|indicate|if")
        || find(part, "is|are the").is_some() && !has(part, "same");
    !explains
        && (is_new && part.iter().any(says_something) && !says(part, GLOSSES) && !is_owner
            || (is_new || may_go_on) && (is_alarming(part) || has_claim(part)))
}
