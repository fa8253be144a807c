//! What a declaration is read against.

use crate::statement::facts::Facts;
use crate::statement::formula::{Name, Term, Token, TokenKind, tokens};
use crate::statement::inferred::{Mentions, conditions};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};

pub struct Context<'a> {
    pub facts: &'a Facts,
    /// The count of the rows in which the values stand.
    pub rows: Option<Term>,
    /// What counts a list whose count is not given.
    pub likely_count: Option<Term>,
    /// The next sentence, which may name values that have no name.
    pub next_sentence: &'a [Token],
    pub spare_names: &'a SpareNames,
    /// Whether "n characters" have blanks between them, if the text does not say.
    pub are_letters_spaced: bool,
}

/// What a value with no name may be called.
#[derive(Clone, Default)]
pub struct SpareNames {
    /// Those that the section on the input gives to other values.
    taken: Vec<String>,
    /// The one list that the constraints or the story bound, and that section never names.
    pub orphan: Option<String>,
}

impl SpareNames {
    pub fn free<'a>(&'a self, is_word: bool, facts: &'a Facts) -> impl Iterator<Item = &'a str> {
        let letters = if is_word { "stuvwpqr" } else { "abcdexyzfghuvw" };
        letters.matches(char::is_alphabetic).filter(move |letter| {
            self.taken.iter().all(|it| it != letter) && facts.values().all(|it| it.name != *letter)
        })
    }

    pub fn of(page: &Page) -> SpareNames {
        let names = |pieces, is_indexed: bool| {
            let mut names: Vec<String> = Vec::new();
            for tokens in sentences(pieces).take(MAX_SENTENCES).map(tokens) {
                let is_it = |pair: &&[Token]| {
                    pair[0].kind == TokenKind::Name && pair[1].is("_") == is_indexed
                };
                names.extend(tokens.windows(2).filter(is_it).map(|pair| pair[0].text.clone()));
            }
            names.sort();
            names.dedup();
            names
        };
        let lists = names(&page.input, true);
        let taken = [names(&page.input, false), lists.clone()].concat();
        let mut orphans = names(&page.constraints, true);
        if page.constraints.is_empty() {
            let mentions = Mentions::of(page).names.into_iter();
            orphans.extend(mentions.filter(|it| it.is_indexed && it.is_bounded).map(|it| it.name));
        }
        orphans.retain(|name| !lists.contains(name));
        SpareNames { taken, orphan: orphans.pop().filter(|_| orphans.is_empty()) }
    }
}

/// The names such as `sx` and `val` that the constraints bound.
pub fn long_names(page: &Page) -> Vec<String> {
    let texts = sentences(&page.constraints).take(MAX_SENTENCES);
    let bounds: Vec<Term> = texts.flat_map(|text| conditions(&tokens(text))).collect();
    let is_long = |name: &&Name| (2..=3).contains(&name.base.len()) && name.indices.is_empty();
    let names = bounds.iter().flat_map(Term::names).filter(is_long);
    names.map(|name| name.base.clone()).collect()
}
