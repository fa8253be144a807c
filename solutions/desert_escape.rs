// Desert escape (Code Golf Stack Exchange, question 105828)
//
// Problem  Beth has X buckets of Y litres at an oasis, carries at most two, and drinks a litre
//          after every kilometre. How far can she get and still drink?
// Insight  With m - 2 spare buckets laid out as a relay, one round trip has mY litres to spend.
//          Each time she parks the farthest bucket for good and takes the relay in by one:
//              D(0) = 0,  D(m) = min(mY, floor(((m + 4)Y + 1 + D(m - 1)) / 3)).
//          The nested floors collapse into one. docs/desert_escape.md proves it all.
// 15 / 16  `3 5` gives 15: three buckets hold 15 litres, one for each kilometre.
//          The published formula gives 16, as it counts a last kilometre with nothing to drink.
//          `--dry-finish` counts that one too; `--published` prints the formula, inexact for X > 3.
// Cost     O(1) time a case, constant memory.
// Run      rustc -O desert_escape.rs
//          ./desert_escape [--dry-finish | --published] [X Y]     (or `X Y` lines on stdin)

use std::io::{self, BufReader, BufWriter, ErrorKind, prelude::*};
use std::{env, process, str};

const MAX_VALUE: u64 = 1_000_000_000_000_000_000;
const MAX_LINE: usize = 64 * 1024;
const USAGE: &str = "usage: desert_escape [--dry-finish | --published] [X Y]";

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

fn parse_case(text: &str) -> Result<(u128, u128), String> {
    let parse = |name: &str, word: &str| match word.parse::<u64>() {
        Ok(value) if (1..=MAX_VALUE).contains(&value) => Ok(u128::from(value)),
        _ => Err(format!(
            "{} is {:?}; expected a whole number from 1 to 10^18",
            name,
            word.chars().take(30).collect::<String>()
        )),
    };
    let separator = |c: char| c.is_whitespace() || c == ',';
    let mut words = text.split(separator).filter(|word| !word.is_empty());
    match (words.next(), words.next(), words.count()) {
        (Some(x), Some(y), 0) => Ok((parse("X", x)?, parse("Y", y)?)),
        (_, None, _) => Err("too few values; expected two, `X Y`".to_string()),
        _ => Err("too many values; expected two, `X Y`".to_string()),
    }
}

// ---- Solve ----

fn farthest_alive(buckets: u128, capacity: u128) -> u128 {
    if buckets <= 3 {
        return buckets * capacity;
    }
    // 3^38 exceeds any capacity + 2, so higher powers round up to the same 1.
    let power = 3u64.pow((buckets - 3).min(38) as u32);
    let shortfall = u128::from((capacity as u64 + 1) / power + 1);
    ((2 * buckets + 7) * capacity + 2 - shortfall) / 4
}

// ---- Print ----

#[derive(Clone, Copy)]
enum Rule {
    Alive,
    DryFinish,
    Published,
}

fn run<R: Read, W: Write>(input: R, output: &mut W, rule: Rule) -> io::Result<()> {
    for_each_line(input, output, |number, text, output| {
        if text.is_empty() {
            return Ok(());
        }
        let (buckets, capacity) = parse_case(text).map_err(|cause| refusal(number, &cause))?;
        match rule {
            Rule::Alive => writeln!(output, "{}", farthest_alive(buckets, capacity)),
            Rule::DryFinish => writeln!(output, "{}", farthest_alive(buckets, capacity) + 1),
            Rule::Published => {
                let doubled = (buckets.min(3) + buckets) * capacity + 2;
                let half = if doubled % 2 == 1 { ".5" } else { "" };
                writeln!(output, "{}{}", doubled / 2, half)
            }
        }
    })
}

fn run_command<W: Write>(output: &mut W) -> io::Result<()> {
    let (flags, case): (Vec<String>, Vec<String>) = env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .partition(|word| word.starts_with("--"));
    let rule = match flags.join(" ").as_str() {
        "" => Rule::Alive,
        "--dry-finish" => Rule::DryFinish,
        "--published" => Rule::Published,
        "--help" => return writeln!(output, "{}", USAGE),
        other => {
            let cause = format!("cannot use {:?}; {}", other, USAGE);
            return Err(io::Error::new(ErrorKind::InvalidInput, cause));
        }
    };
    if case.is_empty() {
        run(io::stdin(), output, rule)
    } else {
        run(case.join(" ").as_bytes(), output, rule)
    }
}

fn main() {
    let mut output = BufWriter::new(io::stdout());
    let result = run_command(&mut output);
    match result.and(output.flush()) {
        Err(ref error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "{}", error);
            process::exit(2);
        }
        _ => {}
    }
}
