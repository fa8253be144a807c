// Verdict: WA
// A loop stops one short, so nothing lands on the bottom tip.
mod parts;

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| parts::longest(&hops, pieces, pieces | 1 << 120, start));
}
