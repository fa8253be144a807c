//! Markdown with TeX and HTML in it: a line a paragraph, without the marks of lists and emphasis.

use super::headings::{Heading, heading, is_marked_heading};
use super::html;
use super::line::SourceLine;

/// The longest link or emphasised phrase. It bounds the search for the closing mark.
const LONGEST_SPAN: usize = 400;

pub fn is_markdown(text: &str) -> bool {
    let has_tex = text.contains('$')
        && [r"\le", r"\ge", r"\dots", r"\ldots", "$N$", "$n$", "_1$", "_i$"]
            .iter()
            .any(|it| text.contains(it));
    has_tex || text.lines().any(|line| line.starts_with("```") || is_marked_heading(line))
}

pub fn lines(text: &str) -> Vec<SourceLine> {
    let mut lines: Vec<SourceLine> = Vec::new();
    let (mut is_fenced, mut is_in_paragraph) = (false, false);
    let mut source = without_front_matter(text).lines().peekable();
    while let Some(raw) = source.next() {
        let line = raw.trim();
        let continues = std::mem::take(&mut is_in_paragraph);
        if let Some(label) = fence_label(line) {
            if let Some(code) = label.strip_suffix("```").filter(|code| !code.is_empty()) {
                lines.extend([SourceLine::fixed(code), SourceLine::flowing("")]);
                continue;
            }
            if is_fenced && !lines.last().is_some_and(|line| line.is_fixed) {
                lines.push(SourceLine::fixed(""));
            }
            is_fenced = !is_fenced;
            // A sample's fence may be its only heading: ```input1
            let names_sample = label.starts_with("input") || label.starts_with("output");
            let heading = if names_sample { format!("sample {label}") } else { String::new() };
            lines.push(SourceLine::flowing(&heading));
        } else if is_fenced {
            lines.push(SourceLine::fixed(raw));
        } else if let Some(end) = block_end(line) {
            let mut block = raw.to_string();
            let mut last = raw;
            while let Some(next) = source.next_if(|_| !last.contains(end)) {
                block.extend(["\n", next]);
                last = next;
            }
            lines.extend(html::lines(&block));
        } else if line.starts_with('|') && source.peek().is_some_and(|next| is_table_rule(next)) {
            let rows = std::iter::from_fn(|| source.next_if(|row| row.trim().starts_with('|')));
            lines.extend(table(line, rows.skip(1)));
        } else if let Some(item) = list_item(line) {
            lines.extend(item.split("-   - ").map(|item| SourceLine::flowing(&unmarked(item))));
            is_in_paragraph = true;
        } else if let Some(last) = lines.last_mut().filter(|_| continues && flows(line)) {
            last.text += &format!(" {}", unmarked(line));
            is_in_paragraph = true;
        } else if raw.starts_with("    ") || raw.starts_with('\t') {
            lines.push(SourceLine::fixed(line));
        } else if line != ">" && !line.starts_with("---") && !line.starts_with("===") {
            let is_heading = line.starts_with('#') && line.contains(char::is_alphabetic);
            let text = if is_heading { line.trim_matches(['#', ' ']) } else { line };
            let text = unmarked(text.trim_start_matches(['>', ' ']));
            let is_broken = text.contains('\n');
            lines.extend(text.trim_end().split('\n').map(SourceLine::flowing));
            // A short line is a heading, or a line of the input drawn.
            is_in_paragraph = flows(line) && line.len() > 40 && !is_broken;
        }
    }
    lines
}

/// What follows a fence on its line. A bare fence may be a backtick short.
fn fence_label(line: &str) -> Option<&str> {
    line.strip_prefix("```").or(line.strip_prefix("~~~")).or((line == "``").then_some(""))
}

fn without_front_matter(text: &str) -> &str {
    let rest = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    rest.filter(|(matter, _)| !matter.contains("\n\n")).map_or(text, |(_, body)| body)
}

/// What closes the HTML that the line opens.
fn block_end(line: &str) -> Option<&'static str> {
    let blocks = [("<table", "</table"), ("<pre", "</pre"), ("<ul", "</ul"), ("<h", "</h")];
    let is_open = |start: &str| line.starts_with(start) && !line.starts_with("<hr");
    blocks.into_iter().find(|(start, _)| is_open(start)).map(|(_, end)| end)
}

fn is_table_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|c| "|-: \t".contains(c))
}

/// A table of samples gives their headings and blocks, and any other a line for each row.
fn table<'a>(head: &'a str, rows: impl Iterator<Item = &'a str>) -> Vec<SourceLine> {
    let cells = |row: &str| -> Vec<String> {
        row.trim().trim_matches('|').split('|').map(unmarked).collect()
    };
    let column = |wanted: [Heading; 2], file: &str| {
        let is_it = |cell: &String| {
            cell.ends_with(file) || heading(cell).is_some_and(|it| wanted.contains(&it))
        };
        cells(head).iter().position(is_it)
    };
    let input = column([Heading::Input, Heading::SampleInput], ".in");
    let Some((input, output)) = input.zip(column([Heading::Output, Heading::SampleOutput], ".out"))
    else {
        return rows.map(|row| SourceLine::flowing(&unmarked(row))).collect();
    };
    let mut lines = Vec::new();
    for row in rows.map(cells) {
        for (title, column) in [("Sample Input", input), ("Sample Output", output)] {
            lines.push(SourceLine::flowing(title));
            let cell = row.get(column).map_or("", |cell| cell).split('\n');
            lines.extend(cell.map(|line| SourceLine::fixed(line.trim().trim_matches('`'))));
        }
    }
    lines
}

fn flows(line: &str) -> bool {
    let is_bold_heading = line.starts_with("**") && line.ends_with("**");
    !line.is_empty() && !line.starts_with(['#', '>']) && !is_bold_heading && heading(line).is_none()
}

fn list_item(line: &str) -> Option<&str> {
    let (mark, item) = line.split_once([' ', '\t'])?;
    let is_numbered = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    let item = item.trim_start();
    (["-", "*", "+"].contains(&mark) || is_numbered)
        .then(|| item.strip_prefix("- ").unwrap_or(item))
}

/// Without emphasis, links, pictures, escapes and inline HTML. A `<br>` becomes a line feed.
fn unmarked(text: &str) -> String {
    let text = html::inline(&text.trim().replace("**", "").replace(r"\_", "_"));
    let (mut plain, mut rest, mut is_verbatim) = (String::new(), &text[..], false);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let follows_word = plain.ends_with(char::is_alphanumeric);
        let span = match c {
            _ if is_verbatim => None,
            '[' => link(rest),
            '!' => rest.strip_prefix('[').and_then(link).map(|(_, after)| ("", after)),
            '*' | '_' if !follows_word && !plain.ends_with([')', '}', '(']) => emphasis(rest, c),
            '\\' if rest.starts_with(['#', '*', '.', '-', '+']) => Some(rest.split_at(1)),
            _ => None,
        };
        is_verbatim ^= c == '`' || c == '$' && !rest.starts_with('$');
        match span {
            Some((inner, after)) => (plain, rest) = (plain + inner, after),
            None => plain.push(c),
        }
    }
    plain
}

fn split_near(text: &str, mark: char) -> Option<(&str, &str)> {
    let (at, _) = text.char_indices().take(LONGEST_SPAN).find(|&(_, c)| c == mark)?;
    Some((&text[..at], &text[at + 1..]))
}

/// The text of `[text](address)` from after its first bracket, and what follows it.
fn link(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = split_near(text, ']')?;
    let (address, after) = split_near(rest.strip_prefix('(')?, ')')?;
    (address.contains(['/', '.', '#']) && !address.contains(['≤', '<'])).then_some((label, after))
}

fn emphasis(text: &str, mark: char) -> Option<(&str, &str)> {
    let (inner, after) = split_near(text, mark)?;
    let is_whole = inner.starts_with(char::is_alphanumeric)
        && inner.ends_with(|c: char| c.is_alphanumeric() || c == '.')
        && !after.starts_with(|c: char| c.is_alphanumeric() || c == '{');
    is_whole.then_some((inner, after))
}
