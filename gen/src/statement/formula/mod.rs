//! Formulas, and the tokens of the sentences in which they stand.

mod operators;
mod parse;
mod relation;
mod term;
mod tokens;
mod typos;

pub use operators::{Func, Op};
pub use parse::Parser;
pub use term::{Name, Term};
pub use tokens::{Token, TokenKind, tokens};
pub use typos::differ_by_one;
