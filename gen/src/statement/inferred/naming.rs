//! Gives a layout's values the text's names, in order, and scores how well the two agree.

use super::mentions::{Mention, Mentions};
use crate::statement::facts::{Facts, Value};
use crate::statement::formula::Term;
use std::collections::HashMap;

/// The layout with names, and its score.
pub fn named(mut facts: Facts, mentions: &Mentions, has_open_end: bool) -> (i32, Facts) {
    let (score, pairs) = align(&facts, mentions);
    let mut names: HashMap<String, String> = pairs.into_iter().collect();
    for value in facts.values() {
        let is_count =
            counts(&facts).any(|(count, _)| count.names().iter().any(|it| it.base == value.name));
        let is_free = |name: &String| {
            names.values().all(|it| it != name) && mentions.names.iter().all(|it| it.name != *name)
        };
        let letters = if value.is_word {
            "stuvw"
        } else if is_count {
            "nmkq"
        } else {
            "abcdxyz"
        };
        let free = letters.chars().map(String::from).find(is_free);
        names.entry(value.name.clone()).or_insert(free.unwrap_or(value.name.clone()));
    }
    facts.rename(&names);
    (score + shape_score(&facts, mentions, has_open_end), facts)
}

/// Each count, and whether it counts rows.
fn counts(facts: &Facts) -> impl Iterator<Item = (&Term, bool)> {
    let rows = (0..facts.lines.len()).filter_map(|line| facts.count_at(line));
    let lists = facts.values().flat_map(|value| &value.count);
    rows.map(|it| (it, true)).chain(lists.map(|it| (it, false)))
}

fn shape_score(facts: &Facts, mentions: &Mentions, has_open_end: bool) -> i32 {
    let mut told_rows = &mentions.row_counts[..];
    let mut told_lists: Vec<&Term> = mentions.list_counts.iter().collect();
    let mut score = -6 * told_rows.len() as i32 - 3 * facts.lines.len() as i32;
    for (count, is_of_rows) in counts(facts) {
        let position = told_rows.iter().position(|told| told == count).filter(|_| is_of_rows);
        score += match (position, count) {
            (Some(at), _) => {
                // The text may name one block's count twice.
                let run = told_rows[at..].iter().take_while(|told| *told == count).count();
                let same = counts(facts).filter(|it| *it == (count, true)).count();
                let taken = if same == 1 { run } else { 1 };
                told_rows = &told_rows[at + taken..];
                8 + 6 * taken as i32
            }
            _ if told_lists.contains(&count) => {
                told_lists.remove(told_lists.iter().position(|told| *told == count).unwrap_or(0));
                6
            }
            // Anything fits once.
            (_, Term::Name(name)) if facts.observed[&name.base].iter().all(|it| it == "1") => -6,
            (_, Term::Name(_) | Term::Dots) => i32::from(is_of_rows) * 3 - 1,
            _ => -4,
        };
    }
    for line in &facts.lines {
        let width = line.values().count();
        score += 2 * i32::from(width > 1 && mentions.widths.contains(&width));
        // Values of one line are mostly named in one sentence.
        let named = line
            .values()
            .filter_map(|value| mentions.names.iter().find(|it| it.name == value.name));
        let sentences: Vec<usize> =
            named.filter(|it| it.is_in_input).map(|it| it.sentence).collect();
        score +=
            sentences.windows(2).map(|pair| if pair[0] == pair[1] { 1 } else { -3 }).sum::<i32>();
    }
    // And those of two lines in two.
    let sentence = |value: Option<&Value>| {
        let mention =
            mentions.names.iter().find(|it| Some(&it.name) == value.map(|it| &it.name))?;
        (mention.is_in_input && mention.is_indexed).then_some(mention.sentence)
    };
    for pair in facts.lines.windows(2) {
        let last = sentence(pair[0].values().next_back());
        score -= 6 * i32::from(last.is_some() && last == sentence(pair[1].values().next()));
    }
    score
        + match facts.tests {
            Some(_) if facts.open_end.as_ref().is_some_and(|it| !it.sentinel.is_empty()) => 16,
            Some(_) if facts.open_end.is_some() => 6,
            Some(_) if mentions.has_tests => 8,
            Some(_) => -4,
            None => -4 * i32::from(has_open_end) - 6 * i32::from(mentions.has_tests),
        }
}

/// Each value's name, and that of the text which suits it best.
pub fn partners(facts: &Facts, mentions: &Mentions) -> Vec<(String, String)> {
    align(facts, mentions).1
}

/// The best pairs of a value and a name. Names of the section on the input keep their order.
fn align(facts: &Facts, mentions: &Mentions) -> (i32, Vec<(String, String)>) {
    let lines = facts.lines.iter().enumerate();
    let values: Vec<(usize, &Value)> =
        lines.flat_map(|(at, line)| line.values().map(move |it| (at, it))).collect();
    let (inside, outside): (Vec<&Mention>, Vec<&Mention>) =
        mentions.names.iter().partition(|it| it.is_in_input);
    let (mut score, mut pairs) = (-2 * values.len() as i32, Vec::new());
    for names in [inside, outside] {
        let is_free = |value: &Value| pairs.iter().all(|(taken, _)| *taken != value.name);
        // best[v][n] is for the values from v on, and the names from n on.
        let mut best = vec![vec![0; names.len() + 1]; values.len() + 1];
        let gain = |v: usize, n: usize| {
            suits(facts, values[v], names[n], mentions).filter(|_| is_free(values[v].1))
        };
        for v in (0..values.len()).rev() {
            for n in (0..names.len()).rev() {
                let paired = gain(v, n).map_or(0, |gain| gain + best[v + 1][n + 1]);
                best[v][n] = paired.max(best[v + 1][n]).max(best[v][n + 1]);
            }
        }
        let (mut v, mut n, mut found) = (0, 0, Vec::new());
        while v < values.len() && n < names.len() {
            if gain(v, n).is_some_and(|gain| gain + best[v + 1][n + 1] == best[v][n]) {
                found.push((values[v].1.name.clone(), names[n].name.clone()));
                (v, n) = (v + 1, n + 1);
            } else if best[v + 1][n] == best[v][n] {
                v += 1;
            } else {
                n += 1;
            }
        }
        score += best[0][0];
        pairs.extend(found);
    }
    (score, pairs)
}

/// How well the name suits the value on that line, unless the samples rule it out.
fn suits(
    facts: &Facts,
    (line, value): (usize, &Value),
    mention: &Mention,
    mentions: &Mentions,
) -> Option<i32> {
    let numbers =
        facts.observed.get(&value.name)?.iter().filter_map(|token| token.parse::<f64>().ok());
    let [low, high] = mention.range;
    let range = low.unwrap_or(f64::MIN)..=high.unwrap_or(f64::MAX);
    let is_number = low.is_some() || high.is_some();
    let is_possible =
        if value.is_word { !is_number } else { numbers.into_iter().all(|it| range.contains(&it)) };
    let is_many = value.count.is_some() || facts.rows_around(line).is_some();
    let is_in = |count: &Term, name: &str| count.names().iter().any(|it| it.base == name);
    let is_count = counts(facts).any(|(count, _)| is_in(count, &value.name));
    let told_rows = mentions.row_counts.iter().any(|count| is_in(count, &mention.name));
    let is_told = told_rows || mentions.list_counts.iter().any(|count| is_in(count, &mention.name));
    let indexing = match (mention.is_indexed, is_many) {
        (true, true) => 2,
        (true, false) => -3,
        (false, _) => {
            -i32::from(value.count.is_some())
                - 3 * i32::from(is_many && (told_rows || !mention.is_in_input))
        }
    };
    let gain =
        2 + 3 * i32::from(mention.is_bounded) + indexing + 3 * i32::from(is_count && is_told);
    Some(gain).filter(|&gain| is_possible && gain > 0)
}
