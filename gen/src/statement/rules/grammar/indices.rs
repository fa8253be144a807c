//! Words such as "for all 1 ≤ i ≤ n", which add nothing if they cover a whole list.

use super::conditions::negated;
use super::reader::Reader;
use crate::statement::facts::{Facts, Rule, Value};
use crate::statement::formula::{Func, Name, Op, Term};

const FOR_EACH: &str = "for|where|when|if all|each|every|any? valid|possible|integer|index|pair*";
const RANGES: [&str; 3] = [
    "from|between {term} to|and|through {term}",
    "= {term} , {term}? ,? … ,? {term}",
    "= {term} … {term}",
];

impl Reader<'_> {
    pub fn index_range(&mut self) -> Option<()> {
        self.skip(",|. {ahead} for|(|where|if|when");
        let is_introduced = self.skip(FOR_EACH);
        let is_bracketed = self.word("(").is_some();
        (is_introduced | self.skip(FOR_EACH) || is_bracketed).then_some(())?;
        self.index_conditions()?;
        while self
            .attempt(|reader| {
                reader.take(",|;|and|such|with|satisfying that?")?;
                reader.index_conditions()
            })
            .is_some()
        {}
        self.skip(",? inclusive");
        if is_bracketed {
            self.word(")")?;
        }
        self.skip(", then");
        Some(())
    }

    /// `1 ≤ i ≤ n`, as a clause of its own.
    pub fn bare_indices(&mut self) -> Option<Vec<Rule>> {
        let start = self.at;
        self.sees("{relation}").then(|| self.index_conditions())??;
        self.since(start).iter().any(|token| "ij".contains(&token.text)).then(Vec::new)
    }

    /// `(i, j)`, or `1 ≤ i ≤ h, 1 ≤ j ≤ w`.
    pub fn indices_named(&mut self) -> Option<()> {
        let facts = self.facts;
        let are_indices = |found: &Vec<Term>| {
            found[0].names().into_iter().all(|name| is_index(&Term::Name(name.clone()), facts))
        };
        if self.attempt(Self::index_conditions).is_none() {
            self.take("{list}").filter(are_indices)?;
            self.attempt(Self::index_range);
        }
        self.attempt(|reader| reader.word(",").and_then(|_| reader.index_conditions()));
        Some(())
    }

    fn index_conditions(&mut self) -> Option<()> {
        let facts = self.facts;
        let is_each = self.since(0).iter().rev().take(4).any(|it| it.is("all|each|every|any"));
        // In "for each i, 1 ≤ a_i", the comma is not that of a list.
        let alone = |reader: &mut Self| {
            let index = reader.take("{term} {ahead} , {term}")?;
            let is_listed = is_index(&index[1], facts) || !reader.sees(", {relation}");
            (is_each && is_index(&index[0], facts) && !is_listed).then_some(())
        };
        if self.attempt(alone).is_some() {
            return Some(());
        }
        let listed = self.attempt(|reader| {
            let index = reader.take("{term}")?.pop().filter(|index| is_index(index, facts))?;
            let ends = RANGES.iter().find_map(|range| reader.take(range)).or_else(|| {
                // `i = 1, 2, 3`
                let Term::Call(_, all) = reader.take("= {list}")?.pop()? else { return None };
                (all.len() > 1 && all.windows(2).all(|pair| pair[0].plus(1) == pair[1]))
                    .then_some(all)
            })?;
            (ends.len() == 2 || ends[1] == ends[0].plus(1)).then_some(())?;
            let (low, high) = (ends[0].clone(), ends[ends.len() - 1].clone());
            Some(vec![low.join(Op::Le, index.clone()), index.join(Op::Le, high)])
        });
        let conditions = listed.or_else(|| {
            let all = Term::all(self.formula(|parser| parser.relation())?)?;
            Some(all.operands(Op::And).into_iter().cloned().collect())
        });
        let Some(conditions) = conditions else {
            // "for each valid i", but not "for i"
            let indices = self.take("{list}").filter(|_| is_each)?;
            let are_indices = |name: &&Name| is_index(&Term::Name((*name).clone()), facts);
            return indices[0].names().iter().all(are_indices).then_some(());
        };
        let is_on_index = |condition: &Term| match condition {
            Term::Binary(left, Op::Lt | Op::Le, right) => {
                // In `i < a_i`, the right side is no end.
                let is_end = right.names().iter().all(|name| !name.indices.contains(left));
                is_index(left, facts) && is_end || is_index(right, facts) && left.is_constant()
            }
            Term::Binary(left, Op::Ne | Op::Eq, right) => {
                is_index(left, facts) && is_index(right, facts)
            }
            _ => false,
        };
        conditions.iter().all(is_on_index).then(|| self.scope.indices.extend(conditions))
    }

    /// The rule under the conditions on its indices, unless they leave a part of a list out.
    pub fn within_indices(&self, rule: Rule) -> Option<Rule> {
        let (Rule::Holds(term) | Rule::Is(term, _)) = &rule else { return Some(rule) };
        let names = term.names();
        for name in &names {
            let Some(value) = self.facts.value(name) else { continue };
            for (letter, _) in name.indices.iter().map(Term::split_constant) {
                let all = names.iter().filter(|it| it.base == name.base).flat_map(|it| &it.indices);
                let steps = all.map(Term::split_constant).filter(|it| it.0 == letter);
                let steps: Vec<i128> = steps.map(|(_, step)| step).collect();
                self.covers(value, letter, &steps).then_some(())?;
            }
        }
        if let Some(order) = self.as_neighbours(&rule) {
            return Some(order);
        }
        let between_indices = self.scope.indices.iter().find(|condition| {
            let Term::Binary(left, _, right) = condition else { return false };
            is_index(left, self.facts)
                && is_index(right, self.facts)
                && names
                    .iter()
                    .any(|name| name.indices.contains(left) && name.indices.contains(right))
        });
        match (between_indices, &rule) {
            // A bound off the diagonal stays a bound, and the diagonal has a rule of its own.
            (None, _)
            | (
                Some(Term::Binary(_, Op::Ne, _)),
                Rule::Holds(Term::Binary(_, Op::Lt | Op::Le, _)),
            ) => Some(rule),
            (Some(Term::Binary(own, Op::Eq, other)), Rule::Holds(condition)) => {
                Some(Rule::Holds(condition.replace(other.bare_name()?, own)))
            }
            _ if self.has_rows_of_many_lengths() => Some(rule),
            (Some(premise), Rule::Holds(condition)) => {
                Some(Rule::Holds(negated(premise)?.join(Op::Or, condition.clone())))
            }
            _ => None,
        }
    }

    /// `a_i < a_j` for `i < j` orders the neighbours.
    fn as_neighbours(&self, rule: &Rule) -> Option<Rule> {
        let Rule::Holds(Term::Binary(left, sign @ (Op::Lt | Op::Le), right)) = rule else {
            return None;
        };
        let (left, right) = (left.as_name()?, right.as_name()?);
        let ([earlier], [later]) = (&left.indices[..], &right.indices[..]) else { return None };
        let is_before = self.scope.indices.contains(&earlier.clone().join(Op::Lt, later.clone()));
        let element = |step| Term::element(&left.base, vec![Term::name("i").plus(step)]);
        (is_before && left.base == right.base)
            .then(|| Rule::Holds(element(-1).join(*sign, element(0))))
    }

    fn has_rows_of_many_lengths(&self) -> bool {
        let mut counts = self.facts.values().flat_map(|it| it.count.iter().chain(&it.length));
        counts.any(|count| count.names().iter().any(|name| name.base == "i"))
    }

    /// Whether `letter`, moved by each of `steps`, reaches both ends of `value`.
    fn covers(&self, value: &Value, letter: &Term, steps: &[i128]) -> bool {
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for condition in &self.scope.indices {
            let Term::Binary(left, sign @ (Op::Lt | Op::Le), right) = condition else { continue };
            let gap = i128::from(*sign == Op::Lt);
            if **right == *letter && !is_index(left, self.facts) {
                lows.push(left.plus(gap + steps.iter().min().unwrap_or(&0)));
            } else if **left == *letter && !is_index(right, self.facts) {
                highs.push(right.plus(steps.iter().max().unwrap_or(&0) - gap));
            }
        }
        let line = self.facts.lines.iter().position(|it| it.values().any(|own| own == value));
        let blocks = line.map_or(Vec::new(), |line| self.facts.blocks_around(line));
        let repeats = blocks.into_iter().filter_map(|block| self.facts.count_at(block));
        let sizes: Vec<&Term> = repeats.chain(&value.count).chain(&value.length).collect();
        let reaches = |high: &Term, size: &Term| match (high, size.plus(value.first - 1)) {
            (Term::Number(high), Term::Number(last)) => *high >= last,
            (_, last) => {
                let ((high, own), (last, step)) = (high.split_constant(), last.split_constant());
                spelling(high) == spelling(last) && own >= step
            }
        };
        // The layout may not know how long a word is.
        let is_length =
            |high: &Term| value.is_word && value.length.is_none() && !high.is_constant();
        let is_last = |high: &Term| {
            sizes.iter().any(|size| reaches(high, size))
                || is_length(high)
                || matches!(high, Term::Call(Func::Abs, _))
        };
        let is_first = |low: &Term| matches!(low, Term::Number(low) if *low <= value.first);
        (lows.is_empty() || lows.iter().any(is_first))
            && (highs.is_empty() || highs.iter().any(is_last))
    }
}

fn is_index(term: &Term, facts: &Facts) -> bool {
    let is_letter = |name: &str| name.len() == 1 && "ijklqt".contains(name);
    term.bare_name().is_some_and(is_letter) && facts.value_of(term).is_none()
}

/// A count is spelled `D*N` or `DN`, and a row's own with or without its index.
fn spelling(term: &Term) -> String {
    term.to_string().replace("[i]", "").replace(|c: char| !c.is_alphanumeric(), "")
}
