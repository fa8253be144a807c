//! The passes for when no edit helps: they look for another failure among smaller inputs.

use super::best::{Best, Shrunk};
use super::places::Places;
use super::roles::{Role, limits};
use super::rows::swap_rows;
use super::target::Target;
use crate::format::document::Document;
use crate::format::syntax::FieldId;
use crate::random::Random;

const MUTANTS: usize = 300;

/// A place or two fewer, and a few values changed to make up for it.
pub fn search_mutants(best: &mut Best) -> Shrunk {
    let targets = Target::all(best.document.layout);
    let fields = best.fields(&[Role::Amount, Role::Bounded, Role::Letter, Role::Vertex]);
    if targets.is_empty() || fields.is_empty() {
        return Ok(());
    }
    let tries = 0..MUTANTS.min(best.reach());
    best.first(tries, |document, &index| {
        let random = &mut Random::new(0, "mutant", index);
        let mut edited = (0..8).find_map(|_| cut_one(document, &targets, random))?;
        for _ in 0..random.pick(&[1, 1, 2, 2, 3, 5]) {
            nudge(&mut edited, document, random.pick(&fields), random);
        }
        Some(edited)
    })
    .map(drop)
}

fn cut_one<'a>(
    document: &Document<'a>,
    targets: &[Target<'a>],
    random: &mut Random,
) -> Option<Document<'a>> {
    let target = &targets[random.below(targets.len())];
    let occurrence = random.within(0..=target.occurrences(document).checked_sub(1)?);
    let width = random.pick(&[1, 1, 1, 2]);
    let start = random.within(0..=target.length(document, occurrence).checked_sub(width)?);
    target.cut(document, occurrence, &Places::span(start, width), random.pick(target.ways()))
}

/// Changes one value, often by way of another that the field had before the cut.
fn nudge(document: &mut Document, before: &Document, field: FieldId, random: &mut Random) {
    let (table, limits) = (document.layout.home[field], limits(document.layout, field));
    let Some(last) = document.rows(table).checked_sub(1) else { return };
    let row = random.within(0..=last);
    let (value, other) =
        (document.get(field, row), before.get(field, random.below(before.rows(table))));
    let step = random.pick(&[-2, -1, -1, 1, 1, 2]);
    let value = match random.below(10) {
        0 => limits.low,
        1 => limits.high,
        2 => other,
        3 => value.saturating_add(other),
        4 => value.saturating_mul(random.pick(&[-1, 2, 3])),
        5 => {
            let rows = document.group(table, document.group_of(table, row));
            return swap_rows(document, table, [row, random.within(rows.start..=rows.end - 1)]);
        }
        6 => other.saturating_add(step),
        _ => value.saturating_add(step),
    };
    document.set(field, row, value);
}
