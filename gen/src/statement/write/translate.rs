//! Turns each rule into notes on the fields that it is about.

use super::digits::{allows_longer, by_digits, digits_within};
use super::draft::{Condition, Draft, Note};
use super::fields::Fields;
use super::grid::spare_diagonal;
use crate::statement::facts::{Quality, Rule, Stated};
use crate::statement::formula::{Func, Op, Term};

pub fn draft_of<'a>(fields: &'a Fields<'a>) -> Draft<'a> {
    let mut draft = Draft::new(fields);
    for (at, field) in fields.iter().enumerate() {
        let digits = || Note::Is { field: at, quality: Quality::Letters(('0'..='9').collect()) };
        draft.add(field.is_long_number.then(digits));
        let length = field.value.length.as_ref().map(|length| fields.count(length, field.line));
        draft.add(length.map(|length| Note::holds(field.bounded().join(Op::Eq, length), at)));
    }
    for stated in &fields.facts.rules {
        let notes = fields.notes_of(stated);
        if notes.is_none() || matches!(&stated.rule, Rule::Holds(term) if allows_longer(term)) {
            draft.leave_unread(&stated.sentence);
        }
        draft.add(notes.unwrap_or_default());
    }
    (0..fields.len()).for_each(|field| _ = spare_diagonal(&mut draft, field));
    draft
}

impl Fields<'_> {
    /// None, unless the format can say the rule wherever it applies.
    fn notes_of(&self, stated: &Stated) -> Option<Vec<Note>> {
        let term = match &stated.rule {
            Rule::Holds(term) | Rule::Is(term, _) => term,
            Rule::Occurs(kind) => return self.require_kind(kind, false),
            Rule::ComesFirst(kind) => return self.require_kind(kind, true),
            Rule::Edges(_) => return Some(Vec::new()),
        };
        let notes = |&(ref term, field): &(Term, usize)| match &stated.rule {
            Rule::Is(_, Quality::Distinct) => self.distinct(term, field),
            Rule::Is(_, Quality::Permutation) => self.permutation(field),
            Rule::Is(_, Quality::DistinctCells) => self.distinct_cells(field),
            Rule::Is(_, Quality::Palindrome) => self.palindrome(field),
            Rule::Is(_, quality) => Some(vec![Note::Is { field, quality: quality.clone() }]),
            _ => self.require(term, field),
        };
        let all: Vec<_> =
            self.instances(term, stated.near).iter().map(notes).collect::<Option<_>>()?;
        (!all.is_empty()).then(|| all.concat())
    }

    fn palindrome(&self, field: usize) -> Option<Vec<Note>> {
        let word = Some(&self[field]).filter(|word| word.is_word && word.is_list())?;
        let mirrored = word.bounded().plus(1).join(Op::Sub, Term::name("i"));
        let [left, right] = [Term::name("i"), mirrored].map(|at| Term::element(&word.id, vec![at]));
        Some(vec![Note::holds(left.join(Op::Eq, right), field)])
    }

    /// Bounds that need no resolving.
    pub fn between(&self, field: usize, low: Term, high: Term) -> [Note; 2] {
        let own = self[field].bounded();
        [low.join(Op::Le, own.clone()), own.join(Op::Le, high)].map(|term| Note::holds(term, field))
    }

    pub fn require(&self, term: &Term, field: usize) -> Option<Vec<Note>> {
        if let Some(digits) = digits_within(term, &self[field]) {
            return Some(vec![Note::Is { field, quality: Quality::Letters(digits) }]);
        }
        let term = by_digits(term, &self[field]).unwrap_or_else(|| term.clone());
        let Some((term, over_depth)) = self.resolve(&term, field) else {
            return self
                .require_of_cells(&term, field)
                .or_else(|| self.require_across(&term, field));
        };
        // "An array of n numbers" says that `n` is `n`.
        let says_more = |term: &Term| !matches!(term, Term::Binary(left, Op::Eq | Op::Le, right) if left == right);
        let parts = term.operands(Op::And).into_iter().flat_map(without_abs).filter(says_more);
        Some(parts.map(|term| Note::Holds(Condition { term, field, over_depth })).collect())
    }
}

/// `|x| ≤ 9` as two bounds, and `0 ≤ |x|` as none.
fn without_abs(condition: &Term) -> Vec<Term> {
    if let Term::Binary(left, sign @ (Op::Lt | Op::Le), high) = condition {
        if matches!((&**left, sign, &**high), (Term::Number(0), Op::Le, Term::Call(Func::Abs, _))) {
            return Vec::new();
        }
        if let Term::Call(Func::Abs, inner) = &**left {
            let low = match high.split_constant() {
                (&Term::Number(number), _) => Term::Number(-number),
                (rest, step) => Term::Number(0).join(Op::Sub, rest.clone()).plus(-step),
            };
            return vec![
                low.join(*sign, inner[0].clone()),
                inner[0].clone().join(*sign, (**high).clone()),
            ];
        }
    }
    vec![condition.clone()]
}
