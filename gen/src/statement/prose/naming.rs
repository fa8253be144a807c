//! Rewrites that make names of words, or give a count a name.

use super::names::FEW;
use super::words::TAILS;
use crate::statement::facts::Facts;
use crate::statement::formula::{Term, Token, TokenKind, tokens};
use crate::statement::rules::FILLERS;
use crate::statement::rules::pattern::{find, has, number_in_words};

/// In "three integers n, cd and cp", the count shows that the words are names.
pub fn long_names(sentence: &mut [Token]) -> Option<()> {
    let (at, found) = find(sentence, "{term}? spaced|positive|nonnegative* integer|number ,|:?")?;
    let count = match found.terms[..] {
        [Term::Number(count @ 2..=FEW)] => Some(count as usize),
        [] => None,
        _ => return None,
    };
    let list = &mut sentence[at + found.length..];
    let is_item = |it: &Token| {
        it.kind == TokenKind::Name
            || it.text.len() <= 5 && it.kind == TokenKind::Word && !it.is(FILLERS)
    };
    let is_script = |at: usize| list[at].is("_") || at > 0 && list[at - 1].is("_");
    let length = (0..list.len())
        .take_while(|&at| is_item(&list[at]) || list[at].is(",|and") || is_script(at))
        .count();
    let items: Vec<&[Token]> =
        list[..length].split(|it| it.is(",|and")).filter(|it| !it.is_empty()).collect();
    let is_one = |item: &&[Token]| item.len() == 1 || item.len() == 3 && item[1].is("_");
    let has_names = items.iter().any(|it| it[0].kind == TokenKind::Name);
    let is_whole = count.map_or(items.len() > 2 && has_names, |count| items.len() == count)
        && items.iter().all(is_one)
        && list.get(length).is_none_or(|next| next.is("(|.") || next.is(TAILS));
    let names = list[..length]
        .iter_mut()
        .filter(|it| is_whole && it.kind == TokenKind::Word && !it.is("and"));
    names.for_each(|it| it.kind = TokenKind::Name);
    Some(())
}

/// In "integers lo and hi (1 ≤ lo ≤ 9)", the bounds show that the word is a name.
pub fn bounded_names(sentence: &mut [Token]) {
    let sides = sentence.split(|it| it.is("≤|<")).filter(|side| side.len() <= 2);
    let bounded: Vec<String> =
        sides.map(|side| side.iter().map(|it| &*it.text).collect()).collect();
    for at in 1..sentence.len().saturating_sub(1) {
        let [before, word, after] = &sentence[at - 1..=at + 1] else { continue };
        let is_listed = before.is("integer|and|,|≤|<") && after.is("and|,|(|≤|<");
        let is_short = word.kind == TokenKind::Word && word.text.len() <= 3;
        if is_listed
            && is_short
            && bounded.contains(&word.text)
            && sentence[..at].iter().any(|it| it.is("integer"))
        {
            sentence[at].kind = TokenKind::Name;
        }
    }
}

/// "Contains the number of cities" gets the name that is used next, or else `num_cities`.
pub fn name_counts(
    sentence: &mut Vec<Token>,
    next_sentence: &[Token],
    facts: &Facts,
) -> Option<()> {
    let (at, found) = find(
        sentence,
        "contain|containing|give|has|with|indicate|specifies {ahead} number|amount|quantity of {word}",
    )?;
    let start = at + found.length;
    let phrase =
        sentence[start..].iter().take_while(|it| it.kind == TokenKind::Word && !it.is("and"));
    let (phrase, rest) = sentence[start..].split_at(phrase.count());
    let is_named = rest.iter().take(2).any(|it| it.kind == TokenKind::Name)
        || has(&rest[..rest.len().min(1)], "and|:|—");
    let noun = phrase.iter().skip(2).find(|it| it.text.len() > 3 && it.text.ends_with('s'))?;
    (!is_named && has(&phrase[..1], "the") && number_in_words(noun).is_none()).then_some(())?;
    let is_free = |it: &Token| {
        it.kind == TokenKind::Name
            && !"ij".contains(&it.text)
            && facts.value_of(&Term::name(&it.text)).is_none()
    };
    let counts = |pair: &&[Token]| is_free(&pair[0]) && pair[1].is("line|tests|integer|number");
    let bounded =
        rest.iter().take_while(|it| !it.is(")")).find(|it| rest[0].is("(") && is_free(it));
    let used = bounded.or(rest
        .windows(2)
        .chain(next_sentence.windows(2))
        .find(counts)
        .map(|pair| &pair[0]));
    let text = used.map_or(format!("num_{}", noun.text.to_lowercase()), |name| name.text.clone());
    let name = Token { kind: TokenKind::Name, text, is_glued: false };
    sentence.splice(at..start, [tokens(" contains an integer"), vec![name], tokens(" —")].concat());
    Some(())
}
