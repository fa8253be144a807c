//! Finds the least that each summed number can really be.
//!
//! An `n: 1..9` may have to be 2, for a later `require`. Unless that is known, the first rows leave
//! too little of the sum for the last.

use super::outlook::Outlook;
use super::plan::Plan;
use super::room::Room;
use super::span::End;
use super::steps::{Action, Body};
use crate::format::syntax::Interval;

pub fn outlook_with_floors<'a>(plan: &'a Plan<'a>) -> Outlook<'a> {
    let mut outlook = Outlook::new(plan);
    raise_floors(&mut outlook, &plan.top);
    outlook.start_anywhere();
    outlook
}

fn raise_floors<'a>(outlook: &mut Outlook<'a>, body: &'a Body<'a>) {
    for step in body.steps.iter().filter(|_| body.is_summed) {
        step.action.bodies().iter().for_each(|inner| raise_floors(outlook, inner));
        let Action::Number(id, _) = step.action else { continue };
        if outlook.plan.roles[id].is_summed {
            let floor = outlook.plan.bounds[id].outermost(End::Low, &mut |span| {
                outlook.start_anywhere();
                outlook.limits[id] = span;
                outlook.walk(&body.steps, Room::UNLIMITED).is_ok()
            });
            outlook.limits[id] =
                floor.map_or(Interval::ALL, |low| Interval { low, ..Interval::ALL });
        }
    }
}
