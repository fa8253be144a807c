//! A whole sentence: it is read to its end, or not at all.

use super::reader::Reader;
use super::subject::Subject;
use crate::statement::facts::{Facts, Rule};
use crate::statement::formula::{Term, Token};
use crate::statement::rules::pattern::{bracketed, has, is_alarming, starts};
use crate::statement::rules::words::{CLAIMS, LIMITING};

/// Verbs that say how a value is, and not what happens to it.
const STATES: &str =
    "is|are|has|have|contain|occur|appear|form|divide|does|never|always|atmost|lie|sum|add";

/// What a run of tokens says.
#[derive(Default)]
pub struct Said {
    pub rules: Vec<Rule>,
    /// Every token was understood, in one way.
    pub is_whole: bool,
    /// Every token was, but in two ways. The rules are those of the wider.
    pub is_ambiguous: bool,
}

/// `subjects` are the values that were just declared, of which the tokens may speak without a name.
pub fn read(tokens: &[Token], subjects: &[Term], facts: &Facts) -> Said {
    if tokens.iter().all(|token| token.is(".|guaranteed")) {
        return Said { is_whole: true, ..Said::default() };
    }
    let whole = |tokens: &[Token]| {
        let mut reader = Reader::new(tokens, facts);
        reader.topic = (!subjects.is_empty()).then(|| Subject::declared(subjects));
        let rules = reader.first_of(&[Reader::whole_sentence, Reader::whole_description])?;
        let rules = rules.into_iter().map(|rule| reader.within_indices(rule));
        let is_ambiguous = reader.scope.is_ambiguous;
        Some(Said { rules: rules.collect::<Option<_>>()?, is_whole: !is_ambiguous, is_ambiguous })
    };
    whole(tokens).unwrap_or_else(|| {
        let parts = separate_claims(tokens).into_iter().filter_map(whole);
        Said { rules: parts.flat_map(|said| said.rules).collect(), ..Said::default() }
    })
}

/// Whether the sentence's subject is a value or a part of the graph, whatever is said of it.
pub fn is_about_input(tokens: &[Token], facts: &Facts) -> bool {
    let mut reader = Reader::new(tokens, facts);
    reader.openers();
    reader.skip("originally|luckily|fortunately ,?");
    reader.skip("one|some of");
    if reader.sees_graph() || reader.sees("sum|total atmost|never|is") {
        return !reader.sees("{word} is the");
    }
    let is_pronoun = reader.sees("it|they|them|this|both");
    let Some(subject) = reader.subject() else { return false };
    // "Each card has …" tells the story, and "x is the …" defines.
    let is_thing = has(&subject.words, "each") && !subject.is_general && reader.sees("has|contain");
    let is_state = reader.sees(STATES)
        && reader
            .rest()
            .get(1)
            .is_none_or(|next| !next.is("the|represented|characterised|characterized|given"));
    (subject.is_general || !subject.terms.is_empty()) && is_state && !is_pronoun && !is_thing
}

/// The parts that are sentences of their own: "it is guaranteed that …, and that …", and the
/// formulas of a list. There are none if a word outside them may limit them.
fn separate_claims(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.is("(|{|[")) - i32::from(token.is(")|}|]"));
        let follows_formula = || {
            starts(&tokens[start..], "{relation}").is_some_and(|found| start + found.length == at)
        };
        let is_joint = token.is(";")
            || starts(&tokens[at..], ",? and that|that's|also|guaranteed").is_some()
            || starts(&tokens[at..], ", and|with").is_some() && has(&tokens[start..at], "sum")
            || token.is(",") && follows_formula();
        if depth == 0 && is_joint && at > start {
            parts.push(&tokens[start..at]);
            start = at + 1 + usize::from(tokens.get(at + 1).is_some_and(|next| next.is("and")));
        }
    }
    parts.push(tokens.get(start..).unwrap_or_default());
    let limits = |part: &&[Token]| {
        has(&part[..part.len().min(3)], LIMITING) || has(part, "otherwise|else|unless|except")
    };
    if parts.len() == 1 || parts.iter().any(limits) {
        return Vec::new();
    }
    let is_formula = |part: &&[Token]| starts(part, "{relation}").is_some();
    let leading = if is_formula(&parts[0]) { parts.len() } else { 1 };
    parts.truncate(leading);
    parts
}

impl Reader<'_> {
    fn whole_sentence(&mut self) -> Option<Vec<Rule>> {
        let is_bracketed =
            bracketed(self.rest()).is_some_and(|inner| inner + 3 >= self.rest().len());
        let bracket = is_bracketed.then(|| self.attempt(Self::aside)).flatten();
        let rules = bracket.or_else(|| self.clauses())?;
        self.attempt(|reader| reader.take(", and?").and_then(|_| reader.purpose()));
        self.end().then_some(rules)
    }

    /// What follows a declaration: "of length n, consisting of lowercase letters".
    fn whole_description(&mut self) -> Option<Vec<Rule>> {
        let subject = self.topic.clone()?;
        self.word("—|:|,");
        let mut rules = self.attempt(|reader| reader.predicates(&subject)).unwrap_or_default();
        self.scopes();
        rules.extend(self.later_clauses());
        while self.skip("and|,|follow|followed|by|then|each|respectively|spaced|unspaced")
            || self.skip("is|are given|written")
        {}
        self.attempt(Self::purpose);
        self.end().then_some(rules)
    }

    /// "…, which describes the first row" claims nothing.
    fn purpose(&mut self) -> Option<()> {
        self.take("which|that? describe|define|denote|represent|specify|specifies|indicate")
            .or_else(|| {
                self.take("describing|denoting|representing|specifying|indicating|giving")
            })?;
        let rest = self.rest();
        let is_plain = !is_alarming(rest) && !has(rest, CLAIMS) && !has(rest, LIMITING);
        is_plain.then(|| self.at += rest.len())
    }

    fn end(&mut self) -> bool {
        while self.word(".|;|,|!|:|—|)").is_some() {}
        self.rest().is_empty()
    }
}
