//! A sentence, and what becomes of it.

use super::clauses::independent_clauses;
use super::grammar::{self, Said};
use super::indirect::{case_by_case, defines_a_sequence, in_other_words, likewise};
use super::inline::without_bounds;
use super::kinds;
use super::pattern::has;
use super::remarks;
use super::synonyms::with_synonyms;
use super::words::{FILLERS, LIMITING, SHORT_WORDS};
use crate::statement::facts::{Facts, Rule, Stated};
use crate::statement::formula::{Term, Token, TokenKind, tokens};
use crate::statement::page::{MAX_SENTENCES, Piece, sentences};

/// No statement has nearly so long a sentence. The limits bound the time.
const MAX_SENTENCE_BYTES: usize = 1200;
const MAX_TOKENS: usize = 260;

pub struct Sentence<'a> {
    pub text: &'a str,
    /// With one spelling for each synonym. Empty if the sentence is too long to read.
    pub tokens: Vec<Token>,
    /// The line of the layout that it is about, if it is about one.
    pub near: Option<usize>,
}

/// Reads a list of constraints, once the layout is known. Hardly any of them only explains.
pub fn read_constraints(facts: &mut Facts, pieces: &[Piece]) {
    read_pieces(facts, pieces, true);
}

/// Reads the sentences beside a layout that is drawn.
pub fn read_remarks(facts: &mut Facts, pieces: &[Piece]) {
    read_pieces(facts, pieces, false);
}

fn read_pieces(facts: &mut Facts, pieces: &[Piece], is_constraint: bool) {
    let mut heading = Vec::new();
    for text in sentences(pieces).take(MAX_SENTENCES) {
        let mut sentence = Sentence::new(text, facts);
        let own = kinds::take_kinds(&mut sentence.tokens, facts);
        if let Some(choices) = own.clone().filter(|_| sentence.tokens.is_empty()) {
            heading = choices;
            continue;
        }
        let choices = own.as_ref().unwrap_or(&heading);
        if choices.is_empty() {
            sentence.read_as(is_constraint, facts);
        }
        for &choice in choices {
            sentence.near = Some(choice);
            sentence.read_as(is_constraint, facts);
        }
    }
    if let Some(text) = sentences(pieces).nth(MAX_SENTENCES) {
        facts.leave_unread(&format!("everything from: {text}"));
    }
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str, facts: &Facts) -> Sentence<'a> {
        let written = match text.split_once(" ⟹") {
            _ if text.len() > MAX_SENTENCE_BYTES => Vec::new(),
            Some((premise, conclusion)) => tokens(&format!("if {premise}, then{conclusion}")),
            None => tokens(text),
        };
        let written = if is_too_long(&written) { Vec::new() } else { written };
        let mut tokens = with_synonyms(&written);
        let in_formulas = written
            .iter()
            .filter(|token| token.kind == TokenKind::Name)
            .map(|token| &token.text[..]);
        let known = facts.values().map(|value| &value.name).chain(&facts.long_names);
        let names: Vec<&str> = in_formulas.chain(known.map(String::as_str)).collect();
        // Within a sentence, the article is a small letter.
        let is_value = facts.is_single("A");
        for word in tokens.iter_mut().skip(1).filter(|word| is_value && word.text == "A") {
            word.kind = if word.kind == TokenKind::Word { TokenKind::Name } else { word.kind };
        }
        for word in
            tokens.iter_mut().filter(|token| token.kind == TokenKind::Word && !token.is(FILLERS))
        {
            let is_product = word.text.len() == 2
                && !word.is(SHORT_WORDS)
                && word.text.matches(|_| true).all(|factor| names.contains(&factor));
            if is_product || names.contains(&&word.text[..]) {
                word.kind = TokenKind::Name;
            }
        }
        Sentence { text, tokens, near: None }
    }

    pub fn state(&self, rules: Vec<Rule>, facts: &mut Facts) {
        let stated = |rule| Stated { rule, sentence: self.text.to_string(), near: self.near };
        facts.rules.extend(rules.into_iter().map(stated));
    }

    /// Reads a sentence that lays nothing out.
    pub fn read(&self, facts: &mut Facts) {
        self.read_as(false, facts);
    }

    fn read_as(&self, is_constraint: bool, facts: &mut Facts) {
        if !self.read_clauses(is_constraint, facts) {
            self.read_whole(is_constraint, facts);
        }
    }

    /// Where the grammar cannot read it whole, each clause may still be a rule or an explanation.
    /// Says whether all were, and else changes nothing.
    fn read_clauses(&self, is_constraint: bool, facts: &mut Facts) -> bool {
        let Some(clauses) = independent_clauses(&self.tokens) else { return false };
        if grammar::read(&self.tokens, &[], facts).is_whole {
            return false;
        }
        let mut read = Facts { unread: Vec::new(), ..facts.clone() };
        for clause in clauses {
            let end = clause.last().filter(|it| !it.is(".")).map_or(Vec::new(), |_| tokens("."));
            Sentence { tokens: [clause, &end].concat(), ..*self }
                .read_whole(is_constraint, &mut read);
        }
        let is_read = read.unread.is_empty() && read.rules.len() > facts.rules.len();
        if is_read {
            facts.rules = read.rules;
        }
        is_read
    }

    fn read_whole(&self, is_constraint: bool, facts: &mut Facts) {
        if !is_constraint && defines_a_sequence(&self.tokens, facts) {
            return;
        }
        let said = grammar::read(&self.tokens, &[], facts);
        if (said.is_whole || said.is_ambiguous) && !self.tokens.is_empty() {
            return self.take(said, facts);
        }
        let tokens = remarks::without_opening(&self.tokens);
        if remarks::denies_a_rule(tokens)
            || remarks::follows_from_rules(tokens)
            || remarks::tells_layout(tokens, facts)
            || !is_constraint
                && (remarks::asks_or_allows(tokens) || remarks::names_vertices(tokens, facts))
        {
            return;
        }
        if let Some(rules) = likewise(tokens, facts) {
            return self.state(rules, facts);
        }
        let restated = in_other_words(tokens, facts);
        if let Some(said) = restated.as_ref().filter(|it| it.is_whole) {
            return self.state(said.rules.clone(), facts);
        }
        if let Some(said) = case_by_case(tokens, facts).filter(|_| !is_constraint) {
            return self.take(said, facts);
        }
        if let Some(rest) = remarks::explanation(tokens, is_constraint) {
            return self.read_description(rest, &[], facts);
        }
        // "Each h_i (1 ≤ h_i ≤ 9) is the height of a tower."
        let bracketed = self.with_own_bounds(tokens, facts);
        let prose = without_bounds(&bracketed);
        match remarks::explanation(&prose, is_constraint).filter(|_| !has(&prose, LIMITING)) {
            Some(rest) => {
                self.read_brackets(&bracketed, &[], facts);
                self.read_description(rest, &[], facts);
            }
            None => self.take(restated.unwrap_or(Said { is_whole: false, ..said }), facts),
        }
    }

    /// Reads `tokens` as rules about `subjects`. Words that are not understood leave the sentence
    /// unread, and then only the bounds in its brackets count.
    pub fn read_rules(&self, tokens: &[Token], subjects: &[Term], facts: &mut Facts) {
        let said = grammar::read(tokens, subjects, facts);
        if !said.is_whole && said.rules.is_empty() && !has(tokens, LIMITING) {
            self.read_brackets(tokens, subjects, facts);
        }
        self.take(said, facts);
    }

    pub fn take(&self, said: Said, facts: &mut Facts) {
        self.state(said.rules, facts);
        if !said.is_whole {
            facts.leave_unread(self.text);
        }
    }
}

fn is_too_long(tokens: &[Token]) -> bool {
    let mut formulas = tokens.split(|token| token.kind == TokenKind::Word && token.text.len() > 1);
    tokens.len() > MAX_TOKENS || formulas.any(|formula| formula.len() > MAX_TOKENS / 2)
}
