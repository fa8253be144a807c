//! Names for the fields, as a statement would give them.

use super::column::Reading;
use super::formula::Field;
use super::layout::part::Count;
use super::rules::infer::Rules;
use super::rules::site::Site;
use std::collections::BTreeMap;

const SPARE: &str = "a b c d e f g x y z p q r s u v w j k l o";

#[derive(Default)]
pub struct Names {
    names: BTreeMap<Field, String>,
    /// `len(s)` for a word, and otherwise the name.
    quantities: BTreeMap<Field, String>,
    taken: Vec<String>,
}

impl Names {
    pub fn new(rules: &Rules) -> Names {
        let mut names = Names::default();
        let fields =
            |site| rules.free_fields(site).filter(|field| rules.items[field].token.is_none());
        // Sizes choose first.
        for site in rules.sites.iter().filter(|site| !site.is_query) {
            for field in fields(site).filter(|&field| is_size(rules, site, field)) {
                names.give(rules, field, size_names(rules, site, field));
            }
        }
        for site in &rules.sites {
            let taken = names.taken.len();
            for field in fields(site) {
                if !names.names.contains_key(&field) {
                    names.give(rules, field, value_names(rules, site, field));
                }
            }
            // The kinds of a query may share names.
            if site.is_query {
                names.taken.truncate(taken);
            }
        }
        for &row in rules.graphs.keys() {
            names
                .names
                .extend([0, 1].map(|place| (Field { row, place }, ["u", "v"][place].into())));
        }
        names
    }

    fn give(&mut self, rules: &Rules, field: Field, wishes: &str) {
        let plain = wishes.split(' ').chain(SPARE.split(' ')).map(String::from);
        let mut all = plain.chain((1..).map(|number| format!("x{number}")));
        let name = all.find(|name| !self.taken.contains(name)).unwrap_or_default();
        let is_word = rules.items[&field].is_word();
        self.quantities.insert(field, if is_word { format!("len({name})") } else { name.clone() });
        self.taken.push(name.clone());
        self.names.insert(field, name);
    }

    pub fn of(&self, field: Field) -> &str {
        self.names.get(&field).map_or("", String::as_str)
    }

    /// How an expression refers to it.
    pub fn quantity(&self, field: Field) -> &str {
        self.quantities.get(&field).map_or("", String::as_str)
    }
}

/// A count, or the range of some indexes.
fn is_size(rules: &Rules, site: &Site, field: Field) -> bool {
    let bounds_indexes = |other: &Site| {
        other.row.fields().filter(|&index| other.is_list(index)).any(|index| {
            let item = &rules.items[&index];
            item.reaches_upper && item.upper.iter().any(|bound| bound.base() == Some(field))
        })
    };
    let is_range =
        site.outer.is_empty() && site.table.is_none() && rules.sites.iter().any(bounds_indexes);
    rules.items[&field].is_integer()
        && (rules.sizes.has(field) || is_range || is_one_test(rules, site))
}

/// Whether this is a first line that is always 1.
fn is_one_test(rules: &Rules, site: &Site) -> bool {
    let item = &rules.items[&site.row.field(0)];
    site.row.id == 0 && site.row.fields().count() == 1 && (item.least, item.most) == (1, 1)
}

fn size_names(rules: &Rules, site: &Site, field: Field) -> &'static str {
    let is_in = |count: Option<Count>| count.is_some_and(|count| count.fields().eq([field]));
    let tables = || rules.sites.iter().filter(|other| is_in(other.table));
    let map_width = |map: &Site| {
        let item = &rules.items[&map.row.field(0)];
        let is_map = item.is_word() && map.row.fields().count() == 1;
        let (height, width) = (map.table?.formula()?.base()?, item.exact()?.base()?);
        (is_map && height != width).then_some(width)
    };
    let has_indexes = |table: &Site| {
        let points = |field: Field| {
            let item = &rules.items[&field];
            item.reaches_upper
                && item.upper.iter().any(|it| it.fields().any(|n| n.row != field.row))
        };
        !rules.graphs.contains_key(&table.row.id) && table.row.fields().any(points)
    };
    let is_first =
        !site.outer.iter().any(|&other| rules.sizes.has(other) && !site.counts_block(other));
    let is_first = is_first && field.place == 0;
    let counts_tests = site.row.singles == 1 && rules.sites.iter().any(|it| it.counts_block(field));
    if is_first && counts_tests || is_one_test(rules, site) {
        "t k"
    } else if site.table.is_some() {
        "k c"
    } else if tables().any(|table| map_width(table).is_some()) {
        "h n"
    } else if rules.sites.iter().any(|map| map_width(map) == Some(field)) {
        "w m"
    } else if tables().any(|table| table.is_query || !is_first && has_indexes(table)) {
        "q m k"
    } else if rules
        .graphs
        .values()
        .any(|graph| graph.edges.base() == Some(field) && graph.vertices != field)
    {
        "m k"
    } else {
        "n m k q"
    }
}

fn value_names(rules: &Rules, site: &Site, field: Field) -> &'static str {
    let item = &rules.items[&field];
    let neighbour = |step: isize| {
        let other = Field { place: field.place.checked_add_signed(step)?, ..field };
        let theirs =
            rules.items.get(&other).filter(|it| it.is_integer() && !site.is_array(other))?;
        Some((other, theirs))
    };
    let is_above = |low: Field, high: Field| {
        let is_plain =
            !rules.sizes.has(low) && !rules.sizes.has(high) && site.outer.len() + low.place > 0;
        is_plain && rules.items[&high].lower.iter().any(|bound| bound.base() == Some(low))
    };
    let is_index = item.is_index();
    let is_twin = |step| neighbour(step).is_some_and(|(_, it)| is_index && it.upper == item.upper);

    let is_stated_map = item.has_stated_length() && site.table.is_some();
    let indexes = site.row.fields().filter(|other| rules.items[other].is_index()).count();
    match item.reading {
        Reading::Words if item.most == 1 => "c d",
        Reading::Words if is_stated_map && site.row.singles == 1 => "row s",
        Reading::Words => "s t p",
        _ if rules.graphs.contains_key(&site.row.id) => "w c d",
        _ if item.is_parent() || site.is_array(field) && is_index && item.distinct => "p q",
        _ if site.is_array(field) || site.table.is_some() && site.row.singles == 1 => "a b c d",
        _ if neighbour(1).is_some_and(|(next, _)| is_above(field, next)) => "l a c",
        _ if neighbour(-1).is_some_and(|(last, _)| is_above(last, field)) => "r b d",
        _ if is_twin(1) && !is_twin(-1) => "u x",
        _ if is_twin(-1) => "v y",
        _ if site.table.is_some() && is_index && indexes == 1 => "p k",
        _ if site.table.is_some() => "x y z",
        _ if rules.sizes.of_places.len() + rules.sizes.of_rows.len() > 0 => "k x y z",
        _ if rules.items.len() == 1 => "n",
        _ => "a b c d",
    }
}
