//! Subjects that only the sentence which declared a value mentions: "all depths are at most 9".

use super::nouns::{self, GENERAL, POINTS};
use super::reader::Reader;
use super::subject::Subject;
use super::things::mentions;
use crate::statement::facts::{Facts, Rule, Value};
use crate::statement::formula::{Term, Token};
use crate::statement::rules::pattern::has;

/// Any declaration may have these, and they pick out no value.
const ON_POSITION: &str =
    "first|second|third|last|next|following|line|row|column|tests|query|queries";

impl Reader<'_> {
    pub fn mentioned_subject(&mut self) -> Option<Vec<Rule>> {
        let is_each = self.word("all|each|every|both|the")?.is("each|every");
        let mut terms = Vec::new();
        let mut groups = vec![self.own_nouns()];
        groups.extend(self.attempt(|it| it.word("and").map(|_| it.own_nouns())));
        self.skip("in input");
        for nouns in &groups {
            let is_all = is_each || nouns.iter().any(|noun| noun.text.ends_with('s'));
            let values = mentioned(nouns, groups.len(), self.facts).filter(|_| is_all)?;
            terms.extend(values.into_iter().filter(|it| !terms.contains(it)).collect::<Vec<_>>());
        }
        self.sees_verb().then_some(())?;
        let has_several = terms.len() > 1;
        let rules = self.predicates(&Subject::of(terms))?;
        // Of several lists, "distinct" may be said of each or of all together.
        let is_on_each =
            |rule: &Rule| matches!(rule, Rule::Holds(it) if !it.to_string().contains("!="));
        (!has_several || rules.iter().all(is_on_each)).then_some(rules)
    }
}

/// The lists whose sentences have all the nouns. None if one also declares a list that the nouns
/// may not mean, unless the subject has a `part` for each.
fn mentioned(words: &[Token], parts: usize, facts: &Facts) -> Option<Vec<Term>> {
    let is_own = |word: &Token| !word.is(GENERAL);
    (words.iter().any(is_own) && !has(words, ON_POSITION)).then_some(())?;
    let lines = facts.lines.iter().enumerate();
    let mut values: Vec<(usize, &Value)> =
        lines.flat_map(|(at, line)| line.values().map(move |value| (at, value))).collect();
    values.retain(|(_, value)| {
        let is_list = !facts.is_single(&value.name) && !facts.is_count(value);
        is_list && words.iter().filter(|it| is_own(it)).all(|word| mentions(value, word))
    });
    let is_meant = |&(line, value): &(usize, &Value)| {
        let others =
            facts.values().filter(|it| it.sentence == value.sentence && !facts.is_single(&it.name));
        let is_point = has(words, "coordinate") && facts.lines[line].values().count() == 2;
        others.count() == parts || is_point
    };
    // A point's number is no coordinate, and a box's weight is no box.
    let is_thing = words.iter().all(|it| {
        it.is(POINTS) && !it.is("coordinate|position") || nouns::count_of(it, facts).is_some()
    });
    let are_words = values.iter().all(|(_, value)| value.is_word);
    (!values.is_empty() && values.iter().all(is_meant) && (are_words || !is_thing))
        .then(|| values.iter().map(|&(line, value)| nouns::each(value, line, facts)).collect())
}
