//! The headers that a file includes or asks about, in any branch of an `#if`.

#[derive(Debug, PartialEq)]
pub enum Mention<'a> {
    Angled(&'a str),
    Quoted(&'a str),
    /// An `#include` whose name a macro gives.
    Computed,
}

/// Nothing, if the text may depend on a file that neither we nor the compiler can name.
pub fn mentions(text: &str) -> Option<Vec<Mention<'_>>> {
    let mut found = Vec::new();
    for (start, word) in text.match_indices("include").chain(text.match_indices("embed")) {
        let before = text[..start].rsplit('\n').next()?.trim_start_matches('\u{feff}').trim();
        let after = text[start + word.len()..].trim_start_matches("_next");
        if before.ends_with("__has_") && !before.ends_with("define __has_") {
            if let Some(argument) = after.trim_start().strip_prefix('(') {
                found.push(literal(argument)?);
            }
        } else if starts_directive(before) && after.starts_with([' ', '\t', '"', '<', '/', '\\']) {
            found.push(literal(after).unwrap_or(Mention::Computed));
        }
    }
    let assembler_reads_a_file = text.contains(".incbin") || text.contains(".include \\\"");
    (!assembler_reads_a_file).then_some(found)
}

fn starts_directive(line: &str) -> bool {
    line.strip_suffix('#').is_some_and(|rest| rest.is_empty() || rest.trim_end().ends_with("*/"))
}

fn literal(text: &str) -> Option<Mention<'_>> {
    let between =
        |open, close| Some(text.trim_start().strip_prefix(open)?.split_once::<char>(close)?.0);
    between('<', '>').map(Mention::Angled).or(between('"', '"').map(Mention::Quoted))
}

#[cfg(test)]
mod tests {
    use super::Mention::*;
    use super::mentions;

    #[test]
    fn every_header_that_is_named_is_found() {
        let text = "\u{feff}#include<a>\n # include_next \"b/c.h\" // include <no>\n\
            #ifdef __has_include\n#define __has_include(x) 0\n#if __has_include( \"d\" )\n\
            /* These\n #include's are */ \n/**/ #include E\n#embed \"f\"";
        let expected = [Angled("a"), Quoted("b/c.h"), Quoted("d"), Computed, Quoted("f")];
        assert_eq!(mentions(text).unwrap(), expected);
    }

    #[test]
    fn a_file_that_nobody_names_leaves_the_inputs_unknown() {
        for text in ["#if __has_include(A)", r#"asm(".incbin \"a\"")"#, r#"asm(".include \"a\"")"#]
        {
            assert_eq!(mentions(text), None, "{text}");
        }
    }
}
