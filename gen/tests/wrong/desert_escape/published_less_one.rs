// Verdict: WA
// The published answer without its dry kilometre, which is right up to X = 3.
mod parts;

fn main() {
    parts::for_each_case(|x, y| (x.min(3) + x) * y / 2);
}
