//! From a page, Markdown or copied text to a statement's parts: first to lines, then to sections,
//! and then each section's formulas to one spelling.

mod backticks;
mod barred;
mod clipboard;
mod entities;
mod explanations;
mod flat;
mod headings;
mod html;
mod limits;
mod line;
mod lost_scripts;
mod markdown;
mod numerals;
mod parse;
mod parts;
mod pictures;
mod repair;
mod requote;
mod samples;
mod sections;
mod spelling;
#[cfg(test)]
mod tests;
mod tex;
mod unicode;

pub use parse::parse;
pub use parts::{CopiedTable, MAX_SENTENCES, Page, Piece, ShownSample, sentences};
