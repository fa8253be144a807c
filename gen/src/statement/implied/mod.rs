//! Bounds and rules that the sections on the input leave out.

mod consequences;
mod numbering;
mod open;
mod story;

pub use consequences::{
    grid_width, no_leading_zeros, positive_reals, split_fixed_sizes, through_other_kinds,
};
pub use numbering::{from_numbering, nouns_before, numbering};
pub use open::{has_upper_bound, unbounded};
pub use story::from_story;
