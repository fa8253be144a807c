//! Words around a clause that say where it holds, and brackets that only explain it.

use super::reader::Reader;
use crate::statement::formula::{Term, TokenKind};
use crate::statement::rules::pattern::{bracketed, has, is_alarming, says, starts};
use crate::statement::rules::words::{CLAIMS, LIMITING};

/// Words before a clause that leave it as it is.
const OPENERS: &[&str] = &[
    "guaranteed|also|additionally|furthermore|moreover|besides|here|similarly|finally|however|that",
    "ie|,|:|initially|it's",
    "please? note|recall|notice|remember {ahead} that|also|,|:",
    "in addition",
    "we also? have {ahead} {relation}",
    "condition|inequality {ahead} {relation}",
    "it is? also? guaranteed|given",
    "it will? hold that?",
    "you are given that",
    "bounds|constraints are :?",
    "bounds|constraints on|for these? {word} are :?",
    "following condition|inequality? holds :",
    "in|for this version|problem|task",
    "of problem ,",
    "{word} system|network? is|are|was|were given|designed|built|constructed|arranged|laid out? in? such|so way? ,? that",
    "in|for|within all|each|every|any valid? tests",
];
/// After a sum, these make it one over the whole input.
const OVER_ALL_TESTS: &[&str] = &[
    "given|specified|taken? over|overall|across|among|amongst|for|in|from|on|of|through|by all of? given? {term}? sub? tests|queries file?",
    "over|overall|across|for entire|whole? {term}? tests|queries",
    "over entire|whole? input",
    "given? in|of|for|per|within one|single|whole|each|any? single? judge? input tests|file|data?",
    "in|of|for|per one|single|each|any? tests? file",
];
const IN_EACH_TEST: &str = "for|in|within|per each|every|one|single|any? single? tests";

impl Reader<'_> {
    pub fn openers(&mut self) {
        while OPENERS.iter().any(|opener| self.skip(opener))
            || self.skip("for|in each|one input file? {ahead} ,|the|sum")
            || self.skip("in tests {ahead} ,|the|sum")
            || self.attempt(Self::index_range).is_some()
        {}
    }

    /// What may follow a subject or a clause.
    pub fn scopes(&mut self) {
        while self.first_of(&[Self::scope, Self::index_range]).is_some() {}
    }

    fn scope(&mut self) -> Option<()> {
        self.word(",");
        let start = self.at;
        if OVER_ALL_TESTS.iter().any(|words| self.skip(words)) {
            // "In each test, the sum over all queries" is no sum over the tests.
            let is_per_test =
                has(self.since(start), "queries") && says(self.since(0), &["each|every tests"]);
            self.scope.is_total = !is_per_test;
            self.scope.is_whole_input |= has(self.since(start), "input");
            // "in all test cases in one test"
            _ = self.skip("in|of|per one|single|each|any? tests|input? file")
                || self.skip("in|of one|single? tests")
                || self.skip("and all? queries");
            return Some(());
        }
        if self.skip(IN_EACH_TEST) {
            self.scope.is_total &= !has(self.since(start), "each|every");
            return Some(());
        }
        self.take("for|in each|every query").map(drop)
    }

    /// A bracket that says what was just said in other words, or what it stands for.
    pub fn gloss(&mut self) -> Option<()> {
        let inner = &self.rest()[1..=bracketed(self.rest())?];
        let first = inner.first()?;
        let is_restated = first.is("ie|so|=")
            || ["this|which also? mean", "it is not? possible that"]
                .iter()
                .any(|it| starts(inner, it).is_some())
            || first.is("possibly|may|example") && inner.len() < 9;
        // "100000 (10^5)"
        let before = self.since(0).last().and_then(|it| it.text.parse().ok()).map(Term::Number);
        let is_repeated = starts(inner, "{term}")
            .is_some_and(|it| it.length == inner.len() && it.terms.first() == before.as_ref());
        let is_name = !is_alarming(inner)
            && !has(inner, LIMITING)
            && !has(inner, CLAIMS)
            && !first.is("in|for|on|at|with|from|but|and|after|before|modulo|mod|up")
            && inner.iter().all(|token| token.kind != TokenKind::Number)
            && !has(inner, "exclusive|excluding|small|large|easy|hard|tests|group|part|only");
        (is_restated || is_repeated || is_name).then(|| self.at += inner.len() + 2)
    }
}
