//! Chooses values: what the theme and the patterns wish for, as far as the rest of the input allows.

use super::obstacle::{Attempt, Cause};
use super::plan::Plan;
use super::roles::Role;
use super::room::largest_of;
use super::shapes::{Band, GraphShape, Order, Pattern};
use super::steps::{Slot, Step};
use super::theme::{Lean, Theme};
use super::trail::Trail;
use super::wish::Wish;
use crate::format::syntax::Interval;
use crate::random::Random;

pub struct Chooser<'a, 'run> {
    plan: &'a Plan<'a>,
    pub theme: Theme,
    pub random: &'run mut Random,
    /// Values stay below 2 to this power, where they can.
    pub value_bits: u32,
    pub row: Row,
    /// How often the row in hand has been taken back. If at all, its patterns are set aside.
    pub retries: usize,
    columns: Vec<Column>,
    first_count: Option<Slot>,
    largest_count: i128,
}

/// Of the innermost list.
#[derive(Clone, Copy)]
pub struct Row {
    /// Tells this list from all others of the input.
    pub list: usize,
    pub place: u64,
    pub count: u64,
}

/// What holds for a slot through all the rows of one list.
#[derive(Clone, Copy)]
struct Column {
    list: Option<usize>,
    pattern: Option<Pattern>,
    /// What a sum leaves it.
    share: Interval,
}

impl<'a, 'run> Chooser<'a, 'run> {
    pub fn new(
        plan: &'a Plan<'a>,
        theme: Theme,
        value_bits: u32,
        random: &'run mut Random,
    ) -> Self {
        let columns =
            vec![Column { list: None, pattern: None, share: Interval::ALL }; plan.roles.len()];
        let row = Row { list: 0, place: 0, count: 1 };
        let (retries, first_count, largest_count) = (0, None, 0);
        Chooser {
            plan,
            theme,
            random,
            value_bits,
            row,
            retries,
            columns,
            first_count,
            largest_count,
        }
    }

    /// A value of the range, after which `rest` and all beyond it may still be possible.
    pub fn number(
        &mut self,
        trail: &mut Trail<'a>,
        (step, rest): (&Step<'a>, &'a [Step<'a>]),
        slot: Slot,
        range: Interval,
    ) -> Attempt<'a, i128> {
        let range = range
            .meet(trail.outlook.limits[slot])
            .ok_or_else(|| step.blocked(Cause::EmptyRange))?;
        let role = self.plan.roles[slot];
        let window = match role.is_count {
            true => Interval { high: range.clamp(trail.room.most()), ..range },
            false => range.up_to(self.magnitude(slot), 1),
        };

        if self.open_column(slot, self.number_theme(slot)) && role.is_summed && !self.theme.greedy {
            let share = trail.fair_share(slot, window, rest);
            self.columns[slot].share.high = share.unwrap_or(i128::MAX);
        }
        let share = window.meet(self.columns[slot].share).filter(|_| self.retries == 0);
        let window = share.unwrap_or(window);
        let wish =
            if role.is_count { self.count_wish(slot, window, trail) } else { self.wish(slot) };
        let mut value = wish.within(window);
        if role.is_watched {
            let mut look = |span: Interval| trail.look_past(slot, span, rest);
            let narrowed;
            (value, narrowed) = wish.settle(window, range, &mut look)?;
            if let Some(narrowed) = narrowed.filter(|_| role.is_summed) {
                self.columns[slot].share = narrowed;
            }
        }
        if role.is_count {
            self.largest_count = self.largest_count.max(value);
        }
        Ok(value)
    }

    /// Which of that many choices to try first.
    pub fn choice(&mut self, slot: Slot, choices: usize) -> usize {
        self.open_column(slot, self.theme.choices);
        self.wish(slot).within(Interval::new(0, choices as i128 - 1)) as usize
    }

    pub fn graph(&mut self, edges: usize) -> GraphShape {
        let themed = self.theme.graph.filter(|_| self.retries == 0);
        themed.unwrap_or_else(|| GraphShape::random(edges + 1, self.random))
    }

    /// For a new sequence of `count` values.
    pub fn pattern(&mut self, slot: Slot, themed: Option<Pattern>, count: u64) -> Pattern {
        if self.retries > 0 {
            return self.unthemed(count);
        }
        let kept = self.columns[slot].pattern.filter(|_| self.theme.steady);
        let mut pattern = themed.or(kept).unwrap_or_else(|| {
            let pattern = Pattern::random(count, self.random);
            // Real numbers would hardly ever be whole, or equal.
            match (u64::try_from(self.unit(slot)), pattern.band) {
                (Ok(unit @ 10..), Band::Whole) if self.random.percent(50) => {
                    Pattern { band: Band::Multiples(unit), ..pattern }
                }
                _ => pattern,
            }
        });
        pattern.salt = self.theme.salt.unwrap_or_else(|| self.random.wide(0..=u64::MAX));
        self.columns[slot].pattern = Some(pattern);
        pattern
    }

    /// The most that a value should be. A position may be anywhere in what has been counted.
    pub fn magnitude(&self, slot: Slot) -> i128 {
        let scaled = largest_of(self.value_bits).saturating_mul(self.unit(slot));
        if self.plan.roles[slot].position.is_some() {
            scaled.max(self.largest_count)
        } else {
            scaled
        }
    }

    /// What stands for 1.
    fn unit(&self, slot: Slot) -> i128 {
        let numbers = self.plan.format.fields.get(slot).and_then(|field| field.numbers());
        10i128.pow(numbers.map_or(0, |numbers| numbers.decimals))
    }

    /// Uniform values soonest find a row that is not there yet, and bounds one that is hard to meet.
    fn unthemed(&mut self, count: u64) -> Pattern {
        match self.retries % 4 {
            3 => Pattern::random(count, self.random),
            _ => Pattern::uniform(self.random),
        }
    }

    fn number_theme(&self, slot: Slot) -> Option<Pattern> {
        let role = self.plan.roles[slot];
        match role.position {
            // An `n` that only bounds positions is a size all the same.
            _ if self.row.count == 1 && role.is_ceiling && self.theme.counts.is_some() => {
                Some(Pattern::new(Order::Constant, Band::Highest(1)))
            }
            _ if self.row.count == 1 => self.theme.singles,
            Some(position) => self.theme.positions.map(|both| both[position % 2]),
            None => self.theme.values,
        }
    }

    /// Whether the slot has just been met for the first time in a list of several rows.
    fn open_column(&mut self, slot: Slot, themed: Option<Pattern>) -> bool {
        if self.columns[slot].list == Some(self.row.list) {
            return false;
        }
        let pattern = Some(self.pattern(slot, themed, self.row.count));
        self.columns[slot] = Column { list: Some(self.row.list), pattern, share: Interval::ALL };
        self.row.count > 1
    }

    fn wish(&mut self, slot: Slot) -> Wish {
        let own = self.columns[slot].pattern.filter(|_| self.retries == 0);
        let pattern = own.unwrap_or_else(|| self.unthemed(1));
        Wish::At(pattern.band, pattern.level(self.row.place, self.row.count))
    }

    fn count_wish(&mut self, slot: Slot, window: Interval, trail: &Trail) -> Wish {
        let Role { row_size, is_ceiling, .. } = self.plan.roles[slot];
        let themed = match row_size {
            _ if self.retries > 0 => Some(Lean::Any),
            Some(_) => self.theme.outer_counts,
            None => {
                let is_later = *self.first_count.get_or_insert(slot) != slot;
                self.theme.counts.map(|both| both[usize::from(is_later)])
            }
        };
        let lean = themed.unwrap_or_else(|| Lean::random(row_size.is_some(), self.random));
        let spare = trail.room.total / row_size.unwrap_or(1).min(trail.room.each).max(1);
        // Rows that their own count bounds, as in adjacency lists, are not larger for being few.
        lean.wish(window, if is_ceiling { window.high } else { spare }, self.random)
    }
}
