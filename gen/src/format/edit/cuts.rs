//! The passes that take tokens and letters out.

use super::axis::Axis;
use super::best::{Best, Shrunk, sample};
use super::places::Places;
use super::renumber::Way;
use super::roles::{Role, limits};
use super::rows::{has_own_count, twins};
use super::target::Target;
use crate::format::document::{Document, Shape, TableId};
use crate::format::syntax::{FieldId, Interval};

/// A first look takes no more runs, or occurrences, than this.
pub const FEW: usize = 16;
/// Up to this length every run and every pair of places is tried.
const SHORT: usize = 12;

pub fn cut_coarsely(best: &mut Best) -> Shrunk {
    for target in Target::all(best.document.layout) {
        cut_runs(best, &target, FEW)?;
    }
    Ok(())
}

pub fn cut_finely(best: &mut Best) -> Shrunk {
    for target in Target::all(best.document.layout) {
        cut_runs(best, &target, best.reach())?;
    }
    Ok(())
}

/// For a format that is looser than the problem, and leaves out what bounds a place.
pub fn cut_suspected_places(best: &mut Best) -> Shrunk {
    for axis in Axis::all(best.document.layout) {
        if let Some(axis) = axis.widened(&best.document) {
            cut_runs(best, &Target::Places(axis), FEW)?;
        }
    }
    Ok(())
}

fn cut_runs<'a>(best: &mut Best<'a, '_>, target: &Target<'a>, most: usize) -> Shrunk {
    for occurrence in sample(target.occurrences(&best.document), most) {
        if let Target::Places(axis) = target {
            best.first([false, true].into_iter(), |document, &spare_ends| {
                let unused = unused(document, axis, occurrence, spare_ends)?;
                target.cut(document, occurrence, &unused, Way::Merge)
            })?;
            // The places between pointers hold nothing, and lowering numbers closes those gaps.
            let is_bare =
                axis.measured.is_empty() && axis.links.is_none_or(|it| it.graph.is_none());
            if is_bare && target.length(&best.document, occurrence) > best.size().tokens {
                continue;
            }
        }
        let length = |document: &Document| target.length(document, occurrence);
        best.sweep(length, most, target.ways(), |document, run, way| {
            target.cut(document, occurrence, &Places::new([run]), way)
        })?;
    }
    Ok(())
}

/// The places that nothing points at.
fn unused(document: &Document, axis: &Axis, row: usize, spare_ends: bool) -> Option<Places> {
    let length = axis.length(document, row);
    let mut used = vec![length];
    for pointer in &axis.pointers {
        let rows = document.related(document.layout.home[pointer.field], (axis.home, row));
        used.extend(rows.filter_map(|row| pointer.place(document.get(pointer.field, row))));
    }
    used.extend([0, length.checked_sub(1)?].into_iter().filter(|_| spare_ends));
    used.retain(|&place| place <= length);
    used.sort_unstable();
    let starts = std::iter::once(0).chain(used.iter().map(|place| place + 1));
    Some(Places::new(starts.zip(&used).map(|(start, &end)| start..end)))
}

/// What halving misses in a short list: a run of any length anywhere, or two places apart, as a
/// pair of brackets is.
pub fn cut_every_run_and_pair(best: &mut Best) -> Shrunk {
    for target in Target::all(best.document.layout) {
        for occurrence in sample(target.occurrences(&best.document), FEW) {
            let length = target.length(&best.document, occurrence);
            let span = if length <= 4 * SHORT { length } else { SHORT.min(best.reach() / length) };
            let firsts = (0..length).filter(|_| length <= SHORT * SHORT * SHORT);
            let pairs = firsts.flat_map(|a| (a + 1..length.min(a + span)).map(move |b| (a, b)));
            let ways = &target.ways()[..if length <= SHORT { target.ways().len() } else { 1 }];
            let edits = pairs.flat_map(|(a, b)| {
                ways.iter().flat_map(move |&way| [(a..b + 1, b..b, way), (a..a + 1, b..b + 1, way)])
            });
            best.first(edits.take(SHORT * SHORT * SHORT), |document, (a, b, way)| {
                target.cut(document, occurrence, &Places::new([a.clone(), b.clone()]), *way)
            })?;
        }
    }
    Ok(())
}

/// Fewer numbers may do only if they are larger, as in a sum that overflows.
pub fn cut_and_push_to_bounds(best: &mut Best) -> Shrunk {
    let layout = best.document.layout;
    let fields = best.fields(&[Role::Amount, Role::Bounded, Role::Letter]);
    let singly = fields.iter().take(FEW / 2).map(std::slice::from_ref);
    let amounts = best.fields(&[Role::Amount]);
    let groups: Vec<&[FieldId]> = [&amounts[..], &fields[..]].into_iter().chain(singly).collect();
    let ends: [fn(Interval) -> i128; 2] = [|limits| limits.high, |limits| limits.low];
    for target in Target::all(layout) {
        for occurrence in sample(target.occurrences(&best.document), 4) {
            let length = target.length(&best.document, occurrence);
            let doubling = std::iter::successors(Some(1), |left: &usize| left.checked_mul(2));
            let lefts = doubling.take_while(|&left| left < length).chain(length.checked_sub(1));
            let pushes = groups.iter().flat_map(|&group| ends.map(|end| (group, end)));
            let edits = lefts.flat_map(|left| pushes.clone().map(move |push| (left, push)));
            best.first(edits, |document, &(left, (group, end))| {
                let tail = Places::span(left, length - left);
                let mut edited = target.cut(document, occurrence, &tail, Way::Merge)?;
                group.iter().for_each(|&field| edited.map(field, |_| end(limits(layout, field))));
                Some(edited)
            })?;
        }
    }
    Ok(())
}

/// Rows go, and their amounts are added to a neighbour's.
pub fn merge_neighbours(best: &mut Best) -> Shrunk {
    let layout = best.document.layout;
    let amounts = best.fields(&[Role::Amount, Role::Bounded]);
    for table in (0..layout.tables.len()).filter(|&table| has_own_count(layout, table)) {
        let is_here = |&field: &FieldId| twins(layout, table).contains(&layout.home[field]);
        let fields: Vec<FieldId> = amounts.iter().copied().filter(is_here).collect();
        let target = Target::Rows(table);
        for group in sample(target.occurrences(&best.document), FEW).filter(|_| !fields.is_empty())
        {
            let length = |document: &Document| target.length(document, group).saturating_sub(1);
            best.sweep(length, FEW, &[false, true], |document, run, only_every_other| {
                let step = 1 + usize::from(only_every_other);
                let (mut edited, first) = (document.clone(), document.group(table, group).start);
                let doomed = run.step_by(step);
                doomed.clone().for_each(|place| hand_on(&mut edited, &fields, first + place));
                target.cut(&edited, group, &Places::each(doomed), Way::Merge)
            })?;
        }
    }
    Ok(())
}

fn hand_on(document: &mut Document, fields: &[FieldId], row: usize) {
    for &field in fields {
        if row + 1 < document.rows(document.layout.home[field]) {
            let sum = document.get(field, row).saturating_add(document.get(field, row + 1));
            document.set(field, row + 1, sum);
        }
    }
}

/// A line of an `either` becomes another, and keeps the numbers that have the same names.
pub fn switch_choices(best: &mut Best) -> Shrunk {
    let tables = &best.document.layout.tables;
    let either = |table: TableId| match tables[table].shape {
        Shape::Choice { either } => Some(either),
        _ => None,
    };
    for from in (0..tables.len()).filter(|&table| either(table).is_some()) {
        let others = (0..tables.len()).filter(|&to| to != from && either(to) == either(from));
        let rows = sample(best.document.rows(from), 4 * FEW);
        let edits = rows.flat_map(|row| others.clone().map(move |to| (row, to)));
        best.first_change(edits, |document, &(row, to)| switch(document, (from, row), to))?;
    }
    Ok(())
}

fn switch(document: &mut Document, (from, row): (TableId, usize), to: TableId) {
    let (layout, group) = (document.layout, document.group_of(from, row));
    document.rearrange(to, |at, rows| rows.map(Some).chain((at == group).then_some(None)));
    let name = |field: FieldId| &layout.format.fields[field].name;
    for &new in &layout.tables[to].fields {
        if let Some(&old) = layout.tables[from].fields.iter().find(|&&old| name(old) == name(new)) {
            document.set(new, document.group(to, group).start, document.get(old, row));
        }
    }
    document.retain(from, |other| other != row);
}
