//! Follows a layout through an example, line by line.

use super::part::{Count, MOST_ROWS, Part, Row};
use crate::format::guess::formula::{Field, Formula};
use crate::format::guess::sheet::Sheet;

/// A place in an example.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub line: usize,
    pub end: usize,
    /// The line on which each row was last met.
    latest: [u32; MOST_ROWS],
}

impl Cursor {
    pub fn starts(sheet: &Sheet) -> impl Iterator<Item = Cursor> {
        let latest = [0; MOST_ROWS];
        sheet.examples.iter().map(move |lines| Cursor { line: lines.start, end: lines.end, latest })
    }

    pub fn lines_left(&self) -> usize {
        self.end - self.line
    }

    pub fn integer(&self, sheet: &Sheet, field: Field) -> Option<i128> {
        match self.latest.get(field.row) {
            Some(&line) => sheet.integer(line as usize, field.place),
            // A kind of query, which only its own line can refer to.
            None => sheet.integer(self.line, field.place),
        }
    }

    pub fn count(&self, sheet: &Sheet, formula: Formula, place: usize) -> Option<usize> {
        formula.value(|field| self.integer(sheet, field), place)?.try_into().ok()
    }

    /// Steps over the row, which takes no line if it is just an empty array.
    pub fn pass(&mut self, sheet: &Sheet, row: Row, place: usize) -> Option<()> {
        if row.singles > 0 {
            (self.lines_left() > 0).then_some(())?;
            if let Some(latest) = self.latest.get_mut(row.id) {
                *latest = self.line as u32;
            }
        }
        let found = if self.lines_left() > 0 { sheet.width(self.line) } else { 0 };
        let width = match row.array {
            None => row.singles,
            Some(Count::Stated(length)) => {
                self.count(sheet, length, place)?.checked_add(row.singles)?
            }
            Some(_) => found.max(row.singles + 1),
        };
        if width > 0 {
            (width == found).then_some(())?;
            self.line += 1;
        }
        Some(())
    }
}

/// A line, and the row that it is.
#[derive(Clone, Copy)]
pub struct Visit {
    pub row: usize,
    pub line: usize,
    /// The line on which the nearest `repeat` began, or else the example.
    pub run: usize,
}

pub trait Visitor {
    fn visit(&mut self, visit: Visit) -> Option<()>;

    /// Whether so many lines from this one all have that width, if the visitor knows and has no
    /// need to see them.
    fn skips(&mut self, _line: usize, _lines: usize, _width: usize) -> Option<bool> {
        None
    }
}

impl Visitor for Vec<Visit> {
    fn visit(&mut self, visit: Visit) -> Option<()> {
        self.push(visit);
        Some(())
    }
}

/// Every line of the sheet, if each example has this layout.
pub fn visits(sheet: &Sheet, layout: &[Part]) -> Option<Vec<Visit>> {
    let mut visits = vec![];
    for mut cursor in Cursor::starts(sheet) {
        Walk { sheet, cursor: &mut cursor, visitor: &mut visits }.parts(layout)?;
        (cursor.lines_left() == 0).then_some(())?;
    }
    Some(visits)
}

pub struct Walk<'a, V> {
    pub sheet: &'a Sheet,
    pub cursor: &'a mut Cursor,
    pub visitor: &'a mut V,
}

impl<V: Visitor> Walk<'_, V> {
    pub fn parts(&mut self, parts: &[Part]) -> Option<()> {
        self.block(parts, self.cursor.line, 1)
    }

    fn block(&mut self, block: &[Part], run: usize, place: usize) -> Option<()> {
        block.iter().try_for_each(|part| match part {
            Part::Row(row) => self.row(*row, run, place),
            Part::Repeat { count, block } => self.repeat(*count, block),
            Part::Either { id, kinds } => {
                (self.cursor.lines_left() > 0).then_some(())?;
                let tag = self.sheet.first_token(self.cursor.line);
                let row = match kinds.is_empty() {
                    true => Row { id: *id, singles: 0, array: Some(Count::Rest) },
                    false => kinds.iter().find(|kind| kind.tag == tag)?.row,
                };
                self.row(row, run, place)
            }
        })
    }

    fn row(&mut self, row: Row, run: usize, place: usize) -> Option<()> {
        let line = self.cursor.line;
        self.cursor.pass(self.sheet, row, place)?;
        if self.cursor.line == line {
            return Some(());
        }
        self.visitor.visit(Visit { row: row.id, line, run })
    }

    fn repeat(&mut self, count: Count, block: &[Part]) -> Option<()> {
        let run = self.cursor.line;
        let Count::Stated(formula) = count else {
            return self.rest(block, usize::from(count == Count::UpToMark));
        };
        let times = self.cursor.count(self.sheet, formula, 1)?;
        // One round may be empty, as the last row of a triangle is.
        (times <= self.cursor.lines_left() + 1).then_some(())?;
        let lines = times * block.len();
        if let Some(fits) = one_width(block).and_then(|width| self.visitor.skips(run, lines, width))
        {
            return (fits && lines <= self.cursor.lines_left()).then(|| self.cursor.line += lines);
        }
        (1..=times).try_for_each(|place| {
            let line = self.cursor.line;
            self.block(block, run, place)?;
            (self.cursor.line > line || place == 1 || place == times).then_some(())
        })
    }

    fn rest(&mut self, block: &[Part], spare_lines: usize) -> Option<()> {
        let (run, mut place) = (self.cursor.line, 0);
        while self.cursor.lines_left() > spare_lines {
            let line = self.cursor.line;
            place += 1;
            self.block(block, run, place)?;
            (self.cursor.line > line).then_some(())?;
        }
        Some(())
    }
}

/// The width of every line of a block that has only rows of single tokens, all alike.
pub fn one_width(block: &[Part]) -> Option<usize> {
    let mut widths = block.iter().map(|part| match part {
        Part::Row(Row { singles, array: None, .. }) => Some(*singles),
        _ => None,
    });
    let first = widths.next()??;
    widths.all(|width| width == Some(first)).then_some(first)
}
