// Verdict: TLE
// The textbook search. It is right, but an open lattice takes it minutes.
mod parts;

fn main() {
    let hops = parts::hops();
    parts::for_each_board(|pieces, start| parts::longest(&hops, pieces, pieces, start));
}
