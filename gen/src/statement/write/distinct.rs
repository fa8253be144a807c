//! Values that all differ: in an array, down a column, or as whole rows.

use super::draft::{Draft, Note};
use super::fields::{Field, Fields};
use crate::statement::facts::{Quality, Rule, Stated};
use crate::statement::formula::{Func, Op, Term};

impl Fields<'_> {
    pub fn distinct(&self, subject: &Term, field: usize) -> Option<Vec<Note>> {
        let Field { value, line, is_word, .. } = self[field];
        let (rows, is_list) = (self.facts.rows_around(line), self[field].is_list());
        match subject {
            Term::Call(Func::Union, lists) => {
                let size = |list: &Term| {
                    let line = self[self.field_called(list.as_name()?, line)?].line;
                    let rows =
                        self.facts.rows_around(line).and_then(|rows| self.facts.count_at(rows));
                    self.facts.value_of(list)?.count.as_ref().xor(rows).cloned()
                };
                let sizes: Vec<Term> = lists.iter().map(size).collect::<Option<_>>()?;
                let total = sizes.into_iter().reduce(|left, right| left.join(Op::Add, right))?;
                self.require(&Term::Call(Func::Unique, lists.clone()).join(Op::Eq, total), field)
            }
            Term::Call(_, members) => self.differ(members, field),
            // One index names a whole row.
            Term::Name(name) if is_list && rows.is_some() && name.indices.len() < 2 => {
                self.differ(std::slice::from_ref(subject), field)
            }
            _ => {
                let has_several = is_word || value.count.is_some() || rows.is_some();
                has_several.then(|| vec![Note::Is { field, quality: Quality::Distinct }])
            }
        }
    }

    /// The format says so of a grid, which must then be alone in its rows.
    pub fn distinct_cells(&self, field: usize) -> Option<Vec<Note>> {
        let line = self[field].line;
        let rows = self.facts.rows_around(line).filter(|_| self[field].is_array())?;
        let in_rows = self.iter().filter(|it| self.facts.blocks_around(it.line).contains(&rows));
        (in_rows.count() == 1 && rows + 1 == line)
            .then(|| vec![Note::Is { field, quality: Quality::DistinctCells }])
    }

    /// Its values are 1 to its length, unless the text or a sample has a 0.
    pub fn permutation(&self, field: usize) -> Option<Vec<Note>> {
        let Field { value, line, is_word, .. } = self[field];
        let rows = self.facts.rows_around(line).and_then(|rows| self.facts.count_at(rows));
        let count = value.count.as_ref().or(rows).filter(|_| !is_word)?;
        let starts_at_zero = |stated: &Stated| match &stated.rule {
            Rule::Holds(Term::Binary(low, Op::Le, own)) => {
                **low == Term::Number(0) && own.as_name().is_some_and(|name| value.is_called(name))
            }
            _ => false,
        };
        let shows_zero =
            self.facts.observed.get(&value.name).is_some_and(|it| it.iter().any(|it| it == "0"));
        let low = i128::from(!shows_zero && !self.facts.rules.iter().any(starts_at_zero));
        let bounds = self.between(field, Term::Number(low), self.count(count, line).plus(low - 1));
        Some(bounds.into_iter().chain([Note::Is { field, quality: Quality::Distinct }]).collect())
    }

    /// No two rows agree in all of `members`.
    fn differ(&self, members: &[Term], last: usize) -> Option<Vec<Note>> {
        let line = self[last].line;
        let rows = self.facts.rows_around(line)?;
        let in_rows = |field: &&Field| self.facts.blocks_around(field.line).contains(&rows);
        if self.iter().filter(in_rows).count() == members.len() {
            return Some(vec![Note::DistinctRows(rows)]);
        }
        let number = |member: &Term| {
            let field = self
                .iter()
                .rfind(|it| member.as_name().is_some_and(|name| it.value.is_called(name)))?;
            (!field.is_word && !field.is_array() && field.line == line).then(|| field.bounded())
        };
        let numbers =
            members.iter().map(number).collect::<Option<_>>().filter(|_| members.len() <= 3)?;
        Some(vec![Note::DistinctParts(line, numbers)])
    }
}

/// For each line whose rows differ in some values: a bag's name, and those packed into one number.
/// A `graph` says so itself of its ends.
pub fn bags(draft: &Draft) -> Vec<(usize, String, Term)> {
    let is_graph = |line: usize| {
        draft
            .notes()
            .iter()
            .any(|it| matches!(it, &Note::Vertex(end) if draft.fields()[end].line == line))
    };
    let bag = |note: &Note| {
        let Note::DistinctParts(line, values) = note else { return None };
        let packed =
            |key: Term, next| key.join(Op::Mul, Term::Number(10_000_000_000)).join(Op::Add, next);
        let names: String = values.iter().map(Term::to_string).collect();
        Some((*line, format!("seen_{names}"), values.iter().cloned().reduce(packed)?))
    };
    draft.notes().iter().filter_map(bag).filter(|bag| !is_graph(bag.0)).collect()
}
