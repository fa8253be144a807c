//! Rewrites that run first, so that the other tables need only one spelling.

use super::pattern::{first_words, number_in_words, starts};
use crate::statement::formula::{Term, Token, TokenKind};
use std::collections::BTreeMap;
use std::sync::LazyLock;

const SYNONYMS: &[(&str, &str)] = &[
    ("it|it's|its is? also|additionally? guaranteed ,? that?", "guaranteed"),
    ("it|it's is? also? known ,? that", "guaranteed"),
    ("you|we can|may? safely|also? assume|guarantee|promise that?", "guaranteed"),
    ("additional constraint|constrain on|of|for? input|problem|queries? data? :", "guaranteed"),
    ("it can be guaranteed that?", "guaranteed"),
    ("with additional assurance|guarantee|constraint that", "guaranteed"),
    (
        "given? tests|input|inputs data? is|are|was|were|has|have been? chosen|generated|constructed|designed|made? such|so|in such? way? that",
        "guaranteed",
    ),
    ("given? tests|input|inputs data? will? guarantee|ensure that", "guaranteed"),
    ("you are also? promised|assured|ensured|guaranteed that?", "guaranteed"),
    ("you can|may be sure|certain that", "guaranteed"),
    ("it is|can be? assumed that", "guaranteed"),
    ("is|are? guaranteed to", "guaranteed"),
    ("does|do|will|should|must|can|would? not|never exceed", "atmost"),
    ("doesn't|don't|won't|cannot|can't exceed", "atmost"),
    ("not|no exceeding", "atmost"),
    ("no|not|won't|cannot|can't be? more|greater|larger|bigger|longer|higher than", "atmost"),
    ("no|not be? less|fewer|smaller|shorter than", "atleast"),
    ("less|smaller than? or equal to|than?", "atmost"),
    ("greater|more|larger than? or equal to|than?", "atleast"),
    ("at most", "atmost"),
    ("precisely", "exactly"),
    ("keep in mind", "note"),
    ("add|adding|sum|summing up to", "sum"),
    ("summing|totalling|totaling", "sum"),
    ("up to {ahead} {term}", "atmost"),
    ("at least", "atleast"),
    ("more than once", "twice"),
    ("does|do|will|did not contain|have|include any?", "no"),
    ("doesn't|don't|won't contain|have|include any?", "no"),
    ("without|neither any?", "no"),
    ("input? test case|set", "tests"),
    ("input? data|input set", "tests"),
    ("relatively prime", "coprime"),
    ("set of input|test data", "tests"),
    ("testcase|dataset|test|case|scenario", "tests"),
    ("self? loop|selfloop", "loops"),
    ("multiple|multi|parallel|duplicate|duplicated|repeated|double edge|road|arc", "multiedges"),
    ("rearrangement", "permutation"),
    ("non negative", "nonnegative"),
    ("non empty", "nonempty"),
    ("always hold", "hold"),
    ("floating point", "real"),
    ("non zero", "nonzero"),
    ("non decreasing|descending", "nondecreasing"),
    ("non increasing|ascending", "nonincreasing"),
    ("lower case", "lowercase"),
    ("upper case", "uppercase"),
    ("small {ahead} english|latin|letter", "lowercase"),
    ("capital|big|large {ahead} english|latin|letter", "uppercase"),
    ("pairwise|mutually distinct|different|unique", "distinct"),
    ("space|whitespace separated", "spaced"),
    ("separated by|with single? space|whitespace", "spaced"),
    ("not separated by|with any? space|delimiter|whitespace", "unspaced"),
    ("one way|directional", "directed"),
    ("unidirectional|oriented", "directed"),
    ("non overlapping|intersecting", "disjoint"),
    ("two way|directional", "undirected"),
    ("bidirectional|bidirected|unoriented", "undirected"),
    ("bi directional", "undirected"),
    ("in other words", "ie"),
    ("that is|mean ,", "ie"),
    ("that is {ahead} {relation}", "ie"),
    ("namely|formally", "ie"),
    ("aren't|isn't empty", "nonempty"),
    ("are|is not empty {ahead} and|,", "nonempty"),
    ("not necessarily|necessary", "may"),
];

/// After these, "one way" is a count and no direction.
const BEFORE_A_COUNT: &str = "than|atleast|atmost|exactly|only|print|output|find";

/// For each word, the synonyms that may start with it.
static BY_FIRST_WORD: LazyLock<BTreeMap<&str, Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut index = BTreeMap::<_, Vec<_>>::new();
    for &synonym in SYNONYMS {
        for word in first_words(synonym.0) {
            index.entry(word.trim_end_matches('s')).or_default().push(synonym);
        }
    }
    index
});

/// "two million"
fn large_number(tokens: &[Token]) -> Option<i128> {
    let [count, unit, ..] = tokens else { return None };
    let power = ["thousand", "million", "billion"].iter().position(|word| unit.is(word))?;
    let count = match number_in_words(count) {
        Some(Term::Number(count)) => count,
        _ => count.text.parse::<u16>().ok()?.into(),
    };
    Some(count * 1000_i128.pow(power as u32 + 1))
}

pub fn with_synonyms(mut written: &[Token]) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    while let Some(first) = written.first() {
        if let Some(number) = large_number(written) {
            tokens.push(Token {
                kind: TokenKind::Number,
                text: number.to_string(),
                ..first.clone()
            });
            written = &written[2..];
            continue;
        }
        let is_count = first.is("one") && tokens.last().is_some_and(|last| last.is(BEFORE_A_COUNT));
        let synonyms = BY_FIRST_WORD.get(first.text.to_ascii_lowercase().trim_end_matches('s'));
        let found =
            synonyms.filter(|_| !is_count).into_iter().flatten().find_map(|(phrasing, word)| {
                let length = starts(written, phrasing)?.length;
                Some((
                    length,
                    Token { kind: TokenKind::Word, text: word.to_string(), is_glued: false },
                ))
            });
        let (length, token) = found.unwrap_or_else(|| (1, first.clone()));
        tokens.push(token);
        written = &written[length..];
    }
    tokens
}
