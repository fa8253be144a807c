// Verdict: WA
// A table of hops, typed by hand, lacks one of its 534 entries.
mod parts;

fn main() {
    let mut hops = parts::hops();
    hops[60].pop();
    parts::for_each_board(|pieces, start| parts::longest(&hops, pieces, pieces, start));
}
