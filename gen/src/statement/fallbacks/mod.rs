//! Guesses for bounds and alphabets that no rule gives. They are better than the samples' own
//! values, and each leaves a mark.

mod guess;
mod letters;
mod naming;
mod numbers;
mod phrases;
mod ranges;
mod spaces;
mod spare;
mod subtasks;
mod targets;
#[cfg(test)]
mod tests;
mod text;
mod twins;

use super::facts::Facts;
use super::page::Page;

pub use text::line_of_text;

pub fn add(facts: &mut Facts, page: &Page) {
    naming::by_place(facts, page);
    numbers::as_thousands(facts);
    spaces::as_text(facts);
    numbers::as_binary(facts, page);
    numbers::as_most_tests(facts, page);
    phrases::from_phrases(facts, page);
    subtasks::widest(facts, page);
    twins::named_by_length(facts, page);
    twins::by_unused_names(facts, page);
    twins::like_earlier(facts, page);
    twins::letters_like_earlier(facts);
    numbers::as_length(facts);
    numbers::as_adjacency_matrix(facts, page);
    numbers::as_indices(facts, page);
    // Fewer values lack bounds now.
    twins::by_unused_names(facts, page);
    spare::by_spare_limit(facts, page);
}
