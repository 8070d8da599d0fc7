//! Wythoff's game: take from one of two heaps, or equally from both.

use super::nim::Nim;
use super::{bounds, stones};
use crate::engine::presentation::difference::actions_by_difference;
use crate::engine::presentation::{Scene, Telling};
use crate::engine::{
    Action, Analysis, Budget, Error, Flow, Notation, Notes, Outline, Position, Presentation, Result, Rules, Shape,
    State, Theory, Visit,
};
use crate::words::{Phrase, phrase};

pub struct Wythoff;

impl Rules for Wythoff {
    fn check(&self, State { position, .. }: State, _: &Budget) -> Result<()> {
        match position.len() {
            2 => Ok(()),
            length => Err(Error::invalid(phrase!(WythoffPosition, length))),
        }
    }

    fn moves(&self, state @ State { position, .. }: State, budget: &Budget, visit: Visit) -> Flow {
        let (a, b) = (position[0], position[1]);
        (1..=a.min(b)).rev().try_for_each(|count| visit(&[a - count, b - count]))?;
        Nim.moves(state, budget, visit)
    }
}

impl Analysis for Wythoff {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let at_most = bounds::total(position).saturating_add(position[0].min(position[1]));
        bounds::below(position).saturating_mul(at_most.div_ceil(2))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        Some(if misere { &GoldenPairs { misere: true } } else { &GoldenPairs { misere: false } })
    }

    fn outline(&self, _: usize, _: bool) -> Option<Outline> {
        let moves = "[q[0] < p[0] and q[1] == p[1], q[1] < p[1] and q[0] == p[0], 0 < p[0] - q[0] == p[1] - q[1]]";
        Some(Outline::new("len(p) == 2", moves))
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(stones::lowered(from, to).is_some_and(|slots| slots.len() == 1 || from[0] - to[0] == from[1] - to[1]))
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        stones::stones(position)
    }
}

impl Presentation for Wythoff {
    fn title(&self) -> Phrase {
        phrase!(WythoffTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(WythoffRule)
    }

    fn ending(&self, misere: bool) -> Phrase {
        stones::last_stone(misere)
    }

    fn telling(&self) -> Telling {
        Telling::Heaps
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![5, 8])])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Heaps.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        let mut actions = actions_by_difference(Shape::Heaps, false, from, to);
        for action in actions.iter_mut().filter(|action| action.picks.len() == 2) {
            action.words = phrase!(MoveTakeBoth, count = from[0] - to[0]);
        }
        Ok(actions)
    }
}

/// Wythoff's theorem: the lost pair whose heaps differ by d has the lesser heap ⌊dφ⌋. Under
/// misère the pairs (0, 0) and (1, 2) give way to (2, 2) and (0, 1).
struct GoldenPairs {
    misere: bool,
}

/// ⌊n/φ⌋, exactly: the greatest y with y(y + n) ≤ n².
fn over_phi(n: u64) -> u64 {
    /// ⌊2⁶⁴/φ⌋, which makes the estimate right or one short.
    const FRACTION: u128 = 0x9e37_79b9_7f4a_7c15;
    let n = u128::from(n);
    let above = ((n * FRACTION) >> 64) + 1;
    (above - u128::from(above * (above + n) > n * n)) as u64
}

impl GoldenPairs {
    fn lesser(&self, difference: u64) -> u64 {
        match difference {
            0 if self.misere => 2,
            1 if self.misere => 0,
            _ => difference + over_phi(difference),
        }
    }

    /// The one heap that is lost together with this one.
    fn partner(&self, heap: u64) -> u64 {
        let below = over_phi(heap);
        match heap {
            0 | 1 if self.misere => 1 - heap,
            2 if self.misere => 2,
            3.. | 1 if self.lesser(below + 1) == heap => heap + below + 1,
            _ => below,
        }
    }
}

impl Theory for GoldenPairs {
    fn mover_wins(&self, position: &[u64], _: &mut Notes) -> Result<Option<bool>> {
        let (a, b) = (position[0], position[1]);
        Ok(Some(a.min(b) != self.lesser(a.abs_diff(b))))
    }

    fn winning_moves(&self, position: &[u64], _: &mut Notes) -> Result<Option<Vec<Position>>> {
        let (a, b) = (position[0], position[1]);
        let excess = a.min(b).saturating_sub(self.lesser(a.abs_diff(b)));
        let pairs = [[self.partner(b), b], [a, self.partner(a)], [a - excess, b - excess]];
        Ok(Some(pairs.into_iter().filter(|pair| pair[0] < a || pair[1] < b).map(Vec::from).collect()))
    }
}
