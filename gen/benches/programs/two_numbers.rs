// The generator of a trivial problem.
fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{} {}", seed % 1000, seed * 31 % 997);
}
