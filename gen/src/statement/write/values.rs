//! A value's range, length and alphabet. The samples stand in for what is not stated, with a remark.

use super::bounds::take_bounds;
use super::draft::{Draft, Note};
use crate::statement::facts::Quality;
use crate::statement::formula::{Func, Op, Term};
use std::collections::BTreeSet;

/// Of a real number, where neither the statement nor a sample shows any.
const USUAL_DECIMALS: usize = 6;
/// With a lower limit than this, as `t: 1..1`, a search could find next to nothing.
const LEAST_LIMIT: i128 = 10;
/// More small values than these may be all that are legal, as with a flag.
const FEW_OBSERVED: usize = 3;

fn observed<'a>(draft: &Draft<'a>, at: usize) -> &'a [String] {
    draft.fields().facts.observed.get(&draft.fields()[at].value.name).map_or(&[], |tokens| tokens)
}

fn lacks(draft: &mut Draft, what: &str, at: usize, fallback: &str) {
    let source = if observed(draft, at).is_empty() { "a guess" } else { "from the samples" };
    let name = &draft.fields()[at].id;
    draft.leave_unread(&format!("no {what} was found for {name}; {fallback} is {source}"));
}

pub fn lacks_length(draft: &mut Draft, what: &str, at: usize, fallback: &str) {
    draft.gaps().lengths += 1;
    lacks(draft, what, at, fallback);
}

pub fn range(draft: &mut Draft, at: usize) -> String {
    let stated = draft.notes().iter().filter_map(|note| match note {
        &Note::Is { field, quality: Quality::Real(decimals) } if field == at => Some(decimals),
        _ => None,
    });
    let stated = stated.max();
    let shown =
        observed(draft, at).iter().filter_map(|token| Some(token.split_once('.')?.1.len())).max();
    let numbers: Vec<f64> =
        observed(draft, at).iter().filter_map(|token| token.parse().ok()).collect();
    let is_real = stated.is_some() || shown.is_some();
    let tests = most_tests(draft, at);
    let [low, high] = take_bounds(draft, at, is_real);
    let is_count = draft.fields().facts.is_count(draft.fields()[at].value);
    let starts_at_one = tests.is_some() || is_count && numbers.iter().all(|&seen| seen >= 1.0);
    let (low, high) = (low.or(starts_at_one.then_some(Term::Number(1))), high.or(tests));
    draft.gaps().upper_bounds += usize::from(high.is_none());
    let mut or_observed = |bound: Option<Term>, what: &str, seen: Option<f64>, usual: i128| {
        bound.unwrap_or_else(|| {
            let bound = Term::Number(seen.map_or(usual, |seen| seen as i128));
            lacks(draft, what, at, &bound.to_string());
            bound
        })
    };
    let low = or_observed(
        low,
        "lower bound",
        numbers.iter().map(|x| x.floor().min(1.0)).reduce(f64::min),
        0,
    );
    let largest = numbers.iter().map(|x| x.ceil()).reduce(f64::max);
    let is_too_small = high.is_none()
        && (is_count || numbers.len() <= FEW_OBSERVED)
        && largest.is_some_and(|it| it < LEAST_LIMIT as f64);
    let high = match is_too_small {
        true => {
            let name = &draft.fields()[at].id;
            draft.leave_unread(&format!(
                "no upper bound was found for {name}; {LEAST_LIMIT} is a guess"
            ));
            Term::Number(LEAST_LIMIT)
        }
        false => or_observed(high, "upper bound", largest, 1_000_000_000),
    };
    if !is_real {
        return format!("{low}..{high}");
    }
    let decimals = stated.flatten().unwrap_or_else(|| {
        let decimals = shown.unwrap_or(USUAL_DECIMALS);
        lacks(draft, "number of decimals", at, &decimals.to_string());
        decimals
    });
    let real = |bound: &Term| match bound {
        Term::Number(number) => format!("{number}.{}", "0".repeat(decimals)),
        Term::Decimal(digits) => {
            format!("{digits:0<0$}", digits.find('.').unwrap_or(0) + 1 + decimals)
        }
        _ => bound.to_string(),
    };
    format!("{}..{}", real(&low), real(&high))
}

fn counts_tests(draft: &Draft, at: usize) -> bool {
    let facts = draft.fields().facts;
    let count = facts.tests.and_then(|line| facts.count_at(line)?.bare_name());
    count == Some(&draft.fields()[at].value.name)
}

/// If the field counts the tests, a limit on a sum over them is one on it too.
fn most_tests(draft: &Draft, at: usize) -> Option<Term> {
    counts_tests(draft, at).then_some(())?;
    let limits = draft.conditions().iter().filter(|it| it.over_depth == Some(0));
    let limits = limits.filter_map(|condition| match condition.term.operands(Op::Le)[..] {
        [Term::Call(Func::Sum, _), &Term::Number(limit)] => Some(limit),
        _ => None,
    });
    limits.min().map(Term::Number)
}

pub fn length(draft: &mut Draft, at: usize) -> String {
    let [low, high] = take_bounds(draft, at, false);
    let is_character = draft.is(at, Quality::Character);
    let lengths: Vec<String> =
        observed(draft, at).iter().map(|word| word.len().to_string()).collect();
    let is_length = |&field: &usize| {
        !lengths.is_empty()
            && !counts_tests(draft, field)
            && lengths
                .chunk_by(|a, b| a == b)
                .map(|run| &run[0])
                .eq(observed(draft, field).chunk_by(|a, b| a == b).map(|run| &run[0]))
    };
    if let Some(field) = (0..at).rfind(is_length).filter(|_| high.is_none() && !is_character) {
        let name = draft.fields()[field].id.clone();
        // One short word may be as long as a number by chance.
        if lengths.iter().all(|length| *length == lengths[0]) {
            lacks_length(draft, "length", at, &name);
        }
        return name;
    }
    if high.is_none()
        && low.is_none()
        && lengths.len() > 3
        && lengths[0] != "1"
        && lengths.iter().all(|it| *it == lengths[0])
    {
        lacks_length(draft, "length", at, &lengths[0]);
        return lengths[0].clone();
    }
    let high = high.or(is_character.then_some(Term::Number(1))).unwrap_or_else(|| {
        let longest = observed(draft, at).iter().map(String::len).max().unwrap_or(100);
        lacks_length(draft, "greatest length", at, &longest.to_string());
        Term::Number(longest as i128)
    });
    match low.unwrap_or(Term::Number(1)) {
        low if low == high => low.to_string(),
        low => format!("{low}..{high}"),
    }
}

pub fn alphabet(draft: &mut Draft, at: usize) -> String {
    let stated = draft.notes().iter().filter_map(|note| match note {
        Note::Is { field, quality: Quality::Letters(letters) } if *field == at => {
            Some(letters.clone())
        }
        _ => None,
    });
    let stated = stated.reduce(|left, right| &left & &right);
    let are_at_odds = stated.as_ref().is_some_and(BTreeSet::is_empty);
    if let Some(letters) = stated.filter(|_| !are_at_odds) {
        return spelling(&letters);
    }
    let seen: BTreeSet<char> =
        observed(draft, at).concat().chars().filter(char::is_ascii_graphic).collect();

    if draft.fields().facts.legend.confirms(&seen) && !are_at_odds {
        return spelling(&seen);
    }
    let classes = ['a'..='z', 'A'..='Z', '0'..='9'].map(BTreeSet::from_iter);
    let few = if draft.fields().facts.legend.names(&seen) { 5 } else { 2 };
    let is_shown =
        |class: &BTreeSet<char>| seen.is_empty() || class.intersection(&seen).count() > few;
    let text = match draft.fields().facts.legend.around(&seen) {
        Some(quoted) => spelling(quoted),
        None => spelling(
            &classes.into_iter().filter(is_shown).fold(seen.clone(), |all, class| &all | &class),
        ),
    };
    lacks(draft, "alphabet", at, &text);
    text
}

/// Runs of four or more become ranges, and a `-` goes last, where it stands for itself.
pub fn spelling(letters: &BTreeSet<char>) -> String {
    let plain: Vec<char> = letters.iter().copied().filter(|&letter| letter != '-').collect();
    let continues = |a: &char, b: &char| {
        *a as u32 + 1 == *b as u32 && a.is_alphanumeric() && b.is_alphanumeric()
    };
    let runs = plain.chunk_by(continues).map(|run| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().collect(),
    });
    format!("\"{}{}\"", runs.collect::<String>(), if letters.contains(&'-') { "-" } else { "" })
}
