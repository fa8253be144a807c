//! Parses the items of a line: tokens, numbers, arrays and words.

use super::checks;
use super::expression::Expr;
use super::formula::Formula;
use super::interval::Interval;
use super::names::{Names, Scope};
use super::number::show_number;
use super::quantity::Quantity;
use super::tokens::{Parsed, Tokens, is_name, is_number, quoted};
use super::tree::{Count, Domain, Field, Item, Numbers, Range};

/// Parses one line of the format.
pub struct Line<'a, 'text> {
    pub number: usize,
    pub tokens: &'a mut Tokens<'text>,
    pub names: &'a mut Names,
}

impl Line<'_, '_> {
    pub fn quantity(&mut self, scope: Scope) -> Parsed<Quantity> {
        Formula::new(self.tokens, self.names, scope).quantity()
    }

    pub fn whole(&mut self) -> Parsed<Expr> {
        self.quantity(self.names.scope)?.whole()
    }

    pub fn count(&mut self) -> Parsed<Count> {
        let low = self.whole()?;
        let count = match self.tokens.accept("..") {
            true => Count::Free(Range { low, high: self.whole()? }),
            false => Count::Stated(low),
        };
        checks::count(&self.names.format, &count).map(|()| count)
    }

    pub fn items(&mut self) -> Parsed<Vec<Item>> {
        let mut items = vec![self.item()?];
        while self.tokens.accept(",") {
            items.push(self.item()?);
        }
        match self.tokens.peek() {
            "" => Ok(items),
            _ => Err(self.tokens.expected("`,` or the end of the line")),
        }
    }

    fn item(&mut self) -> Parsed<Item> {
        let token = self.tokens.peek();
        if is_name(token) {
            self.field()
        } else if let Some(text) = self.quotation() {
            if text.is_empty() || text.contains(char::is_whitespace) {
                return Err(format!("{} is not one token; expected no blanks", quoted(token)));
            }
            Ok(Item::Token(text))
        } else if is_number(token) || token == "-" {
            match self.quantity(self.names.scope)? {
                Quantity { expr: Expr::Constant(value), decimals }
                    if self.tokens.peek() != ".." =>
                {
                    Ok(Item::Token(show_number(value, decimals)))
                }
                _ => Err("a number that varies has no name; expected one like `x: 1..9`".into()),
            }
        } else {
            Err(self.tokens.expected("an item like `n: 1..9`, `a[n]: 1..9` or `\"word\"`"))
        }
    }

    fn quotation(&mut self) -> Option<String> {
        let text = self.tokens.peek().strip_prefix('"')?.strip_suffix('"')?;
        self.tokens.take();
        Some(text.to_string())
    }

    fn field(&mut self) -> Parsed<Item> {
        let start = self.tokens.taken;
        let name = self.tokens.take();
        let length = self.length()?;
        if !self.tokens.accept(":") {
            return Err(self.tokens.expected(&format!("`:` and the range of {}", quoted(name))));
        }
        let lengths = length.as_ref().map(|length| self.names.format.count_bounds(length));
        let mut scope = self.names.scope;
        let (domain, bounds) = match (self.quotation(), lengths) {
            (Some(letters), Some(lengths)) => (Domain::Letters(alphabet(&letters)?), lengths),
            (Some(_), None) => Err("a word has no length; expected one like `c[1]` or `s[1..9]`")?,
            (None, _) => {
                scope = lengths.map_or(scope, |lengths| self.names.counting(lengths));
                self.numbers(scope, length.is_some())?
            }
        };
        let (line, text) = (self.number, self.tokens.since(start));
        let field = Field { name: name.into(), line, text, length, domain, bounds, terms: vec![] };
        checks::field(&self.names.format, &field)?;
        let decimals = field.numbers().map_or(0, |numbers| numbers.decimals);
        if self.is_on_this_line(name) {
            return Err(format!("{} is on this line twice; expected another name", quoted(name)));
        }
        let id = self.names.add_field(field)?;
        self.names.bind(name, Quantity { expr: Expr::Value(id), decimals }, scope);
        Ok(Item::Field(id))
    }

    fn is_on_this_line(&self, name: &str) -> bool {
        let meaning = self.names.find(name, self.names.scope).map(|binding| &binding.meaning.expr);
        matches!(meaning, Some(&Expr::Value(id)) if self.names.format.fields[id].line == self.number)
    }

    fn length(&mut self) -> Parsed<Option<Count>> {
        if !self.tokens.accept("[") {
            return Ok(None);
        }
        let count = self.count()?;
        self.tokens.expect("]")?;
        if self.tokens.peek() == "[" {
            return Err("an array has two lengths; expected a `repeat` around its rows".to_string());
        }
        Ok(Some(count))
    }

    fn numbers(&mut self, scope: Scope, is_array: bool) -> Parsed<(Domain, Interval)> {
        let low = self.quantity(scope)?;
        self.tokens.expect("..")?;
        let high = self.quantity(scope)?;
        let decimals = low.decimals.max(high.decimals);
        let range =
            Range { low: low.with_decimals(decimals)?, high: high.with_decimals(decimals)? };
        let format = &self.names.format;
        let bounds =
            Interval { low: format.bounds(&range.low).low, high: format.bounds(&range.high).high };
        let mut numbers = Numbers { range, decimals, distinct: false, sorted: false };
        loop {
            match self.tokens.peek() {
                "distinct" | "sorted" if !is_array => {
                    Err(self.tokens.expected("it only after an array, like `a[n]: 1..9`"))?
                }
                "distinct" => numbers.distinct = true,
                "sorted" => numbers.sorted = true,
                word if is_array && is_name(word) => {
                    Err(self.tokens.expected("`distinct`, `sorted` or `,`"))?
                }
                _ => return Ok((Domain::Numbers(numbers), bounds)),
            }
            self.tokens.take();
        }
    }
}

fn alphabet(text: &str) -> Parsed<Vec<u8>> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(format!("a word is made of {}; expected ASCII with no blanks", quoted(text)));
    }
    let mut letters = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, ..] = *rest {
        let (last, length) = if let [_, b'-', last, ..] = *rest { (last, 3) } else { (first, 1) };
        if last < first {
            let (first, last) = (char::from(first), char::from(last));
            return Err(format!("`{first}-{last}` is empty; a `-` itself goes first or last"));
        }
        letters.extend(first..=last);
        rest = &rest[length..];
    }
    letters.sort_unstable();
    letters.dedup();
    Ok(letters)
}
