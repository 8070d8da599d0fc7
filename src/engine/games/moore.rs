//! Moore's Nim: take from each of 1 to k heaps.

use super::nim::Bouton;
use super::{Argument, Made, bounds, stones};
use crate::engine::presentation::difference::actions_by_difference;
use crate::engine::presentation::{Scene, Telling};
use crate::engine::{
    Action, Analysis, Budget, Flow, Notation, Notes, Outline, Position, Presentation, Result, Rules, Shape, State,
    Theory, Visit,
};
use crate::words::{Phrase, phrase};
use std::sync::Arc;

pub fn make(arguments: &[Argument]) -> Made {
    let most = arguments[0].count("moore", "k")?;
    Ok(Arc::new(Moore { most, theories: [false, true].map(|misere| Columns { most, misere }) }))
}

struct Moore {
    most: usize,
    theories: [Columns; 2],
}

impl Rules for Moore {
    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
        stones::take_from_some(&mut position.to_vec(), 0..position.len(), self.most, visit)
    }
}

impl Analysis for Moore {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let positions = bounds::below(position);
        if positions == u64::MAX {
            return positions;
        }
        // `ways[j]` counts the moves on j heaps, of which there are now fewer than 64.
        let mut ways = vec![0; 1 + self.most.min(64)];
        ways[0] = 1;
        for &heap in position.iter().filter(|&&heap| heap > 0) {
            (1..ways.len()).rev().for_each(|heaps| ways[heaps] += ways[heaps - 1] * heap);
        }
        // On average a heap holds half its stones.
        positions.saturating_mul(bounds::total(&ways[1..]).div_ceil(2))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        Some(&self.theories[usize::from(misere)])
    }

    fn outline(&self, length: usize, _: bool) -> Option<Outline> {
        let heaps: Vec<_> = (0..self.most.min(length)).map(|nth| format!("i{nth}")).collect();
        let earlier = std::iter::once("-1").chain(heaps.iter().map(String::as_str));
        let cases: String =
            heaps.iter().zip(earlier).map(|(heap, last)| format!(" for {heap} in range({last} + 1, len(p))")).collect();
        (length > 0).then(|| Outline::lowering(&format!("[{}]", heaps.join(", ")), &cases))
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(stones::lowered(from, to).is_some_and(|slots| slots.len() <= self.most))
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        stones::stones(position)
    }
}

impl Presentation for Moore {
    fn title(&self) -> Phrase {
        phrase!(MooreTitle)
    }

    fn rule(&self) -> Phrase {
        if self.most == 1 { phrase!(NimRule) } else { phrase!(MooreRule, most = self.most) }
    }

    fn ending(&self, misere: bool) -> Phrase {
        stones::last_stone(misere)
    }

    fn telling(&self) -> Telling {
        Telling::Heaps
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![1, 2, 3, 4])])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Heaps.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        Ok(actions_by_difference(Shape::Heaps, false, from, to))
    }
}

/// Moore's theorem: a position is lost when k + 1 divides the count of ones in every binary
/// column. Under misère, once no heap has two stones, the count must leave 1 instead.
pub struct Columns {
    pub most: usize,
    pub misere: bool,
}

impl Columns {
    fn modulus(&self, position: &[u64]) -> usize {
        self.most.min(position.len().max(1)) + 1
    }

    /// What the count of a column must leave, given the heaps as far down as that column.
    fn remainder(&self, heaps: &[u64], bit: u32) -> usize {
        usize::from(self.misere && bit == 0 && heaps.iter().all(|&heap| heap <= 1))
    }

    /// Every way to put one more column of `partial` right. A heap already lowered may have either
    /// digit there, and one more is lowered by losing a 1. Moore's proof shows that there is always
    /// a way, so no work is wasted on a dead end.
    fn settle(
        &self,
        position: &[u64],
        partial: &[u64],
        bit: u32,
        found: &mut dyn FnMut(Position) -> Result<()>,
    ) -> Result<()> {
        let (lowered, mut ones): (Vec<_>, Vec<_>) =
            (0..position.len()).partition(|&slot| partial[slot] < position[slot]);
        ones.retain(|&slot| position[slot] >> bit & 1 == 1);
        let (modulus, remainder) = (self.modulus(position), self.remainder(partial, bit));
        for dropped in 0..=ones.len().min(self.most - lowered.len()) {
            let raised = (remainder + modulus - (ones.len() - dropped) % modulus) % modulus;
            if raised > lowered.len() {
                continue;
            }
            for_each_choice(&ones, dropped, &mut |dropped| {
                for_each_choice(&lowered, raised, &mut |raised| {
                    let mut target = partial.to_vec();
                    dropped.iter().for_each(|&slot| target[slot] &= u64::MAX << bit << 1);
                    raised.iter().for_each(|&slot| target[slot] |= 1 << bit);
                    found(target)
                })
            })?;
        }
        Ok(())
    }
}

/// The binary columns in use, and at least the lowest.
fn columns(position: &[u64]) -> std::ops::RangeInclusive<u32> {
    0..=position.iter().fold(1, |bits, heap| bits | heap).ilog2()
}

/// Visits each choice of `size` of the items, which are at least that many.
fn for_each_choice(items: &[usize], size: usize, visit: &mut dyn FnMut(&[usize]) -> Result<()>) -> Result<()> {
    let mut places: Vec<_> = (0..size).collect();
    loop {
        visit(&places.iter().map(|&place| items[place]).collect::<Vec<_>>())?;
        let Some(movable) = (0..size).rfind(|&index| places[index] + size - index < items.len()) else { return Ok(()) };
        let first = places[movable] + 1;
        places[movable..].iter_mut().zip(first..).for_each(|(place, next)| *place = next);
    }
}

impl Theory for Columns {
    fn mover_wins(&self, position: &[u64], notes: &mut Notes) -> Result<Option<bool>> {
        notes.budget.charge(position.len() as u64)?;
        let ones = |bit| position.iter().filter(|&heap| heap >> bit & 1 == 1).count();
        Ok(Some(columns(position).any(|bit| ones(bit) % self.modulus(position) != self.remainder(position, bit))))
    }

    fn grundy(&self, position: &[u64], _: &mut Notes) -> Result<Option<u64>> {
        let bouton = Bouton { misere: self.misere };
        let is_one_heap = position.iter().filter(|&&heap| heap > 0).count() <= self.most;
        Ok(match self.most {
            1 => Some(bouton.value(position)),
            _ => stones::stones(position).filter(|_| is_one_heap).map(|stones| bouton.value(&[stones])),
        })
    }

    fn moves_worth(&self, position: &[u64], wanted: u64, notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        if self.most == 1 { Bouton { misere: self.misere }.moves_worth(position, wanted, notes) } else { Ok(None) }
    }

    fn winning_moves(&self, position: &[u64], notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        let mut partials = vec![position.to_vec()];
        for bit in columns(position).rev() {
            let (mut settled, paid_for) = (Vec::new(), partials.len());
            for partial in partials {
                self.settle(position, &partial, bit, &mut |target| {
                    notes.budget.charge(8 + position.len() as u64 / 4)?;
                    settled.push(if settled.len() < paid_for { target } else { notes.budget.keep(target)? });
                    Ok(())
                })?;
            }
            partials = settled;
        }
        partials.retain(|target| target != position);
        Ok(Some(partials))
    }
}
