//! Writes facts as a format. A rule that the language cannot say leaves its sentence unread.
//!
//! `fields` are the values, and never change. `translate` turns each rule into notes on them, in the
//! format's own names (`lookup`, `resolve`), and the `draft` holds those. `edges`, `item` and `bounds`
//! take the ones that an item can express, and `text` prints the rest as `require` lines.

mod across;
mod bounds;
mod clock;
mod digits;
mod distinct;
mod draft;
mod edges;
mod fields;
mod grid;
mod item;
mod lookup;
mod occurs;
mod resolve;
mod text;
mod translate;
mod values;

pub use fields::long_number;
pub use resolve::TEST_INDEX;
pub use text::{Written, format};
pub use values::spelling;
