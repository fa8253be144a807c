//! Which habits are worth checking for a field: those that it would hardly obey by chance.

use super::grid::{Grids, Pattern};
use super::habit::{Habit, Rule, sum};
use super::item::{Item, Items};
use super::site::{Site, Sizes};
use crate::format::guess::column::{Column, Columns, Reading};
use crate::format::guess::formula::{Field, Term};
use std::collections::BTreeSet;

/// Different values are counted only this far.
const MANY: usize = 13;

pub struct Evidence<'a> {
    pub columns: &'a Columns,
    pub items: &'a Items,
    pub sizes: &'a Sizes,
    pub site: &'a Site,
    pub field: Field,
}

impl Evidence<'_> {
    fn column(&self) -> &Column {
        self.columns.of(self.field)
    }

    fn item(&self) -> &Item {
        &self.items[&self.field]
    }

    fn obeyed(&self, rules: impl IntoIterator<Item = (bool, Rule)>) -> impl Iterator<Item = Habit> {
        let habits = rules.into_iter().filter(|(would_tell, _)| *would_tell);
        let habits = habits.map(|(_, rule)| Habit { field: self.field, rule });
        habits.filter(|habit| habit.holds(self.columns))
    }

    /// `array` is the last one before the field that has as many values, list for list.
    pub fn habits(&self, array: Option<Field>) -> Vec<Habit> {
        let mut habits: Vec<Habit> = self.obeyed(self.of_cells()).collect();
        if self.item().is_word() {
            habits.extend(self.obeyed(self.of_words()));
        } else if self.item().token.is_none() && self.item().exact().is_none() {
            habits.extend(self.obeyed(self.of_values()).take(1));
            habits.extend(self.obeyed(self.of_lists()));
            habits.extend(self.obeyed(self.of_pairs(array)));
        }
        habits
    }

    /// In a rooted tree, each vertex is the child in only one edge.
    pub fn of_tree_end(&self) -> Vec<Habit> {
        self.obeyed([(self.expected_repeats() > 2.0, Rule::Distinct)]).collect()
    }

    /// Up to `MANY` of them.
    fn different_tokens(&self) -> BTreeSet<Vec<u8>> {
        let mut seen = BTreeSet::new();
        for word in self.columns.words(self.field) {
            if !seen.contains(word) && seen.insert(word.to_vec()) && seen.len() == MANY {
                break;
            }
        }
        seen
    }

    fn range(&self) -> f64 {
        (self.column().most - self.column().least + 1) as f64
    }

    /// Within runs, if the values were random.
    fn expected_repeats(&self) -> f64 {
        let pairs = self.column().runs().map(|run| run.len() * (run.len() - 1) / 2);
        pairs.sum::<usize>() as f64 / self.range()
    }

    /// The strongest first.
    fn of_values(&self) -> Vec<(bool, Rule)> {
        let (column, seen) = (self.column(), self.different_tokens());
        let (count, kinds, is_size) = (column.len(), seen.len(), self.sizes.has(self.field));
        let is_whole = self.item().is_integer();
        let is_varied = is_whole && count >= 10 && kinds >= 3;
        let is_sparse = (2..=4).contains(&kinds) && self.range() > kinds as f64 && count >= 40;
        let divisor = column.values.iter().fold(0, |divisor, &value| gcd(divisor, value.abs()));
        // Round sizes are a habit of people, not of problems.
        let divisor = if is_size && divisor > 3 { 2 } else { divisor.max(2) };
        let has_no_zero = count as f64 > 3.0 * self.range() || column.least == -1 && count > 20;
        vec![
            (is_sparse && !is_size, Rule::OneOf(seen)),
            (is_whole && (kinds > 3 || kinds == 1 && column.least > 100), Rule::PowerOfTwo),
            (is_whole && !is_size && (kinds > 5 || column.least > 1_000_000), Rule::Prime),
            (is_varied && column.least >= 0, Rule::Remainder { divisor, rest: 0 }),
            (is_varied && column.least >= 0, Rule::Remainder { divisor: 2, rest: 1 }),
            (column.least < 0 && column.most > 0 && has_no_zero, Rule::Unlike(Term::Zero.plus(0))),
        ]
    }

    fn of_lists(&self) -> Vec<(bool, Rule)> {
        let (column, item, site) = (self.column(), self.item(), self.site);
        if !site.is_list(self.field) {
            return vec![];
        }
        let steps = || column.listed_values().flat_map(|list| list.windows(2));
        let is_long = steps().filter(|step| step[0] != step[1]).take(6).count() == 6;
        let is_strict = is_long && steps().all(|step| step[0] < step[1]);
        // The format says it of one array, and of a table of one column.
        let is_array = site.is_array(self.field);
        let is_unsaid = site.table.is_some() && (is_array || site.row.singles > 1);
        let would_repeat = self.expected_repeats() > 3.0 || is_strict && !is_array;
        let by_place = item.upper.iter().any(|bound| bound.term == Term::Place);
        let are_pointers = item.reaches_upper && !by_place && site.row.fields().count() == 1;
        let lists = column.lists().count();
        let mut rules = vec![
            (is_long && !is_array, Rule::Rising),
            (is_long, Rule::Falling),
            (is_unsaid && would_repeat, Rule::Distinct),
            (are_pointers && lists >= 6 && column.least == 1, Rule::Unlike(Term::Place.plus(0))),
        ];
        if are_pointers && column.len() >= 20 && !item.distinct {
            let length = site.row.array.or(site.table).and_then(|count| count.formula());
            let first = i128::from(length.is_some_and(|length| length.plus == -1));
            let firsts = [first + 1, first].map(|first| (true, Rule::NoCycle { first }));
            rules.extend(self.obeyed(firsts).take(1).map(|habit| (true, habit.rule)));
        }
        rules.extend(self.of_sums(lists));
        rules
    }

    fn of_sums(&self, lists: usize) -> Vec<(bool, Rule)> {
        let Some(total) = self.column().listed_values().next().and_then(sum) else { return vec![] };
        let is_free = self.item().is_integer() && self.column().varies();
        let is_free = is_free && !(self.item().distinct && self.item().reaches_upper);
        let is_free = is_free && self.column().len() >= 2 * lists && total.abs() < 1 << 100;
        let mut rules = vec![(is_free && lists >= 8, Rule::Sum(Term::Zero.plus(total)))];
        let totals = self.site.outer.iter().filter(|other| self.items[other].is_integer());
        let would_tell = is_free && (lists >= 3 || total > 100);
        rules.extend(totals.map(|other| (would_tell, Rule::Sum(other.plus(0)))));
        self.obeyed(rules).last().map(|habit| (true, habit.rule)).into_iter().collect()
    }

    /// Against the fields before it on its line, or against an array like it.
    fn of_pairs(&self, array: Option<Field>) -> Vec<(bool, Rule)> {
        let (item, mut rules) = (self.item(), vec![]);
        let mut others = self.site.scope(self.field);
        others.retain(|other| other.row == self.field.row && !self.site.is_array(self.field));
        for other in others.into_iter().chain(array) {
            let theirs = &self.items[&other];
            let is_bound = item.lower.iter().chain(&item.upper).any(|it| it.base() == Some(other));
            let overlaps = item.least <= theirs.most && theirs.least <= item.most;
            if is_bound || !overlaps || theirs.reading != item.reading || theirs.token.is_some() {
                continue;
            }
            if Some(other) == array || !item.is_integer() {
                let would_tell = self.column().len() >= 10 && theirs.least < theirs.most;
                let would_tell = would_tell && self.column().varies();
                rules.extend([
                    (would_tell, Rule::AtLeast(other)),
                    (would_tell, Rule::AtMost(other)),
                ]);
            } else if other.place + 1 == self.field.place {
                let are_indexes = item.reaches_upper && item.upper == theirs.upper;
                let would_meet = self.column().len() as f64 > 3.0 * self.range();
                rules.push((are_indexes || would_meet, Rule::Unlike(other.plus(0))));
            }
        }
        rules
    }

    fn of_words(&self) -> Vec<(bool, Rule)> {
        let (column, letters, seen) =
            (self.column(), &self.item().letters, self.different_tokens());
        let is_numeral = |word: &[u8]| word.iter().any(u8::is_ascii_digit);
        let has = |wanted: &[u8]| letters.iter().any(|letter| wanted.contains(letter));
        let could_be = (letters.len() as f64).powi(column.most.min(9) as i32);
        let is_keyword = seen.len() < MANY && column.len() >= 4 * seen.len();
        let is_keyword = is_keyword && could_be > 8.0 * seen.len() as f64;
        // Such as 12:30, 1/3 or 1e-05, which no alphabet describes.
        let is_notation = has(b":/.-+,") && self.columns.words(self.field).any(is_numeral);
        if self.item().exact().is_none() && column.most > 1 && (is_keyword || is_notation) {
            let seen = self.columns.words(self.field).map(<[u8]>::to_vec).collect();
            return vec![(true, Rule::OneOf(seen))];
        }
        let pairs: i128 = column.values.iter().map(|length| length * (length - 1) / 2).sum();
        let is_number = letters.iter().all(u8::is_ascii_digit) && has(b"0") && column.most > 1;
        vec![
            (has(b"\""), Rule::Letters(letters.clone())),
            (pairs > 4 * letters.len() as i128, Rule::DistinctLetters),
            (is_number && (letters.len() > 2 || column.len() >= 8), Rule::NoLeadingZero),
            (has(b"([{") && pairs >= 20, Rule::Balanced),
        ]
    }

    fn of_cells(&self) -> Vec<(bool, Rule)> {
        let (item, column) = (self.item(), self.column());
        let of_letters = item.reading == Reading::Words;
        let is_array = self.site.is_array(self.field);
        let is_varied = if of_letters { item.letters.len() > 1 } else { column.varies() };
        if of_letters == is_array || !is_varied || item.token.is_some() {
            return vec![];
        }
        let is_even = is_array || item.exact().is_some() || !column.varies();
        let are_stacked =
            self.site.table.is_some() && self.site.row.fields().count() == 1 && is_even;
        let grids = Grids { of_letters, are_stacked };
        let all = || grids.of(self.columns, self.field);
        let Some((first, last)) = all().next().and_then(|grid| grid.corners()) else {
            return vec![];
        };
        let (mut count, mut cells, mut tallest, mut like) = (0, 0, 0, [0; 2]);
        for grid in all() {
            (count, tallest) = (count + 1, grid.height().max(tallest));
            for cell in grid.cells() {
                cells += 1;
                like[0] += usize::from(cell == first);
                like[1] += usize::from(cell == last);
            }
        }
        let is_rare =
            |like: usize, times: usize| (like as f64 / cells as f64).powi(times as i32) < 0.002;
        // A maze is mostly entered and left at its corners, which one example cannot show.
        let is_corner = |cell: i128, like: usize| {
            let is_maze = are_stacked && of_letters && cell == i128::from(b'.') && cells >= 100;
            !item.sorted && (is_maze || is_rare(like, count - 1))
        };
        let is_bordered = all().all(|grid| grid.has(Pattern::Border(first))) && tallest > 3;
        let mut patterns = vec![
            (is_bordered, Pattern::Border(first)),
            (tallest > 2 && cells >= 16, Pattern::Symmetric),
            (
                tallest > 2 && is_rare(like[0], count * tallest) && !is_bordered,
                Pattern::Diagonal(first),
            ),
            (!are_stacked && cells >= 20 + count, Pattern::Palindrome),
            (is_corner(first, like[0]) && !is_bordered, Pattern::First(first)),
            (is_corner(last, like[1]) && !is_bordered, Pattern::Last(last)),
        ];
        let marks: Vec<i128> = match of_letters {
            true if item.letters.len() <= 8 => item.letters.iter().map(|&it| it.into()).collect(),
            false if column.least <= 0 && !item.distinct => vec![column.least],
            _ => vec![],
        };
        let is_roomy = cells >= 4 * count && (count > 2 && of_letters || count > 5 || cells >= 50);
        let is_roomy = is_roomy && (of_letters || column.least >= -1)
            || are_stacked && of_letters && count > 1;
        patterns.extend(marks.into_iter().map(|mark| (is_roomy, Pattern::Once(mark))));
        patterns.into_iter().map(|(tells, pattern)| (tells, Rule::Cells(grids, pattern))).collect()
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if a == 1 || b == 0 { a } else { gcd(b, a % b) }
}
