//! Writes one value with its rules, such as `p[n]: 1..n distinct`.

use super::bounds::take_bounds;
use super::clock::clock;
use super::draft::{Condition, Draft, Note};
use super::fields::Field;
use super::values::{alphabet, lacks_length, length, range};
use crate::statement::facts::Quality;
use crate::statement::formula::{Func, Name, Op, Term};
use std::collections::BTreeSet;

/// A row of words takes two lines: its `repeat`, and the word.
pub fn item(draft: &mut Draft, at: usize) -> String {
    if draft.notes().contains(&Note::Vertex(at)) {
        return String::new();
    }
    let choices = take_choices(draft, at);
    let mut rules = take_order(draft, at);
    let (size, values) = match choices {
        Some(choices) => (String::new(), choices),
        None if draft.fields()[at].value.is_text() => return text(draft, at),
        None if draft.fields()[at].is_word => {
            let time = rules.is_empty().then(|| clock(draft, at)).flatten();
            time.unwrap_or_else(|| (format!("[{}]", length(draft, at)), alphabet(draft, at)))
        }
        None => (String::new(), range(draft, at)),
    };
    let field = &draft.fields()[at];
    let count = field.value.count.as_ref().map(|count| draft.fields().count(count, field.line));
    let mut heading = String::new();
    let mut sizes = size;
    match count {
        Some(count) if field.is_word && !sizes.is_empty() => {
            let distinct = if draft.is(at, Quality::Distinct) { " distinct" } else { "" };
            heading = format!("repeat {count}{distinct} inline\n");
        }
        Some(count) if draft.is(at, Quality::DistinctCells) => {
            sizes = format!(
                "[{}][{count}]",
                draft
                    .fields()
                    .facts
                    .count_at(field.line - 1)
                    .map_or(Term::Dots, |rows| draft.fields().count(rows, field.line))
            );
        }
        Some(count) => sizes = format!("[{count}]"),
        None => {}
    }
    let words = [
        (Quality::Balanced, " balanced"),
        (Quality::Prime, " prime"),
        (Quality::Distinct, " distinct"),
        (Quality::DistinctCells, " distinct"),
    ];
    for (quality, word) in words {
        if draft.is(at, quality) && heading.is_empty() {
            rules.insert_str(0, word);
        }
    }
    if draft.notes().contains(&Note::Parents(at)) {
        rules += " parents";
    }
    let text = format!("{heading}{}{sizes}: {values}{rules}", field.id);
    let each = if sizes.is_empty() { None } else { take_for_each(draft, at) };
    each.map_or(text.clone(), |condition| format!("{text} where {condition}"))
}

/// Words with single spaces between them. A limit on the length is the line's, unless a sample has a longer line.
fn text(draft: &mut Draft, at: usize) -> String {
    let Field { value, id, line, .. } = &draft.fields()[at];
    let facts = draft.fields().facts;
    let lines = facts.observed.get(&value.line_name()).or(facts.observed.get(&value.name));
    let longest = lines.into_iter().flatten().map(String::len).max().unwrap_or(100) as i128;
    let [_, limit] = take_bounds(draft, at, false);
    if limit.is_none() {
        lacks_length(draft, "greatest length", at, &longest.to_string());
    }
    let word = limit.unwrap_or(Term::Number(longest));
    let whole = match word {
        Term::Number(limit) => Term::Number(limit.max(longest)),
        _ => word.clone(),
    };
    let words = match whole {
        Term::Number(limit) => Term::Number((limit + 1) / 2),
        _ => whole.clone(),
    };
    let term =
        Term::name(id).inside(Func::Len).plus(1).inside(Func::Sum).join(Op::Le, whole.plus(1));
    draft.add([Note::Holds(Condition {
        term,
        field: at,
        over_depth: Some(facts.lines[*line].depth),
    })]);
    draft.leave_unread(&format!("{id} is taken to be words with single spaces between them"));
    format!("repeat 1..{words} inline\n{id}[1..{word}]: {}", alphabet(draft, at))
}

/// The conditions that hold at each place of a list.
fn take_for_each(draft: &mut Draft, at: usize) -> Option<Term> {
    let id = draft.fields()[at].id.clone();
    let runs = |name: &&Name| {
        name.base == id && name.indices.iter().flat_map(Term::names).any(|index| index.base == "i")
    };
    let is_it = |condition: &Condition| {
        condition.field == at
            && condition.over_depth.is_none()
            && condition.term.names().iter().any(runs)
    };
    Term::all(draft.take(|_, condition| is_it(condition)).into_iter().map(|it| it.term).collect())
}

fn take_condition(draft: &mut Draft, is_it: impl Fn(&Condition) -> bool) -> Option<Term> {
    let first = draft.conditions().iter().find(|condition| is_it(condition))?.clone();
    draft.take(|_, condition| *condition == first);
    Some(first.term)
}

/// ` sorted`, where each value is at least the one before.
fn take_order(draft: &mut Draft, at: usize) -> String {
    let field = &draft.fields()[at];
    let position = Term::name("i");
    let own = if field.is_word {
        Term::element(&field.id, vec![position.clone()])
    } else {
        field.bounded()
    };
    let previous = Term::element(&field.id, vec![position.plus(-1)]);
    let mut rises = |sign| {
        let rising = previous.clone().join(sign, own.clone());
        take_condition(draft, |condition| condition.field == at && condition.term == rising)
            .is_some()
    };
    let (strictly, weakly) = (rises(Op::Lt), rises(Op::Le));
    if strictly {
        draft.add([Note::Is { field: at, quality: Quality::Distinct }]);
    }
    if strictly || weakly { " sorted".to_string() } else { String::new() }
}

/// `-1 | 1..n`, from a condition with `or`. For the letters of a word, it is their alphabet instead.
fn take_choices(draft: &mut Draft, at: usize) -> Option<String> {
    let field = &draft.fields()[at];
    let (is_word, bounded) = (field.is_word, field.bounded());
    let letter = Term::element(&field.id, vec![Term::name("i")]);
    let own =
        if is_word { vec![Term::name(&field.id), letter.clone()] } else { vec![bounded.clone()] };
    let has_length = draft
        .conditions()
        .iter()
        .any(|it| it.field == at && it.term.operands(Op::Eq).contains(&&bounded));
    let term = take_condition(draft, |condition| {
        let is_choice = |choices: Vec<_>| choices.len() > 1 || is_word && !has_length;
        condition.field == at && choices_of(&condition.term, &own).is_some_and(is_choice)
    })?;
    let choices = choices_of(&term, &own)?;
    let letter_of = |(choice, _): &(Term, Term)| match choice {
        Term::Text(text) => text.parse::<char>().ok(),
        _ => None,
    };
    let letters: Option<BTreeSet<char>> = choices.iter().map(letter_of).collect();
    if let Some(letters) = letters.filter(|_| has_length || term.names()[0].indices.len() == 1) {
        draft.add([Note::Is { field: at, quality: Quality::Letters(letters) }]);
        return None;
    }
    if !is_word && choices.windows(2).all(|pair| pair[0].1.plus(1) == pair[1].0) {
        draft.add(draft.fields().between(
            at,
            choices[0].0.clone(),
            choices[choices.len() - 1].1.clone(),
        ));
        return None;
    }
    let text = |(low, high): &(Term, Term)| {
        if low == high { low.to_string() } else { format!("{low}..{high}") }
    };
    Some(choices.iter().map(text).collect::<Vec<_>>().join(" | "))
}

/// The ends of each range that a condition with `or` allows, if it only speaks of one of `own`.
fn choices_of(condition: &Term, own: &[Term]) -> Option<Vec<(Term, Term)>> {
    let choice = |part: &Term| {
        let sides: Vec<&Term> =
            part.operands(Op::And).into_iter().flat_map(|it| it.operands(Op::Le)).collect();
        match (&part.operands(Op::Eq)[..], &sides[..]) {
            (&[name, value], _) if own.contains(name) && value.is_constant() => {
                Some((value.clone(), value.clone()))
            }
            (_, &[low, name, same, high]) if own.contains(name) && name == same => {
                Some((low.clone(), high.clone()))
            }
            _ => None,
        }
    };
    condition.operands(Op::Or).into_iter().map(choice).collect()
}
