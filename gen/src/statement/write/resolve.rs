//! Turns a statement's names into a format's: `a_i` is `a[i]` in an array, and `a` in its own row.

use super::fields::{Field, Fields};
use crate::statement::formula::{Func, Name, Op, Term};

/// The name for the index of a test, which a statement's `i` never means.
pub const TEST_INDEX: &str = "test";

/// The field from which a term is seen, and what the term has needed so far.
struct Viewpoint {
    field: usize,
    /// The letter that runs over the indices. A format has only one.
    index: Option<String>,
    is_in_aggregate: bool,
    over_depth: Option<usize>,
}

impl Fields<'_> {
    /// A count or a length on `line`. One that makes no sense stays as it is, and the format is refused.
    pub fn count(&self, count: &Term, line: usize) -> Term {
        let field = self.seen_from(line).next_back();
        field
            .and_then(|field| self.resolve(&self.spelled_out(count), field))
            .map_or(count.clone(), |r| r.0)
    }

    /// The term as `field` would write it, and the depth of the block that it adds up, if it does.
    pub fn resolve(&self, term: &Term, field: usize) -> Option<(Term, Option<usize>)> {
        let mut view = Viewpoint { field, index: None, is_in_aggregate: false, over_depth: None };
        let mut term = self.seen(term, &mut view)?;
        // A format looks back at the index before, and never ahead.
        let position = Term::name("i");
        if term.names().iter().any(|name| name.indices.contains(&position.plus(1))) {
            term = term.replace("i", &position.plus(-1));
        }
        // In its own row, a column needs no `[i]`.
        let line = self[field].line;
        let term = term.rewritten(&|term| {
            let name = term.as_name().filter(|name| name.indices == [position.clone()])?;
            let field = self.seen_from(line).rfind(|&field| self[field].id == name.base)?;
            self.is_column_of(&self[field], line).then(|| Term::name(&name.base))
        });
        Some((term, view.over_depth))
    }

    /// Whether `field` is a number in the rows in which `line` stands.
    fn is_column_of(&self, field: &Field, line: usize) -> bool {
        let rows =
            self.facts.rows_around(field.line).filter(|_| !field.is_word && !field.is_array());
        rows.is_some_and(|rows| self.facts.blocks_around(line).contains(&rows))
    }

    fn field_of(&self, name: Option<&Name>, view: &Viewpoint) -> Option<&Field<'_>> {
        Some(&self[self.field_called(name?, self[view.field].line)?])
    }

    fn seen(&self, term: &Term, view: &mut Viewpoint) -> Option<Term> {
        match (term, term.split_constant()) {
            (_, (rest, step)) if step != 0 => Some(self.seen(rest, view)?.plus(step)),
            (Term::Dots | Term::Call(Func::Set | Func::Tuple, _), _) => None,
            (Term::Name(name), _) => self.element(name, view),
            (Term::Call(Func::Floor, inner), _) => {
                self.seen(&inner[0], view).filter(|it| matches!(it, Term::Binary(_, Op::Div, _)))
            }
            (Term::Call(Func::Ceil, inner), _) => rounded_up(&self.seen(&inner[0], view)?),
            (Term::Call(function @ (Func::Abs | Func::Len), inner), _) => {
                match self.field_of(inner[0].as_name(), view) {
                    Some(field) if field.is_word => Some(Term::name(&field.id).inside(Func::Len)),
                    _ if *function == Func::Abs => term.map(|part| self.seen(part, view)),
                    field => self.seen(field?.value.count.as_ref()?, view),
                }
            }
            (
                Term::Call(
                    function @ (Func::Sum | Func::Total | Func::Count | Func::Unique),
                    inner,
                ),
                _,
            ) => self.aggregate(*function, inner, view),
            (Term::Call(function @ (Func::Min | Func::Max), inner), _) if matches!(&inner[..], [list] if list.bare_name().is_some()) => {
                self.aggregate(*function, inner, view)
            }
            (Term::Binary(left, sign @ (Op::Lt | Op::Le | Op::Eq | Op::Ne), right), _) => {
                self.comparison([left, right], *sign, view)
            }
            _ => term.map(|part| self.seen(part, view)),
        }
    }

    fn aggregate(&self, function: Func, inner: &[Term], view: &mut Viewpoint) -> Option<Term> {
        let name = inner[0].names().first().copied()?;
        let field = self.field_of(Some(name), view)?;
        let is_sum = matches!(function, Func::Sum | Func::Total);
        let is_list = field.value.count.is_some() || field.is_word && !is_sum;
        let outermost = self.facts.blocks_around(field.line).first().copied();
        let block = match self.facts.rows_around(field.line) {
            _ if function == Func::Total && outermost.is_some() => outermost?,
            // `S_i` is one row, and `S` all of them.
            Some(_) if function == Func::Count && is_list && name.indices.len() == 1 => field.line,
            Some(rows) => rows,
            None if is_list => field.line,
            None => outermost.filter(|_| is_sum)?,
        };
        let depth = self.facts.lines[block].depth;
        let mut within = Viewpoint { index: None, is_in_aggregate: true, ..*view };
        let part = |term: &Term| match term {
            Term::Text(digits) if !field.is_word => digits.parse().ok().map(Term::Number),
            // Nobody adds words up, so their lengths are meant.
            Term::Name(_) if field.is_word && function == Func::Total => {
                Some(Term::name(&field.id).inside(Func::Len))
            }
            _ => self.seen(term, &mut within),
        };
        let inner = inner.iter().map(part).collect::<Option<_>>()?;
        view.over_depth = Some(depth);
        Some(Term::Call(if is_sum { Func::Sum } else { function }, inner))
    }

    fn comparison(&self, sides: [&Term; 2], sign: Op, view: &mut Viewpoint) -> Option<Term> {
        let is_word =
            |side: &&Term| self.field_of(side.as_name(), view).is_some_and(|field| field.is_word);
        let is_of_words = sides.iter().any(is_word);
        (!is_of_words || !sign.is_order()).then_some(())?;
        let mut side = |side: &Term, rounds_up: bool| match (side, side.split_constant()) {
            (Term::Number(number), _) if is_of_words => Some(Term::Text(number.to_string())),
            (Term::Text(text), _) if !is_of_words => text.parse().ok().map(Term::Number),
            // A fraction is exact in a statement, and a format rounds it down.
            (_, (fraction @ Term::Binary(_, Op::Div, _), step)) if rounds_up => {
                Some(rounded_up(&self.seen(fraction, view)?)?.plus(step))
            }
            _ => self.seen(side, view),
        };
        Some(side(sides[0], sign == Op::Le)?.join(sign, side(sides[1], sign == Op::Lt)?))
    }

    fn element(&self, name: &Name, view: &mut Viewpoint) -> Option<Term> {
        let own = &self[view.field];
        let Some(field) = self.field_of(Some(name), view) else {
            if name.base == TEST_INDEX {
                return self.facts.rows_around(own.line).is_none().then(|| Term::name("i"));
            }
            // The index itself, as in `p_i < i`.
            let has_indices = own.is_array() || self.facts.rows_around(own.line).is_some();
            let is_index = has_indices && name.indices.is_empty() && "ijk".contains(&name.base);
            return Some(is_index.then(|| view.runs_with(&name.base))??.plus(own.value.first - 1));
        };
        let whole = Term::name(&field.id);
        let indices = if field.value.name == name.joined() { &[] } else { &name.indices[..] };
        if view.is_in_aggregate {
            return indices.iter().all(|index| self.runs(index, own.line)).then_some(whole);
        }
        let indices = self.without_row(indices, field, own.line)?;
        let is_single = !field.is_list() && self.facts.rows_around(field.line).is_none();
        let position = match indices {
            [] if field.is_word || is_single => return Some(whole),
            [] => Term::name("i"),
            // `n_i` is the `n` of a test.
            [index] if is_single => {
                return (self.runs(index, own.line) && self.facts.lines[field.line].depth > 0)
                    .then_some(whole);
            }
            [index] if self.runs(index.split_constant().0, own.line) => {
                let (letter, step) = index.split_constant();
                view.runs_with(letter.bare_name()?)?.plus(step)
            }
            [index] => {
                let position = self
                    .seen(index, view)
                    .filter(|position| position.names().iter().all(|name| name.base != "i"))?;
                return Some(Term::element(&field.id, vec![position.plus(1 - field.value.first)]));
            }
            _ => return None,
        };
        if !self.is_column_of(field, own.line) {
            self.are_side_by_side(field, own).then_some(())?;
        } else if position == Term::name("i") && (own.is_list() || indices.is_empty()) {
            return Some(whole);
        }
        Some(Term::element(&field.id, vec![position]))
    }

    /// A list's own row goes without saying. There is no way to name another.
    fn without_row<'t>(
        &self,
        indices: &'t [Term],
        field: &Field,
        line: usize,
    ) -> Option<&'t [Term]> {
        let rows = self.facts.rows_around(field.line);
        let is_row_named = match indices.len() {
            1 => field.is_word && (rows.is_some() || !field.is_list()),
            // With no rows, the first of two indices is the test's.
            2 => {
                field.is_word && !field.is_list()
                    || rows.is_none() && field.is_array()
                    || rows.is_some_and(|rows| {
                        field.is_list() || self.facts.rows_around(rows).is_some()
                    })
            }
            _ => false,
        };
        let Some((row, rest)) = indices.split_first().filter(|_| is_row_named) else {
            return Some(indices);
        };
        (self.runs(row, line) && !rest.contains(row) && !rest.contains(&Term::name("i")))
            .then_some(rest)
    }

    fn are_side_by_side(&self, field: &Field, other: &Field) -> bool {
        let length = |field: &Field| {
            let rows =
                self.facts.rows_around(field.line).and_then(|rows| self.facts.count_at(rows));
            field.value.count.as_ref().or(field.value.length.as_ref()).or(rows).cloned()
        };
        length(field) == length(other) && field.value.first == other.value.first
    }

    /// Whether an index stands for every index.
    fn runs(&self, index: &Term, line: usize) -> bool {
        let name = index.as_name().filter(|name| name.indices.is_empty());
        name.is_some_and(|name| {
            "ij".contains(&name.base) || self.field_called(name, line).is_none()
        })
    }
}

impl Viewpoint {
    /// The index `i`, if `letter` is the only one that runs.
    fn runs_with(&mut self, letter: &str) -> Option<Term> {
        let is_only = letter.len() == 1 && self.index.get_or_insert(letter.to_string()) == letter;
        is_only.then(|| Term::name("i"))
    }
}

fn rounded_up(fraction: &Term) -> Option<Term> {
    let Term::Binary(top, Op::Div, bottom) = fraction else { return None };
    let top = match **bottom {
        Term::Number(number) => top.plus(number - 1),
        _ => top.clone().join(Op::Add, (**bottom).clone()).plus(-1),
    };
    Some(top.join(Op::Div, (**bottom).clone()))
}
