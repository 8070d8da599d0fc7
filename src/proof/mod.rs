//! Proves that a rule names a game's losing positions at every size, or finds the smallest at which it does not.
//!
//! A rule is right if it holds of just those positions from which no move leads to another that it holds of, finished
//! positions aside, and the game ends. `translate` turns the rule and the moves into decision diagrams over the bits
//! of the position, `model` and `order` carry the induction out, and `audit` and `witness` hold the result against
//! the evaluator and the engine. Whatever cannot be expressed exactly is refused.

mod audit;
mod bits;
pub mod discovery;
mod linear;
mod model;
mod number;
mod obstacle;
mod order;
mod periodic;
mod refusal;
mod space;
mod term;
#[cfg(test)]
mod tests;
mod translate;
mod truth;
mod witness;

use crate::diagnostic::Result;
use crate::engine::{self, Game, Outcome, Position, Solver};
use crate::formula::{Evaluator, Formula, Value};
use crate::words::{Fact, Phrase, phrase};
use number::Number;
use obstacle::{Halt, Step};
use order::Order;
use space::{Set, Space, Unknown};
use term::Term;
use translate::{Frame, Translator};
use truth::{Losing, Truth};

/// A claim is about the positions whose numbers are below 2 to this power.
pub const BOUND_BITS: u32 = 60;
const BOUND: u64 = 1 << BOUND_BITS;
const LONGEST: usize = 64;
/// Steps in which the engine may look at what the prover has found.
const SPARE: u64 = 5_000_000;

/// That of a game's positions of one length, the player to move loses just those of which a formula of `p` is true.
pub struct Claim<'a> {
    pub game: &'a Game,
    /// At least 1.
    pub length: usize,
    pub rule: &'a Formula,
}

pub enum Decision {
    Proved,
    Refuted(CounterExample),
}

pub struct CounterExample {
    /// As it is written, and as the rule sees it.
    pub position: Position,
    pub outcome: Outcome,
}

/// The first position at which the induction does not bear the rule out.
enum Suspect {
    /// The rule says this, which is wrong. It is the smallest such position if `is_least`.
    Wrong { position: Position, says: bool, is_least: bool },
    /// The evaluator may fail on the rule.
    Faulty(Position),
}

impl CounterExample {
    /// `position` is what to call it.
    pub fn in_words(&self, position: impl Into<Fact>) -> Phrase {
        let position = position.into();
        match self.outcome {
            Outcome::Second => phrase!(RuleMisses, position),
            Outcome::First => phrase!(RuleOverreaches, position),
            Outcome::Draw => phrase!(RuleTakesDraw, position),
        }
    }
}

impl Claim<'_> {
    /// The prover's work is charged to the solver's budget.
    pub fn decide(&self, solver: &mut Solver) -> Result<Decision> {
        if self.length > LONGEST {
            return Err(self.not_proved(phrase!(BeyondLongest, limit = LONGEST)));
        }
        let found = match self.first_suspect(solver) {
            Ok(None) => return Ok(Decision::Proved),
            Ok(Some(Suspect::Wrong { position, says, is_least: true })) => self.confirm(position, says)?,
            Ok(Some(Suspect::Wrong { position, says, .. })) => self.smallest_within(self.confirm(position, says)?)?,
            Ok(Some(Suspect::Faulty(position))) => {
                self.try_rule(&position)?;
                self.after_halt(Halt::beyond(phrase!(BeyondRuleFault, position)))?
            }
            Err(halt) => self.after_halt(halt)?,
        };
        Ok(Decision::Refuted(found))
    }

    fn first_suspect(&self, solver: &mut Solver) -> Step<Option<Suspect>> {
        let (game, space) = (self.game, &Space::new(self.length, solver.budget()));
        let (position, mut translator) = (Number::position(space, Unknown::Before), Translator::new(space, solver));
        let claimed = translator.holds(self.rule, &Frame::of_rule(Term::position(&position), game))?;
        let rule_faults = translator.take_faults();
        let truth = Truth::of(game, &mut translator)?;
        let mut faulty = space.constant(false);
        for fault in &rule_faults {
            faulty = space.or(&faulty, &space.and(fault, &truth.positions)?)?;
        }
        let by_size = Order::by_size(self.length);
        let (wrong, order) = match &truth.losing {
            Losing::Known(losing) => (space.and(&truth.positions, &space.xor(losing, &claimed)?)?, &by_size),
            Losing::ByInduction(model) => (model.violations(space, &claimed)?, &model.order),
        };
        let Some(first) = order.first(space, &space.or(&wrong, &faulty)?)? else {
            audit::proof(self, space, &truth.positions, &claimed, &truth.samples)?;
            return Ok(None);
        };
        let past_the_bound = || Halt::beyond(phrase!(BeyondBound, position = model::written(&first)));
        let position = below_bound(&first).ok_or_else(past_the_bound)?;
        Ok(Some(match space.contains(&faulty, &position) {
            true => Suspect::Faulty(position),
            false => {
                Suspect::Wrong { says: space.contains(&claimed, &position), position, is_least: order.is_by_size() }
            }
        }))
    }

    /// What the evaluator makes of the rule at a position.
    fn says(&self, position: &[u64], solver: &mut Solver) -> Result<bool> {
        let mut evaluator = Evaluator::new(solver, Some(self.game));
        evaluator.variables.push(Value::of_numbers(position));
        evaluator.holds(self.rule).map_err(|mut problem| {
            problem.message = phrase!(FormulaFailsAt, position, cause = problem.message);
            problem
        })
    }

    fn outcome(&self, position: &[u64], solver: &mut Solver) -> engine::Result<Outcome> {
        solver.winner(self.game, &self.game.position(position.to_vec(), solver.budget())?)
    }
}

/// The positions all of whose numbers are below `bound`.
fn bounded(space: &Space, bound: i128) -> engine::Result<Set> {
    let numbers = Number::position(space, Unknown::Before);
    numbers.iter().try_fold(space.constant(true), |all, number| space.and(&all, &number.is_less(space, &bound.into())?))
}

fn below_bound(position: &[u128]) -> Option<Position> {
    position.iter().map(|&number| number.try_into().ok().filter(|&number| number < BOUND)).collect()
}
