//! The front end's steps, in order.

use super::backticks::CodeNames;
use super::clipboard::Copying;
use super::explanations::Explanations;
use super::flat::Restorer;
use super::headings::{self, Heading};
use super::line::SourceLine;
use super::parts::{Page, Piece, sentences};
use super::sections::{self, Section};
use super::{
    barred, clipboard, html, limits, lost_scripts, markdown, pictures, repair, requote, samples,
    spelling, tex, unicode,
};

/// No statement has a longer section, so the steps that follow need not be linear in one.
const MAX_SECTION_BYTES: usize = 50_000;
/// No line that draws the input has one of these.
const PROSE_WORDS: [&str; 12] =
    ["the", "is", "are", "of", "and", "or", "in", "each", "for", "where", "here", "to"];
const COMMON_WORDS: &str = "the of and is are with each that line lines first contains integer integers number numbers one two input";

pub fn parse(text: &str) -> Result<Page, String> {
    let (lines, is_copied) = source_lines(text);
    let lines = headings::separate(lines);
    let mut sections = sections::sections(&lines)?;
    if !sections.iter().any(|it| matches!(it.heading, Heading::SampleInput | Heading::SampleTable))
    {
        relabel_data(&mut sections);
    }
    let mut doubts = Vec::new();
    let wanted = [
        Heading::Description,
        Heading::Constraints,
        Heading::Input,
        Heading::Output,
        Heading::Notes,
        Heading::Subtasks,
    ];
    let parts = wanted.map(|heading| lines_under(heading, &sections, &mut doubts));
    let code_names = CodeNames::of(parts[..3].iter().flatten());
    let samples = sections.iter().filter(|it| matches!(it.heading, Heading::SampleInput));
    let shown = samples.flat_map(|it| it.lines).flat_map(|line| line.text.chars()).collect();
    let unquoted =
        |line: SourceLine| SourceLine { text: code_names.unquoted(&line.text, &shown), ..line };
    let [description, constraints, input, output, notes, subtasks] =
        parts.map(|lines| lines.into_iter().map(unquoted).collect::<Vec<SourceLine>>());
    // Where the headings are unknown, or the story has the bounds, that shows the formulas.
    let about_input = joined(&input) + &joined(&constraints);
    let has_bounds = about_input.contains(['≤', '<']);
    let formulas =
        if has_bounds { about_input.clone() } else { about_input.clone() + &joined(&description) };
    let mut copier = is_copied.then(|| Copier::new(&formulas));
    let mut plain = |lines: &[SourceLine], doubts: &mut Vec<String>| match &mut copier {
        Some(copier) => copier.paragraphs(&joined(lines), doubts),
        None => {
            lines.iter().map(|line| SourceLine { text: tex::drawn(&line.text), ..*line }).collect()
        }
    };
    // Preformatted constraints are still a list of them, and draw nothing.
    let constraints: Vec<_> = constraints.iter().map(|it| SourceLine::flowing(&it.text)).collect();
    let listed = joined(&constraints).to_lowercase();
    let lists_subtasks = listed.contains("subtask") || listed.contains("points");
    let subtasks = if lists_subtasks { [constraints.clone(), subtasks].concat() } else { subtasks };
    let may_draw = about_input.contains("Standard Input") || about_input.contains("ing format");
    // A doubt about a formula that is not about the input would be noise.
    let mut story_doubts = Vec::new();
    let mut page = Page {
        seconds: limits::seconds(&lines),
        megabytes: limits::megabytes(&lines),
        files: limits::files(&lines),
        is_english: is_english(if input.is_empty() { &description } else { &input }),
        is_interactive: sections.iter().any(|section| section.heading == Heading::Interaction),
        input: pieces(&plain(&input, &mut doubts), may_draw),
        constraints: pieces(&plain(&constraints, &mut doubts), false),
        description: pieces(&plain(&description, &mut story_doubts), false),
        output: pieces(&plain(&output, &mut Vec::new()), false),
        subtasks: pieces(&plain(&subtasks, &mut Vec::new()), false),
        notes: pieces(&plain(&notes, &mut Vec::new()), false),
        ..Page::default()
    };
    doubts.extend(story_doubts.into_iter().filter(|_| !has_bounds));
    lost_scripts::restore(&mut page, &mut doubts);
    barred::rename(&mut page);
    pictures::mark(&mut page, &lines, is_copied, &mut doubts);
    let about_output: Vec<&str> = sentences(&page.output).collect();
    let explanations = Explanations::new(&lines, &about_output, copier.map(|it| it.copying));
    samples::add_to(&mut page, &sections, &explanations);
    let has_relation =
        |line: &SourceLine| ["≤", "<=", r"\le", "⩽"].iter().any(|it| line.text.contains(it));
    if page.samples.is_empty()
        && page.tables.is_empty()
        && !page.is_english
        && lines.iter().any(has_relation)
    {
        page.samples = samples::unlabelled(&lines);
        let doubt = "No heading of a sample is known, so the blocks of data were taken as inputs and outputs in turn.";
        doubts.extend((!page.samples.is_empty()).then(|| doubt.to_string()));
    }
    if is_copied {
        requote::requote(&mut page);
    }
    doubts.sort();
    doubts.dedup();
    Ok(Page { doubts, ..page })
}

/// The lines, and whether they are plain text.
fn source_lines(text: &str) -> (Vec<SourceLine>, bool) {
    let flowing = |text: &str| (text.lines().map(SourceLine::flowing).collect(), true);
    if html::is_html(text) {
        let lines = html::lines(text);
        // USACO's older pages have the whole statement in one preformatted block.
        let first =
            |wanted| lines.iter().find(|line| headings::heading(&line.text) == Some(wanted));
        let is_typed = |heading| first(heading).is_some_and(|line| line.is_fixed);
        if is_typed(Heading::Input) && is_typed(Heading::SampleInput) {
            flowing(&joined(&lines))
        } else {
            (lines, false)
        }
    } else if markdown::is_markdown(text) {
        (markdown::lines(text), false)
    } else {
        flowing(text)
    }
}

/// Sections on the input and the output that hold no word are a sample.
fn relabel_data(sections: &mut [Section]) {
    let is_data = |section: &Section| {
        let lines = samples::whole(section.lines);
        lines.first().is_some_and(|line| !line.text.contains(char::is_alphabetic))
    };
    for at in 1..sections.len() {
        let [input, output] = &mut sections[at - 1..=at] else { continue };
        if (input.heading, output.heading) == (Heading::Input, Heading::Output) && is_data(input) {
            (input.heading, output.heading) = (Heading::SampleInput, Heading::SampleOutput);
        }
    }
}

/// Short texts, and those that are mostly formulas, count as English.
fn is_english(lines: &[SourceLine]) -> bool {
    let words = lines.iter().flat_map(|line| line.text.split([' ', ',', '.', ':']));
    let words: Vec<&str> =
        words.filter(|it| it.len() > 1 && it.chars().all(char::is_alphabetic)).collect();
    let is_common = |word: &&&str| COMMON_WORDS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let is_short = words.len() < 6 && words.iter().all(|word| word.is_ascii());
    is_short || 12 * words.iter().filter(is_common).count() > words.len()
}

fn lines_under(
    heading: Heading,
    sections: &[Section],
    doubts: &mut Vec<String>,
) -> Vec<SourceLine> {
    let sections = sections.iter().filter(|section| section.heading == heading);
    let mut bytes = 0;
    let fits = |line: &&SourceLine| {
        bytes += line.text.len() + 1;
        bytes <= MAX_SECTION_BYTES
    };
    let lines = sections.flat_map(|section| section.lines).take_while(fits);
    let lines =
        lines.map(|line| SourceLine { text: unicode::plain(&line.text), ..*line }).collect();
    if bytes > MAX_SECTION_BYTES {
        doubts.push(format!("All that follows the first {MAX_SECTION_BYTES} bytes of a section."));
    }
    lines
}

fn joined(lines: &[SourceLine]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// Undoes copying. How it was done shows best in what a statement says about its input.
struct Copier {
    repair: fn(&str) -> String,
    copying: Copying,
    restorer: Restorer,
}

impl Copier {
    fn new(about_input: &str) -> Copier {
        let has_echoes = repair::has_echoes(about_input);
        let repair = if has_echoes { repair::without_echoes } else { repair::untrimmed };
        let repaired = repair(about_input);
        Copier {
            repair,
            copying: Copying::of(&repaired, has_echoes),
            restorer: Restorer::new(&repaired),
        }
    }

    fn paragraphs(&mut self, text: &str, doubts: &mut Vec<String>) -> Vec<SourceLine> {
        let mut paragraphs = clipboard::paragraphs(&(self.repair)(text), self.copying);
        if self.copying == Copying::Flat {
            paragraphs.iter_mut().for_each(|text| *text = self.restorer.restored(text));
            doubts.append(&mut self.restorer.doubts);
        }
        paragraphs.iter().map(|text| SourceLine::flowing(text)).collect()
    }
}

/// `may_draw`: whether lines that are no prose draw the input, though they are not preformatted.
fn pieces(paragraphs: &[SourceLine], may_draw: bool) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut is_in_block = false;
    for paragraph in paragraphs {
        let text =
            spelling::normalised(paragraph.text.strip_prefix("* ").unwrap_or(&paragraph.text));
        let is_drawn = paragraph.is_fixed || may_draw && is_drawing(&text);
        if text.is_empty() || is_caption(&text) || is_advice(&text) {
            is_in_block &= paragraph.is_fixed;
            continue;
        }
        match pieces.last_mut() {
            Some(Piece::Block(lines)) if is_drawn && is_in_block => lines.push(text),
            _ if is_drawn => pieces.push(Piece::Block(vec![text])),
            // A table has "Line 1:" in a cell of its own, and so it may have each side of a bound.
            Some(Piece::Paragraph(last)) if matches!(&last[..], [cell] if is_line_label(cell) || cell.ends_with(['≤', '<']) || text.starts_with(['≤', '<'])) =>
            {
                *last = spelling::sentences(&format!("{} {text}", last[0]));
            }
            _ => pieces.push(Piece::Paragraph(spelling::sentences(&text))),
        }
        is_in_block = is_drawn;
    }
    pieces
}

/// Old Codeforces statements tell how to read long numbers.
fn is_advice(paragraph: &str) -> bool {
    paragraph.starts_with("Please") && paragraph.contains("%lld") && !paragraph.contains('≤')
}

fn is_line_label(text: &str) -> bool {
    text.starts_with("Line") && text.ends_with(':') && text.split(' ').count() <= 4
}

fn is_caption(line: &str) -> bool {
    let number = line.strip_prefix("Figure ").and_then(|rest| rest.split_once(':'));
    number.is_some_and(|(number, _)| number.len() < 4)
}

fn is_drawing(line: &str) -> bool {
    let has_prose = line.split(' ').any(|word| PROSE_WORDS.contains(&&*word.to_lowercase()));
    let is_sentence = line.ends_with(['.', ':']) && line.contains(char::is_alphanumeric);
    !has_prose && !is_sentence && !line.contains(['≤', '≥', '=', '—'])
}
