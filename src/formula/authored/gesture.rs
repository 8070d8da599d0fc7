//! Reads a move off what it changes in a `[scene]`: a piece put down, taken, carried or turned over.

use super::Inquiry;
use super::pieces::Pieces;
use super::stage::{Filling, Stage};
use crate::engine::presentation::difference::changed;
use crate::engine::{Action, Pick, Result};
use crate::formula::{Board, Role};
use crate::words::{Phrase, phrase};
use std::ops::Range;

impl Stage<'_> {
    /// None if the move changes nothing that is seen.
    pub(super) fn actions(&self, target: Inquiry, touched: Option<&[usize]>) -> Result<Vec<Action>> {
        let Filling { numbers: mut to, columns } = Filling::of(target, self.staging)?;
        let from = &self.filling.numbers;
        let is_touched = |slot: usize| touched.is_some_and(|touched| touched.contains(&slot));
        // A board may shrink behind its tokens.
        if target.game.has(Role::Tokens) && to.len() < from.len() {
            to.resize(from.len(), 0);
        }
        if columns == self.filling.columns && from.len() == to.len() {
            let mut slots: Vec<_> = changed(from, &to).collect();
            // The lines that fall were not cut.
            let is_cut = |slot: &usize| self.staging.board == Board::Lines && is_touched(*slot);
            if slots.iter().all(|&slot| to[slot] == 0) && slots.iter().any(is_cut) {
                slots.retain(is_cut);
            }
            return Ok(Vec::from_iter((!slots.is_empty()).then(|| self.in_place(slots, &to))));
        }
        let removals = if columns.is_none() { removals(from, &to, is_touched) } else { Vec::new() };
        if !removals.is_empty() {
            let is_certain = removals.len() == 1;
            return Ok(removals.into_iter().map(|slots| self.taking_out(slots, is_certain)).collect());
        }
        let after = crate::engine::presentation::Scene::from(Self::of(target, self.staging)?.panel());
        Ok(vec![Action::new(Vec::new(), phrase!(MoveToScene, scene = after.description()))])
    }

    fn place(&self, slot: usize) -> Phrase {
        self.set.board.places[slot].name.clone()
    }

    fn piece(&self, number: u64) -> Phrase {
        self.set.pieces.piece(number).map_or(phrase!(PieceNone), |piece| piece.name)
    }

    /// The piece that a place has gained, and the one that it has lost; 0 for none.
    fn exchange(&self, slot: usize, to: &[u64]) -> [u64; 2] {
        let (before, after) = (self.filling.numbers[slot], to[slot]);
        match self.set.pieces {
            Pieces::Counted(_) => [after.saturating_sub(before), before.saturating_sub(after)],
            _ => [after, before],
        }
    }

    fn in_place(&self, mut slots: Vec<usize>, to: &[u64]) -> Action {
        // A piece comes before its target.
        slots.sort_by_key(|&slot| self.exchange(slot, to)[0] > 0);
        let exchanges: Vec<_> = slots.iter().map(|&slot| self.exchange(slot, to)).collect();
        let places: Vec<_> = slots.iter().map(|&slot| self.place(slot)).collect();
        let are_alike = exchanges.iter().all(|exchange| *exchange == exchanges[0]);
        let words = match (self.staging.board, &exchanges[..]) {
            (Board::Coins, _) => {
                slots.sort_unstable();
                phrase!(MoveFlip, places = slots.iter().map(|&slot| self.place(slot)).collect::<Vec<_>>())
            }
            (Board::Cards, _) if matches!(self.set.pieces, Pieces::Cards) => self.changing(&slots, to),
            (Board::Lines, [[0, _], ..]) if exchanges.iter().all(|[gained, _]| *gained == 0) => {
                phrase!(MoveCut, places)
            }
            (Board::Lines, [[_, 0], ..]) if are_alike => phrase!(MoveJoin, places),
            (_, &[[0, lost], ..]) if are_alike => phrase!(MoveLift, places, piece = self.piece(lost)),
            (_, &[[gained, 0], ..]) if are_alike => phrase!(MovePut, places, piece = self.piece(gained)),
            (_, &[[0, lost], [gained, taken]]) if lost == gained => {
                let (source, sink, piece) = (self.place(slots[0]), self.place(slots[1]), self.piece(lost));
                match taken {
                    0 => phrase!(MoveCarry, source, sink, piece),
                    _ => phrase!(MoveCapture, source, sink, piece, taken = self.piece(taken)),
                }
            }
            _ => self.changing(&slots, to),
        };
        Action::new(slots.into_iter().map(Pick::place).collect(), words)
    }

    fn changing(&self, slots: &[usize], to: &[u64]) -> Phrase {
        let part = |&slot: &usize| phrase!(PartBecomes, place = self.place(slot), piece = self.piece(to[slot]));
        phrase!(MoveChangeNumbers, parts = slots.iter().map(part).collect::<Vec<_>>())
    }

    /// The places themselves go, and the row closes up. They are named only if no others could be meant.
    fn taking_out(&self, slots: Range<usize>, is_certain: bool) -> Action {
        let part = |slot| {
            let piece = self.piece(self.filling.numbers[slot]);
            if is_certain { phrase!(PartHolding, place = self.place(slot), piece) } else { piece }
        };
        let words = phrase!(MoveTakeSeveral, parts = slots.clone().map(part).collect::<Vec<_>>());
        Action::new(slots.map(Pick::place).collect(), words)
    }
}

/// The stretches of `from` without which it is `to`. Among equal cards those touched are meant, or else the ends.
fn removals(from: &[u64], to: &[u64], is_touched: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let Some(count) = from.len().checked_sub(to.len()) else { return Vec::new() };
    let same = |(before, after): &(&u64, &u64)| before == after;
    let latest = from.iter().zip(to).take_while(same).count();
    let earliest = to.len() - from.iter().rev().zip(to.iter().rev()).take_while(same).count();
    let mut stretches: Vec<_> = (earliest..=latest).map(|start| start..start + count).collect();
    type Preference<'a> = &'a dyn Fn(&Range<usize>) -> bool;
    let preferences: [Preference; 2] =
        [&|stretch| stretch.clone().any(&is_touched), &|stretch| stretch.start == 0 || stretch.end == from.len()];
    for is_preferred in preferences {
        if stretches.iter().any(is_preferred) {
            stretches.retain(is_preferred);
        }
    }
    stretches
}
