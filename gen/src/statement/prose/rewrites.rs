//! Rewrites a sentence into the one word order that `scan` reads: where, a verb, and then the values.

use super::naming::{bounded_names, long_names, name_counts};
use super::positions::{line_for_each, numbered_lines, position_first};
use super::words::*;
use crate::statement::facts::Facts;
use crate::statement::formula::{Term, Token, TokenKind, tokens};
use crate::statement::rules::pattern::{bracketed, find, has, number_in_words, starts};

/// The start of a sentence, and what it is read as.
#[rustfmt::skip]
const OPENINGS: [(&str, &str); 11] = [
    ("if {term} > 0 , then? {ahead} next|last|second|third|following", ""),
    ("for each|every|all valid? {term} ( {relation} ) , {ahead} {term} th|st", ""),
    ("for each|every|all valid? {term} , {ahead} {term} th|st", ""),
    ("for each tests ,? there is|will be? one|single? line of? input? containing|with", "each tests contains"),
    ("after this|that ,?", "then"),
    ("then|next ,? one|single line follow , containing", "the next line contains"),
    ("thereafter|afterwards|finally ,?", "then"),
    ("then|next ,? there? are|is|follow|come|given {ahead} {term} {word}? {word}? integer|number", "the next line contains"),
    ("next {ahead} {term} {word}? integer|number", "the next line contains"),
    ("contain|consist of? {ahead} {term} {word}? integer|number", "the first line contains"),
    ("line 1 : this? line? contain?", "the first line contains"),
];
/// Each value then has a noun of its own, so the count adds nothing.
const COUNT_BEFORE_A_LIST: &str = "{term} spaced|positive|nonnegative|data* integer|number|value|item|field : {ahead} either|a|an";

/// Says whether the meaning is surely kept.
pub fn rewrite(sentence: &mut Vec<Token>, next_sentence: &[Token], facts: &Facts) -> bool {
    dots_for_through(sentence);
    line_for_each(sentence, facts);
    for (opening, replacement) in OPENINGS {
        if let Some(found) = starts(sentence, opening) {
            sentence.splice(..found.length, tokens(replacement));
        }
    }
    sentence
        .iter_mut()
        .filter(|it| it.is("natural"))
        .for_each(|it| it.text = "positive".to_string());
    if let Some((at, _)) =
        find(sentence, "length - {term} string").filter(|(at, _)| sentence[*at].is("a"))
    {
        let length = sentence[at + 3].clone();
        sentence.splice(at + 1..at + 5, [tokens(" string of length"), vec![length]].concat());
    }
    if let Some((at, _)) = find(sentence, "( spaced )").filter(|(at, _)| sentence[*at].is("(")) {
        sentence.drain(at..at + 3);
    }
    if let Some((at, _)) =
        find(sentence, "a followed by").filter(|(at, _)| sentence[at + 1].is("followed"))
    {
        sentence[at].kind = TokenKind::Name;
    }
    if let Some((at, _)) = find(sentence, "0|1 based|indexed {ahead} integer|number|index|indices")
    {
        sentence.drain(at..at + 2);
    }
    if let Some((at, found)) =
        find(sentence, "integer|number in|on that|this|same|one|single line ,|: {ahead} {term}")
    {
        sentence.drain(at + 1..at + found.length);
    }
    numbered_lines(sentence, facts);
    rows_of_pairs(sentence, facts);
    if let Some((at, found)) =
        find(sentence, "list|sequence|series of {ahead} {term} {word} , one per line")
    {
        sentence.drain(at..at + found.length);
    }
    position_first(sentence);
    if let Some((at, _)) = find(sentence, "contain|give value of {term} {ahead} .|,|and|(") {
        let of = sentence[at..].iter().position(|it| it.is("of")).unwrap_or(0);
        sentence.drain(at + 1..=at + of);
    }
    refers_to_story(sentence);
    missing_noun(sentence, facts);
    permutation(sentence, facts);
    coordinates(sentence, facts);
    long_names(sentence);
    bounded_names(sentence);
    bracket_last(sentence, facts);
    let opens_with_values =
        starts(sentence, "{term}? {word}? {word}? {word}? integer|number|string");
    if facts.values().count() == 0
        && opens_with_values.is_some()
        && !has(sentence, "line|input|tests")
    {
        sentence.splice(..0, tokens("the first line contains"));
    }
    if let Some((at, found)) = find(sentence, COUNT_BEFORE_A_LIST) {
        sentence.splice(at..at + found.length, tokens(":"));
    }
    let is_in_doubt = digit_counts(sentence) == Some(true);
    bracket_bounds(sentence, facts);
    name_counts(sentence, next_sentence, facts);
    !is_in_doubt
}

/// "Then m pairs of numbers follow" has a line for each pair.
fn rows_of_pairs(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    let phrase = "then|next|following ,? there? are|follow|come|given* {term} pairs|triples of? integer|number* are? given|follow?";
    let found = starts(sentence, phrase)
        .filter(|it| facts.can_count(&it.terms[0]) && !has(sentence, "line"))?;
    let width = if has(&sentence[..found.length], "pairs") { "two" } else { "three" };
    let rows = format!("each of the next {} lines contains {width} integers", found.terms[0]);
    sentence.splice(..found.length, tokens(&rows.replace('*', "×")));
    Some(())
}

/// "c_1 through c_n"
fn dots_for_through(sentence: &mut Vec<Token>) -> Option<()> {
    let is_run = |five: &[Token]| {
        five[1].is("_") && five[3].is("through|to") && five[0].text == five[4].text
    };
    let at = sentence.windows(5).position(is_run)? + 3;
    has(&sentence[..at], NUMBERS).then(|| _ = sentence.splice(at..=at, tokens(", …,")))
}

/// "Each line contains a query in the format above" leaves its values to the story.
fn refers_to_story(sentence: &mut Vec<Token>) -> Option<()> {
    let verb = sentence.iter().position(|it| it.is("contain|describe"))?;
    let rest = &sentence[verb..];
    let is_reference = has(&sentence[..verb], "line")
        && has(rest, "query|queries|operation")
        && has(rest, "above")
        && rest.iter().all(|it| it.kind != TokenKind::Name && !it.is("(|guaranteed"));
    is_reference.then(|| sentence.splice(verb.., tokens("describe queries.")).count())?;
    Some(())
}

/// "Three space-separated a, b and c", "k space-separated nodes" and "a pair of integers" are so
/// many integers. The samples show which of them are words.
fn missing_noun(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    for (group, count) in [("pair", " two"), ("triple|triplet", " three")] {
        let phrase = format!("a|one {group} of {{ahead}} {{word}}? {{word}}? integer|number");
        if let Some((at, found)) = find(sentence, &phrase).filter(|it| !sentence[it.0].is("the")) {
            sentence.splice(at..at + found.length, tokens(count));
        }
    }
    things_as_numbers(sentence, facts);
    let (at, found) =
        find(sentence, "{term} spaced").filter(|it| facts.can_count(&it.1.terms[0]))?;
    let end = at + found.length;
    let next = sentence.get(end)?;
    let is_known = [NUMBERS, WORDS, LETTERS, LISTS]
        .iter()
        .any(|nouns| has(&sentence[end..sentence.len().min(end + 4)], nouns));
    let is_plural = next.kind == TokenKind::Word && next.text.ends_with('s');
    let noun = if is_plural { " integers —" } else { " integers" };
    let is_named = sentence.get(end + 1).is_some_and(|it| it.kind == TokenKind::Name);
    (!is_known && !is_named && (is_plural || next.kind == TokenKind::Name))
        .then(|| _ = sentence.splice(end..end, tokens(noun)))
}

/// "The second line contains n prices" has so many numbers, unless the samples show words.
fn things_as_numbers(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    let phrase =
        "second|third|next|last line of? input? contain {term} {ahead} {word} .|,|(|spaced";
    let (at, found) = find(sentence, phrase)?;
    let (end, count) = (at + found.length, found.terms[0].bare_name()?);
    let is_known = [NUMBERS, WORDS, LETTERS, LISTS, "pair|triple|point|name|bit|row|line"]
        .iter()
        .any(|nouns| sentence[end].is(nouns));
    (facts.is_single(count) && sentence[end].text.ends_with('s') && !is_known)
        .then(|| _ = sentence.splice(end..end, tokens(" integers —")))
}

/// "A permutation of the numbers 1 to n" gives its length only by its values.
fn permutation(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    let phrases = [
        "contain|containing|by permutation of integer|number? from? 1 ,? 2? ,? …|to|through ,? {term}",
        "contain|containing integer|number from? 1 ,? 2? ,? …|to|through ,? {term} in some order",
    ];
    let (at, found) = phrases.iter().find_map(|it| find(sentence, it))?;
    let count = found.terms[0].bare_name().filter(|name| facts.is_single(name))?;
    let p = ["p", "q"].into_iter().find(|name| facts.value_of(&Term::name(name)).is_none())?;
    let list = format!(" {count} integers {p}_1, …, {p}_{{{count}}} — a permutation");
    sentence.splice(at + 1..at + found.length, tokens(&list));
    Some(())
}

/// "Contains the x and y coordinates of a cow" names two numbers before their noun.
fn coordinates(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    let pairs = ["{term} and|, {term}", "( {term} , {term} )"];
    let (at, found) = pairs.iter().find_map(|pair| {
        let lead = "contain|containing|describe|give|and spaced|integer*";
        find(sentence, &format!("{lead} {pair} {{ahead}} {{word}}? coordinate|location|position"))
    })?;
    let is_new = |name: &Term| facts.value_of(name).is_none() || sentence[at].text != "and";
    found.terms.iter().all(|name| name.as_name().is_some() && is_new(name)).then_some(())?;
    let names =
        sentence[at + 1..at + found.length].iter().skip_while(|it| it.kind != TokenKind::Name);
    let names = names.filter(|it| !it.is(")")).cloned().collect();
    sentence.splice(at + 1..at + found.length, [tokens("integers"), names, tokens(" —")].concat());
    Some(())
}

/// In "n (n ≤ 100) integers", the bracket parts a count from its noun.
fn bracket_last(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    let (at, found) =
        find(sentence, "{term} {ahead} (").filter(|(_, it)| it.terms[0].as_name().is_some())?;
    let start = at + found.length;
    let end = start + bracketed(&sentence[start..])? + 2;
    starts(&sentence[end..], "{word}? integer|number")
        .filter(|_| facts.can_count(&found.terms[0]))?;
    let mut bracket: Vec<Token> = sentence.drain(start..end).collect();
    bracket[0].is_glued = false;
    let last = sentence.len() - usize::from(sentence.last()?.is("."));
    sentence.splice(last..last, bracket);
    Some(())
}

/// "A three-digit positive integer" has no bounds in symbols. Says whether its sign is in doubt.
fn digit_counts(sentence: &mut Vec<Token>) -> Option<bool> {
    let (at, found) = find(sentence, "{term} digit positive? integer|number")?;
    let at = at + usize::from(sentence[at].is("a|an|the"));
    let (&Term::Number(digits @ 2..=18), end) =
        (&found.terms[0], find(&sentence[at..], "integer|number")?.0 + at + 1)
    else {
        return None;
    };
    let is_single = !sentence[at + 1].text.ends_with('s') && !sentence[end - 1].text.ends_with('s');
    (is_single && sentence[at].kind != TokenKind::Name && !has(sentence, "leading|≤|<"))
        .then_some(())?;
    let own = sentence.get(end).filter(|next| next.kind == TokenKind::Name);
    let (name, mut end) = own.map_or(("n".to_string(), end), |own| (own.text.clone(), end + 1));
    let either_sign = starts(&sentence[end..], "(|,? positive or negative )?");
    end += either_sign.as_ref().map_or(0, |found| found.length);
    let is_positive = either_sign.is_none() && has(&sentence[..end], "positive");
    let is_unclear = !is_positive && either_sign.is_none() && !has(&sentence[at..end], "integer");
    let bounded = if is_positive || is_unclear { name.clone() } else { format!("|{name}|") };
    let low = 10_i128.pow(digits as u32 - 1);
    sentence
        .splice(at..end, tokens(&format!("integer {name} ({low} ≤ {bounded} ≤ {})", 10 * low - 1)));
    Some(is_unclear)
}

/// "An integer 1 ≤ n ≤ 9" brings in a name within its bounds, and is read as "n (1 ≤ n ≤ 9)".
fn bracket_bounds(sentence: &mut Vec<Token>, facts: &Facts) {
    let (mut at, mut depth, mut has_declared) = (1, 0, false);
    while at < sentence.len() {
        depth += i32::from(sentence[at - 1].is("(")) - i32::from(sentence[at - 1].is(")"));
        let (before, rest) = sentence.split_at(at);
        let may_declare = depth == 0
            && has(before, VERBS)
            && !has(before, "if|guaranteed|where|that|when|inequalities|constraint")
            && (before[at - 1].is(NUMBERS)
                || before[at - 1].is(",|and|:|contain|containing|with|amount|length")
                || starts(&before[at.saturating_sub(3)..], "contain|containing|and {word}")
                    .is_some_and(|it| it.length == 3 && before[at - 2].is("the"))
                || starts(&before[at.saturating_sub(3)..], "number of {word}").is_some());
        // In "n and k, 1 ≤ k", the formula starts after the comma.
        let is_listed =
            matches!(rest, [_, comma, low, ..] if comma.is(",") && low.kind == TokenKind::Number);
        let Some(relation) =
            starts(rest, "{relation}").filter(|_| !rest[0].is("a|an|the") && !is_listed)
        else {
            at += 1;
            continue;
        };
        let chain = rest[..relation.length].to_vec();
        let follows_noun = before[at - 1].is(NUMBERS);
        let sides: Vec<&[Token]> = chain.split(Token::is_relation).collect();
        let is_new = |side: &&[Token]| {
            let follows_noun = (follows_noun || has_declared && sides.len() == 3)
                && (sides.len() < 3 || std::ptr::eq(*side, sides[1]));
            let name = &side[..side.iter().position(|it| it.is(",")).unwrap_or(side.len())];
            let is_same = |earlier: &[Token]| {
                earlier.iter().map(|it| &it.text).eq(name.iter().map(|it| &it.text))
            };
            let term = starts(name, "{term}").filter(|found| found.length == name.len());
            term.is_some_and(|found| {
                found.terms[0].as_name().is_some_and(|it| follows_noun || facts.value(it).is_none())
            }) && !before.windows(name.len()).any(is_same)
        };
        let new =
            sides.iter().copied().filter(is_new).filter(|_| may_declare && !has(&chain, "=|≠"));
        // In "two integers 0 ≤ l < r ≤ n", the count shows that `n` is only a bound.
        let count = before.iter().rev().take(3).find_map(number_in_words).filter(|_| follows_noun);
        let count =
            if let Some(Term::Number(count @ 2..)) = count { count as usize } else { usize::MAX };
        let mut declared = new.take(count).collect::<Vec<&[Token]>>().join(&tokens(",")[0]);
        if !declared.is_empty() {
            (declared[0].is_glued, has_declared) = (false, true);
            declared.extend([tokens(" ("), chain, tokens(")")].concat());
            sentence.splice(at..at + relation.length, declared.iter().cloned());
        }
        at += declared.len().max(relation.length);
        depth += i32::from(sentence[at - 1].is(")"));
    }
}
