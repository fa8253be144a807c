//! The phrasings of layouts, in the notation of `rules::pattern`.

use Cue::*;

/// What some words say about where the next values stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// So many lines, or things, come next: as many as the term that was found, or two.
    Rows,
    /// Lines come next, and the text does not say how many.
    Rest,
    /// They are in each of those.
    Each,
    First,
    /// "The second line" and so on, which goes on with the same test or thing.
    Numbered,
    Next,
    Tests,
    /// They are on a line that starts with the number that was found.
    Tag,
}

/// The first match that makes sense wins.
pub const CUES: &[(&str, Cue)] = &[
    ("{ordinal} type|kind", Tag),
    ("type {ordinal}", Tag),
    ("if|when {relation}", Tag),
    ("if|when {word}? {term}? equal|is equal? to? {ordinal} {ahead} ,|then", Tag),
    ("otherwise|else", Tag),
    ("if|when {word}? {term}? is {letter} {ahead} ,|then", Tag),
    ("first|second|third and second|third|fourth line", Rows),
    ("first and only line", First),
    ("then|next ,? there|is|follow|come|will|be* single|one line", Next),
    ("one line {ahead} with|containing", Next),
    ("first|only|single|one|1 st? single|input? line|row", First),
    ("first of them|these|those|which|two", First),
    ("in first string", First),
    ("first {ahead} one? contain", First),
    ("second|third|fourth|fifth|sixth|seventh and? last? input? line", Numbered),
    ("second|third|fourth|fifth {ahead} one|contain", Numbered),
    ("next|following|last|final|another|subsequent {ahead} one|contain", Next),
    ("last|final|another input? line", Next),
    ("{term} more|subsequent|following|next|further|additional|other|nonempty? line|row", Rows),
    ("{term} convex? {word} {word}? follow", Rows),
    ("{term} {word} {word}? , one {word}? per line", Rows),
    ("description of {term} {word}", Rows),
    ("next|following {term} {ahead} contain", Rows),
    ("each of following|next line {ahead} describe|contain", Rest),
    ("next|following|subsequent|remaining|rest of? input? lines", Rest),
    ("next|following|subsequent input? line", Next),
    ("a line", Next),
    ("next come|is {ahead} line", Next),
    ("each|every|per|all of? tests", Tests),
    ("of|for tests", Tests),
    ("{term} th|st", Each),
    ("each|every", Each),
];

/// Words that lead to a declaration.
pub const VERBS: &str = "contain|containing|consist|consisting|follow|followed|given|has|have|is|are|\
    with|form|format|continue|list|include|start|begin|come|read|hold|give|provide|be|by|as|:|\
    describe|there's";
/// Those that surely speak of the input.
pub const SURE_VERBS: &str =
    "contain|containing|consist|continue|follow|followed|following|given|has";
/// Words between two declarations on one line.
pub const JOINTS: &str = "and|,|then|by|follow|;";
/// Words after which the values are only described.
pub const TAILS: &str = "—|:|where|denoting|representing|describing|meaning|indicating|standing|\
    specifying|showing|corresponding|giving";
/// Words of a description by which no later sentence calls the value.
pub const MEASURES: &str =
    "maximum|minimum|total|length|size|first|second|last|adjacent|same|between";
pub const COUNT_OF_TESTS: &str = "number|amount|count of? {gap} tests";

pub const NUMBERS: &str = "integer|number|value|element|coordinate|indices|index|real";
pub const WORDS: &str = "string|word|pattern";
pub const LETTERS: &str = "character|letter|digit|symbol|char|zero|zeroes";
pub const LISTS: &str = "array|sequence|permutation|list";
/// Words before a name that are rules about it.
pub const RULE_ADJECTIVES: &str = "positive|nonnegative|nonzero|distinct|different|unique|binary|\
    lowercase|uppercase|real|even|odd|prime|permutation|nondecreasing|increasing|digit|regular|\
    balanced|correct|bracket";
pub const PLAIN_ADJECTIVES: &str = "a|an|the|single|only|exactly|given|spaced|nonempty|english|latin|\
    more|other|initial|decimal|separated|signed|pair|of|whole";
/// A name, before the words that say what it is.
pub const NAME_FIRST: [&str; 2] = [
    "given? string|array|sequence|permutation? {term} itself? —|:|,|( consisting? of?",
    "array|sequence|permutation {term} consisting? of",
];

/// Rows that are said to hold one of these are words, if nothing else is said to stand in them.
pub const PICTURES: &str =
    "matrix|grid|field|table|board|letter|character|symbol|string|word|pattern|map";
/// Where a name is surely a word's.
pub const A_WORD_NAMED: [&str; 3] = [
    "string {term} {ahead} of|(|,|—|.|consisting",
    "strings {term} and {term}",
    "contain {term} — string",
];

/// Words before a kind of query that does not start its sentence.
pub const BEFORE_A_TAG: &str = ":|format|form|or|either";
pub const SIGN_TAGS: &str = "+|-|?|!|*|#|=|<|>";
pub const NO_TAGS: &str = "if|next|for|follow|type|query";
