//! A format seen as nested tables. Each array, word, `repeat`, graph and choice of an `either` is
//! a table, and each field is a column of one. A table has one group of rows for each row of the
//! table around it.

use crate::format::syntax::{Block, Count, Expr, FieldId, Format, Graph, Item, Kind, Statement};

/// A place in `Layout::tables`. A table comes after those around it.
pub type TableId = usize;

/// The table of one row that holds all the others.
pub const TOP: TableId = 0;

pub struct Layout<'a> {
    pub format: &'a Format,
    pub tables: Vec<Table<'a>>,
    /// For each field, the table whose column it is.
    pub home: Vec<TableId>,
    /// The table that each statement opens. That of a choice goes by its first line.
    opened: Vec<TableId>,
    /// For each statement, no more tokens than it must have.
    least_tokens: Vec<usize>,
}

pub struct Table<'a> {
    pub shape: Shape<'a>,
    pub parent: TableId,
    pub fields: Vec<FieldId>,
    pub children: Vec<TableId>,
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Top,
    /// Its groups have one row or none.
    Choice {
        either: usize,
    },
    List(&'a Count),
    Edges(&'a Graph),
}

impl<'a> Table<'a> {
    /// How many rows a group has, where the input says so.
    pub fn stated_count(&self) -> Option<&'a Expr> {
        match self.shape {
            Shape::List(Count::Stated(count)) => Some(count),
            Shape::Edges(graph) => Some(&graph.edges),
            _ => None,
        }
    }
}

impl<'a> Layout<'a> {
    pub fn new(format: &'a Format) -> Layout<'a> {
        let top = Table { shape: Shape::Top, parent: TOP, fields: vec![], children: vec![] };
        let mut layout = Layout {
            format,
            tables: vec![top],
            home: vec![TOP; format.fields.len()],
            opened: vec![TOP; format.statements],
            least_tokens: vec![0; format.statements],
        };
        layout.add_block(&format.body, TOP);
        layout
    }

    pub fn table_of(&self, statement: &Statement) -> TableId {
        self.opened[statement.id]
    }

    pub fn table_of_choice(&self, choice: &Block) -> TableId {
        self.table_of(&choice.statements[0])
    }

    /// The table itself, then those around it.
    pub fn outward(&self, table: TableId) -> impl Iterator<Item = TableId> {
        std::iter::successors(Some(table), |&at| (at != TOP).then(|| self.tables[at].parent))
    }

    pub fn least_tokens(&self, statements: &[Statement]) -> usize {
        let each = statements.iter().map(|statement| self.least_tokens[statement.id]);
        each.fold(0, usize::saturating_add)
    }

    pub fn least_tokens_of(&self, items: &[Item]) -> usize {
        let each = items.iter().map(|item| {
            let Item::Field(id) = item else { return 1 };
            let field = &self.format.fields[*id];
            let least = field.length.as_ref().map_or(1, |length| self.least(length));
            if field.is_array() { least } else { least.min(1) }
        });
        each.fold(0, usize::saturating_add)
    }

    fn least(&self, count: &Count) -> usize {
        self.format.count_bounds(count).low.try_into().unwrap_or(usize::MAX)
    }

    fn add_table(&mut self, shape: Shape<'a>, parent: TableId) -> TableId {
        let id = self.tables.len();
        self.tables.push(Table { shape, parent, fields: vec![], children: vec![] });
        self.tables[parent].children.push(id);
        id
    }

    /// Returns the least tokens that it has, as the next two do.
    fn add_block(&mut self, block: &'a Block, table: TableId) -> usize {
        for statement in &block.statements {
            self.least_tokens[statement.id] = self.add_statement(statement, table);
        }
        self.least_tokens(&block.statements)
    }

    fn add_statement(&mut self, statement: &'a Statement, table: TableId) -> usize {
        match &statement.kind {
            Kind::Line(items) => self.add_items(items, table),
            Kind::Repeat(repeat) => {
                let inner = self.add_table(Shape::List(&repeat.count), table);
                self.opened[statement.id] = inner;
                self.add_block(&repeat.body, inner).saturating_mul(self.least(&repeat.count))
            }
            Kind::Either(choices) => {
                let each = choices.iter().map(|choice| {
                    let inner = self.add_table(Shape::Choice { either: statement.id }, table);
                    self.opened[choice.statements[0].id] = inner;
                    self.add_block(choice, inner)
                });
                each.min().unwrap_or(0)
            }
            Kind::Graph(graph) => {
                let inner = self.add_table(Shape::Edges(graph), table);
                self.opened[statement.id] = inner;
                graph.ends.iter().for_each(|&end| self.add_field(end, inner));
                let each = self.add_items(&graph.items, inner).saturating_add(2);
                each.saturating_mul(self.least(&Count::Stated(graph.edges.clone())))
            }
            Kind::Require(_) => 0,
        }
    }

    fn add_items(&mut self, items: &[Item], table: TableId) -> usize {
        for item in items {
            if let Item::Field(field) = item {
                self.add_field(*field, table);
            }
        }
        self.least_tokens_of(items)
    }

    fn add_field(&mut self, field: FieldId, table: TableId) {
        let length = self.format.fields[field].length.as_ref();
        let home = length.map_or(table, |length| self.add_table(Shape::List(length), table));
        self.home[field] = home;
        self.tables[home].fields.push(field);
    }
}
