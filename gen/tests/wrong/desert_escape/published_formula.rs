// Verdict: WA
// The question's published answer.
mod parts;

fn main() {
    parts::for_each_case(|x, y| ((x.min(3) + x) * y) as f64 / 2.0 + 1.0);
}
