// Verdict: WA
// It assumes that no answer is longer.
mod parts;

fn main() {
    parts::for_each_grid(|grid| {
        grid.search(&mut parts::Seen::new(), |state, direction, moves| {
            grid.step(state, direction).filter(|_| moves < 100)
        })
    });
}
