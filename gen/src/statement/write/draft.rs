//! What is still to be written into the format. Only this file changes it.

use super::fields::Fields;
use crate::statement::facts::Quality;
use crate::statement::formula::{Op, Term};

pub struct Draft<'a> {
    fields: &'a Fields<'a>,
    /// Those that no item has expressed yet.
    conditions: Vec<Condition>,
    notes: Vec<Note>,
    unread: Vec<String>,
    gaps: Gaps,
}

/// How many of these the statement did not give, so that the samples stand in for it.
#[derive(Clone, Copy, Default)]
pub struct Gaps {
    pub upper_bounds: usize,
    pub lengths: usize,
}

#[derive(Clone, PartialEq)]
pub struct Condition {
    /// In the format's names, as the last of them sees the others.
    pub term: Term,
    /// The last field in it.
    pub field: usize,
    /// The depth of the block that it adds up or counts, if it does.
    pub over_depth: Option<usize>,
}

/// Something that the format must say.
#[derive(Clone, PartialEq)]
pub enum Note {
    Holds(Condition),
    Is {
        field: usize,
        quality: Quality,
    },
    /// A `tree` or a `graph` stands for that field.
    Vertex(usize),
    Parents(usize),
    /// Those from below and from above, once the field's item is written.
    Bounds {
        field: usize,
        bounds: [Vec<Term>; 2],
    },
    /// The rows of the `repeat` on that line all differ.
    DistinctRows(usize),
    /// The rows of that line differ in those values.
    DistinctParts(usize, Vec<Term>),
    /// A condition names the index of the `repeat` on that line.
    NamedRows(usize),
    /// The choice on that line must be taken at least once.
    NeededChoice(usize),
}

impl Note {
    pub fn holds(term: Term, field: usize) -> Note {
        Note::Holds(Condition { term, field, over_depth: None })
    }
}

impl<'a> Draft<'a> {
    pub fn new(fields: &'a Fields<'a>) -> Draft<'a> {
        let unread = fields.facts.unread.clone();
        Draft { fields, conditions: Vec::new(), notes: Vec::new(), unread, gaps: Gaps::default() }
    }

    pub fn fields(&self) -> &'a Fields<'a> {
        self.fields
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// All but the conditions.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub fn is(&self, field: usize, quality: Quality) -> bool {
        self.notes.contains(&Note::Is { field, quality })
    }

    pub fn unread(&self) -> &[String] {
        &self.unread
    }

    pub fn gaps(&mut self) -> &mut Gaps {
        &mut self.gaps
    }

    pub fn add(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            match note {
                Note::Holds(condition) => self.add_condition(condition),
                _ if self.notes.contains(&note) => {}
                _ => self.notes.push(note),
            }
        }
    }

    fn add_condition(&mut self, new: Condition) {
        let is_limit =
            matches!(&new.term, Term::Binary(sum, Op::Lt | Op::Le, _) if !sum.is_constant());
        let is_same = |known: &&mut Condition| {
            (known.field, &known.term) == (new.field, &new.term)
                && (is_limit || known.over_depth == new.over_depth)
        };
        match self.conditions.iter_mut().find(is_same) {
            // A limit on a sum over all the tests is one on each.
            Some(known) => known.over_depth = known.over_depth.min(new.over_depth),
            None => self.conditions.push(new),
        }
    }

    /// Removes the conditions that pass the test, for the caller to write.
    pub fn take(&mut self, test: impl Fn(&Draft, &Condition) -> bool) -> Vec<Condition> {
        let (taken, left) = self.conditions.iter().cloned().partition(|it| test(self, it));
        self.conditions = left;
        taken
    }

    pub fn leave_unread(&mut self, sentence: &str) {
        if !sentence.is_empty() && !self.unread.iter().any(|known| known == sentence) {
            self.unread.push(sentence.to_string());
        }
    }
}
