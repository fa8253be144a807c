//! The right parts that the wrong solutions are built from.
#![allow(dead_code)]

use std::collections::HashMap;

pub type Rows = Vec<Vec<u8>>;
pub const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub square: usize,
    /// Bottom, top, north, south, west, east.
    pub faces: [bool; 6],
    pub floor: u32,
}

pub struct Grid {
    pub rows: Rows,
    /// The open squares, as row and column.
    pub squares: Vec<(i32, i32)>,
    pub exits: Vec<[Option<usize>; 4]>,
    pub start: State,
    pub goal: usize,
}

pub fn for_each_grid(mut solve: impl FnMut(Grid) -> i32) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for text in input.split("\n\n").filter(|text| !text.trim().is_empty()) {
        println!("{}", solve(Grid::new(text.split_whitespace().map(Vec::from).collect())));
    }
}

impl Grid {
    fn new(rows: Rows) -> Grid {
        let letter = |&(row, column): &(i32, i32)| rows[row as usize][column as usize];
        let width = rows[0].len() as i32;
        let places = (0..rows.len() as i32 * width).map(|cell| (cell / width, cell % width));
        let squares: Vec<_> = places.filter(|place| letter(place) != b'#').collect();
        let find = |wanted: u8| squares.iter().position(|place| letter(place) == wanted).unwrap();
        let floor = squares.iter().rev().fold(0, |bits, p| bits * 2 + (letter(p) == b'P') as u32);
        let at = |place: (i32, i32)| squares.iter().position(|&other| other == place);
        let exits = squares.iter().map(|p| STEPS.map(|s| at((p.0 + s.0, p.1 + s.1)))).collect();
        let (start, goal) = (State { square: find(b'C'), faces: [false; 6], floor }, find(b'G'));
        Grid { rows, squares, exits, start, goal }
    }

    pub fn roll(&self, state: State, direction: usize) -> Option<State> {
        let (ahead, behind, old) = (2 + direction, 2 + (direction ^ 1), state.faces);
        let mut faces = old;
        (faces[0], faces[ahead], faces[1], faces[behind]) =
            (old[ahead], old[1], old[behind], old[0]);
        Some(State { square: self.exits[state.square][direction]?, faces, floor: state.floor })
    }

    pub fn step(&self, state: State, direction: usize) -> Option<State> {
        let mut next = self.roll(state, direction)?;
        if next.faces[0] != (next.floor >> next.square & 1 == 1) {
            next.faces[0] ^= true;
            next.floor ^= 1 << next.square;
        }
        Some(next)
    }

    pub fn is_won(&self, state: State) -> bool {
        state.square == self.goal && state.faces == [true; 6]
    }

    pub fn solve(&self) -> i32 {
        self.search(&mut Seen::new(), |state, direction, _| self.step(state, direction))
    }

    /// `step` gets a state, a direction and the number of moves so far.
    pub fn search(
        &self,
        seen: &mut Seen,
        step: impl Fn(State, usize, i32) -> Option<State>,
    ) -> i32 {
        let (mut layer, mut moves) = (vec![self.start], 0);
        while !layer.is_empty() {
            if layer.iter().any(|&state| self.is_won(state)) {
                return moves;
            }
            let rolls = layer.iter().flat_map(|&state| (0..4).map(move |way| (state, way)));
            let next = rolls.filter_map(|(state, direction)| step(state, direction, moves));
            layer = next.filter(|&state| is_new(seen, state)).collect();
            moves += 1;
        }
        -1
    }
}

/// For each floor and square, a bit for each set of faces.
pub type Seen = HashMap<u32, [u64; 20]>;

fn is_new(seen: &mut Seen, state: State) -> bool {
    let bit = 1 << state.faces.iter().fold(0, |bits, &face| bits * 2 + face as u32);
    let word = &mut seen.entry(state.floor).or_default()[state.square];
    std::mem::replace(word, *word | bit) & bit == 0
}
