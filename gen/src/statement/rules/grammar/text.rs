//! What is said of a word: its length, its ends, and how often it has a letter.

use super::letters::{listed, of_class};
use super::nouns::LETTERS;
use super::property::{Property, counted, holds, itself};
use super::reader::Reader;
use super::subject::Subject;
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use crate::statement::rules::words::LETTERING;
use std::collections::BTreeSet;

const NO_LEADING_ZEROS: &str = "has|have|with|given|written|contain? no leading zero|zeroes|0";
const LONG_UNITS: &str = "word|line|row|string|substring|pair|block|part|group|syllable|token|number|integer|name|value|prime";

impl Reader<'_> {
    pub fn word_attribute(&mut self, subject: &Subject) -> Option<Vec<Property>> {
        if self.skip(NO_LEADING_ZEROS) {
            // Any other number is written so anyway.
            let is_digits = |term: &Term| self.facts.is_word(term) || self.may_be_long(term);
            let has_rule = subject.terms.iter().any(is_digits);
            return if has_rule
                || subject.terms.is_empty()
                    && self.facts.values().any(|it| is_digits(&Term::name(&it.name)))
            {
                holds("X_1 ≠ '0'", &itself(), &[])
            } else {
                Some(Vec::new())
            };
        }
        if let Some(properties) =
            self.attempt(|it| it.is_of_words(subject).then(|| it.each_once())?)
        {
            return Some(properties);
        }
        // The digits of a list's numbers are not its length.
        let is_numbers = |term: &Term| self.facts.is_array(term) && !self.facts.is_word(term);
        if subject.terms.iter().any(is_numbers)
            && self.sees("{gap} atmost|atleast|exactly? {term} digit")
        {
            return None;
        }
        let is_measure = !subject.terms.iter().all(|term| term.as_name().is_some());
        (!is_measure).then_some(())?;
        let of_letters = self.attempt(|reader| {
            let start = reader.at;
            let letters = reader.class().or_else(|| reader.bare_letters(subject))?;
            // "A lowercase letter" tells the length too.
            let noun = reader.since(start).iter().rfind(|word| word.is(LETTERS));
            let is_one = !subject.is_letter && noun.is_some_and(|noun| !noun.text.ends_with('s'));
            let mut all = letters;
            while let Some(more) =
                reader.attempt(|it| it.take(",? or").and_then(|_| it.some_letters()))
            {
                all.extend(more);
            }
            let one = is_one.then_some(Property::Is(Quality::Character));
            Some(one.into_iter().chain([Property::Is(Quality::Letters(all))]).collect())
        });
        of_letters.or_else(|| {
            self.first_of(&[
                Self::digits_but_zero,
                Self::length,
                Self::all_of,
                Self::occurrences,
                Self::made_of,
                Self::ends,
                Self::brackets,
            ])
        })
    }

    /// Whether a number lacks an upper bound that makes it fit in a machine word.
    fn may_be_long(&self, number: &Term) -> bool {
        let is_it = |term: &Term| {
            self.facts.value_of(term).is_some_and(|it| Some(it) == self.facts.value_of(number))
        };
        !self.facts.rules.iter().any(|stated| matches!(&stated.rule, Rule::Holds(Term::Binary(own, Op::Lt | Op::Le, high)) if is_it(own) && !high.to_string().contains("10^")))
    }

    /// "A permutation of `abc`".
    fn each_once(&mut self) -> Option<Vec<Property>> {
        let letters: BTreeSet<char> = match &self.take("permutation of string? {letters}")?[..] {
            [Term::Call(_, list)] if list.len() == 1 => {
                list[0].to_string().trim_matches('"').chars().collect()
            }
            list => listed(list)?,
        };
        let length =
            holds("X = A", &itself().inside(Func::Len), &[Term::Number(letters.len() as i128)])?;
        let is_of_letters = letters.len() > 1 && letters.iter().all(char::is_ascii_alphabetic);
        is_of_letters.then(|| {
            [length, vec![Property::DistinctLetters, Property::Is(Quality::Letters(letters))]]
                .concat()
        })
    }

    fn length(&mut self) -> Option<Vec<Property>> {
        let length = itself().inside(Func::Len);
        self.skip("of|with|has|have|having|whose");
        if let Some(bound) = self.attempt(|reader| {
            reader
                .take("atmost {term} character|letter|symbol? in length")
                .and_then(|most| holds("X ≤ A", &length, &most))
        }) {
            return Some(bound);
        }
        if let Some(parity) = self.attempt(|reader| {
            reader.sees("even|odd length").then_some(())?;
            let parity = reader.comparison(&length, true);
            reader.word("length").and(parity)
        }) {
            return Some(parity);
        }
        if self.skip("length|size is|of|-?") {
            self.skip("integer");
            let amount = self.amount(&length)?;
            _ = self.unit_of_length() || self.skip("character|letter|symbol {ahead} .|,|(");
            return Some(amount);
        }
        let amount = self.amount(&length)?;
        self.take("-? character|letter|symbol|digit|element")?;
        (self.sees("long|string") || self.is_at_break()).then_some(())?;
        self.word("long");
        Some(amount)
    }

    /// "Between 1 and 9", "at least 1 and at most 9", or just a number.
    pub fn amount(&mut self, own: &Term) -> Option<Vec<Property>> {
        let comparison = |reader: &mut Self| reader.comparison(own, false);
        let Some(mut bounds) = self.attempt(comparison) else {
            return match self.take("{term} to {term}") {
                Some(ends) => holds("A ≤ X ≤ B", own, &ends),
                None => holds("X = A", own, &self.take("{term}")?),
            };
        };
        let next = |reader: &mut Self| reader.take(",? and|but").and_then(|_| comparison(reader));
        bounds.extend(self.attempt(next).unwrap_or_default());
        self.skip("character|letter|symbol inclusive");
        Some(bounds)
    }

    /// "Commands" in "a string of n commands", unless each may have several letters.
    pub fn unit_of_length(&mut self) -> bool {
        let is_unit = |word: &Token| {
            word.kind == TokenKind::Word
                && word.text.ends_with('s')
                && !word.is(LONG_UNITS)
                && !word.is(LETTERING)
                && !word.is("zeroes|ones|bracket|parentheses|bit|vowel")
        };
        self.attempt(|reader| reader.token(is_unit).filter(|_| reader.sees(",|."))).is_some()
    }

    /// "Contains all of `a`, `b` and `c`."
    fn all_of(&mut self) -> Option<Vec<Property>> {
        let Term::Call(_, letters) =
            self.take("contain|containing all|each of {letters}")?.pop()?
        else {
            return None;
        };
        let each = letters
            .chunks(1)
            .map(|letter| listed(letter).and_then(|_| holds("count(X, A) ≥ 1", &itself(), letter)));
        Some(each.collect::<Option<Vec<_>>>()?.concat())
    }

    /// "A three-digit integer none of whose digits is 0" is a word of digits.
    fn digits_but_zero(&mut self) -> Option<Vec<Property>> {
        let length = self.take("{term} digit integer|number")?;
        self.take(",? none of whose digits is 0").or_else(|| {
            self.take(
                ",? where|whose each? digit is|are integer? between|from 1 and|to 9 ,? inclusive?",
            )
        })?;
        let length = holds("X = A", &itself().inside(Func::Len), &length)?;
        Some([length, vec![Property::Is(Quality::Letters(of_class("1-9")))]].concat())
    }

    /// "Has at least one `x`", and "has at most 9 distinct values".
    fn occurrences(&mut self) -> Option<Vec<Property>> {
        self.take("contain|containing|has|have|with|include")?;
        self.counts()
    }

    /// "Exactly one `A` and one `B`".
    pub fn counts(&mut self) -> Option<Vec<Property>> {
        let is_exact = self.sees("exactly");
        let how_many = self.how_many()?;
        let mut counts = vec![self.count_of(&how_many)?];
        while let Some(next) = self.attempt(|reader| {
            reader.take(",? and")?;
            let how_many = reader.attempt(Self::how_many).or_else(|| {
                let count = reader
                    .take("{term}")?
                    .pop()
                    .filter(|it| is_exact && reader.facts.can_count(it))?;
                Some(Term::name("X").join(Op::Eq, count))
            })?;
            reader.count_of(&how_many)
        }) {
            counts.push(next);
        }
        Some(counts)
    }

    fn count_of(&mut self, how_many: &Term) -> Option<Property> {
        if self.skip("distinct|different value|number|integer|element|character|letter") {
            return Some(counted(how_many, itself().inside(Func::Unique)));
        }
        let class = self.attempt(|reader| {
            let class = reader.class()?;
            let ends = [class.first()?, class.last()?];
            (class.len() == 26).then(|| Term::Text(format!("{}-{}", ends[0], ends[1])))
        });
        let letter = class.or_else(|| self.letter_in_words()).or_else(|| {
            self.skip("character|letter|symbol|occurrence of?");
            self.take("{letter}")?.pop().filter(|it| listed(std::slice::from_ref(it)).is_some())
        })?;
        self.skip("character|letter|symbol|element");
        Some(counted(how_many, Term::Call(Func::Count, vec![itself(), letter])))
    }

    pub fn letter_in_words(&mut self) -> Option<Term> {
        let names = [("zero|zeroes", "0"), ("ones", "1"), ("question mark", "?")];
        let (_, letter) = names.into_iter().find(|(name, _)| self.skip(name))?;
        Some(Term::Text(letter.to_string()))
    }

    fn ends(&mut self) -> Option<Vec<Property>> {
        if self.skip("with|written? no any? space|whitespace|separator|delimiter")
            || self.skip("in decimal notation|representation")
        {
            return Some(Vec::new());
        }
        let is_end = self.sees("end|ending");
        self.take("start|begin|end|starting|beginning|ending with")?;
        let letter =
            self.letter_in_words().map(|digit| vec![digit]).or_else(|| self.take("{letter}"))?;
        let [Term::Text(text)] = &letter[..] else { return None };
        let (length, own) = (text.len() as i128, itself().inside(Func::Len));
        let is = |(at, letter): (i128, char)| {
            let index = if is_end { own.plus(at - length) } else { Term::Number(at) };
            holds("X_A = B", &itself(), &[index, Term::Text(letter.to_string())])
        };
        let mut all = (1..).zip(text.chars()).map(is).collect::<Option<Vec<_>>>()?;
        all.extend(
            (length > 1).then(|| vec![Property::Holds(Term::Number(length).join(Op::Le, own))]),
        );
        text.chars().all(|it| it.is_ascii_graphic()).then(|| all.concat())
    }

    fn brackets(&mut self) -> Option<Vec<Property>> {
        self.skip("of");
        let is_balanced = self.skip("regular|balanced|correct|valid");
        self.skip("consist|consisting|contain of? only? opening|open and|or closing|close round?");
        self.take("bracket|parentheses|parenthesis sequence|string?")?;
        let balanced = is_balanced.then_some(Property::Is(Quality::Balanced));
        Some(balanced.into_iter().chain([Property::Is(Quality::Letters(of_class("()")))]).collect())
    }
}
