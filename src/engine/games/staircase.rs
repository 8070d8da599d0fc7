//! Staircase Nim: move stones down one stair, until all lie on the floor.

use super::{bounds, stones};
use crate::engine::presentation::Scene;
use crate::engine::presentation::difference::{changed, top};
use crate::engine::{
    Action, Analysis, Budget, Error, Flow, Notation, Notes, Outline, Position, Presentation, Result, Rules, Shape,
    State, Theory, Visit,
};
use crate::words::{Phrase, phrase};

pub struct Staircase;

/// Makes `target` the position after `count` stones leave this stair.
fn lower(position: &[u64], stair: usize, count: u64, target: &mut [u64]) -> Result<()> {
    target[stair] = position[stair] - count;
    target[stair - 1] = stones::fitting(position[stair - 1] + count)?;
    Ok(())
}

impl Rules for Staircase {
    fn check(&self, State { position, .. }: State, _: &Budget) -> Result<()> {
        if position.is_empty() { Err(Error::invalid(phrase!(StaircasePosition))) } else { Ok(()) }
    }

    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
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
}

impl Analysis for Staircase {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let (stairs, stones) = (&position[1..], bounds::total(&position[1..]));
        // A stair never holds more than now lies on it and above.
        let at_most = stairs.iter().rev().scan(1u64, |above, &heap| {
            *above = above.saturating_add(heap);
            Some(*above)
        });
        bounds::product(at_most).min(bounds::spreads(stones, stairs.len() as u64)).saturating_mul(stones)
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        (!misere).then_some(self)
    }

    fn outline(&self, _: usize, misere: bool) -> Option<Outline> {
        let lowered = "replaced(replaced(p, i, q[i]), i - 1, p[i - 1] + p[i] - q[i])";
        let moves = format!("[q[i] < p[i] and q == {lowered} for i in range(1, len(p))]");
        let losing = (!misere).then(|| "nim_sum(p[1::2]) == 0".to_owned());
        Some(Outline { losing, ..Outline::new("len(p) > 0", moves) })
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        let slots: Vec<_> = changed(from, to).take(3).collect();
        let [below, stair] = slots[..] else { return Some(false) };
        let is_kept = from[below] + from[stair] == to[below] + to[stair];
        Some(from.len() == to.len() && below + 1 == stair && to[stair] < from[stair] && is_kept)
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        (0..).zip(position).try_fold(0u64, |sum, (stair, &heap)| sum.checked_add(heap.checked_mul(stair)?))
    }
}

impl Presentation for Staircase {
    fn title(&self) -> Phrase {
        phrase!(StaircaseTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(StaircaseRule)
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![0, 2, 1, 3])])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Stairs.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        let action = |stair: usize| {
            let words = phrase!(MoveDown, stair, count = from[stair] - to[stair]);
            Action::new(vec![top(stair, from[stair], to[stair])], words)
        };
        Ok(changed(from, to).last().map(action).into_iter().collect())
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

    fn moves_worth(&self, position: &[u64], wanted: u64, notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        let change = odd_stairs_sum(position) ^ wanted;
        let mut targets = Vec::new();
        for odd in (1..position.len()).step_by(2) {
            let size = position[odd] ^ change;
            let (stair, count) = (odd + usize::from(size > position[odd]), size.abs_diff(position[odd]));
            if count > 0 && position.get(stair).is_some_and(|&heap| count <= heap) {
                let mut target = position.to_vec();
                lower(position, stair, count, &mut target)?;
                targets.push(notes.budget.keep(target)?);
            }
        }
        Ok(Some(targets))
    }
}
