//! Bounds, and the adjectives that a condition can say.

use super::nouns::GENERAL;
use super::property::{Property, holds};
use super::reader::Reader;
use crate::statement::formula::{Func, Term};

/// `X` is the subject, and `A` what follows the words.
const COMPARISONS: [(&str, &str); 13] = [
    ("atmost|≤", "X ≤ A"),
    ("atleast|≥", "X ≥ A"),
    ("strictly? less|smaller|fewer than", "X < A"),
    ("strictly? greater|more|larger|bigger than", "X > A"),
    ("below|<", "X < A"),
    ("above|exceed|>", "X > A"),
    ("exactly? equal to?", "X = A"),
    ("exactly|=", "X = A"),
    ("distinct|different|other from|than", "X ≠ A"),
    ("divisible|multiple by|of", "X % A = 0"),
    ("divisor of", "A % X = 0"),
    ("divides", "A % X = 0"),
    ("coprime with|to", "gcd(X, A) = 1"),
];
const ADJECTIVES: [(&str, &str); 7] = [
    ("positive|natural", "X ≥ 1"),
    ("negative", "X < 0"),
    ("nonnegative", "X ≥ 0"),
    ("nonzero", "X ≠ 0"),
    ("even", "X % 2 = 0"),
    ("odd", "X % 2 = 1"),
    ("power of two|2", "2^62 % X = 0"),
];
const RANGES: [&str; 4] = [
    "between|from {term} and|to|through {term}",
    "in|within|from|to range|interval|segment [ {term} ,|;|… {term} ]",
    "in|within range|interval from|between|of? {term} to|and|… {term}",
    "in|within|from [ {term} ,|; {term} ]",
];

impl Reader<'_> {
    /// A bound on `own`, or an adjective that a condition can say. A length may have a unit.
    pub fn comparison(&mut self, own: &Term, is_length: bool) -> Option<Vec<Property>> {
        if let Some((_, template)) = ADJECTIVES.iter().find(|(words, _)| self.skip(words)) {
            return holds(template, own, &[]);
        }
        let is_absolute = self.skip("has|have|with|whose? absolute value is? of?");
        let (template, found) =
            if let Some(ends) = self.take("in|within range|interval? [ {term} , {term} )") {
                ("A ≤ X < B", ends)
            } else if let Some(ends) = RANGES.iter().find_map(|range| self.take(range)) {
                ("A ≤ X ≤ B", ends)
            } else {
                let (_, template) = COMPARISONS.iter().find(|(words, _)| self.skip(words))?;
                (*template, vec![self.operand()?])
            };
        // "2^3 = 8"
        self.attempt(|reader| reader.take("= {term}").filter(|same| same[0].is_constant()));
        if is_length {
            self.skip("character|letter|symbol|digit {ahead} .|,|inclusive|and|long|(");
        }
        _ = self.skip(",? both? inclusive|inclusively")
            || self.skip("( both? inclusive|inclusively )");
        // "At least one number" counts, and "at most 9 more than k" is no bound.
        (!self.sees(GENERAL) && !self.sees("more|less|greater|smaller|larger|fewer|times"))
            .then_some(())?;
        let is_absolute = is_absolute
            || self.skip("in|by its|their? absolute value")
            || self.skip("in magnitude");
        holds(
            template,
            &if is_absolute { own.clone().inside(Func::Abs) } else { own.clone() },
            &found,
        )
    }

    /// What a subject is compared with.
    pub fn operand(&mut self) -> Option<Term> {
        let by_words = self.attempt(|reader| match reader.take("that of {term}") {
            Some(mut word) => {
                word.pop().filter(|it| it.as_name().is_some()).map(|it| it.inside(Func::Len))
            }
            None if reader.sees("length|number|sum of") => {
                let mut terms = reader.phrase()?.terms;
                terms.pop().filter(|_| terms.is_empty())
            }
            None => None,
        });
        by_words.or_else(|| self.take("{term}")?.pop())
    }
}
