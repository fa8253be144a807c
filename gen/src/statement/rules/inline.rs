//! Bounds that stand in a description in place of a name: "where 1 ≤ w ≤ 9 is the width".

use super::pattern::{Found, bracketed, has, starts};
use super::words::{EQUATION, LIMITING};
use crate::statement::facts::Line;
use crate::statement::formula::{Token, tokens};

/// After one of these, the bounds may not hold of the input.
const DOUBTS: &str = "not|no|never|for|find|count|many|whether";

/// Each such formula on values of the `line` as their name and a bracket: "where w (1 ≤ w ≤ 9) is".
pub fn bounds_in_brackets(words: &[Token], line: &Line) -> Vec<Token> {
    let (mut rewritten, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let rest = &words[at..];
        if rest[0].is(LIMITING) || rest[0].is(DOUBTS) || starts(rest, EQUATION).is_some() {
            return [&rewritten[..], rest].concat();
        }
        let chain = chain_at(rest, line);
        let length = chain.or(bracketed(rest).map(|inner| inner + 2)).unwrap_or(1);
        let own = &rest[..length];
        match own.split(Token::is_relation).nth(1).filter(|_| chain.is_some()) {
            Some(name) => rewritten.extend([name, &tokens(" ("), own, &tokens(")")].concat()),
            None => rewritten.extend_from_slice(own),
        }
        at += length;
    }
    rewritten
}

/// How many tokens `1 ≤ w ≤ n` takes. A lower end that is no number may be a query's own.
fn chain_at(words: &[Token], line: &Line) -> Option<usize> {
    let start = starts(words, "{term} ≤|< {list} ≤|<").filter(|_| !words[0].is("a|an|the"))?;
    let names = start.terms[1].names();
    let mut length = starts(words, "{relation}")?.length;
    // "1 ≤ u, v ≤ n and u ≠ v"
    let is_on_line = |it: &Found| it.terms[0].names().iter().any(|name| line.has(name));
    while let Some(next) = starts(&words[length..], ",? and? {relation}").filter(is_on_line) {
        length += next.length;
    }
    let is_own =
        !names.is_empty() && names.iter().all(|it| line.has(it) || "ij".contains(&it.base));
    let is_limited = has(&words[length..words.len().min(length + 2)], LIMITING);
    (start.terms[0].is_constant() && is_own && line.has(names[0]) && !is_limited).then_some(length)
}

/// What the words say besides the brackets that hold a formula.
pub fn without_bounds(mut words: &[Token]) -> Vec<Token> {
    let mut prose = Vec::new();
    while let Some(first) = words.first() {
        let bounds = bracketed(words).filter(|_| starts(&words[1..], "{relation}").is_some());
        prose.extend(bounds.is_none().then(|| first.clone()));
        words = &words[bounds.map_or(1, |inner| inner + 2)..];
    }
    prose
}
