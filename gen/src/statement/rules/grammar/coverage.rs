//! Claims that each of some values appears: "each integer from 1 to n appears exactly once".

use super::letters::listed;
use super::nouns;
use super::property::{Property, holds, itself};
use super::reader::Reader;
use super::subject::Subject;
use crate::statement::facts::{Quality, Rule, Stated};
use crate::statement::formula::{Func, Op, Term};
use crate::statement::rules::pattern::has;

impl Reader<'_> {
    /// "Each integer from 1 to n appears exactly once in p."
    pub fn each_integer(&mut self) -> Option<Vec<Rule>> {
        self.take("each|every|all")?;
        let ends = self.run_of_integers()?;
        self.take(",? inclusive? ,? appear|occur|is|are present?")?;
        let within = |reader: &mut Self| reader.word("in|among").and_then(|_| reader.noun_phrase());
        let before = self.attempt(within);
        let is_once = self.skip("exactly once");
        (is_once || self.skip("atleast once")).then_some(())?;
        let named = before.or_else(|| self.attempt(within)).filter(|it| !has(&it.words, "input"));
        if let Some(rules) = self.spread_over_columns(&ends).filter(|_| is_once && named.is_none())
        {
            return Some(rules);
        }
        let declared = self.topic.clone().filter(|it| it.is_declared && it.terms.len() == 1);
        let subject = named.or_else(|| self.only_list(false)).or(declared)?;
        let [Term::Name(list)] = &subject.terms[..] else { return None };
        let value = self.facts.value(list)?;
        let line = self.facts.lines.iter().position(|line| line.has(list))?;
        let rows = self.facts.rows_around(line).and_then(|rows| self.facts.count_at(rows));
        let Term::Number(low @ 0..=1) = ends[0] else { return None };
        let size = ends[1].plus(1 - low);
        let mut properties = holds("A ≤ X ≤ B", &itself(), &ends)?;
        // In a longer list, other values may stand beside these.
        if is_once && value.count.as_ref().xor(rows) == Some(&size) {
            properties.push(Property::Is(Quality::Distinct));
        } else if is_once
            && rows
                .zip(value.count.as_ref())
                .is_some_and(|(rows, count)| rows.clone().join(Op::Mul, count.clone()) == size)
        {
            properties.push(Property::Is(Quality::DistinctCells));
        } else {
            return self.takes_all(&list.base, &ends).filter(|_| !is_once);
        }
        self.say(&subject, &properties)
    }

    /// That a list has every value between `ends`, where its bounds allow no other.
    fn takes_all(&self, list: &str, ends: &[Term]) -> Option<Vec<Rule>> {
        let Term::Number(low @ 0..=1) = ends[0] else { return None };
        let is_bounded = |stated: &Stated| {
            let Rule::Holds(term) = &stated.rule else { return false };
            let last = term.operands(Op::Or).pop();
            matches!(last, Some(Term::Binary(own, Op::Le | Op::Eq, end)) if **end == ends[1] && own.as_name().is_some_and(|it| it.base == list))
        };
        let unique = Term::name(list).inside(Func::Unique).join(Op::Eq, ends[1].plus(1 - low));
        self.facts.rules.iter().any(is_bounded).then(|| vec![Rule::Holds(unique)])
    }

    /// Two columns of `n` rows hold the numbers from 1 to `2n`.
    fn spread_over_columns(&self, ends: &[Term]) -> Option<Vec<Rule>> {
        let line = self.facts.lines.len().checked_sub(1)?;
        let rows = self.facts.count_at(self.facts.rows_around(line)?)?;
        let terms = nouns::last_declared(self.facts)?;
        let size = Term::Number(terms.len() as i128).join(Op::Mul, rows.clone());
        (ends == [Term::Number(1), size]).then_some(())?;
        let subject = Subject { terms, is_listed: true, ..Subject::default() };
        self.say(
            &subject,
            &[holds("A ≤ X ≤ B", &itself(), ends)?, vec![Property::Is(Quality::Distinct)]].concat(),
        )
    }

    /// "Each letter from `a` to `z` appears exactly once", in a word with no room for another.
    pub fn each_of_a_run(&mut self) -> Option<Vec<Rule>> {
        self.take("each|every of? letter|digit|character")?;
        let letters = listed(&self.take("from {letter} to {letter} appear|occur")?)?;
        let place = |reader: &mut Self| reader.word("in").and_then(|_| reader.noun_phrase());
        let before = self.attempt(place);
        self.take("exactly once")?;
        let subject = before.or_else(|| self.attempt(place)).or_else(|| self.only_list(true))?;
        let [word] = &subject.terms[..] else { return None };
        let size = Term::Number(letters.len() as i128);
        let length = Rule::Holds(word.clone().inside(Func::Len).join(Op::Eq, size.clone()));
        let is_full = self.facts.value_of(word)?.length == Some(size)
            || self.facts.rules.iter().any(|it| it.rule == length);
        is_full.then(|| {
            self.say(
                &subject,
                &[Property::DistinctLetters, Property::Is(Quality::Letters(letters))],
            )
        })?
    }

    /// "Each of `S` and `G` appears exactly once."
    pub fn each_letter(&mut self) -> Option<Vec<Rule>> {
        self.skip("each of?");
        self.skip("character|letter|symbol");
        let Term::Call(_, letters) = self.take("{letters}")?.pop()? else { return None };
        self.take("each? appear|occur").or_else(|| self.take("is|are found|present|met"))?;
        let place = |reader: &mut Self| reader.word("in|among").and_then(|_| reader.noun_phrase());
        let before = self.attempt(place);
        self.take("exactly once each?")?;
        let named = before.or_else(|| self.attempt(place));
        let mut subject =
            named.filter(|it| !has(&it.words, "input")).or_else(|| self.only_list(true))?;
        if !has(&subject.words, "each|every") {
            let whole = |term: &Term| Some(Term::name(&term.as_name()?.base));
            subject.terms = subject.terms.iter().map(whole).collect::<Option<_>>()?;
        }
        (!letters.contains(&Term::Dots) && self.is_of_words(&subject)).then_some(())?;
        let once = letters.chunks(1).map(|letter| holds("count(X, A) = 1", &itself(), letter));
        self.say(&subject, &once.collect::<Option<Vec<_>>>()?.concat())
    }
}
