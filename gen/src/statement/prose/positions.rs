//! Rewrites the ways to say which line is meant as "the first line contains" and the like.

use crate::statement::facts::Facts;
use crate::statement::formula::{Op, Term, Token, TokenKind, tokens};
use crate::statement::rules::pattern::{find, has, starts};

/// A position, as it stands at the start of a sentence or at its end.
const POSITIONS: [&str; 3] = [
    "in|on first|second|third|fourth|next|last|only|single|one|following input? line|row of? input? file?",
    "in|on each of following|next {term} line",
    "in|on following|next {term} line",
];
const PRESENT: [&str; 2] = [",? there is|are|will be? written|given?", ",? you are given"];
const PASSIVE: &str = "is|are given|written|contained|specified|listed|located|recorded";

/// "For each 1 ≤ i ≤ n, line i+1 contains"
pub fn line_for_each(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    let ranges =
        ["for each|all? 1 ≤ {term} ≤ {term} ,", "for each {term} between|from 1 and|to {term} ,"];
    let range = ranges.iter().find_map(|range| starts(sentence, range))?;
    let lines =
        ["line {term} of? input? {ahead} contain", "{term} th|st line of? input? {ahead} contain"];
    let line = lines.iter().find_map(|line| starts(&sentence[range.length..], line))?;
    let count = Some(&range.terms[1]).filter(|count| facts.can_count(count))?;
    let opening = format!("each of the next {count} lines").replace('*', "×");
    sentence.splice(..range.length + line.length, tokens(&opening));
    Some(())
}

/// USACO's "Lines 2..N+1:", whose first line follows from the layout so far.
pub fn numbered_lines(sentence: &mut Vec<Token>, facts: &Facts) -> Option<()> {
    if let [lines, first, dash, ..] = &mut sentence[..] {
        let is_range =
            lines.is("line") && first.kind == TokenKind::Number && dash.is("-|—|through|to");
        if is_range {
            (dash.kind, dash.text) = (TokenKind::Sign, "…".to_string());
        }
    }
    if let Some(found) = starts(sentence, "line {term} … {term} :") {
        let count = difference(&found.terms[1], &found.terms[0])?.plus(1);
        facts.can_count(&count).then_some(())?;
        let own = ["each line contain|has|describe", "line {term} contain|has|describe|:"];
        let rest = &sentence[found.length..];
        let said_again = own.iter().find_map(|it| starts(rest, it)).map_or(0, |it| it.length);
        let opening = format!("each of the next {count} lines contains").replace('*', "×");
        sentence.splice(..found.length + said_again, tokens(&opening));
    } else {
        let found = starts(sentence, "line {term} :")?;
        sentence.splice(..found.length, tokens("the next line contains"));
    }
    Some(())
}

/// `last - first`, where each name of `first` is a term of the sum `last` too.
fn difference(last: &Term, first: &Term) -> Option<Term> {
    let split = |sum: &Term| {
        let (numbers, names): (Vec<&Term>, Vec<&Term>) =
            sum.operands(Op::Add).into_iter().partition(|it| matches!(it, Term::Number(_)));
        let number = |it: &Term| if let Term::Number(number) = it { *number } else { 0 };
        (
            numbers.into_iter().map(number).fold(0, i128::saturating_add),
            names.into_iter().cloned().collect::<Vec<_>>(),
        )
    };
    let ((high, mut names), (low, earlier)) = (split(last), split(first));
    for name in earlier {
        names.remove(names.iter().position(|it| *it == name)?);
    }
    let sum = names.into_iter().reduce(|left, right| left.join(Op::Add, right));
    Some(sum.unwrap_or(Term::Number(0)).plus(high.saturating_sub(low)))
}

/// "In the first line there is n", and "n is given in the first line".
pub fn position_first(sentence: &mut Vec<Token>) -> Option<()> {
    let (at, found) = POSITIONS.iter().filter_map(|it| find(sentence, it)).min_by_key(|it| it.0)?;
    let is_after_passive = at >= 2 && starts(&sentence[at - 2..], PASSIVE).is_some();
    let is_only_position = !has(&sentence[..at], "line|th|if|each|guaranteed");
    (at == 0 || is_only_position && (is_after_passive || has(&sentence[..at], "there")))
        .then_some(())?;
    let mut position: Vec<Token> = sentence.drain(at..at + found.length).skip(1).collect();
    let lead =
        PRESENT.iter().chain(&[",? is|are|will be?", ","]).find_map(|it| starts(sentence, it));
    sentence.drain(..lead.map_or(0, |lead| lead.length));
    if let Some((at, passive)) = find(sentence, PASSIVE) {
        sentence.drain(at..at + passive.length);
    }
    position.extend(tokens("contains"));
    sentence.splice(..0, position);
    Some(())
}
