//! Prints the lines of the format.

use super::distinct::bags;
use super::draft::{Condition, Draft, Gaps, Note};
use super::edges::edge_lists;
use super::fields::Fields;
use super::grid::ROW;
use super::item::item;
use super::translate::draft_of;
use crate::statement::facts::{Blank, Content, Facts, LineItem, OpenEnd, Quality};
use crate::statement::formula::Term;

pub struct Written {
    /// The lines of the format, and then what is unread.
    pub text: String,
    pub has_unread: bool,
    pub gaps: Gaps,
    pub names: Vec<String>,
    /// The samples break their lines elsewhere.
    pub is_loose: bool,
    /// The samples' own layout may be better. It cannot tell kinds of query apart.
    pub is_replaceable: bool,
}

pub fn format(facts: &Facts) -> Written {
    let fields = Fields::new(facts);
    let draft = &mut draft_of(&fields);
    let edge_lists = edge_lists(draft);
    let texts: Vec<String> = (0..draft.fields().len()).map(|field| item(draft, field)).collect();
    let mut texts = texts.into_iter();
    let mut lines: Vec<(usize, String)> = Vec::new();
    for (position, line) in facts.lines.iter().enumerate() {
        let indented = |texts: Vec<String>| texts.into_iter().map(|text| (line.depth, text));
        if facts.blanks.contains(&(position, Blank::Before)) {
            lines.push((line.depth, "blank".to_string()));
        }
        match &line.content {
            Content::Either => lines.push((line.depth, "either".to_string())),
            Content::Repeat(count) => lines.extend(indented(opening(draft, count, position))),
            Content::Items(items) => {
                let text = |item: &LineItem| match item {
                    LineItem::Token(token) => literal(token),
                    LineItem::Value(_) => texts.next().unwrap_or_default(),
                };
                let mut items: Vec<String> = items.iter().map(text).collect();
                let edges = edge_lists.iter().find(|edges| edges.line == position);
                if let Some(edges) = edges {
                    items.splice(..2, [edges.heading.clone()]);
                }
                let replaces_repeat = edges.is_some()
                    || (0..fields.len()).any(|at| {
                        fields[at].line == position && draft.is(at, Quality::DistinctCells)
                    });
                lines.truncate(lines.len() - usize::from(replaces_repeat));
                lines.extend(laid_out(&items, line.depth - usize::from(replaces_repeat)));
            }
        }
        lines.extend(indented(changes(draft, position)));
        let next_depth = facts.lines.get(position + 1).map_or(0, |next| next.depth);
        lines.extend(take_requirements(draft, position, next_depth));
    }
    let line = |(depth, text): &(usize, String)| format!("{}{text}\n", "    ".repeat(*depth));
    let unread = draft.unread().iter().map(|sentence| format!("# unread: {sentence}\n"));
    Written {
        text: lines.iter().map(line).chain(unread).collect(),
        has_unread: !draft.unread().is_empty(),
        gaps: *draft.gaps(),
        names: facts.values().map(|it| it.name.clone()).collect(),
        is_loose: facts.is_loose,
        is_replaceable: (facts.is_repaired || facts.has_fixed_count() || draft.gaps().lengths > 0)
            && facts.choices().is_empty(),
    }
}

/// The `repeat` on `line`, after the counters and bags that its rows need.
fn opening(draft: &Draft, count: &Term, line: usize) -> Vec<String> {
    let is_within = |inner: usize| draft.fields().facts.rows_around(inner) == Some(line);
    let choices = draft.notes().iter().filter_map(|note| match note {
        Note::NeededChoice(choice) if is_within(*choice) => Some(choice),
        _ => None,
    });
    let counters = choices.map(|&choice| format!("let {} = 0", draft.fields().counter(choice)));
    let bags = bags(draft)
        .into_iter()
        .filter(|bag| is_within(bag.0))
        .map(|(_, bag, _)| format!("bag {bag}"));
    let named = if draft.notes().contains(&Note::NamedRows(line)) {
        format!(" as {ROW}")
    } else {
        String::new()
    };
    let distinct = if draft.notes().contains(&Note::DistinctRows(line)) { " distinct" } else { "" };
    let is_separated = draft.fields().facts.blanks.contains(&(line, Blank::Between));
    let options = format!("{named}{distinct}{}", if is_separated { " separated" } else { "" });
    let repeat = match draft.fields().facts.open_end.as_ref().filter(|_| *count == Term::Dots) {
        None => format!("repeat {}{options}", draft.fields().count(count, line)),
        Some(OpenEnd { sentinel, max_tests }) => {
            let count = max_tests.as_ref().map_or(String::new(), |max| format!(" 1..{max}"));
            let tokens: Vec<String> = sentinel.iter().map(|token| literal(token)).collect();
            let end = if tokens.is_empty() { "end".to_string() } else { tokens.join(", ") };
            format!("repeat{count}{options} until {end}")
        }
    };
    counters.chain(bags).chain([repeat]).collect()
}

/// What `line` does to those.
fn changes(draft: &Draft, line: usize) -> Vec<String> {
    let counted = draft
        .notes()
        .contains(&Note::NeededChoice(line))
        .then(|| format!("let {0} = {0} + 1", draft.fields().counter(line)));
    let puts = bags(draft).into_iter().filter(|bag| bag.0 == line).flat_map(|(_, bag, key)| {
        [format!("require count({bag}, {key}) == 0"), format!("put {key} in {bag}")]
    });
    counted.into_iter().chain(puts).collect()
}

/// The `require` lines that are due after `line`, each with its depth.
fn take_requirements(draft: &mut Draft, line: usize, next_depth: usize) -> Vec<(usize, String)> {
    let fields = draft.fields();
    let depth =
        |it: &Condition| it.over_depth.unwrap_or(fields.facts.lines[fields[it.field].line].depth);
    let due = draft.take(|_, it| fields[it.field].line <= line && next_depth <= depth(it));
    let mut due: Vec<_> =
        due.iter().map(|it| (depth(it), format!("require {}", it.term))).collect();
    due.sort_by_key(|(depth, _)| std::cmp::Reverse(*depth));
    due
}

fn literal(token: &str) -> String {
    let is_number = token.parse::<i64>().is_ok_and(|number| number.to_string() == token);
    if is_number { token.to_string() } else { format!("\"{token}\"") }
}

/// Items share a line, but for a row of words, which is a block of its own.
fn laid_out(items: &[String], depth: usize) -> Vec<(usize, String)> {
    let groups = items.chunk_by(|left, right| !left.contains('\n') && !right.contains('\n'));
    let lines = |group: &[String]| match group[0].split_once('\n') {
        Some((heading, row)) => vec![(depth, heading.to_string()), (depth + 1, row.to_string())],
        None => vec![(depth, group.join(", "))],
    };
    groups.flat_map(lines).collect()
}
