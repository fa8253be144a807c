//! Tables whose rows are the edges of a graph.

use super::item::Items;
use super::site::{Site, Sizes};
use crate::format::guess::column::Columns;
use crate::format::guess::formula::{Field, Formula};

/// More vertices than this are more likely the range of two numbers.
const MOST_VERTICES: i128 = 2_000_000;

#[derive(Clone, Copy)]
pub struct Graph {
    pub vertices: Field,
    pub edges: Formula,
    pub from_0: bool,
    pub connected: bool,
    pub ordered: bool,
    pub acyclic: bool,
    /// With no cycle even if directions are ignored.
    pub forest: bool,
    pub loops: bool,
    /// Whether some `u v` comes with a `v u`.
    pub directed: bool,
    pub multi: bool,
    /// How unlikely it is, in nats, that as many random pairs would touch every vertex.
    surprise_at_cover: f64,
    /// How many edges would repeat, were they random.
    expected_repeats: f64,
}

impl Graph {
    pub fn is_tree(&self) -> bool {
        self.connected && self.forest && self.edges == self.vertices.plus(-1)
    }
}

/// `earlier` are the graphs before this site.
pub fn graph(
    columns: &Columns,
    site: &Site,
    items: &Items,
    sizes: &Sizes,
    earlier: &[Graph],
) -> Option<Graph> {
    let edges = site.table?.formula()?;
    let ends = [site.row.field(0), site.row.field(1)];
    let has_ends = site.row.singles >= 2 && site.row.array.is_none() && !site.is_query;
    if !has_ends || !ends.iter().all(|end| items[end].is_integer() && !sizes.has(*end)) {
        return None;
    }
    let counts = site.outer.iter().filter(|&&n| items[&n].is_integer() && !site.counts_block(n));
    let graphs = counts.filter_map(|&n| survey(columns, ends, n, edges));
    let mut graph = graphs.min_by_key(|graph| {
        (
            !graph.is_tree(),
            !graph.connected,
            edges == graph.vertices.plus(0),
            items[&graph.vertices].most,
        )
    })?;
    let n = graph.vertices;
    let is_plainly_connected = graph.connected && (graph.forest || graph.surprise_at_cover > 2.0);
    if is_plainly_connected && (edges != n.plus(0) || !graph.loops) {
        return Some(graph);
    }
    // Otherwise these may be cells, ranges, or queries about an array or a graph.
    let is_other_side = |&side: &Field| {
        let bounds = |&end: &Field| columns.beside(end, side.plus(0)).all(|(v, n)| Some(v) <= n);
        let is_next = side.row == n.row && side.place.abs_diff(n.place) == 1;
        let is_free = items[&side].is_integer() && edges.base() != Some(side);
        is_next && is_free && items[&side].most <= 3 * items[&n].most && ends.iter().any(bounds)
    };
    let is_spread = ends.iter().all(|end| 3 * items[end].most >= items[&n].most);
    let is_counted_later = edges.fields().all(|count| n < count);
    if !is_spread || !is_counted_later || site.outer.iter().any(is_other_side) {
        return None;
    }
    let has_other_use = sizes.of_places.contains(&n);
    let has_other_graph = earlier.iter().any(|other| other.vertices == n);
    graph.connected &= !graph.multi || !has_other_use || graph.surprise_at_cover > 0.5;
    let is_likely = match graph.loops {
        true => graph.connected && !graph.ordered && !has_other_use,
        false if has_other_graph || graph.ordered && has_other_use => {
            !graph.multi && graph.expected_repeats > 2.0 || graph.connected && !has_other_graph
        }
        false => true,
    };
    is_likely.then_some(graph)
}

/// What holds of the edges in every run, if they join vertices that n counts.
fn survey(columns: &Columns, ends: [Field; 2], vertices: Field, edges: Formula) -> Option<Graph> {
    let [from, to] = ends.map(|end| columns.of(end));
    let first = from.least.min(to.least).min(1);
    let sizes = from.runs().filter_map(|run| columns.before(ends[0], &run, vertices));
    let total: i128 = sizes.map(|n| n.clamp(0, 1 << 40)).sum();
    if first < 0 || total > MOST_VERTICES + 2 * from.len() as i128 {
        return None;
    }
    let mut graph = Graph {
        vertices,
        edges,
        from_0: first == 0,
        connected: true,
        ordered: true,
        acyclic: true,
        forest: true,
        loops: false,
        directed: false,
        multi: false,
        surprise_at_cover: 0.0,
        expected_repeats: 0.0,
    };
    for run in from.runs() {
        let n = columns.before(ends[0], &run, vertices)?;
        let vertex = |v: i128| (first..first + n).contains(&v).then_some((v - first) as u32);
        let edge = |at: usize| vertex(from.values[at]).zip(vertex(to.values[at]));
        graph.meet(n as usize, run.map(edge).collect::<Option<_>>()?);
    }
    // A run with no edges is not in the columns.
    let is_edgeless = |count: Field| {
        let later = count.max(vertices);
        let pairs = columns.beside(later, count.min(vertices).plus(0));
        let mut pairs =
            pairs.map(|(a, b)| if later == count { (Some(a), b) } else { (b, Some(a)) });
        pairs.any(|(m, n)| m == Some(0) && n > Some(1))
    };
    graph.connected &= !edges.base().is_some_and(|m| m != vertices && is_edgeless(m));
    Some(graph)
}

impl Graph {
    /// Takes in one more example of it.
    fn meet(&mut self, n: usize, mut edges: Vec<(u32, u32)>) {
        let (size, count) = (n as f64, edges.len() as f64);
        self.surprise_at_cover += size * (-2.0 * count / size).exp();
        self.expected_repeats += count * (count - 1.0) / (size * size);
        self.loops |= edges.iter().any(|(u, v)| u == v);
        self.ordered &= edges.iter().all(|(u, v)| u <= v);
        let joins = joins(n, &edges);
        self.connected &= joins + 1 == n;
        self.forest &= joins == edges.len();
        if joins < edges.len() {
            edges.sort_unstable();
            self.multi |= edges.windows(2).any(|pair| pair[0] == pair[1]);
            self.directed |=
                edges.iter().any(|&(u, v)| u < v && edges.binary_search(&(v, u)).is_ok());
            self.acyclic = self.acyclic && is_acyclic(n, &edges);
        }
    }
}

/// How many of the edges join vertices that the earlier ones did not connect.
pub fn joins(n: usize, edges: &[(u32, u32)]) -> usize {
    let mut leaders: Vec<usize> = (0..n).collect();
    let joins = edges.iter().filter(|&&(u, v)| {
        let [u, v] = [u as usize, v as usize].map(|mut vertex| {
            while leaders[vertex] != vertex {
                leaders[vertex] = leaders[leaders[vertex]];
                vertex = leaders[vertex];
            }
            vertex
        });
        leaders[u] = v;
        u != v
    });
    joins.count()
}

/// The edges are sorted.
fn is_acyclic(n: usize, edges: &[(u32, u32)]) -> bool {
    let mut incoming = vec![0; n];
    edges.iter().for_each(|&(_, v)| incoming[v as usize] += 1);
    let mut free: Vec<u32> = (0..n as u32).filter(|&v| incoming[v as usize] == 0).collect();
    while let Some(u) = free.pop() {
        let later = &edges[edges.partition_point(|edge| edge.0 < u)..];
        for &(_, v) in later.iter().take_while(|edge| edge.0 == u) {
            incoming[v as usize] -= 1;
            if incoming[v as usize] == 0 {
                free.push(v);
            }
        }
    }
    incoming.iter().all(|&count| count == 0)
}
