//! Goes through one sentence, and lays out the values that it brings in.

use super::blocks::{Blocks, Position};
use super::context::Context;
use super::cues::{FoundCue, cue_at};
use super::declaration::{Declaration, declaration};
use super::queries::choice_at;
use super::tail::{describe, tail_of};
use super::words::*;
use crate::statement::facts::{Facts, LineItem, Value};
use crate::statement::formula::{Parser, Term, Token, TokenKind};
use crate::statement::rules::bracketed;
use crate::statement::rules::pattern::{find, has, starts};

/// A declaration, and the words up to the next cue or declaration.
#[derive(Default)]
pub struct Segment {
    pub subjects: Vec<Term>,
    pub adjectives: Vec<Token>,
    pub tokens: Vec<Token>,
    /// Where its values stand. The words before a line's first declaration have none.
    pub line: Option<usize>,
    /// By the words before it: "the number of cities n".
    is_described: bool,
}

struct Scan<'a> {
    tokens: &'a [Token],
    at: usize,
    /// Those in its brackets.
    relations: Vec<Term>,
    next_sentence: &'a [Token],
    blocks: &'a mut Blocks,
    position: Position,
    current: Segment,
    done: Vec<Segment>,
}

/// `next_sentence` is empty unless it may name this one's values.
pub fn scan(tokens: &[Token], next_sentence: &[Token], blocks: &mut Blocks) -> Vec<Segment> {
    let (position, current, done) = Default::default();
    let relations = (0..tokens.len()).filter_map(|at| starts(&tokens[at..], "(|,|; {relation}"));
    let relations = relations.flat_map(|found| found.terms).collect();
    let mut scan =
        Scan { tokens, at: 0, relations, next_sentence, blocks, position, current, done };
    while scan.at < tokens.len() {
        scan.at +=
            scan.take_cue().or_else(|| scan.take_declaration()).unwrap_or_else(|| scan.skip());
    }
    scan.blocks.vacancy = (!scan.is_on_line()).then_some(scan.position);
    scan.done.push(scan.current);
    describe_by_tails(&scan.done, &mut scan.blocks.facts);
    scan.done
}

/// A description is that of the values since the last one, and ends at the next declaration.
fn describe_by_tails(segments: &[Segment], facts: &mut Facts) {
    let has_tail = |it: &Segment| it.line.is_none() || tail_of(&it.tokens) + 1 < it.tokens.len();
    for group in segments.split_inclusive(has_tail) {
        let Some(Segment { line: Some(line), tokens, .. }) = group.last().filter(|it| has_tail(it))
        else {
            continue;
        };
        let is_own = |value: &&mut Value| {
            group
                .iter()
                .flat_map(|it| &it.subjects)
                .flat_map(Term::names)
                .any(|it| it.base == value.name)
        };
        if group.iter().all(|it| !it.is_described) {
            describe(facts.lines[*line].values_mut().filter(is_own).collect(), tokens);
        }
    }
}

impl<'a> Scan<'a> {
    fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    /// The last `count` tokens that were read, or all if they are fewer.
    fn behind(&self, count: usize) -> &'a [Token] {
        &self.tokens[self.at.saturating_sub(count)..self.at]
    }

    fn is_on_line(&self) -> bool {
        self.current.line.is_some()
    }

    fn is_in_tail(&self) -> bool {
        self.is_on_line() && tail_of(&self.current.tokens) < self.current.tokens.len()
    }

    fn take_cue(&mut self) -> Option<usize> {
        let FoundCue { cue, term, length } = cue_at(self.tokens, self.at, self.blocks)?;
        // A description may mention a line, and start none.
        let after = &self.rest()[length - 1..self.rest().len().min(length + 4)];
        let goes_on = has(after, "contain|containing|consist|continue|follow|has")
            && (cue != Cue::Each || !self.is_in_tail())
            || cue == Cue::Rows && has(self.behind(3), "followed|then");
        if self.is_on_line() && !goes_on {
            return None;
        }
        let is_settled = !self.is_on_line() && self.position.cue.is_some();
        match cue {
            Cue::Tests => self.position.is_in_tests = true,
            Cue::Each if is_settled => {}
            Cue::Rows => (self.blocks.announced, self.position.cue) = (term, Some(Cue::Each)),
            _ => (self.position.cue, self.position.kind) = (Some(cue), term),
        }
        if self.is_on_line() {
            self.done.push(std::mem::take(&mut self.current));
        }
        Some(length)
    }

    fn take_declaration(&mut self) -> Option<usize> {
        (!self.blocks.declares_nothing).then_some(())?;
        // In "1 x: add x", the words explain a kind, and start none.
        let explains =
            self.is_on_line() && has(self.behind(1), ":") && self.rest()[0].kind == TokenKind::Word;
        let choice = choice_at(self.tokens, self.at, self.blocks).filter(|_| !explains);
        let mut found = match choice.filter(|(tag, _)| self.blocks.start_choice(tag).is_some()) {
            Some((_, found)) => found,
            None => self.declare()?,
        };
        let (lead, rest) = (self.behind(4), &self.rest()[found.length..]);
        let is_described = has(lead, "number");
        describe(found.values.iter_mut().collect(), if is_described { lead } else { rest });
        if self.blocks.facts.values().count() == 0
            && self.blocks.facts.tests.is_none()
            && find(self.tokens, COUNT_OF_TESTS).is_some()
        {
            self.blocks.test_count = found.values.first().map(|value| value.name.clone());
        }
        self.blocks.add(found.values.into_iter().map(LineItem::Value));
        let line = Some(self.blocks.facts.lines.len() - 1);
        let Declaration { subjects, adjectives, length, .. } = found;
        let next = Segment { subjects, adjectives, tokens: Vec::new(), line, is_described };
        self.done.push(std::mem::replace(&mut self.current, next));
        Some(length)
    }

    /// The declaration that stands here, once its line is started.
    fn declare(&mut self) -> Option<Declaration> {
        let rows = match self.is_on_line() {
            true => self.blocks.last_rows().cloned(),
            false => self.blocks.rows_at(&self.position),
        };
        let context = Context {
            facts: &self.blocks.facts,
            rows,
            likely_count: self.blocks.likely_count(),
            next_sentence: self.next_sentence,
            spare_names: &self.blocks.spare_names,
            are_letters_spaced: self.blocks.is_second_try,
        };
        let found = declaration(self.rest(), &context)?;
        // "At most 20 letters" is a limit, and no word of that length.
        if has(self.behind(1), "atmost|atleast|than") && !found.is_new {
            return None;
        }
        // "three integers 1, l and r"
        if choice_at(self.tokens, self.at + found.length, self.blocks).is_some() {
            return None;
        }
        // "The next n lines hold the n notes."
        if context.rows == Some(Term::name(&found.values[0].name)) {
            return None;
        }
        if self.is_on_line() {
            return self.goes_on_with(&found).then_some(found);
        }
        self.starts_with(&found).then_some(())?;
        match &self.position.kind {
            Some(number) => self.blocks.start_kind(number)?,
            None => self.blocks.start_line(&self.position, &found.values),
        }
        Some(found)
    }

    /// Whether `found` starts a line, and does not just speak of values.
    fn starts_with(&self, found: &Declaration) -> bool {
        let Position { cue, is_in_tests, .. } = self.position;
        let (before, facts) = (self.behind(self.at), &self.blocks.facts);
        if has(self.behind(2), "description")
            && !self.is_bounded(found)
            && self.blocks.awaits_rows()
            && found.values.iter().all(|value| !value.is_word)
        {
            return false;
        }
        // In "the i-th line describes recipe number i", `i` is the line's index.
        if found.values[0].name == "i"
            && before.windows(2).any(|it| it[0].text == "i" && it[1].is("th"))
        {
            return false;
        }
        let is_first = facts.values().count() == 0;
        let has_verb = has(before, VERBS) || has(self.rest(), "follow|following|given");
        let is_due = self.blocks.announced.is_some() || is_first;
        let is_located = match cue {
            Some(Cue::First | Cue::Numbered | Cue::Next) => true,
            Some(Cue::Tag) => self.is_bounded(found) || has(self.tokens, SURE_VERBS),
            _ => {
                is_due && (has_verb || cue.is_some() || self.at == 0 || !is_first)
                    || is_in_tests && facts.tests.is_none()
            }
        };
        let follows_verb = has(self.behind(1), VERBS)
            || has(self.behind(1), "the|of") && has(self.behind(2), VERBS);
        let is_new = found.is_new
            && (found.has_noun || found.values[0].name != "i" || self.is_bounded(found));
        match (found.has_noun, is_located) {
            (true, true) => has_verb || is_due && (cue.is_some() || is_new),
            (true, false) => {
                let is_counted = self.is_counted_by_line(found) && has(self.tokens, "follow");
                (is_new || is_counted)
                    && has_verb
                    && has(self.tokens, SURE_VERBS)
                    && !has(before, "if")
            }
            (false, true) if follows_verb => is_new || is_due,
            (false, true) => {
                let is_owner = has(self.behind(1), "of") && !has(self.behind(2), NUMBERS);
                let is_run = has(&self.rest()[..found.length], "…") && has(before, "contain");
                is_new && (self.is_bounded(found) && !is_owner || is_run || has(before, "number"))
            }
            (false, false) => false,
        }
    }

    /// Whether `found` adds values to the line, as "and an integer k" does.
    fn goes_on_with(&self, found: &Declaration) -> bool {
        let is_joined = has(self.behind(1), JOINTS);
        // Later rows may use the names of earlier ones: "…, and t (1 ≤ t ≤ 9)".
        let is_on_line = |value: &Value| {
            self.blocks
                .facts
                .lines
                .last()
                .is_some_and(|it| it.values().any(|own| own.name == value.name))
        };
        let is_declared_again = is_joined
            && !self.is_in_tail()
            && !found.values.iter().any(is_on_line)
            && starts(&self.rest()[found.length..], "( {relation}").is_some_and(|it| {
                it.terms[0].names().iter().any(|name| found.values[0].is_called(name))
            });
        if !found.is_new && !is_declared_again {
            let is_word = found.values[0].is_word
                && has(self.behind(1), "and|then|by")
                && !self.is_in_tail()
                && !self.current.subjects.iter().any(|subject| self.blocks.facts.is_word(subject));
            return is_word
                || has(self.behind(1), "then|by|follow")
                    && found.has_noun
                    && (self.is_counted_by_line(found)
                        || has(self.behind(2), "followed") && found.values[0].count.is_some());
        }
        let has_bracket = self.rest().get(found.length).is_some_and(|next| next.is("("));
        // "two integers i (…) and j (…)"
        let is_index = "ij".contains(&found.values[0].name)
            && !(has_bracket && has(self.behind(2), ")") && has(self.behind(1), "and|,"));
        if !found.has_noun && (is_index || has(self.behind(1), "length")) {
            return false;
        }
        self.is_bounded(found) && (is_joined || has_bracket)
            || is_joined && found.has_noun
            || !self.is_in_tail() && (is_joined || has(self.behind(4), "number"))
    }

    fn is_counted_by_line(&self, found: &Declaration) -> bool {
        let mut counts = found.values.iter().flat_map(|value| &value.count);
        counts.any(|count| self.blocks.last_line_gives(count))
    }

    /// Whether a relation in the sentence is about the first of the values.
    fn is_bounded(&self, found: &Declaration) -> bool {
        self.relations.iter().flat_map(Term::names).any(|name| found.values[0].is_called(name))
    }

    /// Passes a word, a formula or a bracket on to the reader of rules.
    fn skip(&mut self) -> usize {
        let rest = self.rest();
        let mut parser = Parser::new(rest);
        if rest[0].kind != TokenKind::Word && parser.relation().is_none() {
            parser.term();
        }
        let length = bracketed(rest).map_or(parser.position.max(1), |length| length + 2);
        self.current.tokens.extend_from_slice(&rest[..length]);
        self.position.words.push(rest[0].text.to_lowercase());
        length
    }
}
