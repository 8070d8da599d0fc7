//! Orders of positions. One in which every move leads to an earlier position shows that the game ends.

use super::bounded;
use super::number::Number;
use super::space::{Set, Space, Unknown};
use crate::engine::Result;

/// The heaviest place of a measure weighs at most this; a diagram is as wide as the weights are large.
const HEAVIEST: i128 = 81;

#[derive(Clone, PartialEq)]
pub enum Measure {
    /// A weight for each place.
    Weighted(Vec<i128>),
    Largest,
}

/// Compares by each measure in turn, and then place by place.
pub struct Order(Vec<Measure>);

impl Measure {
    fn total(length: usize) -> Self {
        Self::Weighted(vec![1; length])
    }

    fn places(length: usize) -> impl Iterator<Item = Self> {
        (0..length).map(move |own| Self::Weighted((0..length).map(|place| (place == own).into()).collect()))
    }

    /// The total, and sums whose weights rise or fall by a ratio.
    pub fn sums(length: usize) -> Vec<Self> {
        let mut sums = vec![Self::total(length)];
        for ratio in (2..=4i128).filter(|ratio| length > 1 && ratio.saturating_pow(length as u32 - 1) <= HEAVIEST) {
            let weights = (0..length as u32).map(|place| ratio.pow(place));
            sums.extend([weights.clone().collect(), weights.rev().collect()].map(Self::Weighted));
        }
        sums
    }

    /// Those that grow with the position come first.
    fn candidates(length: usize) -> Vec<Self> {
        let plain = || std::iter::once(Self::total(length)).chain(Self::places(length));
        let reversed = plain().filter_map(|measure| match measure {
            Self::Weighted(weights) => Some(Self::Weighted(weights.iter().map(|weight| -weight).collect())),
            Self::Largest => None,
        });
        plain().chain(Self::sums(length).into_iter().skip(1)).chain([Self::Largest]).chain(reversed).collect()
    }

    pub fn of(&self, space: &Space, position: &[Number]) -> Result<Number> {
        let mut measure = Number::from(0);
        for (place, number) in position.iter().enumerate() {
            measure = match self {
                Self::Weighted(weights) => measure.plus(space, &number.times(space, weights[place])?)?,
                Self::Largest => number.within(space, &measure.is_less(space, number)?, &measure)?,
            };
        }
        Ok(measure)
    }

    /// The moves that keep it as it is; `None` if any raises it.
    fn kept_by(&self, space: &Space, moves: &[Set], small: &Set) -> Result<Option<Vec<Set>>> {
        let before = self.of(space, &Number::position(space, Unknown::Before))?;
        let after = self.of(space, &Number::position(space, Unknown::After))?;
        let rises = before.is_less(space, &after)?;
        // Most measures are raised by a move from one of the `small` positions, which is quickly found.
        let rises_early = space.and(small, &rises)?;
        for some in moves {
            if space.meets(some, &rises_early)? {
                return Ok(None);
            }
        }
        let (falls, mut kept) = (after.is_less(space, &before)?, Vec::new());
        for some in moves {
            let rest = space.without(some, &falls)?;
            if space.meets(&rest, &rises)? {
                return Ok(None);
            }
            kept.extend((!rest.is_empty()).then_some(rest));
        }
        Ok(Some(kept))
    }
}

impl Order {
    pub fn by_size(length: usize) -> Self {
        Self(vec![Measure::total(length)])
    }

    /// One that all these moves descend, if it finds any. Among finitely many positions they then cannot go on for ever.
    pub fn descended_by(space: &Space, mut moves: Vec<Set>) -> Result<Option<Self>> {
        let (mut untried, mut measures) = (Measure::candidates(space.length), Vec::new());
        let (small, mut next) = (bounded(space, 4)?, 0);
        while !moves.is_empty() {
            let Some(measure) = untried.get(next) else { return Ok(None) };
            next += 1;
            if let Some(kept) = measure.kept_by(space, &moves, &small)? {
                measures.push(untried.remove(next - 1));
                (moves, next) = (kept, 0);
            }
        }
        Ok(Some(Self(measures)))
    }

    /// Whether a position comes after all that are at most as large in every place.
    pub fn is_by_size(&self) -> bool {
        !self
            .0
            .iter()
            .any(|measure| matches!(measure, Measure::Weighted(weights) if weights.iter().any(|&weight| weight < 0)))
    }

    /// The first of a set of positions.
    pub fn first(&self, space: &Space, positions: &Set) -> Result<Option<Vec<u128>>> {
        if positions.is_empty() {
            return Ok(None);
        }
        let (unknowns, mut positions, mut values) =
            (Number::position(space, Unknown::Before), positions.clone(), vec![]);
        for measure in self.0.iter().cloned().chain(Measure::places(space.length)) {
            let number = measure.of(space, &unknowns)?;
            let least = least(space, &positions, &number)?;
            positions = space.and(&positions, &number.is_at_most(space, least)?)?;
            values.push(least.unsigned_abs());
        }
        Ok(Some(values.split_off(self.0.len())))
    }
}

/// The least value of a number in a set that is not empty.
fn least(space: &Space, positions: &Set, number: &Number) -> Result<i128> {
    let is_reached = |value| space.meets(positions, &number.is_at_most(space, value)?);
    let (mut missed, mut reached) = (-1, 0);
    while is_reached(missed)? {
        (missed, reached) = (2 * missed, missed);
    }
    while !is_reached(reached)? {
        (missed, reached) = (reached, 2 * reached + 1);
    }
    while missed + 1 < reached {
        let middle = missed + (reached - missed) / 2;
        if is_reached(middle)? { reached = middle } else { missed = middle }
    }
    Ok(reached)
}
