//! Writes a guess in the format language.

use super::column::Columns;
use super::formula::{Field, Formula};
use super::layout::part::{Count, Part, Row};
use super::names::Names;
use super::remarks;
use super::rules::graph::Graph;
use super::rules::habit;
use super::rules::infer::Rules;
use super::rules::item::Item;
use super::sheet;
use super::spelling::{self, alphabet, number};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The bounds are those seen, and comments say so.
    Showing,
    /// Lower bounds are at their floors.
    Shrinking,
}

pub struct Writer<'a> {
    pub columns: &'a Columns,
    pub rules: &'a Rules,
    pub names: &'a Names,
    pub purpose: Purpose,
}

/// Part of a line of the format, and whether it has a bound that was only observed.
struct Phrase {
    text: String,
    is_observed: bool,
}

impl Phrase {
    fn sure(text: String) -> Phrase {
        Phrase { text, is_observed: false }
    }

    fn join(phrases: impl IntoIterator<Item = Phrase>, between: &str) -> Phrase {
        let (texts, observed): (Vec<_>, Vec<_>) =
            phrases.into_iter().map(|phrase| (phrase.text, phrase.is_observed)).unzip();
        Phrase { text: texts.join(between), is_observed: observed.contains(&true) }
    }

    fn within(self, before: &str, after: &str) -> Phrase {
        Phrase { text: format!("{before}{}{after}", self.text), ..self }
    }
}

fn indented(lines: Vec<Phrase>) -> impl Iterator<Item = Phrase> {
    lines.into_iter().map(|line| line.within("    ", ""))
}

impl Writer<'_> {
    pub fn text(&self, layout: &[Part]) -> String {
        let mut lines = self.block(layout);
        if self.purpose == Purpose::Showing {
            lines.extend(layout.iter().flat_map(|part| self.sums(part)));
        }
        let observed = lines.iter().filter(|line| line.is_observed).map(|line| line.text.len());
        let width = observed.filter(|&width| width <= 60).max().unwrap_or(0);
        let line = |line: &Phrase| match line.is_observed && self.purpose == Purpose::Showing {
            true => format!("{:width$}  # observed\n", line.text),
            false => format!("{}\n", line.text),
        };
        lines.iter().map(line).collect()
    }

    fn block(&self, block: &[Part]) -> Vec<Phrase> {
        let lines = block.iter().flat_map(|part| match part {
            Part::Row(row) => self.row(*row),
            Part::Either { kinds, .. } => {
                let kinds = kinds.iter().flat_map(|kind| self.row(kind.row)).collect();
                [Phrase::sure("either".into())].into_iter().chain(indented(kinds)).collect()
            }
            Part::Repeat { count, block } => self.repeat(*count, block),
        });
        lines.collect()
    }

    fn repeat(&self, count: Count, block: &[Part]) -> Vec<Phrase> {
        let rows: Vec<Row> = block.iter().flat_map(Part::rows).collect();
        if let ([Part::Row(row)], Some(graph)) = (block, self.rules.graphs.get(&rows[0].id)) {
            let items = row.fields().skip(2).map(|field| self.item(*row, field));
            let line = Phrase::join([self.graph(graph)].into_iter().chain(items), ", ");
            return [line].into_iter().chain(self.habits(*row)).collect();
        }
        let is_distinct = block.len() == 1 && self.rules.distinct_rows.contains(&rows[0].id);
        let count = self.count(count, || self.columns.rounds(block));
        let heading = count.within("repeat ", if is_distinct { " distinct" } else { "" });
        [heading].into_iter().chain(indented(self.block(block))).collect()
    }

    /// `seen` are the counts in the examples.
    fn count(&self, count: Count, seen: impl Fn() -> Vec<usize>) -> Phrase {
        match count {
            Count::Stated(count) => Phrase::sure(self.formula(count)),
            _ => {
                let seen = seen();
                let least = seen.iter().copied().min().unwrap_or(0);
                let least = if self.purpose == Purpose::Showing { least } else { least.min(1) };
                Phrase {
                    text: format!("{least}..{}", seen.iter().max().unwrap_or(&0)),
                    is_observed: true,
                }
            }
        }
    }

    fn formula(&self, formula: Formula) -> String {
        formula.text(|field| self.names.quantity(field))
    }

    fn graph(&self, graph: &Graph) -> Phrase {
        let (n, is_tree) = (self.names.of(graph.vertices), graph.is_tree());
        let is_dag = graph.acyclic && !graph.ordered && !graph.forest;
        let words = [
            (graph.connected && !is_tree, " connected"),
            (graph.directed && !graph.multi, " directed"),
            (is_dag, " acyclic"),
            (graph.multi, " multi"),
            (graph.loops, " loops"),
            (graph.ordered, " ordered"),
            (graph.from_0, " from 0"),
        ];
        let words: String = words.iter().filter(|word| word.0).map(|word| word.1).collect();
        Phrase::sure(match is_tree {
            true => format!("tree {n}{words}"),
            false => format!("graph {n} {}{words}", self.formula(graph.edges)),
        })
    }

    fn row(&self, row: Row) -> Vec<Phrase> {
        let words = row.array_field().filter(|array| self.rules.items[array].is_word());
        let items = row.fields().filter(|&field| Some(field) != words);
        let line = Phrase::join(items.map(|field| self.item(row, field)), ", ");
        let mut lines: Vec<Phrase> =
            Some(line).filter(|it| !it.text.is_empty()).into_iter().collect();
        if let Some(words) = words {
            lines.extend(self.length(row, words).map(|count| count.within("repeat ", "")));
            lines.extend(indented(vec![self.item(row, words)]));
        }
        lines.into_iter().chain(self.habits(row)).collect()
    }

    fn length(&self, row: Row, field: Field) -> Option<Phrase> {
        let count = row.array.filter(|_| row.array_field() == Some(field))?;
        Some(self.count(count, || self.columns.of(field).lists().map(|list| list.len()).collect()))
    }

    fn habits(&self, row: Row) -> impl Iterator<Item = Phrase> {
        let habits = self.rules.habits.iter().filter(move |habit| habit.field.row == row.id);
        habits.map(move |habit| {
            let is_array = row.array_field() == Some(habit.field);
            let condition = habit.condition(|field| self.names.quantity(field), is_array);
            // What follows `graph` can be named only on its line.
            Phrase::sure(match condition.filter(|_| !self.rules.graphs.contains_key(&row.id)) {
                Some(condition) => format!("require {condition}"),
                None => format!("# also: {}", remarks::habit(habit, self.names)),
            })
        })
    }

    fn item(&self, row: Row, field: Field) -> Phrase {
        let (item, name) = (&self.rules.items[&field], self.names.of(field));
        if let Some(token) = &item.token {
            let quote = if sheet::integer(token).is_some() { "" } else { "\"" };
            return Phrase::sure(format!("{quote}{}{quote}", String::from_utf8_lossy(token)));
        }
        if item.is_word() {
            let length = match item.exact() {
                Some(length) => Phrase::sure(self.formula(length)),

                None => self.range(item),
            };
            let letters = match self.purpose {
                Purpose::Showing => spelling::widened(&item.letters),
                Purpose::Shrinking => item.letters.clone(),
            };
            let letters = format!("]: \"{}\"", alphabet(&letters));
            return Phrase { is_observed: true, ..length.within(&format!("{name}["), &letters) };
        }
        let length = self.length(row, field).map(|length| length.within("[", "]"));
        let order = [(item.distinct, " distinct"), (item.sorted, " sorted")];
        let order: String = order.iter().filter(|word| word.0).map(|word| word.1).collect();
        let range = self.range(item).within(": ", &order);
        Phrase::join(length.into_iter().chain([range]), "").within(name, "")
    }

    fn range(&self, item: &Item) -> Phrase {
        let decimals = item.decimals();
        let is_natural = self.purpose == Purpose::Shrinking || item.reaches_upper;
        let least = if is_natural || !item.lower.is_empty() { item.floor } else { item.least };
        let floor_of = |bound: &Formula| bound.value(|it| Some(self.rules.items[&it].floor), 1);
        let is_implied =
            item.exact().is_some() || item.lower.iter().any(|it| floor_of(it) >= Some(least));
        let constant =
            |value: i128, is_observed: bool| Phrase { text: number(value, decimals), is_observed };
        let low = (!is_implied).then(|| constant(least, !is_natural));
        let high = (!item.reaches_upper).then(|| constant(item.most, true));
        Phrase::join(
            [self.extreme("max", low, &item.lower), self.extreme("min", high, &item.upper)],
            "..",
        )
    }

    fn extreme(&self, function: &str, constant: Option<Phrase>, bounds: &[Formula]) -> Phrase {
        let bounds = bounds.iter().map(|&bound| Phrase::sure(self.formula(bound)));
        let all: Vec<Phrase> = constant.into_iter().chain(bounds).collect();
        match all.len() {
            1 => Phrase::join(all, ""),
            _ => Phrase::join(all, ", ").within(&format!("{function}("), ")"),
        }
    }

    /// The limit on the total size of several tests.
    fn sums(&self, part: &Part) -> Option<Phrase> {
        let Part::Repeat { block, .. } = part else { return None };
        let [Part::Row(heading), _, ..] = block[..] else { return None };
        let sizes = heading.single_fields().filter(|&field| self.rules.sizes.has(field));
        let limit = |field: Field| {
            let most = self.columns.of(field).listed_values().filter_map(habit::sum).max()?;
            let text = format!("sum({}) <= {}", self.names.of(field), number(most, 0));
            Some(Phrase { text, is_observed: true })
        };
        let limits = Phrase::join(sizes.filter_map(limit), " and ");
        limits.is_observed.then(|| limits.within("require ", ""))
    }
}
