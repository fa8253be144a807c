//! The input of one run, and where it comes from.

use crate::random::stable_hash;
use std::path::PathBuf;
use std::sync::Arc;

/// Cheap to copy, as an input may be megabytes.
pub type Bytes = Arc<[u8]>;

#[derive(Clone)]
pub struct Test {
    pub input: Bytes,
    /// A stored answer or, after a trial, the reference's.
    pub answer: Option<Bytes>,
    pub origin: Origin,
    /// The origin in words, safe to print.
    pub label: String,
    /// A hash for each case that the input holds.
    pub cases: Vec<u64>,
}

#[derive(Clone)]
pub enum Origin {
    Stored(Stored),
    Generated { index: usize },
    Edited,
}

#[derive(Clone)]
pub struct Stored {
    /// Unless the test is only a part of it.
    pub file: Option<PathBuf>,
    pub answer_file: Option<PathBuf>,
    /// A saved failure in a folder that problems share. It counts only if this problem's helpers agree.
    pub may_be_foreign: bool,
}

impl Test {
    pub fn new(input: impl Into<Bytes>, origin: Origin, label: String) -> Test {
        let input = input.into();
        Test { cases: vec![stable_hash(&input)], input, answer: None, origin, label }
    }

    pub fn edited(input: impl Into<Bytes>) -> Test {
        Test::new(input, Origin::Edited, "an input that casegen edited".to_string())
    }

    pub fn stored(&self) -> Option<&Stored> {
        if let Origin::Stored(stored) = &self.origin { Some(stored) } else { None }
    }
}
