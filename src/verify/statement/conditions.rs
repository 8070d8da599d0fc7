//! Whether a number or a position meets a condition.

use super::Gap;
use super::claims::Court;
use crate::engine::presentation::Telling;
use crate::engine::{Game, nim_sum};
use crate::reading::statement::{Condition, Quantity, Test};

pub fn passes(test: &Test, number: u64) -> bool {
    match test {
        Test::Among(numbers) => numbers.contains(&number),
        Test::Residue { modulus, remainders } => remainders.contains(&(number % modulus)),
        Test::AtLeast(least) => number >= *least,
        Test::AtMost(most) => number <= *most,
        Test::Fibonacci => {
            let pairs =
                std::iter::successors(Some((1u64, 1u64)), |&(this, next)| Some((next, this.checked_add(next)?)));
            pairs.into_iter().any(|(_, term)| term == number)
        }
        Test::Alike | Test::Pattern(_) => false,
    }
}

/// The heaps of a pattern for one value of its variable.
pub fn instance(pattern: &[[u64; 2]], variable: u64) -> Vec<u64> {
    pattern.iter().map(|[factor, offset]| factor.saturating_mul(variable).saturating_add(*offset)).collect()
}

/// What a condition that needs no game is about. `None` for one about each heap.
pub fn measure(of: Quantity, heaps: &[u64]) -> Option<u64> {
    match of {
        Quantity::Count | Quantity::Total => heaps.iter().try_fold(0u64, |sum, heap| sum.checked_add(*heap)),
        Quantity::Heaps => Some(heaps.iter().filter(|&&heap| heap > 0).count() as u64),
        Quantity::NimSum => Some(nim_sum(heaps)),
        Quantity::EachHeap | Quantity::Grundy => None,
    }
}

pub fn is_met_by(condition: &Condition, heaps: &[u64]) -> bool {
    let full = || heaps.iter().filter(|&&heap| heap > 0);
    let is_met = match (&condition.test, measure(condition.of, heaps)) {
        (Test::Alike, _) => full().count() > 1 && full().min() == full().max(),
        (Test::Pattern(pattern), _) => {
            let variable = pattern
                .iter()
                .zip(heaps)
                .find_map(|([factor, offset], heap)| heap.checked_sub(*offset)?.checked_div(*factor));
            variable.is_some_and(|variable| instance(pattern, variable) == heaps)
        }
        (test, Some(number)) => passes(test, number),
        (test, None) => full().all(|&heap| passes(test, heap)),
    };
    is_met != condition.is_denied
}

/// Where heaps are not worth their sizes, it is their nim-values that a nim-sum adds.
pub fn is_of_nim_values(condition: &Condition, game: &Game) -> bool {
    condition.of == Quantity::Grundy || (condition.of == Quantity::NimSum && game.adds_heaps() && !game.is_nim())
}

impl Court<'_, '_> {
    /// `is_called` if, in a counting game, the number that matters is the one called and not how many are left.
    pub(super) fn meets_all(
        &mut self,
        game: &Game,
        position: &[u64],
        conditions: &[Condition],
        is_called: bool,
    ) -> Result<bool, Gap> {
        let telling = game.presentation().telling();
        for condition in conditions {
            let is_met = match telling {
                _ if is_of_nim_values(condition, game) => {
                    passes(&condition.test, self.solver.grundy(game, position)?) != condition.is_denied
                }
                Telling::Called { .. } if is_called => is_met_by(condition, position),
                _ => is_met_by(condition, &telling.heaps(position).ok_or(Gap::Misfit)?),
            };
            if !is_met {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
