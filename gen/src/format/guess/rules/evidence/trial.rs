//! Holds proposed rules to the examples.

use crate::format::guess::rules::habit::{Habit, Rule};
use crate::format::guess::rules::subject::Subject;

/// Each rule comes with whether obeying it would be more than chance.
pub fn obeyed(
    subject: Subject,
    rules: impl IntoIterator<Item = (bool, Rule)>,
) -> impl Iterator<Item = Habit> {
    let telling = rules.into_iter().filter(|(would_tell, _)| *would_tell);
    let habits = telling.map(move |(_, rule)| Habit { field: subject.field, rule });
    habits.filter(move |habit| habit.holds(subject.columns))
}
