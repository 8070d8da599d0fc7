//! Where a game stands, and how it comes out.

use crate::words::{Fact, phrase};

/// A position: numbers whose meaning belongs to the game.
pub type Position = Vec<u64>;

/// The largest number in a position, so that every position is also a formula's list.
pub const LARGEST: u64 = i64::MAX as u64;

/// One of a game's two sides, in the order in which its file names them. Where both have the same
/// moves, it is always `Left`'s turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Left,
    Right,
}

/// A position and whose turn it is.
#[derive(Clone, Copy)]
pub struct State<'p> {
    pub position: &'p [u64],
    pub turn: Side,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Whoever is to move.
    First,
    /// The other player.
    Second,
}

/// How a game comes out under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Whoever is to move wins.
    First,
    /// The other player wins.
    Second,
    /// Neither can force a win. Endless play is a draw too.
    Draw,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

impl Player {
    /// Who makes move `number`, counted from 1.
    pub(crate) fn making(number: usize) -> Self {
        if number % 2 == 1 { Self::First } else { Self::Second }
    }
}

impl Outcome {
    /// `None` in a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::First => Some(Player::First),
            Self::Second => Some(Player::Second),
            Self::Draw => None,
        }
    }

    pub(crate) fn decisive(mover_wins: bool) -> Self {
        if mover_wins { Self::First } else { Self::Second }
    }

    /// The same result, as it is called so many moves sooner or later.
    pub(crate) fn shifted(self, moves: usize) -> Self {
        match self {
            Self::Draw => self,
            _ => Self::decisive((self == Self::First) == moves.is_multiple_of(2)),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Draw => "draw",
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

impl From<Outcome> for Fact {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or_else(|| phrase!(OutcomeDraw).into(), Self::from)
    }
}
