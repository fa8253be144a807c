//! Claims that values differ: "no two are equal", "all towers have distinct heights".

use super::counts::THERE_IS;
use super::nouns::{self, POINTS};
use super::property::Property;
use super::reader::Reader;
use crate::statement::facts::{Quality, Rule};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use crate::statement::rules::pattern::has;

const ADJACENT: &str = "adjacent|neighboring|neighbouring|consecutive";
const ARE_EQUAL: &str = "will? is|are|be? equal|same|identical|coincide";

impl Reader<'_> {
    pub fn difference_claim(&mut self) -> Option<Vec<Rule>> {
        self.first_of(&[
            Self::no_two,
            Self::things_differ,
            Self::neighbours_differ,
            Self::not_all_equal,
            Self::some_two,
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

    /// "All towers have distinct heights", and "no two towers stand at the same point".
    fn things_differ(&mut self) -> Option<Vec<Rule>> {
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
        let verb = "will? has|have|share|occupy|with|is|are|stand|lie|start|appear|sit|sitting|live|located* at|in|on?";
        self.take(verb)?;
        self.skip("exactly");
        self.take(if is_pair { "same" } else { "distinct|different|unique" })?;
        let mut subject = self.noun_phrase().filter(|it| !it.is_letter && !it.is_general)?;
        // With other things in the input, these may be only some of them.
        let mut nouns = self.facts.values().filter(|it| !it.about.is_empty()).peekable();
        let is_all = nouns.peek().is_none() || nouns.any(|it| nouns::describes(things, it));
        (is_all || things.is(POINTS) || has_one_list && has(&subject.words, POINTS))
            .then_some(())?;
        if subject.terms.is_empty() {
            let words: Vec<Token> = subject.words.iter().chain([things]).cloned().collect();
            subject.terms = nouns::meant(&words, self.facts);
        }
        self.say(&subject, &[Property::Is(Quality::Distinct)])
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
