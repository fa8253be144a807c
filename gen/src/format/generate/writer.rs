//! Writes one input. It checks every rule on the values themselves, so what it finishes is legal.

use super::chooser::{Chooser, Row};
use super::draft::Draft;
use super::obstacle::{Attempt, Cause, MOST_BYTES};
use super::shapes::{self, Array};
use super::steps::{Action, Body, Slot, Step, Times, allowed_edges, varies};
use super::trail::Frame;
use crate::format::syntax::{FieldId, Graph, Interval, Numbers};
use crate::random::stable_hash;
use std::collections::HashSet;

/// For a row that breaks a rule.
const MOST_RETRIES: usize = 60;
/// After this many, the scale is taken to be too small for the rows.
const RETRIES_A_BIT: usize = 16;

pub struct Writer<'a, 'run> {
    pub draft: Draft<'a>,
    pub chooser: Chooser<'a, 'run>,
}

/// A step, and those that follow it in its body.
type At<'a> = (&'a Step<'a>, &'a [Step<'a>]);

impl<'a> Writer<'a, '_> {
    pub fn write(&mut self, mut steps: &'a [Step<'a>]) -> Attempt<'a> {
        while let Some(at @ (step, rest)) = steps.split_first() {
            self.step(at)?;
            step.needs(self.draft.out.len() as i128 <= MOST_BYTES, Cause::TooLarge)?;
            steps = rest;
        }
        Ok(())
    }

    fn step(&mut self, at @ (step, _): At<'a>) -> Attempt<'a> {
        match step.action {
            Action::Enter(block) => self.draft.trail.values.enter(block),
            Action::Token(text) => self.draft.token().extend(text.bytes()),
            Action::EndLine => self.draft.out.push(b'\n'),
            Action::Number(id, numbers) => {
                let range = step.defined(self.draft.trail.values.range(&numbers.range))?;
                let value = self.chooser.number(&mut self.draft.trail, at, id, range)?;
                self.draft.number(step, id, value, numbers.decimals)?;
            }
            Action::Length(slot, range) => {
                let range = step.defined(self.draft.trail.values.range(range))?;
                let range = Interval { low: range.low.max(0), ..range };
                self.draft.length = self.chooser.number(&mut self.draft.trail, at, slot, range)?;
            }
            Action::Array(id, numbers, times) => self.array(at, id, numbers, times)?,
            Action::Word(id, letters, times) => self.word(step, id, letters, times)?,
            Action::Repeat { times, distinct, ref body } => {
                self.repeat(at, times, distinct, body)?
            }
            Action::Either(slot, ref choices) => self.either(at, slot, choices)?,
            Action::Graph(graph, ref row) => self.graph(at, graph, row)?,
            Action::Require(condition) => {
                step.needs(
                    step.defined(self.draft.trail.values.of(condition))? != 0,
                    Cause::Unmet,
                )?;
            }
        }
        Ok(())
    }

    fn word(&mut self, step: &Step<'a>, id: FieldId, letters: &[u8], times: Times) -> Attempt<'a> {
        let length = self.draft.count(step, times, 1)? as u64;
        if length > 0 {
            let pattern = self.chooser.pattern(id, self.chooser.theme.letters, length);
            let ranks = Interval::new(0, letters.len() as i128 - 1);
            let letter = |place: u64| letters[pattern.value(place, length, ranks) as usize];
            self.draft.token().extend((0..length).map(letter));
        }
        step.defined(self.draft.trail.values.set(id, length.into()))
    }

    fn array(
        &mut self,
        at @ (step, _): At<'a>,
        id: FieldId,
        numbers: &Numbers,
        times: Times,
    ) -> Attempt<'a> {
        let length = self.draft.count(step, times, 2)?;
        if length == 0 {
            return Ok(());
        }
        let outer = self.draft.trail.values.place;
        let totals = self.draft.trail.totals(id, length, at.1)?;
        let ranges = (1..=if varies(&numbers.range) { length } else { 1 }).map(|place| {
            self.draft.trail.values.place = place as i128;
            let range = step.defined(self.draft.trail.values.range(&numbers.range))?;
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
            self.draft.trail.values.place = place;
            self.draft.number(step, id, value, decimals)?;
        }
        self.draft.trail.values.place = outer;
        Ok(())
    }

    fn repeat(
        &mut self,
        (step, after): At<'a>,
        times: Times,
        distinct: bool,
        body: &'a Body<'a>,
    ) -> Attempt<'a> {
        let count = self.draft.count(step, times, 1)?;
        let (room, mut seen) = (self.draft.trail.room, HashSet::new());
        let favourite =
            (self.chooser.theme.lopsided && count > 0).then(|| self.chooser.random.below(count));
        let frame = Frame { counts: true, ..self.draft.trail.frame(body, after) };
        self.rows(frame, count, |writer, place| {
            writer.draft.trail.values.place = place as i128 + 1;
            writer.draft.trail.room = match favourite {
                _ if times.is_constant() => room,
                Some(favourite) => room.favouring(count as i128, place == favourite),
                None => room.shared(count as i128),
            };
            let start = writer.draft.out.len();
            writer.write(&body.steps)?;
            let is_new = !distinct || seen.insert(stable_hash(&writer.draft.out[start..]));
            step.needs(is_new, Cause::RowsAlike)
        })
    }

    fn graph(&mut self, (step, after): At<'a>, graph: &'a Graph, row: &'a Body<'a>) -> Attempt<'a> {
        let vertices = step.defined(self.draft.trail.values.of(&graph.vertices))?;
        step.needs(vertices >= 0, Cause::NegativeCount)?;
        let count = self.draft.count(step, Times::Stated(&graph.edges), 4)?;
        let allowed = allowed_edges(graph, Interval::exactly(vertices));
        step.needs(allowed.contains(count as i128), Cause::NoSuchGraph)?;
        let shape = self.chooser.graph(count);
        let edges = shapes::edges(graph, (vertices, count), &shape, self.chooser.random);
        let room = self.draft.trail.room.shared(count as i128);
        self.rows(self.draft.trail.frame(row, after), count, |writer, place| {
            writer.draft.trail.room = room;
            for (end, vertex) in graph.ends.into_iter().zip(edges[place]) {
                writer.draft.number(step, end, vertex, 0)?;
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
            let mark = self.draft.mark(choice);
            let frame = Frame { is_summed, ..self.draft.trail.frame(choice, after) };
            let result = self.inside(frame, |writer| {
                if is_summed {
                    writer.draft.trail.look(&choice.steps, true, |_| ())?;
                }
                writer.write(&choice.steps)
            });
            let Err(obstacle) = result else { return Ok(()) };
            self.draft.undo(mark, obstacle)?;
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
        self.draft.trail.frames.push(frame);
        let result = write(self);
        self.draft.trail.frames.pop();
        (self.draft.trail.values.place, self.draft.trail.room) = outer;
        result
    }

    fn rows(
        &mut self,
        frame: Frame<'a>,
        count: usize,
        mut write_row: impl FnMut(&mut Self, usize) -> Attempt<'a>,
    ) -> Attempt<'a> {
        let (body, depth, list) = (frame.body, self.draft.trail.frames.len(), self.draft.made);
        let Chooser { row, value_bits, retries, .. } = self.chooser;
        let result = self.inside(frame, |writer| {
            (0..count).try_for_each(|place| {
                writer.draft.trail.frames[depth].left = (count - 1 - place) as i128;
                writer.chooser.row = Row { list, place: place as u64, count: count as u64 };
                writer.chooser.retries = retries;
                writer.persist(body, |writer| write_row(writer, place))
            })
        });
        (self.chooser.row, self.chooser.value_bits, self.chooser.retries) =
            (row, value_bits, retries);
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
            let mark = self.draft.mark(body);
            let Err(obstacle) = write_row(self) else { return Ok(()) };
            self.draft.undo(mark, obstacle)?;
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
}
