// Checkers by depth-first search, cut where even every reachable hole would not beat the best.
#[path = "../../tests/wrong/chinese_checkers/parts.rs"]
mod parts;

fn search(landings: &[u128], from: usize, free: u128, hops: u32, best: &mut u32) {
    *best = hops.max(*best);
    let (mut reachable, mut pending) = (0u128, landings[from] & free);
    while pending != 0 {
        let hole = pending.trailing_zeros() as usize;
        reachable |= 1 << hole;
        pending = (pending | landings[hole] & free) & !reachable;
    }
    let mut choices = landings[from] & free;
    while choices != 0 && hops + reachable.count_ones() > *best {
        let to = choices.trailing_zeros() as usize;
        choices ^= 1 << to;
        search(landings, to, free ^ 1 << to, hops + 1, best);
    }
}

fn main() {
    let hops = parts::hops();
    // The best move so far is kept for all the pieces of a board.
    let (mut board, mut landings, mut best) = (0, Vec::new(), 0);
    parts::for_each_board(|pieces, start| {
        if pieces != board {
            let landing = |&(over, to): &(usize, usize)| u128::from(parts::has(pieces, over)) << to;
            landings = hops.iter().map(|from| from.iter().map(landing).sum()).collect();
            (board, best) = (pieces, 0);
        }
        search(&landings, start, !pieces, 0, &mut best);
        best
    });
}
