//! Rules about a grid's cells that depend on where they are, such as `A_{i,j} = A_{j,i}`.

use super::draft::{Condition, Draft, Note};
use super::fields::Fields;
use crate::statement::formula::{Name, Op, Term};

/// What `repeat … as` calls the place of a grid's row.
pub const ROW: &str = "row";

impl Fields<'_> {
    /// `i` runs down the rows and `j` along them. In a format those are `row` and `i`.
    pub fn require_of_cells(&self, term: &Term, field: usize) -> Option<Vec<Note>> {
        let grid = &self[field];
        let is_grid = (grid.is_word || grid.is_array()) && grid.value.first == 1;
        let rows = self.facts.rows_around(grid.line).filter(|_| is_grid)?;
        let is_cell = |name: &&Name| grid.value.is_called(name);
        let cells: Vec<&Name> = term.names().into_iter().filter(is_cell).collect();
        // A format can look back at earlier rows only.
        let lateness = |cell: &&&Name| match cell.indices.first() {
            Some(&Term::Number(row)) => row,
            row => row.map_or(0, |it| it.split_constant().1),
        };
        let [row, _] = &cells.iter().rev().max_by_key(lateness)?.indices[..] else { return None };
        if *row == Term::name("i").plus(1) {
            return self.require_of_cells(&term.replace("i", &Term::name("i").plus(-1)), field);
        }
        let runs = |index: &Term| index.names().iter().any(|name| "ij".contains(&name.base));
        let is_anywhere = cells.iter().any(|cell| cell.indices.iter().any(runs));
        let own_row = is_anywhere.then_some(row);
        let mut term = self.in_grid(term, field, own_row)?;
        if own_row.is_some_and(|row| *row != Term::name("i")) {
            let row = self.in_grid(row, field, None).filter(|_| !runs(row))?;
            term = Term::name(ROW).join(Op::Ne, row).join(Op::Or, term);
        }

        let over_depth = (!is_anywhere).then_some(self.facts.lines[rows].depth);
        let named = is_anywhere.then_some(Note::NamedRows(rows));
        Some(
            named.into_iter().chain([Note::Holds(Condition { term, field, over_depth })]).collect(),
        )
    }

    fn in_grid(&self, term: &Term, field: usize, own_row: Option<&Term>) -> Option<Term> {
        let grid = &self[field];
        let translated = |term: &Term| self.in_grid(term, field, own_row);
        match term {
            Term::Name(name) if grid.value.is_called(name) => {
                let [row, _] = &name.indices[..] else { return None };
                let indices = name.indices[usize::from(own_row == Some(row))..].iter();
                Some(Term::element(&grid.id, indices.map(translated).collect::<Option<_>>()?))
            }
            _ if *term == Term::name("i") => Some(Term::name(ROW)),
            _ if *term == Term::name("j") => Some(Term::name("i")),
            Term::Binary(..) => term.map(translated),
            _ => self.resolve(term, field).map(|(term, _)| term),
        }
    }
}

/// Beside `A_{i,i} = 0`, the bound `1 ≤ A_{i,j}` is about the other cells.
pub fn spare_diagonal(draft: &mut Draft, field: usize) -> Option<()> {
    let grid = &draft.fields()[field];
    let (cell, diagonal) = (grid.bounded(), Term::element(&grid.id, vec![Term::name(ROW)]));
    let on_diagonal = draft.conditions().iter().find_map(|condition| match &condition.term {
        Term::Binary(own, Op::Eq, value) if **own == diagonal => Some((**value).clone()),
        _ => None,
    })?;
    let low_bounds = draft.take(|_, condition| match &condition.term {
        Term::Binary(low, sign @ (Op::Lt | Op::Le), own) => {
            let is_above = matches!((&**low, &on_diagonal), (Term::Number(low), Term::Number(own)) if low + i128::from(*sign == Op::Lt) > *own);
            **own == cell && is_above
        }
        _ => false,
    });
    for bound in low_bounds {
        let elsewhere = Term::name("i").join(Op::Eq, Term::name(ROW)).join(Op::Or, bound.term);
        let terms = [on_diagonal.clone().join(Op::Le, cell.clone()), elsewhere];
        draft.add(terms.map(|term| Note::holds(term, bound.field)));
    }
    Some(())
}
