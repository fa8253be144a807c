//! The bounds of numbered things.

use super::open::has_upper_bound;
use crate::statement::facts::{Facts, Rule, Stated, Value};
use crate::statement::formula::{Op, Term, Token, TokenKind};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::find;

const NUMBERINGS: [&str; 3] = [
    "numbered|labeled|labelled|indexed {gap} 0|1 ,? 1|2? ,? … ,? {term}",
    "numbered|labeled|labelled|indexed {gap} 0|1 to|through {term}",
    "numbered|labeled|labelled|indexed {gap} between 0|1 and {term}",
];

/// "The nodes are numbered 1 to n" bounds `a` and `b` of "an edge between nodes a and b".
pub fn from_numbering(facts: &mut Facts, page: &Page) {
    let is_open = |value: &&Value| !value.is_word && !has_upper_bound(value, facts);
    let mut names: Vec<String> = facts.values().filter(is_open).map(|it| it.name.clone()).collect();
    names.sort();
    names.dedup();
    if names.is_empty() {
        return;
    }
    let texts = sentences(&page.input).chain(sentences(&page.description)).take(MAX_SENTENCES);
    let texts: Vec<Sentence> = texts.map(|text| Sentence::new(text, facts)).collect();
    for name in names {
        let nouns = texts.iter().flat_map(|sentence| nouns_before(&sentence.tokens, &name));
        let found = nouns.into_iter().find_map(|noun| numbering(noun, &texts, facts));
        let Some((first, last, sentence)) = found else { continue };
        let name = Term::name(&name);
        for bound in [Term::Number(first).join(Op::Le, name.clone()), name.join(Op::Le, last)] {
            facts.rules.push(Stated {
                rule: Rule::Holds(bound),
                sentence: sentence.to_string(),
                near: None,
            });
        }
    }
}

/// "node" in "node a", and in "nodes a and b" for both.
pub fn nouns_before<'a>(tokens: &'a [Token], name: &str) -> Vec<&'a str> {
    let is_listed = |token: &&Token| token.kind == TokenKind::Name || token.is("and|_|a");
    let noun = |at: usize| {
        let start = at - tokens[..at].iter().rev().take_while(is_listed).count();
        let noun = &tokens[start.checked_sub(1)?];
        (noun.kind == TokenKind::Word
            && !noun.is("integer|number|numbered|of|to|from|between|with"))
        .then_some(&*noun.text)
    };
    (0..tokens.len()).filter(|&at| tokens[at].text == name).filter_map(noun).collect()
}

/// The first and the last number of the things called `noun`, and the sentence that gives them.
pub fn numbering<'a>(
    noun: &str,
    texts: &[Sentence<'a>],
    facts: &Facts,
) -> Option<(i128, Term, &'a str)> {
    let stem = noun.get(..noun.len().saturating_sub(3).max(3))?;
    texts.iter().find_map(|sentence| {
        let (at, mut found) = NUMBERINGS.iter().find_map(|it| find(&sentence.tokens, it))?;
        let mut plurals = sentence.tokens[..at]
            .iter()
            .rev()
            .take(14)
            .filter(|it| it.text.len() > 3 && it.text.ends_with('s'));
        plurals.next().filter(|it| it.text.to_lowercase().starts_with(stem))?;
        let first = sentence.tokens[at..].iter().find_map(|it| it.text.parse().ok())?;
        let last = found.terms.pop().filter(|last| facts.can_count(last))?;
        Some((first, last, sentence.text))
    })
}
