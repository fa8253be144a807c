//! Cuts a statement's lines at its headings.

use super::headings::{Heading, heading, title};
use super::limits::is_header;
use super::line::SourceLine;

pub struct Section<'a> {
    pub heading: Heading,
    /// The heading as it was written.
    pub title: &'a str,
    pub lines: &'a [SourceLine],
}

/// What stands before the description, such as menus and another language, is left out.
pub fn sections(lines: &[SourceLine]) -> Result<Vec<Section<'_>>, String> {
    use Heading::*;
    let mut starts = vec![(Description, "", 0)];
    let (mut has_input, mut has_output, mut has_examples) = (false, false, false);
    let mut has_later_header = false;
    // AtCoder's pages hold the statement in Japanese first.
    let is_translated = |line: &SourceLine| {
        ["Problem Statement", "Problem", "Statement", "Constraints"].contains(&line.text.trim())
    };
    let english = lines.iter().position(is_translated).unwrap_or(0);
    let is_bilingual =
        lines[..english].iter().any(|it| !it.text.is_ascii() && heading(&it.text).is_some());
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_fixed) {
        let next = lines.get(at + 1).map_or("", |line| &line.text);
        let (current, current_title, _) = starts[starts.len() - 1];
        let is_lowercase = |title: &str| title.trim().starts_with(char::is_lowercase);
        let heading = match heading(&line.text) {
            _ if !has_input && is_header(&line.text, next) => Description,
            // Some sites put the limits after the statement, but no second Input after those.
            _ if is_header(&line.text, next) => {
                has_later_header = true;
                Other
            }
            None if at == english && is_bilingual => Description,
            Some(_) if at < english && !line.text.is_ascii() => continue,
            // The last column of a table of subtasks.
            Some(Constraints) if follows_points(&lines[..at]) => Subtasks,
            // In a sample, a word in lower case is data, unless the sample's heading is one too.
            Some(_)
                if matches!(current, SampleInput | SampleOutput)
                    && is_lowercase(&line.text)
                    && !is_lowercase(current_title) =>
            {
                continue;
            }
            // Elsewhere it is the end of a wrapped sentence, unless it opens a sample.
            Some(found)
                if is_lowercase(&line.text)
                    && !matches!(found, SampleInput | SampleOutput | SampleTable)
                    && !(matches!(found, Input | Output) && (has_output || has_examples)) =>
            {
                continue;
            }
            // A sentence's first word, before a formula that is copied a symbol to a line.
            Some(Input | Output | Notes)
                if line.text.ends_with(' ') && next.chars().count() == 1 && !has_examples =>
            {
                continue;
            }
            Some(Input)
                if has_output && (has_later_header || describes_input(&lines[at + 1..])) =>
            {
                return Err("it holds several statements; expected one".to_string());
            }
            // USACO's older statements show the sample's input before they describe the output.
            Some(Output)
                if !has_output
                    && ["format", "(file"]
                        .iter()
                        .any(|it| line.text.to_lowercase().contains(it)) =>
            {
                Output
            }
            Some(Input) if has_examples || has_output => SampleInput,
            Some(Output) if has_examples || has_output || current == SampleInput => SampleOutput,
            // "Sample 2" under "Input example"
            Some(Examples)
                if is_numbered(&line.text)
                    && title(current_title).is_some_and(|it| it.ends_with("put example")) =>
            {
                if lines[starts[starts.len() - 1].2..at].iter().all(SourceLine::is_blank) {
                    starts.pop();
                }
                starts.push((current, current_title, at + 1));
                continue;
            }
            None if current == SampleInput && is_answer(&line.text) => SampleOutput,
            // Before the input's section, these are parts of the description.
            Some(Notes | Explanation | Examples) if !has_input => continue,
            Some(heading) => heading,
            None => continue,
        };
        if heading == Description && !has_input {
            starts.clear();
        }
        has_input |= [Input, Interaction].contains(&heading);
        has_output |= heading == Output;
        has_examples |= heading == Examples && (has_output || !is_output_ahead(&lines[at..]));
        starts.push((heading, &line.text, at + 1));
    }
    let ends = starts.iter().skip(1).map(|&(.., start)| start - 1).chain([lines.len()]);
    let section =
        |(&(heading, title, start), end)| Section { heading, title, lines: &lines[start..end] };
    Ok(starts.iter().zip(ends).map(section).collect())
}

/// Whether prose follows, and no sample.
fn describes_input(after: &[SourceLine]) -> bool {
    let first = after.iter().take(3).find(|line| !line.is_blank()).filter(|line| !line.is_fixed);
    first.is_some_and(|line| line.text.contains(" line") && line.text.contains(" contain"))
}

fn is_numbered(heading: &str) -> bool {
    heading.trim_end().ends_with(|c: char| c.is_ascii_digit())
}

fn follows_points(before: &[SourceLine]) -> bool {
    let cells = before.iter().rev().take(6).filter_map(|line| title(&line.text));
    cells.into_iter().any(|cell| ["points", "score", "group", "subtask"].contains(&&*cell))
}

/// Eolymp's "Answer #1". With no number, it may be a sample's word.
fn is_answer(line: &str) -> bool {
    line.contains('#') && title(line).is_some_and(|title| title == "answer" || title == "ответ")
}

/// Whether the section on the output is still to come, so that an example only explains the input.
fn is_output_ahead(lines: &[SourceLine]) -> bool {
    let headings = lines.iter().skip(1).filter(|line| !line.is_fixed);
    headings.filter_map(|line| heading(&line.text)).next() == Some(Heading::Output)
}
