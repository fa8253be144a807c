use super::stages::shrink;
use crate::format::document::validate;
use crate::format::syntax::Format;
use crate::problem::editor::{Candidates, Kept, Stopped, Tester};
use crate::random::{Random, stable_hash};
use std::collections::HashSet;

/// Stands in for the engine, with a closure for the faulty program.
struct Trials<'a> {
    format: &'a Format,
    fails: &'a dyn Fn(&str) -> bool,
    best: String,
    tried: HashSet<u64>,
}

impl Tester for Trials<'_> {
    fn first_failing(&mut self, candidates: &mut Candidates) -> Result<Option<Kept>, Stopped> {
        for (place, input) in candidates.enumerate() {
            if !self.tried.insert(stable_hash(&input)) {
                continue;
            }
            let text = String::from_utf8(input.clone()).unwrap();
            assert!(validate(self.format, &input).is_ok(), "illegal: {text}");
            assert!(tokens(&text) <= tokens(&self.best), "larger: {text}");
            assert!(self.tried.len() < 20_000, "no end, at {text}");
            if (self.fails)(&text) {
                self.best = text;
                return Ok(Some(Kept { place, input }));
            }
        }
        Ok(None)
    }
}

fn tokens(input: &str) -> usize {
    input.split_ascii_whitespace().count()
}

/// The result, and how many tries it took.
fn shrunk(format: &Format, input: &str, fails: &dyn Fn(&str) -> bool) -> (String, usize) {
    assert!(validate(format, input.as_bytes()).is_ok() && fails(input), "no failure: {input}");
    let mut trials = Trials { format, fails, best: input.to_string(), tried: HashSet::new() };
    shrink(format, input.as_bytes(), &mut trials).unwrap();
    (trials.best, trials.tried.len())
}

fn numbers(input: &str) -> Vec<i64> {
    input.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

#[test]
fn two_numbers_among_200_000_come_down_to_those_two() {
    let format = Format::parse("n: 1..2e5\na[n]: 1..1e9").unwrap();
    let mut random = Random::new(1, "needles", 0);
    let mut values: Vec<usize> = (0..200_000).map(|_| random.within(1..=500_000_000)).collect();
    (values[31_415], values[161_803]) = (987_654_321, 765_432_109);
    let values: Vec<String> = values.iter().map(usize::to_string).collect();
    let input = format!("200000\n{}\n", values.join(" "));
    let fails = |input: &str| input.contains("987654321") && input.contains("765432109");
    let (result, tries) = shrunk(&format, &input, &fails);
    assert_eq!(result, "2\n765432109 987654321\n");
    assert!(tries < 400, "{tries}");
}

#[test]
fn a_number_that_only_bounds_others_comes_down_with_them() {
    let format = Format::parse("n: 1..1e9\nl: 1..n, r: l..n").unwrap();
    let fails = |input: &str| matches!(numbers(input)[..], [n, l, r] if r == l + 7 && n == r + 1);
    assert_eq!(shrunk(&format, "122783655\n122783647 122783654\n", &fails).0, "9\n1 8\n");
}
