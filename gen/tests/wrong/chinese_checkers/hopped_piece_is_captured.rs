// Verdict: WA
// As in draughts, no piece is hopped twice.
mod parts;

use parts::{Hops, has};

fn longest(hops: &Hops, pieces: u128, taken: u128, from: usize) -> u32 {
    let legal = hops[from].iter().filter(|hop| has(pieces, hop.0) && !has(taken, hop.1));
    let after =
        |&(over, to): &(usize, usize)| longest(hops, pieces ^ 1 << over, taken | 1 << to, to);
    legal.map(|hop| 1 + after(hop)).max().unwrap_or(0)
}

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| longest(&hops, pieces, pieces, start));
}
