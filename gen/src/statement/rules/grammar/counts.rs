//! Claims about how many: "there is exactly one `S`", "at least one query is of type 2".

use super::property::{Property, counted, itself};
use super::reader::Reader;
use super::subject::Subject;
use super::{nouns, things};
use crate::statement::facts::Rule;
use crate::statement::formula::{Func, Op, Term, TokenKind};
use crate::statement::rules::apart::differs;
use crate::statement::rules::pattern::has;

pub const THERE_IS: &str = "there always|will* is|are|be|exist always?";
const QUERY: &str = "query|queries|operation|event|request|command|question";
/// After "query".
const OF_A_KIND: [&str; 4] = [
    "is|has|be? always? of|with|in? {ordinal} type|kind|format",
    "is|has|be? always? of|with? type {ordinal}",
    "is? in|of format|form {ordinal}",
    "with|has|where {relation}",
];

const BY_A_COLUMN: [&str; 2] = [
    "in order of strictly? increasing|ascending|nondecreasing",
    "in strictly? increasing|ascending|nondecreasing order of",
];

impl Reader<'_> {
    pub fn count_claim(&mut self) -> Option<Vec<Rule>> {
        self.first_of(&[
            Self::kind_of_query,
            Self::cells_such_that,
            Self::letters_in,
            Self::difference_claim,
            Self::each_integer,
            Self::each_letter,
            Self::each_of_a_run,
            Self::only_letters,
            Self::ordered_by,
        ])
    }

    /// "The lines are given in order of increasing x_i." Only "strictly" rules out a tie.
    fn ordered_by(&mut self) -> Option<Vec<Rule>> {
        let things = self.word("the").and_then(|_| self.token(|it| it.kind == TokenKind::Word))?;
        self.take("are given|listed|sorted")?;
        let start = self.at;
        BY_A_COLUMN.iter().find_map(|it| self.take(it))?;
        let words = self.since(start);
        let (columns, _) = self.names().filter(|it| it.0.len() == 1)?;
        let column = self.facts.value_of(&columns[0])?;
        (things.is("line")
            || things::columns(std::slice::from_ref(things), &[], self.facts).is_some())
        .then_some(())?;
        let is_strict = has(words, "strictly");
        self.scope.is_ambiguous |=
            !is_strict && !has(words, "nondecreasing") && !differs(column, self.facts);
        let sign = if is_strict { Op::Lt } else { Op::Le };
        self.say(&Subject::of(columns), &[Property::Neighbours { sign, is_reversed: false }])
    }

    fn kind_of_query(&mut self) -> Option<Vec<Rule>> {
        self.skip(THERE_IS);
        let is_first = self.skip("first");
        (is_first || self.skip("atleast one")).then_some(())?;
        let before = self.take("{ordinal} type").or_else(|| self.take("type -? {ordinal}"));
        let facts = self.facts;
        self.token(|word| word.is(QUERY) || facts.values().any(|it| nouns::describes(word, it)))?;
        let kind = before.or_else(|| OF_A_KIND.iter().find_map(|words| self.take(words)))?.pop()?;
        Some(vec![if is_first { Rule::ComesFirst(kind) } else { Rule::Occurs(kind) }])
    }

    /// "There is exactly one pair (i, j) such that S_{i,j} = `#`."
    fn cells_such_that(&mut self) -> Option<Vec<Rule>> {
        let at_least_one = || Term::Number(1).join(Op::Le, Term::name("X"));
        let exists = self.skip(THERE_IS);
        let how_many = self.attempt(Self::how_many).or_else(|| exists.then(at_least_one))?;
        self.skip("some");
        self.skip("integer {ahead} pair");
        self.skip("pair|index|indices|integer|cell|position|square of? integer?");
        self.attempt(Self::indices_named);
        self.take("such|with|satisfying|satisfy|satisfies|where that?")?;
        let relation = self.take("{relation}")?.pop()?;
        let Term::Binary(cell, Op::Eq, value) = relation else { return None };
        let cell = cell.as_name().filter(|cell| !cell.indices.is_empty())?;
        let letters: Vec<&str> = cell.indices.iter().map(Term::bare_name).collect::<Option<_>>()?;
        (["ij", "i", "j", "k"].contains(&&*letters.concat())).then_some(())?;
        // Copying drops the quotes.
        let value = match value.bare_name().filter(|name| !self.facts.is_single(name)) {
            Some(letter) => Term::Text(letter.to_string()),
            None => {
                Some(*value).filter(|it| it.names().iter().all(|name| name.indices.is_empty()))?
            }
        };
        let list = Term::name(&cell.base);
        let count = counted(&how_many, Term::Call(Func::Count, vec![itself(), value]));
        self.say(&Subject::declared(&[list]), &[count])
    }

    /// "There is exactly one `A` and one `B` in the grid."
    fn letters_in(&mut self) -> Option<Vec<Rule>> {
        let exists = self.skip(THERE_IS);
        let start = self.at;
        let counts = self.counts()?;
        let nouns = self.since(start);
        (exists || self.skip("will? is|are|be present")).then_some(())?;
        let subject = match self.attempt(|it| it.word("in|among|on").and_then(|_| it.noun_phrase()))
        {
            Some(subject) if !has(&subject.words, "input") => subject,
            _ if has(nouns, "value|number|integer|element") => self.only_list(false)?,
            _ if self.facts.values().any(|it| it.is_word) => self.only_list(true)?,
            _ => self.only_list(false)?,
        };
        self.say(&subject, &counts)
    }

    pub fn only_list(&self, is_word: bool) -> Option<Subject> {
        let lists = self
            .facts
            .values()
            .filter(|it| it.is_word == is_word && !self.facts.is_single(&it.name));
        let terms: Vec<Term> = lists.map(|list| Term::name(&list.name)).collect();
        (terms.len() == 1).then(|| Subject::declared(&terms))
    }
}
