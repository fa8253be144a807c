//! Whether several answers are right. A statement may say so, or only describe what it wants built.

use super::shown::{has_one_value_a_test, shows_witness};
use crate::statement::formula::{Term, Token, TokenKind};
use crate::statement::page::ShownSample;
use crate::statement::rules::pattern::{find, has, says, starts};

/// These say so wherever they stand.
pub const ANY_WILL_DO: &[&str] = &[
    "print|output|printing|outputting|return|report|display|submit out? any|anyone|whichever|whatever",
    "print|output arbitrary",
    "print|output either of|one",
    "print|output one {ahead} .|such|way|possible|valid|example",
    "print|output one of them|these|those|possible|valid|optimal",
    "any {gap} can|may be printed|output|reported|given",
    "any valid|correct? {gap} will|would|is|are be? considered|judged? as? accepted|correct|acceptable|fine|do|allowed|ok|suffice",
    "accept any",
    "print|output|printed|list|listed {gap} ,? in any|arbitrary order",
    "order {gap} does|doesn't not? matter {ahead} .",
    "not|don't|no required|necessary|have|need? to minimize|maximize|minimise",
];
/// These do in the Output section.
pub const A_CHOICE: &[&str] = &[
    "multiple|several|many|various possible|valid|correct|optimal|such|different|suitable* answer|solution",
    "use any of them",
    "solution|answer need|may|might|is not necessarily? be? unique",
    "more than one possible|valid|correct|optimal|such* answer|solution",
    "—|:|contain|find|choose any",
    "one|any such",
    "ie|and|of any {word} {word}? which|that|such",
    "ie any",
    "describe|give any valid",
    "print|output a|an valid|possible|suitable|example",
    ",|( in? arbitrary|any order )",
    "indices|description|element of any",
    "integers {list} in any|arbitrary order",
    "print|output such a {word}",
    "print|output numbers|indices of selected|chosen",
    "following conditions should|must be satisfied",
    "print|output {gap} {list}? in some order",
];
/// How a sentence supposes that several answers fit. The rest of it leaves the choice, or makes it.
pub const A_TIE: &[&str] = &[
    "if|when|tests|should|among|of {gap} multiple|several|many",
    "if|when|tests|should {gap} more than one",
    "if|when|tests {gap} two or more",
    "if {gap} not unique",
    "tie|tied",
];
const FREE: &str = "any|anyone|arbitrary|arbitrarily|whichever|whatever|either";
const CHOOSING: &str = "lexicographically|alphabetically|smallest|largest|minimum|maximum|minimal|\
    maximal|least|greatest|lowest|highest|shortest|longest|fewest|biggest|earliest|latest|first|last|\
    leftmost|rightmost|topmost|closest|nearest|smaller|larger|lower|higher|earlier|later|minimize|\
    maximize|minimizes|maximizes|ambiguous";
const PRINTING: &str =
    "print|output|report|return|choose|pick|select|find|prefer|take|break|broken";

/// How an Output section asks for a thing of several parts.
pub const A_STRUCTURE: &[&str] = &[
    "{term} distinct|different? {word}? {word}? integers|numbers|characters|lines|pairs|letters|indices",
    "print|output|contain|containing|followed {gap} {term}? {gap} permutation|string|array|sequence|\
     matrix|grid|table|indices|path|coloring|colouring|list|description",
];
/// How it asks for what has one value.
pub const A_QUANTITY: &[&str] = &[
    "maximum|minimum|maximal|minimal|smallest|largest|greatest|modulo|response|whether",
    "sum|length|size of",
    "nearest|closest|farthest|probability",
    "number of",
    "answer|answers to|for|when|if|after",
];
/// How a statement asks for any thing that fits.
pub const A_CONSTRUCTION: &[&str] = &[
    "construct|build|create|design|invent a|an|any|such|some|one|two",
    "find|restore|recover|reconstruct|provide|present|show|give out? any|such|some|one|two {word}",
    "find|restore|recover|reconstruct|provide|print {ahead} a|an",
    "any {word}? solution|answer|way|one",
];
/// How an Output section tells that it wants a witness, where one exists.
pub const A_WITNESS: &[&str] = &[
    "otherwise|else ,? {gap} {term}? {gap} yes",
    "yes {gap} ,? and? followed|then",
    "if answer is yes",
    "tests of yes|positive",
    "impossible|possible to",
    MORE_LINES,
    "no solution|answer|way|such",
    "such that",
    "satisfies|satisfying|satisfy|satisfied|suitable|valid|chosen|chose|choose|selected",
    "number of {word}? operations|moves|steps|swaps|actions",
];
/// Words before a request, as against a tale of what was built.
const ASKING: &str =
    "task|goal|help|need|ask|asked|you|please|want|if|otherwise|must|should|determine";
const MORE_LINES: &str = "next|following|last {term} lines";
const OPTIMUM: &str = "maximum|minimum|maximal|minimal|smallest|largest";
const A_LATER_LINE: &[&str] = &["second|next line", "then|next ,? print|output"];
const ONE_ANSWER: &str =
    "unique|uniquely|lexicographically|lexicographical|alphabetical|modulo|leftmost|rightmost";
const THE_LEAST: &str =
    "lexicographically smallest|least|minimal|minimum|largest|greatest|first|last|maximal|maximum";
const ALL_OF_THEM: &[&str] = &["print|output|list|containing of? all", "sorted|ordered"];
const IN_ORDER: &[&str] = &["in increasing|ascending order", "only one possible"];

pub fn are_several(output: &[Vec<Token>], story: &[Vec<Token>], samples: &[ShownSample]) -> bool {
    // A tie in the story may be one between its characters.
    let on_answers =
        story.iter().filter(|tokens| has(tokens, "print|output|answer|solution|report"));
    let ties: Vec<&[Token]> =
        output.iter().chain(on_answers).filter_map(|it| after_tie(it)).collect();
    // Where one number is asked for, a story's "any" is about something else.
    let is_plain = |sample: &ShownSample| has_one_value_a_test(sample, false, true);
    let is_single = |tokens: &[Token]| {
        says(tokens, &["single|one integer|number"])
            || !samples.is_empty() && samples.iter().all(is_plain)
    };
    let is_one_number = matches!(output, [only] if says(only, A_QUANTITY) && is_single(only));
    if ties.iter().any(|rest| is_left_free(rest))
        || output
            .iter()
            .chain(story.iter().filter(|_| !is_one_number))
            .any(|tokens| allows_any(tokens))
    {
        return true;
    }
    let leaves_choice = |tokens: &Vec<Token>| {
        let is_settled = has(tokens, CHOOSING) && !has(tokens, "any")
            || has(tokens, "unique") && !has(tokens, "not")
            || says(tokens, &["exactly|only|atleast one such"]);
        says(tokens, A_CHOICE) && !is_settled
    };
    !ties.iter().any(|rest| is_settled(rest))
        && (output.iter().any(leaves_choice)
            || asks_for_a_value_that_fits(output, story)
            || is_constructive(output, story, samples))
}

/// "Do not print any spaces" allows nothing.
fn allows_any(tokens: &[Token]) -> bool {
    let mut found = ANY_WILL_DO.iter().filter_map(|phrasing| find(tokens, phrasing));
    found.any(|(at, _)| !has(&tokens[at.saturating_sub(3)..at], "not|don't|never|no|cannot"))
}

/// What a sentence says to do where several answers fit: its words outside that supposition.
fn after_tie(tokens: &[Token]) -> Option<&[Token]> {
    let (at, found) = A_TIE.iter().find_map(|phrasing| find(tokens, phrasing))?;
    let rest = &tokens[at + found.length..];
    let verb = rest.iter().position(|token| token.is(PRINTING));
    match verb.into_iter().chain(rest.iter().position(|token| token.is(",|—"))).min() {
        Some(start) => Some(&rest[start..]),
        None if has(&tokens[..at], "break|breaking") => Some(rest),
        None => Some(&tokens[..at]),
    }
}

fn is_left_free(rest: &[Token]) -> bool {
    let free = rest.iter().position(|token| token.is(FREE));
    free.is_some_and(|at| {
        let is_aside = has(&rest[..at], "if|no|not") || says(rest, &["any number"]);
        !is_aside && (!has(&rest[..at], CHOOSING) || says(rest, &["any of|one"]))
    }) || says(rest, &["does|doesn't not? matter"])
}

/// "…, print the leftmost", "…, print all of them" and "…, print -1" leave one answer.
fn is_settled(rest: &[Token]) -> bool {
    has(rest, CHOOSING) && !says(rest, &["first|last line"])
        || says(rest, &["print|output them? all", "print|output -"])
}

/// "Print an odd integer x such that …" asks for no optimum.
fn asks_for_a_value_that_fits(output: &[Vec<Token>], story: &[Vec<Token>]) -> bool {
    let describes = |tokens: &Vec<Token>| {
        let Some((end, _)) = find(tokens, "such that") else { return false };
        let verb = tokens[..end].iter().rposition(|token| token.is("print|output"));
        verb.map(|at| &tokens[at..end]).is_some_and(|asked| {
            has(asked, "an|a|two|three")
                && asked.iter().any(|it| it.kind == TokenKind::Name)
                && !has(asked, "if|the|—|:|each")
                && !says(tokens, A_QUANTITY)
        })
    };
    output.iter().any(describes) && !output.iter().chain(story).any(|it| has(it, ONE_ANSWER))
}

/// Whether the answer is a thing that is only described, so that others may fit the description too.
fn is_constructive(output: &[Vec<Token>], story: &[Vec<Token>], samples: &[ShownSample]) -> bool {
    let is_of_words = output.iter().any(|tokens| has(tokens, "string|digit|character|letter"));
    let has_tests = output.iter().any(|tokens| has(tokens, "each|every|tests|query|queries|line"));
    let is_plain = |sample: &ShownSample| has_one_value_a_test(sample, is_of_words, has_tests);
    if !samples.is_empty() && samples.iter().all(is_plain)
        || story.iter().any(|tokens| says(tokens, &[THE_LEAST, "finding all"]))
        || output.iter().any(|tokens| has(tokens, ONE_ANSWER) || says(tokens, IN_ORDER))
    {
        return false;
    }
    let structures: Vec<&[Token]> =
        (0..output.len()).filter_map(|at| structure(&output[at..])).collect();
    let is_asked = |tokens: &Vec<Token>| {
        let found = A_CONSTRUCTION.iter().find_map(|phrasing| find(tokens, phrasing));
        found.is_some_and(|(at, _)| {
            let (before, rest) = tokens.split_at(at);
            // "Print a line" asks for nothing to be built, and "each is the least …" leaves no choice.
            let is_fixed = starts(rest, "print single|line|string|binary|integer|number").is_some()
                || says(rest, &["where each {word} is|has smallest|largest|least|greatest"]);
            !is_fixed
                && (at == 0 || has(before, ASKING))
                && !has(before, "number|many|count|sum|example")
        })
    };
    let is_drawn = output.iter().any(|tokens| find(tokens, "following format").is_some());
    let is_witness = |tokens: &Vec<Token>| {
        let mut found = A_WITNESS.iter().filter_map(|phrasing| find(tokens, phrasing));
        found.any(|(_, found)| !found.terms.iter().any(is_plain_count))
    };
    // "Print the least number of moves. Then print the moves."
    let follows_optimum =
        output.first().is_some_and(|first| has(first, OPTIMUM) && structure(output).is_none());
    let wants_witness = output.iter().any(is_witness)
        || follows_optimum && output.iter().any(|tokens| says(tokens, A_LATER_LINE))
        || structures.iter().any(|tokens| has_free_values(tokens));
    let lists_all = output.iter().any(|tokens| says(tokens, ALL_OF_THEM));
    let has_parts = is_drawn || !structures.is_empty();
    has_parts && (wants_witness || output.iter().chain(story).any(is_asked))
        || !lists_all && samples.iter().any(shows_witness)
}

/// The first of the sentences from where it asks for a thing of several parts, if it does.
fn structure(sentences: &[Vec<Token>]) -> Option<&[Token]> {
    let is_on_each = |tokens: &[Token]| tokens.iter().take(4).any(|token| token.is("th"));
    let tokens = sentences.first().filter(|it| !is_on_each(it) || says(it, &[MORE_LINES]))?;
    let (at, found) = A_STRUCTURE.iter().find_map(|phrasing| find(tokens, phrasing))?;
    let (phrase, rest) = tokens[at..].split_at(found.length);
    let is_plain = found.terms.iter().any(is_plain_count)
        || has(phrase, "if")
        || rest.first().is_some_and(|word| word.kind == TokenKind::Quoted);
    let aside =
        find(&tokens[at..], "where {term} is").map_or(tokens.len(), |(aside, _)| at + aside);
    // "Print n integers. The i-th is the least cost."
    let sequel = sentences.get(1).filter(|next| {
        is_on_each(next) || starts(next, "for each|every").is_some() && !has(next, "tests")
    });
    let is_fixed = is_determined(&tokens[at..aside])
        || sequel.is_some_and(|next| is_determined(next))
        || find(tokens, "where {term} is most|least|largest|smallest|maximum|minimum")
            .is_some_and(|(_, it)| it.terms[0].bare_name().is_none());
    (!is_plain && !is_fixed).then_some(&tokens[at..])
}

/// Whether the words tell the one value of each part.
fn is_determined(tokens: &[Token]) -> bool {
    says(tokens, A_QUANTITY)
        || find(tokens, "th character|symbol|element")
            .is_some_and(|(at, _)| has(&tokens[at..], "if"))
        || says(tokens, &["where {relation} if", "th {gap} be|is equal to {ahead} the"])
}

/// A line for each test or query is a list of plain answers.
fn is_plain_count(count: &Term) -> bool {
    *count == Term::Number(1) || count.bare_name().is_some_and(|name| "tTqQ".contains(name))
}

/// Only what the solver chooses needs bounds: "n integers x_i (1 ≤ x_i ≤ n)".
fn has_free_values(tokens: &[Token]) -> bool {
    let is_free = |bounds: &Term| bounds.names().iter().any(|name| !name.indices.is_empty());
    find(tokens, "( {relation}").is_some_and(|(_, found)| is_free(&found.terms[0]))
}
