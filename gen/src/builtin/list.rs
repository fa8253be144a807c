//! The puzzles, by name.

use super::puzzle::Puzzle;
use super::{chinese_checkers, desert_escape, painted_cube};
use crate::error::{Result, fault};
use crate::text::escape;

pub static PUZZLES: &[&Puzzle] =
    &[&painted_cube::PUZZLE, &chinese_checkers::PUZZLE, &desert_escape::PUZZLE];

/// By its name, or by any part that is unique.
pub fn named(part: &str) -> Result<&'static Puzzle> {
    let wanted = part.to_lowercase().replace('-', "_");
    let matching: Vec<_> = PUZZLES.iter().filter(|p| p.name.contains(&wanted)).collect();
    if let [puzzle] = matching[..] {
        return Ok(puzzle);
    }
    let names: Vec<&str> = PUZZLES.iter().map(|puzzle| puzzle.name).collect();
    let (part, names) = (escape::line(part.as_bytes()), names.join(", "));
    let how_many = if matching.is_empty() { "no" } else { "more than one" };
    fault(format!("'{part}' names {how_many} problem; expected one of {names}"))
}
