//! The one trait that every game implements.

use super::{Budget, CellMoves, Error, Origin, Position, Result, Theory};
use crate::words::Phrase;

/// Why a walk over a position's moves ended early.
pub enum Stop {
    /// The visitor has seen what it needed.
    Enough,
    Failed(Error),
}

impl Stop {
    /// A walk that ended because it had seen enough has not failed.
    pub fn settle(walked: Flow) -> Result<()> {
        match walked {
            Ok(()) | Err(Self::Enough) => Ok(()),
            Err(Self::Failed(error)) => Err(error),
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub type Flow = std::result::Result<(), Stop>;

/// Moves go to a visitor, since a list of the moves from a huge heap would exhaust memory before
/// any limit fired.
pub type Visit<'a> = &'a mut dyn FnMut(&[u64]) -> Flow;

/// How a position is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row of stones for each number.
    Heaps,
    /// Heaps that are stairs; the first is the floor.
    Stairs,
    /// Heaps round a circle.
    Stacks,
    /// The first number is a pool of stones yet to be placed; the rest are heaps.
    Building,
    /// One heap, then the most that may be taken from it.
    Limited,
    /// The rows of a chocolate bar, whose first cell cannot be bitten.
    Chocolate,
    /// A row of cells, each with a stone or without.
    Cells,
    /// Cells round a circle.
    Ring,
    /// Cells, row by row.
    Grid { columns: usize },
    /// Numbers on a blackboard.
    Numbers,
    /// The numbers from 1 to `end`, called as far as the position's only number.
    Line { end: u64 },
}

/// What a player touches: `count` stones of the position's number `slot`, from stone `start` on,
/// all counted from 0.
///
/// A cell or a number on a blackboard is its slot's stone 0. On a number line, stone `i` is the
/// number `i + 1`. A `count` of 0 means the slot itself, as when a stone is placed on a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pick {
    pub slot: usize,
    pub start: u64,
    pub count: u64,
}

/// One way to make a move: what is touched, and the move in words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub picks: Vec<Pick>,
    pub words: Phrase,
}

/// The rules of a game. Apart from `normalize` and `check`, every method may take the positions
/// it is given to be valid and normalized.
pub trait Rules: Send + Sync {
    fn title(&self) -> Phrase;

    /// What a move is, in words, without saying who wins.
    fn rule(&self) -> Phrase;

    /// Who wins, in words.
    fn ending(&self, misere: bool) -> Phrase {
        if misere { super::phrase!(EndingMisere) } else { super::phrase!(EndingNormal) }
    }

    fn shape(&self, position: &[u64]) -> Shape;

    /// Small positions to try in turn, until one is valid, when a new lesson needs an example.
    fn examples(&self) -> Vec<Position>;

    /// Brings any list of numbers to the engine's form.
    fn normalize(&self, _position: &mut Position) {}

    /// Refuses a normalized list that the game cannot have.
    fn check(&self, _position: &[u64], _budget: &Budget) -> Result<()> {
        Ok(())
    }

    /// Visits each position that one move leads to, normalized, in any order, perhaps repeatedly.
    /// The caller charges for each visit; the game charges for any other work that can grow large.
    fn moves(&self, position: &[u64], budget: &Budget, visit: Visit) -> Flow;

    /// The same moves as masks, if every position is of 1/0 cells and a move only takes stones.
    /// Search asks only about boards that fit a mask.
    fn cell_moves(&self, _length: usize) -> Option<CellMoves> {
        None
    }

    /// Whether one move leads from `from` to `to`, if that can be told without listing the moves.
    fn legal(&self, _from: &[u64], _to: &[u64]) -> Option<bool> {
        None
    }

    /// Every way to make the legal move from `from` to `to`; at least one.
    fn actions(&self, from: &[u64], to: &[u64]) -> Vec<Action>;

    /// Whether what is left decides the game, which then has no nim-value and no misère form.
    fn is_scored(&self) -> bool {
        false
    }

    /// Whether the player to move has won a finished position, under normal play.
    fn mover_wins(&self, _finished: &[u64], _budget: &Budget) -> Result<bool> {
        Ok(false)
    }

    /// Whether a position is a sum of its heaps, each a game of its own.
    fn is_sum(&self) -> bool {
        false
    }

    /// A cheap upper bound on the moves in the whole game from here; `u64::MAX` if none is known.
    fn size_bound(&self, position: &[u64]) -> u64;

    /// The most moves a game from here can last, if a closed form says.
    fn longest(&self, _position: &[u64]) -> Option<u64> {
        None
    }

    /// The closed forms that hold under this convention.
    fn theory(&self, _misere: bool) -> Option<&dyn Theory> {
        None
    }

    /// The rule for a fast nim-sequence, if one heap of this game has one.
    fn sequence_rule(&self) -> Option<super::sequence::Rule> {
        None
    }

    /// Where an author wrote the moves. Such a game may loop, so search looks at all of it.
    fn origin(&self) -> Option<Origin> {
        None
    }
}
