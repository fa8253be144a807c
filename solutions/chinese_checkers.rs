// The longest Chinese Checkers move (Code Golf Stack Exchange, question 26519)
//
// Problem  Given the 121 holes of the star, find the most hops that one piece can chain without
//          visiting a hole twice.
// Insight  A hop keeps the parity of both coordinates, so the star falls into four lattices of at
//          most 37 holes, each a u64. A move is a simple path of free holes in one of them, whose
//          first hole some piece can hop to. A pruned depth-first search settles nearly every
//          board at once. Where it runs out of its budget, a frontier DP finishes the job.
// Cost     For each group of connected holes, at most SEARCH_BUDGET branchings. For each lattice,
//          at most 30,000 DP states, whatever the board.
// Run      rustc -O chinese_checkers.rs
//          ./chinese_checkers [BOARD]         (or boards on stdin, each as one line or 17 rows)

use std::io::{self, BufReader, BufWriter, ErrorKind, prelude::*};
use std::{env, mem, process, str};

const HOLES: usize = 121;
const ROW_LENGTHS: [usize; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const MAX_LINE: usize = 64 * 1024;

/// Bit i is set where hole i, in reading order, has a piece.
type Board = u128;

// ---- Parse ----

fn refusal(line: usize, cause: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("line {}: {}", line, cause))
}

/// Hands `take` each line's number and its text without blanks, byte-order mark or Ctrl-Z.
fn for_each_line<R: Read, W: Write, F>(input: R, output: &mut W, mut take: F) -> io::Result<()>
where
    F: FnMut(usize, &str, &mut W) -> io::Result<()>,
{
    let padding = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    let mut input = BufReader::with_capacity(MAX_LINE, input);
    let (mut bytes, mut number) = (Vec::new(), 0);
    loop {
        // Flushing only before a read that may wait is prompt at a terminal and fast on files.
        if input.buffer().is_empty() {
            output.flush()?;
        }
        bytes.clear();
        let mut limited = input.by_ref().take(MAX_LINE as u64 + 2);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if bytes.len() > MAX_LINE && bytes[MAX_LINE..].iter().any(|b| !b"\r\n".contains(b)) {
            return Err(refusal(number + 1, "the line is longer than 64 KiB"));
        }
        let text = match str::from_utf8(&bytes) {
            Ok(text) if !bytes.iter().take(2).any(|&byte| byte == 0) => text,
            _ => return Err(refusal(number + 1, "UTF-16 or another encoding; expected UTF-8")),
        };
        for line in text.trim_matches(padding).split('\r') {
            number += 1;
            take(number, line.trim_matches(padding), output)?;
        }
    }
}

/// The usual line, 121 digits and nothing else, read eight digits at a time.
fn parse_plain_board(text: &[u8]) -> Option<Board> {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    if text.len() != HOLES {
        return None;
    }
    let mut digits = [b'0'; 128];
    digits[..HOLES].copy_from_slice(text);
    let (mut packed, mut stray_bits) = ([0; 16], 0);
    for (byte, d) in packed.iter_mut().zip(digits.chunks_exact(8)) {
        let word = u64::from_le_bytes([d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]]);
        stray_bits |= (word & !LOW_BITS) ^ (LOW_BITS * u64::from(b'0'));
        // The product gathers each byte's low bit in the top byte.
        *byte = ((word & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    }
    Some(Board::from_le_bytes(packed)).filter(|_| stray_bits == 0)
}

/// A board that is typed with spaces, or row by row.
#[derive(Default)]
struct TypedBoard {
    digits: Vec<u8>,
    rows: usize,
    last_line: usize,
    last_spacing: usize,
}

impl TypedBoard {
    /// Returns the board once it is whole.
    fn add_line(&mut self, line: usize, text: &str) -> Result<Option<Board>, String> {
        let before = self.digits.len();
        for typed in text.chars().filter(|c| !c.is_whitespace()) {
            if typed != '0' && typed != '1' {
                return Err(format!("found {:?}; expected 0 or 1", typed));
            }
            self.digits.push(typed as u8);
        }
        let (found, expected) = (self.digits.len() - before, ROW_LENGTHS[self.rows]);
        if self.rows == 0 && found != expected && found != HOLES {
            return Err(format!("{} digits; expected 121, or 1 as the first of 17 rows", found));
        } else if self.rows > 0 && found != expected {
            return Err(format!(
                "{} digits; expected {} in row {}",
                found,
                expected,
                self.rows + 1
            ));
        }
        // A last row looks like the first of the next board; only a wider gap tells them apart.
        let spacing = line - mem::replace(&mut self.last_line, line);
        if mem::replace(&mut self.last_spacing, spacing) < spacing && self.rows == 16 {
            return Err("the board above ends after 16 rows; expected 17".to_string());
        }
        self.rows += 1;
        Ok(parse_plain_board(&self.digits))
    }
}

// ---- Solve: four lattices ----

/// A set of holes in one lattice. Every lattice fits a 37-hole star, laid out seven bits a row.
type Holes = u64;

/// A hop east, south-west or south-east: the step in axial coordinates, and in lattice bits.
const HOPS: [(i32, i32, u32); 3] = [(1, 0, 1), (-1, 1, 6), (0, 1, 7)];

/// The lattice and the bit of the hole at axial coordinates (q, r), with (0, 0) the centre.
fn locate(q: i32, r: i32) -> (usize, u32) {
    let lattice = (q & 1) + 2 * (r & 1);
    let row = (r + (q & r & 1)) >> 1;
    (lattice as usize, (30 + 7 * row + (q >> 1)) as u32)
}

/// The board's geometry, worked out once.
struct Star {
    holes: [Holes; 4],
    /// For each lattice and hop: the holes from which it stays on the board.
    hop_starts: [[Holes; 3]; 4],
    /// For each lattice and hop: the lattice that it jumps over, and how far its bits are ahead.
    hop_over: [[(usize, u32); 3]; 4],
    /// What each value of each four bits of a `Board` puts into the lattices.
    pieces_of_nibble: [[[Holes; 4]; 16]; 32],
}

impl Star {
    fn new() -> Star {
        let inside = |q: i32, r: i32| q.min(r).min(-q - r) >= -4 || q.max(r).max(-q - r) <= 4;
        let mut star = Star {
            holes: [0; 4],
            hop_starts: [[0; 3]; 4],
            hop_over: [[(0, 0); 3]; 4],
            pieces_of_nibble: [[[0; 4]; 16]; 32],
        };
        let places = (-8..=8).flat_map(|r| (-8..=8).map(move |q| (q, r)));
        for (index, (q, r)) in places.filter(|&(q, r)| inside(q, r)).enumerate() {
            let (lattice, bit) = locate(q, r);
            star.holes[lattice] |= 1 << bit;
            for (nibble, pieces) in star.pieces_of_nibble[index / 4].iter_mut().enumerate() {
                pieces[lattice] |= (nibble as Holes >> (index % 4) & 1) << bit;
            }
            for (hop, &(dq, dr, _)) in HOPS.iter().enumerate() {
                if inside(q + 2 * dq, r + 2 * dr) {
                    let (over, over_bit) = locate(q + dq, r + dr);
                    star.hop_starts[lattice][hop] |= 1 << bit;
                    star.hop_over[lattice][hop] = (over, over_bit.wrapping_sub(bit));
                }
            }
        }
        star
    }

    fn pieces(&self, board: Board) -> [Holes; 4] {
        let mut pieces = [0; 4];
        for (byte, pair) in board.to_le_bytes().iter().zip(self.pieces_of_nibble.chunks_exact(2)) {
            let (low, high) = (pair[0][*byte as usize % 16], pair[1][*byte as usize / 16]);
            for lattice in 0..4 {
                pieces[lattice] |= low[lattice] | high[lattice];
            }
        }
        pieces
    }

    fn graph(&self, pieces: &[Holes; 4], lattice: usize) -> Graph {
        let open = |hop: usize| {
            let (over, ahead) = self.hop_over[lattice][hop];
            pieces[over].rotate_right(ahead) & self.hop_starts[lattice][hop]
        };
        Graph([open(0), open(1), open(2)])
    }
}

/// For each of `HOPS`, the holes that have a piece to hop over in that direction.
#[derive(Clone, Copy)]
struct Graph([Holes; 3]);

impl Graph {
    fn landings(&self, from: Holes) -> [Holes; 6] {
        let ahead = |hop: usize| (from & self.0[hop]) << HOPS[hop].2;
        let back = |hop: usize| from >> HOPS[hop].2 & self.0[hop];
        [ahead(0), ahead(1), ahead(2), back(0), back(1), back(2)]
    }

    fn neighbours(&self, from: Holes) -> Holes {
        self.landings(from).iter().fold(0, |all, holes| all | holes)
    }

    /// The holes with at least two, and at least three, neighbours in `among`.
    fn well_connected(&self, among: Holes) -> (Holes, Holes) {
        let (mut one, mut two, mut three) = (0, 0, 0);
        for holes in self.landings(among) {
            three |= two & holes;
            two |= one & holes;
            one |= holes;
        }
        (two, three)
    }

    fn flood(&self, mut reached: Holes, free: Holes) -> Holes {
        loop {
            let near = reached | self.neighbours(reached) & free;
            reached = near | self.neighbours(near) & free;
            if reached == near {
                return reached;
            }
        }
    }
}

fn lowest(holes: Holes) -> Holes {
    holes & holes.wrapping_neg()
}

// ---- Solve: depth-first search, within a budget ----

/// Branchings allowed before the DP takes over. Any value gives the same answers.
const SEARCH_BUDGET: u32 = 120;

struct Search {
    graph: Graph,
    best: u32,
    budget: u32,
}

impl Search {
    /// Continues a path of `length` holes in every way, with one of `next` and then within `free`.
    fn extend(&mut self, mut next: Holes, mut free: Holes, mut length: u32) {
        while next != 0 && next == lowest(next) {
            free ^= next;
            length += 1;
            next = self.graph.neighbours(next) & free;
        }
        self.best = self.best.max(length);
        if next == 0 || self.budget == 0 {
            return;
        }
        self.budget -= 1;
        free = self.graph.flood(next, free);
        // A hole with one neighbour can only come first, if it is in `next`, or last.
        let (two, three) = self.graph.well_connected(free);
        let dead_ends = free & !two;
        let usable_ends = dead_ends.count_ones().min(1 + (dead_ends & next != 0) as u32);
        let bound = length + (free & two).count_ones() + usable_ends;
        // Holes with few ways on come first, before they turn into dead ends.
        for mut choices in [next & !two, next & two & !three, next & three] {
            while choices != 0 && bound > self.best {
                self.extend(lowest(choices), free, length);
                choices &= choices - 1;
            }
        }
    }
}

// ---- Solve: frontier DP ----

/// The order in which the DP takes the small star's holes. Any order gives the same answers;
/// this one came from simulated annealing on the DP's states when every hop is possible.
const SWEEP: [u8; 37] = [
    40, 41, 34, 14, 21, 15, 28, 22, 35, 29, 16, 10, 4, 11, 23, 17, 24, 18, 19, 20, 26, 25, 30, 36,
    31, 42, 37, 32, 43, 49, 56, 50, 44, 45, 46, 38, 39,
];

/// How the pieces of path chosen so far meet the holes still to come. Each hole next to a
/// finished one has a slot of four bits, from 1 up. It holds `UNTOUCHED`, `FULL`, or for a hole
/// with one hop, where its piece of path ends: another slot, or `PATH_END`. Slot 0 counts the
/// path's ends, and has the flag `ANCHORED` once one of them is a hole that a piece can hop to.
type State = u64;
const UNTOUCHED: u64 = 0;
const PATH_END: u64 = 14;
const FULL: u64 = 15;
const END_COUNT: State = 3;
const ANCHORED: State = 4;

fn get(state: State, slot: u64) -> u64 {
    state >> (4 * slot) & 15
}

fn set(state: State, slot: u64, value: u64) -> State {
    state & !(15 << (4 * slot)) | value << (4 * slot)
}

/// Hops to the hole in `slot`, if it has room, and says where the path now ends on that side.
fn hop_to(state: State, slot: u64) -> Option<(State, u64)> {
    match get(state, slot) {
        FULL => None,
        UNTOUCHED => Some((state, slot)),
        far_end => Some((set(state, slot, FULL), far_end)),
    }
}

/// A step has at most 3,732 states, so the hash table is never half full.
const TABLE_BITS: u32 = 13;

#[derive(Default)]
struct Frontier {
    /// The states of the next step, each with the most holes that its path could still have.
    next: Vec<(State, u32)>,
    /// A hash table of places in `next`, counted on from `expired` so that no step clears it.
    table: Vec<u32>,
    expired: u32,
    best: u32,
    holes_to_come: u32,
    /// `ANCHORED` if a piece can hop to the present hole.
    anchor: State,
}

impl Frontier {
    fn keep(&mut self, state: State, most: u32) {
        let mut place = (state.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize;
        while let Some(index) = self.table[place].checked_sub(self.expired + 1) {
            let known = &mut self.next[index as usize];
            if known.0 == state {
                known.1 = known.1.max(most);
                return;
            }
            place = (place + 1) % (1 << TABLE_BITS);
        }
        self.next.push((state, most));
        self.table[place] = self.expired + self.next.len() as u32;
    }

    /// Records a piece of path that runs from `a` to `b`, each a slot or `PATH_END`.
    fn join(&mut self, state: State, a: u64, b: u64, most: u32) {
        if a != PATH_END || b != PATH_END {
            return self.keep(set(set(set(state, a, b), b, a), PATH_END, 0), most);
        }
        // The path is whole. It counts if every slot is untouched or full.
        let full = state & 0x1111_1111_1111_1110;
        if state & !15 == full * FULL {
            self.best = self.best.max(most - self.holes_to_come + full.count_ones());
        }
    }

    /// One side of the present hole leads to `a`. The other ends the path, or takes an exit.
    #[inline(always)]
    fn add_other_side(&mut self, state: State, a: u64, exits: &[u64], most: u32) {
        let ended = (state + 1) | self.anchor;
        if ended & END_COUNT == 1 || ended & 15 == 2 | ANCHORED {
            self.join(ended, a, PATH_END, most);
        }
        // The exit to `a` itself would close a ring.
        for &exit in exits.iter().filter(|&&exit| exit != a) {
            if let Some((state, b)) = hop_to(state, exit) {
                self.join(state, a, b, most);
            }
        }
    }

    /// Settles the present hole in every way. `exits` are the slots of its neighbours to come.
    fn settle(&mut self, state: State, own_slot: u64, exits: &[u64], most: u32) {
        let rest = set(state, own_slot, UNTOUCHED);
        match get(state, own_slot) {
            FULL => self.keep(rest, most),
            UNTOUCHED => {
                if most - 1 > self.best {
                    self.keep(rest, most - 1);
                }
                for (index, &exit) in exits.iter().enumerate() {
                    if let Some((state, a)) = hop_to(rest, exit) {
                        self.add_other_side(state, a, &exits[..index], most);
                    }
                }
            }
            a => self.add_other_side(rest, a, exits, most),
        }
    }

    /// The most holes on a path in `group` that begins in `starts`, or `best` if that is more.
    fn longest(&mut self, graph: Graph, group: Holes, starts: Holes, best: u32) -> u32 {
        self.table.clear();
        self.table.resize(1 << TABLE_BITS, 0);
        self.next = vec![(0, group.count_ones())];
        self.expired = 0;
        self.best = best;
        let dead_ends = group & !graph.well_connected(group).0;
        let (mut to_come, mut states) = (group, Vec::new());
        let (mut slot_of, mut slots_taken) = ([0; 64], 1u32);
        for &hole in SWEEP.iter().filter(|&&hole| group >> hole & 1 == 1) {
            let dead_ends_left = (dead_ends & to_come).count_ones();
            let can_anchor = starts & to_come != 0;
            to_come ^= 1 << hole;
            self.holes_to_come = to_come.count_ones();
            self.anchor = (starts >> hole & 1) * ANCHORED;

            let mut slot = |hole: usize| {
                if slot_of[hole] == 0 {
                    slot_of[hole] = u64::from(slots_taken.trailing_ones());
                    slots_taken |= 1 << slot_of[hole];
                }
                slot_of[hole]
            };
            let own_slot = slot(hole as usize);
            let landings = graph.landings(1 << hole);
            let exits = landings.iter().filter(|&&exit| exit & to_come != 0);
            let exits: Vec<u64> = exits.map(|exit| slot(exit.trailing_zeros() as usize)).collect();
            slots_taken ^= 1 << own_slot;

            self.expired += self.next.len() as u32;
            mem::swap(&mut states, &mut self.next);
            for (state, most) in states.drain(..) {
                // A dead end is lost unless it becomes one of the path's two ends.
                let lost = (dead_ends_left + (state & END_COUNT) as u32).saturating_sub(2);
                if most > self.best + lost && (can_anchor || state & ANCHORED != 0) {
                    self.settle(state, own_slot, &exits, most);
                }
            }
        }
        self.best
    }
}

// ---- Solve: the whole board ----

fn longest_move(board: Board, star: &Star, frontier: &mut Frontier, budget: u32) -> u32 {
    let pieces = star.pieces(board);
    let mut best = 0;
    for lattice in 0..4 {
        let graph = star.graph(&pieces, lattice);
        let free = star.holes[lattice] & !pieces[lattice];
        let starts = graph.neighbours(pieces[lattice]) & free;
        best = best.max((starts != 0) as u32);
        let mut left = graph.flood(starts & graph.neighbours(free), free);
        while left.count_ones() > best {
            let group = graph.flood(lowest(left), left);
            left ^= group;
            if group.count_ones() > best {
                let mut search = Search { graph, best, budget };
                search.extend(starts & group, group, 0);
                best = search.best;
                if search.budget == 0 {
                    best = frontier.longest(graph, group, starts, best);
                }
            }
        }
    }
    best
}

// ---- Print ----

fn run<R: Read, W: Write>(input: R, output: &mut W) -> io::Result<()> {
    let (star, mut frontier) = (Star::new(), Frontier::default());
    let mut typed = TypedBoard::default();
    for_each_line(input, output, |number, text, output| {
        let mut board = parse_plain_board(text.as_bytes()).filter(|_| typed.rows == 0);
        if board.is_none() && !text.is_empty() {
            board = typed.add_line(number, text).map_err(|cause| refusal(number, &cause))?;
        }
        if let Some(board) = board {
            typed = TypedBoard::default();
            writeln!(output, "{}", longest_move(board, &star, &mut frontier, SEARCH_BUDGET))?;
        }
        Ok(())
    })?;
    if typed.rows > 0 {
        let cause = format!("the board ends after row {}; expected 17 rows", typed.rows);
        return Err(refusal(typed.last_line, &cause));
    }
    Ok(())
}

fn main() {
    let words: Vec<String> = env::args_os().skip(1).map(|w| w.to_string_lossy().into()).collect();
    let mut output = BufWriter::new(io::stdout());
    let result = match words.join(" ").as_str() {
        "" => run(io::stdin(), &mut output),
        "--help" => writeln!(output, "usage: chinese_checkers [BOARD]"),
        board => run(board.as_bytes(), &mut output),
    };
    match result.and(output.flush()) {
        Err(ref error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "{}", error);
            process::exit(2);
        }
        _ => {}
    }
}
