//! The inside of the checkers submission. Its search settles most boards, and would hide a fault
//! in its DP.
// The file is linted in its own package, for its own Rust version.
#![allow(dead_code, clippy::all)]

include!("../../../solutions/chinese_checkers.rs");

#[test]
fn any_budget_gives_the_references_answers() {
    use crate::support::casegen;
    let boards = casegen("generate checkers --seed 6 --count 1000", "").exits(0).out;
    let answers = casegen("answer checkers", &boards).exits(0).out;
    assert_eq!(answers.lines().count(), 1000);
    let star = Star::new();
    for (text, answer) in boards.lines().zip(answers.lines()) {
        for budget in [0, 3] {
            assert_eq!(longest_move(text.as_bytes(), &star, budget).to_string(), answer, "{text}");
        }
    }
}

/// The steps on the largest lattice, with every hop possible and every hole a start.
fn steps_of_the_full_lattice() -> Vec<Step> {
    let star = Star::new();
    steps(star.graph(&star.holes, 0), star.holes[0], star.holes[0])
}

#[test]
fn every_lattice_is_a_part_of_the_one_that_is_swept() {
    let star = Star::new();
    assert_eq!(star.holes[0], SWEEP.iter().map(|hole| 1 << hole).sum());
    let full = star.graph(&star.holes, 0);
    for lattice in 1..4 {
        let graph = star.graph(&star.holes, lattice);
        assert_eq!(star.holes[lattice] & !star.holes[0], 0);
        assert!(graph.0.iter().zip(full.0).all(|(hops, full_hops)| hops & !full_hops == 0));
    }
}

#[test]
fn no_slot_is_mistaken_for_the_end_of_the_path() {
    let highest = steps_of_the_full_lattice().iter().map(|step| step.slot).max().unwrap();
    assert!(highest < PATH_END, "{highest}");
}

/// The counts behind the bound in docs/chinese_checkers.md.
#[test]
fn the_full_lattice_has_the_stated_number_of_states() {
    // Nothing is pruned while the best move is 0 and there are holes to spare.
    let (mut frontier, mut sizes) = (Frontier::new(1000, 0), Vec::new());
    for step in steps_of_the_full_lattice() {
        let mut states = Vec::new();
        frontier.next.move_into(&mut states);
        sizes.push(states.len());
        for (state, most) in states {
            frontier.best = 0;
            frontier.settle(&step, state, most);
        }
    }
    assert_eq!((sizes.iter().sum(), sizes.iter().max()), (14_689, Some(&1_866)));
}
