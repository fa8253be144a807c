//! Whole inputs: tried afresh, in other ways, until one can be finished.

use super::chooser::Chooser;
use super::draft::Draft;
use super::floors::outlook_with_floors;
use super::killers::killer;
use super::obstacle::{Attempt, Cause, Obstacle};
use super::plan::Plan;
use super::room::Room;
use super::survey;
use super::theme::Theme;
use super::trail::Trail;
use super::writer::Writer;
use crate::format::syntax::{Format, Values};
use crate::problem::scale::Scale;
use crate::random::Random;
use crate::text::input::Flaw;

const LARGE_SIZE: u32 = 8;
/// After this many extremes, every other one is left to chance.
const KILLERS_FIRST: usize = 48;
/// However much they cost.
const LEAST_ATTEMPTS: u32 = 14;
/// Steps to spend on failed attempts at a given scale, and at finding any input at all.
const WORK_FOR_A_SCALE: usize = 200_000;
const WORK_FOR_ANY: usize = 1_500_000;
const WORK_TO_START: usize = 100;

/// Finds a format of which no input can be made.
pub fn check(format: &Format) -> Result<(), Flaw> {
    Ok(any_input(&Plan::new(format)).map(drop)?)
}

/// The least scale that holds back no input. It is a flaw if one would be too large.
pub fn full_scale(format: &Format, max_size: Option<u64>) -> Result<Scale, Flaw> {
    Ok(survey::largest(&Plan::new(format), max_size)?)
}

/// A legal input. It passes the scale or `max_size` only where the format allows nothing smaller.
pub fn generate(
    format: &Format,
    scale: Scale,
    max_size: Option<u64>,
    random: &mut Random,
) -> Result<Vec<u8>, Flaw> {
    let (plan, theme) = (Plan::new(format), Theme::random(scale, random));
    // Small inputs are many, and need variety. Large ones are few, and are there to be large.
    let is_largest = match scale.size {
        ..LARGE_SIZE => random.percent(15),
        _ => random.percent(40) || survey::largest(&plan, max_size).is_ok_and(|full| full == scale),
    };
    let theme = if is_largest { theme.largest(random) } else { theme };
    Ok(Request { theme, scale, max_size }.fill(&plan, random)?)
}

/// An input at the full limits. The lower the index, the likelier it is to make a program slow.
pub fn extreme(
    format: &Format,
    max_size: Option<u64>,
    index: usize,
    random: &mut Random,
) -> Result<Vec<u8>, Flaw> {
    let plan = Plan::new(format);
    let scale = survey::largest(&plan, max_size)?;
    let theme = match index.checked_sub(KILLERS_FIRST) {
        None => killer(index),
        Some(later) if later % 2 == 0 => killer(KILLERS_FIRST + later / 2),
        Some(_) => Theme::random(scale, random).largest(random),
    };
    Ok(Request { theme, scale, max_size }.fill(&plan, random)?)
}

/// The same each time, so that a format which has passed `check` is never blamed later.
fn any_input<'a>(plan: &'a Plan<'a>) -> Attempt<'a, Vec<u8>> {
    let request =
        Request { theme: Theme::default(), scale: Scale { size: 1, values: 1 }, max_size: None };
    request.attempts(plan, WORK_FOR_ANY, &mut Random::new(0, "any input", 0))
}

#[derive(Clone, Copy)]
struct Request {
    theme: Theme,
    scale: Scale,
    max_size: Option<u64>,
}

impl Request {
    fn fill<'a>(self, plan: &'a Plan<'a>, random: &mut Random) -> Attempt<'a, Vec<u8>> {
        match self.attempts(plan, WORK_FOR_A_SCALE, random) {
            Err(obstacle) if obstacle.cause != Cause::TooLarge => any_input(plan),
            result => result,
        }
    }

    /// Of the obstacles met, returns the one furthest on.
    fn attempts<'a>(
        self,
        plan: &'a Plan<'a>,
        most_work: usize,
        random: &mut Random,
    ) -> Attempt<'a, Vec<u8>> {
        survey::least(plan)?;
        let (mut request, mut attempts, mut work) = (self, 0, 0);
        let mut furthest: Option<Obstacle> = None;
        loop {
            let (values, room) =
                (Values::new(plan.format), Room::new(request.scale, request.max_size));
            let trail =
                Trail { values, room, frames: Vec::new(), outlook: outlook_with_floors(plan) };
            let chooser = Chooser::new(plan, request.theme, request.scale.values, random);
            let mut writer = Writer { draft: Draft::new(trail), chooser };
            let obstacle = match writer.write(&plan.top.steps) {
                Ok(()) => return Ok(writer.draft.out),
                Err(obstacle) if obstacle.cause == Cause::TooLarge => return Err(obstacle),
                Err(obstacle) => {
                    furthest.filter(|earlier| earlier.line >= obstacle.line).unwrap_or(obstacle)
                }
            };
            (attempts, work) = (attempts + 1, work + writer.draft.work() + WORK_TO_START);
            if attempts >= LEAST_ATTEMPTS && work > most_work {
                return Err(obstacle);
            }
            (request, furthest) = (self.varied(attempts, random), Some(obstacle));
        }
    }

    /// A large input is first halved. Then come other themes, smaller sizes, and any scale at all.
    fn varied(self, attempts: u32, random: &mut Random) -> Request {
        let mut up_to = |bits: u32| random.wide(0..=bits.into()) as u32;
        let Scale { size, values } = self.scale;
        let scale = match attempts {
            ..4 if size >= LARGE_SIZE => {
                return Request { scale: Scale { size: size - attempts, values }, ..self };
            }
            ..6 => self.scale,
            6..LEAST_ATTEMPTS => Scale { size: up_to(size), values },
            LEAST_ATTEMPTS..50 => Scale { size: up_to(size), values: up_to(values + 8) },
            _ => Scale { size: up_to(10), values: up_to(i128::BITS) },
        };
        Request { theme: Theme::random(scale, random), scale, ..self }
    }
}
