//! What a predicate says, and the rules that it makes of a subject.

use super::conditions::{fill, filled, negated};
use super::nouns;
use super::reader::Reader;
use super::subject::{Quantity, Subject};
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Name, Op, Term};
use crate::statement::rules::pattern::has;

/// The name that stands for the subject in a condition. No statement can spell it.
const SELF: &str = "·";

#[derive(Clone)]
pub enum Property {
    Holds(Term),
    Is(Quality),
    /// Each element stands in this relation to the next, or the next to it.
    Neighbours {
        sign: Op,
        is_reversed: bool,
    },
    /// The subject's terms are equal, or their lengths are.
    Equal(Option<Func>),
    Coprime,
    DistinctLetters,
    /// A rule that names its own subject.
    Rule(Rule),
}

pub fn itself() -> Term {
    Term::name(SELF)
}

/// The conditions of a template, in which `X` is `own`, and `A`, `B` and `C` are those `found`.
pub fn holds(template: &str, own: &Term, found: &[Term]) -> Option<Vec<Property>> {
    let mut terms = vec![("X", own)];
    terms.extend(["A", "B", "C"].into_iter().zip(found));
    Some(filled(template, &terms)?.into_iter().map(Property::Holds).collect())
}

/// `how_many`, which is a condition on `X`, for that count.
pub fn counted(how_many: &Term, count: Term) -> Property {
    Property::Holds(fill(how_many, &[("X", &count)]))
}

fn is_at_least_one(how_many: &Term) -> bool {
    *how_many == Term::Number(1).join(Op::Le, Term::name("X"))
}

/// All the properties as one condition. A quality cannot be negated, or be one of two.
pub fn as_condition(properties: &[Property]) -> Option<Term> {
    let condition = |property: &Property| match property {
        Property::Holds(condition) => Some(condition.clone()),
        _ => None,
    };
    Term::all(properties.iter().map(condition).collect::<Option<_>>()?)
}

impl Reader<'_> {
    pub fn say(&self, subject: &Subject, properties: &[Property]) -> Option<Vec<Rule>> {
        match &subject.quantity {
            Quantity::All => {
                let rules = properties.iter().map(|property| self.rules_of(subject, property));
                Some(rules.collect::<Option<Vec<_>>>()?.concat())
            }
            Quantity::None => {
                self.rules_of(subject, &Property::Holds(negated(&as_condition(properties)?)?))
            }
            Quantity::Some(how_many) if subject.terms.len() > 1 => {
                let is_single =
                    |term: &Term| term.bare_name().is_some_and(|it| self.facts.is_single(it));
                (is_at_least_one(how_many) && subject.terms.iter().all(is_single)).then_some(())?;
                let condition = as_condition(properties)?;
                let each = subject.terms.iter().map(|term| fill(&condition, &[(SELF, term)]));
                Some(vec![Rule::Holds(each.reduce(|left, right| left.join(Op::Or, right))?)])
            }
            Quantity::Some(how_many) => {
                let [Term::Name(list)] = &subject.terms[..] else { return None };
                let is_list = !self.facts.is_single(&list.base)
                    && (subject.is_letter
                        || !self.facts.is_word(&subject.terms[0])
                        || !list.indices.is_empty());
                is_list.then_some(())?;
                self.some_of(list, how_many, &as_condition(properties)?)
                    .map(|it| vec![Rule::Holds(it)])
            }
        }
    }

    /// That so many elements of the list meet the condition.
    fn some_of(&self, list: &Name, how_many: &Term, condition: &Term) -> Option<Term> {
        let Term::Binary(left, sign, right) = condition else { return None };
        let (whole, is_own) = (Term::name(&list.base), **left == itself());
        let other = if is_own { right } else { left };
        (is_own || **right == itself()).then_some(())?;
        other.names().iter().all(|it| self.facts.is_single(&it.base)).then_some(())?;
        if *sign == Op::Eq {
            return Some(fill(
                how_many,
                &[("X", &Term::Call(Func::Count, vec![whole, (**other).clone()]))],
            ));
        }
        let is_one = is_at_least_one(how_many);
        let extreme = whole.inside(if is_own { Func::Min } else { Func::Max });
        (is_one && sign.is_order() && !self.facts.is_word(&Term::Name(list.clone())))
            .then(|| fill(condition, &[(SELF, &extreme)]))
    }

    fn rules_of(&self, subject: &Subject, property: &Property) -> Option<Vec<Rule>> {
        let terms = &subject.terms;
        match property {
            Property::Rule(rule) => Some(vec![rule.clone()]),
            Property::Holds(condition) => self.conditions_on(subject, condition),
            _ if terms.is_empty() => None,
            Property::Is(Quality::Distinct) if !subject.is_letter => self.all_differ(subject),
            Property::Is(Quality::Distinct) | Property::DistinctLetters => {
                // With two indices, it is not the rows that differ.
                let letters = |word: &Term| {
                    let indices = vec![Term::name("i"), Term::name("j")];
                    Some(Rule::Is(Term::element(&word.as_name()?.base, indices), Quality::Distinct))
                };
                terms.iter().map(letters).collect()
            }
            // `(a_1, …, a_n, b_1, …, b_n)` is one permutation.
            Property::Is(Quality::Permutation)
                if subject.is_listed && terms.len() > 1 && !has(self.since(0), "each|both|are") =>
            {
                self.all_differ(subject).filter(|_| has(self.since(0), "of"))
            }
            Property::Is(quality) => {
                terms.iter().map(|it| self.quality_of(it, quality, subject)).collect()
            }
            &Property::Neighbours { sign, is_reversed } => {
                let rule = |term: &Term| {
                    let base = &term.as_name().filter(|it| !self.facts.is_single(&it.base))?.base;
                    let steps = if is_reversed { [0, -1] } else { [-1, 0] };
                    let [left, right] =
                        steps.map(|it| Term::element(base, vec![Term::name("i").plus(it)]));
                    Some(Rule::Holds(left.join(sign, right)))
                };
                terms.iter().map(rule).collect()
            }
            Property::Coprime => {
                let gcd = Term::Call(Func::Gcd, terms.clone()).join(Op::Eq, Term::Number(1));
                (terms.len() == 2).then(|| vec![Rule::Holds(gcd)])
            }
            &Property::Equal(measure) => {
                let side = |term: &Term| measure.map_or(term.clone(), |it| term.clone().inside(it));
                let rule = |pair: &[Term]| Rule::Holds(side(&pair[0]).join(Op::Eq, side(&pair[1])));
                // "…, and a string t of the same length"
                let earlier = self.facts.values().rev().filter(|it| it.is_word).nth(1);
                let earlier = earlier.filter(|_| {
                    subject.is_declared && terms.len() == 1 && !self.is_in_rows(&terms[0])
                });
                let terms = [terms.clone(), Vec::from_iter(earlier.map(|it| Term::name(&it.name)))]
                    .concat();
                (terms.len() > 1).then(|| terms.windows(2).map(rule).collect())
            }
        }
    }

    fn conditions_on(&self, subject: &Subject, condition: &Term) -> Option<Vec<Rule>> {
        let is_bound = condition.operands(Op::And).iter().all(|part| {
            matches!(part, Term::Binary(_, Op::Lt | Op::Le, _)) && !part.to_string().contains("(·,")
        }) && !condition.to_string().contains("len(");
        let is_on_all = (has(&subject.words, "all|each|every|any")
            || subject.quantity == Quantity::None)
            && has(&subject.words, "number|integer|value")
            && !has(&subject.words, "these|array|sequence|line|list");
        let is_on_coordinates = matches!(&subject.words[..], [all, noun] if all.is("all|each") && noun.is("coordinate"));
        let is_whole_input = self.scope.is_whole_input || has(&subject.words, "input");
        let terms = match subject.is_general && is_on_all && is_bound {
            true => nouns::all_numbers(is_whole_input, self.facts),
            false if subject.is_general && is_whole_input && is_on_all => return None,
            false if subject.terms.is_empty() && is_bound && is_on_coordinates => {
                nouns::coordinates(self.facts)
            }
            false => subject.terms.clone(),
        };
        let each = terms.iter().flat_map(|term| match term {
            // "The coordinates are at most 9."
            Term::Call(Func::Tuple, members) if is_bound => members.clone(),
            Term::Name(word) if subject.is_letter => {
                let index = Term::name(if word.indices.is_empty() { "i" } else { "j" });
                let is_letter = word.indices.len() > usize::from(self.is_in_rows(term));
                let indices = word.indices.iter().cloned().chain((!is_letter).then_some(index));
                vec![Term::element(&word.base, indices.collect())]
            }
            _ => vec![term.clone()],
        });
        let rules: Vec<Rule> =
            each.map(|term| Rule::Holds(fill(condition, &[(SELF, &term)]))).collect();
        (!rules.is_empty()).then_some(rules)
    }

    fn quality_of(&self, term: &Term, quality: &Quality, subject: &Subject) -> Option<Rule> {
        let name = term.as_name()?;
        let is_of_numbers = self.facts.is_array(term) && !self.facts.is_word(term);
        match quality {
            // "a consists of zeros and ones"
            Quality::Letters(digits)
                if is_of_numbers && digits.iter().all(char::is_ascii_digit) =>
            {
                let each = Term::element(&name.base, vec![Term::name("i")]);
                let each = if name.indices.is_empty() { &each } else { term };
                let is =
                    |digit: &char| each.clone().join(Op::Eq, Term::Number(*digit as i128 - 48));
                digits
                    .iter()
                    .map(is)
                    .reduce(|left, right| left.join(Op::Or, right))
                    .map(Rule::Holds)
            }
            Quality::Permutation if self.are_cells(term, subject) => {
                Some(Rule::Is(term.clone(), Quality::DistinctCells))
            }
            _ => Some(Rule::Is(term.clone(), quality.clone())),
        }
    }

    /// What "distinct" means depends on how the values are laid out.
    fn all_differ(&self, subject: &Subject) -> Option<Vec<Rule>> {
        let terms = &subject.terms;
        let distinct = |term: &Term, quality| Some(vec![Rule::Is(term.clone(), quality)]);
        let is_list = |term: &Term| self.facts.is_array(term) || self.is_in_rows(term);
        match &terms[..] {
            [cells] if self.are_cells(cells, subject) => {
                let is_whole = has(&subject.words, "all|matrix|grid|table")
                    && !has(&subject.words, "line|each");
                distinct(cells, Quality::DistinctCells).filter(|_| is_whole)
            }
            [row @ Term::Call(Func::Tuple, _)] => distinct(row, Quality::Distinct),
            [list] => distinct(list, Quality::Distinct).filter(|_| is_list(list)),
            _ if subject.is_listed => {
                distinct(&Term::Call(Func::Union, terms.clone()), Quality::Distinct)
            }
            // "All x_i and y_i are distinct" may be about each row, each column, or all of them.
            _ if terms.iter().any(is_list)
                && has(&subject.words, "all|each|every|element|value|strings|words") =>
            {
                None
            }
            _ if terms.iter().any(|it| it.bare_name().is_some() && self.facts.is_array(it)) => None,
            _ => {
                let pairs = terms.iter().enumerate().flat_map(|(at, left)| {
                    terms[at + 1..].iter().map(|right| left.clone().join(Op::Ne, right.clone()))
                });
                Some(pairs.map(Rule::Holds).collect())
            }
        }
    }

    fn is_in_rows(&self, term: &Term) -> bool {
        let line =
            term.as_name().and_then(|it| self.facts.lines.iter().rposition(|line| line.has(it)));
        line.is_some_and(|line| self.facts.rows_around(line).is_some())
    }

    /// Whether it is a table's numbers, and not those of one row.
    fn are_cells(&self, term: &Term, subject: &Subject) -> bool {
        let is_cell = term.as_name().is_some_and(|name| name.indices.len() == 2);
        self.facts.is_array(term)
            && self.is_in_rows(term)
            && !subject.is_declared
            && !subject.is_listed
            && (is_cell || has(&subject.words, "number|integer|value|element"))
    }
}
