//! Whether a field is a number, a word or a fixed token.

use super::item::{Item, Items};
use super::site::{Site, Sizes};
use crate::format::guess::column::{Columns, Reading};
use crate::format::guess::formula::{Field, Formula, Term};
use crate::format::guess::layout::part::Count;
use crate::format::guess::sheet;
use crate::text::escape;

/// Reads the field's column, and describes it with no regard to rules.
pub fn item(
    columns: &mut Columns,
    site: &Site,
    field: Field,
    items: &Items,
    sizes: &Sizes,
) -> Result<Item, String> {
    columns.read(field, Reading::Words);
    let length = stated_length(columns, site, field, items, sizes);
    let is_counted =
        length.is_some_and(|it| it.plus == 0 && it.base().is_some() || columns.of(field).most > 10);
    let is_word = !sizes.has(field) && are_digit_strings(columns, field, is_counted);
    let numbers = decimals(columns, field).filter(|_| !is_word);
    let numbers = numbers.map(|decimals| Reading::Numbers { decimals });
    let reading = numbers.filter(|&it| columns.read(field, it).is_some()).unwrap_or(Reading::Words);
    let column = columns.of(field);
    let mut item = Item {
        reading,
        token: None,
        is_vertex: false,
        letters: vec![],
        least: column.least,
        most: column.most,
        floor: floor(column.least, reading),
        lower: vec![],
        upper: vec![],
        reaches_upper: false,
        distinct: false,
        sorted: false,
    };
    if reading == Reading::Words {
        item.letters = letters(columns, field)?;
        let length = length.or_else(|| fixed_length(columns, site, field));
        length.into_iter().for_each(|length| item.set_exact(length));
    }
    if !sizes.has(field) && length.is_none() {
        item.token = fixed_token(columns, site, field, reading);
    }
    Ok(item)
}

/// The most that any has, if all are numbers.
fn decimals(columns: &Columns, field: Field) -> Option<u32> {
    columns.words(field).try_fold(0, |most, word| Some(sheet::number(word)?.1.max(most)))
}

/// 1 if all values are positive, or the smallest step if they are below 1.
fn floor(least: i128, reading: Reading) -> i128 {
    match reading {
        Reading::Numbers { decimals } if least >= 10_i128.pow(decimals) => 10_i128.pow(decimals),
        _ => least.min(1),
    }
}

fn stated_length(
    columns: &Columns,
    site: &Site,
    field: Field,
    items: &Items,
    sizes: &Sizes,
) -> Option<Formula> {
    let column = columns.of(field);
    if column.most == 1 || site.is_array(field) || site.is_fixed(field) {
        return None;
    }
    let mut scope = site.scope(field);
    scope.retain(|&other| items[&other].may_bound());
    // A number that counts nothing yet is likeliest. Two words are alike in length by chance.
    let is_telling = column.varies() || column.least > 20 || column.len() > 3;
    scope.retain(|other| items[other].is_integer() || is_telling);
    scope.sort_by_key(|&other| {
        (items[&other].is_word(), site.counts_block(other), sizes.has(other))
    });
    let mut lengths: Vec<Formula> = scope.iter().map(|n| n.plus(0)).collect();
    if column.varies() || column.least > 8 {
        let derived =
            |&n: &Field| [n.plus(-1), Term::Times(2, n).plus(0), n.plus(1), Term::Power(n).plus(0)];
        lengths.extend(scope.iter().filter(|n| items[n].is_integer()).flat_map(derived));
    }
    if site.table.is_some() && column.most > 3 {
        lengths.push(Term::Place.plus(0));
    }
    lengths.into_iter().find(|&length| columns.equals(field, length))
}

/// That of letters, of codes and of a board's rows. Longer words are alike by a generator's choice.
fn fixed_length(columns: &Columns, site: &Site, field: Field) -> Option<Formula> {
    let column = columns.of(field);
    let is_board = site.table.and_then(Count::formula).is_some_and(|rows| rows.term == Term::Zero);
    let is_fixed = is_board || column.most == 1 || column.len() > 1 && column.most < 10;
    (is_fixed && !column.varies()).then(|| Term::Zero.plus(column.most))
}

/// Whether tokens that may pass for numbers are strings of digits. The column holds their lengths.
fn are_digit_strings(columns: &Columns, field: Field, has_stated_length: bool) -> bool {
    let column = columns.of(field);
    let are_all = |digits: &[u8]| columns.words(field).flatten().all(|byte| digits.contains(byte));
    let is_round = |word: &[u8]| word[1..].iter().all(|&digit| digit == b'0');
    if are_all(b"01") && !columns.words(field).all(is_round) {
        return has_stated_length || column.most > 5;
    }
    let is_telling = column.varies() && column.most > 2 || column.least > 10 || column.len() > 9;
    has_stated_length && is_telling && are_all(b"0123456789")
}

fn letters(columns: &Columns, field: Field) -> Result<Vec<u8>, String> {
    let mut is_seen = [false; 256];
    for word in columns.words(field) {
        if !word.iter().all(u8::is_ascii_graphic) {
            let word = escape::short_line(word, 40);
            return Err(format!("a format's words are printable ASCII, and `{word}` is not"));
        }
        word.iter().for_each(|&byte| is_seen[usize::from(byte)] = true);
    }
    Ok((0..=u8::MAX).filter(|&byte| is_seen[usize::from(byte)]).collect())
}

/// A tag, a mark, or a token that has had many chances to be something else.
fn fixed_token(columns: &Columns, site: &Site, field: Field, reading: Reading) -> Option<Vec<u8>> {
    let first = columns.words(field).next()?;
    let starts_row = field.place == 0 && site.row.singles > 1 && site.table.is_some();
    let is_likely = match reading {
        Reading::Words => first.iter().any(|&letter| letter != first[0]) || site.row.singles > 1,
        // The only kind of query in this test, unless they are the edges of a star.
        _ => {
            starts_row
                && first.len() == 1
                && site.table.and_then(Count::formula).is_some_and(|it| it.plus == 0)
        }
    };
    let is_plain = is_likely && columns.of(field).len() >= 8 && !site.is_array(field);
    let is_token = is_plain || site.is_fixed(field);
    let is_fixed = is_token && !first.contains(&b'"') && columns.words(field).all(|it| it == first);
    is_fixed.then(|| first.to_vec())
}
