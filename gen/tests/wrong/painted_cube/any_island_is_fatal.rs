// Verdict: WA
// It answers -1 for a lone square out of reach, even an empty one.
mod parts;

fn main() {
    parts::for_each_grid(|grid| if grid.exits.contains(&[None; 4]) { -1 } else { grid.solve() });
}
