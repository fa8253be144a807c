//! The layouts of lines, arrays, rows and tests that fit the samples. Their values are `v0`, `v1`, ….

use crate::statement::facts::{Content, Facts, Line, LineItem, OpenEnd, Value};
use crate::statement::fit::{self, Agreement};
use crate::statement::formula::{Op, Term};
use crate::statement::page::ShownSample;

/// In tokens that are walked over, so that the time does not grow with the samples.
const BUDGET: usize = 150_000;
const MAX_LAYOUTS: usize = 150;
const MAX_PARTS: usize = 7;
const MAX_SINGLES: usize = 9;

/// A single number of the sample, which may count something later.
type Known = (String, i128);

struct Search<'a> {
    samples: &'a [ShownSample],
    /// Those of the longest sample, which has the fewest coincidences.
    lines: Vec<Vec<&'a str>>,
    /// Rows after the first lines may go on to the end of the file.
    open_end: Option<&'a OpenEnd>,
    budget: usize,
    found: Vec<Facts>,
}

/// With `open_end`, also those whose tests are not counted. The shortest come first.
pub fn layouts(samples: &[ShownSample], open_end: Option<&OpenEnd>) -> Vec<Facts> {
    let Some(longest) = samples.iter().max_by_key(|sample| sample.input.len()) else {
        return Vec::new();
    };
    let lines = longest.input.lines().map(|line| line.split_whitespace().collect::<Vec<&str>>());
    let lines = lines.filter(|line| !line.is_empty()).collect();
    let mut search = Search { samples, lines, open_end, budget: BUDGET, found: Vec::new() };
    let with_tests = |mut lines: Vec<Line>, count: Term| {
        lines.push(Line { depth: 0, content: Content::Repeat(count) });
        Facts { tests: Some(lines.len() - 1), lines, ..Facts::default() }
    };
    let count = Line { depth: 0, content: Content::Items(vec![LineItem::Value(Value::new("v0"))]) };
    let mut starts = vec![(Facts::default(), 0)];
    if matches!(search.lines.first().map(Vec::as_slice), Some([count]) if count.parse::<u32>().is_ok())
    {
        starts.push((with_tests(vec![count], Term::name("v0")), 1));
    }
    if open_end.is_some() {
        starts
            .push((Facts { open_end: open_end.cloned(), ..with_tests(Vec::new(), Term::Dots) }, 0));
    }
    for parts in 1..=MAX_PARTS {
        starts.iter().for_each(|(facts, at)| search.extend(facts, *at, &[], parts));
    }
    search.found
}

impl Search<'_> {
    /// Adds exactly `parts` lines or blocks of rows, from the sample's line `at` on.
    fn extend(&mut self, facts: &Facts, at: usize, known: &[Known], parts: usize) {
        if self.budget == 0 || self.found.len() == MAX_LAYOUTS {
            return;
        }
        self.budget = self.budget.saturating_sub(10);
        if parts == 0 {
            if facts.tests.is_some() || at == self.lines.len() {
                let size: usize = self.samples.iter().map(|sample| sample.input.len() / 8).sum();
                self.budget = self.budget.saturating_sub(size);
                let mut facts = facts.clone();
                let fits = fit::fit(&mut facts, self.samples) == Some(Agreement::LineByLine);
                self.found.extend(fits.then_some(facts));
            }
            return;
        }
        let Some(line) = self.lines.get(at).cloned() else { return };
        let (depth, first) = (usize::from(facts.tests.is_some()), facts.values().count());
        let left = self.lines.len() - at;
        let is_counted = counts(known).iter().any(|&(_, rows)| rows == left);
        let has_rest = depth == 0 && at > 0 && parts == 1 && left > 1 && !is_counted;
        if let Some(end) = self.open_end.filter(|it| has_rest && it.sentinel.is_empty()) {
            let tests = Some(facts.lines.len());
            let mut facts = Facts { tests, open_end: Some(end.clone()), ..facts.clone() };
            facts.lines.push(Line { depth, content: Content::Repeat(Term::Dots) });
            self.extend(&facts, at, &[], 1);
        }
        // All the input, or each of its counted tests, may be a fixed number of rows.
        let tests = match (depth, at, first) {
            (0, ..) => Some(1),
            (_, 1, 1) => self.lines[0][0].parse::<usize>().ok(),
            _ => None,
        };
        let height =
            tests.filter(|&tests| tests > 0 && left % tests == 0).map(|tests| left / tests);
        let is_table = |height: usize| {
            let rows = &self.lines[at..at + height];
            line.len() > 1 || rows.iter().all(|row| row[0].len() == line[0].len())
        };
        let all_rows = height
            .filter(|&height| known.is_empty() && height > 1 + depth)
            .filter(|&height| depth == 0 || is_table(height));
        let all_rows = all_rows.map(|height| (Term::Number(height as i128), height));
        let row_counts = counts(known).into_iter().filter(|(_, rows)| (1..=left).contains(rows));
        for rows in row_counts.chain(all_rows).map(Some).chain([None]) {
            let height = rows.as_ref().map_or(1, |(_, height)| *height);
            for (values, width) in shapes(&line, first, known) {
                let fits = |row: &Vec<&str>| width.is_none_or(|width| row.len() == width);
                if !self.lines[at..at + height].iter().all(fits) {
                    continue;
                }
                let (mut facts, mut known) = (facts.clone(), known.to_vec());
                let singles = values.iter().take_while(|it| it.count.is_none() && rows.is_none());
                known.extend(
                    singles
                        .zip(&line)
                        .filter_map(|(it, token)| Some((it.name.clone(), token.parse().ok()?))),
                );
                facts.lines.extend(
                    rows.clone().map(|(count, _)| Line { depth, content: Content::Repeat(count) }),
                );
                let content = Content::Items(values.into_iter().map(LineItem::Value).collect());
                facts.lines.push(Line { depth: depth + usize::from(rows.is_some()), content });
                self.extend(&facts, at + height, &known, parts - 1);
            }
        }
    }
}

/// What the numbers so far may count, and how many that is in the sample.
fn counts(known: &[Known]) -> Vec<(Term, usize)> {
    let forms = |(name, value): &Known| {
        let (name, value) =
            (Term::name(name), usize::try_from(*value).ok().filter(|it| *it < 1 << 16)?);
        let twice = Term::Number(2).join(Op::Mul, name.clone());
        Some([
            (name.plus(-1), value.saturating_sub(1)),
            (name.plus(1), value + 1),
            (twice, 2 * value),
            (name, value),
        ])
    };
    known.iter().filter_map(forms).flatten().rev().collect()
}

/// The ways to read a line as values from `v{first}` on, each with its width if that is fixed.
pub fn shapes(line: &[&str], first: usize, known: &[Known]) -> Vec<(Vec<Value>, Option<usize>)> {
    let value = |at: usize| Value::new(&format!("v{}", first + at));
    let with_array = |singles: usize, count: Term| {
        (0..singles).map(value).chain([Value { count: Some(count), ..value(singles) }]).collect()
    };
    let width = line.len();
    let mut shapes = Vec::new();
    let is_number = |token: &&str| token.parse::<f64>().is_ok();
    let known =
        if line.iter().all(|it| is_number(it) == is_number(&line[0])) { known } else { &[] };
    for (count, _) in counts(known).into_iter().filter(|(_, length)| *length == width) {
        shapes.push((with_array(0, count), Some(width)));
    }
    for singles in
        (1..width.min(4)).filter(|&singles| line[singles - 1].parse() == Ok(width - singles))
    {
        shapes.push((with_array(singles, Term::name(&value(singles - 1).name)), None));
    }
    // A list may have its count before it, and one more value after it.
    if width > 3 && line[0].parse() == Ok(width - 2) {
        let mut values: Vec<Value> = with_array(1, Term::name(&value(0).name));
        values.push(value(2));
        shapes.push((values, None));
    }
    let plain = if width <= MAX_SINGLES {
        (0..width).map(value).collect()
    } else {
        with_array(0, Term::Number(width as i128))
    };
    shapes.push((plain, Some(width)));
    shapes
}
