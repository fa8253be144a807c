//! The kinds of query, where only the description gives them: `1 x y`: add y to A_x.

use crate::statement::page::Piece;

/// The lines that those draw, one for each first token.
pub fn described(pieces: &[Piece]) -> Vec<String> {
    let texts = pieces.iter().flat_map(|(Piece::Paragraph(texts) | Piece::Block(texts))| texts);
    let mut forms: Vec<String> = Vec::new();
    for form in texts.filter_map(|text| form_in(&text.replace('`', ""))) {
        let is_new = forms.iter().all(|known| known.split(' ').next() != form.split(' ').next());
        forms.extend((is_new && forms.len() < 20).then_some(form));
    }
    forms
}

/// A form starts a sentence, or follows its label or the word "format".
fn form_in(sentence: &str) -> Option<String> {
    let after = |word| sentence.split_once(word).map(|(_, rest)| rest);
    let labelled =
        after(": ").filter(|_| sentence.starts_with("Type") || sentence.starts_with("Query"));
    let starts = [
        Some(sentence),
        labelled,
        after("format "),
        after("form "),
        after("given as "),
        after("query "),
    ];
    starts.into_iter().flatten().find_map(|text| {
        let form =
            text.split([':', '：', '.', ',', '—', '(', ')']).next()?.split(" - ").next()?.trim();
        let mut words = form.split(' ');
        let tag = words.next().filter(|tag| !tag.is_empty())?;
        let is_keyword = tag.len() > 1 && tag.chars().all(|c| c.is_ascii_uppercase());
        let is_tag = is_keyword || tag.len() == 1 && !tag.starts_with(char::is_alphabetic);
        let is_name = |word: &str| {
            let base = word.split('_').next().unwrap_or(word);
            base.len() == 1 && base.starts_with(char::is_alphabetic) && word.len() < 4
        };
        (is_tag && words.all(is_name)).then(|| form.to_string())
    })
}
