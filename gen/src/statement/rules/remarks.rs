//! Sentences that state no rule. Each form is narrow, since a rule that passes for one is lost.

use super::grammar;
use super::pattern::{find, has, is_alarming, says, starts};
use super::words::CLAIMS;
use crate::statement::facts::Facts;
use crate::statement::formula::{Term, Token, TokenKind};

/// How sentences start that deny a rule, or derive something from the rules.
const DISCLAIMERS: &[&str] = &[
    "it can be shown|proved|proven",
    "we|one|you can show|prove",
    "it is possible|easy to show|prove",
    "{gap} {term}? {gap} not guaranteed|bounded|limited",
    "{gap} {term}? don't|doesn't|no|do|does not? have|need? to be|have",
    "{gap} {term}? is? may be? non? distinct|different|unique|sorted|connected|prime",
    "{gap} no additional|further|other|special? limit|constraint|restriction|bound|guarantee",
    "for example|instance",
    "each|every|all of? given? query|queries|operation is|are in|of|given {gap} format|kind|type|form",
    "each|every query|operation is|has one of {gap} {term}? {gap} format|kind|type|form|possibilities",
    "{gap} {relation}? {gap} hack|hacking",
];
/// Words by which a guarantee follows from the rules, or is about something else than the input.
const CONSEQUENCES: &[&str] = &[
    "under given|these|this|above? constraint",
    "given constraints",
    "can be shown|proved|proven",
    "if {gap} exist , then? there also? exist",
    "won't|not fit in|into {term} bit",
    "play optimally",
];
/// How sentences start that are about the task.
const TASK_TALK: &[&str] = &[
    "you should|must|need|cannot|can't",
    "you? can|may? consider {gap} numbered|indexed",
    "what|what's|how|print|output|denote|find|determine",
    "{gap} ,|and? {gap} are|is conveniently? numbered|indexed|enumerated|numerated|labeled|labelled",
];
/// How those start that allow something.
const PERMISSIONS: &[&str] = &[
    "{gap} ,? {gap} {term}? may|might|could",
    "{gap} ,? {gap} {term}? can repeat|coincide|overlap|intersect|contain|have|start|become",
    "{gap} {term}? can be equal|same|empty|negative|zero|multiple|several|multiedges|loops|large|duplicate|repeated|greater|less",
    "it is possible|allowed that|for",
    "{term} and {term} can|may coincide",
];
/// How those start that say what a value stands for, among the constraints too.
const DEFINITIONS: &[&str] = &["{gap} ,? {term}? {gap} denote|mean|represent"];
/// How those start that explain the layout.
const EXPLANATIONS: &[&str] = &[
    "{gap} description|descriptions",
    "{gap} follow {ahead} .|:|,|on|in|one",
    "{gap} multiple|several|many|independent tests",
    "{gap} one or more tests",
    "{gap} is|of single|one only? tests",
    "{gap} tests consist|contain|has|is|are {gap} exactly? {term}? line",
    "{gap} are|is given|measured|expressed? in metre|meter|centimeter|kilometer|second|minute {ahead} .",
    "{relation} mean|denote|represent|indicate",
    "and? {gap} {letters} denote|mean|represent|stand|correspond|indicate",
    "{gap} ,? {gap} empty|blank line",
    "{gap} {term}? {gap} denote|describe|represent|mean|indicate|correspond|specifies|show|define",
    "{gap} {term}? stand for",
    "{gap} {term}? is|are|equal to? the",
    "{gap} must|should not? be processed|solved",
    "each {gap} consist|represented|described|given {gap} {term} {word}? line",
    "{gap} are|is separated|spaced|unspaced|independent",
    "{gap} are|is given {ahead} .|:|in|on|by|one|below|next|as",
    "input|tests consist|contain of? :",
    "here? ,? {term} ,? which? denote|represent|is {term} th",
    "otherwise",
    "{gap} ,? per tests :",
    "then|next ,? {gap} {term}? tests|queries {gap} ,? {gap} {ahead} .",
    "see|refer|read",
    "{term} — {ahead} the",
];
/// A sentence of these alone says how the lines fall, which the samples show.
const ON_LAYOUT: &str = "there|will|be|is|are|a|an|the|this|these|it|of|in|on|by|for|as|per|then|next|each|\
    every|exactly|only|single|one|two|three|four|five|six|consist|contain|has|have|composed|described|\
    given|appear|follow|followed|following|below|input|file|data|tests|line|format|form|sequence|\
    empty|blank|before|after|between|separated|,|.|:|-|—";
const NAMINGS: [&str; 2] =
    ["{word} {term} is {word} {word}?", "{word} {word}? is located? at|in? {word}? {term}"];
/// What may open a sentence and add nothing.
const OPENING: &str = "please? note|notice also? ,? that|,|:";
/// Words that make a rule of a sentence that starts as an explanation.
const SWEEPING: &str = "all|any|every|only|but|so";

pub fn without_opening(tokens: &[Token]) -> &[Token] {
    &tokens[starts(tokens, OPENING).map_or(0, |found| found.length)..]
}

/// Whether a word of them may claim something of the values. "The tree" only names one.
pub fn has_claim(tokens: &[Token]) -> bool {
    let is_named = |at: usize| at > 0 && tokens[at - 1].is("the") && tokens[at].is("tree");
    (0..tokens.len()).any(|at| tokens[at].is(CLAIMS) && !is_named(at)) || tells_order(tokens)
}

/// "In clockwise order", but not "in any order".
pub fn tells_order(tokens: &[Token]) -> bool {
    let is_told = |pair: &[Token]| {
        pair[1].is("order")
            && !pair[0]
                .is("in|an|the|any|arbitrary|particular|same|this|that|their|random|given|input")
    };
    tokens.windows(2).any(is_told)
}

fn after<'a>(tokens: &'a [Token], openings: &[&str]) -> Option<&'a [Token]> {
    openings.iter().find_map(|opening| Some(&tokens[starts(tokens, opening)?.length..]))
}

/// Whether a second clause may state a rule.
fn goes_on(rest: &[Token]) -> bool {
    let joint = rest.iter().position(|token| token.is("but|and|;|however|though|although|except"));
    joint.is_some_and(|at| {
        let rest = &rest[at..];
        let is_denial = says(rest, &["don't|doesn't|no|not have|need? to be"]);
        !is_denial && (!rest[0].is("and|;") || is_alarming(rest) || has_claim(rest))
    })
}

/// "City 1 is Rome, and the port is at city n" only names vertices.
pub fn names_vertices(tokens: &[Token], facts: &Facts) -> bool {
    let is_vertex = |term: &Term| {
        matches!(term, Term::Number(0 | 1))
            || facts.values().next().is_some_and(|it| term.bare_name() == Some(&it.name))
    };
    let is_naming = |clause: &[Token]| {
        let clause =
            &clause[..clause.len() - usize::from(clause.last().is_some_and(|it| it.is(",|.")))];
        let is_counted =
            |word: &Token| facts.values().next().is_some_and(|it| grammar::describes(word, it));
        NAMINGS
            .iter()
            .filter_map(|naming| starts(clause, naming))
            .any(|found| found.length == clause.len() && is_vertex(&found.terms[0]))
            && clause.iter().any(|word| is_counted(word) || word.is(grammar::VERTICES))
    };
    facts.values().count() > 0
        && !has_claim(tokens)
        && !is_alarming(tokens)
        && !has(tokens, "leaf|isolated|empty")
        && tokens.split(|token| token.is("and")).all(is_naming)
}

/// "There is a single test case", or "T tests follow".
pub fn tells_layout(tokens: &[Token], facts: &Facts) -> bool {
    let tests = facts.values().next().filter(|_| has(tokens, "tests"));
    let is_count = |word: &Token| tests.is_some_and(|count| count.name == word.text);
    has(tokens, "tests|line")
        && !says(tokens, &["is|are|be empty|blank ."])
        && tokens.iter().all(|word| word.is(ON_LAYOUT) || is_count(word))
}

pub fn follows_from_rules(tokens: &[Token]) -> bool {
    says(tokens, CONSEQUENCES)
}

pub fn denies_a_rule(tokens: &[Token]) -> bool {
    after(tokens, DISCLAIMERS).is_some_and(|rest| !goes_on(rest))
}

/// Whether it is about the task, or allows what no bound forbids.
pub fn asks_or_allows(tokens: &[Token]) -> bool {
    // "It may also be -1" widens a bound.
    let widens = |rest: &[Token]| {
        has(rest, "only|also|atmost|atleast|not|never|either|exactly")
            || rest.iter().any(|token| token.kind == TokenKind::Number)
    };
    !has(tokens, "guaranteed|≤|<|≥|>|≠")
        && (after(tokens, TASK_TALK).is_some_and(|rest| !goes_on(rest))
            || after(tokens, PERMISSIONS).is_some_and(|rest| !goes_on(rest) && !widens(rest)))
}

/// What is left of a sentence that explains, in which brackets may still hold rules.
pub fn explanation(tokens: &[Token], is_constraint: bool) -> Option<&[Token]> {
    let on_each = || {
        let at = tokens.iter().take(6).position(|token| token.is("th|st")).filter(|&at| at > 0)?;
        ("ijk".contains(&tokens[at - 1].text) && !is_alarming(&tokens[..at]))
            .then(|| &tokens[at + 1..])
    };
    let rest = match is_constraint {
        true => after(tokens, DEFINITIONS)?,
        false => after(tokens, EXPLANATIONS).or_else(on_each)?,
    };
    // What a value means may be anything: "1 means that the two are equal".
    let meaning = tokens.iter().position(|token| token.is("mean|denote|indicate|if|otherwise"));
    let claims = has_claim(
        &rest[..meaning.map_or(rest.len(), |at| (at + rest.len()).saturating_sub(tokens.len()))],
    );
    // "The length of s is equal to the …" explains no value.
    let is_on_a_measure = find(tokens, "length|sum of {gap} is equal to")
        .is_some_and(|it| it.0 < tokens.len() - rest.len());
    (!has(tokens, "guaranteed") && !has(rest, SWEEPING) && !claims && !is_on_a_measure)
        .then_some(rest)
}
