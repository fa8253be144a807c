//! Finds the cheapest layout that fits every example: a beam search that adds a row at a time.
//!
//! The body of a `repeat` is sought in its first round alone, and held to the others when the
//! block is closed.

use super::content;
use super::draft::{Draft, Ground};
use super::kinds::tell_apart;
use super::options::{self, BLOCK_COST, EITHER_COST};
use super::part::{Count, MOST_ROWS, Part};
use super::walk;
use crate::format::guess::sheet::{self, Sheet};
use std::rc::Rc;

/// How many drafts go on, with no open block, with one and with two.
const BEAM: [usize; 3] = [24, 60, 24];
/// A layout that costs no more than this over the best is as good a reading.
const RIVAL_MARGIN: f32 = 0.3;

pub struct Found {
    pub layout: Vec<Part>,
    /// Whether a layout of other rows fits about as well.
    pub has_rival: bool,
}

pub fn search(sheet: &Sheet) -> Option<Found> {
    let ground = Ground::new(sheet);
    let mut search = Search { ground: &ground, next: vec![], complete: vec![], bound: f32::MAX };
    let mut drafts = vec![Draft::new(sheet)];
    for _ in 0..MOST_ROWS {
        drafts.into_iter().for_each(|draft| search.extend(Rc::new(draft)));
        drafts = search.most_promising();
    }
    let best = search.complete.iter().min_by(|a, b| a.cost.total_cmp(&b.cost))?;
    let mut rivals = search.complete.iter().filter(|draft| draft.cost <= search.bound);
    let has_rival = rivals.any(|rival| !are_alike(&rival.parts, &best.parts));
    let mut layout = best.parts.clone();
    tell_apart(sheet, &walk::visits(sheet, &layout)?, &mut layout);
    Some(Found { layout, has_rival })
}

/// The same but for their counts.
fn are_alike(a: &[Part], b: &[Part]) -> bool {
    let is_alike = |parts: (&Part, &Part)| match parts {
        (Part::Row(a), Part::Row(b)) => {
            (a.singles, a.array_field()) == (b.singles, b.array_field())
        }
        (Part::Repeat { block: a, .. }, Part::Repeat { block: b, .. }) => are_alike(a, b),
        (a, b) => a == b,
    };
    a.len() == b.len() && a.iter().zip(b).all(is_alike)
}

struct Search<'a> {
    ground: &'a Ground<'a>,
    /// Drafts with one more row than those being extended.
    next: Vec<Draft>,
    complete: Vec<Draft>,
    /// No dearer draft is of any use.
    bound: f32,
}

impl Search<'_> {
    fn extend(&mut self, draft: Rc<Draft>) {
        let sheet = self.ground.sheet;
        if draft.cost + 1.0 > self.bound || self.ground.spend(draft.cursors.len()).is_none() {
            return;
        }
        for (row, cost) in options::rows(self.ground, &draft) {
            // Single values come before the tables more often than after them.
            let is_late = matches!(draft.parts.last(), Some(Part::Repeat { .. }));
            self.offer(draft.with_row(sheet, row, cost + if is_late { 0.02 } else { 0.0 }));
        }
        for (count, cost) in options::repeats(self.ground, &draft) {
            let is_cheap = draft.cost + cost + 1.0 <= self.bound;
            if is_cheap && self.ground.spend(draft.cursors.len()).is_some() {
                self.start_repeat(&draft, count, cost);
            }
        }
    }

    fn start_repeat(&mut self, draft: &Rc<Draft>, count: Count, cost: f32) {
        let (ground, sheet) = (self.ground, self.ground.sheet);
        let open = draft.open(sheet, count, cost);
        let is_plain = count.formula().is_none_or(|n| n.base().is_some() && n.plus == 0);
        for (row, cost) in options::rows(ground, &open) {
            let Some(mut started) = open.with_row(sheet, row, cost) else { continue };
            self.offer(self.closed(&started));
            if is_plain && started.depth() < BEAM.len() && !started.cursors.is_empty() {
                started.cost += BLOCK_COST;
                self.next.push(started);
            }
        }
        let starts_with_words = open.cursors.iter().all(|cursor| {
            cursor.lines_left() > 0 && sheet::number(sheet.first_token(cursor.line)).is_none()
        });
        let may_be_queries = is_plain && (count.formula().is_some() || starts_with_words);
        if may_be_queries && open.cost + EITHER_COST <= self.bound {
            self.offer(self.closed(&open.with_either(EITHER_COST)));
        }
    }

    fn closed(&self, draft: &Draft) -> Option<Draft> {
        let mut closed = draft.close(self.ground)?;
        closed.cost += content::cost(self.ground, &draft.outer.as_ref()?.1, &closed);
        Some(closed)
    }

    /// Keeps the draft, and also what comes of closing its blocks.
    fn offer(&mut self, draft: Option<Draft>) {
        let Some(draft) = draft.filter(|draft| draft.cost <= self.bound) else { return };
        _ = self.ground.spend(10 + draft.cursors.len());
        if draft.is_complete() {
            self.bound = self.bound.min(draft.cost + RIVAL_MARGIN);
            self.complete.push(draft);
        } else {
            self.offer(self.closed(&draft));
            self.next.push(draft);
        }
    }

    fn most_promising(&mut self) -> Vec<Draft> {
        let next = self.next.drain(..);
        let mut ranked: Vec<_> = next.map(|draft| (rank(self.ground, &draft), draft)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut kept: [Vec<Draft>; BEAM.len()] = Default::default();
        for (_, draft) in ranked {
            let depth = draft.depth();
            let lines = |draft: &Draft| draft.cursors.iter().map(|at| at.line).sum::<usize>();
            let as_far = kept[depth].iter().filter(|other| lines(other) == lines(&draft));
            if kept[depth].len() < BEAM[depth] && as_far.count() < BEAM[depth] / 4 {
                kept[depth].push(draft);
            }
        }
        kept.into_iter().flatten().collect()
    }
}

/// Lower for a draft that is cheap, that has come far, and that stands where the lines change.
fn rank(ground: &Ground, draft: &Draft) -> f32 {
    let mean = |of: &dyn Fn(&walk::Cursor) -> f32| {
        draft.cursors.iter().map(of).sum::<f32>() / draft.cursors.len().max(1) as f32
    };
    let left = mean(&|cursor| (1.0 + cursor.lines_left() as f32).log2());
    let amid = mean(&|cursor| f32::from(ground.alike(cursor.line.saturating_sub(1)) > 1));
    draft.cost + 0.3 * left + amid
}
