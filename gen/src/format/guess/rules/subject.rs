//! The field whose rules are being sought, with all that is known so far.

use super::item::{Item, Items};
use super::site::{Site, Sizes};
use crate::format::guess::column::{Column, Columns};
use crate::format::guess::formula::{Field, Formula};
use std::collections::BTreeSet;

/// Different tokens are counted only this far.
pub const MANY: usize = 13;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub columns: &'a Columns,
    pub items: &'a Items,
    pub sizes: &'a Sizes,
    pub site: &'a Site,
    pub field: Field,
}

impl Subject<'_> {
    pub fn column(&self) -> &Column {
        self.columns.of(self.field)
    }

    pub fn item(&self) -> &Item {
        &self.items[&self.field]
    }

    pub fn is_list(&self) -> bool {
        self.site.is_list(self.field)
    }

    pub fn is_array(&self) -> bool {
        self.site.is_array(self.field)
    }

    /// How long its array or its table is.
    pub fn length(&self) -> Option<Formula> {
        self.site.row.array.filter(|_| self.is_array()).or(self.site.table)?.formula()
    }

    /// Whether the other field has one value for each of ours, on the same line.
    pub fn is_sibling(&self, other: Field) -> bool {
        other.row == self.field.row && !self.is_array()
    }

    /// Up to `MANY` of them.
    pub fn different_tokens(&self) -> BTreeSet<Vec<u8>> {
        let mut seen = BTreeSet::new();
        for word in self.columns.words(self.field) {
            if !seen.contains(word) && seen.insert(word.to_vec()) && seen.len() == MANY {
                break;
            }
        }
        seen
    }
}
