//! Nim: take one or more stones from one heap.

use super::{bounds, stones};
use crate::engine::presentation::difference::actions_by_difference;
use crate::engine::presentation::{Scene, Telling};
use crate::engine::sequence::Rule;
use crate::engine::{
    Action, Analysis, Budget, Flow, Notation, Notes, Outline, Position, Presentation, Result, Rules, Shape, State,
    Theory, Visit, nim_sum,
};
use crate::words::{Phrase, phrase};

pub struct Nim;

impl Rules for Nim {
    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
        let mut target = position.to_vec();
        for (slot, &heap) in position.iter().enumerate() {
            for left in 0..heap {
                target[slot] = left;
                visit(&target)?;
            }
            target[slot] = heap;
        }
        Ok(())
    }
}

impl Analysis for Nim {
    fn size_bound(&self, position: &[u64]) -> u64 {
        bounds::below(position).saturating_mul(bounds::total(position).div_ceil(2))
    }

    fn theory(&self, misere: bool) -> Option<&dyn Theory> {
        Some(if misere { &Bouton { misere: true } } else { &Bouton { misere: false } })
    }

    fn outline(&self, _: usize, _: bool) -> Option<Outline> {
        Some(Outline::lowering("[i]", "for i in range(len(p))"))
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(stones::taken(from, to).is_some())
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        stones::stones(position)
    }

    fn is_sum_of_heaps(&self) -> bool {
        true
    }

    fn sequence_rule(&self) -> Option<Rule> {
        Some(Rule::Nim)
    }
}

impl Presentation for Nim {
    fn title(&self) -> Phrase {
        phrase!(NimTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(NimRule)
    }

    fn ending(&self, misere: bool) -> Phrase {
        stones::last_stone(misere)
    }

    fn telling(&self) -> Telling {
        Telling::Heaps
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers(vec![3, 4, 5])])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Heaps.scene(state.position, false))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        Ok(actions_by_difference(Shape::Heaps, false, from, to))
    }
}

/// Bouton's theorem. Misère Nim differs only once no heap has two stones or more.
pub struct Bouton {
    pub misere: bool,
}

impl Bouton {
    pub fn value(&self, heaps: &[u64]) -> u64 {
        nim_sum(heaps) ^ u64::from(self.misere && heaps.iter().all(|&heap| heap <= 1))
    }

    /// For each heap, the size that would leave a lost position; it may be larger than the heap.
    pub fn balancing(&self, heaps: &[u64]) -> impl Iterator<Item = u64> {
        let (sum, large) = (nim_sum(heaps), heaps.iter().filter(|&&heap| heap > 1).count());
        heaps.iter().map(move |&heap| {
            let others_are_small = large == usize::from(heap > 1);
            heap ^ sum ^ u64::from(self.misere && others_are_small)
        })
    }
}

impl Theory for Bouton {
    fn grundy(&self, position: &[u64], _: &mut Notes) -> Result<Option<u64>> {
        Ok(Some(self.value(position)))
    }

    fn moves_worth(&self, position: &[u64], wanted: u64, notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        let lowered = self
            .balancing(position)
            .map(|left| left ^ wanted)
            .enumerate()
            .filter(|&(slot, left)| left < position[slot]);
        lowered.map(|(slot, left)| notes.budget.keep(stones::with_heap(position, slot, left)).map(Some)).collect()
    }
}
