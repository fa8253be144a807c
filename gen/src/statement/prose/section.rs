//! Reads the Input section, sentence by sentence.

use super::blocks::Blocks;
use super::context::{SpareNames, long_names};
use super::ending::{Ending, ending};
use super::queries::{choice_at, spread};
use super::ranges::take_ranges;
use super::rewrites::rewrite;
use super::scan::{Segment, scan};
use super::tail::{tail_of, take_own_remarks};
use super::words::{PICTURES, VERBS};
use crate::statement::facts::{Content, Facts, Line, LineItem, Value};
use crate::statement::formula::{Term, Token, TokenKind, tokens};
use crate::statement::implied;
use crate::statement::page::{MAX_SENTENCES, Page, Piece};
use crate::statement::rules::pattern::{bracketed, find, has, starts};
use crate::statement::rules::{self, Sentence};

/// No real input has nearly so many.
const MAX_VALUES: usize = 60;

/// The ways to read the input, likeliest first.
pub fn readings(page: &Page) -> Vec<Facts> {
    let ending = ending(page);
    let both = |ending| [false, true].map(|is_second_try| lay_out(page, is_second_try, ending));
    let mut readings = Vec::from(both(None));
    if let Some(ending) = &ending {
        for facts in readings.iter_mut().filter(|facts| facts.tests.is_none()) {
            facts.leave_unread(ending.told_by);
        }
        // Where both fit the samples, the first wins.
        let is_unlikely = readings[0].tests.is_some() || ending.is_weak;
        let at = if is_unlikely { readings.len() } else { 0 };
        readings.splice(at..at, both(Some(ending)));
    }
    readings.dedup_by(|a, b| a.lines == b.lines);
    readings.retain(|facts| facts.values().count() > 0);
    readings.iter_mut().for_each(|facts| read_other_sections(facts, page));
    readings
}

pub fn read_other_sections(facts: &mut Facts, page: &Page) {
    rules::read_constraints(facts, &page.constraints);
    implied::from_story(facts, page);
    rules::read_story(facts, page);
}

fn lay_out(page: &Page, is_second_try: bool, ending: Option<&Ending>) -> Facts {
    let mut blocks = Blocks { is_second_try, ..start(page, ending) };
    let texts = texts(page, ending);
    for (at, text) in texts.iter().enumerate() {
        read_sentence(&mut blocks, text, &next_text(&texts[at + 1..]));
    }
    finish(blocks, page)
}

/// What may name the values of the sentence before: one sentence, or one for each value.
pub fn next_text(texts: &[&str]) -> String {
    let ordinals = ["The first ", "The second ", "The third ", "The fourth "];
    let is_on_value = |(text, ordinal): &(&&str, &str)| {
        let rest = text.strip_prefix(ordinal).unwrap_or("");
        rest.starts_with("integer ") || rest.starts_with("number ")
    };
    let count = texts.iter().zip(ordinals).take_while(is_on_value).count();
    texts[..count.max(1).min(texts.len())].join(" ")
}

pub fn start(page: &Page, ending: Option<&Ending>) -> Blocks {
    let mut blocks = Blocks { spare_names: SpareNames::of(page), ..Blocks::default() };
    blocks.facts.long_names = long_names(page);
    if let Some(ending) = ending {
        blocks.push(0, Content::Repeat(Term::Dots));
        (blocks.facts.tests, blocks.facts.open_end) = (Some(0), Some(ending.open_end.clone()));
    }
    blocks
}

/// The sentences on the input, but for those that only say how it ends.
pub fn texts<'a>(page: &'a Page, ending: Option<&Ending>) -> Vec<&'a str> {
    lines_of(&page.input)
        .filter(|text| ending.is_none_or(|it| !it.sentences.contains(text)))
        .collect()
}

pub fn finish(mut blocks: Blocks, page: &Page) -> Facts {
    if blocks.awaits_rows() {
        // "The next q lines hold the queries", whose kinds the description gives.
        for text in lines_of(&page.description) {
            // Its words may lead up to it: "The format of the query is "1 v"."
            let lead = text
                .find(['"', '`'])
                .filter(|&at| ["form", "quer", "perat"].iter().any(|it| text[..at].contains(it)));
            let is_kind = |text: &&str| choice_at(&spread(&tokens(text)), 0, &blocks).is_some();
            if let Some(text) = [text].into_iter().chain(lead.map(|at| &text[at..])).find(is_kind) {
                // What a query does brings in no values, though its brackets may bound them.
                let cut = text
                    .split_once(": ")
                    .filter(|(_, effect)| !effect.contains("≤ ") || !effect.contains('('));
                read_sentence(&mut blocks, cut.map_or(text, |(kind, _)| kind), "");
            }
        }
    }
    if let Some(count) = blocks.missing_rows() {
        blocks
            .facts
            .leave_unread(&format!("{count} more lines follow, and this format lacks them"));
        blocks.facts.is_loose = true;
    }
    blocks.complete_kinds();
    if let Some(last) = lines_of(&page.input).nth(MAX_SENTENCES - 1) {
        blocks.facts.leave_unread(&format!("everything after: {last}"));
    }
    blocks.facts
}

fn lines_of(pieces: &[Piece]) -> impl Iterator<Item = &str> {
    let lines = pieces.iter().flat_map(|(Piece::Paragraph(lines) | Piece::Block(lines))| lines);
    lines.map(String::as_str).take(MAX_SENTENCES)
}

pub fn read_sentence(blocks: &mut Blocks, text: &str, next: &str) {
    blocks.vacancy = None;
    read_layout(blocks, text, next);
    let values = blocks.facts.lines.iter_mut().flat_map(Line::values_mut);
    values.filter(|it| it.sentence.is_empty()).for_each(|it| it.sentence = text.to_string());
}

fn read_layout(blocks: &mut Blocks, text: &str, next: &str) {
    let mut sentence = Sentence::new(text, &blocks.facts);
    sentence.tokens = spread(&sentence.tokens);
    let mut next_sentence = Sentence::new(next, &blocks.facts).tokens;
    if !rewrite(&mut sentence.tokens, &next_sentence, &blocks.facts) {
        blocks.facts.leave_unread(text);
    }
    let lays_out = has(&next_sentence, "follow|following|next|begin|start")
        || has(&next_sentence, "contain") && !has(&next_sentence, "th|each");
    if lays_out && starts(&next_sentence, "first integer|number {term}").is_none() {
        next_sentence.clear();
    }
    blocks.spare_name(&sentence.tokens);
    let announced = blocks.announced.clone();
    let is_remark = has(&sentence.tokens[..sentence.tokens.len().min(4)], "guaranteed|note");
    let may_declare = !is_remark && blocks.facts.values().count() < MAX_VALUES;
    let segments =
        if may_declare { scan(&sentence.tokens, &next_sentence, blocks) } else { Vec::new() };
    if segments.iter().any(|segment| segment.line.is_some()) {
        if segments
            .windows(2)
            .any(|pair| pair[1].line.is_some() && ends_in_adjective(&pair[0].tokens))
        {
            blocks.facts.leave_unread(text);
        }
        for segment in &segments {
            sentence.near = segment.line;
            read_segment(&sentence, segment, &mut blocks.facts);
        }
    } else if blocks.announced != announced || announced.is_some() && text.ends_with(':') {
        let is_picture =
            blocks.is_second_try && blocks.awaits_rows() && shows_picture(&sentence.tokens);
        let subjects = Vec::from_iter(is_picture.then(|| add_grid_row(blocks)));
        sentence.read_description(&sentence.tokens, &subjects, &mut blocks.facts);
        if is_picture && has(&sentence.tokens, ",") {
            blocks.facts.leave_unread(text);
        }
    } else {
        let is_on_letters = has(&sentence.tokens, "character|letter|symbol");
        if blocks.awaits_rows()
            && is_on_letters
            && starts(&sentence.tokens, "each|every|all").is_some()
        {
            add_grid_row(blocks);
        }
        sentence.read(&mut blocks.facts);
    }
}

/// "The field" may be one, but "field i" is not.
fn shows_picture(tokens: &[Token]) -> bool {
    let is_one_of_many = |at: usize| tokens.get(at + 1).is_some_and(|next| next.text == "i");
    (0..tokens.len()).any(|at| tokens[at].is(PICTURES) && !is_one_of_many(at))
}

/// As in "a single squarefree integer n", where the unknown word may be a rule.
fn ends_in_adjective(before_values: &[Token]) -> bool {
    let [.., lead, word] = before_values else { return false };
    let is_unknown =
        word.kind == TokenKind::Word && ![rules::FILLERS, VERBS].iter().any(|it| word.is(it));
    is_unknown
        && (lead.is("a|an|single|one|two|three|four|positive") || lead.kind == TokenKind::Name)
}

fn add_grid_row(blocks: &mut Blocks) -> Term {
    blocks.start_line(&Default::default(), &[]);
    // The constraints may bound the cells, which are then numbers.
    let cells = blocks
        .spare_names
        .orphan
        .clone()
        .filter(|name| blocks.facts.value_of(&Term::name(name)).is_none());
    let row = match cells.filter(|name| !name.eq_ignore_ascii_case("s")) {
        Some(name) => Value { count: blocks.last_rows().cloned(), ..Value::new(&name) },
        None => Value { is_word: true, ..Value::new("row") },
    };
    let name = Term::name(&row.name);
    blocks.add([LineItem::Value(row)]);
    name
}

/// What follows a word must all be understood, up to its description. A number's rules are in brackets.
fn read_segment(sentence: &Sentence, segment: &Segment, facts: &mut Facts) {
    let Segment { subjects, adjectives, tokens, .. } = segment;
    let tokens = &mut tokens.clone();
    if !subjects.is_empty() && !subjects.iter().any(|subject| facts.is_word(subject)) {
        for range in take_ranges(tokens, subjects.len()) {
            sentence.read_rules(&range, subjects, facts);
        }
    }
    for (subject, remark) in take_own_remarks(tokens, subjects.len()) {
        match subject {
            Some(at) => sentence.read_rules(&remark, &subjects[at..=at], facts),
            None => facts.leave_unread(sentence.text),
        }
    }
    let tail = tail_of(tokens);
    let has_letters = subjects.iter().any(|subject| facts.is_word(subject))
        || has(&tokens[..tail], "digit|leading") && !has(&tokens[..tail], "≤")
        || starts(tokens, "from|between {term} to|and {term}").is_some();
    let (rules, description) = tokens.split_at(if has_letters { tail } else { 0 });
    // "Positive" is often said of numbers whose bounds allow 0.
    let bounds = bracketed(tokens).map_or(&[][..], |length| &tokens[..=length]);
    let has_bounds = find(bounds, "(|,|; 0 ≤").is_some();
    let adjectives = adjectives.iter().filter(|word| !(has_bounds && word.is("positive")));
    let end = Token { kind: TokenKind::Sign, text: ".".to_string(), is_glued: true };
    let rules: Vec<Token> = adjectives.chain(rules).cloned().chain([end]).collect();
    sentence.read_rules(&rules, subjects, facts);
    sentence.read_description(description, subjects, facts);
}
