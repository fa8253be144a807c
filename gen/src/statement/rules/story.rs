//! Guarantees that stand outside the sections on the input: in the story, the output and the notes.
//!
//! Most sentences there state no rule. One that promises something is read, or left unread. A plain
//! one may be about the task, so it gives a rule only before the task is set.

use super::apart::read_apart;
use super::clauses::independent_clauses;
use super::givens::{is_drawn, read_givens};
use super::grammar;
use super::hints::{name_counts, read_hints, vertex_names};
use super::implications::mark_implications;
use super::pattern::{has, says};
use super::plain::{has_new_condition, is_a_claim, read_plain};
use super::promises::{promise_in, read_promise};
use super::remarks::without_opening;
use super::restrictions::{insists, restricts_input};
use super::sentence::Sentence;
use super::stage::Stage;
use super::versions::{own_version, read_version};
use crate::statement::facts::{Facts, Quality, Rule, Value};
use crate::statement::formula::Token;
use crate::statement::page::{MAX_SENTENCES, Page, Piece, sentences};

/// Words of a sentence that says what to do, or what a word means.
const TASK: &str = "if|find|finding|determine|check|count|calculate|compute|output|print|want|wanted|task|\
    goal|call|called|define|defined|recall|example|choose|make|construct|create|should|must|need|after|\
    whether|such|how|operation|obtain|become|when|let's|let|since|because|may|wonder|arrange|\
    rearrange|so|move|can|will|would|decided|try|help|say|consider";
/// After these, what was given is no longer what the input holds.
const ALTERED: [&str; 8] = [
    "shuffled",
    "destroyed",
    "erased",
    "were removed",
    "corrupted",
    "forgot",
    " lost",
    "changed some",
];

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Story,
    Output,
    Notes,
}

pub fn read_story(facts: &mut Facts, page: &Page) {
    read_hints(facts, page);
    name_counts(facts, page);
    if facts.choices().is_empty() {
        read_unread_again(facts, page);
    }
    let sections = [
        (Section::Story, &page.description),
        (Section::Output, &page.output),
        (Section::Notes, &page.notes),
    ];
    for (section, pieces) in sections {
        read_section(section, pieces, page, facts);
    }
    mark_implications(facts, page);
}

/// The story may have told what their nouns mean.
fn read_unread_again(facts: &mut Facts, page: &Page) {
    let names = vertex_names(facts, page);
    for text in std::mem::take(&mut facts.unread) {
        let sentence = Sentence::new(&text, facts);
        let plain =
            names.iter().fold(text.clone(), |text, (name, vertex)| text.replace(name, vertex));
        let said = grammar::read(&Sentence::new(&plain, facts).tokens, &[], facts);
        match said.is_whole
            && said
                .rules
                .iter()
                .any(|rule| matches!(rule, Rule::Edges(_) | Rule::Is(_, Quality::Distinct)))
        {
            true => sentence.state(said.rules, facts),
            false => facts.leave_unread(&text),
        }
    }
}

fn read_section(section: Section, pieces: &[Piece], page: &Page, facts: &mut Facts) {
    let mut stage = if section == Section::Story { Stage::Given } else { Stage::Asked };
    let (mut is_listed, mut is_on_samples, mut version) = (false, false, None);
    let texts: Vec<&str> = sentences(pieces).take(MAX_SENTENCES).collect();
    let cut = |(at, text)| clauses_of(text, facts).into_iter().map(move |it| (at, it));
    let clauses: Vec<(usize, Sentence)> = texts.iter().copied().enumerate().flat_map(cut).collect();
    for (at, sentence) in clauses {
        let text = sentence.text;
        let tokens = &sentence.tokens[..];
        // The items of a list say what is asked for.
        is_listed &=
            text.ends_with(';') || !text.starts_with(char::is_uppercase) || tokens.len() < 12;
        is_listed &= !text.starts_with("where ");
        is_on_samples |= section == Section::Notes && is_about_a_sample(tokens);
        version = version.or_else(|| own_version(tokens));
        let is_task = |at: &usize| {
            tokens[*at].is(TASK)
                && !(tokens[*at].is("so|such")
                    && *at > 0
                    && tokens[at - 1].is("designed|built|constructed|chosen"))
                || *at == 0 && tokens[0].is("order|sort|assign|place")
        };
        let task = (0..tokens.len()).find(is_task).unwrap_or(tokens.len());
        if tokens.is_empty() && text.contains("uarantee") {
            facts.leave_unread(text);
        } else if says(tokens, &["this|easy|hard|easier|harder version"])
            || version.is_some() && says(tokens, &["only difference"])
        {
            read_version(&sentence, version, facts);
        } else if let Some(promise) = promise_in(&sentence, task, facts) {
            if !is_on_samples || !is_about_a_sample(tokens) && !has(tokens, "always") {
                read_promise(&sentence, promise, section == Section::Output, facts);
            }
        } else if !is_listed
            && !is_on_samples
            && !text.ends_with('?')
            && !is_definition(tokens)
            && may_be_on_input(tokens, facts)
        {
            let is_noted =
                section == Section::Story && without_opening(tokens).len() < tokens.len();
            let own_stage = if is_noted && stage == Stage::Asked { Stage::Given } else { stage };
            let is_plain = task == tokens.len();
            if !(is_plain && read_plain(&sentence, own_stage, facts)) {
                let rules = facts.rules.len();
                if section == Section::Story {
                    let is_altered = texts[at..]
                        .iter()
                        .take(3)
                        .any(|it| ALTERED.iter().any(|word| it.contains(word)));
                    read_phrases(&sentence, task, stage, is_altered, page, facts);
                }
                // The notes mostly explain the samples, whether they say so or not.
                if is_plain
                    && section != Section::Notes
                    && is_a_claim(tokens, own_stage, is_drawn(page), facts)
                {
                    facts.leave_unread(text);
                }
                // What was not understood may change what the phrases say.
                if facts.unread.iter().any(|unread| unread == text) {
                    facts.rules.truncate(rules);
                }
            }
        }
        if has(tokens, "call|called|define|defined|condition|satisfy|satisfies|satisfying")
            || is_definition(tokens) && has(tokens, "if|when")
        {
            stage = Stage::Defining;
        } else if stage == Stage::Given
            && has(tokens, "find|construct|choose|operation|make|print|output")
        {
            stage = Stage::Asked;
        }
        is_listed |= text.ends_with(':')
            || task < tokens.len() && says(tokens, &["following condition|requirement"]);
    }
    if let Some(text) = sentences(pieces).skip(MAX_SENTENCES).find(|it| it.contains("uarantee")) {
        facts.leave_unread(text);
    }
}

/// A story joins all kinds of things with "and", so only a semicolon starts anew.
fn clauses_of<'a>(text: &'a str, facts: &Facts) -> Vec<Sentence<'a>> {
    let sentence = Sentence::new(text, facts);
    let semicolons = sentence.tokens.iter().filter(|it| it.is(";")).count();
    match independent_clauses(&sentence.tokens).filter(|it| {
        it.len() == semicolons + 1
            && !has(it[0], TASK)
            && !has(it[0], "guaranteed")
            && !text.ends_with(';')
    }) {
        Some(clauses) => {
            clauses.iter().map(|it| Sentence { tokens: it.to_vec(), ..sentence }).collect()
        }
        None => vec![sentence],
    }
}

/// Looks for rules in the parts of a sentence that the grammar cannot read whole.
fn read_phrases(
    sentence: &Sentence,
    task: usize,
    stage: Stage,
    is_altered: bool,
    page: &Page,
    facts: &mut Facts,
) {
    let (tokens, rules) = (&sentence.tokens[..], facts.rules.len());
    read_givens(sentence, &tokens[..task], is_altered, page, facts);
    let is_prose = !is_drawn(page);
    if is_prose && stage < Stage::Defining {
        read_apart(sentence, stage, facts);
    }
    let is_fact =
        stage == Stage::Given || stage == Stage::Asked && is_prose && task == tokens.len();
    let may_restrict = is_prose && stage == Stage::Given && facts.rules.len() == rules;
    if is_fact && has_new_condition(&tokens[..task], facts)
        || may_restrict && restricts_input(tokens, facts)
        || is_prose && stage < Stage::Defining && insists(tokens, facts)
    {
        facts.leave_unread(sentence.text);
    }
}

/// Where the input is a few numbers, a sentence on it names one of them.
fn may_be_on_input(tokens: &[Token], facts: &Facts) -> bool {
    let is_named = |value: &Value| {
        tokens.iter().any(|word| word.text == value.family() || grammar::describes(word, value))
    };
    facts
        .values()
        .any(|value| !facts.is_single(&value.name) || value.about.is_empty() || is_named(value))
}

fn is_about_a_sample(tokens: &[Token]) -> bool {
    has(tokens, "example|sample") || says(tokens, &["{ordinal} tests|query", "tests {ordinal}"])
}

fn is_definition(tokens: &[Token]) -> bool {
    tokens.first().is_none_or(|first| first.is("†|‡|∗|^"))
        || tokens[0].is("a|an|tree|permutation|subsequence|substring")
            && tokens.iter().take(9).any(|token| token.is("is"))
}
