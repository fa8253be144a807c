//! Whether a story's sentence restricts the input in free words: "No tower is taller than k."
//!
//! Such a sentence has something of the input as its subject, says how that is and not what one may
//! do, and has a word that restricts. It is only ever marked.

use super::grammar::{EDGES, VERTICES, describes};
use super::pattern::{find, has, says, starts};
use super::plain::{is_known, repeats_a_rule};
use crate::statement::facts::{EdgeFact, Facts, Rule};
use crate::statement::formula::{Op, Term, Token, TokenKind};

/// What follows one of these is the claim.
const REPORTS: &[&str] = &[
    "know|knew|noticed|sure|happens|happened that",
    "turns|turned out that",
    "luckily|fortunately|since|course ,?",
];
/// With one of these, the sentence is about what happens, or about what is wanted.
const ACTION: &str = "you|he|she|we|his|her|your|if|when|whenever|may|might|should|must|want|need|would|\
    called|means|denote|initially|after|before|cost|take|move|turn|step|become|let|so|which|who|example|output|print|find|count|calculate|determine";
const RESTRICTING: &[&str] = &[
    "than",
    "{term} is? atmost|atleast {term} {ahead} .",
    "border {gap} consist",
    "is|are atmost|atleast as",
    "never|nobody",
    "is|are|be|can always",
    "is|are|be all? distinct|different|odd|even|divisible|repeated",
    "differ",
    "its|their own {word} {ahead} .",
    "listed|given|arranged|ordered|sorted by",
    "listed|given|arranged|ordered|sorted in order",
    "listed|given|arranged|ordered|sorted from {word} to",
    "is|are lowest|highest|smallest|largest|tallest|shortest|greatest|heaviest {ahead} .",
    "no|not exist",
    "surrounded by",
    "is only {word}",
    "was|were obtained",
    "are linked|connected ,|.",
];
const A_SURE_REPORT: &str =
    "know|knows|observe|observed|notice|noticed|claiming|claim|promise that";
const REPORTED: &[&str] =
    &["consistent|distinct|different|atleast|atmost|never|connected", "in some order"];
/// How a sentence starts that is about all things of a kind.
const SWEEPING: &[&str] = &[
    "none of {word}? {word}",
    "all|each of these? {word} {gap} has|have|is|are exactly|connected",
    "each|every {word} has exactly one",
    "for any|every two {word} {term}? ,? and? {term}? , either",
    "one|no {word} can|cannot not? have|share|no same",
];
/// What may come before such a sentence.
const LEADS: [&str; 2] =
    ["also|moreover|furthermore|additionally|however ,", "because|since|as {gap} ,"];
const ALL_REACHABLE: &str = "from any|every|each {word} to any|every|each other";
/// With one of these, a sentence is about what is wanted or what might be.
const WISHES: &str = "if|whether|when|you|must|should|want|need|such|so|make|called|after|not";
const GRID_PARTS: &str = "cell|square|border|maze|grid|map|exit";
const MAX_SUBJECT_WORDS: usize = 6;

/// Whether it says so surely that it counts even after the task is set, or beside a word of action.
pub fn insists(tokens: &[Token], facts: &Facts) -> bool {
    let is_value = |term: &Term| {
        !term.is_constant() && term.names().iter().all(|it| facts.value(it).is_some())
    };
    let is_on_input = |words: &[Token]| words.iter().any(|word| is_of_input(word, facts));
    let report =
        find(tokens, A_SURE_REPORT).filter(|(at, _)| !has(&tokens[..*at], "if|not|don't|doesn't"));
    let is_reported = report.is_some_and(|(at, found)| {
        let rest = &tokens[at + found.length..];
        let claim = &rest[..rest
            .iter()
            .position(|it| it.is("so|if|when|because|meaning"))
            .unwrap_or(rest.len())];
        facts.has_lists()
            && !has(claim, "can|could|may|might")
            && says(claim, REPORTED)
            && !repeats_a_rule(claim, facts)
    });
    let always = find(tokens, "is|are always").is_some_and(|(at, _)| {
        is_on_input(&tokens[at.saturating_sub(MAX_SUBJECT_WORDS)..at])
            || has(&tokens[..at], "(") && facts.has_pairs() && has(&tokens[..at], GRID_PARTS)
    });
    let lead = LEADS.iter().find_map(|it| starts(tokens, it));
    let claim = &tokens[lead.map_or(0, |it| it.length)..];
    let is_sweeping = SWEEPING
        .iter()
        .filter_map(|it| starts(claim, it))
        .any(|found| is_on_input(&claim[..found.length]));
    let are_apart = ["each|every", "{term} th"].iter().any(|it| {
        starts(claim, &format!("{it} {{word}} {{word}} two|pair of? different|distinct")).is_some()
    }) && facts.has_pairs()
        && !facts.rules.iter().any(|it| {
            matches!(
                it.rule,
                Rule::Holds(Term::Binary(_, Op::Ne | Op::Lt, _))
                    | Rule::Edges(EdgeFact::NoLoops | EdgeFact::Tree)
            )
        });
    let on_each = find(tokens, "for each|every|all {term} , {relation}").is_some_and(|(_, it)| {
        is_value(&it.terms[1]) && !is_known(&Rule::Holds(it.terms[1].clone()), facts)
    });
    // "Groups may overlap, though no two are the same."
    let adds_a_claim = says(tokens, &[",|; but|although|though|however ,? no two"])
        && facts.has_lists()
        && !repeats_a_rule(tokens, facts);
    is_reported
        || joins_all(tokens, facts)
        || adds_a_claim
        || are_apart
        || (always || is_sweeping)
            && !has(tokens, "if|when|you|must|should|want|empty")
            && !repeats_a_rule(tokens, facts)
        || on_each && has(tokens, "where")
}

/// "One can travel from any city to any other", where no rule says so yet.
fn joins_all(tokens: &[Token], facts: &Facts) -> bool {
    let shapes = [EdgeFact::Tree, EdgeFact::Connected, EdgeFact::AllReachable].map(Rule::Edges);
    facts.has_pairs()
        && says(tokens, &[ALL_REACHABLE])
        && !has(tokens, WISHES)
        && !facts.rules.iter().any(|it| shapes.contains(&it.rule))
}

pub fn restricts_input(tokens: &[Token], facts: &Facts) -> bool {
    let report = REPORTS.iter().find_map(|report| find(tokens, report));
    let claim = report.map_or(tokens, |(at, found)| &tokens[at + found.length..]);
    let is_no_fact = has(claim, "can|cannot|can't|will")
        && !says(claim, &["can always be", "will never|always? be"])
        || says(claim, &["has|have to"])
        || starts(claim, "some").is_some();
    let is_verb =
        |word: &Token| word.is("is|are|was|were|has|have|will|can|do|does|never|atmost|,");
    let subject = claim.iter().take(MAX_SUBJECT_WORDS).take_while(|word| !is_verb(word));
    let is_on_input = subject.into_iter().any(|word| is_of_input(word, facts));
    let is_sweeping =
        starts(claim, "no|none").is_some() || starts(claim, "one of {word} is|has").is_some();
    is_on_input
        && !is_no_fact
        && !repeats_a_rule(claim, facts)
        && !has(claim, ACTION)
        && (is_sweeping || says(claim, RESTRICTING))
}

fn is_of_input(word: &Token, facts: &Facts) -> bool {
    let has_words = facts.values().any(|value| value.is_word);
    word.kind == TokenKind::Name && facts.value_of(&Term::name(&word.text)).is_some()
        || facts.values().any(|value| describes(word, value))
        || has_words && (word.is(GRID_PARTS) || word.is("word|string"))
        || facts.has_pairs() && (word.is(EDGES) || word.is(VERTICES))
}
