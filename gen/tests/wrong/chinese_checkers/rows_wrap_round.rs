// Verdict: WA
// The board is a flat array with no margin, so a hop can leave one row for the next.
mod parts;

fn main() {
    let hops = parts::hops_by(|row, column| row * 25 + column);
    parts::for_each_board(|pieces, start| parts::longest(&hops, pieces, pieces, start));
}
