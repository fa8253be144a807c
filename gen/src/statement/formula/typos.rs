//! Repairs a slip of one letter in the words on which a reading depends.

const KEY_WORDS: [&str; 9] = [
    "integer",
    "integers",
    "contains",
    "consist",
    "consists",
    "following",
    "separated",
    "characters",
    "distinct",
];

/// Another ending makes another word, such as "separates".
pub fn repaired(word: &str) -> &str {
    // No word is misspelt more often, or in more ways.
    if word.len() > 7
        && word.ends_with("ed")
        && ["gua", "gur", "gar", "gau"].iter().any(|it| word.starts_with(it))
    {
        return "guaranteed";
    }
    let is_meant = |key: &&str| {
        word.len() > 6
            && word.as_bytes().last() == key.as_bytes().last()
            && differ_by_one(word.as_bytes(), key.as_bytes())
    };
    KEY_WORDS.into_iter().find(is_meant).filter(|_| !word.contains('\'')).unwrap_or(word)
}

/// By one letter that is added, dropped or changed, or by two that are swapped.
pub fn differ_by_one(word: &[u8], key: &[u8]) -> bool {
    let same =
        word.iter().zip(key).take_while(|(own, other)| own.eq_ignore_ascii_case(other)).count();
    match (&word[same..], &key[same..]) {
        ([a, b, own @ ..], [c, d, other @ ..]) if (a, b) == (d, c) && own == other => true,
        (own @ [_, own_rest @ ..], other @ [_, other_rest @ ..]) => {
            own_rest == other_rest || own_rest == other || own == other_rest
        }
        _ => false,
    }
}
