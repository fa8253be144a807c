//! Joins a list of a line's values to the sentence that opens it: "One line with three integers:".

use super::names::FEW;
use crate::statement::facts::Facts;
use crate::statement::formula::{Term, Token};
use crate::statement::page::{MAX_SENTENCES, Piece};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{find, has, says, starts};

const COUNTED: &str =
    "{term} spaced|positive|nonnegative|real|data* integer|number|value|item|field ,? spaced? :";
const UNCOUNTED: &[&str] = &["each containing|with :", "line with following {word} :"];
/// How an item starts that brings in a value.
const VALUES: &[&str] = &[
    "single|one|positive|nonnegative|real|decimal* integer|number|value|character|string|word|letter",
    "{term} (|,|:|—",
    "{relation}",
];

pub fn join_lists(pieces: &mut Vec<Piece>) {
    for at in (0..pieces.len().min(MAX_SENTENCES)).rev() {
        let Some(count) = items_after(&pieces[at..]) else { continue };
        let (mut items, mut remarks) = (Vec::new(), Vec::new());
        for piece in pieces.drain(at + 1..=at + count) {
            let Piece::Paragraph(mut sentences) = piece else { continue };
            remarks.extend(sentences.split_off(1));
            items.push(sentences[0].trim_end_matches([';', ',', '.']).to_string());
        }
        if let Piece::Paragraph(sentences) = &mut pieces[at] {
            let opening = sentences.pop().unwrap_or_default();
            sentences.push(format!("{opening} {}.", items.join("; ")));
            sentences.extend(remarks);
        }
    }
}

/// How many of the later pieces are the values that the first one announces.
fn items_after(pieces: &[Piece]) -> Option<usize> {
    let tokens = |text: &str| Sentence::new(text, &Facts::default()).tokens;
    let [Piece::Paragraph(sentences), later @ ..] = pieces else { return None };
    let opening = tokens(sentences.last().filter(|it| it.ends_with(':'))?);
    let is_value = |item: &[Token]| {
        VALUES.iter().any(|it| starts(item, it).is_some())
            && !says(item, &["{ordinal} line", "next|each|one|single|same line", "line contain"])
    };
    let is_item = |piece: &&Piece| match piece {
        Piece::Paragraph(sentences) => sentences.first().is_some_and(|it| is_value(&tokens(it))),
        Piece::Block(_) => false,
    };
    let items = later.iter().take(FEW as usize).take_while(is_item).count();
    let count = match find(&opening, COUNTED).map(|(_, found)| found.terms).as_deref() {
        Some(&[Term::Number(count @ 2..=FEW)]) => count as usize,
        _ if says(&opening, UNCOUNTED) => items,
        _ => return None,
    };
    (has(&opening, "line|input|tests") && (2..=items).contains(&count)).then_some(count)
}
