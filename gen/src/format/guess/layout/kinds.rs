//! Kinds of query: lines that their first token tells apart.

use super::part::{Count, Kind, MOST_ROWS, MOST_SINGLES, Part, Row};
use super::walk::Visit;
use crate::format::guess::formula::{Field, Term};
use crate::format::guess::sheet::{self, Sheet};

const MOST_KINDS: usize = 12;

/// The kinds of these lines, which are the `either` with this id.
pub fn kinds(sheet: &Sheet, id: usize, lines: &[usize]) -> Option<Vec<Kind>> {
    let mut tags: Vec<(&[u8], Vec<usize>)> = vec![];
    for &line in lines {
        let tag = sheet.first_token(line);
        match tags.iter().position(|(known, _)| *known == tag) {
            Some(known) => tags[known].1.push(line),
            None if tags.len() < MOST_KINDS && may_be_tag(tag) => tags.push((tag, vec![line])),
            None => return None,
        }
    }
    tags.sort_by_key(|(tag, _)| (sheet::integer(tag), *tag));
    let ids = MOST_ROWS + id * MOST_KINDS..;
    let kind = |(id, (tag, lines)): (usize, (&[u8], Vec<usize>))| {
        Some(Kind { tag: tag.to_vec(), row: row_of(sheet, id, &lines)? })
    };
    ids.zip(tags).map(kind).collect()
}

fn may_be_tag(token: &[u8]) -> bool {
    match sheet::number(token) {
        Some((value, decimals)) => decimals == 0 && (-1..=MOST_KINDS as i128).contains(&value),
        None => token.len() <= 20 && !token[0].is_ascii_digit() && !token.contains(&b'"'),
    }
}

fn row_of(sheet: &Sheet, id: usize, lines: &[usize]) -> Option<Row> {
    let width = sheet.width(lines[0]);
    if width <= MOST_SINGLES && lines.iter().all(|&line| sheet.width(line) == width) {
        return Some(Row { id, singles: width, array: None });
    }
    let counted = |singles: usize, place: usize| {
        let length = |line: usize| sheet.width(line) as i128 - singles as i128;
        let fits = lines.iter().all(|&line| sheet.integer(line, place) == Some(length(line)));
        let array = Some(Count::Stated(Field { row: id, place }.plus(0)));
        fits.then_some(Row { id, singles, array })
    };
    (2..=4).find_map(|singles| (1..singles).rev().find_map(|place| counted(singles, place)))
}

pub fn lines_of(visits: &[Visit], row: usize) -> Vec<usize> {
    visits.iter().filter(|visit| visit.row == row).map(|visit| visit.line).collect()
}

/// Gives each `either` its kinds, and makes one of each table whose rows start with a tag.
pub fn tell_apart(sheet: &Sheet, visits: &[Visit], parts: &mut [Part]) {
    for part in parts {
        let Part::Repeat { count, block } = part else { continue };
        // n − 1 rows are a tree, even if they all start at one of a few vertices.
        let is_plain = count.formula().is_none_or(|count| count.plus == 0);
        let (id, is_either) = match block[..] {
            [Part::Either { id, .. }] => (id, true),
            [Part::Row(row)] if (1..=6).contains(&row.singles) && is_plain => (row.id, false),
            _ => {
                tell_apart(sheet, visits, block);
                continue;
            }
        };
        let lines = lines_of(visits, id);
        let Some(kinds) = kinds(sheet, id, &lines) else { continue };
        if is_either || are_queries(sheet, block[0].rows()[0], &kinds, &lines) {
            block[0] = Part::Either { id, kinds };
        }
    }
}

/// Whether lines that one row also describes are better told apart.
fn are_queries(sheet: &Sheet, row: Row, kinds: &[Kind], lines: &[usize]) -> bool {
    let tags: Option<Vec<i128>> = kinds.iter().map(|kind| sheet::integer(&kind.tag)).collect();
    let Some(tags) = tags else {
        let is_name = |kind: &Kind| kind.tag.len() > 1 && kind.tag[0].is_ascii_alphabetic();
        let is_telling = row.singles > 1 || kinds.iter().any(is_name) && lines.len() >= 20;
        return is_telling && row.array.is_none() && lines.len() >= 3 * kinds.len();
    };
    let (first, last) = (tags[0], tags[tags.len() - 1]);
    let are_numbered = tags.len() > 1 && first <= 1 && last - first + 1 == tags.len() as i128;
    if !are_numbered || lines.len() < 4 * tags.len() {
        return false;
    }
    match row.array.and_then(Count::formula).map(|length| length.term) {
        // `1 x` and `2 l r` look like lists of one and of two.
        Some(Term::Times(1, field)) if field == row.field(0) => {
            first == 1 && (last == 2 || last == 3 && lines.len() >= 30)
        }
        Some(_) => false,
        // The two ends of an edge have one range, and are seldom equal.
        None => {
            let second = |line: &usize| sheet.integer(*line, 1);
            let is_wider =
                lines.iter().any(|line| second(line).map_or(last <= 3, |x| x > 2 * last));
            let loops = lines.iter().filter(|&line| second(line) == sheet.integer(*line, 0));
            let is_mixed = row.singles > 2 && last <= 3 && loops.count() >= 20;
            row.singles > 1 && last <= 5 && (is_wider || is_mixed)
        }
    }
}
