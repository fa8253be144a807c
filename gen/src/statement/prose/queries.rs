//! Lines of several kinds, which their first tokens tell apart.

use super::blocks::Blocks;
use super::declaration::Declaration;
use super::names::{listed, names};
use super::words::{BEFORE_A_TAG, NO_TAGS, SIGN_TAGS};
use crate::statement::facts::{Content, LineItem, Rule, Stated, Value};
use crate::statement::formula::{Op, Term, Token, TokenKind, tokens};
use crate::statement::rules::FILLERS;
use crate::statement::rules::pattern::has;

/// The tokens, with the names in a quotation such as `"1 l r"` let out of it.
pub fn spread(sentence: &[Token]) -> Vec<Token> {
    let spread = |token: &Token| {
        let mut inner = if token.text.contains(' ') { tokens(&token.text) } else { Vec::new() };
        // After a number, a short word is a name too: "1 x val".
        if inner.first().is_some_and(|tag| tag.kind == TokenKind::Number)
            && inner.iter().any(|it| it.kind == TokenKind::Name)
        {
            inner
                .iter_mut()
                .filter(|it| it.kind == TokenKind::Word && it.text.len() <= 5 && !it.is(FILLERS))
                .for_each(|it| it.kind = TokenKind::Name);
        }
        let is_line = inner.iter().skip(1).all(|token| token.kind != TokenKind::Word)
            && inner.iter().any(|token| token.kind == TokenKind::Name);
        if is_line { inner } else { vec![token.clone()] }
    };
    sentence.iter().flat_map(spread).collect()
}

/// A kind of query, such as `1 l r`, if one may come: its tag, and its values.
pub fn choice_at(tokens: &[Token], at: usize, blocks: &Blocks) -> Option<(String, Declaration)> {
    let tag = tokens.get(at).filter(|_| blocks.awaits_rows() || blocks.is_in_either())?;
    let previous = &tokens[at.saturating_sub(1)..at];
    let is_opening = at == 0 || has(previous, BEFORE_A_TAG);
    let is_tag = match tag.kind {
        TokenKind::Number => tag.text.len() == 1,
        TokenKind::Quoted => is_opening && !tag.text.contains(' '),
        TokenKind::Sign => is_opening && tag.is(SIGN_TAGS),
        TokenKind::Word => is_opening && !tag.is(FILLERS) && !tag.is(NO_TAGS),
        TokenKind::Name => is_opening && tag.text.chars().all(char::is_uppercase),
    };
    // "three integers 1, l and r"
    let is_listed = tag.kind == TokenKind::Number && has(previous, "integer|number");
    let comma = usize::from(is_listed && tokens.get(at + 1).is_some_and(|next| next.is(",|and")));
    let rest = &tokens[at + 1 + comma..];
    let (names, length) =
        names(rest).filter(|_| is_listed || !rest[0].is_glued).unwrap_or_default();
    let is_whole = match rest.get(length) {
        _ if names.is_empty()
            && (at > 0 || matches!(tag.kind, TokenKind::Word | TokenKind::Name)) =>
        {
            false
        }
        Some(next) if !next.is("(|—|:|-") => {
            !names.is_empty() && (next.is(",|.|;|or|where") || tag.kind == TokenKind::Number)
        }
        _ => true,
    };
    let value = |run: &[Term]| match run {
        [name] => Some(Value::new(&name.as_name()?.labelled().base)),
        _ => {
            let last = run.last()?.as_name()?;
            Some(Value { count: last.indices.last().cloned(), ..Value::new(&last.base) })
        }
    };
    let values: Vec<Value> = listed(&names).into_iter().map(value).collect::<Option<_>>()?;
    let subjects = values.iter().map(|value| Term::name(&value.name)).collect();
    let found = Declaration { values, subjects, length: 1 + comma + length, ..Default::default() };
    (is_tag && is_whole).then(|| (tag.text.clone(), found))
}

impl Blocks {
    pub fn is_in_either(&self) -> bool {
        self.facts.lines.len().checked_sub(1).is_some_and(|last| self.facts.is_choice(last))
    }

    /// The only value of the last row, which may turn out to be a tag.
    fn lone_value(&self) -> Option<&Value> {
        let values: Vec<&Value> = self.facts.lines.last()?.values().collect();
        (values.len() == 1 && self.last_rows().is_some()).then(|| values[0])
    }

    pub fn awaits_kind(&self) -> bool {
        self.announced.is_some() || self.is_in_either() || self.lone_value().is_some()
    }

    /// Starts the line of a kind of query, unless it has one.
    pub fn start_choice(&mut self, tag: &str) -> Option<()> {
        if self.announced.is_some() {
            self.start_line(&Default::default(), &[]);
            self.facts.lines.last_mut()?.content = Content::Either;
        }
        let lines = &self.facts.lines;
        let either = lines.iter().rposition(|line| line.content == Content::Either)?;
        lines[either..].iter().all(|line| line.tag() != Some(tag)).then_some(())?;
        self.push(lines[either].depth + 1, Content::Items(vec![LineItem::Token(tag.to_string())]));
        Some(())
    }

    /// "If t = 1, then …": the lone value `t` gives way to an `either`.
    pub fn start_kind(&mut self, number: &Term) -> Option<()> {
        if self.announced.is_none() && !self.is_in_either() {
            self.tag = Some(self.lone_value()?.name.clone());
            self.facts.lines.last_mut()?.content = Content::Either;
        }
        self.start_choice(number.to_string().trim_matches('"'))
    }

    pub fn complete_kinds(&mut self) {
        self.add_bare_kinds();
        self.share_bounds();
    }

    /// The bounds of a tag tell of the kinds that have nothing after it.
    fn add_bare_kinds(&mut self) -> Option<()> {
        let tag = self.tag.clone().filter(|_| self.is_in_either())?;
        let mut numbers: Vec<i128> = Vec::new();
        self.facts.rules.retain(|stated| {
            let Rule::Holds(condition) = &stated.rule else { return true };
            let is_on_tag = condition.names().iter().all(|name| name.base == tag);
            let sides =
                condition.operands(Op::Or).into_iter().flat_map(|part| part.operands(Op::Eq));
            for side in sides.flat_map(|part| part.operands(Op::Le)).filter(|_| is_on_tag) {
                if let Term::Number(number @ 0..=9) = side {
                    numbers.push(*number);
                }
            }
            !is_on_tag
        });
        for number in *numbers.iter().min()?..=*numbers.iter().max()? {
            self.start_choice(&number.to_string());
        }
        Some(())
    }

    /// Bounds that follow only the last kind of query hold for the others too.
    fn share_bounds(&mut self) {
        let facts = &mut self.facts;
        let choices: Vec<usize> =
            (0..facts.lines.len()).filter(|&line| facts.is_choice(line)).collect();
        let Some(&last) = choices.last() else { return };
        let near = |line: usize| facts.rules.iter().filter(move |stated| stated.near == Some(line));
        let copies =
            |line| near(last).map(move |stated| Stated { near: Some(line), ..stated.clone() });
        let unbounded = choices.into_iter().filter(|&line| near(line).next().is_none());
        let shared: Vec<Stated> = unbounded.flat_map(copies).collect();
        facts.rules.extend(shared);
    }
}
