//! Sentences that state a rule by way of something else: a case, an earlier rule, or a restatement.

use super::grammar::{self, Said, negated};
use super::pattern::{bracketed, has, says, starts};
use super::remarks::has_claim;
use super::words::{ALARMS, LIMITING, MILD_ALARMS};
use crate::statement::facts::{Facts, Rule};
use crate::statement::formula::{Name, Op, Token, TokenKind};

/// "The same holds for the sum of m."
const LIKEWISE: &str = "this|same? is|also|guarantee|constraint* holds|applies|guaranteed|true for|to sum? of? value? of? {term} value? over? all? tests? .";

const RESTATING: [&str; 3] =
    ["(|,|;? ie", "( ∑", ",|and and? where|satisfies|satisfying {ahead} {relation} and|."];

/// "If t = 1, add x (1 ≤ x ≤ 9)" explains a value. The bounds in it hold in that case.
pub fn case_by_case(tokens: &[Token], facts: &Facts) -> Option<Said> {
    let end = tokens.iter().position(|token| token.is(",|then")).filter(|_| tokens[0].is("if"))?;
    let premise = starts(tokens, "if {relation}").filter(|found| found.length == end);
    let otherwise = premise.and_then(|found| negated(&found.terms[0]));
    // "If i = j, the cell is empty" is a rule.
    let is_on_values =
        otherwise.iter().all(|it| it.names().iter().any(|name| facts.value(name).is_some()));
    let (mut rest, mut said) = (&tokens[end..], Said { is_whole: is_on_values, ..Said::default() });
    // So is "if the list is short, k is 1", and a claim about all of something.
    let conclusion = &rest[rest.iter().take_while(|token| token.is(",|then")).count()..];
    let is_rule = !grammar::read(conclusion, &[], facts).rules.is_empty()
        || ["all|each|every", "so is|are|do|does"]
            .iter()
            .any(|it| starts(conclusion, it).is_some())
        || starts(conclusion, "{term} is|are|has")
            .is_some_and(|it| facts.value_of(&it.terms[0]).is_some());
    let is_on_a_list =
        otherwise.is_none() && has(&tokens[..end], "sorted|distinct|even|odd|prime|all");
    let has_second_if = has(rest, "if") && has(rest, "≤|<");
    if is_rule || is_on_a_list || has_second_if || has_claim(rest) {
        return None;
    }
    while let Some(token) = rest.first() {
        let bracket = bracketed(rest).map(|length| length + 2);
        let clause =
            starts(rest, ",|and and? {relation} {ahead} ,|.|and").map(|found| found.length);
        let bounds = bracket.or(clause).filter(|&length| has(&rest[..length], "≤|<"));
        let names_letter =
            otherwise.is_none() && rest.get(1).is_some_and(|next| next.kind == TokenKind::Quoted);
        if let Some(length) = bounds {
            let start = rest.iter().take_while(|token| token.is(",|and")).count();
            let within = grammar::read(&rest[start..length], &[], facts);
            said.is_whole &= within.is_whole;
            for rule in within.rules {
                match (rule, otherwise.clone()) {
                    (Rule::Holds(condition), Some(otherwise)) => {
                        said.rules.push(Rule::Holds(otherwise.join(Op::Or, condition)))
                    }
                    _ => said.is_whole = false,
                }
            }
        } else if token.is_relation() && !names_letter || token.is(ALARMS) && !token.is(MILD_ALARMS)
        {
            return None;
        }
        rest = &rest[bounds.unwrap_or(1)..];
    }
    Some(said)
}

/// "x_i = x_{i-1} + d" defines a sequence that is not in the input.
pub fn defines_a_sequence(tokens: &[Token], facts: &Facts) -> bool {
    let is_absent = |name: &Name| {
        !name.indices.is_empty()
            && facts.tests.is_none()
            && facts.is_single(&name.base)
            && facts
                .values()
                .all(|it| it.family() != name.base || it.name == name.base && it.count.is_none())
    };
    starts(tokens, "{term} =").is_some_and(|found| found.terms[0].as_name().is_some_and(is_absent))
}

/// The last rule again, with other names.
pub fn likewise(tokens: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let others = starts(tokens, LIKEWISE)?.terms;
    let last = facts.rules.last()?;
    let is_alone = facts.rules.iter().filter(|it| it.sentence == last.sentence).count() == 1;
    let Rule::Holds(last) = &last.rule else { return None };
    let [name] = last.names()[..] else { return None };
    is_alone.then(|| others.iter().map(|it| Rule::Holds(last.replace(&name.base, it))).collect())
}

/// A sentence that ends by saying itself again needs only that end understood. The end holds too
/// where it says only a part again, or adds a condition: "…, where a < b".
pub fn in_other_words(tokens: &[Token], facts: &Facts) -> Option<Said> {
    let length = |at: usize| RESTATING.iter().find_map(|it| starts(&tokens[at..], it));
    let (at, joint) = (1..tokens.len()).find_map(|at| Some((at, length(at)?.length)))?;
    let (words, rest) = tokens.split_at(at);
    let said = grammar::read(if rest[0].is("(") { rest } else { &rest[joint..] }, &[], facts);
    let is_limited = has(words, LIMITING)
        || says(words, &["atleast one tests"])
        || words[0].is("for|in|among|after") && has(words, ",")
        || has(words, "not") && !has(words, "equal");
    let is_whole = !has(words, "and|,") && has(&rest[..joint], "ie|∑");
    (said.is_whole && !said.rules.is_empty() && !is_limited).then_some(Said { is_whole, ..said })
}
