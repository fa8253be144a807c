//! From a user's file to a command that runs it.

mod build;
mod cache;
mod language;
mod order;

pub use build::{Built, build_all};
pub use language::settings;
pub use order::{Order, Purpose};
