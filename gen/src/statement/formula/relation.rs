//! Reads relations such as `1 ≤ l ≤ r ≤ n` and `1 ≤ a, b ≤ 100` into conditions on two terms each.

use super::operators::{Func, Op};
use super::parse::Parser;
use super::term::Term;

impl Term {
    /// `a_i` for the list `a_1, a_2, …, a_n`.
    pub fn each_of(list: &[Term]) -> Option<Term> {
        let first = list.first()?.as_name().filter(|name| !name.indices.is_empty())?;
        let is_alike = |term: &Term| term.as_name().is_some_and(|name| name.base == first.base);
        let is_run = list.contains(&Term::Dots)
            && list.iter().all(|term| *term == Term::Dots || is_alike(term))
            && matches!(first.indices.last(), Some(Term::Number(0..=2)));
        let indices = ["i", "j"].into_iter().take(first.indices.len()).map(Term::name);
        is_run.then(|| Term::element(&first.base, indices.collect()))
    }

    /// The stretches of a list that have one name, such as `a_1, …, a_n`.
    pub fn runs(list: &[Term]) -> impl Iterator<Item = &[Term]> {
        let base = |term: &Term| term.as_name().map(|name| name.base.clone());
        list.chunk_by(move |a, b| base(a) == base(b) || [a, b].contains(&&Term::Dots))
    }

    /// The list with each run that has dots as one term.
    pub fn without_runs(list: &[Term]) -> Vec<Term> {
        let shortened = |run| Term::each_of(run).map_or(run.to_vec(), |each| vec![each]);
        Term::runs(list).flat_map(shortened).collect()
    }

    pub fn all(conditions: Vec<Term>) -> Option<Term> {
        conditions.into_iter().reduce(|left, right| left.join(Op::And, right))
    }
}

impl Parser<'_> {
    /// One chain, or several with `or` between them. Its conditions all hold.
    pub fn relation(&mut self) -> Option<Vec<Term>> {
        let mut conditions =
            self.attempt(Self::congruence).or_else(|| self.attempt(Self::chain))?;
        while let Some(other) = self.attempt(|parser| {
            parser.take(",");
            parser.take("or")?;
            parser
                .attempt(Self::chain)
                .map_or_else(|| parser.other_value(conditions.last()?), Term::all)
        }) {
            conditions = vec![Term::all(conditions)?.join(Op::Or, other)];
        }
        Some(conditions)
    }

    /// `a ≡ b ≡ c (mod m)`
    fn congruence(&mut self) -> Option<Vec<Term>> {
        let mut sides = vec![self.term()?];
        while self.take("≡").is_some() {
            sides.push(self.term()?);
        }
        self.take("(").filter(|_| sides.len() > 1)?;
        self.take("mod|bmod")?;
        let modulus = self.term()?;
        self.take(")")?;
        let rest = |side: &Term| side.clone().join(Op::Rem, modulus.clone());
        Some(sides.windows(2).map(|pair| rest(&pair[0]).join(Op::Eq, rest(&pair[1]))).collect())
    }

    /// The second half of `x = 1 or -1`.
    fn other_value(&mut self, first: &Term) -> Option<Term> {
        let [name, Term::Number(_) | Term::Text(_)] =
            first.operands(Op::Or).last()?.operands(Op::Eq)[..]
        else {
            return None;
        };
        let value = self.term().filter(|value| matches!(value, Term::Number(_) | Term::Text(_)))?;
        Some(name.clone().join(Op::Eq, value))
    }

    fn chain(&mut self) -> Option<Vec<Term>> {
        let mut sides = vec![Term::without_runs(&self.list()?)];
        // In "x, y, 1 ≤ x", the formula starts after the names.
        let follows_names = matches!(&sides[0][..], [first, .., last] if !first.is_constant() && last.is_constant() && *last != Term::Dots);
        (!follows_names).then_some(())?;
        let mut signs: Vec<&str> = Vec::new();
        while let Some(sign) = self.peek().filter(|token| token.is_relation()) {
            self.position += 1;
            if sign.is("∈") {
                let (left, set) = (sides.pop()?, self.set()?);
                return left.iter().map(|member| set_holds(member, &set)).collect();
            }
            signs.push(&sign.text);
            let side = self.side(&sides, &sign.text)?;
            sides.push(side);
        }
        let mut conditions = collapse_run(&mut sides, &mut signs)?;
        // In `1 ≤ u ≠ v ≤ n` and `1 ≤ u = v ≤ n`, both have both bounds.
        if let ([low, left, right, high], &[first @ ("≤" | "<"), "≠" | "=", last @ ("≤" | "<")]) =
            (&sides[..], &signs[..])
        {
            conditions
                .extend([compare(&low[0], first, &right[0]), compare(&left[0], last, &high[0])]);
        }
        for (pair, sign) in sides.windows(2).zip(&signs) {
            for left in &pair[0] {
                match &pair[1][..] {
                    several @ [Term::Number(_), _, ..] if *sign == "=" => {
                        conditions.push(set_holds(left, &Term::Call(Func::Set, several.to_vec()))?);
                    }
                    terms => {
                        conditions.extend(terms.iter().map(|right| compare(left, sign, right)))
                    }
                }
            }
        }
        (!conditions.is_empty()).then_some(conditions)
    }

    /// The terms after a sign. A comma goes on with them in `1 ≤ a, b ≤ 9`, but not in `1 ≤ a ≤ n, a ≠ b`.
    fn side(&mut self, before: &[Vec<Term>], sign: &str) -> Option<Vec<Term>> {
        let start = self.position;
        let first = self.term()?;
        let after_first = std::mem::replace(&mut self.position, start);
        let list = self.list()?;
        // A comma before a sign is a slip.
        self.attempt(|parser| {
            parser.take(",").filter(|_| parser.peek().is_some_and(|next| next.is("≤")))
        });
        let next = self.peek().filter(|token| token.is_relation());
        let is_variable = |term: &Term| !term.names().is_empty() || *term == Term::Dots;
        let is_new = |term: &Term| !before.iter().flatten().any(|earlier| earlier == term);
        let is_index = |term: &Term| term.bare_name().is_some_and(|name| "ij".contains(name));
        let goes_on = match next {
            _ if sign == "=" && !is_variable(&first) => next.is_none(),
            Some(_) if "=≠".contains(sign) => false,
            _ if !list.iter().all(is_variable) || !list[1..].iter().all(is_new) => false,
            None => before.len() == 1,
            // In `1 ≤ i < n, a_i ≤ b_i`, the range of the index has ended.
            Some(_)
                if before.len() > 1
                    && is_index(&before[before.len() - 1][0])
                    && !is_index(&list[list.len() - 1]) =>
            {
                false
            }
            Some(next) if next.is("≤|<") != "≤<".contains(sign) => false,
            Some(_) if before.len() == 1 => !before[0].iter().all(is_variable) || self.ends_soon(),
            Some(_) => {
                // In `1 ≤ a_i ≤ n, a_{i-1} < a_i`, a new chain starts.
                let last = list[list.len() - 1].as_name();
                let mut earlier = before.iter().flatten().flat_map(Term::names);
                last.is_some_and(|last| {
                    last.indices.is_empty() || earlier.all(|it| it.base != last.base)
                }) && self.ends_soon()
            }
        };
        if goes_on {
            return Some(Term::without_runs(&list));
        }
        self.position = after_first;
        Some(vec![first])
    }

    /// Whether the chain has one more sign at most.
    fn ends_soon(&mut self) -> bool {
        let start = self.position;
        self.position += 1;
        let ends = self.term().is_some() && !self.peek().is_some_and(|token| token.is_relation());
        self.position = start;
        ends
    }

    /// `{+, -}`, which has lost its quotes in copying.
    fn signs(&mut self) -> Option<Term> {
        let mut signs = Vec::new();
        while self.take(if signs.is_empty() { "{" } else { "," }).is_some() {
            signs.push(Term::Text(self.peek()?.text.clone()));
            self.position += 1;
        }
        self.take("}").map(|_| Term::Call(Func::Set, signs))
    }

    /// `{0, 1}`, or `[1, n]` as the set `{1, …, n}`.
    fn set(&mut self) -> Option<Term> {
        if self.take("[").is_none() {
            return self.term().or_else(|| self.signs());
        }
        let low = self.term()?;
        self.take(",|;|…")?;
        let ends = vec![low, Term::Dots, self.term()?];
        self.take("]").map(|_| Term::Call(Func::Set, ends))
    }
}

/// Turns `a_1 < a_2 < … < a_n` in a chain into `a_i`, and returns what that leaves unsaid.
fn collapse_run(sides: &mut Vec<Vec<Term>>, signs: &mut Vec<&str>) -> Option<Vec<Term>> {
    let Some(dots) = sides.iter().position(|side| side[..] == [Term::Dots]) else {
        return Some(Vec::new());
    };
    let base = &sides.get(dots + 1)?[0].as_name()?.base;
    let is_member = |side: &Vec<Term>| side[0].as_name().is_some_and(|name| name.base == *base);
    let (first, last) = (sides.iter().position(is_member)?, sides.iter().rposition(is_member)?);
    let run = sides[first..=last].concat();
    let each = Term::each_of(&run)?;
    let index = &each.as_name()?.indices.last()?.as_name()?.base;
    let previous = each.replace(index, &Term::name(index).plus(-1));
    let mut unsaid = vec![compare(&previous, signs[dots], &each)];
    let weak = if "≤<".contains(signs[dots]) { "≤" } else { "≥" };
    for (outer, sign, end) in
        [(first.wrapping_sub(1), first.wrapping_sub(1), first), (last + 1, last, last)]
    {
        if signs.get(sign) == Some(&"=") {
            unsaid.push(compare(&sides[end][0], "=", &sides[outer][0]));
            signs[sign] = weak;
        }
    }
    sides.splice(first..=last, [vec![each]]);
    signs.drain(first..last);
    Some(unsaid)
}

fn compare(left: &Term, sign: &str, right: &Term) -> Term {
    let (left, right) = (left.clone(), right.clone());
    match sign {
        "≤" => left.join(Op::Le, right),
        "<" => left.join(Op::Lt, right),
        "≥" => right.join(Op::Le, left),
        ">" => right.join(Op::Lt, left),
        "=" => left.join(Op::Eq, right),
        _ => left.join(Op::Ne, right),
    }
}

fn set_holds(member: &Term, set: &Term) -> Option<Term> {
    let Term::Call(Func::Set, values) = set else { return None };
    match &values[..] {
        [low, second, .., high] if values.contains(&Term::Dots) => {
            let is_element = low.as_name().is_some_and(|name| !name.indices.is_empty());
            let is_plain = !is_element && (*second == Term::Dots || *second == low.plus(1));
            is_plain.then(|| compare(low, "≤", member).join(Op::And, compare(member, "≤", high)))
        }
        _ => {
            values.iter().map(|value| compare(member, "=", value)).reduce(|a, b| a.join(Op::Or, b))
        }
    }
}
