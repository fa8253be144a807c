//! Which values a statement's names mean.

use super::fields::Fields;
use crate::statement::facts::Content;
use crate::statement::formula::{Name, Op, Term};

impl Fields<'_> {
    /// The fields that `line` may name: the earlier ones, but for those of other choices.
    pub fn seen_from(&self, line: usize) -> impl DoubleEndedIterator<Item = usize> {
        let choice = |line: usize| {
            let mut path = self.facts.blocks_around(line);
            path.push(line);
            let either =
                path.iter().rposition(|&at| self.facts.lines[at].content == Content::Either);
            either.and_then(|at| path.get(at + 1).copied())
        };
        let own = choice(line);
        (0..self.len()).filter(move |&field| {
            self[field].line <= line && [None, own].contains(&choice(self[field].line))
        })
    }

    pub fn field_called(&self, name: &Name, line: usize) -> Option<usize> {
        let called = |text: &str| self.seen_from(line).rfind(|&at| self[at].value.name == text);
        // `y_1` is no element of `y` where another line has a value of that name.
        let is_label =
            !name.indices.is_empty() && self.iter().any(|it| it.value.name == name.joined());
        called(&name.joined()).or_else(|| called(&name.base).filter(|_| !is_label))
    }

    /// The term with what only the layout can tell: that `nm` is a product, and `r_{i,1}` a column `r1`.
    pub fn spelled_out(&self, term: &Term) -> Term {
        let is_declared = |text: &str| self.iter().any(|field| field.value.name == text);
        term.rewritten(&|term| {
            let name = term.as_name()?;
            let joined = name.joined();
            let factors: Vec<&str> = joined.matches(char::is_alphanumeric).collect();
            Some(match factors[..] {
                _ if is_declared(&joined) => term.clone(),
                _ if is_declared(&name.labelled().base) => Term::Name(name.labelled()),
                [left, right] if self.facts.is_single(left) && self.facts.is_single(right) => {
                    Term::name(left).join(Op::Mul, Term::name(right))
                }
                _ => term.clone(),
            })
        })
    }

    /// Each index at which a rule about `term` applies: the term there, and its last field.
    pub fn instances(&self, term: &Term, near: Option<usize>) -> Vec<(Term, usize)> {
        let term = self.spelled_out(term);
        let names = term.names();
        let unknown: Vec<&Name> =
            names.iter().copied().filter(|name| self.facts.value(name).is_none()).collect();
        // `x_i` is each of `x1` and `x2`.
        if let Some(name) = unknown.iter().find(|name| !name.indices.is_empty()) {
            let family = self.facts.values().filter(|value| value.family() == name.base);
            let is_general = name.indices[0].as_name().is_some()
                && unknown.iter().all(|it| it.indices == name.indices);
            let members = family.filter(|it| is_general && it.name != name.base).map(|value| {
                // In `l_i ≤ r_i`, both have the same label.
                let label = &value.name[name.base.len()..];
                let member = |own: &Name| {
                    Term::element(&(own.base.clone() + label), name.indices[1..].to_vec())
                };
                term.rewritten(&|term| term.as_name().filter(|it| unknown.contains(it)).map(member))
            });
            let is_known =
                |term: &Term| term.names().iter().all(|it| self.facts.value(it).is_some());
            return members.filter(is_known).flat_map(|term| self.instances(&term, None)).collect();
        }
        let last_field = |line: usize| {
            let known = names.iter().filter(|name| !unknown.contains(name));
            let fields: Option<Vec<usize>> =
                known.map(|name| self.field_called(name, line)).collect();
            fields?.into_iter().max().filter(|&field| self[field].line == line)
        };
        let mut fields: Vec<usize> = (0..self.facts.lines.len()).filter_map(last_field).collect();
        // A count of tests may have the name of a later word.
        if fields.iter().any(|&field| self[field].value.is_word) && near.is_none() {
            fields.retain(|&field| self[field].value.is_word);
        }
        if let Some(near) = near {
            let earlier = fields.iter().rfind(|&&field| self[field].line <= near);
            fields = earlier.or(fields.first()).into_iter().copied().collect();
        }
        fields.into_iter().map(|field| (term.clone(), field)).collect()
    }
}
