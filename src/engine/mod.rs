//! Games, and the two judges that decide who wins them.
//!
//! *Search* knows only a game's moves and how it ends. *Theory* knows closed forms. A [`Solver`]
//! asks both wherever a position is small, and fails if they disagree. The engine does no I/O and
//! holds no wording: what it has to say is a [`Phrase`](crate::words::Phrase), which the catalogues put into words.

mod budget;
mod cells;
mod difference;
mod error;
mod game;
pub mod games;
pub mod heaps;
mod memo;
mod rules;
mod search;
pub mod sequence;
mod solver;
#[cfg(test)]
mod tests;
mod theory;

pub use budget::{Budget, SHOWN, written_length};
pub use cells::CellMoves;
pub use error::{Error, ErrorKind, Origin, Result};
pub use game::Game;
pub use rules::{Action, Flow, Pick, Rules, Shape, Stop, Visit};
pub use solver::{Method, Solver};
pub use theory::{Notes, Theory};

use crate::words::{Fact, phrase};

/// A position: numbers whose meaning belongs to the game.
pub type Position = Vec<u64>;

/// The largest number in a position, so that every position is also a formula's list.
pub const LARGEST: u64 = i64::MAX as u64;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Whoever is to move.
    First,
    /// The other player.
    Second,
}

impl Player {
    pub(crate) fn winning(mover_wins: bool) -> Self {
        if mover_wins { Self::First } else { Self::Second }
    }

    pub(crate) fn other(self) -> Self {
        Self::winning(self == Self::Second)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

impl From<Player> for Fact {
    fn from(player: Player) -> Self {
        Self::Phrase(match player {
            Player::First => phrase!(PlayerFirst),
            Player::Second => phrase!(PlayerSecond),
        })
    }
}

/// The exclusive or of all the numbers.
pub fn nim_sum(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |sum, number| sum ^ number)
}

/// The least non-negative integer that is not among the values.
pub fn mex(values: impl ExactSizeIterator<Item = u64>) -> u64 {
    let mut seen = vec![false; values.len()];
    for value in values {
        if let Some(slot) = usize::try_from(value).ok().and_then(|index| seen.get_mut(index)) {
            *slot = true;
        }
    }
    seen.iter().position(|seen| !seen).unwrap_or(seen.len()) as u64
}
