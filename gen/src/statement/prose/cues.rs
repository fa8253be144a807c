//! Finds the words that say where the next values stand, such as "the next n lines".

use super::blocks::{Blocks, Position};
use super::words::{CUES, Cue};
use crate::statement::formula::{Op, Term, Token};
use crate::statement::rules::pattern::{has, starts};

pub struct FoundCue {
    pub cue: Cue,
    /// The count of the rows, or the kind of query.
    pub term: Option<Term>,
    /// How many tokens it takes.
    pub length: usize,
}

/// The first of `CUES` that stands there and makes sense after the lines so far.
pub fn cue_at(tokens: &[Token], at: usize, blocks: &Blocks) -> Option<FoundCue> {
    let (previous, rest) = (&tokens[at.saturating_sub(1)..at], &tokens[at..]);
    CUES.iter().find_map(|&(phrasing, cue)| {
        let mut found = starts(rest, phrasing)?;
        let (words, after) = rest.split_at(found.length);
        let (cue, term) = match (cue, found.terms.pop()) {
            (Cue::Rest, _) => {
                let words = rest.iter().map(|token| token.text.to_lowercase()).collect();
                let next = Position { words, ..Position::default() };
                (Cue::Rows, Some(blocks.count_of_the_rest(&next)?))
            }
            (Cue::Rows, None) => (cue, Some(Term::Number(2))),
            (Cue::Rows, Some(count))
                if has(previous, "these|those|such") && blocks.last_rows() == Some(&count) =>
            {
                (Cue::Each, None)
            }
            (Cue::Rows, Some(count)) => {
                // "3q lines, three lines per query"
                let is_share = count.is_constant()
                    && blocks.awaits_rows()
                    && starts(after, "per|each|for").is_some();
                let is_of_things =
                    !count.is_constant() && !has(words, "integer|number|character|string|word");
                let is_of_rows = words.last()?.is("line|row") && !has(words, "per") || is_of_things;
                (is_of_rows && !is_share && blocks.facts.can_count(&count))
                    .then_some((cue, Some(count)))?
            }
            (Cue::Tag, None) => {
                let last =
                    blocks.facts.lines.last().filter(|_| at == 0 && blocks.is_in_either())?;
                (cue, Some(Term::Number(last.tag()?.parse::<i128>().ok()? + 1)))
            }
            (Cue::Tag, Some(word @ Term::Text(_))) => {
                blocks.awaits_kind().then_some((cue, Some(word)))?
            }
            (Cue::Tag, Some(kind)) => {
                let number = *kind.operands(Op::Eq).last()?;
                let is_kind = matches!(number, Term::Number(0..=9)) && blocks.awaits_kind();
                is_kind.then(|| (cue, Some(number.clone())))?
            }
            _ => (cue, None),
        };
        Some(FoundCue { cue, term, length: found.length })
    })
}
