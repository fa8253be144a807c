//! The right parts that the wrong solutions are built from.
#![allow(dead_code)]

const ROWS: [i32; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
/// Columns count half holes, from 0 to 24.
pub const STEPS: [(i32, i32); 6] = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// For each hole, its hops: the hole jumped over, and the landing.
pub type Hops = Vec<Vec<(usize, usize)>>;

/// `key` turns a row and a column into an array index.
pub fn hops_by(key: fn(i32, i32) -> i32) -> Hops {
    let row = |(row, length): (i32, i32)| (0..length).map(move |i| (row, 13 - length + 2 * i));
    let places: Vec<(i32, i32)> = (0..).zip(ROWS).flat_map(row).collect();
    let hop = |from: (i32, i32), step: (i32, i32)| {
        let wanted = |by: i32| key(from.0 + by * step.0, from.1 + by * step.1);
        let at = |by: i32| places.iter().position(|p| key(p.0, p.1) == wanted(by));
        Some((at(1)?, at(2)?))
    };
    places.iter().map(|&from| STEPS.iter().filter_map(|&step| hop(from, step)).collect()).collect()
}

pub fn hops() -> Hops {
    hops_by(|row, column| row * 100 + column)
}

/// Prints the best that `longest` finds from any piece. It gets the pieces as bits, and the start.
pub fn for_each_board(mut longest: impl FnMut(u128, usize) -> u32) {
    for line in std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace() {
        let pieces = line.bytes().rev().fold(0, |bits, digit| bits * 2 + u128::from(digit - b'0'));
        let starts = (0..121).filter(|&hole| has(pieces, hole));
        println!("{}", starts.map(|start| longest(pieces, start)).max().unwrap_or(0));
    }
}

pub fn has(holes: u128, hole: usize) -> bool {
    holes >> hole & 1 == 1
}

/// `taken` holds the pieces and the holes visited.
pub fn longest(hops: &Hops, pieces: u128, taken: u128, from: usize) -> u32 {
    let legal = hops[from].iter().filter(|hop| has(pieces, hop.0) && !has(taken, hop.1));
    legal.map(|&(_, to)| 1 + longest(hops, pieces, taken | 1 << to, to)).max().unwrap_or(0)
}
