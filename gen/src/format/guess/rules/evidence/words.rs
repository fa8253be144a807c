//! Habits of words.

use super::trial::obeyed;
use crate::format::guess::rules::habit::{Habit, Rule, neighbours};
use crate::format::guess::rules::subject::{MANY, Subject};

pub fn of_words(subject: Subject) -> Vec<Habit> {
    let (column, letters) = (subject.column(), &subject.item().letters);
    if is_vocabulary(subject) {
        let seen = subject.columns.words(subject.field).map(<[u8]>::to_vec).collect();
        return vec![Habit { field: subject.field, rule: Rule::OneOf(seen) }];
    }
    let pairs: i128 = column.values.iter().map(|length| length * (length - 1) / 2).sum();
    let is_number = letters.iter().all(u8::is_ascii_digit) && has_any(subject, b"0");
    let would_lead = is_number && column.most > 1 && (letters.len() > 2 || column.len() >= 8);
    let apart = unmet_neighbours(subject);
    // Each of these explains the next.
    let order = [
        (pairs > 4 * letters.len() as i128, Rule::DistinctLetters),
        (has_any(subject, b"([{") && pairs >= 20, Rule::Balanced),
        (would_lead, Rule::NoLeadingZero),
        (!apart.is_empty(), Rule::Apart(apart)),
    ];
    let is_free = subject.is_list() && subject.item().exact().is_none();
    let others = [
        (has_any(subject, b"\""), Rule::Letters(letters.clone())),
        (is_free && column.len() >= column.lists().count() + 3, Rule::OneLength),
    ];
    obeyed(subject, order).take(1).chain(obeyed(subject, others)).collect()
}

fn has_any(subject: Subject, wanted: &[u8]) -> bool {
    subject.item().letters.iter().any(|letter| wanted.contains(letter))
}

/// Whether they are keywords, or in a notation such as 12:30 or 1e-05. No alphabet describes those.
fn is_vocabulary(subject: Subject) -> bool {
    let (item, kinds) = (subject.item(), subject.different_tokens().len());
    let could_be = (item.letters.len() as f64).powi(item.most.min(9) as i32);
    let are_few = kinds < MANY && subject.column().len() >= 4 * kinds;
    let is_notation = has_any(subject, b":/.-+,") && has_any(subject, b"0123456789");
    let is_short = !item.has_stated_length() && (2..=30).contains(&item.most);
    is_short && (are_few && could_be > 8.0 * kinds as f64 || is_notation)
}

/// Those that would have met often, were the letters shuffled. They are sorted.
fn unmet_neighbours(subject: Subject) -> Vec<[u8; 2]> {
    let (mut met, mut counts) = (vec![[false; 128]; 128], [0_usize; 128]);
    for [a, b] in subject.columns.words(subject.field).flat_map(neighbours) {
        met[usize::from(a)][usize::from(b)] = true;
        counts[usize::from(a)] += 1;
    }
    let total = counts.iter().sum::<usize>() as f64;
    let is_missed = |&pair: &[u8; 2]| {
        let [a, b] = pair.map(usize::from);
        !met[a][b] && pair != *b"  " && counts[a] as f64 * counts[b] as f64 > 8.0 * total
    };
    let letters = || b" ".iter().chain(&subject.item().letters).copied();
    let pairs = letters().flat_map(|a| letters().map(move |b| [a, b]));
    pairs.filter(is_missed).filter(|_| subject.item().most > 2).collect()
}
