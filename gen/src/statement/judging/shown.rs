//! What a sample's output shows of the kind of answer.

use crate::statement::page::ShownSample;

/// Whether a "YES" has data after it, or a number is followed by so many things, in any language.
pub fn shows_witness(sample: &ShownSample) -> bool {
    let lines: Vec<Vec<&str>> = sample
        .output
        .lines()
        .map(|it| it.split_whitespace().collect())
        .filter(|it: &Vec<&str>| !it.is_empty())
        .collect();
    let is = |line: &[&str], word: &str| matches!(line, [only] if only.eq_ignore_ascii_case(word));
    let starts_witness = |at: usize| {
        let (line, after) = (&lines[at], &lines[at + 1..]);
        let count = line
            .concat()
            .parse::<usize>()
            .ok()
            .filter(|&count| line.len() == 1 && count > 1 + usize::from(at > 1));
        let has_rows =
            |count: usize| after.len() >= count && after[..count].iter().all(|it| it.len() > 1);
        is(line, "yes")
            && after
                .iter()
                .take(2)
                .take_while(|it| !is(it, "yes") && !is(it, "no"))
                .any(|it| it.len() > 1 || it[0].parse::<u64>().is_err())
            || count.is_some_and(|count| {
                (count..=count + 1).contains(&after[0].len()) || has_rows(count)
            })
    };
    (0..lines.len().saturating_sub(1)).any(starts_witness)
}

/// Such as a number, or Yes or No. Where words are asked for, digits may be one.
pub fn has_one_value_a_test(sample: &ShownSample, is_of_words: bool, has_tests: bool) -> bool {
    let is_verdict = |word: &str| ["yes", "no"].contains(&&*word.to_lowercase());
    let is_value = |line: &str| is_verdict(line) || !is_of_words && line.parse::<f64>().is_ok();
    let lines = sample.output.lines().count();
    let tests = sample.input.lines().next().and_then(|first| first.parse().ok());
    sample.output.lines().all(is_verdict)
        || sample.output.lines().all(is_value) && (lines == 1 || has_tests && Some(lines) == tests)
}
