//! Claims that things differ in what they have: "all towers have distinct heights".

use super::counts::THERE_IS;
use super::differences::{ADJACENT, ARE_EQUAL, DISTINCT};
use super::nouns::{self, POINTS};
use super::property::Property;
use super::reader::Reader;
use super::things;
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Name, Op, Term, Token, TokenKind};
use crate::statement::rules::pattern::has;
use crate::statement::rules::words::{ALARMS, LIMITING};

/// Between things and what they have.
const HAVING: &str = "will|can|guaranteed? has|have|having|share|occupy|with|is|are|be|stand|lie|start|appear|sit|sitting|live|located|placed|given* at|in|on|by?";
const AFTER_NOUNS: &str = "the|of|is|are|be|will|in|for|and|but|same|equal|coincide|appear|occur|listed|given|mentioned|specified|repeated|twice|ie";
const IN_THE_INPUT: &str = "in this? input|list file?";

impl Reader<'_> {
    /// "All towers have distinct heights", and "no two towers stand at the same point".
    pub fn things_differ(&mut self) -> Option<Vec<Rule>> {
        let exists = self.skip(THERE_IS);
        let is_pair = self.skip("no two");
        (is_pair || !exists && self.skip("all|each|every")).then_some(())?;
        self.skip("given");
        let mut things = self.token(|word| word.kind == TokenKind::Word && !word.is(ADJACENT))?;
        // "Mad snakes" are all the snakes, if a number counts just those.
        let (facts, count) = (self.facts, nouns::count_of(things, self.facts));
        if let Some(noun) =
            self.token(|next| count.is_some() && nouns::count_of(next, facts) == count)
        {
            things = noun;
        }
        // With one list in the input, whatever has a position is in that list.
        let mut lists = (0..facts.lines.len()).filter(|&line| {
            facts.rows_around(line).is_some()
                || facts.lines[line].values().any(|it| it.count.is_some())
        });
        let has_one_list = lists.nth(1).is_none();
        self.take(HAVING)?;
        self.skip("exactly");
        self.take(if is_pair { "same" } else { DISTINCT })?;
        let mut subject = self.noun_phrase().filter(|it| !it.is_letter && !it.is_general)?;
        // With other things in the input, these may be only some of them.
        let mut nouns = self.facts.values().filter(|it| !it.about.is_empty()).peekable();
        let is_all = nouns.peek().is_none() || nouns.any(|it| nouns::describes(things, it));
        (is_all || things.is(POINTS) || has_one_list && has(&subject.words, POINTS))
            .then_some(())?;
        if is_pair && subject.terms.len() > 1 {
            subject.terms = vec![Term::Call(Func::Tuple, subject.terms)];
        } else if subject.terms.is_empty() {
            let words: Vec<Token> = subject.words.iter().chain([things]).cloned().collect();
            subject.terms = nouns::meant(&words, self.facts);
        }
        self.say(&subject, &[Property::Is(Quality::Distinct)])
    }

    /// The same in the statement's own nouns: "no two cows have the same hunger", "all names are unique".
    pub fn own_things_differ(&mut self) -> Option<Vec<Rule>> {
        let exists = self.skip(THERE_IS);
        let is_pair = self.skip("no two|pair of?");
        (is_pair || !exists && self.word("all|each|every|the").is_some()).then_some(())?;
        let things = self.own_nouns();
        let (sameness, is_plural) =
            (if is_pair { "same" } else { DISTINCT }, !has(self.since(0), "each|every"));
        let columns = if self.skip(HAVING) && self.skip(&format!("exactly? {sameness}")) {
            let named = self.attempt(Self::names).filter(|_| is_pair);
            match named.map(|it| it.0) {
                Some(_) if things::columns(&things, &[], self.facts).is_none() => return None,
                Some(mut names) if names.len() == 1 => names.pop()?,
                Some(names) => Term::Call(Func::Tuple, names),
                None => things::columns(
                    &things,
                    &Some(self.own_nouns()).filter(|it| !it.is_empty())?,
                    self.facts,
                )?,
            }
        } else {
            (is_pair && self.skip(ARE_EQUAL)
                || !is_pair && is_plural && self.skip(&format!("all? {DISTINCT}")))
            .then_some(())?;
            things::columns(&[], Some(&things).filter(|it| !it.is_empty())?, self.facts)?
        };
        self.skip(IN_THE_INPUT);
        Some(vec![Rule::Is(columns, Quality::Distinct)])
    }

    /// "No tile is listed twice."
    pub fn listed_once(&mut self) -> Option<Vec<Rule>> {
        let is_denied = self.word("no|each|every")?.is("no");
        let things = Some(self.own_nouns()).filter(|it| !it.is_empty())?;
        self.take("will? is|be? appear|occur|listed|given|mentioned|specified|repeated")?;
        let is_repeated = has(self.since(0), "repeated");
        self.skip(IN_THE_INPUT);
        (self.skip(if is_denied { "twice" } else { "atmost|only once" })
            || is_denied && is_repeated)
            .then_some(())?;
        self.skip(IN_THE_INPUT);
        let columns = things::columns(&[], &things, self.facts)
            .or_else(|| things::columns(&things, &[], self.facts))?;
        // A pair that is no point may be the same the other way round.
        if let Term::Call(_, pair) = &columns {
            let is_own = |name: &&Name| pair.contains(&Term::name(&name.base));
            let is_order = |it: &Term| {
                it.operands(Op::Lt).len() == 2 && it.names().into_iter().filter(is_own).count() == 2
            };
            let is_point = pair[0].to_string().eq_ignore_ascii_case("x")
                && things.iter().all(|it| it.is("pair") || things::is_place(it));
            self.scope.is_ambiguous |= !is_point && !self.facts.conditions().any(is_order);
        }
        Some(vec![Rule::Is(columns, Quality::Distinct)])
    }

    /// "There is at most one gem per location."
    pub fn one_per_place(&mut self) -> Option<Vec<Rule>> {
        self.take(THERE_IS)?;
        self.take("atmost one")?;
        let things = [self.token(|it| it.kind == TokenKind::Word)?.clone()];
        self.take("per").or_else(|| self.take("in|at|on each|every|any"))?;
        let place = [self.token(things::is_place)?.clone()];
        Some(vec![Rule::Is(things::columns(&things, &place, self.facts)?, Quality::Distinct)])
    }

    /// The words of a noun phrase, without those that only join them.
    pub fn own_nouns(&mut self) -> Vec<Token> {
        let mut nouns = Vec::new();
        loop {
            self.skip("of|the|given|input|these|containing* {ahead} {word}");
            let facts = self.facts;
            self.attempt(|it| {
                it.take("{term} {ahead} {word}")
                    .filter(|count| !count[0].is_constant() && nouns::is_a_count(&count[0], facts))
            });
            let is_noun = |word: &Token| {
                word.kind == TokenKind::Word
                    && !word.is(AFTER_NOUNS)
                    && !word.is(ALARMS)
                    && !word.is(LIMITING)
            };
            let is_verb = self.sees(HAVING) && !nouns.is_empty();
            match self.token(|word| is_noun(word) && !is_verb) {
                Some(noun) => nouns.push(noun.clone()),
                None => return nouns,
            }
        }
    }
}
