//! Names for values that the text brings in without one, and bounds under a name elsewhere.

use crate::statement::facts::{Facts, Value};
use crate::statement::formula::{Term, TokenKind, tokens};
use crate::statement::implied::has_upper_bound;
use crate::statement::inferred::{Mention, Mentions, partners};
use crate::statement::page::Page;

/// Each such value takes the unused name that suits its place and its samples best.
pub fn by_place(facts: &mut Facts, page: &Page) {
    let is_nameless = |value: &Value| {
        let is_named = tokens(&value.sentence)
            .iter()
            .any(|it| it.kind == TokenKind::Name && it.text == value.family());
        !is_named
            && !value.sentence.is_empty()
            && !facts.is_count(value)
            && !has_upper_bound(value, facts)
    };
    let nameless: Vec<String> =
        facts.values().filter(|it| is_nameless(it)).map(|it| it.name.clone()).collect();
    if nameless.is_empty() {
        return;
    }
    let mentions = Mentions::of(page);
    for (old, new) in partners(facts, &mentions) {
        // A story bounds other things too, so there the name must be of the value's own shape.
        let is_meant = |it: &Mention| {
            it.is_in_input || !page.constraints.is_empty() || it.is_indexed != facts.is_single(&old)
        };
        let is_bounded =
            mentions.names.iter().any(|it| it.name == new && it.is_bounded && is_meant(it));
        if nameless.contains(&old) && is_bounded && facts.value_of(&Term::name(&new)).is_none() {
            facts.leave_unread(&format!("a value with no name is taken to be {new}"));
            facts.rename(&[(old, new)].into());
        }
    }
}
