//! Habits of grids, and of lone words and arrays, which are grids of one row.

use super::trial::obeyed;
use crate::format::guess::rules::grid::{Grids, Pattern};
use crate::format::guess::rules::habit::{Habit, Rule};
use crate::format::guess::rules::subject::Subject;

pub fn of_cells(subject: Subject) -> Vec<Habit> {
    let Some(census) = grids(subject).and_then(|grids| Census::new(subject, grids)) else {
        return vec![];
    };
    let habits = |patterns: Vec<(bool, Pattern)>| {
        let rule = |(would_tell, pattern)| (would_tell, Rule::Cells(census.grids, pattern));
        obeyed(subject, patterns.into_iter().map(rule)).collect::<Vec<Habit>>()
    };
    let mut found = habits(census.shapes());
    // Each of the shapes explains the corners.
    if found.is_empty() && !subject.item().is_parent() {
        found = habits(census.corners());
    }
    found.extend(habits(census.marks(subject)));
    found
}

fn grids(subject: Subject) -> Option<Grids> {
    let (item, column, site) = (subject.item(), subject.column(), subject.site);
    let has_cells = match item.is_word() {
        true => !subject.is_array() && item.letters.len() > 1,
        false => subject.is_array() && column.varies(),
    };
    let is_even = subject.is_array() || item.exact().is_some() || !column.varies();
    let are_stacked = site.table.is_some() && site.row.fields().count() == 1 && is_even;
    has_cells.then_some(Grids { of_letters: item.is_word(), are_stacked })
}

struct Census {
    grids: Grids,
    count: usize,
    cells: usize,
    tallest: usize,
    /// The first cell and the last of the first grid, and how many cells are like each.
    corners: [(i128, usize); 2],
}

impl Census {
    fn new(subject: Subject, grids: Grids) -> Option<Census> {
        let all = || grids.of(subject.columns, subject.field);
        let (first, last) = all().next()?.corners()?;
        let corners = [(first, 0), (last, 0)];
        let mut census = Census { grids, count: 0, cells: 0, tallest: 0, corners };
        for grid in all() {
            census.count += 1;
            census.tallest = census.tallest.max(grid.height());
            for cell in grid.cells() {
                census.cells += 1;
                census.corners.iter_mut().for_each(|it| it.1 += usize::from(it.0 == cell));
            }
        }
        Some(census)
    }

    /// Whether so many random cells would hardly all be of a kind that has that many.
    fn is_rare(&self, kind: usize, times: usize) -> bool {
        (kind as f64 / self.cells as f64).powf(times as f64) < 0.002
    }

    fn shapes(&self) -> Vec<(bool, Pattern)> {
        let (first, like_first) = self.corners[0];
        let is_square = self.tallest > 2;
        let would_differ = self.is_rare(like_first, self.count * self.tallest);
        vec![
            (self.tallest > 3, Pattern::Border(first)),
            (is_square && self.cells >= 16, Pattern::Symmetric),
            (is_square && would_differ, Pattern::Diagonal(first)),
            (!self.grids.are_stacked && self.cells >= 20 + self.count, Pattern::Palindrome),
        ]
    }

    fn corners(&self) -> Vec<(bool, Pattern)> {
        let is = |cell: i128, letters: &[u8]| {
            self.grids.of_letters && letters.iter().any(|&letter| cell == letter.into())
        };
        let [first, last] = self.corners.map(|(cell, like)| {
            // A maze is mostly entered and left at its corners, which one example cannot show.
            let is_maze = self.grids.are_stacked && is(cell, b".") && self.cells >= 100;
            (is_maze || self.is_rare(like, self.count - 1) && !is(cell, b"()[]{}"), cell)
        });
        vec![(first.0, Pattern::First(first.1)), (last.0, Pattern::Last(last.1))]
    }

    /// Such as the start of a maze, or the 0 that stands for a root's parent.
    fn marks(&self, subject: Subject) -> Vec<(bool, Pattern)> {
        let (item, is_roomy) = (subject.item(), self.cells >= 4 * self.count);
        if self.grids.of_letters {
            let are_several = self.count > 2 || self.count > 1 && self.grids.are_stacked;
            let would_tell =
                item.letters.len() <= 8 && is_roomy && (are_several || self.cells >= 50);
            return item.letters.iter().map(|&it| (would_tell, Pattern::Once(it.into()))).collect();
        }
        let is_mark = (-1..=0).contains(&item.least) && !item.distinct && item.reaches_upper;
        vec![(
            is_mark && is_roomy && (self.count > 5 || self.cells >= 50),
            Pattern::Once(item.least),
        )]
    }
}
