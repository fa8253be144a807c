//! Rules that no sentence states, but that the wording implies. Each is only marked.

use super::apart::differs;
use super::givens::{is_drawn, is_said_already};
use super::grammar::is_called;
use super::pattern::{find, has, says};
use super::sentence::Sentence;
use crate::statement::facts::{Facts, Line, Rule, Stated, Value};
use crate::statement::formula::{Name, Op, Term};
use crate::statement::page::{MAX_SENTENCES, Page, sentences};

const ENDS: &[&str] = &["start|starting|lower|left {word}? and end|ending|upper|right"];
const EXTREMES: &[&str] = &[
    "minimum|min|least|smallest|lowest|lower {word}? and maximum|max|greatest|largest|highest|upper",
    "arrival|opening {word}? and departure|closing",
];
const GENERAL_POSITION: &[&str] = &[
    "of two distinct|different point|line|circle",
    "of non degenerate|parallel|collinear",
    "of two distinct|different? non parallel",
];
const KINDS_OF_NUMBER: &str = "prime|coprime|odd|even|nonzero";
const FIRST_LETTERS: &str = "first {term} lowercase|uppercase|capital|small|english|latin* letter";
const RESTORING: &[&str] = &[
    "restore|recover|reconstruct|restoring|recovering {gap} original|initial|lost|missing",
    "help {gap} restore|recover|reconstruct",
    "task is to restore|recover|reconstruct",
];
/// With one of these, the statement says itself what happens if nothing fits.
const WAYS_OUT: [&str; 9] = [
    "impossible",
    "not possible",
    "-1",
    "there is no",
    "there are no",
    "exist",
    "otherwise",
    "cannot",
    "number of ways",
];

pub fn mark_implications(facts: &mut Facts, page: &Page) {
    mark_restoring(facts, page);
    mark_orders(facts);
    mark_counts_of_different(facts);
    mark_different_things(facts, page);
    mark_only_element(facts, page);
    mark_general_position(facts, page);
    mark_kinds_of_number(facts, page);
    mark_first_letters(facts, page);
    mark_convex_polygon(facts, page);
}

/// A polygon that the story calls convex is the one whose vertices the input lists.
fn mark_convex_polygon(facts: &mut Facts, page: &Page) -> Option<()> {
    let is_listed = sentences(&page.input).any(|text| text.contains("polygon"));
    (is_listed && !facts.unread.iter().any(|text| text.contains("convex"))).then_some(())?;
    let mut texts = sentences(&page.description).take(MAX_SENTENCES);
    facts.leave_unread(texts.find(|text| text.contains(" convex polygon"))?);
    Some(())
}

/// Whatever its verb, "she picks odd numbers P and Q" tells what the input's `P` and `Q` are.
fn mark_kinds_of_number(facts: &mut Facts, page: &Page) -> Option<()> {
    let phrase = format!("{KINDS_OF_NUMBER} positive? number|integer {{term}}");
    let tells_kind = |text: &&str| {
        let tokens = Sentence::new(text, facts).tokens;
        let Some((at, found)) = find(&tokens, &phrase) else { return false };
        let kind = tokens[at..].iter().find(|it| it.is(KINDS_OF_NUMBER));
        let is_input = |term: &Term| {
            term.bare_name().is_some_and(|it| facts.is_single(it)) && facts.value_of(term).is_some()
        };
        found.terms.iter().all(is_input)
            && !has(&tokens[..at], "if|whether|when|for|any|every|each|all")
            && kind.is_some_and(|it| !is_said_already(it, facts))
    };
    (!is_drawn(page)).then_some(())?;
    let text = sentences(&page.description).take(MAX_SENTENCES).find(tells_kind)?;
    facts.leave_unread(text);
    Some(())
}

/// No alphabet of a format depends on a value, as "the first k letters" does.
fn mark_first_letters(facts: &mut Facts, page: &Page) -> Option<()> {
    let texts = [&page.input, &page.constraints].into_iter().flat_map(|it| sentences(it));
    let text = texts.take(MAX_SENTENCES).find(|text| {
        let found = find(&Sentence::new(text, facts).tokens, FIRST_LETTERS);
        found.is_some_and(|(_, it)| !it.terms[0].is_constant())
    })?;
    facts.leave_unread(text);
    Some(())
}

/// Where the input is a few coordinates, "two distinct points" or "non-parallel lines" are those.
fn mark_general_position(facts: &mut Facts, page: &Page) -> Option<()> {
    let keeps_apart = |condition: &Term| condition.to_string().contains("!=");
    (!facts.has_pairs() && !facts.conditions().any(keeps_apart)).then_some(())?;
    let mut texts = sentences(&page.input).chain(sentences(&page.description)).take(MAX_SENTENCES);
    let text = texts.find(|text| {
        ["non", "two di"].iter().any(|it| text.contains(it))
            && says(&Sentence::new(text, facts).tokens, GENERAL_POSITION)
    })?;
    facts.leave_unread(text);
    Some(())
}

/// "The number of different sizes", which then follow, implies that none is listed twice.
fn mark_counts_of_different(facts: &mut Facts) -> Option<()> {
    let counts_different = |count: &&Value| {
        let lists = facts.lines_counted_by(&Term::name(&count.name));
        let is_plain = |&line: &usize| {
            facts.lines[line].values().count() == 1
                && !facts.lines[line].values().any(|it| differs(it, facts))
        };
        let phrases =
            count.about.iter().take(1).flat_map(|noun| {
                ["different", "distinct"].map(|it| format!("number of {it} {noun}"))
            });
        phrases.into_iter().any(|it| count.sentence.contains(&it)) && lists.iter().any(is_plain)
    };
    let text = facts.values().find(counts_different)?.sentence.clone();
    facts.leave_unread(&text);
    Some(())
}

/// So does a story's "n different floors", if the list is of floors and not of what they have.
fn mark_different_things(facts: &mut Facts, page: &Page) -> Option<()> {
    let is_listed = |text: &&str| {
        let tokens = Sentence::new(text, facts).tokens;
        let Some((at, found)) = find(&tokens, "{term} different|distinct|unique {word}") else {
            return false;
        };
        let things = &tokens[at + found.length - 1];
        let lists = facts.lines_counted_by(&found.terms[0]).into_iter();
        lists
            .flat_map(|line| facts.lines[line].values())
            .any(|it| is_called(things, it) && !differs(it, facts))
    };
    let may_differ =
        |text: &&str| ["differ", "distinct", "unique"].iter().any(|it| text.contains(it));
    let text =
        sentences(&page.description).take(MAX_SENTENCES).filter(may_differ).find(is_listed)?;
    facts.leave_unread(text);
    Some(())
}

/// "She is the only one with a_i = 0" counts the elements of a list.
fn mark_only_element(facts: &mut Facts, page: &Page) -> Option<()> {
    let counts_one = |text: &&str| {
        let tokens = Sentence::new(text, facts).tokens;
        let found = find(&tokens, "only {gap} {relation}")
            .filter(|(at, _)| !has(&tokens[..*at], "if|can|may"));
        found.is_some_and(|(at, found)| {
            let is_element = |name: &&Name| !name.indices.is_empty() && facts.value(name).is_some();
            tokens[at].is("the") && found.terms[0].names().iter().any(is_element)
        })
    };
    let text = sentences(&page.description)
        .take(MAX_SENTENCES)
        .filter(|it| it.contains("the only"))
        .find(counts_one)?;
    facts.leave_unread(text);
    Some(())
}

/// A lower left and an upper right corner are in order, and so are an interval's ends.
fn mark_orders(facts: &mut Facts) {
    let is_ordered = |line: &Line| {
        let is_own = |term: &Term| {
            term.as_name().is_some_and(|name| {
                line.has(name) || line.values().any(|it| it.family() == name.base)
            })
        };
        facts.rules.iter().any(|Stated { rule, .. }| match rule {
            Rule::Holds(Term::Binary(low, Op::Lt | Op::Le, high)) => is_own(low) && is_own(high),
            _ => false,
        })
    };
    let implies_order = |text: &str, values: usize| {
        let words = || Sentence::new(text, facts).tokens;
        match values {
            2 if says(&words(), EXTREMES) => true,
            2 => says(&words(), ENDS) && has(&words(), "time|interval|shift|range|segment"),
            4.. => ["corner", "left", "right"].iter().all(|word| text.contains(word)),
            _ => false,
        }
    };
    let texts = facts.lines.iter().filter(|line| !is_ordered(line)).filter_map(|line| {
        let count = line.values().count();
        line.values().map(|it| it.sentence.clone()).find(|text| implies_order(text, count))
    });
    texts.collect::<Vec<String>>().iter().for_each(|text| facts.leave_unread(text));
}

/// A task to restore something, with no answer for "impossible", implies that it can be restored.
fn mark_restoring(facts: &mut Facts, page: &Page) {
    let has_way_out = |text: &str| WAYS_OUT.iter().any(|it| text.to_lowercase().contains(it));
    let is_marked = facts.unread.iter().any(|text| has_way_out(text));
    if is_drawn(page) || is_marked || sentences(&page.output).any(has_way_out) {
        return;
    }
    let is_task = |text: &&str| {
        ["estor", "ecover", "econstruct"].iter().any(|stem| text.contains(stem)) && {
            let tokens = Sentence::new(text, facts).tokens;
            says(&tokens, RESTORING) && !has(&tokens, "if|or")
        }
    };
    if let Some(text) = sentences(&page.description).take(MAX_SENTENCES).find(is_task) {
        facts.leave_unread(text);
    }
}
