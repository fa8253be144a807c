//! Rules that follow from those that were read.

use crate::statement::facts::{Content, Facts, LineItem, Quality, Rule, Stated, Value};
use crate::statement::formula::Func;
use crate::statement::formula::{Op, Term};
use crate::statement::page::{Page, sentences};
use crate::statement::write;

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
