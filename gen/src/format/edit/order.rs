//! The passes that keep every token, and put them in a plainer order.

use super::axis::{Axis, Fit};
use super::best::{Best, FEW, Shrunk, sample};
use super::roles::Role;
use super::rows::{swap_rows, twins};
use crate::format::document::{Document, Shape};

/// Turns each edge to run upward, and sorts each list: as a whole, or else two rows at a time.
pub fn sort_rows(best: &mut Best) -> Shrunk {
    let layout = best.document.layout;
    for (table, shape) in layout.tables.iter().enumerate().rev() {
        match shape.shape {
            Shape::Top | Shape::Choice { .. } => continue,
            Shape::List(_) => {}
            Shape::Edges(graph) => best.attempt(|document| {
                for row in 0..document.rows(table) {
                    let [u, v] = graph.ends.map(|end| document.get(end, row));
                    document.set(graph.ends[0], row, u.min(v));
                    document.set(graph.ends[1], row, u.max(v));
                }
            })?,
        }
        best.attempt(|document| {
            let old = document.clone();
            document.rearrange(table, |_, rows| {
                let mut rows: Vec<usize> = rows.collect();
                rows.sort_by(|&a, &b| old.compare_rows(table, a, b));
                rows.into_iter().map(Some)
            });
        })?;
        let rows = best.document.rows(table);
        let is_pair = |it: &Document, row| it.group_of(table, row - 1) == it.group_of(table, row);
        best.first_change((1..rows).filter(|_| rows <= FEW), |document, &row| {
            if is_pair(document, row) {
                twins(layout, table).iter().for_each(|&it| swap_rows(document, it, [row - 1, row]));
            }
        })?;
    }
    Ok(())
}

/// Letters get their names in the order in which they first appear.
pub fn rename_letters(best: &mut Best) -> Shrunk {
    let fields = best.fields(&[Role::Letter]);
    let mut seen: Vec<i128> = Vec::new();
    for letter in fields.iter().flat_map(|&field| best.document.column(field)) {
        seen.extend((!seen.contains(&letter)).then_some(letter));
    }
    let renamed = |letter: i128| seen.iter().take_while(|&&other| other != letter).count() as i128;
    best.attempt(|document| fields.iter().for_each(|&field| document.map(field, renamed)))
}

/// Two places exchange their numbers, and their rows.
pub fn relabel(best: &mut Best) -> Shrunk {
    for axis in Axis::all(best.document.layout).iter().filter(|axis| !axis.pointers.is_empty()) {
        for row in sample(best.document.rows(axis.home), FEW) {
            loop {
                let length = axis.length(&best.document, row);
                let pairs = (0..length.min(FEW)).flat_map(|b| (0..b).map(move |a| [a, b]));
                let swap =
                    |document: &mut Document, &pair: &_| swap_places(document, axis, row, pair);
                if length > FEW || best.first_change(pairs, swap)?.is_none() {
                    break;
                }
            }
        }
    }
    Ok(())
}

fn swap_places(document: &mut Document, axis: &Axis, row: usize, pair: [usize; 2]) {
    let (layout, at, length) = (document.layout, (axis.home, row), axis.length(document, row));
    for pointer in &axis.pointers {
        for row in document.related(layout.home[pointer.field], at) {
            let place = pointer.place(document.get(pointer.field, row));
            if let Some(side) = pair.iter().position(|&end| Some(end) == place) {
                document.set(pointer.field, row, pointer.first + pair[1 - side] as i128);
            }
        }
    }
    for &(table, _) in axis.measured.iter().filter(|&&(_, fit)| fit == Fit::FromEnd) {
        for group in document.related(layout.tables[table].parent, at).take(FEW) {
            let rows = document.group(table, group);
            if pair[0] + rows.len() >= length {
                swap_rows(document, table, pair.map(|place| rows.end + place - length));
            }
        }
    }
}
