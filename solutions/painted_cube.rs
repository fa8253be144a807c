// Painted Cube (2012 ICPC Pacific Northwest regional, problem C; Eolymp 6976; Baekjoon 4437)
//
// Problem  A blank cube rolls on a grid; the face that comes down swaps paint with its square.
//          Find the fewest rolls that leave it on G with all six faces painted, or -1.
// Insight  Paint is only ever moved, so a state is the cube's square and a choice of 6 among 26
//          places (6 faces, 20 squares). Ranking the choices gives each state one bit, 640 KB in
//          all. Start and goal are single states, so we search from both and meet in the middle.
//          Most impossible grids need no search: paint never leaves its class of faces.
// Cost     At most 20 * C(26, 6) = 4,604,600 states a grid, with four moves each.
// Tested   On the contest's sample, and against a plain breadth-first search on stored and
//          generated grids. Not on the judges' full data.
// Run      rustc -O painted_cube.rs
//          ./painted_cube < grids.txt                     (a blank line separates grids)

use std::io::{self, BufReader, BufWriter, ErrorKind, prelude::*};
use std::{fmt::Display, mem, ops::Range, process, str};

// ---- A move is a cycle of five places ----
// A roll turns four faces, and the one that comes down swaps with the square. Swapping two equal
// states changes nothing, so every move just passes paint one place along these arrows:
//
//       behind ---> top ---> ahead
//         ^                    |             rolling this way --->
//         |                    v
//       bottom <-------- landing square

/// Where the paint is. Bits 0 to 5 are the bottom, top, north, south, west and east faces, and
/// bit 6 + i is open square i.
type Paint = u32;
const BOTTOM: usize = 0;
const TOP: usize = 1;
const FACES: usize = 6;
const ALL_FACES: Paint = 63;
const MAX_SQUARES: usize = 20;

/// Rolls to the north, south, west and east, so that `d ^ 1` undoes `d`.
const STEPS: [(i64, i64); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Default)]
struct Puzzle {
    /// For each open square: the direction and the square of every roll off it.
    exits: Vec<Vec<(usize, usize)>>,
    start: usize,
    goal: usize,
    paint: Paint,
}

/// Each of these places takes the paint of the next. Reversed, the cycle undoes the move.
fn cycle_of_move(direction: usize, landing: usize) -> [usize; 5] {
    let (ahead, behind) = (2 + direction, 2 + (direction ^ 1));
    [FACES + landing, ahead, TOP, behind, BOTTOM]
}

/// Plain shifts rather than a table, so that the compiler moves four states at once.
#[inline(never)]
fn apply_cycle(cycle: [usize; 5], before: &[Paint], after: &mut [Paint]) {
    let still = cycle.iter().fold(!0, |mask: Paint, bit| mask ^ 1 << bit);
    for (after, paint) in after.iter_mut().zip(before) {
        let moved = |i: usize| (paint >> cycle[(i + 1) % 5] & 1) << cycle[i];
        *after = paint & still | moved(0) | moved(1) | moved(2) | moved(3) | moved(4);
    }
}

// ---- The grids that need no search ----

/// Where each face is after a roll: the same cycle, without the square.
fn roll(mut faces: [usize; FACES], direction: usize) -> [usize; FACES] {
    cycle_of_move(direction, 0)[1..].windows(2).for_each(|pair| faces.swap(pair[0], pair[1]));
    faces
}

/// Faces that can touch a common square form a class, whose squares must hold exactly one mark
/// for each of its faces. False means -1; true promises nothing.
fn paint_can_reach_every_face(puzzle: &Puzzle) -> bool {
    let mut class = [0, 1, 2, 3, 4, 5];
    let mut pose = [None; MAX_SQUARES];
    let mut pending = vec![(puzzle.start, class)];
    while let Some((square, faces)) = pending.pop() {
        let known: [usize; FACES] = *pose[square].get_or_insert_with(|| {
            let exits = puzzle.exits[square].iter();
            pending.extend(exits.map(|&(direction, next)| (next, roll(faces, direction))));
            faces
        });
        // Two poses on one square: whichever faces stand in the same place can swap roles.
        for (&a, &b) in known.iter().zip(&faces) {
            let (kept, merged) = (class[a], class[b]);
            class = class.map(|c| if c == merged { kept } else { c });
        }
    }
    let painted = (0..MAX_SQUARES).filter(|square| puzzle.paint >> (FACES + square) & 1 == 1);
    let poses_on_paint = painted.filter_map(|square| pose[square]);
    let mut marked: Vec<usize> = poses_on_paint.map(|faces| class[faces[BOTTOM]]).collect();
    marked.sort_unstable();
    class.sort_unstable();
    marked == class && pose[puzzle.goal].is_some()
}

// ---- One bit for each state ----

const HALF: usize = 1 << 13;

/// A bit for each of the C(26, 6) = 230,230 ways to place the paint. With padding they take
/// 31,064 bytes; a power of two spares the bounds checks.
const SET_BYTES: usize = 1 << 15;
type PaintSet = [u8; SET_BYTES];

/// Numbers the paints in two look-ups. Each high half of the bits owns a block of a `PaintSet`,
/// with a bit for every low half that brings the marks to six.
struct Ranks {
    block_of_high: [u16; HALF],
    bit_of_low: [u16; HALF],
}

impl Ranks {
    fn new() -> Ranks {
        let (mut block_of_high, mut bit_of_low) = ([0; HALF], [0; HALF]);
        let mut lows_with_marks = [0; 14];
        for (low, bit) in bit_of_low.iter_mut().enumerate() {
            *bit = lows_with_marks[low.count_ones() as usize];
            lows_with_marks[low.count_ones() as usize] += 1;
        }
        let mut bytes = 0;
        for (high, block) in block_of_high.iter_mut().enumerate() {
            *block = bytes;
            if let Some(marks) = FACES.checked_sub(high.count_ones() as usize) {
                bytes += (lows_with_marks[marks] + 7) / 8;
            }
        }
        Ranks { block_of_high, bit_of_low }
    }

    /// The byte and the bit that stand for `paint` in a `PaintSet`.
    fn locate(&self, paint: Paint) -> (usize, u8) {
        let block = self.block_of_high[paint as usize / HALF % HALF] as usize;
        let bit = self.bit_of_low[paint as usize % HALF] as usize;
        ((block + bit / 8) % SET_BYTES, 1 << (bit % 8))
    }

    /// Adds `paints` to `seen`, moves the new ones to the front, and counts them.
    fn keep_new(&self, paints: &mut [Paint], seen: &mut PaintSet) -> usize {
        let mut kept = 0;
        for index in 0..paints.len() {
            let (byte, bit) = self.locate(paints[index]);
            // Writing either way avoids a branch that no processor could predict.
            paints[kept] = paints[index];
            kept += (seen[byte] & bit == 0) as usize;
            seen[byte] |= bit;
        }
        kept
    }

    fn any_seen(&self, paints: &[Paint], seen: &PaintSet) -> bool {
        paints.iter().map(|&paint| self.locate(paint)).any(|(byte, bit)| seen[byte] & bit != 0)
    }
}

// ---- Search from both ends ----

/// The states at one depth, square after square, and then spare room. Each inner loop thus applies
/// one move and touches one `PaintSet`, which fits the cache.
#[derive(Default)]
struct Layer {
    paints: Vec<Paint>,
    span_of_square: [Range<usize>; MAX_SQUARES],
    size: usize,
}

impl Layer {
    fn on(&self, square: usize) -> &[Paint] {
        &self.paints[self.span_of_square[square].clone()]
    }
}

/// One of the two breadth-first searches. Its two layers trade places at each step, so that the new
/// one overwrites the one before last.
#[derive(Default)]
struct Search {
    backward: bool,
    seen: Vec<PaintSet>,
    layer: Layer,
    previous: Layer,
}

impl Search {
    fn restart(&mut self, ranks: &Ranks, squares: usize, square: usize, paint: Paint) {
        // The paint on the last six squares ranks highest, so small grids clear little.
        let (last_byte, _) = ranks.locate(ALL_FACES << squares);
        self.seen.resize(squares.max(self.seen.len()), [0; SET_BYTES]);
        self.seen[..squares].iter_mut().for_each(|set| set[..=last_byte].fill(0));
        self.layer.paints.clear();
        self.layer.paints.push(paint);
        self.layer.size = ranks.keep_new(&mut self.layer.paints, &mut self.seen[square]);
        self.layer.span_of_square = Default::default();
        self.layer.span_of_square[square] = 0..1;
    }

    /// Goes one move deeper, and tells whether that meets the other search.
    fn advance(&mut self, ranks: &Ranks, puzzle: &Puzzle, other: &Search) -> bool {
        mem::swap(&mut self.layer, &mut self.previous);
        let (layer, previous) = (&mut self.layer, &self.previous);
        layer.size = 0;
        for (square, exits) in puzzle.exits.iter().enumerate() {
            let (first, mut end) = (layer.size, layer.size);
            layer.paints.resize(layer.paints.len().max(first + previous.size), 0);
            for &(direction, neighbour) in exits.iter().filter(|e| !previous.on(e.1).is_empty()) {
                let mut cycle = cycle_of_move(direction ^ 1, square);
                if self.backward {
                    cycle = cycle_of_move(direction, neighbour);
                    cycle.reverse();
                }
                apply_cycle(cycle, previous.on(neighbour), &mut layer.paints[end..]);
                end += previous.on(neighbour).len();
            }
            layer.size += ranks.keep_new(&mut layer.paints[first..end], &mut self.seen[square]);
            layer.span_of_square[square] = first..layer.size;
            // Only the two newest layers can meet, so it is enough to look up the shorter one.
            let (ours, theirs) = (layer.on(square), other.layer.on(square));
            let (few, seen) =
                if ours.len() < theirs.len() { (ours, &other.seen) } else { (theirs, &self.seen) };
            if ranks.any_seen(few, &seen[square]) {
                return true;
            }
        }
        false
    }
}

fn fewest_moves(puzzle: &Puzzle, ranks: &Ranks, [forward, backward]: &mut [Search; 2]) -> i32 {
    if !paint_can_reach_every_face(puzzle) {
        return -1;
    }
    backward.backward = true;
    forward.restart(ranks, puzzle.exits.len(), puzzle.start, puzzle.paint);
    backward.restart(ranks, puzzle.exits.len(), puzzle.goal, ALL_FACES);
    let (mut smaller, mut larger) = (forward, backward);
    let mut moves = 0;
    while smaller.layer.size > 0 {
        moves += 1;
        if smaller.advance(ranks, puzzle, larger) {
            return moves;
        }
        if smaller.layer.size > larger.layer.size {
            mem::swap(&mut smaller, &mut larger);
        }
    }
    -1
}

// ---- Input and output ----

const MAX_LINE: usize = 64 * 1024;
const NOT_UTF8: &str = "expected UTF-8 text; the usual cause is a file saved as UTF-16";

/// Each letter, with the fewest and the most that a grid may hold.
const LETTERS: [(char, usize, usize); 4] = [('C', 1, 1), ('G', 1, 1), ('P', 6, 6), ('.', 0, 12)];

fn refuse<T>(line: usize, cause: impl Display) -> io::Result<T> {
    Err(io::Error::new(ErrorKind::InvalidData, format!("line {}: {}", line, cause)))
}

/// Hands `take` each line's number, its text without blanks, byte-order mark or Ctrl-Z, and the
/// output. That is flushed only before a read that may wait: prompt when typing, fast on files.
fn for_each_line(
    input: impl Read,
    mut take: impl FnMut(usize, &str, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let padding = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    let mut input = BufReader::with_capacity(MAX_LINE, input);
    let (mut output, mut bytes, mut number) = (BufWriter::new(io::stdout()), Vec::new(), 0);
    while input.by_ref().take(MAX_LINE as u64 + 2).read_until(b'\n', &mut bytes)? > 0 {
        if bytes.iter().skip(MAX_LINE).any(|byte| !b"\r\n".contains(byte)) {
            return refuse(number + 1, "the line is longer than 64 KiB");
        }
        let text = str::from_utf8(&bytes).or_else(|_| refuse(number + 1, NOT_UTF8))?;
        for line in text.trim_matches(padding).split('\r') {
            number += 1;
            take(number, line.trim_matches(padding), &mut output)?;
        }
        bytes.clear();
        if input.buffer().is_empty() {
            output.flush()?;
        }
    }
    Ok(())
}

/// Only open squares are kept, so a grid of any size takes the same memory.
#[derive(Default)]
struct Grid {
    squares: Vec<(i64, i64)>,
    letters: Vec<char>,
    width: usize,
    first_line: usize,
}

impl Grid {
    fn count(&self, letter: char) -> usize {
        self.letters.iter().filter(|&&l| l == letter).count()
    }

    fn add_row(&mut self, line: usize, row: &str) -> Result<(), String> {
        const HINT: &str = "a blank line must separate grids";
        if self.width == 0 {
            self.width = row.len();
            self.first_line = line;
        }
        for (column, typed) in row.chars().enumerate().filter(|&(_, c)| c != '#') {
            let letter = typed.to_ascii_uppercase();
            match LETTERS.iter().find(|rule| rule.0 == letter) {
                None => return Err(format!("found {:?}; expected one of . P # C G", typed)),
                Some(&(_, _, most)) if self.count(letter) == most => {
                    return Err(format!("more than {} {:?} in one grid; {}", most, letter, HINT));
                }
                Some(_) => self.letters.push(letter),
            }
            self.squares.push((line as i64, column as i64));
        }
        if row.len() != self.width {
            let cause = format!("a row of {} squares; expected {}", row.len(), self.width);
            return Err(format!("{}, as in the row above ({})", cause, HINT));
        }
        Ok(())
    }

    fn to_puzzle(&self) -> Result<Puzzle, String> {
        for &(letter, fewest, _) in &LETTERS {
            let found = self.count(letter);
            if found < fewest {
                return Err(format!("this grid has {} {:?}; expected {}", found, letter, fewest));
            }
        }
        let mut puzzle = Puzzle::default();
        for (square, &(row, column)) in self.squares.iter().enumerate() {
            match self.letters[square] {
                'C' => puzzle.start = square,
                'G' => puzzle.goal = square,
                'P' => puzzle.paint |= 1 << (FACES + square),
                _ => {}
            }
            let exits = STEPS.iter().enumerate().filter_map(|(direction, step)| {
                let place = (row + step.0, column + step.1);
                Some((direction, self.squares.binary_search(&place).ok()?))
            });
            puzzle.exits.push(exits.collect());
        }
        Ok(puzzle)
    }
}

fn answer_grids(input: impl Read) -> io::Result<()> {
    let (ranks, mut searches, mut grid) = (Ranks::new(), Default::default(), Grid::default());
    // A blank line closes a grid, so we add one after the last.
    for_each_line(input.chain("\n\n".as_bytes()), |line, row, output| {
        if !row.is_empty() {
            grid.add_row(line, row).or_else(|cause| refuse(line, cause))?;
        } else if grid.width > 0 {
            let puzzle = grid.to_puzzle().or_else(|cause| refuse(grid.first_line, cause))?;
            writeln!(output, "{}", fewest_moves(&puzzle, &ranks, &mut searches))?;
            grid = Grid::default();
        }
        Ok(())
    })
}

fn main() {
    let result = answer_grids(io::stdin());
    if let Some(error) = result.err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        let _ = writeln!(io::stderr(), "{}", error);
        process::exit(2);
    }
}
