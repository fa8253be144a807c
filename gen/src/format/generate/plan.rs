//! Turns a format into steps, and works out the role of each thing to be chosen.

use super::steps::{Action, Body, Role, Slot, Step, Times, has_place, varies};
use crate::format::syntax::{
    Block, Count, Domain, Expr, FieldId, Format, Interval, Item, Kind, Operator, Range, Statement,
};

pub struct Plan<'a> {
    pub format: &'a Format,
    pub top: Body<'a>,
    /// For each slot.
    pub roles: Vec<Role>,
    /// For each slot, safe bounds in any input.
    pub bounds: Vec<Interval>,
}

impl<'a> Plan<'a> {
    pub fn new(format: &'a Format) -> Plan<'a> {
        let roles = vec![Role::default(); format.fields.len()];
        let bounds = format.fields.iter().map(|field| field.bounds).collect();
        let mut plan = Plan { format, top: Body::default(), roles, bounds };
        plan.top = plan.block(&format.body);
        for (id, field) in format.fields.iter().enumerate() {
            plan.roles[id].is_watched |= !field.terms.is_empty();
            field.terms.iter().for_each(|(_, term)| plan.watch(term));
        }
        plan.find_positions();
        plan
    }

    pub fn is_summed(&self, slot: Slot) -> bool {
        self.format.fields.get(slot).is_some_and(|field| !field.terms.is_empty())
    }

    fn block(&mut self, block: &'a Block) -> Body<'a> {
        let mut steps = Vec::new();
        if !block.sums.is_empty() {
            steps.push(Step {
                line: block.statements[0].line,
                text: "",
                action: Action::Enter(block),
            });
        }
        block.statements.iter().for_each(|statement| self.statement(statement, &mut steps));
        self.body(steps)
    }

    fn body(&self, steps: Vec<Step<'a>>) -> Body<'a> {
        let (mut slots, mut uses_place, mut is_flat) = (Vec::new(), false, true);
        for Step { action, .. } in &steps {
            match *action {
                Action::Number(id, numbers) => {
                    slots.push(id);
                    uses_place |= varies(&numbers.range);
                }
                Action::Length(id, _) | Action::Array(id, ..) | Action::Word(id, ..) => {
                    slots.push(id)
                }
                Action::Require(condition) => uses_place |= has_place(condition),
                _ => {}
            }
            is_flat &= action.bodies().is_empty();
            slots.extend(action.bodies().iter().flat_map(|inner| &inner.slots));
        }
        let is_summed = slots.iter().any(|&slot| self.is_summed(slot));
        Body { steps, slots, is_summed, varies: uses_place && is_flat }
    }

    fn statement(&mut self, statement: &'a Statement, steps: &mut Vec<Step<'a>>) {
        let step =
            |action: Action<'a>| Step { line: statement.line, text: &statement.text, action };
        let action = match &statement.kind {
            Kind::Line(items) => {
                self.items(items, statement, steps);
                Action::EndLine
            }
            Kind::Repeat(repeat) => {
                let times = self.times(&repeat.count, |action| steps.push(step(action)));
                let body = self.block(&repeat.body);
                if let (Some(slot), size @ 2..) = (counted(times), self.size(&body)) {
                    self.roles[slot].row_size = self.roles[slot].row_size.max(Some(size));
                }
                Action::Repeat { times, distinct: repeat.distinct, body }
            }
            Kind::Either(choices) => {
                let slot = self.add_slot(Role::default(), Interval::exactly(0));
                Action::Either(slot, choices.iter().map(|choice| self.block(choice)).collect())
            }
            Kind::Graph(graph) => {
                self.note_count(&graph.vertices);
                self.note_count(&graph.edges);
                let mut row = Vec::new();
                self.items(&graph.items, statement, &mut row);
                row.push(step(Action::EndLine));
                Action::Graph(graph, self.body(row))
            }
            Kind::Require(condition) => {
                self.watch(condition);
                Action::Require(condition)
            }
        };
        steps.push(step(action));
    }

    fn items(&mut self, items: &'a [Item], statement: &Statement, steps: &mut Vec<Step<'a>>) {
        for item in items {
            match item {
                Item::Token(text) => {
                    steps.push(Step { line: statement.line, text, action: Action::Token(text) });
                }
                Item::Field(id) => self.field(*id, steps),
            }
        }
    }

    fn field(&mut self, id: FieldId, steps: &mut Vec<Step<'a>>) {
        let field = &self.format.fields[id];
        let step = |action: Action<'a>| Step { line: field.line, text: &field.text, action };
        let length = field.length.as_ref();
        let times = length.map(|length| self.times(length, |action| steps.push(step(action))));
        field.numbers().into_iter().for_each(|numbers| self.watch_range(&numbers.range));
        let is_plainly_summed = field.terms.iter().all(|(_, term)| *term == Expr::Value(id));
        steps.push(step(match (&field.domain, times) {
            (Domain::Numbers(numbers), None) => Action::Number(id, numbers),
            (Domain::Numbers(numbers), Some(times)) => {
                if is_plainly_summed || numbers.sorted || numbers.distinct {
                    Action::Array(id, numbers, times)
                } else {
                    // A sum such as that of `a*a` can only be kept in view one number at a time.
                    let body = self.body(vec![step(Action::Number(id, numbers))]);
                    Action::Repeat { times, distinct: false, body }
                }
            }
            (Domain::Letters(letters), Some(times)) => Action::Word(id, letters, times),
            (Domain::Letters(_), None) => unreachable!("a word has a length"),
        }));
    }

    fn times(&mut self, count: &'a Count, add_step: impl FnOnce(Action<'a>)) -> Times<'a> {
        match count {
            Count::Stated(count) => {
                self.note_count(count);
                Times::Stated(count)
            }
            Count::Free(range) => {
                self.watch_range(range);
                let role = Role {
                    is_watched: true,
                    drives_count: true,
                    is_count: true,
                    ..Role::default()
                };
                let slot = self.add_slot(role, self.format.count_bounds(count));
                add_step(Action::Length(slot, range));
                Times::Chosen(slot)
            }
        }
    }

    fn add_slot(&mut self, role: Role, bounds: Interval) -> Slot {
        self.roles.push(role);
        self.bounds.push(bounds);
        self.roles.len() - 1
    }

    fn watch(&mut self, expr: &Expr) {
        self.fields_in(expr).into_iter().for_each(|id| self.roles[id].is_watched = true);
    }

    fn watch_range(&mut self, range: &Range) {
        self.watch(&range.low);
        self.watch(&range.high);
    }

    fn note_count(&mut self, count: &Expr) {
        self.watch(count);
        self.fields_in(count).into_iter().for_each(|id| self.roles[id].drives_count = true);
        if let Some(slot) = counted(Times::Stated(count)) {
            self.roles[slot].is_count = true;
        }
    }

    fn fields_in(&self, expr: &Expr) -> Vec<FieldId> {
        match expr {
            Expr::Value(id) => vec![*id],
            Expr::Sum(sum) => self.format.sums[*sum].fields.clone(),
            Expr::Binary(_, a, b) => [self.fields_in(a), self.fields_in(b)].concat(),
            Expr::Constant(_) | Expr::Place { .. } => Vec::new(),
        }
    }

    fn find_positions(&mut self) {
        let mut last = (0, 0);
        for (id, field) in self.format.fields.iter().enumerate() {
            let Some(Range { high, .. }) = field.numbers().map(|numbers| &numbers.range) else {
                continue;
            };
            let is_small =
                |id: FieldId| self.roles[id].is_count || self.roles[id].position.is_some();
            if has_place(high) || self.fields_in(high).into_iter().any(is_small) {
                last = (field.line, if last.0 == field.line { last.1 + 1 } else { 0 });
                self.roles[id].position = Some(last.1);
            }
        }
    }

    /// The most that the varying counts of a body can come to, one inside another.
    fn size(&self, body: &Body) -> i128 {
        let most = |times: Times| match times {
            Times::Stated(Expr::Constant(_)) => 1,
            Times::Stated(count) => self.format.bounds(count).high,
            Times::Chosen(slot) => self.bounds[slot].high,
        };
        let each = body.steps.iter().map(|Step { action, .. }| {
            let own = match *action {
                Action::Array(.., times)
                | Action::Word(.., times)
                | Action::Repeat { times, .. } => most(times),
                Action::Graph(graph, _) => most(Times::Stated(&graph.edges)),
                _ => 1,
            };
            own.saturating_mul(
                action.bodies().iter().map(|inner| self.size(inner)).fold(1, i128::max),
            )
        });
        each.fold(1, i128::max)
    }
}

/// The one slot that a count is, or grows with, as `n - 1` and `2^k` do.
fn counted(times: Times) -> Option<Slot> {
    use Operator::{Add, Multiply, Power, Subtract};
    let inside = |expr: &Expr| counted(Times::Stated(expr));
    match times {
        Times::Chosen(slot) | Times::Stated(&Expr::Value(slot)) => Some(slot),
        Times::Stated(Expr::Binary(operator, a, b)) => match (operator, &**a, &**b) {
            (Add | Subtract | Multiply | Power, one, Expr::Constant(_))
            | (Add | Multiply | Power, Expr::Constant(_), one) => inside(one),
            _ => None,
        },
        Times::Stated(_) => None,
    }
}
