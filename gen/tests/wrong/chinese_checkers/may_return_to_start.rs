// Verdict: WA
// It lifts the piece and forgets that its hole is visited.
mod parts;

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| {
        parts::longest(&hops, pieces, pieces ^ 1 << start, start)
    });
}
