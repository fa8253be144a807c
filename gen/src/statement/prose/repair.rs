//! Finds the fewest repairs by which the prose gives a layout that fits the samples.
//!
//! A sentence may say where values stand and not what they are, or the other way round, or only seem
//! to declare some. Each sentence that is repaired is marked.

use super::blocks::Blocks;
use super::ending::{Ending, ending};
use super::reshape::{as_text, reshaped};
use super::section::{finish, next_text, read_other_sections, read_sentence, start, texts};
use super::words::Cue;
use crate::statement::facts::{Content, Facts, OpenEnd};
use crate::statement::fit::{self, Agreement};
use crate::statement::formula::{Term, Token};
use crate::statement::page::Page;
use crate::statement::rules::pattern::{has, says};
use crate::statement::rules::{Sentence, describes};
use std::collections::BTreeMap;

/// These speak of lines that other sentences lay out.
const ON_KNOWN_LINES: &[&str] =
    &["consist|contain of? {term} lines", "first {term} lines describe"];

/// These bound the time.
const MAX_STEPS: usize = 600;
const MAX_SAMPLE_BYTES: usize = 1 << 14;
const ON_LAYOUT: &str = "line|row|follow|followed|following|given|contain|consist|then|next|each";

/// What is assumed before a sentence is read.
enum Repair {
    None,
    SecondTry,
    /// It is about so many rows, or about none.
    Rows(Option<Term>),
    /// The first value counts tests.
    Tests,
    /// It lays nothing out.
    Remark,
    /// What it seems to declare only describes its line, so the samples give that.
    Undeclared,
    /// The rows from here on have no count.
    OpenRows(OpenEnd),
}

struct Step<'a> {
    blocks: Blocks,
    texts: &'a [&'a str],
    repair: Repair,
}

/// The cheapest step first, and among equals the one that is furthest on.
#[derive(Default)]
struct Queue<'a> {
    steps: BTreeMap<(usize, usize, usize), Step<'a>>,
    pushed: usize,
}

impl<'a> Queue<'a> {
    fn push(&mut self, cost: usize, blocks: Blocks, texts: &'a [&'a str], repair: Repair) {
        self.pushed += 1;
        self.steps.insert((cost, texts.len(), self.pushed), Step { blocks, texts, repair });
    }
}

pub fn repaired(page: &Page) -> Option<Facts> {
    let bytes: usize = page.samples.iter().map(|sample| sample.input.len()).sum();
    (1..=MAX_SAMPLE_BYTES).contains(&bytes).then_some(())?;
    let ending = ending(page);
    let [counted, open]: [Vec<&str>; 2] =
        [None, ending.as_ref()].map(|it| texts(page, it).into_iter().flat_map(clauses).collect());
    let mut queue = Queue::default();
    queue.push(usize::from(ending.is_some()), start(page, None), &counted, Repair::None);
    if ending.is_some() {
        queue.push(0, start(page, ending.as_ref()), &open, Repair::None);
    }
    for _ in 0..MAX_STEPS {
        let ((cost, ..), step) = queue.steps.pop_first()?;
        if !step.texts.is_empty() {
            take(step, cost, page, ending.as_ref(), &mut queue);
            continue;
        }
        let mut facts = finish(step.blocks, page);
        if !facts.is_loose
            && fit::trace(&facts, &page.samples).is_some_and(|it| it.0 == Agreement::LineByLine)
        {
            if let Some(ending) = ending.as_ref().filter(|_| facts.tests.is_none()) {
                facts.leave_unread(ending.told_by);
            }
            read_other_sections(&mut facts, page);
            return Some(Facts { is_repaired: true, ..facts });
        }
    }
    None
}

/// Cuts "The first line has …, and the second line has …", so that each line can be repaired.
fn clauses(mut text: &str) -> Vec<&str> {
    let mut clauses = Vec::new();
    loop {
        let starts_line = |&(at, joint): &(usize, &str)| {
            let is_line = |word: &str| word.trim_end_matches([',', 's']) == "line";
            text[..at].contains(" line") && text[at + joint.len()..].split(' ').take(4).any(is_line)
        };
        let joints = [" and ", "; ", ", the "].map(|it| text.match_indices(it).find(starts_line));
        let Some((at, joint)) = joints.into_iter().flatten().min() else {
            return [clauses, vec![text]].concat();
        };
        clauses.push(&text[..at]);
        text = &text[at + joint.len()..];
    }
}

/// Reads the step's first sentence, and queues each way to go on that the samples allow.
fn take<'a>(
    step: Step<'a>,
    cost: usize,
    page: &Page,
    ending: Option<&Ending>,
    queue: &mut Queue<'a>,
) {
    let Step { blocks: before, texts, repair } = step;
    let (text, rest) = (texts[0], &texts[1..]);
    let mut blocks = before.clone();
    let sentence = Sentence::new(text, &blocks.facts);
    match &repair {
        Repair::SecondTry => blocks.is_second_try = true,
        Repair::Rows(count) => blocks.announced = count.clone(),
        Repair::Tests => {
            blocks.test_count = blocks.facts.values().next().map(|it| it.name.clone());
            blocks.announced = blocks.test_count.as_deref().map(Term::name);
        }
        Repair::Remark => {
            sentence.read(&mut blocks.facts);
            if has(&sentence.tokens, "line") && !says(&sentence.tokens, ON_KNOWN_LINES) {
                blocks.facts.leave_unread(text);
            }
            return queue.push(cost, blocks, rest, Repair::None);
        }
        Repair::Undeclared => blocks.declares_nothing = true,
        Repair::OpenRows(end) => {
            (blocks.facts.tests, blocks.facts.open_end) =
                (Some(blocks.facts.lines.len()), Some(end.clone()));
            blocks.push(0, Content::Repeat(Term::Dots));
        }
        Repair::None => {}
    }
    read_sentence(&mut blocks, text, &next_text(rest));
    (blocks.is_second_try, blocks.declares_nothing) = (false, false);
    let has_declared = blocks.facts.lines != before.facts.lines;
    let may_lay_out = has_declared
        || blocks.announced != before.announced
        || has(&sentence.tokens, ON_LAYOUT)
        || before.facts.values().count() == 0;
    let is_plain = matches!(repair, Repair::None);
    if is_plain && may_lay_out {
        for (extra, repair) in repairs(&before, &blocks, &sentence.tokens, ending) {
            queue.push(cost + extra, before.clone(), texts, repair);
        }
    }
    if !is_plain && !matches!(repair, Repair::SecondTry) {
        blocks.facts.leave_unread(text);
    }
    let mut vacant = blocks.clone();
    if let Some(position) = vacant.vacancy.take().filter(|_| may_lay_out) {
        vacant.start_line(&position, &[]);
        // A sentence that names no line is less likely to be about one.
        let extra =
            if position.cue.is_some() || before.facts.values().count() == 0 { 2 } else { 3 };
        for blocks in reshaped(&vacant, &sentence, &page.samples) {
            queue.push(cost + extra, blocks, rest, Repair::None);
        }
        if let Some((more, blocks)) = as_text(&vacant, &sentence, page) {
            queue.push(cost + extra + more - 1, blocks, rest, Repair::None);
        }
    }
    let is_choice = blocks.facts.lines.iter().any(|line| line.content == Content::Either);
    if has_declared && !is_choice {
        let Some(line) = fit::last_line(&blocks.facts, &page.samples) else { return };
        if let Some((extra, blocks)) = as_text(&blocks, &sentence, page) {
            queue.push(cost + extra, blocks, rest, Repair::None);
        }
        if line.taken != Some(line.tokens.len()) {
            for blocks in reshaped(&blocks, &sentence, &page.samples) {
                queue.push(cost + 2, blocks, rest, Repair::None);
            }
        }
        // A later sentence may add to the line, but none can take from it.
        if line.taken.is_none_or(|taken| taken > line.tokens.len()) {
            return;
        }
    }
    // "The second line contains" promises values.
    let is_due = blocks.vacancy.as_ref().is_some_and(|it| {
        matches!(it.cue, Some(Cue::First | Cue::Numbered | Cue::Next))
            && has(&sentence.tokens, "contain")
    });
    if is_plain || has_declared {
        queue.push(cost + 3 * usize::from(is_due), blocks, rest, Repair::None);
    }
}

/// Each with its cost.
fn repairs(
    before: &Blocks,
    after: &Blocks,
    words: &[Token],
    ending: Option<&Ending>,
) -> Vec<(usize, Repair)> {
    let has_declared = after.facts.lines != before.facts.lines;
    let mut repairs = vec![(1, Repair::SecondTry)];
    if has_declared || after.announced != before.announced {
        let adds_rows = after.missing_rows().is_some() && !says(words, ON_KNOWN_LINES);
        repairs.push((if has_declared || adds_rows { 5 } else { 1 }, Repair::Remark));
    }
    if has_declared {
        repairs.push((2, Repair::Undeclared));
    }
    let has_heading = before.facts.values().count() > 0
        && before.facts.tests.is_none()
        && before.announced.is_none();
    repairs.extend(
        ending
            .filter(|it| has_heading && !it.is_weak)
            .map(|it| (1, Repair::OpenRows(it.open_end.clone()))),
    );
    if before.facts.values().count() == 1 && before.facts.tests.is_none() {
        repairs.push((3, Repair::Tests));
    }
    if before.announced.is_some() {
        repairs.push((2, Repair::Rows(None)));
    } else if after.announced.is_none() {
        let is_size = |name: &str| before.facts.is_single(name);
        let counts = before.unused_counts(|value| is_size(&value.name)).into_iter().take(4);
        // Two counts may be equal in the samples, so the one of what the sentence speaks of comes first.
        let is_named = |count: &Term| {
            before
                .facts
                .value_of(count)
                .is_some_and(|it| words.iter().any(|word| describes(word, it)))
        };
        repairs.extend(
            counts.map(|count| (2 - usize::from(is_named(&count)), Repair::Rows(Some(count)))),
        );
    }
    repairs
}
