//! Writes one input. It checks every rule on the values themselves, so what it finishes is legal.

use super::chooser::{Chooser, Row};
use super::obstacle::{Attempt, Cause, MOST_BYTES, Obstacle};
use super::outlook::allowed_edges;
use super::shapes::{self, Array};
use super::steps::{Action, Body, Slot, Step, Times, varies};
use super::trail::{Frame, Trail};
use crate::format::syntax::{FieldId, Graph, Interval, Numbers, Values, write_number};
use crate::random::stable_hash;
use std::collections::HashSet;

/// For a row that breaks a rule.
const MOST_RETRIES: usize = 60;
/// After this many, the scale is taken to be too small for the rows.
const RETRIES_A_BIT: usize = 16;
/// Work that is taken back may be this much, and so many times the work that stays.
const SPARE_WORK: usize = 30_000;
const WASTE_RATIO: usize = 64;

pub struct Writer<'a, 'run> {
    trail: Trail<'a>,
    chooser: Chooser<'a, 'run>,
    pub out: Vec<u8>,
    /// The unstated count that was chosen last.
    length: i128,
    /// Rows and array elements so far, those taken back too.
    made: usize,
    wasted: usize,
}

/// A step, and those that follow it in its body.
type At<'a> = (&'a Step<'a>, &'a [Step<'a>]);

/// A point to go back to.
struct Mark<'a> {
    bytes: usize,
    work: usize,
    wasted: usize,
    values: Option<Values<'a>>,
}

impl<'a, 'run> Writer<'a, 'run> {
    pub fn new(trail: Trail<'a>, chooser: Chooser<'a, 'run>) -> Self {
        Writer { trail, chooser, out: Vec::new(), length: 0, made: 0, wasted: 0 }
    }

    pub fn work(&self) -> usize {
        self.made + self.trail.outlook.work
    }

    pub fn write(&mut self, mut steps: &'a [Step<'a>]) -> Attempt<'a> {
        while let Some(at @ (step, rest)) = steps.split_first() {
            self.step(at)?;
            step.needs(self.out.len() as i128 <= MOST_BYTES, Cause::TooLarge)?;
            steps = rest;
        }
        Ok(())
    }

    fn step(&mut self, at @ (step, _): At<'a>) -> Attempt<'a> {
        match step.action {
            Action::Enter(block) => self.trail.values.enter(block),
            Action::Token(text) => self.token().extend(text.bytes()),
            Action::EndLine => self.out.push(b'\n'),
            Action::Number(id, numbers) => {
                let range = step.defined(self.trail.values.range(&numbers.range))?;
                let value = self.chooser.number(&mut self.trail, at, id, range)?;
                self.number(step, id, value, numbers.decimals)?;
            }
            Action::Length(slot, range) => {
                let range = step.defined(self.trail.values.range(range))?;
                let range = Interval { low: range.low.max(0), ..range };
                self.length = self.chooser.number(&mut self.trail, at, slot, range)?;
            }
            Action::Array(id, numbers, times) => self.array(at, id, numbers, times)?,
            Action::Word(id, letters, times) => self.word(step, id, letters, times)?,
            Action::Repeat { times, distinct, ref body } => {
                self.repeat(at, times, distinct, body)?
            }
            Action::Either(slot, ref choices) => self.either(at, slot, choices)?,
            Action::Graph(graph, ref row) => self.graph(at, graph, row)?,
            Action::Require(condition) => {
                step.needs(step.defined(self.trail.values.of(condition))? != 0, Cause::Unmet)?;
            }
        }
        Ok(())
    }

    fn token(&mut self) -> &mut Vec<u8> {
        if self.out.last().is_some_and(|&last| last != b'\n') {
            self.out.push(b' ');
        }
        &mut self.out
    }

    fn number(&mut self, step: &Step<'a>, id: FieldId, value: i128, decimals: u32) -> Attempt<'a> {
        write_number(self.token(), value, decimals);
        step.defined(self.trail.values.set(id, value))
    }

    /// Of things that take at least that many bytes each.
    fn count(&mut self, step: &Step<'a>, times: Times, bytes: i128) -> Attempt<'a, usize> {
        let count = match times {
            Times::Stated(count) => step.defined(self.trail.values.of(count))?,
            Times::Chosen(_) => self.length,
        };
        step.needs(count >= 0, Cause::NegativeCount)?;
        // Rows that print nothing must run out too.
        let used = self.out.len().max(self.made.saturating_sub(self.wasted));
        step.needs(count <= (MOST_BYTES - used as i128) / bytes, Cause::TooLarge)?;
        self.made += count as usize;
        Ok(count as usize)
    }

    fn word(&mut self, step: &Step<'a>, id: FieldId, letters: &[u8], times: Times) -> Attempt<'a> {
        let length = self.count(step, times, 1)? as u64;
        if length > 0 {
            let pattern = self.chooser.pattern(id, self.chooser.theme.letters, length);
            let ranks = Interval::new(0, letters.len() as i128 - 1);
            let letter = |place: u64| letters[pattern.value(place, length, ranks) as usize];
            self.token().extend((0..length).map(letter));
        }
        step.defined(self.trail.values.set(id, length.into()))
    }

    fn array(
        &mut self,
        at @ (step, _): At<'a>,
        id: FieldId,
        numbers: &Numbers,
        times: Times,
    ) -> Attempt<'a> {
        let length = self.count(step, times, 2)?;
        if length == 0 {
            return Ok(());
        }
        let outer = self.trail.values.place;
        let totals = self.trail.totals(id, length, at.1)?;
        let ranges = (1..=if varies(&numbers.range) { length } else { 1 }).map(|place| {
            self.trail.values.place = place as i128;
            let range = step.defined(self.trail.values.range(&numbers.range))?;
            step.needs(range.low <= range.high, Cause::EmptyRange).map(|()| range)
        });
        let ranges = ranges.collect::<Attempt<Vec<Interval>>>()?;
        let Numbers { sorted, distinct, decimals, .. } = *numbers;
        let array =
            Array { length, ranges, magnitude: self.chooser.magnitude(id), sorted, distinct };
        let pattern = self.chooser.pattern(id, self.chooser.theme.values, length as u64);
        let values =
            array.fill(&pattern, totals).ok_or_else(|| step.blocked(Cause::TooFewValues))?;
        for (place, value) in (1..).zip(values) {
            self.trail.values.place = place;
            self.number(step, id, value, decimals)?;
        }
        self.trail.values.place = outer;
        Ok(())
    }

    fn repeat(
        &mut self,
        (step, after): At<'a>,
        times: Times,
        distinct: bool,
        body: &'a Body<'a>,
    ) -> Attempt<'a> {
        let count = self.count(step, times, 1)?;
        let (room, mut seen) = (self.trail.room, HashSet::new());
        let favourite =
            (self.chooser.theme.lopsided && count > 0).then(|| self.chooser.random.below(count));
        let frame = Frame { counts: true, ..self.trail.frame(body, after) };
        self.rows(frame, count, |writer, place| {
            writer.trail.values.place = place as i128 + 1;
            writer.trail.room = match favourite {
                _ if times.is_constant() => room,
                Some(favourite) => room.favouring(count as i128, place == favourite),
                None => room.shared(count as i128),
            };
            let start = writer.out.len();
            writer.write(&body.steps)?;
            step.needs(
                !distinct || seen.insert(stable_hash(&writer.out[start..])),
                Cause::RowsAlike,
            )
        })
    }

    fn graph(&mut self, (step, after): At<'a>, graph: &'a Graph, row: &'a Body<'a>) -> Attempt<'a> {
        let vertices = step.defined(self.trail.values.of(&graph.vertices))?;
        step.needs(vertices >= 0, Cause::NegativeCount)?;
        let count = self.count(step, Times::Stated(&graph.edges), 4)?;
        let allowed = allowed_edges(graph, Interval::exactly(vertices));
        step.needs(allowed.contains(count as i128), Cause::NoSuchGraph)?;
        let shape = self.chooser.graph(count);
        let edges = shapes::edges(graph, (vertices, count), &shape, self.chooser.random);
        let room = self.trail.room.shared(count as i128);
        self.rows(self.trail.frame(row, after), count, |writer, place| {
            writer.trail.room = room;
            for (end, vertex) in graph.ends.into_iter().zip(edges[place]) {
                writer.number(step, end, vertex, 0)?;
            }
            writer.write(&row.steps)
        })
    }

    fn either(
        &mut self,
        (step, after): At<'a>,
        slot: Slot,
        choices: &'a [Body<'a>],
    ) -> Attempt<'a> {
        let first = self.chooser.choice(slot, choices.len());
        let is_summed = choices.iter().any(|choice| choice.is_summed);
        let mut last = step.blocked(Cause::Unmet);
        for choice in choices[first..].iter().chain(&choices[..first]) {
            let mark = self.mark(choice);
            let result =
                self.inside(Frame { is_summed, ..self.trail.frame(choice, after) }, |writer| {
                    if is_summed {
                        writer.trail.look(&choice.steps, true, |_| ())?;
                    }
                    writer.write(&choice.steps)
                });
            let Err(obstacle) = result else { return Ok(()) };
            self.undo(mark, obstacle)?;
            last = obstacle;
        }
        Err(last)
    }

    fn inside(
        &mut self,
        frame: Frame<'a>,
        write: impl FnOnce(&mut Self) -> Attempt<'a>,
    ) -> Attempt<'a> {
        let outer = (frame.outer_place, frame.outer_room);
        self.trail.frames.push(frame);
        let result = write(self);
        self.trail.frames.pop();
        (self.trail.values.place, self.trail.room) = outer;
        result
    }

    fn rows(
        &mut self,
        frame: Frame<'a>,
        count: usize,
        mut write_row: impl FnMut(&mut Self, usize) -> Attempt<'a>,
    ) -> Attempt<'a> {
        let (body, depth, list) = (frame.body, self.trail.frames.len(), self.made);
        let outer = (self.chooser.row, self.chooser.value_bits, self.chooser.retries);
        let result = self.inside(frame, |writer| {
            (0..count).try_for_each(|place| {
                writer.trail.frames[depth].left = (count - 1 - place) as i128;
                writer.chooser.row = Row { list, place: place as u64, count: count as u64 };
                writer.chooser.retries = outer.2;
                writer.persist(body, |writer| write_row(writer, place))
            })
        });
        (self.chooser.row, self.chooser.value_bits, self.chooser.retries) = outer;
        result
    }

    /// The fewer rows are missing, the longer it may take to hit one that is not there yet.
    fn persist(
        &mut self,
        body: &Body,
        mut write_row: impl FnMut(&mut Self) -> Attempt<'a>,
    ) -> Attempt<'a> {
        let mut retries = 0;
        loop {
            let mark = self.mark(body);
            let Err(obstacle) = write_row(self) else { return Ok(()) };
            self.undo(mark, obstacle)?;
            retries += 1;
            let Row { place, count, .. } = self.chooser.row;
            let patience =
                if obstacle.cause == Cause::RowsAlike { 3 + count / (count - place) } else { 1 };
            if retries > MOST_RETRIES * patience as usize {
                return Err(obstacle);
            }
            self.chooser.retries = retries;
            self.chooser.value_bits += u32::from(retries % RETRIES_A_BIT == 0);
        }
    }

    fn mark(&self, body: &Body) -> Mark<'a> {
        let values = body.is_summed.then(|| self.trail.values.clone());
        Mark { bytes: self.out.len(), work: self.work(), wasted: self.wasted, values }
    }

    /// Gives the obstacle back if there is to be no other try.
    fn undo(&mut self, mark: Mark<'a>, obstacle: Obstacle<'a>) -> Attempt<'a> {
        self.made += 1;
        self.wasted = mark.wasted + (self.work() - mark.work);
        let allowed = SPARE_WORK + WASTE_RATIO * (self.work() - self.wasted);
        if obstacle.cause == Cause::TooLarge || self.wasted > allowed {
            return Err(obstacle);
        }
        self.out.truncate(mark.bytes);
        if let Some(values) = mark.values {
            self.trail.values = values;
        }
        Ok(())
    }
}
