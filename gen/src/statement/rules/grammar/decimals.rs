//! How many digits real numbers have after the point.

use super::property::Property;
use super::reader::Reader;
use super::subject::Subject;
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::Term;

const DIGITS: [&str; 3] = [
    "atmost|exactly? {term} decimal? digit|decimal|place after|past decimal? point|decimal",
    "atmost|exactly? {term} decimal|fractional place|digit",
    "atmost|exactly? {term} decimals",
];

impl Reader<'_> {
    pub fn decimals(&mut self) -> Option<Quality> {
        let found = DIGITS.iter().find_map(|digits| self.take(digits))?;
        let [Term::Number(count @ 0..=18)] = found[..] else { return None };
        Some(Quality::Real(Some(count as usize)))
    }

    /// "(0 ≤ x ≤ 1, at most 6 digits after the point)", and "all real numbers have at most …".
    pub fn decimals_claim(&mut self) -> Option<Vec<Rule>> {
        let subject = match self.skip("all|each|every|the real number|value in? input?") {
            true => Subject::of(self.reals()),
            false => self.topic.clone().filter(|topic| topic.is_declared)?,
        };
        self.skip("will|can? is|are|be? given|written|specified? with|has|have|contain|having|to?");
        let quality = self.decimals()?;
        self.say(&subject, &[Property::Is(quality)])
    }

    fn reals(&self) -> Vec<Term> {
        let reals = self.facts.rules.iter().filter_map(|stated| match &stated.rule {
            Rule::Is(real, Quality::Real(_)) => Some(real.clone()),
            _ => None,
        });
        reals.collect()
    }
}
