// Verdict: WA
// G is treated as a marker, and not as a square that can hold paint.
mod parts;

fn main() {
    parts::for_each_grid(|grid| {
        grid.search(&mut parts::Seen::new(), |state, direction, _| {
            let rolled = grid.roll(state, direction)?;
            if rolled.square == grid.goal { Some(rolled) } else { grid.step(state, direction) }
        })
    });
}
