//! A case: reading it and printing it.

use crate::text::escape;
use crate::text::input::{Flaw, Lines};
use std::fmt;

pub const MOST: i128 = 10i128.pow(18);

/// X buckets of Y litres.
#[derive(Clone, Copy, PartialEq)]
pub struct Supply {
    pub buckets: i128,
    pub capacity: i128,
}

impl Supply {
    /// Moves each number to the nearest legal one.
    pub fn clamped(buckets: i128, capacity: i128) -> Supply {
        Supply { buckets: buckets.clamp(1, MOST), capacity: capacity.clamp(1, MOST) }
    }

    pub fn read(lines: &mut Lines) -> Result<Supply, Flaw> {
        let text = lines.take_filled().unwrap_or_default();
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let number = |name: &str, word: &str| {
            word.parse().ok().filter(|value| (1..=MOST).contains(value)).ok_or_else(|| {
                let word = escape::short_line(word.as_bytes(), 30);
                lines.flaw(format!("{name} is \"{word}\"; expected a whole number from 1 to 10^18"))
            })
        };
        match words[..] {
            [x, y] => Ok(Supply { buckets: number("X", x)?, capacity: number("Y", y)? }),
            [] | [_] => Err(lines.flaw("too few values; expected two, `X Y`".to_string())),
            _ => Err(lines.flaw("too many values; expected two, `X Y`".to_string())),
        }
    }
}

impl fmt::Display for Supply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.buckets, self.capacity)
    }
}
