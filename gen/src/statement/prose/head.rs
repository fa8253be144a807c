//! The words before the names of a declaration: "n distinct positive integers".

use super::words::*;
use crate::statement::facts::Facts;
use crate::statement::formula::{Parser, Term, Token, TokenKind};
use crate::statement::rules::pattern::{has, number_in_words, starts};

#[derive(Default)]
pub struct Head {
    pub count: Option<Term>,
    pub nouns: Vec<Token>,
    /// Those that are rules.
    pub adjectives: Vec<Token>,
    pub is_spaced: bool,
    /// How many tokens it takes. It ends with a noun.
    pub length: usize,
}

impl Head {
    pub fn read(tokens: &[Token], facts: &Facts) -> Head {
        let (mut head, mut at, mut count_start) = (Head::default(), 0, 0);
        while let Some(token) = tokens.get(at) {
            head.is_spaced |= token.is("spaced");
            if [NUMBERS, WORDS, LETTERS, LISTS].iter().any(|nouns| token.is(nouns)) {
                head.nouns.push(token.clone());
                head.length = at + 1;
                // "the number of …" is a description.
                if token.is(NUMBERS) && starts(&tokens[at + 1..], "of").is_some() {
                    break;
                }
            } else if !token.is(RULE_ADJECTIVES) && !token.is(PLAIN_ADJECTIVES) {
                let is_first = head.count.is_none() && head.nouns.iter().all(|noun| noun.is(LISTS));
                let may_count = is_first || tokens[at - 1].is("of") && !head.has(NUMBERS);
                let Some((count, length)) = count_at(&tokens[at..], facts).filter(|_| may_count)
                else {
                    break;
                };
                (head.count, count_start) =
                    (Some(count), if head.nouns.is_empty() { at } else { 0 });
                at += length - 1;
            }
            at += 1;
        }
        head.count = head.count.filter(|_| count_start < head.length);
        let adjectives = tokens[..head.length].iter().filter(|token| token.is(RULE_ADJECTIVES));
        head.adjectives = adjectives.cloned().collect();
        head
    }

    pub fn has(&self, nouns: &str) -> bool {
        has(&self.nouns, nouns)
    }

    pub fn is_of_words(&self) -> bool {
        self.has(WORDS)
            || self.has(LETTERS) && !self.nouns[0].is(NUMBERS)
            || has(&self.adjectives, "bracket")
    }

    /// Whether it declares something even with no name after it.
    pub fn stands_alone(&self, tokens: &[Token]) -> bool {
        let is_definite = self.count.is_some()
            || has(&tokens[..self.length], "single|an|permutation|bracket")
            || tokens[..self.length].first().is_some_and(|it| it.is("a"))
                && has(&self.adjectives, "positive|nonnegative|real");
        self.has(WORDS) || is_definite && !self.nouns.is_empty()
    }
}

/// A count that a word follows, and how many tokens it takes. In `n = 2^k`, it is the right side.
fn count_at(tokens: &[Token], facts: &Facts) -> Option<(Term, usize)> {
    let mut parser = Parser::new(tokens);
    let mut count = number_in_words(&tokens[0]).or_else(|| parser.term())?;
    if parser.take("=").is_some() {
        count = parser.term()?;
    }
    let length = parser.position.max(1);
    let next = tokens.get(length).filter(|next| next.kind == TokenKind::Word)?;
    let counts = !next.is("of|the|th|and|from")
        || starts(&tokens[length..], "of distinct|different|integer").is_some();
    // A row may be as long as its place says.
    (counts && facts.can_count(&count.replace("i", &Term::Number(1)))).then_some((count, length))
}
