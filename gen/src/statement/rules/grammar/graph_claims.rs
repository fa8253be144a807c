//! Whole claims about a graph, such as "no road joins a town to itself".
//!
//! The words that add nothing are dropped, and each other word is replaced by the first of its kind.
//! That leaves few ways to say a thing: this one becomes `no edge join vertex itself`.

use crate::statement::facts::EdgeFact::{self, *};
use crate::statement::formula::{Term, Token, TokenKind};
use crate::statement::rules::pattern::starts;

const IDLE: &str = "there|is|are|be|will|exist|always|still|existing|a|an|the|that|which|given|these|this|\
    direct|directly|single|to|with|by|of|it|it's|can|possible|you|we|do|does|both";
const ALIKE: [&str; 8] = [
    "any|every|each|all",
    "other|another",
    "no|none",
    "distinct|different|unique",
    "join|joined|joining|connect|connected|connecting|linked|linking|between|lead|leading",
    "reach|reached|reachable|accessible|travel|get|go|goes|move|walk|drive",
    "path|route|way|sequence|chain|series|combination",
    "appear|occur|listed|specified|mentioned|repeated",
];

const CLAIMS: &[(&str, &[EdgeFact])] = &[
    ("no edge join|reach? from? any? vertex and? itself", &[NoLoops]),
    (
        "any? edge not|never|cannot|don't|doesn't join|reach from? any? vertex and? itself",
        &[NoLoops],
    ),
    ("no vertex join itself", &[NoLoops]),
    ("any edge undirected? and? join? two|pair? distinct vertex", &[NoLoops]),
    // These allow an edge back, so the edges have a direction.
    (
        "for any {two} {term} ,? atmost one edge join|going? from {term} {term}",
        &[Directed, NoRepeats],
    ),
    ("for|join any {two} ,? atmost one edge in|for any direction", &[Directed, NoRepeats]),
    ("atmost one edge join any? {two} in same|any direction", &[Directed, NoRepeats]),
    ("for|join any ordered {two} ,? atmost one edge", &[Directed, NoRepeats]),
    ("atmost one edge join? from any|one vertex any|other other? vertex?", &[Directed, NoRepeats]),
    ("atmost one edge join any|same? pair? any? unordered? {two}", &[NoReversals]),
    ("for|join any {two} {term}? ,? atmost one edge join? them?", &[NoReversals]),
    ("any {two} join|has|have atmost one edge join? them?", &[NoReversals]),
    ("any vertex join any other vertex? atmost one edge", &[NoReversals]),
    ("no {two} join|has|have more than one edge join? them?", &[NoReversals]),
    ("no two|pair edge join same unordered? pair|two? vertex", &[NoReversals]),
    (
        "any? {term}? unordered pair indices|vertex? {term}? appear? in? input? file? distinct|atmost once?",
        &[NoReversals],
    ),
    ("no unordered pair vertex? appear twice", &[NoReversals]),
    ("any? edge appear? in? input? appear? distinct|atmost once?", &[NoRepeats]),
    ("no edge appear twice?", &[NoRepeats]),
    ("no two edge same|identical", &[NoRepeats]),
    ("exactly|distinct one? simple? path edge? join any {two}", &[Tree]),
    ("for|join any {two} ,? exactly|distinct one? simple? path join? them?", &[Tree]),
    ("any {two} join exactly|distinct one? simple? path edge?", &[Tree]),
    ("any? edge directed edge?", &[Directed]),
    ("any? edge undirected edge?", &[Undirected]),
    ("no directed cycle", &[Directed, Acyclic]),
];
/// Words on how one travels may follow these.
const JOURNEYS: &[(&str, &[EdgeFact])] = &[
    ("reach from vertex 1 any other? vertex", &[Reachable]),
    ("reach any other? vertex from vertex 1", &[Reachable]),
    ("any other? vertex reach from vertex 1", &[Reachable]),
    ("path edge? join any {two}", &[AllReachable]),
    ("path edge? join|from any vertex any|other other? vertex|one?", &[AllReachable]),
    (
        "for|join any {two} {term}? and? {term}? ,? atleast? one|some? path edge? join them",
        &[AllReachable],
    ),
    ("join any {two} ,? atleast? one|some? path", &[AllReachable]),
    ("any {two} join some? path edge?", &[AllReachable]),
    ("any {two} join {ahead} using? one or more edge", &[AllReachable]),
    ("any {two} reach from? any other", &[AllReachable]),
    ("any vertex reach from? any|other other? vertex|one?", &[AllReachable]),
    ("reach join any {two}", &[AllReachable]),
    ("reach from any vertex any|other other? vertex|one?", &[AllReachable]),
    ("reach any vertex from any|other other? vertex|one?", &[AllReachable]),
    ("from any vertex ,? one? reach any|other other? vertex|one?", &[AllReachable]),
];
/// The term is the last vertex.
const TO_THE_LAST: [&str; 3] = [
    "path|reach reach? from vertex? 1 vertex? {term}",
    "vertex {term} reach from vertex 1",
    "reach vertex {term} from vertex 1",
];
/// "One can travel", "it is possible for Kim to travel", "there is at least one path".
const TRAVELLERS: [&str; 2] =
    ["atleast? one|some? edge? {ahead} reach|path", "for {word} {ahead} reach"];
const BY_WAY_OF: &str = ",|using|via|along|through|following|moving|going|traveling|travelling|just|\
    or|indirectly|possibly*";
const MEANS: [&str; 3] = [
    "some? path? {term}? undirected? edge graph?",
    "one or more edge",
    "other|intermediate vertex",
];

pub enum Claim {
    Shape(&'static [EdgeFact]),
    /// That vertex can be reached from the first.
    Reaches(Term),
}

/// The claim with which the tokens start, and how many of them it takes. Their nouns are `vertex` and `edge`.
pub fn claim_at(tokens: &[Token]) -> Option<(Claim, usize)> {
    let is_kept = |&at: &usize| !tokens[at].is(IDLE);
    let kept: Vec<usize> = (0..tokens.len()).filter(is_kept).collect();
    let words: Vec<Token> = kept.iter().map(|&at| first_of_its_kind(&tokens[at])).collect();
    let (claim, length) = listed(&words, CLAIMS).or_else(|| journey(&words))?;
    let verb = starts(&tokens[kept[length - 1] + 1..], "exist").map_or(0, |it| it.length);
    Some((claim, kept[length - 1] + 1 + verb))
}

fn first_of_its_kind(word: &Token) -> Token {
    let first = ALIKE.iter().find(|kind| word.is(kind)).and_then(|kind| kind.split('|').next());
    first.map_or(word.clone(), |text| Token { kind: TokenKind::Word, text: text.into(), ..*word })
}

fn listed(words: &[Token], claims: &[(&str, &'static [EdgeFact])]) -> Option<(Claim, usize)> {
    claims.iter().find_map(|(it, shape)| Some((Claim::Shape(shape), starts(words, it)?.length)))
}

fn journey(words: &[Token]) -> Option<(Claim, usize)> {
    let length_of = |patterns: &[&str], at: usize| {
        patterns.iter().find_map(|it| starts(&words[at..], it)).map(|found| found.length)
    };
    let start = length_of(&TRAVELLERS, 0).unwrap_or(0);
    let to_the_last = || {
        let mut found = TO_THE_LAST.iter().find_map(|it| starts(&words[start..], it))?;
        Some((Claim::Reaches(found.terms.pop()?), found.length))
    };
    let (claim, length) = listed(&words[start..], JOURNEYS).or_else(to_the_last)?;
    let mut end = start + length;
    end += length_of(&["in vertex|country|kingdom"], end).unwrap_or(0);
    end += length_of(&["or indirectly"], end).unwrap_or(0);
    let by = end + length_of(&[BY_WAY_OF], end).unwrap_or(0);
    Some((claim, length_of(&MEANS, by).map_or(end, |means| by + means)))
}
