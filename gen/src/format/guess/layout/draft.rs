//! A layout in the making, with a cursor in each example at the line that it has reached.

use super::kinds::{kinds, lines_of};
use super::part::{Count, Kind, Part, Row};
use super::walk::{Cursor, Visit, Visitor, Walk};
use crate::format::guess::formula::Field;
use crate::format::guess::sheet::{self, Sheet};
use std::cell::Cell;
use std::rc::Rc;

/// The examples, what is known about their lines, and the work that may still be done on them.
pub struct Ground<'a> {
    pub sheet: &'a Sheet,
    /// For each line, how many in a row from there have its width.
    same_width: Vec<u32>,
    /// Likewise, and with words in the same places.
    same_look: Vec<u32>,
    steps_left: Cell<usize>,
}

impl<'a> Ground<'a> {
    pub fn new(sheet: &'a Sheet) -> Ground<'a> {
        let is_word = |token: &[u8]| !token[0].is_ascii_digit() && sheet::number(token).is_none();
        let look = |line: usize| {
            let words = sheet.tokens(line).take(8);
            (sheet.width(line), words.fold(0, |mask, token| 2 * mask + u32::from(is_word(token))))
        };
        Ground {
            sheet,
            same_width: runs(sheet, |line| sheet.width(line)),
            same_look: runs(sheet, look),
            steps_left: Cell::new(3_000_000 + 30 * sheet.line_count()),
        }
    }

    /// `None` once the search has had its share.
    pub fn spend(&self, steps: usize) -> Option<()> {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps));
        (self.steps_left.get() > 0).then_some(())
    }

    /// How many lines from this one look alike.
    pub fn alike(&self, line: usize) -> usize {
        self.same_look.get(line).map_or(0, |&run| run as usize)
    }
}

fn runs<T: PartialEq>(sheet: &Sheet, key: impl Fn(usize) -> T) -> Vec<u32> {
    let mut runs = vec![1; sheet.line_count()];
    for lines in &sheet.examples {
        let mut next = None;
        for line in lines.clone().rev() {
            let this = Some(key(line));
            if this == next {
                runs[line] += runs[line + 1];
            }
            next = this;
        }
    }
    runs
}

/// Passes over all that it can, and keeps only the lines of queries.
struct Skimmer<'a> {
    ground: &'a Ground<'a>,
    eithers: &'a [usize],
    queries: Vec<Visit>,
}

impl Visitor for Skimmer<'_> {
    fn visit(&mut self, visit: Visit) -> Option<()> {
        if self.eithers.contains(&visit.row) {
            self.queries.push(visit);
        }
        self.ground.spend(1)
    }

    fn skips(&mut self, line: usize, lines: usize, width: usize) -> Option<bool> {
        let is_long = self.ground.same_width.get(line).is_some_and(|&run| run as usize >= lines);
        Some(lines == 0 || is_long && self.ground.sheet.width(line) == width)
    }
}

#[derive(Clone)]
pub struct Draft {
    /// Of the innermost block.
    pub parts: Vec<Part>,
    /// In an open block, these are in its first round, and there is none where it has no round.
    pub cursors: Vec<Cursor>,
    /// The count of the open block, and the draft as it was before it.
    pub outer: Option<(Count, Rc<Draft>)>,
    /// The fields that may count something here.
    pub scope: Vec<Field>,
    /// Those that already do.
    pub used: Vec<Field>,
    pub row_count: usize,
    /// The ids of the rows that are an `either`.
    eithers: Vec<usize>,
    /// How unlikely it is that a problem's author wrote this.
    pub cost: f32,
}

impl Draft {
    pub fn new(sheet: &Sheet) -> Draft {
        Draft {
            parts: vec![],
            cursors: Cursor::starts(sheet).collect(),
            outer: None,
            scope: vec![],
            used: vec![],
            row_count: 0,
            eithers: vec![],
            cost: 0.0,
        }
    }

    pub fn depth(&self) -> usize {
        self.outer.as_ref().map_or(0, |(_, outer)| outer.depth() + 1)
    }

    pub fn is_complete(&self) -> bool {
        self.outer.is_none() && self.cursors.iter().all(|cursor| cursor.lines_left() == 0)
    }

    pub fn with_row(&self, sheet: &Sheet, row: Row, cost: f32) -> Option<Draft> {
        let mut draft = self.with_part(Part::Row(row), cost);
        draft.cursors.iter_mut().try_for_each(|cursor| cursor.pass(sheet, row, 1))?;
        draft.used.extend(row.array.into_iter().flat_map(Count::fields));
        draft.scope.extend(row.single_fields().filter(|&field| {
            let is_size = |value: i128| (0..1 << 32).contains(&value);
            draft.cursors.iter().all(|cursor| cursor.integer(sheet, field).is_some_and(is_size))
        }));
        Some(draft)
    }

    /// The cursors stay, so the block must be closed next.
    pub fn with_either(&self, cost: f32) -> Draft {
        let mut draft = self.with_part(Part::Either { id: self.row_count, kinds: vec![] }, cost);
        draft.eithers.push(self.row_count);
        draft
    }

    fn with_part(&self, part: Part, cost: f32) -> Draft {
        let mut draft = self.clone();
        draft.parts.push(part);
        draft.row_count += 1;
        draft.cost += cost;
        draft
    }

    pub fn open(self: &Rc<Draft>, sheet: &Sheet, count: Count, cost: f32) -> Draft {
        let mut draft = Draft::clone(self);
        draft.parts.clear();
        draft.cursors.retain(|cursor| match count {
            Count::Stated(count) => cursor.count(sheet, count, 1) != Some(0),
            _ => cursor.lines_left() > usize::from(count == Count::UpToMark),
        });
        draft.outer = Some((count, self.clone()));
        draft.used.extend(count.fields());
        draft.cost += cost;
        draft
    }

    /// Ends the open block, if all its other rounds are like the first.
    pub fn close(&self, ground: &Ground) -> Option<Draft> {
        let (count, outer) = self.outer.as_ref()?;
        let repeat = [Part::Repeat { count: *count, block: self.parts.clone() }];
        let eithers = &self.eithers[outer.eithers.len()..];
        let mut skimmer = Skimmer { ground, eithers, queries: vec![] };
        let mut cursors = vec![];
        for mut cursor in outer.cursors.iter().copied() {
            ground.spend(4)?;
            Walk { sheet: ground.sheet, cursor: &mut cursor, visitor: &mut skimmer }
                .parts(&repeat)?;
            cursors.push(cursor);
        }
        let mut cost = self.cost;
        for &id in eithers {
            let kinds = kinds(ground.sheet, id, &lines_of(&skimmer.queries, id))?;
            if outer.outer.is_none() {
                // Lines of one width are a table, whose kinds are told apart later.
                let shape = |kind: &Kind| (kind.row.singles, kind.row.array);
                kinds.iter().find(|kind| shape(kind) != shape(&kinds[0]))?;
                cost += 0.4 * kinds.len() as f32;
            }
        }
        Some(Draft {
            parts: outer.parts.iter().cloned().chain(repeat).collect(),
            cursors,
            outer: outer.outer.clone(),
            scope: outer.scope.clone(),
            used: self.used.clone(),
            row_count: self.row_count,
            eithers: self.eithers.clone(),
            cost,
        })
    }
}
