//! Parses lines into statements, and those into blocks.

use super::checks;
use super::expression::{Expr, FieldId};
use super::formula::Formula;
use super::graph::graph;
use super::interval::Interval;
use super::items::Line;
use super::names::{Names, Scope};
use super::outline::{Entry, outline};
use super::quantity::Quantity;
use super::tokens::{Parsed, Tokens};
use super::tree::{Block, Format, Kind, Repeat, Statement};
use crate::text::input::Flaw;

impl Format {
    pub fn parse(text: &str) -> Result<Format, Flaw> {
        let mut names = Names::new();
        let scope = names.scope;
        let (body, _) = block(&mut names, scope, outline(text)?)?;
        if body.statements.iter().all(|statement| matches!(statement.kind, Kind::Require(_))) {
            let cause = "the format describes no line; expected one like `n: 1..100`".to_string();
            return Err(Flaw { line: 1, cause });
        }
        Ok(Format { body, ..names.format })
    }
}

/// Also returns the scope at its end.
fn block(names: &mut Names, scope: Scope, entries: Vec<Entry>) -> Result<(Block, Scope), Flaw> {
    let outer_scope = std::mem::replace(&mut names.scope, scope);
    let outer_start = std::mem::replace(&mut names.block_start, names.bindings.len());
    let outer_sums = std::mem::take(&mut names.block_sums);
    let statements = entries.into_iter().map(|entry| statement(names, entry));
    let statements = statements.collect::<Result<Vec<Statement>, Flaw>>()?;
    names.block_start = outer_start;
    let sums = std::mem::replace(&mut names.block_sums, outer_sums);
    Ok((Block { statements, sums }, std::mem::replace(&mut names.scope, outer_scope)))
}

/// Empty if the line has none. A keyword can still be a name.
fn keyword<'a>(tokens: &Tokens<'a>) -> &'a str {
    match (tokens.peek(), tokens.ahead(1)) {
        ("either", ":") if tokens.ahead(2).is_empty() => "either",
        (_, ":" | "[") => "",
        (word @ ("repeat" | "either" | "tree" | "graph" | "require"), _) => word,
        _ => "",
    }
}

fn statement(names: &mut Names, entry: Entry) -> Result<Statement, Flaw> {
    let Entry { line, mut tokens, block: inner } = entry;
    let flaw = |cause: String| Flaw { line, cause };
    let id = names.format.statements;
    names.format.statements += 1;
    let keyword = keyword(&tokens);
    let mut kind =
        heading(Line { number: line, tokens: &mut tokens, names }, keyword).map_err(flaw)?;
    match (&mut kind, inner.first()) {
        (Kind::Repeat(_) | Kind::Either(_), None) => {
            Err(flaw(format!("`{keyword}` has no block; expected indented lines under it")))?
        }
        (Kind::Repeat(repeat), _) => {
            let scope = names.counting(names.format.count_bounds(&repeat.count));
            repeat.body = block(names, scope, inner)?.0;
            checks::repeat(&names.format, repeat).map_err(flaw)?;
        }
        (Kind::Either(choices), _) => *choices = either(names, inner)?,
        (_, Some(stray)) => {
            let cause = "this line is indented; expected `repeat` or `either` above it".to_string();
            Err(Flaw { line: stray.line, cause })?
        }
        (_, None) => {}
    }
    Ok(Statement { id, line, text: tokens.since(0), kind })
}

/// The statement without its block.
fn heading(mut line: Line, keyword: &str) -> Parsed<Kind> {
    line.tokens.taken += usize::from(!keyword.is_empty());
    let kind = match keyword {
        "repeat" => {
            let count = line.count()?;
            let distinct = line.tokens.accept("distinct");
            Kind::Repeat(Repeat { count, distinct, body: Block::default() })
        }
        "either" => Kind::Either(Vec::new()),
        "tree" | "graph" => Kind::Graph(graph(&mut line, keyword == "tree")?),
        "require" => {
            let scope = line.names.scope;
            let condition = Formula::new(line.tokens, line.names, scope).condition()?;
            checks::condition(&line.names.format, &condition)?;
            Kind::Require(condition)
        }
        _ => Kind::Line(line.items()?),
    };
    match line.tokens.peek() {
        "" => Ok(kind),
        _ => Err(line.tokens.expected("the end of the line")),
    }
}

fn either(names: &mut Names, entries: Vec<Entry>) -> Result<Vec<Block>, Flaw> {
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for mut entry in entries {
        match (keyword(&entry.tokens), groups.last_mut()) {
            ("", _) => {
                let rest = std::mem::take(&mut entry.block);
                groups.push([entry].into_iter().chain(rest).collect());
            }
            ("require", Some(group)) => group.push(entry),
            _ => {
                let cause = entry.tokens.expected("a line of items, as a choice of the `either`");
                return Err(Flaw { line: entry.line, cause });
            }
        }
    }
    let (mut choices, mut ends) = (Vec::new(), Vec::new());
    let first_field = names.format.fields.len();
    for group in groups {
        let (line, scope) = (group[0].line, names.inner(Interval { low: 0, high: 1 }));
        let (choice, end) = block(names, scope, group)?;
        checks::choice(&names.format, &choice, &choices).map_err(|cause| Flaw { line, cause })?;
        choices.push(choice);
        ends.push(end);
    }
    share_names(names, first_field, &ends);
    Ok(choices)
}

/// A number that every choice names can be used after the `either`. Just one choice is taken, so
/// it is the sum of them all.
fn share_names(names: &mut Names, first_field: FieldId, ends: &[Scope]) {
    let given: Vec<String> =
        names.format.fields[first_field..].iter().map(|field| field.name.clone()).collect();
    for (own, name) in (first_field..).zip(given) {
        let term = |&end: &Scope| {
            let meaning = names.find(&name, end)?.meaning.clone();
            let Expr::Value(id) = meaning.expr else { return None };
            (id >= first_field && names.format.fields[id].length.is_none()).then_some((id, meaning))
        };
        let terms: Option<Vec<(FieldId, Quantity)>> = ends.iter().map(term).collect();
        let Some(terms) = terms.filter(|terms| terms[0].0 == own) else { continue };
        if terms.iter().all(|(_, term)| term.decimals == terms[0].1.decimals) {
            let each = terms.iter().map(|&(id, _)| names.format.fields[id].bounds);
            let bounds = each.fold(names.format.fields[own].bounds, Interval::hull);
            let meaning = names.add_sum(name.clone(), terms, bounds);
            names.bind(&name, meaning, names.scope);
        }
    }
}
