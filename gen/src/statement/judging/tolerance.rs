//! The error that a real answer may have.

use crate::statement::formula::{Op, Parser, Term, Token};
use crate::statement::rules::pattern::{find, has, says};

const ON_ERRORS: &str = "error|precision|accuracy|differ|difference|tolerance|within|accurate";

const ON_DIGITS: &[&str] =
    &["with|to atleast {term} digit|decimal", "correct upto|atmost|to {term} digit|decimal|place"];

/// As a format writes it, such as `1e-6 absolute`. With no kind, either error may be small enough.
pub fn stated(sentences: &[Vec<Token>]) -> Option<String> {
    let on_errors = || sentences.iter().filter(|tokens| has(tokens, ON_ERRORS));
    // Where more digits may be printed, the answers cannot be compared as text.
    let on_digits = sentences.iter().filter(|tokens| says(tokens, ON_DIGITS));
    let (tokens, size) =
        on_errors().chain(on_digits).find_map(|tokens| Some((tokens, size(tokens)?)))?;
    let is_relative = on_errors().any(|tokens| has(tokens, "relative|relatively"));
    let is_absolute = on_errors().any(|tokens| says(tokens, &["absolute|absolutely"]))
        || !is_relative && has(tokens, "differ|difference|decimal|point");
    let is_by_formula = sentences.iter().any(|tokens| says(tokens, &["max (|{ 1 ,"]));
    let kind = match (is_absolute, is_relative) {
        (true, false) if !is_by_formula => " absolute",
        (false, true) if !is_by_formula => " relative",
        _ => "",
    };
    Some(size + kind)
}

fn size(tokens: &[Token]) -> Option<String> {
    let power = |at: usize| match Parser::new(&tokens[at..]).term()? {
        Term::Binary(ten, sign, exponent) if *ten == Term::Number(10) => match (sign, *exponent) {
            // Copying lowers the exponent, so that it seems to be subtracted.
            (Op::Pow, Term::Number(exponent @ -18..0))
            | (Op::Sub, Term::Number(exponent @ 1..=18)) => Some(format!("1e-{}", exponent.abs())),
            _ => None,
        },
        Term::Decimal(digits) if digits.starts_with("0.0") => Some(digits),
        _ => None,
    };
    let as_in_code = |four: &[Token]| {
        let text: String = four.iter().map(|token| token.text.to_lowercase()).collect();
        (text.contains("e-") && text.parse::<f64>().is_ok()).then_some(text)
    };
    let by_digits = || {
        let (_, found) = find(tokens, "{term} correct? digit|place after? decimal|point")
            .or_else(|| find(tokens, "{term} correct? decimal"))?;
        let [Term::Number(digits @ 1..=18)] = found.terms[..] else { return None };
        Some(format!("1e-{digits}"))
    };
    (0..tokens.len())
        .find_map(power)
        .or_else(|| tokens.windows(4).find_map(as_in_code))
        .or_else(by_digits)
}
