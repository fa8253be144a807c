//! Parses bounds, counts and conditions.

use super::expression::{Expr, FieldId, Operator};
use super::interval::Interval;
use super::names::{Names, Scope};
use super::quantity::{Quantity, binary, combine, integer, literal};
use super::tokens::{Parsed, Tokens, is_name, is_number, quoted};

/// Bounds the depth of the tree, and of the parser's recursion.
const MOST_OPERANDS: usize = 100;

pub struct Formula<'a, 'text> {
    tokens: &'a mut Tokens<'text>,
    names: &'a mut Names,
    scope: Scope,
    /// Inside `sum(…)`, the field that the term is for.
    summed: Option<FieldId>,
    operands: usize,
}

impl<'a, 'text> Formula<'a, 'text> {
    pub fn new(tokens: &'a mut Tokens<'text>, names: &'a mut Names, scope: Scope) -> Self {
        Formula { tokens, names, scope, summed: None, operands: 0 }
    }

    pub fn condition(&mut self) -> Parsed<Expr> {
        let mut any = self.conjunction()?;
        while self.tokens.accept("or") {
            any = binary(Operator::Or, any, self.conjunction()?)?;
        }
        Ok(any)
    }

    fn conjunction(&mut self) -> Parsed<Expr> {
        let mut all = self.comparison()?;
        while self.tokens.accept("and") {
            all = binary(Operator::And, all, self.comparison()?)?;
        }
        Ok(all)
    }

    /// `a < b <= c` says both.
    fn comparison(&mut self) -> Parsed<Expr> {
        if self.bracketed().any(|token| comparison(token).is_some()) {
            self.count_operand()?;
            self.tokens.take();
            let inner = self.condition()?;
            return self.tokens.expect(")").map(|()| inner);
        }
        let mut left = self.quantity()?;
        let mut all = None;
        while let Some((operator, mirrored)) = comparison(self.tokens.peek()) {
            self.tokens.take();
            let right = self.quantity()?;
            let (a, b) = if mirrored { (right.clone(), left) } else { (left, right.clone()) };
            let link = combine(operator, a, b)?.expr;
            all = Some(match all {
                Some(all) => binary(Operator::And, all, link)?,
                None => link,
            });
            left = right;
        }
        all.ok_or_else(|| self.tokens.expected("one of < <= == != >= >"))
    }

    /// The tokens inside the bracket that opens next, if one does.
    fn bracketed(&self) -> impl Iterator<Item = &'text str> {
        let mut depth = 0;
        (0..).map(|by| self.tokens.ahead(by)).take_while(move |&token| {
            depth += i32::from(token == "(") - i32::from(token == ")");
            depth > 0 && !token.is_empty()
        })
    }

    pub fn quantity(&mut self) -> Parsed<Quantity> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<Quantity> {
        let signs =
            [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
        self.chain(&signs, Self::power)
    }

    fn chain(
        &mut self,
        signs: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed<Quantity>,
    ) -> Parsed<Quantity> {
        let mut result = operand(self)?;
        while let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.tokens.accept(sign)) {
            result = combine(operator, result, operand(self)?)?;
        }
        Ok(result)
    }

    /// `-2^4` is -16.
    fn power(&mut self) -> Parsed<Quantity> {
        self.count_operand()?;
        if self.tokens.accept("-") {
            return combine(Operator::Subtract, integer(Expr::Constant(0)), self.power()?);
        }
        let base = self.atom()?;
        if self.tokens.accept("^") {
            combine(Operator::Power, base, self.power()?)
        } else {
            Ok(base)
        }
    }

    fn count_operand(&mut self) -> Parsed<()> {
        self.operands += 1;
        if self.operands > MOST_OPERANDS {
            return Err(format!(
                "an expression is too long; expected at most {MOST_OPERANDS} parts"
            ));
        }
        Ok(())
    }

    fn atom(&mut self) -> Parsed<Quantity> {
        let token = self.tokens.peek();
        if !is_number(token) && !is_name(token) && token != "(" {
            return Err(self.tokens.expected("a number, a name or `(`"));
        }
        self.tokens.take();
        let inner = match (token, self.tokens.peek()) {
            ("(", _) => self.quantity()?,
            ("min", "(") => self.extreme(Operator::Min)?,
            ("max", "(") => self.extreme(Operator::Max)?,
            ("sum", "(") => self.sum()?,
            ("len", "(") => {
                self.tokens.take();
                let name = self.tokens.take();
                self.named(name, true)?
            }
            _ if is_number(token) => return literal(token),
            _ => return self.named(token, false),
        };
        self.tokens.expect(")").map(|()| inner)
    }

    fn extreme(&mut self, operator: Operator) -> Parsed<Quantity> {
        self.tokens.take();
        self.chain(&[(",", operator)], Self::quantity)
    }

    fn named(&self, name: &str, wants_word: bool) -> Parsed<Quantity> {
        let meaning = match (self.names.find(name, self.scope), self.scope.place) {
            (Some(binding), _) => binding.meaning.clone(),
            (None, Some(most)) if name == "i" => integer(Expr::Place { most }),
            (None, _) if self.tokens.peek() == "(" => {
                Err(format!("unknown function {}; expected min, max, sum or len", quoted(name)))?
            }
            (None, _) => Err(self.names.unknown(name))?,
        };
        let (is_array, is_word) = match meaning.expr {
            Expr::Value(id) => {
                let field = &self.names.format.fields[id];
                (field.is_array() && self.summed != Some(id), field.numbers().is_none())
            }
            _ => (false, false),
        };
        let problem = match (wants_word, is_word) {
            (true, false) => "is no word; expected one inside `len(…)`",
            (false, true) => "is a word; expected a number, or its `len(…)`",
            _ if is_array => "is an array; expected a single number, or its `sum(…)`",
            _ => return Ok(meaning),
        };
        Err(format!("{} {problem}", quoted(name)))
    }

    /// The term is parsed anew at each field that adds to the sum, as its names differ there.
    fn sum(&mut self) -> Parsed<Quantity> {
        if self.summed.is_some() {
            return Err("a sum is inside a sum; expected names and numbers".to_string());
        }
        let inside: Vec<&str> = self.bracketed().chain([")"]).collect();
        let is_value = |pair: &&[&str]| is_name(pair[0]) && pair[1] != "(";
        let names: Vec<&str> = inside.windows(2).filter(is_value).map(|pair| pair[0]).collect();
        let (start, operands) = (self.tokens.taken + 1, self.operands);
        let (mut terms, mut bounds) = (Vec::new(), Interval::exactly(0));
        for (field, scope) in self.names.summed(&names) {
            self.tokens.taken = start;
            let mut formula = Formula::new(self.tokens, self.names, scope);
            (formula.summed, formula.operands) = (Some(field), operands);
            let term = formula.quantity()?;
            self.operands = formula.operands;
            bounds = bounds.apply(Operator::Add, self.names.share(&term.expr, scope));
            terms.push((field, term));
        }
        if terms.is_empty() {
            let given = |name: &&&str| self.names.bindings.iter().any(|old| old.name == **name);
            return Err(match names.iter().find(|name| !given(name)) {
                Some(name) => self.names.unknown(name),
                None => "this sum has nothing to add; expected a name from its own block".into(),
            });
        }
        if terms.iter().any(|(_, term)| term.decimals != terms[0].1.decimals) {
            return Err("this sum's terms differ in decimals; expected the same in all".to_string());
        }
        Ok(self.names.add_sum(format!("sum({})", self.tokens.since(start)), terms, bounds))
    }
}

/// The operator, and whether its sides change places.
fn comparison(token: &str) -> Option<(Operator, bool)> {
    match token {
        "<" | ">" => Some((Operator::Less, token == ">")),
        "<=" | ">=" => Some((Operator::AtMost, token == ">=")),
        "==" => Some((Operator::Equal, false)),
        "!=" => Some((Operator::Unequal, false)),
        _ => None,
    }
}
