//! Sentences about rules. Each is understood, known to state none, or left unread.
//!
//! | job | where |
//! |---|---|
//! | Removes what binds only some tests. | `subtasks` |
//! | Decides what becomes of a sentence on the input. | `sentence`, `clauses`, `description`, `inline`, `afterthoughts`, `qualifiers`, `remarks` |
//! | Reads rules, and those that lean on another sentence. | `grammar`; `indirect`, `counting` |
//! | Looks for rules in text that mostly has none. | `story`, `promises`, `versions`, `plain`, `givens`, `apart` |
//! | Marks what only seems to be a rule. | `restrictions`, `implications`, `coincidences` |

mod afterthoughts;
mod apart;
mod clauses;
mod coincidences;
mod counting;
mod description;
mod givens;
mod grammar;
mod hints;
mod implications;
mod indirect;
mod inline;
mod kinds;
pub mod pattern;
mod plain;
mod promises;
mod qualifiers;
mod remarks;
mod restrictions;
mod sentence;
mod stage;
mod story;
mod subtasks;
mod synonyms;
#[cfg(test)]
pub mod tests;
mod versions;
mod words;

pub use counting::read_by_legend;
pub use grammar::describes;
pub use pattern::{bracketed, is_alarming};
pub use sentence::{Sentence, read_constraints, read_remarks};
pub use story::read_story;
pub use subtasks::without_subtasks;
pub use words::FILLERS;
