// Verdict: TLE
// The textbook recurrence. It is right, but takes X steps.
mod parts;

fn main() {
    parts::for_each_case(|x, y| parts::farthest(x, y, x));
}
