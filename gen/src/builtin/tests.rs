//! What every problem promises the judge.

use super::*;

fn for_each_case(check: impl Fn(&Problem, &AnyCase)) {
    for &problem in PROBLEMS {
        let mix = Mix::new(problem, None, 1, 3 * problem.shapes.len()).unwrap();
        (0..mix.count()).for_each(|index| check(problem, &mix.case(index)));
    }
}

fn assert_legal_and_read_back(problem: &Problem, case: &AnyCase) {
    let source = TextFile { name: String::new(), text: case.to_string() };
    let read = problem.read_legal(&source).unwrap_or_else(|flaw| panic!("{flaw:?} in\n{case}"));
    assert_eq!(problem.input(&read), source.text);
}

#[test]
fn smaller_cases_are_legal_and_different() {
    for_each_case(|problem, case| {
        for smaller in [case.removals(), case.shortcuts()].concat() {
            assert_legal_and_read_back(problem, &smaller);
            assert_ne!(smaller.to_string(), case.to_string());
        }
    });
}

#[test]
fn mutation_never_leaves_the_limits() {
    for_each_case(|problem, case| {
        let (mut case, mut random) = (case.clone(), Random::new(1, &case.to_string(), 0));
        for _ in 0..100 {
            case = case.mutated(&mut random);
            assert_legal_and_read_back(problem, &case);
        }
    });
}
