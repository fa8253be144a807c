// Desert escape (Code Golf Stack Exchange, question 105828)
//
// Problem  Beth has X buckets of Y litres at an oasis, carries at most two, and drinks a litre
//          after every kilometre. How far can she get and still drink?
// Answer   XY for X <= 3, and beyond that  floor(((2X + 7)Y + 2 - ceil((Y + 2) / 3^(X - 3))) / 4).
// Insight  Her last walk passes caches that top her up to 2Y litres. She lays the farthest first.
//          With m buckets, m - 2 stand full along her way as a relay, so one round trip has mY
//          litres to spend. It leaves a bucket at km e(m), and the other m - 1 lay the next cache,
//          at e(m - 1). The trip pays for the way out, the way home and the gap between the two:
//              e(m) + (e(m) - 1) + (e(m) - e(m - 1)) <= mY,   with e(3) = Y.
//          She reaches e(X) + 2Y, and the nested floors collapse into the one above.
//          docs/desert_escape.md proves that the plan works and that none does better.
// 15 / 16  `3 5` gives 15. The published formula gives 16: it counts a last, dry kilometre.
//          `--dry-finish` counts that one too; `--published` prints the formula, inexact for X > 3.
// Cost     O(1) time a case, constant memory.
// Tested   Against a search of the whole game on small cases, and the recurrence up to 10^18.
// Run      rustc -O desert_escape.rs
//          ./desert_escape [--dry-finish | --published] [X Y]     (or any number of cases on stdin)

use std::io::{self, BufReader, BufWriter, ErrorKind, prelude::*};
use std::{env, fmt::Display, process, str};

// ---- The closed form ----

fn farthest_alive(buckets: u128, capacity: u128) -> u128 {
    if buckets <= 3 {
        return buckets * capacity;
    }
    // 3^38 exceeds any capacity + 2, so higher powers round up to the same 1.
    let power = 3u64.pow((buckets - 3).min(38) as u32);
    let shortfall = u128::from((capacity as u64 + 1) / power + 1);
    ((2 * buckets + 7) * capacity + 2 - shortfall) / 4
}

// ---- Three ways to count ----

type Rule = fn(u128, u128, &mut dyn Write) -> io::Result<()>;

fn alive(buckets: u128, capacity: u128, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", farthest_alive(buckets, capacity))
}

fn dry_finish(buckets: u128, capacity: u128, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", farthest_alive(buckets, capacity) + 1)
}

/// (min(X, 3) + X) * Y / 2 + 1, which can end in a half.
fn published(buckets: u128, capacity: u128, output: &mut dyn Write) -> io::Result<()> {
    let doubled = (buckets.min(3) + buckets) * capacity + 2;
    writeln!(output, "{}{}", doubled / 2, if doubled % 2 == 1 { ".5" } else { "" })
}

// ---- Input and output ----

const MAX_VALUE: u64 = 1_000_000_000_000_000_000;
const MAX_LINE: usize = 64 * 1024;
const NOT_UTF8: &str = "expected UTF-8 text; the usual cause is a file saved as UTF-16";
const TOO_FEW: &str = "too few values; expected `X Y` on one line or alone on two, with no count";
const USAGE: &str = "usage: desert_escape [--dry-finish | --published] [X Y]";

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

fn parse(line: usize, name: &str, word: &str) -> io::Result<u128> {
    const RANGE: &str = "a whole number from 1 to 10^18";
    match word.parse() {
        Ok(value @ 1..=MAX_VALUE) => Ok(u128::from(value)),
        _ => refuse(line, format!("{} is {:?}; expected {}", name, format!("{:.30}", word), RANGE)),
    }
}

fn answer_cases(input: impl Read, rule: Rule) -> io::Result<()> {
    // An X that stood alone, and its line.
    let mut waiting = None;
    for_each_line(input, |line, text, output| {
        let separator = |c: char| c.is_whitespace() || c == ',';
        let mut words = text.split(separator).filter(|word| !word.is_empty());
        match (waiting, words.next(), words.next(), words.next()) {
            _ if text.is_empty() => {}
            (None, Some(x), Some(y), None) => {
                rule(parse(line, "X", x)?, parse(line, "Y", y)?, output)?;
            }
            (None, Some(x), None, _) => waiting = Some((parse(line, "X", x)?, line)),
            (Some((x, _)), Some(y), None, _) => {
                waiting = None;
                rule(x, parse(line, "Y", y)?, output)?;
            }
            (Some((_, line_of_x)), ..) => return refuse(line_of_x, TOO_FEW),
            (None, None, ..) => return refuse(line, TOO_FEW),
            _ => return refuse(line, "too many values; expected two, `X Y`"),
        }
        Ok(())
    })?;
    waiting.map_or(Ok(()), |(_, line)| refuse(line, TOO_FEW))
}

fn run() -> io::Result<()> {
    let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let (flags, case): (Vec<_>, Vec<_>) = words.partition(|word| word.starts_with("--"));
    let rule: Rule = match flags.join(" ").as_str() {
        "" => alive,
        "--dry-finish" => dry_finish,
        "--published" => published,
        "--help" => return writeln!(io::stdout(), "{}", USAGE),
        other => {
            let cause = format!("cannot use {:?}; {}", other, USAGE);
            return Err(io::Error::new(ErrorKind::InvalidInput, cause));
        }
    };
    match case[..] {
        [] => answer_cases(io::stdin(), rule),
        _ => answer_cases(case.join(" ").as_bytes(), rule),
    }
}

fn main() {
    if let Some(error) = run().err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        let _ = writeln!(io::stderr(), "{}", error);
        process::exit(2);
    }
}
