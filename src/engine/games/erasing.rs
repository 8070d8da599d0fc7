//! Erasing numbers: replace two by their sum or difference; the opener wants the last one even.

use super::{Argument, Made, bounds, stones};
use crate::engine::presentation::difference::{exchanged, slots_of};
use crate::engine::presentation::{MOST_PLACES, Scene};
use crate::engine::{
    Action, Analysis, Budget, Ending, Error, Flow, Nature, Notation, Notes, Outcome, Pick, Position, Presentation,
    Result, Rules, Shape, State, Theory, Visit, nim_sum,
};
use crate::words::{Phrase, Told, phrase};
use std::sync::Arc;

/// Equal numbers make the ways to pick two grow as a square. No playable board comes near this.
const MOST_WAYS: usize = 100_000;

pub fn make(arguments: &[Argument]) -> Made {
    Ok(Arc::new(Erasing { opening: arguments[0].positive("erasing", "n")? }))
}

struct Erasing {
    /// How many numbers the game opens with.
    opening: u64,
}

impl Erasing {
    /// No move changes the parity of the sum, so the last number's is known from the start.
    fn mover_has_parity(&self, position: &[u64]) -> bool {
        let opener_moves = (self.opening - position.len() as u64).is_multiple_of(2);
        nim_sum(position).is_multiple_of(2) == opener_moves
    }
}

/// The pairs of numbers, the lesser first, whose erasing leads from `from` to `to`, each with the
/// number then written. That number may equal one of the pair, which then seems to have stayed.
fn erasures(from: &[u64], to: &[u64]) -> Vec<[u64; 3]> {
    let (gone, come) = exchanged(from, to);
    let mut ways = match (gone.as_slice(), come.as_slice()) {
        (&[less, more], &[written]) => vec![[less, more, written]],
        ([0], []) => to.iter().map(|&other| [0, other, other]).collect(),
        (&[double], []) if to.contains(&(double / 2)) => vec![[double / 2, double, double / 2]],
        _ => Vec::new(),
    };
    ways.dedup();
    ways.retain(|&[less, more, written]| written == less + more || written == more - less);
    ways
}

impl Rules for Erasing {
    fn nature(&self) -> Nature {
        Nature { ending: Ending::Scored, ..Nature::default() }
    }

    fn normalize(&self, position: &mut Position) {
        position.sort_unstable();
    }

    fn check(&self, State { position, .. }: State, _: &Budget) -> Result<()> {
        if (1..=self.opening).contains(&(position.len() as u64)) {
            return Ok(());
        }
        Err(Error::invalid(phrase!(ErasingPosition, n = self.opening, length = position.len())))
    }

    fn moves(&self, State { position, .. }: State, _: &Budget, visit: Visit) -> Flow {
        // Of equal numbers, the first stands for the lesser of a pair and the last for the greater.
        let length = position.len();
        let lasts: Vec<_> = (0..length).filter(|&slot| position.get(slot + 1) != Some(&position[slot])).collect();
        let mut target = Position::new();
        for group in 0..lasts.len() {
            let first = group.checked_sub(1).map_or(0, |before| lasts[before] + 1);
            for &second in lasts[group..].iter().filter(|&&second| second > first) {
                let (less, more) = (position[first], position[second]);
                for written in [more - less, stones::fitting(more + less)?] {
                    target.clear();
                    for kept in [0..first, first + 1..second, second + 1..length] {
                        target.extend_from_slice(&position[kept]);
                    }
                    target.insert(target.partition_point(|&number| number < written), written);
                    visit(&target)?;
                }
            }
        }
        Ok(())
    }

    fn outcome(&self, finished: State, _: &Budget) -> Result<Outcome> {
        Ok(Outcome::decisive(self.mover_has_parity(finished.position)))
    }
}

impl Analysis for Erasing {
    fn size_bound(&self, position: &[u64]) -> u64 {
        let length = position.len() as u64;
        let tree =
            (2..=length).fold(0u64, |below, numbers| below.saturating_add(1).saturating_mul(numbers * (numbers - 1)));
        tree.min(bounds::product([bounds::partitions(bounds::total(position), false), length, length, length]))
    }

    fn theory(&self, _: bool) -> Option<&dyn Theory> {
        Some(self)
    }

    fn legal(&self, from: &[u64], to: &[u64]) -> Option<bool> {
        Some(!erasures(from, to).is_empty())
    }

    fn longest(&self, position: &[u64]) -> Option<u64> {
        Some(position.len() as u64 - 1)
    }
}

impl Presentation for Erasing {
    fn title(&self) -> Phrase {
        phrase!(ErasingTitle)
    }

    fn rule(&self) -> Phrase {
        phrase!(ErasingRule, n = self.opening)
    }

    fn ending(&self, _: bool) -> Phrase {
        phrase!(ErasingEnding)
    }

    fn position_told(&self, told: &Told, _: &Budget) -> Result<Option<Position>> {
        Ok(match told {
            Told::Opening => (self.opening <= MOST_PLACES as u64).then(|| (1..=self.opening).collect()),
            _ => self.telling().position(told),
        })
    }

    fn examples(&self, _: &Budget) -> Result<Vec<Notation>> {
        Ok(vec![Notation::Numbers((1..=self.opening.min(6)).collect())])
    }

    fn scene(&self, state: State, _: &Budget) -> Result<Option<Scene>> {
        Ok(Shape::Numbers.scene(state.position, true))
    }

    fn actions(&self, State { position: from, .. }: State, to: &[u64], _: &Budget) -> Result<Vec<Action>> {
        let ways = erasures(from, to).into_iter().flat_map(|[less, more, written]| {
            let words = if written == less + more {
                phrase!(MoveEraseSum, less, more, written)
            } else {
                phrase!(MoveEraseDifference, less, more, written)
            };
            let seconds = move |first: usize| slots_of(from, more).filter(move |&second| second > first);
            let pairs = slots_of(from, less).flat_map(move |first| seconds(first).map(move |second| [first, second]));
            pairs.map(move |pair| Action::new(pair.map(Pick::place).to_vec(), words.clone()))
        });
        Ok(ways.take(MOST_WAYS).collect())
    }
}

impl Theory for Erasing {
    fn mover_wins(&self, position: &[u64], _: &mut Notes) -> Result<Option<bool>> {
        Ok(Some(self.mover_has_parity(position)))
    }
}
