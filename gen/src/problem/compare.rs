//! Compares an output with the right answer.

use crate::text::escape;

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The first difference between the tokens, in words.
pub fn difference(expected: &[u8], output: &[u8]) -> Option<String> {
    let (mut expected, mut output) = (tokens(expected), tokens(output));
    let show = |token: &[u8]| escape::short_line(token, 40);
    for place in 1_u64.. {
        return Some(match (expected.next(), output.next()) {
            (None, None) => break,
            (right, printed) if right == printed => continue,
            (Some(right), Some(printed)) => {
                format!("printed {} as token {place}; expected {}", show(printed), show(right))
            }
            (Some(right), None) => format!("printed no token {place}; expected {}", show(right)),
            (None, Some(extra)) => format!("printed {} after the end of the answer", show(extra)),
        });
    }
    None
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn only_tokens_matter() {
        assert_eq!(difference(b"1\n2\n", b" 1 \r\n\n2"), None);
        assert_eq!(difference(b"1\n2\n", b"12").unwrap(), "printed 12 as token 1; expected 1");
        assert_eq!(difference(b"1\n2\n", b"1").unwrap(), "printed no token 2; expected 2");
        assert_eq!(
            difference(b"1", b"1 \xff").unwrap(),
            r"printed \xff after the end of the answer"
        );
    }
}
