//! Walks a layout over the samples, before it has any bounds: does it fit, and what does each name hold?

mod walk;

use super::facts::{Content, Facts, Line, LineItem, Value};
use super::page::ShownSample;
use std::collections::HashMap;
pub use walk::{Agreement, Trace, Visit};
use walk::{SampleWalk, tokens};

pub fn trace(facts: &Facts, samples: &[ShownSample]) -> Option<(Agreement, Trace)> {
    let (mut fit, mut trace) = (Agreement::LineByLine, Trace::default());
    for sample in samples {
        let tokens = tokens(&sample.input);
        let mut walk = SampleWalk::new(facts, &tokens, &mut trace);
        walk.block(0, 0).filter(|()| walk.rest.is_empty())?;
        fit = fit.max(walk.fit);
    }
    Some((fit, trace))
}

/// `007` is a word.
pub fn is_number(token: &str) -> bool {
    let is_padded = matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..]);
    token.parse::<f64>().is_ok() && !token.contains(char::is_alphabetic) && !is_padded
}

/// Fills in `facts.observed`, and makes a word of each value that is seen to be no number.
pub fn fit(facts: &mut Facts, samples: &[ShownSample]) -> Option<Agreement> {
    let (fit, Trace { observed, .. }) = trace(facts, samples)?;
    for value in facts.lines.iter_mut().flat_map(Line::values_mut) {
        value.is_word |=
            observed.get(&value.name).is_some_and(|it| !it.iter().all(|it| is_number(it)));
    }
    facts.observed = observed;
    Some(fit)
}

/// The same with one line broken elsewhere, if that fits: "two lines hold s and t", or "then n numbers".
pub fn rebroken(facts: &Facts, samples: &[ShownSample]) -> Option<Facts> {
    (0..facts.lines.len()).filter(|&at| !facts.is_choice(at)).find_map(|at| {
        let Line { depth, content: Content::Items(items) } = &facts.lines[at] else { return None };
        let alone =
            |item: &LineItem, depth| Line { depth, content: Content::Items(vec![item.clone()]) };
        let lines: Vec<Line> = match &items[..] {
            [LineItem::Value(value)] if facts.rows_around(at).is_none() && !value.is_text() => {
                let rows = Line { depth: *depth, content: Content::Repeat(value.count.clone()?) };
                vec![
                    rows,
                    alone(&LineItem::Value(Value { count: None, ..value.clone() }), depth + 1),
                ]
            }
            _ => items.iter().map(|item| alone(item, *depth)).collect(),
        };
        let added = lines.len().checked_sub(1).filter(|&added| added > 0)?;
        let mut broken = facts.clone();
        broken.lines.splice(at..=at, lines);
        let nears = broken.rules.iter_mut().flat_map(|stated| &mut stated.near);
        nears.chain(&mut broken.tests).filter(|near| **near >= at).for_each(|near| *near += added);
        (fit(&mut broken, samples)? == Agreement::LineByLine).then_some(broken)
    })
}

/// The same with two lines as one, if that fits: "each test starts with n. Then n numbers follow."
pub fn joined(facts: &Facts, samples: &[ShownSample]) -> Option<Facts> {
    (1..facts.lines.len()).filter(|&at| !facts.is_choice(at)).find_map(|at| {
        let mut joined = facts.clone();
        let (lower, upper) = (joined.lines.remove(at), &mut joined.lines[at - 1]);
        let (Content::Items(items), Content::Items(more)) = (&mut upper.content, lower.content)
        else {
            return None;
        };
        (upper.depth == lower.depth).then(|| items.extend(more))?;
        let nears = joined.rules.iter_mut().flat_map(|stated| &mut stated.near);
        nears.chain(&mut joined.tests).filter(|near| **near >= at).for_each(|near| *near -= 1);
        (fit(&mut joined, samples)? == Agreement::LineByLine).then_some(joined)
    })
}

/// How many of the text's lines are one input, if it starts with one and goes on after it.
pub fn input_lines(facts: &Facts, text: &str) -> Option<usize> {
    let (tokens, mut trace) = (tokens(text), Trace::default());
    let mut walk = SampleWalk::new(facts, &tokens, &mut trace);
    walk.block(0, 0).filter(|()| walk.fit == Agreement::LineByLine)?;
    walk.rest.first().filter(|token| token.column == 0)?;
    let filled =
        tokens[..tokens.len() - walk.rest.len()].iter().filter(|it| it.column == 0).count();
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(at, _)| at).nth(filled)
}

/// The line of a sample on which a layout's last line first stands.
pub struct NextLine<'a> {
    pub tokens: Vec<&'a str>,
    /// How many tokens the layout's line takes, if the sample has them.
    pub taken: Option<usize>,
    /// The latest number of each name before it.
    pub numbers: HashMap<&'a str, i128>,
}

/// From the longest sample that fits all the earlier lines.
pub fn last_line<'a>(facts: &'a Facts, samples: &'a [ShownSample]) -> Option<NextLine<'a>> {
    let reach = |sample: &'a ShownSample| {
        let (tokens, mut trace) = (tokens(&sample.input), Trace::default());
        let mut walk = SampleWalk::new(facts, &tokens, &mut trace);
        walk.stop = facts.lines.len().checked_sub(1);
        walk.block(0, 0);
        let rest = walk.rest;
        let width = rest.iter().enumerate().take_while(|(at, token)| *at == token.column).count();
        (walk.stop.is_none() && walk.fit == Agreement::LineByLine && width > 0).then_some(())?;
        let numbers = walk.numbers.clone();
        let Content::Items(items) = &facts.lines.last()?.content else { return None };
        let taken = items.iter().try_for_each(|item| walk.item(item));
        let taken = taken.map(|()| rest.len() - walk.rest.len());
        Some(NextLine { tokens: rest[..width].iter().map(|it| it.text).collect(), taken, numbers })
    };
    let mut longest_first: Vec<&ShownSample> = samples.iter().collect();
    longest_first.sort_by_key(|sample| std::cmp::Reverse(sample.input.len()));
    longest_first.into_iter().find_map(reach)
}
