//! Holds the prover against the evaluator and the engine, position by position, as far as a spare budget goes.

use super::space::{Set, Space};
use super::{BOUND, Claim};
use crate::engine::{Budget, Error, ErrorKind, Game, Outcome, Position, Result, Solver};
use crate::words::{Fact, Phrase, phrase};
use std::collections::{BTreeSet, VecDeque};

/// How many positions are tried,
const SAMPLES: usize = 120;
/// and the steps that each kind of trial may take.
const STEPS: u64 = 500_000;

/// Lists of numbers from `least` upwards, the smaller totals first.
pub fn samples(least: &[u64]) -> Vec<Position> {
    let (mut samples, mut next) = (Vec::new(), VecDeque::from([(least.to_vec(), 0)]));
    while let Some((sample, from)) = next.pop_front().filter(|_| samples.len() < SAMPLES) {
        for place in (from..sample.len()).rev().filter(|&place| sample[place] + 1 < BOUND) {
            let mut larger = sample.clone();
            larger[place] += 1;
            next.push_back((larger, place));
        }
        samples.push(sample);
    }
    samples
}

pub fn disagreement(game: &Game, position: impl Into<Fact>, about: Phrase) -> Error {
    Error::new(ErrorKind::Disagreement, phrase!(ProverDisagrees, game = game.name(), position = position.into(), about))
}

/// Makes a trial at each sample, until its budget runs out.
fn at_each(samples: &[Position], mut trial: impl FnMut(&Position, &mut Solver) -> Result<()>) -> Result<()> {
    let budget = Budget::of(STEPS);
    let mut solver = Solver::new(&budget);
    match samples.iter().try_for_each(|sample| trial(sample, &mut solver)) {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(()),
        tried => tried,
    }
}

/// The game has the same positions and the same moves for the prover as for the engine.
pub fn moves(game: &Game, space: &Space, valid: &Set, moves: &[Set], samples: &[Position]) -> Result<()> {
    at_each(samples, |sample, solver| {
        let (budget, mut own) = (solver.budget(), BTreeSet::new());
        let position = match (game.position(sample.clone(), budget), space.contains(valid, sample)) {
            (Err(error), _) if error.kind() != ErrorKind::Invalid => return Err(error),
            (Ok(position), true) => position,
            (Err(_), false) => return Ok(()),
            _ => return Err(disagreement(game, sample.clone(), phrase!(AboutPositions))),
        };
        let engines = game.moves(&position, budget)?;
        for some in moves {
            for target in space.targets(some, sample, budget)? {
                let mut target = target.into_iter().map(|number| number.try_into().unwrap_or(u64::MAX)).collect();
                game.rules().normalize(&mut target);
                own.insert(target);
            }
        }
        if own.into_iter().eq(engines) { Ok(()) } else { Err(disagreement(game, sample.clone(), phrase!(AboutMoves))) }
    })
}

/// A rule that was proved is the one that the evaluator reads, near 0 and near the bound, and the engine bears it out.
pub fn proof(claim: &Claim, space: &Space, valid: &Set, losing: &Set, samples: &[Position]) -> Result<()> {
    let mirrored = samples.iter().map(|sample| sample.iter().map(|number| BOUND - 1 - number).collect());
    let is_valid = |sample: &Position| space.contains(valid, sample);
    let small: Vec<_> = samples.iter().filter(|sample| is_valid(sample)).cloned().collect();
    let both: Vec<_> = small.iter().cloned().chain(mirrored.filter(is_valid)).collect();
    at_each(&both, |sample, solver| match claim.says(sample, solver).map_err(|problem| problem.into_error()) {
        Err(error) if error.kind() != ErrorKind::Invalid => Err(error),
        Ok(says) if says == space.contains(losing, sample) => Ok(()),
        _ => Err(disagreement(claim.game, sample.clone(), phrase!(AboutRule))),
    })?;
    at_each(&small, |sample, solver| {
        match (claim.outcome(sample, solver)? == Outcome::Second) == space.contains(losing, sample) {
            true => Ok(()),
            false => Err(disagreement(claim.game, sample.clone(), phrase!(AboutWinner))),
        }
    })
}
