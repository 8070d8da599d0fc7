//! What an author is told when an attempt at a proof has halted.

use super::obstacle::{Halt, Obstacle, Place};
use super::{Claim, CounterExample, audit};
use crate::diagnostic::{At, Code, Problem, Result};
use crate::engine::ErrorKind;
use crate::words::messages::Overflow;
use crate::words::{Phrase, phrase};

impl Claim<'_> {
    pub(super) fn not_proved(&self, what: Phrase) -> Box<Problem> {
        Problem::new(Code::Undecided, self.rule.span(), phrase!(NotProved, what))
    }

    /// Small positions may still show that the claim is malformed, or false. A rule that was only too much work is
    /// then refuted; one that is beyond the prover stays undecided, with the counter-example as advice.
    pub(super) fn after_halt(&self, halt: Halt) -> Result<CounterExample> {
        let obstacle = match halt {
            Halt::Beyond(obstacle) => Some(*obstacle),
            Halt::Engine(error) if error.kind() == ErrorKind::Limit => None,
            Halt::Engine(error) => return Err(error).at(self.rule.span()),
            Halt::Fails => unreachable!("a failure is noted by the guard that it stands under"),
        };
        let found = match self.search(audit::samples(&vec![0; self.length]).into_iter()) {
            Err(problem) if problem.code == Code::Undecided || problem.message.mentions::<Overflow>() => None,
            found => found?,
        };
        let Some(Obstacle { what, place }) = obstacle else {
            return found.ok_or_else(|| self.not_proved(phrase!(BeyondLimit)));
        };
        let mut problem = self.not_proved(what);
        problem.help = found.map(|found| phrase!(ProofAlsoFalse, reason = found.in_words(found.position.clone())));
        match place {
            Some(Place::InRule(span)) => problem.span = span,
            Some(Place::InFile(origin)) => problem.origin = Some(origin),
            None => {}
        }
        Err(problem)
    }
}
