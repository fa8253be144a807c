//! The source counts a last, dry kilometre, and so do many who read it.

use super::reference;
use super::supply::Supply;
use crate::problem::compare;
use crate::problem::roles::Ask;

/// Too small to overflow, and with nothing to round.
const PLAIN_CASES: [(i128, i128); 3] = [(1, 5), (2, 7), (3, 4)];

/// Only for a program that is one too high here and on plain cases too.
pub fn dry_kilometre(answer: &[u8], output: &[u8], ask: &mut Ask) -> Option<&'static str> {
    let is_dry_on = |(buckets, capacity): (i128, i128)| {
        let supply = Supply { buckets, capacity };
        let output = ask(supply.to_string().as_bytes());
        output.and_then(|output| first_number(&output)) == Some(reference::farthest(supply) + 1)
    };
    let is_one_too_high = first_number(output)? == first_number(answer)? + 1;
    (is_one_too_high && PLAIN_CASES.into_iter().all(is_dry_on)).then_some(
        "the answer is one too high. Does it count the dry kilometre, a last one after which \
         she has nothing to drink?",
    )
}

fn first_number(text: &[u8]) -> Option<i128> {
    let token = std::str::from_utf8(compare::tokens(text).next()?).ok()?;
    token.strip_suffix(".0").unwrap_or(token).parse().ok()
}
