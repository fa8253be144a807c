//! What the lines that a `repeat` has taken add to its cost, or take from it.

use super::draft::{Draft, Ground};
use super::part::{Part, Row};
use super::walk::{Cursor, one_width};
use crate::format::guess::formula::{Field, Formula};
use std::collections::BTreeSet;
use std::ops::Range;

/// `after` has just closed the `repeat` that `before` lacks.
pub fn cost(ground: &Ground, before: &Draft, after: &Draft) -> f32 {
    let Some(Part::Repeat { count, block }) = after.parts.last() else { return 0.0 };
    let spans = before.cursors.iter().zip(&after.cursors).map(|(from, to)| (from, to.line));
    let content = Content { ground, before, spans: spans.collect() };
    match (&block[..], count.formula()) {
        ([Part::Row(Row { array: None, .. })], _) if content.mixes_words_and_numbers() => 2.5,
        ([Part::Row(Row { singles: 2.., .. })], Some(count)) => -content.graph_bonus(count),
        ([_, _], _) if one_width(block).is_some() && !content.alternates() => 1.0,
        _ => 0.0,
    }
}

struct Content<'a> {
    ground: &'a Ground<'a>,
    before: &'a Draft,
    /// Where it starts and the line on which it has ended, in each example.
    spans: Vec<(&'a Cursor, usize)>,
}

impl Content<'_> {
    fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.spans.iter().map(|(from, end)| from.line..*end)
    }

    fn bytes(&self, line: usize) -> usize {
        self.ground.sheet.tokens(line).map(<[u8]>::len).sum()
    }

    /// The rows of a map may be either, but have one length.
    fn mixes_words_and_numbers(&self) -> bool {
        self.lines().any(|lines| {
            let change = lines.start + self.ground.alike(lines.start);
            let is_map = || {
                let length = self.bytes(change);
                self.ground.sheet.width(change) == 1 && length == self.bytes(change - 1)
            };
            change < lines.end && !is_map()
        })
    }

    /// Whether odd lines differ from even ones more than the first half does from the second.
    fn alternates(&self) -> bool {
        let (mut by_turns, mut by_halves) = (0, 0);
        for lines in self.lines() {
            let (middle, sample) = (lines.start + lines.len() / 2, (lines.len() / 2).min(100));
            for round in 0..sample {
                let pair = lines.start + 2 * round;
                by_turns += self.bytes(pair) as i64 - self.bytes(pair + 1) as i64;
                by_halves += self.bytes(lines.start + round) as i64;
                by_halves -= self.bytes(middle + round) as i64;
            }
        }
        by_turns.abs() > 2 * by_halves.abs() + 4
    }

    fn graph_bonus(&self, count: Formula) -> f32 {
        let Some(own) = count.base() else { return 0.0 };
        let mut sizes =
            self.before.scope.iter().filter(|&&n| n < own || n == own && count.plus == -1);
        if !sizes.any(|&n| self.spans.iter().take(8).all(|&span| self.are_edges(span, n))) {
            return 0.0;
        }
        // A tree comes before the queries about it.
        let is_table = |part: &Part| matches!(part, Part::Repeat { .. });
        if count.plus == -1 && !self.before.parts.iter().any(is_table) { 0.45 } else { 0.35 }
    }

    /// Whether its first lines are different edges on n vertices.
    fn are_edges(&self, (from, end): (&Cursor, usize), n: Field) -> bool {
        let sheet = self.ground.sheet;
        let Some(n) = from.integer(sheet, n) else { return false };
        let mut edges = BTreeSet::new();
        (from.line..end).take(30).all(|line| {
            _ = self.ground.spend(2);
            let vertex = |place| sheet.integer(line, place).filter(|v| (0..=n).contains(v));
            vertex(0).zip(vertex(1)).is_some_and(|(u, v)| edges.insert((u.min(v), u.max(v))))
        })
    }
}
