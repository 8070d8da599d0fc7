//! What is known about a game beyond its rules. All of it is optional, and only goes where search cannot.

use super::{Budget, CellMoves, Game, Outline, Position, Result, sequence};
use std::any::Any;

pub trait Analysis: Send + Sync {
    /// A cheap upper bound on the moves in the whole game from here; `u64::MAX` if none is known.
    fn size_bound(&self, _position: &[u64]) -> u64 {
        u64::MAX
    }

    /// The closed forms that hold under this convention.
    fn theory(&self, _misere: bool) -> Option<&dyn Theory> {
        None
    }

    /// Its rules on positions of this length, for the prover.
    fn outline(&self, _length: usize, _misere: bool) -> Option<Outline> {
        None
    }

    /// Whether one move leads from `from` to `to`, if that can be told without listing the moves.
    fn legal(&self, _from: &[u64], _to: &[u64]) -> Option<bool> {
        None
    }

    /// The most moves a game from here can last, if a closed form says.
    fn longest(&self, _position: &[u64]) -> Option<u64> {
        None
    }

    /// The moves as masks, if every position is of 1/0 cells and a move only takes stones. Search
    /// asks only about boards that fit a mask.
    fn cell_moves(&self, _length: usize) -> Option<CellMoves> {
        None
    }

    /// Whether a position is a sum of its heaps, each a game of its own.
    fn is_sum_of_heaps(&self) -> bool {
        false
    }

    /// The games that this one is the sum of, each with the side that moves in it for `Left`.
    fn parts(&self) -> &[Game] {
        &[]
    }

    /// The rule for a fast nim-sequence, if one heap of this game has one.
    fn sequence_rule(&self) -> Option<sequence::Rule> {
        None
    }
}

/// The closed forms of one game under one convention. An answer of `None` leaves it to search.
pub trait Theory: Send + Sync {
    fn mover_wins(&self, position: &[u64], notes: &mut Notes) -> Result<Option<bool>> {
        Ok(self.grundy(position, notes)?.map(|value| value != 0))
    }

    fn grundy(&self, _position: &[u64], _notes: &mut Notes) -> Result<Option<u64>> {
        Ok(None)
    }

    /// In any order, perhaps with repeats. Without it, each move is listed and judged.
    fn winning_moves(&self, position: &[u64], notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        self.moves_worth(position, 0, notes)
    }

    /// The moves to positions of this nim-value, likewise. A part of a sum is asked for any value.
    fn moves_worth(&self, _position: &[u64], _wanted: u64, _notes: &mut Notes) -> Result<Option<Vec<Position>>> {
        Ok(None)
    }
}

/// A theory's budget, and what it has worked out so far for the present claim.
pub struct Notes<'b> {
    pub budget: &'b Budget,
    kept: Option<Box<dyn Any>>,
}

impl<'b> Notes<'b> {
    pub fn new(budget: &'b Budget) -> Self {
        Self { budget, kept: None }
    }

    /// The theory's own table, empty on first use. One theory keeps one type.
    pub fn table<T: Default + 'static>(&mut self) -> &mut T {
        let kept = self.kept.get_or_insert_with(|| Box::new(T::default()));
        kept.downcast_mut().expect("a theory keeps one type of table")
    }
}
