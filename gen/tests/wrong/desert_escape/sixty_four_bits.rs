// Verdict: WA
// The answer can pass 2^64.
mod parts;

fn main() {
    parts::for_each_case(|x, y| parts::farthest(x, y, 100) as u64);
}
