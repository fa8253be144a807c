//! Tries a reading's format. It must accept every sample and generate, and gives up rules until it does.

use super::facts::Facts;
use super::page::ShownSample;
use super::write::{self, Written};
use crate::format::FormatFile;
use crate::text::input::TextFile;

/// Each rule that may be to blame costs a pass over the samples, so both are bounded.
const MAX_SUSPECTS: usize = 80;
const MAX_RETRIED_BYTES: usize = 1 << 18;
/// To find that a format has no input takes far longer than all else.
const MAX_UNSATISFIABLE_FORMATS: usize = 3;

pub struct FormatTrials<'a> {
    samples: &'a [ShownSample],
    /// How many formats accepted the samples, and yet did not generate.
    unsatisfiable: usize,
}

impl FormatTrials<'_> {
    /// That of the first reading that works as it is, or else of the first, with fewer rules.
    pub fn best_format(readings: &[Facts], samples: &[ShownSample]) -> Option<Written> {
        let mut trials = FormatTrials { samples, unsatisfiable: 0 };
        let as_read = readings.iter().find_map(|facts| trials.format_without(facts, &[]));
        as_read.or_else(|| trials.with_fewer_rules(readings.first()?))
    }

    /// `refuted` are indices of the rules. Their sentences are left unread.
    fn format_without(&mut self, facts: &Facts, refuted: &[usize]) -> Option<Written> {
        let mut facts = facts.clone();
        for (at, stated) in std::mem::take(&mut facts.rules).into_iter().enumerate() {
            match refuted.contains(&at) {
                true => facts.leave_unread(&stated.sentence),
                false => facts.rules.push(stated),
            }
        }
        let written = write::format(&facts);
        let text = &written.text;
        let inputs = self.samples.iter().map(|sample| sample.input.as_bytes());
        (self.unsatisfiable <= MAX_UNSATISFIABLE_FORMATS && FormatFile::accepts(text, inputs))
            .then_some(())?;
        let generates = FormatFile::parse(&TextFile::new(String::new(), text.as_bytes()))
            .is_ok_and(|format| format.check_generates().is_ok());
        self.unsatisfiable += usize::from(!generates);
        generates.then_some(written)
    }

    /// Gives up one rule if that is enough, and else each that does not go with those before.
    fn with_fewer_rules(&mut self, facts: &Facts) -> Option<Written> {
        let rules = facts.rules.len();
        let bytes: usize = self.samples.iter().map(|sample| sample.input.len()).sum();
        if rules > MAX_SUSPECTS || bytes > MAX_RETRIED_BYTES {
            return None;
        }
        // The story may say a rule again.
        let copies_of = |own: usize| -> Vec<usize> {
            (0..rules)
                .filter(|&at| {
                    facts.rules[at].rule == facts.rules[own].rule
                        && facts.rules[at].near == facts.rules[own].near
                })
                .collect()
        };
        for suspect in (0..rules).rev() {
            if self.unsatisfiable > 0 {
                break;
            } else if let Some(written) = self.format_without(facts, &copies_of(suspect)) {
                return Some(written);
            }
        }
        let mut refuted = Vec::new();
        for suspect in 0..rules {
            let left_out: Vec<usize> = refuted.iter().copied().chain(suspect + 1..rules).collect();
            refuted.extend(self.format_without(facts, &left_out).is_none().then_some(suspect));
        }
        self.format_without(facts, &refuted)
    }
}
