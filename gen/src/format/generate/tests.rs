use super::inputs::{extreme, full_scale, generate};
use super::random_format::random_format;
use super::schedule::schedule;
use crate::format::document::validate;
use crate::format::syntax::Format;
use crate::random::Random;

fn parsed(text: &str) -> Format {
    Format::parse(text).unwrap_or_else(|flaw| panic!("{text}: {flaw:?}"))
}

#[test]
fn what_is_generated_from_a_random_format_validates() {
    for seed in 0..300 {
        let random = &mut Random::new(seed, "format", 0);
        let text = random_format(random);
        let format = parsed(&text);
        let full = full_scale(&format, None).unwrap();
        for index in 0..12 {
            let input = match index % 3 {
                0 => extreme(&format, None, random.below(100), random),
                _ => generate(&format, schedule(full, index, 12), None, random),
            };
            let input = input.unwrap_or_else(|flaw| panic!("{text}{flaw:?}"));
            let shown = String::from_utf8_lossy(&input);
            validate(&format, &input).unwrap_or_else(|flaw| panic!("{text}{shown}{flaw:?}"));
        }
    }
}
