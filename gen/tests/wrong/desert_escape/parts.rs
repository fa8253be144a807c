//! The right parts that the wrong solutions are built from.
#![allow(dead_code)]

pub fn for_each_case<T: std::fmt::Display>(solve: impl Fn(u128, u128) -> T) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u128> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let answers = numbers.chunks(2).map(|case| format!("{}\n", solve(case[0], case[1])));
    print!("{}", answers.collect::<String>());
}

/// The recurrence, over its last `steps` steps. A hundred are enough.
pub fn farthest(x: u128, y: u128, steps: u128) -> u128 {
    (x.saturating_sub(steps) + 1..=x).fold(0, |d, m| (m * y).min(((m + 4) * y + 1 + d) / 3))
}

/// The closed form, given what stands for the ceiling of (Y + 2) / 3^(X - 3).
pub fn closed_form(x: u128, y: u128, ceiling: impl Fn() -> u128) -> u128 {
    if x <= 3 { x * y } else { ((2 * x + 7) * y + 2 - ceiling()) / 4 }
}
