// Verdict: WA
// It is right on the first grid of an input.
mod parts;

fn main() {
    let mut seen = parts::Seen::new();
    parts::for_each_grid(|grid| {
        grid.search(&mut seen, |state, direction, _| grid.step(state, direction))
    });
}
