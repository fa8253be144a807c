//! A statement from start to end: the readings of it, and the one that the samples bear out.

use super::facts::Facts;
use super::fit::{self, Agreement};
use super::inferred::Mentions;
use super::judging::{self, Grading};
use super::legend::Legend;
use super::page::{self, Page, ShownSample};
use super::trial::FormatTrials;
use super::write::Written;
use super::{aliases, blanks, drawing, fallbacks, implied, inferred, kinds, prose, rules, tables};
use crate::format::{self, FormatFile};
use crate::text::escape;

const MAX_BYTES: usize = 16 << 20;
/// No statement shows more, and guessing takes time.
const MAX_GUESSED_BYTES: usize = 1 << 16;
const MAX_COMMENT_CHARS: usize = 400;

pub struct Reading {
    /// Safe to print.
    pub format: String,
    pub samples: Vec<ShownSample>,
    pub is_interactive: bool,
}

/// The error says what the text lacks, and is safe to print.
pub fn read(text: &str) -> Result<Reading, String> {
    if text.len() > MAX_BYTES {
        return Err("it is larger than 16 MB; expected one problem's statement".to_string());
    }
    let mut page = page::parse(text)?;
    rules::without_subtasks(&mut page);
    prose::join_lists(&mut page.input);
    let judging = judging::read(&page);
    page.is_interactive = judging.interactive;
    if page.is_interactive {
        // They show a dialogue, which is no input.
        page.samples.clear();
    } else {
        tables::split_into_samples(&mut page);
    }
    let body = best_format(&page).ok_or_else(|| what_is_lacking(&page))?;
    let mut remarks = page.doubts.clone();
    if page.is_interactive {
        remarks.push("The problem is interactive: this is only what it reads first.".to_string());
    } else if page.missed_samples > 0 {
        remarks.push(
            "A sample could not be read, so it is not tested. Save it as .in and .out files."
                .to_string(),
        );
    } else if page.samples.is_empty() {
        remarks.push("No sample was found, so nothing confirms this layout.".to_string());
    }
    let format = judge_line(&page, judging) + &body + &unread(remarks.iter().map(String::as_str));
    let format = format.lines().map(|line| escape::line(line.as_bytes()) + "\n").collect();
    Ok(Reading { format, samples: page.samples, is_interactive: page.is_interactive })
}

/// By the text's layout. If that is in doubt, the samples' layout wins where it leaves fewer
/// values and bounds without a partner.
fn best_format(page: &Page) -> Option<String> {
    let stated = page.is_english.then(|| as_stated(page)).flatten();
    let is_in_doubt = stated.as_ref().is_none_or(|it| it.has_unread);
    let inputs = || page.samples.iter().map(|sample| sample.input.as_bytes());
    if let Some(text) =
        fallbacks::line_of_text(page).filter(|it| is_in_doubt && FormatFile::accepts(it, inputs()))
    {
        return Some(
            text + &unread_input(page, "The input is taken to be words with single spaces."),
        );
    }
    if stated.as_ref().is_some_and(|it| !it.is_loose && !it.is_replaceable) {
        return stated.map(|it| it.text);
    }
    let bounded = if is_in_doubt { Mentions::of(page).names } else { Vec::new() };
    let loose_ends = |it: &Written| {
        let unused = bounded.iter().filter(|own| own.is_bounded && !it.names.contains(&own.name));
        2 * it.gaps.upper_bounds + it.gaps.lengths + unused.count()
    };
    if stated.as_ref().is_some_and(|it| !it.is_loose && loose_ends(it) == 0) {
        return stated.map(|it| it.text);
    }
    if let Some(grids) = stated.is_none().then(|| inferred::grids(page)).flatten() {
        return Some(grids + &unread_input(page, "The layout is taken from the samples."));
    }
    let inferred = inferred::reading(page).and_then(|facts| written(vec![facts], page));
    let is_better = |inferred: &Written| {
        stated.as_ref().is_none_or(|it| it.is_loose || loose_ends(inferred) < loose_ends(it))
    };
    inferred.filter(is_better).or(stated).map(|it| it.text).or_else(|| as_guessed(page))
}

/// The format of the reading that fits the samples best.
fn as_stated(page: &Page) -> Option<Written> {
    let drawings = drawing::readings(page);
    let is_prose = drawings.is_empty();
    let mut readings = best_first(drawings, &page.samples);
    readings.truncate(1);
    match &mut readings[..] {
        [drawn] => {
            rules::read_constraints(drawn, &page.constraints);
            rules::read_remarks(drawn, &drawing::remarks(page));
            rules::read_story(drawn, page);
        }
        _ => {
            readings = best_first(prose::readings(page), &page.samples);
            if is_prose && readings.iter().all(|facts| facts.is_loose) {
                readings
                    .splice(..0, best_first(Vec::from_iter(prose::repaired(page)), &page.samples));
            }
        }
    }
    written(readings, page)
}

fn written(mut readings: Vec<Facts>, page: &Page) -> Option<Written> {
    let legend = Legend::of(page);
    for facts in &mut readings {
        facts.legend = legend.clone();
        rules::read_by_legend(facts);
        aliases::resolve(facts);
        implied::from_numbering(facts, page);
        implied::grid_width(facts);
        implied::through_other_kinds(facts);
        fallbacks::add(facts, page);
        implied::positive_reals(facts);
        implied::no_leading_zeros(facts, page);
        kinds::split(facts);
        implied::split_fixed_sizes(facts);
        blanks::add(facts, page);
    }
    FormatTrials::best_format(&readings, &page.samples).or_else(|| {
        readings.retain(|facts| !facts.blanks.is_empty());
        readings.iter_mut().for_each(blanks::leave_out);
        FormatTrials::best_format(&readings, &page.samples)
    })
}

/// Those that fit the samples. Among equals, the order stays.
fn best_first(readings: Vec<Facts>, samples: &[ShownSample]) -> Vec<Facts> {
    let fitted = |mut facts: Facts| match fit::fit(&mut facts, samples)? {
        Agreement::LineByLine => Some((Agreement::LineByLine, facts)),
        loose => {
            let repaired = fit::rebroken(&facts, samples).or_else(|| fit::joined(&facts, samples));
            Some(repaired.map_or((loose, facts), |it| (Agreement::LineByLine, it)))
        }
    };
    let mut readings: Vec<(Agreement, Facts)> = readings.into_iter().filter_map(fitted).collect();
    readings.sort_by_key(|&(fit, _)| fit);
    for (_, facts) in readings.iter_mut().filter(|(fit, _)| *fit == Agreement::TokenByToken) {
        facts.is_loose = true;
        facts.leave_unread("The samples break their lines elsewhere than this layout does.");
    }
    readings.into_iter().map(|(_, facts)| facts).collect()
}

/// What `guess` makes of the samples. All that the statement says of the input is then unread.
fn as_guessed(page: &Page) -> Option<String> {
    let inputs: Vec<&[u8]> = page.samples.iter().map(|sample| sample.input.as_bytes()).collect();
    (inputs.concat().len() <= MAX_GUESSED_BYTES).then_some(())?;
    let guess = format::guess(&inputs).ok()?.text();
    let warning = "The layout is guessed from the samples, and every bound is only observed.";
    Some(guess + &unread_input(page, warning))
}

fn unread_input(page: &Page, warning: &str) -> String {
    let stated = page::sentences(&page.input).chain(page::sentences(&page.constraints));
    let elsewhere = [&page.description, &page.output, &page.notes].map(|it| page::sentences(it));
    let is_promise = |text: &&str| ["uarantee", "ssume"].iter().any(|it| text.contains(it));
    let promised = elsewhere.into_iter().flatten().filter(is_promise).take(page::MAX_SENTENCES);
    unread([warning].into_iter().chain(stated).chain(promised))
}

fn unread<'a>(sentences: impl Iterator<Item = &'a str>) -> String {
    let short = |sentence: &str| escape::short_line(sentence.as_bytes(), MAX_COMMENT_CHARS);
    sentences.map(|sentence| format!("# unread: {}\n", short(sentence))).collect()
}

fn what_is_lacking(page: &Page) -> &'static str {
    match (page.input.is_empty(), page.samples.is_empty()) {
        _ if page.is_interactive => {
            "the problem is interactive, so it needs an --interactor and a --format of what that reads"
        }
        _ if has_no_input(page) => "the problem has no input, so there is no test to generate",
        (_, true) if page.missed_samples > 0 => {
            "its samples have no clear inputs and outputs; put \"Sample Input\" and \"Sample Output\" lines above them"
        }
        (true, true) => "it is no statement: it has no Input section and no sample",
        (false, true) if !page.is_english => {
            "it is not in English, and has no sample to take the layout from"
        }
        (false, true) => {
            "its Input section gives no layout that casegen can read, and it has no sample to take one from"
        }
        (_, false) => {
            "no layout of numbers and words fits its samples; write a --format or a --generator"
        }
    }
}

fn has_no_input(page: &Page) -> bool {
    let says_so = page::sentences(&page.input).any(|it| it.to_lowercase().contains("no input"));
    (says_so || !page.samples.is_empty())
        && page.samples.iter().all(|it| it.input.trim().is_empty())
}

fn judge_line(page: &Page, judging: Grading) -> String {
    let parts = [
        page.seconds.map(|seconds| format!("time {seconds}")),
        page.megabytes.map(|megabytes| format!("memory {megabytes}")),
        judging.tolerance.map(|tolerance| format!("tolerance {tolerance}")),
        page.files
            .as_ref()
            .map(|[input, output]| format!("input \"{input}\", output \"{output}\"")),
        judging.ignore_case.then(|| "ignore case".to_string()),
        judging.several_answers.then(|| "several answers".to_string()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { String::new() } else { format!("judge {}\n", parts.join(", ")) }
}
