//! Where the writing of an input has got to, and whether it can be finished from there.

use super::obstacle::Attempt;
use super::outlook::Outlook;
use super::room::Room;
use super::span::End;
use super::steps::{Body, Slot, Step};
use crate::format::syntax::{FieldId, Interval, Operator, Values};

pub struct Trail<'a> {
    pub values: Values<'a>,
    pub room: Room,
    /// The bodies that are open, outermost first.
    pub frames: Vec<Frame<'a>>,
    pub outlook: Outlook<'a>,
}

pub struct Frame<'a> {
    pub body: &'a Body<'a>,
    /// Rows of it that are still to come.
    pub left: i128,
    /// Whether they have their own `i`.
    pub counts: bool,
    /// Whether anything after this row can depend on it.
    pub is_summed: bool,
    /// The steps that follow the last row, with their `i` and their room.
    pub after: &'a [Step<'a>],
    pub outer_place: i128,
    pub outer_room: Room,
}

impl<'a> Trail<'a> {
    /// For one row with no `i` of its own.
    pub fn frame(&self, body: &'a Body<'a>, after: &'a [Step<'a>]) -> Frame<'a> {
        let (is_summed, outer_place, outer_room) = (body.is_summed, self.values.place, self.room);
        Frame { body, left: 0, counts: false, is_summed, after, outer_place, outer_room }
    }

    /// Looks from something supposed, through `rest`, to the end of all that it can affect.
    /// Returns by how much the counts on the way must pass their room.
    pub fn look(
        &mut self,
        rest: &'a [Step<'a>],
        reaches_out: bool,
        suppose: impl FnOnce(&mut Outlook),
    ) -> Attempt<'a, i128> {
        let (outlook, mut room, mut place) = (&mut self.outlook, self.room, self.values.place);
        outlook.start_from(&self.values);
        suppose(outlook);
        outlook.walk(rest, room)?;
        for frame in self.frames.iter().rev().take_while(|frame| reaches_out && frame.is_summed) {
            let (left, done) = (Interval::exactly(frame.left), frame.counts.then_some(place));
            outlook.rows(frame.body, left, done, room)?;
            (room, place) = (frame.outer_room, frame.outer_place);
            outlook.place = Interval::exactly(place);
            outlook.walk(frame.after, room)?;
        }
        Ok(outlook.excess)
    }

    pub fn look_past(
        &mut self,
        slot: Slot,
        span: Interval,
        rest: &'a [Step<'a>],
    ) -> Attempt<'a, i128> {
        let (room, role) = (self.room, self.outlook.plan.roles[slot]);
        self.look(rest, role.reaches_out, |outlook| outlook.suppose(slot, span, room))
    }

    /// The greatest value that a slot can take here and in every row to come.
    pub fn fair_share(
        &mut self,
        slot: Slot,
        window: Interval,
        rest: &'a [Step<'a>],
    ) -> Option<i128> {
        let limit = self.outlook.limits[slot];
        let share = window.outermost(End::High, &mut |span| {
            self.outlook.limits[slot].low = span.low.max(limit.low);
            self.look_past(slot, span, rest).is_ok()
        });
        self.outlook.limits[slot] = limit;
        share
    }

    /// What the sum of an array may be, if that matters.
    pub fn totals(
        &mut self,
        id: FieldId,
        length: usize,
        rest: &'a [Step<'a>],
    ) -> Attempt<'a, Option<Interval>> {
        if !self.outlook.plan.roles[id].is_summed {
            return Ok(None);
        }
        let (each, length) = (self.outlook.plan.bounds[id], Interval::exactly(length as i128));
        let place = self.values.place;
        let mut look = |totals: Interval| {
            self.look(rest, true, |outlook| {
                (outlook.spans[id], outlook.place) = (each, Interval { low: 1, ..length });
                outlook.suppose_array(id, length, totals);
                outlook.place = Interval::exactly(place);
            })
        };
        let all = each.apply(Operator::Multiply, length);
        let unavoidable = look(all)?;
        let fitting =
            all.narrowed(&mut |totals| look(totals).is_ok_and(|excess| excess <= unavoidable));
        Ok(fitting.or_else(|| all.narrowed(&mut |totals| look(totals).is_ok())))
    }
}
