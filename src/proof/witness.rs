//! Counter-examples, as the evaluator and the engine see them.

use super::{Claim, CounterExample, SPARE, audit};
use crate::diagnostic::{At, Code, Result};
use crate::engine::{Budget, ErrorKind, Outcome, Position, Solver};
use crate::words::phrase;

/// What cannot be had within the spare budget is left to the prover alone.
fn if_affordable<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|problem| if problem.code == Code::Undecided { Ok(None) } else { Err(problem) })
}

impl Claim<'_> {
    /// The rule's value, if the evaluator can afford it. It is an error if the rule fails.
    pub(super) fn try_rule(&self, position: &[u64]) -> Result<Option<bool>> {
        if_affordable(self.says(position, &mut Solver::new(&Budget::of(SPARE))))
    }

    /// The prover has found that the rule `says` the wrong thing here.
    pub(super) fn confirm(&self, position: Position, says: bool) -> Result<CounterExample> {
        let span = self.rule.span();
        let outcome = if_affordable(self.outcome(&position, &mut Solver::new(&Budget::of(SPARE))).at(span))?;
        let doubt = match (self.try_rule(&position)?, outcome) {
            (Some(evaluated), _) if evaluated != says => phrase!(AboutRule),
            (_, Some(outcome)) if (outcome == Outcome::Second) == says => phrase!(AboutWinner),
            _ => return Ok(CounterExample { position, outcome: Outcome::decisive(says) }),
        };
        Err(audit::disagreement(self.game, position, doubt)).at(span)
    }

    /// The first of these lists that is a position of the game and at which the engine refutes the rule.
    pub(super) fn search(&self, lists: impl Iterator<Item = Position>) -> Result<Option<CounterExample>> {
        let (budget, span) = (Budget::of(SPARE), self.rule.span());
        let mut solver = Solver::new(&budget);
        for position in lists {
            match self.game.position(position.clone(), &budget) {
                Err(error) if error.kind() == ErrorKind::Invalid && error.origin().is_none() => continue,
                checked => checked.at(span)?,
            };
            let (says, outcome) = (self.says(&position, &mut solver)?, self.outcome(&position, &mut solver).at(span)?);
            if says != (outcome == Outcome::Second) {
                return Ok(Some(CounterExample { position, outcome }));
            }
        }
        Ok(None)
    }

    /// Where play makes numbers larger, the first counter-example in the order of play need not be the smallest.
    pub(super) fn smallest_within(&self, found: CounterExample) -> Result<CounterExample> {
        let following = |list: &Position| {
            let place = (0..list.len()).rfind(|&place| list[place] < found.position[place])?;
            Some([&list[..place], &[list[place] + 1], &vec![0; list.len() - place - 1]].concat())
        };
        let smaller = if_affordable(self.search(std::iter::successors(Some(vec![0; self.length]), following)))?;
        Ok(smaller.flatten().unwrap_or(found))
    }
}
