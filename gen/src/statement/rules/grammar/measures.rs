//! Subjects that measure values: "the sum of n", "the length of s", "the number of ones".

use super::nouns;
use super::reader::Reader;
use super::subject::Subject;
use crate::statement::facts::Value;
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use crate::statement::rules::pattern::has;

const LISTS: &str = "array|sequence|list|permutation|set|multiset|row|line";

impl Reader<'_> {
    pub fn sum(&mut self) -> Option<Subject> {
        let start = self.at;
        self.word("both");
        let inner = if self.skip("total {ahead} length|number|size") {
            self.measure()?
        } else {
            self.take("total? sum|total of?")?;
            self.first_of(&[Self::measure, Self::lengths_last, Self::noun_phrase])?
        };
        let is_each = |pair: &[Token]| pair[0].is("each") && pair[1].is("of");
        let is_plural = self.since(start).iter().any(|word| word.text == "sums")
            || self.since(start).windows(2).any(is_each);
        // "over all bags", which are the tests
        let is_single = |term: &Term| term.bare_name().is_some_and(|it| self.facts.is_single(it));
        let are_single = inner.terms.iter().all(is_single);
        let is_one_a_test = |term: &Term| {
            term.names().iter().all(|it| {
                it.indices.is_empty()
                    && (self.facts.is_single(&it.base) || self.facts.is_word(&Term::name(&it.base)))
            })
        };
        if inner.terms.iter().all(is_one_a_test)
            && !self.sees("over|across|among|for|in all tests|queries")
        {
            self.scope.is_total |= self.skip("over|across|among|for|in all {word}");
        }
        // "over all airports", which are the rows
        if !are_single && self.facts.tests.is_none() {
            let rows = |it: &Token| nouns::count_of(it, self.facts).is_some();
            if self.sees("over all {word}") && self.rest().get(2).is_some_and(rows) {
                self.at += 3;
            }
        }
        // "The total length of the strings" adds them all up.
        let has_rows =
            inner.terms.iter().flat_map(Term::names).any(|name| !name.indices.is_empty());
        let is_one_total = inner.is_length()
            && (has(self.since(start), "total") || !has(self.since(start), "and|,"))
            && !has_rows;
        if inner.terms.len() > 1 && !is_plural && !has(self.rest(), "respectively|each|both") {
            if self.facts.tests.is_none() && (are_single || is_one_total) {
                let total = inner.terms.into_iter().reduce(|left, right| left.join(Op::Add, right));
                return Some(Subject::of(vec![total?]));
            }
            if is_one_total {
                let total = inner.terms.into_iter().reduce(|left, right| left.join(Op::Add, right));
                return Subject::of(vec![total?]).measured(Func::Sum);
            }
            // The limit may be on each sum, or on the two together.
            has(self.rest(), "over|across|all|tests").then_some(())?;
            self.scope.is_ambiguous = true;
        }
        if inner.is_sum() { Some(inner) } else { inner.measured(Func::Sum) }
    }

    /// "string lengths"
    fn lengths_last(&mut self) -> Option<Subject> {
        let word = self.rest().first().filter(|word| word.is("the|all")).map_or(0, |_| 1);
        let words = self.rest().get(word..=word)?;
        self.take("all? string|word length")?;
        let named = self.attempt(Self::names).map(|(terms, _)| terms);
        Subject::of(named.unwrap_or_else(|| nouns::meant(words, self.facts))).measured(Func::Len)
    }

    pub fn measure(&mut self) -> Option<Subject> {
        let start = self.at;
        self.word("its|their");
        let function =
            if self.skip("length|size") || self.skip("number of character|letter|symbol|digit") {
                Func::Len
            } else if self.skip("absolute value") {
                Func::Abs
            } else if self
                .skip("number of distinct|different value|number|integer|element|character|letter")
            {
                Func::Unique
            } else {
                return self.number_of();
            };
        let inner = match has(self.since(start), "its|their") {
            true => self.last_values()?,
            false => {
                self.word("of|in|among")?;
                self.first_of(&[Self::noun_phrase, Self::pronoun])?
            }
        };
        // "The length of a log" may be a value of the list of logs, and is not that list's length.
        let is_a_thing = function == Func::Len
            && !inner.words.is_empty()
            && !has(&inner.words, LISTS)
            && inner.terms.iter().any(|term| {
                self.facts.value_of(term).is_some_and(|it| !it.is_word && it.count.is_some())
            });
        (!inner.is_letter && !is_a_thing).then_some(())?;
        inner.measured(function)
    }

    /// "The number of balls", or of some letter.
    fn number_of(&mut self) -> Option<Subject> {
        self.take("number|amount of")?;
        if let Some(count) = self.attempt(Self::occurrences_of) {
            return Some(count);
        }
        let noun = self.token(|token| token.kind == TokenKind::Word)?;
        let named = self.attempt(Self::names).map(|(terms, _)| terms);
        // "The total number of balls" adds up the list that counts some each.
        let is_total = has(self.since(0), "total");
        let counts_them = |it: &&Value| {
            is_total && nouns::is_called(noun, it) && !it.is_word && !self.facts.is_single(&it.name)
        };
        let list = || match self.facts.values().filter(counts_them).collect::<Vec<_>>()[..] {
            [list] if list.sentence.contains(&format!("number of {}", noun.text)) => {
                Some(Term::name(&list.name))
            }
            _ => None,
        };
        named
            .or_else(|| Some(vec![list().or_else(|| nouns::count_of(noun, self.facts))?]))
            .map(Subject::of)
    }

    /// After "the number of": "`?` characters in s", "ones in each row".
    fn occurrences_of(&mut self) -> Option<Subject> {
        self.skip("character|letter|symbol");
        let quoted = self.token(|it| it.kind == TokenKind::Quoted && it.text.len() == 1);
        let letter =
            quoted.map(|it| Term::Text(it.text.clone())).or_else(|| self.letter_in_words())?;
        self.skip("character|letter|symbol");
        let list = match self.word("in") {
            Some(_) => self.noun_phrase()?,
            None => self.only_list(true)?,
        };
        let [Term::Name(name)] = &list.terms[..] else { return None };
        let list = if has(&list.words, "each|every") {
            list.terms[0].clone()
        } else {
            Term::name(&name.base)
        };
        Some(Subject::of(vec![Term::Call(Func::Count, vec![list, letter])]))
    }
}
