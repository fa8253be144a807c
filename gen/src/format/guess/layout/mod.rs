//! Which lines an input has, and what counts them.

mod content;
mod draft;
mod kinds;
mod options;
pub mod part;
pub mod search;
pub mod walk;
