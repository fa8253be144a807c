//! Small changes to a board: smaller ones for shrinking, random ones for hunting.

use super::board::Board;
use super::reference;
use super::star::{self, HOLES, HOPS, HoleSet};
use crate::random::Random;

pub fn removals(board: Board) -> Vec<Board> {
    smaller(board, star::members(board.pieces).map(|piece| !(1 << piece)))
}

/// Keeps only what the longest move needs, or takes away a half, a quarter or an eighth.
pub fn shortcuts(board: Board) -> Vec<Board> {
    let holes = reference::longest_move(board).unwrap_or_default();
    let hopped = holes
        .windows(2)
        .flat_map(|pair| HOPS[pair[0]].iter().filter(|hop| hop.to == pair[1]).map(|hop| hop.over));
    let mut kept = vec![star::set_of(hopped.chain(holes.first().copied()))];
    let pieces: Vec<usize> = star::members(board.pieces).collect();
    for share in [2, 4, 8].map(|parts| pieces.len() / parts).into_iter().filter(|&n| n > 1) {
        kept.extend(pieces.chunks(share).map(|gone| !star::set_of(gone.iter().copied())));
    }
    smaller(board, kept.into_iter())
}

fn smaller(board: Board, masks: impl Iterator<Item = HoleSet>) -> Vec<Board> {
    let left = masks.map(|kept| board.pieces & kept);
    left.filter(|&pieces| pieces != 0 && pieces != board.pieces)
        .map(|pieces| Board { pieces })
        .collect()
}

/// Adds or removes a few pieces, each in one lattice and as likely one as the other. On a slow
/// board each lattice is nearly full or nearly free, so a uniform choice would mostly do harm.
pub fn mutated(board: Board, random: &mut Random) -> Board {
    let mut pieces = board.pieces;
    for _ in 0..random.pick(&[1, 1, 2, 2, 3, 5]) {
        let lattice = star::lattice(random.below(HOLES));
        let kind = if random.percent(50) { pieces } else { !pieces };
        let holes: Vec<usize> = star::members(lattice & kind).collect();
        if !holes.is_empty() {
            pieces ^= 1 << random.pick(&holes);
        }
    }
    if pieces == 0 || pieces == board.pieces { mutated(board, random) } else { Board { pieces } }
}
