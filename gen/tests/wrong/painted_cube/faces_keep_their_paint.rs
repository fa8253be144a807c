// Verdict: WA
// A painted face never gives its paint back to an empty square.
mod parts;

fn main() {
    parts::for_each_grid(|grid| {
        grid.search(&mut parts::Seen::new(), |state, direction, _| {
            let rolled = grid.roll(state, direction)?;
            if rolled.faces[0] { Some(rolled) } else { grid.step(state, direction) }
        })
    });
}
