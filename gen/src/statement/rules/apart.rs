//! Things that a story calls distinct or apart in passing: "n posts stand at distinct points".

use super::givens::NEGATIONS;
use super::grammar::{self, POINTS};
use super::pattern::{bracketed, find, has, is_alarming, says, starts};
use super::sentence::Sentence;
use super::stage::Stage;
use super::words::{ALARMS, LIMITING};
use crate::statement::facts::{Facts, Quality, Rule, Value};
use crate::statement::formula::{Name, Op, Term, Token};

/// After these, the things are those of the answer.
const CHOOSING: &str = "find|determine|choose|select|pick|construct|create|print|output|count|many|\
    if|whether|must|should|need|so|call|called|example";
const DISTINCT: &[&str] = &[
    "at|in|on|of {term}? various? distinct",
    "each|every|th {gap} {term}? {gap} and? {gap} a distinct|unique",
    "distinct|different from {gap} all|every|any other",
    "{term} {word} of|with distinct|different {word} {ahead} .|,",
    "distinctly|uniquely identified|numbered|labeled|labelled",
    "each|every|all {gap} {term}? {gap} at|in|on|occupy different point|position|location|cell",
];
/// No format can say these.
const APART: &[&str] = &[
    "{term} mutually|pairwise? disjoint",
    "no two {gap} intersect|overlap|touch|cross",
    "not|never|don't|doesn't touch|overlap|intersect|cross each|one other|another",
];
/// Between "n cows" and their "distinct points".
const STANDING: &str = "are|is|each|all|that|which|located|situated|placed|standing|stand|sitting|lie* at|in|on various?";

pub fn read_apart(sentence: &Sentence, stage: Stage, facts: &mut Facts) {
    let is_choosing = |at: &usize| {
        sentence.tokens[*at].is(CHOOSING)
            || sentence.tokens.get(at + 1).is_some_and(|it| it.is("that"))
                && sentence.tokens[*at].is("such")
    };
    let end = (0..sentence.tokens.len()).find(is_choosing);
    let tokens = &sentence.tokens[..end.unwrap_or(sentence.tokens.len())];
    if !facts.has_lists() || says(tokens, &["number of distinct", "of two distinct"]) {
        return;
    }
    let is_counted = |at: usize| {
        let found = starts(&tokens[at..], "{term} —|-? distinct");
        found.is_some_and(|it| !facts.lines_counted_by(&it.terms[0]).is_empty())
    };
    let says_distinct =
        (0..tokens.len()).any(is_counted) || stage == Stage::Given && says(tokens, DISTINCT);
    if says_distinct && !facts.values().any(|value| differs(value, facts)) {
        let rules = distinct_points(tokens, facts)
            .or_else(|| distinct_column(tokens, facts))
            .or_else(|| distinct_attribute(tokens, facts));
        match rules.filter(|_| end.is_none() && stage == Stage::Given) {
            Some(rules) => sentence.state(rules, facts),
            None => facts.leave_unread(sentence.text),
        }
    }
    if stage == Stage::Given && says(tokens, APART) && facts.has_pairs() {
        facts.leave_unread(sentence.text);
    }
}

/// "n distinct points" and "n cows at distinct points", where `n` counts one list of the input.
fn distinct_points(tokens: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let (at, _) = find(tokens, "distinct")?;
    let at = at + usize::from(!tokens[at].is("distinct"));
    let (before, noun) = (&tokens[..at], tokens.get(at + 1).filter(|noun| noun.is(POINTS))?);
    let counts = |start: usize| {
        let count = starts(&before[start..], "{term}")?;
        let words = without_brackets(&before[start + count.length..]);
        let is_placed =
            |verbs: &[Token]| starts(verbs, STANDING).is_some_and(|it| it.length == verbs.len());
        let [line] = facts.lines_counted_by(&count.terms[0])[..] else { return None };
        (words.is_empty() || is_placed(&words[1..])).then_some(line)
    };
    let line = (0..at).find_map(counts)?;
    let others = without_brackets(&[before, &tokens[at + 1..]].concat());
    (!is_alarming(&others) && !has(&others, LIMITING) && !has(&others, NEGATIONS)).then_some(())?;
    let claim = format!("all {} are distinct", noun.text);
    let said = grammar::read(&Sentence::new(&claim, facts).tokens, &[], facts);
    let is_on_line = |rule: &Rule| facts.lines[line].values().any(|it| rule.mentions(&it.name));
    (said.is_whole && said.rules.iter().all(is_on_line)).then_some(said.rules)
}

/// "The i-th post stands at a distinct point x_i", where that names a column, or a few.
fn distinct_column(tokens: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let (at, mut found) = find(tokens, "a distinct {word} {term}")?;
    let columns = found.terms.pop()?;
    let is_column = |name: &&Name| {
        name.indices.len() == 1 && facts.value(name).is_some_and(|it| !facts.is_single(&it.name))
    };
    let others = without_brackets(&[&tokens[..at], &tokens[at + found.length..]].concat());
    let is_on_each = ["each|every", "{term} th"].iter().any(|it| starts(tokens, it).is_some());
    let is_plain = !has(&others, ALARMS) && !has(&others, LIMITING) && !has(&others, "from|than");
    (is_on_each && is_plain && columns.names().iter().all(is_column) && !columns.is_constant())
        .then(|| vec![Rule::Is(columns, Quality::Distinct)])
}

/// "Each bale has a distinct position", where the input describes one column so.
fn distinct_attribute(tokens: &[Token], facts: &Facts) -> Option<Vec<Rule>> {
    let words = without_brackets(tokens);
    let (at, found) = find(&words, "has|at|with|and a distinct|unique integer? {word}")?;
    let (things, noun) = (
        words.get(1..2).filter(|_| words[0].is("each|every"))?,
        &words[at + found.length - 1..at + found.length],
    );
    let others = [&words[..at], &words[at + found.length..]].concat();
    (!has(&others, ALARMS) && !has(&others, LIMITING) && !has(&others, "from|than|can"))
        .then_some(())?;
    Some(vec![Rule::Is(grammar::columns(things, noun, facts)?, Quality::Distinct)])
}

fn without_brackets(mut tokens: &[Token]) -> Vec<Token> {
    let mut outside = Vec::new();
    while let Some(first) = tokens.first() {
        let inner = bracketed(tokens);
        outside.extend(inner.is_none().then(|| first.clone()));
        tokens = &tokens[inner.map_or(1, |length| length + 2)..];
    }
    outside
}

/// Whether a rule already keeps the elements of a list apart.
pub fn differs(list: &Value, facts: &Facts) -> bool {
    let is_own = |term: &Term| term.as_name().is_some_and(|name| list.is_called(name));
    !facts.is_single(&list.name)
        && facts.rules.iter().any(|stated| match &stated.rule {
            Rule::Is(_, Quality::Distinct | Quality::Permutation | Quality::DistinctCells) => {
                stated.rule.mentions(&list.name)
            }
            Rule::Holds(Term::Binary(left, Op::Lt, right)) => is_own(left) && is_own(right),
            _ => false,
        })
}

/// Then "no two are the same" adds nothing, whichever list it is about.
pub fn all_lists_differ(facts: &Facts) -> bool {
    let mut lists =
        facts.values().filter(|it| !facts.is_single(&it.name) && !it.is_word).peekable();
    let is_alone = |list: &Value| {
        !facts.rules.iter().any(|it| {
            matches!(&it.rule, Rule::Is(Term::Call(..), _)) && it.rule.mentions(&list.name)
        })
    };
    lists.peek().is_some() && lists.all(|list| differs(list, facts) && is_alone(list))
}
