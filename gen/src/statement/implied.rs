//! Bounds that the sections on the input leave out: those in the story, and those of numbered things.

use super::facts::{Content, Facts, LineItem, Quality, Rule, Stated, Value};
use super::formula::{Name, Op, Term, Token, TokenKind};
use super::page::{MAX_SENTENCES, Page, sentences};
use super::rules::Sentence;
use super::rules::pattern::{bracketed, find, has, starts};
use super::write;
use crate::statement::formula::Func;

const NUMBERINGS: [&str; 3] = [
    "numbered|labeled|labelled|indexed {gap} 0|1 ,? 1|2? ,? … ,? {term}",
    "numbered|labeled|labelled|indexed {gap} 0|1 to|through {term}",
    "numbered|labeled|labelled|indexed {gap} between 0|1 and {term}",
];

/// USACO bounds a value where its story brings it in: "N cows (1 ≤ N ≤ 100)".
pub fn from_story(facts: &mut Facts, page: &Page) {
    let unbounded: Vec<Value> =
        facts.values().filter(|it| !has_upper_bound(it, facts)).cloned().collect();
    if unbounded.is_empty() || !page.constraints.is_empty() {
        return;
    }
    let mut found: Vec<(&str, Vec<Token>, Term)> = Vec::new();
    for text in sentences(&page.description).take(MAX_SENTENCES) {
        let tokens = Sentence::new(text, facts).tokens;
        for at in (0..tokens.len()).take_while(|&at| !tokens[at].is("example|suppose")) {
            let Some(length) = bracketed(&tokens[at..]) else { continue };
            let inner = &tokens[at + 1..=at + length];
            let relation = starts(inner, "{relation}").filter(|_| has(inner, "≤|<"));
            let Some(bounds) = relation.and_then(|mut it| it.terms.pop()) else { continue };
            if declares(&bounds, &tokens[..at], facts) {
                found.push((text, inner.to_vec(), bounds));
            }
        }
    }
    let is_open = |name: &Name| unbounded.iter().any(|it| it.is_called(name));
    if !found.iter().any(|(.., bounds)| bounds.names().into_iter().any(is_open)) {
        return;
    }
    let limits: Vec<_> = found.iter().flat_map(|(.., bounds)| limits_in(bounds)).collect();
    for (text, tokens, bounds) in &found {
        // Of two limits on one value, one is for some of the tests, or for something else.
        let is_rivalled = |(own, limit): (&Term, i128)| {
            limits.iter().any(|other| other.0 == own && other.1 > limit)
        };
        match limits_in(bounds).any(is_rivalled) {
            true => facts.leave_unread(text),
            false => Sentence::new(text, facts).read_rules(tokens, &[], facts),
        }
    }
}

/// Whether the bounds are on values of the input. Under an "if", they must follow their name.
fn declares(bounds: &Term, before: &[Token], facts: &Facts) -> bool {
    let names = bounds.names();
    let is_index = |name: &Name| names.iter().any(|it| it.indices == [Term::Name(name.clone())]);
    let is_last = |name: &&Name| {
        let start = before.len().saturating_sub(1 + 2 * name.indices.len());
        // "P_i points (…)"
        let unit = before.last().is_some_and(|it| it.text.len() > 3 && it.text.ends_with('s'));
        let start = start.saturating_sub(usize::from(unit));
        before.get(start).is_some_and(|token| token.text == name.base)
    };
    names.iter().all(|name| facts.value(name).is_some() || is_index(name))
        && (!has(before, "if") || names.iter().any(is_last))
}

fn limits_in(bounds: &Term) -> impl Iterator<Item = (&Term, i128)> {
    bounds.operands(Op::And).into_iter().filter_map(|bound| match bound.operands(Op::Le)[..] {
        [own, &Term::Number(limit)] => Some((own, limit)),
        _ => None,
    })
}

pub fn has_upper_bound(value: &Value, facts: &Facts) -> bool {
    // `n ≤ a + b` is no limit, if `a < n`.
    let is_below = |name: &Name| {
        let is_it = |part: &Term| match part {
            Term::Binary(low, Op::Le | Op::Lt, high) => {
                low.as_name() == Some(name) && high.names().iter().any(|it| value.is_called(it))
            }
            _ => false,
        };
        facts.conditions().any(is_it)
    };
    let is_bounded = |condition: &Term| match condition {
        Term::Binary(low, Op::Le | Op::Lt, high)
            if low.split_constant().0.as_name().is_some_and(|it| value.is_called(it))
                && high.names().into_iter().any(is_below) =>
        {
            false
        }
        Term::Binary(low, Op::Le | Op::Lt | Op::Eq, _) => low.names().iter().any(|it| {
            value.is_called(it) || it.base == value.family() && !it.labelled().indices.is_empty()
        }),
        Term::Binary(_, Op::Or, _) => {
            let is_bound = |part: &&Term| !matches!(part, Term::Binary(_, Op::Ne, _));
            condition.operands(Op::Or).iter().all(is_bound)
                && condition.names().iter().any(|it| value.is_called(it))
        }
        _ => false,
    };
    value.length.is_some()
        || facts.rules.iter().any(|stated| match &stated.rule {
            Rule::Holds(condition) => condition.operands(Op::And).into_iter().any(is_bounded),
            Rule::Is(_, Quality::Permutation) => stated.rule.mentions(&value.name),
            _ => false,
        })
}

/// "The nodes are numbered 1 to n" bounds `a` and `b` of "an edge between nodes a and b".
pub fn from_numbering(facts: &mut Facts, page: &Page) {
    let is_open = |value: &&Value| !value.is_word && !has_upper_bound(value, facts);
    let mut names: Vec<String> = facts.values().filter(is_open).map(|it| it.name.clone()).collect();
    names.sort();
    names.dedup();
    if names.is_empty() {
        return;
    }
    let texts = sentences(&page.input).chain(sentences(&page.description)).take(MAX_SENTENCES);
    let texts: Vec<Sentence> = texts.map(|text| Sentence::new(text, facts)).collect();
    for name in names {
        let nouns = texts.iter().flat_map(|sentence| nouns_before(&sentence.tokens, &name));
        let found = nouns.into_iter().find_map(|noun| numbering(noun, &texts, facts));
        let Some((first, last, sentence)) = found else { continue };
        let name = Term::name(&name);
        for bound in [Term::Number(first).join(Op::Le, name.clone()), name.join(Op::Le, last)] {
            facts.rules.push(Stated {
                rule: Rule::Holds(bound),
                sentence: sentence.to_string(),
                near: None,
            });
        }
    }
}

/// "node" in "node a", and in "nodes a and b" for both.
pub fn nouns_before<'a>(tokens: &'a [Token], name: &str) -> Vec<&'a str> {
    let is_listed = |token: &&Token| token.kind == TokenKind::Name || token.is("and|_|a");
    let noun = |at: usize| {
        let start = at - tokens[..at].iter().rev().take_while(is_listed).count();
        let noun = &tokens[start.checked_sub(1)?];
        (noun.kind == TokenKind::Word
            && !noun.is("integer|number|numbered|of|to|from|between|with"))
        .then_some(&*noun.text)
    };
    (0..tokens.len()).filter(|&at| tokens[at].text == name).filter_map(noun).collect()
}

/// The first and the last number of the things called `noun`, and the sentence that gives them.
pub fn numbering<'a>(
    noun: &str,
    texts: &[Sentence<'a>],
    facts: &Facts,
) -> Option<(i128, Term, &'a str)> {
    let stem = noun.get(..noun.len().saturating_sub(3).max(3))?;
    texts.iter().find_map(|sentence| {
        let (at, mut found) = NUMBERINGS.iter().find_map(|it| find(&sentence.tokens, it))?;
        let mut plurals = sentence.tokens[..at]
            .iter()
            .rev()
            .take(14)
            .filter(|it| it.text.len() > 3 && it.text.ends_with('s'));
        plurals.next().filter(|it| it.text.to_lowercase().starts_with(stem))?;
        let first = sentence.tokens[at..].iter().find_map(|it| it.text.parse().ok())?;
        let last = found.terms.pop().filter(|last| facts.can_count(last))?;
        Some((first, last, sentence.text))
    })
}

/// `x ≤ y ≤ n` bounds the `x` of a kind of query that has no `y`.
pub fn through_other_kinds(facts: &mut Facts) {
    let links: Vec<(Term, Op, Term, String)> = (facts.rules.iter().filter(|it| it.near.is_none()))
        .flat_map(|stated| {
            let Rule::Holds(term) = &stated.rule else { return Vec::new() };
            let link = |part: &Term| match part {
                Term::Binary(low, sign @ (Op::Le | Op::Lt), high) => {
                    Some(((**low).clone(), *sign, (**high).clone(), stated.sentence.clone()))
                }
                _ => None,
            };
            term.operands(Op::And).into_iter().filter_map(link).collect()
        })
        .collect();
    let choices = facts.choices();
    for &choice in &choices {
        let is_in =
            |line: usize, term: &Term| term.as_name().is_some_and(|it| facts.lines[line].has(it));
        let is_absent =
            |term: &Term| !is_in(choice, term) && choices.iter().any(|&it| is_in(it, term));
        let mut found = Vec::new();
        for pair in links.windows(2) {
            let [(low, _, middle, sentence), (same, sign, high, _)] = pair else { continue };
            let is_chain =
                middle == same && is_absent(middle) && !is_absent(low) && !is_absent(high);
            if is_chain && (is_in(choice, low) || is_in(choice, high)) {
                let rule = Rule::Holds(low.clone().join(*sign, high.clone()));
                found.push(Stated { rule, sentence: sentence.clone(), near: Some(choice) });
            }
        }
        facts.rules.extend(found);
    }
}

/// A number that is too long to be anything but a word has no leading zero, as no other number has.
pub fn no_leading_zeros(facts: &mut Facts, page: &Page) {
    let parts = [&page.input, &page.constraints, &page.description];
    if parts.into_iter().flat_map(|it| sentences(it)).any(|text| text.contains("leading")) {
        return;
    }
    let rule = |stated: &Stated| {
        let number = write::long_number(stated, facts)?;
        let own = Term::name(&facts.value_of(number).filter(|it| !it.is_word)?.name);
        let is_positive =
            facts.conditions().any(|it| *it == Term::Number(1).join(Op::Le, own.clone()));
        let is_of_bits = facts
            .rules
            .iter()
            .any(|it| matches!(&it.rule, Rule::Is(word, Quality::Letters(_)) if *word == own));
        let first = Term::element(own.bare_name()?, vec![Term::Number(1)])
            .join(Op::Ne, Term::Text("0".into()));
        let rule =
            Rule::Holds(first.join(Op::Or, own.inside(Func::Len).join(Op::Eq, Term::Number(1))));
        (!is_positive && !is_of_bits).then(|| Stated { rule, ..stated.clone() })
    };
    facts.rules.extend(facts.rules.iter().filter_map(rule).collect::<Vec<Stated>>());
}

/// `n = 1000` as two bounds, so that a small sample refutes only the lower.
pub fn split_fixed_sizes(facts: &mut Facts) {
    for at in 0..facts.rules.len() {
        let Rule::Holds(term) = &facts.rules[at].rule else { continue };
        let [own, size @ Term::Number(_)] = term.operands(Op::Eq)[..] else { continue };
        if own.bare_name().is_some_and(|name| facts.is_single(name)) {
            let [high, low] = [[own, size], [size, own]]
                .map(|[a, b]| Rule::Holds(a.clone().join(Op::Le, b.clone())));
            facts.rules.push(Stated { rule: low, ..facts.rules[at].clone() });
            facts.rules[at].rule = high;
        }
    }
}

/// A "positive" real number may be less than 1.
pub fn positive_reals(facts: &mut Facts) {
    let is_real = |value: &&Value| {
        let is_told = |it: &Stated| {
            matches!(it.rule, Rule::Is(_, Quality::Real(_))) && it.rule.mentions(&value.name)
        };
        !value.is_word && (facts.shows_point(value) || facts.rules.iter().any(is_told))
    };
    let reals: Vec<Value> = facts.values().filter(is_real).cloned().collect();
    let says_one = |text: &str| text.split([' ', '(', ')', ',', '.', '[']).any(|it| it == "1");
    for Stated { rule, sentence, .. } in &mut facts.rules {
        let Rule::Holds(term) = rule else { continue };
        let above_zero = |term: &Term| {
            let [Term::Number(1), own] = term.operands(Op::Le)[..] else { return None };
            let name = own.as_name()?;
            let is_real = reals.iter().any(|it| it.is_called(name));
            is_real.then(|| Term::Number(0).join(Op::Lt, own.clone()))
        };
        if sentence.contains("positive") && !says_one(sentence) {
            *term = term.rewritten(&above_zero);
        }
    }
}

/// The rows of a grid are as long as its other size says, or as they are many.
pub fn grid_width(facts: &mut Facts) -> Option<()> {
    let line = facts.lines.iter().position(|line| line.values().any(|it| it.name == "row"))?;
    let height = facts.count_at(facts.rows_around(line)?)?.bare_name()?;
    let sizes = facts.lines.iter().find(|line| line.values().any(|it| it.name == height))?;
    let is_size =
        |value: &&Value| value.about.iter().any(|it| ["grid", "map", "board"].contains(&&**it));
    let sizes: Vec<&Value> = sizes.values().filter(is_size).collect();
    let width = sizes.last().filter(|_| sizes.len() <= 2 && sizes[0].name == height)?.name.clone();
    let widths = facts.observed.get(&width)?;
    facts
        .observed
        .get("row")?
        .iter()
        .all(|row| widths.contains(&row.len().to_string()))
        .then_some(())?;
    let Content::Items(items) = &mut facts.lines[line].content else { return None };
    let [LineItem::Value(row)] = &mut items[..] else { return None };
    row.length.get_or_insert(Term::name(&width));
    Some(())
}
