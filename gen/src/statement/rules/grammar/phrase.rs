//! Reads a subject: a quantifier, perhaps a measure, and names or nouns.

use super::nouns::{self, GENERAL, LETTERS, NEUTRAL};
use super::reader::Reader;
use super::subject::{Quantity, Subject};
use crate::statement::formula::{Func, Name, Op, Term, Token};
use crate::statement::rules::pattern::has;

impl Reader<'_> {
    pub fn subject(&mut self) -> Option<Subject> {
        let quantity = match self.word("no|none") {
            Some(_) => Quantity::None,
            None if self.word("some").is_some() || self.skip("one {ahead} of them|these") => {
                Quantity::Some(Term::Number(1).join(Op::Le, Term::name("X")))
            }
            None => self.attempt(Self::how_many).map_or(Quantity::All, Quantity::Some),
        };
        if quantity != Quantity::All {
            self.word("of");
        }
        let mut subject = self.phrase()?;
        while let Some(next) = self.attempt(|reader| {
            reader.scopes();
            reader.take(",? and")?;
            reader
                .phrase()
                .filter(|next| !next.terms.is_empty() && next.is_sum() == subject.is_sum())
        }) {
            (quantity == Quantity::All && !subject.terms.is_empty()).then_some(())?;
            subject.terms.extend(next.terms);
        }
        Some(Subject { quantity, ..subject })
    }

    /// "At least one", as a condition on `X`.
    pub fn how_many(&mut self) -> Option<Term> {
        let word = self.word("atleast|atmost|exactly|only");
        let count = self.take("{term}")?.pop().filter(|count| self.facts.can_count(count))?;
        let own = Term::name("X");
        match word.or_else(|| self.attempt(|it| it.word("or").and(it.word("more|fewer|less"))))? {
            word if word.is("atleast|more") => Some(count.join(Op::Le, own)),
            word if word.is("exactly|only") => Some(own.join(Op::Eq, count)),
            _ => Some(own.join(Op::Le, count)),
        }
    }

    pub fn phrase(&mut self) -> Option<Subject> {
        self.first_of(&[Self::sum, Self::measure, Self::one_end, Self::noun_phrase, Self::pronoun])
    }

    /// "the first and last characters of s"
    fn one_end(&mut self) -> Option<Subject> {
        let start = self.at;
        self.take("first|last and? last?")?;
        let ends = self.since(start);
        let noun = self.word("character|letter|symbol|digit|element")?;
        let lists = match self.word("of|in") {
            Some(_) => self.noun_phrase()?.terms,
            None => nouns::meant(std::slice::from_ref(noun), self.facts),
        };
        let [Term::Name(list)] = &lists[..] else { return None };
        let whole = Term::Name(list.clone());
        let value = self.facts.value(list)?;
        let row = if value.is_word { &list.indices[..] } else { &[] };
        let last =
            value.count.as_ref().map_or(whole.inside(Func::Len), |it| it.plus(value.first - 1));
        let indices = [("first", Term::Number(value.first)), ("last", last)];
        let named = indices.into_iter().filter(|(word, _)| has(ends, word));
        let element = |(_, index)| Term::element(&list.base, [row, &[index]].concat());
        Some(Subject::of(named.map(element).collect()))
    }

    pub fn pronoun(&mut self) -> Option<Subject> {
        let start = self.at;
        self.skip("all|each|both of");
        self.word("it|they|them")
            .or_else(|| self.word("both|each|all").filter(|_| self.sees_verb()))?;
        let words: Vec<_> = self.facts.values().filter(|value| value.is_word).collect();
        if has(self.since(start), "both")
            && self.topic.is_none()
            && words.len() == 2
            && self.facts.values().next_back() == Some(words[1])
        {
            return Some(Subject::of(words.iter().map(|word| Term::name(&word.name)).collect()));
        }
        // Of several values, "it" does not say which.
        self.last_values().filter(|it| it.terms.len() == 1 || !has(self.since(start), "it"))
    }

    pub fn last_values(&self) -> Option<Subject> {
        let topic = self.topic.clone().filter(|topic| topic.quantity == Quantity::All);
        topic.or_else(|| Some(Subject::declared(&nouns::last_declared(self.facts)?)))
    }

    /// Quantifiers that mean "all", nouns, names, and what they are "of".
    pub fn noun_phrase(&mut self) -> Option<Subject> {
        let (start, facts) = (self.at, self.facts);
        while self.word("all|each|every|both|any|the|these|this|those|their").is_some() {
            self.word("of");
        }
        let has_determiner = self.at > start;
        self.skip("a {ahead} string|array {term}");
        self.attempt(|reader| {
            let count = reader.take("given? {term} of? these?")?.pop()?;
            let is_given = reader.skip("given");
            // In "the sum of all n values", `n` counts nothing.
            let is_summed =
                has(reader.since(0), "sum") && reader.sees("value") && count.as_name().is_some();
            let is_noun = |next: &Token| {
                (has_determiner || is_given) && !is_summed && nouns::is_known(next, facts)
            };
            // "Two given numbers" may be any two.
            (has_determiner || !count.is_constant()).then_some(())?;
            (nouns::is_a_count(&count, facts) && is_noun(reader.rest().first()?)).then_some(())
        });
        self.skip("regular|balanced? bracket {ahead} sequence|string");
        let first_noun = self.at;
        while !self.sees("range from|between")
            && self.token(|word| word.is(NEUTRAL) || nouns::is_known(word, facts)).is_some()
        {
        }
        let mut subject = Subject { words: self.since(start).to_vec(), ..Subject::default() };
        let has_noun =
            self.since(first_noun).iter().any(|word| !word.is(NEUTRAL) || word.is("input"));
        subject.is_letter = has(self.since(first_noun), LETTERS);
        if let Some((terms, is_listed)) = self.attempt(Self::names) {
            let is_whole = |term: &Term| term.bare_name().is_some() && facts.is_word(term);
            // "each character s_i", but not "character c"
            subject.is_letter &= !terms.iter().any(is_whole);
            (subject.terms, subject.is_listed) = (terms, is_listed);
            self.skip("value|coordinate|array");
            self.attempt(|it| it.word("'|-").and_then(|_| it.token(|plural| plural.text == "s")));
            return Some(subject);
        }
        has_noun.then_some(())?;
        let inner = self.attempt(|reader| {
            reader
                .word("of|in|on")
                .filter(|_| !reader.sees("input {ahead} is|are|file|data|atmost|."))?;
            reader.first_of(&[Self::noun_phrase, Self::pronoun])
        });
        let are_general = |words: &[Token]| {
            words.iter().all(|it| it.is(GENERAL) || it.is(LETTERS) || !nouns::is_known(it, facts))
        };
        subject.is_general = are_general(&subject.words) && !subject.is_letter;
        match inner {
            Some(inner) if (are_general(&subject.words) || inner.is_row()) && !inner.is_general => {
                (subject.terms, subject.is_general) = (inner.terms, false);
                subject.words.extend(inner.words);
                return Some(subject);
            }
            Some(inner) => subject.words.extend(inner.words),
            None => {}
        }
        subject.terms = match &self.topic {
            Some(topic) if topic.is_declared && are_general(&subject.words) => {
                (subject.is_declared, subject.is_general) = (true, false);
                topic.terms.clone()
            }
            _ => nouns::meant(&subject.words, facts),
        };
        Some(subject)
    }

    /// Terms of known values with commas or `and`, and whether dots made whole lists of them.
    pub fn names(&mut self) -> Option<(Vec<Term>, bool)> {
        let mut list = self.formula(|parser| parser.list())?;
        while let Some(more) = self.attempt(|reader| {
            reader.take(",? and")?;
            let more = reader.formula(|parser| parser.list())?;
            (!reader.rest().first()?.is_relation() || list.len() == 1).then_some(more)
        }) {
            list.extend(more);
        }
        let terms = match &list[..] {
            [Term::Call(Func::Tuple | Func::Set, run)] if run.contains(&Term::Dots) => {
                Term::without_runs(run)
            }
            list => Term::without_runs(list),
        };
        let is_known = |name: &Name| nouns::is_name_known(name, self.facts);
        let is_value = |term: &Term| !term.is_constant() && term.names().into_iter().all(is_known);
        let is_listed = terms != list;
        terms.iter().all(is_value).then_some((terms, is_listed))
    }
}
