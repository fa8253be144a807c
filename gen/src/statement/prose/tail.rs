//! The words after a declaration that say what its values stand for.

use super::words::{MEASURES, TAILS};
use crate::statement::facts::Value;
use crate::statement::formula::{Token, TokenKind};
use crate::statement::rules::pattern::{has, starts};
use crate::statement::rules::{FILLERS, bracketed, is_alarming};

const PLAIN_NOUNS: &str = "size|length|position|location|name";
const LIMITS: &str =
    "atmost|atleast|between|range|from|even|odd|prime|multiple|divisible|nonzero|power";

/// Where the rules after a declaration end, and its description starts.
pub fn tail_of(tokens: &[Token]) -> usize {
    let mut at = 0;
    while at < tokens.len() && !tokens[at].is(TAILS) && starts(&tokens[at..], ", the").is_none() {
        at += bracketed(&tokens[at..]).map_or(1, |length| length + 2);
    }
    at
}

/// Gives each value the nouns of its part of "the number of rows and the number of columns".
pub fn describe(values: Vec<&mut Value>, tokens: &[Token]) {
    let tail = Some(&tokens[tail_of(tokens)..]).filter(|tail| !tail.is_empty()).unwrap_or(tokens);
    // In "averaging at most 9", a verb tells what is bounded.
    let is_verb = |pair: &[Token]| pair[0].text.ends_with("ing") && pair[1].is("atmost|atleast");
    let tail = &tail[..tail.windows(2).position(is_verb).unwrap_or(tail.len())];
    let is_noun = |token: &&Token| {
        let is_plain = [FILLERS, TAILS, MEASURES].iter().any(|words| token.is(words));
        token.kind == TokenKind::Word
            && token.text.len() > 3
            && !is_plain
            && !is_alarming(&[(*token).clone()])
    };
    let nouns = |part: &[Token]| -> Vec<String> {
        part.iter().filter(is_noun).take(3).map(|token| token.text.to_lowercase()).collect()
    };
    let mut parts: Vec<Vec<String>> = tail.split(|token| token.is(",|and")).map(nouns).collect();
    parts.retain(|part| !part.is_empty());
    // In "its size and position", the plain nouns are all that tells the values apart.
    let plain = |part: &[Token]| {
        Some(vec![part.iter().find(|it| is_noun(it) || it.is(PLAIN_NOUNS))?.text.to_lowercase()])
    };
    if parts.len() != values.len() {
        parts = tail.split(|token| token.is(",|and")).filter_map(plain).collect();
    }
    // "Meaning that a cat sits in row i and column j" is about the values together.
    if parts.len() != values.len() || starts(tail, "{word} that").is_some() {
        parts = vec![nouns(tail); values.len()];
    }
    values.into_iter().zip(parts).for_each(|(value, about)| value.about = about);
}

/// In "the pasture, and its value (an integer up to 9)", the bracket is on one of several values.
/// Takes out each such bracket, with the index of its value if the description shows that.
pub fn take_own_remarks(
    tokens: &mut Vec<Token>,
    values: usize,
) -> Vec<(Option<usize>, Vec<Token>)> {
    let tail = tail_of(tokens);
    let (mut remarks, mut part, mut at) = (Vec::new(), 0, tail);
    while values > 1 && at < tokens.len() {
        let Some(length) = bracketed(&tokens[at..]) else {
            part += usize::from(tokens[at].is(",|and") && at > tail && !tokens[at - 1].is(","));
            at += 1;
            continue;
        };
        let inner = &tokens[at + 1..=at + length];
        let is_limit = has(inner, LIMITS)
            && !has(inner, "each|all|both|≤|<|are")
            && !inner.iter().any(|word| ["integers", "numbers"].contains(&&*word.text));
        if is_limit {
            remarks.push((part, tokens.drain(at..at + length + 2).skip(1).take(length).collect()));
        } else {
            at += length + 2;
        }
    }
    remarks.into_iter().map(|(at, remark)| ((part + 1 == values).then_some(at), remark)).collect()
}
