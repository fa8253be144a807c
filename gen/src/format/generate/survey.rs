//! Measures the least and the largest inputs of a format, without making them.

use super::floors::outlook_with_floors;
use super::obstacle::{Attempt, Cause, MOST_BYTES};
use super::outlook::Outlook;
use super::plan::Plan;
use super::room::{Room, bits_of};
use super::span::End;
use super::steps::{Action, Body, Slot, Step, Times};
use crate::format::syntax::{Interval, show_number};
use crate::problem::scale::Scale;

/// A format with hundreds of counts is not tried in every order.
const MOST_WORK: usize = 2_000_000;

/// Finds what rules out every input, if bounds alone show it.
pub fn least<'a>(plan: &'a Plan<'a>) -> Attempt<'a> {
    let mut outlook = outlook_with_floors(plan);
    outlook.walk(&plan.top.steps, Room::UNLIMITED)?;
    Gauge::measure(&mut outlook, End::Low).map(drop)
}

/// Counts compete, as under `sum(n) <= 2e5`. So each in turn goes first, to its greatest and to
/// its least, and the others grow into what is left.
pub fn largest<'a>(plan: &'a Plan<'a>, max_size: Option<u64>) -> Attempt<'a, Scale> {
    let room = Room { each: max_size.map_or(i128::MAX, i128::from), ..Room::UNLIMITED };
    let counts: Vec<Slot> =
        plan.top.slots.iter().copied().filter(|&slot| plan.roles[slot].drives_count).collect();
    let mut outlook = outlook_with_floors(plan);
    outlook.walk(&plan.top.steps, room)?;
    let (limits, unavoidable) = (outlook.limits.clone(), outlook.excess);
    let mut needed = Gauge::measure(&mut outlook, End::High)?;
    for first in counts.iter().flat_map(|&slot| [(slot, End::High), (slot, End::Low)]) {
        let others = counts.iter().filter(|&&slot| slot != first.0).map(|&slot| (slot, End::High));
        (outlook.limits, outlook.insisted) = (limits.clone(), Vec::new());
        for (slot, end) in [first].into_iter().chain(others) {
            push(&mut outlook, slot, end, |outlook| {
                outlook.start_anywhere();
                outlook.walk(&plan.top.steps, room).is_ok() && outlook.excess <= unavoidable
            });
        }
        let own = Gauge::measure(&mut outlook, End::High)?;
        needed = Room { each: needed.each.max(own.each), total: needed.total.max(own.total) };
        if outlook.work > MOST_WORK {
            break;
        }
    }
    let values = value_bits(plan, &plan.top);
    let holds = |&size: &u32| {
        let room = Room::new(Scale { size, values }, None);
        room.each >= needed.each && room.total >= needed.total
    };
    Ok(Scale { size: (0..i128::BITS).find(holds).expect("the last holds any count"), values })
}

/// Holds a slot as near to one end as leaves an input possible, and walks with it there.
fn push<'a>(
    outlook: &mut Outlook<'a>,
    slot: Slot,
    end: End,
    walk: impl Fn(&mut Outlook<'a>) -> bool,
) {
    let limit = outlook.limits[slot];
    let held = |span: Interval| match end {
        End::Low => Interval { high: span.high, ..limit },
        End::High => Interval { low: span.low.max(limit.low), ..limit },
    };
    outlook.insisted.extend((end == End::High).then_some(slot));
    let furthest = outlook.plan.bounds[slot].outermost(end, &mut |span| {
        outlook.limits[slot] = held(span);
        walk(outlook)
    });
    outlook.limits[slot] = furthest.map_or(limit, |value| held(Interval::exactly(value)));
    outlook.insisted.retain(|&other| other != slot || furthest.is_some());
    walk(outlook);
}

fn value_bits(plan: &Plan, body: &Body) -> u32 {
    let each = body.steps.iter().map(|step| match step.action {
        Action::Number(id, numbers) | Action::Array(id, numbers, _) if !plan.roles[id].is_count => {
            let Interval { low, high } = plan.bounds[id];
            let magnitude = low.unsigned_abs().max(high.unsigned_abs());
            bits_of(magnitude.div_ceil(10u128.pow(numbers.decimals)))
        }
        _ => step.action.bodies().iter().map(|inner| value_bits(plan, inner)).fold(0, u32::max),
    });
    each.fold(0, u32::max)
}

/// Adds up an input whose counts are the least that an outlook has found possible.
struct Gauge<'a, 'run> {
    outlook: &'run mut Outlook<'a>,
    /// Whether numbers are as short or as long as they can be.
    digits: End,
    bytes: i128,
    needed: Room,
}

/// The rows that a step is in.
#[derive(Clone, Copy)]
struct Around<'a> {
    rows: i128,
    /// The same, with a constant count taken as 1.
    varying: i128,
    /// The step with the innermost count.
    counter: Option<&'a Step<'a>>,
}

impl<'a> Gauge<'a, '_> {
    /// Returns the room that the input needs.
    fn measure(outlook: &mut Outlook<'a>, digits: End) -> Attempt<'a, Room> {
        let top = &outlook.plan.top;
        let mut gauge = Gauge { outlook, digits, bytes: 0, needed: Room { each: 0, total: 0 } };
        gauge.body(top, Around { rows: 1, varying: 1, counter: None })?;
        Ok(gauge.needed)
    }

    fn body(&mut self, body: &'a Body<'a>, around: Around<'a>) -> Attempt<'a> {
        body.steps.iter().try_for_each(|step| self.step(step, around))
    }

    fn step(&mut self, step: &'a Step<'a>, around: Around<'a>) -> Attempt<'a> {
        match step.action {
            Action::Token(text) => self.add(text.len() as i128 + 1, around),
            Action::Number(id, numbers) => {
                if self.outlook.plan.roles[id].is_count {
                    // As high as it has been pushed, it may be only in the last row.
                    let most = self.outlook.of(&numbers.range.high).high;
                    self.outlook.spans[id].low = self.outlook.spans[id].low.min(most);
                    self.count(step, Times::Chosen(id), around);
                }
                self.add(self.width(id, numbers.decimals), around)
            }
            Action::Array(id, numbers, times) => {
                let inside = self.count(step, times, around);
                self.add(self.width(id, numbers.decimals), inside)
            }
            Action::Word(_, _, times) => {
                let inside = self.count(step, times, around);
                self.add(1, inside)
            }
            Action::Repeat { times, ref body, .. } => {
                let (inside, outer) = (self.count(step, times, around), self.outlook.place);
                // The middle row stands for all, as in a triangle.
                self.outlook.place =
                    Interval::exactly(self.outlook.count(times).low.max(0) / 2 + 1);
                self.body(body, inside)?;
                self.outlook.place = outer;
                Ok(())
            }
            Action::Either(_, ref choices) if self.digits == End::High => {
                let (before, mut most) = (self.bytes, self.bytes);
                for choice in choices {
                    self.bytes = before;
                    self.body(choice, around)?;
                    most = most.max(self.bytes);
                }
                self.bytes = most;
                Ok(())
            }
            Action::Graph(graph, ref row) => {
                self.count(step, Times::Stated(&graph.vertices), around);
                let inside = self.count(step, Times::Stated(&graph.edges), around);
                let last = self.outlook.of(&graph.vertices).low;
                self.add(2 * width(if self.digits == End::High { last } else { 1 }, 0), inside)?;
                self.body(row, inside)
            }
            _ => Ok(()),
        }
    }

    fn count(&mut self, step: &'a Step<'a>, times: Times, around: Around<'a>) -> Around<'a> {
        let (count, mut varying) = (self.outlook.count(times).low.max(0), around.varying);
        if !times.is_constant() && around.rows > 0 {
            varying = varying.saturating_mul(count);
            self.needed.each = self.needed.each.max(count);
            self.needed.total = self.needed.total.max(varying);
        }
        Around { rows: around.rows.saturating_mul(count), varying, counter: Some(step) }
    }

    /// A limit on a sum may keep nearly all of its terms short.
    fn width(&self, id: Slot, decimals: u32) -> i128 {
        let span = self.outlook.spans[id];
        if self.digits == End::Low || self.outlook.plan.roles[id].is_summed {
            return width(0.max(span.low).min(span.high), decimals);
        }
        width(span.low, decimals).max(width(span.high, decimals))
    }

    fn add(&mut self, bytes: i128, around: Around<'a>) -> Attempt<'a> {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(around.rows));
        around.counter.map_or(Ok(()), |step| step.needs(self.bytes <= MOST_BYTES, Cause::TooLarge))
    }
}

/// With the blank after it.
fn width(value: i128, decimals: u32) -> i128 {
    show_number(value, decimals).len() as i128 + 1
}
