//! The grammar of rules. It reads every token of a sentence, or gives no rule.
//!
//! | part | is | file |
//! |---|---|---|
//! | sentence | clauses, with `and` or commas between them | `sentence` |
//! | clause | `if` clause `then` clauses; a formula; a subject and its predicates | `clause` |
//! | | a count, such as "there is exactly one `S`" or "no two are equal" | `counts`, `differences`, `coverage` |
//! | | a claim about the edges | `graph`, `graph_claims` |
//! | subject | a quantifier, perhaps "the sum of" or the like, and names or nouns | `phrase`, `measures`, `nouns`, `things`, `mentioned` |
//! | predicate | a verb, perhaps `not`, and attributes with `and` or `or` | `predicate`, `comparison`, `decimals`, `text`, `alphabet` |
//! | scope | "over all test cases" or "for 1 ≤ i ≤ n", before or after a clause | `scope`, `indices` |
//!
//! No part passes over a word that it does not know, so an unknown quantifier, condition or noun
//! fails the sentence. `property` turns a subject and what is said of it into rules.

mod alphabet;
mod clause;
mod comparison;
mod conditions;
mod counts;
mod coverage;
mod decimals;
mod differences;
mod distinct_things;
mod graph;
mod graph_claims;
mod indices;
mod letters;
mod measures;
mod mentioned;
mod nouns;
mod phrase;
mod predicate;
mod property;
mod reader;
mod scope;
mod sentence;
mod subject;
mod text;
mod things;

pub use conditions::negated;
pub use graph::{EDGES, VERTICES, graph_adjective};
pub use nouns::{POINTS, describes, is_called};
pub use sentence::{Said, is_about_input, read};
pub use things::columns;
