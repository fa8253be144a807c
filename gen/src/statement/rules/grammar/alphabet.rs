//! The letters of which a word is made: classes, runs and lists.

use super::letters::{listed, of_class};
use super::nouns::LETTERS;
use super::property::{Property, itself};
use super::reader::Reader;
use super::subject::Subject;
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use crate::statement::rules::pattern::{has, is_alarming};
use crate::statement::rules::words::{CLAIMS, LIMITING};
use std::collections::BTreeSet;

const MADE_OF: &str = "only? consist|consisting|contain|containing|composed|made|formed|comprised up|only|solely|entirely|exclusively* of|by|from? only?";
const CLASSES: &[(&str, &[&str])] = &[
    ("lowercase english|latin* letter? and|or /? or? uppercase", &["a-z", "A-Z"]),
    ("uppercase english|latin* letter? and|or /? or? lowercase", &["a-z", "A-Z"]),
    ("english|latin? lowercase ascii?", &["a-z"]),
    ("english|latin? uppercase ascii?", &["A-Z"]),
    ("english|latin {ahead} letter", &["a-z", "A-Z"]),
    ("binary", &["01"]),
    ("decimal? digit", &["0-9"]),
    ("zero|zeroes|ones and|or /? or? ones|zero|zeroes", &["01"]),
    ("question mark", &["?"]),
    ("underscore", &["_"]),
    ("dash|dashes|hyphen", &["-"]),
    ("alphanumeric", &["a-z", "A-Z", "0-9"]),
    ("asterisk", &["*"]),
    ("period|dot", &["."]),
];
const ELEMENTS: &str = "distinct|different|positive|nonnegative|integer|number|element";
const STANDING_FOR: &str = "representing|denoting|meaning|indicating|describing|signifying";
const AFTER_A_CLASS: &str = "english|latin|alphabet|letter|character|symbol|digit*";

impl Reader<'_> {
    /// "Consists of n lowercase letters and `?`".
    pub fn made_of(&mut self) -> Option<Vec<Property>> {
        let start = self.at;
        let follows_letters =
            self.at < 3 || self.since(0).iter().rev().take(3).any(|word| word.is(LETTERS));
        let is_each = self.skip("where|in|with which? each character|letter is|being either?")
            || follows_letters && self.skip("character|letter is? one of")
            || follows_letters && self.skip("each of which is one of")
            || self.skip("whose character|letter|entries are")
            || follows_letters && self.skip("each of which is either?")
            || follows_letters && self.skip("each either? {ahead} {letter} ,|or");
        (is_each || self.skip(MADE_OF) || self.skip("of|with|using only?")).then_some(())?;
        let verb = self.since(start);
        let mut properties = Vec::new();
        if !self.skip("two|three|four kinds of character|letter ,|:") {
            let length = self.attempt(|reader| {
                let length = reader.amount(&itself().inside(Func::Len))?;
                if reader.unit_of_length() {
                    return Some(length);
                }
                let is_counted = reader.sees("{lettering}") || reader.sees(ELEMENTS);
                let is_name = reader.since(start).last()?.is("two|three|four");
                // "the two characters `a` and `b`"
                (is_counted && !(is_name && reader.sees("character|letter {letter}")))
                    .then_some(length)
            });
            properties.extend(length.unwrap_or_default());
        }
        properties.extend(
            self.skip("distinct|different {ahead} {lettering}")
                .then_some(Property::DistinctLetters),
        );
        let first = self.at;
        let Some(mut letters) = self.attempt(Self::some_letters) else {
            let is_counted = !properties.is_empty() && (self.skip(LETTERS) || self.is_at_break())
                || self.sees(ELEMENTS);
            return is_counted.then_some(properties);
        };
        while let Some(more) = self.attempt(|reader| {
            reader.take(",? and|or? /? or?")?;
            reader.some_letters()
        }) {
            letters.extend(more);
        }
        // "Contains `a` and `b`" does not say that it has no other.
        let has_alphabet = has(self.since(first), "and")
            && !has(self.since(first), "lowercase|uppercase")
            && self
                .facts
                .rules
                .iter()
                .any(|it| matches!(it.rule, Rule::Is(_, Quality::Letters(_))));
        let is_all = is_each
            || has(verb, "only|consist|consisting|composed|made|formed|comprised|of")
            || self.skip("only")
            || !properties.is_empty()
            || has(self.since(first), "lowercase|uppercase|characters|letters|digits|symbols")
                && letters.len() > 1
                && !has_alphabet;
        self.skip("only");
        self.legend(start);
        properties.push(Property::Is(Quality::Letters(letters)));
        is_all.then_some(properties)
    }

    /// "Only the letters `a` and `b` may occur in the words."
    pub fn only_letters(&mut self) -> Option<Vec<Rule>> {
        self.word("only")?;
        let letters = self.some_letters()?;
        self.take("may|can|will? occur|appear in").or_else(|| self.take("will|are be? used in"))?;
        let subject = match self.skip("input") {
            true => self.only_list(true)?,
            false => self.noun_phrase()?,
        };
        self.is_of_words(&subject).then_some(())?;
        self.say(&subject, &[Property::Is(Quality::Letters(letters))])
    }

    /// A class, a run or a list.
    pub fn some_letters(&mut self) -> Option<BTreeSet<char>> {
        // "Uppercase `T`" is one letter, and no class.
        let is_one = self.sees("lowercase|uppercase letter? {letter} {ahead} and|or|.|,");
        self.attempt(|reader| reader.class().filter(|_| !is_one))
            .or_else(|| self.attempt(Self::set_of_letters))
            .or_else(|| {
                self.skip("following? character|letter|symbol|digit :?");
                self.skip("lowercase|uppercase letter? {ahead} {letter}");
                let letters =
                    self.attempt(Self::run).or_else(|| listed(&[self.list_of_letters()?]))?;
                self.skip("characters|symbols|letters");
                Some(letters)
            })
    }

    /// "The characters in `ACGT`", or "letters from the set {A, C}".
    fn set_of_letters(&mut self) -> Option<BTreeSet<char>> {
        self.skip("character|letter|symbol");
        self.take("in|from set|alphabet?")?;
        let word = self.token(|it| {
            it.kind == TokenKind::Quoted
                && it.text.len() > 1
                && it.text.chars().all(char::is_alphanumeric)
        });
        word.map(|it| it.text.chars().collect()).or_else(|| {
            listed(&self.take("{term}").filter(|it| matches!(it[0], Term::Call(Func::Set, _)))?)
        })
    }

    fn run(&mut self) -> Option<BTreeSet<char>> {
        self.skip("that|which? are? {ahead} in range");
        let ends = self.take("from|between {letter} to|through|and|-|— {letter}");
        let ends =
            ends.or_else(|| self.take("{letter} to|through|—|– {letter} {ahead} .|,|)|and|or"));
        listed(&ends.or_else(|| self.take("in range {letter} …|to|through|-|— {letter}"))?)
            .inspect(|_| _ = self.skip(",? inclusive|inclusively"))
    }

    /// What follows "each character is", or "n characters".
    pub fn bare_letters(&mut self, subject: &Subject) -> Option<BTreeSet<char>> {
        let is_declared = subject.is_declared && self.at == 0 && self.is_of_words(subject);
        (subject.is_letter || is_declared).then_some(())?;
        let start = self.at;
        let letters = self
            .attempt(Self::run)
            .or_else(|| listed(&[is_declared.then(|| self.list_of_letters())??]))?;
        self.legend(start);
        (letters.len() > 1).then_some(letters)
    }

    /// A remark on a letter may say what it stands for, but not when it stands.
    fn list_of_letters(&mut self) -> Option<Term> {
        let start = self.at;
        let list = self.take("{letters}")?.pop()?;
        let words: Vec<_> =
            self.since(start).iter().filter(|it| !it.is("or|for")).cloned().collect();
        let is_one = matches!(&list, Term::Call(_, letters) if letters.len() == 1);
        let is_value = |it: &Token| it.kind == TokenKind::Name && self.facts.is_single(&it.text);
        let is_bound = is_one && words.iter().any(is_value);
        let is_limited = has(&words, LIMITING) || is_one && has(self.since(start), "for");
        (!is_limited && !is_bound).then_some(list)
    }

    /// "Lowercase English letters from `a` to `f`".
    pub fn class(&mut self) -> Option<BTreeSet<char>> {
        self.attempt(|reader| {
            let first = reader.take("first {term}").or_else(|| reader.take("{term} first"));
            let classes = CLASSES.iter().find(|(words, _)| reader.skip(words)).map(|class| class.1);
            let classes = classes
                .or(first.as_ref().filter(|_| reader.sees("letter")).map(|_| &["a-z"][..]))?;
            let mut letters: BTreeSet<char> =
                classes.iter().flat_map(|class| of_class(class)).collect();
            reader.skip(AFTER_A_CLASS);
            if !reader.sees("from alphabet {term}") {
                reader.skip("of|from|in english|latin? alphabet");
            }
            if let Some(count) = first {
                let [Term::Number(count @ 1..=26)] = count[..] else { return None };
                let letters = if letters.len() > 26 { of_class("a-z") } else { letters };
                return Some(letters.into_iter().take(count as usize).collect());
            }
            let narrower = reader.attempt(|reader| {
                let is_bracketed = reader.word("(").is_some();
                let part = reader.first_of(&[Self::run, Self::set_of_letters]);
                let part = part.or_else(|| listed(&[reader.list_of_letters()?]))?;
                let is_closed = !is_bracketed || reader.word(")").is_some();
                (is_closed && part.len() > 1 && part.is_subset(&letters)).then_some(part)
            });
            letters = narrower.unwrap_or(letters);
            Some(letters)
        })
    }

    /// "…, representing a wall or a floor, respectively"
    fn legend(&mut self, start: usize) {
        self.attempt(|reader| {
            let has_begun =
                has(reader.since(start), STANDING_FOR) && !reader.since(start).last()?.is(")");
            (has_begun || reader.skip(&format!(",? —|{STANDING_FOR}"))).then_some(())?;
            let rest = reader.rest();
            let words: Vec<_> = rest.iter().filter(|it| !it.is("or|not|no")).cloned().collect();
            (!is_alarming(&words) && !has(&words, CLAIMS)).then(|| reader.at += rest.len())
        });
    }

    /// After "is": "either `a` or `b`", or "one of `N`, `NE` and `E`".
    pub fn one_of_letters(&mut self, subject: &Subject) -> Option<Vec<Property>> {
        let start = self.at;
        self.skip("equal to");
        let is_one_of = self.skip("one of|among following? :?") || self.skip("to|in|from set");
        self.skip("either");
        if let Some(class) = is_one_of.then(|| self.class()).flatten() {
            let one = (!subject.is_letter).then_some(Property::Is(Quality::Character));
            return Some(one.into_iter().chain([Property::Is(Quality::Letters(class))]).collect());
        }
        self.skip("character|letter|symbol|digit :?");
        let set = self.attempt(|it| {
            it.take("{term}")?.pop().filter(|set| matches!(set, Term::Call(Func::Set, _)))
        });
        self.skip("between {ahead} {letter} -|—");
        let list = set.or_else(|| self.list_of_letters())?;
        let Term::Call(_, choices) = &list else { return None };
        let tokens = self.since(start);
        let is_unknown = |it: &Token| {
            it.kind == TokenKind::Name && self.facts.value_of(&Term::name(&it.text)).is_none()
        };
        let is_sure = tokens.iter().any(|it| it.kind == TokenKind::Quoted)
            || self.is_of_words(subject)
                && (choices.len() > 1 || subject.is_letter || tokens.iter().any(is_unknown))
            || choices.len() > 1 && tokens.iter().filter(|it| is_unknown(it)).count() > 1;
        // "`a` and `b`" are no choices.
        (is_sure && (is_one_of || !has(tokens, "and") || has(tokens, "or"))).then_some(())?;
        self.legend(start);
        if (subject.is_letter && choices.len() > 1) || choices.contains(&Term::Dots) {
            let one = (!subject.is_letter).then_some(Property::Is(Quality::Character));
            return Some(
                one.into_iter().chain([Property::Is(Quality::Letters(listed(&[list])?))]).collect(),
            );
        }
        let is = |choice: &Term| itself().join(Op::Eq, choice.clone());
        Some(vec![Property::Holds(choices.iter().map(is).reduce(|a, b| a.join(Op::Or, b))?)])
    }
}
