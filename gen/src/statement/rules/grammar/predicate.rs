//! What is said of a subject: verbs, and attributes such as "odd" or "at most 9".

use super::conditions::negated;
use super::nouns::GENERAL;
use super::property::{Property, as_condition, holds, itself};
use super::reader::Reader;
use super::subject::{Quantity, Subject};
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};

const AUXILIARIES: &str = "also|always|all|each|both|guaranteed|will|must|does|do|which|that";
const VERBS: &str = "is|are|be|follow|has|have|consist|contain|atmost|atleast|lie|belong|equal|start|begin|\
    end|appear|occur|form|divides|exceed|satisfy|satisfies|no|not|never|can|may|cannot|only|range|≤|<|≥|>|=";
/// Words that say what a value is in any case.
const PLAIN_NOUNS: &str =
    "integer|integral|whole|string|word|nonempty|single|spaced|unspaced|itself";

/// Whether each falls, and whether it does so strictly.
const ORDERS: [(&str, bool, bool); 10] = [
    ("sorted|given|listed? in order of strict increasing|increase", false, true),
    ("sorted in increasing|ascending order", false, false),
    ("sorted|given|listed? in chronological order", false, false),
    (
        "sorted|given|listed|ordered? in? order? ,? from smallest|lowest|least to largest|highest|greatest",
        false,
        false,
    ),
    ("sorted in decreasing|descending order", true, false),
    ("sorted|given|listed? in? strictly|monotonically? increasing|ascending order?", false, true),
    ("sorted|given|listed? in? strictly|monotonically? decreasing|descending order?", true, true),
    ("sorted|given|listed? in? nondecreasing order?", false, false),
    ("sorted|given|listed? in? nonincreasing order?", true, false),
    ("sorted", false, false),
];

impl Reader<'_> {
    pub fn sees_verb(&self) -> bool {
        self.rest().iter().find(|word| !word.is(AUXILIARIES)).is_some_and(|word| word.is(VERBS))
    }

    /// One predicate, and as many more as follow.
    pub fn predicates(&mut self, subject: &Subject) -> Option<Vec<Rule>> {
        if let Some(rules) = self.attempt(|reader| reader.respectively(subject)) {
            return Some(rules);
        }
        let mut properties = self.predicate(subject)?;
        let mut count = 1;
        while let Some(more) = self.attempt(|reader| {
            let is_joined = reader.skip(",? and|but?");
            if !reader.sees("each of which is") || !reader.is_of_words(subject) {
                reader.skip("each|all of which");
            }
            let more = reader.predicate(subject)?;
            // In "and the value of k is 1", another subject has begun.
            let is_subject = |next: &Token| next.kind == TokenKind::Name || next.is("is|are");
            let is_next = reader.rest().first().is_some_and(is_subject)
                || more.is_empty() && reader.sees("of {term}");
            (!is_joined || !is_next).then_some(more)
        }) {
            properties.extend(more);
            count += 1;
        }
        // "No value is odd, and is at most 9" has two readings.
        (count == 1 || subject.quantity == Quantity::All).then_some(())?;
        self.skip("each {ahead} .|,");
        self.say(subject, &properties)
    }

    /// "… are at most 5 and 9, respectively"
    fn respectively(&mut self, subject: &Subject) -> Option<Vec<Rule>> {
        let limits = self.take("is|are? atmost {term} and {term} ,? respectively")?;
        let bound = |(term, limit): (&Term, Term)| Rule::Holds(term.clone().join(Op::Le, limit));
        (subject.terms.len() == 2).then(|| subject.terms.iter().zip(limits).map(bound).collect())
    }

    fn predicate(&mut self, subject: &Subject) -> Option<Vec<Property>> {
        if let Some(rules) = self.attempt(|reader| {
            reader.attempt(Self::index_range).map(|()| Vec::new()).or_else(|| reader.aside())
        }) {
            return Some(rules.into_iter().map(Property::Rule).collect());
        }
        // "…odd (not divisible by 2)"
        if self.skip("( {ahead} not|greater|less|divisible") {
            return self.predicate(subject).filter(|_| self.word(")").is_some());
        }
        while !self.sees("each of which")
            && !self.sees("each {letter} ,|or")
            && self.word(AUXILIARIES).is_some()
        {}
        if self.skip("do|does? not coincide") {
            return Some(vec![Property::Is(Quality::Distinct)]);
        }
        let start = self.at;
        let is_closed = self.skip("can|may only be")
            || self.skip("can|may {ahead} only consist|contain")
            || self.skip("can|may {ahead} consist|contain of? only")
            || self.skip("can|may be {ahead} either|only|atmost");
        let is_negated = self.word("not|never|cannot|can't|doesn't|don't").is_some();
        self.word("is|are|be|lie|belong|form|range|being|follow|go|come");
        let is_equal = self.is_of_words(subject) && self.skip("equal to? {ahead} {letter}");
        let has_verb = self.at > start || is_closed || is_equal || self.sees("either");
        while !self.sees("each of")
            && !self.sees("each {letter} ,|or")
            && self.word("also|always|all|each|both|guaranteed|be").is_some()
        {}
        if is_negated != self.word("not|never|isn't|aren't").is_some() {
            // "Not a positive even number" denies no single word, so nothing may follow.
            let denied = self.alternatives(subject, true)?;
            self.is_at_break().then_some(())?;
            return Some(vec![Property::Holds(negated(&as_condition(&denied)?)?)]);
        }
        (!is_negated).then_some(())?;
        self.alternatives(subject, has_verb)
    }

    /// Runs of attributes with `or` between them. A bare value may stand only after a verb.
    fn alternatives(&mut self, subject: &Subject, has_verb: bool) -> Option<Vec<Property>> {
        if has_verb {
            self.word("only");
            if let Some(letters) = self.attempt(|reader| reader.one_of_letters(subject)) {
                return Some(letters);
            }
            self.skip("either");
        }
        let first = self.attributes(subject, has_verb)?;
        let others = self.attempt(|reader| {
            let mut all = vec![as_condition(&first)?];
            while !reader.skip(",? or") {
                reader.word(",")?;
                all.push(as_condition(&reader.attributes(subject, true)?)?);
            }
            loop {
                all.push(as_condition(&reader.attributes(subject, true)?)?);
                if !reader.skip(",? or") {
                    // What follows `and` may belong to the last alternative alone.
                    let is_plain = !reader.sees("and") || reader.rest()[1].kind == TokenKind::Name;
                    return all.into_iter().reduce(|a, b| a.join(Op::Or, b)).filter(|_| is_plain);
                }
            }
        });
        Some(others.map_or(first, |any| vec![Property::Holds(any)]))
    }

    fn attributes(&mut self, subject: &Subject, may_be_value: bool) -> Option<Vec<Property>> {
        let (start, mut properties) = (self.at, Vec::new());
        while let Some(more) = self.attempt(|reader| reader.attribute(subject)) {
            properties.extend(more);
        }
        if self.at == start {
            let value = self.operand().filter(|_| may_be_value && !self.is_of_words(subject))?;
            (self.is_at_break() || self.sees("or|for|in")).then_some(())?;
            return holds("X = A", &itself(), &[value]);
        }
        Some(properties)
    }

    pub fn is_of_words(&self, subject: &Subject) -> bool {
        subject.is_letter || subject.terms.first().is_some_and(|term| self.facts.is_word(term))
    }

    fn attribute(&mut self, subject: &Subject) -> Option<Vec<Property>> {
        if let Some(properties) = self.attempt(|reader| reader.word_attribute(subject)) {
            return Some(properties);
        }
        if !self.is_of_words(subject) {
            if let Some(bounds) =
                self.attempt(|reader| reader.comparison(&itself(), subject.is_length()))
            {
                // "At least one different" counts.
                return (!self.sees("distinct|different|atmost")).then_some(bounds);
            }
        } else if self.skip("positive") {
            return holds("X_1 ≠ '0'", &itself(), &[]);
        }
        self.first_of(&[Self::order, Self::quality, Self::permutation, Self::own_relation])
            .or_else(|| self.take(PLAIN_NOUNS).or_else(|| self.take(GENERAL)).map(|_| Vec::new()))
    }

    fn order(&mut self) -> Option<Vec<Property>> {
        let &(_, is_reversed, is_strict) = ORDERS.iter().find(|(words, ..)| self.skip(words))?;
        let sign = if is_strict { Op::Lt } else { Op::Le };
        Some(vec![Property::Neighbours { sign, is_reversed }])
    }

    fn quality(&mut self) -> Option<Vec<Property>> {
        let decimals = self.attempt(|reader| {
            reader.take("given|written|specified? as? real? number? with|has|have|contain|to")?;
            reader.decimals()
        });
        let quality = match decimals {
            Some(quality) => quality,
            None if self.skip("real") || self.skip("decimal {ahead} number|value") => {
                Quality::Real(None)
            }
            None if self.skip("prime") => Quality::Prime,
            None if self.skip("palindrome") => Quality::Palindrome,
            None if self.skip("same|equal length")
                || self.skip("has|have|of same|equal length") =>
            {
                return Some(vec![Property::Equal(Some(Func::Len))]);
            }
            None if self.skip("equal|same {ahead} .|,|and") => {
                return Some(vec![Property::Equal(None)]);
            }
            None if self.skip("coprime") => return Some(vec![Property::Coprime]),
            None if self.skip("grid|matrix|table with|of {term} row and {term} column") => {
                return Some(Vec::new());
            }
            None if self.skip("given|listed in arbitrary|any order") => return Some(Vec::new()),
            None => {
                self.take("distinct|different|unique").or_else(|| {
                    self.take("appear|occur|given|listed|specified atmost|only once")
                })?;
                self.skip("from each|one other|another");
                Quality::Distinct
            }
        };
        Some(vec![Property::Is(quality)])
    }

    fn permutation(&mut self) -> Option<Vec<Property>> {
        let ends = if self.skip("contain|containing? valid|correct? permutation") {
            self.attempt(|reader| reader.take("of").and_then(|_| reader.run_of_integers()))
        } else {
            self.skip("contain|containing? each|every? of?");
            let ends = self.run_of_integers()?;
            self.take(",? each? exactly once").or_else(|| self.take("in some order"))?;
            Some(ends)
        };
        let bounds = ends.map_or(Some(Vec::new()), |it| holds("A ≤ X ≤ B", &itself(), &it))?;
        Some([vec![Property::Is(Quality::Permutation)], bounds].concat())
    }

    /// The ends of "the integers from 1 to n", or of `(1, 2, …, n)`.
    pub fn run_of_integers(&mut self) -> Option<Vec<Term>> {
        self.skip("all? integer|number|value|element|index|set*");
        self.take("from|between? {term} to|through|and {term}").or_else(|| {
            let found = self.take("from|of|in|between? {list}")?;
            let mut run = &found[..];
            while let [Term::Call(_, inner)] = run {
                run = inner;
            }
            let [low, second, .., high] = run else { return None };
            let is_plain = *second == Term::Dots || *second == low.plus(1);
            (is_plain && run.contains(&Term::Dots)).then(|| vec![low.clone(), high.clone()])
        })
    }

    /// "… satisfying 1 ≤ n ≤ 9"
    fn own_relation(&mut self) -> Option<Vec<Property>> {
        self.take("satisfying|satisfy|satisfies|such|with|where that?")
            .or_else(|| self.take("subject|subjected to"))?;
        self.skip("condition|constraint|inequality");
        Some(self.relation()?.into_iter().map(Property::Rule).collect())
    }
}
