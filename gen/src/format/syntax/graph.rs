//! Parses what follows `tree` or `graph`.

use super::checks;
use super::expression::{Expr, FieldId, Operator};
use super::interval::Interval;
use super::items::Line;
use super::quantity::binary;
use super::tokens::Parsed;
use super::tree::{Count, Domain, Field, Graph, Numbers, Range};

pub fn graph(line: &mut Line, tree: bool) -> Parsed<Graph> {
    let vertices = line.whole()?;
    if !tree && matches!(line.tokens.peek(), "" | ",") {
        return Err(line.tokens.expected("the number of edges, as in `graph n m`"));
    }
    let edges = if tree { less_one(&vertices)? } else { line.whole()? };
    let mut graph = Graph {
        vertices,
        edges,
        ends: [0, 0],
        items: Vec::new(),
        first: 1,
        tree,
        connected: tree,
        directed: false,
        acyclic: false,
        multi: false,
        loops: false,
        ordered: false,
    };
    while !matches!(line.tokens.peek(), "" | ",") {
        rule(line, &mut graph)?;
    }
    checks::graph(&line.names.format, &graph)?;
    graph.ends = [end(line, &graph, "u")?, end(line, &graph, "v")?];
    if line.tokens.accept(",") {
        let edges = line.names.format.count_bounds(&Count::Stated(graph.edges.clone()));
        let inner = line.names.inner(edges);
        let outer = std::mem::replace(&mut line.names.scope, inner);
        graph.items = line.items()?;
        line.names.scope = outer;
    }
    Ok(graph)
}

fn less_one(count: &Expr) -> Parsed<Expr> {
    binary(Operator::Subtract, count.clone(), Expr::Constant(1))
}

fn rule(line: &mut Line, graph: &mut Graph) -> Parsed<()> {
    match line.tokens.peek() {
        "ordered" => graph.ordered = true,
        "from" => {
            line.tokens.take();
            graph.first = match line.tokens.peek() {
                "0" => 0,
                "1" => 1,
                _ => Err(line.tokens.expected("`from 0`"))?,
            };
        }
        _ if graph.tree => Err(line.tokens.expected("`ordered`, `from 0` or `,`"))?,
        "connected" => graph.connected = true,
        "directed" => graph.directed = true,
        "acyclic" => (graph.directed, graph.acyclic) = (true, true),
        "multi" => graph.multi = true,
        "loops" => graph.loops = true,
        _ => Err(line.tokens.expected(
            "`connected`, `directed`, `acyclic`, `multi`, `loops`, `ordered`, `from 0` or `,`",
        ))?,
    }
    line.tokens.take();
    Ok(())
}

fn end(line: &mut Line, graph: &Graph, name: &str) -> Parsed<FieldId> {
    let last = if graph.first == 0 { less_one(&graph.vertices)? } else { graph.vertices.clone() };
    let high = line.names.format.bounds(&last).high.max(graph.first);
    let range = Range { low: Expr::Constant(graph.first), high: last };
    line.names.add_field(Field {
        name: name.to_string(),
        line: line.number,
        text: line.tokens.since(0),
        length: None,
        domain: Domain::Numbers(Numbers { range, decimals: 0, distinct: false, sorted: false }),
        bounds: Interval { low: graph.first, high },
        terms: Vec::new(),
    })
}
