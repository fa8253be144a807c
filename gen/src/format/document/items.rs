//! Reads the items of a line, and checks each against its own rule.

use super::cursor::Cursor;
use super::edges::repeats;
use super::scan::{Scanner, shown};
use crate::format::syntax::{
    Count, Domain, Field, FieldId, Interval, Item, Numbers, read_number, show_number,
};
use crate::text::input::Flaw;
use crate::text::words::counted;
use std::ops::RangeInclusive;

impl Scanner<'_, '_> {
    /// Returns whether the input's line ends there too.
    pub fn line(&mut self, items: &[Item]) -> Result<bool, Flaw> {
        for (place, item) in items.iter().enumerate() {
            match item {
                Item::Token(text) => {
                    let token = self.token(|| shown(text.as_bytes()))?;
                    if token != text.as_bytes() {
                        let (found, wanted) = (shown(token), shown(text.as_bytes()));
                        return Err(self.flaw(format!("found {found}; expected {wanted}")));
                    }
                }
                Item::Field(id) => self.field(*id, &items[place + 1..])?,
            }
        }
        Ok(self.cursor.end_line())
    }

    pub fn field(&mut self, id: FieldId, after: &[Item]) -> Result<(), Flaw> {
        let field = &self.document.layout.format.fields[id];
        match (&field.domain, &field.length) {
            (Domain::Numbers(numbers), None) => self.number(id, numbers).map(drop),
            (Domain::Numbers(numbers), Some(length)) => self.array(id, numbers, length, after),
            (Domain::Letters(letters), Some(length)) => {
                self.word(id, letters, self.allowed(length.ends(), &field.text)?, after)
            }
            (Domain::Letters(_), None) => unreachable!("a word has a length"),
        }
    }

    fn name(&self, field: &Field) -> String {
        match field.length {
            Some(_) => format!("{}[{}]", field.name, self.values.place),
            None => field.name.clone(),
        }
    }

    fn number(&mut self, id: FieldId, numbers: &Numbers) -> Result<i128, Flaw> {
        let field = &self.document.layout.format.fields[id];
        let (text, decimals) = (&field.text, numbers.decimals);
        let missing = (self.cursor.tokens_left == 0).then(|| self.name(field));
        let token = self.token(|| format!("{} of `{text}`", missing.as_deref().unwrap_or("")))?;
        let range = self.defined(self.values.range(&numbers.range), text)?;
        let value = read_number(token, decimals);
        let Some(value) = value.filter(|&value| range.contains(value)) else {
            let (name, wanted) = (self.name(field), describe(range, decimals, value.is_some()));
            let found = value.map_or(shown(token), |value| show_number(value, decimals));
            return Err(self.flaw(format!("{name} is {found}; expected {wanted}, by `{text}`")));
        };
        self.document.push(id, value);
        let added = self.values.set(id, value);
        self.defined(added, text).map(|()| value)
    }

    fn array(
        &mut self,
        id: FieldId,
        numbers: &Numbers,
        length: &Count,
        after: &[Item],
    ) -> Result<(), Flaw> {
        let layout = self.document.layout;
        let (field, table) = (&layout.format.fields[id], layout.home[id]);
        let allowed = self.allowed(length.ends(), &field.text)?;
        let length = self.choose_length(id, allowed, after);
        let (start, outer, mut previous) = (self.cursor, self.values.place, i128::MIN);
        for place in 1..=length {
            self.values.place = place as i128;
            let value = self.number(id, numbers)?;
            if numbers.sorted && std::mem::replace(&mut previous, value) > value {
                let (name, value) = (self.name(field), show_number(value, numbers.decimals));
                let rule = format!("expected no less than the one before, by `{}`", field.text);
                return Err(self.flaw(format!("{name} is {value}; {rule}")));
            }
        }
        self.values.place = outer;
        self.document.close_group(table, length);
        if numbers.distinct { self.check_distinct(id, numbers, length, start) } else { Ok(()) }
    }

    fn check_distinct(
        &self,
        id: FieldId,
        numbers: &Numbers,
        length: usize,
        mut cursor: Cursor,
    ) -> Result<(), Flaw> {
        let Field { name, text, .. } = &self.document.layout.format.fields[id];
        let first = self.document.rows(self.document.layout.home[id]) - length;
        let value = |place: usize| self.document.get(id, first + place);
        let twice = repeats(length, |a, b| value(a).cmp(&value(b))).min();
        let Some((later, earlier)) = twice else { return Ok(()) };
        (0..=later).for_each(|_| _ = cursor.take());
        let value = show_number(value(later), numbers.decimals);
        let [later, earlier] = [later, earlier].map(|place| format!("{name}[{}]", place + 1));
        let cause =
            format!("{later} is {value}, as {earlier} is; expected no two alike, by `{text}`");
        Err(Flaw { line: cursor.token_line, cause })
    }

    fn word(
        &mut self,
        id: FieldId,
        letters: &[u8],
        allowed: RangeInclusive<usize>,
        after: &[Item],
    ) -> Result<(), Flaw> {
        let Field { name, text, .. } = &self.document.layout.format.fields[id];
        let (low, high) = allowed.clone().into_inner();
        let word = match self.choose_length(id, low.min(1)..=high.min(1), after) {
            0 => &[],
            _ => self.token(|| format!("the word `{text}`"))?,
        };
        for (place, letter) in (1..).zip(word) {
            let rank = letters.binary_search(letter).map_err(|_| {
                let letter = shown(&[*letter]);
                self.flaw(format!("{name}[{place}] is {letter}; expected a letter of `{text}`"))
            })?;
            self.document.push(id, rank as i128);
        }
        if !allowed.contains(&word.len()) {
            let found = counted(word.len(), "letter");
            let wanted = if low == high { low.to_string() } else { format!("{low} to {high}") };
            return Err(self.flaw(format!("{name} has {found}; expected {wanted}, by `{text}`")));
        }
        *self.steps = self.steps.saturating_sub(word.len());
        self.document.close_group(self.document.layout.home[id], word.len());
        let added = self.values.set(id, word.len() as i128);
        self.defined(added, text)
    }
}

fn describe(range: Interval, decimals: u32, is_number: bool) -> String {
    let [low, high] = [range.low, range.high].map(|end| show_number(end, decimals));
    match (is_number, decimals as usize) {
        (true, _) if range.count() == 0 => format!("{low} to {high}, which is empty"),
        (true, _) => format!("{low} to {high}"),
        (false, 0) => format!("a plainly written integer from {low} to {high}"),
        (false, most) => format!("{low} to {high} with at most {}", counted(most, "decimal")),
    }
}
