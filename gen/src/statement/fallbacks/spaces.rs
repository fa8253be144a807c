//! A word that may hold spaces is a line of text, though no sample shows one.

use crate::statement::facts::{Facts, Line};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{has, says};

const SPACES: [&str; 2] =
    ["letter|digit|character ,|and|or and|or? space|blank", ", space|blank ,|and|or"];

pub fn as_text(facts: &mut Facts) {
    let has_spaces = |text: &str| {
        let tokens = Sentence::new(text, facts).tokens;
        says(&tokens, &SPACES) && !has(&tokens, "no|not|followed|then")
    };
    let is_text = |line: &Line| match line.values().collect::<Vec<_>>()[..] {
        [word] => {
            word.is_word
                && word.count.is_none()
                && word.length.is_none()
                && has_spaces(&word.sentence)
        }
        _ => false,
    };
    for line in
        (0..facts.lines.len()).filter(|&at| is_text(&facts.lines[at])).collect::<Vec<usize>>()
    {
        facts.lines[line].values_mut().for_each(|word| *word = word.as_text());
    }
}
