//! Each row of a layout with its surroundings, and the part that each count plays.

use crate::format::guess::formula::{Field, near};
use crate::format::guess::layout::part::{Count, Part, Row};

#[derive(Clone)]
pub struct Site {
    pub row: Row,
    /// The single tokens of earlier rows that this one can refer to.
    pub outer: Vec<Field>,
    /// The count of the `repeat` that holds nothing but this row, or its `either`.
    pub table: Option<Count>,
    /// The counts of the other repeats around it, such as the number of tests.
    pub blocks: Vec<Count>,
    pub is_query: bool,
    /// Whether it is the line that marks the end of the input.
    pub is_mark: bool,
}

impl Site {
    /// What the field can refer to. A tag is only a token.
    pub fn scope(&self, field: Field) -> Vec<Field> {
        let own = self.row.single_fields().take(field.place).skip(usize::from(self.is_query));
        self.outer.iter().copied().chain(own).collect()
    }

    /// Whether the layout takes it for one particular token.
    pub fn is_fixed(&self, field: Field) -> bool {
        self.is_mark || self.is_query && field.place == 0
    }

    pub fn is_array(&self, field: Field) -> bool {
        self.row.array_field() == Some(field)
    }

    /// Whether the field has many values for each value of the fields before it.
    pub fn is_list(&self, field: Field) -> bool {
        self.table.is_some() || self.is_array(field)
    }

    pub fn counts_block(&self, field: Field) -> bool {
        self.blocks.iter().any(|count| count.fields().any(|own| own == field))
    }
}

/// In the order of the layout.
pub fn sites(layout: &[Part]) -> Vec<Site> {
    let mut sites = vec![];
    add_block(layout, vec![], &[], &mut sites);
    sites
}

fn add_block(block: &[Part], mut outer: Vec<Field>, counts: &[Count], sites: &mut Vec<Site>) {
    let (table, blocks) = match (block, counts) {
        ([_], [blocks @ .., table]) => (Some(*table), blocks),
        _ => (None, counts),
    };
    let mut is_mark = false;
    for part in block {
        if let Part::Repeat { count, block } = part {
            add_block(block, outer.clone(), &[counts, &[*count]].concat(), sites);
            is_mark = *count == Count::UpToMark;
            continue;
        }
        let is_query = matches!(part, Part::Either { .. });
        sites.extend(part.rows().into_iter().map(|row| Site {
            row,
            outer: outer.clone(),
            table,
            blocks: blocks.to_vec(),
            is_query,
            is_mark,
        }));
        if let Part::Row(row) = part {
            outer = near(outer.into_iter().chain(row.single_fields()).collect());
        }
    }
}

/// The fields that decide how long the input is.
#[derive(Default)]
pub struct Sizes {
    /// Of things that an index can point into: arrays, words, columns, grids and graphs.
    pub of_places: Vec<Field>,
    /// Of tests, queries, edges and other rows.
    pub of_rows: Vec<Field>,
    /// The heights of grids, which are among those of places.
    pub of_grids: Vec<Field>,
}

impl Sizes {
    pub fn new(sites: &[Site]) -> Sizes {
        let mut sizes = Sizes::default();
        for site in sites {
            sizes.of_places.extend(site.row.array.into_iter().flat_map(Count::fields));
            sizes.of_rows.extend(site.blocks.iter().flat_map(|count| count.fields()));
            let is_column = site.row.fields().count() == 1 && !site.is_query;
            let list = if is_column { &mut sizes.of_places } else { &mut sizes.of_rows };
            list.extend(site.table.into_iter().flat_map(Count::fields));
        }
        sizes
    }

    pub fn has(&self, field: Field) -> bool {
        self.of_places.contains(&field) || self.of_rows.contains(&field)
    }

    pub fn counts_lines(&self, field: Field) -> bool {
        self.of_rows.contains(&field) || self.of_grids.contains(&field)
    }

    pub fn counts_only_rows(&self, field: Field) -> bool {
        self.of_rows.contains(&field) && !self.of_places.contains(&field)
    }
}
