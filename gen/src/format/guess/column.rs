//! The tokens of the examples, gathered by the field that they are.

use super::formula::{Field, Formula};
use super::layout::part::{Part, Row};
use super::layout::walk;
use super::sheet::{self, Sheet};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Numbers { decimals: u32 },
    Words,
}

pub const INTEGERS: Reading = Reading::Numbers { decimals: 0 };

#[derive(Default)]
pub struct Column {
    /// Their numbers in the sheet, which rise.
    pub tokens: Vec<u32>,
    /// Numbers in units of the last decimal, or the lengths of words.
    pub values: Vec<i128>,
    /// Where each array starts. Empty for a single token.
    array_starts: Vec<u32>,
    /// Where each pass through the nearest `repeat` starts.
    run_starts: Vec<u32>,
    pub least: i128,
    pub most: i128,
}

impl Column {
    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    fn ranges<'a>(&'a self, starts: &'a [u32]) -> impl Iterator<Item = Range<usize>> + 'a {
        let ends = starts.iter().skip(1).map(|&end| end as usize).chain([self.len()]);
        starts.iter().zip(ends).map(|(&start, end)| start as usize..end)
    }

    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.ranges(&self.run_starts)
    }

    /// The stretches in which `i` counts: each array, or else each run.
    pub fn lists(&self) -> impl Iterator<Item = Range<usize>> {
        self.ranges(if self.array_starts.is_empty() {
            &self.run_starts
        } else {
            &self.array_starts
        })
    }

    /// Its first token on each of its lines.
    fn line_starts(&self) -> impl Iterator<Item = u32> {
        let singles = self.tokens.iter().copied().filter(|_| self.array_starts.is_empty());
        singles.chain(self.array_starts.iter().map(|&start| self.tokens[start as usize]))
    }

    pub fn listed_values(&self) -> impl Iterator<Item = &[i128]> {
        self.lists().map(|list| &self.values[list])
    }

    /// Whether the values are not all the same.
    pub fn varies(&self) -> bool {
        self.least < self.most
    }
}

pub struct Columns {
    pub sheet: Sheet,
    columns: BTreeMap<Field, Column>,
}

impl Columns {
    /// `None` unless every example has this layout. There are no values until `read`.
    pub fn gather(sheet: Sheet, layout: &[Part]) -> Option<Columns> {
        let mut visits = walk::visits(&sheet, layout)?;
        visits.sort_by_key(|visit| visit.row);
        let mut columns = BTreeMap::new();
        for row in layout.iter().flat_map(Part::rows) {
            let visits = &visits[visits.partition_point(|visit| visit.row < row.id)..];
            let visits = &visits[..visits.partition_point(|visit| visit.row == row.id)];
            columns.extend(row.fields().map(|field| (field, column(&sheet, row, field, visits))));
        }
        Some(Columns { sheet, columns })
    }

    pub fn of(&self, field: Field) -> &Column {
        &self.columns[&field]
    }

    pub fn words(&self, field: Field) -> impl Iterator<Item = &[u8]> + Clone {
        self.of(field).tokens.iter().map(|&token| self.sheet.token(token))
    }

    /// How many rounds each example has of a block that is in no other.
    pub fn rounds(&self, block: &[Part]) -> Vec<usize> {
        let firsts = block[0].rows().into_iter().map(|row| self.of(row.field(0)));
        let mut starts: Vec<u32> = firsts.flat_map(Column::line_starts).collect();
        starts.sort_unstable();
        let before = |token: u32| starts.partition_point(|&start| start < token);
        let examples = self.sheet.examples.iter().map(|lines| self.sheet.tokens_of(lines));
        examples.map(|tokens| before(tokens.end) - before(tokens.start)).collect()
    }

    /// `None` if a token is not of that kind.
    pub fn read(&mut self, field: Field, reading: Reading) -> Option<()> {
        let value = |token: &[u8]| match reading {
            Reading::Words => Some(token.len() as i128),
            Reading::Numbers { decimals } => {
                let (digits, own) = sheet::number(token)?;
                let value = digits.checked_mul(10_i128.pow(decimals.checked_sub(own)?))?;
                (value.abs() < 10_i128.pow(30)).then_some(value)
            }
        };
        let values: Vec<i128> = self.words(field).map(value).collect::<Option<_>>()?;
        let column = self.columns.get_mut(&field)?;
        column.least = values.iter().copied().min().unwrap_or(0);
        column.most = values.iter().copied().max().unwrap_or(0);
        column.values = values;
        Some(())
    }

    /// Each value of the field, with what the formula comes to at that point of the input.
    pub fn beside(
        &self,
        field: Field,
        formula: Formula,
    ) -> impl Iterator<Item = (i128, Option<i128>)> {
        let column = self.of(field);
        let others: Vec<(Field, &Column)> = formula.fields().map(|f| (f, self.of(f))).collect();
        let places = column.lists().flat_map(|list| list.zip(1..));
        places.map(move |(index, place)| {
            let latest = |wanted: Field| {
                let (_, other) = others.iter().find(|(other, _)| *other == wanted)?;
                if wanted.row == field.row && other.len() == column.len() {
                    return other.values.get(index).copied();
                }
                let before = other.tokens.partition_point(|&token| token < column.tokens[index]);
                other.values.get(before.checked_sub(1)?).copied()
            };
            (column.values[index], formula.value(latest, place))
        })
    }

    pub fn equals(&self, field: Field, formula: Formula) -> bool {
        self.beside(field, formula).all(|(value, other)| Some(value) == other)
    }

    /// The value of an earlier field at each run or list of this one.
    pub fn before(&self, field: Field, stretch: &Range<usize>, earlier: Field) -> Option<i128> {
        let (start, earlier) = (self.of(field).tokens[stretch.start], self.of(earlier));
        let count = earlier.tokens.partition_point(|&token| token < start);
        earlier.values.get(count.checked_sub(1)?).copied()
    }
}

fn column(sheet: &Sheet, row: Row, field: Field, visits: &[walk::Visit]) -> Column {
    let (mut column, mut run) = (Column::default(), None);
    let is_array = field.place == row.singles;
    for visit in visits {
        let tokens = sheet.line(visit.line).skip(field.place);
        let start = column.len() as u32;
        column.tokens.extend(tokens.take(if is_array { usize::MAX } else { 1 }));
        if column.len() as u32 == start {
            continue;
        }
        if is_array {
            column.array_starts.push(start);
        }
        if run.replace(visit.run) != Some(visit.run) {
            column.run_starts.push(start);
        }
    }
    column
}
