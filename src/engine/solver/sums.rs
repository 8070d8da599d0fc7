//! Answers a question about a sum by asking it of each part, so that no part waits for the others' moves.

use super::{Solver, moves_that};
use crate::engine::search::Measure;
use crate::engine::{Game, Position, Result, sum};

impl Solver<'_> {
    /// The Sprague-Grundy theorem.
    pub(super) fn value_of_parts(&mut self, game: &Game, position: &[u64]) -> Result<u64> {
        game.split(position).try_fold(0, |value, (part, own)| Ok(value ^ self.nim_value(&part, &own)?))
    }

    /// In any order.
    pub(super) fn moves_of_parts_worth(&mut self, game: &Game, position: &[u64], wanted: u64) -> Result<Vec<Position>> {
        let (change, mut targets) = (self.value_of_parts(game, position)? ^ wanted, Vec::new());
        // No move keeps a nim-value.
        for (index, (part, own)) in game.split(position).enumerate().filter(|_| change != 0) {
            let wanted = self.nim_value(&part, &own)? ^ change;
            for target in self.moves_worth(&part, &own, wanted)? {
                targets.push(self.budget.keep(sum::with_part(position, index, &target))?);
            }
        }
        Ok(targets)
    }

    fn moves_worth(&mut self, game: &Game, position: &[u64], wanted: u64) -> Result<Vec<Position>> {
        let known = match wanted {
            _ if game.adds_parts() => Some(self.moves_of_parts_worth(game, position, wanted)?),
            0 => self.ask_theory(game, |theory, notes| theory.winning_moves(position, notes))?,
            _ => self.ask_theory(game, |theory, notes| theory.moves_worth(position, wanted, notes))?,
        };
        match known {
            Some(known) => self.judge_moves(game, position, known, Measure::Grundy, wanted),
            None => moves_that(game, position, self.budget, |target| Ok(self.nim_value(game, target)? == wanted)),
        }
    }

    /// `None` unless the game is a sum in which it does not matter who makes a move.
    pub(super) fn most_moves_of_parts(&mut self, game: &Game, position: &[u64]) -> Result<Option<u64>> {
        if game.analysis().parts().is_empty() || game.nature().has_sides {
            return Ok(None);
        }
        let mut total = Some(0u64);
        for (part, own) in game.split(position) {
            let moves = self.most_moves(&part, &own)?;
            total = total.and_then(|total| total.checked_add(moves));
        }
        Ok(total)
    }

    /// `None` unless the game is a sum.
    pub(super) fn leads_to_in_a_part(&mut self, game: &Game, from: &[u64], to: &[u64]) -> Result<Option<bool>> {
        if game.analysis().parts().is_empty() {
            return Ok(None);
        }
        for (index, ((part, own), target)) in game.split(from).zip(sum::split(to)).enumerate() {
            self.budget.charge_position(from)?;
            if sum::with_part(from, index, &target) == to && self.leads_to(&part, &own, &target)? {
                return Ok(Some(true));
            }
        }
        Ok(Some(false))
    }
}
