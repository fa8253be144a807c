// Verdict: MLE
// The textbook search. It is right, but the largest rooms need more than 64 MB.
mod parts;

use std::collections::{HashSet, VecDeque};

fn packed(state: parts::State) -> u32 {
    state.faces.iter().fold(state.floor << 5 | state.square as u32, |bits, &f| bits * 2 + f as u32)
}

fn main() {
    parts::for_each_grid(|grid| {
        let mut seen = HashSet::from([packed(grid.start)]);
        let mut queue = VecDeque::from([(grid.start, 0)]);
        while let Some((state, moves)) = queue.pop_front() {
            if grid.is_won(state) {
                return moves;
            }
            for next in (0..4).filter_map(|direction| grid.step(state, direction)) {
                if seen.insert(packed(next)) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    });
}
