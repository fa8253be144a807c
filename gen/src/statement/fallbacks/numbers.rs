//! Values that look like the numbers of things, or like the edges between them.

use super::guess::guess;
use super::targets::{nouns, stem};
use crate::statement::facts::{EdgeFact, Facts, Quality, Rule, Stated, Value};
use crate::statement::formula::{Func, Op, Term, Token, TokenKind};
use crate::statement::implied::{has_upper_bound, nouns_before, numbering};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{find, has, says};
use crate::statement::write::TEST_INDEX;

const INDICES: &[&str] =
    &["index|indices|numbers|id|identifier|label|pair of", "{word} number|index|id"];

const MOST_TESTS: [&str; 2] =
    ["atmost|maximum {term} {word} {word}?", "number of {word} is? ≤|atmost {term}"];

/// A value with no bounds lies within the count of the things that its sentence speaks of.
pub fn as_indices(facts: &mut Facts, page: &Page) {
    let is_open = |it: &&Value| !it.is_word && !has_upper_bound(it, facts) && !facts.is_count(it);
    let open: Vec<Value> = facts.values().filter(is_open).cloned().collect();
    let texts = sentences(&page.input).chain(sentences(&page.description));
    let texts = texts.take(if open.is_empty() { 0 } else { MAX_SENTENCES });
    let texts: Vec<Sentence> = texts.map(|text| Sentence::new(text, facts)).collect();
    for value in open {
        let Some([low, high]) = index_range(&value, &texts, facts) else { continue };
        let (name, own) = (&value.name, Term::name(&value.name));
        let mark = match low == high {
            true => format!("{name} is taken to be the number of the test"),
            false => format!("no bounds are stated for {name}; {low}..{high} is a guess"),
        };
        guess(
            [low.join(Op::Le, own.clone()), own.join(Op::Le, high)].map(Rule::Holds),
            &mark,
            facts,
        );
    }
}

fn index_range(value: &Value, texts: &[Sentence], facts: &Facts) -> Option<[Term; 2]> {
    let own = seen(value, facts)?;
    let words = Sentence::new(&value.sentence, facts).tokens;
    if own.iter().copied().eq(1..=own.len() as i128) {
        match &value.count {
            Some(count) if own.len() > 3 => return Some([Term::Number(1), count.clone()]),
            None if texts.iter().any(|it| says(&it.tokens, &["tests number"])) => {
                return Some([TEST_INDEX; 2].map(Term::name));
            }
            _ => {}
        }
    }
    let line = facts.lines.iter().position(|line| line.values().any(|it| it == value))?;
    let rows = facts.rows_around(line).and_then(|rows| facts.count_at(rows));
    let ends: Vec<&Value> = facts.lines[line].values().take(2).collect();
    let is_end =
        ends.len() == 2 && ends.contains(&value) && ends.iter().all(|it| it.count.is_none());
    let has_zero = ends.iter().filter_map(|it| seen(it, facts)).any(|it| it[0] == 0);
    let is_tree =
        |it: &Stated| matches!(it.rule, Rule::Edges(EdgeFact::Tree | EdgeFact::LikelyTree));
    let is_one_short = rows.is_some_and(|it| it.split_constant().1 == -1);
    // A `tree` bounds its own ends.
    (!(is_end && !has_zero && is_one_short && facts.rules.iter().any(is_tree))).then_some(())?;
    let tests = facts.tests.and_then(|at| facts.count_at(at));
    let holds_all = |count: &&Value| {
        facts.is_single(&count.name)
            && tests != Some(&Term::name(&count.name))
            && seen(count, facts).is_some_and(|it| it.last() >= own.last() && own[0] >= 0)
    };
    let earlier = facts.lines[..line].iter().flat_map(|line| line.values());
    let counts: Vec<&Value> = earlier.filter(holds_all).collect();
    let counting =
        |thing: &str| counts.iter().find(|it| it.about.iter().any(|noun| stem(noun) == thing));
    let mut called = texts.iter().flat_map(|it| nouns_before(&it.tokens, &value.name));
    // "The weights of the n boxes" are no boxes.
    let is_other = |count: &&&Value| {
        let mut sizes = rows.into_iter().chain(&value.count);
        sizes.all(|size| *size != Term::name(&count.name)) || says(&words, INDICES)
    };
    let is_graph =
        |it: &Sentence| has(&it.tokens, "edge|road|connect|connected|connection|graph|tree|query");
    // Several values go up to a count in the samples, and no further. Ends may start from 0.
    let is_reached = |count: &&&Value| {
        let most = seen(count, facts).and_then(|mut it| it.pop());
        let is_last =
            |last: i128| most == Some(last) || is_end && has_zero && most == Some(last + 1);
        own.len() > 3 && own.last().is_some_and(|&last| last > 2 && is_last(last))
    };
    let count = called
        .find_map(|noun| counting(&stem(noun)).filter(|it| !is_end || is_other(it)))
        .or_else(|| {
            nouns(&words).find_map(|noun| counting(&noun).filter(is_other)).filter(|_| !is_end)
        })
        .or(counts
            .first()
            .filter(|_| is_end && (says(&words, INDICES) || texts.iter().any(is_graph))))
        .or(counts.iter().find(is_reached))?;
    if let Some((first, last, _)) = count.about.first().and_then(|it| numbering(it, texts, facts)) {
        return Some([Term::Number(first.min(own[0])), last]);
    }
    let is_from_zero = is_end && has_zero && seen(count, facts)?.last() > own.last();
    let first = own[0].min(i128::from(!is_from_zero));
    Some([Term::Number(first), Term::name(&count.name).plus(-i128::from(is_from_zero))])
}

/// In order, if the samples show integers.
fn seen(value: &Value, facts: &Facts) -> Option<Vec<i128>> {
    let tokens = facts.observed.get(&value.name)?.iter();
    let mut numbers: Vec<i128> = tokens.map(|token| token.parse().ok()).collect::<Option<_>>()?;
    numbers.sort();
    Some(numbers)
}

/// A number with no bounds that always matches the length of a word is that length.
pub fn as_length(facts: &mut Facts) -> Option<()> {
    let pairs = facts.values().zip(facts.values().skip(1));
    let (count, word) = pairs.into_iter().find(|(count, word)| {
        let lengths =
            facts.observed.get(&word.name).into_iter().flatten().map(|it| it.len().to_string());
        word.is_word
            && word.length.is_none()
            && has_upper_bound(word, facts)
            && !has_upper_bound(count, facts)
            && !facts.is_count(count)
            && facts.observed.get(&count.name).is_some_and(|seen| lengths.eq(seen.iter().cloned()))
    })?;
    let mark = format!("{} is taken to be the length of {}", count.name, word.name);
    let rule = Term::name(&word.name).inside(Func::Len).join(Op::Eq, Term::name(&count.name));
    guess([Rule::Holds(rule)], &mark, facts);
    Some(())
}

/// In a bound on an integer, the point of `50.000` only groups the digits.
pub fn as_thousands(facts: &mut Facts) {
    for at in 0..facts.rules.len() {
        let Stated { rule: Rule::Holds(bound), sentence, .. } = facts.rules[at].clone() else {
            continue;
        };
        let grouped = bound.rewritten(&|term| match term {
            Term::Decimal(it) if it.ends_with(".000") => {
                it.replace('.', "").parse().ok().map(Term::Number)
            }
            _ => None,
        });
        let is_integer = |value: &Value| {
            facts.is_count(value) || value.sentence.contains("integer") && !facts.shows_point(value)
        };
        if grouped != bound
            && bound.names().iter().all(|it| facts.value(it).is_some_and(is_integer))
        {
            facts.rules[at].rule = Rule::Holds(grouped);
            facts.leave_unread(&sentence);
        }
    }
}

/// It holds zeros and ones, and is symmetric if the graph is undirected.
pub fn as_adjacency_matrix(facts: &mut Facts, page: &Page) -> Option<()> {
    let text = sentences(&page.input).find(|text| text.contains("adjacency matrix"))?;
    let line = (0..facts.lines.len()).find(|&line| {
        let rows = facts.rows_around(line).and_then(|rows| facts.count_at(rows));
        rows.is_some() && facts.lines[line].values().all(|it| it.count.as_ref() == rows)
    })?;
    let name =
        facts.lines[line].values().next().filter(|it| !has_upper_bound(it, facts))?.name.clone();
    facts.observed.get(&name)?.iter().all(|it| it == "0" || it == "1").then_some(())?;
    let cell = |row, column| Term::element(&name, vec![Term::name(row), Term::name(column)]);
    let is_told = |fact| facts.rules.iter().any(|it| it.rule == Rule::Edges(fact));
    let rules = [
        (true, Term::Number(0).join(Op::Le, cell("i", "j"))),
        (true, cell("i", "j").join(Op::Le, Term::Number(1))),
        (is_told(EdgeFact::Undirected), cell("i", "j").join(Op::Eq, cell("j", "i"))),
        (is_told(EdgeFact::NoLoops), cell("i", "i").join(Op::Eq, Term::Number(0))),
    ];
    guess(rules.into_iter().filter(|it| it.0).map(|it| Rule::Holds(it.1)), text, facts);
    Some(())
}

/// Tests with no count take the one limit on things that no value counts: "up to 50 days".
pub fn as_most_tests(facts: &mut Facts, page: &Page) -> Option<()> {
    facts.open_end.as_ref().filter(|it| it.max_tests.is_none())?;
    let limit = |text| {
        let tokens = Sentence::new(text, facts).tokens;
        let (at, mut found) = MOST_TESTS.iter().find_map(|it| find(&tokens, it))?;
        let phrase = &tokens[at..at + found.length];
        let is_counted = |word: &Token| {
            facts.values().any(|it| facts.is_count(it) && it.about.iter().any(|noun| word.is(noun)))
        };
        let is_of_tests = phrase
            .iter()
            .any(|it| it.kind == TokenKind::Word && it.text.ends_with('s') && it.text.len() > 3)
            && !has(phrase, "character|letter|symbol|digit|byte")
            && !phrase.iter().any(is_counted)
            && !has(&tokens[..at], "each|every|no|sum|total");
        found
            .terms
            .pop()
            .filter(|it| matches!(it, Term::Number(2..)) && is_of_tests)
            .zip(Some(text))
    };
    let (most, text) = sentences(&page.input)
        .chain(sentences(&page.constraints))
        .take(MAX_SENTENCES)
        .find_map(limit)?;
    facts.open_end.as_mut()?.max_tests = Some(most);
    facts.leave_unread(text);
    Some(())
}

/// A number that is given in binary is a word of bits, and a power of two bounds its length.
pub fn as_binary(facts: &mut Facts, page: &Page) {
    let texts = sentences(&page.input).chain(sentences(&page.constraints)).take(MAX_SENTENCES);
    for text in texts.filter(|it| {
        ["in binary", "binary repr", "binary integer", "binary number", "base 2", "base-2"]
            .iter()
            .any(|words| it.contains(words))
    }) {
        let is_meant = |value: &&Value| {
            let seen = facts.observed.get(&value.name).map_or(&[][..], Vec::as_slice);
            let is_named = value.sentence == text || text.split(' ').any(|it| it == value.name);
            is_named
                && seen.iter().any(|it| it.len() > 1)
                && seen.concat().chars().all(|it| "01".contains(it))
        };
        for own in
            facts.values().filter(is_meant).map(|it| Term::name(&it.name)).collect::<Vec<Term>>()
        {
            facts.rewrite_rules(&|term| {
                let Term::Binary(number, sign, high) = term else { return None };
                let power = high.plus(i128::from(*sign == Op::Le));
                let [Term::Number(2), bits] = power.operands(Op::Pow)[..] else { return None };
                (**number == own && sign.is_order())
                    .then(|| own.clone().inside(Func::Len).join(Op::Le, bits.clone()))
            });
            guess([Rule::Is(own, Quality::Letters(['0', '1'].into()))], text, facts);
        }
    }
}
