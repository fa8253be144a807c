//! Claims that values differ: "no two are equal", "neighbours differ".

use super::conditions::{negated, rule_of};
use super::counts::THERE_IS;
use super::nouns;
use super::property::Property;
use super::reader::Reader;
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Op, Term};
use crate::statement::rules::pattern::has;

pub const ADJACENT: &str = "adjacent|neighboring|neighbouring|consecutive";
pub const ARE_EQUAL: &str = "will? is|are|be? equal|same|identical|coincide|coincident";
pub const DISTINCT: &str = "distinct|different|unique";

impl Reader<'_> {
    pub fn difference_claim(&mut self) -> Option<Vec<Rule>> {
        self.first_of(&[
            Self::no_two,
            Self::things_differ,
            Self::own_things_differ,
            Self::listed_once,
            Self::one_per_place,
            Self::neighbours_differ,
            Self::not_all_equal,
            Self::some_two,
            Self::two_points,
            Self::no_indices,
        ])
    }

    /// "No two weights are equal", and "no weight appears twice".
    fn no_two(&mut self) -> Option<Vec<Rule>> {
        let exists = self.skip(THERE_IS);
        self.word("no")?;
        let is_pair = self.skip("two|pair of?");
        let is_adjacent = is_pair && self.skip(ADJACENT);
        let is_told = exists
            && (self.skip("duplicate in|among")
                || self.skip("equal|same|identical|duplicate|repeated"));
        let subject = self.noun_phrase()?;
        self.scopes();
        self.word("will");
        let is_said = is_told
            || is_pair && !exists && self.skip(ARE_EQUAL)
            || !is_pair
                && self.skip("appear|occur|is|are|be given|listed|mentioned|repeated? twice")
            || !is_pair && self.skip("is|are repeated")
            || !is_pair && self.skip("coincide");
        self.skip("listed|given");
        let differ = Property::Neighbours { sign: Op::Ne, is_reversed: false };
        is_said.then_some(())?;
        self.say(&subject, &[if is_adjacent { differ } else { Property::Is(Quality::Distinct) }])
    }

    fn neighbours_differ(&mut self) -> Option<Vec<Rule>> {
        self.skip("any|every|all two?");
        self.take(ADJACENT)?;
        let subject = self.noun_phrase()?;
        self.take("are|have distinct|different value?").or_else(|| self.take("are not equal"))?;
        self.skip("to|from each other");
        self.say(&subject, &[Property::Neighbours { sign: Op::Ne, is_reversed: false }])
    }

    /// "There are at least two equal elements", or "… two segments of different colors".
    fn some_two(&mut self) -> Option<Vec<Rule>> {
        let owner = match self.skip(THERE_IS) {
            true => None,
            false => Some(self.noun_phrase().filter(|_| self.skip("has|contain"))?),
        };
        self.take("atleast two|2")?;
        let (facts, start) = (self.facts, self.at);
        self.attempt(|it| {
            it.token(|things| nouns::count_of(things, facts).is_some())
                .and_then(|_| it.word("of|with"))
        });
        let are_equal = self.skip("equal|same|identical");
        (are_equal || self.at > start && self.skip("different|distinct")).then_some(())?;
        let subject = self.noun_phrase()?;
        let [Term::Name(list)] = &owner.unwrap_or(subject).terms[..] else { return None };
        let line = facts.lines.iter().position(|line| line.has(list))?;
        let rows = facts.rows_around(line).and_then(|rows| facts.count_at(rows));
        let size = facts.value(list).filter(|it| !it.is_word)?.count.as_ref().xor(rows)?;
        let unique = Term::name(&list.base).inside(Func::Unique);
        Some(vec![Rule::Holds(if are_equal {
            unique.join(Op::Lt, size.clone())
        } else {
            Term::Number(2).join(Op::Le, unique)
        })])
    }

    /// "There are no indices i ≠ j such that x_i = x_j and y_i = y_j."
    fn no_indices(&mut self) -> Option<Vec<Rule>> {
        self.take(THERE_IS)?;
        self.take("no two|pair? of? distinct|different? integer|indices|edge?")?;
        let start = self.at;
        self.take("{term} and {term}").map(drop).or_else(|| self.indices_named())?;
        let are_apart = has(self.since(0), "two|distinct|different|≠|<");
        self.scope.indices.clear();
        self.take("such that")
            .filter(|_| are_apart && self.since(start).iter().any(|it| it.text == "j"))?;
        let mut equal = self.take("{relation}")?;
        equal.extend(self.take("and {relation}").unwrap_or_default());
        Some(vec![rule_of(&negated(&Term::all(equal)?)?, false)])
            .filter(|it| matches!(it[0], Rule::Is(..)))
    }

    /// "The two points are distinct", of a line with `x1 y1 x2 y2`.
    fn two_points(&mut self) -> Option<Vec<Rule>> {
        self.take("these? two point|endpoint will? are|be")?;
        self.take(DISTINCT).or_else(|| self.take("not be? same|equal"))?;
        let family = |base: &str| -> Vec<Term> {
            let members = self.facts.values().filter(|it| it.family().eq_ignore_ascii_case(base));
            members.map(|it| Term::name(&it.name)).collect()
        };
        let ([x1, x2], [y1, y2]) = (family("x").try_into().ok()?, family("y").try_into().ok()?);
        let differs = |one: Term, other: Term| one.join(Op::Ne, other);
        family("z")
            .is_empty()
            .then(|| vec![Rule::Holds(differs(x1, x2).join(Op::Or, differs(y1, y2)))])
    }

    fn not_all_equal(&mut self) -> Option<Vec<Rule>> {
        self.take("not {ahead} all")?;
        let subject = self.noun_phrase()?;
        self.take("are equal|same")?;
        let terms: Vec<Term> = subject
            .terms
            .iter()
            .map(|it| match it.as_name() {
                Some(name) if !self.facts.is_single(&name.joined()) => Term::name(&name.base),
                _ => it.clone(),
            })
            .collect();
        let condition = match &terms[..] {
            [list] => Term::Number(2).join(Op::Le, list.clone().inside(Func::Unique)),
            few => {
                let differs =
                    few.windows(2).map(|pair| pair[0].clone().join(Op::Ne, pair[1].clone()));
                differs.reduce(|left, right| left.join(Op::Or, right))?
            }
        };
        Some(vec![Rule::Holds(condition)])
    }
}
