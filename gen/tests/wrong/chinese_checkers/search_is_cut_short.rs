// Verdict: WA
// It keeps the best of 200,000 calls a piece, which is right on all but long answers.
mod parts;

use parts::{Hops, has};

fn longest(hops: &Hops, pieces: u128, taken: u128, from: usize, calls: &mut u32) -> u32 {
    *calls += 1;
    let mut best = 0;
    for &(over, to) in &hops[from] {
        if *calls < 200_000 && has(pieces, over) && !has(taken, to) {
            best = best.max(1 + longest(hops, pieces, taken | 1 << to, to, calls));
        }
    }
    best
}

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| longest(&hops, pieces, pieces, start, &mut 0));
}
