//! Claims about the edges that the input lists.
//!
//! A statement's nouns become `vertex`, `edge` and `graph` first, so that towns and roads need no
//! patterns of their own.

use super::graph_claims::{Claim, claim_at};
use super::nouns::{is_called, is_same_noun};
use super::reader::Reader;
use crate::statement::facts::EdgeFact::{self, *};
use crate::statement::facts::{Facts, Line, Rule, Value};
use crate::statement::formula::{Term, Token, TokenKind};
use crate::statement::rules::pattern::starts;

pub const VERTICES: &str = "vertex|vertices|node|city|cities|town|village|island|room|junction|\
    intersection|crossing|crossroad|computer|station|planet|airport";
pub const EDGES: &str = "edge|road|arc|flight|bridge|tunnel|corridor|street|connection|link|cable|highway|pathway|canal|pipe|wire|trail";
/// Each clause is tried as a claim, so the whole rest would take quadratic time.
const MAX_CLAIM_TOKENS: usize = 64;
const GRAPHS: &str = "graph|network";

const TREES: [&str; 2] = [
    "given|these|this* set? of? given? vertex? and? edge|input|configuration|structure for|of? each? tests? will? form|make|describe|represent|constitute valid|correct|rooted|undirected|connected* tree",
    "value|array? {term} array? define|encode|describe some|valid|correct|rooted* tree",
];
const DEGREES: [&str; 2] = [
    "degree of each|every|any|all vertex in|of? given? graph|tree? is|are? atmost {term}",
    "each|every|all vertex in|of? given? graph|tree? has|have degree of? atmost {term}",
];
const THE_GRAPH: &str = "given|input|provided|this|resulting|described* edge? graph|tree|system given|described? in|on? input? each? tests?";
const BETWEEN_TWO: &str = "between same? {two}";

/// What the word says of a graph.
pub fn graph_adjective(word: &Token) -> Option<&'static [EdgeFact]> {
    let adjectives: [(&str, &[EdgeFact]); 8] = [
        ("simple", &[NoLoops, NoRepeats]),
        ("connected", &[Connected]),
        ("directed", &[Directed]),
        ("undirected", &[Undirected]),
        ("acyclic", &[Acyclic]),
        ("bipartite", &[Bipartite]),
        ("tree", &[Tree]),
        ("weighted|weighed|unweighted|rooted|root|unrooted|valid|graph", &[]),
    ];
    adjectives.into_iter().find(|(words, _)| word.is(words)).map(|(_, facts)| facts)
}

impl Reader<'_> {
    pub fn graph_claim(&mut self) -> Option<Vec<Rule>> {
        let tokens =
            with_graph_nouns(&self.rest()[..self.rest().len().min(MAX_CLAIM_TOKENS)], self.facts);
        let shapes = self.reworded(&tokens, |reader| {
            reader.skip("in given|input graph ,");
            let shapes = reader.first_of(&[|it| it.one_claim(), |it| it.graph_predicates()])?;
            reader.skip("in|among given|underlying? graph|edge|input graph?");
            Some(shapes)
        })?;
        Some(shapes.into_iter().map(Rule::Edges).collect())
    }

    pub fn sees_graph(&self) -> bool {
        let tokens = with_graph_nouns(&self.rest()[..self.rest().len().min(4)], self.facts);
        self.facts.has_pairs()
            && starts(&tokens, "each|every|all|no|any? given? graph|country|vertex|edge").is_some()
    }

    fn one_claim(&mut self) -> Option<Vec<EdgeFact>> {
        if TREES.iter().any(|words| self.skip(words)) {
            return Some(vec![Tree]);
        }
        if let Some(degree) = DEGREES.iter().find_map(|words| self.take(words)) {
            let [Term::Number(degree @ 1..)] = degree[..] else { return None };
            return Some(vec![Degree(degree)]);
        }
        let (claim, length) = claim_at(self.rest())?;
        self.at += length;
        match claim {
            Claim::Shape(shapes) => Some(shapes.to_vec()),
            Claim::Reaches(last) => (last.bare_name() == Some(&vertex_count(self.facts)?.name))
                .then(|| vec![LastIsReachable]),
        }
    }

    /// "The graph is simple and connected", and "there are no loops".
    fn graph_predicates(&mut self) -> Option<Vec<EdgeFact>> {
        let is_named = self.skip(THE_GRAPH) | self.token(|name| name.text == "G").is_some()
            || self.skip("it|input {ahead} has|contain|no|can|may")
            || self.skip("given|these? edge {ahead} form");
        (is_named || self.skip("there is|are|will be?") || self.sees("no")).then_some(())?;
        let mut shapes = self.graph_predicate(is_named)?;
        while let Some(more) = self.attempt(|reader| {
            let shape = |rule| if let Rule::Edges(shape) = rule { Some(shape) } else { None };
            let glossed: Option<Vec<EdgeFact>> =
                reader.attempt(|it| it.aside()?.into_iter().map(shape).collect());
            reader.skip(",|—|:? and|but? it?");
            Some([glossed.unwrap_or_default(), reader.graph_predicate(is_named)?].concat())
        }) {
            shapes.extend(more);
        }
        Some(shapes)
    }

    fn graph_predicate(&mut self, is_named: bool) -> Option<Vec<EdgeFact>> {
        let lacks = |word: &Token| {
            let things = [("loops", NoLoops), ("multiedges", NoRepeats), ("cycle", Acyclic)];
            things.into_iter().find(|(thing, _)| word.is(thing)).map(|(_, shape)| shape)
        };
        if self.skip("there? can|may contain|have|be loops|multiedges and|or? loops|multiedges?") {
            self.skip(BETWEEN_TWO);
            return Some(Vec::new());
        }
        if self.skip("has|have|contain|with? no") || self.skip("cannot|can't contain|have") {
            let mut shapes = vec![lacks(self.token(|word| lacks(word).is_some())?)?];
            while let Some(next) = self.attempt(|reader| {
                reader.attempt(Self::gloss);
                reader.skip(BETWEEN_TWO);
                reader.take(",? and|or|nor? no?")?;
                lacks(reader.token(|_| true)?)
            }) {
                shapes.push(next);
            }
            self.skip("exist");
            return Some(shapes);
        }
        self.skip("guaranteed|will|always* is|be|form? always?");
        self.word("a|an");
        let adjective = self.token(|word| is_named && graph_adjective(word).is_some())?;
        graph_adjective(adjective).map(<[_]>::to_vec)
    }
}

fn vertex_count(facts: &Facts) -> Option<&Value> {
    let is_in_a_test = |line: &&Line| facts.tests.is_none() || line.depth > 0;
    facts.lines.iter().filter(is_in_a_test).flat_map(|line| line.values()).next()
}

/// A noun that another number counts, as "capitals" beside "cities", stays as it is.
fn with_graph_nouns(tokens: &[Token], facts: &Facts) -> Vec<Token> {
    let is_pairs = |&line: &usize| facts.lines[line].values().count() >= 2;
    let rows = (0..facts.lines.len()).filter(is_pairs).find_map(|line| facts.rows_around(line));
    let edge_count = rows.and_then(|rows| facts.value_of(facts.count_at(rows)?));
    let ends = rows.and_then(|rows| facts.lines[rows + 1].values().next());
    let [own_edge, own_vertex] =
        ends.and_then(|it| nouns_of_rows(&it.sentence)).unwrap_or_default();
    let noun = |word: &Token| {
        let word = Token { kind: TokenKind::Word, ..word.clone() };
        let counts = |count: Option<&Value>| count.is_some_and(|it| is_called(&word, it));
        match () {
            _ if word.is(EDGES) || is_same_noun(&word.text, own_edge) => Some("edge"),
            _ if word.is(VERTICES) || is_same_noun(&word.text, own_vertex) => Some("vertex"),
            _ if word.is(GRAPHS) => Some("graph"),
            _ if word.is("tree|path|route|way|pair") => None,
            _ if counts(vertex_count(facts)) => Some("vertex"),
            _ => counts(edge_count).then_some("edge"),
        }
    };
    let replaced = |token: &Token| match noun(token).filter(|_| token.text.len() > 2) {
        Some(text) => Token { kind: TokenKind::Word, text: text.to_string(), is_glued: false },
        None => token.clone(),
    };
    tokens.iter().map(replaced).collect()
}

/// The nouns of "a pipe between tanks a and b".
fn nouns_of_rows(sentence: &str) -> Option<[&str; 2]> {
    let is_idle = |word: &&str| !["the", "two", "different", "distinct"].contains(word);
    let words: Vec<&str> = sentence.split(' ').filter(is_idle).collect();
    let joins = |word: &str| ["between", "from", "connecting", "joining"].contains(&word);
    let is_noun = |word: &str| word.len() > 2 && word.chars().all(char::is_lowercase);
    let is_name =
        |word: &str| word.split('_').next().is_some_and(|base| base.len() == 1 && base != "1");
    let found = words
        .windows(4)
        .find(|it| is_noun(it[0]) && joins(it[1]) && is_noun(it[2]) && is_name(it[3]));
    found
        .filter(|it| !it[0].starts_with("integer") && !it[0].starts_with("number"))
        .map(|it| [it[0], it[2]])
}
