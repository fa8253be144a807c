//! Arithmetic on expressions that may have decimals, done in integers.

use super::expression::{Expr, Operator, Undefined};
use super::tokens::{Parsed, quoted};

const MOST_DIGITS: u32 = 36;

#[derive(Clone)]
pub struct Quantity {
    /// In units of the last decimal place.
    pub expr: Expr,
    pub decimals: u32,
}

impl Quantity {
    /// In units of a decimal place that is no larger than its own.
    pub fn with_decimals(self, decimals: u32) -> Parsed<Expr> {
        let factor = ten_to(decimals - self.decimals)?;
        binary(Operator::Multiply, self.expr, factor)
    }

    pub fn whole(self) -> Parsed<Expr> {
        match self.decimals {
            0 => Ok(self.expr),
            _ => Err("a count has decimals; expected a whole number".to_string()),
        }
    }
}

pub fn integer(expr: Expr) -> Quantity {
    Quantity { expr, decimals: 0 }
}

pub fn binary(operator: Operator, a: Expr, b: Expr) -> Parsed<Expr> {
    match Expr::binary(operator, a, b) {
        Ok(Expr::Constant(value)) if value.unsigned_abs() > 10u128.pow(MOST_DIGITS) => {
            Err(Undefined::TooLarge.to_string())
        }
        result => result.map_err(|undefined| undefined.to_string()),
    }
}

fn ten_to(power: u32) -> Parsed<Expr> {
    binary(Operator::Power, Expr::Constant(10), Expr::Constant(power.into()))
}

/// A quotient is rounded down to the decimals of whichever side has more.
pub fn combine(operator: Operator, a: Quantity, b: Quantity) -> Parsed<Quantity> {
    let most = a.decimals.max(b.decimals);
    let (decimals, a, b) = match (operator, &b.expr) {
        (Operator::Multiply, _) => (a.decimals + b.decimals, a.expr, b.expr),
        (Operator::Divide, _) => (most, a.with_decimals(most + b.decimals)?, b.expr),
        (Operator::Power, &Expr::Constant(power @ 0..=36)) if b.decimals == 0 => {
            (a.decimals * power as u32, a.expr, b.expr)
        }
        (Operator::Power, _) if most > 0 => {
            Err("a power has decimals; expected integers, or a small constant after `^`")?
        }
        _ => (most, a.with_decimals(most)?, b.with_decimals(most)?),
    };
    limited(binary(operator, a, b)?, decimals)
}

fn limited(expr: Expr, decimals: u32) -> Parsed<Quantity> {
    if decimals > MOST_DIGITS {
        return Err(format!("a number has {decimals} decimals; expected at most {MOST_DIGITS}"));
    }
    Ok(Quantity { expr, decimals })
}

/// `2.5e5` is an integer, and `1e-3` has three decimals.
pub fn literal(token: &str) -> Parsed<Quantity> {
    let malformed = || format!("{} is no number; expected one like 12, 2e5 or 0.25", quoted(token));
    let (digits, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digits = format!("{whole}{fraction}");
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed());
    }
    let exponent: i16 = exponent.parse().map_err(|_| malformed())?;
    let shift = i32::from(exponent) - fraction.len() as i32;
    let digits = digits.parse().map_err(|_| Undefined::TooLarge.to_string())?;
    let expr = binary(Operator::Multiply, Expr::Constant(digits), ten_to(shift.max(0) as u32)?)?;
    limited(expr, (-shift).max(0) as u32)
}
