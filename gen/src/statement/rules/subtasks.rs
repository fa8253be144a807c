//! Removes the limits that bind only some of the tests.

use super::pattern::{has, says, starts};
use super::sentence::Sentence;
use crate::statement::facts::Facts;
use crate::statement::formula::{Token, TokenKind};
use crate::statement::page::{MAX_SENTENCES, Page, Piece, sentences};

/// How a subtask starts.
const LABELS: &[&str] = &[
    "(? subtask|subtasks|subproblem|scoring",
    "partial score|point",
    "another? {term} point will be awarded",
    "tests? group|batch #? {term} {ahead} (|[|:|—|.",
    "tests|inputs #? {ordinal} -|—|to|through|:",
    "for|in? {term} point|pts|mark {ahead} :|)|,",
];
/// How a sentence says anywhere that it is about one.
const SHARES: &[&str] = &[
    "(|[ {term} point|pts|mark )|]",
    "—|- {term} point|pts|mark {ahead} .",
    "worth {gap} {term} point|pts|mark|%",
    "{term} % of all? tests|point|score|data",
    "in|for|of first|second|third|this|some? subtask",
];
/// After a colon, the items of a list hold only under these.
const CONDITIONAL_LISTS: &[&str] = &[
    "one|some|any|none|either of following|these",
    "if|when|unless",
    "small|large|easy|hard|first|last|some {term}? tests|version|input|part",
    "tests {ordinal}",
];

/// What follows a subtask may be part of it or not, so it is left unread unless the label awaits it.
pub fn without_subtasks(page: &mut Page) {
    mark_last_sum(page);
    let Page { description, constraints, input, output, notes, doubts, .. } = page;
    for (pieces, is_on_input) in
        [(constraints, true), (input, true), (description, false), (output, false), (notes, false)]
    {
        let mut state = State::Whole;
        let mut left = MAX_SENTENCES;
        for piece in pieces {
            let Piece::Paragraph(sentences) = piece else { continue };
            sentences.retain(|text| {
                if left == 0 {
                    return state == State::Whole;
                }
                let tokens = Sentence::new(text, &Facts::default()).tokens;
                left -= 1;
                state.keeps(text, &tokens, is_on_input, doubts)
            });
        }
    }
}

/// The last subtask has the widest limits, so a sum that it alone limits is limited in all tests.
fn mark_last_sum(page: &mut Page) {
    let is_on_sum =
        |text: &str| ["sum of", "total"].iter().any(|it| text.to_lowercase().contains(it));
    let stated =
        sentences(&page.constraints).take_while(|it| !it.to_lowercase().contains("subtask"));
    let is_stated = stated.chain(sentences(&page.input)).any(is_on_sum);
    let subtasks = if page.subtasks.is_empty() { &page.constraints } else { &page.subtasks };
    let last = sentences(subtasks).last().filter(|text| {
        !is_stated
            && is_on_sum(text)
            && says(&Sentence::new(text, &Facts::default()).tokens, &["atmost|≤ {term}"])
    });
    page.doubts.extend(last.map(str::to_string));
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Whole,
    /// After a label with no limits of its own.
    InSubtask,
    InDoubt,
}

impl State {
    fn keeps(
        &mut self,
        text: &str,
        tokens: &[Token],
        is_on_input: bool,
        unread: &mut Vec<String>,
    ) -> bool {
        let has_formula = tokens.iter().any(Token::is_relation);
        let is_layout =
            has(tokens, "line") || has(tokens, "query|queries|operation") && text.ends_with(':');
        if is_layout {
            *self = State::Whole;
            return true;
        }
        let is_all = says(tokens, &["100 % of", "in|for all|every|each subtask"]);
        let is_label = LABELS.iter().any(|label| starts(tokens, label).is_some());
        if !is_all && (is_label || says(tokens, SHARES)) {
            let awaits =
                !has_formula && (text.ends_with(':') || !text.ends_with('.') && tokens.len() < 10);
            *self = match (awaits, is_label) {
                (true, _) => State::InSubtask,
                (_, true) if *self != State::InSubtask => State::InDoubt,
                _ => *self,
            };
            return false;
        }
        let is_heading =
            text.ends_with(':') || tokens.len() <= 3 && !has_formula && !text.ends_with('.');
        let is_list = is_heading
            && says(tokens, CONDITIONAL_LISTS)
            && !has(tokens, "format|form|type|kind|character|letter|symbol|contain|follow");
        if is_on_input && is_list {
            *self = State::InDoubt;
        }
        let is_item = has_formula
            && !has(tokens, "guaranteed")
            && tokens.iter().filter(|it| it.kind == TokenKind::Word).count() < 3;
        match *self {
            State::Whole => true,
            State::InSubtask if is_item => false,
            _ if is_on_input || has(tokens, "guaranteed") => {
                unread.push(text.to_string());
                false
            }
            _ => !has_formula,
        }
    }
}
