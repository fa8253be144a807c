//! Patterns in the cells of a grid, which are letters or numbers. A lone word or array is a grid
//! of one row.

use crate::format::guess::column::Columns;
use crate::format::guess::formula::Field;

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Once(i128),
    First(i128),
    Last(i128),
    Border(i128),
    Diagonal(i128),
    Symmetric,
    Palindrome,
}

/// Where the grids of a field are.
#[derive(Clone, Copy)]
pub struct Grids {
    pub of_letters: bool,
    /// Whether the rows of a run make one grid.
    pub are_stacked: bool,
}

enum Row<'a> {
    Letters(&'a [u8]),
    Numbers(&'a [i128]),
}

pub struct Grid<'a>(Vec<Row<'a>>);

impl Grids {
    pub fn of(self, columns: &Columns, field: Field) -> impl Iterator<Item = Grid<'_>> {
        let column = columns.of(field);
        let rows: Box<dyn Iterator<Item = (usize, Row)>> = match self.of_letters {
            true => Box::new(columns.words(field).map(Row::Letters).enumerate()),
            false => {
                Box::new(column.lists().map(|at| (at.start, Row::Numbers(&column.values[at]))))
            }
        };
        let (mut rows, mut runs) = (rows.peekable(), column.runs());
        std::iter::from_fn(move || {
            let mut grid = vec![rows.next()?.1];
            let end = if self.are_stacked { runs.next()?.end } else { 0 };
            while let Some((_, row)) = rows.next_if(|(start, _)| *start < end) {
                grid.push(row);
            }
            Some(Grid(grid))
        })
    }
}

impl Grid<'_> {
    pub fn height(&self) -> usize {
        self.0.len()
    }

    fn width(&self, row: usize) -> usize {
        match self.0[row] {
            Row::Letters(cells) => cells.len(),
            Row::Numbers(cells) => cells.len(),
        }
    }

    fn at(&self, row: usize, place: usize) -> Option<i128> {
        match self.0.get(row)? {
            Row::Letters(cells) => cells.get(place).map(|&letter| letter.into()),
            Row::Numbers(cells) => cells.get(place).copied(),
        }
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.height()).flat_map(|row| (0..self.width(row)).map(move |place| (row, place)))
    }

    pub fn cells(&self) -> impl Iterator<Item = i128> {
        self.places().filter_map(|(row, place)| self.at(row, place))
    }

    /// The first cell and the last.
    pub fn corners(&self) -> Option<(i128, i128)> {
        let last = self.height() - 1;
        self.at(0, 0).zip(self.at(last, self.width(last) - 1))
    }

    pub fn has(&self, pattern: Pattern) -> bool {
        let mut places = self.places();
        match pattern {
            Pattern::Once(cell) => self.cells().filter(|&other| other == cell).take(2).count() == 1,
            Pattern::First(cell) => self.corners().is_some_and(|(first, _)| first == cell),
            Pattern::Last(cell) => self.corners().is_some_and(|(_, last)| last == cell),
            Pattern::Border(cell) => places.all(|(r, c)| {
                let is_inside = r > 0 && c > 0 && r + 1 < self.height() && c + 1 < self.width(r);
                is_inside || self.at(r, c) == Some(cell)
            }),
            Pattern::Diagonal(cell) => (0..self.height())
                .all(|r| self.width(r) == self.height() && self.at(r, r) == Some(cell)),
            Pattern::Symmetric => places.all(|(r, c)| self.at(r, c) == self.at(c, r)),
            Pattern::Palindrome => {
                places.all(|(r, c)| self.at(r, c) == self.at(r, self.width(r) - 1 - c))
            }
        }
    }
}
