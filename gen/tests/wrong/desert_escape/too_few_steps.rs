// Verdict: WA
// Sixty steps of the recurrence are enough until XY nears 3^60.
mod parts;

fn main() {
    parts::for_each_case(|x, y| parts::farthest(x, y, 60));
}
