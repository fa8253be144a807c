//! Clauses, and how a sentence joins them.

use super::conditions::{negated, rule_of};
use super::reader::Reader;
use crate::statement::facts::Rule;
use crate::statement::formula::{Func, Op, Term, Token};
use crate::statement::rules::pattern::has;

impl Reader<'_> {
    pub fn clauses(&mut self) -> Option<Vec<Rule>> {
        let mut rules = self.clause(true)?;
        rules.extend(self.later_clauses());
        Some(rules)
    }

    pub fn later_clauses(&mut self) -> Vec<Rule> {
        let mut rules = Vec::new();
        while let Some(more) = self.first_of(&[Self::next_clause, Self::aside, Self::restatement]) {
            rules.extend(more);
            self.scopes();
        }
        rules
    }

    fn next_clause(&mut self) -> Option<Vec<Rule>> {
        let start = self.at;
        let is_joined = self.skip(",|;|. and|but|where|while?")
            || self.skip("and|but|where|with")
            || self.skip("—|: {ahead} {relation}");
        (is_joined || self.sees("guaranteed") || self.sees("{relation}")).then_some(())?;
        // In "A and B if C", the condition may be on both.
        self.clause(!has(self.since(start), "and"))
    }

    /// A bracket of rules, or one that only explains.
    pub fn aside(&mut self) -> Option<Vec<Rule>> {
        let topic = self.topic.clone();
        let rules = self.attempt(|reader| {
            reader.word("(")?;
            let rules = reader.clauses()?;
            reader.take(".? )").map(|_| rules)
        });
        self.topic = topic;
        rules.or_else(|| self.gloss().map(|()| Vec::new()))
    }

    /// What follows from the clauses, or says them again, holds wherever they do.
    fn restatement(&mut self) -> Option<Vec<Rule>> {
        self.take(",|—|;? ie").or_else(|| self.take(", so|thus|hence"))?;
        (!has(self.rest(), "guaranteed|but")).then_some(())?;
        let mut depth = 0;
        let is_end = |token: &Token| {
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            depth < 0 || token.is(";")
        };
        self.at += self.rest().iter().position(is_end).unwrap_or(self.rest().len());
        Some(Vec::new())
    }

    fn clause(&mut self, may_end_in_if: bool) -> Option<Vec<Rule>> {
        let (is_first, ranges) = (self.at == 0, self.scope.indices.len());
        self.openers();
        if !is_first && self.scope.indices.len() > ranges {
            // A range before a later clause is not about the earlier ones.
            let rules = self.claim()?.into_iter().map(|rule| self.within_indices(rule)).collect();
            self.scope.indices.truncate(ranges);
            return rules;
        }
        if self.skip("if|when|whenever") {
            let premise = self.premise()?;
            self.skip(",? then?");
            let mut rules = implied(&premise, self.clauses()?)?;
            if self.skip(",|;? otherwise|else ,?") {
                rules.extend(implied(&negated(&premise)?, self.claim()?)?);
            }
            return Some(rules);
        }
        let mut rules = self.claim()?;
        // In "a_ij ≥ 1 (i ≠ j), a_ij = 0 (i = j)", each has its own.
        let is_on_diagonal =
            self.scope.indices.iter().any(|it| matches!(it, Term::Binary(_, Op::Eq, _)));
        if is_on_diagonal
            || self.since(0).last().is_some_and(|it| it.is(")")) && self.sees(", {relation} (")
        {
            rules =
                rules.into_iter().map(|rule| self.within_indices(rule)).collect::<Option<_>>()?;
            self.scope.indices.truncate(ranges);
        }
        if may_end_in_if && self.skip(",? if|when|whenever") {
            rules = implied(&self.premise()?, rules)?;
        }
        Some(rules)
    }

    fn claim(&mut self) -> Option<Vec<Rule>> {
        let parts: [fn(&mut Self) -> _; 9] = [
            Self::bare_indices,
            Self::relation,
            Self::graph_claim,
            Self::count_claim,
            Self::definition,
            Self::decimals_claim,
            Self::subject_and_predicates,
            Self::bounded_subject,
            Self::mentioned_subject,
        ];
        let rules = parts.iter().find_map(|part| {
            self.attempt(|reader| {
                let rules = part(reader)?;
                reader.scopes();
                (reader.is_at_break()
                    || reader.sees("{relation}")
                    || reader.sees("guaranteed|where|—"))
                .then_some(rules)
            })
        })?;
        let in_scope = |rule: Rule| match rule {
            Rule::Holds(condition) => rule_of(&condition, self.scope.is_total),
            other => other,
        };
        Some(rules.into_iter().map(in_scope).collect())
    }

    /// "If all are odd" is about a whole list, which a condition on each element cannot say.
    fn premise(&mut self) -> Option<Term> {
        let start = self.at;
        let rules = self.first_of(&[Self::relation, Self::subject_and_predicates])?;
        let words = self.since(start);
        let conditions: Vec<Term> = rules.iter().map(condition_of).collect::<Option<_>>()?;
        let premise = Term::all(conditions)?;
        let is_on_elements = premise.names().iter().any(|name| {
            !name.indices.is_empty() || self.facts.value(name).is_some_and(|it| it.count.is_some())
        });
        let is_on_one = has(words, "_|[") && !has(words, "all|each|every|any|no|are|…|sorted");
        (!is_on_elements || is_on_one).then_some(premise)
    }

    pub fn relation(&mut self) -> Option<Vec<Rule>> {
        self.word("either");
        let conditions = self.formula(|parser| parser.relation())?;
        if self.skip("does? not hold") {
            return Some(vec![Rule::Holds(negated(&Term::all(conditions)?)?)]);
        }
        self.skip("always|will? hold");
        if conditions.len() == 1 && conditions[0].operands(Op::Or).len() > 1 {
            self.skip(",? or both");
        }
        // `0^0 = 1` is about no value.
        Some(conditions.into_iter().filter(|it| !it.is_constant()).map(Rule::Holds).collect())
    }

    fn subject_and_predicates(&mut self) -> Option<Vec<Rule>> {
        let subject = self.subject()?;
        self.attempt(Self::gloss);
        self.scopes();
        // "The strings lowercase" is no clause.
        (self.sees_verb()
            || self.sees("even|odd|prime") && self.rest().get(1).is_none_or(|it| it.is(",|;|)|.")))
        .then_some(())?;
        let rules = self.predicates(&subject)?;
        self.topic = Some(subject);
        Some(rules)
    }

    /// "1 ≤ the sum of n ≤ 100"
    fn bounded_subject(&mut self) -> Option<Vec<Rule>> {
        let low = self.take("{term}")?.pop().filter(Term::is_constant)?;
        let sign = if self.word("≤|<")?.is("<") { Op::Lt } else { Op::Le };
        let is_bracketed = self.word("(").is_some();
        let subject = self.subject()?;
        self.scopes();
        (!is_bracketed || self.word(")").is_some()).then_some(())?;
        let mut rules = self.predicates(&subject)?;
        // A sum over the tests has no lower bound that a test can break.
        let bounds = subject.terms.iter().filter(|_| !subject.is_sum());
        rules.extend(bounds.map(|term| Rule::Holds(low.clone().join(sign, term.clone()))));
        Some(rules)
    }

    /// "|s| is the length of s", and "n is the length of s", which names it.
    fn definition(&mut self) -> Option<Vec<Rule>> {
        let name = self.take("{term} —? is|denote|mean|represent")?.pop()?;
        let length = self.take("length of string? {term}")?.pop()?;
        let is_bars = name.as_name().is_none();
        let length = length.inside(Func::Len);
        Some(Vec::from_iter((!is_bars).then(|| Rule::Holds(name.join(Op::Eq, length)))))
    }
}

fn condition_of(rule: &Rule) -> Option<Term> {
    if let Rule::Holds(condition) = rule { Some(condition.clone()) } else { None }
}

/// Only a condition can hold in some inputs and not in others.
fn implied(premise: &Term, rules: Vec<Rule>) -> Option<Vec<Rule>> {
    let otherwise = negated(premise)?;
    let implied =
        |rule: &Rule| Some(Rule::Holds(otherwise.clone().join(Op::Or, condition_of(rule)?)));
    rules.iter().map(implied).collect()
}
