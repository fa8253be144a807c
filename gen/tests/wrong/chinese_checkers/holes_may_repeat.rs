// Verdict: WA
// As in draughts, it captures what it hops, and nothing else keeps it from a hole that it has left.
mod parts;

use parts::{Hops, has};

fn longest(hops: &Hops, pieces: u128, from: usize) -> u32 {
    let legal = hops[from].iter().filter(|hop| has(pieces, hop.0) && !has(pieces, hop.1));
    legal.map(|&(over, to)| 1 + longest(hops, pieces ^ 1 << over, to)).max().unwrap_or(0)
}

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| longest(&hops, pieces, start));
}
