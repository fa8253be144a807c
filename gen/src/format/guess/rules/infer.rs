//! Goes through a layout, and notes what the examples obey at each field.

use super::evidence;
use super::graph::{self, Graph};
use super::habit::{Habit, Rule, are_distinct};
use super::item::Items;
use super::reading;
use super::site::{self, Site, Sizes};
use super::subject::Subject;
use crate::format::guess::column::Columns;
use crate::format::guess::formula::{Field, Formula, Term};
use crate::format::guess::layout::part::{Count, Part};
use std::collections::BTreeMap;

/// How many floors are tried for a field before it is left at the least value seen.
const MOST_RAISED: usize = 30;

pub struct Rules {
    pub sites: Vec<Site>,
    pub sizes: Sizes,
    pub items: Items,
    /// By their rows' ids.
    pub graphs: BTreeMap<usize, Graph>,
    /// The ids of the rows that differ from round to round.
    pub distinct_rows: Vec<usize>,
    pub habits: Vec<Habit>,
}

impl Rules {
    /// Also reads the columns.
    pub fn infer(columns: &mut Columns, layout: &[Part]) -> Result<Rules, String> {
        let sites = site::sites(layout);
        let mut rules = Rules {
            sizes: Sizes::new(&sites),
            sites: sites.clone(),
            items: Items::new(),
            graphs: BTreeMap::new(),
            distinct_rows: vec![],
            habits: vec![],
        };
        sites.iter().try_for_each(|site| rules.read(columns, site))?;
        sites.iter().for_each(|site| rules.find_graph(columns, site));
        for site in &sites {
            rules.free_fields(site).for_each(|field| rules.bound(columns, site, field));
            match site.row.array_field() {
                Some(array) => rules.order_array(columns, array),
                None => rules.find_distinct_rows(columns, site),
            }
            rules.find_habits(columns, site);
        }
        rules.bound_edge_counts();
        rules.raise_floors();
        Ok(rules)
    }

    /// All but the ends of an edge.
    pub fn free_fields(&self, site: &Site) -> impl Iterator<Item = Field> + use<> {
        site.row.fields().skip(if self.graphs.contains_key(&site.row.id) { 2 } else { 0 })
    }

    fn subject<'a>(&'a self, columns: &'a Columns, site: &'a Site, field: Field) -> Subject<'a> {
        Subject { columns, items: &self.items, sizes: &self.sizes, site, field }
    }

    fn read(&mut self, columns: &mut Columns, site: &Site) -> Result<(), String> {
        for field in site.row.fields() {
            let item = reading::item(columns, site, field, &self.items, &self.sizes)?;
            let width = item.exact().into_iter().flat_map(Formula::fields);
            self.sizes.of_places.extend(width);
            if site.row.fields().count() == 1 && (item.exact().is_some() || site.is_array(field)) {
                self.sizes.of_grids.extend(site.table.into_iter().flat_map(Count::fields));
            }
            self.items.insert(field, item);
        }
        Ok(())
    }

    fn find_graph(&mut self, columns: &Columns, site: &Site) {
        let earlier: Vec<Graph> = self.graphs.values().copied().collect();
        let Some(graph) = graph::graph(self.subject(columns, site, site.row.field(0)), &earlier)
        else {
            return;
        };
        self.sizes.of_places.push(graph.vertices);
        self.graphs.insert(site.row.id, graph);
        for end in [0, 1].map(|place| site.row.field(place)) {
            self.items.entry(end).and_modify(|item| item.is_vertex = true);
        }
    }

    fn bound(&mut self, columns: &Columns, site: &Site, field: Field) {
        let item = &self.items[&field];
        // A flag of 0 or 1 has no other bounds, but an index that is always 1 has.
        if !item.may_bound() && (!item.is_integer() || item.least < 1 && !self.sizes.has(field)) {
            return;
        }
        let subject = self.subject(columns, site, field);
        let (exact, lower, upper) = (subject.row_number(), subject.lower(), subject.upper());
        self.items.entry(field).and_modify(|item| match exact {
            Some(exact) => item.set_exact(exact),
            None => (item.lower, (item.upper, item.reaches_upper)) = (lower, upper),
        });
    }

    fn order_array(&mut self, columns: &Columns, array: Field) {
        let column = columns.of(array);
        self.items.entry(array).and_modify(|item| {
            let is_shown = !item.is_word() && column.lists().any(|list| list.len() > 1);
            item.sorted = is_shown && column.listed_values().all(<[i128]>::is_sorted);
            item.distinct = is_shown && column.listed_values().all(|it| are_distinct(it.to_vec()));
        });
    }

    fn find_distinct_rows(&mut self, columns: &Columns, site: &Site) {
        let (first, item) = (columns.of(site.row.field(0)), &self.items[&site.row.field(0)]);
        let is_map = item.has_stated_length() && item.letters.len() <= 8;
        if site.table.is_none() || site.is_query || item.is_vertex || is_map {
            return;
        }
        let row = |at: usize| columns.sheet.span(first.tokens[at], site.row.singles);
        let is_shown = first.runs().any(|run| run.len() > 1);
        if is_shown && first.runs().all(|run| are_distinct(run.map(row).collect())) {
            self.distinct_rows.push(site.row.id);
        }
    }

    fn find_habits(&mut self, columns: &Columns, site: &Site) {
        let subject = |field| self.subject(columns, site, field);
        let mut habits = vec![];
        for field in self.free_fields(site).filter(|field| self.items[field].token.is_none()) {
            habits.extend(evidence::of_cells(subject(field)));
            if self.items[&field].is_word() {
                habits.extend(evidence::of_words(subject(field)));
            } else if self.items[&field].exact().is_none() {
                habits.extend(evidence::of_numbers(subject(field), self.array_before(site, field)));
            }
        }
        let ends = [site.row.field(0), site.row.field(1)];
        match self.graphs.get(&site.row.id) {
            Some(graph) if graph.edges.base() == Some(graph.vertices) => {
                habits
                    .extend(ends.into_iter().filter_map(|end| evidence::of_tree_end(subject(end))));
            }
            Some(graph) if graph.forest && !graph.connected => {
                let forest = Habit { field: ends[0], rule: Rule::Forest };
                habits.extend(forest.holds(columns).then_some(forest));
            }
            _ => {}
        }
        self.habits.extend(habits);
    }

    /// The array on the line before this one, if the field is an array of the same length.
    fn array_before(&self, site: &Site, field: Field) -> Option<Field> {
        let before = self.sites.iter().find(|other| other.row.id + 1 == site.row.id)?;
        let is_alike = before.row.array == site.row.array && before.blocks == site.blocks;
        let are_lines = before.table.is_none() && site.table.is_none();
        before.row.array_field().filter(|_| is_alike && are_lines && site.is_array(field))
    }

    fn bound_edge_counts(&mut self) {
        for graph in self.graphs.values() {
            let n = graph.vertices;
            let m = graph.edges.base().filter(|&m| n < m && graph.edges.plus == 0);
            let Some(item) = m.and_then(|m| self.items.get_mut(&m)) else { continue };
            if item.exact().is_some() {
                continue;
            }
            item.lower = graph.connected.then_some(n.plus(-1)).into_iter().collect();
            item.upper.retain(|bound| bound.base() != Some(n));
            item.reaches_upper = false;
            if graph.connected && graph.forest {
                item.set_exact(n.plus(-1));
            } else if !graph.multi && !graph.loops && !graph.directed {
                item.upper.push(Term::Pairs(n).plus(0));
            }
        }
    }

    /// So that shrinking empties no list and no range that the examples never show empty.
    fn raise_floors(&mut self) {
        for graph in self.graphs.clone().values() {
            self.raise(graph.vertices.plus(0), 2);
        }
        for site in self.sites.clone().iter().rev() {
            let counts = site.table.into_iter().chain(site.row.array);
            counts.filter_map(Count::formula).for_each(|count| self.raise(count, 1));
            for field in site.row.fields().collect::<Vec<_>>().into_iter().rev() {
                let item = &self.items[&field];
                let (upper, floor) = (item.upper.clone(), item.floor);
                upper.into_iter().for_each(|bound| self.raise(bound, floor));
            }
        }
    }

    /// Raises the floor of a formula's one field until it comes to `wanted`, or to what was seen.
    fn raise(&mut self, formula: Formula, wanted: i128) {
        let fields: Vec<Field> = formula.fields().collect();
        let [field] = fields[..] else { return };
        self.items.entry(field).and_modify(|item| {
            let is_enough = |&floor: &i128| formula.value(|_| Some(floor), 1) >= Some(wanted);
            let floors = (item.floor.max(0)..=item.least).take(MOST_RAISED);
            item.floor = { floors }.find(is_enough).unwrap_or(item.least);
        });
    }
}
