//! What the names stand for, at one point of an input.

use super::expression::{Expr, FieldId, Operator, Undefined};
use super::interval::Interval;
use super::tree::{Block, Format, Range};

#[derive(Clone)]
pub struct Values<'a> {
    format: &'a Format,
    latest: Vec<i128>,
    sums: Vec<i128>,
    /// `i`. Whoever walks an array or a `repeat` sets it, and puts the outer one back.
    pub place: i128,
}

impl<'a> Values<'a> {
    pub fn new(format: &'a Format) -> Values<'a> {
        let (latest, sums) = (vec![0; format.fields.len()], vec![0; format.sums.len()]);
        Values { format, latest, sums, place: 0 }
    }

    /// To be called each time that a block starts.
    pub fn enter(&mut self, block: &Block) {
        block.sums.iter().for_each(|&sum| self.sums[sum] = 0);
    }

    /// To be called once for each number, in an array too, and with the length of each word.
    pub fn set(&mut self, field: FieldId, value: i128) -> Result<(), Undefined> {
        self.latest[field] = value;
        for (sum, term) in &self.format.fields[field].terms {
            self.sums[*sum] = Operator::Add.apply(self.sums[*sum], self.of(term)?)?;
        }
        Ok(())
    }

    pub fn of(&self, expr: &Expr) -> Result<i128, Undefined> {
        match expr {
            Expr::Constant(value) => Ok(*value),
            Expr::Value(field) => Ok(self.latest[*field]),
            Expr::Place { .. } => Ok(self.place),
            Expr::Sum(sum) => Ok(self.sums[*sum]),
            Expr::Binary(operator, a, b) => match (operator, self.of(a)?) {
                (Operator::And, 0) => Ok(0),
                (Operator::Or, 1) => Ok(1),
                (_, a) => operator.apply(a, self.of(b)?),
            },
        }
    }

    /// It may be empty.
    pub fn range(&self, range: &Range) -> Result<Interval, Undefined> {
        Ok(Interval { low: self.of(&range.low)?, high: self.of(&range.high)? })
    }
}
