//! Tests that are not counted: they go on to the end of the file, or to a line such as `0 0`.

use super::words::COUNT_OF_TESTS;
use crate::statement::facts::{Facts, OpenEnd};
use crate::statement::formula::{Term, Token, TokenKind};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{find, has, says, starts};

const ENDINGS: [&str; 10] = [
    "input|tests|file|list|data {gap} terminated|terminate|ended|end with|by|when|at|on",
    "end of input|file|tests",
    "last|final {word}? tests|line|block {gap} followed|contain|consist|is|be|hold|has",
    "last|final {word} is followed by",
    "tests ,? followed by line",
    "follow last|final tests",
    "terminate|end input",
    "eof",
    "end of {gap} marked|indicated|signaled|signalled|denoted by",
    ", ending|terminating|terminated with|by",
];
const SEVERAL: [&str; 5] = [
    "multiple|several|many|series|sequence|set of? {word}? tests|line|pair|block",
    "one or more {word}? tests|line",
    "consist|contain of? a number of {word}? tests|line",
    "consist|contain of? multiple|several|many {word} {ahead} ,|.",
    "one tests|pair per line",
];
/// With no count in the sentence, these show that the lines go on.
const A_LINE_EACH: &[&str] = &["one {word}? per|to line", "each {gap} on|in separate|one line"];
const OPENINGS: [&str; 2] = ["each|every input? line|tests", "first line of each tests"];
const LIMITS: [&str; 5] = [
    "atmost {term} {word}? tests",
    "input contain|consist of? 1|one to {term} line",
    "between|from 1|one and|to {term} {word}? tests",
    "tests ,|(|will|is|be* atmost {term} {ahead} .|)|,",
    "input contain|consist|has of? atmost {term} {word}",
];

pub struct Ending<'a> {
    pub open_end: OpenEnd,
    /// The sentence that shows it best.
    pub told_by: &'a str,
    /// Only the words "each test" show it, which may mean each file.
    pub is_weak: bool,
    /// Those that say nothing else.
    pub sentences: Vec<&'a str>,
}

pub fn ending(page: &Page) -> Option<Ending<'_>> {
    let (mut open_end, mut told_by, mut used) = (OpenEnd::default(), None, Vec::new());
    let mut is_weak = true;
    let texts = sentences(&page.input).take(MAX_SENTENCES);
    let texts: Vec<Sentence> = texts.map(|text| Sentence::new(text, &Facts::default())).collect();
    let has_first_line = texts.iter().any(|it| find(&it.tokens, "first line").is_some());
    let has_heading = texts.iter().any(|it| find(&it.tokens, "first line of input").is_some());
    let counts_tests = |tokens: &[Token]| {
        find(tokens, "first line").is_some() && find(tokens, COUNT_OF_TESTS).is_some()
    };
    let has_count = texts.iter().any(|it| counts_tests(&it.tokens));
    for (at, &Sentence { text, ref tokens, .. }) in texts.iter().enumerate() {
        let found = |patterns: &[&str]| patterns.iter().find_map(|it| Some(find(tokens, it)?.1));
        let limit = found(&LIMITS)
            .and_then(|mut it| it.terms.pop())
            .filter(|it| matches!(it, Term::Number(1..)));
        let limit = limit.filter(|_| !has(tokens, "sum|total") && !counts_tests(tokens));
        // Where the tests are counted, "the last line contains" is about one of them.
        let is_own_line = has_count && found(&ENDINGS[2..3]).is_some();
        let sentinel =
            found(&ENDINGS).filter(|_| !is_own_line).and_then(|_| sentinel(tokens, page));
        let is_eof = found(&[ENDINGS[1], ENDINGS[7]]).is_some() && !has(tokens, "no|not");
        let on_each = find(tokens, "given on|in each line").is_some();
        let opens = at == 0
            && !has_heading
            && (on_each || OPENINGS.iter().any(|it| starts(tokens, it).is_some()));
        let is_several = (found(&SEVERAL).is_some() || at == 0 && lists_uncounted(tokens))
            && !has_count
            && find(tokens, "how many").is_none()
            && (at == 0 && !has_first_line || has(tokens, "tests"));
        let is_told = sentinel.is_some() || is_eof || limit.is_some() || is_several;
        is_weak &=
            !is_told && !(opens && (on_each || starts(tokens, "each|every input? line").is_some()));
        if sentinel.is_some() || told_by.is_none() && (is_told || opens) {
            told_by = Some(text);
        }
        let has_values =
            has(tokens, "≤|<|≥|>") || sentinel.is_none() && has(tokens, "integer|string|character");
        let limits = tokens.iter().filter(|it| it.is("atmost|between")).count();
        let has_other_limit = limits > usize::from(limit.is_some());
        let skips_sentinel = !open_end.sentinel.is_empty()
            && has(tokens, "not|don't|no")
            && has(tokens, "process|processed|output");
        if (sentinel.is_some() || is_eof || limit.is_some() || skips_sentinel)
            && !has_values
            && !has_other_limit
        {
            used.push(text);
        }
        open_end.max_tests = open_end.max_tests.or(limit);
        open_end.sentinel = sentinel.unwrap_or(open_end.sentinel);
    }
    Some(Ending { open_end, told_by: told_by?, is_weak, sentences: used })
}

/// "A sequence of integers, one per line."
fn lists_uncounted(sentence: &[Token]) -> bool {
    let is_count = |at: usize| {
        starts(&sentence[at..], "{term} {word}").is_some() && !sentence[at].is("one|a|an|the")
    };
    says(sentence, A_LINE_EACH) && !(0..sentence.len()).any(is_count)
}

/// The last line of the samples, if the sentence names what it holds.
fn sentinel(sentence: &[Token], page: &Page) -> Option<Vec<String>> {
    let mut last_lines = page.samples.iter().map(|sample| sample.input.lines().next_back());
    let last = last_lines.next()??;
    let tokens: Vec<&str> = last.split_whitespace().collect();
    let is_named = |token: &&str| {
        let is_it = |word: &Token| {
            word.kind != TokenKind::Word
                && word
                    .text
                    .split(' ')
                    .any(|it| it == *token || it == token.trim_start_matches('-'))
                || word.text == *token
        };
        sentence.iter().any(is_it)
            || *token == "0" && has(sentence, "zero|zeroes")
            || *token == "1" && sentence.iter().any(|it| it.text == "ones")
            || token.starts_with('-') && has(sentence, "negative")
    };
    let is_shared = last_lines.all(|line| line == Some(last));
    (is_shared && !tokens.is_empty() && tokens.iter().all(is_named))
        .then(|| tokens.into_iter().map(str::to_string).collect())
}
