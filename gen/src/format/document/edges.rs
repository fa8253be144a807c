//! The rules of a graph that no single edge breaks.

use super::tables::Document;
use crate::format::syntax::Graph;
use std::cmp::Ordering;
use std::ops::Range;

/// Which vertices, from 0, are joined so far.
pub struct Components(Vec<u32>);

impl Components {
    pub fn new(vertices: usize) -> Components {
        Components((0..vertices as u32).collect())
    }

    pub fn leader(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] as usize != vertex {
            self.0[vertex] = self.0[self.0[vertex] as usize];
            vertex = self.0[vertex] as usize;
        }
        vertex
    }

    /// The leader of `a` leads both. False if they were joined already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[b] = a as u32;
        a != b
    }
}

/// The rows of a graph that repeat an earlier edge, in no order.
pub fn repeated_edges(document: &Document, graph: &Graph, rows: Range<usize>) -> Vec<usize> {
    let key = |row: usize| {
        let [u, v] = graph.ends.map(|end| document.get(end, row));
        if graph.directed { [u, v] } else { [u.min(v), u.max(v)] }
    };
    // Comparing these first saves most of the time of a sort.
    let digest = |[u, v]: [i128; 2]| (u as u32).wrapping_mul(0x9e37_79b1) ^ v as u32;
    let digests: Vec<u32> = rows.clone().map(|row| digest(key(row))).collect();
    let compare = |a: usize, b: usize| {
        digests[a].cmp(&digests[b]).then_with(|| key(rows.start + a).cmp(&key(rows.start + b)))
    };
    repeats(rows.len(), compare).map(|(later, _)| rows.start + later).collect()
}

/// Each row that is like an earlier one, with the one before it, in no order.
pub fn repeats(
    rows: usize,
    compare: impl Fn(usize, usize) -> Ordering,
) -> impl Iterator<Item = (usize, usize)> {
    let mut order: Vec<u32> = (0..rows as u32).collect();
    order.sort_unstable_by(|&a, &b| compare(a as usize, b as usize).then(a.cmp(&b)));
    let neighbours = (1..order.len()).map(move |at| (order[at] as usize, order[at - 1] as usize));
    neighbours.filter(move |&(later, earlier)| compare(later, earlier).is_eq())
}

pub struct Edges<'a> {
    pub document: &'a Document<'a>,
    pub graph: &'a Graph,
    pub rows: Range<usize>,
    pub vertices: i128,
}

impl Edges<'_> {
    /// What is wrong, and the row that shows it if one does.
    pub fn breach(&self) -> Option<(Option<usize>, String)> {
        let at_edge = |row: usize, what: &str| {
            let [u, v] = self.ends(row);
            (Some(row), format!("the edge {u} {v} {what}"))
        };
        // In a tree an edge that is there twice is a cycle.
        let rows = if self.graph.multi || self.graph.tree { 0..0 } else { self.rows.clone() };
        if let Some(row) = repeated_edges(self.document, self.graph, rows).into_iter().min() {
            return Some(at_edge(row, "is there twice; expected each once"));
        }
        let cycle = match self.graph {
            Graph { tree: true, .. } => self.components().1,
            Graph { acyclic: true, .. } => self.on_directed_cycle(),
            _ => None,
        };
        let cycle = cycle.map(|row| at_edge(row, "is on a cycle; expected none"));
        cycle.or_else(|| self.apart().map(|cause| (None, cause)))
    }

    fn ends(&self, row: usize) -> [i128; 2] {
        self.graph.ends.map(|end| self.document.get(end, row))
    }

    /// With the first edge that joins nothing new. Only for as many edges as a tree has, or more.
    fn components(&self) -> (Components, Option<usize>) {
        let mut components = Components::new(self.vertices.max(0) as usize);
        let mut spare = None;
        for row in self.rows.clone() {
            let [u, v] = self.ends(row).map(|end| (end - self.graph.first) as usize);
            if !components.join(u, v) {
                spare = spare.or(Some(row));
            }
        }
        (components, spare)
    }

    fn apart(&self) -> Option<String> {
        let (edges, vertices, first) = (self.rows.len(), self.vertices, self.graph.first);
        if !self.graph.connected || self.graph.tree {
            return None;
        }
        if (edges as i128) < vertices - 1 {
            return Some(format!(
                "{vertices} vertices have too few edges; expected them connected"
            ));
        }
        let mut components = self.components().0;
        let alone = (1..vertices as usize).find(|&vertex| components.join(0, vertex))?;
        Some(format!(
            "no path joins {first} and {}; expected them connected",
            alone as i128 + first
        ))
    }

    /// A depth-first search in which a vertex goes by its first edge, so that nothing is sized by
    /// the number of vertices.
    fn on_directed_cycle(&self) -> Option<usize> {
        let mut order: Vec<u32> = self.rows.clone().map(|row| row as u32).collect();
        order.sort_unstable_by_key(|&row| (self.ends(row as usize)[0], row));
        let tail = |at: usize| order.get(at).map(|&row| self.ends(row as usize)[0]);
        let first_out = |vertex: i128| {
            let at = order.partition_point(|&row| self.ends(row as usize)[0] < vertex);
            (tail(at) == Some(vertex)).then_some(at)
        };
        let (mut entered, mut left) = (vec![false; order.len()], vec![false; order.len()]);
        for root in (0..order.len()).filter(|&at| at == 0 || tail(at - 1) != tail(at)) {
            let mut path = if entered[root] { vec![] } else { vec![(root, root)] };
            while let Some((vertex, next)) = path.pop() {
                entered[vertex] = true;
                left[vertex] = tail(next) != tail(vertex);
                if left[vertex] {
                    continue;
                }
                path.push((vertex, next + 1));
                match first_out(self.ends(order[next] as usize)[1]) {
                    Some(head) if !entered[head] => path.push((head, head)),
                    Some(head) if !left[head] => return Some(order[next] as usize),
                    _ => {}
                }
            }
        }
        None
    }
}
