//! Names in rules that the layout lacks: those that a rule defines, and slips of the pen.

use super::facts::{Facts, Rule, Value};
use super::formula::{Name, Op, Term};
use super::implied::has_upper_bound;

const MAX_ALIASES: usize = 4;

pub fn resolve(facts: &mut Facts) {
    let known = facts.clone();
    facts.rewrite_rules(&|term| unquoted_letter(term, &known));
    for _ in 0..MAX_ALIASES {
        replace_alias(facts);
    }
    let known = facts.clone();
    facts.rewrite_rules(&|term| other_case(term.as_name()?, &known));
    let known = facts.clone();
    facts.rewrite_rules(&|term| each_for_last(term, &known));
}

/// In "a string s of length n", `n` may be no value of the input, and only stand for `|s|`.
fn replace_alias(facts: &mut Facts) {
    let is_alias = |term: &Term| {
        let is_product = facts.can_count(term);
        term.bare_name().is_some_and(|name| !"ijk".contains(name)) && !is_product
    };
    let found = facts.rules.iter().enumerate().find_map(|(position, stated)| {
        let Rule::Holds(Term::Binary(left, Op::Eq, right)) = &stated.rule else { return None };
        let (alias, meaning) = if is_alias(left) { (left, right) } else { (right, left) };
        let is_used =
            facts.rules.iter().filter(|it| it.rule.mentions(&alias.to_string())).count() > 1;
        let is_formula = !meaning.is_constant() && meaning.as_name().is_none();
        let defines = is_alias(alias) && (is_used || is_formula);
        defines.then(|| (position, (**alias).clone(), (**meaning).clone()))
    });
    let Some((position, alias, meaning)) = found else { return };
    facts.rules.remove(position);
    facts.rewrite_rules(&|term| {
        let (rest, step) = term.split_constant();
        (*rest == alias).then(|| meaning.plus(step))
    });
}

/// `s_1 = A`, which has lost its quotes in copying.
fn unquoted_letter(term: &Term, facts: &Facts) -> Option<Term> {
    let Term::Binary(word, sign @ (Op::Eq | Op::Ne), letter) = term else { return None };
    let text =
        letter.bare_name().filter(|_| facts.is_word(word) && facts.value_of(letter).is_none())?;
    Some(word.clone().join(*sign, Term::Text(text.to_string())))
}

/// `s_i` for a letter of `S`, and `n` for `N` unless each has its own bound.
fn other_case(name: &Name, facts: &Facts) -> Option<Term> {
    let own = Term::Name(name.clone());
    // In `l_q`, it counts the `Q` queries.
    let is_index = || facts.conditions().flat_map(Term::names).any(|it| it.indices.contains(&own));
    let is_slip = |value: &Value| {
        let both = [value, &Value::new(&name.base)];
        facts.is_single(&value.name)
            && !is_index()
            && !both.iter().all(|it| has_upper_bound(it, facts))
    };
    let is_it = |value: &&Value| {
        value.name.eq_ignore_ascii_case(&name.base)
            && (value.is_word || !name.indices.is_empty() || is_slip(value))
    };
    let is_family = facts.values().any(|value| value.family() == name.base);
    let value = facts.values().find(is_it).filter(|_| !is_family)?;
    Some(Term::element(&value.name, name.indices.clone()))
}

/// `1 ≤ a_n ≤ 9`, where nothing else is said of the elements.
fn each_for_last(term: &Term, facts: &Facts) -> Option<Term> {
    let Term::Binary(_, Op::Lt | Op::Le, _) = term else { return None };
    let is_last = |name: &&Name| {
        facts.value(name).is_some_and(|value| {
            name.indices.len() == 1 && name.indices.first() == value.count.as_ref()
        })
    };
    let last = term.names().into_iter().find(is_last)?;
    let mut bounds = facts.rules.iter().filter_map(|stated| match &stated.rule {
        Rule::Holds(condition) => Some(condition.names()),
        _ => None,
    });
    let is_alone = bounds.all(|names| names.iter().all(|it| it.base != last.base || *it == last));
    let each = Term::element(&last.base, vec![Term::name("i")]);
    is_alone.then(|| term.rewritten(&|part| (part.as_name() == Some(last)).then(|| each.clone())))
}
