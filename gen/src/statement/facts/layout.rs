//! The lines of an input, and the values on them.

use crate::statement::formula::{Name, Term};

#[derive(Clone, Debug, Default)]
pub struct OpenEnd {
    /// The tokens of the line after the last test. With none, the file just ends.
    pub sentinel: Vec<String>,
    pub max_tests: Option<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blank {
    Before,
    /// Between the rounds of a `repeat`.
    Between,
}

/// A line of the layout, which is indented as a format is.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub depth: usize,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Items(Vec<LineItem>),
    Repeat(Term),
    Either,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineItem {
    Token(String),
    Value(Value),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Value {
    pub name: String,
    /// How many stand side by side, if it is an array. A line of text has `Term::Dots` words.
    pub count: Option<Term>,
    /// The index of its first element, or of its first row.
    pub first: i128,
    /// Letters or a length in a rule make it a word too.
    pub is_word: bool,
    pub length: Option<Term>,
    /// The words that describe it, by which a later sentence may call it.
    pub about: Vec<String>,
    /// The sentence that declares it, if one does.
    pub sentence: String,
}

impl Value {
    pub fn new(name: &str) -> Value {
        Value { name: name.to_string(), first: 1, ..Value::default() }
    }

    pub fn is_text(&self) -> bool {
        self.count == Some(Term::Dots)
    }

    /// The same word, as a line of text.
    pub fn as_text(&self) -> Value {
        Value { is_word: true, count: Some(Term::Dots), length: None, ..self.clone() }
    }

    /// The name under which its whole lines are observed, if it is text.
    pub fn line_name(&self) -> String {
        format!("line of {}", self.name)
    }

    /// Whether `name` means it, or an element of it.
    pub fn is_called(&self, name: &Name) -> bool {
        self.name == name.base || self.name == name.joined() || self.name == name.labelled().base
    }

    /// `x` for `x1` and `x_a`: a rule on `x_i` is about all of those.
    pub fn family(&self) -> &str {
        self.name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
    }
}

impl Line {
    pub fn has(&self, name: &Name) -> bool {
        self.values().any(|value| value.is_called(name))
    }

    /// The token that it starts with, as a choice does.
    pub fn tag(&self) -> Option<&str> {
        let Content::Items(items) = &self.content else { return None };
        if let LineItem::Token(tag) = items.first()? { Some(tag) } else { None }
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let items =
            if let Content::Items(items) = &mut self.content { &mut items[..] } else { &mut [] };
        items
            .iter_mut()
            .filter_map(|item| if let LineItem::Value(value) = item { Some(value) } else { None })
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &Value> + Clone {
        let items = if let Content::Items(items) = &self.content { &items[..] } else { &[] };
        items
            .iter()
            .filter_map(|item| if let LineItem::Value(value) = item { Some(value) } else { None })
    }
}
