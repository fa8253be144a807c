//! An input as text, and the order in which one is smaller than another.

/// The first member that differs decides.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Size {
    pub tokens: usize,
    pub letters: usize,
    /// Of all numbers and letters, with each positive number just before its negative.
    pub magnitude: u128,
    pub bytes: usize,
}

/// Only finitely many come before any one in this order.
#[derive(Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Printed {
    pub size: Size,
    pub text: Vec<u8>,
}
