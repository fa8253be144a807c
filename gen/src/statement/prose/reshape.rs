//! Gives a layout's last line the shape that a sample shows, and keeps what was declared on it.

use super::blocks::Blocks;
use super::tail::describe;
use super::words::{PICTURES, VERBS};
use crate::statement::facts::{Content, LineItem, Value};
use crate::statement::fit::{self, NextLine};
use crate::statement::formula::{Parser, Term, Token, TokenKind};
use crate::statement::inferred::shapes;
use crate::statement::page::{MAX_SENTENCES, Page, ShownSample, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{find, has};

const ON_TEXT: [&str; 8] = [
    "and spaces",
    "and blanks",
    ", space",
    " of text",
    "sentence",
    "ASCII",
    "list of words",
    "line of char",
];

/// `guess` tells the kinds of those apart.
const ON_COMMANDS: [&str; 5] = ["quer", "operation", "command", "event", "instruction"];

/// The likeliest first.
pub fn reshaped(blocks: &Blocks, sentence: &Sentence, samples: &[ShownSample]) -> Vec<Blocks> {
    let Some(line) = fit::last_line(&blocks.facts, samples) else { return Vec::new() };
    let mut bare = blocks.clone();
    let Some(last) = bare.facts.lines.last_mut() else { return Vec::new() };
    let (depth, declared): (_, Vec<Value>) = (last.depth, last.values().cloned().collect());
    last.content = Content::Items(Vec::new());
    let with = |mut blocks: Blocks, values: &[Value]| {
        blocks.add(values.iter().cloned().map(LineItem::Value));
        blocks
    };
    let width = line.tokens.len();
    if let ([array @ Value { count: Some(count), .. }], 1) = (&declared[..], width) {
        let number = count.bare_name().and_then(|name| line.numbers.get(name));
        if number == Some(&(line.tokens[0].len() as i128)) && number > Some(&2) {
            // Digits or letters with no blanks between them.
            let (is_word, length) = (true, Some(count.clone()));
            return vec![with(bare, &[Value { count: None, is_word, length, ..array.clone() }])];
        }
        // "The next n lines contain n numbers", or "then n numbers follow".
        if bare.last_rows() != Some(count) {
            bare.facts.lines.pop();
            bare.push(depth, Content::Repeat(count.clone()));
            bare.push(depth + 1, Content::Items(Vec::new()));
        }
        return vec![with(bare, &[Value { count: None, ..array.clone() }])];
    }
    if declared.len() > width {
        let mut first = with(bare, &declared[..width]);
        first.push(depth, Content::Items(Vec::new()));
        let all = with(first, &declared[width..]);
        let fits = fit::last_line(&all.facts, samples).map(|it| it.taken == Some(it.tokens.len()));
        return if fits == Some(false) { reshaped(&all, sentence, samples) } else { vec![all] };
    }
    bare.facts.leave_unread(sentence.text);
    let shapes = likely_shapes(&bare, &line, &sentence.tokens).into_iter();
    shapes.filter_map(|shape| named(shape, &declared, &line, sentence, bare.clone())).collect()
}

/// An array's length may match a number by chance, so the text decides which comes first.
fn likely_shapes(blocks: &Blocks, line: &NextLine, words: &[Token]) -> Vec<Vec<Value>> {
    let singles = blocks.facts.values().filter(|value| blocks.facts.is_single(&value.name));
    let number = |value: &Value| Some((value.name.clone(), *line.numbers.get(&*value.name)?));
    let known: Vec<_> = singles.filter_map(number).collect();
    let is_told = |count: &Term| {
        let says_it = |at: usize| {
            find(&words[at..words.len().min(at + 6)], "{term} {word}").is_some_and(|(from, it)| {
                it.terms[0] == *count && !words[at + from + it.length - 1].is("line|row|of")
            })
        };
        (0..words.len()).any(says_it) || has(words, PICTURES) && count.as_name().is_some()
    };
    let rank = |shape: &Vec<Value>| match shape.iter().find_map(|it| it.count.as_ref()) {
        // A matrix is square, though another number be as large.
        Some(count)
            if shape.len() == 1 && blocks.last_rows() == Some(count) && has(words, "matrix") =>
        {
            -1
        }
        Some(count) if shape.len() == 1 && is_told(count) && line.tokens.len() > 1 => 0,
        Some(Term::Name(_))
            if shape.len() == 1 && line.tokens.len() > 2 && blocks.last_rows().is_none() =>
        {
            1
        }
        None => 2,
        Some(Term::Name(_)) => 3,
        Some(_) => 4,
    };
    let mut shapes: Vec<_> = shapes(&line.tokens, 0, &known).into_iter().map(|it| it.0).collect();
    shapes.sort_by_key(rank);
    shapes.truncate(3);
    shapes
}

/// Adds the shape's values. Those that were declared keep their order, and all must find a place.
fn named(
    shape: Vec<Value>,
    declared: &[Value],
    line: &NextLine,
    sentence: &Sentence,
    mut blocks: Blocks,
) -> Option<Blocks> {
    let is_word = |at: usize| !fit::is_number(line.tokens[at]);
    let mut told = new_names(&sentence.tokens, &blocks, line);
    let numbers = (0..shape.len()).filter(|&at| !is_word(at)).count();
    // Later names mostly belong to a description.
    told.truncate(shape.len());
    let names_all = told.len() == shape.len();
    if !names_all && told.len() != numbers {
        told.clear();
    }
    let told_nothing = told.is_empty();
    let (mut told, mut left, mut names) = (told.into_iter(), declared, Vec::<String>::new());
    for (at, slot) in shape.iter().enumerate() {
        let name = (names_all || !is_word(at)).then(|| told.next()).flatten();
        let is_it = |value: &&Value| match &name {
            Some(name) => value.name == *name || value.is_word && is_word(at),
            None => value.is_word == is_word(at) || left.len() == shape.len() - at,
        };
        let own = left.first().filter(is_it);
        left = &left[usize::from(own.is_some())..];
        let is_list = slot.count.is_some() || shape.len() == 1;
        let orphan = blocks.spare_names.orphan.clone().filter(|name| {
            is_list && !is_word(at) && blocks.facts.values().all(|it| it.name != *name)
        });
        let free = || blocks.spare_names.free(is_word(at), &blocks.facts).next().map(String::from);
        let mut value = match own {
            Some(own) => own.clone(),
            None => Value::new(&name.or(orphan).or_else(free)?),
        };

        let rename = |term: &Term| {
            let at = shape.iter().position(|slot| term.bare_name() == Some(&slot.name))?;
            Some(Term::name(names.get(at)?))
        };
        value.count = slot.count.as_ref().map(|count| count.rewritten(&rename));
        value.length = value.length.filter(|_| value.is_word && line.taken.is_some());
        (value.is_word, value.sentence) = (value.is_word || is_word(at), sentence.text.to_string());
        names.push(value.name.clone());
        blocks.add([LineItem::Value(value)]);
    }
    if declared.is_empty() {
        let verb = sentence
            .tokens
            .iter()
            .rposition(|it| it.is("contain|containing|consist|give|has|hold"))
            .or_else(|| sentence.tokens.iter().position(|it| it.is(VERBS)));
        describe(
            blocks.facts.lines.last_mut()?.values_mut().collect(),
            &sentence.tokens[verb.unwrap_or(0)..],
        );
    }
    if !has(&sentence.tokens, "if|when|unless") && !told_nothing {
        Sentence { tokens: Vec::new(), near: Some(blocks.facts.lines.len() - 1), ..*sentence }
            .read_brackets(&sentence.tokens, &[], &mut blocks.facts);
    }
    let width = shape.len() as i128;
    let is_unnamed = declared.is_empty() && !names_all && shape.iter().all(|it| it.count.is_none());
    if is_unnamed && width > 2 && line.numbers.values().any(|&number| number == width) {
        let mark = format!(
            "the line of {} has {width} values in the samples, and may have any number",
            names[0]
        );
        blocks.facts.leave_unread(&mark);
    }
    left.is_empty().then_some(blocks)
}

/// In order. An index is none, and nor is a letter that the sample shows.
fn new_names(tokens: &[Token], blocks: &Blocks, line: &NextLine) -> Vec<String> {
    let (mut names, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let mut parser = Parser::new(&tokens[at..]);
        let term = (tokens[at].kind == TokenKind::Name).then(|| parser.term()).flatten();
        at += parser.position.max(1);
        let Some(name) = term.as_ref().and_then(Term::as_name) else { continue };
        let near = &tokens[at.saturating_sub(5)..tokens.len().min(at + 6)];
        let base = if has(near, "…") { name.base.clone() } else { name.labelled().base };
        let is_new = blocks.facts.value(name).is_none()
            && !"ij".contains(&base)
            && !line.tokens.contains(&&*base)
            && !tokens.get(at).is_some_and(|next| next.is("th|st"));
        if is_new && !names.contains(&base) {
            names.push(base);
        }
    }
    names
}

/// The last line as one of text, if it has one word or none yet, and what that repair costs. Any line
/// fits as text, so it is the last resort unless the statement speaks of text.
pub fn as_text(blocks: &Blocks, sentence: &Sentence, page: &Page) -> Option<(usize, Blocks)> {
    let declared: Vec<&Value> = blocks.facts.lines.last()?.values().collect();
    let text = match declared[..] {
        [] => Value {
            sentence: sentence.text.to_string(),
            ..Value::new(blocks.spare_names.free(true, &blocks.facts).next()?)
        },
        [word] if word.is_word => word.clone(),
        _ => return None,
    };
    let says = |words: &[&str]| {
        let mut texts =
            sentences(&page.input).chain(sentences(&page.constraints)).take(MAX_SENTENCES);
        texts.any(|text| words.iter().any(|it| text.contains(it)))
    };
    let cost = if says(&ON_TEXT) { 1 } else { (!says(&ON_COMMANDS)).then_some(7)? };
    let line = fit::last_line(&blocks.facts, &page.samples)?;
    (!fit::is_number(line.tokens[0])).then_some(())?;
    let mut blocks = blocks.clone();
    blocks.facts.lines.last_mut()?.content = Content::Items(vec![LineItem::Value(text.as_text())]);
    Some((cost, blocks))
}
