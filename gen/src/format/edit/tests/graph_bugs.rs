//! Whether an input shows a fault in a program on trees or graphs.

use super::trials::numbers;
use std::collections::BTreeSet;

/// Each vertex's neighbours, for edges of `width` numbers that count from 1.
fn neighbours(vertices: i64, edges: &[i64], width: usize) -> Vec<Vec<usize>> {
    let mut around = vec![Vec::new(); vertices as usize];
    for edge in edges.chunks(width) {
        let [u, v] = [edge[0], edge[1]].map(|end| end as usize - 1);
        around[u].push(v);
        around[v].push(u);
    }
    around
}

/// In edges, and -1 where there is no path.
fn distances(around: &[Vec<usize>], from: usize) -> Vec<i64> {
    let (mut distance, mut queue) = (vec![-1; around.len()], vec![from]);
    distance[from] = 0;
    for at in 0.. {
        let Some(&vertex) = queue.get(at) else { break };
        for &next in &around[vertex] {
            if distance[next] < 0 {
                distance[next] = distance[vertex] + 1;
                queue.push(next);
            }
        }
    }
    distance
}

pub fn depth(tree: &str) -> i64 {
    let all = numbers(tree);
    distances(&neighbours(all[0], &all[1..], 2), 0).into_iter().max().unwrap()
}

pub fn vertex_is_final_when_pushed(input: &str) -> bool {
    let all = numbers(input);
    let shortest = |improves: bool| {
        let (mut distance, mut heap) =
            (vec![i64::MAX; all[0] as usize + 1], BTreeSet::from([(0, 1)]));
        distance[1] = 0;
        while let Some((so_far, vertex)) = heap.pop_first() {
            for edge in all[2..].chunks(3).filter(|edge| edge[..2].contains(&vertex)) {
                let (next, length) = (edge[0] + edge[1] - vertex, so_far + edge[2]);
                let old = &mut distance[next as usize];
                if *old == i64::MAX || (improves && length < *old) {
                    *old = length;
                    heap.insert((length, next));
                }
            }
        }
        distance.pop()
    };
    shortest(true) != shortest(false)
}

pub fn diameter_avoids_the_first_vertex(input: &str) -> bool {
    let all = numbers(input);
    let around = neighbours(all[0], &all[1..], 2);
    let depth = distances(&around, 0);
    let deepest = (0..depth.len()).max_by_key(|&vertex| depth[vertex]).unwrap();
    let far = distances(&around, deepest);
    let through = (0..far.len()).filter(|&vertex| far[vertex] == depth[vertex] + depth[deepest]);
    through.map(|vertex| far[vertex]).max() < far.iter().copied().max()
}

pub fn grandchild_outweighs_both(input: &str) -> bool {
    let all = numbers(input);
    let n = all[0] as usize;
    let (parent, cost) =
        (|vertex: usize| all[vertex - 1] as usize, |vertex: usize| all[n - 1 + vertex]);
    let mut deep = (2..=n).filter(|&vertex| parent(vertex) > 1);
    deep.any(|vertex| cost(vertex) > cost(parent(vertex)) + cost(parent(parent(vertex))))
}

pub fn has_a_diamond(input: &str) -> bool {
    let edges: BTreeSet<(i64, i64)> =
        numbers(input)[2..].chunks(2).map(|it| (it[0], it[1])).collect();
    let onward = |&(u, v): &(i64, i64)| edges.range((v, 0)..(v + 1, 0)).map(move |&(_, w)| (u, w));
    let mut seen = BTreeSet::new();
    edges.iter().flat_map(onward).any(|path| !seen.insert(path))
}

/// Being a tree stands for a validator.
pub fn is_a_tree_with_a_fork(input: &str) -> bool {
    let all = numbers(input);
    let around = neighbours(all[0], &all[1..], 2);
    !distances(&around, 0).contains(&-1) && around.iter().any(|next| next.len() > 2)
}

pub fn asks_far_apart(input: &str) -> bool {
    let all = numbers(input);
    let (edges, queries) = all[2..].split_at(3 * (all[0] as usize - 1));
    let around = neighbours(all[0], edges, 3);
    queries.chunks(2).any(|ends| distances(&around, ends[0] as usize - 1)[ends[1] as usize - 1] > 2)
}
