//! A limit that no rule uses, for the values that lack one: "Nobody takes more than 100 seconds."

use super::guess::guess;
use crate::statement::facts::{Facts, Rule, Value};
use crate::statement::formula::{Func, Op, Term};
use crate::statement::implied::unbounded;
use crate::statement::page::{MAX_SENTENCES, Page, sentences};
use crate::statement::rules::Sentence;
use crate::statement::rules::pattern::{Found, find, has, starts};

/// Each has the limit last, and may have the lower bound before it.
const LIMITS: [&str; 4] = [
    "between|from {term} {word}? and|to {term}",
    "atmost|exceed|≤ {term}",
    "more|larger|greater|longer than {term}",
    "maximum|maximal {gap} is|be {term}",
];
/// With one of these, the limit is on something else than a value.
const OTHER_THINGS: &str = "answer|result|output|sum|if|example|decimal|ascii";
/// More values than these are unlikely to share one limit.
const MAX_VALUES: usize = 2;

pub fn by_spare_limit(facts: &mut Facts, page: &Page) -> Option<()> {
    let open = unbounded(facts);
    let first = open.first().filter(|_| open.len() <= MAX_VALUES)?;
    open.iter()
        .all(|it| {
            it.is_word == first.is_word && facts.is_single(&it.name) == facts.is_single(&first.name)
        })
        .then_some(())?;
    let is_used = |limit: &Term| {
        facts
            .conditions()
            .any(|it| it.operands(Op::Le).contains(&limit) || it.operands(Op::Lt).contains(&limit))
            || facts.open_end.as_ref().is_some_and(|it| it.max_tests.as_ref() == Some(limit))
    };
    let spare = |text| {
        let tokens = Sentence::new(text, facts).tokens;
        let (at, Found { length, terms: ends }) = LIMITS.iter().find_map(|it| find(&tokens, it))?;
        let counts_lines = starts(&tokens[at + length..], "line|tests").is_some();
        let is_spare = !counts_lines && !has(&tokens, OTHER_THINGS) && !is_used(ends.last()?);
        (is_spare && open.iter().all(|it| allows_samples(&ends, it, facts))).then_some((text, ends))
    };
    let texts = sentences(&page.input).chain(sentences(&page.constraints)).take(MAX_SENTENCES);
    let [(text, ends)] = &texts.filter_map(spare).collect::<Vec<_>>()[..] else { return None };
    for value in &open {
        let own = Term::name(&value.name);
        let own = if value.is_word { own.inside(Func::Len) } else { own };
        let (high, low) = ends.split_last()?;
        let lows = low.iter().map(|low| low.clone().join(Op::Le, own.clone()));
        guess(lows.chain([own.clone().join(Op::Le, high.clone())]).map(Rule::Holds), text, facts);
    }
    Some(())
}

fn allows_samples(ends: &[Term], value: &Value, facts: &Facts) -> bool {
    let range = match *ends {
        [Term::Number(low), Term::Number(high)] => low as f64..=high as f64,
        [Term::Number(high @ 2..)] => f64::MIN..=high as f64,
        _ => return false,
    };
    let size =
        |token: &String| if value.is_word { Some(token.len() as f64) } else { token.parse().ok() };
    facts
        .observed
        .get(&value.name)
        .is_some_and(|seen| seen.iter().filter_map(size).all(|it| range.contains(&it)))
}
