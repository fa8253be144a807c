// Verdict: WA
// A hole stays visited when the search returns from it.
mod parts;

use parts::{Hops, has};

fn longest(hops: &Hops, pieces: u128, taken: &mut u128, from: usize) -> u32 {
    *taken |= 1 << from;
    let mut best = 0;
    for &(over, to) in &hops[from] {
        if has(pieces, over) && !has(*taken, to) {
            best = best.max(1 + longest(hops, pieces, taken, to));
        }
    }
    best
}

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| longest(&hops, pieces, &mut pieces.clone(), start));
}
