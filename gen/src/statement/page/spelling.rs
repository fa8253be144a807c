//! One spelling for each symbol, and where sentences end.

#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 15] = [
    ("≦⩽", "≤"), ("≧⩾", "≥"), ("⋅·∙∗✕", "×"), ("−－", "-"), ("⋯‥⋱", "…"), ("∣", "|"), ("＜", "<"),
    ("“”«»", "\""), ("‘’′", "'"), ("⇒", "⟹"), ("\u{200b}\u{2061}\u{feff}†‡・•", ""), ("α", "alpha"),
    ("β", "beta"), ("γ", "gamma"), ("ﬁ", "fi"),
];
#[rustfmt::skip]
const TYPED: [(&str, &str); 26] = [
    ("^{th}", "-th"), ("^th", "-th"), ("'th", "-th"), (":th ", "-th "), ("\u{ad}", " "),
    (" ith ", " i-th "), (" jth ", " j-th "),
    (" и ", " and "), ("seperated", "separated"), (" ^", "^"), ("^ ", "^"),
    (". . .", "…"), ("....", "…"), ("...", "…"), (" ..,", " …,"), ("×××", "…"), ("<=", "≤"), (">=", "≥"),
    (" != ", "≠"), ("\u{338}=", "≠"), ("i. e.", "i.e."),
    ("_ij", "_{i,j}"), ("_{ij}", "_{i,j}"), ("_{ji}", "_{j,i}"), ("_{ii}", "_{i,i}"), ("e. g.", "e.g."),
];
const MAX_ARGUMENT_CHARS: usize = 40;
const ABBREVIATIONS: [&str; 8] = ["i.e.", "e.g.", "Mr.", "Ms.", "Dr.", "Div.", "resp.", "vs."];

pub fn normalised(text: &str) -> String {
    let text = &text.replace("`–`", "`-`");
    let is_balanced = text.matches('`').count() % 2 == 0;
    let parts = text.split(|c| c == '`' && is_balanced).enumerate();
    let parts =
        parts.map(|(at, part)| if at % 2 == 0 { respelled(part) } else { part.to_string() });
    let text = parts.collect::<Vec<String>>().join("`");
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" ");
    // The sign before dots is often left out.
    text.replace("_2… <", "_2 < … <").replace("_2… ≤", "_2 ≤ … ≤")
}

fn respelled(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match SPELLINGS.iter().find(|(from, _)| !c.is_ascii() && from.contains(c)) {
            Some((_, to)) => plain += to,
            None if c == '\n' => {}
            None => plain.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
    // "a–z" is a range, and any other such dash a pause.
    let plain = ["a–z", "A–Z", "0–9"]
        .iter()
        .fold(plain, |text, run| text.replace(run, &run.replace('–', "-")));
    let plain = TYPED.iter().fold(plain, |text, (from, to)| text.replace(from, to));
    let (mut text, mut rest) = (String::new(), &plain[..]);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        if let Some((run, after)) = run_in_script(c, rest) {
            (text, rest) = (text + &run, after);
            continue;
        }
        let is_between_terms = text.ends_with(|c: char| c.is_alphanumeric() || ")}|…".contains(c))
            && rest.starts_with(|c: char| c.is_alphanumeric() || "({|…-".contains(c));
        match c {
            '{' if text.ends_with(['_', '^']) && bare_script(rest).is_some() => {
                let script = bare_script(rest).unwrap_or("");
                text += script;
                rest = &rest[script.len() + 1..];
            }
            ' ' | ',' if is_within_number(&text, rest) => {}
            ',' if groups_thousands(&text, rest) => {}
            '.' if is_range(&text, rest) => (text, rest) = (text + "…", &rest[1..]),
            '0'..='9' if rest.starts_with("_i") && is_label(&text, &rest[2..]) => {
                (text, rest) = (format!("{text}_{{{c},i}}"), &rest[2..])
            }
            '0'..='9' if is_label(&text, rest) => text.extend(['_', c]),
            '(' if is_index(&text, rest) => (text, rest) = (text + "_" + &rest[..1], &rest[2..]),
            '–' if is_minus(&text, rest) => text.push('-'),
            '*' if is_between_terms => text.push('×'),
            'x' if text.trim_end().ends_with(|c: char| c.is_ascii_digit())
                && rest.trim_start().starts_with("10^") =>
            {
                text.push('×')
            }
            '≤' | '≥' | '≠' | '∈' | '⟹' => text += &format!(" {c} "),
            '<' | '>' | '=' if is_between_terms => text += &format!(" {c} "),
            _ => text.push(c),
        }
    }
    text
}

/// `a_{1…n}` as `a_1,…,a_n`, and the text after it.
fn run_in_script(name: char, after: &str) -> Option<(String, &str)> {
    let script = after.strip_prefix("_{1").filter(|_| name.is_ascii_alphabetic())?;
    let last = script.trim_start_matches([',', ' ', '.', '…']);
    let dots = &script[..script.len() - last.len()];
    let (last, rest) = last.split_at_checked(1)?;
    let rest = rest.strip_prefix('}').filter(|_| dots.contains('…') || dots.contains(".."))?;
    Some((format!("{name}_1,…,{name}_{last}"), rest))
}

/// The script that `text` starts with, if it needs no braces.
fn bare_script(text: &str) -> Option<&str> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let is_letter = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let (script, rest) = text.split_at(if is_letter { 1 } else { digits });
    let after = rest.strip_prefix('}')?;
    (!script.is_empty() && !after.starts_with(char::is_alphanumeric)).then_some(script)
}

/// Whether a blank or a comma only groups digits, as in `200 000` and `998 244 353`.
fn is_within_number(before: &str, after: &str) -> bool {
    let digits_before = before.bytes().rev().take_while(u8::is_ascii_digit).take(13).count();
    let is_group = after.bytes().take_while(u8::is_ascii_digit).take(4).count() == 3;
    let is_known = after.starts_with('0') || before.ends_with("998") || before.ends_with("998244");
    (1..13).contains(&digits_before) && is_group && is_known
}

/// `1,024`, but not `(1,100)`, `min(n/2,100)` or `a ≤ 5,100 ≤ b`.
fn groups_thousands(before: &str, after: &str) -> bool {
    let digits = before.bytes().rev().take_while(u8::is_ascii_digit).take(13).count();
    let is_group = after.bytes().take_while(u8::is_ascii_digit).take(4).count() == 3;
    if !(1..13).contains(&digits) || !is_group {
        return false;
    }
    let (lead, tail) = (&before[..before.len() - digits], after[3..].trim_start());
    let signs = ['≤', '<', '≥', '>'];
    let is_between_bounds = lead.trim_end().ends_with(signs) && tail.starts_with(signs);
    let is_listed = lead.trim_end_matches('-').ends_with(['(', '[', '{', ',', '_', '^'])
        && !tail.starts_with(signs);
    let near =
        &lead[lead.char_indices().rev().take(MAX_ARGUMENT_CHARS).last().map_or(0, |it| it.0)..];
    let call = near.rfind("min(").max(near.rfind("max(")).map_or("", |at| &near[at..]);
    let ends_argument =
        !call.contains(',') && call.matches('(').count() > call.matches(')').count();
    !is_between_bounds
        && !is_listed
        && !ends_argument
        && !tail.starts_with(",…")
        && !lead.ends_with("= ")
}

/// The dash of `2^31 – 1` or `(k ≤ n – 1)`, which is no pause.
fn is_minus(before: &str, after: &str) -> bool {
    let mut words = before.split_whitespace().rev();
    let (last, sign) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    let tail = after.trim_start().strip_prefix(|c: char| c.is_ascii_digit());
    let ends_term = |tail: &str| tail.is_empty() || tail.starts_with([')', '.', ',', ';', '≤']);
    let is_glued = last.len() == 1
        && last.starts_with(char::is_alphabetic)
        && before.ends_with(last)
        && after.starts_with("1 ");
    is_glued
        || (last.contains('^') || last.len() == 1 && ["≤", "<"].contains(&sign))
            && tail.is_some_and(|tail| ends_term(tail.trim_start()))
}

/// The first dot of `2..N`.
fn is_range(before: &str, after: &str) -> bool {
    before.ends_with(char::is_alphanumeric)
        && after.strip_prefix('.').is_some_and(|end| {
            end.trim_start_matches(['+', '-']).starts_with(char::is_alphanumeric)
        })
}

/// The bracket of `x(i)`.
fn is_index(before: &str, after: &str) -> bool {
    let mut back = before.chars().rev();
    back.next().is_some_and(|letter| letter.is_ascii_alphabetic())
        && back.next().is_none_or(|c| " (,|…".contains(c))
        && matches!(after.as_bytes(), [index, b')', ..] if b"ij12nmNM".contains(index))
}

/// The digit of `x1`.
fn is_label(before: &str, after: &str) -> bool {
    let mut back = before.chars().rev();
    back.next().is_some_and(|letter| letter.is_ascii_alphabetic())
        && back.next().is_none_or(|c| " (,|".contains(c))
        && !after.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c))
}

pub fn sentences(paragraph: &str) -> Vec<String> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    let (mut depth, mut is_code) = (0_usize, false);
    for (at, c) in paragraph.char_indices() {
        match c {
            '`' => is_code = !is_code,
            '(' if !is_code => depth += 1,
            ')' if !is_code => depth = depth.saturating_sub(1),
            ' ' if !is_code
                && ends_sentence(&paragraph[start..at], &paragraph[at + 1..], depth) =>
            {
                sentences.push(paragraph[start..at].to_string());
                (start, depth) = (at + 1, 0);
            }
            // The blank after a full stop may be missing.
            'A'..='Z'
                if !is_code
                    && depth == 0
                    && lacks_blank(&paragraph[start..at], &paragraph[at + 1..]) =>
            {
                sentences.push(paragraph[start..at].to_string());
                start = at;
            }
            _ => {}
        }
    }
    sentences.push(paragraph[start..].to_string());
    sentences
}

fn lacks_blank(before: &str, after: &str) -> bool {
    let word = before.strip_suffix('.').and_then(|it| it.rsplit(' ').next()).unwrap_or("");
    (word.ends_with(')') || word.len() > 3 && word.chars().all(char::is_lowercase))
        && after.starts_with(char::is_lowercase)
}

/// `depth` brackets are open, though copied text may only be naming the character `(`.
fn ends_sentence(before: &str, after: &str, depth: usize) -> bool {
    // USACO labels its lines, and ends them with no full stop.
    let label = after
        .strip_prefix("Line ")
        .or(after.strip_prefix("Lines "))
        .and_then(|it| it.split(' ').next());
    if depth == 0
        && before.starts_with("Line")
        && !before.ends_with(':')
        && label.is_some_and(|it| it.ends_with(':'))
    {
        return true;
    }
    let Some(words) = before.trim_end_matches(')').strip_suffix(['.', '?', '!']) else {
        return false;
    };
    let names_a_character = words.ends_with([' ', ',']) || words.is_empty();
    let mut next = after.strip_prefix('(').unwrap_or(after).chars();
    let (first, second) = (next.next().unwrap_or(' '), next.next().unwrap_or(' '));
    let starts_word = first.is_uppercase() && second.is_lowercase();
    let starts_formula = depth == 0 && !after.starts_with('(') && !second.is_lowercase();
    (starts_word || starts_formula && !names_a_character)
        && !ABBREVIATIONS.iter().any(|short| before.ends_with(short))
}
