//! Expressions, in exact integers. A real number is held as a count of its last decimal place, and
//! a condition is 1 or 0.

use std::fmt;

/// A place in `Format::fields`.
pub type FieldId = usize;
/// A place in `Format::sums`.
pub type SumId = usize;

/// Never more than a few hundred deep. Constant parts are already worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(i128),
    /// The latest value of a field. That of a word is its length.
    Value(FieldId),
    /// `i`, which is never above `most`.
    Place {
        most: i128,
    },
    Sum(SumId),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

/// `a > b` is held as `b < a`, and `a >= b` as `b <= a`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undefined {
    TooLarge,
    DivisionByZero,
    NegativePower,
}

impl fmt::Display for Undefined {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Undefined::TooLarge => "a number passes 10^36",
            Undefined::DivisionByZero => "there is a division by zero",
            Undefined::NegativePower => "a power is negative",
        })
    }
}

impl Operator {
    pub fn apply(self, a: i128, b: i128) -> Result<i128, Undefined> {
        let value = match self {
            Operator::Divide | Operator::Remainder if b == 0 => Err(Undefined::DivisionByZero)?,
            Operator::Power if b < 0 => Err(Undefined::NegativePower)?,
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide => divide_down(a, b),
            Operator::Remainder => divide_down(a, b).and_then(|q| a.checked_sub(q.checked_mul(b)?)),
            // Past 128 only 0, 1 and -1 have powers, and for them only the parity matters.
            Operator::Power => a.checked_pow(b.min(128 + b % 2) as u32),
            Operator::Min => Some(a.min(b)),
            Operator::Max => Some(a.max(b)),
            Operator::Less => Some((a < b).into()),
            Operator::AtMost => Some((a <= b).into()),
            Operator::Equal => Some((a == b).into()),
            Operator::Unequal => Some((a != b).into()),
            Operator::And => Some((a != 0 && b != 0).into()),
            Operator::Or => Some((a != 0 || b != 0).into()),
        };
        value.ok_or(Undefined::TooLarge)
    }
}

fn divide_down(a: i128, b: i128) -> Option<i128> {
    let toward_zero = a.checked_div(b)?;
    Some(toward_zero - i128::from(a % b != 0 && (a < 0) != (b < 0)))
}

impl Expr {
    pub fn binary(operator: Operator, a: Expr, b: Expr) -> Result<Expr, Undefined> {
        match (&a, operator, &b) {
            (Expr::Constant(a), _, Expr::Constant(b)) => operator.apply(*a, *b).map(Expr::Constant),
            (_, Operator::Divide | Operator::Remainder, Expr::Constant(0)) => {
                Err(Undefined::DivisionByZero)
            }
            (_, Operator::Multiply, Expr::Constant(1)) => Ok(a),
            _ => Ok(Expr::Binary(operator, Box::new(a), Box::new(b))),
        }
    }

    /// Its constants, values, places and sums, from left to right.
    pub fn leaves(&self) -> Vec<&Expr> {
        match self {
            Expr::Binary(_, a, b) => [a.leaves(), b.leaves()].concat(),
            leaf => vec![leaf],
        }
    }
}
