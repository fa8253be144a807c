//! Guarantees that name a character by what it stands for: "there is at least one black cell".

use super::coincidences::mark_coincidences;
use super::grammar::describes;
use super::pattern::{find, has, starts};
use super::sentence::Sentence;
use super::words::{ALARMS, FILLERS};
use crate::statement::facts::{Facts, Rule, Value};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use std::collections::BTreeSet;

/// With these, the count is not simply that of the whole word or list.
const NARROWING: &str =
    "each|every|row|column|path|way|pair|adjacent|between|such|that|which|who|where|query|queries";

/// Reads the unread sentences again, once the samples have shown the characters.
pub fn read_by_legend(facts: &mut Facts) {
    for text in std::mem::take(&mut facts.unread) {
        let sentence = Sentence::new(&text, facts);
        match by_legend(&sentence.tokens, facts) {
            Some(rules) => sentence.state(rules, facts),
            None => facts.leave_unread(&text),
        }
    }
    mark_coincidences(facts);
}

fn by_legend(tokens: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let start = starts(tokens, "guaranteed? in|for? each|every? tests? ,? there? is|are|exist?")
        .map_or(0, |it| it.length);
    // "The grid contains exactly one lab."
    let start = start
        + starts(&tokens[start..], "grid|map|maze|board contain|has").map_or(0, |it| it.length);
    if let Some(rules) = cells_in(&tokens[start..], facts) {
        return Some(rules);
    }
    let parts = tokens[start..].split(|token| token.is("and"));
    parts.map(|part| count_in(part, facts).or_else(|| cells_in(part, facts)?.pop())).collect()
}

fn count_in(tokens: &[Token], facts: &Facts) -> Option<Rule> {
    let (bound, words) = match find(tokens, "is atmost|atleast|exactly") {
        Some((at, _)) => {
            (&tokens[at + 1..], &tokens[starts(&tokens[..at], "number of")?.length..at])
        }
        None => (tokens, &tokens[starts(tokens, "atmost|atleast|exactly {term}")?.length..]),
    };
    let mut count = starts(bound, "atmost|atleast|exactly {term}")?;
    (bound.len() == tokens.len() || bound[count.length..].iter().all(|it| it.is(".")))
        .then_some(())?;
    let (list, letter) = letter_called(words, facts)?;
    let (occurrences, count) =
        (Term::Call(Func::Count, vec![Term::name(list), letter]), count.terms.pop()?);
    Some(Rule::Holds(match &bound[0] {
        word if word.is("exactly") => occurrences.join(Op::Eq, count),
        word if word.is("atmost") => occurrences.join(Op::Le, count),
        _ => count.join(Op::Le, occurrences),
    }))
}

/// "The cells (1, 1) and (h, w) are empty."
fn cells_in(tokens: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let found = starts(tokens, "starting|start|first|last? cell|square {term} is")
        .or_else(|| starts(tokens, "cell|square {term} and {term} are both?"))?;
    let (grid, letter) =
        letter_called(Some(&tokens[found.length..]).filter(|it| !has(it, "and"))?, facts)?;
    let rule = |cell: &Term| {
        let Term::Call(Func::Tuple, place) = cell else { return None };
        let is_fixed = place.len() == 2 && place.iter().all(|index| facts.can_count(index));
        is_fixed
            .then(|| Rule::Holds(Term::element(grid, place.clone()).join(Op::Eq, letter.clone())))
    };
    found.terms.iter().map(rule).collect()
}

/// The character that stands for what the words say, and the only value that can hold it.
fn letter_called<'a>(words: &[Token], facts: &'a Facts) -> Option<(&'a str, Term)> {
    let is_plain = words.iter().all(|word| word.kind == TokenKind::Word || word.is("."));
    (is_plain && !has(words, NARROWING) && !has(words, ALARMS)).then_some(())?;
    let nouns = |is_left_out: &dyn Fn(&Value) -> bool| -> Vec<Token> {
        let is_noun = |word: &&Token| {
            !word.is(FILLERS)
                && !word.is("on|whole|grid|table")
                && !facts.values().any(|it| is_left_out(it) && describes(word, it))
        };
        words.iter().filter(is_noun).cloned().collect()
    };
    // Only one value may have so few characters.
    let mut lists =
        facts.values().filter(|value| value.is_word || value.count.is_some()).filter_map(|value| {
            let seen = facts.observed.get(&value.name)?;
            (value.is_word || seen.iter().all(|number| number.len() == 1))
                .then(|| (value, seen.concat().chars().collect::<BTreeSet<char>>()))
        });
    let (Some((value, seen)), None) = (lists.next(), lists.next()) else { return None };
    // The list's own description may be its legend: "a_i is 1 if there is a book".
    let letter = facts
        .legend
        .letter_for(&nouns(&|_| true), &seen)
        .or_else(|| facts.legend.letter_for(&nouns(&|it| it != value), &seen))?;
    let letter = Term::Text(letter.to_string());
    Some((&value.name, letter))
}
