//! What the statement's wording shows with no sentence of its own: what a number counts, and a tree.

use super::givens::{NEGATIONS, adjectives};
use super::grammar::{POINTS, graph_adjective};
use super::pattern::{bracketed, has, says, starts};
use super::sentence::Sentence;
use super::words::{ALARMS, FILLERS, LIMITING, SHORT_WORDS};
use crate::statement::facts::{EdgeFact, Facts, Rule};
use crate::statement::formula::{Token, TokenKind};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};

const FIRST_SENTENCES: usize = 4;
const MAX_VERTEX_NAMES: usize = 2;

/// Which way the edges go, and whether the statement calls them a tree. These need no sentence:
/// they count only where the input lists edges, or `n - 1` of them.
pub fn read_hints(facts: &mut Facts, page: &Page) {
    let texts = [&page.description, &page.input].map(|it| sentences(it).take(MAX_SENTENCES));
    let may_hint = |text: &&str| {
        [
            "ree", "irect", "way", "rient", "ert", "ode", "dge", "oad", "oot", "each", "rave",
            "onnect", "path",
        ]
        .iter()
        .any(|it| text.contains(it))
    };
    let all: Vec<Vec<Token>> = texts
        .into_iter()
        .flatten()
        .filter(may_hint)
        .map(|it| Sentence::new(it, facts).tokens)
        .collect();
    let direction = all.iter().flat_map(|tokens| tokens.windows(2)).find(|pair| {
        pair[0].is("directed|undirected") && !pair[1].is("path|cycle|to|from|towards")
    });
    let direction = direction.and_then(|pair| graph_adjective(&pair[0])).unwrap_or_default();
    let calls_tree = |tokens: &Vec<Token>| {
        let is_it = |at: usize| {
            let before = &tokens[..at];
            tokens[at].is("tree")
                && starts(&tokens[at + 1..], "in|near|outside {word}")
                    .is_none_or(|_| has(&tokens[at..], "which|input"))
                && adjectives(before)
                    .iter()
                    .all(|word| graph_adjective(word).is_some() || word.is("binary"))
                && !has(before, NEGATIONS)
                && !has(before, LIMITING)
                && !has(before, "make|become|into|build|construct|obtain|spanning")
        };
        (0..tokens.len()).any(is_it)
    };
    let doubts = ["whether|if|may|not {gap} is|be|form|forms a? tree", "not|may tree"];
    let is_tree = all.iter().any(calls_tree)
        && all.iter().any(|tokens| has(tokens, "vertex|vertices|node|edge|road|root|rooted"))
        && !all.iter().any(|tokens| says(tokens, &doubts));
    let joins_all = |tokens: &Vec<Token>| {
        has(tokens, "reach|reached|reachable|travel|connected|connect|path|route")
            && has(tokens, "any|every|all|each")
            && !has(tokens, NEGATIONS)
            && !has(tokens, "if|may|might")
            || says(tokens, &["form tree"])
    };
    let is_likely = all.iter().any(joins_all) && !all.iter().any(|tokens| says(tokens, &doubts));
    let trees = [(is_tree, EdgeFact::Tree), (is_likely, EdgeFact::LikelyTree)];
    let shapes = direction
        .iter()
        .copied()
        .chain(trees.into_iter().filter_map(|(holds, it)| holds.then_some(it)));
    Sentence::new("", facts).state(shapes.map(Rule::Edges).collect(), facts);
}

/// "City 1 is Rome" lets other sentences say "from Rome". Each name, and what it stands for.
pub fn vertex_names(facts: &Facts, page: &Page) -> Vec<(String, String)> {
    let mut names = Vec::new();
    for text in sentences(&page.input).take(MAX_SENTENCES).filter(|text| text.contains(" is ")) {
        for clause in Sentence::new(text, facts).tokens.split(|token| token.is("and|,|.")) {
            let [noun, number, verb, name] = clause else { continue };
            if verb.is("is") && name.text.len() > 3 && name.text.starts_with(char::is_uppercase) {
                names.push((name.text.clone(), format!("{} {}", noun.text, number.text)));
            }
        }
    }
    names.truncate(MAX_VERTEX_NAMES);
    names
}

/// "There are N spaces" tells what `N` counts, and "of weight w_i" what `w` is, where the layout does not.
pub fn name_counts(facts: &mut Facts, page: &Page) {
    for text in sentences(&page.description).take(FIRST_SENTENCES) {
        let tokens = Sentence::new(text, facts).tokens;

        for (at, name) in tokens.iter().enumerate().filter(|(_, it)| it.kind == TokenKind::Name) {
            let after =
                &tokens[at + 1 + bracketed(&tokens[at + 1..]).map_or(0, |inner| inner + 2)..];
            // "N open spaces"
            let words = after.iter().take(2).take_while(|it| {
                it.kind == TokenKind::Word
                    && (it.text.ends_with('s') && it.text.len() > 3
                        || !it.is(FILLERS) && !it.is(SHORT_WORDS))
            });
            let is_plural = |it: &&Token| {
                it.kind == TokenKind::Word && it.text.len() > 3 && it.text.ends_with('s')
            };
            if let Some(noun) =
                words.into_iter().find(is_plural).filter(|_| facts.is_single(&name.text))
            {
                facts.describe(&name.text, &noun.text);
            }
            let end = at - usize::from(at > 0 && tokens[at - 1].is("of|is"));
            let lead = &tokens[end.saturating_sub(2)..end];
            let before = lead.last().filter(|_| has(lead, "a|an|has|with|its|at"));
            let is_column =
                tokens.get(at + 1).is_some_and(|it| it.is("_")) && !facts.is_single(&name.text);
            let is_noun = |it: &&Token| {
                it.kind == TokenKind::Word
                    && it.text.len() > 3
                    && (it.is(POINTS) || !it.is(FILLERS) && !it.is(ALARMS))
            };
            if let Some(noun) = before.filter(is_noun).filter(|_| is_column) {
                facts.describe(&name.text, &noun.text);
            }
        }
    }
}
