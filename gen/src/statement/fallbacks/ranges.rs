//! Phrases that give a range or a length, whatever their sentence says besides.

use crate::statement::facts::{Facts, Quality, Rule, Value};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{Found, find, has, says, starts};

/// Each has the upper bound last.
const RANGES: [&str; 15] = [
    "minimum length of? {term} and maximum length of? {term}",
    "maximum length of? {term}",
    "between|from {term} and|to|till|through|—|… {term}",
    "range|interval of|from? [? {term} …|,|to|through +? {term}",
    "atleast {term} {word}? and|but atmost {term}",
    "integer|number {term} … {term}",
    "{term} to {term} {ahead} {gap} character|letter|symbol|digit",
    "atmost {term}",
    "is|are|be ≤ {term}",
    "bounded by {term}",
    "(|, about|around {term} )",
    "not exceed|exceeding {term}",
    "as high|large as {term}",
    "no|not|can't|cannot {word}? {word}? {word}? {word}? {word}? larger|longer|greater|more than {term}",
    "less|smaller|fewer than|then {term}",
];
pub const UNITS: &str = "second|minute|hour|meter|metre|centimeter|centimetre|kilometer|dollar|cent|gram|kilogram|degree";
const LETTERS: &str = "character|letter|symbol|digit|lowercase|uppercase";

pub struct Range<'a> {
    /// The words before it.
    pub subject: &'a [Token],
    pub low: Option<Term>,
    pub high: Term,
    /// The few words after it.
    pub unit: &'a [Token],
}

pub fn ranges<'a>(tokens: &'a [Token], facts: &Facts) -> Vec<Range<'a>> {
    let (mut ranges, mut start, mut at) = (Vec::new(), 0, 0);
    while at < tokens.len() {
        let rest = &tokens[at..];
        let found = RANGES
            .iter()
            .find_map(|range| starts(rest, range))
            .or_else(|| of_other_name(&tokens[..at], rest, facts));
        let found =
            found.filter(|it| it.terms.iter().all(|end| facts.can_count(end) || is_real(end)));
        let Some(mut found) = found else {
            at += 1;
            continue;
        };
        let end = at + found.length;
        let unit = &tokens[end..tokens.len().min(end + 5)];
        let unit = &unit[..unit.iter().position(|it| it.is("and|but")).unwrap_or(unit.len())];
        let clause = &tokens[start..end + unit.len()];
        let high = found.terms.remove(found.terms.len() - 1);
        let high = if tokens[at].is("less|smaller|fewer") { high.plus(-1) } else { high };
        let low = found.terms.pop().or_else(|| match () {
            _ if has(clause, "absolute|module|modulus") => Some(match high {
                Term::Number(high) => Term::Number(-high),
                _ => Term::Number(0).join(Op::Sub, high.clone()),
            }),
            _ if has(clause, "nonnegative") => Some(Term::Number(0)),
            _ => has(clause, "positive|natural").then_some(Term::Number(1)),
        });
        // "No word is longer than 9" has its subject inside.
        let subject = &tokens[start
            ..if tokens[at].is("no|minimum|maximum") || tokens[at + 1].is("≤") {
                end - 1
            } else {
                at
            }];
        ranges.push(Range { subject, low, high, unit });
        (start, at) = (end, end);
    }
    if ranges.is_empty() {
        ranges.extend(integer_type(tokens));
    }
    ranges
}

/// `1 ≤ p_i ≤ 9` or "1 ≤ each price ≤ 9", where the input has no such name.
fn of_other_name(before: &[Token], tokens: &[Token], facts: &Facts) -> Option<Found> {
    let is_phrase = |found: &Found| {
        let between = tokens[..found.length].split(|it| it.is("≤|<")).nth(1).unwrap_or_default();
        between.iter().any(|it| it.kind == TokenKind::Word)
    };
    if let Some(mut found) = starts(tokens, "{term} ≤ {gap} ≤|< {term}").filter(is_phrase) {
        found.terms[1] = found.terms[1].plus(-i128::from(has(&tokens[..found.length], "<")));
        return Some(found);
    }
    let is_length = has(&before[before.len().saturating_sub(4)..], "length");
    let mut found = starts(tokens, "( {term} ≤ {term} ≤ {term} )")
        .or_else(|| starts(tokens, "{term} ≤ {term} ≤ {term}").filter(|_| is_length))?;
    let name = found.terms.remove(1);
    ((is_length || name.bare_name().is_none()) && facts.value(name.as_name()?).is_none())
        .then_some(found)
}

fn is_real(term: &Term) -> bool {
    matches!(term, Term::Decimal(_))
}

/// That of "a 32-bit integer".
fn integer_type(sentence: &[Token]) -> Option<Range<'_>> {
    let &Term::Number(bits @ (16 | 32 | 64)) = find(sentence, "{term} bit")?.1.terms.first()?
    else {
        return None;
    };
    let limit = 1_i128 << (bits - i128::from(!has(sentence, "unsigned")));
    let low = match () {
        _ if has(sentence, "positive|natural") => 1,
        _ if has(sentence, "unsigned|nonnegative") => 0,
        _ => -limit,
    };
    let (low, high) = (Some(Term::Number(low)), Term::Number(limit - 1));
    (!has(sentence, "answer|result|output")).then_some(Range {
        subject: sentence,
        low,
        high,
        unit: &[],
    })
}

/// None if the range is of something else, or a sample breaks it.
pub fn bounds(value: &Value, range: &Range, facts: &Facts) -> Option<Vec<Rule>> {
    let Range { subject, low, high, unit } = range;
    let own = Term::name(&value.name);
    let noun = unit
        .iter()
        .find(|it| !it.is("such"))
        .filter(|it| it.text.len() > 3 && it.text.ends_with('s'));
    if let Some(&Term::Number(digits @ 1..)) =
        Some(high).filter(|_| !value.is_word && noun.is_some_and(|it| it.is("digit")))
    {
        let is_whole = !has(unit, "after") && !facts.is_count(value);
        let limit = Term::parse(&format!("10^{{{digits}}}")).filter(|_| is_whole)?;
        let low = Term::Number(i128::from(has(subject, "positive|natural")));
        return Some(vec![
            Rule::Holds(low.join(Op::Le, own.clone())),
            Rule::Holds(own.join(Op::Lt, limit)),
        ]);
    }
    let is_length = has(unit, LETTERS)
        || has(unit, "long")
        || value.is_word
            && says(subject, &["length|long|longer|size", "number of character|symbol"])
        || value.is_word
            && facts.values().count() == 1
            && (says(subject, &["number of"])
                || has(subject, "consist|is")
                    && !unit.is_empty()
                    && unit[0].kind == TokenKind::Word);
    // "At most 9 boxes" bounds the number of boxes.
    let is_of_tests = facts.tests.and_then(|at| facts.count_at(at)) == Some(&own);
    let counts = |noun: &Token| {
        value.about.iter().any(|it| noun.is(it))
            && (facts.is_single(&value.name) || value.sentence.contains(&high.to_string()))
            || is_of_tests && noun.is("tests")
            || noun.is(UNITS) && !is_of_tests
    };
    (value.is_word == is_length && (is_length || noun.is_none_or(counts))).then_some(())?;
    let low = low.clone().filter(|low| !facts.is_count(value) || matches!(low, Term::Number(0..)));
    let size =
        |token: &String| if value.is_word { Some(token.len() as f64) } else { token.parse().ok() };
    let is_broken = |seen: f64| {
        matches!(*high, Term::Number(high) if seen > high as f64)
            || matches!(low, Some(Term::Number(low)) if seen < low as f64)
    };
    let seen = facts.observed.get(&value.name).into_iter().flatten().filter_map(size);
    let outside: Vec<f64> = seen.filter(|&it| is_broken(it)).collect();
    // "Either -1, or between 1 and 9"
    let may_be_missing = says(subject, &["- 1"]) && outside.iter().all(|&it| it == -1.0);
    let mut names = low.iter().chain([high]).flat_map(Term::names);
    ((outside.is_empty() || may_be_missing) && names.all(|name| !value.is_called(name)))
        .then_some(())?;
    let own = if value.is_word { own.inside(Func::Abs) } else { own };
    let low = low.clone().map(|low| low.join(Op::Le, own.clone()));
    let ends: Vec<Term> = low.into_iter().chain([own.clone().join(Op::Le, high.clone())]).collect();
    if outside.is_empty() {
        return Some(ends.into_iter().map(Rule::Holds).collect());
    }
    Some(vec![Rule::Holds(own.join(Op::Eq, Term::Number(-1)).join(Op::Or, Term::all(ends)?))])
}

/// "With two digits after the point", for the values that the samples show to be real.
pub fn decimals(text: &str, facts: &Facts) -> Vec<Rule> {
    let phrases = [
        "{term} digit after|of|past decimal|point|period|precision",
        "{term} decimal|fractional place|digit",
        "atmost|exactly {term} decimals",
    ];
    let is_real = |value: &&Value| {
        let told = facts.rules.iter().filter_map(|stated| match stated.rule {
            Rule::Is(_, Quality::Real(count)) if stated.rule.mentions(&value.name) => Some(count),
            _ => None,
        });
        told.max().map_or(facts.shows_point(value) && !value.is_word, |count| count.is_none())
    };
    let reals: Vec<&Value> = facts.values().filter(is_real).collect();
    let tokens = if reals.is_empty() { Vec::new() } else { Sentence::new(text, facts).tokens };
    let found = phrases.iter().find_map(|phrase| find(&tokens, phrase)?.1.terms.pop());
    let Some(Term::Number(count @ 1..=18)) = found else { return Vec::new() };
    let is_declared = |value: &&Value| value.sentence == text;
    let meant = reals.iter().filter(|it| is_declared(it) || !reals.iter().any(is_declared));
    meant.map(|it| Rule::Is(Term::name(&it.name), Quality::Real(Some(count as usize)))).collect()
}
