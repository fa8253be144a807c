//! Finds the parts of a format that no input can satisfy, or that could be read in two ways.

use super::expression::{Expr, Operator};
use super::interval::Interval;
use super::number::show_number;
use super::tokens::Parsed;
use super::tree::{Block, Count, Domain, Field, Format, Graph, Item, Kind, Repeat};

fn unless(broken: bool, cause: &str) -> Parsed<()> {
    if broken { Err(cause.to_string()) } else { Ok(()) }
}

pub fn count(format: &Format, count: &Count) -> Parsed<()> {
    let Interval { low, high } = format.count_bounds(count);
    unless(high < 0, "a count is always negative; expected 0 or more")?;
    unless(high < low, "a count's range is empty; expected the lower bound first")
}

pub fn condition(format: &Format, condition: &Expr) -> Parsed<()> {
    let never = format.bounds(condition).high == 0;
    unless(never, "this `require` cannot be met; expected one that the ranges above allow")
}

pub fn field(format: &Format, field: &Field) -> Parsed<()> {
    let Some(numbers) = field.numbers() else { return Ok(()) };
    let text = &field.text;
    let [low, high] =
        [field.bounds.low, field.bounds.high].map(|end| show_number(end, numbers.decimals));
    let (room, least) = (field.bounds.count(), field.length.as_ref());
    let least = least.map_or(1, |length| format.count_bounds(length).low);
    if room == 0 {
        Err(format!("the range of `{text}` is empty; expected {low} to be at most {high}"))
    } else if numbers.distinct && room < least {
        Err(format!("`{text}` has only {room} values; expected at least its length, {least}"))
    } else {
        Ok(())
    }
}

pub fn repeat(format: &Format, repeat: &Repeat) -> Parsed<()> {
    let statements = &repeat.body.statements;
    let no_line = statements.iter().all(|statement| matches!(statement.kind, Kind::Require(_)));
    unless(no_line, "`repeat` has no line to repeat; expected one in its block")?;
    let (least, room) = (format.count_bounds(&repeat.count).low, variety(format, &repeat.body));
    if repeat.distinct && room < least {
        return Err(format!("its block can differ in only {room} ways; expected at least {least}"));
    }
    Ok(())
}

/// No fewer than the ways in which a block can be filled in.
fn variety(format: &Format, block: &Block) -> i128 {
    let of_item = |item: &Item| match item {
        Item::Token(_) => 1,
        Item::Field(id) if format.fields[*id].length.is_none() => format.fields[*id].bounds.count(),
        Item::Field(_) => i128::MAX,
    };
    let each = block.statements.iter().map(|statement| match &statement.kind {
        Kind::Line(items) => items.iter().map(of_item).fold(1, i128::saturating_mul),
        Kind::Either(choices) => {
            choices.iter().map(|choice| variety(format, choice)).fold(0, i128::saturating_add)
        }
        Kind::Require(_) => 1,
        Kind::Repeat(_) | Kind::Graph(_) => i128::MAX,
    });
    each.fold(1, i128::saturating_mul)
}

pub fn graph(format: &Format, graph: &Graph) -> Parsed<()> {
    let (vertices, edges) = (format.bounds(&graph.vertices), format.bounds(&graph.edges));
    unless(graph.acyclic && graph.loops, "a loop is a cycle; expected `acyclic` or `loops`")?;
    unless(vertices.high < 1, "there is never a vertex; expected at least one")?;
    unless(edges.high < 0, "the number of edges is always negative; expected 0 or more")?;
    let pairs = graph.pairs(vertices.high);
    if edges.low > pairs && (!graph.multi || pairs == 0) {
        return Err(format!("there are at least {} edges; expected at most {pairs}", edges.low));
    }
    let needed = vertices.low.saturating_sub(1);
    if graph.connected && edges.high < needed {
        return Err(format!("{} edges cannot connect it; expected at least {needed}", edges.high));
    }
    Ok(())
}

/// A choice of an `either` must start with a token that none of the earlier ones can have.
pub fn choice(format: &Format, choice: &Block, earlier: &[Block]) -> Parsed<()> {
    let Some(first) = choice.first_item() else { return Ok(()) };
    if let Item::Field(id) = first {
        let length = format.fields[*id].length.as_ref();
        let may_be_empty = length.is_some_and(|length| format.count_bounds(length).low == 0);
        unless(may_be_empty, "this choice may start with nothing; expected a first token")?;
    }
    let clashes =
        |other: &&Block| other.first_item().is_some_and(|item| clash(format, first, item));
    match earlier.iter().find(clashes) {
        Some(other) => Err(format!(
            "this choice may start like the one on line {}; expected a first token of its own",
            other.statements[0].line
        )),
        None => Ok(()),
    }
}

fn clash(format: &Format, a: &Item, b: &Item) -> bool {
    let (a, b) = match (a, b) {
        (Item::Token(token), other) | (other, Item::Token(token)) => {
            return format.admits(other, token.as_bytes());
        }
        (Item::Field(a), Item::Field(b)) => (&format.fields[*a], &format.fields[*b]),
    };
    match (&a.domain, &b.domain) {
        (Domain::Letters(ours), Domain::Letters(theirs)) => {
            a.bounds.overlaps(b.bounds) && ours.iter().any(|letter| theirs.contains(letter))
        }
        (Domain::Letters(letters), _) | (_, Domain::Letters(letters)) => {
            letters.iter().any(u8::is_ascii_digit)
        }
        (Domain::Numbers(ours), Domain::Numbers(theirs)) => {
            let scaled = |bounds: Interval, decimals: u32| {
                bounds.apply(Operator::Multiply, Interval::exactly(10i128.pow(decimals)))
            };
            scaled(a.bounds, theirs.decimals).overlaps(scaled(b.bounds, ours.decimals))
        }
    }
}
