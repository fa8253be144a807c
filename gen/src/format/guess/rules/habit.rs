//! Rules beyond bounds. A `require` can say a few; the rest are checked here.

use super::graph::{MOST_VERTICES, joins};
use super::grid::{Grids, Pattern};
use crate::format::guess::column::Columns;
use crate::format::guess::formula::{Field, Formula, Term};
use std::collections::BTreeSet;

pub struct Habit {
    pub field: Field,
    pub rule: Rule,
}

pub enum Rule {
    Rising,
    Falling,
    /// No two neighbours are equal.
    Changing,
    /// Within a run, even across its arrays.
    Distinct,
    Remainder {
        divisor: i128,
        rest: i128,
    },
    Prime,
    PowerOfTwo,
    /// It never equals this.
    Unlike(Formula),
    /// Place by place.
    AtLeast(Field),
    AtMost(Field),
    /// Of each list.
    Sum(Formula),
    /// As the parents of the vertices from this one on.
    NoCycle {
        first: i128,
    },
    /// With the next field, as edges.
    Forest,
    OneOf(BTreeSet<Vec<u8>>),
    /// A format can say `"` only as part of `!-#`.
    Letters(Vec<u8>),
    DistinctLetters,
    /// Within a list.
    OneLength,
    /// Neighbours that never meet. A blank stands for either end of the word.
    Apart(Vec<[u8; 2]>),
    NoLeadingZero,
    Balanced,
    Cells(Grids, Pattern),
}

impl Habit {
    pub fn holds(&self, columns: &Columns) -> bool {
        let (field, column) = (self.field, columns.of(self.field));
        let (mut values, mut words) = (column.values.iter(), columns.words(field));
        match &self.rule {
            Rule::Rising => column.listed_values().all(<[i128]>::is_sorted),
            Rule::Falling => column.listed_values().all(|list| list.iter().rev().is_sorted()),
            Rule::Changing => {
                column.listed_values().flat_map(|it| it.windows(2)).all(|it| it[0] != it[1])
            }
            Rule::Apart(pairs) => {
                words.flat_map(neighbours).all(|pair| pairs.binary_search(&pair).is_err())
            }
            Rule::Distinct => column.runs().all(|run| are_distinct(column.values[run].to_vec())),
            Rule::Remainder { divisor, rest } => values.all(|x| x.rem_euclid(*divisor) == *rest),
            Rule::Prime => values.all(|&x| u32::try_from(x).is_ok_and(is_prime)),
            Rule::PowerOfTwo => values.all(|&x| x > 0 && x.count_ones() == 1),
            Rule::Unlike(other) => columns.beside(field, *other).all(|(x, y)| Some(x) != y),
            Rule::AtLeast(other) => values.zip(&columns.of(*other).values).all(|(x, y)| x >= y),
            Rule::AtMost(other) => values.zip(&columns.of(*other).values).all(|(x, y)| x <= y),
            Rule::Sum(total) => column.lists().all(|list| {
                let total = total.value(|other| columns.before(field, &list, other), 1);
                sum(&column.values[list]) == total
            }),
            Rule::NoCycle { first } => column
                .listed_values()
                .all(|parents| is_forest(parents.iter().copied().zip(*first..))),
            Rule::Forest => column.runs().all(|run| {
                let to = &columns.of(Field { place: field.place + 1, ..field }).values[run.clone()];
                is_forest(column.values[run].iter().copied().zip(to.iter().copied()))
            }),
            Rule::OneOf(seen) => words.all(|word| seen.contains(word)),
            Rule::Letters(seen) => words.flatten().all(|letter| seen.contains(letter)),
            Rule::DistinctLetters => {
                words.all(|word| word.len() < 128 && are_distinct(word.to_vec()))
            }
            Rule::OneLength => {
                column.listed_values().all(|list| list.iter().all(|&it| it == list[0]))
            }
            Rule::NoLeadingZero => words.all(|word| word[0] != b'0'),
            Rule::Balanced => words.all(is_balanced),
            Rule::Cells(grids, pattern) => grids.of(columns, field).all(|grid| grid.has(*pattern)),
        }
    }

    /// The condition of a `require` after the field's line, if one can say the rule there.
    pub fn condition<'a>(&self, name: impl Fn(Field) -> &'a str, is_array: bool) -> Option<String> {
        let own = name(self.field);
        match (&self.rule, is_array) {
            (Rule::Remainder { divisor, rest }, false) => {
                Some(format!("{own} % {divisor} == {rest}"))
            }
            (Rule::Unlike(other), false) if other.term == Term::Zero => Some(format!("{own} != 0")),
            (Rule::Unlike(other), false) => Some(format!("{} != {own}", other.text(name))),
            (Rule::AtLeast(other), false) => Some(format!("{} <= {own}", name(*other))),
            (Rule::AtMost(other), false) => Some(format!("{own} <= {}", name(*other))),
            (Rule::Sum(total), true) => Some(format!("sum({own}) == {}", total.text(name))),
            _ => None,
        }
    }
}

pub fn neighbours(word: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    b" ".iter().chain(word).zip(word.iter().chain(b" ")).map(|(&a, &b)| [a, b])
}

pub fn sum(values: &[i128]) -> Option<i128> {
    values.iter().try_fold(0, |sum: i128, &value| sum.checked_add(value))
}

pub fn are_distinct<T: Ord>(mut items: Vec<T>) -> bool {
    items.sort_unstable();
    items.windows(2).all(|pair| pair[0] != pair[1])
}

/// A root's parent may be −1.
fn is_forest(edges: impl Iterator<Item = (i128, i128)>) -> bool {
    let vertex = |v: i128| (-1..=MOST_VERTICES).contains(&v).then(|| (v + 1) as u32);
    let edges: Option<Vec<(u32, u32)>> = edges.map(|(u, v)| vertex(u).zip(vertex(v))).collect();
    edges.is_some_and(|edges| {
        let last = edges.iter().map(|&(u, v)| u.max(v)).max().unwrap_or(0);
        joins(last as usize + 1, &edges) == edges.len()
    })
}

fn is_balanced(word: &[u8]) -> bool {
    let mut awaited = vec![];
    let all_match = word.iter().all(|&letter| match b"([{<".iter().position(|&it| it == letter) {
        Some(kind) => {
            awaited.push(b")]}>"[kind]);
            true
        }
        None => !b")]}>".contains(&letter) || awaited.pop() == Some(letter),
    });
    all_match && awaited.is_empty()
}

/// Miller and Rabin's test, with bases that are known to settle every 32-bit number.
fn is_prime(n: u32) -> bool {
    let n = u64::from(n);
    if n < 3 {
        return n == 2;
    }
    let twos = (n - 1).trailing_zeros();
    [2, 7, 61].into_iter().filter(|base| base % n != 0).all(|base| {
        let bit = |power: u64, bit: u32| {
            power * power % n * if (n - 1) >> bit & 1 == 1 { base } else { 1 } % n
        };
        let power = (twos..32).rev().fold(1, bit);
        let squares = std::iter::successors(Some(power), |x| Some(x * x % n));
        power == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    })
}
