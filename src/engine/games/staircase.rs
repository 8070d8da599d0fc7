//! Staircase Nim: move stones down one stair, until all lie on the floor.

use super::{bounds, stones};
use crate::engine::difference::{changed, top};
use crate::engine::{Action, Budget, Error, Flow, Notes, Position, Result, Rules, Shape, Theory, Visit};
use crate::words::{Phrase, phrase};

pub struct Staircase;

/// Makes `target` the position after `count` stones leave this stair.
fn lower(position: &[u64], stair: usize, count: u64, target: &mut [u64]) -> Result<()> {
    target[stair] = position[stair] - count;
    target[stair - 1] = stones::fitting(position[stair - 1] + count)?;
    Ok(())
}

impl Rules for Staircase {
    fn title(&self) -> Phrase {
        phrase!(StaircaseTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(StaircaseRule)
    }

    fn shape(&self, _: &[u64]) -> Shape {
        Shape::Stairs
    }

    fn examples(&self) -> Vec<Position> {
        vec![vec![0, 2, 1, 3]]
    }

    fn check(&self, position: &[u64], _: &Budget) -> Result<()> {
        if position.is_empty() { Err(Error::invalid(phrase!(StaircasePosition))) } else { Ok(()) }
    }

    fn moves(&self, position: &[u64], _: &Budget, visit: Visit) -> Flow {
        let mut target = position.to_vec();
        for stair in 1..position.len() {
            for count in (1..=position[stair]).rev() {
                lower(position, stair, count, &mut target)?;
                visit(&target)?;
            }
            lower(position, stair, 0, &mut target)?;
        }
        Ok(())
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        let slots: Vec<_> = changed(from, to).take(3).collect();
        let [below, stair] = slots[..] else { return Some(false) };
        let is_kept = from[below] + from[stair] == to[below] + to[stair];
        Some(from.len() == to.len() && below + 1 == stair && to[stair] < from[stair] && is_kept)
    }

    fn actions(&self, from: &[u64], to: &[u64]) -> Vec<Action> {
        let action = |stair: usize| {
            let words = phrase!(MoveDown, stair, count = from[stair] - to[stair]);
            Action { picks: vec![top(stair, from[stair], to[stair])], words }
        };
        changed(from, to).last().map(action).into_iter().collect()
    }

    fn size_bound(&self, position: &[u64]) -> u64 {
        let (stairs, stones) = (&position[1..], bounds::total(&position[1..]));
        // A stair never holds more than now lies on it and above.
        let at_most = stairs.iter().rev().scan(1u64, |above, &heap| {
            *above = above.saturating_add(heap);
            Some(*above)
        });
        bounds::product(at_most).min(bounds::spreads(stones, stairs.len() as u64)).saturating_mul(stones)
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        (0..).zip(position).try_fold(0u64, |sum, (stair, &heap)| sum.checked_add(heap.checked_mul(stair)?))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        (!misere).then_some(self)
    }
}

fn odd_stairs_sum(position: &[u64]) -> u64 {
    position.iter().skip(1).step_by(2).fold(0, |sum, heap| sum ^ heap)
}

/// The odd stairs are a game of Nim: what is moved onto one can be moved straight off again.
impl Theory for Staircase {
    fn grundy(&self, position: &[u64], _: &mut Notes) -> Result<Option<u64>> {
        Ok(Some(odd_stairs_sum(position)))
    }

    fn winning_moves(&self, position: &[u64], notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        let sum = odd_stairs_sum(position);
        let mut targets = Vec::new();
        for odd in (1..position.len()).step_by(2) {
            let wanted = position[odd] ^ sum;
            let (stair, count) = (odd + usize::from(wanted > position[odd]), wanted.abs_diff(position[odd]));
            if count > 0 && position.get(stair).is_some_and(|&heap| count <= heap) {
                let mut target = position.to_vec();
                lower(position, stair, count, &mut target)?;
                targets.push(notes.budget.keep(target)?);
            }
        }
        Ok(Some(targets))
    }
}
