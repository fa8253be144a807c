//! What may come next in a draft, and at what cost. The costs rank layouts that all fit: the more
//! usual in contests, the cheaper. A line costs 1, and each single token on it a half.

use super::draft::{Draft, Ground};
use super::part::{Count, MOST_SINGLES, Row};
use super::walk::Cursor;
use crate::format::guess::formula::{Field, Formula, Term, near, pairs};
use crate::format::guess::sheet::{self, Sheet};

pub const BLOCK_COST: f32 = 0.7;
pub const EITHER_COST: f32 = 3.0;
const LINE_COST: f32 = 1.0;
const SINGLE_COST: f32 = 0.5;
const ARRAY_COST: f32 = 0.9;
const REPEAT_COST: f32 = 0.8;
const UNSTATED_COST: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Measured {
    Array,
    Lines,
}

/// The counts that these fields can make.
fn formulas(draft: &Draft, fields: &[Field], measured: Measured) -> Vec<(Formula, f32)> {
    // Rows that seem to number n + 1, 2n or n + m are more often two things, one after the other.
    let joined = if measured == Measured::Lines { 2.0 } else { 0.0 };
    let mut all = vec![];
    for (index, &n) in fields.iter().enumerate() {
        // Counts tend to be used once each, in the order in which they are given.
        let passed_over = fields[..index].iter().filter(|field| !draft.used.contains(field));
        let again = if draft.used.contains(&n) { 0.2 + joined / 20.0 } else { 0.0 };
        let is_alone = fields.iter().filter(|field| field.row == n.row).count() == 1;
        let own = again + if is_alone { 0.0 } else { 0.01 + 0.02 * passed_over.count() as f32 };
        all.push((n.plus(0), own));
        let derived = [
            (n.plus(-1), 0.6),
            (n.plus(1), 1.2 + joined / 2.0),
            (n.plus(-2), 3.0),
            (n.plus(2), 3.0 + joined),
            (Term::Times(2, n).plus(0), 1.3 + joined),
            (Term::Times(2, n).plus(-1), 2.2 + joined),
            (Term::Times(2, n).plus(-2), 3.0 + joined),
            (Term::Times(2, n).plus(1), 2.4 + joined),
            (Term::Times(3, n).plus(0), 2.2 + 2.0 * joined),
            (Term::Times(4, n).plus(0), 3.0 + 2.0 * joined),
            (Term::Half(n).plus(0), 3.5),
            (Term::Product(n, n).plus(0), 2.6),
            (Term::Power(n).plus(0), 2.0),
            (Term::Power(n).plus(-1), 2.6),
            (Term::Pairs(n).plus(0), 2.8),
        ];
        all.extend(derived.map(|(formula, cost)| (formula, own + cost + 0.03 * index as f32)));
    }
    for (n, m) in pairs(fields) {
        all.push((Term::Product(n, m).plus(0), 2.0));
        all.push((Term::Sum(n, m).plus(0), 2.0 + joined));
    }
    all
}

/// A count that the input does not state, though it is the same in every example.
fn fixed(count: usize) -> (Formula, f32) {
    (Term::Zero.plus(count as i128), 2.7 + 0.8 * (count as f32).log2())
}

/// The value that `of` has at every cursor, if there is one.
fn shared(draft: &Draft, of: impl Fn(&Cursor) -> usize) -> Option<usize> {
    let first = of(draft.cursors.first()?);
    draft.cursors.iter().all(|cursor| of(cursor) == first).then_some(first)
}

/// The rows that fit the next line of every example, cheapest first.
pub fn rows(ground: &Ground, draft: &Draft) -> Vec<(Row, f32)> {
    let (sheet, id) = (ground.sheet, draft.row_count);
    let plain = |singles: usize| (Row { id, singles, array: None }, SINGLE_COST * singles as f32);
    let width =
        |cursor: &Cursor| if cursor.lines_left() > 0 { sheet.width(cursor.line) } else { 0 };
    let width = shared(draft, width);
    let mut rows: Vec<(Row, f32)> = match width {
        // A table that is empty in the first round may have any rows.
        _ if draft.cursors.is_empty() => (1..=4).map(plain).collect(),
        Some(width @ 1..=MOST_SINGLES) => vec![plain(width)],
        _ => vec![],
    };
    for singles in (0..=4).filter(|_| !draft.cursors.is_empty()) {
        for (length, cost) in lengths(draft, singles, width) {
            let row = Row { id, singles, array: Some(length) };
            _ = ground.spend(1);
            if fits(sheet, draft, row) && ground.spend(draft.cursors.len()).is_some() {
                rows.push((row, SINGLE_COST * singles as f32 + ARRAY_COST + cost));
            }
        }
    }
    rows.sort_by(|a, b| a.1.total_cmp(&b.1));
    rows.into_iter().take(8).map(|(row, cost)| (row, LINE_COST + cost)).collect()
}

/// Of an array that follows so many singles, on lines that perhaps all have one width.
fn lengths(draft: &Draft, singles: usize, width: Option<usize>) -> Vec<(Count, f32)> {
    let mut fields = near(draft.scope.clone());
    fields.extend((0..singles).map(|place| Field { row: draft.row_count, place }));
    let mut lengths = formulas(draft, &fields, Measured::Array);
    for (length, cost) in &mut lengths {
        // `x y` after a count that happens to be 2 is still a pair.
        let is_taken = length.fields().any(|field| draft.used.contains(&field));
        if is_taken && width.is_some_and(|width| (2..=4).contains(&width)) {
            *cost += 0.4;
        }
        if width == Some(2) && draft.outer.is_some() && draft.parts.is_empty() {
            *cost += 0.2;
        }
        // An array that shares its line is counted there, and is not a short first line.
        let is_heading = draft.outer.is_none() && width.is_some_and(|width| width <= 6);
        if singles > 0 && (is_heading || length.fields().all(|it| it.row != draft.row_count)) {
            *cost += 1.0;
        }
    }
    if singles == 0 {
        lengths
            .extend(width.filter(|&width| width > 4).map(fixed).map(|(n, cost)| (n, cost - 2.0)));
    }
    if singles == 0 && draft.outer.is_some() && draft.parts.is_empty() {
        lengths.extend([(Term::Place.plus(0), 1.0), (Term::Place.plus(1), 1.5)]);
        let falling = |&n: &Field| [0, 1].map(|plus| (Term::LessPlace(n).plus(plus), 1.5));
        lengths.extend(fields.iter().flat_map(falling));
    }
    let mut lengths: Vec<_> =
        lengths.into_iter().map(|(length, cost)| (Count::Stated(length), cost)).collect();
    let is_last = draft.cursors.iter().all(|cursor| cursor.lines_left() == 1);
    if singles == 0 && is_last && draft.outer.is_none() && may_be_unstated(draft, width) {
        lengths.push((Count::Rest, UNSTATED_COST / 2.0));
    }
    lengths
}

fn fits(sheet: &Sheet, draft: &Draft, row: Row) -> bool {
    // Only a later round can show an array that is empty in the first.
    let mut may_show = draft.outer.is_some();
    let all_pass = draft.cursors.iter().all(|before| {
        let mut cursor = *before;
        let passes = cursor.pass(sheet, row, 1).is_some();
        may_show |= cursor.line > before.line && sheet.width(before.line) > row.singles;
        passes
    });
    all_pass && may_show
}

/// Not after a number, which may be a count of a kind that we do not know, and not if several
/// examples agree on a size.
fn may_be_unstated(draft: &Draft, size: Option<usize>) -> bool {
    draft.scope.is_empty() && (size.is_none() || draft.cursors.len() == 1)
}

/// The counts of a `repeat` that could start here, cheapest first.
pub fn repeats(ground: &Ground, draft: &Draft) -> Vec<(Count, f32)> {
    let sheet = ground.sheet;
    let mut counts = formulas(draft, &near(draft.scope.clone()), Measured::Lines);
    let run = shared(draft, |cursor| ground.alike(cursor.line).min(cursor.lines_left()));
    counts.extend(run.filter(|&run| run > 2).map(fixed));
    _ = ground.spend(counts.len());
    counts.retain(|&(count, cost)| {
        let times = |cursor: &Cursor| cursor.count(sheet, count, 1);
        let has_room =
            |cursor: &Cursor| times(cursor).is_some_and(|n| n <= cursor.lines_left() + 1);
        let may_show = draft.outer.is_some() && cost < 1.2;
        draft.cursors.iter().all(has_room)
            && (may_show || draft.cursors.iter().any(|cursor| times(cursor) != Some(0)))
    });
    let mut counts: Vec<_> =
        counts.into_iter().map(|(count, cost)| (Count::Stated(count), cost)).collect();
    if draft.outer.is_none() && may_be_unstated(draft, shared(draft, Cursor::lines_left)) {
        counts.push((Count::Rest, UNSTATED_COST));
    }
    if draft.row_count == 0 && ends_with_mark(sheet) {
        counts.push((Count::UpToMark, 1.5));
    }
    counts.sort_by(|a, b| a.1.total_cmp(&b.1));
    counts.into_iter().take(24).map(|(count, cost)| (count, REPEAT_COST + cost)).collect()
}

/// Whether all examples end in one line of zeros, of −1 or of one word.
fn ends_with_mark(sheet: &Sheet) -> bool {
    let Some(mark) = sheet.examples[0].clone().last() else { return false };
    let is_mark = |line: usize| sheet.tokens(line).eq(sheet.tokens(mark));
    let is_blank = |token: &[u8]| match sheet::number(token) {
        Some((value, _)) => value == 0 || value == -1,
        None => sheet.examples.len() > 2 && sheet.width(mark) == 1,
    };
    let ends_so = |lines: &std::ops::Range<usize>| lines.len() > 2 && is_mark(lines.end - 1);
    sheet.tokens(mark).all(is_blank) && sheet.examples.iter().all(ends_so)
}
