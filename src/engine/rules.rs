//! What a game is: its moves, and how it ends.

use super::{Budget, Error, Origin, Outcome, Position, Result, State};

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

/// What decides a finished game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Ending {
    /// Who made the last move.
    #[default]
    LastMove,
    /// What is left, which gives one player the win.
    Scored,
    /// What is left, which may also be a draw.
    Judged,
}

/// How a game differs from Nim in kind.
#[derive(Clone, Copy, Default)]
pub struct Nature {
    /// Each side has its own moves.
    pub has_sides: bool,
    /// A state may recur, and endless play is a draw.
    pub may_loop: bool,
    pub ending: Ending,
}

impl Nature {
    pub fn may_draw(self) -> bool {
        self.may_loop || self.ending == Ending::Judged
    }

    pub fn has_nim_values(self) -> bool {
        !self.has_sides && !self.may_loop && self.ending == Ending::LastMove
    }
}

/// Apart from `normalize` and `check`, every method may take the positions it is given to be valid
/// and normalized.
pub trait Rules: Send + Sync {
    fn nature(&self) -> Nature {
        Nature::default()
    }

    /// Brings any list of numbers to the engine's form.
    fn normalize(&self, _position: &mut Position) {}

    /// Refuses a normalized state that the game cannot have.
    fn check(&self, _state: State, _budget: &Budget) -> Result<()> {
        Ok(())
    }

    /// Visits each position that one move leads to, normalized, in any order, perhaps repeatedly.
    /// The caller charges for each visit; the game charges for any other work that can grow large.
    fn moves(&self, state: State, budget: &Budget, visit: Visit) -> Flow;

    /// How a state with no moves has come out, under normal play.
    fn outcome(&self, _finished: State, _budget: &Budget) -> Result<Outcome> {
        Ok(Outcome::Second)
    }

    /// Where an author wrote the moves. Such a game may loop by mistake, so search looks at all of it.
    fn origin(&self) -> Option<Origin> {
        None
    }
}
