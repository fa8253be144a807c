//! Prints a document in its format's lines. One that was read comes out as it is. One that was
//! edited is pulled into shape: numbers into their bounds, and lists to the length that their
//! count now gives. The result may still break a rule, so it has to be read before it is trusted.

use super::layout::{TOP, TableId};
use super::printed::Printed;
use super::tables::Document;
use super::taken::Taken;
use crate::format::syntax::{
    Block, Count, Domain, Expr, FieldId, Graph, Interval, Item, Kind, Numbers, Operator, Repeat,
    Undefined, Values, write_number,
};

pub enum Refusal<'a> {
    /// A range is empty, an expression has no value, or the text is too long.
    Impossible,
    Unmet(Unmet<'a>),
}

/// The comparison that makes a `require` false.
pub struct Unmet<'a> {
    pub comparison: &'a Expr,
    /// How far one side must move to make it true.
    pub gap: i128,
    /// The table and row in whose block it is.
    pub at: (TableId, usize),
}

impl From<Undefined> for Refusal<'_> {
    fn from(_: Undefined) -> Self {
        Refusal::Impossible
    }
}

type Fitted<'a, T = ()> = Result<T, Refusal<'a>>;

/// `None` is a row that the document lacks, whose values are all as small as they may be.
type Row = Option<usize>;

/// Rows are made up only while they, and the text so far, stay within `most_bytes`.
pub fn print<'a>(document: &Document<'a>, most_bytes: usize) -> Fitted<'a, Printed> {
    let format = document.layout.format;
    let (values, out) = (Values::new(format), Printed::default());
    let mut printer = Printer { document, values, out, most_bytes, added: 0 };
    printer.block(&format.body, TOP, Some(0))?;
    printer.out.size.bytes = printer.out.text.len();
    Ok(printer.out)
}

struct Printer<'a, 'run> {
    document: &'run Document<'a>,
    values: Values<'a>,
    out: Printed,
    most_bytes: usize,
    /// How many rows have been made up.
    added: usize,
}

impl<'a> Printer<'a, '_> {
    fn block(&mut self, block: &'a Block, table: TableId, row: Row) -> Fitted<'a> {
        let layout = self.document.layout;
        self.values.enter(block);
        for statement in &block.statements {
            let inner = layout.table_of(statement);
            match &statement.kind {
                Kind::Line(items) => self.line(items, row)?,
                Kind::Repeat(repeat) => self.repeat(repeat, inner, row)?,
                Kind::Either(choices) => {
                    let taken = choices.iter().find_map(|choice| {
                        Some((
                            choice,
                            self.document.group(layout.table_of_choice(choice), row?).next()?,
                        ))
                    });
                    let (choice, row) = taken.unzip();
                    let choice = choice.unwrap_or(&choices[0]);
                    self.block(choice, layout.table_of_choice(choice), row)?;
                }
                Kind::Graph(graph) => self.graph(graph, inner, row)?,
                Kind::Require(condition) => self.require(condition, table, row)?,
            }
        }
        Ok(())
    }

    /// The rows to print of a group: as many as its count allows.
    fn rows(
        &mut self,
        ends: [&Expr; 2],
        table: TableId,
        group: Row,
    ) -> Fitted<'a, impl ExactSizeIterator<Item = Row> + use<>> {
        let rows = group.map_or(0..0, |group| self.document.group(table, group));
        let allowed =
            Interval { low: self.values.of(ends[0])?.max(0), high: self.values.of(ends[1])? };
        let count = pull(rows.len() as i128, allowed)?;
        // Rows that print nothing must run out too.
        let added =
            usize::try_from(count).map_or(usize::MAX, |count| count.saturating_sub(rows.len()));
        if added > self.most_bytes.saturating_sub(self.out.text.len().max(self.added)) {
            return Err(Refusal::Impossible);
        }
        self.added += added;
        Ok((0..count as usize).map(move |place| rows.clone().nth(place)))
    }

    fn repeat(&mut self, repeat: &'a Repeat, table: TableId, group: Row) -> Fitted<'a> {
        let outer = self.values.place;
        for (place, row) in (1..).zip(self.rows(repeat.count.ends(), table, group)?) {
            self.values.place = place;
            self.block(&repeat.body, table, row)?;
        }
        self.values.place = outer;
        Ok(())
    }

    fn graph(&mut self, graph: &'a Graph, table: TableId, group: Row) -> Fitted<'a> {
        let last = Operator::Add.apply(self.values.of(&graph.vertices)?, graph.first - 1)?;
        for row in self.rows([&graph.edges; 2], table, group)? {
            let mut ends = graph.ends.map(|end| self.stored(end, row));
            if graph.ordered {
                ends.sort_unstable();
            }
            for (end, vertex) in graph.ends.into_iter().zip(ends) {
                self.number(end, pull(vertex, Interval { low: graph.first, high: last })?, 0)?;
            }
            self.line(&graph.items, row)?;
        }
        Ok(())
    }

    fn require(&self, condition: &'a Expr, table: TableId, row: Row) -> Fitted<'a> {
        let (Expr::Binary(operator, a, b), 0) = (condition, self.values.of(condition)?) else {
            return Ok(());
        };
        if matches!(operator, Operator::And | Operator::Or) {
            return self.require(a, table, row).and_then(|()| self.require(b, table, row));
        }
        let gap = self.values.of(a)?.saturating_sub(self.values.of(b)?).saturating_abs();
        let gap = gap.saturating_add(matches!(operator, Operator::Less | Operator::Unequal).into());
        let at = (table, row.ok_or(Refusal::Impossible)?);
        Err(Refusal::Unmet(Unmet { comparison: condition, gap, at }))
    }

    fn line(&mut self, items: &'a [Item], row: Row) -> Fitted<'a> {
        for item in items {
            match item {
                Item::Token(text) => self.token().extend(text.bytes()),
                Item::Field(id) => self.field(*id, row)?,
            }
        }
        self.out.text.push(b'\n');
        Ok(())
    }

    fn token(&mut self) -> &mut Vec<u8> {
        self.out.size.tokens += 1;
        if self.out.text.last().is_some_and(|&last| last != b'\n') {
            self.out.text.push(b' ');
        }
        &mut self.out.text
    }

    fn stored(&self, field: FieldId, row: Row) -> i128 {
        row.map_or(0, |row| self.document.get(field, row))
    }

    fn field(&mut self, id: FieldId, row: Row) -> Fitted<'a> {
        let field = &self.document.layout.format.fields[id];
        match (&field.domain, &field.length) {
            (Domain::Numbers(numbers), Some(length)) => self.array(id, numbers, length, row),
            (Domain::Numbers(numbers), None) => {
                let value = pull(self.stored(id, row), self.values.range(&numbers.range)?)?;
                self.number(id, value, numbers.decimals)
            }
            (Domain::Letters(letters), Some(length)) => self.word(id, letters, length, row),
            (Domain::Letters(_), None) => unreachable!("a word has a length"),
        }
    }

    fn number(&mut self, id: FieldId, value: i128, decimals: u32) -> Fitted<'a> {
        write_number(self.token(), value, decimals);
        self.weigh(value);
        Ok(self.values.set(id, value)?)
    }

    fn weigh(&mut self, value: i128) {
        let rank = value.unsigned_abs().saturating_mul(2) - u128::from(value > 0);
        self.out.size.magnitude = self.out.size.magnitude.saturating_add(rank);
    }

    fn array(&mut self, id: FieldId, numbers: &Numbers, length: &Count, group: Row) -> Fitted<'a> {
        let rows = self.rows(length.ends(), self.document.layout.home[id], group)?;
        let (outer, count) = (self.values.place, rows.len() as i128);
        let (mut least, mut taken) = (i128::MIN, Taken::default());
        for (place, row) in (1..).zip(rows) {
            self.values.place = place;
            let mut range = self.values.range(&numbers.range)?;
            range.low = range.low.max(least);
            if numbers.sorted && numbers.distinct {
                let last = self.document.layout.format.fields[id].bounds.high;
                range.high = range.high.min(last.saturating_sub(count - place));
            }
            let mut value = pull(self.stored(id, row), range)?;
            if numbers.sorted {
                least = value.saturating_add(numbers.distinct.into());
            } else if numbers.distinct {
                value = taken.claim(value, range).ok_or(Refusal::Impossible)?;
            }
            self.number(id, value, numbers.decimals)?;
        }
        self.values.place = outer;
        Ok(())
    }

    fn word(&mut self, id: FieldId, letters: &[u8], length: &Count, group: Row) -> Fitted<'a> {
        let rows = self.rows(length.ends(), self.document.layout.home[id], group)?;
        self.values.set(id, rows.len() as i128)?;
        self.out.size.letters += rows.len();
        if rows.len() > 0 {
            self.token();
        }
        for row in rows {
            let rank = self.stored(id, row).clamp(0, letters.len() as i128 - 1);
            self.out.text.push(letters[rank as usize]);
            self.weigh(rank);
        }
        Ok(())
    }
}

fn pull<'a>(value: i128, range: Interval) -> Fitted<'a, i128> {
    if range.low > range.high {
        Err(Refusal::Impossible)
    } else {
        Ok(value.clamp(range.low, range.high))
    }
}
