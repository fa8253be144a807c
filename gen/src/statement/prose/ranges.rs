//! Finds bounds that are given in words right after a declaration: "an integer not exceeding 150".

use crate::statement::formula::{Token, tokens};
use crate::statement::rules::pattern::{has, starts};

/// What may stand between the values and their bounds.
const LEAD: &str = ",|(|;|—* each|all|both|they|which|that|whose|of|them|these|value|is|are|be|will|\
    ranging|integer|number*";
const RANGES: [&str; 4] = [
    "between|from {term} and|to|till|through {term}",
    "atmost|atleast {term} by|in absolute value",
    "atmost|atleast {term}",
    "strictly? less|smaller|greater|larger than {term}",
];
const ENDS: &str = ".|,|;|:|)|(|—|and|giving|denoting|representing|describing|indicating|\
    specifying|identifying|telling|spaced";

/// Takes the phrases out of `words`, which follow the declaration of `values` values.
pub fn take_ranges(words: &mut Vec<Token>, values: usize) -> Vec<Vec<Token>> {
    let mut ranges = Vec::new();
    let mut at = 0;
    while at < words.len() && !words[at].is("if|when|where|for") {
        let lead = starts(&words[at..], LEAD).map_or(0, |found| found.length);
        // After a description, only a pause or "each" shows that the bounds are not part of it.
        let is_of_all = values == 1 || has(&words[at..at + lead], "each|all|both|they");
        let is_attached = at == 0 || words[at].is(",|(|;") && is_of_all;
        // In "the tiles, each up to 9, and the moves", they are on the tiles.
        let is_last = |(_, length): &(Vec<Token>, usize)| {
            at == 0 || values == 1 || starts(&words[at + lead + length..], ", and the").is_none()
        };
        match range_at(&words[at + lead..]).filter(|it| is_attached && is_last(it)) {
            Some((range, length)) => {
                let end = at + lead + length;
                let is_bracketed = has(&words[at..at + lead], "(");
                let closes = words.get(end).is_some_and(|next| next.is(")"));
                let start = if is_bracketed && !closes { at + lead } else { at };
                words.drain(start..end + usize::from(is_bracketed && closes));
                ranges.push(range);
            }
            None => at += 1,
        }
    }
    ranges
}

/// The range in the words that `rules` reads, and how many tokens it takes.
fn range_at(words: &[Token]) -> Option<(Vec<Token>, usize)> {
    let opening =
        starts(words, "in|within inclusive? range|interval of? [?").map_or(0, |it| it.length);
    let rest = &words[opening..];
    let (range, mut length) =
        match starts(rest, "{term} …|,|to|through {term}").filter(|_| opening > 0) {
            Some(found) => {
                let low = starts(rest, "{term}")?.length;
                let ends = [&rest[..low], &rest[low + 1..found.length]];
                let range = [&tokens("between"), ends[0], &tokens(" and"), ends[1]].concat();
                let is_closed = rest.get(found.length).is_some_and(|next| next.is("]"));
                (is_closed == words[opening - 1].is("[")).then_some(())?;
                (range, found.length + usize::from(is_closed))
            }
            None => {
                let found = RANGES.iter().find_map(|range| starts(rest, range))?;
                (rest[..found.length].to_vec(), found.length)
            }
        };
    let inclusive = [
        "( inclusive|inclusively )",
        ",? inclusive|inclusively|including {ahead} .|,|)|;",
        "inclusive",
    ];
    length += inclusive.iter().find_map(|it| starts(&rest[length..], it)).map_or(0, |it| it.length);
    let is_whole = (rest.get(length).is_none_or(|next| next.is(ENDS))
        || starts(&rest[length..], "on single|one line").is_some())
        && !has(&rest[length..], "exclusive");
    is_whole.then_some((range, opening + length))
}
