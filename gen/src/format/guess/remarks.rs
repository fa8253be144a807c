//! Comments on what a format cannot say, and on what the examples cannot tell.

use super::column::Columns;
use super::formula::Field;
use super::names::Names;
use super::rules::grid::Pattern;
use super::rules::habit::{Habit, Rule};
use super::rules::infer::Rules;
use crate::text::escape;

pub fn doubts(columns: &Columns, rules: &Rules, names: &Names, has_rival: bool) -> Vec<String> {
    let mut doubts = vec![];
    if columns.sheet.examples.len() == 1 {
        doubts.push("One example cannot tell a count or a rule from a coincidence.".to_string());
    }
    if has_rival {
        doubts.push("Cannot tell: the lines also fit another layout.".to_string());
    }
    for site in &rules.sites {
        let heading = site.row.single_fields().filter(|_| site.table.is_none());
        for field in heading.filter(|field| rules.items[field].is_integer()) {
            let is_twin = |&other: &Field| {
                let either_counts = rules.sizes.has(field) || rules.sizes.has(other);
                let is_number = rules.items[&other].is_integer();
                either_counts && is_number && columns.equals(field, other.plus(0))
            };
            doubts.extend(site.scope(field).into_iter().find(is_twin).map(|other| {
                let (a, b) = (names.of(other), names.of(field));
                format!("Cannot tell {a} from {b} as a count: they are equal in every example.")
            }));
        }
        if let Some(words) = site.row.array_field().filter(|array| rules.items[array].is_word()) {
            let name = names.of(words);
            doubts.push(format!("Every {name} is on one line, which a format cannot say."));
        }
    }
    doubts
}

pub fn habit(habit: &Habit, names: &Names) -> String {
    let name = names.of(habit.field);
    let rule = match &habit.rule {
        Rule::Rising => "never falls".to_string(),
        Rule::Falling => "never rises".to_string(),
        Rule::Changing => "is never the same twice in a row".to_string(),
        Rule::Apart(pairs) => format!("never has {}", apart(pairs)),
        Rule::Distinct => "never repeats".to_string(),
        Rule::Remainder { divisor: 2, rest } => ["is even", "is odd"][*rest as usize].to_string(),
        Rule::Remainder { divisor, .. } => format!("is a multiple of {divisor}"),
        Rule::Prime => "is prime".to_string(),
        Rule::PowerOfTwo => "is a power of two".to_string(),
        Rule::Unlike(other) => format!("is never {}", other.text(|field| names.quantity(field))),
        Rule::AtLeast(other) => format!("is at least {}, place by place", names.of(*other)),
        Rule::AtMost(other) => format!("is at most {}, place by place", names.of(*other)),
        Rule::Sum(total) => format!("adds up to {}", total.text(|field| names.quantity(field))),
        Rule::NoCycle { first } => format!("lists parents with no cycle, from vertex {first} on"),
        Rule::Forest => return "the edges make a forest".to_string(),
        Rule::OneOf(seen) if seen.len() > 6 => format!("is one of the {} seen", seen.len()),
        Rule::OneOf(seen) => {
            let seen: Vec<String> = seen.iter().map(|word| escape::short_line(word, 20)).collect();
            format!("is one of {}", seen.join(" "))
        }
        Rule::Letters(_) => "has only the characters seen".to_string(),
        Rule::DistinctLetters => "has no character twice".to_string(),
        Rule::OneLength => "has one length throughout".to_string(),
        Rule::NoLeadingZero => "does not start with 0".to_string(),
        Rule::Balanced => "has balanced brackets".to_string(),
        Rule::Cells(grids, pattern) => {
            let whole = if grids.are_stacked { "the grid of " } else { "" };
            return format!("{whole}{name} {}", cells(*pattern, grids.of_letters));
        }
    };
    format!("{name} {rule}")
}

fn apart(pairs: &[[u8; 2]]) -> String {
    let shown = |pair: &[u8; 2]| match pair.map(char::from) {
        [' ', first] => format!("`{first}` first"),
        [last, ' '] => format!("`{last}` last"),
        [a, b] => format!("`{a}{b}`"),
    };
    let first: Vec<String> = pairs.iter().take(5).map(shown).collect();
    match pairs.len() - first.len() {
        0 => first.join(", "),
        more => format!("{} or {more} more such pairs", first.join(", ")),
    }
}

fn cells(pattern: Pattern, of_letters: bool) -> String {
    let shown = |cell: i128| match of_letters {
        true => format!("`{}`", char::from(cell as u8)),
        false => cell.to_string(),
    };
    match pattern {
        Pattern::Once(cell) => format!("has exactly one {}", shown(cell)),
        Pattern::First(cell) => format!("starts with {}", shown(cell)),
        Pattern::Last(cell) => format!("ends with {}", shown(cell)),
        Pattern::Border(cell) => format!("has a border of {}", shown(cell)),
        Pattern::Diagonal(cell) => format!("has {} on its diagonal", shown(cell)),
        Pattern::Symmetric => "is symmetric".to_string(),
        Pattern::Palindrome => "is a palindrome".to_string(),
    }
}
