//! The characters that a statement names, as in "`#` is a wall". They stand in for an alphabet.

use super::formula::{Token, TokenKind, tokens};
use super::page::{MAX_SENTENCES, Page, Piece, sentences};
use std::collections::BTreeSet;

/// No legend explains more.
const MAX_LETTERS: usize = 8;

/// What the sections about the input name, and what the whole statement does.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    named: [NamedCharacters; 2],
    /// The words of each clause that explains one character.
    meanings: Vec<(char, Vec<Token>)>,
}

#[derive(Clone, Debug, Default)]
struct NamedCharacters {
    quoted: BTreeSet<char>,
    /// Copying drops quotes, so any character that stands alone may have had them.
    lone: BTreeSet<char>,
}

impl Legend {
    pub fn of(page: &Page) -> Legend {
        let mut named = NamedCharacters::default();
        named.add(&page.input);
        named.add(&page.constraints);
        let near = named.clone();
        named.add(&page.description);
        let texts = [&page.input, &page.constraints, &page.description]
            .map(|it| sentences(it).take(MAX_SENTENCES));
        let meanings = texts.into_iter().flatten().flat_map(meanings).collect();
        Legend { named: [near, named], meanings }
    }

    /// Whether the statement names the characters that the samples show, and quotes no other.
    pub fn confirms(&self, seen: &BTreeSet<char>) -> bool {
        let named = self.named.iter().find(|named| seen.is_subset(&(&named.quoted | &named.lone)));
        let is_plain = |named: &NamedCharacters| {
            // Lone small letters are mostly names.
            seen.iter().any(|letter| !letter.is_lowercase() || named.quoted.contains(letter))
        };
        (2..=MAX_LETTERS).contains(&seen.len())
            && named.is_some_and(|named| named.quoted.is_subset(seen) && is_plain(named))
    }

    /// Whether each of the characters stands alone or in quotes somewhere.
    pub fn names(&self, seen: &BTreeSet<char>) -> bool {
        seen.is_subset(&(&self.named[1].quoted | &self.named[1].lone))
    }

    /// The one of `letters` that is explained by all of these words, where no other is.
    pub fn letter_for(&self, words: &[Token], letters: &BTreeSet<char>) -> Option<char> {
        let explained_by = |word: &Token| -> BTreeSet<char> {
            let stem = word.text.trim_end_matches('s');
            let fitting = self.meanings.iter().filter(|(letter, meaning)| {
                letters.contains(letter) && meaning.iter().any(|it| it.is(stem))
            });
            fitting.map(|(letter, _)| *letter).collect()
        };
        let mut explained = words.iter().map(explained_by);
        let first = explained.next()?;
        let fitting = explained.fold(first, |all, more| &all & &more);
        fitting.first().copied().filter(|_| fitting.len() == 1)
    }

    /// The quoted characters, if the samples show no other.
    pub fn around(&self, seen: &BTreeSet<char>) -> Option<&BTreeSet<char>> {
        let mut quoted = self.named.iter().map(|named| &named.quoted);
        quoted.find(|quoted| !quoted.is_empty() && seen.is_subset(quoted))
    }
}

/// "`#` is a wall, and `.` is a floor". A clause with a negation tells what its character is not.
fn meanings(sentence: &str) -> Vec<(char, Vec<Token>)> {
    let tokens = tokens(sentence);
    let letters = |clause: &[Token]| -> Vec<char> {
        let is_letter = |at: &usize| {
            let is_told = *at > 0
                && clause[at - 1].is("=|is|to|character|and|or")
                && !clause.get(at + 1).is_some_and(|next| next.is_glued && !next.is(",|.|)"));
            let token = &clause[*at];
            token.kind == TokenKind::Quoted
                || is_told
                    && token.kind != TokenKind::Word
                    && !token.text.starts_with(char::is_lowercase)
        };
        (0..clause.len()).filter(is_letter).filter_map(|at| clause[at].text.parse().ok()).collect()
    };
    let mut clauses = vec![&tokens[..]];
    for joints in [";|otherwise|while", "and|or", ","] {
        let parts = |clause| match letters(clause).len() {
            0 | 1 => vec![clause],
            _ => clause.split(|token| token.is(joints)).collect(),
        };
        clauses = clauses.into_iter().flat_map(parts).collect();
    }
    let is_negation = |token: &Token| token.is("no|not|without|doesn't|isn't");
    let meaning = |clause: &[Token]| match letters(clause)[..] {
        [letter] if !clause.iter().any(is_negation) => Some((letter, clause.to_vec())),
        _ => None,
    };
    clauses.into_iter().filter_map(meaning).collect()
}

impl NamedCharacters {
    fn add(&mut self, pieces: &[Piece]) {
        for sentence in sentences(pieces).take(MAX_SENTENCES) {
            let tokens = tokens(sentence);
            for (at, token) in tokens.iter().enumerate() {
                let letter = token.text.parse().ok().filter(char::is_ascii_graphic);
                let is_apart = |next: &Token| !next.is_glued || next.is(",|.|;|)|:");
                if token.kind == TokenKind::Quoted {
                    self.quoted.extend(letter);
                } else if (!token.is_glued || at == 0) && tokens.get(at + 1).is_none_or(is_apart) {
                    self.lone.extend(letter);
                }
            }
        }
    }
}
