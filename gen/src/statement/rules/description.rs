//! Words that say what values stand for. Only their brackets and alarming parts can hold rules.

use super::afterthoughts::adds_a_claim;
use super::grammar;
use super::inline::bounds_in_brackets;
use super::pattern::{Found, bracketed, find, has, is_alarming, says, starts};
use super::remarks::{has_claim, tells_layout, tells_order};
use super::sentence::Sentence;
use super::words::*;
use crate::statement::facts::{Facts, Quality, Rule};
use crate::statement::formula::{Name, Term, Token, TokenKind};

/// Each such part reads the whole rest again, so the limit keeps the time linear.
const MAX_RULE_PARTS: usize = 6;
/// In the description of a single number, only these may state a rule.
const NUMBER_ALARMS: &str = "guaranteed|even|odd|prime|coprime|divisible|nonzero|perfect";
/// In that of a word, these may tell its letters or its length.
const ON_LETTERS: &str = "consisting|consist|containing|length|binary|lowercase|uppercase|character|letter|digit|bracket";
/// Rules that have no alarming word.
const QUIET_RULES: [&str; 4] = [
    "is|are|be in|within range from|of? {term} to|…|through {term}",
    "sum {gap} is|equal equal? to? {term} {ahead} .|,|;",
    "is|are strictly? less|greater|smaller|larger than {term}",
    ",|—|: {gap} between|from {term} and|to {term} {ahead} .|,|;|—|inclusive",
];
/// A bracket after one of these holds its arguments, and no remark.
const FUNCTIONS: &str = "gcd|lcm|min|max|abs";
/// These lead on to what a value is for.
const PURPOSES: &str = "for|if|whether|should|need|will|can|want|probability";
const BY_SIZE: &[&str] = &[
    "from low|small|lowest|smallest|least|earliest|shortest|lightest|largest|highest|greatest {word}? to",
    "larger|smaller one? first",
];
const A_PERMUTATION: &str =
    "—|,|:|denoting* element|content|description? of? given|initial|first|second? permutation";
const IN_ORDER: &str = "sorted|in {word}? increasing|decreasing|ascending|descending|nondecreasing|nonincreasing order";

impl Sentence<'_> {
    pub fn read_description(&self, tokens: &[Token], subjects: &[Term], facts: &mut Facts) {
        if subjects.is_empty() && tells_layout(tokens, facts) {
            return;
        }
        let tokens = self.with_own_bounds(tokens, facts);
        let prose = self.read_brackets(&tokens, subjects, facts);
        // A query may be a question: "how many i have l ≤ a_i ≤ r?"
        if prose.last().is_some_and(|end| end.is("?"))
            && has(&prose, "how|what|which|who")
            && !has(&prose, "guaranteed")
        {
            return;
        }
        if let Some(rules) = prime_modulus(&prose, subjects) {
            return self.state(rules, facts);
        }
        let are_words = subjects.iter().any(|subject| facts.is_word(subject));
        let (mut start, mut tries) = (0, 0);
        for part in prose.split_inclusive(|token| token.is(",|;|:|—")) {
            let with_sign = &prose[start.max(1) - 1..start + part.len()];
            let may_be_rule =
                may_be_rule(with_sign, subjects, facts) && !is_on_indices(part, subjects);
            if may_be_rule || are_words && has(part, ON_LETTERS) {
                tries += 1;
                if tries > MAX_RULE_PARTS {
                    return facts.leave_unread(self.text);
                }
                let rest = grammar::read(&prose[start..], subjects, facts);
                // In "the size and the prime modulus", each part has its own subject.
                let is_unclear = subjects.len() > 1
                    && !are_words
                    && has(&prose, ",|and")
                    && !has(part, "all|both|are")
                    && part.iter().all(|token| token.kind != TokenKind::Name);
                // With no subject, the words explain something: "1 means that a is sorted".
                let is_limited = (subjects.is_empty() || has(&prose[..start], LIMITING))
                    && !has(part, "guaranteed");
                if rest.is_whole && !is_unclear && !is_limited {
                    return self.state(rest.rules, facts);
                }
                let said = grammar::read(core_of(part, subjects), subjects, facts);
                let is_known = |rule: &Rule| facts.rules.iter().any(|stated| stated.rule == *rule);
                if said.is_whole && !is_unclear && !is_limited && !has(&prose, LIMITING) {
                    self.state(said.rules, facts);
                } else if may_be_rule && !(said.is_whole && said.rules.iter().any(is_known)) {
                    facts.leave_unread(self.text);
                }
            }
            start += part.len();
        }
    }

    /// With the bounds on its line's values in brackets. A later sentence is on the last line.
    pub fn with_own_bounds(&self, tokens: &[Token], facts: &Facts) -> Vec<Token> {
        let line = self.near.map_or(facts.lines.last(), |line| facts.lines.get(line));
        line.map_or(tokens.to_vec(), |line| bounds_in_brackets(tokens, line))
    }

    /// Returns the tokens outside them.
    pub fn read_brackets(
        &self,
        mut tokens: &[Token],
        subjects: &[Term],
        facts: &mut Facts,
    ) -> Vec<Token> {
        let mut prose = Vec::new();
        while let Some(first) = tokens.first() {
            let is_of_formula = prose.last().is_some_and(|it: &Token| it.is(FUNCTIONS));
            let Some(length) = bracketed(tokens).filter(|_| !is_of_formula) else {
                prose.push(first.clone());
                tokens = &tokens[1..];
                continue;
            };
            let aside = &tokens[1..=length];
            let is_relation = starts(aside, "{relation}").is_some()
                && starts(aside, "{relation} mean|denote").is_none();
            let is_clause = || {
                starts(aside, "all|each|every? {term} is|are").is_some()
                    && grammar::read(aside, subjects, facts).is_whole
            };
            // In "… or -1", the bracket's bounds are only one of the choices.
            let has_other_choice =
                starts(&tokens[length + 2..], ",? or {term} {ahead} .|,|if|when").is_some();
            if has_other_choice {
                facts.leave_unread(self.text);
            } else if is_relation || is_clause() {
                self.take(grammar::read(aside, subjects, facts), facts);
            } else {
                self.read_description(aside, subjects, facts);
            }
            tokens = &tokens[length + 2..];
        }
        prose
    }
}

/// In "the number of tests and the prime modulus", the last part is about the last value.
fn prime_modulus(prose: &[Token], subjects: &[Term]) -> Option<Vec<Rule>> {
    let (at, _) =
        find(prose, ",? and {word}? {word}? {word}? prime modulus|modulo|number {ahead} .")?;
    let last = subjects.last()?;
    let is_all = !is_alarming(&prose[..at]) && !has_claim(&prose[..at]) && !has(prose, LIMITING);
    is_all.then(|| vec![Rule::Is(last.clone(), Quality::Prime)])
}

/// The rule in "the posts from left to right in increasing order", or "the permutation on day k".
fn core_of<'a>(part: &'a [Token], subjects: &[Term]) -> &'a [Token] {
    // "…, where (a, b) ≠ (c, d) are two points"
    if let Some(found) = starts(part, "where {relation} {ahead} is|are") {
        let rest = &part[found.length..];
        return if is_alarming(rest) || has_claim(rest) { part } else { &part[1..found.length] };
    }
    let order =
        find(part, IN_ORDER).filter(|_| subjects.len() == 1 && !has(part, "their|by|not|may|no"));
    match (order, starts(part, A_PERMUTATION)) {
        (Some((at, _)), _) => &part[at..],
        (_, Some(found)) if !is_alarming(&part[found.length..]) => {
            &part[found.length - 1..found.length]
        }
        _ => part,
    }
}

/// "for each i with l ≤ i ≤ r" tells what a query does.
fn is_on_indices(part: &[Token], subjects: &[Term]) -> bool {
    let is_index =
        |token: &Token| "ij".contains(&token.text) && !subjects.contains(&Term::name(&token.text));
    let is_compared = |pair: &[Token]| pair.iter().any(is_index) && has(pair, "≤|<");
    let has_element = part.windows(3).any(|three| three[0].is("_") && three[2].is_relation());
    !subjects.is_empty()
        && !has_element
        && !has(part, "guaranteed")
        && part.windows(2).any(is_compared)
}

/// "At most r parcels fit" tells what `r` is, so its "at most" is no rule.
fn without_meanings(part: &[Token], subjects: &[Term]) -> Vec<Token> {
    let is_own = |count: &Term| {
        count.as_name().is_some_and(|name| {
            subjects.iter().any(|it| it.names().first().is_some_and(|it| it.base == name.base))
        })
    };
    let is_meaning = |at: usize| {
        starts(&part[at..], "atmost|atleast|exactly {term} {word}").is_some_and(|found| {
            is_own(&found.terms[0]) && !part[at + found.length - 1].is("and|in|by|inclusive")
        })
    };
    (0..part.len()).filter(|&at| !is_meaning(at)).map(|at| part[at].clone()).collect()
}

fn may_be_rule(part: &[Token], subjects: &[Term], facts: &Facts) -> bool {
    let part = &without_meanings(part, subjects)[..];
    let is_single = |term: &Term| term.bare_name().is_some() && !facts.is_word(term);
    let are_single = !subjects.is_empty() && subjects.iter().all(is_single);
    let are_arrays = subjects.iter().any(|subject| facts.is_array(subject));
    let is_alarm = |token: &Token| match are_single {
        true => token.is(NUMBER_ALARMS),
        false => {
            token.is(ALARMS)
                && !token.is("if|or|not|no|must")
                && (are_arrays || subjects.is_empty() || !token.is("permutation"))
        }
    };
    let is_quiet_rule = |phrasing: &&str| {
        let found = find(part, phrasing).filter(|_| !subjects.is_empty());
        // "an edge between u and v" is no range.
        found.is_some_and(|(_, found)| found.terms.len() == 1 || found.terms[0].is_constant())
    };
    let is_on_values = |(_, found): (usize, Found)| {
        let names: Vec<&Name> = found.terms.iter().flat_map(Term::names).collect();
        !names.is_empty() && names.iter().all(|name| facts.value(name).is_some())
    };
    // "the cost of making it sorted" tells what a value is for, and not what it is.
    let own = part.iter().take_while(|token| subjects.is_empty() || !token.is(PURPOSES));
    let is_counted = |at: usize| at > 1 && part[at - 2].is("number") && part[at - 1].is("of");
    has(part, "≤|<|≥|>|≠|guaranteed")
        || find(part, "not|never|cannot be? coincide|equal|intersect|overlap|zero|same")
            .is_some_and(|(at, _)| !has(&part[..at], PURPOSES))
        || says(part, BY_SIZE)
        || !subjects.is_empty() && !has(part, LIMITING) && find(part, EQUATION).is_some_and(is_on_values)
        || !are_single && tells_order(part)
        || !subjects.is_empty() && adds_a_claim(part, subjects.len(), !are_single)
        || own.enumerate().any(|(at, token)| {
            is_alarm(token) && !(are_single && is_counted(at))
        })
        || find(part, "power of two|2").is_some()
        // Only an edge that is there can be removed.
        || subjects.len() > 1
            && has(part, grammar::EDGES)
            && has(part, "forest|break|broken|removed|deleted|destroyed")
        || QUIET_RULES.iter().any(is_quiet_rule)
}
