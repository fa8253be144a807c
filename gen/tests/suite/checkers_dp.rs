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
    let (star, mut frontier) = (Star::new(), Frontier::default());
    for (text, answer) in boards.lines().zip(answers.lines()) {
        let board = parse_plain_board(text.as_bytes()).unwrap();
        for budget in [0, 3] {
            assert_eq!(
                longest_move(board, &star, &mut frontier, budget).to_string(),
                answer,
                "{text}"
            );
        }
    }
}

/// The counts behind the bound in docs/chinese_checkers.md: the sweep of `Frontier::longest`
/// with every hop possible and nothing pruned.
#[test]
fn the_full_lattice_has_the_stated_number_of_states() {
    let star = Star::new();
    let (graph, mut to_come) = (star.graph(&star.holes, 0), star.holes[0]);
    assert_eq!(to_come, SWEEP.iter().map(|hole| 1 << hole).sum());
    assert!(star.holes.iter().all(|holes| holes & !to_come == 0));
    let table = vec![0; 1 << TABLE_BITS];
    let mut frontier = Frontier { table, anchor: ANCHORED, ..Frontier::default() };
    frontier.next.push((0, 1000));
    let (mut slots, mut sizes) = ([0; PATH_END as usize - 1], Vec::new());
    for hole in SWEEP.map(|hole| 1u64 << hole) {
        to_come ^= hole;
        let mut slot = |hole| {
            let known = slots.iter().position(|&held| held == hole);
            let index = known.or(slots.iter().position(|&held| held == 0)).expect("a free slot");
            slots[index] = hole;
            index as u64 + 1
        };
        let own_slot = slot(hole);
        let exits = graph.landings(hole).into_iter().filter(|exit| exit & to_come != 0);
        let exits: Vec<u64> = exits.map(slot).collect();
        slots[own_slot as usize - 1] = 0;
        sizes.push(frontier.next.len());
        frontier.expired += frontier.next.len() as u32;
        for (state, most) in mem::take(&mut frontier.next) {
            frontier.best = 0;
            frontier.settle(state, own_slot, &exits, most);
        }
    }
    assert_eq!((sizes.iter().sum(), sizes.iter().max()), (14_689, Some(&1_866)));
}
